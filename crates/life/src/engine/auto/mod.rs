//! Chooses between tiles and HashLife by what the run is costing.
//!
//! The cost of tiles is predictable: a fixed amount for each dirty tile in each generation. The
//! cost of HashLife is found only by trying it. So HashLife gets trials. The [`chooser`] begins and
//! ends them, and the [`ledger`] bounds what they can waste.

mod chooser;
mod ledger;

use super::frame::Frame;
use super::hashlife::HashLife;
use super::interface::{Engine, EngineKind, Run, Setup, Tiled};
use super::tiled;
use crate::cells::geometry::{Bounds, Point};
use crate::cells::tree::{Census, Tree};
use crate::memory::OutOfMemory;
use chooser::{Chooser, Slice};

/// The units of work between two calls of [`Auto::choose_engine`].
const WORK_BETWEEN_CHOICES: u64 = 8_192;
/// A run of at least this many generations may waste the ledger's maximum share on trials.
const LONG_RUN_GENERATIONS: f64 = 10_000.0;
/// An initial pattern denser than this is assumed to be a soup, which is slow to settle.
const MIN_SOUP_CELLS_PER_BLOCK: u128 = 256;
const LONG_SOUP_RUN_GENERATIONS: f64 = 550_000.0;
/// A tree with fewer bytes per block than this is highly repetitive, so it starts on HashLife,
/// provided that it has more than `MIN_BLOCKS_OF_REPETITIVE` blocks.
const BYTES_PER_BLOCK_OF_REPETITIVE: u64 = 32;
const MIN_BLOCKS_OF_REPETITIVE: u64 = 16_384;
/// HashLife needs a memory limit of this many times the tree's size to have room for its memos.
const MIN_ROOM_FOR_MEMOS: usize = 8;

pub(super) struct Auto {
    running: Running,
    setup: Setup,
    chooser: Chooser,
}

enum Running {
    Tiles(Box<dyn Tiled>),
    HashLife(Box<HashLife>),
}

impl Auto {
    pub fn new(tree: &Tree, setup: &Setup) -> Result<Self, OutOfMemory> {
        let blocks = tree.block_count();
        let is_repetitive = blocks
            > MIN_BLOCKS_OF_REPETITIVE
                .max(tree.store.bytes() as u64 / BYTES_PER_BLOCK_OF_REPETITIVE);
        let mut running = if is_repetitive || !tiled::fits(blocks, setup) {
            Running::hash_life(tree.clone(), setup)?
        } else {
            Running::tiles(tree, setup)?
        };
        let is_soup = match &mut running {
            Running::Tiles(engine) => {
                engine.population() > MIN_SOUP_CELLS_PER_BLOCK * u128::from(blocks)
            }
            Running::HashLife(_) => false,
        };
        let long_run_generations =
            if is_soup { LONG_SOUP_RUN_GENERATIONS } else { LONG_RUN_GENERATIONS };
        Ok(Self {
            running,
            setup: setup.clone(),
            chooser: Chooser::new(setup, long_run_generations),
        })
    }

    fn engine(&self) -> &dyn Engine {
        match &self.running {
            Running::Tiles(engine) => &**engine,
            Running::HashLife(engine) => &**engine,
        }
    }

    fn engine_mut(&mut self) -> &mut dyn Engine {
        match &mut self.running {
            Running::Tiles(engine) => &mut **engine,
            Running::HashLife(engine) => &mut **engine,
        }
    }

    /// Records a slice of the run, and changes engine if a trial is due or has failed.
    fn choose_engine(&mut self, slice: Slice, run: &mut Run) {
        let Self { running, setup, chooser } = self;
        let successor = match running {
            Running::Tiles(tiles) => {
                if !chooser.should_begin_trial(tiles.count(), slice, run) {
                    return;
                }
                Running::hash_life(tiles.to_tree(), setup)
                    .inspect_err(|OutOfMemory| chooser.forfeit_trial(run))
            }
            Running::HashLife(hashlife) => {
                if !chooser.should_end_trial(hashlife, setup, slice, run) {
                    return;
                }
                Running::tiles(hashlife.tree(), setup)
            }
        };
        if let Ok(successor) = successor {
            *running = successor;
        }
    }
}

impl Running {
    fn tiles(tree: &Tree, setup: &Setup) -> Result<Self, OutOfMemory> {
        Ok(Self::Tiles(tiled::start(tree, setup)?))
    }

    fn hash_life(tree: Tree, setup: &Setup) -> Result<Self, OutOfMemory> {
        Ok(Self::HashLife(Box::new(HashLife::new(tree, setup)?)))
    }
}

impl Engine for Auto {
    fn kind(&self) -> EngineKind {
        self.engine().kind()
    }

