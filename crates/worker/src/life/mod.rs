//! One Life universe and all that goes with it.
//!
//! The [`Session`] takes commands. Its [`World`] holds the cells and their past, its [`Motion`] says
//! where they are going, and its [`Screen`] decides when the page gets a picture.

mod edit;
mod files;
mod film;
mod hand;
mod history;
mod host;
mod job;
mod motion;
mod screen;
mod timeline;
mod world;

use gridplay_life::{EngineKind, Explanation};

use crate::protocol::life::{About, Command, Edit, Event, Status, Why};
use crate::protocol::{Answer, Cell, News, Speed, Ticket};
use crate::{Clock, Failure};
use film::Filming;
use hand::Hand;
pub use host::Host;
use job::Job;
use motion::Motion;
use screen::Screen;
use world::World;

/// The work between two looks at the clock: well under a millisecond.
const WORK_PER_GLANCE: u64 = 16_384;

struct Session {
    clock: Clock,
    world: World,
    motion: Motion,
    speed: Speed,
    loop_at: Option<u64>,
    screen: Screen,
    hand: Hand,
    job: Option<(Ticket, Job)>,
    /// As the page last heard it.
    about: About,
    news: Vec<News>,
}

impl Session {
    pub fn new(clock: Clock) -> Self {
        Self {
            world: World::new(clock.clone()),
            clock,
            motion: Motion::Paused,
            speed: Speed::default(),
            loop_at: None,
            screen: Screen::default(),
            hand: Hand::default(),
            job: None,
            about: About::default(),
            news: Vec::new(),
        }
    }

    pub fn take_news(&mut self) -> impl Iterator<Item = News> {
        self.news.drain(..)
    }

    pub fn obey(&mut self, ticket: Ticket, command: Command) {
        let is_query = matches!(
            command,
            Command::Look(_) | Command::Drawn | Command::Pack(_) | Command::Why(_)
        );
        let outcome = self.carry_out(ticket, command);
        // Most journeys end within a round, and are reported only then.
        if !is_query && (!matches!(outcome, Ok(None)) || self.job.is_some()) {
            self.report_status();
        }
        if let Some(outcome) = outcome.transpose() {
            self.reply(ticket, outcome);
        }
    }

