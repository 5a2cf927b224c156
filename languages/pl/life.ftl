### Polish. Written by a language model, and not reviewed by a native speaker.

why-count = Ta { $fate ->
        [stays-empty] pusta
        [birth] pusta
       *[other] żywa
    } komórka { $count ->
        [0] nie ma żywych sąsiadów
        [one] ma { $count } żywego sąsiada
        [few] ma { $count } żywych sąsiadów
       *[many] ma { $count } żywych sąsiadów
    }{ $arranged ->
        [lettered] { " " }w układzie { $count }{ $letter }
        [unlettered] { " " }w tym układzie
       *[anyhow] { "" }
    }, { $fate ->
        [stays-empty] więc zostaje pusta
        [birth] więc ożywa: to narodziny
        [survival] więc żyje dalej: to przetrwanie
        [underpopulation] więc umiera z samotności
        [overpopulation] więc jest jej za ciasno i umiera
       *[death] i według tej reguły umiera
    }.
why-range = W zasięgu { $range } od tej { $fate ->
        [stays-empty] pustej
        [birth] pustej
       *[other] żywej
    } komórki liczba żywych komórek to { $total }{ $itself ->
        [true] { " " }(licząc też ją samą)
       *[false] { "" }
    }, { $fate ->
        [stays-empty] więc komórka zostaje pusta
        [birth] więc komórka ożywa: to narodziny
        [survival] więc komórka żyje dalej: to przetrwanie
        [underpopulation] czyli za mało, więc komórka umiera z samotności
        [overpopulation] czyli za dużo, więc komórce jest za ciasno i umiera
       *[death] więc według tej reguły komórka umiera
    }.
why-wall = Ta komórka to ściana: nigdy nie ożywa i zabija swoich żywych sąsiadów.
why-beside-wall = Ta żywa komórka jest przy ścianie, więc umiera.
why-dying = Ta komórka umiera. Jest w stanie { $state } i nie liczy się już jako sąsiad. { $next ->
        [0] Bez względu na sąsiadów zaraz zniknie.
       *[other] Bez względu na sąsiadów zaraz przejdzie do stanu { $next }.
    }
why-state = Ta komórka jest w stanie { $state }.
why-group = { $count } w stanie { $state }
why-neighbours = { $kinds ->
        [0] Jej sąsiedzi: wszyscy w stanie 0.
       *[other] Jej sąsiedzi: { $groups }.
    }
why-table-changes = { $line ->
        [0] Według tabeli przechodzi do stanu { $next }.
       *[other] Według { $line }. wiersza tabeli przechodzi do stanu { $next }.
    }
why-table-keeps = { $line ->
        [0] Według tabeli zostaje bez zmian.
       *[other] Według { $line }. wiersza tabeli zostaje bez zmian.
    }
why-fades = Najpierw gaśnie, przechodząc przez stany umierania.
why-becomes = Przechodzi do stanu { $state }.
tool-pan = Przesuń
tool-draw = Rysuj
tool-erase = Gumka
tool-select = Zaznacz
tool-why = Czemu?
cursor-empty = x { $x }, y { $y }: pusta.
cursor-alive = x { $x }, y { $y }: żywa.
cursor-state = x { $x }, y { $y }: stan { $state }.
cursor-selection = Zaznaczono { $width } × { $height }.
canvas-keys-edit = Strzałki przesuwają, Enter rysuje, Spacja uruchamia.
canvas-keys-view = Strzałki przesuwają, Spacja uruchamia.
canvas-name = Plansza Gry w życie
canvas-name-and-keys = { $name }. { $keys }
hand-generations-back = { $count ->
        [one] { $count } pokolenie
        [few] { $count } pokolenia
       *[many] { $count } pokoleń
    } wstecz
hand-generations-on = { $count ->
        [one] { $count } pokolenie
        [few] { $count } pokolenia
       *[many] { $count } pokoleń
    } naprzód
