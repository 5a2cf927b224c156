### Polish. Written by a language model, and not reviewed by a native speaker.

maker-best = { $unit ->
        [generation] Najlepszy wynik to { $score ->
            [one] { $score } pokolenie
            [few] { $score } pokolenia
           *[many] { $score } pokoleń
        }. Taki wynik daje gwiazdkę.
        [spaceship] Najlepszy wynik to { $score ->
            [one] { $score } statek
            [few] { $score } statki
           *[many] { $score } statków
        }. Taki wynik daje gwiazdkę.
       *[cell] Najlepszy wynik to { $score ->
            [one] { $score } komórka
            [few] { $score } komórki
           *[many] { $score } komórek
        }. Taki wynik daje gwiazdkę.
    }
maker-best-so-far = { $unit ->
        [generation] Da się to zrobić. Najlepszy dotąd wynik to { $score ->
            [one] { $score } pokolenie
            [few] { $score } pokolenia
           *[many] { $score } pokoleń
        }. Taki wynik daje gwiazdkę.
        [spaceship] Da się to zrobić. Najlepszy dotąd wynik to { $score ->
            [one] { $score } statek
            [few] { $score } statki
           *[many] { $score } statków
        }. Taki wynik daje gwiazdkę.
       *[cell] Da się to zrobić. Najlepszy dotąd wynik to { $score ->
            [one] { $score } komórka
            [few] { $score } komórki
           *[many] { $score } komórek
        }. Taki wynik daje gwiazdkę.
    }
class-nameless = ktoś
class-newer = Odpowiedź w wierszu { $line } ({ $name }) pochodzi z nowszej wersji Gridplay. Odśwież stronę.
class-damaged = Odpowiedź w wierszu { $line } ({ $name }) jest ucięta lub uszkodzona. Poproś o nią jeszcze raz.
class-no-cells = Nie uruchomiono jej: nie ma komórek.
class-too-many-cells = Nie uruchomiono jej: ma więcej komórek, niż wolno.
class-out-of-place = Nie uruchomiono jej: ma komórkę tam, gdzie nie wolno ich dodawać.
class-version = { $title } (wersja { $version })
teachers-add-the-key-on = Dodaj klucz na osobnej stronie (potem nie ma gwiazdki)
teachers-add-the-key-on-a = Dodaj klucz na osobnej stronie
teachers-back = Wstecz
teachers-print = Drukuj
teachers-name = Imię:
teachers-what-i-found = Moje wnioski:
teachers-key = Klucz: { $title }
teachers-running-every-answer = Uruchamiam wszystkie odpowiedzi…
teachers-handed-in = Pracę { $count ->
        [one] oddała { $count } osoba
        [few] oddały { $count } osoby
       *[many] oddało { $count } osób
    }.
teachers-mark-a-class = Oceń klasę
teachers-paste-the-links-that = Wklej linki oddane przez uczniów. Mogą to być całe wiadomości. Każda odpowiedź jest tu uruchamiana od nowa i nic nie jest nigdzie wysyłane.
teachers-links-from-your-class = Linki od twojej klasy
teachers-save-as-csv = Zapisz jako CSV
teachers-make-a-challenge = Utwórz wyzwanie
teachers-go-to-the-lessons = Przejdź do lekcji
teachers-lessons-and-hints-are = Dane o lekcjach i podpowiedziach pochodzą z przeglądarek uczniów.
teachers-all-challenges = Wszystkie wyzwania
teachers-rank = Poz.
teachers-name-2 = Imię
teachers-solved = Rozwiązane
teachers-top-scores = Rekordy
teachers-lessons = Lekcje
teachers-not-solved = Nierozwiązane
teachers-used = Użyto { $hints ->
        [one] { $hints } podpowiedzi
        [few] { $hints } podpowiedzi
       *[many] { $hints } podpowiedzi
    }.
