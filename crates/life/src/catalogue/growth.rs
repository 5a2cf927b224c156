//! Patterns that travel or spread, and grow for ever: puffers, rakes, spacefillers and breeders.

use super::Claim::{Breeder, Puffer, Rake, Spacefiller};
use super::{BASIC, EXTRA, Entry};

#[rustfmt::skip]
pub(super) const ALL: &[Entry] = &[
    Entry {
        id: "puffer-1", name: "Gosper’s first puffer", claim: Puffer { period: 128, cells: 64 },
        aliases: &["First puffer"],
        discoverer: Some("Bill Gosper"),
        description: "The first pattern found that flies along and leaves a trail.",
        cells: "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$3bo2b2o11b2o2b\
                o$2bo3b2o11b2o3bo!",
        ..EXTRA
    },
    Entry {
        id: "puffer-train", name: "Puffer train", claim: Puffer { period: 140, cells: 70 },
        aliases: &["Puffer 2", "Gosper’s second puffer"],
        discoverer: Some("Bill Gosper"),
        description: "Two ships escort an engine that leaves a wide trail of smoke.",
        cells: "b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!",
        ..BASIC
    },
    Entry {
        id: "blinker-puffer", name: "Blinker puffer", claim: Puffer { period: 8, cells: 4 },
        aliases: &["Blinker puffer 1"],
        discoverer: Some("Robert Wainwright"),
        description: "It lays a neat row of blinkers as it flies.",
        cells: "3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!",
        ..BASIC
    },
    Entry {
        id: "block-layer", name: "Ten-cell block layer", claim: Puffer { period: 288, cells: 24 },
        aliases: &["Block-laying switch engine"],
        discoverer: Some("Paul Callahan"),
        description: "Ten cells become a switch engine that lays blocks for ever.",
        cells: "6bo$4bob2o$4bobo$4bo$2bo$obo!",
        ..BASIC
    },
    Entry {
        id: "pufferfish", name: "Pufferfish", claim: Puffer { period: 12, cells: 6 },
        discoverer: Some("Richard Schank"),
        description: "It swims along and drops blocks in pairs.",
        cells: "3bo7bo$2b3o5b3o$b2o2bo3bo2b2o$3b3o3b3o2$4bo5bo$2bo2bo3bo2bo$o5bobo5bo$2o4bobo4b2o$6bobo$\
                3bobo3bobo$4bo5bo!",
        ..EXTRA
    },
    Entry {
        id: "noahs-ark", name: "Noah’s ark", claim: Puffer { period: 1344, cells: 112 },
        discoverer: Some("Charles Corderman"),
        description: "Two switch engines that leave all kinds of creatures behind them.",
        cells: "10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!",
        ..EXTRA
    },
    Entry {
        id: "time-bomb", name: "Time bomb", claim: Puffer { period: 384, cells: 32 },
        aliases: &["Glider-producing switch engine"],
        discoverer: Some("Doug Petrie"),
        description: "It turns into a switch engine that shoots gliders ahead of itself.",
        cells: "bo11b2o$obo4bo6bo$7bo4bo$2bo2bo3bo2bo$2b2o6bo$3bo!",
        ..EXTRA
    },
    Entry {
        id: "space-rake", name: "Space rake", claim: Rake { period: 20, cells: 10 },
        description: "It flies along and throws gliders forwards.",
        cells: "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob\
                2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!",
        ..EXTRA
    },
    Entry {
        id: "backrake", name: "Backrake", claim: Rake { period: 8, cells: 4 },
        aliases: &["Backrake 1"],
        discoverer: Some("Jason Summers"),
        description: "It flies one way and sends a stream of gliders back behind it.",
        cells: "5b3o11b3o$4bo3bo9bo3bo$3b2o4bo7bo4b2o$2bobob2ob2o5b2ob2obobo$b2obo4bob2ob2obo4bob2o$o4bo\
                3bo2bobo2bo3bo4bo$12bobo$2o7b2obobob2o7b2o$12bobo$6b3o9b3o$6bo3bo9bo$6bobo4b3o$12bo2bo4b\
                2o$15bo$11bo3bo$11bo3bo$15bo$12bobo!",
        ..EXTRA
    },
    Entry {
        id: "max", name: "Max", claim: Spacefiller,
        aliases: &["Spacefiller"],
        discoverer: Some("Tim Coe"),
        description: "It spreads out on all four sides and fills the board with stripes.",
        cells: "18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bob\
                o4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo\
                2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bo\
                b2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5b\
                obo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!",
        ..EXTRA
    },
    Entry {
        id: "breeder", name: "Gosper’s breeder", claim: Breeder,
        aliases: &["Breeder 1"],
        discoverer: Some("Bill Gosper"),
        description: "A fleet of puffers builds a row of guns, and every gun fires gliders.",
        cells: "404bo2bo$408bo$404bo3bo$405b4o$416b2o$402bo11bo4bo$400bobo17bo$342bobo46bo8bobo11bo5bo$\
                342bobo44bo3bo21b6o5b6o$331bo10bob2o48bo30bo5bo$329bo3bo10b2o43bo4bo36bo$334bo6bo2bo45b\
                5o30bo4bo$329bo4bo7b2o83b2o$330b5o50b2o$385b2o32b3o5b2o$385b2o2bo13bo13bo3bo4bob2o$368b\
                2o12b2ob2o3bo11bobo12bo7b2obobo$355b2o10bo2bo8b2o2bobo4bo4b2o4bo9b2o4bo7bob2ob2o$355b2o\
                11b2o9b2o2b3o3bo5b2o5bo8b2o5bo2bo3bo3b2o$419bobo5b3o2$419bobo5b3o$355b2o11b2o9b2o2b3o3bo\
                5b2o5bo8b2o5bo2bo3bo3b2o$355b2o10bo2bo8b2o2bobo4bo4b2o4bo9b2o4bo7bob2ob2o$368b2o12b2ob2o\
                3bo11bobo12bo7b2obobo$385b2o2bo13bo13bo3bo4bob2o$385b2o32b3o5b2o$330b5o50b2o$329bo4bo7b\
                2o83b2o$334bo6bo2bo45b5o30bo4bo$329bo3bo10b2o43bo4bo36bo$331bo10bob2o48bo30bo5bo$342bobo\
                44bo3bo21b6o5b6o$342bobo46bo8bobo11bo5bo$400b2o18bo$401bo12bo4bo$416b2o$477b2o$475b2ob2o\
                $475b4o$476b2o$376bobo$376b2o111b2o$377bo107b4ob2o5b4o$485b6o5b6o$463b2o21b4o6b4ob2o$\
                460b3ob2o34b2o$403b2o55b5o21bo$400b3ob2o46bo8b3o23bo$352bobo45b5o21b3o23bo32b4o$352b2o\
                47b3o20bo2b2o54b2o3bob2o$353bo69bo3bobo26bo11b2o14bobobobo7b2o$421bo3bo9bobo13b4obo10bo\
                2bo13bo3b3o2bo3bo2b2o$405b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$405b2o14b\
                o8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$422bo3bo3b3o3bo14bo44b5o2$328bobo91bo3bo3b3o3bo\
                14bo44b5o$328b2o11b2o30b2o30b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$329bo11b2o30b\
                2o30b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$421bo3bo9bobo13b4obo10bo2bo13b\
                o3b3o2bo3bo2b2o$423bo3bobo26bo11b2o14bobobobo7b2o$424bo2b2o54b2o3bob2o$426b3o23bo32b4o$\
                452bo8b3o23bo$460b5o21bo$460b3ob2o34b2o89b2o$463b2o21b4o6b4ob2o87b4o$485b6o5b6o88b2ob2o$\
                485b4ob2o5b4o91b2o$489b2o$464bo136b4o$464bobo133b6o$280bobo181b2o134b4ob2o$280b2o294b3o\
                13b3o9b2o9b2o$281bo252bobo38b5o12bo18b4ob2o$516b3o14b2o2bo37b3ob2o12bo17b6o$515b5o12b3o\
                2bo40b2o27bo4b4o$515b3ob2o10b3o72bo2bo$440bo77b2o11bobo2b2o59b3o$440bobo87b2ob3obo38b2o\
                17b5o12b2o$440b2o89bo6bo37b2o16b3o14bo3bo$532bo4bo20b2o15bo2bo14bo3bo9bo3bo4bo$534b5o6b\
                2o10bo2bo8b2o4bobo7b2o5b2o2bo4b2o5bobo5bo$538b2o5b2o11b2o9b2o5bo8b2o5bo6b3o9b2ob3o$538b\
                2o53b8o2$538b2o53b8o$449b2o30b2o30b2o23b2o5b2o11b2o9b2o5bo8b2o5bo6b3o9b2ob3o81b2o$232bob\
                o214b2o30b2o30b2o19b5o6b2o10bo2bo8b2o4bobo7b2o5b2o2bo4b2o5bobo5bo79b2ob2o$232b2o298bo4bo\
                20b2o15bo2bo14bo3bo9bo3bo4bo79b4o$233bo297bo6bo37b2o16b3o14bo3bo81b2o$530b2ob3obo38b2o\
                17b5o12b2o$531bobo2b2o59b3o110b2o$531b3o72bo2bo96b4ob2o5b4o$392bo139b3o2bo40b2o27bo4b4o\
                90b6o5b6o$392bobo138b2o2bo37b3ob2o12bo17b6o67b2o21b4o6b4ob2o$392b2o140bobo38b5o12bo18b4o\
                b2o63b3ob2o34b2o$576b3o13b3o9b2o9b2o7b2o55b5o21bo$600b4ob2o14b3ob2o46bo8b3o23bo$600b6o\
                15b5o21b3o23bo32b4o$601b4o17b3o20bo2b2o54b2o3bob2o$644bo3bobo26bo11b2o14bobobobo7b2o$\
                642bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$569bo56b2o14bo3b2o11bo11bo2bob2o4b2o4bobo\
                7b2o6bobo3bo4b3o2bo$184bobo381bo57b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$184b2o\
                382b3o72bo3bo3b3o3bo14bo44b5o$185bo$643bo3bo3b3o3bo14bo44b5o$562b2o30b2o30b2o14bo8bo3b2o\
                bo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$562b2o30b2o30b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bob\
                o3bo4b3o2bo$344bo297bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$344bobo198bo98bo3bobo26bo\
                11b2o14bobobobo7b2o$344b2o198bo100bo2b2o54b2o3bob2o$544b3o100b3o23bo32b4o$673bo8b3o23bo$\
                681b5o21bo$681b3ob2o34b2o$684b2o21b4o6b4ob2o$706b6o5b6o$706b4ob2o5b4o$136bobo571b2o$136b\
                2o547bo$137bo547bobo$685b2o3$296bo$296bobo198bo$296b2o198bo$496b3o162bo55b2o$661bobo52b\
                4o$661b2o53b2ob2o$718b2o2$727b4o$726b6o$88bobo635b4ob2o$88b2o547bo64b3o25b2o9b2o$89bo\
                547bobo61b5o31b4ob2o$637b2o62b3ob2o16b2o12b6o$665b2o37b2o16bobo13b4o$664bo2bo53bo2bo12bo\
                $248bo412b2obo61bo9bobo$248bobo198bo216b2o52bo15bobo$248b2o198bo212bo3b2o39b2o17bobobo\
                10b2o$448b3o212bobo22b2o15bo2bo13bo2bobo2bo9bobo$643b2o30b2o10bo2bo4bo3b2o4bobo7b2o6b2o\
                5bo2bo8bo$643b2o23b2o5b2o11b2o5bo3b2o5bo8b2o11bobobo2bo4b3o$668b2o55b2obo3bo2bo2$668b2o\
                55b2obo3bo2bo$3b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o\
                30b2o30b2o30b2o30b2o30b2o30b2o23b2o5b2o11b2o5bo3b2o5bo8b2o11bobobo2bo4b3o$3b2o30b2o3bobo\
                24b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b\
                2o30b2o30b2o10bo2bo4bo3b2o4bobo7b2o6b2o5bo2bo8bo$40b2o547bo73bobo22b2o15bo2bo13bo2bobo2b\
                o9bobo$41bo547bobo69bo3b2o39b2o17bobobo10b2o$589b2o75b2o52bo15bobo$3bo657b2obo61bo9bobo$\
                2b3o659bo2bo53bo2bo12bo$bo3bo194bo464b2o37b2o16bobo13b4o$ob3obo193bobo198bo299b3ob2o16b\
                2o12b6o$b5o194b2o198bo300b5o31b4ob2o$196b2o30b2o30b2o30b2o30b2o30b2o30b2o10b3o17b2o30b2o\
                30b2o30b2o30b2o152b3o25b2o9b2o$35b2o30b2o30b2o30b2o30b2o30bo2bo28bo2bo28bo2bo28bo2bo28bo\
                2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo175b4ob2o$35bobo29bobo29bobo29bobo\
                29bobo29bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo\
                2bo175b6o$36b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b\
                2o30b2o177b4o$6b3o692bo$8bo691bo$7bo$701bobo$703bo$701bo$702bo2$38b2o30b2o30b2o30b2o30b\
                2o30b2o30b2o30b2o30b2o30b2o30b2o371b4o$4b3o30bobo29bobo29bobo29bobo29bobo29bo2bo28bo2bo\
                28bo2bo28bo2bo28bo2bo28bo2bo369b6o$3bo3bo29b2o30b2o30b2o30b2o30b2o30bo2bo28bo2bo28bo2bo\
                28bo2bo28bo2bo28bo2bo229b2o138b4ob2o$2bo5bo189b2o30b2o30b2o30b2o30b2o30b2o229b2o115b3o\
                25b2o9b2o$2b2obob2o193b2o387bo113b5o15b3o13b4ob2o$202bobo461b2o37b3ob2o14bo15b6o$202bo\
                464b2o39b2o18bo13b4o$5bo659bobo59bo12bo$4bobo657b3o71b2o$4bobo34b2o621bo2bo62bo8bo2bo$5b\
                o35bobo356b2o262bob3o39b2o19b4o7b3ob2o$41bo357b2o264bo2bo21b2o15bo2bo21bo13bo$5b2o30b2o\
                30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o10bo19b2o30b2o30b2o30b2o30b2o30b\
                2o30b2o30b2o19b2o9b2o10bo2bo8b2o4bobo7b2o5b4o2bob2o12bo$5b2o30b2o30b2o30b2o30b2o30b2o30b\
                2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o23b2o5b2o11b2o9b\
                2o5bo8b2o5bobobobo4b2o5bo2b2o$670b2o53b2o2bobo11b2o2$670b2o53b2o2bobo11b2o$422bo30b2o30b\
                2o30b2o30b2o30b2o30b2o30b2o23b2o5b2o11b2o9b2o5bo8b2o5bobobobo4b2o5bo2b2o$422bo30b2o30b2o\
                30b2o30b2o30b2o30b2o23b2o5b2o19b2o9b2o10bo2bo8b2o4bobo7b2o5b4o2bob2o12bo$424b2o211b2o26b\
                o2bo21b2o15bo2bo21bo13bo$250b2o387bo24bob3o39b2o19b4o7b3ob2o$250bobo411bo2bo62bo8bo2bo$\
                250bo413b3o71b2o$665bobo59bo12bo$667b2o39b2o18bo13b4o$89b2o575b2o37b3ob2o14bo15b6o$89bob\
                o356b2o212b2o41b5o15b3o13b4ob2o$89bo357b2o212b2o43b3o25b2o9b2o$449bo213bo66b4ob2o$730b6o\
                $731b4o2$479b6o6b2o229b2o$478bo5bo4bo4bo225b2ob2o$472b2o10bo10bo190b2o32b4o$414b2o38b5o\
                12b2o5bo4bo5bo5bo189b2o34b2o$298b2o113b3o37bo4bo14bo6b2o8b6o191bo$298bobo93b5o12b2o3bo\
                41bo27bo$298bo94bo4bo12bo3bo37bo3bo28b3o$398bo11bo44bo21bo7bob2o2bo$393bo3bo12b3o2b2o59b\
                3o8b3o2bo$137b2o256bo14bobob3o38b2o16b3o10b5o2bo$137bobo271b3ob2o20b2o15bo2bo14bo3bo3bo\
                5b3obob3o215b2o$137bo275b2o9b2o10bo2bo8b2o4bobo7b2o5bo2bobo4bo9b2ob2o213b2o$417b2o5b2o\
                11b2o9b2o5bo8b2o5bo8bo9b2ob2o216bo$417b2o53b8o252b6o6b2o$731bo5bo4bo4bo$417b2o53b8o257bo\
                10bo$360b2o30b2o23b2o5b2o11b2o9b2o5bo8b2o5bo8bo9b2ob2o212b5o19bo4bo5bo5bo$360b2o30b2o19b\
                2o9b2o10bo2bo8b2o4bobo7b2o5bo2bobo4bo9b2ob2o210bo4bo20bobo8b6o$411b3ob2o20b2o15bo2bo14bo\
                3bo3bo5b3obob3o152b5o59bo$410bobob3o38b2o16b3o10b5o2bo152bo4bo21bo32bo3bo20bo2bo$346b2o\
                62b3o2b2o59b3o8b3o2bo158bo20bobo33bo21b3ob2o$346bobo61bo44bo21bo7bob2o2bo154bo3bo24bo53b\
                2o3bob2o$346bo64bo3bo37bo3bo28b3o159bo21bob2o24b2obo12b2o14bo3bo9b3o$411b2o3bo41bo27bo\
                181bob2o25b4ob2o9bo2bo13bobobob2o4bo3b2o$413b3o37bo4bo14bo6b2o8b6o155b2o13b3o2b2o7b2ob2o\
                11bo4b2o4b2o4bobo7b2o6b5obobo2bobo2b2o$185b2o227b2o38b5o12b2o5bo4bo5bo5bo155b2o14b2o2b2o\
                3bo4b3o12bobo8b2o5bo8b2o7bo4b2o2bo5bo$185bobo284b2o10bo10bo180b2o3b2o14bo40bo3b5o$185bo\
                292bo5bo4bo4bo$370b2o107b6o6b2o183b2o3b2o14bo40bo3b5o$370bobo278b2o14b2o2b2o3bo4b3o12bob\
                o8b2o5bo8b2o7bo4b2o2bo5bo$370bo97bo2bo179b2o13b3o2b2o7b2ob2o11bo4b2o4b2o4bobo7b2o6b5obob\
                o2bobo2b2o$472bo195bob2o25b4ob2o9bo2bo13bobobob2o4bo3b2o$468bo3bo175bo21bob2o24b2obo12b\
                2o14bo3bo9b3o$469b4o173bo3bo24bo53b2o3bob2o$651bo20bobo33bo21b3ob2o$646bo4bo21bo32bo3bo\
                20bo2bo$394b2o251b5o59bo$394bobo309bo4bo20bobo8b6o$394bo312b5o19bo4bo5bo5bo$737bo10bo$\
                731bo5bo4bo4bo$233b2o497b6o6b2o$233bobo$233bo487bo2bo$418b2o305bo$418bobo300bo3bo$418bo\
                303b4o6$442b2o$442bobo$442bo3$281b2o$281bobo$281bo$466b2o$466bobo$466bo$491b2o$487b4ob2o\
                5b4o$487b6o5b6o$465b2o21b4o6b4ob2o$462b3ob2o34b2o$462b5o21bo$454bo8b3o23bo$428b3o23bo32b\
                4o$426bo2b2o54b2o3bob2o$425bo3bobo26bo11b2o14bobobobo7b2o$329b2o92bo3bo9bobo13b4obo10bo\
                2bo13bo3b3o2bo3bo2b2o$329bobo11b2o30b2o30b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo\
                4b3o2bo$329bo13b2o30b2o30b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$424bo3bo3b3o3bo\
                14bo44b5o2$424bo3bo3b3o3bo14bo44b5o$407b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$\
                407b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$353b2o68bo3bo9bobo13b4obo10bo2b\
                o13bo3b3o2bo3bo2b2o$353bobo69bo3bobo26bo11b2o14bobobobo7b2o$353bo49b3o20bo2b2o54b2o3bob\
                2o$402b5o21b3o23bo32b4o$402b3ob2o46bo8b3o23bo$405b2o55b5o21bo$462b3ob2o34b2o$465b2o21b4o\
                6b4ob2o$377b2o108b6o5b6o$377bobo107b4ob2o5b4o$377bo113b2o2$478b2o$477b4o$477b2ob2o$479b\
                2o$401b2o$401bobo16b2o$401bo14b4ob2o5b4o$416b6o5b6o$374bo19b2o21b4o6b4ob2o$372b2obo15b3o\
                b2o34b2o$334b2o35bo3bo15b5o$331b3ob2o30b4obobo17b3o$331b5o30bobo3b2o12b2o33bo$332b3o20bo\
                4b2o4bobo16bo2bo32b2o5b3o$354bobo2b2obo2b2ob2o18bo15bo14bo2bo3b2o$353bo3bo2b2ob3o2b4o11b\
                2o5b2o11b2o12b3o6bo4b2o$340b2o12bo2bo4bo3b2obob2o17b2o4b2o4b3o7b2o4b2o5b2ob2o2bo$340b2o\
                12b2ob2o9b2ob2o11bobo9b2o14b2o5bobo10bo$370bo14bo35bo7b3o2$370bo14bo35bo7b3o$340b2o12b2o\
                b2o9b2ob2o11bobo9b2o14b2o5bobo10bo$340b2o12bo2bo4bo3b2obob2o17b2o4b2o4b3o7b2o4b2o5b2ob2o\
                2bo$353bo3bo2b2ob3o2b4o11b2o5b2o11b2o12b3o6bo4b2o$354bobo2b2obo2b2ob2o18bo15bo14bo2bo3b\
                2o$332b3o20bo4b2o4bobo16bo2bo32b2o5b3o$331b5o30bobo3b2o12b2o33bo$331b3ob2o30b4obobo17b3o\
                $334b2o35bo3bo15b5o$372b2obo15b3ob2o34b2o$374bo19b2o21b4o6b4ob2o$416b6o5b6o$416b4ob2o5b\
                4o$403b2o15b2o$402bo$407b2o$406b4o$406b2ob2o$408b2o!",
        ..EXTRA
    },
];
