//! A learner's progress in one course, kept in the browser.
//!
//! Each result is added to what is stored at that moment, so two tabs lose nothing to each other.

use gridplay_links::{Progress, RecordError};
use gridplay_words::t;

use crate::context::Context;
use crate::host::PageEffect;
use crate::storage::Slot;

/// Whether the higher, the lower or the newer of two scores is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    Higher,
    Lower,
    Newer,
}

pub struct ProgressStore {
    course: &'static str,
    progress: Progress,
    /// The changes that storage has not been given.
    unsaved: Vec<Change>,
    /// The browser has refused a write, so the progress is only in memory.
    is_refused: bool,
    is_newer: bool,
}

type Change = Box<dyn Fn(&mut Progress)>;

impl Better {
    pub fn of(self, old: u64, new: u64) -> u64 {
        match self {
            Self::Higher => old.max(new),
            Self::Lower => old.min(new),
            Self::Newer => new,
        }
    }
}

impl ProgressStore {
    pub fn new(course: &'static str) -> Self {
        Self {
            course,
            progress: Progress::default(),
            unsaved: Vec::new(),
            is_refused: false,
            is_newer: false,
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn get(&self, name: &str) -> Option<u64> {
        self.progress.get(name)
    }

    pub fn refresh<A>(&self, cx: &mut Context<A>) {
        cx.effect(PageEffect::ReadText(Slot::Lasting(self.course)));
    }

    pub fn record<A>(&mut self, name: String, number: u64, better: Better, cx: &mut Context<A>) {
        let add = move |progress: &mut Progress| {
            progress.set(&name, better.of(progress.get(&name).unwrap_or(number), number));
        };
        self.change(add, cx);
    }

    /// Makes `change` now, and again to whatever turns out to be stored.
    pub fn change<A>(&mut self, change: impl Fn(&mut Progress) + 'static, cx: &mut Context<A>) {
        change(&mut self.progress);
        // Read only once. A second read would return what was stored before the first read's write.
        if self.unsaved.is_empty() {
            self.refresh(cx);
        }
        self.unsaved.push(Box::new(change));
    }

    pub fn on_read<A>(&mut self, stored: Option<&str>, cx: &mut Context<A>) {
        match stored.map(Progress::parse) {
            Some(Err(RecordError::Newer)) => {
                self.is_newer = true;
                return;
            }
            Some(Ok(stored)) => self.progress = stored,
            _ => {}
        }
        if !self.unsaved.is_empty() {
            self.unsaved.drain(..).for_each(|change| change(&mut self.progress));
            cx.effect(PageEffect::WriteText(Slot::Lasting(self.course), self.progress.to_string()));
        }
    }

    pub fn on_refused(&mut self) {
        self.is_refused = true;
    }

    /// Why progress is not being kept.
    pub fn warning(&self) -> Option<&'static str> {
        if self.is_newer {
            Some(t!("kept-progress-is-newer"))
        } else {
            self.is_refused.then_some(t!("kept-progress-refused"))
        }
    }
}
