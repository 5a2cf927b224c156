### Polish. Written by a language model, and not reviewed by a native speaker.

challenge-still-title = Bez zmian
challenge-still-text = Klikaj komórki, aby zbudować coś, co nigdy się nie zmienia, i naciśnij „Start”. Im więcej komórek, tym lepiej.
challenge-still-hint-1 = Każda żywa komórka potrzebuje dwóch lub trzech żywych sąsiadów.
challenge-still-hint-2 = Ułóż kwadrat z czterech komórek. Potem dodaj więcej kwadratów, zostawiając między nimi odstępy.
challenge-repeat-title = W kółko
challenge-repeat-text = Zbuduj coś, co się zmienia, a potem znów wygląda jak na twoim rysunku. Im dłużej to trwa, tym lepiej.
challenge-repeat-hint-1 = Najprostsze są trzy komórki w rzędzie.
challenge-repeat-hint-2 = Powolny wzór można zrobić z dwóch dużych, pełnych kształtów.
challenge-travel-title = W drogę
challenge-travel-text = Zbuduj coś, co podróżuje: znów wygląda jak na twoim rysunku, ale jest w innym miejscu. Im większe, tym lepiej.
challenge-travel-hint-1 = Pamiętasz szybowiec z ostatniej lekcji?
challenge-travel-hint-2 = Szybowiec to trzy komórki w rzędzie, jedna nad prawym końcem i jeszcze jedna na ukos od niej, w górę i w lewo.
challenge-destroy-title = Zniszcz blok
challenge-destroy-text = Dodaj tylko jedną komórkę tak, aby wszystko umarło. Im szybciej, tym lepiej.
challenge-destroy-hint-1 = Komórka, która jest daleko, po prostu sama umiera.
challenge-destroy-hint-2 = Żywa komórka z czterema sąsiadami umiera, bo jest jej za ciasno.
challenge-stop-title = Zatrzymaj szybowiec
challenge-stop-text = Ten szybowiec leci w dół i w prawo. Postaw komórki na jego drodze, poza paskami, tak aby nic nie odleciało. Im mniej, tym lepiej.
challenge-stop-hint-1 = Blok to dobra ściana.
challenge-stop-hint-2 = Pojedyncza komórka szybko umiera, więc musiałaby być bardzo blisko.
challenge-beehive-title = Wyhoduj ul
challenge-beehive-text = Ul to nieruchomy pierścień z sześciu komórek. Narysuj najwyżej pięć komórek, które zmienią się w jeden ul i nic więcej.
challenge-beehive-hint-1 = Stawiaj komórki razem, tak aby się stykały.
challenge-beehive-hint-2 = Wypróbuj kilka bardzo prostych kształtów i zobacz, w co się zmienią.
challenge-lights-title = Światła drogowe
challenge-lights-text = Narysuj coś, co zmieni się w cztery migacze i nic więcej. Użyj jak najmniej komórek.
challenge-lights-hint-1 = Potrzeba mniej komórek, niż się wydaje.
challenge-lights-hint-2 = Wystarczy pięć w rzędzie. Potrafisz lepiej?
challenge-vanish-title = Sztuczka ze znikaniem
challenge-vanish-text = Użyj najwyżej sześciu komórek. Na końcu wszystkie muszą umrzeć, ale wzór ma przetrwać co najmniej pięć pokoleń. Im dłużej, tym lepiej.
challenge-vanish-hint-1 = Ukośna linia skraca się z obu końców.
challenge-vanish-hint-2 = Zacznij od linii i dodaj po jednej komórce na obu końcach.
challenge-long-life-title = Długie życie
challenge-long-life-text = Użyj najwyżej pięciu komórek. Niech zmieniają się przez co najmniej 100 pokoleń, zanim się uspokoją lub umrą.
challenge-long-life-hint-1 = Użyj wszystkich pięciu komórek i postaw je blisko siebie.
challenge-long-life-hint-2 = Kształty takie same z obu stron szybko się uspokajają. Spróbuj ułożyć coś krzywego.
challenge-launch-title = Wyślij flotę
challenge-launch-text = Z najwyżej siedmiu komórek zbuduj coś, co wybuchnie i wyśle co najmniej dwa statki.
challenge-launch-hint-1 = Wzory, które długo żyją, wypuszczają szybowce.
challenge-launch-hint-2 = Zacznij od swojej odpowiedzi z wyzwania „Długie życie”.
challenge-hive-title = Zniszcz ul
challenge-hive-text = Jedna komórka nie zniszczy ula. Dodaj dwie tak, aby wszystko umarło. Im szybciej, tym lepiej.
challenge-hive-hint-1 = Twoje dwie komórki nie muszą się stykać.
challenge-hive-hint-2 = Najszybciej jest zaatakować jeden koniec ula.
challenge-lights-out-title = Zgaś światła
challenge-lights-out-text = Dodaj najwyżej dwie komórki tak, aby wszystkie cztery migacze umarły. Im szybciej, tym lepiej.
challenge-lights-out-hint-1 = Jedna komórka może zepsuć dwa migacze naraz.
challenge-lights-out-hint-2 = Wypróbuj przeciwległe rogi pierścienia.
challenge-mend-ship-title = Napraw statek
challenge-mend-ship-text = Ten statek zgubił część komórek. Dodaj najwyżej trzy, aby znów poleciał.
challenge-mend-ship-hint-1 = Jego dolny brzeg powinien być jednym rzędem bez przerw.
challenge-mend-ship-hint-2 = Druga brakująca komórka to jego dziób: tuż nad prawym brzegiem, trochę w lewo.
challenge-fifteen-title = Napraw zegar
challenge-fifteen-text = Ten oscylator powtarzał się co 15 pokoleń. Dodaj najwyżej trzy komórki, aby znów tak było.
challenge-fifteen-hint-1 = Z lewej strony był taki sam jak z prawej.
challenge-fifteen-hint-2 = U góry też był taki sam jak na dole.
challenge-hold-title = Ani drgnij
challenge-hold-text = Ta linia skurczyłaby się i zniknęła. Dodaj najwyżej cztery komórki tak, aby nic się nie zmieniało.
challenge-hold-hint-1 = Zagrożone są tylko dwa końce linii.
challenge-hold-hint-2 = Dodaj na każdym końcu mały haczyk z dwóch komórek.
challenge-honey-title = Pasieka
challenge-honey-text = Dodaj do bloku najwyżej trzy komórki tak, aby zmienił się w cztery ule i nic więcej. Im mniej, tym lepiej.
challenge-honey-hint-1 = Wzór musi trochę urosnąć, zanim podzieli się na cztery części.
challenge-honey-hint-2 = Twoje komórki wcale nie muszą dotykać bloku.
challenge-boat-title = Łódka odlatuje
challenge-boat-text = Dodaj do tej łódki najwyżej trzy komórki tak, aby zmieniła się w jeden szybowiec i nic więcej. Im mniej, tym lepiej.
challenge-boat-hint-1 = Szybowiec ma pięć komórek, tak samo jak łódka.
challenge-boat-hint-2 = Spróbuj postawić jedną komórkę w środku łódki.
challenge-catch-title = Złap szybowiec
challenge-catch-text = Dodaj poza paskami jedną lub dwie komórki tak, aby szybowiec zmienił się w łódkę i nic więcej. Im mniej, tym lepiej.
challenge-catch-hint-1 = Łódka to kształt z pięciu komórek z poprzedniego wyzwania.
challenge-catch-hint-2 = Samotna komórka od razu umiera, ale może przedtem pomóc urodzić się innej.
challenge-deliver-title = Przesyłka specjalna
challenge-deliver-text = Narysuj w ramce najwyżej pięć komórek tak, aby żywa komórka dotarła do flagi w ciągu 100 pokoleń. Im szybciej, tym lepiej.
challenge-deliver-hint-1 = Który wzór z pięciu komórek umie chodzić?
challenge-deliver-hint-2 = Zacznij jak najbliżej flagi i wypróbuj każdy z kształtów szybowca.
challenge-wake-title = Obudź bochenek
challenge-wake-text = Dodaj do tego bochenka najwyżej dwie komórki. Niech wzór zmienia się przez co najmniej 100 pokoleń. Im dłużej, tym lepiej.
challenge-wake-hint-1 = Na 100 pokoleń wystarczy jedna komórka, jeśli jest w dobrym miejscu.
challenge-wake-hint-2 = Najlepiej jest zaatakować z dwóch stron.
not-yet = Jeszcze nie.
goal-becomes = Wzór ma się zmienić w to i nic więcej: „{ $objects }”.
outcome-settles = { $at ->
        [0] Oto, co jest na planszy: { $objects }.
        [one] Oto, co zostaje po { $at } pokoleniu: { $objects }.
        [few] Oto, co zostaje po { $at } pokoleniach: { $objects }.
       *[many] Oto, co zostaje po { $at } pokoleniach: { $objects }.
    }
