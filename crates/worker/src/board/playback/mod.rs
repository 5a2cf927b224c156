//! Play, pause, and seeking a generation.

pub mod boards;
pub mod death;
mod pace;
pub mod stillness;

use gridplay_life::{LIMIT, RunError};
use gridplay_protocol::life::{self, Activity, Schedule, Seek};
use gridplay_protocol::{Error, SessionId, Speed};

use super::TIMER_SLACK_MS;
use crate::server::Clock;
use boards::{Boards, Caller};
use pace::Pace;

/// One step back is usually followed by more, so a rewind leaves a checkpoint this many generations
/// before its target.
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

/// The generation at which play is to stop, and the request that is answered then.
struct Until {
    generation: u64,
    caller: Caller,
}

struct Destination {
    from: u64,
    to: u64,
    /// Whether `to` is before the present generation, or before the target of the seek that this
    /// one replaces.
    is_rewind: bool,
    /// A new seek replaces the one under way. All of their requests are answered on arrival.
    callers: Vec<Caller>,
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

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn loop_at(&self) -> Option<u64> {
        self.schedule.loop_at
    }

    /// A paused playback with the same settings, for sessions that leave the group. It first ends
    /// any request of theirs that this playback still has.
    pub fn split_off(&mut self, leavers: &[SessionId], boards: &mut Boards) -> Self {
        let callers = match &mut self.motion {
            Motion::Seeking(destination) => &mut destination.callers[..],
            Motion::Playing(_, Some(until)) => std::slice::from_mut(&mut until.caller),
            Motion::Playing(_, None) | Motion::Paused => &mut [],
        };
        for caller in callers.iter_mut().filter(|it| leavers.contains(&it.session)) {
            boards.reply(Caller { id: caller.id.take(), ..*caller }, Err(Error::Cancelled));
        }
        Self { speed: self.speed, schedule: self.schedule.clone(), ..Self::new(self.clock.clone()) }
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

    pub fn play(&mut self, boards: &mut Boards) {
        self.start_playing(None, boards);
    }

    pub fn play_until(&mut self, until: u64, caller: Caller, boards: &mut Boards) {
        let present = boards.generation();
        if until < present {
            boards.reply(caller, Err(Error::AlreadyPast { until, present }));
        } else if until == present {
            self.pause(boards);
            boards.reply(caller, Ok(()));
        } else {
            self.start_playing(Some(Until { generation: until, caller }), boards);
        }
    }

    fn start_playing(&mut self, until: Option<Until>, boards: &mut Boards) {
        boards.begin_travel();
        let mut pace = Pace::new((self.clock)());
        if until.is_none() {
            pace.hold(boards.generation(), &self.schedule);
        }
        self.switch(Motion::Playing(pace, until), &Err(Error::Cancelled), boards);
    }

    pub fn pause(&mut self, boards: &mut Boards) {
        self.switch(Motion::Paused, &Err(Error::Cancelled), boards);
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

    /// Ends play at `generation`, in which the last cell died, if the schedule asks for that.
    pub fn on_death(&mut self, generation: u64, boards: &mut Boards) {
        let stops = self.schedule.stops_at_death && self.schedule.loop_at.is_none();
        if stops && matches!(self.motion, Motion::Playing(..)) {
            self.pause(boards);
            if generation < boards.generation() {
                self.seek(Seek::To(generation), Caller { session: 0, id: None }, boards);
            }
        }
    }

    /// Call when the board has been edited. Play goes on from the new cells, and a seek is cancelled.
    pub fn on_edit(&mut self, boards: &mut Boards) {
        match &mut self.motion {
            Motion::Playing(pace, _) => pace.drop_stride(),
            _ => self.pause(boards),
        }
    }

    /// Returns whether the seek has begun. If not, it has been refused.
    pub fn seek(&mut self, seek: Seek, caller: Caller, boards: &mut Boards) -> bool {
        match self.plan(seek, boards) {
            Ok(mut destination) => {
                if let Motion::Seeking(earlier) = &mut self.motion {
                    destination.callers.append(&mut earlier.callers);
                }
                destination.callers.push(caller);
                self.switch(Motion::Seeking(destination), &Err(Error::Cancelled), boards);
                true
            }
            Err(error) => {
                boards.reply(caller, Err(error));
                false
            }
        }
    }

    fn plan(&self, seek: Seek, boards: &mut Boards) -> Result<Destination, Error> {
        if let Seek::Replay(generation) = seek {
            boards.make_reachable(generation)?;
        }
        let here = boards.generation();
        let (current_target, is_rewinding) = match &self.motion {
            Motion::Seeking(destination) => (destination.to, destination.is_rewind),
            _ => (here, false),
        };
        let to = match seek {
            Seek::To(generation) | Seek::Replay(generation) | Seek::Play(generation) => generation,
            Seek::Forward(count) => current_target.saturating_add(count),
            Seek::Back(count) => {
                let from = if is_rewinding { current_target } else { here };
                let previous = from.checked_sub(1).ok_or(Error::FirstGeneration)?;
                // A long step stops short at the start of the timeline.
                from.saturating_sub(count).max(boards.last_edited().min(previous))
            }
        };
        if to > LIMIT as u64 {
            return Err(RunError::EndOfTime.into());
        }
        if to < boards.last_edited() {
            return Err(Error::BeforeTimeline { first: boards.last_edited() });
        }
        if to != here {
            boards.begin_travel();
        }
        boards.approach(to)?;
        let from = boards.generation();
        Ok(Destination { from, to, is_rewind: to < current_target, callers: Vec::new() })
    }

    /// Moves the board on, if that is due.
    pub fn work(&mut self, boards: &mut Boards, is_in_sight: bool, deadline: f64) {
        if self.due(is_in_sight).is_none_or(|due| due > (self.clock)() + TIMER_SLACK_MS) {
            return;
        }
        let has_arrived = match &mut self.motion {
            Motion::Paused => return,
            Motion::Seeking(destination) => destination.work(boards, deadline),
            Motion::Playing(pace, until) => {
                let until_schedule = until.as_ref().map(|until| Schedule {
                    stop_at: Some(until.generation),
                    ..Schedule::default()
                });
                pace.work(
                    boards,
                    self.speed,
                    until_schedule.as_ref().unwrap_or(&self.schedule),
                    &self.clock,
                    deadline,
                )
            }
        };
        match has_arrived {
            Ok(false) => {}
            Ok(true) => self.switch(Motion::Paused, &Ok(()), boards),
            Err(cause) => self.halt(&cause.into(), boards),
        }
    }

    pub fn halt(&mut self, cause: &Error, boards: &mut Boards) {
        let error =
            Error::Stopped { generation: boards.generation(), cause: Box::new(cause.clone()) };
        if !self.is_seeking() {
            for session in &mut boards.sessions {
                session.outbox.push(life::Event::Halted(error.clone()));
            }
        }
        self.switch(Motion::Paused, &Err(error), boards);
    }

    /// Any seek that this ends is answered with `result`.
    fn switch(&mut self, next: Motion, result: &Result<(), Error>, boards: &mut Boards) {
        let callers = match std::mem::replace(&mut self.motion, next) {
            Motion::Seeking(destination) => destination.callers,
            Motion::Playing(_, Some(until)) => vec![until.caller],
            _ => return,
        };
        callers.into_iter().for_each(|caller| boards.reply(caller, result.clone()));
    }
}

impl Destination {
    /// Returns whether the board has arrived.
    fn work(&self, boards: &mut Boards, deadline: f64) -> Result<bool, RunError> {
        let checkpoint_at = self.to.saturating_sub(REWIND_MARGIN_GENERATIONS);
        if self.is_rewind && boards.generation() < checkpoint_at {
            boards.run(checkpoint_at, deadline)?;
            if boards.generation() == checkpoint_at {
                boards.checkpoint();
            }
            return Ok(false);
        }
        boards.run(self.to, deadline)?;
        Ok(boards.generation() >= self.to)
    }
}
