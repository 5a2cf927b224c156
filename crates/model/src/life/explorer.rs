//! What the pattern is, and how its population has gone.

use gridplay_protocol::life::{Control, Identify, Verdict};

use super::board::Board;
use super::{Context, panel};

const MAX_SAMPLES: usize = 300;

#[derive(Clone, Debug)]
pub enum Action {
    Identify,
    Identified(Verdict),
    /// Stops Identify, or the recording of a GIF.
    CancelJob,
    /// Another pattern is on the board.
    Forget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub generation: u64,
    pub population: u128,
}

#[derive(Default)]
pub struct Explorer {
    verdict: Option<Verdict>,
    /// One for each generation that has been shown, in order.
    samples: Vec<Sample>,
}

impl Explorer {
    /// Only while the cells that it was said of are there, and selected as they were.
    pub fn verdict(&self, board: &Board) -> Option<&str> {
        let verdict = self.verdict.as_ref()?;
        let is_current =
            verdict.revision == board.status().revision && verdict.selection == board.selection();
        is_current.then_some(&verdict.sentence)
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    pub fn handle(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Identify => {
                self.verdict = None;
                cx.follow_up(panel::Action::Show(panel::Tab::Explore));
                cx.request(Identify, Action::Identified);
            }
            Action::Identified(verdict) => self.verdict = Some(verdict),
            Action::CancelJob => cx.send(Control::CancelJob),
            Action::Forget => *self = Self::default(),
        }
    }

    /// Going back in time forgets what came after.
    pub fn settle(&mut self, board: &Board) {
        let (generation, population) = (board.status().generation, board.status().population);
        let earlier = self.samples.partition_point(|sample| sample.generation < generation);
        self.samples.truncate(earlier);
        self.samples.push(Sample { generation, population });
        self.samples.drain(..self.samples.len().saturating_sub(MAX_SAMPLES));
    }
}
