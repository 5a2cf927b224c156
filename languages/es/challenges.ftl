### Spanish. Written by a language model, and not reviewed by a native speaker.

challenge-still-title = Sin cambios
challenge-still-text = Toca las casillas para crear algo que no cambie nunca y pulsa Probar. Cuantas más células tenga, mejor.
challenge-still-hint-1 = Cada célula viva necesita dos o tres vecinas vivas.
challenge-still-hint-2 = Prueba con un cuadrado de cuatro. Luego haz más cuadrados, separados entre sí.
challenge-repeat-title = Vueltas y vueltas
challenge-repeat-text = Crea algo que cambie y luego vuelva a quedar tal como lo dibujaste. Cuanto más tiempo tarde, mejor.
challenge-repeat-hint-1 = Lo más sencillo es poner tres en fila.
challenge-repeat-hint-2 = Puedes hacer uno lento con dos figuras grandes y rellenas.
challenge-travel-title = De viaje
challenge-travel-text = Crea algo que viaje: vuelve a quedar tal como lo dibujaste, pero en otro lugar. Cuanto más grande, mejor.
challenge-travel-hint-1 = ¿Recuerdas el planeador de la última lección?
challenge-travel-hint-2 = Un planeador tiene tres en fila, una encima del extremo derecho y otra más arriba y a la izquierda de esa.
challenge-destroy-title = Destruye el bloque
challenge-destroy-text = Añade una sola célula para que no quede ninguna viva. Cuanto más rápido, mejor.
challenge-destroy-hint-1 = Una célula que está lejos se muere sola, sin más.
challenge-destroy-hint-2 = Una célula viva con cuatro vecinas muere porque está muy apretujada.
challenge-stop-title = Detén el planeador
challenge-stop-text = Este planeador va hacia abajo y a la derecha. Pon en su camino, fuera de las rayas, el menor número de células que puedas para que nada salga volando.
challenge-stop-hint-1 = Un bloque es un buen muro.
challenge-stop-hint-2 = Una célula sola muere pronto, así que tendría que estar muy cerca.
challenge-beehive-title = Crea una colmena
challenge-beehive-text = Una colmena es un anillo de seis células y nunca cambia. Dibuja cinco células o menos que se conviertan en una colmena y nada más.
challenge-beehive-hint-1 = Pon tus células juntas, para que se toquen.
challenge-beehive-hint-2 = Prueba figuras muy sencillas y mira en qué se convierte cada una.
challenge-lights-title = El semáforo
challenge-lights-text = Dibuja algo que se convierta en cuatro intermitentes y nada más. Cuantas menos células uses, mejor.
challenge-lights-hint-1 = Hacen falta menos células de las que crees.
challenge-lights-hint-2 = Con cinco en fila se consigue. ¿Puedes mejorarlo?
challenge-vanish-title = El truco de desaparecer
challenge-vanish-text = Usa hasta seis células. Al final deben morir todas, pero tienen que durar al menos cinco generaciones. Cuanto más duren, mejor.
challenge-vanish-hint-1 = Una línea en diagonal se acorta por los dos extremos.
challenge-vanish-hint-2 = Empieza con una línea y añade una célula en cada extremo.
challenge-long-life-title = Una larga vida
challenge-long-life-text = Usa hasta cinco células. Haz que sigan cambiando al menos 100 generaciones antes de calmarse o morir.
challenge-long-life-hint-1 = Usa las cinco células y ponlas muy juntas.
challenge-long-life-hint-2 = Las figuras que son iguales por los dos lados se calman pronto. Prueba con una que tenga los lados distintos.
challenge-launch-title = Lanza una flota
challenge-launch-text = Usa hasta siete células para crear algo que estalle y lance al menos dos naves.
challenge-launch-hint-1 = Los patrones que viven mucho sueltan planeadores.
challenge-launch-hint-2 = Empieza con tu respuesta a «Una larga vida».
challenge-hive-title = Destruye la colmena
challenge-hive-text = Una sola célula no puede acabar con una colmena. Añade dos para que no quede ninguna viva. Cuanto más rápido, mejor.
challenge-hive-hint-1 = Tus dos células no tienen por qué tocarse.
challenge-hive-hint-2 = Las respuestas más rápidas atacan un extremo de la colmena.
challenge-lights-out-title = Apaga el semáforo
challenge-lights-out-text = Añade hasta dos células para que mueran los cuatro intermitentes. Cuanto más rápido, mejor.
challenge-lights-out-hint-1 = Una célula puede estropear dos intermitentes a la vez.
challenge-lights-out-hint-2 = Prueba en esquinas opuestas del anillo.
challenge-mend-ship-title = Repara la nave
challenge-mend-ship-text = Esta nave ha perdido algunas células. Añade hasta tres para que vuelva a volar.
challenge-mend-ship-hint-1 = Su borde de abajo debe ser una fila sin huecos.
challenge-mend-ship-hint-2 = La otra célula que falta es su punta, justo arriba y a la izquierda de su borde derecho.
challenge-fifteen-title = Repara el reloj
challenge-fifteen-text = Este oscilador se repetía cada 15 generaciones. Añade hasta tres células para que vuelva a hacerlo.
challenge-fifteen-hint-1 = Era igual por la izquierda que por la derecha.
challenge-fifteen-hint-2 = También era igual por arriba que por abajo.
challenge-hold-title = ¡Quieta ahí!
challenge-hold-text = Esta línea se encogería hasta desaparecer. Añade hasta cuatro células para que no cambie nada.
challenge-hold-hint-1 = Solo los dos extremos de la línea están en peligro.
challenge-hold-hint-2 = Ponle a cada extremo un ganchito de dos células.
challenge-honey-title = Una granja de miel
challenge-honey-text = Añade hasta tres células al bloque para que se convierta en cuatro colmenas y nada más. Cuantas menos, mejor.
challenge-honey-hint-1 = Tiene que crecer un rato antes de dividirse en cuatro.
challenge-honey-hint-2 = Tus células pueden hacer su trabajo sin tocar el bloque.
challenge-boat-title = Haz volar el bote
challenge-boat-text = Añade hasta tres células a este bote para que se convierta en un planeador y nada más. Cuantas menos, mejor.
challenge-boat-hint-1 = Un planeador tiene cinco células, y un bote también.
challenge-boat-hint-2 = Prueba a poner una célula dentro del bote.
challenge-catch-title = Atrapa el planeador
challenge-catch-text = Añade una o dos células fuera de las rayas para que el planeador se convierta en un bote y nada más. Cuantas menos, mejor.
challenge-catch-hint-1 = El bote es la figura de cinco células del reto anterior.
challenge-catch-hint-2 = Una célula sola muere enseguida, pero antes puede ayudar a que nazca otra.
challenge-deliver-title = Entrega especial
challenge-deliver-text = Dibuja hasta cinco células en el recuadro para que una célula viva llegue a la bandera en 100 generaciones o menos. Cuanto más rápido, mejor.
challenge-deliver-hint-1 = ¿Qué patrón de cinco células sabe caminar?
challenge-deliver-hint-2 = Empieza lo más cerca que puedas de la bandera y prueba cada forma del planeador.
challenge-wake-title = Despierta el pan
challenge-wake-text = Añade hasta dos células a este pan. Haz que siga cambiando al menos 100 generaciones. Cuanto más dure, mejor.
challenge-wake-hint-1 = Una célula basta para 100 generaciones, si está en el lugar correcto.
challenge-wake-hint-2 = La mejor respuesta de todas ataca por dos lados.
not-yet = Todavía no.
goal-becomes = El patrón debe convertirse en { $objects } y nada más.
outcome-settles = { $at ->
        [0] Lo que hay es esto: { $objects }.
        [one] Después de { $at } generación se ha convertido en { $objects }.
       *[other] Después de { $at } generaciones se ha convertido en { $objects }.
    }
