//! What one side can still do with the lines, read straight off the board.

use crate::shape::squares_in;

/// A side's open lines, each given as the squares that it still lacks.
pub(super) fn gaps(lines: &[u64], own: u64, other: u64) -> impl Iterator<Item = u64> + Clone {
    lines.iter().filter(move |&line| line & other == 0).map(move |line| line & !own)
}

pub(super) struct Prospects {
    /// Squares that win at once.
    pub wins: u64,
    /// Squares that threaten to win.
    pub threats: u64,
    /// Squares that threaten to win in two places.
    pub forks: u64,
    /// Squares on any open line.
    pub useful: u64,
    /// The fewest moves that complete a line; beyond any game's length if none can be.
    pub min_moves: i8,
}

impl Prospects {
    pub fn of(gaps: impl Iterator<Item = u64> + Clone) -> Self {
        let mut all = Self { wins: 0, threats: 0, forks: 0, useful: 0, min_moves: 30 };
        for (index, gap) in gaps.clone().enumerate() {
            let missing = gap.count_ones() as i8;
            all.useful |= gap;
            all.min_moves = all.min_moves.min(missing);
            if missing == 1 {
                all.wins |= gap;
            } else if missing == 2 {
                // Overlapping lines can lack the same two squares, and that is one threat.
                let is_repeat = all.threats & gap == gap
                    && gaps.clone().take(index).any(|earlier| earlier == gap);
                all.forks |= if is_repeat { 0 } else { all.threats & gap };
                all.threats |= gap;
            }
        }
        all
    }

    /// The squares on which one move of the other side spoils every fork.
    pub fn fork_defences(&self, gaps: impl Iterator<Item = u64> + Clone) -> u64 {
        squares_in(self.forks).fold(u64::MAX, |defences, fork| {
            let prongs = gaps.clone().filter(|gap| gap.count_ones() == 2 && gap & fork.bit() != 0);
            let involved = prongs.fold(0, |all, gap| all | gap);
            defences & if involved.count_ones() == 3 { involved } else { fork.bit() }
        })
    }
}
