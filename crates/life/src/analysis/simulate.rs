//! Runs a copy of a pattern, for the proofs that compare generations.

use crate::cells::Cells;
use crate::pattern::Pattern;
use crate::universe::Universe;

/// The cells of `pattern` after `generations`.
pub(super) fn cells_after(pattern: &Pattern, generations: u64) -> Option<Cells> {
    let mut universe = Universe::new(pattern).ok()?;
    universe.run_to(pattern.generation + generations).ok()?;
    Some(universe.cells())
}
