//! Long work on a copy of the universe, which goes on beside play.

use gridplay_life::{Analysis, Pattern};

use super::WORK_PER_GLANCE;
use super::film::Filming;
use crate::Failure;
use crate::protocol::Answer;

pub enum Job {
    Identify(Box<Analysis>),
    Film(Box<Filming>),
}

impl Job {
    #[inline(never)]
    pub fn identify(pattern: &Pattern) -> Self {
        Self::Identify(Box::new(Analysis::new(pattern)))
    }

    /// Does a little more, and gives the answer if that was the last of it.
    #[inline(never)]
    pub fn work(&mut self) -> Result<Option<Answer>, Failure> {
        Ok(match self {
            Self::Identify(analysis) => {
                analysis.work(WORK_PER_GLANCE).map(|verdict| Answer::Text(verdict.to_string()))
            }
            Self::Film(filming) => filming.work()?.map(Answer::File),
        })
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        match self {
            Self::Identify(analysis) => analysis.progress(),
            Self::Film(filming) => filming.progress(),
        }
    }
}
