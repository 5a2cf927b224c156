//! A new space in a few lines: a ring of cells, running Wolfram's rule 90.
//!
//! Run it with `cargo run -p gridplay-life --example ring`.

use gridplay_life::space::{Coordinates, SparseSet};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Bead(usize);

impl Coordinates for Bead {
    /// The number of beads on the ring.
    type Space = usize;

    fn neighbours(self, &beads: &usize) -> impl Iterator<Item = Option<Self>> {
        [beads - 1, 1].into_iter().map(move |step| Some(Self((self.0 + step) % beads)))
    }
}

fn main() {
    let beads = 63;
    let mut world = SparseSet::from_iter([Bead(beads / 2)]);
    for _ in 0..32 {
        let row = (0..beads).map(|place| if world.contains(Bead(place)) { '|' } else { '-' });
        println!("{}", row.collect::<String>());
        world = world.step(&beads, |_, live| live.count_ones() == 1);
    }
}
