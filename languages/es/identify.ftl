### What Identify says.

verdict-named = { $kind ->
        [still] { $name }, una vida estática: no cambia nunca.
        [oscillator] { $name }, un oscilador de periodo { $period }.
        [gun] { $name }, un cañón de periodo { $period }.
        [puffer] { $name }, una locomotora de periodo { $period }, que se mueve { $heading } a { $speed }.
        [rake] { $name }, un rastrillo de periodo { $period }, que se mueve { $heading } a { $speed }.
       *[spaceship] { $name }, una nave de periodo { $period }, que se mueve { $heading } a { $speed }.
    }
verdict-repeats = { $kind ->
        [still] Una vida estática: no cambia nunca.
        [oscillator] Un oscilador de periodo { $period }.
        [gun] Un cañón de periodo { $period }.
        [puffer] Una locomotora de periodo { $period }, que se mueve { $heading } a { $speed }.
        [rake] Un rastrillo de periodo { $period }, que se mueve { $heading } a { $speed }.
       *[spaceship] Una nave de periodo { $period }, que se mueve { $heading } a { $speed }.
    }
verdict-cycles = { $kind ->
        [still] Desde la generación { $at } es una vida estática: no cambia nunca.
        [oscillator] Desde la generación { $at } es un oscilador de periodo { $period }.
       *[spaceship] Desde la generación { $at } es una nave de periodo { $period }, que se mueve { $heading } a { $speed }.
    }
verdict-heading = { $way ->
        [up] hacia arriba
        [down] hacia abajo
        [left] hacia la izquierda
        [right] hacia la derecha
        [upleft] hacia arriba a la izquierda
        [upright] hacia arriba a la derecha
        [downleft] hacia abajo a la izquierda
       *[downright] hacia abajo a la derecha
    }
verdict-fires = En cada periodo dispara { $objects }.
verdict-leaves = En cada periodo deja { $objects }.
verdict-empty = No hay células vivas.
verdict-has-died = Ya ha muerto, en la generación { $at } o antes.
verdict-dies = Muere en la generación { $at }.
verdict-collection = Un conjunto de objetos que nunca se encuentran: { $objects }.
verdict-has-settled = Ya se ha estabilizado, en la generación { $at } o antes, y deja { $objects }.
verdict-settles = Se estabiliza en la generación { $at } y deja { $objects }.
verdict-unknown = No se sabe: no se ha visto que se repita, se estabilice ni muera.
fact-apgcode = apgcode
fact-population = Población
fact-bounding-box = Tamaño
fact-heat = Calor
fact-mod = Mod
fact-volatility = Volatilidad
fact-least-rule = Regla mínima
fact-greatest-rule = Regla máxima
