//! Play, pause, and seeking a generation.

use gridplay_life::{LIMIT, RunError};
use gridplay_protocol::life::{self, Activity, Seek};
use gridplay_protocol::{Error, Event, Speed};

use super::TIMER_SLACK_MS;
use super::board::Board;
use super::document::Document;
use crate::Clock;
use crate::outbox::{Outbox, Responder};

const FRAME_MS: f64 = 1000.0 / 60.0;
/// [`Speed::Max`] lengthens its stride until one takes two frames, but no further than 2^this, so
/// that an orderly pattern does not race to the end of time.
const MAX_ADAPTIVE_STRIDE_LOG: u8 = 20;
/// One step back is usually followed by more, so a replay leaves a checkpoint this far short.
const REWIND_MARGIN_GENERATIONS: u64 = 32;

pub struct Playback {
    clock: Clock,
    motion: Motion,
    speed: Speed,
    loop_at: Option<u64>,
}

enum Motion {
    Paused,
    Playing(Pace),
    Seeking(Destination),
}

/// Play goes in strides, one for each picture.
struct Pace {
    /// When the next stride is to begin.
    due: f64,
    under_way: Option<Stride>,
    adaptive_log: u8,
}

#[derive(Clone, Copy)]
struct Stride {
    target: u64,
    began: f64,
}

struct Destination {
    from: u64,
    to: u64,
    /// Whether it is a replay from a checkpoint, to somewhere that has been seen.
    is_rewind: bool,
    /// Every seek since the last arrival. They are all answered at the next.
    responders: Vec<Responder<Seek>>,
}

impl Playback {
    pub fn new(clock: Clock) -> Self {
        Self { clock, motion: Motion::Paused, speed: Speed::default(), loop_at: None }
    }

    pub fn activity(&self) -> Activity {
        match self.motion {
            Motion::Paused => Activity::Paused,
            Motion::Playing(_) => Activity::Playing,
            Motion::Seeking(Destination { from, to, .. }) => Activity::Seeking { from, to },
        }
    }

    pub fn is_seeking(&self) -> bool {
        matches!(self.motion, Motion::Seeking(_))
    }

    /// When there is next something to do, by the clock. Play waits while it is out of sight.
    pub fn due(&self, is_in_sight: bool) -> Option<f64> {
        match &self.motion {
            Motion::Paused => None,
            Motion::Playing(pace) => is_in_sight.then_some(pace.due),
            Motion::Seeking(_) => Some(0.0),
        }
    }

    pub fn play(&mut self, document: &mut Document, outbox: &mut Outbox) {
        document.begin_travel();
        self.switch(Motion::Playing(Pace::new((self.clock)())), &Err(Error::Cancelled), outbox);
    }

    pub fn pause(&mut self, outbox: &mut Outbox) {
        self.switch(Motion::Paused, &Err(Error::Cancelled), outbox);
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        if let Motion::Playing(pace) = &mut self.motion {
            *pace = Pace::new((self.clock)());
        }
    }

    pub fn set_loop(&mut self, generation: Option<u64>) {
        self.loop_at = generation;
    }

    /// Call when the board has been edited. A stride that was under way may no longer be ahead.
    pub fn on_edit(&mut self, outbox: &mut Outbox) {
        match &mut self.motion {
            Motion::Playing(pace) => pace.under_way = None,
            _ => self.pause(outbox),
        }
    }

    /// Returns whether the seek has begun. If not, it has been refused.
    pub fn seek(
        &mut self,
        seek: Seek,
        responder: Responder<Seek>,
        document: &mut Document,
        outbox: &mut Outbox,
    ) -> bool {
        match self.set_out(seek, document) {
            Ok(mut destination) => {
                if let Motion::Seeking(earlier) = &mut self.motion {
                    destination.responders.append(&mut earlier.responders);
                }
                destination.responders.push(responder);
                self.motion = Motion::Seeking(destination);
                true
            }
            Err(error) => {
                outbox.reply(responder, Err(error));
                false
            }
        }
    }