album-rarity = { $rarity ->
        [common] Częsty
        [uncommon] Niezbyt częsty
        [rare] Rzadki
       *[very-rare] Bardzo rzadki
    }: { $interval ->
        [0] { $each } na zupę
        [1] { $each } na zupę
        [few] 1 na { $interval } zupy
       *[many] 1 na { $interval } zup
    }
search-progress = { $soups ->
        [one] { $soups } zupa
        [few] { $soups } zupy
       *[many] { $soups } zup
    }, { $rate } na sekundę na { $cores ->
        [one] { $cores } rdzeniu
        [few] { $cores } rdzeniach
       *[many] { $cores } rdzeniach
    }
group-spaceships-title = Statki
group-spaceships-summary = Podróżują po planszy.
group-guns-title = Działa
group-guns-summary = Bez końca strzelają statkami.
group-oscillators-title = Oscylatory
group-oscillators-summary = Powtarzają się w kółko.
group-methuselahs-title = Matuzalemy
group-methuselahs-summary = Na początku są malutkie, a żyją długo.
group-puffers-title = Lokomotywy
group-puffers-summary = Jadą i zostawiają za sobą bałagan.
group-rakes-title = Grabie
group-rakes-summary = Lecą i strzelają szybowcami.
group-spacefillers-title = Wypełniacze i hodowcy
group-spacefillers-summary = Rosną coraz szybciej.
group-reflectors-title = Odbijacze
group-reflectors-summary = Kierują szybowiec w inną stronę.
group-eaters-title = Pożeracze
group-eaters-summary = Połykają to, co w nie uderzy.
group-herschel-conduits-title = Kanały Herschela
group-herschel-conduits-summary = Przekazują sygnał dalej.
group-glider-syntheses-title = Syntezy z szybowców
group-glider-syntheses-summary = Szybowce zderzają się i coś budują.
group-still-lifes-title = Martwe natury
group-still-lifes-summary = Nigdy się nie zmieniają.
life-done = Gotowe
life-step-back = Krok wstecz
life-fit = Dopasuj
life-step = Krok
life-reset = Reset
life-zoom-out = Oddal
life-zoom-in = Przybliż
life-timeline = Oś czasu
life-generation = Pokolenie { $generation }
life-rule = Reguła { $rule }
life-born-with = Ożywa przy
life-survives-with = Przeżywa przy
life-pause = Pauza
life-play = Start
life-max = Maks.
life-speed = Tempo
life-of = { $next } z { $count }
life-press-next-to-begin = Naciśnij „Dalej”, aby zacząć wycieczkę.
life-back = Wstecz
life-next = Dalej
life-draw-in-state = Rysuj w stanie { $name }
life-states = Stany
life-state = Stan
life-generation-2 = Pokolenie
life-population = Populacja
life-place = Połóż
life-open-instead = Zastąp planszę
life-put-it-away = Odłóż
life-going-to = Idę do pokolenia { $to }
life-progress = Postęp
life-cancel = Anuluj
life-follow-them = Śledź je
life-this-pattern-flashes-so = Ten wzór miga, więc jest pokazywany powoli.
life-allow-flashing = Pozwól migać
life-rotate-left = Obróć w lewo
life-rotate-right = Obróć w prawo
life-flip-left-to-right = Odbij w poziomie
life-flip-top-to-bottom = Odbij w pionie
life-an-empty-cell-is = Pusta komórka ożywa, gdy ma tylu sąsiadów
life-an-empty-cell-is-born = Pusta komórka ożywa wśród takich sąsiadów
life-a-live-cell-survives = Żywa komórka przeżywa, gdy ma ich tylu
life-a-live-cell-survives-among = Żywa komórka przeżywa wśród takich sąsiadów
life-each-arrangement-of-neighbours = Każdy układ sąsiadów
life-freehand = Odręcznie
life-line = Linia
life-rectangle = Prostokąt
life-flood-fill = Wypełnianie
life-nudge-left = Przesuń w lewo
life-nudge-up = Przesuń w górę
life-nudge-down = Przesuń w dół
life-nudge-right = Przesuń w prawo
life-box = Ramka
life-lasso = Lasso
life-add = Dodaj
life-preview = Podgląd
life-edit = Edytuj…
life-take-only-these-cells = Cofnij tylko te komórki o jedno pokolenie
life-advance-only-these-cells = Przesuń tylko te komórki o jedno pokolenie naprzód
life-step-2 = Krok +{ $step }
life-clear = Czyść
life-undo = Cofnij
life-share = Wyślij
life-patterns-and-more = Wzory i więcej
life-more = Więcej
life-this-is-the-game = To jest Gra w życie. Komórka żyje lub umiera zależnie od tego, ilu ma sąsiadów.
life-about-this-pattern = O tym wzorze
life-rule-2 = Reguła
life-learn-how = Naucz się
life-apply-to-the-cells = Zastosuj regułę { $name } do komórek na planszy
life-apply = Zastosuj
life-a-soup-is-a = Zupa to kwadrat losowych komórek. Komputer uruchamia tysiące zup i zbiera to, co po nich zostaje. Kliknij znalezisko, aby zobaczyć, jak powstaje.
life-search-soups = Przeszukaj zupy
life-pause-the-search = Wstrzymaj szukanie
life-start-the-search = Zacznij szukać
life-go-on-searching = Szukaj dalej
life-copy-the-finds-link = Kopiuj link znaleziska
life-seed = Ziarno
life-any = Dowolne
life-symmetry = Symetria
life-delete-this-search-and = Usunąć to wyszukiwanie i jego znaleziska z albumu?
life-save-the-census = Zapisz spis
life-delete-this-search = Usuń wyszukiwanie
life-use-every-core = Użyj wszystkich rdzeni
life-search-options = Opcje wyszukiwania
life-of-object = { $kinds ->
        [one] { $kinds } rodzaj
        [few] { $kinds } rodzaje
       *[many] { $kinds } rodzajów
    } obiektów
