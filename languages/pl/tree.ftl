### Polish. Written by a language model, and not reviewed by a native speaker.

score-wins = { $player } wygrywa
score-draw = remis
score-unknown = nie wiadomo
score-no-win-in-sight = nie widać wygranej
score-no-win-seen = nie widać wygranej { $player }
score-cannot-win = { $player } nie wygra
label-unseen = nie widać
label-unseen-win = nie widać: { $player } wygrywa
label-pruned = przycięta
label-too-far = za daleko
label-mirror = lustrzane odbicie
label-skipped = pominięta
board-rows = Wiersze: { $rows }.
between-board-rows = { "; " }
tree-passed-up = Wynik „{ $score }” idzie w górę. { $best ->
        [win] Na razie najlepszy wynik dla { $player } to wygrana.
        [safe] Na razie najlepszy dla { $player } jest ruch, który wygląda na bezpieczny.
        [draw] Na razie najlepszy wynik dla { $player } to remis.
       *[loss] Na razie najlepszy wynik dla { $player } to porażka.
    }
tree-truth = Jeśli sprawdzić grę do samego końca, okaże się, że po tym ruchu { $player } { $value ->
        [win] { $moves ->
            [0] wygrywa
            [one] wygrywa w { $moves } ruchu
            [few] wygrywa w { $moves } ruchach
           *[many] wygrywa w { $moves } ruchach
        }
        [lose] { $moves ->
            [0] przegrywa
            [one] przegrywa w { $moves } ruchu
            [few] przegrywa w { $moves } ruchach
           *[many] przegrywa w { $moves } ruchach
        }
       *[draw] remisuje
    }. Komputer nie patrzył tak daleko.
search-depth = { $depth } naprzód
search-pruning = przycinanie
search-ordering = kolejność
search-mirrors = odbicia
search-memory = pamięć
search-plain = bez skrótów
look-ahead-moves = { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }
tree-name-and-keys = Drzewo gry. Strzałki w lewo i w prawo prowadzą wzdłuż rzędu, strzałka w dół do ruchów z tej planszy, a strzałka w górę z powrotem.
tree-best-move = To najlepszy ruch.
tree-pause = Pauza
tree-play = Start
tree-step = Krok
tree-finish = Dokończ
tree-start-the-search-again = Szukaj od nowa
tree-back-to-the-game = Wróć do gry
tree-back = Wstecz
tree-zoom-out = Oddal
tree-zoom-in = Przybliż
tree-positions-looked-at = Sprawdzone pozycje:
tree-positions-in-each-search = Pozycje w każdym wyszukiwaniu
tree-to-the-end = Do końca
tree-shortcuts = Skróty
tree-pruning = Przycinanie
tree-move-ordering = Kolejność ruchów
tree-mirror-images = Lustrzane odbicia
tree-memory = Pamięć
tree-look-ahead = Patrz naprzód
tree-close = Zwiń
tree-open = Rozwiń
tree-the-chosen-board = Wybrana plansza
tree-open-deeper = Rozwiń dalej
tree-play-from-here = Graj stąd
tree-search-from-here = Szukaj stąd
tree-back-a-move = Ruch wstecz
tree-too-many-boards = To pokazałoby ponad 4000 plansz. Najpierw zwiń jakąś gałąź.
tree-searching = Szukam…
tree-too-large = To drzewo jest za duże, by przeszukać je całe. Włącz „Przycinanie”, ustaw mniej ruchów w polu „Patrz naprzód” albo wybierz planszę i naciśnij „Szukaj stąd”.
tree-introduction = Teraz ruch ma { $player }. Komputer sprawdzi każdy ruch i każdą odpowiedź na niego. Naciśnij „Krok”, aby to zobaczyć.
tree-game-over = Ta gra się skończyła. Naciśnij „Ruch wstecz”, aby zobaczyć, jak do tego doszło.
tree-trying-move = A jeśli { $player } zajmie pole w wierszu { $row }, kolumnie { $column }?
tree-skipping-mirror = Ruch w wierszu { $row }, kolumnie { $column } daje tylko lustrzane odbicie sprawdzonej już planszy, więc komputer go pomija.
tree-not-reached = Komputer jeszcze tu nie szukał.
tree-in-progress = Komputer właśnie sprawdza tę planszę.
tree-not-needed = Komputer nie musiał tu zaglądać.
tree-mirrored = To lustrzane odbicie wcześniejszej planszy, więc ma ten sam wynik: { $worth }.
tree-remembered = Inne ruchy doprowadziły już do tej planszy, więc komputer pamięta jej wynik: { $worth }.
tree-depth-limit = Dalej komputer już nie patrzy. Nikt jeszcze nie wygrał, więc liczy to jako remis.
tree-won = { $player } ma całą linię, więc ta gra tu się kończy: { $worth }.
tree-drawn = Plansza jest pełna, więc ta gra tu się kończy: remis.
tree-all-moves-weighed = { $player } zna już wszystkie ruchy z tej planszy i wybiera najlepszy. Wynik tej planszy: { $worth }.
tree-pruned-by-win = { $own } ma już wygraną, a nic nie jest lepsze, więc reszty nie trzeba sprawdzać.
tree-pruned-by-safe-move = { $other } ma już wyżej bezpieczny ruch, a tutaj nic nie będzie lepsze dla { $other }. Reszty nie trzeba więc sprawdzać.
tree-pruned-by-draw = { $other } ma już wyżej remis, a tutaj { $own } może co najmniej zremisować. Reszty nie trzeba więc sprawdzać.
tree-cost = Trzeba było sprawdzić { $positions ->
        [one] { $positions } pozycję
        [few] { $positions } pozycje
       *[many] { $positions } pozycji
    }.
tree-beyond-depth-limit = Komputer nie patrzy tak daleko, więc nie widział tej planszy.
tree-result-win = { $player } może wygrać, zajmując pole w wierszu { $row }, kolumnie { $column }.
tree-result-safe = { $player } nie widzi wygranej i zajmuje pole w wierszu { $row }, kolumnie { $column }, które wygląda na bezpieczne.
tree-result-draw = Jeśli nikt się nie pomyli, będzie remis. { $player } może zająć pole w wierszu { $row }, kolumnie { $column }.
tree-result-loss = { $opponent } może wygrać, cokolwiek zrobi { $player }.
tree-done = Gotowe. Sprawdzono { $positions ->
        [one] { $positions } pozycję
        [few] { $positions } pozycje
       *[many] { $positions } pozycji
    }.
tree-never-looked-at = Komputer nie sprawdzał tej planszy. Powód znajdziesz na planszy nad nią.
tree-try-pruning = Teraz włącz „Przycinanie” i zobacz, jak spada liczba pozycji.
