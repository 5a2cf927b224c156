### Polish. Written by a language model, and not reviewed by a native speaker.

kept-other-versions = { $count ->
        [one] { $count } inna wersja
        [few] { $count } inne wersje
       *[many] { $count } innych wersji
    }
kept-tables-note = Dodaj pliki .rule, .table lub .tree z programu Golly albo zip lub folder z nimi. Zostaną w tej przeglądarce dla każdego wzoru, który ich używa.
kept-confirm-remove-table = Usunąć tabelę { $name } z tej przeglądarki?
kept-use-table = Użyj: { $name }
kept-remove-table = Usuń: { $name }
kept-confirm-remove-tables = Usunąć wszystkie tabele ({ $count }) z tej przeglądarki?
kept-remove-all = Usuń wszystkie
kept-your-rule-tables = Twoje tabele reguł ({ $count })
kept-add-tables = Dodaj tabele
kept-add-a-folder = Dodaj folder
kept-name = Nazwa
kept-my-pattern = Mój wzór
kept-keep-the-selection = Zachowaj zaznaczenie
kept-save-the-whole-board = Zapisz całą planszę
kept-save = Zapisz
kept-heading = Zachowane w tej przeglądarce
kept-confirm-delete-ticked = Usunąć na zawsze zaznaczone prace ({ $count }) razem z ich innymi wersjami?
kept-tick-none = Odznacz wszystko
kept-tick-all = Zaznacz wszystko
kept-delete-ticked = Usuń zaznaczone
kept-save-all = Zapisz wszystko
kept-add-from-a-file = Dodaj z pliku
kept-empty = W tej przeglądarce nie zachowano jeszcze żadnej planszy.
kept-safari-note = Safari może to wszystko usunąć po tygodniu bez odwiedzin. Przycisk „Zapisz wszystko” zapisze to w pliku, razem z twoimi postępami w zakładce „Nauka” i w zagadkach.
kept-saved-at = Zapisano: { $time }
kept-changed-at = Ostatnia zmiana: { $time }
kept-confirm-delete = Usunąć „{ $name }” na zawsze?
kept-confirm-delete-versions = Usunąć na zawsze „{ $name }” oraz { $count ->
        [one] { $count } inną wersję
        [few] { $count } inne wersje
       *[many] { $count } innych wersji
    } tej pracy?
kept-tick-entry = Zaznacz: { $name }
kept-rename-entry = Zmień nazwę: { $name }
kept-delete-entry = Usuń: { $name }
kept-run-to-generation = Wzór doszedł do pokolenia { $generation }
kept-only-in-tab = Jeszcze nie zachowano: ta praca jest tylko w tej karcie.
kept-add-to-the-board = Dodaj na planszę: { $name }
kept-add = Dodaj
kept-go-on-from-generation = Kontynuuj od pokolenia { $generation }
kept-new-name = Nowa nazwa
kept-rename = Zmień nazwę
kept-keep-the-old-name = Zostaw starą nazwę
kept-storage-refused = Ta przeglądarka nie pozwala stronie zachować twoich prac. Zanim wyjdziesz, naciśnij „Zapisz wszystko”.
kept-storage-full = Pamięć przeglądarki jest pełna, więc tej pracy jeszcze nie zachowano. Usuń część zachowanych prac albo naciśnij „Zapisz wszystko”.
kept-differs-from-link = To plansza z twoimi ostatnimi zmianami, a nie ta z linku.
kept-work-is-newer = Część zapisanych prac pochodzi z nowszej wersji Gridplay. Zostają bez zmian.
kept-work-is-damaged = Część zapisanych prac jest uszkodzona i nie da się ich otworzyć. Zostają bez zmian.
kept-cannot-open = Nie udało się tego otworzyć. Może nie ma już tego w tej przeglądarce.
kept-saved-as = Zapisano jako „{ $name }”.
kept-file-is-newer = Ten plik pochodzi z nowszej wersji Gridplay. Odśwież stronę, aby ją pobrać.
kept-file-is-damaged = Ten plik nie powstał przyciskiem „Zapisz wszystko” albo jest ucięty lub uszkodzony. Niczego nie dodano.
kept-export-may-lack-work = Nie udało się odczytać pamięci przeglądarki. W pliku jest twoja otwarta praca i wszystko, co czekało na zachowanie, ale może brakować starszych prac.
kept-export-left-out = W pliku nie ma tego, co jest uszkodzone lub pochodzi z nowszej wersji.
kept-export-in-parts = Liczba plików z twoimi pracami: { $files }. Sprawdź, czy przeglądarka zapisała wszystkie.
kept-import-known = Już na liście: { $already_here }.
kept-import-added = Dodano do listy: { $added }.
kept-import-progress = Dodano też z pliku postępy z zakładki „Nauka”, z zagadek i z przeszukiwania zup.
kept-from-a-newer-version = Z nowszej wersji
kept-damaged = Uszkodzone
kept-progress-is-newer = Twoje postępy pochodzą z nowszej wersji Gridplay. Odśwież stronę, aby kontynuować.
kept-progress-refused = Ta przeglądarka nie zachowuje twoich postępów, więc znikną, gdy wyjdziesz.
kept-tables = Zachowane tabele reguł: { $count }. Możesz je zobaczyć i usunąć w zakładce „Reguły”.
kept-other-tables-unusable = { $count ->
        [one] Nie da się też użyć { $count } innej tabeli.
        [few] Nie da się też użyć { $count } innych tabel.
       *[many] Nie da się też użyć { $count } innych tabel.
    }
kept-piece-too-large = To jest za duże, żeby przeglądarka mogła to zachować. Naciśnij „Wyślij” i zapisz to w pliku.
kept-piece-unreadable = Nie udało się tego odczytać. Być może nie ma tego już w tej przeglądarce.
kept-detail = { $cells ->
        [one] { $cells } komórka w pokoleniu { $generation }, { $rule }
        [few] { $cells } komórki w pokoleniu { $generation }, { $rule }
       *[many] { $cells } komórek w pokoleniu { $generation }, { $rule }
    }
kept-detail-of-drawing = { $cells ->
        [one] Rysunek: { $cells } komórka w pokoleniu { $generation }, { $rule }
        [few] Rysunek: { $cells } komórki w pokoleniu { $generation }, { $rule }
       *[many] Rysunek: { $cells } komórek w pokoleniu { $generation }, { $rule }
    }
