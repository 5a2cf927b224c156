//! The marks of a History or Super pattern, kept beside its live cells.

use crate::cells::Cells;
use crate::rule::Marking;
use crate::rule::marking::{self, WALL};

/// The marks of a History or Super pattern. See [`Pattern::marks`](crate::Pattern::marks).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    pub(crate) marking: Marking,
    /// Every state, the live ones too, as they were when the two were parted.
    pub(crate) states: Cells,
}

impl Marks {
    /// Which set of marks these are.
    pub fn marking(&self) -> Marking {
        self.marking
    }

    /// Every state, with those cells alive that are in `live`, which may since have been changed.
    pub(crate) fn under(&self, live: &Cells) -> Cells {
        self.states.merged(live, &|state, live| match (marking::is_live(state), live != 0) {
            (true, false) => marking::once_dead(state),
            (false, true) if state == 4 || state == 8 => state - 1,
            (false, true) => 1,
            _ => state,
        })
    }

    /// Whether the live cells may run otherwise than they would alone.
    pub(crate) fn has_walls(&self) -> bool {
        self.states.population_from(WALL.into()) > self.states.population_from((WALL + 1).into())
    }
}
