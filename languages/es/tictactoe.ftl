### Spanish. Written by a language model, and not reviewed by a native speaker.

status-took = { $who ->
        [computer] La máquina ({ $symbol }) jugó en la fila { $row }, columna { $column }.
       *[person] { $symbol } jugó en la fila { $row }, columna { $column }.
    }
status-won = { $who ->
        [computer] ¡La máquina ({ $symbol }) jugó en la fila { $row }, columna { $column }, y gana con { $line } en raya!
       *[person] ¡{ $symbol } jugó en la fila { $row }, columna { $column }, y gana con { $line } en raya!
    }
status-turn = { $who ->
        [computer] Le toca a la máquina ({ $symbol }).
       *[person] Te toca, { $symbol }.
    }
puzzle-heading = { $moves ->
        [0] Acertijo { $puzzle }: encuentra la única jugada que salva la partida
        [one] Acertijo { $puzzle }: gana en { $moves } jugada
       *[other] Acertijo { $puzzle }: gana en { $moves } jugadas
    }{ $side ->
        [3] { "" }
       *[other] { " " }({ $line } en raya)
    }
heading-as-sentence = { $heading }.
outcome-caption = { $value ->
        [win] { $moves ->
            [0] gana
           *[other] gana en { $moves }
        }
        [lose] { $moves ->
            [0] pierde
           *[other] pierde en { $moves }
        }
       *[draw] empate
    }
outcome-unknown = no se sabe
caption-better = mejor
caption-hint = pista
match-name = { $width } × { $height }, jugada { $moves }
goal-is = { $goal ->
        [win] Objetivo: juega con { $symbol } y asegura la victoria.
       *[draw] Objetivo: juega con { $symbol } y asegura el empate.
    }
goal-lost-at = { $goal ->
        [win] Al jugar en la fila { $row }, columna { $column }, se escapó la victoria.
       *[draw] Al jugar en la fila { $row }, columna { $column }, se escapó el empate.
    }
goal-lost = { $goal ->
        [win] Con esa jugada se escapó la victoria.
       *[draw] Con esa jugada se escapó el empate.
    }
