//! The score of a position, and bounds on it.

/// For the side to move: above 0 is a win, 0 is a draw, and below 0 is a loss.
pub(super) type Score = i8;

/// The true score lies from `lower` to `upper`.
#[derive(Clone, Copy)]
pub(super) struct ScoreBounds {
    pub lower: Score,
    pub upper: Score,
}

impl ScoreBounds {
    /// The result of a search from `alpha` to `beta`, if these bounds already decide it.
    pub fn cutoff(self, alpha: Score, beta: Score) -> Option<Score> {
        if self.upper <= alpha {
            Some(self.upper)
        } else {
            (self.lower >= beta || self.lower == self.upper).then_some(self.lower)
        }
    }
}
