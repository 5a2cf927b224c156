//! A set of cells as a value.

pub(crate) mod block;
pub(crate) mod geometry;
pub(crate) mod hash_soup;
pub(crate) mod region;
pub(crate) mod soup;
pub(crate) mod state_block;
pub(crate) mod tree;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::memory::{DEFAULT_MEMORY_LIMIT, UNLIMITED};
use crate::run_error::RunError;
use block::{BLOCK_SIDE, Block, BlockPlace};
use geometry::{Bounds, Point};
use tree::{Keep, Tree, TreeBuilder};

/// A finite set of cells on the plane, each with a state above 0. Under a two-state rule, every
/// cell in the set has state 1 (alive).
///
/// Repeated squares are stored once, so the set can hold far more cells than would fit in memory,
/// and an operation's cost depends on the number of distinct squares. Cloning shares the storage.
#[derive(Clone, Default)]
pub struct Cells(Arc<Tree>);

/// A rotation or reflection of a set of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    /// A quarter turn to the right.
    Clockwise,
    /// A quarter turn to the left.
    Anticlockwise,
    /// Left and right change places.
    FlipHorizontal,
    /// Top and bottom change places.
    FlipVertical,
}

impl Cells {
    pub(crate) fn from_tree(tree: Tree) -> Self {
        Self(Arc::new(tree))
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.0
    }

    /// `area` filled at random, each cell alive with even odds. A seed always gives the same soup.
    pub fn soup(area: Bounds, seed: u64) -> Result<Self, RunError> {
        let mut random = fastrand::Rng::with_seed(seed);
        Self::filled(area, &mut |_, block| {
            (0..BLOCK_SIDE).for_each(|y| *block.row_mut(y) &= random.u64(..) as u32);
        })
    }

    /// Fills `area` with live cells, then calls `thin` on each block so that it can clear some.
    /// `thin` also receives the position of the block's top left cell.
    pub(crate) fn filled(
        area: Bounds,
        thin: &mut dyn FnMut(Point, &mut Block),
    ) -> Result<Self, RunError> {
        let (first, last) =
            (BlockPlace::of(area.top_left()).0, BlockPlace::of(area.bottom_right()).0);
        let count = (first.row.abs_diff(last.row) + 1)
            .saturating_mul(first.column.abs_diff(last.column) + 1);
        if count > (DEFAULT_MEMORY_LIMIT / (4 * size_of::<Block>())) as u64 {
            return Err(RunError::OutOfMemory(DEFAULT_MEMORY_LIMIT));
        }
        let places = (first.row..=last.row).flat_map(|row| {
            (first.column..=last.column).map(move |column| BlockPlace { row, column })
        });
        let blocks: Vec<_> = places
            .map(|place| {
                let mut block = Block::mask(place, area);
                thin(place.corner(), &mut block);
                (place, block)
            })
            .collect();
        let tree = Tree::from_blocks(&mut blocks.into_iter(), UNLIMITED);
        Ok(Self::from_tree(tree.unwrap_or_default()))
    }

    /// Builds a set from points and their states. Points past [`LIMIT`](crate::LIMIT) are left out.
    pub fn with_states(cells: impl IntoIterator<Item = (Point, u8)>) -> Self {
        let blocks = cells.into_iter().filter(|(point, _)| point.is_within_limit()).collect();
        Self::from_tree(Tree::from_states(&blocks, UNLIMITED).unwrap_or_default())
    }

    /// The number of cells.
    pub fn population(&self) -> u128 {
        self.0.population()
    }

    /// Whether the set has no cells.
    pub fn is_empty(&self) -> bool {
        self.0.root.is_empty()
    }

    /// The smallest rectangle that holds the cells, if there are any.
    pub fn bounds(&self) -> Option<Bounds> {
        self.0.bounds()
    }

    /// Whether `point` is one of the cells.
    pub fn contains(&self, point: Point) -> bool {
        self.state(point) != 0
    }

    /// The state of the cell at `point`, which is 0 if there is none.
    pub fn state(&self, point: Point) -> u8 {
        if point.is_within_limit() { self.0.state(point) } else { 0 }
    }

    /// Replaces each cell's state with `change(state)`. Cells that map to 0 are removed.
    #[must_use]
    pub fn map_states(&self, change: impl Fn(u8) -> u8) -> Self {
        self.merged(&Self::default(), &|state, _| if state == 0 { 0 } else { change(state) })
    }

    /// Combines two sets cell by cell. `merge` takes both states and returns the new one.
    /// `merge(0, 0)` must be 0.
    #[must_use]
    pub fn merged(&self, other: &Self, merge: &dyn Fn(u8, u8) -> u8) -> Self {
        let mut tree = self.0.in_bytes().into_owned();
        tree.merge(&other.0.in_bytes(), merge);
        Self::from_tree(tree.compacted())
    }

    /// Keeps the cells whose state passes `is_wanted`, and sets them to state 1. State 1 must pass.
    pub(crate) fn flattened(&self, is_wanted: fn(u8) -> bool) -> Self {
        match self.0.in_bits(is_wanted) {
            Cow::Borrowed(_) => self.clone(),
            Cow::Owned(tree) => Self::from_tree(tree),
        }
    }

    /// The number of cells in `state` or any higher state. `state` must be above 1.
    pub(crate) fn population_from(&self, state: u16) -> u128 {
        if self.0.resolution.is_bytes() { self.0.census()[state.into()..].iter().sum() } else { 0 }
    }

