//! Patterns that repeat in place.

use super::Claim::Oscillator;
use super::{BASIC, EXTRA, Entry};

#[rustfmt::skip]
pub(super) const ALL: &[Entry] = &[
    Entry {
        id: "blinker", name: "Blinker", claim: Oscillator { period: 2 },
        discoverer: Some("John Conway"),
        description: "Three cells in a row flip between lying and standing.",
        cells: "3o!",
        ..BASIC
    },
    Entry {
        id: "toad", name: "Toad", claim: Oscillator { period: 2 },
        discoverer: Some("Simon Norton"),
        description: "Two short rows that seem to puff in and out.",
        cells: "b3o$3o!",
        ..BASIC
    },
    Entry {
        id: "beacon", name: "Beacon", claim: Oscillator { period: 2 },
        discoverer: Some("John Conway"),
        description: "Two blocks whose touching corners flash on and off.",
        cells: "2o$2o$2b2o$2b2o!",
        ..BASIC
    },
    Entry {
        id: "clock", name: "Clock", claim: Oscillator { period: 2 },
        discoverer: Some("Simon Norton"),
        description: "Six cells that seem to tick round.",
        cells: "2bo$obo$bobo$bo!",
        ..BASIC
    },
    Entry {
        id: "pulsar", name: "Pulsar", claim: Oscillator { period: 3 },
        discoverer: Some("John Conway"),
        description: "A large star that beats every three generations.",
        cells: "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo\
                2$2b3o3b3o!",
        ..BASIC
    },
    Entry {
        id: "mold", name: "Mold", claim: Oscillator { period: 4 },
        aliases: &["Mould"],
        discoverer: Some("Achim Flammenkamp"),
        description: "A loaf with something growing on one side.",
        cells: "xp4_37bkic",
        ..BASIC
    },
    Entry {
        id: "octagon-2", name: "Octagon 2", claim: Oscillator { period: 5 },
        aliases: &["Octagon", "Octagon II"],
        discoverer: Some("Sol Goodman and Arthur Taber"),
        description: "A ring that swells and shrinks.",
        cells: "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!",
        ..BASIC
    },
    Entry {
        id: "figure-eight", name: "Figure eight", claim: Oscillator { period: 8 },
        aliases: &["Figure 8"],
        discoverer: Some("Simon Norton"),
        description: "Two squares of nine cells that take turns to flare.",
        cells: "3o$3o$3o$3b3o$3b3o$3b3o!",
        ..BASIC
    },
    Entry {
        id: "koks-galaxy", name: "Kok’s galaxy", claim: Oscillator { period: 8 },
        aliases: &["Galaxy"],
        discoverer: Some("Jan Kok"),
        description: "Four bars curl into a spiral and straighten again.",
        cells: "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!",
        ..BASIC
    },
    Entry {
        id: "tumbler", name: "Tumbler", claim: Oscillator { period: 14 },
        discoverer: Some("George Collins"),
        description: "It turns itself upside down, and then back again.",
        cells: "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!",
        ..BASIC
    },
    Entry {
        id: "pentadecathlon", name: "Pentadecathlon", claim: Oscillator { period: 15 },
        discoverer: Some("John Conway"),
        description: "A row of ten cells turns into this long-running oscillator.",
        cells: "2bo4bo$2ob4ob2o$2bo4bo!",
        ..BASIC
    },
    Entry {
        id: "queen-bee-shuttle", name: "Queen bee shuttle", claim: Oscillator { period: 30 },
        aliases: &["Queen bee"],
        discoverer: Some("Bill Gosper"),
        description: "A bee flies to and fro, and two blocks eat the hives that she leaves.",
        cells: "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!",
        ..BASIC
    },
    Entry {
        id: "traffic-light", name: "Traffic light", claim: Oscillator { period: 2 },
        aliases: &["Traffic lights"],
        description: "Four blinkers that often turn up together.",
        cells: "2b3o2$o5bo$o5bo$o5bo2$2b3o!",
        ..EXTRA
    },
    Entry {
        id: "bipole", name: "Bipole", claim: Oscillator { period: 2 },
        description: "Two cells flicker between two corners.",
        cells: "2o$obo2$2bobo$3b2o!",
        ..EXTRA
    },
    Entry {
        id: "tripole", name: "Tripole", claim: Oscillator { period: 2 },
        description: "Three cells flicker along a slanting pole.",
        cells: "2o$obo2$2bobo$5bo$4b2o!",
        ..EXTRA
    },
    Entry {
        id: "quadpole", name: "Quadpole", claim: Oscillator { period: 2 },
        description: "Four cells flicker like the stripes on a barber’s pole.",
        cells: "2o$obo2$2bobo2$4bobo$5b2o!",
        ..EXTRA
    },
    Entry {
        id: "great-on-off", name: "Great on-off", claim: Oscillator { period: 2 },
        description: "Two cells blink in the middle of a thick frame.",
        cells: "2b2o$bo2bo$bobo$2obo2bo$4b2obo$7bo$4b3o$4bo!",
        ..EXTRA
    },
    Entry {
        id: "spark-coil", name: "Spark coil", claim: Oscillator { period: 2 },
        description: "A spark comes and goes in the gap between its halves.",
        cells: "2o4b2o$obo2bobo$2bo2bo$obo2bobo$2o4b2o!",
        ..EXTRA
    },
    Entry {
        id: "phoenix", name: "Phoenix", claim: Oscillator { period: 2 },
        aliases: &["Phoenix 1"],
        description: "Every one of its cells dies at each step, yet the pattern lives on.",
        cells: "4bo$2bobo$6bo$2o$6b2o$bo$3bobo$3bo!",
        ..EXTRA
    },
    Entry {
        id: "caterer", name: "Caterer", claim: Oscillator { period: 3 },
        discoverer: Some("Dean Hickerson"),
        description: "It serves up one cell, again and again.",
        cells: "2bo$o3b4o$o3bo$o$3bo$b2o!",
        ..EXTRA
    },
    Entry {
        id: "jam", name: "Jam", claim: Oscillator { period: 3 },
        discoverer: Some("Achim Flammenkamp"),
        description: "A loaf with something spread on top.",
        cells: "3b2o$2bo2bo$o2bobo$o3bo$o$3bo$b2o!",
        ..EXTRA
    },
    Entry {
        id: "cross", name: "Cross", claim: Oscillator { period: 3 },
        discoverer: Some("Robert Wainwright"),
        description: "A hollow cross whose arms swell and shrink.",
        cells: "2b4o$2bo2bo$3o2b3o$o6bo$o6bo$3o2b3o$2bo2bo$2b4o!",
        ..EXTRA
    },
    Entry {
        id: "star", name: "Star", claim: Oscillator { period: 3 },
        discoverer: Some("Hartmut Holzwart"),
        description: "It twinkles every three generations.",
        cells: "5bo$4b3o$2b3ob3o$2bo5bo$b2o5b2o$2o7b2o$b2o5b2o$2bo5bo$2b3ob3o$4b3o$5bo!",
        ..EXTRA
    },
    Entry {
        id: "mazing", name: "Mazing", claim: Oscillator { period: 4 },
        discoverer: Some("Dave Buckingham"),
        description: "Twelve cells that twist one way and then the other.",
        cells: "3b2o$bobo$o5bo$bo3b2o2$3bobo$4bo!",
        ..EXTRA
    },
    Entry {
        id: "pinwheel", name: "Pinwheel", claim: Oscillator { period: 4 },
        discoverer: Some("Simon Norton"),
        description: "Three cells spin round inside a box.",
        cells: "6b2o$6b2o2$4b4o$2obo4bo$2obo2bobo$3bo3b2ob2o$3bobo2bob2o$4b4o2$4b2o$4b2o!",
        ..EXTRA
    },
    Entry {
        id: "fumarole", name: "Fumarole", claim: Oscillator { period: 5 },
        discoverer: Some("Dean Hickerson"),
        description: "A little volcano that lets out a puff of steam.",
        cells: "3b2o$bo4bo$bo4bo$bo4bo$2bo2bo$obo2bobo$2o4b2o!",
        ..EXTRA
    },
    Entry {
        id: "unix", name: "Unix", claim: Oscillator { period: 6 },
        discoverer: Some("Dave Buckingham"),
        description: "Two blocks nibble at something that keeps growing back.",
        cells: "b2o$b2o2$bo$obo$o2bo2b2o$4bob2o$2b2o!",
        ..EXTRA
    },
    Entry {
        id: "burloaferimeter", name: "Burloaferimeter", claim: Oscillator { period: 7 },
        discoverer: Some("Dave Buckingham"),
        description: "A loaf sits on a machine that ticks seven times and starts again.",
        cells: "4b2o$5bo$4bo$3bob3o$3bobo2bo$2obo3bobo$2obo4bo$4b4o2$4b2o$4b2o!",
        ..EXTRA
    },
    Entry {
        id: "blocker", name: "Blocker", claim: Oscillator { period: 8 },
        discoverer: Some("Robert Wainwright"),
        description: "A small burst flares up and dies down beside a block.",
        cells: "6bobo$5bo$2o2bo4bo$2obo2bob2o$4b2o!",
        ..EXTRA
    },
    Entry {
        id: "snacker", name: "Snacker", claim: Oscillator { period: 9 },
        discoverer: Some("Mark Niemiec"),
        description: "Four eaters take bites out of the middle, which makes it repeat sooner.",
        cells: "2o16b2o$bo16bo$bobo12bobo$2b2o12b2o$7bo4bo$5b2ob4ob2o$7bo4bo$2b2o12b2o$bobo12bobo$bo16bo\
                $2o16b2o!",
        ..EXTRA
    },
    Entry {
        id: "rattlesnake", name: "Rattlesnake", claim: Oscillator { period: 11 },
        discoverer: Some("Dean Hickerson"),
        description: "It lies coiled up and shakes its tail.",
        cells: "8b2o$8bo$9bo$8b2o4$5bo$5b2o$2obobob3o$ob2obobobo$6bo2b3o$7b2o3bo$9b3o$9bo!",
        ..EXTRA
    },
    Entry {
        id: "dinner-table", name: "Dinner table", claim: Oscillator { period: 12 },
        discoverer: Some("Robert Wainwright"),
        description: "Four eaters pass one dish round the table.",
        cells: "bo$b3o7b2o$4bo6bo$3b2o4bobo$9b2o2$5b3o$5b3o$2b2o$bobo4b2o$bo6bo$2o7b3o$11bo!",
        ..EXTRA
    },
    Entry {
        id: "achims-p16", name: "Achim’s p16", claim: Oscillator { period: 16 },
        discoverer: Some("Achim Flammenkamp"),
        description: "Four matching arms open and close like a flower.",
        cells: "7b2o$7bobo$2bo4bob2o$b2o5bo$o2bo$3o2$10b3o$9bo2bo$4bo5b2o$2b2obo4bo$3bobo$4b2o!",
        ..EXTRA
    },
    Entry {
        id: "gourmet", name: "Gourmet", claim: Oscillator { period: 32 },
        discoverer: Some("Dave Buckingham"),
        description: "A burst is turned round and round by the still lifes that guard it.",
        cells: "10b2o$10bo$4b2ob2obo4b2o$2bo2bobobo5bo$2b2o4bo8bo$16b2o2$16b2o$o9b3o2bobo$3o7bobo3bo$3bo\
                6bobo4b3o$2bobo14bo$2b2o2$2b2o$2bo8bo4b2o$4bo5bobobo2bo$3b2o4bob2ob2o$9bo$8b2o!",
        ..EXTRA
    },
    Entry {
        id: "twin-bees-shuttle", name: "Twin bees shuttle", claim: Oscillator { period: 46 },
        aliases: &["Twin bees"],
        discoverer: Some("Bill Gosper"),
        description: "Two bees fly side by side, there and back.",
        cells: "b2o$b2o2$15bo$2o13b2o8b2o$2o14b2o7b2o$11b2o2b2o4$11b2o2b2o$2o14b2o$2o13b2o$15bo2$b2o$b2o\
                !",
        ..EXTRA
    },
    Entry {
        id: "relay", name: "Relay", claim: Oscillator { period: 60 },
        aliases: &["P60 glider shuttle"],
        description: "Two pentadecathlons play ping-pong with a glider.",
        cells: "27bo4bo$16b2o7b2ob4ob2o$17b2o8bo4bo$16bo$2bo4bo$2ob4ob2o$2bo4bo!",
        ..EXTRA
    },
    Entry {
        id: "centinal", name: "Centinal", claim: Oscillator { period: 100 },
        discoverer: Some("Bill Gosper"),
        description: "It takes exactly a hundred generations to come round.",
        cells: "2o48b2o$bo48bo$bobo21b2o21bobo$2b2o8bo12b2o12b2o7b2o$11b2o26bobo$10b2o29bo$11b2o2b2o22b\
                3o4$11b2o2b2o22b3o$10b2o29bo$11b2o26bobo$2b2o8bo12b2o12b2o7b2o$bobo21b2o21bobo$bo48bo$2o\
                48b2o!",
        ..EXTRA
    },
    Entry {
        id: "gabriels-p138", name: "Gabriel’s p138", claim: Oscillator { period: 138 },
        discoverer: Some("Gabriel Nivasch"),
        description: "Four bursts dance round each other with nothing to hold them in.",
        cells: "7b3o$6bo2bo$7bo3bo$2bo5b3o$3bo5bo$2ob2o$o2bo9bo$obo9bobo$bo9bo2bo$10b2ob2o$5bo5bo$4b3o5b\
                o$3bo3bo$5bo2bo$5b3o!",
        ..EXTRA
    },
    Entry {
        id: "snark-loop", name: "Snark loop", claim: Oscillator { period: 232 },
        aliases: &["Glider loop"],
        description: "Four Snarks pass a glider round and round.",
        cells: "29b2o$28bobo$22b2o4bo$20bo2bo2b2ob4o$20b2obobobobo2bo$23bobobobo$23bobob2o$24bo2$37b2o$\
                28b2o7bo$28b2o5bobo$9bo25b2o$9b3o$12bo8bo$11b2o7bo$20b3o2$3b2o$3bo21b2o$2obo22bo$o2b3o4b\
                2o11b3o$b2o3bo3b2o11bo22bo$3b4o21b2o14b5o$3bo15b2o8bo13bo5bo$4b3o12bobo7bobo12b3o2bo$7bo\
                13bo8b2o15bob2o$2b5o14b2o21b4o2bo$bo2bo22bo11b2o3bo3b2o$b2o22b3o11b2o4b3o$24bo22bo$24b2o\
                21bob2o$46b2ob2o3$38b2o$38bo$39b3o$14b2o25bo$13bobo5b2o$13bo7b2o$12b2o2$26bo$16b2o4b2obo\
                bo$15bo2bo2bobobobo$16b2o3bobobob2o$18b4ob2o2bo$18bo3bo4bo$19bo2bob3o$20bobobo$21bo!",
        ..EXTRA
    },
];
