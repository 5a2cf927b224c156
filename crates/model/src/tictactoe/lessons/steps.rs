//! The steps, in order. An id is in links and in kept progress, and never changes.

use gridplay_tictactoe::{Game, Shape};
use gridplay_words::{by_id, t};

pub struct Step {
    pub id: &'static str,
    /// X is to move.
    board: &'static str,
    pub(super) task: Task,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    /// Make a move that is best as far as this many moves show.
    Move {
        depth: u8,
    },
    ScoreEnds,
    PassUp,
    Choose,
    Prune,
    Beat,
}

impl Step {
    pub fn title(&self) -> &'static str {
        by_id!("thinking-{}-title", self.id)
    }

    pub fn text(&self) -> &'static str {
        by_id!("thinking-{}-text", self.id)
    }

    /// The same task, for a worksheet.
    pub fn on_paper(&self) -> &'static str {
        by_id!("thinking-{}-on-paper", self.id)
    }

    /// For a wrong answer. The steps that ask for results have none.
    pub fn hint(&self) -> &'static str {
        by_id!("thinking-{}-hint", self.id)
    }

    pub fn moral(&self) -> &'static str {
        by_id!("thinking-{}-moral", self.id)
    }

    pub(super) fn game(&self) -> Game {
        Game::parse(Shape::CLASSIC, self.board).expect("a test opens every step")
    }
}

pub fn rules() -> [&'static str; 3] {
    [t!("thinking-rules"), t!("thinking-preferences-of-x"), t!("thinking-preferences-of-o")]
}

pub const STEPS: &[Step] = &[
    Step { id: "win", board: "XO./.X./O..", task: Task::Move { depth: 1 } },
    Step { id: "defend", board: "X.O/.O./..X", task: Task::Move { depth: 2 } },
    Step { id: "fork", board: "XO./.X./..O", task: Task::Move { depth: 3 } },
    Step { id: "ends", board: "..X/XOO/.OX", task: Task::ScoreEnds },
    Step { id: "pass-up", board: "..X/XOO/.OX", task: Task::PassUp },
    Step { id: "choose", board: "..X/X.O/OXO", task: Task::Choose },
    Step { id: "prune", board: ".OX/X.O/.XO", task: Task::Prune },
    Step { id: "beat", board: ".../.../...", task: Task::Beat },
];
