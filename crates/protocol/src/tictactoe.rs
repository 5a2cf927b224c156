//! Messages about tic-tac-toe. Each request stands alone.

use gridplay_tictactoe::{Level, Outcome, Position, Square};
use serde::{Deserialize, Serialize};
use serde_with::As;

use crate::mirror::{AsLevel, AsOutcome, AsPosition, AsSquare};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PickMove {
    #[serde(with = "AsPosition")]
    pub position: Position,
    #[serde(with = "AsLevel")]
    pub level: Level,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move(#[serde(with = "AsSquare")] pub Square);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LabelSquares(#[serde(with = "AsPosition")] pub Position);

/// What a square leads to, if that was found in time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    #[serde(with = "AsSquare")]
    pub square: Square,
    #[serde(with = "As::<Option<AsOutcome>>")]
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewGame {
    #[serde(with = "AsPosition")]
    pub start: Position,
    #[serde(with = "As::<Vec<AsSquare>>")]
    pub moves: Vec<Square>,
    /// What to call the players: X's symbol, then O's.
    pub symbols: [String; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub mistake: Option<Mistake>,
    /// If not, an earlier mistake may have gone unseen.
    pub is_complete: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    pub explanation: String,
    #[serde(with = "As::<Vec<AsSquare>>")]
    pub squares: Vec<Square>,
    #[serde(with = "As::<Vec<AsSquare>>")]
    pub better: Vec<Square>,
}