    fn advance(&mut self, run: &mut Run) -> Result<(), OutOfMemory> {
        while run.should_continue() {
            let work_limit = WORK_BETWEEN_CHOICES.min(run.work_limit - run.work_done);
            let target = self.chooser.slice_target(run);
            let mut slice = Run { generation: run.generation, target, work_done: 0, work_limit };
            let outcome = self.engine_mut().advance(&mut slice);
            let generations = slice.generation - run.generation;
            run.generation = slice.generation;
            run.work_done += slice.work_done;
            match (outcome, &self.running) {
                (Ok(()), _) => {
                    self.choose_engine(Slice { work: slice.work_done as f64, generations }, run)
                }
                // Cells that overflow as tiles may well repeat enough to fit as a tree.
                (Err(OutOfMemory), Running::Tiles(engine)) => {
                    let tree =
                        engine.to_tree_within(self.setup.memory_limit / MIN_ROOM_FOR_MEMOS)?;
                    self.running = Running::hash_life(tree, &self.setup)?;
                    self.chooser.restart_trial();
                }
                (Err(OutOfMemory), Running::HashLife(_)) => return Err(OutOfMemory),
            }
        }
        Ok(())
    }

    fn state(&self, point: Point) -> u8 {
        self.engine().state(point)
    }

    fn set(&mut self, point: Point, state: u8) {
        self.engine_mut().set(point, state);
        if let Running::HashLife(_) = self.running {
            self.chooser.restart_trial();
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
    use super::chooser::MIN_TRIAL_WORK;
    use super::ledger::MAX_SHARE;
    use super::*;
    use crate::memory::UNLIMITED;
    use crate::{Cells, Pattern, catalogue};

    fn work(pattern: &Pattern, engine: EngineKind, generations: u64) -> f64 {
        let mut run =
            Run { generation: 0, target: generations, work_done: 0, work_limit: u64::MAX };
        let setup = Setup { rule: pattern.rule.clone(), memory_limit: UNLIMITED, compiler: None };
        crate::engine::universe::start_engine(engine, pattern.cells.tree(), &setup)
            .unwrap()
            .advance(&mut run)
            .unwrap();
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

    #[test]
    fn a_pattern_that_grows_stays_on_hashlife_if_that_is_within_the_share() {
        for name in ["bunnies", "lidka", "puffer-train", "space-rake", "time-bomb"] {
            let pattern = catalogue::find(name).unwrap().pattern();
            for generations in [10_000, 14_321] {
                let [auto, tiles, hashlife] =
                    [EngineKind::Auto, EngineKind::Tiles, EngineKind::HashLife]
                        .map(|it| work(&pattern, it, generations));
                let bound = if hashlife <= MAX_SHARE * tiles { 1.5 } else { 3.0 } * hashlife;
                assert!(
                    auto <= bound + 2.0 * MIN_TRIAL_WORK,
                    "{name}, {generations}: {auto} against {tiles} and {hashlife}"
                );
            }
        }
    }

    #[test]
    fn a_short_run_of_a_repeated_square_costs_the_same_in_small_slices() {
        let mut random = fastrand::Rng::with_seed(1);
        let square = (0..128 * 128).map(|at| (Point::new(at % 128, at / 128), random.u8(..4)));
        let double = |cells: Cells, log: i64| cells.union(&cells.moved(128 << log, 0).unwrap());
        let cells = (0..12).fold(Cells::with_states(square), double);
        let pattern = Pattern { cells, rule: "WireWorld".parse().unwrap(), ..Pattern::default() };
        let [auto, hashlife] =
            [EngineKind::Auto, EngineKind::HashLife].map(|it| work(&pattern, it, 100));
        assert!(auto <= 1.5 * hashlife, "{auto} against {hashlife}");
    }

    #[test]
    fn a_jump_that_is_broken_off_does_not_keep_the_next_from_hashlife() {
        let pattern = catalogue::find("pentadecathlon").unwrap().pattern();
        let setup = Setup { rule: pattern.rule.clone(), memory_limit: UNLIMITED, compiler: None };
        let mut auto = Auto::new(pattern.cells.tree(), &setup).unwrap();
        let mut run = Run { generation: 0, target: 1 << 40, work_done: 0, work_limit: u64::MAX };
        auto.advance(&mut run).unwrap();
        let Running::HashLife(hashlife) = &mut auto.running else { panic!("it jumped on tiles") };
        // The first slice is part of a long step. The second comes after that step is abandoned.
        for (target, has_failed) in [(1 << 41, false), ((1 << 40) + 1, true)] {
            let (slice, run) = (Slice { work: 1e8, generations: 0 }, &mut Run { target, ..run });
            assert_eq!(auto.chooser.should_end_trial(hashlife, &setup, slice, run), has_failed);
        }
        let slice = Slice { work: 8192.0, generations: 2048 };
        assert!(auto.chooser.should_begin_trial(4, slice, &Run { target: 1 << 41, ..run }));
    }
}
