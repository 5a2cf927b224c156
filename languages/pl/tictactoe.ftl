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
tictactoe-back-to-the-last = Wróć do poprzedniej
tictactoe-a-new-game-has = Zaczęła się nowa gra.
tictactoe-take-turns = Na zmianę
tictactoe-players = Gracze
tictactoe-who-plays = Kto gra
tictactoe-who-goes-first = Kto zaczyna
tictactoe-on-this-board-whoever = Kto zaczyna na tej planszy, może wymusić wygraną.
tictactoe-with-no-mistakes-a = Jeśli nikt się nie pomyli, gra na tej planszy kończy się remisem.
tictactoe-columns = Kolumny
tictactoe-rows = Wiersze
tictactoe-in-a-row = W rzędzie
tictactoe-the-top-level-is = Najwyższy poziom nazywa się „Najsilniejszy”, dopóki nie udowodni, że nie może przegrać tej gry.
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
tictactoe-learn-how-a-computer = Zobacz, jak myśli komputer
tictactoe-see-where-six-moves = Zobacz, kiedy sześć ruchów naprzód to za mało
tictactoe-puzzle-solved = Zagadka { $puzzle_number }, rozwiązana
tictactoe-puzzle = Zagadka { $puzzle_number }
tictactoe-puzzles = Zagadki
tictactoe-share = Wyślij
tictactoe-copy-link = Kopiuj link
tictactoe-embed = Osadź
tictactoe-other-games-in-this = Inne gry w tej przeglądarce
tictactoe-rematch = Rewanż
tictactoe-start-over = Od nowa
tictactoe-try-again = Jeszcze raz
tictactoe-next-puzzle = Nowa zagadka
tictactoe-undo = Cofnij
tictactoe-redo = Ponów
tictactoe-show-its-thinking = Pokaż, jak myśli
tictactoe-hint = Rada
tictactoe-outcomes = Wyniki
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
tictactoe-solved-that-was-the = Rozwiązane! To był jedyny dobry ruch.
tictactoe-solved = Rozwiązane!
tictactoe-that-move-does-not = Ten ruch nie ratuje gry.
tictactoe-taking-row-column-does = Pole w wierszu { $row }, kolumnie { $column } nie daje wygranej w { $moves ->
        [one] { $moves } ruchu
        [few] { $moves } ruchach
       *[many] { $moves } ruchach
    }.
tictactoe-making-a-puzzle = Układam zagadkę…
tictactoe-try-row-column = Spróbuj tu: wiersz { $row }, kolumna { $column }.
tictactoe-move-s-chance = Ruch { $count }: szansa dla { $player }
tictactoe-move-s-mistake = Ruch { $count }: błąd { $player }
tictactoe-wins-draws = Wygrane: { $first } { $first_wins } · { $second } { $second_wins } · Remisy: { $draws }
tictactoe-you-win = Wygrywasz!
tictactoe-a-draw-nobody-can = Remis! Na poziomie „Niepokonany” lepiej się nie da.
tictactoe-a-draw-well-defended = Remis. Świetna obrona!
tictactoe-good-try-medium-is = Niezła próba! Poziom „Średni” to nie żarty. Może wybierzesz „Łatwy”?
tictactoe-good-try-this-level = Niezła próba! Ten poziom jest trudny. Może wybierzesz „Średni”?
tictactoe-good-try-press-review = Niezła próba! Naciśnij „Analiza”, aby zobaczyć, co się stało.
tictactoe-its-a-draw-the = Remis: plansza jest pełna i nikt nie ma całej linii.
tictactoe-that-square-is-taken = To pole jest zajęte. Wybierz puste.
tictactoe-that-square-is-not = Tego pola nie ma na planszy.
tictactoe-just-a-moment-it = Chwileczkę: teraz ruch komputera.
tictactoe-this-game-is-over = Ta gra się skończyła. Naciśnij „Rewanż”, aby zagrać jeszcze raz.
tictactoe-pick-a-symbol-that = Wybierz symbol, który każdy zobaczy, na przykład literę lub emoji.
tictactoe-just-one-symbol-please = Wpisz tylko jeden symbol, na przykład literę lub emoji.
tictactoe-the-other-player-has = Ten symbol ma już drugi gracz. Wybierz inny.
tictactoe-this-move-was-too = Ten ruch był tak trudny, że komputer nie zdążył go ocenić.
tictactoe-that-finished-the-line = Ten ruch daje całą linię.
tictactoe-a-winning-move-has = Zwycięski ruch: { $opponent } nie ma już ratunku.
tictactoe-a-safe-move = Bezpieczny ruch.
tictactoe-could-already-force-a = { $opponent } może już wymusić wygraną, cokolwiek zrobi tu { $player }.
tictactoe-a-missed-chance-could = { $player } traci szansę: można tu było dokończyć linię i od razu wygrać.
tictactoe-this-left-free-to = Po tym ruchu { $opponent } może dokończyć linię.
tictactoe-this-let-make-two = Po tym ruchu { $opponent } może utworzyć dwie linie naraz, a { $player } zablokuje tylko jedną.
tictactoe-a-missed-chance-could-have = { $player } traci szansę: można tu było utworzyć dwie linie naraz i wygrać.
tictactoe-this-let-force-a = Po tym ruchu { $opponent } może wymusić wygraną, cokolwiek zrobi { $player }.
tictactoe-a-missed-chance-could-have-forced = { $player } traci szansę: można tu było wymusić wygraną, ale po tym ruchu już się nie da.
tictactoe-this-is-a-new = To nowa gra. Przycisk „Cofnij” przywraca poprzednią.
tictactoe-your-earlier-work-is = Twoje wcześniejsze gry są na liście „Inne gry w tej przeglądarce”.
tictactoe-this-puzzle-took-too = Układanie tej zagadki trwało za długo. Wybierz inną.
tictactoe-to-move-press-play = Aby zrobić ruch, naciśnij „Graj stąd”.
tictactoe-just-a-moment-the = Chwileczkę: trwa układanie zagadki.
tictactoe-the-start-of-the = Początek gry.
tictactoe-here-is-how-it = Tak mogła potoczyć się gra.
tictactoe-here-is-why = Zobacz dlaczego.
tictactoe-looking-for-mistakes = Szukam błędów…
tictactoe-better-was-row-column = Lepszy ruch: wiersz { $row }, kolumna { $column }.
tictactoe-nobody-threw-away-a = Nikt nie zmarnował wygranej ani remisu.
tictactoe-move-took-row-column = Ruch { $count }: { $player } zajmuje pole w wierszu { $row }, kolumnie { $column }.
