### The best-known patterns of the catalogue. The rest keep their English names.
### Write each as it stands within a sentence. The page gives it a capital where it is a title.

pattern-block = bloque
pattern-blinker = intermitente
pattern-beehive = colmena
pattern-glider = planeador
pattern-loaf = pan
pattern-boat = bote
pattern-ship = barco
pattern-tub = tina
pattern-pond = estanque
pattern-long-boat = bote largo
pattern-barge = barcaza
pattern-toad = sapo
pattern-beacon = faro
pattern-pulsar = púlsar
pattern-pentadecathlon = pentadecatlón
pattern-traffic-light = semáforo
pattern-honey-farm = granja de miel
pattern-eater = devorador
pattern-lwss = nave ligera
pattern-mwss = nave mediana
pattern-hwss = nave pesada
pattern-r-pentomino = pentominó R
pattern-acorn = bellota
pattern-gosper-gun = cañón de Gosper
