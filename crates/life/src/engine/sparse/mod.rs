//! The reference engine for every rule: a plain set of cells. It is slow, and the other engines are
//! tested against it.

mod many_states;
mod two_states;

use super::interface::{Engine, Setup};
use crate::cells::geometry::Point;
use crate::cells::tree::Tree;
use crate::memory::OutOfMemory;
use crate::space::GridPoint;
use many_states::SparseStates;
use two_states::Sparse;

pub(super) fn start(cells: &Tree, setup: &Setup) -> Result<Box<dyn Engine>, OutOfMemory> {
    let (rule, limit) = (&setup.rule, setup.memory_limit);
    Ok(match rule.grid() {
        _ if rule.needs_bytes() => Box::new(SparseStates::new(cells, setup)?),
        None => Box::new(Sparse::<Point>::new(cells, rule, (), limit)?),
        Some(grid) => Box::new(Sparse::<GridPoint>::new(cells, rule, grid, limit)?),
    })
}
