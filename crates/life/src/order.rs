//! Sorting, for where it is not the main cost.

use std::collections::BinaryHeap;

/// A heapsort. The standard sorts are quicker, but add 2 KB to the page for each type sorted.
pub(crate) fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}
