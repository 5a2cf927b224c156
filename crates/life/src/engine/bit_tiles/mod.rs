//! The tile engine: a sparse set of blocks, of which only the dirty ones are stepped.
//!
//! A tile keeps its last few generations, and each step overwrites the oldest. If the new cells equal
//! the ones they replace, in a tile and along the facing edges of its neighbours, then the tile's next
//! generation is already in its next buffer. So with two generations still lifes and blinkers cost
//! nothing, and with twelve nor do oscillators of period 3, 4, 6 and 12. Every other buffer is offset on
//! the plane by one cell diagonally, for the reason that [`side`] gives.
//!
//! Invariant: a tile that is neither dirty nor absent holds the next generation in its oldest buffer.
//! An absent tile is empty and not dirty.

mod cycle;
mod dish;
mod edges;
mod set;
mod side;
mod step;

use super::frame::Frame;
use super::interface::{Engine, EngineKind, Run, Setup, Tiled};
use super::kernel::AnyKernel;
use crate::cells::block::{BLOCK_LEVEL, BlockPlace};
use crate::cells::geometry::{Bounds, Point};
use crate::cells::tree::Tree;
use crate::memory::{OutOfMemory, UNLIMITED};
use crate::rule::{Grid, Rule};
use cycle::CycleFinder;
pub(crate) use dish::Dish;
use set::{SHORT_PERIOD, TILE_BYTES, TileSet};

/// A sweep for empty tiles reads every tile, so it runs only after this much work per tile.
const WORK_PER_TILE_BETWEEN_SWEEPS: u64 = 128;

/// A long period takes several times the memory, so it is only for patterns of up to this many tiles.
const MAX_TILES_FOR_LONG_PERIOD: u64 = 16_384;

/// How many generations to keep. Each costs a little at every step, so it pays only where ash has longer
/// periods than Life's, and the more so the dearer a step is. A bounded grid has its own [`cycle`] finder.
fn period_for(rule: &Rule) -> usize {
    match rule.kind().life_like() {
        _ if rule.grid().is_some() || *rule == Rule::default() => SHORT_PERIOD,
        Some(rule) if rule.counts().is_some() => 4,
        _ => 12,
    }
}

/// It leaves room for the tiles to be 4.5 times as large, and to double in one generation.
fn has_room_for_long_period(tiles: u64, memory_limit: usize) -> bool {
    tiles <= MAX_TILES_FOR_LONG_PERIOD && BitTiles::fits(16 * (tiles + 16), memory_limit)
}

pub(super) struct BitTiles {
    set: TileSet,
    kernels: [AnyKernel; 2],
    grid: Option<Grid>,
    /// Skips ahead on bounded grids. On the unbounded plane, HashLife does that job.
    cycle: CycleFinder,
    memory_limit: usize,
    work_since_sweep: u64,
    count_after_sweep: u64,
}

impl BitTiles {
    pub fn new(tree: &Tree, setup: &Setup) -> Result<Self, OutOfMemory> {
        let (rule, memory_limit) = (&setup.rule, setup.memory_limit);
        if !Self::fits(tree.block_count(), memory_limit) {
            return Err(OutOfMemory);
        }
        let has_room = has_room_for_long_period(tree.block_count(), memory_limit);
        let period = if has_room { period_for(rule) } else { SHORT_PERIOD };
        let mut set = TileSet::new(memory_limit / TILE_BYTES, period);
        tree.visit_blocks(Bounds::EVERYWHERE, |place, block| {
            set.edit(place, |cells| *cells = *block)
        });
        set.sort_if_needed();
        let count_after_sweep = set.len() as u64;
        Ok(Self {
            set,
            count_after_sweep,
            kernels: AnyKernel::phases(rule, setup.compiler),
            grid: rule.grid(),
            cycle: CycleFinder::new(),
            memory_limit,
            work_since_sweep: 0,
        })
    }

    pub fn fits(blocks: u64, memory_limit: usize) -> bool {
        blocks <= (memory_limit / TILE_BYTES) as u64
    }

