### Polish. Written by a language model, and not reviewed by a native speaker.

status-took = { $who ->
        [computer] Ruch komputera ({ $symbol }): wiersz { $row }, kolumna { $column }.
       *[person] Ruch { $symbol }: wiersz { $row }, kolumna { $column }.
    }
status-won = { $who ->
        [computer] Ruch komputera ({ $symbol }): wiersz { $row }, kolumna { $column }. Komputer ma { $line } w rzędzie i wygrywa!
       *[person] Ruch { $symbol }: wiersz { $row }, kolumna { $column }. { $symbol } ma { $line } w rzędzie i wygrywa!
    }
status-turn = { $who ->
        [computer] Teraz ruch komputera ({ $symbol }).
       *[person] Twój ruch, { $symbol }.
    }
puzzle-heading = { $moves ->
        [0] Zagadka { $puzzle }: znajdź jedyny ruch, który ratuje grę
        [one] Zagadka { $puzzle }: wygraj w { $moves } ruchu
        [few] Zagadka { $puzzle }: wygraj w { $moves } ruchach
       *[many] Zagadka { $puzzle }: wygraj w { $moves } ruchach
    }{ $side ->
        [3] { "" }
       *[other] { " " }({ $line } w rzędzie)
    }
heading-as-sentence = { $heading }.
outcome-caption = { $value ->
        [win] { $moves ->
            [0] wygrana
           *[other] wygrana w { $moves }
        }
        [lose] { $moves ->
            [0] porażka
           *[other] porażka w { $moves }
        }
       *[draw] remis
    }
outcome-unknown = nie wiem
caption-better = lepiej
caption-hint = tutaj
match-name = { $width } × { $height }, ruch { $moves }
goal-is = { $goal ->
        [win] Cel: graj jako { $symbol } i wymuś wygraną.
       *[draw] Cel: graj jako { $symbol } i wymuś remis.
    }
goal-lost-at = { $goal ->
        [win] Przez ten ruch (wiersz { $row }, kolumna { $column }) przepadła wygrana.
       *[draw] Przez ten ruch (wiersz { $row }, kolumna { $column }) przepadł remis.
    }
goal-lost = { $goal ->
        [win] Przez ten ruch przepadła wygrana.
       *[draw] Przez ten ruch przepadł remis.
    }
review-takes = { $player } zajmuje pole w wierszu { $row }, kolumnie { $column }.
review-takes-and-wins = { $player } zajmuje pole w wierszu { $row }, kolumnie { $column } i wygrywa.
puzzles-solved = Rozwiązano { $count } z { $total }
tictactoe-you-against-the-computer = Ty kontra komputer
tictactoe-the-computer-against-you = Komputer kontra ty
tictactoe-two-people = Dwie osoby
tictactoe-watch-the-computer = Oglądaj grę komputera
tictactoe-set-up = Ustawienia
tictactoe-back-to-last-game = Wróć do poprzedniej
tictactoe-new-game-begun = Zaczęła się nowa gra.
tictactoe-take-turns = Na zmianę
tictactoe-players = Gracze
tictactoe-who-plays = Kto gra
tictactoe-who-goes-first = Kto zaczyna
tictactoe-board-is-first-win = Kto zaczyna na tej planszy, może wymusić wygraną.
tictactoe-board-is-draw = Jeśli nikt się nie pomyli, gra na tej planszy kończy się remisem.
tictactoe-columns = Kolumny
tictactoe-rows = Wiersze
tictactoe-in-a-row = W rzędzie
tictactoe-strongest-note = Najwyższy poziom nazywa się „Najsilniejszy”, dopóki nie udowodni, że nie może przegrać tej gry.
tictactoe-board = Plansza
tictactoe-easy = Łatwy
tictactoe-medium = Średni
tictactoe-looks-to-the-end = Patrzy do końca
tictactoe-looks-1-move-ahead = Patrzy o 1 ruch naprzód
tictactoe-looks-2-moves-ahead = Patrzy o 2 ruchy naprzód
tictactoe-looks-4-moves-ahead = Patrzy o 4 ruchy naprzód
tictactoe-looks-6-moves-ahead = Patrzy o 6 ruchów naprzód
tictactoe-how-it-thinks = Jak myśli
tictactoe-opponent = Przeciwnik
tictactoe-course-link = Zobacz, jak myśli komputer
tictactoe-six-moves-example = Zobacz, kiedy sześć ruchów naprzód to za mało
tictactoe-puzzle-solved = Zagadka { $puzzle_number }, rozwiązana
tictactoe-puzzle = Zagadka { $puzzle_number }
tictactoe-puzzles = Zagadki
tictactoe-share = Wyślij
tictactoe-copy-link = Kopiuj link
tictactoe-embed = Osadź
tictactoe-other-games = Inne gry w tej przeglądarce
tictactoe-rematch = Rewanż
tictactoe-start-over = Od nowa
tictactoe-try-again = Jeszcze raz
tictactoe-next-puzzle = Nowa zagadka
tictactoe-undo = Cofnij
tictactoe-redo = Ponów
tictactoe-show-its-thinking = Pokaż, jak myśli
tictactoe-hint = Rada
tictactoe-outcomes = Prognoza
tictactoe-play = Start
tictactoe-pause = Pauza
tictactoe-step = Krok
tictactoe-review = Analiza
tictactoe-earlier-move = Poprzedni ruch
tictactoe-later-move = Następny ruch
tictactoe-play-from-here = Graj stąd
tictactoe-see-the-tree = Pokaż drzewo
tictactoe-show-why = Wyjaśnij
tictactoe-end-the-review = Zakończ analizę
tictactoe-end = Zakończ
tictactoe-unbeatable = Niepokonany
tictactoe-strongest = Najsilniejszy
tictactoe-level = Poziom
tictactoe-back-to-the-game = Wróć do gry
tictactoe-first-symbol = Pierwszy symbol
tictactoe-second-symbol = Drugi symbol
tictactoe-your-symbol = Twój symbol
tictactoe-computers-symbol = Symbol komputera
tictactoe-pick = Wybierz
tictactoe-thinking = Myślę…
puzzle-solved-by-only-move = Rozwiązane! To był jedyny dobry ruch.
puzzle-solved = Rozwiązane!
puzzle-not-saved = Ten ruch nie ratuje gry.
puzzle-not-won = Pole w wierszu { $row }, kolumnie { $column } nie daje wygranej w { $moves ->
        [one] { $moves } ruchu
        [few] { $moves } ruchach
       *[many] { $moves } ruchach
    }.
