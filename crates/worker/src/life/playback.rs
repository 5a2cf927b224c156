//! Play, pause, and seeking a generation.

use gridplay_life::{LIMIT, RunError};
use gridplay_protocol::life::{self, Activity, Schedule, Seek};
use gridplay_protocol::{Error, Event, Speed};

use super::TIMER_SLACK_MS;
use super::board::Board;
use super::document::Document;
use super::pace::Pace;
use crate::Clock;
use crate::outbox::{Outbox, Responder};

/// One step back is usually followed by more, so a replay leaves a checkpoint this far short.
const REWIND_MARGIN_GENERATIONS: u64 = 32;

pub struct Playback {
    clock: Clock,
    motion: Motion,
    speed: Speed,
    schedule: Schedule,
}

enum Motion {
    Paused,
    Playing(Pace, Option<Until>),
    Seeking(Destination),
}

/// Where play is to stop, and who waits for that.
struct Until {
    generation: u64,
    responder: Responder<Seek>,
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
        Self {
            clock,
            motion: Motion::Paused,
            speed: Speed::default(),
            schedule: Schedule::default(),
        }
    }

    pub fn activity(&self) -> Activity {
        match self.motion {
            Motion::Paused => Activity::Paused,
            Motion::Playing(..) => Activity::Playing,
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
            Motion::Playing(pace, _) => is_in_sight.then_some(pace.due()),
            Motion::Seeking(_) => Some(0.0),
        }
    }

    pub fn play(&mut self, document: &mut Document, outbox: &mut Outbox) {
        self.start_playing(None, document, outbox);
    }

    pub fn play_until(
        &mut self,
        until: u64,
        responder: Responder<Seek>,
        document: &mut Document,
        outbox: &mut Outbox,
    ) {
        let present = document.board().generation();
        if until < present {
            outbox.reply(responder, Err(Error::AlreadyPast { until, present }));
        } else if until == present {
            self.pause(outbox);
            outbox.reply(responder, Ok(()));
        } else {
            self.start_playing(Some(Until { generation: until, responder }), document, outbox);
        }
    }

    fn start_playing(
        &mut self,
        until: Option<Until>,
        document: &mut Document,
        outbox: &mut Outbox,
    ) {
        document.begin_travel();
        let mut pace = Pace::new((self.clock)());
        if until.is_none() {
            pace.hold(document.board().generation(), &self.schedule);
        }
        self.switch(Motion::Playing(pace, until), &Err(Error::Cancelled), outbox);
    }

    pub fn pause(&mut self, outbox: &mut Outbox) {
        self.switch(Motion::Paused, &Err(Error::Cancelled), outbox);
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        if let Motion::Playing(pace, _) = &mut self.motion {
            pace.restart((self.clock)());
        }
    }

    pub fn set_schedule(&mut self, schedule: Schedule) {
        self.schedule = schedule;
    }

    /// Call when the board has been edited. A stride that was under way may no longer be ahead.
    pub fn on_edit(&mut self, outbox: &mut Outbox) {
        match &mut self.motion {
            Motion::Playing(pace, _) => pace.drop_stride(),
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
                self.switch(Motion::Seeking(destination), &Err(Error::Cancelled), outbox);
                true
            }
            Err(error) => {
                outbox.reply(responder, Err(error));
                false
            }
        }
    }

    fn set_out(&self, seek: Seek, document: &mut Document) -> Result<Destination, Error> {
        if let Seek::Replay(generation) = seek {
            document.make_reachable(generation)?;
        }
        let here = document.board().generation();
        let (heading, is_rewinding) = match &self.motion {
            Motion::Seeking(destination) => (destination.to, destination.is_rewind),
            _ => (here, false),
        };
        let to = match seek {
            Seek::To(generation) | Seek::Replay(generation) | Seek::Play(generation) => generation,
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
            Motion::Playing(pace, until) => {
                let own = until.as_ref().map(|until| Schedule {
                    stop_at: Some(until.generation),
                    ..Schedule::default()
                });
                pace.work(
                    board,
                    self.speed,
                    own.as_ref().unwrap_or(&self.schedule),
                    &self.clock,
                    deadline,
                )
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
        let responders = match std::mem::replace(&mut self.motion, next) {
            Motion::Seeking(destination) => destination.responders,
            Motion::Playing(_, Some(until)) => vec![until.responder],
            _ => return,
        };
        for responder in responders {
            outbox.reply(responder, result.clone());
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
