//! A universe with its past: what undo goes back to, and the generations that can be revisited.
//!
//! Invariant: a change that fails leaves everything as it was, because the new universe is built
//! before the old one is dropped.

use gridplay_life::{DEFAULT_MEMORY_LIMIT, EngineKind, Neighbourhood, Pattern, RunError, Universe};

use super::history::{History, Moment};
use super::timeline::Timeline;
use crate::protocol::Area;
use crate::protocol::life::Status;
use crate::{Clock, Failure};

/// Undo and the timeline may each take the memory limit over this.
const SHARE_FOR_THE_PAST: usize = 8;
/// Stillness is proved by running a copy. That is tried on a few cells at any time, and on more when
/// their number has not changed.
const FEW_CELLS: u128 = 500;
const MOST_CELLS_TRIED: u128 = 200_000;
/// The rest after such a try, as a multiple of the time that it took.
const REST_AFTER_TRY: f64 = 50.0;

pub struct World {
    clock: Clock,
    pub universe: Universe,
    /// What Reset returns to. It also holds the name, the author and the comments.
    start: Pattern,
    /// Whether the universe has been drawn on at the generation of `start`, which is now stale.
    is_start_redrawn: bool,
    /// A copy of the universe, kept until that changes.
    copy: Option<Pattern>,
    history: History,
    timeline: Timeline,
    engine: EngineKind,
    memory_limit: usize,
    revision: u32,
    is_still: bool,
    last_population: u128,
    next_try_for_stillness: f64,
}

impl World {
    pub fn new(clock: Clock) -> Self {
        let start = Pattern::default();
        Self {
            clock,
            universe: Universe::new(&start)
                .unwrap_or_else(|_| unreachable!("nothing fits in any limit")),
            start,
            is_start_redrawn: false,
            copy: None,
            history: History::default(),
            timeline: Timeline::default(),
            engine: EngineKind::Auto,
            memory_limit: DEFAULT_MEMORY_LIMIT,
            revision: 0,
            is_still: false,
            last_population: 0,
            next_try_for_stillness: 0.0,
        }
    }

    pub fn start(&self) -> &Pattern {
        &self.start
    }

    pub fn memory_limit(&self) -> usize {
        self.memory_limit
    }

    /// The universe as it is now.
    pub fn pattern(&mut self) -> Pattern {
        let copy = self.copy.get_or_insert_with(|| {
            let mut copy = self.start.clone();
            (copy.cells, copy.rule) = (self.universe.cells(), self.universe.rule());
            copy.generation = self.universe.generation();
            copy
        });
        if std::mem::take(&mut self.is_start_redrawn) {
            self.start = copy.clone();
        }
        copy.clone()
    }

    /// The cells in `area`, without the description of the whole; or else the whole.
    pub fn part(&mut self, area: Option<Area>) -> Pattern {
        let whole = self.pattern();
        let Some(area) = area else { return whole };
        let mut part = Pattern::from(whole.cells.inside(area.into()));
        (part.rule, part.generation) = (whole.rule, whole.generation);
        part
    }

    fn moment(&mut self) -> Moment {
        Moment { now: self.pattern(), start: self.start.clone() }
    }

    /// Lets undo come back to the universe as it is now.
    pub fn remember(&mut self) {
        let moment = self.moment();
        self.history.remember(moment, self.memory_limit / SHARE_FOR_THE_PAST);
    }

    /// Puts `pattern` in place of the universe, as a new start.
    pub fn load(&mut self, pattern: Pattern) -> Result<(), Failure> {
        self.replace(Moment { start: pattern.clone(), now: pattern })
    }

    /// Changes the cells or the rule at the present generation.
    pub fn revise(
        &mut self,
        change: impl FnOnce(&mut Pattern) -> Result<(), RunError>,
    ) -> Result<(), Failure> {
        let Moment { mut now, mut start } = self.moment();
        change(&mut now)?;
        now.set_rule(now.rule);
        if now.generation == start.generation {
            start = now.clone();
        }
        self.replace(Moment { now, start })
    }

    pub fn reset(&mut self) -> Result<(), Failure> {
        let start = self.moment().start;
        self.load(start)
    }

    fn replace(&mut self, moment: Moment) -> Result<(), Failure> {
        let universe = self.build(&moment.now)?;
        // The empty universe that a session begins with is nothing to go back to.
        if self.revision > 0 {
            self.remember();
        }
        self.enter(universe, moment);
        Ok(())
    }

