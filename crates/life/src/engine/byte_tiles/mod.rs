//! The tile engine for rules with more states or a longer range: a byte for each cell.
//!
//! The plane is stepped in square regions, and only where a change is within the rule's range. A
//! region is one block, or several under a long-range rule. Changed blocks are buffered until the
//! generation is complete, so it can be interrupted without leaving the cells half updated.

mod stepper;
mod window;

use rustc_hash::FxHashSet;
use wide::u8x16;

use super::frame::Frame;
use super::interface::{Engine, EngineKind, Run, Setup, Tiled};
use crate::cells::block::{BLOCK_LEVEL, BLOCK_SIDE, Block, BlockPlace, set_bits};
use crate::cells::geometry::{Bounds, Point};
use crate::cells::state_block::{
    EMPTY_STATES, STATE_BLOCK_BYTES, StateBlock, StateBlocks, copy_row, sixteen,
};
use crate::cells::tree::{Census, Tree};
use crate::memory::{OutOfMemory, UNLIMITED};
use crate::rule::Grid;
use stepper::Stepper;

/// A region's coordinates, in units of regions.
type Region = BlockPlace;

pub(super) struct ByteTiles {
    blocks: StateBlocks,
    /// One for each phase of the rule.
    steppers: Vec<Stepper>,
    /// The side of a region.
    side: usize,
    reach: i64,
    grid: Option<Grid>,
    memory_limit: usize,
    /// The regions that the next generation must compute.
    dirty: FxHashSet<Region>,
    step: Option<Step>,
    /// The blocks that the last generation replaced, kept to reuse their allocations.
    #[expect(clippy::vec_box, reason = "they move to and from the map without being copied")]
    spare: Vec<Box<StateBlock>>,
    window: Vec<u8>,
    next: Vec<u8>,
}

/// A partly computed generation.
struct Step {
    pending: Vec<Region>,
    /// The next row to compute in the last region of `pending`.
    row: usize,
    changed: Vec<Change>,
}

struct Change {
    place: BlockPlace,
    block: Box<StateBlock>,
    is_empty: bool,
    /// The bounds of the cells that changed.
    changes: Bounds,
}

impl ByteTiles {
    pub fn new(tree: &Tree, setup: &Setup) -> Result<Self, OutOfMemory> {
        let kind = setup.rule.kind();
        Self::fits(tree.block_count(), setup.memory_limit).then_some(()).ok_or(OutOfMemory)?;
        let phases = kind.byte_phases().into_iter().take(setup.rule.phase_count() as usize);
        let steppers: Vec<_> = phases.map(|phase| Stepper::new(&phase, setup.compiler)).collect();
        let (side, reach) = (steppers[0].side(), kind.reach());
        let mut tiles = Self {
            blocks: StateBlocks::default(),
            window: vec![0; (side + 2 * reach).pow(2)],
            next: vec![0; side.pow(2)],
            steppers,
            side,
            reach: reach as i64,
            grid: setup.rule.grid(),
            memory_limit: setup.memory_limit,
            dirty: FxHashSet::default(),
            step: None,
            spare: Vec::new(),
        };
        tree.visit_states(Bounds::EVERYWHERE, &mut |place, block| {
            tiles.blocks.0.insert(place, Box::new(*block));
            tiles.wake(place.bounds());
        });
        Ok(tiles)
    }

    /// A step needs room for each block twice.
    pub fn fits(blocks: u64, memory_limit: usize) -> bool {
        blocks <= (memory_limit / (2 * STATE_BLOCK_BYTES)) as u64
    }

    fn region_level(&self) -> u32 {
        self.side.ilog2()
    }

    /// Marks as dirty every region that a change within `changes` can affect.
    fn wake(&mut self, changes: Bounds) {
        let level = self.region_level();
        let changes = self.grid.map_or(Some(changes), |grid| changes.intersection(grid.bounds()));
        let Some(changes) = changes else { return };
        window::visit_seen(changes.grown(self.reach), self.grid, &mut |_, seen| {
            for row in seen.top >> level..(seen.bottom >> level) + 1 {
                for column in seen.left >> level..(seen.right >> level) + 1 {
                    self.dirty.insert(Region { row, column });
                }
            }
        });
    }

    /// Computes the next rows of `region`, and returns the units of work spent.
    fn work_on(&mut self, region: Region, parity: usize, step: &mut Step) -> u64 {
        let (level, side) = (self.region_level(), self.side);
        let corner = Point::new(region.column << level, region.row << level);
        if step.row == 0 {
            let area = Bounds::square(corner, side as i64).grown(self.reach);
            window::gather(&self.blocks, area, self.grid, &mut self.window);
        }
        let phase = parity % self.steppers.len();
        let stepper = &mut self.steppers[phase];
        let rows = step.row..step.row + stepper.rows_per_call();
        step.row = rows.end % side;
        let work = stepper.step(&self.window, rows, &mut self.next);
        if step.row == 0 {
            step.pending.pop();
            for y in (0..side).step_by(BLOCK_SIDE) {
                for x in (0..side).step_by(BLOCK_SIDE) {
                    let place =
                        BlockPlace::of(Point::new(corner.x + x as i64, corner.y + y as i64)).0;
                    self.note_changes(place, y * side + x, step);
                }
            }
        }
        work
    }

