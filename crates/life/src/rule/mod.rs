//! Rules: which cells are born and which survive, and on what grid.
//!
//! A [`Rule`] is self-contained: it holds its grid and any rule table, so nothing is parsed twice.
//! Each family's notation and definition are in a module here. [`Kind`] lists the families.

mod error;
mod grid;
mod kind;
pub(crate) mod larger;
mod life_like;
pub(crate) mod marking;
mod names;
mod palette;
pub(crate) mod parse;
mod table;
mod tables;

use std::fmt;

use crate::cells::Cells;
use crate::cells::geometry::Lattice;
pub use error::RuleError;
pub(crate) use grid::Edge;
pub use grid::Grid;
pub(crate) use kind::{Kind, Neighbour, neighbours_of, square_at, square_round, weighted_count};
#[cfg(not(target_family = "wasm"))]
pub(crate) use life_like::Counts;
use life_like::LifeLike;
pub use life_like::{Arrangement, Neighbourhood};
pub(crate) use life_like::{CENTRE, TruthTable};
pub use marking::Marking;
pub use palette::Swatch;
pub(crate) use palette::state_name;
pub use table::{Table, TableError};
pub use tables::{Found, TableSource, Tables};

/// A rule of any family, with its grid if that is bounded. A clone is cheap.
///
/// Rules parse from every spelling that Golly knows and display in the canonical one. To parse the
/// name of a rule table that is not built in, use [`Tables::rule`].
///
/// ```
/// use gridplay_life::Rule;
///
/// let high_life: Rule = "23/36".parse()?;
/// assert_eq!(high_life.to_string(), "B36/S23");
/// # Ok::<(), gridplay_life::RuleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    kind: Kind,
    grid: Option<Grid>,
}

impl Default for Rule {
    /// Conway's Life, B3/S23, on the open plane.
    fn default() -> Self {
        Self { kind: Kind::TwoState(LifeLike::conway()), grid: None }
    }
}

impl From<Table> for Rule {
    fn from(table: Table) -> Self {
        Self { kind: Kind::Table(table), grid: None }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)?;
        self.grid.map_or(Ok(()), |grid| write!(f, ":{grid}"))
    }
}

impl Rule {
    pub(crate) fn kind(&self) -> &Kind {
        &self.kind
    }

    /// The number of states that a cell can have, counting 0 and the extra states (marks) of
    /// History and Super.
    pub fn states(&self) -> u16 {
        self.kind.states()
    }

    /// Whether `state` is alive: any odd state under History or Super, or else any state above 0.
    pub fn is_live(&self, state: u8) -> bool {
        if self.marking().is_some() { marking::is_live(state) } else { state != 0 }
    }

    /// `cells` with `added` put over them. Under History and Super, a mark never replaces a live
    /// cell. Every kind of pasting and moving uses this.
    pub fn merge(&self, cells: &Cells, added: &Cells) -> Cells {
        if self.marking().is_none() {
            return cells.union(added);
        }
        cells.merged(added, &|old, new| {
            if new == 0 || marking::is_live(old) && !marking::is_live(new) { old } else { new }
        })
    }

    /// The shape of the cells.
    pub fn lattice(&self) -> Lattice {
        self.kind.lattice()
    }

    /// How to show each state from 1 up. It is empty if the only states are dead and alive.
    pub fn swatches(&self) -> Vec<Swatch> {
        let states = if self.states() > 2 { 1..self.states() } else { 0..0 };
        states.map(|state| palette::swatch(&self.kind, state as u8)).collect()
    }

    /// Which cells are neighbours. For Larger than Life and rule tables, it is always `Moore`.
    pub fn neighbourhood(&self) -> Neighbourhood {
        self.kind.life_like().map_or(Neighbourhood::Moore, |rule| rule.neighbourhood)
    }

    /// The bounded grid, or `None` on the open plane.
    pub fn grid(&self) -> Option<Grid> {
        self.grid
    }

    /// The same rule on `grid`, or with `None`, on the open plane.
    pub(crate) fn with_grid(&self, grid: Option<Grid>) -> Self {
        Self { kind: self.kind.clone(), grid }
    }

    /// This rule on the grid of `other`, unless it has a grid of its own.
    pub fn or_grid_of(&self, other: &Self) -> Result<Self, RuleError> {
        let rule = self.with_grid(self.grid.or(other.grid));
        match rule.grid_fault() {
            Some(fault) => Err(RuleError::new(&rule.to_string(), error::Cause::BadGrid(fault))),
            None => Ok(rule),
        }
    }

