//! The engines, and the one interface that they implement.

mod auto;
mod hashlife;
mod sparse;
mod tiles;

use std::fmt;

use crate::frame::Frame;
use crate::geometry::{Bounds, Point};
use crate::memory::OutOfMemory;
use crate::rule::Rule;
use crate::space::GridPoint;
use crate::tree::Tree;

/// A way to compute generations. They all give the same cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineKind {
    /// Tiles or HashLife, whichever the run shows to be cheaper.
    #[default]
    Auto,
    /// The definition: a set of live cells. Slow.
    Sparse,
    /// Bit-packed tiles stepped with SIMD. Best for chaos.
    Tiles,
    /// Remembers what each square becomes, and jumps. Best for order. Needs the open plane.
    HashLife,
}

impl EngineKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Auto, Self::Sparse, Self::Tiles, Self::HashLife];

    /// The name used on the command line, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Sparse => "sparse",
            Self::Tiles => "tiles",
            Self::HashLife => "hashlife",
        }
    }

    /// The kind with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }
}

impl fmt::Display for EngineKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A run in progress, which an engine advances until the target or the work limit is reached.
///
/// One unit of work is about one generation of one tile under B3/S23.
pub(crate) struct Run {
    pub generation: u64,
    pub target: u64,
    pub work_done: u64,
    pub work_limit: u64,
}

impl Run {
    fn remaining(&self) -> u64 {
        self.target - self.generation
    }

    pub fn should_continue(&self) -> bool {
        self.generation < self.target && self.work_done < self.work_limit
    }

    fn parity(&self) -> usize {
        (self.generation % 2) as usize
    }
}

/// The rule is fixed for an engine's life, and its cells are always one whole generation.
pub(crate) trait Engine {
    /// The engine in use, which is never [`EngineKind::Auto`].
    fn kind(&self) -> EngineKind;
    fn advance(&mut self, run: &mut Run) -> Result<(), OutOfMemory>;
    fn is_alive(&self, point: Point) -> bool;
    fn set(&mut self, point: Point, is_alive: bool);
    fn population(&mut self) -> u128;
    fn bounds(&self) -> Option<Bounds>;
    fn paint(&mut self, frame: &mut Frame);
    fn to_tree(&self) -> Tree;
    fn bytes(&self) -> usize;
}

/// An [`EngineKind`] with the code that starts it. Keeping one of these in place of the kind lets a
/// program that never chooses [`EngineKind::Sparse`] be linked without that engine.
#[derive(Clone, Copy, Debug)]
pub struct Starter {
    pub(crate) kind: EngineKind,
    /// The cells lie within the rule's grid. HashLife gets no bounded grid.
    pub(crate) start: fn(&Tree, &Rule, memory_limit: usize) -> Started,
}

type Started = Result<Box<dyn Engine>, OutOfMemory>;

impl EngineKind {
    /// What starts an engine of this kind.
    // Inlined, so that a constant kind links only its own arm.
    #[inline(always)]
    pub fn starter(self) -> Starter {
        let start = match self {
            Self::Auto => start_auto,
            Self::Sparse => start_sparse,
            Self::Tiles => start_tiles,
            Self::HashLife => start_hashlife,
        };
        Starter { kind: self, start }
    }
}

fn start_auto(cells: &Tree, rule: &Rule, memory_limit: usize) -> Started {
    match rule.grid() {
        None => Ok(Box::new(auto::Auto::new(cells, rule, memory_limit)?)),
        Some(_) => start_tiles(cells, rule, memory_limit),
    }
}

fn start_sparse(cells: &Tree, rule: &Rule, memory_limit: usize) -> Started {
    Ok(match rule.grid() {
        None => Box::new(sparse::Sparse::<Point>::new(cells, rule, (), memory_limit)?),
        Some(grid) => Box::new(sparse::Sparse::<GridPoint>::new(cells, rule, grid, memory_limit)?),
    })
}

fn start_tiles(cells: &Tree, rule: &Rule, memory_limit: usize) -> Started {
    Ok(Box::new(tiles::Tiles::new(cells, rule, memory_limit)?))
}

fn start_hashlife(cells: &Tree, rule: &Rule, memory_limit: usize) -> Started {
    Ok(Box::new(hashlife::HashLife::new(cells.clone(), rule, memory_limit)?))
}
