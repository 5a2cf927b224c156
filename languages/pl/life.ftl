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
life-tour-position = { $next } z { $count }
life-tour-start = Naciśnij „Dalej”, aby zacząć wycieczkę.
life-back = Wstecz
life-next = Dalej
life-draw-in-state = Rysuj w stanie { $name }
life-states = Stany
life-state = Stan
life-generation-label = Pokolenie
life-population = Populacja
life-place = Połóż
life-open-instead = Zastąp planszę
life-put-it-away = Odłóż
life-going-to-generation = Idę do pokolenia { $to }
life-progress = Postęp
life-cancel = Anuluj
life-follow-them = Śledź je
life-flash-warning = Ten wzór miga, więc jest pokazywany powoli.
life-allow-flashing = Pozwól migać
life-rotate-left = Obróć w lewo
life-rotate-right = Obróć w prawo
life-flip-left-to-right = Odbij w poziomie
life-flip-top-to-bottom = Odbij w pionie
life-birth-counts = Pusta komórka ożywa, gdy ma tylu sąsiadów
life-birth-arrangements = Pusta komórka ożywa wśród takich sąsiadów
life-survival-counts = Żywa komórka przeżywa, gdy ma ich tylu
life-survival-arrangements = Żywa komórka przeżywa wśród takich sąsiadów
life-arrangements = Każdy układ sąsiadów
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
life-take-cells-back = Cofnij tylko te komórki o jedno pokolenie
life-advance-cells = Przesuń tylko te komórki o jedno pokolenie naprzód
life-step-by = Krok +{ $step }
life-clear = Czyść
life-undo = Cofnij
life-share = Wyślij
life-patterns-and-more = Wzory i więcej
life-more = Więcej
life-introduction = To jest Gra w życie. Komórka żyje lub umiera zależnie od tego, ilu ma sąsiadów.
life-about-this-pattern = O tym wzorze
life-rule-label = Reguła
life-learn-how = Naucz się
life-apply-rule = Zastosuj regułę { $name } do komórek na planszy
life-apply = Zastosuj
search-introduction = Zupa to kwadrat losowych komórek. Komputer uruchamia tysiące zup i zbiera to, co po nich zostaje. Kliknij znalezisko, aby zobaczyć, jak powstaje.
life-search-soups = Przeszukaj zupy
life-pause-the-search = Wstrzymaj szukanie
life-start-the-search = Zacznij szukać
life-go-on-searching = Szukaj dalej
life-copy-the-finds-link = Kopiuj link znaleziska
life-seed = Ziarno
life-any = Dowolne
life-symmetry = Symetria
search-confirm-delete = Usunąć to wyszukiwanie i jego znaleziska z albumu?
life-save-the-census = Zapisz spis
life-delete-this-search = Usuń wyszukiwanie
life-use-every-core = Użyj wszystkich rdzeni
life-search-options = Opcje wyszukiwania
search-kinds = { $kinds ->
        [one] { $kinds } rodzaj
        [few] { $kinds } rodzaje
       *[many] { $kinds } rodzajów
    } obiektów
