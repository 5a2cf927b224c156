//! Which of the numbered puzzles have been solved.

use gridplay_tictactoe::Puzzle;

use super::Context;
use crate::scorebook::{Better, Scorebook};

pub struct Course {
    pub scorebook: Scorebook,
}

impl Default for Course {
    fn default() -> Self {
        Self { scorebook: Scorebook::new("puzzles") }
    }
}

impl Course {
    pub fn is_solved(&self, puzzle: Puzzle) -> bool {
        self.scorebook.get(&puzzle.number().to_string()).is_some()
    }

    pub fn on_solved(&mut self, puzzle: Puzzle, cx: &mut Context) {
        if cx.capabilities.stores_work && !self.is_solved(puzzle) {
            self.scorebook.record(puzzle.number().to_string(), 1, Better::Newer, cx);
        }
    }

    pub fn first_unsolved(&self) -> Option<Puzzle> {
        Puzzle::NUMBERS.filter_map(Puzzle::numbered).find(|&puzzle| !self.is_solved(puzzle))
    }
}
