### The best-known patterns of the catalogue. The rest keep their English names.
### Write each as it stands within a sentence. The page gives it a capital where it is a title.

pattern-block = blok
pattern-blinker = migacz
pattern-beehive = ul
pattern-glider = szybowiec
pattern-loaf = bochenek
pattern-boat = łódka
pattern-ship = okręt
pattern-tub = balia
pattern-pond = staw
pattern-long-boat = długa łódka
pattern-barge = barka
pattern-toad = ropucha
pattern-beacon = latarnia
pattern-pulsar = pulsar
pattern-pentadecathlon = piętnastobój
pattern-traffic-light = światła drogowe
pattern-honey-farm = pasieka
pattern-eater = pożeracz
pattern-lwss = lekki statek
pattern-mwss = średni statek
pattern-hwss = ciężki statek
pattern-r-pentomino = R-pentomino
pattern-acorn = żołądź
pattern-gosper-gun = działo Gospera