objects-named = { $kind ->
        [block] { $count ->
            [one] { $count } bloque
           *[other] { $count } bloques
        }
        [blinker] { $count ->
            [one] { $count } intermitente
           *[other] { $count } intermitentes
        }
        [glider] { $count ->
            [one] { $count } planeador
           *[other] { $count } planeadores
        }
        [beehive] { $count ->
            [one] { $count } colmena
           *[other] { $count } colmenas
        }
        [boat] { $count ->
            [one] { $count } bote
           *[other] { $count } botes
        }
       *[other] { $count } × { $name }
    }
objects-repeating = un patrón que se repite
objects-counted = { $ships ->
        [0] { $shapes ->
            [one] { $shapes } figura
           *[other] { $shapes } figuras
        }
       *[other] { $shapes ->
            [0] { $ships ->
                [one] { $ships } nave
               *[other] { $ships } naves
            }
           *[other] { $shapes ->
                [one] { $shapes } figura
               *[other] { $shapes } figuras
            } y { $ships ->
                [one] { $ships } nave
               *[other] { $ships } naves
            }
        }
    }
score-is = { $unit ->
        [generation] La puntuación es de { $score ->
            [one] { $score } generación
           *[other] { $score } generaciones
        }.
        [spaceship] La puntuación es de { $score ->
            [one] { $score } nave
           *[other] { $score } naves
        }.
       *[cell] La puntuación es de { $score ->
            [one] { $score } célula
           *[other] { $score } células
        }.
    }
score-best = { $unit ->
        [generation] Tu récord es de { $score ->
            [one] { $score } generación
           *[other] { $score } generaciones
        }.
        [spaceship] Tu récord es de { $score ->
            [one] { $score } nave
           *[other] { $score } naves
        }.
       *[cell] Tu récord es de { $score ->
            [one] { $score } célula
           *[other] { $score } células
        }.
    }
rule-neighbours = Las vecinas de una célula son las { $count } células que la tocan.
rule-survival = { $choices ->
        [0] Una célula viva con exactamente { $last ->
            [one] { $last } vecina viva
           *[other] { $last } vecinas vivas
        } sigue viva. Las demás mueren.
       *[other] Una célula viva con { $others } o { $last } vecinas vivas sigue viva. Las demás mueren.
    }
