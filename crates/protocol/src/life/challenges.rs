//! The job worker's requests about challenges.

use gridplay_life::challenge::{Findings, Foul, Judgement, Terms};
use gridplay_life::{Bounds, Point};
use serde::{Deserialize, Serialize};

use super::jobs::BoardCopy;

/// The most given cells that a challenge in the page may have.
pub const MAX_GIVEN_CELLS: u128 = 2000;
/// The longest side of a rectangle that holds them, the area, and any place to reach.
pub const MAX_CHALLENGE_SIDE: u64 = 200;

/// A challenge without its words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// The rule and the given cells, as a pattern file.
    pub board: String,
    pub terms: Terms,
}

/// The given cells of a challenge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Given {
    /// As [`Problem::board`].
    pub board: String,
    pub bounds: Option<Bounds>,
    /// The rule's bounded grid, if it has one.
    pub grid: Option<Bounds>,
}

/// Asks for a board as the given cells of a new challenge.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GiveCells(pub BoardCopy);

/// Asks for each of these answers to be run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JudgeAnswers(pub Problem, pub Vec<Vec<Point>>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judged {
    pub is_hexagonal: bool,
    pub given: Vec<Point>,
    pub judgements: Vec<Result<Judgement, Foul>>,
}

/// Asks for every answer to be tried. If there are too many, the reply counts them and none is tried.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solve(pub Problem);

/// Asks for the puzzle of this day. Day 1 is 1 January of the year 1.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SetPuzzle(pub u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzle {
    pub problem: Problem,
    pub findings: Findings,
}

/// Asks for the live cells in `view` at each of these generations, which are in rising order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListGenerations {
    pub board: String,
    pub added: Vec<Point>,
    pub view: Bounds,
    pub generations: Vec<u64>,
}