    /// Computes one generation and returns the work done, which is 0 if no tile is dirty.
    fn step(&mut self, parity: usize) -> u64 {
        if let Some(grid) = self.grid {
            edges::surround(&mut self.set, grid);
        }
        let work = self.set.step(&mut self.kernels[parity]);
        if let Some(grid) = self.grid {
            edges::trim(&mut self.set, grid);
        }
        work
    }

    fn sweep(&mut self) {
        self.set.free_empty_tiles();
        self.set.sort_if_needed();
        self.work_since_sweep = 0;
        self.count_after_sweep = self.count();
    }
}

impl Tiled for BitTiles {
    fn count(&self) -> u64 {
        self.set.len() as u64
    }

    fn to_tree_within(&self, memory_limit: usize) -> Result<Tree, OutOfMemory> {
        Tree::from_blocks(&mut self.set.blocks(|_| true), memory_limit)
    }
}

impl Engine for BitTiles {
    fn kind(&self) -> EngineKind {
        EngineKind::Tiles
    }

    fn advance(&mut self, run: &mut Run) -> Result<(), OutOfMemory> {
        while run.should_continue() {
            if self.set.period() > SHORT_PERIOD
                && !has_room_for_long_period(self.count(), self.memory_limit)
            {
                self.set.shorten_period();
            }
            if !Self::fits(self.count(), self.memory_limit) {
                self.sweep();
                if !Self::fits(self.count() + self.count() / 64, self.memory_limit) {
                    return Err(OutOfMemory);
                }
            }
            let work = self.step(run.parity());
            run.generation += 1;
            if work == 0 {
                // The whole universe repeats with the period that is kept.
                run.generation += run.remaining() - run.remaining() % self.set.period() as u64;
            }
            if self.grid.is_some() {
                let spare_bytes = self.memory_limit.saturating_sub(self.set.bytes());
                if let Some(period) = self.cycle.observe(&self.set, spare_bytes) {
                    run.generation += run.remaining() / period * period;
                }
            }
            let overhead = 1 + self.count() / if self.grid.is_some() { 8 } else { 256 };
            run.work_done += work + overhead;
            self.work_since_sweep += work;
            let became_idle = work == 0 && self.work_since_sweep > 0;
            if became_idle
                || self.work_since_sweep > WORK_PER_TILE_BETWEEN_SWEEPS * self.count_after_sweep
            {
                self.sweep();
            }
        }
        Ok(())
    }

    fn state(&self, point: Point) -> u8 {
        self.set.cell(point).into()
    }

    fn set(&mut self, point: Point, state: u8) {
        self.set.set_cell(point, state != 0);
        self.cycle = CycleFinder::new();
    }

    fn population(&mut self) -> u128 {
        self.set.stored().map(|(_, block)| u64::from(block.population())).sum::<u64>().into()
    }

    fn bounds(&self) -> Option<Bounds> {
        let stored = self.set.stored().fold(None, |bounds: Option<Bounds>, (place, block)| {
            if bounds.is_some_and(|bounds| place.is_inside(bounds)) {
                return bounds;
            }
            bounds.into_iter().chain(block.bounds(place)).reduce(Bounds::union)
        });
        stored.map(|bounds| bounds.diagonally(self.set.shift()))
    }

    fn paint(&mut self, frame: &mut Frame) {
        let area = frame.area();
        let rows = area.top >> BLOCK_LEVEL..=area.bottom >> BLOCK_LEVEL;
        let columns = area.left >> BLOCK_LEVEL..=area.right >> BLOCK_LEVEL;
        let places_in_view =
            (area.width() >> BLOCK_LEVEL).saturating_mul(area.height() >> BLOCK_LEVEL);
        if area.width().max(area.height()) < 1 << 20 && places_in_view < self.count() {
            let places =
                rows.flat_map(|row| columns.clone().map(move |column| BlockPlace { row, column }));
            frame.paint_blocks(&mut places.filter_map(|place| Some((place, self.set.get(place)?))));
        } else {
            let in_view =
                |place: BlockPlace| rows.contains(&place.row) && columns.contains(&place.column);
            frame.paint_blocks(&mut self.set.blocks(in_view));
        }
    }

