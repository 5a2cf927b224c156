### Polish. Written by a language model, and not reviewed by a native speaker.

language-name = Polski
between-digit-groups = { "\u00A0" }
fewest-grouped-digits = { "5" }
between-sentences = { " " }
between-list-items = { ", " }
language-menu = Język
tab-life = Życie
tab-learn = Nauka
tab-tictactoe = Kółko i krzyżyk
count-cell = { $count ->
        [one] { $count } komórka
        [few] { $count } komórki
       *[many] { $count } komórek
    }
count-generation = { $count ->
        [one] { $count } pokolenie
        [few] { $count } pokolenia
       *[many] { $count } pokoleń
    }
count-spaceship = { $count ->
        [one] { $count } statek
        [few] { $count } statki
       *[many] { $count } statków
    }
count-step = { $count ->
        [one] { $count } krok
        [few] { $count } kroki
       *[many] { $count } kroków
    }
count-soup = { $count ->
        [one] { $count } zupa
        [few] { $count } zupy
       *[many] { $count } zup
    }
common-games = Gry
common-example-link = Zobacz w artykule
common-dismiss = Zamknij
common-download-gridplay = Pobierz Gridplay
common-download-note = Jeden plik z obiema grami. Internet jest potrzebny tylko do pobrania.
common-script-heading = Dla strony, która pozwala na skrypty
common-copy-script = Kopiuj skrypt
common-mdx-heading = Dla strony napisanej w MDX
common-copy-mdx = Kopiuj MDX
common-iframe-heading = Dla strony, która nie pozwala na skrypty
common-copy-iframe = Kopiuj iframe
common-link = Link
common-embed-preview = Podgląd osadzonej planszy
common-copied = Skopiowano.
common-copy-refused = Przeglądarka tego nie skopiowała. Zaznacz tekst i skopiuj go ręcznie.
common-address-is-local = Ta kopia Gridplay jest plikiem, więc jej adres działa tylko na tym komputerze.
common-open-in-gridplay = Otwórz w Gridplay
language-not-fetched = Nie udało się pobrać tego języka. Sprawdź połączenie i wybierz go jeszcze raz.
