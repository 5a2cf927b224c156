//! Reflectors, eaters and conduits, each with the glider or Herschel that sets it to work.

use super::Claim::{Conduit, Converter, Eater, Reflector};
use super::{EXTRA, Entry};

#[rustfmt::skip]
pub(super) const ALL: &[Entry] = &[
    Entry {
        id: "snark", name: "Snark", claim: Reflector { degrees: 90 },
        discoverer: Some("Mike Playle"),
        description: "It turns a glider round a corner, and is soon ready for the next.",
        cells: "7b2o3b2o$7b2o2bob3o$11bo4bo$7b4ob2o2bo$7bo2bobobob2o$10bobobobo$11b2obobo$15bo2$b2o$2bo\
                7b2o$2bobo5b2o$3b2o7$13b2o$13bo$14b3o$16bo$b2o$obo$2bo!",
        ..EXTRA
    },
    Entry {
        id: "boojum-reflector", name: "Boojum reflector", claim: Reflector { degrees: 180 },
        aliases: &["Boojum"],
        discoverer: Some("Dave Greene"),
        description: "After a long struggle, it sends a glider back the way it came.",
        cells: "4bobo6b2o$5b2o6b2o$5bo7$40bo$39bobo$39bobo$20b2o16b2ob2o$20b2o$38b2ob2o$2b2o34b2obo$bobo\
                39bo$bo40b2o$2o2$34b2o$34b2o4b2o$11b2o27bobo$10bobo29bo$10bo31b2o$9b2o23b2o$34b2o3$29bo$\
                28bobo$29bo!",
        ..EXTRA
    },
    Entry {
        id: "rectifier", name: "Rectifier", claim: Reflector { degrees: 180 },
        discoverer: Some("Adam P. Goucher"),
        description: "It sends a glider back, and mends itself faster than the boojum.",
        cells: "2bo$obo$b2o2$14bo$13bobo$13bobo$14bo12$23b2o$23b2o2$5b2o$4bobo$4bo$3b2o$34b2o$33bo2bo2b\
                2o$33bobo4bo$14b2o18bo5bob2o$13bobo21b2obobo$13bo23bo2bo2bo$12b2o20bo4bo2b2o$34b5o2$36b\
                2obo$36bob2o!",
        ..EXTRA
    },
    Entry {
        id: "buckaroo", name: "Buckaroo", claim: Reflector { degrees: 90 },
        discoverer: Some("Dave Buckingham"),
        description: "A queen bee kicks a passing glider round a corner.",
        cells: "2bo$obo$b2o$11bo$9bobo$8bobo$7bo2bo11b2o$8bobo11b2o$3b2o4bobo$2bobo6bo$2bo$b2o!",
        ..EXTRA
    },
    Entry {
        id: "bouncer", name: "Bouncer", claim: Reflector { degrees: 90 },
        aliases: &["P8 bouncer"],
        discoverer: Some("Noam Elkies"),
        description: "A glider bounces off it, with help from a figure eight.",
        cells: "10bo$9bo$9b3o2$13b2o$9b2o2b2o$8bobo$9bo$5bo$4bobo4b2o$3bo3bo3bo$2bo3bo5b3o$bo3bo8bo$o3bo\
                $bobo$2bo!",
        ..EXTRA
    },
    Entry {
        id: "bumper", name: "Bumper", claim: Reflector { degrees: 90 },
        aliases: &["P8 bumper"],
        discoverer: Some("Tanner Jacobi"),
        description: "A glider bumps into a loaf and leaves in a new direction.",
        cells: "10bo$10bobo$10b2o2$8b2o$b2o4bo2bo$b2o5bobo$b2o6bo$2bo$bobo9b2o$2obo9bo$14b3o$16bo$b2o$b\
                2o!",
        ..EXTRA
    },
    Entry {
        id: "eater-at-work", name: "Eater at work", claim: Eater,
        discoverer: Some("Bill Gosper"),
        description: "The hook swallows a glider and two spaceships, one after another.",
        cells: "31b2o$31bo$2bo26bobo$o3bo6bo2bo14b2o$5bo9bo$o4bo5bo3bo$b5o6b4o$23b3o$25bo$24bo!",
        ..EXTRA
    },
    Entry {
        id: "eater-2", name: "Eater 2", claim: Eater,
        discoverer: Some("Dave Buckingham"),
        description: "It swallows gliders that come along four different paths.",
        cells: "bo$2bo$3o2$4bo$5bo$3b3o2$7bo$8bo$6b3o2$10bo$11bo5b2o$9b3o6bo$13b2obo$13b2ob2o2$13b2ob2o$\
                14bobo$14bobo$15bo!",
        ..EXTRA
    },
    Entry {
        id: "eater-5", name: "Eater 5", claim: Eater,
        aliases: &["Tub with tail eater", "TWIT"],
        description: "It swallows gliders that come from two directions.",
        cells: "bo$2bo$3o2$8bo$7bo$7b3o3$11b2o$7bo3b2o$6bobo$5bobo$5bo$4b2o!",
        ..EXTRA
    },
    Entry {
        id: "killer-toads", name: "Killer toads", claim: Eater,
        description: "Two toads gobble up a heavyweight spaceship between them.",
        cells: "2b2o7b3o$o4bo4b3o$6bo$o5bo$b6o$10b3o$11b3o!",
        ..EXTRA
    },
    Entry {
        id: "r64", name: "R64", claim: Conduit { generations: 64 },
        aliases: &["Herschel conduit"],
        discoverer: Some("Dave Buckingham"),
        description: "Four blocks steer a Herschel round a corner.",
        cells: "10b2o$10b2o5b2o$17b2o3$15b2o$15b2o$21b2o$21b2o4$bo$bobo$b3o$3bo4$3b2ob2o$2bobobobo$2bobo\
                2bo$b2obo$o3b2o$bobo2bobo$2ob2o2b2o!",
        ..EXTRA
    },
    Entry {
        id: "fx77", name: "Fx77", claim: Conduit { generations: 77 },
        discoverer: Some("Dave Buckingham"),
        description: "It passes a Herschel forwards and flips it over.",
        cells: "o$3o$3bo$2b2o11b2o$15b2o6$bo$bobo$b3o$3bo6$16b2o$16bobo$18bo$18b2o!",
        ..EXTRA
    },
    Entry {
        id: "f117", name: "F117", claim: Conduit { generations: 117 },
        discoverer: Some("Dave Buckingham"),
        description: "It carries a Herschel forty cells along, like a wire.",
        cells: "22b2o$23bo$10bo11bo$10b3o9b2o$13bo$2o10b2o$bo$bobo$2b2o$25b2o$25b2o5$2bo$2bobo$2b3o$4bo\
                11b2o$16bo$17b3o$19bo!",
        ..EXTRA
    },
    Entry {
        id: "syringe", name: "Syringe", claim: Converter,
        discoverer: Some("Tanner Jacobi"),
        description: "A glider goes in, and a Herschel comes out.",
        cells: "4bo$5bo$3b3o$18bo$16b3o$15bo$15b2o$2o$bo$bob2o$2bo2bo$3b2o$18b2o$18b2o4$27bo3b2o$26bobo\
                3bo$25bobo3bo$21b2obobo3bo$21b2obo2b4obo$25bobo3bobo$21b2ob2o2bo2bobo$22bobo2b2o3bo$10b\
                2o10bobo$10b2o11bo!",
        ..EXTRA
    },
];
