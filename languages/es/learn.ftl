### Spanish. Written by a language model, and not reviewed by a native speaker.

lesson-neighbours-title = Cuenta las vecinas
lesson-neighbours-text = Las células rellenas están vivas. Toca todas las vivas que estén pegadas a la célula resaltada. ¡Las esquinas cuentan!
lesson-neighbours-moral = Las células que se tocan se llaman vecinas.
lesson-lonely-title = Una célula solitaria
lesson-lonely-text = Una célula viva necesita dos o tres vecinas vivas para seguir viva. ¿Qué le pasará a la célula resaltada?
lesson-lonely-moral = { "" }
lesson-crowded-title = Una célula apretujada
lesson-crowded-text = Recuerda: una célula sigue viva con dos o tres vecinas vivas, ni más ni menos. ¿Qué le pasará a esta?
lesson-crowded-moral = { "" }
lesson-survivor-title = La compañía justa
lesson-survivor-text = Cuenta con cuidado, y solo las células que la tocan. ¿Qué le pasará a esta?
lesson-survivor-moral = { "" }
lesson-birth-title = Un nacimiento
lesson-birth-text = Una célula vacía con exactamente tres vecinas vivas cobra vida. Toca la célula vacía que va a nacer.
lesson-birth-moral = Ya conoces todas las reglas.
lesson-predict-title = Predice el futuro
lesson-predict-text = Todas las células cambian a la vez, y eso es una generación. Toca todas las que estarán vivas en la siguiente generación, las que siguen vivas y las que nacen. Luego pulsa Comprobar.
lesson-predict-moral = Has hecho justo lo que hace la máquina.
lesson-block-title = Conoce el bloque
lesson-block-text = Pulsa Paso dos veces y fíjate bien. Puedes tocar cualquier célula para preguntar qué hará.
lesson-block-moral = ¡No cambia nada! Cada célula tiene tres vecinas y no nace ninguna. Un patrón así se llama vida estática.
lesson-blinker-title = Conoce el intermitente
lesson-blinker-text = Tres en fila. Adivina qué hará y luego pulsa Paso dos veces.
lesson-blinker-moral = Se levanta y se vuelve a acostar. Un patrón que se repite se llama oscilador.
lesson-glider-title = Conoce el planeador
lesson-glider-text = Estas cinco células esconden una sorpresa. Recuerda su forma y pulsa Paso cuatro veces.
lesson-glider-moral = Ha vuelto la misma forma, una casilla más abajo y una a la derecha. ¡Camina! Un patrón así se llama nave.
answer-right = ¡Sí!
answer-wrong = No del todo.
lesson-at-cell = Fila { $row }, columna { $column }: { $sentence }
lesson-live-cell-has = Esta célula tiene { $count ->
        [one] { $count } vecina viva
       *[other] { $count } vecinas vivas
    }.
lesson-empty-cell-has = Esta célula vacía tiene { $count ->
        [one] { $count } vecina viva
       *[other] { $count } vecinas vivas
    }.
