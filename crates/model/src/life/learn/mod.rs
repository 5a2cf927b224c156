//! The Learn tab: a lesson by doing, and then challenges that the engine judges.
//!
//! It directs a [`Life`] as a writer directs a figure, with options, marks and flights.

mod attempt;
mod challenges;
mod course;
mod exercise;
mod grid;
pub mod view;

use attempt::{Attempt, RunId};
use course::{Question, STEPS, Step, Task};
use exercise::Exercise;
use grid::Grid;
use gridplay_links::{Address, GameKind, Interaction, LifeLink, Origin, Query, Tab};
use gridplay_protocol::life::{Destiny, Examine, Fate, Revision, Seek};
use gridplay_protocol::{Error, Speed};

use super::Life;
use crate::scorebook::{Better, Scorebook};
use crate::{ClipboardUse, Config, Effect, Game, HostEvent};

const START_SPEED: Speed = Speed::PerSecond(6);

#[derive(Clone, Debug)]
pub enum Action {
    /// On a cell, counting row by row.
    Tap(usize),
    Answer {
        lives: bool,
    },
    Check,
    Step,
    Rewind,
    RunOrStop,
    Clear,
    Hint,
    CopyLink,
    Examined(Moment, Vec<Fate>),
    Foretold(RunId, Result<Destiny, Error>),
    /// A run has been watched for long enough to give its verdict.
    Watched(RunId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Feedback {
    Right(String),
    Wrong(String),
    Remark(String),
}

/// Fixes every cell of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    revision: Revision,
    generation: u64,
}

pub struct Learn {
    life: Life,
    scorebook: Scorebook,
    /// The link that is to be opened once the progress has been read.
    awaited: Option<Query>,
    index: usize,
    work: Work,
    /// The board that the engine was last asked about, and what it said, once it has.
    examined: Moment,
    fates: Vec<Fate>,
    /// What the learner did before that.
    early: Vec<Action>,
}

enum Work {
    Nothing,
    Exercise(Exercise),
    Attempt(Attempt),
    /// The last thing that the learner made.
    Finish(Grid),
}

impl Game for Learn {
    const KIND: GameKind = GameKind::Life;
    type Action = super::Action;

    fn new(config: Config) -> Self {
        Self {
            life: Life::new(config),
            scorebook: Scorebook::new("learn"),
            awaited: None,
            index: 0,
            work: Work::Nothing,
            examined: Moment::default(),
            fates: Vec::new(),
            early: Vec::new(),
        }
    }

    fn update(&mut self, now: f64, action: super::Action) -> Vec<Effect> {
        super::run(self, now, action, |it| &mut it.life.cx, Self::route, Self::settle)
    }
}

impl Learn {
    fn step(&self) -> &'static Step {
        &STEPS[self.index]
    }

    fn own_link(&self) -> String {
        [self.life.cx.site.page.as_str(), &link_to(self.step())].concat()
    }

    fn route(&mut self, action: super::Action) {
        let cx = &mut self.life.cx;
        match action {
            super::Action::Learn(action) => self.handle(action),
            super::Action::Host(HostEvent::Open(query)) => {
                self.awaited = Some(query);
                self.scorebook.refresh(cx);
            }
            super::Action::Host(HostEvent::ProgressRead(stored)) => {
                self.scorebook.on_read(stored.as_deref(), cx);
                if let Some(query) = self.awaited.take() {
                    self.open(query.get("step"));
                }
            }
            super::Action::Host(HostEvent::ProgressRefused) => self.scorebook.on_refused(),
            super::Action::Host(HostEvent::ClipboardWritten { has_worked: true, .. }) => {
                cx.notices.remark("The link to this step has been copied.");
            }
            super::Action::Host(HostEvent::ClipboardWritten { .. }) => {
                let link = self.own_link();
                self.life.cx.notices.remark(&["The link to this step is ", &link].concat());
            }
            action => self.life.handle(action),
        }
    }

    /// With no step named, it goes on from the first that is not done.
    fn open(&mut self, id: Option<&str>) {
        let named = STEPS.iter().position(|step| Some(step.id) == id);
        let first_undone = STEPS.iter().position(|step| self.scorebook.get(step.id).is_none());
        self.index = named.or(first_undone).unwrap_or(0);
        let step = self.step();
        let (cells, work) = match step.task {
            Task::Lesson(question, moral) => (
                Grid::of(step.board, b"OX"),
                Work::Exercise(Exercise::new(question, moral, step.board)),
            ),
            Task::Challenge(challenge) => {
                let attempt = Attempt::new(challenge, step.board, self.drawn_in(step));
                (attempt.cells(), Work::Attempt(attempt))
            }
            Task::Finish => (self.last_made(), Work::Finish(self.last_made())),
        };
        let is_finish = matches!(work, Work::Finish(_));
        let options = LifeLink {
            origin: (cells.count() > 0).then(|| Origin::Text(cells.rle())),
            view: Some(cells.bounds(if is_finish { 8 } else { 0 })),
            speed: Some(START_SPEED),

            interaction: Interaction::None,
            ..LifeLink::default()
        };
        self.work = work;
        self.fates.clear();
        self.early.clear();
        let Life { cx, loader, .. } = &mut self.life;
        cx.notices.clear();
        loader.open_link(&options.query(), cx);
        if id.is_some() && named.is_none() {
            cx.notices.fail(
                "This link names a step that is not in the course, so here is where you left off.",
            );
        }
    }

