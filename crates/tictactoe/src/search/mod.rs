//! The solver's queries: what a position is worth, and which moves are best.

mod choice;
mod negamax;
mod proofs;
mod prospects;
mod score;
mod table;

use std::cmp::Ordering;
use std::fmt;

use crate::game::Position;
use crate::shape::{Shape, Square};
pub(crate) use negamax::{Budget, Stopped};
use negamax::{Node, Search};
use score::Score;

/// Wins and losses this near are looked for first, since that is cheap and most are near.
const QUICK_PLIES: i8 = 7;

/// How a game ends with best play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A win, however the other side delays it.
    Win {
        /// The moves left in the game, counting both sides'.
        plies: u8,
    },
    /// Neither side can force a win.
    Draw,
    /// A loss, delayed as long as it can be.
    Loss {
        /// The moves left in the game, counting both sides'.
        plies: u8,
    },
}

/// As people count it, in the winner's moves alone: `win in 2`, `pick_weighted`, `lose in 1`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win { plies } => write!(f, "win in {}", plies.div_ceil(2)),
            Self::Draw => f.write_str("draw"),
            Self::Loss { plies } => write!(f, "lose in {}", plies / 2),
        }
    }
}

/// A solved position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The result of best play.
    pub outcome: Outcome,
    /// Every move that keeps the outcome and its length, in order.
    pub best_moves: Vec<Square>,
}

/// Solves positions, and remembers what it learns for the next ones on the same board.
///
/// Its methods take `is_time_up`, which they ask now and then. Pass `&mut || false` to let them
/// finish, which on boards of more than 25 squares can take very long.
pub struct Solver {
    search: Search,
}

impl Solver {
    /// A solver that knows nothing yet. It starts afresh if given a position of another shape.
    pub fn new(shape: Shape) -> Self {
        Self { search: Search::new(shape) }
    }

    /// The outcome and the best moves, or `None` if time ran out.
    pub fn solve(
        &mut self,
        position: &Position,
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> Option<Solution> {
        let node = self.node(position);
        let (score, best_moves) =
            self.best_moves(position, &mut Budget { nodes: u64::MAX, is_time_up }).ok()?;
        Some(Solution { outcome: outcome(&node, score), best_moves })
    }

    /// What each empty square leads to, or `None` for those not solved in time.
    pub fn label(
        &mut self,
        position: &Position,
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> Vec<(Square, Option<Outcome>)> {
        let node = self.node(position);
        let mut labels: Vec<_> = position.moves().map(|square| (square, None)).collect();
        // The node budget grows by rounds, so that one hard square does not delay the easy ones.
        for nodes in (10..u64::BITS).step_by(2).map(|log| 1 << log) {
            for (square, label) in labels.iter_mut().filter(|(_, label)| label.is_none()) {
                let score = match self.search.after(&node, *square) {
                    None => Ok(node.win_in(1)),
                    Some(child) => {
                        self.score(&child, &mut Budget { nodes, is_time_up }).map(|score| -score)
                    }
                };
                *label = score.ok().map(|score| outcome(&node, score));
            }
            if is_time_up() {
                break;
            }
        }
        labels
    }

    fn node(&mut self, position: &Position) -> Node {
        if self.search.shape != position.board().shape() {
            *self = Self::new(position.board().shape());
        }
        self.search.node(position)
    }

    fn is_at_least(
        &mut self,
        node: &Node,
        score: Score,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        Ok(self.search.negamax(node, score - 1, score, budget)? >= score)
    }

    fn move_is_at_least(
        &mut self,
        node: &Node,
        square: Square,
        score: Score,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        match self.search.after(node, square) {
            None => Ok(true),
            Some(child) => Ok(!self.is_at_least(&child, 1 - score, budget)?),
        }
    }

    /// The exact score, from yes-or-no questions, which prune far better than one wide window.
    fn score(&mut self, node: &Node, budget: &mut Budget) -> Result<Score, Stopped> {
        for plies in 1..=node.empty_count {
            let is_drawn = plies == QUICK_PLIES + 1
                && !self.is_at_least(node, 1, budget)?
                && self.is_at_least(node, 0, budget)?;
            let win = node.win_in(plies);
            if is_drawn {
                break;
            } else if plies % 2 == 1 && self.is_at_least(node, win, budget)? {
                return Ok(win);
            } else if plies % 2 == 0 && !self.is_at_least(node, 1 - win, budget)? {
                return Ok(-win);
            }
        }
        Ok(0)
    }

    fn best_moves(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<(Score, Vec<Square>), Stopped> {
        let node = self.node(position);
        let score = self.score(&node, budget)?;
        let mut best = Vec::new();
        for square in position.moves() {
            if self.move_is_at_least(&node, square, score, budget)? {
                best.push(square);
            }
        }
        Ok((score, best))
    }

    /// Win, draw or loss for the side to move, without the length, which costs more.
    pub(crate) fn win_draw_or_loss(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Ordering, Stopped> {
        let node = self.node(position);
        let quick_win = node.win_in(QUICK_PLIES).max(1);
        for (threshold, result) in
            [(quick_win, Ordering::Greater), (1, Ordering::Greater), (0, Ordering::Equal)]
        {
            if self.is_at_least(&node, threshold, budget)? {
                return Ok(result);
            }
            if !self.is_at_least(&node, 1 - node.win_in(QUICK_PLIES + 1).max(1), budget)? {
                break;
            }
        }
        Ok(Ordering::Less)
    }
}

fn outcome(node: &Node, score: Score) -> Outcome {
    let plies = (node.empty_count + 1 - score.abs()) as u8;
    match score.cmp(&0) {
        Ordering::Greater => Outcome::Win { plies },
        Ordering::Equal => Outcome::Draw,
        Ordering::Less => Outcome::Loss { plies },
    }
}
