//! A pattern while it is being read.

use super::error::Cause;
use super::viewer;
use crate::cells::Cells;
use crate::geometry::{LIMIT, Point};
use crate::pattern::Pattern;
use crate::text::{excerpt, printable};
use crate::tree::TreeBuilder;

/// Further comment lines are dropped, with a notice.
const MAX_COMMENT_LINES: usize = 5_000;

/// A pattern that has been read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The pattern.
    pub pattern: Pattern,
    /// A sentence for each thing that had to be dropped or guessed.
    pub notices: Vec<String>,
}

pub(super) struct PatternBuilder {
    /// A reader that builds its own tree sets the cells here. The others use [`PatternBuilder::add_run`].
    pub pattern: Pattern,
    pub notices: Vec<String>,
    /// Whether the rule is a History or Super one, whose odd states are the live cells.
    pub has_markings: bool,
    /// The place of the first item of an RLE body, once a `#CXRLE` line or the header gives it.
    pub origin: Option<Point>,
    /// Whether the text is its format's way of saying that there are no cells.
    pub is_meant_empty: bool,
    pub memory_limit: usize,
    tree_builder: TreeBuilder,
}

impl PatternBuilder {
    pub fn new(memory_limit: usize) -> Self {
        let tree_builder = TreeBuilder::new(memory_limit);
        Self {
            pattern: Pattern::default(),
            notices: Vec::new(),
            has_markings: false,
            origin: None,
            is_meant_empty: false,
            memory_limit,
            tree_builder,
        }
    }

    pub fn notice(&mut self, notice: impl AsRef<str>) {
        if !self.notices.iter().any(|known| known == notice.as_ref()) {
            self.notices.push(notice.as_ref().to_owned());
        }
    }

    pub fn notice_further_patterns(&mut self) {
        self.notice("There are several patterns, and only the first was read.");
    }

    /// Takes a line that stands above the pattern without being part of its format.
    pub fn prose(&mut self, line: &str) {
        if line.starts_with('#') {
            self.hash_line(line);
        } else if self.pattern.name.is_none() {
            self.notice(format!("“{}” was taken as the title.", excerpt(line)));
            self.name(line);
        } else {
            self.comment(line);
        }
    }

    /// Takes a `#` line that has no effect on the cells.
    pub fn hash_line(&mut self, line: &str) {
        match line.split_at_checked(2) {
            Some(("#N", name)) => self.name(name),
            Some(("#O", author)) => self.author(author),
            Some(("#C" | "#c" | "#D", comment)) => self.comment(comment),
            _ => {
                let comment = line.trim_start_matches('#');
                if !comment.is_empty() && comment.bytes().all(|byte| b"#. ".contains(&byte)) {
                    self.notice(
                        "A line that looks like a row of “#” cells was taken as a comment.",
                    );
                }
                self.comment(comment);
            }
        }
    }

    pub fn name(&mut self, text: &str) {
        match self.pattern.name {
            None => self.pattern.name = non_empty_printable(text),
            Some(_) => self.comment(text),
        }
    }

    pub fn author(&mut self, text: &str) {
        match self.pattern.author {
            None => self.pattern.author = non_empty_printable(text),
            Some(_) => self.comment(text),
        }
    }

    pub fn comment(&mut self, text: &str) {
        // The line that reading adds for a script must not push out another.
        let has_anchor =
            self.pattern.comments.first().is_some_and(|line| line.starts_with(viewer::ANCHOR));
        if self.pattern.comments.len() < MAX_COMMENT_LINES + usize::from(has_anchor) {
            self.pattern.comments.push(non_empty_printable(text).unwrap_or_default());
        } else {
            self.notice("Comments after the first 5,000 lines were dropped.");
        }
    }

    pub fn rule(&mut self, text: &str) -> Result<(), Cause> {
        let (name, grid) = text.split_at(text.find(':').unwrap_or(text.len()));
        let name = name.trim_end();
        let unmarked = ["History", "Super"].iter().find_map(|suffix| {
            let (base, end) = name.split_at_checked(name.len().checked_sub(suffix.len())?)?;
            end.eq_ignore_ascii_case(suffix).then(|| format!("{base}{grid}").parse().ok())?
        });
        self.has_markings = unmarked.is_some();
        self.pattern.rule = unmarked.map_or_else(|| text.parse(), Ok)?;
        Ok(())
    }

    pub fn generation(&mut self, text: &str) -> Result<(), Cause> {
        let number = text.trim().replace(',', "").parse().ok();
        self.pattern.generation =
            number.filter(|&n| n <= LIMIT as u64).ok_or(Cause::BadGeneration)?;
        Ok(())
    }

    /// Whether a cell of a multi-state file is alive.
    #[inline]
    pub fn is_alive(&mut self, state: u32) -> Result<bool, Cause> {
        match state {
            0 | 1 => {}
            _ if !self.has_markings => return Err(Cause::ExtraState(state)),
            6 => self.notice(
                "Boundary cells, which kill their neighbours, were dropped, so the run may differ.",
            ),
            _ => self.notice("History markings were dropped. The live cells are all kept."),
        }
        Ok(state % 2 == 1)
    }

    /// Brings `length` cells to life, from (`x`, `y`) rightwards.
    #[inline]
    pub fn add_run(&mut self, x: i64, y: i64, length: u64) -> Result<(), Cause> {
        if x.unsigned_abs().max(y.unsigned_abs()) > LIMIT as u64 || length > LIMIT.abs_diff(x) + 1 {
            return Err(Cause::TooFarOut);
        }
        self.tree_builder
            .add_run(Point::new(x, y), length)
            .map_err(|_| Cause::OutOfMemory(self.memory_limit))
    }

    /// Adds the 32 cells from `x`, which is a multiple of 32 and well within the limit.
    #[inline]
    pub fn add_word(&mut self, x: i64, y: i64, cells: u32) -> Result<(), Cause> {
        self.tree_builder
            .add_word(Point::new(x, y), cells)
            .map_err(|_| Cause::OutOfMemory(self.memory_limit))
    }

    /// Moves the runs added so far into the pattern.
    pub fn build_cells(&mut self) -> Result<(), Cause> {
        let tree_builder = std::mem::replace(&mut self.tree_builder, TreeBuilder::new(0));
        let tree = tree_builder.finish().map_err(|_| Cause::OutOfMemory(self.memory_limit))?;
        if !tree.root.is_empty() {
            self.pattern.cells = Cells::from_tree(tree);
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Reading, Cause> {
        self.build_cells()?;
        viewer::run(&mut self);
        if !self.is_meant_empty && self.pattern.cells.population() == 0 {
            self.notice("No live cell was found, so the pattern is empty.");
        }
        self.notices.extend(self.pattern.set_rule(self.pattern.rule));
        Ok(Reading { pattern: self.pattern, notices: self.notices })
    }
}

fn non_empty_printable(text: &str) -> Option<String> {
    Some(printable(text.trim())).filter(|text| !text.is_empty())
}
