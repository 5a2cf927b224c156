### Polish. Written by a language model, and not reviewed by a native speaker.

lesson-neighbours-title = Policz sąsiadów
lesson-neighbours-text = Zamalowane komórki są żywe. Kliknij każdą, która dotyka komórki w obwódce. Rogi też się liczą!
lesson-neighbours-moral = Komórki, które się stykają, to sąsiedzi.
lesson-lonely-title = Samotna komórka
lesson-lonely-text = Żywa komórka potrzebuje dwóch lub trzech żywych sąsiadów, aby żyć dalej. Co się stanie z komórką w obwódce?
lesson-lonely-moral = { "" }
lesson-crowded-title = Komórka w tłoku
lesson-crowded-text = Pamiętaj: komórka żyje dalej tylko wtedy, gdy ma dwóch lub trzech żywych sąsiadów. Co się stanie z tą?
lesson-crowded-moral = { "" }
lesson-survivor-title = Sąsiadów w sam raz
lesson-survivor-text = Licz uważnie, tylko te komórki, które dotykają komórki w obwódce. Co się z nią stanie?
lesson-survivor-moral = { "" }
lesson-birth-title = Narodziny
lesson-birth-text = Pusta komórka ożywa, gdy ma dokładnie trzech żywych sąsiadów. Kliknij pustą komórkę, która ożyje.
lesson-birth-moral = Teraz znasz już wszystkie reguły.
lesson-predict-title = Przewiduj przyszłość
lesson-predict-text = Wszystkie komórki zmieniają się naraz i tak mija jedno pokolenie. Kliknij każdą komórkę, starą lub nową, która będzie żywa w następnym pokoleniu. Potem naciśnij „Sprawdź”.
lesson-predict-moral = Dokładnie to samo robi komputer.
lesson-block-title = Poznaj blok
lesson-block-text = Naciśnij „Krok” dwa razy i patrz uważnie. Możesz kliknąć dowolną komórkę, aby zapytać, co zrobi.
lesson-block-moral = Nic się nie zmienia! Każda komórka ma trzech sąsiadów i żadna się nie rodzi. Taki wzór nazywamy martwą naturą.
lesson-blinker-title = Poznaj migacz
lesson-blinker-text = Trzy komórki w rzędzie. Zgadnij, co zrobią, a potem naciśnij „Krok” dwa razy.
lesson-blinker-moral = Wstaje i znów się kładzie. Wzór, który się powtarza, to oscylator.
lesson-glider-title = Poznaj szybowiec
lesson-glider-text = Te pięć komórek kryje niespodziankę. Zapamiętaj ich kształt i naciśnij „Krok” cztery razy.
lesson-glider-moral = Wrócił ten sam kształt, o jedną komórkę niżej i o jedną w prawo. On chodzi! Taki wzór to statek.
answer-right = Tak!
answer-wrong = Niezupełnie.
lesson-at-cell = Wiersz { $row }, kolumna { $column }: { $sentence }
lesson-live-cell-has = Ta komórka ma { $count ->
        [one] { $count } żywego sąsiada
        [few] { $count } żywych sąsiadów
       *[many] { $count } żywych sąsiadów
    }.
lesson-empty-cell-has = Ta pusta komórka ma { $count ->
        [one] { $count } żywego sąsiada
        [few] { $count } żywych sąsiadów
       *[many] { $count } żywych sąsiadów
    }.
square-place = Wiersz { $row }, kolumna { $column }
square-alive = żywe
square-empty = puste
square-fixed = zablokowane
square-ringed = z kółkiem
square-neighbour = żywy sąsiad
square-outlined = w obwódce
square-chosen = wybrane
square-wrong = błędne
square-missed = przeoczone
square-imagined = ruch na niby
square-in-line = w zwycięskiej linii
puzzle-title = Zagadka z { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    } { $year }
puzzle-result = Gridplay { $date }: zagadka rozwiązana w { $tries }. próbie, rekord: { $score ->
        [one] { $score } pokolenie
        [few] { $score } pokolenia
       *[many] { $score } pokoleń
    }{ $star }.