    /// Serialises the set for another thread of the same program. This is not a file format.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.dump()
    }

    /// The inverse of [`to_bytes`](Self::to_bytes). Returns `None` if the bytes are malformed.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Tree::from_dump(bytes).map(Self::from_tree)
    }

    /// The memory that the set uses, in bytes.
    pub fn memory(&self) -> usize {
        self.0.store.bytes()
    }

    /// Every cell, row by row. Check [`population`](Self::population) first: the list can be huge.
    pub fn to_points(&self) -> Vec<Point> {
        let mut points = Vec::new();
        self.visit_runs(|start, length| {
            points.extend((0..length as i64).map(|x| Point::new(start.x + x, start.y)))
        });
        points
    }

    /// Calls `visitor` with the start and length of each horizontal run of cells, in reading order.
    pub(crate) fn visit_runs(&self, mut visitor: impl FnMut(Point, u64)) {
        let tree = self.0.in_bits(|state| state != 0);
        let mut open: Option<(Point, u64)> = None;
        for band in tree.blocks().chunk_by(|a, b| a.0.row == b.0.row) {
            let blocks: Vec<_> = band
                .iter()
                .map(|&(place, node)| (place.corner(), tree.store.block(node)))
                .collect();
            for y in 0..BLOCK_SIDE {
                for (corner, block) in &blocks {
                    let mut bits = u64::from(block.row(y));
                    while bits != 0 {
                        let x = bits.trailing_zeros();
                        let length = u64::from((bits >> x).trailing_ones());
                        bits &= bits + (1 << x);
                        let start = Point::new(corner.x + i64::from(x), corner.y + y as i64);
                        match &mut open {
                            Some((first, so_far))
                                if first.y == start.y && start.x.abs_diff(first.x) == *so_far =>
                            {
                                *so_far += length
                            }
                            _ => {
                                if let Some((first, length)) = open.replace((start, length)) {
                                    visitor(first, length);
                                }
                            }
                        }
                    }
                }
            }
        }
        if let Some((first, length)) = open {
            visitor(first, length);
        }
    }

    /// The cells inside `area`.
    #[must_use]
    pub fn inside(&self, area: Bounds) -> Self {
        if self.bounds().is_none_or(|bounds| bounds.union(area) == area) {
            return self.clone();
        }
        self.edited(|tree| tree.cut(area, Keep::Inside))
    }

    /// The cells outside `area`.
    #[must_use]
    pub fn outside(&self, area: Bounds) -> Self {
        self.edited(|tree| tree.cut(area, Keep::Outside))
    }

    /// The cells of both sets. A cell that is in both takes its state from `other`.
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        self.edited(|tree| tree.overlay(other.tree()))
    }

    /// The cells moved `dx` to the right and `dy` down.
    pub fn moved(&self, dx: i64, dy: i64) -> Result<Self, RunError> {
        if (dx, dy) == (0, 0) {
            return Ok(self.clone());
        }
        let mut tree = Tree::clone(&self.0);
        tree.translate(dx.into(), dy.into(), DEFAULT_MEMORY_LIMIT)
            .map_err(|_| RunError::OutOfMemory(DEFAULT_MEMORY_LIMIT))?;
        tree.is_within_limit()
            .then(|| Self::from_tree(tree.compacted()))
            .ok_or(RunError::EdgeOfSpace)
    }

    /// The cells moved so that the top left of their bounds is at `corner`.
    pub fn placed_at(&self, corner: Point) -> Result<Self, RunError> {
        let from = self.bounds().map_or(corner, Bounds::top_left);
        let offset = corner.x.checked_sub(from.x).zip(corner.y.checked_sub(from.y));
        let (dx, dy) = offset.ok_or(RunError::EdgeOfSpace)?;
        self.moved(dx, dy)
    }

    /// The cells rotated or reflected. The top left corner of their bounds stays in place.
    pub fn turned(&self, turn: Turn) -> Result<Self, RunError> {
        let tree = match turn {
            Turn::FlipHorizontal => self.0.mirrored(),
            Turn::FlipVertical => self.0.transposed().mirrored().transposed(),
            Turn::Clockwise => self.0.transposed().mirrored(),
            Turn::Anticlockwise => self.0.mirrored().transposed(),
        };
        let turned = Self::from_tree(tree)
            .placed_at(self.bounds().map_or(Point::default(), Bounds::top_left))?;
        turned.0.is_within_limit().then_some(turned).ok_or(RunError::EdgeOfSpace)
    }

    fn edited(&self, edit: impl FnOnce(&mut Tree)) -> Self {
        let mut tree = Tree::clone(&self.0);
        edit(&mut tree);
        Self::from_tree(tree.compacted())
    }
}

/// Points past [`LIMIT`](crate::LIMIT) are left out.
impl FromIterator<Point> for Cells {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let builder = TreeBuilder::of(points.into_iter().filter(|point| point.is_within_limit()));
        Self::from_tree(builder.finish().unwrap_or_default())
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.has_same_cells(&other.0)
    }
}

impl Eq for Cells {}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.population() {
            0..=200 => f
                .debug_set()
                .entries(self.to_points().iter().map(|point| (point.x, point.y)))
                .finish(),
            population => write!(f, "{population} cells in {:?}", self.bounds()),
        }
    }
}
