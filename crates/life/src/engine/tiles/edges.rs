//! Bounded grids on the open plane of tiles.
//!
//! Before a step, the ring of cells round the grid is filled with what each edge is joined to.
//! After it, everything outside the grid is cleared. Both cost only the tiles on an edge.

use super::set::TileSet;
use crate::block::{Block, BlockPlace};
use crate::geometry::{Bounds, Point};
use crate::rule::Grid;

pub(super) fn surround(set: &mut TileSet, grid: Grid) {
    let bounds = grid.bounds();
    let interior = Bounds {
        left: bounds.left + 1,
        top: bounds.top + 1,
        right: bounds.right - 1,
        bottom: bounds.bottom - 1,
    };
    let outside = |point: Point| point.around().into_iter().filter(|&near| !bounds.contains(near));
    let mut images = Vec::new();
    for (place, block) in cells_outside(set, interior) {
        for cell in block.points(place).map(|cell| cell.diagonally(set.shift())) {
            // Adjacency across a joined edge is symmetric.
            let wrapped = outside(cell).filter_map(|near| grid.cell_at(near));
            images
                .extend(wrapped.flat_map(outside).filter(|&near| grid.cell_at(near) == Some(cell)));
        }
    }
    images.dedup();
    for image in images {
        set.set_cell(image, true);
    }
}

pub(super) fn trim(set: &mut TileSet, grid: Grid) {
    for (place, stray) in cells_outside(set, grid.bounds()) {
        set.edit(place, |block| *block = block.combine(&stray, |cells, stray| cells & !stray));
    }
}

/// The live cells, as stored, that lie outside `bounds`. Inverted bounds contain no cells.
fn cells_outside(set: &TileSet, bounds: Bounds) -> Vec<(BlockPlace, Block)> {
    let is_inverted = bounds.left > bounds.right || bounds.top > bounds.bottom;
    let bounds = bounds.diagonally(-set.shift());
    set.stored()
        .filter(|(place, block)| !place.is_inside(bounds) && !block.is_empty())
        .map(|(place, block)| {
            let inside = if is_inverted { Block::EMPTY } else { Block::mask(place, bounds) };
            (place, block.combine(&inside, |cells, inside| cells & !inside))
        })
        .filter(|(_, block)| !block.is_empty())
        .collect()
}
