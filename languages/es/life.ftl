### Spanish. Written by a language model, and not reviewed by a native speaker.

why-count = Esta célula { $fate ->
        [stays-empty] vacía
        [birth] vacía
       *[other] viva
    } tiene { $count ->
        [one] { $count } vecina viva
       *[other] { $count } vecinas vivas
    }{ $arranged ->
        [lettered] { " " }en la disposición { $count }{ $letter }
        [unlettered] { " " }en esta disposición
       *[anyhow] { "" }
    }{ $fate ->
        [stays-empty] , así que sigue vacía
        [birth] , así que cobra vida: nacimiento
        [survival] , así que sigue viva: supervivencia
        [underpopulation] . Necesita más, así que muere de soledad
        [overpopulation] . Son demasiadas, así que muere por superpoblación
       *[death] , y con esta regla muere
    }.
why-range = En un radio de { $range }, esta célula { $fate ->
        [stays-empty] vacía
        [birth] vacía
       *[other] viva
    } cuenta { $total }{ $itself ->
        [true] , incluida ella misma
       *[false] { "" }
    }{ $fate ->
        [stays-empty] , así que sigue vacía
        [birth] , así que cobra vida: nacimiento
        [survival] , así que sigue viva: supervivencia
        [underpopulation] . Necesita más, así que muere de soledad
        [overpopulation] . Son demasiadas, así que muere por superpoblación
       *[death] , y con esta regla muere
    }.
why-wall = Esta célula es un muro: nunca nace, y mata a sus vecinas vivas.
why-beside-wall = Esta célula viva está junto a un muro, así que muere.
why-dying = Esta célula se está muriendo, en el estado { $state }, y ya no cuenta como vecina. { $next ->
        [0] No importa qué tenga alrededor: ahora desaparecerá.
       *[other] No importa qué tenga alrededor: ahora pasará al estado { $next }.
    }
why-state = Esta célula está en el estado { $state }.
why-group = { $count } en el estado { $state }
why-neighbours = { $kinds ->
        [0] Sus vecinas: todas en el estado 0.
       *[other] Sus vecinas: { $groups }.
    }
why-table-changes = { $line ->
        [0] Según la tabla, pasa al estado { $next }.
       *[other] Según la línea { $line } de la tabla, pasa al estado { $next }.
    }
why-table-keeps = { $line ->
        [0] Según la tabla, se queda como está.
       *[other] Según la línea { $line } de la tabla, se queda como está.
    }
why-fades = Antes pasa por los estados en los que se va apagando.
why-becomes = Pasa al estado { $state }.
tool-pan = Mover
tool-draw = Dibujar
tool-erase = Borrar
tool-select = Selección
tool-why = Por qué
cursor-empty = x { $x }, y { $y }: vacía.
cursor-alive = x { $x }, y { $y }: viva.
cursor-state = x { $x }, y { $y }: estado { $state }.
cursor-selection = Selección de { $width } × { $height }.
canvas-keys-edit = Las flechas mueven, Enter dibuja y Espacio inicia.
canvas-keys-view = Las flechas mueven y Espacio inicia.
canvas-name = Tablero del juego de la vida
canvas-name-and-keys = { $name }. { $keys }
hand-generations-back = { $count ->
        [one] { $count } generación
       *[other] { $count } generaciones
    } antes
hand-generations-on = { $count ->
        [one] { $count } generación
       *[other] { $count } generaciones
    } después
album-rarity = { $rarity ->
        [common] Común
        [uncommon] Poco común
        [rare] Raro
       *[very-rare] Muy raro
    }: { $interval ->
        [0] { $each } por sopa
        [1] { $each } por sopa
       *[other] 1 cada { $interval } sopas
    }
search-progress = { $soups ->
        [one] { $soups } sopa
       *[other] { $soups } sopas
    }, { $rate } por segundo con { $cores ->
        [one] { $cores } núcleo
       *[other] { $cores } núcleos
    }
