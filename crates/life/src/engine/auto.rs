//! Chooses between tiles and HashLife by what the run is costing.
//!
//! The cost of tiles is predictable: a fixed amount for each dirty tile in each generation. The
//! cost of HashLife is found only by trying it. So HashLife gets a trial budget. Its work is
//! subtracted from that balance, and each generation that it completes adds what tiles would have
//! spent. Tiles take over again when the balance is negative, so a failed trial wastes its budget.
//!
//! Each budget is the run's [allowance](Forecast::allowance) less what earlier trials have wasted.
//! So all of them together waste no more than the allowance, which is at most [`MAX_SHARE`] of the
//! work that tiles are forecast to need. A trial also waits until its budget is as large as that
//! waste, so there are few of them, and the last has half of the allowance or more. Beyond that, a
//! trial can lose only what was [credited in advance](Trial::updated_balance) for its last step.
//!
//! A trial that fills the memory ends there, unless HashLife is ahead, since it could only slow down.

use super::hashlife::HashLife;
use super::{Engine, EngineKind, Run, Setup, Tiled};
use crate::frame::Frame;
use crate::geometry::{Bounds, Point};
use crate::memory::OutOfMemory;
use crate::tree::{Census, Tree};

/// The units of work between two calls of [`Auto::choose_engine`].
const WORK_BETWEEN_CHOICES: u64 = 8_192;
/// A smaller budget would all be spent on converting the cells to HashLife and back.
const MIN_TRIAL_WORK_PER_BLOCK: f64 = 150.0;
/// A block of states costs about this many of bits, to convert and to step.
const WORK_FACTOR_FOR_STATES: f64 = 20.0;
const MIN_TRIAL_WORK: f64 = 16_384.0;
/// The share of the tiles' work that trials may waste. It grows with the generations to go, since a
/// long run is likelier to become regular, and is whole from [`LONG_RUN_GENERATIONS`].
const MIN_SHARE: f64 = 1.0 / 48.0;
const MAX_SHARE: f64 = 0.55;
const LONG_RUN_GENERATIONS: f64 = 10_000.0;
/// A start with more cells than this in each block is taken for a soup, which stays chaotic for long.
const MIN_SOUP_CELLS_PER_BLOCK: u128 = 256;
const LONG_SOUP_RUN_GENERATIONS: f64 = 550_000.0;
/// However far the run goes, a trial has to show its worth within this many generations of tiles.
const MAX_FORECAST_GENERATIONS: f64 = 1_000_000.0;
/// A tree that takes fewer bytes than this for each block is too repetitive to unpack into tiles.
const BYTES_PER_BLOCK_OF_REPETITIVE: u64 = 32;
/// HashLife gets nowhere unless the memory limit is this many times the size of the cells.
const MIN_ROOM_FOR_MEMOS: usize = 8;

pub(super) struct Auto {
    running: Running,
    setup: Setup,
    forecast: Forecast,
    /// The budgets of the trials since HashLife last proved itself.
    wasted: f64,
}

/// What the run costs on tiles.
struct Forecast {
    /// For one block and one generation, as last measured.
    work_per_block: f64,
    /// Since HashLife last proved itself.
    spent: f64,
    /// Since the last whole generation.
    unrated: f64,
    /// 1, or [`WORK_FACTOR_FOR_STATES`].
    work_factor: f64,
    long_run_generations: f64,
}

enum Running {
    Tiles { engine: Box<dyn Tiled> },
    HashLife { engine: Box<HashLife>, trial: Trial },
}

/// HashLife's balance of work. Counting blocks is slow, so generations are credited only when the
/// balance runs out.
#[derive(Default)]
struct Trial {
    /// `None` at the start and after an edit, until a new budget is set.
    balance: Option<f64>,
    uncredited_generations: u64,
    /// The generations of the step in progress that are already credited.
    precredited_generations: u64,
}

impl Forecast {
    /// The work that trials may waste, with `remaining` generations to go at `rate` work each.
    fn allowance(&self, rate: f64, remaining: u64) -> f64 {
        let share = MAX_SHARE * (remaining as f64 / self.long_run_generations).min(1.0);
        self.spent * share.max(MIN_SHARE)
            + rate * MAX_FORECAST_GENERATIONS.min(remaining as f64) * share
    }

    fn min_trial_budget(&self, blocks: u64) -> f64 {
        MIN_TRIAL_WORK.max(blocks as f64 * MIN_TRIAL_WORK_PER_BLOCK * self.work_factor)
    }
}

