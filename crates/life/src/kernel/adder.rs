//! Counts neighbours. Each stripe's three columns are added once, and the sum serves the stripes above
//! and below it.

use wide::u32x4;

use super::Stripe;

/// A count of up to three cells, in binary.
#[derive(Clone, Copy)]
pub(super) struct Sum {
    pub ones: u32x4,
    pub twos: u32x4,
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub cells: u32x4,
    /// West and east.
    pub sides: Sum,
    /// West, east and the cell itself.
    pub all: Sum,
}

impl Row {
    #[inline(always)]
    pub fn of(Stripe { west, centre, east }: Stripe) -> Self {
        let sides = Sum { ones: west ^ east, twos: west & east };
        let all = Sum { ones: sides.ones ^ centre, twos: sides.twos | sides.ones & centre };
        Self { cells: centre, sides, all }
    }
}

/// Adds three bits in every position, giving the ones and the twos.
#[inline(always)]
pub(super) fn add_three(a: u32x4, b: u32x4, c: u32x4) -> (u32x4, u32x4) {
    let odd = a ^ b;
    (odd ^ c, a & b | odd & c)
}

/// Runs `body` on each [`Row`] of a kernel's input, with the [`Sum`]s above and below it.
///
/// It is written out, since a compiler that keeps the loop also keeps the block in memory.
macro_rules! for_each_row {
    ($cells:ident, |$index:ident, $above:ident, $own:ident, $below:ident| $body:expr) => {
        for_each_row!($cells, |$index, $above, $own, $below| $body, 0 1 2 3 4 5 6)
    };
    ($cells:ident, |$index:ident, $above:ident, $own:ident, $below:ident| $body:expr, $($each:literal)*) => {
        let (mut $above, mut $own) = (Row::of($cells.above()).all, Row::of($cells.stripe(0)));
        $(
            let next = Row::of($cells.stripe($each + 1));
            let ($index, $below) = ($each, next.all);
            $body;
            $above = $own.all;
            $own = next;
        )*
        let ($index, $below) = (7, Row::of($cells.below()).all);
        $body;
    };
}
pub(super) use for_each_row;
