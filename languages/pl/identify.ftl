### What Identify says.

verdict-named = { $kind ->
        [still] { $name }: martwa natura, nigdy się nie zmienia.
        [oscillator] { $name }: oscylator o okresie { $period }.
        [gun] { $name }: działo o okresie { $period }.
        [puffer] { $name }: lokomotywa o okresie { $period }; ruch { $heading } z prędkością { $speed }.
        [rake] { $name }: grabie o okresie { $period }; ruch { $heading } z prędkością { $speed }.
       *[spaceship] { $name }: statek o okresie { $period }; ruch { $heading } z prędkością { $speed }.
    }
verdict-repeats = { $kind ->
        [still] Martwa natura: nigdy się nie zmienia.
        [oscillator] Oscylator o okresie { $period }.
        [gun] Działo o okresie { $period }.
        [puffer] Lokomotywa o okresie { $period }; ruch { $heading } z prędkością { $speed }.
        [rake] Grabie o okresie { $period }; ruch { $heading } z prędkością { $speed }.
       *[spaceship] Statek o okresie { $period }; ruch { $heading } z prędkością { $speed }.
    }
verdict-cycles = { $kind ->
        [still] Od pokolenia { $at } jest to martwa natura: nigdy się nie zmienia.
        [oscillator] Od pokolenia { $at } jest to oscylator o okresie { $period }.
       *[spaceship] Od pokolenia { $at } jest to statek o okresie { $period }; ruch { $heading } z prędkością { $speed }.
    }
verdict-heading = { $way ->
        [up] w górę
        [down] w dół
        [left] w lewo
        [right] w prawo
        [upleft] w górę i w lewo
        [upright] w górę i w prawo
        [downleft] w dół i w lewo
       *[downright] w dół i w prawo
    }
verdict-fires = W każdym okresie wystrzeliwuje: { $objects }.
verdict-leaves = W każdym okresie zostawia: { $objects }.
verdict-empty = Nie ma żywych komórek.
verdict-has-died = Wzór już wymarł, w pokoleniu { $at } lub wcześniej.
verdict-dies = Wzór wymiera w pokoleniu { $at }.
verdict-collection = Zbiór obiektów, które nigdy się nie spotykają: { $objects }.
verdict-has-settled = Wzór już się uspokoił, w pokoleniu { $at } lub wcześniej. Oto, co zostaje: { $objects }.
verdict-settles = Wzór uspokaja się w pokoleniu { $at }. Oto, co zostaje: { $objects }.
verdict-unknown = Nie wiadomo. W czasie sprawdzania wzór się nie powtórzył, nie uspokoił ani nie wymarł.
fact-apgcode = apgcode
fact-population = Populacja
fact-bounding-box = Rozmiar
fact-heat = Ciepło
fact-mod = Mod
fact-volatility = Zmienność
fact-least-rule = Najmniejsza reguła
fact-greatest-rule = Największa reguła
