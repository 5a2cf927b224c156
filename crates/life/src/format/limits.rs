//! Limits on the size of files.

/// The largest pattern file that is read: 64 MiB. Gzipped, it may unpack to four times as much.
pub const FILE_SIZE_LIMIT: usize = 64 << 20;

pub(super) const INFLATED_SIZE_LIMIT: usize = 4 * FILE_SIZE_LIMIT;

/// The most cells that are written in a format other than macrocell.
pub(super) const CELL_EXPORT_LIMIT: u128 = 50_000_000;
