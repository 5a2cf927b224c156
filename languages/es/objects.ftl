### The best-known patterns of the catalogue. The rest keep their English names.

pattern-block = Bloque
pattern-blinker = Intermitente
pattern-beehive = Colmena
pattern-glider = Planeador
pattern-loaf = Pan
pattern-boat = Bote
pattern-ship = Barco
pattern-tub = Tina
pattern-pond = Estanque
pattern-long-boat = Bote largo
pattern-barge = Barcaza
pattern-toad = Sapo
pattern-beacon = Faro
pattern-pulsar = Púlsar
pattern-pentadecathlon = Pentadecatlón
pattern-traffic-light = Semáforo
pattern-honey-farm = Granja de miel
pattern-eater = Devorador
pattern-lwss = Nave ligera
pattern-mwss = Nave mediana
pattern-hwss = Nave pesada
pattern-r-pentomino = Pentominó R
pattern-acorn = Bellota
pattern-gosper-gun = Cañón de Gosper
