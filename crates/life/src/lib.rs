//! Conway's Game of Life and its relatives, on a plane without an edge.
//!
//! Read a [`Pattern`], start a [`Universe`] on it, and run it as far as you like:
//!
//! ```
//! use gridplay_life::{Pattern, Universe};
//!
//! let glider: Pattern = "bo$2bo$3o!".parse()?;
//! let mut universe = Universe::new(&glider)?;
//! universe.run_to(4_000_000_000)?;
//! assert_eq!(universe.cells(), glider.cells.moved(1_000_000_000, 1_000_000_000)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate does no I/O and reads no clock. The caller gives long-running work a budget, and
//! passes in any random seed.

mod analysis;
pub mod catalogue;
mod cells;
pub mod challenge;
mod engine;
mod format;
mod generation;
mod math;
mod memory;
mod pattern;
mod resumable;
mod rule;
mod run_error;
pub mod space;
mod speed;
mod text;

pub use analysis::explanation::{Explanation, reason};
pub use analysis::soup_search::{
    Census, Find, Formation, Lifespan, SearchError, Searcher, SoupSearch,
};
pub use analysis::{Analysis, Behaviour, Fact, Rotor, Sighting, Verdict};
pub use cells::geometry::{Bounds, LIMIT, Lattice, Point};
pub use cells::hash_soup::{HashSoup, HashSymmetry};
pub use cells::region::Region;
pub use cells::soup::{Soup, SoupError, Symmetry};
pub use cells::{Cells, Turn};
pub use engine::frame::Viewport;
pub use engine::interface::EngineKind;
pub use engine::kernel::{CompiledStep, Compiler};
pub use engine::tally::Tally;
pub use engine::universe::{RunOptions, Universe};
pub use format::{
    Bundle, ENTRY_LIMIT, FILE_SIZE_LIMIT, Format, INFLATED_SIZE_LIMIT, NamedFile, ReadError,
    ReadOptions, Reading, ViewerScript, WriteError,
};
pub use generation::{GenerationError, parse_generation};
pub use memory::DEFAULT_MEMORY_LIMIT;
pub use pattern::Pattern;
pub use rule::{
    Arrangement, Found, Grid, Marking, Neighbourhood, Rule, RuleError, Swatch, Table, TableError,
    TableSource, Tables,
};
pub use run_error::RunError;
pub use speed::speed;