tictactoe-making-a-puzzle = Układam zagadkę…
tictactoe-hint-square = Spróbuj tu: wiersz { $row }, kolumna { $column }.
review-chance-heading = Ruch { $count }: szansa dla { $player }
review-mistake-heading = Ruch { $count }: błąd { $player }
tictactoe-score = Wygrane: { $first } { $first_wins } · { $second } { $second_wins } · Remisy: { $draws }
tictactoe-you-win = Wygrywasz!
coach-draw-against-unbeatable = Remis! Na poziomie „Niepokonany” lepiej się nie da.
coach-draw = Remis. Świetna obrona!
coach-try-easy = Niezła próba! Poziom „Średni” to nie żarty. Może wybierzesz „Łatwy”?
coach-try-medium = Niezła próba! Ten poziom jest trudny. Może wybierzesz „Średni”?
coach-try-review = Niezła próba! Naciśnij „Analiza”, aby zobaczyć, co się stało.
status-draw = Remis: plansza jest pełna i nikt nie ma całej linii.
tictactoe-square-taken = To pole jest zajęte. Wybierz puste.
tictactoe-square-off-board = Tego pola nie ma na planszy.
tictactoe-not-your-turn = Chwileczkę: teraz ruch komputera.
tictactoe-game-over = Ta gra się skończyła. Naciśnij „Rewanż”, aby zagrać jeszcze raz.
tictactoe-symbol-invisible = Wybierz symbol, który każdy zobaczy, na przykład literę lub emoji.
tictactoe-symbol-too-long = Wpisz tylko jeden symbol, na przykład literę lub emoji.
tictactoe-symbol-taken = Ten symbol ma już drugi gracz. Wybierz inny.
review-unjudged = Ten ruch był tak trudny, że komputer nie zdążył go ocenić.
review-finished-line = Ten ruch daje całą linię.
review-winning-move = Zwycięski ruch: { $opponent } nie ma już ratunku.
review-safe-move = Bezpieczny ruch.
review-already-lost = { $opponent } może już wymusić wygraną, cokolwiek zrobi tu { $player }.
review-missed-line = { $player } traci szansę: można tu było dokończyć linię i od razu wygrać.
review-allowed-line = Po tym ruchu { $opponent } może dokończyć linię.
review-allowed-fork = Po tym ruchu { $opponent } może utworzyć dwie linie naraz, a { $player } zablokuje tylko jedną.
review-missed-fork = { $player } traci szansę: można tu było utworzyć dwie linie naraz i wygrać.
review-allowed-win = Po tym ruchu { $opponent } może wymusić wygraną, cokolwiek zrobi { $player }.
review-missed-win = { $player } traci szansę: można tu było wymusić wygraną, ale po tym ruchu już się nie da.
tictactoe-undo-new-game = To nowa gra. Przycisk „Cofnij” przywraca poprzednią.
tictactoe-where-earlier-work-is = Twoje wcześniejsze gry są na liście „Inne gry w tej przeglądarce”.
puzzle-took-too-long = Układanie tej zagadki trwało za długo. Wybierz inną.
review-cannot-move = Aby zrobić ruch, naciśnij „Graj stąd”.
puzzle-not-ready = Chwileczkę: trwa układanie zagadki.
review-start = Początek gry.
review-better-line = Tak mogła potoczyć się gra.
review-why = Zobacz dlaczego.
review-working = Szukam błędów…
review-better-square = Lepszy ruch: wiersz { $row }, kolumna { $column }.
review-no-mistakes = Nikt nie zmarnował wygranej ani remisu.
review-move = Ruch { $count }: { $player } zajmuje pole w wierszu { $row }, kolumnie { $column }.