teachers-the-answer-from = Odpowiedź: { $name }
teachers-result = Wynik
teachers-answer = Odpowiedź
teachers-die-out = Wymrzeć
teachers-stay-still = Nie zmieniać się
teachers-repeat = Powtarzać się
teachers-travel = Podróżować
teachers-last-longest = Żyć jak najdłużej
teachers-end-as-given-objects = Zmienić się w podane obiekty
teachers-reach-a-place = Dotrzeć na miejsce
teachers-let-nothing-fly-off = Nie dać niczemu odlecieć
teachers-send-out-spaceships = Wysłać statki
teachers-fewest-cells = Najmniej komórek
teachers-most-cells = Najwięcej komórek
teachers-quickest = Najszybciej
teachers-longest = Najdłużej
teachers-most-spaceships = Najwięcej statków
teachers-give-this-to-your = Przekaż to swojej klasie. Zawiera samo wyzwanie, bez odpowiedzi.
teachers-trying-every-answer = Sprawdzanie wszystkich odpowiedzi
teachers-stop = Stop
teachers-try-every-answer = Sprawdź wszystkie odpowiedzi
teachers-link-and-qr-code = Link i kod QR
teachers-embed = Osadź
teachers-worksheet = Karta pracy
teachers-for-other-given-cells = Aby zmienić komórki początkowe lub regułę, przygotuj planszę w zakładce „Życie”. Potem naciśnij „Wyślij” i „Utwórz wyzwanie”.
teachers-fewest-spaceships = Minimum statków
teachers-fewest-generations = Minimum pokoleń
teachers-a-challenge = Wyzwanie
teachers-any = Dowolnie
teachers-a-learner-who-opens = Kto otworzy ostatnią podpowiedź, nie może już zdobyć gwiazdki.
teachers-left = Od lewej
teachers-top = Od góry
teachers-width = Szerokość
teachers-height = Wysokość
teachers-generation = Pokolenie { $generation }
teachers-ring-each-live-neighbour = Otocz kółkiem każdego żywego sąsiada komórki w obwódce. Ilu ich jest?
teachers-count-the-live-neighbours = Policz żywych sąsiadów komórki w obwódce. Przeżyje czy umrze? Potem narysuj następne pokolenie.
teachers-ring-the-empty-cell = Otocz kółkiem pustą komórkę, która ożyje. Potem narysuj następne pokolenie.
teachers-all-the-cells-change = Wszystkie komórki zmieniają się naraz. Narysuj następne pokolenie.
teachers-work-out-each-generation = Narysuj każde pokolenie na podstawie poprzedniego. Co zauważasz?
teachers-draw-your-cells-inside = Narysuj swoje komórki w grubej ramce na pierwszej planszy. Potem narysuj następne pokolenia.
teachers-looking-for-the-best = Szukam najlepszej odpowiedzi…
teachers-no-answer-was-found = Nie znaleziono odpowiedzi. Rozwiąż wyzwanie raz, a twoja odpowiedź stanie się kluczem.
teachers-here-is-one-answer = Oto jedna odpowiedź. Dodane komórki oznaczono kropkami. Mogą być też inne odpowiedzi.
teachers-title = Tytuł
teachers-goal = Cel
teachers-objects-to-be-left = Obiekty, które mają zostać
teachers-place-to-reach = Miejsce docelowe
teachers-most-cells-to-add = Limit dodanych komórek
teachers-most-generations = Limit pokoleń
teachers-at-least = Co najmniej
teachers-best-answer = Najlepsza odpowiedź
teachers-area-to-draw-in = Obszar do rysowania
teachers-your-own-words = Własny opis
teachers-hints-one-on-each = Podpowiedzi, po jednej w wierszu
teachers-solve-it-once-on = Rozwiąż je raz na planszy, a potem możesz je rozdać.
teachers-it-can-be-done = Da się to zrobić. Dobre odpowiedzi: { $solutions } z { $answers }.
teachers-it-cannot-be-done = Nie da się tego zrobić: żadna z możliwych odpowiedzi ({ $answers }) nie działa. Pozwól na więcej komórek, więcej pokoleń lub większy obszar.
teachers-no-answer-was-found-but = Nie znaleziono odpowiedzi, ale niektóre wzory za bardzo urosły, by je ocenić.
teachers-there-are-too-many = Odpowiedzi jest za dużo, by sprawdzić wszystkie.
teachers-stopped = Zatrzymano.
teachers-trying-every-answer-2 = Sprawdzam wszystkie odpowiedzi…
teachers-an-answer-from-does = Jedna z odpowiedzi ({ $name }) się nie liczy. { $cause }
teachers-there-are-no-answers = W tym tekście nie ma odpowiedzi. Uczniowie dostają link do wysłania, gdy nacisną „Oddaj”.
teachers-every-step-is-done = Wszystkie kroki są zrobione.
teachers-not-done = Niezrobione: { $missing }.
teachers-steps-of-the-course = Zrobione kroki kursu.
teachers-key-is-cut = Ostatnia plansza pomija komórki oddalone o więcej niż 40 pól.
class-not-marked = Nie udało się ocenić zadania „{ $title }” ({ $names }). { $cause }
csv-challenge = Wyzwanie
csv-rank = Miejsce
csv-name = Imię
csv-result = Rezultat
csv-score = Wynik
csv-unit = Jednostka
csv-hints = Podpowiedzi
csv-what-happened = Co się stało
csv-right = dobrze
csv-wrong = źle
csv-all-challenges = Wszystkie wyzwania
csv-solved = rozwiązane
csv-lessons = Lekcje
csv-done = ukończone
csv-not-counted = nie liczy się
csv-unit-cell = komórki
csv-unit-generation = pokolenia
csv-unit-spaceship = statki
csv-unit-step = kroki
