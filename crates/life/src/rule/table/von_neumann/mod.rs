//! Von Neumann's rule of 29 states, in which he designed a machine that builds a copy of itself, and
//! the two rules of 32 states that Renato Nobili and Tim Hutton made from it.
//!
//! Arrows pass pulses along. A confluent cell fires, two generations later, if all the ordinary arrows
//! that point at it did. A pulse into empty space begins to build a cell there, and the next few
//! pulses and gaps choose which. A pulse from a special arrow destroys what it points at.
//!
//! The states are numbered as in Golly. Each rule is a function here, from which a tree is made.

mod hutton;
mod legend;
mod states;

use std::sync::Arc;

use super::budget::Budget;
use super::error::TableError;
use super::legend::Legend;
use super::written_tree::WrittenTree;
use super::{Contents, Definition, Table};
use states::{Arrow, Cell, Neighbour, Neighbours};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Variant {
    Original,
    /// A confluent cell can be a crossing of two wires, and holds its state if nothing reads it.
    Nobili,
    /// A wire builds in its own direction, and draws back as it builds.
    Hutton,
}

impl Variant {
    pub fn table(self, name: &str) -> Result<Table, TableError> {
        let states = if self == Self::Original { 29 } else { 32 };
        // The sides on which `WrittenTree` reads the neighbours.
        const SIDES: [u8; 4] = [states::NORTH, states::WEST, states::EAST, states::SOUTH];
        let seen = |place: usize, state| match Neighbour::of(Cell::of(state), SIDES[place]) {
            Neighbour::Unbuilt(_) if self != Self::Hutton => Neighbour::Unbuilt(0),
            neighbour => neighbour,
        };
        let tree = WrittenTree::from_fn(states, seen, |own, [north, west, east, south]| {
            let (cell, near) = (Cell::of(own), Neighbours([east, north, west, south]));
            if self == Self::Hutton { hutton::next(cell, near) } else { self.next(cell, near) }
                .state()
        });
        let (colours, names) = legend::sections(states);
        Ok(Table(Arc::new(Contents {
            name: name.to_owned(),
            source: format!("@RULE {name}\n@COLORS\n{colours}@NAMES\n{names}"),
            states: tree.states,
            neighbourhood: tree.neighbourhood,
            legend: Legend::parse(&colours, &names, tree.states),
            dropped_lines: 0,
            lookup: tree.compile(&mut Budget::new())?,
            definition: Definition::Tree(tree),
        })))
    }

    fn next(self, cell: Cell, near: Neighbours) -> Cell {
        let has_pulse = |is_special| near.any(|_, it| it.sends_pulse(is_special));
        match cell {
            Cell::Unbuilt(bits) => built(2 * bits + u8::from(has_pulse(false) || has_pulse(true))),
            Cell::Arrow(arrow) if has_pulse(!arrow.is_special) => Cell::GROUND,
            Cell::Arrow(arrow) => Cell::Arrow(Arrow { is_excited: near.excite(arrow), ..arrow }),
            _ if has_pulse(true) => Cell::GROUND,
            _ if self == Self::Nobili && is_crossing(near) => near.crossing(),
            Cell::Crossing { .. } => Cell::Confluent { fires: false, fires_next: near.all_fire() },
            Cell::Confluent { fires_next, .. } => {
                let is_read = near.any(|_, it| matches!(it, Neighbour::Outward { .. }));
                if self == Self::Nobili && !is_read && !near.all_fire() {
                    cell
                } else {
                    Cell::Confluent { fires: fires_next, fires_next: near.all_fire() }
                }
            }
        }
    }
}

/// What the pulses and gaps in `bits` have built. The highest bit is the first pulse.
fn built(bits: u8) -> Cell {
    let arrow =
        |is_special, direction| Cell::Arrow(Arrow { direction, is_special, is_excited: false });
    match bits {
        0..=0b1000 => Cell::Unbuilt(bits),
        0b1001 => arrow(false, states::WEST),
        0b1010 => arrow(false, states::SOUTH),
        0b1011..=0b1110 => arrow(true, bits - 0b1011),
        0b1111 => Cell::CONFLUENT,
        _ => arrow(false, bits - 0b10000),
    }
}

/// Whether an ordinary wire runs in and another arrow leads out, both across and down.
fn is_crossing(near: Neighbours) -> bool {
    [0, 1].into_iter().all(|axis| {
        let on_axis =
            |test: fn(Neighbour) -> bool| near.any(|side, it| side % 2 == axis && test(it));
        on_axis(Neighbour::is_ordinary_input)
            && on_axis(|it| matches!(it, Neighbour::Outward { .. }))
    })
}
