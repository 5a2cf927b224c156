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
teachers-add-key-without-star = Dodaj klucz na osobnej stronie (potem nie ma gwiazdki)
teachers-add-key = Dodaj klucz na osobnej stronie
teachers-back = Wstecz
teachers-print = Drukuj
teachers-name-blank = Imię:
teachers-what-i-found = Moje wnioski:
teachers-key-heading = Klucz: { $title }
teachers-running-every-answer = Uruchamiam wszystkie odpowiedzi…
teachers-handed-in = Pracę { $count ->
        [one] oddała { $count } osoba
        [few] oddały { $count } osoby
       *[many] oddało { $count } osób
    }.
teachers-mark-a-class = Oceń klasę
teachers-marking-introduction = Wklej linki oddane przez uczniów. Mogą to być całe wiadomości. Każda odpowiedź jest tu uruchamiana od nowa i nic nie jest nigdzie wysyłane.
teachers-links-from-your-class = Linki od twojej klasy
teachers-save-as-csv = Zapisz jako CSV
teachers-make-a-challenge = Utwórz wyzwanie
teachers-go-to-the-lessons = Przejdź do lekcji
teachers-self-reported-note = Dane o lekcjach i podpowiedziach pochodzą z przeglądarek uczniów.
teachers-all-challenges = Wszystkie wyzwania
teachers-rank = Poz.
teachers-name = Imię
teachers-solved = Rozwiązane
teachers-top-scores = Rekordy
teachers-lessons = Lekcje
teachers-not-solved = Nierozwiązane
teachers-hints-used = Użyto { $hints ->
        [one] { $hints } podpowiedzi
        [few] { $hints } podpowiedzi
       *[many] { $hints } podpowiedzi
    }.
teachers-answer-label = Odpowiedź: { $name }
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
teachers-hand-out-advice = Przekaż to swojej klasie. Zawiera samo wyzwanie, bez odpowiedzi.
teachers-trying-every-answer = Sprawdzanie wszystkich odpowiedzi
teachers-stop = Stop
teachers-try-every-answer = Sprawdź wszystkie odpowiedzi
teachers-link-and-qr-code = Link i kod QR
teachers-embed = Osadź
teachers-worksheet = Karta pracy
teachers-other-board-note = Aby zmienić komórki początkowe lub regułę, przygotuj planszę w zakładce „Życie”. Potem naciśnij „Wyślij” i „Utwórz wyzwanie”.
teachers-fewest-spaceships = Minimum statków
teachers-fewest-generations = Minimum pokoleń
teachers-a-challenge = Wyzwanie
teachers-any = Dowolnie
teachers-last-hint-note = Kto otworzy ostatnią podpowiedź, nie może już zdobyć gwiazdki.
teachers-left = Od lewej
teachers-top = Od góry
teachers-width = Szerokość
teachers-height = Wysokość
teachers-generation = Pokolenie { $generation }
worksheet-neighbours = Otocz kółkiem każdego żywego sąsiada komórki w obwódce. Ilu ich jest?
worksheet-fate = Policz żywych sąsiadów komórki w obwódce. Przeżyje czy umrze? Potem narysuj następne pokolenie.
worksheet-birth = Otocz kółkiem pustą komórkę, która ożyje. Potem narysuj następne pokolenie.
worksheet-predict = Wszystkie komórki zmieniają się naraz. Narysuj następne pokolenie.
worksheet-watch = Narysuj każde pokolenie na podstawie poprzedniego. Co zauważasz?
worksheet-challenge = Narysuj swoje komórki w grubej ramce na pierwszej planszy. Potem narysuj następne pokolenia.
worksheet-finding-key = Szukam najlepszej odpowiedzi…
worksheet-no-key = Nie znaleziono odpowiedzi. Rozwiąż wyzwanie raz, a twoja odpowiedź stanie się kluczem.
worksheet-key-note = Oto jedna odpowiedź. Dodane komórki oznaczono kropkami. Mogą być też inne odpowiedzi.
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
teachers-hints = Podpowiedzi, po jednej w wierszu
maker-solve-it-yourself = Rozwiąż je raz na planszy, a potem możesz je rozdać.
maker-possible = Da się to zrobić. Dobre odpowiedzi: { $solutions } z { $answers }.
maker-impossible = Nie da się tego zrobić: żadna z możliwych odpowiedzi ({ $answers }) nie działa. Pozwól na więcej komórek, więcej pokoleń lub większy obszar.
maker-undecided = Nie znaleziono odpowiedzi, ale niektóre wzory za bardzo urosły, by je ocenić.
maker-too-many-answers = Odpowiedzi jest za dużo, by sprawdzić wszystkie.
maker-stopped = Zatrzymano.
maker-checking = Sprawdzam wszystkie odpowiedzi…
class-answer-refused = Jedna z odpowiedzi ({ $name }) się nie liczy. { $cause }
class-no-answers = W tym tekście nie ma odpowiedzi. Uczniowie dostają link do wysłania, gdy nacisną „Oddaj”.
class-all-steps-done = Wszystkie kroki są zrobione.
class-steps-missing = Niezrobione: { $missing }.
class-course-task = Zrobione kroki kursu.
worksheet-key-is-cut = Ostatnia plansza pomija komórki oddalone o więcej niż 40 pól.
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
teachers-objects-example = 2 bloki, szybowiec
