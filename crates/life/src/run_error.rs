//! The errors of running or moving cells.

use crate::memory::size_in_words;

/// Why a universe cannot start or continue. A running one keeps its last complete generation.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error,
)]
pub enum RunError {
    /// The cells alone need more than this many bytes.
    #[error("the pattern needs more than the memory limit of {}", size_in_words(*.0))]
    OutOfMemory(usize),
    /// A cell has reached the limit on coordinates.
    #[error("the pattern has reached the edge of space, 2^62 cells from the centre")]
    EdgeOfSpace,
    /// The requested generation is greater than 2^62.
    #[error("generations stop at 2^62")]
    EndOfTime,
    /// HashLife was asked to run a bounded grid.
    #[error("HashLife cannot run a bounded grid; choose another engine")]
    HashLifeNeedsOpenPlane,
    /// HashLife was asked to run Larger than Life.
    #[error("HashLife cannot run Larger than Life; choose another engine")]
    HashLifeNeedsShortRange,
}