group-spaceships-title = Naves
group-spaceships-summary = Viajan por el tablero.
group-guns-title = Cañones
group-guns-summary = Disparan naves sin parar.
group-oscillators-title = Osciladores
group-oscillators-summary = Se repiten una y otra vez.
group-methuselahs-title = Matusalenes
group-methuselahs-summary = Empiezan diminutos y duran mucho.
group-puffers-title = Locomotoras
group-puffers-summary = Dejan restos a su paso.
group-rakes-title = Rastrillos
group-rakes-summary = Disparan planeadores mientras avanzan.
group-spacefillers-title = Rellenadores y criaderos
group-spacefillers-summary = Crecen cada vez más rápido.
group-reflectors-title = Reflectores
group-reflectors-summary = Mandan un planeador en otra dirección.
group-eaters-title = Devoradores
group-eaters-summary = Se tragan lo que choca con ellos.
group-herschel-conduits-title = Conductos de Herschel
group-herschel-conduits-summary = Transmiten una señal.
group-glider-syntheses-title = Síntesis con planeadores
group-glider-syntheses-summary = Los planeadores chocan y construyen algo.
group-still-lifes-title = Vidas estáticas
group-still-lifes-summary = No cambian nunca.
life-done = Listo
life-step-back = Paso atrás
life-fit = Ver todo
life-step = Paso
life-reset = Reiniciar
life-zoom-out = Alejar
life-zoom-in = Acercar
life-timeline = Línea de tiempo
life-generation = Generación { $generation }
life-rule = Regla { $rule }
life-born-with = Nace con
life-survives-with = Sobrevive con
life-pause = Pausa
life-play = Iniciar
life-max = Máx.
life-speed = Ritmo
life-tour-position = { $next } de { $count }
life-tour-start = Pulsa Siguiente para empezar el recorrido.
life-back = Atrás
life-next = Siguiente
life-draw-in-state = Dibujar con el estado { $name }
life-states = Estados
life-state = Estado
life-generation-label = Generación
life-population = Población
life-place = Colocar
life-open-instead = Abrir solo
life-put-it-away = Descartar
life-going-to-generation = Yendo a { $to }
life-progress = Progreso
life-cancel = Cancelar
life-follow-them = Seguirlas
life-flash-warning = Este patrón produce destellos, así que se muestra despacio.
life-allow-flashing = Permitir destellos
life-rotate-left = Girar a la izquierda
life-rotate-right = Girar a la derecha
life-flip-left-to-right = Voltear de izquierda a derecha
life-flip-top-to-bottom = Voltear de arriba abajo
life-birth-counts = Una célula vacía nace con este número de vecinas
life-birth-arrangements = Una célula vacía nace entre estas vecinas
life-survival-counts = Una célula viva sobrevive con este número de vecinas
life-survival-arrangements = Una célula viva sobrevive entre estas vecinas
life-arrangements = Cada disposición de las vecinas
life-freehand = A mano
life-line = Línea
life-rectangle = Rectángulo
life-flood-fill = Relleno
life-nudge-left = Mover a la izquierda
life-nudge-up = Mover arriba
life-nudge-down = Mover abajo
life-nudge-right = Mover a la derecha
life-box = Recuadro
life-lasso = Lazo
life-add = Añadir
life-preview = Vista previa
life-edit = Editar…
life-take-cells-back = Retroceder una generación solo estas células
life-advance-cells = Avanzar una generación solo estas células
life-step-by = Paso +{ $step }
life-clear = Vaciar
life-undo = Deshacer
life-share = Compartir
life-patterns-and-more = Patrones y más
life-more = Más
life-introduction = Este es el juego de la vida. Cada casilla vive o muere según sus vecinas.
life-about-this-pattern = Sobre este patrón
life-rule-label = Regla
life-learn-how = Aprende cómo
life-apply-rule = Aplicar { $name } a las células del tablero
life-apply = Aplicar
search-introduction = Una sopa es un cuadrado de células al azar. La búsqueda prueba miles de sopas y reúne lo que dejan. Elige un hallazgo para ver cómo se forma.
life-search-soups = Buscar en sopas
life-pause-the-search = Pausar la búsqueda
life-start-the-search = Iniciar la búsqueda
life-go-on-searching = Seguir buscando
life-copy-the-finds-link = Copiar enlace al hallazgo
life-seed = Semilla
life-any = Cualquiera
life-symmetry = Simetría
search-confirm-delete = ¿Eliminar esta búsqueda y sus hallazgos del álbum?
life-save-the-census = Guardar el censo
life-delete-this-search = Eliminar esta búsqueda
life-use-every-core = Usar todos los núcleos
life-search-options = Opciones de búsqueda
search-kinds = { $kinds ->
        [one] { $kinds } tipo de objeto
       *[other] { $kinds } tipos de objeto
    }
