//! Play, pause, and journeys to a generation.

use gridplay_life::{LIMIT, RunError};

use super::Session;
use crate::Failure;
use crate::protocol::life::{Activity, Event};
use crate::protocol::{Answer, News, Speed, Ticket};

/// Milliseconds between strides.
const FRAME: f64 = 1000.0 / 60.0;
/// [`Speed::Max`] lengthens its stride until one takes two frames, but no further than 2^this, so
/// that an orderly pattern does not race to the end of time.
const LONGEST_FREE_STRIDE: u8 = 20;

const STEPS_KEPT_AT_HAND: u64 = 32;

pub enum Motion {
    Paused,
    Playing(Stride),
    Seeking(Journey),
}

pub struct Stride {
    /// When it is to begin.
    due: f64,
    /// Once it has begun: the generation that it ends at, and the time that it began.
    under_way: Option<(u64, f64)>,
    free_log: u8,
}

pub struct Journey {
    from: u64,
    to: u64,
    /// Whether it is a replay from a checkpoint, to somewhere that has been seen.
    is_rewind: bool,
    /// Those to be answered at the end.
    tickets: Vec<Ticket>,
}

impl Motion {
    pub fn due(&self, is_in_sight: bool) -> Option<f64> {
        match self {
            Self::Paused => None,
            Self::Playing(stride) => is_in_sight.then_some(stride.due),
            Self::Seeking(_) => Some(0.0),
        }
    }

    pub fn activity(&self) -> Activity {
        match *self {
            Self::Paused => Activity::Paused,
            Self::Playing(_) => Activity::Playing,
            Self::Seeking(Journey { from, to, .. }) => Activity::Seeking { from, to },
        }
    }
}

impl Session {
    pub(super) fn set_motion(&mut self, motion: Motion) {
        self.end_motion(motion, &Ok(Answer::Cancelled));
    }

    fn end_motion(&mut self, next: Motion, outcome: &Result<Answer, String>) {
        let ended = std::mem::replace(&mut self.motion, next);
        self.screen.touch();
        if let Motion::Seeking(journey) = ended {
            self.report_status();
            self.news.extend(
                journey.tickets.into_iter().map(|ticket| News::Reply(ticket, outcome.clone())),
            );
        }
    }

    pub(super) fn play(&mut self) {
        if matches!(self.motion, Motion::Paused) {
            self.world.remember();
        }
        self.set_motion(Motion::Playing(Stride {
            due: (self.clock)(),
            under_way: None,
            free_log: 0,
        }));
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        if matches!(self.motion, Motion::Playing(_)) {
            self.play();
        }
    }

    fn destination(&self) -> u64 {
        match &self.motion {
            Motion::Seeking(journey) => journey.to,
            _ => self.world.universe.generation(),
        }
    }

    pub(super) fn advance(
        &mut self,
        ticket: Ticket,
        count: u64,
    ) -> Result<Option<Answer>, Failure> {
        self.seek(ticket, self.destination().saturating_add(count))
    }

    pub(super) fn step_back(&mut self, ticket: Ticket) -> Result<Option<Answer>, Failure> {
        let present = match self.motion {
            Motion::Seeking(Journey { to, is_rewind: true, .. }) => to,
            _ => self.world.universe.generation(),
        };
        self.seek(ticket, present.checked_sub(1).ok_or("this is the first generation")?)
    }

    pub(super) fn seek(&mut self, ticket: Ticket, to: u64) -> Result<Option<Answer>, Failure> {
        if to > LIMIT as u64 {
            return Err(RunError::EndOfTime.into());
        }
        self.world.check_reachable(to)?;
        if !matches!(self.motion, Motion::Seeking(_)) && to != self.world.universe.generation() {
            self.world.remember();
        }
        let is_rewind = to < self.destination();
        self.world.approach(to)?;
        let mut tickets = vec![ticket];
        if let Motion::Seeking(journey) = &mut self.motion {
            tickets.append(&mut journey.tickets);
        }
        self.motion = Motion::Seeking(Journey {
            from: self.world.universe.generation(),
            to,
            is_rewind,
            tickets,
        });
        self.screen.look_away((self.clock)());
        Ok(None)
    }

    pub(super) fn move_until(&mut self, deadline: f64) {
        let now = (self.clock)();
        if self.motion.due(self.screen.is_in_sight()).is_none_or(|due| due > now + 1.0) {
            return;
        }
        let before = self.world.universe.generation();
        let outcome = match self.motion {
            Motion::Seeking(Journey { to, is_rewind, .. }) => self.travel(to, is_rewind, deadline),
            _ => self.stride(now, deadline),
        };
        if self.world.universe.generation() != before || matches!(self.motion, Motion::Seeking(_)) {
            self.screen.touch_lightly();
        }
        if let Err(error) = outcome {
            let message =
                format!("stopped at generation {}: {error}", self.world.universe.generation());
            if matches!(self.motion, Motion::Playing(_)) {
                self.news.push(News::Life(Event::Halt(message.clone())));
            }
            self.end_motion(Motion::Paused, &Err(message));
        }
    }

    fn travel(&mut self, to: u64, is_rewind: bool, deadline: f64) -> Result<(), RunError> {
        // One step back is usually followed by more, so a replay leaves a checkpoint just short.
        let camp = to.saturating_sub(STEPS_KEPT_AT_HAND);
        if is_rewind && self.world.universe.generation() < camp {
            self.world.run(camp, deadline)?;
            if self.world.universe.generation() == camp {
                self.world.checkpoint();
            }
            return Ok(());
        }
        self.world.run(to, deadline)?;
        if self.world.universe.generation() == to {
            self.end_motion(Motion::Paused, &Ok(Answer::Done));
        }
        Ok(())
    }

    fn stride(&mut self, now: f64, deadline: f64) -> Result<(), RunError> {
        let Motion::Playing(stride) = &mut self.motion else { return Ok(()) };
        let (log, interval) = match self.speed {
            Speed::PerSecond(rate) => (0, 1000.0 / f64::from(rate.max(1))),
            Speed::Stride(log) => (log.min(62), FRAME),
            Speed::Max => (stride.free_log, FRAME),
        };
        let (generation, last) =
            (self.world.universe.generation(), self.loop_at.unwrap_or(u64::MAX));
        let (target, began) =
            *stride.under_way.get_or_insert(((generation + (1 << log)).min(last), now));
        if generation >= last {
            self.world.start_over()?;
        } else {
            self.world.run(target, deadline)?;
            if self.world.universe.generation() < target {
                return Ok(());
            }
        }
        let now = (self.clock)();
        let frames = (now - began) / FRAME;
        let free_log = stride.free_log + u8::from(frames < 1.5);
        stride.free_log = free_log.saturating_sub(u8::from(frames > 4.0)).min(LONGEST_FREE_STRIDE);
        // A late stride is made up for, but a long stall is not.
        stride.due = (stride.due + interval).max(now + interval - 3.0 * FRAME);
        stride.under_way = None;
        Ok(())
    }
}
