//! A rule as a network of logic gates, which steps the eight stripes of a block.
//!
//! The gates count each cell's neighbours, apply the nearest totalistic rule, and flip its answer for
//! the arrangements that are exceptions. Constants fold away and equal gates are shared, so a
//! stripe's columns are added only once for the stripes above and below it.

use super::RuleTable;

/// The index of the gate whose output it is.
pub type Wire = usize;
const ZEROS: Wire = 0;
const ONES: Wire = 1;

/// The cell's own bit in an index of a [`RuleTable`].
const CENTRE: usize = 1 << 4;
const INPUT_VECTORS: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Gate {
    Constant(bool),
    /// The vector with this index.
    Load(usize),
    Store(usize, Wire),
    And(Wire, Wire),
    /// The first, and not the second.
    AndNot(Wire, Wire),
    Or(Wire, Wire),
    Xor(Wire, Wire),
}

/// The gates, each after those that it reads.
pub fn of(rule: &RuleTable) -> Vec<Gate> {
    let (plan, gates) = (Plan::of(rule), vec![Gate::Constant(false), Gate::Constant(true)]);
    let mut circuit = Circuit { gates, stripe: 0 };
    for stripe in 0..8 {
        circuit.stripe = stripe;
        let next = circuit.next_state(&plan);
        circuit.gate(Gate::Store(INPUT_VECTORS + stripe, next));
    }
    circuit.gates
}

/// A rule as the nearest totalistic one and its exceptions.
struct Plan {
    /// The neighbours that make a difference.
    counted: usize,
    /// Bit `2 * count + state` is the next state of most such cells.
    usual: usize,
    /// For each of those bits, the arrangements that go the other way.
    exceptions: [Vec<usize>; 18],
}

impl Plan {
    fn of(rule: &RuleTable) -> Self {
        let matters = |&bit: &usize| (0..rule.len()).any(|cells| rule[cells] != rule[cells ^ bit]);
        let counted = (0..9).map(|place| 1 << place).filter(matters).sum::<usize>() & !CENTRE;
        let mut plan = Self { counted, usual: 0, exceptions: Default::default() };
        for (class, exceptions) in plan.exceptions.iter_mut().enumerate() {
            let (live, dead): (Vec<_>, Vec<_>) = (0..rule.len())
                .filter(|cells| cells & !counted == 0 && cells.count_ones() as usize == class / 2)
                .partition(|cells| rule[cells + class % 2 * CENTRE]);
            plan.usual |= usize::from(live.len() > dead.len()) << class;
            *exceptions = if live.len() > dead.len() { dead } else { live };
        }
        plan
    }
}

struct Circuit {
    gates: Vec<Gate>,
    /// The one whose next state is being built.
    stripe: usize,
}

impl Circuit {
    fn next_state(&mut self, plan: &Plan) -> Wire {
        let [ones, twos, fours, eights] = self.count(plan.counted);
        let class_bits = [self.cell(4), ones, twos, fours];
        let usual = self.function(plan.usual & 0xFFFF, &class_bits);
        // The low bits of 8 are those of 0.
        let change = self.function((plan.usual >> 16 ^ plan.usual) & 3, &class_bits[..1]);
        let change = self.gate(Gate::And(eights, change));
        let mut next = self.gate(Gate::Xor(usual, change));
        for (class, arrangements) in plan.exceptions.iter().enumerate() {
            // Since the count is known, the live neighbours tell an arrangement, or the dead if fewer.
            let names_live = class / 2 <= plan.counted.count_ones() as usize / 2;
            let flip = if names_live { 0 } else { plan.counted };
            let named: Vec<_> = arrangements.iter().map(|cells| cells ^ flip).collect();
            let mut flips = self.any(&named, names_live);
            for (place, &bit) in class_bits.iter().enumerate() {
                flips = self.only_where(flips, bit, class >> place & 1 == 1);
            }
            next = self.gate(Gate::Xor(next, flips));
        }
        next
    }

