### Spanish. Written by a language model, and not reviewed by a native speaker.

maker-best = { $unit ->
        [generation] La mejor puntuación es de { $score ->
            [one] { $score } generación
           *[other] { $score } generaciones
        }, y con ella se gana la estrella.
        [spaceship] La mejor puntuación es de { $score ->
            [one] { $score } nave
           *[other] { $score } naves
        }, y con ella se gana la estrella.
       *[cell] La mejor puntuación es de { $score ->
            [one] { $score } célula
           *[other] { $score } células
        }, y con ella se gana la estrella.
    }
maker-best-so-far = { $unit ->
        [generation] Tiene solución. La mejor puntuación hasta ahora es de { $score ->
            [one] { $score } generación
           *[other] { $score } generaciones
        }, y con ella se gana la estrella.
        [spaceship] Tiene solución. La mejor puntuación hasta ahora es de { $score ->
            [one] { $score } nave
           *[other] { $score } naves
        }, y con ella se gana la estrella.
       *[cell] Tiene solución. La mejor puntuación hasta ahora es de { $score ->
            [one] { $score } célula
           *[other] { $score } células
        }, y con ella se gana la estrella.
    }
class-nameless = alguien
class-newer = La respuesta de { $name } en la línea { $line } es de una versión más nueva de Gridplay. Recarga la página.
class-damaged = La respuesta de { $name } en la línea { $line } está incompleta o dañada. Pídela otra vez.
class-no-cells = No se probó: no tiene células.
class-too-many-cells = No se probó: tiene más células de las permitidas.
class-out-of-place = No se probó: tiene una célula donde no se puede añadir ninguna.
class-version = { $title } (versión { $version })
teachers-add-key-without-star = Añadir la solución en una página aparte (ya no podrás ganar la estrella)
teachers-add-key = Añadir la solución en una página aparte
teachers-back = Atrás
teachers-print = Imprimir
teachers-name-blank = Nombre:
teachers-what-i-found = Lo que descubrí:
teachers-key-heading = Solución: { $title }
teachers-running-every-answer = Probando todas las respuestas…
teachers-handed-in = { $count ->
        [one] Ha entregado { $count } estudiante.
       *[other] Han entregado { $count } estudiantes.
    }