    fn drawn_in(&self, step: &Step) -> u64 {
        self.scorebook.get(&[step.id, ".cells"].concat()).unwrap_or(0)
    }

    /// The latest right answer. Someone who has none yet is given a glider.
    fn last_made(&self) -> Grid {
        let time = |step: &&Step| self.scorebook.get(&[step.id, ".time"].concat());
        match STEPS.iter().filter(|step| time(step).is_some()).max_by_key(time) {
            Some(step) => {
                let given = Grid::of(step.board, b"O");
                given.with(
                    given.bits | self.scorebook.get(&[step.id, ".answer"].concat()).unwrap_or(0),
                )
            }
            None => Grid::of(".O./..O/OOO", b"O"),
        }
    }

    /// Whether the board on screen is this step's, and for a lesson, whether its fates are known.
    fn is_ready(&self) -> bool {
        !self.life.loader.is_opening()
            && (!self.fates.is_empty() || !matches!(self.work, Work::Exercise(_)))
    }

    fn handle(&mut self, action: Action) {
        let (id, is_ready) = (self.step().id, self.is_ready());
        let (life, fates) = (&mut self.life, &self.fates);
        let is_at_start = self.examined.generation == 0;
        match (&mut self.work, action) {
            (_, Action::Examined(moment, fates))
                if moment == self.examined && !life.loader.is_opening() =>
            {
                self.fates = fates
            }
            (_, Action::Examined(..)) => {}
            (_, Action::CopyLink) => {
                let link = self.own_link();
                self.life.cx.effect(Effect::WriteClipboard(ClipboardUse::Offer, link));
            }
            (_, action) if !is_ready => self.early.push(action),
            (Work::Exercise(_), Action::Step) => life.cx.send(Seek::Forward(1)),
            (Work::Exercise(_), Action::Rewind) => life.cx.send(Seek::To(0)),
            // The question is about the first generation.
            (Work::Exercise(exercise), _)
                if !is_at_start && !matches!(exercise.question, Question::Watch(_)) =>
            {
                life.cx.send(Seek::To(0));
            }
            (Work::Exercise(exercise), Action::Tap(cell)) if cell < fates.len() => {
                exercise.on_tap(cell, fates)
            }
            (Work::Exercise(exercise), Action::Answer { lives }) => {
                exercise.on_answer(lives, fates)
            }
            (Work::Exercise(exercise), Action::Check) => exercise.check(fates),
            (Work::Attempt(attempt), Action::Tap(cell)) if cell < attempt.given.cells().count() => {
                attempt.on_tap(cell, life)
            }
            (Work::Attempt(attempt), Action::Clear) => attempt.clear(life),
            (Work::Attempt(attempt), Action::Hint) => {
                attempt.remark(attempt.challenge.hint.to_owned())
            }
            (Work::Attempt(attempt), Action::RunOrStop) if attempt.is_running() => {
                attempt.stop(life)
            }
            (Work::Attempt(attempt), Action::RunOrStop) => {
                attempt.run(life);
                if attempt.is_running() {
                    let name = [id, ".cells"].concat();
                    self.scorebook.record(name, attempt.drawn.bits, Better::Newer, &mut life.cx);
                }
            }
            (Work::Attempt(attempt), Action::Foretold(run, destiny)) => {
                attempt.on_foretold(run, destiny, life)
            }
            (Work::Attempt(attempt), Action::Watched(run)) => {
                if let Some(score) = attempt.on_watched(run, self.scorebook.get(id), life) {
                    for (suffix, number, better) in [
                        ("", score, attempt.challenge.better),
                        (".answer", attempt.drawn.bits, Better::Newer),
                        (".time", life.cx.now as u64, Better::Newer),
                    ] {
                        self.scorebook.record([id, suffix].concat(), number, better, &mut life.cx);
                    }
                }
            }
            _ => {}
        }
    }

    fn settle(&mut self) {
        let id = self.step().id;
        let Life { cx, board, loader, marks, .. } = &mut self.life;
        let status = board.status();
        let moment = Moment { revision: status.revision, generation: status.generation };
        if let Work::Exercise(exercise) = &mut self.work {
            if moment != self.examined && !loader.is_opening() {
                if moment.revision == self.examined.revision {
                    exercise.on_generation(status.generation, status.population);
                }
                self.examined = moment;
                self.fates.clear();
                cx.request(Examine(exercise.picked.bounds(0)), move |fates| {
                    Action::Examined(moment, fates)
                });
            }
            marks.set_given(exercise.marks());
            if exercise.is_answered && self.scorebook.get(id).is_none() {
                self.scorebook.record(id.to_owned(), 1, Better::Newer, cx);
            }
        } else {
            marks.set_given(Vec::new());
        }
        if self.is_ready() {
            self.early.drain(..).for_each(|action| self.life.cx.follow_up(action));
        }
        self.life.settle();
        self.life.cx.notices.set_warning(self.scorebook.warning());
    }
}

fn link_to(step: &Step) -> String {
    let mut query = Query::default();
    query.push("step", step.id);
    Address { tab: Tab::Learn, query }.to_string()
}
