### The best-known patterns of the catalogue. The rest keep their English names.

pattern-block = Block
pattern-blinker = Blinker
pattern-beehive = Beehive
pattern-glider = Glider
pattern-loaf = Loaf
pattern-boat = Boat
pattern-ship = Ship
pattern-tub = Tub
pattern-pond = Pond
pattern-long-boat = Long boat
pattern-barge = Barge
pattern-toad = Toad
pattern-beacon = Beacon
pattern-pulsar = Pulsar
pattern-pentadecathlon = Pentadecathlon
pattern-traffic-light = Traffic light
pattern-honey-farm = Honey farm
pattern-eater = Eater
pattern-lwss = Lightweight spaceship
pattern-mwss = Middleweight spaceship
pattern-hwss = Heavyweight spaceship
pattern-r-pentomino = R-pentomino
pattern-acorn = Acorn
pattern-gosper-gun = Gosper glider gun