review-takes = { $player } juega en la fila { $row }, columna { $column }.
review-takes-and-wins = { $player } juega en la fila { $row }, columna { $column }, y gana.
puzzles-solved = Resueltos: { $count } de { $total }
tictactoe-you-against-the-computer = Tú contra la máquina
tictactoe-the-computer-against-you = La máquina contra ti
tictactoe-two-people = Dos personas
tictactoe-watch-the-computer = Ver jugar a la máquina
tictactoe-set-up = Ajustes
tictactoe-back-to-last-game = Volver a la anterior
tictactoe-new-game-begun = Ha empezado una partida nueva.
tictactoe-take-turns = Por turnos
tictactoe-players = Jugadores
tictactoe-who-plays = Quién juega
tictactoe-who-goes-first = Quién empieza
tictactoe-board-is-first-win = En este tablero, quien empieza puede asegurarse la victoria.
tictactoe-board-is-draw = Sin errores, una partida en este tablero termina en empate.
tictactoe-columns = Columnas
tictactoe-rows = Filas
tictactoe-in-a-row = En raya
tictactoe-strongest-note = El nivel más alto se llama Máximo hasta que demuestra que no puede perder esta partida.
tictactoe-board = Tablero
tictactoe-easy = Fácil
tictactoe-medium = Medio
tictactoe-looks-to-the-end = Mira hasta el final
tictactoe-looks-1-move-ahead = Mira 1 jugada por delante
tictactoe-looks-2-moves-ahead = Mira 2 jugadas por delante
tictactoe-looks-4-moves-ahead = Mira 4 jugadas por delante
tictactoe-looks-6-moves-ahead = Mira 6 jugadas por delante
tictactoe-how-it-thinks = Cómo piensa
tictactoe-opponent = Rival
tictactoe-course-link = Aprende cómo piensa una máquina
tictactoe-six-moves-example = Descubre cuándo no basta con mirar seis jugadas por delante
tictactoe-puzzle-solved = Acertijo { $puzzle_number }, resuelto
tictactoe-puzzle = Acertijo { $puzzle_number }
tictactoe-puzzles = Acertijos
tictactoe-share = Compartir
tictactoe-copy-link = Copiar enlace
tictactoe-embed = Insertar
tictactoe-other-games = Otras partidas en este navegador
tictactoe-rematch = Revancha
tictactoe-start-over = Reiniciar
tictactoe-try-again = Reintentar
tictactoe-next-puzzle = Otro acertijo
tictactoe-undo = Deshacer
tictactoe-redo = Rehacer
tictactoe-show-its-thinking = Ver cómo piensa
tictactoe-hint = Pista
tictactoe-outcomes = Finales
tictactoe-play = Iniciar
tictactoe-pause = Pausa
tictactoe-step = Paso
tictactoe-review = Repasar
tictactoe-earlier-move = Jugada anterior
tictactoe-later-move = Jugada siguiente
tictactoe-play-from-here = Jugar desde aquí
tictactoe-see-the-tree = Ver el árbol
tictactoe-show-why = Ver por qué
tictactoe-end-the-review = Salir del repaso
tictactoe-end = Salir
tictactoe-unbeatable = Invencible
tictactoe-strongest = Máximo
tictactoe-level = Nivel
tictactoe-back-to-the-game = Volver a la partida
tictactoe-first-symbol = Primer símbolo
tictactoe-second-symbol = Segundo símbolo
tictactoe-your-symbol = Tu símbolo
tictactoe-computers-symbol = Símbolo de la máquina
tictactoe-pick = Elegir
tictactoe-thinking = Pensando…
puzzle-solved-by-only-move = ¡Resuelto! Esa era la única jugada.
puzzle-solved = ¡Resuelto!
puzzle-not-saved = Esa jugada no salva la partida.
puzzle-not-won = Si juegas en la fila { $row }, columna { $column }, no ganas en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
tictactoe-making-a-puzzle = Creando un acertijo…
tictactoe-hint-square = Prueba en la fila { $row }, columna { $column }.
review-chance-heading = Jugada { $count }: oportunidad de { $player }
review-mistake-heading = Jugada { $count }: error de { $player }
tictactoe-score = Victorias: { $first } { $first_wins } · { $second } { $second_wins } · Empates: { $draws }
tictactoe-you-win = ¡Ganaste!
coach-draw-against-unbeatable = ¡Empate! Nadie puede hacerlo mejor contra Invencible.
coach-draw = Empate. ¡Buena defensa!
coach-try-easy = ¡Buen intento! El nivel Medio es difícil. ¿Y si pruebas el Fácil?
coach-try-medium = ¡Buen intento! Este nivel es difícil. ¿Y si pruebas el Medio?
coach-try-review = ¡Buen intento! Pulsa Repasar para ver qué pasó.
status-draw = Es un empate: el tablero está lleno y nadie tiene una línea.
tictactoe-square-taken = Esa casilla está ocupada. Elige una vacía.
tictactoe-square-off-board = Esa casilla no está en el tablero.
tictactoe-not-your-turn = Un momento: le toca a la máquina.
tictactoe-game-over = Esta partida ha terminado. Pulsa Revancha para jugar otra vez.
tictactoe-symbol-invisible = Elige un símbolo que todos puedan ver, como una letra o un emoji.
tictactoe-symbol-too-long = Solo un símbolo, por favor, como una letra o un emoji.
tictactoe-symbol-taken = El otro jugador ya tiene ese símbolo. Elige otro.
review-unjudged = No dio tiempo a saber si esta jugada era buena.
review-finished-line = Esa jugada completó la línea.
review-winning-move = Una jugada ganadora: { $opponent } no tiene salida.
review-safe-move = Una jugada segura.
review-already-lost = { $opponent } ya podía asegurarse la victoria, hiciera lo que hiciera { $player } aquí.
review-missed-line = Oportunidad perdida: { $player } podía completar una línea y ganar aquí mismo.
review-allowed-line = Con esto, { $opponent } puede completar una línea.
review-allowed-fork = Con esto, { $opponent } puede formar dos líneas a la vez, y { $player } solo puede bloquear una.
review-missed-fork = Oportunidad perdida: aquí { $player } podía formar dos líneas a la vez y ganar.
review-allowed-win = Con esto, { $opponent } puede asegurarse la victoria, haga lo que haga { $player }.
review-missed-win = Oportunidad perdida: { $player } podía asegurarse la victoria desde aquí, pero la dejó escapar.
tictactoe-undo-new-game = Esta es una partida nueva. Pulsa Deshacer para recuperar la anterior.
tictactoe-where-earlier-work-is = Tu trabajo anterior está en «Otras partidas en este navegador».
puzzle-took-too-long = Este acertijo tardó demasiado en crearse. Prueba con otro.
review-cannot-move = Para hacer una jugada, pulsa «Jugar desde aquí».
puzzle-not-ready = Un momento: se está creando el acertijo.
review-start = El comienzo de la partida.
review-better-line = Así podría haber seguido.
review-why = Mira por qué.
review-working = Buscando errores…
review-better-square = Era mejor la fila { $row }, columna { $column }.
review-no-mistakes = Nadie dejó escapar una victoria ni un empate.
review-move = Jugada { $count }: { $player } jugó en la fila { $row }, columna { $column }.
