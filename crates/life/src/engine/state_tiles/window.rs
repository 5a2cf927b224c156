//! What a part of the plane sees: its own cells, and across the joins of a bounded grid, others.

use crate::block::{BLOCK_LEVEL, BLOCK_SIDE, BlockPlace};
use crate::geometry::{Bounds, Point};
use crate::rule::Grid;
use crate::state_block::StateBlocks;

/// Calls `visitor` with each piece of `area` and the cells that are seen there, which are as large.
///
/// Seeing is mutual, so the same cells are those that a change in `area` bears on.
pub(super) fn visit_seen(area: Bounds, grid: Option<Grid>, visitor: &mut dyn FnMut(Point, Bounds)) {
    let Some(grid) = grid else { return visitor(area.top_left(), area) };
    let own = grid.bounds();
    if let Some(inside) = area.intersection(own) {
        visitor(inside.top_left(), inside);
    }
    if let Some(offsets) = grid.plain_joins() {
        for Point { x, y } in offsets {
            if let Some(seen) = area.shifted(x, y).intersection(own) {
                visitor(Point::new(seen.left - x, seen.top - y), seen);
            }
        }
        return;
    }
    // A twisted or shifted join is crossed cell by cell. Only rules that reach one cell have those.
    let Some(near) = area.intersection(own.grown(1)) else { return };
    for y in near.top..=near.bottom {
        let is_beside = (own.top..=own.bottom).contains(&y);
        let step = if is_beside { near.width().max(2) - 1 } else { 1 };
        for x in (near.left..=near.right).step_by(step as usize) {
            let place = Point::new(x, y);
            if let Some(seen) = grid.cell_at(place).filter(|_| !own.contains(place)) {
                visitor(place, Bounds::spanning(seen, seen));
            }
        }
    }
}

/// Fills `window` with the states that are seen in `area`, row by row.
pub(super) fn gather(blocks: &StateBlocks, area: Bounds, grid: Option<Grid>, window: &mut [u8]) {
    let stride = area.width() as usize;
    window.fill(0);
    visit_seen(area, grid, &mut |at, seen| {
        let start = (at.y - area.top) as usize * stride + (at.x - area.left) as usize;
        copy(blocks, seen, &mut window[start..], stride);
    });
}

fn copy(blocks: &StateBlocks, area: Bounds, window: &mut [u8], stride: usize) {
    for row in area.top >> BLOCK_LEVEL..=area.bottom >> BLOCK_LEVEL {
        for column in area.left >> BLOCK_LEVEL..=area.right >> BLOCK_LEVEL {
            let place = BlockPlace { row, column };
            let Some(block) = blocks.0.get(&place) else { continue };
            let Some(part) = area.intersection(place.bounds()) else { continue };
            let (_, x, y) = BlockPlace::of(part.top_left());
            let (width, height) = (part.width() as usize, part.height() as usize);
            let mut start =
                (part.top - area.top) as usize * stride + (part.left - area.left) as usize;
            for states in &block[y..y + height] {
                // A copy of a known length is a few instructions, and any other is a call.
                match width {
                    1 => window[start] = states[x],
                    BLOCK_SIDE => window[start..][..BLOCK_SIDE].copy_from_slice(states),
                    _ => window[start..][..width].copy_from_slice(&states[x..][..width]),
                }
                start += stride;
            }
        }
    }
}
