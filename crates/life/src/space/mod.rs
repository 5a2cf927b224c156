//! A direct, unoptimised implementation of Life that works in any space.
//!
//! A [`SparseSet`] is an unbounded set of live cells. A space only has to provide a [`Coordinates`]
//! type that lists each cell's neighbours. The fast engines are tested against this module.

mod cubic;
mod planar;

use std::hash::Hash;

use rustc_hash::FxHashSet;

pub use cubic::{CubicRule, Point3};
pub(crate) use planar::GridPoint;

/// The position of a cell in some space.
pub trait Coordinates: Copy + Eq + Hash {
    /// What is needed to find a cell's neighbours, such as the grid's size. `()` if nothing is.
    type Space;

    /// The cell in each direction, always in the same order, or `None` where there is a wall.
    ///
    /// There may be at most 64 directions. If A is a neighbour of B, B must be a neighbour of A.
    fn neighbours(self, space: &Self::Space) -> impl Iterator<Item = Option<Self>>;
}

/// A world stored as the set of its live cells.
///
/// ```
/// use gridplay_life::Point;
/// use gridplay_life::space::SparseSet;
///
/// let blinker: SparseSet<Point> = (-1..=1).map(|x| Point::new(x, 0)).collect();
/// let next = blinker.step(&(), |is_alive, live| matches!((is_alive, live.count_ones()), (_, 3) | (true, 2)));
/// assert_eq!(next, (-1..=1).map(|y| Point::new(0, y)).collect());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SparseSet<C: Coordinates> {
    pub(crate) live: FxHashSet<C>,
}

impl<C: Coordinates> SparseSet<C> {
    /// The next generation.
    ///
    /// `rule` is told whether a cell is alive and which of its neighbours are: bit `n` stands for
    /// direction `n`. A dead cell with no live neighbour stays dead without the rule being asked.
    #[must_use]
    pub fn step(&self, space: &C::Space, rule: impl Fn(bool, u64) -> bool) -> Self {
        let mut candidates = self.live.clone();
        candidates.extend(self.cells().flat_map(|cell| cell.neighbours(space).flatten()));
        let lives = |&cell: &C| rule(self.contains(cell), self.live_neighbours(cell, space));
        candidates.into_iter().filter(lives).collect()
    }

    fn live_neighbours(&self, cell: C, space: &C::Space) -> u64 {
        let states =
            cell.neighbours(space).map(|near| near.is_some_and(|near| self.contains(near)));
        states.zip(0..u64::BITS).map(|(is_alive, direction)| u64::from(is_alive) << direction).sum()
    }

    /// Whether `cell` is alive.
    pub fn contains(&self, cell: C) -> bool {
        self.live.contains(&cell)
    }

    /// The live cells, in no particular order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = C> {
        self.live.iter().copied()
    }
}

impl<C: Coordinates> FromIterator<C> for SparseSet<C> {
    fn from_iter<I: IntoIterator<Item = C>>(cells: I) -> Self {
        Self { live: cells.into_iter().collect() }
    }
}
