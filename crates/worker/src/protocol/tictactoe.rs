//! Messages about tic-tac-toe. Each question stands alone, and squares go by their numbers.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// The width, the height and the line.
    pub shape: (u8, u8, u8),
    /// `X`, `O` and `.` row by row.
    pub board: String,
    pub topic: Topic,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Topic {
    Move {
        level: String,
        seed: u64,
    },
    Labels,
    /// These moves were made from the board, by players called `symbols`: X's, then O's.
    Review {
        moves: Vec<u8>,
        symbols: [String; 2],
    },
}

/// What a square leads to, in the words of an `Outcome`, if that was found in time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub square: u8,
    pub outcome: Option<String>,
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
    pub index: u8,
    pub explanation: String,
    pub squares: Vec<u8>,
    pub better: Vec<u8>,
}
