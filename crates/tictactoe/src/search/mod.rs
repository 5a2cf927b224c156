//! The solver's queries: what a position is worth, and which moves are best.

mod breaker;
mod budget;
mod choice;
mod forcing;
mod hypergraph;
mod length;
mod negamax;
mod node;
mod pairing;
mod score;
mod table;
mod threats;
mod traps;
mod value;

use std::cmp::Ordering;
use std::fmt;

use crate::board::Mark;
use crate::game::Position;
use crate::shape::{Shape, Square};
use budget::{Budget, Stopped};
use choice::Choice;
use negamax::Search;
use node::Node;
use score::Score;
pub use value::Value;

/// On a large board, the node budget for finding every best move before settling for one.
const NODES_FOR_EVERY_BEST_MOVE: u64 = 30_000;

/// How a game ends with best play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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

/// As people count it, in the winner's moves alone: `win in 2`, `draw`, `lose in 1`.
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
pub struct Solution {
    /// The result of best play.
    pub outcome: Outcome,
    /// Every move that keeps the outcome and its length, in order.
    pub best_moves: Vec<Square>,
}

/// The strongest moves that were found, and what is proved of them.
pub(crate) struct Candidates {
    pub squares: Vec<Square>,
    pub secures: Value,
    pub is_proved: bool,
}

/// Solves positions, and remembers what it learns for the next ones on the same board.
///
/// Its methods poll `is_time_up`, and give up once it returns true. Pass `&mut || false` to let
/// them finish, which on boards of more than 25 squares can take some seconds.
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
            length::solve(&mut self.search, &node, &mut Budget::until(is_time_up)).ok()?;
        Some(Solution { outcome: outcome(&node, score), best_moves })
    }

    /// Whether `mark` can force at least `value`, or `None` if time ran out.
    pub fn secures(
        &mut self,
        position: &Position,
        mark: Mark,
        value: Value,
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> Option<bool> {
        let (node, is_to_move) = (self.node(position), mark == position.to_move());
        let beta = if is_to_move { value.score() } else { 1 - value.score() };
        let (known, budget) = (value::known(&self.search, &node), &mut Budget::until(is_time_up));
        let bounds = value::decide(&mut self.search, &node, known, &[beta], budget).ok()?;
        Some((bounds.lower >= beta) == is_to_move)
    }

    /// Whether each empty square wins, draws or loses, or `None` for those not proved in time. It is
    /// far quicker than [`label`](Self::label).
    pub fn values(
        &mut self,
        position: &Position,
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> Vec<(Square, Option<Value>)> {
        let node = self.node(position);
        let mut values: Vec<_> = position.moves().map(|square| (square, None)).collect();
        let (Ok(()) | Err(Stopped)) = value::value_moves(
            &mut self.search,
            &node,
            &mut values,
            &mut Budget::until(is_time_up),
        );
        values
    }

    /// What each empty square leads to, or `None` for those not solved in time.
    pub fn label(
        &mut self,
        position: &Position,
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> Vec<(Square, Option<Outcome>)> {
        let (node, values) = (self.node(position), self.values(position, is_time_up));
        let mut labels: Vec<_> = position.moves().map(|square| (square, None)).collect();
        let mut budget = Budget::until(is_time_up);
        // The budget doubles each round, so that one hard square does not delay the easy ones.
        for nodes in value::rounds() {
            let mut is_done = true;
            for (&(square, value), (_, label)) in values.iter().zip(&mut labels) {
                let Some(value) = value.filter(|_| label.is_none()) else { continue };
                let score = budget.attempt(nodes, |budget| {
                    match self.search.geometry.after(&node, square) {
                        None => Ok(node.win_in(1)),
                        Some(child) => {
                            Ok(-length::score(&mut self.search, &child, value.other(), budget)?)
                        }
                    }
                });
                is_done &= !matches!(score, Ok(None));
                *label = score.ok().flatten().map(|score| outcome(&node, score));
            }
            if is_done {
                break;
            }
        }
        labels
    }

    /// The moves that the strongest computer picks among: at least one.
    ///
    /// On boards of up to 25 squares they are the best moves that leave the opponent most ways to go
    /// wrong. On larger ones they keep a win or a draw, unless `is_time_up` cuts the proof short.
    pub fn candidates(
        &mut self,
        position: &Position,
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> Vec<Square> {
        self.strongest(position, is_time_up).squares
    }

    pub(crate) fn strongest(
        &mut self,
        position: &Position,
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> Candidates {
        let (node, search) = (self.node(position), &mut self.search);
        let mut never = || false;
        let unlimited = &mut Budget::until(&mut never);
        if search.geometry.shape.is_searched_fully()
            && let Ok((score, mut squares)) = length::solve(search, &node, unlimited)
        {
            if score <= 0 && squares.len() > 1 {
                squares = traps::with_most(search, &node, score, &squares, unlimited);
            }
            return Candidates { squares, secures: Value::of(score), is_proved: true };
        }
        let choice = Choice::of(search, &node, &mut Budget::until(is_time_up));
        let key_after = |square| search.geometry.child(&node, square).key();
        let key = key_after(choice.square());
        Candidates {
            squares: position.moves().filter(|&square| key_after(square) == key).collect(),
            secures: Value::of(choice.bounds.lower),
            is_proved: choice.bounds.lower == choice.bounds.upper,
        }
    }

    /// The value for the side to move, or `None` if time ran out.
    pub(crate) fn value(
        &mut self,
        position: &Position,
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> Option<Value> {
        let node = self.node(position);
        value::value(&mut self.search, &node, &mut Budget::until(is_time_up)).ok()
    }

    /// Every best move if that is quick to find, or else one that keeps the value.
    pub(crate) fn better_moves(
        &mut self,
        position: &Position,
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> Vec<Square> {
        let (node, search) = (self.node(position), &mut self.search);
        let is_small = search.geometry.shape.is_searched_fully();
        let nodes = if is_small { u64::MAX } else { NODES_FOR_EVERY_BEST_MOVE };
        match Budget::until(is_time_up).attempt(nodes, |it| length::solve(search, &node, it)) {
            Ok(Some((_, best))) => best,
            _ => self.proved_move(position, is_time_up).into_iter().collect(),
        }
    }

    /// A move that keeps the value. It finishes a line if it can, or else blocks one.
    pub(crate) fn proved_move(
        &mut self,
        position: &Position,
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> Option<Square> {
        let node = self.node(position);
        let choice = Choice::of(&mut self.search, &node, &mut Budget::until(is_time_up));
        (choice.bounds.lower == choice.bounds.upper).then(|| choice.square())
    }

    fn node(&mut self, position: &Position) -> Node {
        if self.search.geometry.shape != position.board().shape() {
            *self = Self::new(position.board().shape());
        }
        self.search.geometry.node(position)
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
