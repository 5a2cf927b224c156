//! Undo and redo, as whole copies of the document.

use std::collections::VecDeque;

use gridplay_life::Bounds;

use super::board::BoardState;

const MAX_STEPS: usize = 1000;

#[derive(Clone)]
pub struct Snapshot {
    pub board: BoardState,
    pub selection: Option<Bounds>,
}

/// A kind of undo step that takes in several requests.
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
    past: VecDeque<Snapshot>,
    future: Vec<Snapshot>,
    /// The newest step, while more can be added to it.
    open_step: Option<Step>,
}

impl History {
    /// Adds a step that goes back to `before`. The oldest steps go to keep within `budget` bytes,
    /// but the newest stays whatever it takes.
    pub fn push(&mut self, before: Snapshot, step: Option<Step>, budget: usize) {
        self.close_step();
        self.open_step = step;
        // A step that can be aborted hides what there is to redo, and drops it only when it closes.
        if !matches!(step, Some(Step::Stroke | Step::Move)) {
            self.future.clear();
        }
        self.past.push_back(before);
        let mut bytes = 0;
        let affordable = self.past.iter().rev().take(MAX_STEPS).take_while(|snapshot| {
            bytes += snapshot.board.memory();
            bytes <= budget
        });
        let excess = self.past.len() - affordable.count().max(1);
        self.past.drain(..excess);
    }

    pub fn is_open(&self, step: Step) -> bool {
        self.open_step == Some(step)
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

    pub fn past(&self) -> Option<&Snapshot> {
        self.past.back()
    }

    pub fn future(&self) -> Option<&Snapshot> {
        self.future.last().filter(|_| self.open_step.is_none())
    }

    pub fn undo(&mut self, present: Snapshot) {
        self.close_step();
        self.past.pop_back();
        self.future.push(present);
    }

    pub fn redo(&mut self, present: Snapshot) {
        self.future.pop();
        self.past.push_back(present);
    }
}
