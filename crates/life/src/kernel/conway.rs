//! B3/S23 as a network of gates: 19 for 128 cells.
//!
//! The eight neighbours come to a ones bit and four bits that are each worth two. They total 2 or 3
//! when exactly one of those four is set.

use wide::u32x4;

use super::adder::{Row, Sum, add_three, for_each_row};
use super::{Kernel, KernelInput};

pub(crate) struct Conway;

#[inline(always)]
fn next(above: Sum, own: Row, below: Sum) -> u32x4 {
    let (ones, carry) = add_three(above.ones, below.ones, own.sides.ones);
    let [a, b, c, d] = [above.twos, below.twos, own.sides.twos, carry];
    let exactly_one = ((a ^ b) ^ (c ^ d)) & ((a | b) ^ (c | d));
    exactly_one & (ones | own.cells)
}

impl Kernel for Conway {
    fn take_work(&mut self, steps: u64) -> u64 {
        steps
    }

    #[inline(always)]
    fn step_into(&mut self, cells: &impl KernelInput, mut put: impl FnMut(usize, u32x4)) {
        for_each_row!(cells, |index, above, own, below| put(index, next(above, own, below)));
    }
}