life-census = Censo
life-my-album = Mi álbum
life-show-more = Ver más
life-new-in-your-album = ¡Nuevo en tu álbum!
album-empty = Aquí aparecerá cada nuevo tipo de objeto.
life-parts-without-input = Añadir piezas sin su señal de entrada
life-my-pieces = Mis piezas
life-search = Buscar
life-gallery-search-example = Busca: planeador, cañón…
life-gallery-no-match = Ningún patrón coincide.
life-add-to-the-board = Añadir { $name } al tablero
hand-let-go = Suelta para colocarlo.
hand-corner = Su esquina está en x { $x }, y { $y }. Pulsa Enter para colocarlo.
hand-drag-or-tap = Arrástralo. Tócalo para colocarlo.
hand-click = Haz clic para colocarlo.
hand-click-or-enter = Haz clic o pulsa Enter para colocarlo aquí.
life-aim-label = Toca o haz clic en la célula donde irá la etiqueta.
why-invitation = Toca o haz clic en una célula para ver qué le va a pasar.
life-too-far-to-draw = Acércate para cambiar las células una a una.
hand-earlier-placed = El patrón que tenías en la mano se ha colocado. Pulsa Deshacer para quitarlo.
life-where-earlier-work-is = Para encontrar tu trabajo anterior, pulsa Más y luego «Trabajo guardado».
life-too-large-to-keep = Este patrón es demasiado grande para guardarlo en el navegador o con «Guardar todo». Antes de salir, pulsa Compartir y guárdalo como archivo.
life-link-copied = Enlace copiado.
life-link-copy-refused = El navegador no deja usar el portapapeles. Usa Compartir.
life-post-copied = Copiado. Pégalo en tu mensaje.
life-post-copy-refused = El navegador no deja usar el portapapeles. Usa «Guardar archivo».
life-welcome-line = Dispara pequeños planeadores sin parar.
life-empty-board-line = Toca o haz clic en las casillas para darles vida. Luego pulsa Iniciar.
life-usual-line = En cada paso, cada célula vive o muere según cuántas vecinas tiene.
life-your-board = Tu tablero
life-out-of-sight = Las células están fuera de la vista.
life-died-at = Todo murió en la generación { $generation }.
life-gestures-hint = Toca o haz clic para dibujar. Arrastra para moverte. Acerca con la rueda o dos dedos.
life-everything-has-died = Todo ha muerto.
life-is-still = Ya no cambia nada.
search-subject = Regla { $rule }, simetría { $symmetry }, semilla { $root }
search-soup-number = Sopa { $number }
search-longest-lives = Vidas más largas, en generaciones
search-diehards = Resistentes, que al final desaparecen
life-unsettled-soups = Sopas que no se estabilizaron
search-rule-explodes = Con { $rule } casi todas las sopas explotan, así que hay poco que encontrar. Prueba otra regla.
search-census-full = Este censo está lleno, con { $count } tipos de objeto. Guárdalo y escribe otra semilla.
search-stopped = La búsqueda se ha detenido. { $error }
search-not-kept = El navegador no está guardando esta búsqueda. Guarda el censo antes de salir.
album-is-newer = Tu álbum es de una versión más nueva de Gridplay. Recarga la página para seguir con él.
album-is-damaged = El álbum de este navegador está dañado, así que los nuevos hallazgos no se guardan. Guarda el censo antes de salir.
life-matches = Resultados
life-matches-summary = Los más parecidos van primero.
life-paste-brings-table = Un patrón que trae su propia tabla de reglas reemplaza el tablero. Pulsa Deshacer para volver.
life-copied-as-rle = Copiado como RLE.
life-copied-in-page-only = Copiado solo para el botón Pegar: el navegador no deja usar el portapapeles.
life-paste-refused = El navegador no deja usar el portapapeles. Pulsa Ctrl+V para pegar.
life-pixels-a-cell = { $count ->
        [one] { $count } píxel por casilla
       *[other] { $count } píxeles por casilla
    }
life-cells-a-pixel = { $count ->
        [one] { $count } casilla por píxel
       *[other] { $count } casillas por píxel
    }
life-engine-restarted = El motor se detuvo y se ha vuelto a iniciar, con tu patrón.
life-engine-restarted-earlier = El motor se detuvo y se ha vuelto a iniciar. Tu patrón ha vuelto a un momento anterior.
search-elsewhere = Tu última búsqueda, con { $rule }, está guardada. Para volver a verla, pon esa regla en el tablero.
soup-recipe-usual = Una sopa al azar de tamaño { $width }, con la semilla { $seed }.
soup-recipe = Una sopa al azar de { $width } × { $height }, con densidad del { $density } %, simetría { $symmetry } y la semilla { $seed }.
soup-recipe-catagolue = La sopa de Catagolue con la semilla { $seed } y la simetría { $symmetry }.
soup-title-object = { $name } de una sopa
soup-title-lifespan = Una sopa que dura { $count ->
        [one] { $count } generación
       *[other] { $count } generaciones
    }
soup-title-unsettled = Una sopa que no se estabiliza
