//! A pattern that is running.

use crate::cells::Cells;
use crate::engine::{Engine, EngineKind, Run, Starter};
use crate::frame::{Frame, Viewport};
use crate::geometry::{Bounds, LIMIT, Point};
use crate::memory::{DEFAULT_MEMORY_LIMIT, OutOfMemory};
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::run_error::RunError;

/// Cells under a rule, moving on through the generations.
///
/// ```
/// use gridplay_life::{Pattern, Universe};
///
/// let r_pentomino: Pattern = "b2o$2o$bo!".parse()?;
/// let mut universe = Universe::new(&r_pentomino)?;
/// universe.run_to(1103)?;
/// assert_eq!(universe.population(), 116);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Universe {
    engine: Box<dyn Engine>,
    rule: Rule,
    generation: u64,
    memory_limit: usize,
    /// No cell can be further from the origin than this.
    reach: u64,
}

impl Universe {
    /// Starts `pattern` on the automatic engine, under the default memory limit.
    pub fn new(pattern: &Pattern) -> Result<Self, RunError> {
        Self::with_engine(pattern, EngineKind::Auto, DEFAULT_MEMORY_LIMIT)
    }

    /// Starts `pattern` on `engine`, which may take `memory_limit` bytes.
    // Inlined, so that a constant kind links no other engine.
    #[inline(always)]
    pub fn with_engine(
        pattern: &Pattern,
        engine: EngineKind,
        memory_limit: usize,
    ) -> Result<Self, RunError> {
        Self::with_starter(pattern, engine.starter(), memory_limit)
    }

    /// As [`with_engine`](Self::with_engine), for an engine that was chosen earlier.
    pub fn with_starter(
        pattern: &Pattern,
        starter: Starter,
        memory_limit: usize,
    ) -> Result<Self, RunError> {
        let Pattern { rule, generation, .. } = *pattern;
        if starter.kind == EngineKind::HashLife && rule.grid().is_some() {
            return Err(RunError::HashLifeNeedsOpenPlane);
        }
        if generation > LIMIT as u64 {
            return Err(RunError::EndOfTime);
        }
        let cells = rule
            .grid()
            .map_or_else(|| pattern.cells.clone(), |grid| pattern.cells.inside(grid.bounds()));
        let engine = (starter.start)(cells.tree(), &rule, memory_limit)
            .map_err(|OutOfMemory| RunError::OutOfMemory(memory_limit))?;
        Ok(Self {
            engine,
            rule,
            generation,
            memory_limit,
            reach: cells.bounds().map_or(0, Bounds::reach),
        })
    }

    /// Runs until `generation`. An earlier one than the present changes nothing.
    pub fn run_to(&mut self, generation: u64) -> Result<(), RunError> {
        self.work_towards(generation, u64::MAX)
    }

    /// Runs until `generation`, or until about `work` units are spent. Call it again to go on.
    ///
    /// A unit takes some tens of nanoseconds. Callers with a clock spend small amounts in a loop.
    pub fn work_towards(&mut self, generation: u64, work: u64) -> Result<(), RunError> {
        let target = generation.min(LIMIT as u64);
        let mut run = Run { generation: self.generation, target, work_done: 0, work_limit: work };
        while run.should_continue() {
            run.target = run.generation + self.safe_generations(target - run.generation)?;
            let outcome = self.engine.advance(&mut run);
            self.reach += run.generation - self.generation;
            self.generation = run.generation;
            run.target = target;
            outcome.map_err(|OutOfMemory| RunError::OutOfMemory(self.memory_limit))?;
        }
        if generation > target && self.generation == target {
            Err(RunError::EndOfTime)
        } else {
            Ok(())
        }
    }

    /// How many of `wanted` generations cannot take a cell past the limit, even at light speed.
    fn safe_generations(&mut self, wanted: u64) -> Result<u64, RunError> {
        if self.reach + wanted > LIMIT as u64 {
            self.reach = self.bounds().map_or(0, Bounds::reach);
        }
        Some(wanted.min(LIMIT as u64 - self.reach))
            .filter(|&safe| safe > 0)
            .ok_or(RunError::EdgeOfSpace)
    }

    /// The present generation.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// The rule, which is fixed for the universe's life.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The engine at work. Under [`EngineKind::Auto`], that is its present choice.
    pub fn engine(&self) -> EngineKind {
        self.engine.kind()
    }

    /// The bytes that the engine is using.
    pub fn memory(&self) -> usize {
        self.engine.bytes()
    }

    /// The number of live cells. The count is cached, hence `mut`.
    pub fn population(&mut self) -> u128 {
        self.engine.population()
    }

    /// The smallest rectangle that holds the live cells, if there are any.
    pub fn bounds(&self) -> Option<Bounds> {
        self.engine.bounds()
    }

    /// Whether the cell at `point` is alive.
    pub fn is_alive(&self, point: Point) -> bool {
        point.is_within_limit() && self.engine.is_alive(point)
    }

    /// Brings a cell to life or kills it. A point off the grid is ignored.
    pub fn set(&mut self, point: Point, is_alive: bool) {
        if self.rule.grid().map_or(Bounds::EVERYWHERE, |grid| grid.bounds()).contains(point) {
            self.engine.set(point, is_alive);
            self.reach = self.reach.max(Bounds::spanning(point, point).reach());
        }
    }

    /// A copy of the live cells.
    pub fn cells(&self) -> Cells {
        Cells::from_tree(self.engine.to_tree())
    }

    /// The shade of each sample in view, row by row: 0 where nothing lives, up to 255 where it is
    /// dense. The cost follows what is in view.
    pub fn render(&mut self, viewport: Viewport) -> Vec<u8> {
        let mut frame = Frame::new(viewport);
        self.engine.paint(&mut frame);
        frame.shades
    }
}
