//! Gliders that crash and become another entry.

use super::Claim::Synthesis;
use super::{EXTRA, Entry};

#[rustfmt::skip]
pub(super) const ALL: &[Entry] = &[
    Entry {
        id: "block-synthesis", name: "Block synthesis", claim: Synthesis { gliders: 2, product: "block" },
        description: "Two gliders crash and leave a block.",
        cells: "15bo$13b2o$14b2o6$3o$2bo$bo!",
        ..EXTRA
    },
    Entry {
        id: "eater-synthesis", name: "Eater synthesis", claim: Synthesis { gliders: 2, product: "eater" },
        description: "Two gliders meet and curl up into a hook.",
        cells: "2bobo$2b2o$3bo11$2o$obo$o!",
        ..EXTRA
    },
    Entry {
        id: "lwss-synthesis", name: "Lightweight spaceship synthesis", claim: Synthesis { gliders: 3, product: "lwss" },
        description: "Three gliders crash, and a spaceship flies out.",
        cells: "5bo$6b2o$5b2o9$b2o$obo$2bo2$12b2o$12bobo$12bo!",
        ..EXTRA
    },
    Entry {
        id: "pulsar-synthesis", name: "Pulsar synthesis", claim: Synthesis { gliders: 3, product: "pulsar" },
        description: "Three gliders crash and blossom into a pulsar.",
        cells: "15bobo$15b2o$4bo11bo$5b2o$4b2o10$bo$b2o$obo!",
        ..EXTRA
    },
    Entry {
        id: "pentadecathlon-synthesis", name: "Pentadecathlon synthesis", claim: Synthesis { gliders: 3, product: "pentadecathlon" },
        discoverer: Some("Heinrich Koenig"),
        description: "Three gliders are enough to build a pentadecathlon.",
        cells: "12bo$12bobo$12b2o8$3o$2bo$bo5b2o$8b2o$7bo!",
        ..EXTRA
    },
    Entry {
        id: "gosper-gun-synthesis", name: "Gosper gun synthesis", claim: Synthesis { gliders: 8, product: "gosper-gun" },
        description: "Eight gliders build a gun, which then makes gliders of its own.",
        cells: "20bo$20bobo16bo$20b2o17bobo$obo10bo25b2o$b2o11b2o$bo11b2o7$10b2o24b2o$11b2o23bobo9b3o$\
                10bo25bo11bo$27bo21bo$27b2o$26bobo!",
        ..EXTRA
    },
];
