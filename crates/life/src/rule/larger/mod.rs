//! Larger than Life and HROT (higher-range outer-totalistic) rules.
//!
//! A cell counts the live cells in a neighbourhood up to 500 cells in range, and is born or
//! survives if the count is in a list. With more than two states, a cell that does not survive
//! decays as in Generations. [`LargerRule`] is the plain definition and [`Sums`] the fast stepper.
//! [`BoxSums`] is faster still, for small squares.
//!
//! Invariant: empty space stays empty under the rules that engines apply. See [`LargerRule::phases`].

mod box_sums;
mod convolution;
mod counts;
mod error;
mod neighbourhood;
mod notation;
mod row;
mod sums;
mod taps;
#[cfg(test)]
mod tests;

use crate::cells::geometry::Lattice;
pub(crate) use box_sums::BoxSums;
use counts::CountSet;
pub(crate) use error::LargerError;
use neighbourhood::Neighbourhood;
use notation::Notation;
pub(crate) use sums::Sums;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LargerRule {
    notation: Notation,
    states: u16,
    survivals: CountSet,
    births: CountSet,
    neighbourhood: Neighbourhood,
}

impl LargerRule {
    pub fn range(&self) -> usize {
        self.neighbourhood.range() as usize
    }

    /// The furthest that a neighbour can lie in x or in y: the range, or twice that for `NL`.
    pub fn reach(&self) -> usize {
        self.neighbourhood.reach() as usize
    }

    /// From 2 to 256.
    pub fn states(&self) -> u16 {
        self.states
    }

    pub fn lattice(&self) -> Lattice {
        self.neighbourhood.lattice()
    }

    /// Each neighbour as `(dx, dy, weight)`, including the cell itself if the rule counts it.
    /// `is_odd` is whether the cell's x + y is odd, which turns a triangle upside down.
    pub fn neighbours(&self, is_odd: bool) -> Vec<(i32, i32, i32)> {
        let reach = self.neighbourhood.reach();
        let mut neighbours = Vec::new();
        for dy in -reach..=reach {
            for dx in -reach..=reach {
                let weight = match (dx, dy) {
                    (0, 0) => self.middle_weight(),
                    _ => self.neighbourhood.weight(dx, dy, is_odd),
                };
                if weight != 0 {
                    neighbours.push((dx, dy, weight));
                }
            }
        }
        neighbours
    }

    /// The weight of `state`. A neighbour adds this, times its position's weight, to the count.
    pub fn state_weight(&self, state: u8) -> i32 {
        match self.neighbourhood.state_weights() {
            [] => i32::from(state == 1),
            weights => weights.get(usize::from(state)).map_or(0, |&weight| weight.into()),
        }
    }

    /// The next state, from the cell's own and the weighted count over [`Self::neighbours`].
    pub fn next(&self, state: u8, count: i64) -> u8 {
        match state {
            0 => u8::from(self.births.contains(count)),
            1 if self.survivals.contains(count) => 1,
            _ if u16::from(state) + 1 < self.states => state + 1,
            _ => 0,
        }
    }

    fn has_b0(&self) -> bool {
        self.births.contains(0)
    }

    /// The count where every cell is alive.
    fn full_count(&self) -> i32 {
        let neighbourhood = &self.neighbourhood;
        neighbourhood.max_count() - neighbourhood.middle_weight(false) + self.middle_weight()
    }

    /// Whether empty space comes alive in one generation and dies in the next.
    pub fn has_flashing_background(&self) -> bool {
        self.has_b0() && !self.survivals.contains(self.full_count().into())
    }

    /// The rules that engines apply on even and on odd generations. Under B0, engines hold the cells
    /// that differ from the background, as they do under a Life-like rule.
    pub fn phases(&self) -> [Self; 2] {
        if !self.has_b0() {
            return [self.clone(), self.clone()];
        }
        let total = self.full_count();
        // One takes inverted cells, and the other gives them.
        let from_inverse = |rule: &Self| Self {
            births: rule.survivals.mirrored(total),
            survivals: rule.births.mirrored(total),
            ..rule.clone()
        };
        let to_inverse = Self {
            births: self.births.complement(total),
            survivals: self.survivals.complement(total),
            ..self.clone()
        };
        if self.has_flashing_background() {
            [to_inverse, from_inverse(self)]
        } else {
            [from_inverse(&to_inverse), from_inverse(&to_inverse)]
        }
    }

    fn middle_weight(&self) -> i32 {
        self.neighbourhood.middle_weight(self.notation.counts_middle())
    }
}
