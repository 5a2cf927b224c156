//! Any rule as a network of gates.
//!
//! The rule's table is folded into a binary decision diagram: each gate picks between two earlier
//! wires by one of the nine cells, and equal gates are shared. A gate runs over a whole block, which
//! spreads the cost of interpreting it over 1,024 cells.
//!
//! How many gates that takes depends on the order in which the cells are asked about, so a good order
//! is searched for.

use wide::u32x4;

use super::{Kernel, KernelInput};
use crate::rule::RuleTable;

/// Where a value's eight stripes begin in the circuit's memory. That holds all zeros, all ones, the
/// ten stripes of each of the three columns of input, and then each gate's output. So a cell's wire
/// and that of the cell below it overlap, and begin one apart.
type Wire = usize;
const ZEROS: Wire = 0;
const ONES: Wire = 8;
const INPUT_STRIPES: usize = 10;
const FIRST_INPUT: Wire = 16;
const FIRST_GATE: Wire = FIRST_INPUT + 3 * INPUT_STRIPES;

/// The bits of an index of the [`RuleTable`], in the order in which they are asked about.
type Order = [usize; 9];
/// Round the ring and then the cell itself.
const FIRST_ORDER: Order = [0, 1, 2, 5, 8, 7, 6, 3, 4];

/// These take about as long as the search for an order, which a short run would not repay.
const STEPS_BEFORE_REORDERING: u64 = 20_000;

#[derive(Clone, Copy, PartialEq)]
struct Gate {
    input: Wire,
    if_clear: Wire,
    if_set: Wire,
}

pub(crate) struct Circuit {
    table: RuleTable,
    gates: Vec<Gate>,
    output: Wire,
    memory: Vec<u32x4>,
    steps: u64,
}

impl Circuit {
    pub fn compile(table: &RuleTable) -> Self {
        let mut gates = Vec::new();
        let output = fold(table, &FIRST_ORDER, 0, &mut gates);
        let mut memory = vec![u32x4::ZERO; FIRST_GATE + 8 * gates.len()];
        memory[ONES..][..8].fill(u32x4::MAX);
        Self { table: *table, gates, output, memory, steps: 0 }
    }

    /// Swaps two cells of the order, for as long as some swap saves a gate.
    #[cold]
    fn reorder(&mut self) {
        let (mut order, mut is_improving) = (FIRST_ORDER, true);
        while std::mem::take(&mut is_improving) {
            for one in 0..order.len() {
                for other in 0..one {
                    let (mut swapped, mut gates) = (order, Vec::new());
                    swapped.swap(one, other);
                    let output = fold(&self.table, &swapped, 0, &mut gates);
                    if gates.len() < self.gates.len() {
                        order = swapped;
                        self.gates = gates;
                        self.output = output;
                        is_improving = true;
                    }
                }
            }
        }
    }

    // Out of line, so that its three callers share it.
    #[inline(never)]
    fn run_gates(&mut self) {
        self.steps += 1;
        if self.steps == STEPS_BEFORE_REORDERING {
            self.reorder();
        }
        for (gate, first) in self.gates.iter().zip((FIRST_GATE..).step_by(8)) {
            let (earlier, later) = self.memory.split_at_mut(first);
            let (input, if_clear) = (&earlier[gate.input..][..8], &earlier[gate.if_clear..][..8]);
            let (if_set, output) = (&earlier[gate.if_set..][..8], &mut later[..8]);
            for stripe in 0..8 {
                output[stripe] =
                    if_clear[stripe] ^ input[stripe] & (if_clear[stripe] ^ if_set[stripe]);
            }
        }
    }
}

/// The wire that computes the rule where the cells asked about so far are `known`, from the `rest`.
fn fold(table: &RuleTable, rest: &[usize], known: usize, gates: &mut Vec<Gate>) -> Wire {
    let Some((&bit, rest)) = rest.split_first() else {
        return if table.get(known) { ONES } else { ZEROS };
    };
    let input = FIRST_INPUT + bit % 3 * INPUT_STRIPES + (2 - bit / 3);
    match (fold(table, rest, known, gates), fold(table, rest, known | 1 << bit, gates)) {
        (if_clear, if_set) if if_clear == if_set => if_clear,
        (ZEROS, ONES) => input,
        (if_clear, if_set) => {
            let gate = Gate { input, if_clear, if_set };
            let index = gates.iter().position(|&other| other == gate).unwrap_or_else(|| {
                gates.push(gate);
                gates.len() - 1
            });
            FIRST_GATE + 8 * index
        }
    }
}

impl Kernel for Circuit {
    fn cost(&self) -> u64 {
        2 + self.gates.len() as u64 / 8
    }

    #[inline]
    fn step_into(&mut self, cells: &impl KernelInput, mut put: impl FnMut(usize, u32x4)) {
        let inputs = &mut self.memory[FIRST_INPUT..FIRST_GATE];
        for index in 0..INPUT_STRIPES {
            let stripe = match index {
                0 => cells.above(),
                9 => cells.below(),
                _ => cells.stripe(index - 1),
            };
            inputs[index] = stripe.east;
            inputs[INPUT_STRIPES + index] = stripe.centre;
            inputs[2 * INPUT_STRIPES + index] = stripe.west;
        }
        self.run_gates();
        for (index, &stripe) in self.memory[self.output..][..8].iter().enumerate() {
            put(index, stripe);
        }
    }
}
