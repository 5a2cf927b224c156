//! Long work on a copy of the board, which goes on beside play.

use gridplay_life::{Analysis, Bounds};
use gridplay_protocol::Error;
use gridplay_protocol::life::{Identify, RecordGif, Revision, Verdict};

use super::WORK_PER_SLICE;
use super::gif::GifRecorder;
use crate::outbox::{Outbox, Responder};

pub enum Job {
    Identify {
        analysis: Box<Analysis>,
        revision: Revision,
        selection: Option<Bounds>,
        responder: Responder<Identify>,
    },
    RecordGif {
        recorder: Box<GifRecorder>,
        responder: Responder<RecordGif>,
    },
}

impl Job {
    /// Does one slice more. Returns the job, unless that was the last of it.
    pub fn work(self, outbox: &mut Outbox) -> Option<Self> {
        match self {
            Self::Identify { mut analysis, revision, selection, responder } => {
                let Some(verdict) = analysis.work(WORK_PER_SLICE) else {
                    return Some(Self::Identify { analysis, revision, selection, responder });
                };
                let sentence = verdict.to_string();
                outbox.reply(responder, Ok(Verdict { sentence, revision, selection }));
            }
            Self::RecordGif { mut recorder, responder } => match recorder.work().transpose() {
                None => return Some(Self::RecordGif { recorder, responder }),
                Some(result) => outbox.reply(responder, result),
            },
        }
        None
    }

    pub fn cancel(self, outbox: &mut Outbox) {
        match self {
            Self::Identify { responder, .. } => outbox.reply(responder, Err(Error::Cancelled)),
            Self::RecordGif { responder, .. } => outbox.reply(responder, Err(Error::Cancelled)),
        }
    }

    /// Whether its answer would be about cells that are no longer on the board.
    pub fn is_stale(&self, present: Revision) -> bool {
        matches!(self, Self::Identify { revision, .. } if *revision != present)
    }

    pub fn percent_done(&self) -> u8 {
        let progress = match self {
            Self::Identify { analysis, .. } => analysis.progress(),
            Self::RecordGif { recorder, .. } => recorder.progress(),
        };
        (progress * 100.0) as u8
    }
}