square-place = Fila { $row }, columna { $column }
square-alive = viva
square-empty = vacía
square-fixed = fija
square-ringed = con círculo
square-neighbour = vecina viva
square-outlined = resaltada
square-chosen = elegida
square-wrong = incorrecta
square-missed = olvidada
square-imagined = jugada imaginada
square-in-line = en la línea ganadora
puzzle-title = Acertijo del { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
puzzle-result = Gridplay { $date }: resuelto en el intento { $tries }, récord de { $score ->
        [one] { $score } generación
       *[other] { $score } generaciones
    }{ $star }.
step-starred = , hecho con estrella
step-done = , hecho
learn-the-rules = Las reglas
learn-close = Cerrar
learn-hand-in-advice = Envía este enlace a tu profe o deja que escanee el código.
learn-step-link-advice = Con este enlace cualquiera puede abrir la misma tarea. No lleva ninguna de tus respuestas.
learn-copy-my-result = Copiar mi resultado
learn-lessons = Lecciones
learn-hand-in = Entregar
learn-next = Siguiente
learn-skip = Saltar
learn-watch-the-real-search = Ver la búsqueda real
learn-open-the-full-board = Abrir el tablero completo
learn-back = Atrás
learn-todays-puzzle = Acertijo de hoy
learn-no-name-given = Sin nombre
learn-say-who-you-are = Di quién eres
learn-not-you = ¿No eres tú?
learn-confirm-erase = ¿Borrar todas tus respuestas y estrellas, y empezar de nuevo? Esto no se puede deshacer.
learn-steps-done = Todos los pasos: { $done } de { $count } hechos
learn-open-answer-on-board = Abrir en el tablero completo
learn-erase-my-progress = Borrar mi progreso
learn-for-teachers = Para docentes
learn-copy-step-link = Copiar enlace a este paso
learn-worksheet = Ficha
learn-make-a-challenge = Crear un reto
learn-mark-a-class = Corregir entregas
learn-your-name = Tu nombre
learn-confirm-remove-everyone = ¿Quitar todos los nombres de este navegador, con todas sus respuestas y estrellas? Esto no se puede deshacer.
learn-whose-answers-are-these = ¿De quién son estas respuestas?
learn-cancel = Cancelar
learn-who-is-learning = ¿Quién va a aprender?
learn-start = Empezar
learn-skip-name = Seguir sin nombre
learn-name-note = Tu nombre se queda en este navegador. Sirve para separar tu trabajo del de los demás.
learn-remove-everyone = Quitar a todos
learn-link-refused = Este enlace no se puede abrir
learn-go-to-the-lessons = Ir a las lecciones
learn-it-lives = Vive
learn-it-dies = Muere
learn-check = Comprobar
learn-show-me = Muéstramelo
learn-step = Paso
learn-rewind = Reiniciar
learn-making-the-puzzle = Creando el acertijo…
learn-hand-in-of-course = Lleva tu nombre y tus respuestas del curso «{ $title }».
learn-hand-in-of-challenge = Lleva tu nombre y tu respuesta a «{ $title }».
learn-lesson-number = Lección { $number } de { $lessons }
learn-challenge-number = Reto { $number } de { $count }
learn-todays-puzzle-with-streak = Acertijo de hoy · tu racha es de { $streak ->
        [one] { $streak } día
       *[other] { $streak } días
    }
learn-another-days-puzzle = Acertijo de otro día
learn-step-number = { $title }: paso { $number } de { $count }
learn-finish-heading = El final, y el principio
learn-a-challenge-for-you = Un reto para ti
learn-finish-summary = Has hecho { $lessons ->
        [one] { $lessons } lección
       *[other] { $lessons } lecciones
    } y { $solved ->
        [one] { $solved } reto
       *[other] { $solved } retos
    }, y has ganado { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }.
learn-result-copied = Se ha copiado tu resultado, con un enlace al acertijo.
learn-copy-refused = El navegador no lo ha copiado. Selecciona la línea y cópiala tú.
learn-nothing-to-hand-in = Todavía no hay nada que entregar. Responde algo primero.
learn-unknown-step = Este enlace lleva a un paso que no está en el curso, así que sigues donde lo dejaste.
puzzle-odds = Hay { $answers } formas de añadir células, pero solo lo lograrás con { $solutions } de ellas.
puzzle-hint-top = Una de las mejores respuestas tiene una célula en la mitad de arriba.
puzzle-hint-bottom = Una de las mejores respuestas tiene una célula en la mitad de abajo.
puzzle-hint-row = Una de las mejores respuestas tiene una célula en la fila { $row } del recuadro, contando desde arriba.
puzzle-streak = { $streak ->
        [one] Llevas { $streak } día.
       *[other] Llevas { $streak } días seguidos.
    }
learn-finish-title = El tablero es tuyo
learn-finish-text = El tablero completo no tiene bordes, y trae una galería de patrones que la gente tardó años en encontrar. Llévate tu última respuesta, a ver qué descubres.
learn-the-game-of-life = El juego de la vida
learn-how-a-computer-thinks = Cómo piensa una máquina
learn-generation = Generación { $generation }
learn-neighbour-count = Tiene { $live_neighbours ->
        [one] { $live_neighbours } vecina viva
       *[other] { $live_neighbours } vecinas vivas
    }.
learn-key-in-grids = Las cuadrículas muestran la respuesta.
learn-tapped-live-cell = Esa célula ya está viva. Busca una vacía.
learn-use-the-buttons = Cuenta sus vecinas vivas y luego pulsa «Vive» o «Muere».
learn-tapped-itself = Una célula no es vecina de sí misma. Mira las ocho que la rodean.
learn-tapped-empty-cell = Esa célula está vacía. Solo cuentan las vecinas vivas.
learn-tapped-far-cell = Esa está viva, pero demasiado lejos. Las vecinas están dentro del recuadro de rayitas.
learn-found-some-neighbours = Ya llevas { $found }. ¿Encuentras otra?
learn-found-all-neighbours = ¡Sí! Tiene { $found ->
        [one] { $found } vecina viva
       *[other] { $found } vecinas vivas
    }.
learn-prediction-right = ¡Sí, todas las células están bien!
learn-cells-to-fix = Hay que corregir { $count ->
        [one] { $count } célula
       *[other] { $count } células
    }.
learn-remove-ring = Tócala otra vez para quitar tu círculo.
learn-add-ring = Tócala también.
learn-goes-on-for-ever = Sigue así para siempre, aunque ya no se vea.
learn-after-step = Todas las células han seguido las reglas, y { $population ->
        [one] queda { $population } célula viva
       *[other] quedan { $population } células vivas
    }.
learn-fate-survives = Son justo las que necesita, así que sigue viva.
learn-fate-lonely = Necesita más, así que muere.
learn-fate-crowded = Son demasiadas, así que muere.
learn-fate-born = Son exactamente tres, así que cobra vida.
learn-fate-stays-empty = Necesita exactamente tres, así que sigue vacía.
learn-qr-code = Código QR del enlace