impl Auto {
    pub fn new(tree: &Tree, setup: &Setup) -> Result<Self, OutOfMemory> {
        let blocks = tree.block_count();
        let is_repetitive = blocks
            > (MIN_TRIAL_WORK as u64)
                .max(tree.store.bytes() as u64 / BYTES_PER_BLOCK_OF_REPETITIVE);
        let mut running = if is_repetitive || !setup.do_tiles_fit(blocks, setup.memory_limit / 2) {
            Running::hash_life(tree.clone(), setup, None)?
        } else {
            Running::tiles(tree, setup)?
        };
        let is_soup = match &mut running {
            Running::Tiles { engine } => {
                engine.population() > MIN_SOUP_CELLS_PER_BLOCK * u128::from(blocks)
            }
            Running::HashLife { .. } => false,
        };
        let long_run_generations =
            if is_soup { LONG_SOUP_RUN_GENERATIONS } else { LONG_RUN_GENERATIONS };
        let work_factor = setup.transition().map_or(1.0, |_| WORK_FACTOR_FOR_STATES);
        let forecast = Forecast {
            work_per_block: work_factor,
            spent: 0.0,
            unrated: 0.0,
            work_factor,
            long_run_generations,
        };
        Ok(Self { running, setup: setup.clone(), forecast, wasted: 0.0 })
    }

    fn engine(&self) -> &dyn Engine {
        match &self.running {
            Running::Tiles { engine } => &**engine,
            Running::HashLife { engine, .. } => &**engine,
        }
    }

    fn engine_mut(&mut self) -> &mut dyn Engine {
        match &mut self.running {
            Running::Tiles { engine } => &mut **engine,
            Running::HashLife { engine, .. } => &mut **engine,
        }
    }

    /// Records a slice of the run, and changes engine if a trial is due or has failed.
    fn choose_engine(&mut self, work: f64, generations: u64, remaining: u64) {
        let setup = &self.setup;
        let successor = match &mut self.running {
            Running::Tiles { engine } => {
                self.forecast.spent += work;
                self.forecast.unrated += work;
                if generations == 0 {
                    return;
                }
                let rate = std::mem::take(&mut self.forecast.unrated) / generations as f64;
                self.forecast.work_per_block = rate / engine.count().max(1) as f64;
                let trial_budget = self.forecast.allowance(rate, remaining) - self.wasted;
                if trial_budget < self.forecast.min_trial_budget(engine.count()).max(self.wasted) {
                    return;
                }
                self.wasted += trial_budget;
                Running::hash_life(engine.to_tree(), setup, Some(trial_budget))
            }
            Running::HashLife { engine, trial } => {
                trial.uncredited_generations += generations;
                let is_cramped = engine.take_is_cramped();
                if !is_cramped && trial.balance.is_some_and(|balance| balance >= work) {
                    trial.balance = trial.balance.map(|balance| balance - work);
                    return;
                }
                let blocks = engine.tree().block_count();
                let rate = blocks as f64 * self.forecast.work_per_block;
                // The balance is capped, so that past savings do not hide a turn to chaos.
                let max_balance = self
                    .forecast
                    .allowance(rate, remaining)
                    .max(self.forecast.min_trial_budget(blocks));
                let balance =
                    trial.updated_balance(work, rate, max_balance, engine.stride(remaining));
                if balance >= max_balance {
                    self.wasted = 0.0;
                    self.forecast.spent = 0.0;
                }
                let min_balance = if is_cramped { max_balance } else { 0.0 };
                if balance >= min_balance || !setup.do_tiles_fit(blocks, setup.memory_limit / 2) {
                    trial.balance = Some(if balance < 0.0 { max_balance } else { balance });
                    return;
                }
                Running::tiles(engine.tree(), setup)
            }
        };
        if let Ok(successor) = successor {
            self.running = successor;
        }
    }
}

impl Running {
    fn tiles(tree: &Tree, setup: &Setup) -> Result<Self, OutOfMemory> {
        Ok(Self::Tiles { engine: setup.tiles(tree)? })
    }

    fn hash_life(tree: Tree, setup: &Setup, balance: Option<f64>) -> Result<Self, OutOfMemory> {
        let trial = Trial { balance, ..Trial::default() };
        Ok(Self::HashLife { engine: Box::new(HashLife::new(tree, setup)?), trial })
    }
}