teachers-mark-a-class = Corregir entregas
teachers-marking-introduction = Pega los enlaces que han entregado tus estudiantes. Puedes pegar mensajes enteros. Cada respuesta se vuelve a probar aquí, y no se envía nada a ninguna parte.
teachers-links-from-your-class = Enlaces de tu clase
teachers-save-as-csv = Guardar como CSV
teachers-make-a-challenge = Crear un reto
teachers-go-to-the-lessons = Ir a las lecciones
teachers-self-reported-note = Las lecciones hechas y las pistas usadas son las que indica el navegador de cada estudiante.
teachers-all-challenges = Todos los retos
teachers-rank = Puesto
teachers-name = Nombre
teachers-solved = Resueltos
teachers-top-scores = Récords
teachers-lessons = Lecciones
teachers-not-solved = Sin resolver
teachers-hints-used = Usó { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }.
teachers-answer-label = La respuesta de { $name }
teachers-result = Resultado
teachers-answer = Respuesta
teachers-die-out = Extinguirse
teachers-stay-still = No cambiar
teachers-repeat = Repetirse
teachers-travel = Viajar
teachers-last-longest = Durar lo máximo
teachers-end-as-given-objects = Dejar objetos
teachers-reach-a-place = Llegar a un lugar
teachers-let-nothing-fly-off = Que nada salga volando
teachers-send-out-spaceships = Lanzar naves
teachers-fewest-cells = Menos células
teachers-most-cells = Más células
teachers-quickest = La más rápida
teachers-longest = La más lenta
teachers-most-spaceships = Más naves
teachers-hand-out-advice = Dale esto a tu clase. Lleva el reto, pero no su respuesta.
teachers-trying-every-answer = Probando todas las respuestas
teachers-stop = Detener
teachers-try-every-answer = Probar cada respuesta
teachers-link-and-qr-code = Enlace y código QR
teachers-embed = Insertar
teachers-worksheet = Ficha
teachers-other-board-note = Para usar otras células de partida u otra regla, prepara el tablero en Vida. Luego pulsa Compartir y «Crear un reto».
teachers-fewest-spaceships = Mínimo de naves
teachers-fewest-generations = Mínimo de generaciones
teachers-a-challenge = Un reto
teachers-any = Cualquiera
teachers-last-hint-note = Quien abre la última pista ya no puede ganar la estrella.
teachers-left = Izquierda
teachers-top = Arriba
teachers-width = Ancho
teachers-height = Alto
teachers-generation = Generación { $generation }
worksheet-neighbours = Rodea con un círculo cada vecina viva de la célula resaltada. ¿Cuántas hay?
worksheet-fate = Cuenta las vecinas vivas de la célula resaltada. ¿Vivirá o morirá? Luego dibuja la siguiente generación.
worksheet-birth = Rodea con un círculo la célula vacía que cobrará vida. Luego dibuja la siguiente generación.
worksheet-predict = Todas las células cambian a la vez. Dibuja la siguiente generación.
worksheet-watch = Calcula cada generación a partir de la anterior. ¿Qué observas?
worksheet-challenge = Dibuja tus células dentro de la línea gruesa de la primera cuadrícula. Luego calcula las siguientes generaciones.
worksheet-finding-key = Buscando la mejor respuesta…
worksheet-no-key = No se encontró ninguna respuesta. Resuelve el reto una vez y tu respuesta será la solución.
worksheet-key-note = Esta es una respuesta, con las células añadidas dibujadas como puntos. Puede haber otras.
teachers-title = Título
teachers-goal = Objetivo
teachers-objects-to-be-left = Objetos que deben quedar
teachers-place-to-reach = Lugar de llegada
teachers-most-cells-to-add = Máximo de células añadidas
teachers-most-generations = Máximo de generaciones
teachers-at-least = Al menos
teachers-best-answer = Mejor respuesta
teachers-area-to-draw-in = Zona para dibujar
teachers-your-own-words = Tu propio texto
teachers-hints = Pistas, una por línea
maker-solve-it-yourself = Resuélvelo una vez en el tablero y podrás repartirlo.
maker-possible = Tiene solución: se logra con { $solutions } de las { $answers } respuestas posibles.
maker-impossible = No tiene solución: no sirve ninguna de las { $answers } respuestas posibles. Permite más células, más generaciones o una zona más grande.
maker-undecided = No se encontró ninguna respuesta, pero algunas crecieron demasiado para evaluarlas.
maker-too-many-answers = Hay demasiadas respuestas para probarlas todas.
maker-stopped = Detenido.
maker-checking = Probando todas las respuestas…
class-answer-refused = Una respuesta de { $name } no cuenta. { $cause }
class-no-answers = No hay respuestas en este texto. Al pulsar «Entregar», cada estudiante obtiene un enlace para enviarte.
class-all-steps-done = Todos los pasos están hechos.
class-steps-missing = Sin hacer: { $missing }.
class-course-task = Pasos del curso que están hechos.
worksheet-key-is-cut = La última cuadrícula no muestra las células que están a más de 40 casillas.
class-not-marked = No se pudo corregir «{ $title }», de { $names }. { $cause }
csv-challenge = Reto
csv-rank = Puesto
csv-name = Nombre
csv-result = Resultado
csv-score = Puntuación
csv-unit = Unidad
csv-hints = Pistas
csv-what-happened = Qué pasó
csv-right = correcta
csv-wrong = incorrecta
csv-all-challenges = Todos los retos
csv-solved = resueltos
csv-lessons = Lecciones
csv-done = hechas
csv-not-counted = no cuenta
csv-unit-cell = células
csv-unit-generation = generaciones
csv-unit-spaceship = naves
csv-unit-step = pasos
teachers-objects-example = 2 bloques, planeador
