//! Finds out what a pattern is, by running it.
//!
//! A pattern that comes back as it began is periodic. For any other, the record of its population
//! suggests when it may have settled or become a gun, and [`census`] or [`gun`] then proves it on
//! the cells. What is not proved within the limits is unknown.

mod census;
mod gun;
mod object;
mod separate;
mod simulate;
mod verdict;

use crate::engine::EngineKind;
use crate::geometry::Bounds;
use crate::geometry::Lattice;
use crate::memory::DEFAULT_MEMORY_LIMIT;
use crate::pattern::Pattern;
use crate::run_error::RunError;
use crate::universe::Universe;
pub use verdict::Verdict;

const MAX_GENERATIONS: usize = 1 << 17;
/// This takes a few seconds.
const MAX_WORK_UNITS: u64 = 300_000_000;
const MAX_PERIOD_GENERATIONS: usize = 2048;
/// The population must be periodic for this long, and for three periods, before cells are examined.
const MIN_PERIODIC_GENERATIONS: usize = 48;
/// Measuring a generation costs one unit of work for each this many bytes of the engine's memory.
const BYTES_PER_WORK: usize = 256;
const WORK_PER_SLICE: u64 = 16_384;

/// The identification of a pattern, done a little at a time.
///
/// ```
/// use gridplay_life::{Analysis, Verdict};
///
/// let verdict = Analysis::new(&"bo$2bo$3o!".parse()?).finish();
/// assert_eq!(verdict, Verdict::Spaceship { period: 4, dx: 1, dy: 1 });
/// # Ok::<(), gridplay_life::ReadError>(())
/// ```
pub struct Analysis {
    start: Pattern,
    start_bounds: Option<Bounds>,
    universe: Result<Universe, RunError>,
    /// One for each generation so far.
    populations: Vec<i64>,
    next_check: usize,
    work_done: u64,
}

impl Analysis {
    /// Begins on `pattern`.
    pub fn new(pattern: &Pattern) -> Self {
        // Marks make no difference to the live cells, unless there are walls among them.
        let mut start = pattern.clone().parted();
        start.marks.take_if(|marks| !marks.has_walls());
        let pattern = &start;
        let universe = Universe::with_engine(pattern, EngineKind::Tiles, DEFAULT_MEMORY_LIMIT / 8);
        let start_bounds = pattern.cells.bounds();
        Self { start, start_bounds, universe, populations: Vec::new(), next_check: 0, work_done: 0 }
    }

    /// Goes on for about `work` units, as in [`Universe::work_towards`], and gives any verdict.
    pub fn work(&mut self, work: u64) -> Option<Verdict> {
        let limit = self.work_done.saturating_add(work);
        while self.work_done < limit {
            if let Some(verdict) = self.observe_generation().unwrap_or(Some(Verdict::Unknown)) {
                return Some(verdict);
            }
        }
        None
    }

    /// Goes on to the verdict.
    pub fn finish(mut self) -> Verdict {
        self.work(u64::MAX).unwrap_or(Verdict::Unknown)
    }

    /// How near the analysis is to giving up, from 0 to 1. Most finish long before.
    pub fn progress(&self) -> f32 {
        let by_generations = self.populations.len() as f32 / MAX_GENERATIONS as f32;
        by_generations.max(self.work_done as f32 / MAX_WORK_UNITS as f32).min(1.0)
    }

    fn observe_generation(&mut self) -> Result<Option<Verdict>, RunError> {
        if self.progress() >= 1.0 {
            return Ok(Some(Verdict::Unknown));
        }
        let universe = self.universe.as_mut().map_err(|error| *error)?;
        let elapsed = self.populations.len();
        let (target, work_before) = (self.start.generation + elapsed as u64, universe.work_done());
        let has_states = universe.transition().is_some();
        if has_states {
            // One generation under a long range can take seconds.
            universe.work_towards(target, WORK_PER_SLICE)?;
            self.work_done += universe.work_done() - work_before;
            if universe.generation() < target {
                return Ok(None);
            }
        }
        universe.run_to(target)?;
        let population = universe.population() as i64;
        self.populations.push(population);
        self.work_done += 1 + (universe.memory() / BYTES_PER_WORK) as u64;
        if population == 0 {
            return Ok(Some(Verdict::Dies { at: universe.generation() }));
        }
        if elapsed > 0
            && population == self.populations[0]
            && let Some(verdict) = recurrence(&self.start, self.start_bounds, universe)
        {
            return Ok(Some(verdict));
        }
        // The proofs of settling and of guns are for two states and eight neighbours.
        if elapsed < self.next_check || has_states {
            return Ok(None);
        }
        self.next_check = elapsed + (elapsed / 8).max(2 * MIN_PERIODIC_GENERATIONS);
        let Some((period, growth)) = population_period(&self.populations) else { return Ok(None) };
        let now = Pattern {
            cells: universe.cells(),
            generation: universe.generation(),
            ..self.start.clone()
        };
        self.work_done += 64 * population as u64;
        Ok(if growth == 0 {
            census::take(&self.start, &now, &self.populations, period)
        } else {
            gun::prove(&now, period)
        })
    }
}

/// The verdict, if the universe holds the cells of `start` again, perhaps elsewhere.
fn recurrence(start: &Pattern, was: Option<Bounds>, universe: &Universe) -> Option<Verdict> {
    let (was, is) = (was?, universe.bounds()?);
    let (period, dx, dy) =
        (universe.generation() - start.generation, is.left - was.left, is.top - was.top);
    let has_moved = (dx, dy) != (0, 0);
    // A ship may yet meet an edge or a wall, and a triangle may have become one that points the other way.
    let is_free = start.rule.grid().is_none()
        && start.marks.is_none()
        && (universe.lattice() != Lattice::Triangular || (dx + dy) % 2 == 0);
    let may_repeat = (was.width(), was.height()) == (is.width(), is.height())
        && period.is_multiple_of(start.rule.phase_count())
        && (is_free || !has_moved);
    (may_repeat && start.cells.moved(dx, dy).ok()? == universe.cells())
        .then(|| Verdict::periodic(period, dx, dy))
}

/// The shortest period over which the population lately grows by a fixed amount, and that amount.
fn population_period(populations: &[i64]) -> Option<(usize, i64)> {
    (1..=MAX_PERIOD_GENERATIONS).find_map(|period| {
        let span = period + MIN_PERIODIC_GENERATIONS.max(3 * period);
        let recent = &populations[populations.len().checked_sub(span)?..];
        let growth = recent[period] - recent[0];
        (growth >= 0
            && recent.iter().zip(&recent[period..]).all(|(before, after)| after - before == growth))
        .then_some((period, growth))
    })
}
