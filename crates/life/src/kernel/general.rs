//! The kernel for any rule. It lays the cells out in memory, for a step that was made for that rule:
//! compiled if the program can do that, and otherwise the quicker of two that interpret it.

use wide::u32x4;

#[cfg(not(target_family = "wasm"))]
use super::exceptions::Exceptions;
use super::lookup::Lookup;
use super::{Kernel, KernelInput, Stripe};
use crate::rule::RuleTable;

/// Ten stripes, each as its east, centre and west, and then the eight of the next generation.
pub(super) type Vectors = [u32x4; 38];
pub(super) const INPUT_VECTORS: usize = 30;

/// Fills in the last eight of the vectors.
pub type CompiledStep = extern "C" fn(&mut [[u32; 4]; 38]);

/// Makes the step for a rule, which is given as the next state of each 3 × 3 square of cells. In an
/// index, bit 8 is the north-west cell and bit 0 the south-east. With the step comes its count of gates.
pub type Compiler = fn(&[bool; RuleTable::SIZE]) -> Option<(CompiledStep, usize)>;

/// The gates in a step of Conway's rule.
const GATES_PER_WORK: usize = 200;

enum Step {
    Compiled {
        step: CompiledStep,
        cost: u64,
    },
    #[cfg(not(target_family = "wasm"))]
    Exceptions(Box<Exceptions>),
    Lookup(Lookup),
}

impl Step {
    fn new(table: &RuleTable, compiler: Option<Compiler>) -> Self {
        let compile = |it: Compiler| it(&std::array::from_fn(|cells| table.get(cells)));
        if let Some((step, gates)) = compiler.and_then(compile) {
            return Self::Compiled { step, cost: gates.div_ceil(GATES_PER_WORK) as u64 };
        }
        #[cfg(not(target_family = "wasm"))]
        if let Some(exceptions) = Exceptions::if_few(table) {
            return Self::Exceptions(Box::new(exceptions));
        }
        Self::Lookup(Lookup::new(table))
    }
}

pub(crate) struct General {
    step: Step,
    vectors: Vectors,
}

impl General {
    pub fn new(table: &RuleTable, compiler: Option<Compiler>) -> Self {
        Self { step: Step::new(table, compiler), vectors: [u32x4::ZERO; _] }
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
        match &self.step {
            Step::Compiled { cost, .. } => *cost,
            #[cfg(not(target_family = "wasm"))]
            Step::Exceptions(exceptions) => exceptions.cost,
            Step::Lookup(lookup) => lookup.cost(),
        }
    }

    #[inline(always)]
    fn step_into(&mut self, cells: &impl KernelInput, mut put: impl FnMut(usize, u32x4)) {
        self.set(0, cells.above());
        each_stripe!(|index| self.set(index + 1, cells.stripe(index)));
        self.set(9, cells.below());
        match &mut self.step {
            Step::Compiled { step, .. } => step(bytemuck::cast_mut(&mut self.vectors)),
            #[cfg(not(target_family = "wasm"))]
            Step::Exceptions(exceptions) => exceptions.step(&mut self.vectors),
            Step::Lookup(lookup) => lookup.step(&mut self.vectors),
        }
        each_stripe!(|index| put(index, self.vectors[INPUT_VECTORS + index]));
    }
}
