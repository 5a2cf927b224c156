### Polish. Written by a language model, and not reviewed by a native speaker.

kept-other-versions = { $count ->
        [one] { $count } inna wersja
        [few] { $count } inne wersje
       *[many] { $count } innych wersji
    }
kept-add-gollys-rule-table = Dodaj pliki .rule, .table lub .tree z programu Golly albo zip lub folder z nimi. Zostaną w tej przeglądarce dla każdego wzoru, który ich używa.
kept-remove-the-table-from = Usunąć tabelę { $name } z tej przeglądarki?
kept-use = Użyj: { $name }
kept-remove = Usuń: { $name }
kept-remove-all-tables-from = Usunąć wszystkie tabele ({ $count }) z tej przeglądarki?
kept-remove-all = Usuń wszystkie
kept-your-rule-tables = Twoje tabele reguł ({ $count })
kept-add-tables = Dodaj tabele
kept-add-a-folder = Dodaj folder
kept-name = Nazwa
kept-my-pattern = Mój wzór
kept-keep-the-selection = Zachowaj zaznaczenie
kept-save-the-whole-board = Zapisz całą planszę
kept-save = Zapisz
kept-kept-in-this-browser = Zachowane w tej przeglądarce
kept-delete-the-ticked-for = Usunąć na zawsze zaznaczone prace ({ $count }) razem z ich innymi wersjami?
kept-tick-none = Odznacz wszystko
kept-tick-all = Zaznacz wszystko
kept-delete-ticked = Usuń zaznaczone
kept-save-all = Zapisz wszystko
kept-add-from-a-file = Dodaj z pliku
kept-nothing-is-kept-in = W tej przeglądarce nie zachowano jeszcze żadnej planszy.
kept-safari-may-clear-all = Safari może to wszystko usunąć po tygodniu bez odwiedzin. Przycisk „Zapisz wszystko” zapisze to w pliku, razem z twoimi postępami w zakładce „Nauka” i w zagadkach.
kept-saved = Zapisano: { $time }
kept-last-changed = Ostatnia zmiana: { $time }
kept-delete-for-good = Usunąć „{ $name }” na zawsze?
kept-delete-and-its-for = Usunąć na zawsze „{ $name }” oraz { $count ->
        [one] { $count } inną wersję
        [few] { $count } inne wersje
       *[many] { $count } innych wersji
    } tej pracy?
kept-tick = Zaznacz: { $name }
kept-rename = Zmień nazwę: { $name }
kept-delete = Usuń: { $name }
kept-run-to-generation = Wzór doszedł do pokolenia { $generation }
kept-not-kept-yet-it = Jeszcze nie zachowano: ta praca jest tylko w tej karcie.
kept-add-to-the-board = Dodaj na planszę: { $name }
kept-add = Dodaj
kept-go-on-from-generation = Kontynuuj od pokolenia { $generation }
kept-new-name = Nowa nazwa
kept-rename-2 = Zmień nazwę
kept-keep-the-old-name = Zostaw starą nazwę
kept-this-browser-does-not = Ta przeglądarka nie pozwala stronie zachować twoich prac. Zanim wyjdziesz, naciśnij „Zapisz wszystko”.
kept-the-browsers-storage-is = Pamięć przeglądarki jest pełna, więc tej pracy jeszcze nie zachowano. Usuń część zachowanych prac albo naciśnij „Zapisz wszystko”.
kept-this-is-the-board = To plansza z twoimi ostatnimi zmianami, a nie ta z linku.
kept-some-saved-work-is = Część zapisanych prac pochodzi z nowszej wersji Gridplay. Zostają bez zmian.
kept-some-saved-work-is-damaged = Część zapisanych prac jest uszkodzona i nie da się ich otworzyć. Zostają bez zmian.
kept-that-could-not-be = Nie udało się tego otworzyć. Może nie ma już tego w tej przeglądarce.
kept-saved-as = Zapisano jako „{ $name }”.
kept-that-file-is-from = Ten plik pochodzi z nowszej wersji Gridplay. Odśwież stronę, aby ją pobrać.
kept-that-is-not-a = Ten plik nie powstał przyciskiem „Zapisz wszystko” albo jest ucięty lub uszkodzony. Niczego nie dodano.
kept-the-browsers-storage-could = Nie udało się odczytać pamięci przeglądarki. W pliku jest twoja otwarta praca i wszystko, co czekało na zachowanie, ale może brakować starszych prac.
kept-what-is-damaged-or = W pliku nie ma tego, co jest uszkodzone lub pochodzi z nowszej wersji.
kept-your-work-took-files = Liczba plików z twoimi pracami: { $files }. Sprawdź, czy przeglądarka zapisała wszystkie.
kept-already-here = Już na liście: { $already_here }.
kept-added-to-the-list = Dodano do listy: { $added }.
kept-the-progress-in-learn = Dodano też z pliku postępy z zakładki „Nauka”, z zagadek i z przeszukiwania zup.
kept-from-a-newer-version = Z nowszej wersji
kept-damaged = Uszkodzone
kept-your-progress-is-from = Twoje postępy pochodzą z nowszej wersji Gridplay. Odśwież stronę, aby kontynuować.
kept-this-browser-is-not = Ta przeglądarka nie zachowuje twoich postępów, więc znikną, gdy wyjdziesz.
kept-tables = Zachowane tabele reguł: { $count }. Możesz je zobaczyć i usunąć w zakładce „Reguły”.
kept-other-tables-unusable = { $count ->
        [one] Nie da się też użyć { $count } innej tabeli.
        [few] Nie da się też użyć { $count } innych tabel.
       *[many] Nie da się też użyć { $count } innych tabel.
    }
kept-piece-too-large = To jest za duże, żeby przeglądarka mogła to zachować. Naciśnij „Wyślij” i zapisz to w pliku.
kept-piece-unreadable = Nie udało się tego odczytać. Być może nie ma tego już w tej przeglądarce.
kept-detail = { $cells } w pokoleniu { $generation }, { $rule }
kept-detail-of-drawing = Rysunek: { $cells } w pokoleniu { $generation }, { $rule }
