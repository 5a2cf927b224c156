//! Any rule as a network of gates.
//!
//! The rule's table is folded into a binary decision diagram: each gate picks between two earlier
//! wires by one input, and equal gates are shared. A gate runs over a whole block, which spreads
//! the cost of interpreting it over 1,024 cells.
//!
//! The inputs are the nine cells of the square. A totalistic rule takes the cell and the four bits
//! of the square's sum instead, and then needs about ten gates in place of thirty.

use wide::u32x4;

use super::{Kernel, KernelInput, Stripe, add_three};
use crate::block::Block;
use crate::rule::{Neighbourhood, RuleTable};

/// Wires 0 and 1 are constant, the inputs follow, and then each gate's output.
type Wire = usize;
const FIRST_INPUT: Wire = 2;
const FIRST_GATE: Wire = FIRST_INPUT + 9;

#[derive(Clone, Copy, PartialEq)]
struct Gate {
    input: Wire,
    if_clear: Wire,
    if_set: Wire,
}

pub(crate) struct Circuit {
    is_totalistic: bool,
    gates: Vec<Gate>,
    output: Wire,
    wires: Vec<Block>,
}

impl Circuit {
    pub fn compile(table: &RuleTable) -> Self {
        let counts = table.counts(Neighbourhood::Moore);
        let truths: Vec<bool> = match counts {
            // Input 0 is the cell, and inputs 1 to 4 are the sum, which includes the cell.
            Some(counts) => {
                let by_sum = [u32::from(counts.births), u32::from(counts.survivals) << 1];
                (0..32).map(|inputs| by_sum[inputs & 1] >> (inputs >> 1) & 1 == 1).collect()
            }
            None => (0..RuleTable::SIZE).map(|cells| table.get(cells)).collect(),
        };
        let mut gates = Vec::new();
        let output = fold(&truths, &mut gates);
        let mut wires = vec![Block::EMPTY; FIRST_GATE + gates.len()];
        wires[1] = Block([u32x4::MAX; 8]);
        Self { is_totalistic: counts.is_some(), gates, output, wires }
    }

    #[inline(always)]
    fn set_inputs(&mut self, index: usize, rows: [Stripe; 3]) {
        let inputs = &mut self.wires[FIRST_INPUT..FIRST_GATE];
        if self.is_totalistic {
            let [a, b, c] = rows.map(|row| add_three(row.west, row.centre, row.east));
            let (ones, carry) = add_three(a.0, b.0, c.0);
            let (twos, fours) = add_three(a.1, b.1, c.1);
            let overflow = twos & carry;
            let values = [rows[1].centre, ones, twos ^ carry, fours ^ overflow, fours & overflow];
            inputs.iter_mut().zip(values).for_each(|(input, value)| input.0[index] = value);
        } else {
            for (inputs, row) in inputs.chunks_exact_mut(3).zip(rows.iter().rev()) {
                inputs[0].0[index] = row.east;
                inputs[1].0[index] = row.centre;
                inputs[2].0[index] = row.west;
            }
        }
    }

    fn run_gates(&mut self) -> Block {
        for (index, gate) in self.gates.iter().enumerate() {
            let [input, if_clear, if_set] =
                [gate.input, gate.if_clear, gate.if_set].map(|wire| &self.wires[wire].0);
            self.wires[FIRST_GATE + index] = Block(std::array::from_fn(|stripe| {
                if_clear[stripe] ^ (input[stripe] & (if_clear[stripe] ^ if_set[stripe]))
            }));
        }
        self.wires[self.output]
    }
}

/// The wire that computes `truths`, a table whose index has one bit for each input.
fn fold(truths: &[bool], gates: &mut Vec<Gate>) -> Wire {
    if let [constant] = truths {
        return Wire::from(*constant);
    }
    let (clear, set) = truths.split_at(truths.len() / 2);
    let input = FIRST_INPUT + clear.len().ilog2() as usize;
    match (fold(clear, gates), fold(set, gates)) {
        (if_clear, if_set) if if_clear == if_set => if_clear,
        (0, 1) => input,
        (if_clear, if_set) => {
            let gate = Gate { input, if_clear, if_set };
            let known = gates.iter().position(|&other| other == gate);
            FIRST_GATE
                + known.unwrap_or_else(|| {
                    gates.push(gate);
                    gates.len() - 1
                })
        }
    }
}

impl Kernel for Circuit {
    fn cost(&self) -> u64 {
        2 + self.gates.len() as u64 / 8
    }

    #[inline]
    fn step_into(&mut self, cells: &impl KernelInput, mut put: impl FnMut(usize, u32x4)) {
        let (mut above, mut own) = (cells.above(), cells.stripe(0));
        for index in 0..8 {
            let below = if index < 7 { cells.stripe(index + 1) } else { cells.below() };
            self.set_inputs(index, [above, own, below]);
            above = own;
            own = below;
        }
        self.run_gates().0.into_iter().enumerate().for_each(|(index, stripe)| put(index, stripe));
    }
}