    fn to_tree(&self) -> Tree {
        self.to_tree_within(UNLIMITED).unwrap_or_default()
    }

    fn bytes(&self) -> usize {
        self.set.bytes() + self.cycle.bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cells, Pattern};

    fn after(rle: &str, generations: u64) -> (BitTiles, u64) {
        let pattern: Pattern = rle.parse().unwrap();
        let setup = Setup { rule: pattern.rule.clone(), memory_limit: UNLIMITED, compiler: None };
        let mut tiles = BitTiles::new(pattern.cells.tree(), &setup).unwrap();
        let mut run =
            Run { generation: 0, target: generations, work_done: 0, work_limit: u64::MAX };
        tiles.advance(&mut run).unwrap();
        (tiles, run.work_done)
    }

    #[test]
    fn blocks_and_blinkers_are_not_stepped() {
        let (mut tiles, work) = after("2o30b3o$2o!", 1_000_001);
        assert_eq!(tiles.population(), 7);
        assert!(work < 100, "{work}");
    }

    #[test]
    fn a_clean_blinker_is_whole_when_it_reaches_into_an_empty_tile() {
        for rle in ["31bo$31bo$31bo!", "31$3o!", "30$31bo$31bo$31bo!", "31$30b3o!"] {
            for generations in [1000, 1001] {
                let tree = after(rle, generations).0.to_tree();
                assert_eq!(Cells::from_tree(tree).population(), 3, "{rle} {generations}");
            }
        }
    }

    #[test]
    fn under_other_rules_longer_periods_are_not_stepped() {
        let pulsar =
            crate::catalogue::find("pulsar").unwrap().pattern().write(crate::Format::Rle).unwrap();
        let (mut tiles, work) = after(&pulsar.replace("B3/S23", "B3/S234c"), 1_000_001);
        assert!(tiles.population() == 72 && work < 1000, "{work}");
    }

    #[test]
    fn shortening_the_period_at_any_moment_changes_no_cell() {
        for (seed, rule) in (0..60)
            .zip(["B3/S2-i34q", "B2-a/S12", "B368/S245", "B0123478/S01234678"].iter().cycle())
        {
            let cells = Cells::soup(Bounds::square(Point::new(-30, -30), 90), seed).unwrap();
            let soup = Pattern { rule: rule.parse().unwrap(), ..cells.into() };
            let (mut tiles, _) = after(&soup.write(crate::Format::Rle).unwrap(), 300 + seed);
            tiles.set.shorten_period();
            let mut run =
                Run { generation: 300 + seed, target: 400, work_done: 0, work_limit: u64::MAX };
            tiles.advance(&mut run).unwrap();
            let options = crate::RunOptions { engine: EngineKind::HashLife, ..Default::default() };
            let mut expected = options.start(&soup).unwrap();
            expected.run_to(400).unwrap();
            assert_eq!(Cells::from_tree(tiles.to_tree()), expected.cells(), "{rule} {seed}");
        }
    }

    #[test]
    fn a_glider_leaves_no_tiles_behind() {
        assert!(after("bo$2bo$3o!", 20_000).0.count() < 64);
    }

    #[test]
    fn a_bounded_grid_in_a_cycle_jumps() {
        let glider = "x = 3, y = 3, rule = B3/S23:T100,100\nbo$2bo$3o!";
        let (tiles, work) = after(glider, 1_000_000_000_007);
        assert_eq!(
            Cells::from_tree(tiles.to_tree()),
            Cells::from_tree(after(glider, 7).0.to_tree())
        );
        assert!(work < 100_000, "{work}");
    }

    #[test]
    fn a_dead_universe_has_no_tiles() {
        assert_eq!(after("6bo$2o$bo3b3o!", 200).0.count(), 0);
    }
}