    /// Lets `draw` set cells in place, which keeps all that the engine has learnt.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Universe)) {
        draw(&mut self.universe);
        self.copy = None;
        self.is_start_redrawn |= self.universe.generation() == self.start.generation;
        self.mark_edit();
    }

    pub fn undo(&mut self) -> Result<(), Failure> {
        self.travel(History::past, History::undo)
    }

    pub fn redo(&mut self) -> Result<(), Failure> {
        self.travel(History::future, History::redo)
    }

    fn travel(
        &mut self,
        peek: fn(&History) -> Option<&Moment>,
        go: fn(&mut History, Moment),
    ) -> Result<(), Failure> {
        let Some(destination) = peek(&self.history).cloned() else { return Ok(()) };
        let (universe, here) = (self.build(&destination.now)?, self.moment());
        go(&mut self.history, here);
        self.enter(universe, destination);
        Ok(())
    }

    fn enter(&mut self, universe: Universe, Moment { now, start }: Moment) {
        (self.universe, self.copy, self.start) = (universe, Some(now), start);
        self.is_start_redrawn = false;
        self.mark_edit();
    }

    fn mark_edit(&mut self) {
        self.revision += 1;
        self.timeline = Timeline::default();
        self.is_still = false;
    }

    fn build(&self, pattern: &Pattern) -> Result<Universe, RunError> {
        match Universe::with_engine(pattern, self.engine, self.memory_limit) {
            Err(RunError::HashLifeNeedsOpenPlane) => {
                Universe::with_engine(pattern, EngineKind::Auto, self.memory_limit)
            }
            built => built,
        }
    }

    pub fn set_engine(&mut self, engine: EngineKind) -> Result<(), RunError> {
        self.universe = Universe::with_engine(&self.pattern(), engine, self.memory_limit)?;
        self.engine = engine;
        Ok(())
    }

    pub fn set_memory_limit(&mut self, limit: usize) -> Result<(), RunError> {
        let (pattern, before) = (self.pattern(), std::mem::replace(&mut self.memory_limit, limit));
        self.universe = self.build(&pattern).inspect_err(|_| self.memory_limit = before)?;
        Ok(())
    }

    pub fn checkpoint(&mut self) {
        let started = (self.clock)();
        let pattern = self.pattern();
        self.timeline.add(
            pattern,
            (self.clock)() - started,
            self.memory_limit / SHARE_FOR_THE_PAST,
        );
    }

    /// Runs towards `target` for one glance at least, and at most until `deadline`.
    pub fn run(&mut self, target: u64, deadline: f64) -> Result<(), RunError> {
        if self.timeline.wants_checkpoint(self.universe.generation()) {
            self.checkpoint();
        }
        let (from, started) = (self.universe.generation(), (self.clock)());
        let outcome = loop {
            let outcome = self.universe.work_towards(target, super::WORK_PER_GLANCE);
            if outcome.is_err()
                || self.universe.generation() >= target
                || (self.clock)() >= deadline
            {
                break outcome;
            }
        };
        self.timeline.spend((self.clock)() - started, self.universe.generation());
        if self.universe.generation() != from {
            self.copy = None;
        }
        outcome
    }

    /// Moves to a checkpoint, if one is a better place than here from which to run to `target`.
    pub fn approach(&mut self, target: u64) -> Result<(), Failure> {
        let here = self.universe.generation();
        match self.timeline.last_checkpoint_by(target).cloned() {
            Some(checkpoint) if target < here || checkpoint.generation > here => {
                (self.universe, self.copy, self.is_still) =
                    (self.build(&checkpoint)?, Some(checkpoint), false);
                Ok(())
            }
            _ => self.check_reachable(target),
        }
    }

    pub fn check_reachable(&self, target: u64) -> Result<(), Failure> {
        match self.timeline.span(self.universe.generation()) {
            (first, _) if target < first => Err(format!(
                "time goes back only as far as generation {first}, where the pattern was opened or last changed; Undo and Reset go further"
            ).into()),
            _ => Ok(()),
        }
    }

    /// Returns to the start without a step of undo, for play that loops.
    pub fn start_over(&mut self) -> Result<(), RunError> {
        let start = self.moment().start;
        self.enter(self.build(&start)?, Moment { now: start.clone(), start });
        Ok(())
    }

    /// `may_dawdle` is false while every millisecond counts.
    pub fn status(&mut self, may_dawdle: bool) -> Status {
        let (generation, rule) = (self.universe.generation(), self.universe.rule());
        let timeline = self.timeline.span(generation);
        let population = self.universe.population();
        let is_likely = std::mem::replace(&mut self.last_population, population) == population;
        if may_dawdle
            && generation > timeline.0
            && population <= if is_likely { MOST_CELLS_TRIED } else { FEW_CELLS }
        {
            self.try_for_stillness();
        }
        Status {
            generation,
            population,
            bounds: self.universe.bounds().map(Area::from),
            rule: rule.to_string(),
            grid: rule.grid().map(|grid| grid.bounds().into()),
            is_hexagonal: rule.neighbourhood() == Neighbourhood::Hexagonal,
            engine: self.universe.engine().name().to_owned(),
            memory: self.universe.memory() as u32,
            is_still: self.is_still,
            timeline,
            can_undo: self.history.past().is_some(),
            can_redo: self.history.future().is_some(),
            revision: self.revision,
            ..Status::default()
        }
    }

    fn try_for_stillness(&mut self) {
        let started = (self.clock)();
        if self.is_still || started < self.next_try_for_stillness {
            return;
        }
        let pattern = self.pattern();
        // Two generations, since a rule with B0 treats even and odd ones differently.
        self.is_still = Universe::with_engine(&pattern, EngineKind::Tiles, self.memory_limit)
            .is_ok_and(|mut copy| {
                (1..=2).all(|ahead| {
                    copy.run_to(pattern.generation + ahead).is_ok() && copy.cells() == pattern.cells
                })
            });
        self.next_try_for_stillness = started + REST_AFTER_TRY * ((self.clock)() - started);
    }
}
