### The best-known patterns of the catalogue. The rest keep their English names.
### Write each as it stands within a sentence. The page gives it a capital where it is a title.

pattern-block = block
pattern-blinker = blinker
pattern-beehive = beehive
pattern-glider = glider
pattern-loaf = loaf
pattern-boat = boat
pattern-ship = ship
pattern-tub = tub
pattern-pond = pond
pattern-long-boat = long boat
pattern-barge = barge
pattern-toad = toad
pattern-beacon = beacon
pattern-pulsar = pulsar
pattern-pentadecathlon = pentadecathlon
pattern-traffic-light = traffic light
pattern-honey-farm = honey farm
pattern-eater = eater
pattern-lwss = lightweight spaceship
pattern-mwss = middleweight spaceship
pattern-hwss = heavyweight spaceship
pattern-r-pentomino = R-pentomino
pattern-acorn = acorn
pattern-gosper-gun = Gosper glider gun
