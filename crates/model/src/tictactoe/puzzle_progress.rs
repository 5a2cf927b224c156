//! Which of the numbered puzzles have been solved.

use gridplay_links::{Query, Seat};
use gridplay_tictactoe::{Puzzle, Symbols};

use super::contest::{Contest, swapped};
use crate::context::Context;
use crate::progress_store::{Better, ProgressStore};

pub struct PuzzleProgress {
    pub store: ProgressStore,
    /// The last link that was not to a puzzle.
    pub way_back: Query,
}

impl Default for PuzzleProgress {
    fn default() -> Self {
        Self { store: ProgressStore::new("puzzles"), way_back: Query::default() }
    }
}

/// The link to a puzzle. It includes the players' symbols, so that a child keeps theirs.
pub fn link_to(puzzle: Puzzle, contest: &Contest) -> Query {
    let (setup, mut query) = (contest.setup(), Query::default());
    query.push("puzzle", &puzzle.number().to_string());
    let is_person_second = setup.seats == [Seat::Computer, Seat::Person];
    let symbols = if is_person_second { swapped(&setup.symbols) } else { setup.symbols.clone() };
    if symbols != Symbols::default() {
        let [own, other] = symbols.by_seat();
        query.push("symbols", &format!("{own},{other}"));
    }
    query
}

impl PuzzleProgress {
    pub fn on_open<A>(&mut self, link: &Query, cx: &mut Context<A>) {
        if link.get("puzzle").is_none() {
            self.way_back = link.clone();
        }
        if cx.capabilities.stores_work {
            self.store.refresh(cx);
        }
    }

    pub fn is_solved(&self, puzzle: Puzzle) -> bool {
        self.store.get(&puzzle.number().to_string()).is_some()
    }

    pub fn on_solved<A>(&mut self, puzzle: Puzzle, cx: &mut Context<A>) {
        if cx.capabilities.stores_work && !self.is_solved(puzzle) {
            self.store.record(puzzle.number().to_string(), 1, Better::Newer, cx);
        }
    }

    pub fn first_unsolved(&self) -> Option<Puzzle> {
        Puzzle::NUMBERS.filter_map(Puzzle::numbered).find(|&puzzle| !self.is_solved(puzzle))
    }
}