    /// The same rule on the open plane.
    #[must_use]
    pub fn unbounded(&self) -> Self {
        self.with_grid(None)
    }

    /// What the rule makes of each arrangement of neighbours, in the order of rule strings. Only an
    /// isotropic rule on the nearest neighbours has such a list.
    pub fn arrangements(&self) -> Option<Vec<Arrangement>> {
        self.kind.life_like()?.arrangements()
    }

    /// This rule with a changed list of its [`arrangements`](Self::arrangements). History, Super or
    /// Generations states are kept, unless the list has B0, which those families do not allow.
    #[must_use]
    pub fn with_arrangements(&self, list: &[Arrangement]) -> Self {
        let Some(rule) = self.kind.life_like().map(|it| it.with_arrangements(list)) else {
            return self.clone();
        };
        let kind = match self.kind {
            Kind::Marked(_, marking) if !rule.has_b0() => Kind::Marked(rule, marking),
            Kind::Generations(_, states) if !rule.has_b0() => Kind::Generations(rule, states),
            _ => Kind::TwoState(rule),
        };
        Self { kind, grid: self.grid }
    }

    /// The marks that a History or Super rule carries.
    pub fn marking(&self) -> Option<Marking> {
        if let Kind::Marked(_, marking) = self.kind { Some(marking) } else { None }
    }

    /// The two-state rule that a History or Super rule follows. Any other rule is returned as it is.
    #[must_use]
    pub fn without_marks(&self) -> Self {
        match self.kind {
            Kind::Marked(rule, _) => Self { kind: Kind::TwoState(rule), grid: self.grid },
            _ => self.clone(),
        }
    }

    /// The rule table, if the rule is one.
    pub fn table(&self) -> Option<&Table> {
        if let Kind::Table(table) = &self.kind { Some(table) } else { None }
    }

    /// The rule of `table`, on this rule's grid.
    #[must_use]
    pub fn with_table(&self, table: Table) -> Self {
        Self { kind: Kind::Table(table), grid: self.grid }
    }

    /// Whether engines store a byte for each cell. They store one bit only under a two-state
    /// Life-like rule.
    pub(crate) fn needs_bytes(&self) -> bool {
        !matches!(self.kind, Kind::TwoState(_))
    }

    /// The truth tables for even and for odd generations. See [`LifeLike::phases`]. They are empty
    /// for Larger than Life and for a rule table.
    pub(crate) fn phases(&self) -> [TruthTable; 2] {
        self.kind.life_like().map_or([TruthTable::EMPTY; 2], LifeLike::phases)
    }

    /// 2 if even and odd generations are computed differently, and otherwise 1.
    pub fn phase_count(&self) -> u64 {
        let flashes = match &self.kind {
            Kind::Larger(rule) => rule.has_flashing_background(),
            kind => kind.life_like().is_some_and(LifeLike::has_flashing_background),
        };
        1 + u64::from(flashes)
    }

    pub(crate) fn is_well_known(&self) -> bool {
        names::has_name(&self.kind.to_string())
    }

    /// The rule string for a truth table with this many `states`.
    pub(crate) fn spell(table: TruthTable, neighbourhood: Neighbourhood, states: u16) -> String {
        life_like::notation::spell(&LifeLike { table, neighbourhood }, states)
    }

    /// Why the rule cannot run on its grid, if it cannot.
    pub(crate) fn grid_fault(&self) -> Option<&'static str> {
        let (Kind::Larger(rule), Some(grid)) = (&self.kind, self.grid) else { return None };
        let (width, height) = grid.size();

        if grid.plain_joins().is_none() {
            Some("Larger than Life runs on a plane, or on a torus without a shift")
        } else if width.min(height) == 0 {
            Some(grid::NO_OPEN_SIDES)
        } else if width.min(height) < 2 * rule.reach() as i64 {
            Some("the grid's sides must be at least twice the range")
        } else if rule.lattice() == Lattice::Triangular
            && (width % 2 != 0 || (width + height) % 4 != 0)
        {
            // Golly orients triangles from the grid's corner, and we from the origin. The two agree
            // only at these sizes.
            Some("the sides of a grid of triangles must be even, and add up to a multiple of 4")
        } else {
            None
        }
    }
}
