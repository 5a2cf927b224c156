//! Limits on the size of files.

/// The largest pattern file that is read: 64 MiB.
pub const FILE_SIZE_LIMIT: usize = 64 << 20;

pub(super) const INFLATED_SIZE_LIMIT: usize = 256 << 20;

/// The most cells that are written in a format other than macrocell.
pub(super) const CELL_EXPORT_LIMIT: u128 = 50_000_000;
