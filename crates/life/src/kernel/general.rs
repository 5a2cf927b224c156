//! The kernel for any rule. It lays the cells out in memory, for a step that was made for that rule:
//! compiled if the program can do that, and otherwise interpreted.

use wide::u32x4;

use super::exceptions::Exceptions;
use super::{Kernel, KernelInput, Stripe};
use crate::rule::RuleTable;

/// Ten stripes, each as its east, centre and west, and then the eight of the next generation.
pub(super) type Vectors = [u32x4; 38];
pub(super) const INPUT_VECTORS: usize = 30;

/// Fills in the last eight of the vectors.
pub type CompiledStep = extern "C" fn(&mut [[u32; 4]; 38]);

/// Makes the step for a rule, which is given as the next state of each 3 × 3 square of cells. In an
/// index, bit 8 is the north-west cell and bit 0 the south-east.
pub type Compiler = fn(&[bool; RuleTable::SIZE]) -> Option<CompiledStep>;

pub(crate) struct General {
    compiled: Option<CompiledStep>,
    interpreted: Exceptions,
    vectors: Vectors,
}

impl General {
    pub fn new(table: &RuleTable, compiler: Option<Compiler>) -> Self {
        Self {
            compiled: compiler.and_then(|it| it(&std::array::from_fn(|cells| table.get(cells)))),
            interpreted: Exceptions::new(table),
            vectors: [u32x4::ZERO; _],
        }
    }

    #[inline(always)]
    fn set(&mut self, index: usize, Stripe { west, centre, east }: Stripe) {
        self.vectors[3 * index] = east;
        self.vectors[3 * index + 1] = centre;
        self.vectors[3 * index + 2] = west;
    }
}

impl Kernel for General {
    fn cost(&self) -> u64 {
        self.interpreted.cost.div_ceil(if self.compiled.is_some() { 2 } else { 1 })
    }

    #[inline(always)]
    fn step_into(&mut self, cells: &impl KernelInput, mut put: impl FnMut(usize, u32x4)) {
        self.set(0, cells.above());
        each_stripe!(|index| self.set(index + 1, cells.stripe(index)));
        self.set(9, cells.below());
        match self.compiled {
            Some(step) => step(bytemuck::cast_mut(&mut self.vectors)),
            None => self.interpreted.step(&mut self.vectors),
        }
        each_stripe!(|index| put(index, self.vectors[INPUT_VECTORS + index]));
    }
}