life-census = Spis
life-my-album = Mój album
life-show-more = Pokaż więcej
life-new-in-your-album = Nowość w twoim albumie!
life-each-new-kind-of = Tu pojawi się każdy nowy rodzaj obiektu.
life-add-parts-without-their = Dodawaj części bez sygnału wejściowego
life-my-pieces = Moje elementy
life-search = Szukaj
life-search-glider-gun-conway = Szukaj: szybowiec, działo…
life-no-pattern-matches-that = Żaden wzór nie pasuje.
life-add-to-the-board = Dodaj na planszę: { $name }
life-let-go-to-place = Puść, aby położyć wzór.
life-its-corner-is-at = Róg wzoru jest w x { $x }, y { $y }. Naciśnij Enter, aby go położyć.
life-drag-to-move-it = Przeciągnij. Dotknij, aby położyć.
life-click-to-place-it = Kliknij, aby położyć wzór.
life-click-or-press-enter = Kliknij lub naciśnij Enter, aby położyć tu wzór.
life-click-or-tap-the = Kliknij komórkę, przy której ma być etykieta.
life-click-or-tap-a = Kliknij komórkę, aby zobaczyć, co się z nią stanie.
life-zoom-in-to-change = Przybliż, aby zmieniać pojedyncze komórki.
life-the-pattern-that-you = Trzymany wzór leży już na planszy. Przycisk „Cofnij” go usunie.
life-to-find-your-earlier = Aby znaleźć swoje wcześniejsze prace, naciśnij „Więcej”, a potem „Zachowane prace”.
life-this-pattern-is-too = Ten wzór jest za duży, by zachowała go przeglądarka lub przycisk „Zapisz wszystko”. Zanim wyjdziesz, naciśnij „Wyślij” i zapisz go w pliku.
life-the-link-is-copied = Link skopiowany.
life-the-browser-keeps-its = Przeglądarka blokuje schowek. Użyj przycisku „Wyślij”.
life-copied-paste-it-into = Skopiowano. Wklej to do swojego wpisu.
life-the-browser-keeps-its-clipboard = Przeglądarka blokuje schowek. Użyj przycisku „Zapisz plik”.
life-it-fires-little-gliders = Bez końca strzela małymi szybowcami.
life-click-or-tap-squares = Klikaj pola, aby je ożywić. Potem naciśnij „Start”.
life-at-each-step-every = W każdym kroku każda komórka żyje lub umiera zależnie od tego, ilu ma sąsiadów.
life-your-board = Twoja plansza
life-the-cells-are-out = Komórki są poza widokiem.
life-everything-died-at-generation = Wszystko umarło w pokoleniu { $generation }.
life-click-or-tap-to = Klikaj, aby rysować. Przeciągaj, aby przesuwać. Przybliżaj kółkiem myszy lub dwoma palcami.
life-everything-has-died = Wszystko umarło.
life-nothing-is-changing-any = Nic się już nie zmienia.
life-rule-symmetry-seed = Reguła { $rule }, symetria { $symmetry }, ziarno { $root }
life-soup = Zupa { $number }
life-longest-lives-in-generations = Najdłużej żyjące (liczba pokoleń)
life-diehards-which-vanish-in = Twardziele, które w końcu znikają
life-unsettled-soups = Zupy, które się nie uspokoiły
life-under-nearly-every-soup = Przy regule { $rule } prawie każda zupa wybucha, więc niewiele da się znaleźć. Wypróbuj inną regułę.
life-this-census-is-full = Ten spis jest pełny: ma { $count ->
        [one] { $count } rodzaj
        [few] { $count } rodzaje
       *[many] { $count } rodzajów
    } obiektów. Zapisz go i wpisz inne ziarno.
