//! Undo and redo, as whole copies of the universe.

use std::collections::VecDeque;

use gridplay_life::Pattern;

const MOST_STEPS: usize = 1000;

#[derive(Clone)]
pub struct Moment {
    pub now: Pattern,
    /// What Reset went to at the time.
    pub start: Pattern,
}

#[derive(Default)]
pub struct History {
    past: VecDeque<Moment>,
    future: Vec<Moment>,
}

impl History {
    /// The oldest moments go to keep within `budget` bytes, but the newest stays whatever it takes.
    pub fn remember(&mut self, moment: Moment, budget: usize) {
        self.future.clear();
        self.past.push_back(moment);
        let mut bytes = 0;
        let affordable = self.past.iter().rev().take(MOST_STEPS).take_while(|moment| {
            bytes += moment.now.cells.memory();
            bytes <= budget
        });
        let excess = self.past.len() - affordable.count().max(1);
        self.past.drain(..excess);
    }

    pub fn past(&self) -> Option<&Moment> {
        self.past.back()
    }

    pub fn future(&self) -> Option<&Moment> {
        self.future.last()
    }

    pub fn undo(&mut self, here: Moment) {
        self.past.pop_back();
        self.future.push(here);
    }

    pub fn redo(&mut self, here: Moment) {
        self.future.pop();
        self.past.push_back(here);
    }
}
