//! Work on a whole store, which can take seconds and so must be able to stop and go on later.
//!
//! It is written as `async` code that [`rest`]s after each [`BATCH`]. The compiler then keeps the
//! place, and the code reads as if it ran straight through. Nothing here waits for anything.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// How many entries of a store are dealt with between two rests.
pub(super) const BATCH: usize = 4096;

pub(crate) struct Chore<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Chore<T> {
    /// What a batch costs, in the engines' units of work.
    pub const WORK_PER_BATCH: u64 = BATCH as u64 / 4;

    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    pub fn finish(self) -> T {
        finish(self.0)
    }

    /// Does one batch, and returns the result if that was the last.
    pub fn resume(&mut self) -> Poll<T> {
        self.0.as_mut().poll(&mut Context::from_waker(Waker::noop()))
    }
}

/// Does all of `work` now.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

pub(crate) fn rest() -> impl Future<Output = ()> {
    let mut has_rested = false;
    std::future::poll_fn(move |_| {
        if std::mem::replace(&mut has_rested, true) { Poll::Ready(()) } else { Poll::Pending }
    })
}

/// Calls `batch` on the ranges that make up `0..length`, and rests after each.
pub(super) async fn in_batches(length: usize, batch: &mut dyn FnMut(std::ops::Range<usize>)) {
    let mut start = 0;
    while start < length {
        batch(start..length.min(start + BATCH));
        start += BATCH;
        rest().await;
    }
}
