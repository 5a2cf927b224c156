### The best-known patterns of the catalogue. The rest keep their English names.

pattern-block = Blok
pattern-blinker = Migacz
pattern-beehive = Ul
pattern-glider = Szybowiec
pattern-loaf = Bochenek
pattern-boat = Łódka
pattern-ship = Okręt
pattern-tub = Balia
pattern-pond = Staw
pattern-long-boat = Długa łódka
pattern-barge = Barka
pattern-toad = Ropucha
pattern-beacon = Latarnia
pattern-pulsar = Pulsar
pattern-pentadecathlon = Piętnastobój
pattern-traffic-light = Światła drogowe
pattern-honey-farm = Pasieka
pattern-eater = Pożeracz
pattern-lwss = Lekki statek
pattern-mwss = Średni statek
pattern-hwss = Ciężki statek
pattern-r-pentomino = R-pentomino
pattern-acorn = Żołądź
pattern-gosper-gun = Działo Gospera
