//! Rules: which cells are born and which survive, and on what grid.

mod display;
mod grid;
mod hensel;
mod names;
mod neighbourhood;
mod parse;
mod table;

pub(crate) use grid::Edge;
pub use grid::Grid;
pub use neighbourhood::Neighbourhood;
pub use parse::RuleError;
pub use table::Counts;
pub(crate) use table::{CENTRE, RuleTable};

/// A two-state rule on the square or hexagonal lattice, with its grid if that is bounded.
///
/// Rules parse from every spelling that Golly knows and display in the canonical one.
///
/// ```
/// use gridplay_life::Rule;
///
/// let high_life: Rule = "23/36".parse()?;
/// assert_eq!(high_life.to_string(), "B36/S23");
/// # Ok::<(), gridplay_life::RuleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    table: RuleTable,
    neighbourhood: Neighbourhood,
    grid: Option<Grid>,
}

impl Default for Rule {
    /// Conway's Life, B3/S23, on the open plane.
    fn default() -> Self {
        let (counts, neighbourhood) =
            (Counts { births: 0b1000, survivals: 0b1100 }, Neighbourhood::Moore);
        Self { table: RuleTable::totalistic(counts, neighbourhood), neighbourhood, grid: None }
    }
}

impl Rule {
    /// Which cells are neighbours.
    pub fn neighbourhood(&self) -> Neighbourhood {
        self.neighbourhood
    }

    /// The bounded grid, or `None` on the open plane.
    pub fn grid(&self) -> Option<Grid> {
        self.grid
    }

    /// The births and survivals, if the number of live neighbours alone decides them.
    pub fn counts(&self) -> Option<Counts> {
        self.table.counts(self.neighbourhood)
    }

    /// A totalistic rule with this one's neighbourhood and grid.
    pub fn with_counts(self, counts: Counts) -> Self {
        Self { table: RuleTable::totalistic(counts, self.neighbourhood), ..self }
    }

    pub(crate) fn with_grid(self, grid: Option<Grid>) -> Self {
        Self { grid, ..self }
    }

    /// 2 if even and odd generations follow different tables, and otherwise 1.
    pub(crate) fn phase_count(&self) -> u64 {
        1 + u64::from(self.table.get(0) && !self.table.get(RuleTable::SIZE - 1))
    }

    /// The tables that engines apply on even and on odd generations.
    ///
    /// B0 would fill the whole plane, so engines hold the cells that differ from the background.
    /// Under both tables, empty space stays empty.
    pub(crate) fn phases(&self) -> [RuleTable; 2] {
        const ALL: usize = RuleTable::SIZE - 1;
        let table = self.table;
        match (table.get(0), table.get(ALL)) {
            (false, _) => [table; 2],
            // The background is alive for good.
            (true, true) => [RuleTable::from_fn(|cells| !table.get(ALL ^ cells)); 2],
            // The background is alive on odd generations.
            (true, false) => [
                RuleTable::from_fn(|cells| !table.get(cells)),
                RuleTable::from_fn(|cells| table.get(ALL ^ cells)),
            ],
        }
    }
}
