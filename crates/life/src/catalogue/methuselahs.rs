//! Small patterns that take long to settle.

use super::Claim::Methuselah;
use super::{BASIC, EXTRA, Entry};

#[rustfmt::skip]
pub(super) const ALL: &[Entry] = &[
    Entry {
        id: "r-pentomino", name: "R-pentomino", claim: Methuselah { lifespan: 1103 },
        aliases: &["F-pentomino"],
        discoverer: Some("John Conway"),
        description: "Five cells that stay busy for more than a thousand generations.",
        cells: "b2o$2o$bo!",
        ..BASIC
    },
    Entry {
        id: "acorn", name: "Acorn", claim: Methuselah { lifespan: 5206 },
        discoverer: Some("Charles Corderman"),
        description: "Seven cells that grow into a whole forest.",
        cells: "bo$3bo$2o2b3o!",
        ..BASIC
    },
    Entry {
        id: "diehard", name: "Diehard", claim: Methuselah { lifespan: 130 },
        description: "It struggles on for a long while and then vanishes completely.",
        cells: "6bo$2o$bo3b3o!",
        ..BASIC
    },
    Entry {
        id: "rabbits", name: "Rabbits", claim: Methuselah { lifespan: 17331 },
        discoverer: Some("Andrew Trevorrow"),
        description: "Nine cells that multiply far beyond what their size suggests.",
        cells: "o3b3o$3o2bo$bo!",
        ..BASIC
    },
    Entry {
        id: "pi-heptomino", name: "Pi-heptomino", claim: Methuselah { lifespan: 173 },
        aliases: &["Pi"],
        discoverer: Some("John Conway"),
        description: "A common arch that blooms into a symmetric garden.",
        cells: "3o$obo$obo!",
        ..BASIC
    },
    Entry {
        id: "b-heptomino", name: "B-heptomino", claim: Methuselah { lifespan: 148 },
        discoverer: Some("John Conway"),
        description: "It surges forwards, which makes it the engine of many puffers.",
        cells: "ob2o$3o$bo!",
        ..BASIC
    },
    Entry {
        id: "herschel", name: "Herschel", claim: Methuselah { lifespan: 128 },
        discoverer: Some("John Conway"),
        description: "The burst that carries signals along many Life circuits.",
        cells: "o$3o$obo$2bo!",
        ..BASIC
    },
    Entry {
        id: "thunderbird", name: "Thunderbird", claim: Methuselah { lifespan: 243 },
        description: "Two short lines that spread their wings.",
        cells: "3o2$bo$bo$bo!",
        ..BASIC
    },
    Entry {
        id: "century", name: "Century", claim: Methuselah { lifespan: 103 },
        description: "Six cells that last for about a hundred generations.",
        cells: "2b2o$3o$bo!",
        ..BASIC
    },
    Entry {
        id: "switch-engine", name: "Switch engine", claim: Methuselah { lifespan: 3911 },
        discoverer: Some("Charles Corderman"),
        description: "It travels diagonally until its own exhaust catches up with it.",
        cells: "bobo$o$bo2bo$3b3o!",
        ..BASIC
    },
    Entry {
        id: "bunnies", name: "Bunnies", claim: Methuselah { lifespan: 17332 },
        discoverer: Some("Robert Wainwright and Andrew Trevorrow"),
        description: "Nine cells that grow up to be the rabbits.",
        cells: "o5bo$2bo3bo$2bo2bobo$bobo!",
        ..EXTRA
    },
    Entry {
        id: "lidka", name: "Lidka", claim: Methuselah { lifespan: 29055 },
        discoverer: Some("Andrzej Okrasinski and David Bell"),
        description: "Thirteen cells that keep going for over 29,000 generations.",
        cells: "10b3o2$11b2obo$12bobo$14bo2$bo$obo$bo!",
        ..EXTRA
    },
    Entry {
        id: "multum-in-parvo", name: "Multum in parvo", claim: Methuselah { lifespan: 3933 },
        discoverer: Some("Charles Corderman"),
        description: "Its name is Latin for a lot in a little.",
        cells: "3b3o$2bo2bo$bo$o!",
        ..EXTRA
    },
    Entry {
        id: "gliders-by-the-dozen", name: "Gliders by the dozen", claim: Methuselah { lifespan: 184 },
        description: "Eight cells that send twelve gliders on their way.",
        cells: "2o2bo$o3bo$o2b2o!",
        ..EXTRA
    },
    Entry {
        id: "stairstep-hexomino", name: "Stairstep hexomino", claim: Methuselah { lifespan: 63 },
        aliases: &["Lumps of muck"],
        description: "A tiny staircase that ends up as four blocks.",
        cells: "2b2o$b2o$2o!",
        ..EXTRA
    },
    Entry {
        id: "two-glider-mess", name: "Two-glider mess", claim: Methuselah { lifespan: 554 },
        aliases: &["2-glider mess"],
        description: "Two gliders crash, and the wreck takes ages to settle.",
        cells: "2bo$obo$b2o$17bo$15b2o$16b2o!",
        ..EXTRA
    },
];
