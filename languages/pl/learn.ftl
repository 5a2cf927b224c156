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
puzzle-title = Zagadka z dnia { $date }
puzzle-result = Gridplay { $date }: rozwiązane za { $tries }. razem, rekord: { $score ->
        [one] { $score } pokolenie
        [few] { $score } pokolenia
       *[many] { $score } pokoleń
    }{ $star }.
step-starred = , zrobione z gwiazdką
step-done = , zrobione
learn-the-rules = Reguły
learn-close = Zamknij
learn-send-this-link-to = Wyślij ten link nauczycielce lub nauczycielowi albo pokaż kod do zeskanowania.
learn-this-link-opens-the = Ten link otwiera każdemu to samo zadanie. Nie ma w nim twoich odpowiedzi.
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
learn-erase-all-your-answers = Usunąć wszystkie twoje odpowiedzi i gwiazdki i zacząć od nowa? Tego nie da się cofnąć.
learn-all-steps-of-done = Wszystkie kroki: zrobione { $done } z { $count }
learn-open-on-the-full = Otwórz na pełnej planszy
learn-erase-my-progress = Usuń moje postępy
learn-for-teachers = Dla nauczycieli
learn-copy-a-link-to = Kopiuj link do tego kroku
learn-worksheet = Karta pracy
learn-make-a-challenge = Utwórz wyzwanie
learn-mark-a-class = Oceń klasę
learn-your-name = Twoje imię
learn-remove-every-name-from = Usunąć z tej przeglądarki wszystkie imiona razem z odpowiedziami i gwiazdkami? Tego nie da się cofnąć.
learn-whose-answers-are-these = Czyje to odpowiedzi?
learn-cancel = Anuluj
learn-who-is-learning = Kto się uczy?
learn-start = Zacznij
learn-go-on-without-a = Dalej bez imienia
learn-your-name-stays-in = Twoje imię zostaje w tej przeglądarce. Dzięki niemu twoje prace nie pomieszają się z cudzymi.
learn-remove-everyone = Usuń wszystkich
learn-this-link-cannot-be = Nie można otworzyć tego linku
learn-go-to-the-lessons = Przejdź do lekcji
learn-it-lives = Przeżyje
learn-it-dies = Umrze
learn-check = Sprawdź
learn-show-me = Pokaż mi
learn-step = Krok
learn-rewind = Od nowa
learn-making-the-puzzle = Układam zagadkę…
learn-it-holds-your-name = W linku są twoje imię i odpowiedzi z kursu „{ $title }”.
learn-it-holds-your-name-and = W linku są twoje imię i rozwiązanie zadania „{ $title }”.
learn-lesson-of = Lekcja { $number } z { $lessons }
learn-challenge-of = Wyzwanie { $number } z { $count }
learn-todays-puzzle-your-streak = Zagadka dnia · twoja seria to { $streak ->
        [one] { $streak } dzień
        [few] { $streak } dni
       *[many] { $streak } dni
    }
learn-another-days-puzzle = Zagadka z innego dnia
learn-step-of = { $title }: krok { $number } z { $count }
learn-the-end-and-the = Koniec i początek
learn-a-challenge-for-you = Wyzwanie dla ciebie
learn-you-have-done-and = Masz za sobą { $lessons ->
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
learn-your-result-is-copied = Skopiowano twój wynik razem z linkiem do zagadki.
learn-the-browser-would-not = Przeglądarka tego nie skopiowała. Zaznacz tekst i skopiuj go ręcznie.
learn-there-is-nothing-to = Nie ma jeszcze czego oddać. Najpierw coś rozwiąż.
learn-this-link-names-a = Kroku z tego linku nie ma w kursie, więc wracasz do ostatnio otwartego kroku.
learn-there-are-ways-to = Komórki można dodać na { $answers ->
        [one] { $answers } sposób
        [few] { $answers } sposoby
       *[many] { $answers } sposobów
    }, ale tylko { $solutions ->
        [one] { $solutions } jest dobry
        [few] { $solutions } są dobre
       *[many] { $solutions } jest dobrych
    }.
learn-a-best-answer-has = Jedna z najlepszych odpowiedzi ma komórkę w górnej połowie.
learn-a-best-answer-has-a = Jedna z najlepszych odpowiedzi ma komórkę w dolnej połowie.
learn-a-best-answer-has-a-cell = Jedna z najlepszych odpowiedzi ma komórkę w { $row }. wierszu ramki, licząc od góry.
learn-in-a-row = { $streak ->
        [one] { $streak } dzień
        [few] { $streak } dni
       *[many] { $streak } dni
    } z rzędu.
learn-the-board-is-yours = Plansza jest twoja
learn-the-full-board-has = Pełna plansza nie ma brzegów. Ma za to galerię wzorów, których ludzie szukali latami. Zabierz swoją ostatnią odpowiedź i zobacz, co uda ci się odkryć.
learn-the-game-of-life = Gra w życie
learn-how-a-computer-thinks = Jak myśli komputer
learn-generation = Pokolenie { $generation }
learn-it-has = Ma { $live_neighbours ->
        [one] { $live_neighbours } żywego sąsiada
        [few] { $live_neighbours } żywych sąsiadów
       *[many] { $live_neighbours } żywych sąsiadów
    }.
learn-the-grids-show-the = Plansze pokazują odpowiedź.
learn-that-cell-is-alive = Ta komórka już żyje. Poszukaj pustej.
learn-count-its-live-neighbours = Policz jej żywych sąsiadów, a potem naciśnij „Przeżyje” albo „Umrze”.
learn-a-cell-is-not = Komórka nie jest swoim własnym sąsiadem. Spójrz na osiem komórek wokół niej.
learn-that-cell-is-empty = Ta komórka jest pusta. Liczą się tylko żywi sąsiedzi.
learn-that-one-is-alive = Ta komórka żyje, ale jest za daleko. Sąsiedzi są w przerywanej ramce.
learn-that-makes-can-you = Masz już { $found }. Znajdziesz następną?
learn-yes-it-has = Tak! Ma { $found ->
        [one] { $found } żywego sąsiada
        [few] { $found } żywych sąsiadów
       *[many] { $found } żywych sąsiadów
    }.
learn-yes-every-cell-is = Tak, wszystkie komórki się zgadzają!
learn-to-fix = { $count ->
        [one] { $count } komórka
        [few] { $count } komórki
       *[many] { $count } komórek
    } do poprawienia.
learn-tap-it-again-to = Kliknij ją jeszcze raz, aby zdjąć kółko.
learn-tap-it-too = Ją też kliknij.
learn-it-goes-on-like = I tak bez końca, nawet gdy tego nie widać.
learn-every-cell-has-followed = Każda komórka zrobiła to, co każą reguły. Teraz mamy { $population ->
        [one] { $population } żywą komórkę
        [few] { $population } żywe komórki
       *[many] { $population } żywych komórek
    }.
learn-that-is-just-right = To w sam raz, więc żyje dalej.
learn-that-is-too-few = To za mało, więc umiera.
learn-that-is-too-many = To za dużo, więc umiera.
learn-that-is-exactly-three = To dokładnie tyle, ile trzeba, więc ożywa.
learn-it-needs-exactly-three = Potrzebuje dokładnie trzech, więc zostaje pusta.
learn-qr-code = Kod QR linku