objects-named = { $kind ->
        [block] { $count ->
            [one] { $count } blok
            [few] { $count } bloki
           *[many] { $count } bloków
        }
        [blinker] { $count ->
            [one] { $count } migacz
            [few] { $count } migacze
           *[many] { $count } migaczy
        }
        [glider] { $count ->
            [one] { $count } szybowiec
            [few] { $count } szybowce
           *[many] { $count } szybowców
        }
        [beehive] { $count ->
            [one] { $count } ul
            [few] { $count } ule
           *[many] { $count } uli
        }
        [boat] { $count ->
            [one] { $count } łódka
            [few] { $count } łódki
           *[many] { $count } łódek
        }
       *[other] { $count } × { $name }
    }
objects-repeating = wzór, który się powtarza
objects-counted = { $ships ->
        [0] { $shapes ->
            [one] { $shapes } kształt
            [few] { $shapes } kształty
           *[many] { $shapes } kształtów
        }
       *[other] { $shapes ->
            [0] { $ships ->
                [one] { $ships } statek
                [few] { $ships } statki
               *[many] { $ships } statków
            }
           *[other] { $shapes ->
                [one] { $shapes } kształt
                [few] { $shapes } kształty
               *[many] { $shapes } kształtów
            } i { $ships ->
                [one] { $ships } statek
                [few] { $ships } statki
               *[many] { $ships } statków
            }
        }
    }