step-starred = , zrobione z gwiazdką
step-done = , zrobione
learn-the-rules = Reguły
learn-close = Zamknij
learn-hand-in-advice = Wyślij ten link nauczycielce lub nauczycielowi albo pokaż kod do zeskanowania.
learn-step-link-advice = Ten link otwiera każdemu to samo zadanie. Nie ma w nim twoich odpowiedzi.
learn-copy-my-result = Kopiuj mój wynik
learn-lessons = Lekcje
learn-hand-in = Oddaj
learn-next = Dalej
learn-skip = Pomiń
learn-watch-the-real-search = Zobacz, jak szuka komputer
learn-open-the-full-board = Otwórz pełną planszę
learn-back = Wstecz
learn-todays-puzzle = Zagadka dnia
learn-no-name-given = Bez imienia
learn-say-who-you-are = Przedstaw się
learn-not-you = To nie ty?
learn-confirm-erase = Usunąć wszystkie twoje odpowiedzi i gwiazdki i zacząć od nowa? Tego nie da się cofnąć.
learn-steps-done = Wszystkie kroki: zrobione { $done } z { $count }
learn-open-answer-on-board = Otwórz na pełnej planszy
learn-erase-my-progress = Usuń moje postępy
learn-for-teachers = Dla nauczycieli
learn-copy-step-link = Kopiuj link do tego kroku
learn-worksheet = Karta pracy
learn-make-a-challenge = Utwórz wyzwanie
learn-mark-a-class = Oceń klasę
learn-your-name = Twoje imię
learn-confirm-remove-everyone = Usunąć z tej przeglądarki wszystkie imiona razem z odpowiedziami i gwiazdkami? Tego nie da się cofnąć.
learn-whose-answers-are-these = Czyje to odpowiedzi?
learn-cancel = Anuluj
learn-who-is-learning = Kto się uczy?
learn-start = Zacznij
learn-skip-name = Dalej bez imienia
learn-name-note = Twoje imię zostaje w tej przeglądarce. Dzięki niemu twoje prace nie pomieszają się z cudzymi.
learn-remove-everyone = Usuń wszystkich
learn-link-refused = Nie można otworzyć tego linku
learn-go-to-the-lessons = Przejdź do lekcji
learn-it-lives = Przeżyje
learn-it-dies = Umrze
learn-check = Sprawdź
learn-show-me = Pokaż mi
learn-step = Krok
learn-rewind = Od nowa
learn-making-the-puzzle = Układam zagadkę…
learn-hand-in-of-course = W linku są twoje imię i odpowiedzi z kursu „{ $title }”.
learn-hand-in-of-challenge = W linku są twoje imię i rozwiązanie zadania „{ $title }”.
learn-lesson-number = Lekcja { $number } z { $lessons }
learn-challenge-number = Wyzwanie { $number } z { $count }
learn-todays-puzzle-with-streak = Zagadka dnia · twoja seria to { $streak ->
        [one] { $streak } dzień
        [few] { $streak } dni
       *[many] { $streak } dni
    }
learn-another-days-puzzle = Zagadka z innego dnia
learn-step-number = { $title }: krok { $number } z { $count }
learn-finish-heading = Koniec i początek
learn-a-challenge-for-you = Wyzwanie dla ciebie
learn-finish-summary = Masz za sobą { $lessons ->
        [one] { $lessons } lekcję
        [few] { $lessons } lekcje
       *[many] { $lessons } lekcji
    } i { $solved ->
        [one] { $solved } wyzwanie
        [few] { $solved } wyzwania
       *[many] { $solved } wyzwań
    }, a na koncie { $stars ->
        [one] { $stars } gwiazdkę
        [few] { $stars } gwiazdki
       *[many] { $stars } gwiazdek
    }.
