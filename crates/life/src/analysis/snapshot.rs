//! Cells that can be read a block at a time, with a rest in between.

use super::meter::Meter;
use crate::block::{BLOCK_LEVEL, BLOCK_SIDE, BlockPlace, set_bits};
use crate::cells::Cells;
use crate::geometry::{Bounds, Point};
use crate::state_block::EMPTY_STATES;
use crate::tree::NodeId;

pub(super) struct Snapshot {
    pub cells: Cells,
    /// The blocks that hold cells, in reading order, each with its index in `nodes`.
    places: Vec<(BlockPlace, u32)>,
    nodes: Vec<NodeId>,
}

impl Snapshot {
    /// `cells` are few enough to fit in an engine of tiles.
    pub fn of(cells: Cells) -> Self {
        let (mut places, mut nodes) = (Vec::new(), Vec::new());
        cells.tree().visit(BLOCK_LEVEL, Bounds::EVERYWHERE, &mut |square| {
            places.push((square.block_place(), nodes.len() as u32));
            nodes.push(square.node);
        });
        places.sort_unstable();
        Self { cells, places, nodes }
    }

    pub fn block_count(&self) -> usize {
        self.places.len()
    }

    /// Visits each cell of one block with its state, and returns the work that took.
    pub fn visit_block(&self, index: usize, visitor: &mut dyn FnMut(Point, u8)) -> usize {
        let (tree, (place, node)) = (self.cells.tree(), self.places[index]);
        let (node, corner, mut work) = (self.nodes[node as usize], place.corner(), 4);
        if tree.grain.is_bytes() {
            let mut states = EMPTY_STATES;
            tree.store.write_states(node, BLOCK_LEVEL, states.as_flattened_mut(), BLOCK_SIDE);
            work += 64;
            for (at, &state) in states.as_flattened().iter().enumerate().filter(|it| *it.1 != 0) {
                let (x, y) = ((at % BLOCK_SIDE) as i64, (at / BLOCK_SIDE) as i64);
                visitor(Point::new(corner.x + x, corner.y + y), state);
                work += 1;
            }
        } else {
            for cell in tree.store.block(node).points(place) {
                visitor(cell, 1);
                work += 1;
            }
        }
        work
    }

    /// Every cell in reading order, for a tree of bits.
    pub async fn points(&self, meter: &Meter) -> Vec<Point> {
        let (store, mut points) = (&self.cells.tree().store, Vec::new());
        for band in self.places.chunk_by(|a, b| a.0.row == b.0.row) {
            let blocks: Vec<_> = band
                .iter()
                .map(|&(place, node)| (place.corner(), store.block(self.nodes[node as usize])))
                .collect();
            for y in 0..BLOCK_SIDE {
                let before = points.len();
                for (corner, block) in &blocks {
                    let cell = |x| Point::new(corner.x + x as i64, corner.y + y as i64);
                    points.extend(set_bits(block.row(y)).map(cell));
                }
                meter.spend((blocks.len() + points.len() - before).div_ceil(3)).await;
            }
        }
        points
    }
}
