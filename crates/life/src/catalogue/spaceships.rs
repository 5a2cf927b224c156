//! Patterns that travel and leave nothing behind.

use super::Claim::{Knightship, Spaceship};
use super::{BASIC, EXTRA, Entry};

#[rustfmt::skip]
pub(super) const ALL: &[Entry] = &[
    Entry {
        id: "glider", name: "Glider", claim: Spaceship { period: 4, cells: 1 },
        discoverer: Some("Richard K. Guy"),
        description: "The smallest spaceship walks diagonally for ever.",
        cells: "bo$2bo$3o!",
        ..BASIC
    },
    Entry {
        id: "lwss", name: "Lightweight spaceship", claim: Spaceship { period: 4, cells: 2 },
        discoverer: Some("John Conway"),
        description: "The smallest ship that flies straight, at half the speed of light.",
        cells: "o2bo$4bo$o3bo$b4o!",
        ..BASIC
    },
    Entry {
        id: "mwss", name: "Middleweight spaceship", claim: Spaceship { period: 4, cells: 2 },
        discoverer: Some("John Conway"),
        description: "One cell longer than the lightweight, with a spark on its back.",
        cells: "2bo$o3bo$5bo$o4bo$b5o!",
        ..BASIC
    },
    Entry {
        id: "hwss", name: "Heavyweight spaceship", claim: Spaceship { period: 4, cells: 2 },
        discoverer: Some("John Conway"),
        description: "The longest of its family that can fly without an escort.",
        cells: "2b2o$o4bo$6bo$o5bo$b6o!",
        ..BASIC
    },
    Entry {
        id: "loafer", name: "Loafer", claim: Spaceship { period: 7, cells: 1 },
        discoverer: Some("Josh Ball"),
        description: "A slow ship that pushes a loaf along in front of it.",
        cells: "xq7_3nw17862z6952",
        ..BASIC
    },
    Entry {
        id: "copperhead", name: "Copperhead", claim: Spaceship { period: 10, cells: 1 },
        discoverer: Some("zdr"),
        description: "Small and very slow, it went unnoticed until 2016.",
        cells: "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!",
        ..BASIC
    },
    Entry {
        id: "weekender", name: "Weekender", claim: Spaceship { period: 7, cells: 2 },
        discoverer: Some("David Eppstein"),
        description: "It moves two cells in seven generations, like a weekend in a week.",
        cells: "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!",
        ..BASIC
    },
    Entry {
        id: "sir-robin", name: "Sir Robin", claim: Knightship { period: 6 },
        aliases: &["Knightship"],
        discoverer: Some("Adam P. Goucher and Tomas Rokicki"),
        description: "It moves like a knight in chess: two cells forwards and one to the side.",
        cells: "4b2o$4bo2bo$4bo3bo$6b3o$2b2o6b4o$2bob2o4b4o$bo4bo6b3o$2b4o4b2o3bo$o9b2o$bo3bo$6b3o2b2o2b\
                o$2b2o7bo4bo$13bob2o$10b2o6bo$11b2ob3obo$10b2o3bo2bo$10bobo2b2o$10bo2bobobo$10b3o6bo$11b\
                obobo3bo$14b2obobo$11bo6b3o2$11bo9bo$11bo3bo6bo$12bo5b5o$12b3o$16b2o$13b3o2bo$11bob3obo$\
                10bo3bo2bo$11bo4b2ob3o$13b4obo4b2o$13bob4o4b2o$19bo$20bo2b2o$20b2o$21b5o$25b2o$19b3o6bo$\
                20bobo3bobo$19bo3bo3bo$19bo3b2o$18bo6bob3o$19b2o3bo3b2o$20b4o2bo2bo$22b2o3bo$21bo$21b2ob\
                o$20bo$19b5o$19bo4bo$18b3ob3o$18bob5o$18bo$20bo$16bo4b4o$20b4ob2o$17b3o4bo$24bobo$28bo$\
                24bo2b2o$25b3o$22b2o$21b3o5bo$24b2o2bobo$21bo2b3obobo$22b2obo2bo$24bobo2b2o$26b2o$22b3o\
                4bo$22b3o4bo$23b2o3b3o$24b2ob2o$25b2o$25bo2$24b2o$26bo!",
        ..EXTRA
    },
    Entry {
        id: "cordership", name: "Two-engine Cordership", claim: Spaceship { period: 96, cells: 8 },
        aliases: &["2-engine Cordership"],
        discoverer: Some("Aidan F. Pierce"),
        description: "Two switch engines travel together and sweep up each other’s mess.",
        cells: "12bo$12bo5b3o$11bobo3b2o2bo$12bo3bo5bo$12bo3bo$17bo2b2o$18b2o11b2o$31b2o7$b3o35b2o$b3o\
                21bo13b2o$2bo12b2o9b2o$3b2o9bob3o8b2o$4bo9bo3bo10bo$3bo11b2obo5b5o$16bo10bo3$b2o$b2o$2bo\
                $2bo$bobo$o$bo2b2o$2bo3bo$4b2o$4bo7$6b2o$6b2o$19bo$19b3o$20b2o$20bo2$18b2obo$18b4o$20b2o\
                !",
        ..EXTRA
    },
    Entry {
        id: "fireship", name: "Fireship", claim: Spaceship { period: 10, cells: 1 },
        discoverer: Some("Simon Ekström"),
        description: "A copperhead with flames coming out of its tail.",
        cells: "4b2o$3b4o2$2b6o$3b4o2$2b2o2b2o$2obo2bob2o$3bo2bo3$4b2o$4b2o2$bobo2bobo$o2bo2bo2bo$o8bo$o\
                8bo$2o6b2o$2b6o!",
        ..EXTRA
    },
    Entry {
        id: "spider", name: "Spider", claim: Spaceship { period: 5, cells: 1 },
        discoverer: Some("David Bell"),
        description: "A wide ship that creeps along on many legs.",
        cells: "6bo3b3o5b3o3bo$3b2ob5ob2o3b2ob5ob2o$bob2obo5bobobobo5bob2obo$o3bobo3b5ob5o3bobo3bo$4b3o\
                5b2o3b2o5b3o$bo2bob3o13b3obo2bo$3bo23bo!",
        ..EXTRA
    },
    Entry {
        id: "snail", name: "Snail", claim: Spaceship { period: 5, cells: 1 },
        discoverer: Some("Tim Coe"),
        description: "The first ship found that takes five generations to move one cell.",
        cells: "bo$bo$o$b3o17b3o3b3o$b2obo9bo3bobo6b3o$2bo11b2obo7bo4b4o$6bo6bo3bobo3b2obo5b2o$3bo2bob3o\
                3b2o9bo8b2obo$3b2obo5bo5bo17bo$9bob7o2$9bob7o$3b2obo5bo5bo17bo$3bo2bob3o3b2o9bo8b2obo$6b\
                o6bo3bobo3b2obo5b2o$2bo11b2obo7bo4b4o$b2obo9bo3bobo6b3o$b3o17b3o3b3o$o$bo$bo!",
        ..EXTRA
    },
    Entry {
        id: "dragon", name: "Dragon", claim: Spaceship { period: 6, cells: 1 },
        discoverer: Some("Paul Tooke"),
        description: "A long beast that needs six generations for every step.",
        cells: "13bo2b2o6bo2b3o$5bo3b4ob6o4bo2b3o$b5o4bo4bo4b3o$o6b2obo6b2ob3o2bob3o$b5ob3o8b4o3bob3o$5b\
                o2bo14bo$8b2o10b2ob2o$8b2o10b2ob2o$5bo2bo14bo$b5ob3o8b4o3bob3o$o6b2obo6b2ob3o2bob3o$b5o\
                4bo4bo4b3o$5bo3b4ob6o4bo2b3o$13bo2b2o6bo2b3o!",
        ..EXTRA
    },
    Entry {
        id: "turtle", name: "Turtle", claim: Spaceship { period: 3, cells: 1 },
        discoverer: Some("Dean Hickerson"),
        description: "It paddles along under a heavy shell.",
        cells: "b3o7bo$b2o2bob2ob2o$3b3o4bo$bo2bobo3bo$o4bo4bo$o4bo4bo$bo2bobo3bo$3b3o4bo$b2o2bob2ob2o$b\
                3o7bo!",
        ..EXTRA
    },
    Entry {
        id: "dart", name: "Dart", claim: Spaceship { period: 3, cells: 1 },
        discoverer: Some("David Bell"),
        description: "A pointed ship that moves one cell every three generations.",
        cells: "7bo$6bobo$5bo3bo$6b3o2$4b2o3b2o$2bo3bobo3bo$b2o3bobo3b2o$o5bobo5bo$bob2obobob2obo!",
        ..EXTRA
    },
    Entry {
        id: "brain", name: "Brain", claim: Spaceship { period: 3, cells: 1 },
        discoverer: Some("David Bell"),
        description: "Its two wrinkled halves are mirror images of each other.",
        cells: "b3o9b3o$obob2o5b2obobo$obobo7bobobo$bob2ob2ob2ob2obo$5bobobobo$3bobobobobobo$2b2obobobob\
                ob2o$2b3o2bobo2b3o$2b2o2bo3bo2b2o$bo4b2ob2o4bo$bo13bo!",
        ..EXTRA
    },
    Entry {
        id: "25p3h1v0-1", name: "25P3H1V0.1", claim: Spaceship { period: 3, cells: 1 },
        discoverer: Some("Dean Hickerson"),
        description: "Its name is a code: 25 cells, three generations, one step.",
        cells: "7b2obo$4b2obob2ob3o$b4o2b2o6bo$o4bo3bo3b2o$b2o!",
        ..EXTRA
    },
    Entry {
        id: "30p5h2v0", name: "30P5H2V0", claim: Spaceship { period: 5, cells: 2 },
        discoverer: Some("Paul Tooke"),
        description: "Thirty cells that take two steps in every five generations.",
        cells: "4bo$3b3o$2b2ob2o2$bobobobo2bo$2o3bo3b3o$2o3bo6bo$10bobo$8bobo$9bo2bo$12bo!",
        ..EXTRA
    },
    Entry {
        id: "crab", name: "Crab", claim: Spaceship { period: 4, cells: 1 },
        aliases: &["Quarter"],
        discoverer: Some("Jason Summers"),
        description: "It scuttles along at a slant, just as fast as a glider.",
        cells: "8b2o$7b2o$9bo$11b2o$10bo2$9bo2bo$b2o5b2o$2o5bo$2bo4bobo$4b2o2bo$4b2o!",
        ..EXTRA
    },
    Entry {
        id: "canada-goose", name: "Canada goose", claim: Spaceship { period: 4, cells: 1 },
        discoverer: Some("Jason Summers"),
        description: "A glider is its head, and pulls the long neck and wings behind it.",
        cells: "3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o!",
        ..EXTRA
    },
    Entry {
        id: "big-glider", name: "Big glider", claim: Spaceship { period: 4, cells: 1 },
        discoverer: Some("Dean Hickerson"),
        description: "After the glider, this was the first ship found that flies at a slant.",
        cells: "3b3o$3bo2b3o$4bobo$2o7bo$obo4bo2bo$o8b2o$b2o$bo2bo5bob2o$bo9b2obo$3bobo6b2o2bo$4b2obo4b\
                2o3bo$8bo7bo$7b4o3bobo$7bob2o3b4o$8bo3b2obo$13b2o$9bob3o$10bo2bo!",
        ..EXTRA
    },
    Entry {
        id: "lobster", name: "Lobster", claim: Spaceship { period: 7, cells: 1 },
        discoverer: Some("Matthias Merzenich"),
        description: "Two gliders tow its heavy body slowly across the board.",
        cells: "12b3o$12bo$13bo2b2o$16b2o$12b2o$13b2o$12bo2bo2$14bo2bo$14bo3bo$15b3obo$20bo$2o2bobo13bo$\
                obob2o13bo$o4bo2b2o13b2o$6bo3bo6b2o2b2o2bo$2b2o6bo6bo2bo$2b2o4bobo4b2o$9bo5bo3bo3bo$10bo\
                2bo4b2o$11b2o3bo5bobo$15bo8b2o$15bo4bo$14bo3bo$14bo5b2o$15bo5bo!",
        ..EXTRA
    },
    Entry {
        id: "schick-engine", name: "Schick engine", claim: Spaceship { period: 12, cells: 6 },
        discoverer: Some("Paul Schick"),
        description: "Two ships tow a puff of smoke that flares up and fades.",
        cells: "4o$o3bo9bo$o11b2o$bo2bo2b2o5b3o$6b3o6b3o$bo2bo2b2o5b3o$o11b2o$o3bo9bo$4o!",
        ..EXTRA
    },
    Entry {
        id: "coe-ship", name: "Coe ship", claim: Spaceship { period: 16, cells: 8 },
        discoverer: Some("Tim Coe"),
        description: "A fast ship that coughs out sparks as it goes.",
        cells: "4b6o$2b2o5bo$2obo5bo$4bo3bo$6bo$6b2o$5b4o$5b2ob2o$7b2o!",
        ..EXTRA
    },
    Entry {
        id: "sidecar", name: "Sidecar", claim: Spaceship { period: 4, cells: 2 },
        discoverer: Some("Hartmut Holzwart"),
        description: "A small passenger rides along beside a heavyweight spaceship.",
        cells: "bo$o5bo$o5bo$5obo2$4b2o$2bo4bo$bo$bo5bo$b6o!",
        ..EXTRA
    },
    Entry {
        id: "ecologist", name: "Ecologist", claim: Spaceship { period: 20, cells: 10 },
        description: "A puffer train with one more ship, which clears away all the smoke.",
        cells: "4o5b2o$o3bo3b2ob2o$o8b4o$bo2bo5b2o2$5bo9b2o$3b3o8b5o$2bo3bo5bo4b2o$2bo4b5o5b2o$2b2obob4o\
                4b2o$4bo3b2ob3o$5bobo3$4o$o3bo$o$bo2bo!",
        ..EXTRA
    },
];