learn-result-copied = Skopiowano twój wynik razem z linkiem do zagadki.
learn-copy-refused = Przeglądarka tego nie skopiowała. Zaznacz tekst i skopiuj go ręcznie.
learn-nothing-to-hand-in = Nie ma jeszcze czego oddać. Najpierw coś rozwiąż.
learn-unknown-step = Kroku z tego linku nie ma w kursie, więc wracasz do ostatnio otwartego kroku.
puzzle-odds = Komórki można dodać na { $answers ->
        [one] { $answers } sposób
        [few] { $answers } sposoby
       *[many] { $answers } sposobów
    }, ale tylko { $solutions ->
        [one] { $solutions } jest dobry
        [few] { $solutions } są dobre
       *[many] { $solutions } jest dobrych
    }.
puzzle-hint-top = Jedna z najlepszych odpowiedzi ma komórkę w górnej połowie.
puzzle-hint-bottom = Jedna z najlepszych odpowiedzi ma komórkę w dolnej połowie.
puzzle-hint-row = Jedna z najlepszych odpowiedzi ma komórkę w { $row }. wierszu ramki, licząc od góry.
puzzle-streak = { $streak ->
        [one] { $streak } dzień
        [few] { $streak } dni
       *[many] { $streak } dni
    } z rzędu.
learn-finish-title = Plansza jest twoja
learn-finish-text = Pełna plansza nie ma brzegów. Ma za to galerię wzorów, których ludzie szukali latami. Zabierz swoją ostatnią odpowiedź i zobacz, co uda ci się odkryć.
learn-the-game-of-life = Gra w życie
learn-how-a-computer-thinks = Jak myśli komputer
learn-generation = Pokolenie { $generation }
learn-neighbour-count = Ma { $live_neighbours ->
        [one] { $live_neighbours } żywego sąsiada
        [few] { $live_neighbours } żywych sąsiadów
       *[many] { $live_neighbours } żywych sąsiadów
    }.
learn-key-in-grids = Plansze pokazują odpowiedź.
learn-tapped-live-cell = Ta komórka już żyje. Poszukaj pustej.
learn-use-the-buttons = Policz jej żywych sąsiadów, a potem naciśnij „Przeżyje” albo „Umrze”.
learn-tapped-itself = Komórka nie jest swoim własnym sąsiadem. Spójrz na osiem komórek wokół niej.
learn-tapped-empty-cell = Ta komórka jest pusta. Liczą się tylko żywi sąsiedzi.
learn-tapped-far-cell = Ta komórka żyje, ale jest za daleko. Sąsiedzi są w przerywanej ramce.
learn-found-some-neighbours = Masz już { $found }. Znajdziesz następną?
learn-found-all-neighbours = Tak! Ma { $found ->
        [one] { $found } żywego sąsiada
        [few] { $found } żywych sąsiadów
       *[many] { $found } żywych sąsiadów
    }.
learn-prediction-right = Tak, wszystkie komórki się zgadzają!
learn-cells-to-fix = { $count ->
        [one] { $count } komórka
        [few] { $count } komórki
       *[many] { $count } komórek
    } do poprawienia.
learn-remove-ring = Kliknij ją jeszcze raz, aby zdjąć kółko.
learn-add-ring = Ją też kliknij.
learn-goes-on-for-ever = I tak bez końca, nawet gdy tego nie widać.
learn-after-step = Każda komórka zrobiła to, co każą reguły. Teraz mamy { $population ->
        [one] { $population } żywą komórkę
        [few] { $population } żywe komórki
       *[many] { $population } żywych komórek
    }.
learn-fate-survives = To w sam raz, więc żyje dalej.
learn-fate-lonely = To za mało, więc umiera.
learn-fate-crowded = To za dużo, więc umiera.
learn-fate-born = To dokładnie tyle, ile trzeba, więc ożywa.
learn-fate-stays-empty = Potrzebuje dokładnie trzech, więc zostaje pusta.
learn-qr-code = Kod QR linku
