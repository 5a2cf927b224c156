//! Random cells for the board. Under a rule table they take any of its states.

use gridplay_life::{Bounds, Cells, HashSoup, Pattern, Point, RunError, Soup};
use gridplay_protocol::{Error, geometry};

/// A bit for each cell, and as much again for the tree that holds them.
const CELLS_PER_BYTE: u128 = 4;
const BYTES_PER_CELL_WITH_STATES: u128 = 24;

/// Puts the soup in `blank`. Its top left is at the origin, but on a bounded grid it is centred.
pub fn open(soup: Soup, mut blank: Pattern, memory_limit: usize) -> Result<Pattern, Error> {
    let Soup { width, height, seed, symmetry, .. } = soup;
    check_room(
        geometry::bounds_at(Point::default(), width.into(), height.into()),
        &blank,
        memory_limit,
    )?;
    let mut cells = soup.cells().map_err(|error| Error::CannotRun(error.to_string()))?;
    if blank.rule.grid().is_some() {
        cells = cells.moved(-i64::from(width / 2), -i64::from(height / 2))?;
    }
    // Random states would undo a symmetry.
    blank.cells =
        if symmetry == Default::default() { in_states(cells, seed, &blank) } else { cells };
    blank.drop_cells_off_grid();
    Ok(blank)
}

pub fn open_hashed(soup: &HashSoup, blank: Pattern) -> Pattern {
    let mut pattern = Pattern { cells: soup.cells(), ..blank };
    pattern.drop_cells_off_grid();
    pattern
}

/// Random cells in `area`, for the rule of `pattern`.
pub fn fill(
    area: Bounds,
    seed: u64,
    pattern: &Pattern,
    memory_limit: usize,
) -> Result<Cells, RunError> {
    check_room(area, pattern, memory_limit)?;
    Ok(in_states(Cells::soup(area, seed)?, seed, pattern))
}

/// Refuses a soup that is too large before it is made, since WebAssembly's memory never shrinks.
fn check_room(area: Bounds, pattern: &Pattern, memory_limit: usize) -> Result<(), RunError> {
    let cells = u128::from(area.width()) * u128::from(area.height());
    let is_table = pattern.rule.table().is_some();
    let bytes = if is_table {
        cells.saturating_mul(BYTES_PER_CELL_WITH_STATES)
    } else {
        cells / CELLS_PER_BYTE
    };
    if bytes > memory_limit as u128 { Err(RunError::OutOfMemory(memory_limit)) } else { Ok(()) }
}

fn in_states(cells: Cells, seed: u64, pattern: &Pattern) -> Cells {
    if pattern.rule.table().is_none() {
        return cells;
    }
    let (mut random, last) = (fastrand::Rng::with_seed(seed), (pattern.rule.states() - 1) as u8);
    Cells::with_states(cells.to_points().into_iter().map(|point| (point, random.u8(1..=last))))
}