    fn set_out(&self, seek: Seek, document: &mut Document) -> Result<Destination, Error> {
        let here = document.board().generation();
        let (heading, is_rewinding) = match &self.motion {
            Motion::Seeking(destination) => (destination.to, destination.is_rewind),
            _ => (here, false),
        };
        let to = match seek {
            Seek::To(generation) => generation,
            Seek::Forward(count) => heading.saturating_add(count),
            Seek::Back => {
                let from = if is_rewinding { heading } else { here };
                from.checked_sub(1).ok_or(Error::FirstGeneration)?
            }
        };
        if to > LIMIT as u64 {
            return Err(RunError::EndOfTime.into());
        }
        document.board().check_reachable(to)?;
        if to != here {
            document.begin_travel();
        }
        document.board_mut().approach(to)?;
        let from = document.board().generation();
        Ok(Destination { from, to, is_rewind: to < heading, responders: Vec::new() })
    }

    /// Moves the board on, if that is due.
    pub fn work(
        &mut self,
        board: &mut Board,
        is_in_sight: bool,
        deadline: f64,
        outbox: &mut Outbox,
    ) {
        if self.due(is_in_sight).is_none_or(|due| due > (self.clock)() + TIMER_SLACK_MS) {
            return;
        }
        let has_arrived = match &mut self.motion {
            Motion::Paused => return,
            Motion::Seeking(destination) => destination.work(board, deadline),
            Motion::Playing(pace) => {
                pace.work(board, self.speed, self.loop_at, &self.clock, deadline).map(|()| false)
            }
        };
        match has_arrived {
            Ok(false) => {}
            Ok(true) => self.switch(Motion::Paused, &Ok(()), outbox),
            Err(cause) => self.halt(cause, board.generation(), outbox),
        }
    }

    pub fn halt(&mut self, cause: RunError, generation: u64, outbox: &mut Outbox) {
        let error = Error::Stopped { generation, cause: cause.to_string() };
        if !self.is_seeking() {
            outbox.push(Event::Life(life::Event::Halted(error.clone())));
        }
        self.switch(Motion::Paused, &Err(error), outbox);
    }

    /// Any seek that this ends is answered with `result`.
    fn switch(&mut self, next: Motion, result: &Result<(), Error>, outbox: &mut Outbox) {
        if let Motion::Seeking(destination) = std::mem::replace(&mut self.motion, next) {
            for responder in destination.responders {
                outbox.reply(responder, result.clone());
            }
        }
    }
}

impl Destination {
    /// Returns whether the board has arrived.
    fn work(&self, board: &mut Board, deadline: f64) -> Result<bool, RunError> {
        let checkpoint_at = self.to.saturating_sub(REWIND_MARGIN_GENERATIONS);
        if self.is_rewind && board.generation() < checkpoint_at {
            board.run(checkpoint_at, deadline)?;
            if board.generation() == checkpoint_at {
                board.checkpoint();
            }
            return Ok(false);
        }
        board.run(self.to, deadline)?;
        Ok(board.generation() == self.to)
    }
}

impl Pace {
    fn new(now: f64) -> Self {
        Self { due: now, under_way: None, adaptive_log: 0 }
    }

    fn work(
        &mut self,
        board: &mut Board,
        speed: Speed,
        loop_at: Option<u64>,
        clock: &Clock,
        deadline: f64,
    ) -> Result<(), RunError> {
        let (length, interval) = match speed {
            Speed::PerSecond(rate) => (1, 1000.0 / f64::from(rate.max(1))),
            Speed::Steps { rate, generations } => {
                (generations.into(), 1000.0 / f64::from(rate.max(1)))
            }
            Speed::Stride(log) => (1 << log.min(62), FRAME_MS),
            Speed::Max => (1 << self.adaptive_log, FRAME_MS),
        };
        // A loop that ends before it begins would never move.
        let end = loop_at.filter(|&end| end > board.start().generation).unwrap_or(u64::MAX);
        let target = (board.generation() + length).min(end);
        let stride = *self.under_way.get_or_insert(Stride { target, began: clock() });
        if board.generation() >= end {
            board.return_to_start()?;
        } else {
            board.run(stride.target, deadline)?;
            if board.generation() < stride.target {
                return Ok(());
            }
        }
        let now = clock();
        let frames = (now - stride.began) / FRAME_MS;
        let log = self.adaptive_log + u8::from(frames < 1.5);
        self.adaptive_log = log.saturating_sub(u8::from(frames > 4.0)).min(MAX_ADAPTIVE_STRIDE_LOG);
        // A late stride is made up for, but a long stall is not.
        self.due = (self.due + interval).max(now + interval - 3.0 * FRAME_MS);
        self.under_way = None;
        Ok(())
    }
}
