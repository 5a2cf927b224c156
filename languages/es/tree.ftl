### Spanish. Written by a language model, and not reviewed by a native speaker.

score-wins = gana { $player }
score-draw = empate
score-unknown = no se sabe
score-no-win-in-sight = no se ve victoria
score-no-win-seen = no se ve ganar a { $player }
score-cannot-win = { $player } no puede ganar
label-unseen = sin ver
label-unseen-win = sin ver: gana { $player }
label-pruned = podado
label-too-far = demasiado lejos
label-mirror = reflejo
label-skipped = saltado
board-rows = Filas: { $rows }.
between-board-rows = { "; " }
tree-passed-up = Sube «{ $score }». { $best ->
        [win] Lo mejor que { $player } ha encontrado aquí hasta ahora es una victoria.
        [safe] Lo mejor que { $player } ha encontrado aquí hasta ahora es una jugada que parece segura.
        [draw] Lo mejor que { $player } ha encontrado aquí hasta ahora es un empate.
       *[loss] Lo mejor que { $player } ha encontrado aquí hasta ahora es una derrota.
    }
tree-truth = Al mirar hasta el final se ve que, con esta jugada, { $player } { $value ->
        [win] { $moves ->
            [0] ganaría
           *[other] ganaría en { $moves }
        }
        [lose] { $moves ->
            [0] perdería
           *[other] perdería en { $moves }
        }
       *[draw] empataría
    }. La búsqueda no miró tan lejos.
search-depth = { $depth } por delante
search-pruning = poda
search-ordering = orden
search-mirrors = reflejos
search-memory = memoria
search-plain = sin atajos
look-ahead-moves = { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
tree-name-and-keys = Árbol de juego. Las flechas izquierda y derecha recorren una fila, la de abajo va a las jugadas de un tablero y la de arriba vuelve atrás.
tree-best-move = Es la mejor jugada.
tree-pause = Pausa
tree-play = Iniciar
tree-step = Paso
tree-finish = Acabar
tree-start-the-search-again = Reiniciar la búsqueda
tree-back-to-the-game = Volver a la partida
tree-back = Volver
tree-zoom-out = Alejar
tree-zoom-in = Acercar
tree-positions-looked-at = Posiciones vistas:
tree-positions-in-each-search = Posiciones en cada búsqueda
tree-to-the-end = Hasta el final
tree-shortcuts = Atajos
tree-pruning = Poda
tree-move-ordering = Orden de jugadas
tree-mirror-images = Reflejos
tree-memory = Memoria
tree-look-ahead = Jugadas que anticipa
tree-close = Cerrar
tree-open = Abrir
tree-the-chosen-board = El tablero elegido
tree-open-deeper = Abrir más
tree-play-from-here = Jugar desde aquí
tree-search-from-here = Buscar desde aquí
tree-back-a-move = Jugada atrás
tree-too-many-boards = Eso abriría más de 4000 tableros. Cierra una rama primero.
tree-searching = Buscando…
tree-too-large = Este árbol es demasiado grande para recorrerlo entero. Activa Poda, mira menos jugadas por delante o elige un tablero y pulsa «Buscar desde aquí».
tree-introduction = Le toca a { $player }. La máquina probará cada jugada y cada respuesta. Pulsa Paso para verlo.
tree-game-over = Esta partida ha terminado. Pulsa «Jugada atrás» para ver cómo se llegó aquí.
tree-trying-move = ¿Y si { $player } juega en la fila { $row }, columna { $column }?
tree-skipping-mirror = Jugar en la fila { $row }, columna { $column }, solo da el reflejo de un tablero ya probado, así que se salta.
tree-not-reached = La búsqueda todavía no ha llegado aquí.
tree-in-progress = La búsqueda está trabajando en este tablero.
tree-not-needed = La búsqueda no necesitó mirar aquí.
tree-mirrored = Este es el reflejo de un tablero anterior, así que tiene la misma puntuación: { $worth }.
tree-remembered = Otras jugadas ya llevaron a este tablero, así que la máquina recuerda su puntuación: { $worth }.
tree-depth-limit = La máquina solo mira hasta aquí. Nadie ha ganado todavía, así que lo cuenta como empate.
tree-won = { $player } tiene una línea, así que la partida termina aquí: { $worth }.
tree-drawn = El tablero está lleno, así que la partida termina aquí: empate.
tree-all-moves-weighed = { $player } ha comparado todas las jugadas de aquí y elige la mejor. Así que la puntuación de este tablero es: { $worth }.
tree-pruned-by-win = { $own } ha encontrado una victoria, y no hay nada mejor, así que aquí el resto ya no importa.
tree-pruned-by-safe-move = { $other } ya tiene una jugada segura más arriba, y aquí nada puede ser mejor para { $other }. Así que aquí el resto ya no importa.
tree-pruned-by-draw = { $other } ya tiene un empate más arriba, y aquí { $own } puede lograr un empate o algo mejor. Así que aquí el resto ya no importa.
tree-cost = Hubo que mirar { $positions ->
        [one] { $positions } posición
       *[other] { $positions } posiciones
    }.
tree-beyond-depth-limit = La máquina no mira tan lejos, así que nunca vio este tablero.
tree-result-win = { $player } puede ganar si juega en la fila { $row }, columna { $column }.
tree-result-safe = { $player } no ve cómo ganar y juega en la fila { $row }, columna { $column }, que parece segura.
tree-result-draw = Sin errores, es un empate. { $player } puede jugar en la fila { $row }, columna { $column }.
tree-result-loss = { $opponent } puede ganar, haga lo que haga { $player }.
tree-done = Listo, tras mirar { $positions ->
        [one] { $positions } posición
       *[other] { $positions } posiciones
    }.
tree-never-looked-at = La máquina no miró este tablero. El motivo está en el tablero de arriba.
tree-try-pruning = Ahora activa Poda y mira cómo baja el número de posiciones.