    /// The ones, twos, fours and eights of the `counted` neighbours.
    fn count(&mut self, counted: usize) -> [Wire; 4] {
        let [above, own, below] = [6, 3, 0].map(|east: usize| {
            let cells = [east, east + 2, east + 1];
            let cells =
                cells.map(|place| if counted >> place & 1 == 1 { self.cell(place) } else { ZEROS });
            self.add(cells)
        });
        let [ones, carry] = self.add([above[0], below[0], own[0]]);
        let [odd_twos, pair_of_twos] = self.add([above[1], below[1], own[1]]);
        let [twos, overflow] = self.add([odd_twos, carry, ZEROS]);
        let [fours, eights] = self.add([pair_of_twos, overflow, ZEROS]);
        [ones, twos, fours, eights]
    }

    /// The ones and the twos of the sum.
    fn add(&mut self, [a, b, c]: [Wire; 3]) -> [Wire; 2] {
        let (odd, both) = (self.gate(Gate::Xor(a, b)), self.gate(Gate::And(a, b)));
        let carried = self.gate(Gate::And(odd, c));
        [self.gate(Gate::Xor(odd, c)), self.gate(Gate::Or(both, carried))]
    }

    /// The function with this truth table, by Shannon's expansion on its last variable.
    fn function(&mut self, truth: usize, variables: &[Wire]) -> Wire {
        let Some((&last, rest)) = variables.split_last() else { return [ZEROS, ONES][truth] };
        let half = 1 << rest.len();
        let all = (1 << half) - 1;
        let (low, high) = (truth & all, truth >> half);
        let if_clear = self.function(low, rest);
        if low ^ high == all {
            return self.gate(Gate::Xor(if_clear, last));
        }
        match self.function(high, rest) {
            if_set if if_set == if_clear => if_set,
            ONES => self.gate(Gate::Or(if_clear, last)),
            if_set => {
                let cases =
                    (self.only_where(if_clear, last, false), self.only_where(if_set, last, true));
                self.gate(Gate::Or(cases.0, cases.1))
            }
        }
    }

    /// Where all the neighbours of any one of `sets` are in this state. Those that begin alike share a gate.
    fn any(&mut self, sets: &[usize], is_alive: bool) -> Wire {
        let mut any = if sets.contains(&0) { ONES } else { ZEROS };
        for place in 0..9 {
            let beginning = sets.iter().filter(|set| set.trailing_zeros() as usize == place);
            let rests: Vec<_> = beginning.map(|set| set ^ 1 << place).collect();
            if !rests.is_empty() {
                let (rest, cell) = (self.any(&rests, is_alive), self.cell(place));
                let all = self.only_where(rest, cell, is_alive);
                any = self.gate(Gate::Or(any, all));
            }
        }
        any
    }

    fn only_where(&mut self, wire: Wire, condition: Wire, is_set: bool) -> Wire {
        self.gate(if is_set { Gate::And(wire, condition) } else { Gate::AndNot(wire, condition) })
    }

    /// The cell with this place in an index of a [`RuleTable`].
    fn cell(&mut self, place: usize) -> Wire {
        self.gate(Gate::Load(3 * (self.stripe + 2 - place / 3) + place % 3))
    }

    fn gate(&mut self, gate: Gate) -> Wire {
        use Gate::{And, AndNot, Or, Xor};
        match gate {
            And(ZEROS, _) | And(_, ZEROS) | AndNot(ZEROS, _) | AndNot(_, ONES) => ZEROS,
            And(ONES, wire) | And(wire, ONES) | AndNot(wire, ZEROS) => wire,
            Or(ZEROS, wire) | Or(wire, ZEROS) | Xor(ZEROS, wire) | Xor(wire, ZEROS) => wire,
            _ => self.gates.iter().rposition(|&known| known == gate).unwrap_or_else(|| {
                self.gates.push(gate);
                self.gates.len() - 1
            }),
        }
    }
}