    /// Adds the block at offset `start` of `next` to `step.changed` if it differs from the old one.
    fn note_changes(&mut self, place: BlockPlace, start: usize, step: &mut Step) {
        let (next, side) = (&mut self.next[start..], self.side);
        if let Some(grid) = self.grid.map(Grid::bounds).filter(|&grid| !place.is_inside(grid)) {
            let inside = Block::mask(place, grid);
            for y in 0..BLOCK_SIDE {
                set_bits(!inside.row(y)).for_each(|x| next[y * side + x] = 0);
            }
        }
        let Some(changes) = difference(place, self.blocks.get(place), next, side) else { return };
        let (mut block, mut any) =
            (self.spare.pop().unwrap_or_else(|| Box::new(EMPTY_STATES)), u8x16::ZERO);
        for y in 0..BLOCK_SIDE {
            copy_row(&next[y * side..], &mut block[y]);
            any |= sixteen(&block[y]) | sixteen(&block[y][16..]);
        }
        step.changed.push(Change { place, block, is_empty: any == u8x16::ZERO, changes });
    }

    fn finish(&mut self, step: Step) {
        self.dirty.clear();
        self.spare.clear();
        for Change { place, block, is_empty, changes } in step.changed {
            self.wake(changes);
            let old = if is_empty {
                self.blocks.0.remove(&place)
            } else {
                self.blocks.0.insert(place, block)
            };
            self.spare.extend(old);
        }
        // Cells that one phase has left alone may change under the other.
        if self.steppers.len() > 1 {
            let places: Vec<_> = self.blocks.0.keys().copied().collect();
            places.into_iter().for_each(|place| self.wake(place.bounds()));
        }
    }
}

/// The bounds of the cells in which the block at `place` differs from `other`, whose rows are
/// `stride` apart.
fn difference(
    place: BlockPlace,
    block: &StateBlock,
    other: &[u8],
    stride: usize,
) -> Option<Bounds> {
    let (mut left, mut right, mut rows) = (u8x16::ZERO, u8x16::ZERO, 0);
    for y in 0..BLOCK_SIDE {
        let (a, b) = (&block[y], &other[y * stride..][..BLOCK_SIDE]);
        let halves = [sixteen(a) ^ sixteen(b), sixteen(&a[16..]) ^ sixteen(&b[16..])];
        (left, right) = (left | halves[0], right | halves[1]);
        rows |= u32::from(halves[0] | halves[1] != u8x16::ZERO) << y;
    }
    let columns =
        !(left.simd_eq(u8x16::ZERO).to_bitmask() | right.simd_eq(u8x16::ZERO).to_bitmask() << 16);
    let Point { x, y } = place.corner();
    Some(Bounds {
        right: x + i64::from(columns.checked_ilog2()?),
        bottom: y + i64::from(rows.checked_ilog2()?),
        left: x + i64::from(columns.trailing_zeros()),
        top: y + i64::from(rows.trailing_zeros()),
    })
}

impl Tiled for ByteTiles {
    fn count(&self) -> u64 {
        self.blocks.0.len() as u64
    }

    fn to_tree_within(&self, memory_limit: usize) -> Result<Tree, OutOfMemory> {
        Tree::from_states(&self.blocks, memory_limit)
    }
}

impl Engine for ByteTiles {
    fn kind(&self) -> EngineKind {
        EngineKind::Tiles
    }

    fn advance(&mut self, run: &mut Run) -> Result<(), OutOfMemory> {
        while run.should_continue() {
            if self.dirty.is_empty() {
                run.generation = run.target;
                break;
            }
            let mut step = self.step.take().unwrap_or_else(|| Step {
                pending: self.dirty.iter().copied().collect(),
                row: 0,
                changed: Vec::new(),
            });
            while let Some(&region) = step.pending.last().filter(|_| run.should_continue()) {
                run.work_done += self.work_on(region, run.parity(), &mut step);
                if self.bytes() + step.changed.len() * STATE_BLOCK_BYTES > self.memory_limit {
                    return Err(OutOfMemory);
                }
            }
            if step.pending.is_empty() {
                self.finish(step);
                run.generation += 1;
            } else {
                self.step = Some(step);
            }
        }
        Ok(())
    }

    fn state(&self, point: Point) -> u8 {
        self.blocks.state(point)
    }

    fn set(&mut self, point: Point, state: u8) {
        self.blocks.fill(point, 1, state);
        self.wake(Bounds::spanning(point, point));
        self.step = None;
    }

    fn population(&mut self) -> u128 {
        self.census().iter().sum()
    }

    fn census(&mut self) -> Box<Census> {
        let mut counts = [0u64; 256];
        for (_, block) in self.blocks.iter() {
            for states in block.as_flattened().as_chunks::<8>().0.iter().filter(|it| **it != [0; 8])
            {
                states.iter().for_each(|&state| counts[usize::from(state)] += 1);
            }
        }
        counts[0] = 0;
        Box::new(counts.map(u128::from))
    }

    fn bounds(&self) -> Option<Bounds> {
        let each =
            self.blocks.iter().filter_map(|(at, it)| difference(at, it, &[0; BLOCK_SIDE], 0));
        each.reduce(Bounds::union)
    }

    fn paint(&mut self, frame: &mut Frame) {
        let area = frame.area();
        let rows = area.top >> BLOCK_LEVEL..=area.bottom >> BLOCK_LEVEL;
        let columns = area.left >> BLOCK_LEVEL..=area.right >> BLOCK_LEVEL;
        for (place, block) in self.blocks.iter() {
            if rows.contains(&place.row) && columns.contains(&place.column) {
                frame.paint_states(place, block);
            }
        }
    }

    fn to_tree(&self) -> Tree {
        self.to_tree_within(UNLIMITED).unwrap_or_default()
    }

    fn bytes(&self) -> usize {
        let put_aside = self.spare.len() + self.step.as_ref().map_or(0, |step| step.changed.len());
        self.blocks.bytes() + put_aside * STATE_BLOCK_BYTES + self.window.len() + self.next.len()
    }
}
