//! Patterns that never change. They include the 50 that soups leave most often.

use super::Claim::StillLife;
use super::{BASIC, EXTRA, Entry};

#[rustfmt::skip]
pub(super) const ALL: &[Entry] = &[
    Entry {
        id: "block", name: "Block", claim: StillLife,
        description: "The smallest and commonest thing that never changes.",
        cells: "2o$2o!",
        ..BASIC
    },
    Entry {
        id: "beehive", name: "Beehive", claim: StillLife,
        aliases: &["Hive"],
        description: "A six-sided ring, often found in groups of four.",
        cells: "b2o$o2bo$b2o!",
        ..BASIC
    },
    Entry {
        id: "loaf", name: "Loaf", claim: StillLife,
        description: "Seven cells in the shape of a round loaf of bread.",
        cells: "b2o$o2bo$bobo$2bo!",
        ..BASIC
    },
    Entry {
        id: "boat", name: "Boat", claim: StillLife,
        description: "The only still life with five cells.",
        cells: "2o$obo$bo!",
        ..BASIC
    },
    Entry {
        id: "ship", name: "Ship", claim: StillLife,
        description: "A boat with one more cell, which despite its name stays put.",
        cells: "2o$obo$b2o!",
        ..BASIC
    },
    Entry {
        id: "tub", name: "Tub", claim: StillLife,
        description: "Four cells round an empty middle.",
        cells: "bo$obo$bo!",
        ..BASIC
    },
    Entry {
        id: "pond", name: "Pond", claim: StillLife,
        description: "A ring of eight cells.",
        cells: "b2o$o2bo$o2bo$b2o!",
        ..BASIC
    },
    Entry {
        id: "long-boat", name: "Long boat", claim: StillLife,
        description: "A boat stretched by one step.",
        cells: "2o$obo$bobo$2bo!",
        ..BASIC
    },
    Entry {
        id: "barge", name: "Barge", claim: StillLife,
        description: "A tub stretched by one step.",
        cells: "bo$obo$bobo$2bo!",
        ..BASIC
    },
    Entry {
        id: "mango", name: "Mango", claim: StillLife,
        description: "A slanting ring of eight cells.",
        cells: "b2o$o2bo$bo2bo$2b2o!",
        ..BASIC
    },
    Entry {
        id: "eater", name: "Eater", claim: StillLife,
        aliases: &["Eater 1", "Fishhook"],
        description: "A hook that swallows a glider and mends itself.",
        cells: "2o$obo$2bo$2b2o!",
        ..BASIC
    },
    Entry {
        id: "snake", name: "Snake", claim: StillLife,
        description: "Six cells with a kink in the middle.",
        cells: "2obo$ob2o!",
        ..BASIC
    },
    Entry {
        id: "aircraft-carrier", name: "Aircraft carrier", claim: StillLife,
        aliases: &["Carrier"],
        description: "Two corners that do not touch, yet hold each other still.",
        cells: "2o$o2bo$2b2o!",
        ..BASIC
    },
    Entry {
        id: "honey-farm", name: "Honey farm", claim: StillLife,
        description: "Four beehives that often turn up together.",
        cells: "6bo$5bobo$5bobo$6bo2$b2o7b2o$o2bo5bo2bo$b2o7b2o2$6bo$5bobo$5bobo$6bo!",
        ..EXTRA
    },
    Entry {
        id: "ship-tie", name: "Ship-tie", claim: StillLife,
        description: "Two ships that touch at their tips.",
        cells: "xs12_g8o653z11",
        ..EXTRA
    },
    Entry {
        id: "half-bakery", name: "Half-bakery", claim: StillLife,
        aliases: &["Bi-loaf", "Bi-loaf 1"],
        description: "Two loaves side by side.",
        cells: "xs14_g88m952z121",
        ..EXTRA
    },
    Entry {
        id: "long-barge", name: "Long barge", claim: StillLife,
        description: "A tub stretched by two steps.",
        cells: "xs8_25ak8",
        ..EXTRA
    },
    Entry {
        id: "paperclip", name: "Paperclip", claim: StillLife,
        description: "Fourteen cells bent round like a piece of wire.",
        cells: "xs14_69bqic",
        ..EXTRA
    },
    Entry {
        id: "long-ship", name: "Long ship", claim: StillLife,
        description: "A ship stretched by one step.",
        cells: "xs8_35ac",
        ..EXTRA
    },
    Entry {
        id: "integral-sign", name: "Integral sign", claim: StillLife,
        aliases: &["Integral"],
        description: "A tall, thin S with a hook at each end.",
        cells: "xs9_31ego",
        ..EXTRA
    },
    Entry {
        id: "shillelagh", name: "Shillelagh", claim: StillLife,
        description: "It is named after a knobbly Irish walking stick.",
        cells: "xs8_3pm",
        ..EXTRA
    },
    Entry {
        id: "boat-tie", name: "Boat-tie", claim: StillLife,
        description: "Two boats that touch, like a bow tie.",
        cells: "xs10_g8o652z01",
        ..EXTRA
    },
    Entry {
        id: "big-s", name: "Big S", claim: StillLife,
        description: "Fourteen cells that curl like the letter S.",
        cells: "xs14_g88b96z123",
        ..EXTRA
    },
    Entry {
        id: "bi-pond", name: "Bi-pond", claim: StillLife,
        description: "Two ponds that touch at a corner.",
        cells: "xs16_g88m996z1221",
        ..EXTRA
    },
    Entry {
        id: "trans-boat-with-tail", name: "Trans-boat with tail", claim: StillLife,
        description: "A boat with a tail on one side.",
        cells: "xs9_178ko",
        ..EXTRA
    },
    Entry {
        id: "boat-tie-ship", name: "Boat tie ship", claim: StillLife,
        aliases: &["Ship tie boat"],
        description: "A boat and a ship that touch at their tips.",
        cells: "xs11_g8o652z11",
        ..EXTRA
    },
    Entry {
        id: "hat", name: "Hat", claim: StillLife,
        description: "It has a tall crown and a brim.",
        cells: "xs9_4aar",
        ..EXTRA
    },
    Entry {
        id: "very-long-ship", name: "Very long ship", claim: StillLife,
        description: "A ship stretched by two steps.",
        cells: "xs10_35ako",
        ..EXTRA
    },
    Entry {
        id: "very-long-boat", name: "Very long boat", claim: StillLife,
        description: "A boat stretched by two steps.",
        cells: "xs9_25ako",
        ..EXTRA
    },
    Entry {
        id: "tub-with-tail", name: "Tub with tail", claim: StillLife,
        description: "A tub with a hook hanging from it.",
        cells: "xs8_178k8",
        ..EXTRA
    },
    Entry {
        id: "mirrored-table", name: "Mirrored table", claim: StillLife,
        aliases: &["Table on table"],
        description: "Two tables that hold each other up.",
        cells: "xs12_raar",
        ..EXTRA
    },
    Entry {
        id: "dead-spark-coil", name: "Dead spark coil", claim: StillLife,
        description: "A spark coil whose spark has gone out.",
        cells: "xs18_rhe0ehr",
        ..EXTRA
    },
    Entry {
        id: "canoe", name: "Canoe", claim: StillLife,
        description: "A thin slanting line that curls up at both ends.",
        cells: "xs8_312ko",
        ..EXTRA
    },
    Entry {
        id: "beehive-on-dock", name: "Beehive on dock", claim: StillLife,
        description: "A beehive rests against a long bracket.",
        cells: "xs16_j1u0696z11",
        ..EXTRA
    },
    Entry {
        id: "cis-mirrored-bun", name: "Cis-mirrored bun", claim: StillLife,
        description: "A bun and its reflection keep each other still.",
        cells: "xs14_6970796",
        ..EXTRA
    },
    Entry {
        id: "moose-antlers", name: "Moose antlers", claim: StillLife,
        description: "Two hooks branch out from one head.",
        cells: "xs15_354cgc453",
        ..EXTRA
    },
    Entry {
        id: "block-on-table", name: "Block on table", claim: StillLife,
        description: "The table would fall apart without the block on top.",
        cells: "xs10_32qr",
        ..EXTRA
    },
    Entry {
        id: "block-on-dock", name: "Block on dock", claim: StillLife,
        description: "A block rests against a long bracket.",
        cells: "xs14_j1u066z11",
        ..EXTRA
    },
    Entry {
        id: "scorpion", name: "Scorpion", claim: StillLife,
        description: "Sixteen cells curled up, ready to sting.",
        cells: "xs16_69egmiczx1",
        ..EXTRA
    },
    Entry {
        id: "beehive-with-tail", name: "Beehive with tail", claim: StillLife,
        description: "A beehive with a hook hanging from it.",
        cells: "xs10_178kk8",
        ..EXTRA
    },
    Entry {
        id: "twin-hat", name: "Twin hat", claim: StillLife,
        description: "Two hats that share one brim.",
        cells: "xs17_2ege1ege2",
        ..EXTRA
    },
    Entry {
        id: "loop", name: "Loop", claim: StillLife,
        description: "A ring with two little feet.",
        cells: "xs10_69ar",
        ..EXTRA
    },
    Entry {
        id: "long-snake", name: "Long snake", claim: StillLife,
        aliases: &["Python"],
        description: "A snake stretched by one step.",
        cells: "xs7_3lo",
        ..EXTRA
    },
    Entry {
        id: "fourteener", name: "Fourteener", claim: StillLife,
        description: "It is named after its fourteen cells.",
        cells: "xs14_69bo8a6",
        ..EXTRA
    },
    Entry {
        id: "cis-mirrored-bookend", name: "Cis-mirrored bookend", claim: StillLife,
        aliases: &["Bookends"],
        description: "Two bookends with no books between them.",
        cells: "xs14_39e0e93",
        ..EXTRA
    },
    Entry {
        id: "cis-boat-with-tail", name: "Cis-boat with tail", claim: StillLife,
        description: "A boat with a tail, turned the less common way.",
        cells: "xs9_178kc",
        ..EXTRA
    },
    Entry {
        id: "cis-rotated-bookend", name: "Cis-rotated bookend", claim: StillLife,
        description: "Two bookends, one of them upside down.",
        cells: "xs14_6is079c",
        ..EXTRA
    },
    Entry {
        id: "elevener", name: "Elevener", claim: StillLife,
        description: "Two hooks joined together make eleven cells.",
        cells: "xs11_g0s453z11",
        ..EXTRA
    },
    Entry {
        id: "mirrored-dock", name: "Mirrored dock", claim: StillLife,
        description: "Two long brackets stand back to back.",
        cells: "xs20_3lkkl3z32w23",
        ..EXTRA
    },
    Entry {
        id: "block-on-cap", name: "Block on cap", claim: StillLife,
        description: "A block keeps a little cap in shape.",
        cells: "xs12_330f96",
        ..EXTRA
    },
    Entry {
        id: "trans-loaf-with-tail", name: "Trans-loaf with tail", claim: StillLife,
        description: "A loaf with a hook hanging from it.",
        cells: "xs11_ggm952z1",
        ..EXTRA
    },
];