impl Trial {
    /// The balance, once generations are credited at `rate`. A step yields nothing until it ends,
    /// so half of the `stride` in progress is credited in advance.
    fn updated_balance(&mut self, work: f64, rate: f64, max_balance: f64, stride: u64) -> f64 {
        let completed = std::mem::take(&mut self.uncredited_generations) as f64;
        let credit = rate
            * (completed - std::mem::replace(&mut self.precredited_generations, stride / 2) as f64);
        self.balance.map_or(max_balance, |balance| max_balance.min(balance + credit)) - work
            + rate * self.precredited_generations as f64
    }
}

impl Engine for Auto {
    fn kind(&self) -> EngineKind {
        self.engine().kind()
    }

    fn advance(&mut self, run: &mut Run) -> Result<(), OutOfMemory> {
        while run.should_continue() {
            let work_limit = WORK_BETWEEN_CHOICES.min(run.work_limit - run.work_done);
            let mut slice = Run { work_done: 0, work_limit, ..*run };
            let outcome = self.engine_mut().advance(&mut slice);
            let generations = slice.generation - run.generation;
            run.generation = slice.generation;
            run.work_done += slice.work_done;
            match (outcome, &self.running) {
                (Ok(()), _) => {
                    self.choose_engine(slice.work_done as f64, generations, run.remaining())
                }
                // Cells that overflow as tiles may well repeat enough to fit as a tree.
                (Err(OutOfMemory), Running::Tiles { engine }) => {
                    let tree =
                        engine.to_tree_within(self.setup.memory_limit / MIN_ROOM_FOR_MEMOS)?;
                    self.running = Running::hash_life(tree, &self.setup, None)?;
                }
                (Err(OutOfMemory), Running::HashLife { .. }) => return Err(OutOfMemory),
            }
        }
        Ok(())
    }

    fn state(&self, point: Point) -> u8 {
        self.engine().state(point)
    }

    fn set(&mut self, point: Point, state: u8) {
        self.engine_mut().set(point, state);
        if let Running::HashLife { trial, .. } = &mut self.running {
            *trial = Trial::default();
        }
    }

    fn population(&mut self) -> u128 {
        self.engine_mut().population()
    }

    fn census(&mut self) -> Box<Census> {
        self.engine_mut().census()
    }

    fn bounds(&self) -> Option<Bounds> {
        self.engine().bounds()
    }

    fn paint(&mut self, frame: &mut Frame) {
        self.engine_mut().paint(frame);
    }

    fn to_tree(&self) -> Tree {
        self.engine().to_tree()
    }

    fn bytes(&self) -> usize {
        self.engine().bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::memory::UNLIMITED;
    use crate::{Pattern, catalogue};

    fn work(pattern: &Pattern, engine: EngineKind, generations: u64) -> f64 {
        let start = engine.starter().start;
        let mut run =
            Run { generation: 0, target: generations, work_done: 0, work_limit: u64::MAX };
        let setup =
            Setup { rule: pattern.rule, transition: None, memory_limit: UNLIMITED, compiler: None };
        start(pattern.cells.tree(), &setup).unwrap().advance(&mut run).unwrap();
        run.work_done as f64
    }

    #[test]
    fn trials_on_chaos_waste_no_more_than_their_share() {
        for rule in ["B34/S34", "B3/S1234", "B2/S"] {
            let text = format!("x = 9, y = 4, rule = {rule}\n2ob3o$bo2b4o$3obob2o$ob2o2b3o!");
            let pattern = text.parse().unwrap();
            let [auto, tiles] =
                [EngineKind::Auto, EngineKind::Tiles].map(|it| work(&pattern, it, 1500));
            assert!(
                auto <= (1.0 + MAX_SHARE) * tiles + MIN_TRIAL_WORK,
                "{rule}: {auto} against {tiles}"
            );
        }
    }

    #[test]
    fn a_regular_pattern_moves_to_hashlife_early() {
        for name in ["gosper-gun", "acorn"] {
            let pattern = catalogue::find(name).unwrap().pattern();
            let [auto, hashlife] =
                [EngineKind::Auto, EngineKind::HashLife].map(|it| work(&pattern, it, 100_000));
            assert!(
                auto <= 1.5 * hashlife + 2.0 * MIN_TRIAL_WORK,
                "{name}: {auto} against {hashlife}"
            );
        }
    }
}