rule-birth = { $choices ->
        [0] Una célula vacía con exactamente { $last ->
            [one] { $last } vecina viva
           *[other] { $last } vecinas vivas
        } cobra vida.
       *[other] Una célula vacía con { $others } o { $last } vecinas vivas cobra vida.
    }
challenges-edit = Editar
challenges-run = Probar
challenges-clear = Vaciar
challenges-show-my-best = Ver mi récord
challenges-board-label = Tablero. Muévete con las flechas y toca una célula con Enter.
challenges-square-is-fixed = Aquí no se puede cambiar esa casilla. Prueba con otra.
challenges-no-cells-left = { $max_cells ->
        [one] Ya has usado { $max_cells } célula, el máximo. Tócala para quitarla.
       *[other] Ya has usado las { $max_cells } células. Toca una para quitarla.
    }
challenges-answer-is-ringed = Los círculos muestran una respuesta. Pon ahí tus células.
challenges-nothing-drawn = Primero toca el tablero para dar vida a algunas células.
challenges-running = A ver…
challenges-solved-with-star = ¡Lo lograste y ganaste una estrella!
challenges-new-best = ¡Tu nuevo récord!
challenges-solved = ¡Lo lograste!
challenges-generation = Generación { $generation }
challenges-cells-used = { $used ->
        [one] { $used } célula usada
       *[other] { $used } células usadas
    }
challenges-cells-used-of-limit = Has usado { $used } de { $max_cells ->
        [one] { $max_cells } célula
       *[other] { $max_cells } células
    }
challenges-zoom-out = Alejar
challenges-zoom-in = Acercar
challenges-last-hint-no-star = Última pista (sin estrella)
challenges-next-hint = Otra pista
challenges-hint = Pista
star-unbeatable = ★ Nadie puede hacerlo mejor.
star-won = ★ Ya tienes la estrella.
star-given-up = Después de la última pista no hay estrella.
task-add-one = Añade una célula.
task-add-any = Añade todas las células que quieras.
task-add-up-to = Añade hasta { $cells ->
        [one] { $cells } célula
       *[other] { $cells } células
    }.
better-fewest-cells = Cuantas menos células, mejor.
better-most-cells = Cuantas más células, mejor.
better-quickest = Cuanto más rápido, mejor.
better-longest = Cuanto más tiempo tarde, mejor.
better-most-spaceships = Cuantas más naves, mejor.
goal-still = Nada debe cambiar, ni siquiera al principio.
goal-lasts-at-least = El patrón debe seguir creando figuras nuevas durante { $least ->
        [one] { $least } generación
       *[other] { $least } generaciones
    }.
goal-lasts = El patrón debe crear figuras nuevas antes de calmarse o morir.
goal-launches = El patrón debe lanzar al menos { $least ->
        [one] { $least } nave
       *[other] { $least } naves
    } y calmarse.
goal-dies = Al final no debe quedar ninguna célula viva.
goal-repeats = El patrón debe cambiar y luego volver a quedar todo como al principio.
goal-travels = El patrón debe volver a aparecer completo en otro lugar.
goal-reaches = Una célula viva debe llegar al recuadro de la bandera.
goal-stays = El patrón debe calmarse sin que nada salga volando.
task-time-between = Debe tardar entre { $least } y { $most ->
        [one] { $most } generación
       *[other] { $most } generaciones
    }.
task-time-at-least = Debe tardar al menos { $least ->
        [one] { $least } generación
       *[other] { $least } generaciones
    }.
task-time-within = Debe ocurrir en { $most ->
        [one] { $most } generación
       *[other] { $most } generaciones
    } como máximo.
outcome-still = No cambia nunca.
outcome-repeats = Se repite { $period ->
        [one] en cada generación
       *[other] cada { $period } generaciones
    }.
outcome-travels = Viaja y tiene la misma forma { $period ->
        [one] en cada generación
       *[other] cada { $period } generaciones
    }.
outcome-dies = Todo muere después de { $at ->
        [one] { $at } generación
       *[other] { $at } generaciones
    }.
outcome-arrives = Llega después de { $at ->
        [one] { $at } generación
       *[other] { $at } generaciones
    }.
outcome-goes-on = Sigue cambiando cuando se acaba el tiempo.
outcome-too-large = Crece tanto que ya no se puede calcular.
star-for-fewest-cells = Para ganar una estrella, usa solo { $star ->
        [one] { $star } célula
       *[other] { $star } células
    }.
star-for-most-cells = Para ganar una estrella, usa { $star ->
        [one] { $star } célula
       *[other] { $star } células
    }.
star-for-quickest = Para ganar una estrella, hazlo en { $star ->
        [one] { $star } generación
       *[other] { $star } generaciones
    }.
star-for-longest = Para ganar una estrella, haz que tarde { $star ->
        [one] { $star } generación
       *[other] { $star } generaciones
    }.
star-for-most-spaceships = Para ganar una estrella, lanza { $star ->
        [one] { $star } nave
       *[other] { $star } naves
    }.
rule-by-name = Las células siguen la regla { $rule }.
