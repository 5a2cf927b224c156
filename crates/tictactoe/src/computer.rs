//! The computer opponent, at each strength.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::board::{Board, Mark};
use crate::game::Position;
use crate::minimax::look_ahead;
use crate::search::{Solver, Value};
use crate::shape::{Square, squares_in};

/// How well the computer plays. It displays as its name in links and the command.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    /// Builds its own lines, and often misses the opponent's threats, above all on a diagonal.
    Easy,
    /// Always finishes and blocks a line, but only sometimes sees a fork coming.
    Medium,
    /// Never gives up a win or a draw, unless time runs out on a board of over 25 squares.
    #[default]
    Unbeatable,
    /// Sees only its own move, so it takes a win and never blocks on purpose.
    #[strum(serialize = "depth-1")]
    Depth1,
    /// Also sees the reply, so it blocks, but walks into forks.
    #[strum(serialize = "depth-2")]
    Depth2,
    /// Sees a fork coming.
    #[strum(serialize = "depth-4")]
    Depth4,
    /// Never loses on 3 × 3, but can on 4 × 4.
    #[strum(serialize = "depth-6")]
    Depth6,
}

impl Level {
    /// The levels that are meant for play, weakest first. The others are for learning how a search works.
    pub const GRADED: [Self; 3] = [Self::Easy, Self::Medium, Self::Unbeatable];

    /// How many moves it looks ahead, if that is fixed.
    pub fn depth(self) -> Option<u8> {
        match self {
            Self::Easy | Self::Medium | Self::Unbeatable => None,
            Self::Depth1 => Some(1),
            Self::Depth2 => Some(2),
            Self::Depth4 => Some(4),
            Self::Depth6 => Some(6),
        }
    }
}

/// The chance, in percent, that Easy notices a threat along a row or column, and along a diagonal.
const EASY_BLOCK_STRAIGHT_PERCENT: u32 = 75;
const EASY_BLOCK_DIAGONAL_PERCENT: u32 = 45;
/// The chance, in percent, that Medium searches for its move.
const MEDIUM_SEARCH_PERCENT: u32 = 45;

/// A move, and what the computer has proved of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The move.
    pub square: Square,
    /// The result that the move is proved to guarantee. It is `Loss` if nothing was proved.
    pub secures: Value,
    /// Whether the search proved that no other move has a better result.
    pub is_proved: bool,
}

/// Picks moves. The same seed and positions give the same moves, unless time cuts a search short.
pub struct Computer {
    level: Level,
    random: Rng,
}

impl Computer {
    /// A computer whose random choices are determined by `seed`.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, random: Rng::with_seed(seed) }
    }

    /// Chooses a move. `is_time_up` bounds the search on boards of more than 25 squares.
    pub fn decide(
        &mut self,
        position: &Position,
        solver: &mut Solver,
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> Decision {
        if let Some(depth) = self.level.depth() {
            let square = look_ahead(position, depth, self.random.u64(..));
            return Decision { square, secures: Value::Loss, is_proved: false };
        }
        let (board, mark) = (position.board(), position.to_move());
        let urgent = match (board.winning_squares(mark), self.level) {
            (0, Level::Easy) => self.noticed_threats(board, mark.other()),
            (0, Level::Medium) => board.winning_squares(mark.other()),
            (wins, _) => wins,
        };
        let mut is_proved = board.winning_squares(mark) != 0;
        let mut secures = if is_proved { Value::Win } else { Value::Loss };
        let weighted: Vec<(Square, u32)> = match self.level {
            _ if urgent != 0 => squares_in(urgent).map(|square| (square, 1)).collect(),
            Level::Easy => position
                .moves()
                .map(|square| (square, 1 + heuristic_weight(board, mark, square)))
                .collect(),
            Level::Medium if self.random.u32(..100) >= MEDIUM_SEARCH_PERCENT => {
                let both = |square| {
                    heuristic_weight(board, mark, square)
                        + heuristic_weight(board, mark.other(), square)
                };
                position.moves().map(|square| (square, 1 + both(square).pow(2))).collect()
            }
            _ => {
                let strongest = solver.strongest(position, is_time_up);
                secures = strongest.secures;
                is_proved = strongest.is_proved;
                strongest.squares.into_iter().map(|square| (square, 1)).collect()
            }
        };
        Decision { square: self.pick_weighted(&weighted), secures, is_proved }
    }

    fn noticed_threats(&mut self, board: &Board, by: Mark) -> u64 {
        let width = board.shape().width() as u32;
        let noticed = board.lines_lacking(by, 1).filter(|line| {
            let stride = (line & (line - 1)).trailing_zeros() - line.trailing_zeros();
            self.random.u32(..100)
                < if stride == 1 || stride == width {
                    EASY_BLOCK_STRAIGHT_PERCENT
                } else {
                    EASY_BLOCK_DIAGONAL_PERCENT
                }
        });
        noticed.fold(0, |all, line| all | line) & board.free()
    }

    /// Picks a square with probability proportional to its weight. `weighted` must not be empty.
    fn pick_weighted(&mut self, weighted: &[(Square, u32)]) -> Square {
        let mut roll = self.random.u32(..weighted.iter().map(|(_, weight)| weight).sum::<u32>());
        let mut index = 0;
        while let Some(rest) = roll.checked_sub(weighted[index].1) {
            roll = rest;
            index += 1;
        }
        weighted[index].0
    }
}

/// How much a beginner playing `mark` likes `square`: more for each open line they have begun.
fn heuristic_weight(board: &Board, mark: Mark, square: Square) -> u32 {
    let open = board
        .shape()
        .lines()
        .filter(|line| line & square.bit() != 0 && line & board.squares_of(mark.other()) == 0);
    open.map(|line| 4u32.pow((line & board.squares_of(mark)).count_ones())).sum()
}