life-census = Spis
life-my-album = Mój album
life-show-more = Pokaż więcej
life-new-in-your-album = Nowość w twoim albumie!
album-empty = Tu pojawi się każdy nowy rodzaj obiektu.
life-parts-without-input = Dodawaj części bez sygnału wejściowego
life-my-pieces = Moje elementy
life-search = Szukaj
life-gallery-search-example = Szukaj: szybowiec, działo…
life-gallery-no-match = Żaden wzór nie pasuje.
life-add-to-the-board = Dodaj na planszę: { $name }
hand-let-go = Puść, aby położyć wzór.
hand-corner = Róg wzoru jest w x { $x }, y { $y }. Naciśnij Enter, aby go położyć.
hand-drag-or-tap = Przeciągnij. Dotknij, aby położyć.
hand-click = Kliknij, aby położyć wzór.
hand-click-or-enter = Kliknij lub naciśnij Enter, aby położyć tu wzór.
life-aim-label = Kliknij komórkę, przy której ma być etykieta.
why-invitation = Kliknij komórkę, aby zobaczyć, co się z nią stanie.
life-too-far-to-draw = Przybliż, aby zmieniać pojedyncze komórki.
hand-earlier-placed = Trzymany wzór leży już na planszy. Przycisk „Cofnij” go usunie.
life-where-earlier-work-is = Aby znaleźć swoje wcześniejsze prace, naciśnij „Więcej”, a potem „Moje prace”.
life-too-large-to-keep = Ten wzór jest za duży, by zachowała go przeglądarka lub przycisk „Zapisz wszystko”. Zanim wyjdziesz, naciśnij „Wyślij” i zapisz go w pliku.
life-link-copied = Link skopiowany.
life-link-copy-refused = Przeglądarka blokuje schowek. Użyj przycisku „Wyślij”.
life-post-copied = Skopiowano. Wklej to do swojego wpisu.
life-post-copy-refused = Przeglądarka blokuje schowek. Użyj przycisku „Zapisz plik”.
life-welcome-line = Bez końca strzela małymi szybowcami.
life-empty-board-line = Klikaj pola, aby je ożywić. Potem naciśnij „Start”.
life-usual-line = W każdym kroku każda komórka żyje lub umiera zależnie od tego, ilu ma sąsiadów.
life-your-board = Twoja plansza
life-out-of-sight = Komórki są poza widokiem.
life-died-at = Wszystko umarło w pokoleniu { $generation }.
life-gestures-hint = Klikaj, aby rysować. Przeciągaj, aby przesuwać. Przybliżaj kółkiem myszy lub dwoma palcami.
life-everything-has-died = Wszystko umarło.
life-is-still = Nic się już nie zmienia.
search-subject = Reguła { $rule }, symetria { $symmetry }, ziarno { $root }
search-soup-number = Zupa { $number }
search-longest-lives = Najdłużej żyjące (liczba pokoleń)
search-diehards = Twardziele, które w końcu znikają
life-unsettled-soups = Zupy, które się nie uspokoiły
search-rule-explodes = Przy regule { $rule } prawie każda zupa wybucha, więc niewiele da się znaleźć. Wypróbuj inną regułę.
search-census-full = Ten spis jest pełny: ma { $count ->
        [one] { $count } rodzaj
        [few] { $count } rodzaje
       *[many] { $count } rodzajów
    } obiektów. Zapisz go i wpisz inne ziarno.
search-stopped = Wyszukiwanie się zatrzymało. { $error }
search-not-kept = Przeglądarka nie zachowuje tego wyszukiwania. Zanim wyjdziesz, zapisz spis.
album-is-newer = Twój album pochodzi z nowszej wersji Gridplay. Odśwież stronę, aby dalej z niego korzystać.
album-is-damaged = Album w tej przeglądarce jest uszkodzony, więc nowe znaleziska nie są zachowywane. Zanim wyjdziesz, zapisz spis.
life-matches = Pasujące wzory
life-matches-summary = Na początku są te, które pasują najlepiej.
life-paste-brings-table = Wzór z własną tabelą reguł zastępuje całą planszę. Przycisk „Cofnij” ją przywraca.
life-copied-as-rle = Skopiowano jako RLE.
life-copied-in-page-only = Skopiowano tylko dla przycisku „Wklej”, bo przeglądarka blokuje schowek.
life-paste-refused = Przeglądarka blokuje schowek. Naciśnij Ctrl+V, aby wkleić.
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
soup-recipe-usual = Losowa zupa o boku { $width }, z ziarna { $seed }.
soup-recipe = Losowa zupa { $width } × { $height }, o gęstości { $density }% i symetrii { $symmetry }, z ziarna { $seed }.
soup-recipe-catagolue = Zupa z Catagolue dla ziarna { $seed } i symetrii { $symmetry }.
soup-title-object = { $name } z zupy
soup-title-lifespan = Zupa, która trwa { $count ->
        [one] { $count } pokolenie
        [few] { $count } pokolenia
       *[many] { $count } pokoleń
    }
soup-title-unsettled = Zupa, która się nie uspokaja
