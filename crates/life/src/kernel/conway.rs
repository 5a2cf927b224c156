//! B3/S23 as a network of gates: 19 for 128 cells.
//!
//! Each stripe's three columns are added once, and the sum serves the stripes above and below it.
//! The eight neighbours then come to a ones bit and four bits that are each worth two. They total
//! 2 or 3 when exactly one of those four is set.

use wide::u32x4;

use super::{Kernel, KernelInput, Stripe, add_three};

pub(crate) struct Conway;

/// A count of up to three cells, in binary.
#[derive(Clone, Copy)]
struct Sum {
    ones: u32x4,
    twos: u32x4,
}

#[derive(Clone, Copy)]
struct Row {
    cells: u32x4,
    /// West and east.
    sides: Sum,
    /// West, east and the cell itself.
    all: Sum,
}

impl Row {
    #[inline(always)]
    fn of(Stripe { west, centre, east }: Stripe) -> Self {
        let sides = Sum { ones: west ^ east, twos: west & east };
        let all = Sum { ones: sides.ones ^ centre, twos: sides.twos | sides.ones & centre };
        Self { cells: centre, sides, all }
    }

    #[inline(always)]
    fn next(self, above: Sum, below: Sum) -> u32x4 {
        let (ones, carry) = add_three(above.ones, below.ones, self.sides.ones);
        let [a, b, c, d] = [above.twos, below.twos, self.sides.twos, carry];
        let exactly_one = ((a ^ b) ^ (c ^ d)) & ((a | b) ^ (c | d));
        exactly_one & (ones | self.cells)
    }
}

impl Kernel for Conway {
    fn cost(&self) -> u64 {
        1
    }

    #[inline(always)]
    fn step_into(&mut self, cells: &impl KernelInput, mut put: impl FnMut(usize, u32x4)) {
        let (mut above, mut own) = (Row::of(cells.above()).all, Row::of(cells.stripe(0)));
        // Written out, since a compiler that keeps the loop also keeps the block in memory.
        macro_rules! stripes {
            ($($index:literal from $below:expr),*) => {$(
                let below = Row::of($below);
                put($index, own.next(above, below.all));
                above = own.all;
                own = below;
            )*};
        }
        stripes!(
            0 from cells.stripe(1), 1 from cells.stripe(2), 2 from cells.stripe(3),
            3 from cells.stripe(4), 4 from cells.stripe(5), 5 from cells.stripe(6),
            6 from cells.stripe(7)
        );
        put(7, own.next(above, Row::of(cells.below()).all));
    }
}