    /// The answer, or `None` if it will come when the work is done.
    fn carry_out(&mut self, ticket: Ticket, command: Command) -> Result<Option<Answer>, Failure> {
        let answer = |answer| Ok(Some(answer));
        match command {
            Command::Edit(edit) => self.edit(edit)?,
            Command::Undo => self.rewrite(World::undo)?,
            Command::Redo => self.rewrite(World::redo)?,
            Command::Play => self.play(),
            Command::Pause => self.set_motion(Motion::Paused),
            Command::SetSpeed(speed) => self.set_speed(speed),
            Command::SetLoop(generation) => self.loop_at = generation,
            Command::GoTo(generation) => return self.seek(ticket, generation),
            Command::Advance(count) => return self.advance(ticket, count),
            Command::StepBack => return self.step_back(ticket),
            Command::SetEngine(name) => {
                self.world.set_engine(EngineKind::named(&name).unwrap_or_default())?
            }
            Command::SetMemoryLimit(bytes) => self.world.set_memory_limit(bytes as usize)?,
            Command::Look(view) => self.screen.look(view),
            Command::Drawn => self.screen.drawn(),
            Command::Hold(source) => {
                let pattern = self.read(&source)?;
                self.notify(hand::rule_notice(&pattern, self.world.universe.rule()));
                return answer(self.hand.hold(pattern, None)?);
            }
            Command::Lift(area) => {
                self.set_motion(Motion::Paused);
                return answer(self.hand.hold(self.world.part(Some(area)), Some(area))?);
            }
            Command::TurnHeld(turn) => return answer(self.hand.turn(turn)?),
            Command::Export { format, area } => {
                let (text, notice) = files::export(&self.world.part(area), &format)?;
                self.notify(notice);
                return answer(Answer::File(text.into_bytes()));
            }
            Command::ReportStatus => {}
            Command::Pack(most) => {
                return answer(files::pack(&self.world.pattern(), most as usize)?);
            }
            Command::Why(cell) => return answer(Answer::Why(self.why(cell))),
            Command::Catalogue => return answer(Answer::Catalogue(files::cards())),
            Command::Identify(area) => {
                let job = Job::identify(&self.world.part(area));
                self.set_job(Some((ticket, job)));
                return Ok(None);
            }
            Command::Film(film) => {
                let filming = Filming::new(film, &self.world.pattern(), self.world.memory_limit())?;
                self.set_job(Some((ticket, Job::Film(Box::new(filming)))));
                return Ok(None);
            }
            Command::CancelJob => self.set_job(None),
        }
        answer(Answer::Done)
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Failure> {
        let starts_afresh = matches!(
            edit,
            Edit::Load { .. } | Edit::LoadHeld | Edit::Clear | Edit::Reset | Edit::Soup { .. }
        );
        self.apply(edit)?;
        if starts_afresh || matches!(self.motion, Motion::Seeking(_)) {
            self.set_motion(Motion::Paused);
        }
        if starts_afresh {
            self.screen.forget();
        }
        self.screen.touch();
        Ok(())
    }

    fn rewrite(&mut self, rewrite: fn(&mut World) -> Result<(), Failure>) -> Result<(), Failure> {
        self.set_motion(Motion::Paused);
        self.screen.forget();
        rewrite(&mut self.world)
    }

    #[inline(never)]
    fn why(&self, cell: Cell) -> Why {
        let explanation = Explanation::of(&self.world.universe, cell.into());
        Why {
            cell,
            is_alive: self.world.universe.is_alive(cell.into()),
            sentence: explanation.to_string(),
            neighbours: explanation
                .neighbours()
                .iter()
                .map(|&(point, is_alive)| (point.into(), is_alive))
                .collect(),
        }
    }

    fn set_job(&mut self, job: Option<(Ticket, Job)>) {
        if let Some((ticket, _)) = std::mem::replace(&mut self.job, job) {
            self.reply(ticket, Ok(Answer::Cancelled));
        }
    }

    /// When there is next something to do, by the clock.
    pub fn due(&self) -> Option<f64> {
        let job = self.job.as_ref().map(|_| 0.0);
        [job, self.motion.due(self.screen.is_in_sight()), self.screen.due()]
            .into_iter()
            .flatten()
            .reduce(f64::min)
    }

    pub fn work_until(&mut self, deadline: f64) {
        self.move_until(deadline);
        self.work_on_job(deadline);
        let started = (self.clock)();
        if self.screen.due().is_some_and(|due| due <= started + 1.0) {
            let picture = self.screen.take_picture(&mut self.world.universe, started);
            self.report_status();
            self.news.extend(picture.map(|picture| News::Life(Event::Picture(picture))));
            let is_hurried = matches!(self.motion, Motion::Seeking(_)) || self.job.is_some();
            self.screen.rest(started, (self.clock)(), is_hurried);
        }
    }

    fn work_on_job(&mut self, deadline: f64) {
        while let Some((ticket, job)) = &mut self.job {
            if let Some(outcome) = job.work().transpose() {
                let ticket = *ticket;
                self.job = None;
                self.report_status();
                self.reply(ticket, outcome);
            } else if (self.clock)() >= deadline {
                return self.screen.touch_lightly();
            }
        }
    }

    fn reply(&mut self, ticket: Ticket, outcome: Result<Answer, Failure>) {
        self.news.push(News::Reply(ticket, outcome.map_err(|failure| failure.to_string())));
    }

    fn notify(&mut self, notices: impl IntoIterator<Item = String>) {
        self.news.extend(notices.into_iter().map(|notice| News::Life(Event::Notice(notice))));
    }

    fn report_status(&mut self) {
        let about = files::about(self.world.start());
        if about != self.about {
            self.about = about.clone();
            self.news.push(News::Life(Event::About(about)));
        }
        let status = Status {
            activity: self.motion.activity(),
            is_calmed: self.screen.is_calmed() && !matches!(self.motion, Motion::Paused),
            job_progress: self.job.as_ref().map(|(_, job)| (job.progress() * 100.0) as u8),
            ..self.world.status(!matches!(self.motion, Motion::Seeking(_)))
        };
        self.news.push(News::Life(Event::Status(status)));
    }
}
