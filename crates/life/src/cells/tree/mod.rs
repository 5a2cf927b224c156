//! A quadtree of cells in which equal squares are stored once.
//!
//! Patterns pass between file formats and engines as trees, and HashLife runs directly on one. An
//! operation's cost depends on the number of distinct squares, not on the number of cells.

mod builder;
mod collect;
mod dump;
mod edit;
mod interner;
mod leaf;
mod measure;
mod patch;
mod states;
mod store;
mod translate;

use super::block::{BLOCK_LEVEL, Block, BlockPlace};
use super::geometry::{Bounds, Point};
pub(crate) use builder::TreeBuilder;
pub(crate) use collect::{Capacity, Memos};
pub(crate) use edit::Keep;
pub(crate) use leaf::{LEAF_LEVEL, Leaf};
pub(crate) use measure::Populations;
pub(crate) use patch::{PATCH_LEVEL, Resolution};
pub(crate) use states::Census;
pub(crate) use store::{NodeId, Store, two_by_two};

/// The root is centred on the origin, so at this level its quarters are whole blocks.
pub(crate) const MIN_ROOT_LEVEL: u8 = BLOCK_LEVEL + 1;

#[derive(Clone)]
pub(crate) struct Tree {
    pub store: Store,
    pub root: NodeId,
    pub level: u8,
    pub resolution: Resolution,
}

/// A node and its position. The root's square can extend past `i64`, though no live cell does.
#[derive(Clone, Copy)]
pub(crate) struct Square {
    pub node: NodeId,
    pub level: u8,
    pub left: i128,
    pub top: i128,
}

impl Square {
    fn last_offset(self) -> i128 {
        (1 << self.level) - 1
    }

    #[inline]
    pub fn overlaps(self, area: Bounds) -> bool {
        self.left <= area.right.into()
            && self.top <= area.bottom.into()
            && self.left + self.last_offset() >= area.left.into()
            && self.top + self.last_offset() >= area.top.into()
    }

    fn is_inside(self, area: Bounds) -> bool {
        self.left >= area.left.into()
            && self.top >= area.top.into()
            && self.left + self.last_offset() <= area.right.into()
            && self.top + self.last_offset() <= area.bottom.into()
    }

    pub fn block_place(self) -> BlockPlace {
        BlockPlace {
            column: (self.left >> BLOCK_LEVEL) as i64,
            row: (self.top >> BLOCK_LEVEL) as i64,
        }
    }

    fn quarter(self, index: usize, node: NodeId) -> Self {
        let (level, index) = (self.level - 1, index as i128);
        Self {
            node,
            level,
            left: self.left + ((index & 1) << level),
            top: self.top + ((index >> 1) << level),
        }
    }

    #[inline]
    fn quarters(self, store: &Store) -> [Self; 4] {
        let children = store.children(self.node);
        std::array::from_fn(|index| self.quarter(index, children[index]))
    }
}

impl Default for Tree {
    fn default() -> Self {
        Self {
            store: Store::default(),
            root: NodeId::EMPTY,
            level: MIN_ROOT_LEVEL,
            resolution: Resolution::Bits,
        }
    }
}

impl Tree {
    fn root_square(&self) -> Square {
        let corner = -(1 << (self.level - 1));
        Square { node: self.root, level: self.level, left: corner, top: corner }
    }

    /// Doubles the root's side, keeping the cells in the middle.
    pub fn expand(&mut self) {
        let children = self.store.children(self.root);
        let padded = std::array::from_fn(|index| {
            let mut quarter = [NodeId::EMPTY; 4];
            quarter[3 - index] = children[index];
            self.store.join(quarter)
        });
        self.root = self.store.join(padded);
        self.level += 1;
    }

    /// Halves the root's side for as long as all the cells fit in its central half.
    pub fn shrink(&mut self) {
        while self.level > MIN_ROOT_LEVEL {
            let children = self.store.children(self.root);
            let is_only_inner = |(index, &child): (usize, &NodeId)| {
                let parts = self.store.children(child);
                (0..4).all(|part| part == 3 - index || parts[part].is_empty())
            };
            if !children.iter().enumerate().all(is_only_inner) {
                return;
            }
            self.root = self.store.centre(children);
            self.level -= 1;
        }
    }

    /// Visits the squares of `level` that hold cells and overlap `area`.
    /// `level` is below the root's, and no lower than a leaf's.
    pub fn visit(&self, level: u8, area: Bounds, visitor: &mut dyn FnMut(Square)) {
        let mut pending = vec![self.root_square()];
        while let Some(square) = pending.pop() {
            if square.node.is_empty() || !square.overlaps(area) {
                continue;
            }
            if square.level == level {
                visitor(square);
            } else {
                pending.extend(square.quarters(&self.store).into_iter().rev());
            }
        }
    }

    /// The blocks that hold cells, in reading order.
    pub fn blocks(&self) -> Vec<(BlockPlace, NodeId)> {
        let mut blocks = Vec::new();
        self.visit(BLOCK_LEVEL, Bounds::EVERYWHERE, &mut |square| {
            blocks.push((square.block_place(), square.node));
        });
        blocks.sort_unstable();
        blocks
    }

    /// Visits the non-empty blocks that overlap `area`. The tree must have `Resolution::Bits`.
    pub fn visit_blocks(&self, area: Bounds, mut visitor: impl FnMut(BlockPlace, &Block)) {
        self.visit(BLOCK_LEVEL, area, &mut |square| {
            visitor(square.block_place(), &self.store.block(square.node));
        });
    }

    fn contains(&self, point: Point) -> bool {
        let (_, x, y) = BlockPlace::of(point);
        let mut is_alive = false;
        self.visit_blocks(Bounds::spanning(point, point), |_, block| {
            is_alive = block.row(y) >> x & 1 == 1
        });
        is_alive
    }
}
