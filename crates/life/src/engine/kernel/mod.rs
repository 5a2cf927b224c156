//! One generation of a [`Block`], with 128 cells in each operation.
//!
//! Every bit of a vector is a different cell, and a rule becomes a network of logic gates that runs
//! on all of them at once. Conway's rule has a hand-written network, and all other totalistic rules
//! share a second. A nearly totalistic rule adds a list of exceptions, and any other rule uses a
//! lookup table. The caller may supply a JIT compiler, which replaces those last two. The browser's
//! workers use one for every rule but Conway's, and fall back on the lookup table.

/// Evaluates an expression for each of the eight stripes. It is unrolled because, with a loop, the
/// compiler keeps the stripes in memory, not in registers.
macro_rules! each_stripe {
    (|$index:ident| $value:expr) => { each_stripe!(|$index| $value, 0 1 2 3 4 5 6 7) };
    (|$index:ident| $value:expr, $($each:literal)*) => { [$({ let $index = $each; $value }),*] };
}

mod adder;
mod conway;
#[cfg(not(target_family = "wasm"))]
mod exceptions;
mod general;
mod lookup;
#[cfg(not(target_family = "wasm"))]
mod totalistic;
mod vectors;

use wide::u32x4;

use crate::cells::block::Block;
use crate::rule::{Rule, TruthTable};
pub(crate) use conway::Conway;
pub(crate) use general::General;
pub use general::{CompiledStep, Compiler};

/// Four rows of cells, and the same rows moved so that each cell lines up with a side neighbour.
#[derive(Clone, Copy)]
pub(crate) struct Stripe {
    pub west: u32x4,
    pub centre: u32x4,
    pub east: u32x4,
}

impl Stripe {
    /// A stripe with only dead cells beyond its west and east ends.
    #[inline(always)]
    pub fn alone(centre: u32x4) -> Self {
        Self { west: centre << 1, centre, east: centre >> 1 }
    }
}

/// A block with the ring of cells round it.
pub(crate) trait KernelInput {
    /// The rows just above stripe 0.
    fn above(&self) -> Stripe;
    fn stripe(&self, index: usize) -> Stripe;
    /// The rows just below stripe 7.
    fn below(&self) -> Stripe;
}

pub(crate) trait Kernel {
    /// The units of work for the `steps` run since the last call. A [`Conway`] step is one unit.
    fn take_work(&mut self, steps: u64) -> u64;

    /// Gives `put` each stripe of the next generation, with its index, as soon as it is known.
    /// A caller that stores each at once spills far fewer registers than one that gathers a block.
    fn step_into(&mut self, cells: &impl KernelInput, put: impl FnMut(usize, u32x4));

    #[inline(always)]
    fn step(&mut self, cells: &impl KernelInput) -> Block {
        let mut next = Block::EMPTY;
        self.step_into(cells, |index, stripe| next.0[index] = stripe);
        next
    }
}

/// The kernel for one truth table. Callers match on it outside their loops, so that each loop is
/// specialised for one kernel.
pub(crate) enum AnyKernel {
    Conway(Conway),
    /// Not built for wasm, where the workers JIT-compile these rules instead.
    #[cfg(not(target_family = "wasm"))]
    Totalistic(Box<totalistic::Totalistic>),
    General(Box<General>),
}

impl AnyKernel {
    /// The kernels for even and for odd generations.
    pub fn phases(rule: &Rule, compiler: Option<Compiler>) -> [Self; 2] {
        rule.phases().map(|table| Self::new(table, compiler))
    }

    /// Returns the block's next generation, and the units of work spent.
    // Out of line for speed: it keeps the other kernels' code out of the path for Conway's rule.
    #[inline(never)]
    pub fn step(&mut self, cells: &impl KernelInput) -> (Block, u64) {
        match self {
            Self::Conway(kernel) => (kernel.step(cells), kernel.take_work(1)),
            #[cfg(not(target_family = "wasm"))]
            Self::Totalistic(kernel) => (kernel.step(cells), kernel.take_work(1)),
            Self::General(kernel) => (kernel.step(cells), kernel.take_work(1)),
        }
    }

    pub fn new(table: TruthTable, compiler: Option<Compiler>) -> Self {
        if table == Rule::default().phases()[0] {
            return Self::Conway(Conway);
        }
        #[cfg(not(target_family = "wasm"))]
        if let Some(counts) = table.counts(crate::rule::Neighbourhood::Moore) {
            return Self::Totalistic(Box::new(totalistic::Totalistic::new(counts)));
        }
        Self::General(Box::new(General::new(&table, compiler)))
    }
}