score-is = { $unit ->
        [generation] Wynik to { $score ->
            [one] { $score } pokolenie
            [few] { $score } pokolenia
           *[many] { $score } pokoleń
        }.
        [spaceship] Wynik to { $score ->
            [one] { $score } statek
            [few] { $score } statki
           *[many] { $score } statków
        }.
       *[cell] Wynik to { $score ->
            [one] { $score } komórka
            [few] { $score } komórki
           *[many] { $score } komórek
        }.
    }
score-best = { $unit ->
        [generation] Twój rekord to { $score ->
            [one] { $score } pokolenie
            [few] { $score } pokolenia
           *[many] { $score } pokoleń
        }.
        [spaceship] Twój rekord to { $score ->
            [one] { $score } statek
            [few] { $score } statki
           *[many] { $score } statków
        }.
       *[cell] Twój rekord to { $score ->
            [one] { $score } komórka
            [few] { $score } komórki
           *[many] { $score } komórek
        }.
    }
rule-neighbours = Sąsiedzi komórki to { $count ->
        [one] { $count } komórka, która jej dotyka
        [few] { $count } komórki, które jej dotykają
       *[many] { $count } komórek, które jej dotykają
    }.
rule-survival = { $choices ->
        [0] Żywa komórka żyje dalej, gdy ma dokładnie { $last } { $last ->
            [1] żywego sąsiada
           *[other] żywych sąsiadów
        }. Inaczej umiera.
       *[other] Żywa komórka żyje dalej, gdy ma { $others } lub { $last } { $last ->
            [1] żywego sąsiada
           *[other] żywych sąsiadów
        }. Inaczej umiera.
    }
rule-birth = { $choices ->
        [0] Pusta komórka ożywa, gdy ma dokładnie { $last } { $last ->
            [1] żywego sąsiada
           *[other] żywych sąsiadów
        }.
       *[other] Pusta komórka ożywa, gdy ma { $others } lub { $last } { $last ->
            [1] żywego sąsiada
           *[other] żywych sąsiadów
        }.
    }
challenges-edit = Zmień
challenges-run = Start
challenges-clear = Wyczyść
challenges-show-my-best = Pokaż rekord
challenges-board-label = Plansza. Poruszaj się strzałkami. Enter klika komórkę.
challenges-square-is-fixed = Tego pola nie można tu zmienić. Wybierz inne.
challenges-no-cells-left = Masz już { $max_cells ->
        [one] { $max_cells } komórkę
        [few] { $max_cells } komórki
       *[many] { $max_cells } komórek
    }, więcej nie można. Kliknij komórkę, aby ją usunąć.
challenges-answer-is-ringed = Kółka pokazują jedną z odpowiedzi. Postaw tam swoje komórki.
challenges-nothing-drawn = Najpierw kliknij planszę, aby ożywić kilka komórek.
challenges-running = Zobaczmy…
challenges-solved-with-star = Udało się! Zdobywasz gwiazdkę!
challenges-new-best = To twój nowy rekord!
challenges-solved = Udało się!
challenges-generation = Pokolenie { $generation }
challenges-cells-used = Masz { $used ->
        [one] { $used } komórkę
        [few] { $used } komórki
       *[many] { $used } komórek
    }
challenges-cells-used-of-limit = Użyto { $used } z { $max_cells ->
        [one] { $max_cells } komórki
        [few] { $max_cells } komórek
       *[many] { $max_cells } komórek
    }
