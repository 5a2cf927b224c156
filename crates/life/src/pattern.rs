//! What a pattern file holds.

use crate::cells::Cells;
use crate::rule::Rule;

/// Cells at a generation under a rule, with whatever their author said about them.
///
/// [`Pattern::read`] takes any supported file, and [`Pattern::write`] makes one.
///
/// ```
/// use gridplay_life::{Format, Pattern};
///
/// let glider: Pattern = "[[0 0] [0 1] [0 2] [1 2] [2 1]]".parse()?;
/// assert_eq!(glider.write(Format::Rle)?, "x = 3, y = 3, rule = B3/S23\n3o$2bo$bo!\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pattern {
    /// The live cells.
    pub cells: Cells,
    /// The rule that they follow.
    pub rule: Rule,
    /// The generation that they are at.
    pub generation: u64,
    /// The pattern's name.
    pub name: Option<String>,
    /// Who made or found it.
    pub author: Option<String>,
    /// Remarks, a line each.
    pub comments: Vec<String>,
}

impl From<Cells> for Pattern {
    fn from(cells: Cells) -> Self {
        Self { cells, ..Self::default() }
    }
}

impl Pattern {
    /// Changes the rule. If its grid leaves cells out, they are dropped, and a notice says so.
    pub fn set_rule(&mut self, rule: Rule) -> Option<String> {
        self.rule = rule;
        let kept = self.cells.inside(rule.grid()?.bounds());
        let dropped = self.cells.population() - kept.population();
        self.cells = kept;
        match dropped {
            0 => None,
            1 => Some("1 cell lay outside the grid and was dropped.".to_owned()),
            _ => Some(format!("{dropped} cells lay outside the grid and were dropped.")),
        }
    }
}
