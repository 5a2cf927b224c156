//! Patterns that stay in place and fire spaceships.

use super::Claim::Gun;
use super::{BASIC, EXTRA, Entry};

#[rustfmt::skip]
pub(super) const ALL: &[Entry] = &[
    Entry {
        id: "gosper-gun", name: "Gosper glider gun", claim: Gun { period: 30 },
        aliases: &["Gosper’s gun", "Gosper’s glider gun", "Glider gun"],
        discoverer: Some("Bill Gosper"),
        description: "The first pattern found to grow for ever fires a stream of gliders.",
        cells: "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11b\
                o3bo$12b2o!",
        ..BASIC
    },
    Entry {
        id: "simkin-gun", name: "Simkin glider gun", claim: Gun { period: 120 },
        aliases: &["Simkin’s gun", "Simkin’s glider gun"],
        discoverer: Some("Michael Simkin"),
        description: "A burst of activity circles between blocks and lets a glider go on each lap.",
        cells: "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b\
                3o$23bo!",
        ..BASIC
    },
    Entry {
        id: "new-gun", name: "New gun", claim: Gun { period: 46 },
        aliases: &["P46 gun", "Period-46 glider gun", "Twin bees gun"],
        discoverer: Some("Bill Gosper"),
        description: "In the second gun ever found, two pairs of bees knock out gliders.",
        cells: "25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o\
                16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!",
        ..EXTRA
    },
    Entry {
        id: "p22-gun", name: "Period-22 glider gun", claim: Gun { period: 22 },
        discoverer: Some("David Eppstein"),
        description: "Two oscillators rub together and fire faster than Gosper’s gun.",
        cells: "18b2o$19bo7bo$19bobo14b2o$20b2o12b2o2bo$24b3o7b2ob2o$24b2ob2o7b3o$24bo2b2o12b2o$25b2o14b\
                obo$35bo7bo$43b2o2$2o$bo$bobo13b3o$2b2o3bo8bo3bo$6bob2o6bo4bo$5bo4bo6b2obo$6bo3bo8bo3b2o\
                $7b3o13bobo$25bo$25b2o!",
        ..EXTRA
    },
    Entry {
        id: "p44-gun", name: "Period-44 glider gun", claim: Gun { period: 44 },
        discoverer: Some("Dave Buckingham and Paul Callahan"),
        description: "A storm is kept in a cage, and only gliders get out.",
        cells: "17b2o6b2o$17b2o6b2o7$b2o38b2o$obo38bobo$obob2o32b2obobo$bobobo32bobobo$3bo36bo$2bo2bo13b\
                o4bo13bo2bo$2bo15b2o4b2o15bo$2bo3bo10bo8bo10bo3bo$2bo3bo11b2o4b2o11bo3bo$2bo16bo4bo16bo$\
                2bo2bo32bo2bo$3bo36bo$bobobo32bobobo$obob2o32b2obobo$obo38bobo$b2o38b2o4$15b2o$16bo$13b\
                3o$13bo20b2o$18b2o14bobo$18b2o16bo$36b2o4$20b2o$19bobo$19bo$18b2o!",
        ..EXTRA
    },
    Entry {
        id: "ak-94", name: "AK-94", claim: Gun { period: 94 },
        aliases: &["AK94 gun"],
        discoverer: Some("Mike Playle"),
        description: "Two bursts bounce about between still lifes and throw out gliders.",
        cells: "7bo7bo7b2o$7b3o5b3o5b2o$10bo7bo$9b2o6b2o16b2o$30b2o2bo2bo$30bobo2b2o$33b2o$5bo28bo$5b3o\
                26bob2o$8bo22b2obo2bo$7b2o22b2ob2o3$17bo$2b2ob2o9bobo10b2o$o2bob2o8bo3bo9bo$2obo11bo3bo\
                10b3o$3bo11bo3bo12bo$3b2o11bobo$b2o2bobo9bo$o2bo2b2o$b2o16b2o$19bo$13b2o5b3o$13b2o7bo!",
        ..EXTRA
    },
    Entry {
        id: "b-52-bomber", name: "B-52 bomber", claim: Gun { period: 104 },
        discoverer: Some("Noam Elkies and David Bell"),
        description: "It has two barrels, which take turns to fire.",
        cells: "b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23b2o\
                7b2o$o2bo17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b2o4b2o\
                5b2obo$5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o!",
        ..EXTRA
    },
    Entry {
        id: "p256-gun", name: "Period-256 glider gun", claim: Gun { period: 256 },
        aliases: &["Herschel loop"],
        discoverer: Some("Dave Buckingham"),
        description: "A Herschel runs round a square track, and lets a glider go at each corner.",
        cells: "31b2o$31b2o5b2o$38b2o3$7b2o27b2o$7b2o27b2o$42b2o$42b2o$b2o$b2o$5b2o$5b2o15bo$22bobo$22b\
                3o$24bo$2o$2o14$47b2o$47b2o3$22bobo$23b2o17b2o$23bo18b2o$46b2o$46b2o$5b2o$5b2o$11b2o27b\
                2o$11b2o27b2o3$9b2o$9b2o5b2o$16b2o!",
        ..EXTRA
    },
    Entry {
        id: "mwss-gun", name: "Middleweight spaceship gun", claim: Gun { period: 46 },
        aliases: &["Gliderless gun"],
        discoverer: Some("Matthias Merzenich"),
        description: "This gun fires whole spaceships instead of gliders.",
        cells: "6bo$6b3o$9bo$8b2o$5bo$3b3o$2bo$2b2o2$2b2o7bobo2bobo$2bobo6bo2bo3bo$3bo5b2o3bobobo$3o7b3o\
                bo$o6b2o5b2o8b3o$7b2o4b2o8bo3bo$7b2o3bo9bo5bo$7b2obobo8bo3bo3bo$7b2obobo8bo7bo5b2o$21bob\
                o3bobo5b2o$17b2o3b2o3b2o$10b2o4bobo$6b2o2b2o4bo19b2o$5bobo7b2o19bo$5bo13b2o16b3o$4b2o14b\
                o4bo13bo$20bobobobo$21b2ob2obo$27bo$27b2o!",
        ..EXTRA
    },
];
