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
tree-game-tree-left-and = Drzewo gry. Strzałki w lewo i w prawo prowadzą wzdłuż rzędu, strzałka w dół do ruchów z tej planszy, a strzałka w górę z powrotem.
tree-it-is-the-best = To najlepszy ruch.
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
tree-that-would-open-more = To pokazałoby ponad 4000 plansz. Najpierw zwiń jakąś gałąź.
tree-searching = Szukam…
tree-this-tree-is-too = To drzewo jest za duże, by przeszukać je całe. Włącz „Przycinanie”, ustaw mniej ruchów w polu „Patrz naprzód” albo wybierz planszę i naciśnij „Szukaj stąd”.
tree-it-is-s-turn = Teraz ruch ma { $player }. Komputer sprawdzi każdy ruch i każdą odpowiedź na niego. Naciśnij „Krok”, aby to zobaczyć.
tree-this-game-is-over = Ta gra się skończyła. Naciśnij „Ruch wstecz”, aby zobaczyć, jak do tego doszło.
tree-what-if-takes-row = A jeśli { $player } zajmie pole w wierszu { $row }, kolumnie { $column }?
tree-taking-row-column-only = Ruch w wierszu { $row }, kolumnie { $column } daje tylko lustrzane odbicie sprawdzonej już planszy, więc komputer go pomija.
tree-the-search-has-not = Komputer jeszcze tu nie szukał.
tree-the-search-is-working = Komputer właśnie sprawdza tę planszę.
tree-the-search-did-not = Komputer nie musiał tu zaglądać.
tree-this-mirrors-an-earlier = To lustrzane odbicie wcześniejszej planszy, więc ma ten sam wynik: { $worth }.
tree-other-moves-have-led = Inne ruchy doprowadziły już do tej planszy, więc komputer pamięta jej wynik: { $worth }.
tree-this-is-as-far = Dalej komputer już nie patrzy. Nikt jeszcze nie wygrał, więc liczy to jako remis.
tree-has-a-line-so = { $player } ma całą linię, więc ta gra tu się kończy: { $worth }.
tree-the-board-is-full = Plansza jest pełna, więc ta gra tu się kończy: remis.
tree-has-tried-every-move = { $player } zna już wszystkie ruchy z tej planszy i wybiera najlepszy. Wynik tej planszy: { $worth }.
tree-has-found-a-win = { $own } ma już wygraną, a nic nie jest lepsze, więc reszty nie trzeba sprawdzać.
tree-already-has-a-safe = { $other } ma już wyżej bezpieczny ruch, a tutaj nic nie będzie lepsze dla { $other }. Reszty nie trzeba więc sprawdzać.
tree-already-has-a-draw = { $other } ma już wyżej remis, a tutaj { $own } może co najmniej zremisować. Reszty nie trzeba więc sprawdzać.
tree-that-took = Trzeba było sprawdzić { $positions ->
        [one] { $positions } pozycję
        [few] { $positions } pozycje
       *[many] { $positions } pozycji
    }.
tree-this-is-further-ahead = Komputer nie patrzy tak daleko, więc nie widział tej planszy.
tree-can-win-by-taking = { $player } może wygrać, zajmując pole w wierszu { $row }, kolumnie { $column }.
tree-sees-no-win-and = { $player } nie widzi wygranej i zajmuje pole w wierszu { $row }, kolumnie { $column }, które wygląda na bezpieczne.
tree-with-no-mistakes-it = Jeśli nikt się nie pomyli, będzie remis. { $player } może zająć pole w wierszu { $row }, kolumnie { $column }.
tree-can-win-whatever-does = { $opponent } może wygrać, cokolwiek zrobi { $player }.
tree-done-after = Gotowe. Sprawdzono { $positions ->
        [one] { $positions } pozycję
        [few] { $positions } pozycje
       *[many] { $positions } pozycji
    }.
tree-never-looked-at = Komputer nie sprawdzał tej planszy. Powód znajdziesz na planszy nad nią.
tree-try-pruning = Teraz włącz „Przycinanie” i zobacz, jak spada liczba pozycji.