challenges-zoom-out = Oddal
challenges-zoom-in = Przybliż
challenges-last-hint-no-star = Podpowiedź (tracisz gwiazdkę)
challenges-next-hint = Kolejna podpowiedź
challenges-hint = Podpowiedź
star-unbeatable = ★ Lepiej się nie da.
star-won = ★ Masz gwiazdkę.
star-given-up = Po ostatniej podpowiedzi nie ma gwiazdki.
task-add-one = Dodaj jedną komórkę.
task-add-any = Dodaj tyle komórek, ile chcesz.
task-add-up-to = Dodaj najwyżej { $cells ->
        [one] { $cells } komórkę
        [few] { $cells } komórki
       *[many] { $cells } komórek
    }.
better-fewest-cells = Im mniej komórek, tym lepiej.
better-most-cells = Im więcej komórek, tym lepiej.
better-quickest = Im szybciej, tym lepiej.
better-longest = Im dłużej to trwa, tym lepiej.
better-most-spaceships = Im więcej statków, tym lepiej.
goal-still = Od samego początku nic nie może się zmieniać.
goal-lasts-at-least = Wzór musi tworzyć nowe kształty przez { $least ->
        [one] { $least } pokolenie
        [few] { $least } pokolenia
       *[many] { $least } pokoleń
    }.
goal-lasts = Wzór musi tworzyć nowe kształty, zanim się uspokoi lub umrze.
goal-launches = Wzór musi wysłać co najmniej { $least ->
        [one] { $least } statek
        [few] { $least } statki
       *[many] { $least } statków
    } i się uspokoić.
goal-dies = Wszystko musi umrzeć.
goal-repeats = Wzór musi się zmienić, a potem cały wyglądać tak jak na początku.
goal-travels = Cały wzór musi pojawić się znowu w innym miejscu.
goal-reaches = Żywa komórka musi dotrzeć do ramki z flagą.
goal-stays = Wzór musi się uspokoić i nic nie może odlecieć.
task-time-between = Musi to potrwać od { $least } do { $most ->
        [one] { $most } pokolenia
        [few] { $most } pokoleń
       *[many] { $most } pokoleń
    }.
task-time-at-least = Musi to potrwać co najmniej { $least ->
        [one] { $least } pokolenie
        [few] { $least } pokolenia
       *[many] { $least } pokoleń
    }.
task-time-within = Musi się to stać w ciągu { $most ->
        [one] { $most } pokolenia
        [few] { $most } pokoleń
       *[many] { $most } pokoleń
    }.
outcome-still = Wzór nigdy się nie zmienia.
outcome-repeats = Wzór powtarza się co { $period ->
        [one] { $period } pokolenie
        [few] { $period } pokolenia
       *[many] { $period } pokoleń
    }.
outcome-travels = Wzór podróżuje i wraca do tego samego kształtu co { $period ->
        [one] { $period } pokolenie
        [few] { $period } pokolenia
       *[many] { $period } pokoleń
    }.
outcome-dies = Wszystko umiera po { $at ->
        [one] { $at } pokoleniu
        [few] { $at } pokoleniach
       *[many] { $at } pokoleniach
    }.
outcome-arrives = Wzór dociera do celu po { $at ->
        [one] { $at } pokoleniu
        [few] { $at } pokoleniach
       *[many] { $at } pokoleniach
    }.
outcome-goes-on = Czas minął, a wzór wciąż się zmienia.
outcome-too-large = Wzór tak urósł, że nie da się go śledzić.
star-for-fewest-cells = Aby zdobyć gwiazdkę, użyj tylko { $star ->
        [one] { $star } komórki
        [few] { $star } komórek
       *[many] { $star } komórek
    }.
star-for-most-cells = Aby zdobyć gwiazdkę, użyj { $star ->
        [one] { $star } komórki
        [few] { $star } komórek
       *[many] { $star } komórek
    }.
star-for-quickest = Aby zdobyć gwiazdkę, zrób to w ciągu { $star ->
        [one] { $star } pokolenia
        [few] { $star } pokoleń
       *[many] { $star } pokoleń
    }.
star-for-longest = Na gwiazdkę musi to potrwać { $star ->
        [one] { $star } pokolenie
        [few] { $star } pokolenia
       *[many] { $star } pokoleń
    }.
star-for-most-spaceships = Aby zdobyć gwiazdkę, wyślij { $star ->
        [one] { $star } statek
        [few] { $star } statki
       *[many] { $star } statków
    }.
rule-by-name = Komórki działają według reguły { $rule }.
