//! Undo and redo, as whole copies of the document.

use std::collections::VecDeque;

use gridplay_life::Region;

use super::board::BoardState;

const MAX_STEPS: usize = 1000;

#[derive(Clone)]
pub struct UndoState {
    pub board: BoardState,
    pub selection: Option<Region>,
}

/// A kind of undo step that is made of several requests.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Stroke,
    /// Any playing, stepping and seeking between two edits.
    Travel,
    /// From lifting the selection to placing it.
    Move,
}

#[derive(Default)]
pub struct History {
    past: VecDeque<UndoState>,
    future: Vec<UndoState>,
    /// The newest step, while more can be added to it.
    open_step: Option<Step>,
}

impl History {
    /// Adds a step that goes back to `before`. The oldest steps are dropped to keep within `budget`
    /// bytes, but the newest is kept however large it is.
    pub fn push(&mut self, before: UndoState, step: Option<Step>, budget: usize) {
        self.close_step();
        self.open_step = step;
        // A stroke or a move can still be cancelled, so the steps to redo are kept until it closes.
        if !matches!(step, Some(Step::Stroke | Step::Move)) {
            self.future.clear();
        }
        self.past.push_back(before);
        let mut bytes = 0;
        let affordable = self.past.iter().rev().take(MAX_STEPS).take_while(|state| {
            bytes += state.board.memory();
            bytes <= budget
        });
        let excess = self.past.len() - affordable.count().max(1);
        self.past.drain(..excess);
    }

    pub fn is_open(&self, step: Step) -> bool {
        self.open_step == Some(step)
    }

    /// Lets more be added to the newest step.
    pub fn reopen(&mut self, step: Step) {
        if !self.past.is_empty() {
            self.open_step.get_or_insert(step);
        }
    }

    pub fn close_step(&mut self) {
        if self.open_step.take().is_some() {
            self.future.clear();
        }
    }

    /// Forgets the open step, as if it had never begun.
    pub fn abort_step(&mut self) {
        self.past.pop_back();
        self.open_step = None;
    }

    pub fn past(&self) -> Option<&UndoState> {
        self.past.back()
    }

    pub fn future(&self) -> Option<&UndoState> {
        self.future.last().filter(|_| self.open_step.is_none())
    }

    pub fn undo(&mut self, present: UndoState) {
        self.close_step();
        self.past.pop_back();
        self.future.push(present);
    }

    pub fn redo(&mut self, present: UndoState) {
        self.future.pop();
        self.past.push_back(present);
    }
}