life-the-search-has-stopped = Wyszukiwanie się zatrzymało. { $error }
life-the-browser-is-not = Przeglądarka nie zachowuje tego wyszukiwania. Zanim wyjdziesz, zapisz spis.
life-your-album-is-from = Twój album pochodzi z nowszej wersji Gridplay. Odśwież stronę, aby dalej z niego korzystać.
life-the-album-in-this = Album w tej przeglądarce jest uszkodzony, więc nowe znaleziska nie są zachowywane. Zanim wyjdziesz, zapisz spis.
life-matches = Pasujące wzory
life-the-closest-come-first = Na początku są te, które pasują najlepiej.
life-a-pattern-that-brings = Wzór z własną tabelą reguł zastępuje całą planszę. Przycisk „Cofnij” ją przywraca.
life-copied-as-rle = Skopiowano jako RLE.
life-copied-for-the-paste = Skopiowano tylko dla przycisku „Wklej”, bo przeglądarka blokuje schowek.
life-the-browser-keeps-its-clipboard-shut = Przeglądarka blokuje schowek. Naciśnij Ctrl+V, aby wkleić.
life-pixels-a-cell = { $count ->
        [one] { $count } piksel na komórkę
        [few] { $count } piksele na komórkę
       *[many] { $count } pikseli na komórkę
    }
life-cells-a-pixel = { $count ->
        [one] { $count } komórka na piksel
        [few] { $count } komórki na piksel
       *[many] { $count } komórek na piksel
    }
life-engine-restarted = Silnik się zatrzymał i został uruchomiony ponownie, z twoim wzorem.
life-engine-restarted-earlier = Silnik się zatrzymał i został uruchomiony ponownie. Twój wzór wrócił do wcześniejszej chwili.
search-elsewhere = Twoje ostatnie wyszukiwanie, z regułą { $rule }, jest zachowane. Aby je znów zobaczyć, ustaw tę regułę na planszy.
