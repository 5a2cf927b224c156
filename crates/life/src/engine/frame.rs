//! A picture of part of a universe, with one byte for each sample: a shade, or a state.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::cells::block::{BLOCK_LEVEL, BLOCK_SIDE, Block, BlockPlace, set_bits};
use crate::cells::geometry::{Bounds, LIMIT};
use crate::cells::state_block::StateBlock;
use crate::rule::marking;

/// The faintest shade of a sample with any life in it, so that a lone glider shows from far away.
const MIN_LIVE_SHADE: f32 = 110.0;
/// The density that gets the brightest shade. Few patterns are denser.
const FULL_DENSITY: f32 = 0.5;

/// A rectangle of samples, each a square of cells 2^`scale` wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Viewport {
    /// The first column, in samples: it starts at x = `left` × 2^`scale`.
    pub left: i64,
    /// The first row, in samples.
    pub top: i64,
    /// The number of columns.
    pub width: u16,
    /// The number of rows.
    pub height: u16,
    /// From 0, where a sample is a cell, to 62.
    pub scale: u8,
}

impl Viewport {
    /// The finest samples that cover `area` with about `max_samples` along its longer side.
    pub fn over(area: Bounds, max_samples: u64) -> Self {
        let side = area.width().max(area.height());
        Self::covering(area, side.div_ceil(max_samples).next_power_of_two().ilog2() as u8)
    }

    /// The samples of this `scale` that cover `area`. No more than 65,535 may be needed along a side.
    pub fn covering(area: Bounds, scale: u8) -> Self {
        let count = |first: i64, last: i64| ((last >> scale) - (first >> scale) + 1) as u16;
        let (width, height) = (count(area.left, area.right), count(area.top, area.bottom));
        Self { left: area.left >> scale, top: area.top >> scale, width, height, scale }
    }
}

pub(crate) struct Frame {
    viewport: Viewport,
    pub shades: Vec<u8>,
    /// The shade for each count of cells, for samples no larger than a block.
    shade_of_count: Vec<u8>,
    has_marks: bool,
}

impl Frame {
    pub fn new(viewport: Viewport, has_marks: bool) -> Self {
        let viewport = Viewport { scale: viewport.scale.min(62), ..viewport };
        let max_count = if viewport.scale <= BLOCK_LEVEL { 1 << (2 * viewport.scale) } else { 0 };
        Self {
            viewport,
            has_marks,
            shades: vec![0; usize::from(viewport.width) * usize::from(viewport.height)],
            shade_of_count: (0..=max_count)
                .map(|count| shade(count as f32, viewport.scale))
                .collect(),
        }
    }

    pub fn scale(&self) -> u8 {
        self.viewport.scale
    }

    /// The cells in view.
    pub fn area(&self) -> Bounds {
        let Viewport { left, top, width, height, scale } = self.viewport;
        let edge = |first: i64, samples: u16, inset: i128| {
            let cell = ((i128::from(first) + i128::from(samples)) << scale) - inset;
            cell.clamp((-LIMIT).into(), LIMIT.into()) as i64
        };
        Bounds {
            left: edge(left, 0, 0),
            top: edge(top, 0, 0),
            right: edge(left, width, 1),
            bottom: edge(top, height, 1),
        }
    }

    /// Paints blocks at any scale.
    pub fn paint_blocks(&mut self, blocks: &mut dyn Iterator<Item = (BlockPlace, Block)>) {
        let Some(shift) = self.scale().checked_sub(BLOCK_LEVEL + 1).map(|log| log + 1) else {
            return blocks.for_each(|(place, block)| self.paint_block(place, &block));
        };
        let mut populations = FxHashMap::<_, u64>::default();
        for (place, block) in blocks {
            let sample = (place.column >> shift, place.row >> shift);
            *populations.entry(sample).or_default() += u64::from(block.population());
        }
        for ((column, row), population) in populations {
            self.paint_sample(column, row, population as f32);
        }
    }

    /// Paints a block that is at least as large as a sample.
    pub fn paint_block(&mut self, place: BlockPlace, block: &Block) {
        let (scale, corner) = (self.scale(), place.corner());
        let (side, samples) = (1 << scale, BLOCK_SIDE >> scale);
        let sample_mask = u32::MAX >> (BLOCK_SIDE - side);
        for row in 0..samples {
            let rows = row * side..(row + 1) * side;
            let mut put = |column: usize, count: u32| {
                let shade = self.shade_of_count[count as usize];
                self.put(
                    (corner.x >> scale) + column as i64,
                    (corner.y >> scale) + row as i64,
                    shade,
                );
            };
            if scale == 0 {
                set_bits(block.row(row)).for_each(|column| put(column, 1));
                continue;
            }
            let mut occupied = rows.clone().fold(0, |all, y| all | block.row(y));
            while occupied != 0 {
                let column = occupied.trailing_zeros() as usize >> scale;
                let mask = sample_mask << (column * side);
                put(column, rows.clone().map(|y| (block.row(y) & mask).count_ones()).sum());
                occupied &= !mask;
            }
        }
    }

    #[inline]
    pub fn paint_sample(&mut self, column: i64, row: i64, population: f32) {
        self.put(column, row, shade(population, self.scale()));
    }

    /// Paints a block of states at any scale.
    pub fn paint_states(&mut self, place: BlockPlace, block: &StateBlock) {
        let (scale, corner) = (self.scale(), place.corner());
        for (y, states) in (corner.y..).zip(block).filter(|(_, states)| **states != [0; BLOCK_SIDE])
        {
            for (x, &state) in (corner.x..).zip(states).filter(|(_, state)| **state != 0) {
                self.paint_state(x >> scale, y >> scale, state);
            }
        }
    }

    #[inline]
    pub fn paint_state(&mut self, column: i64, row: i64, state: u8) {
        if let Some(index) = self.index_of(column, row) {
            self.shades[index] = self.foremost(self.shades[index], state);
        }
    }

    /// Picks the state to show when a sample contains both: the lower non-zero state, except that
    /// live states take priority over dead marks.
    #[inline]
    pub fn foremost(&self, a: u8, b: u8) -> u8 {
        let rank = |state: u8| {
            state.wrapping_sub(1) | u8::from(self.has_marks && !marking::is_live(state)) << 7
        };
        if rank(a) <= rank(b) { a } else { b }
    }

    #[inline]
    fn put(&mut self, column: i64, row: i64, shade: u8) {
        if let Some(index) = self.index_of(column, row) {
            self.shades[index] = shade;
        }
    }

    #[inline]
    fn index_of(&self, column: i64, row: i64) -> Option<usize> {
        let Viewport { left, top, width, height, .. } = self.viewport;
        let (x, y) = (column.wrapping_sub(left) as u64, row.wrapping_sub(top) as u64);
        (x < width.into() && y < height.into())
            .then(|| y as usize * usize::from(width) + x as usize)
    }
}

fn shade(population: f32, scale: u8) -> u8 {
    if population == 0.0 {
        return 0;
    }
    let side = (1u64 << scale) as f32;
    let strength = (population / (side * side) / FULL_DENSITY).sqrt().min(1.0);
    (MIN_LIVE_SHADE + (255.0 - MIN_LIVE_SHADE) * strength) as u8
}
