//! One generation of a square of states, from a window that has a margin round it.
//!
//! Generations and marked rules count only their live cells. So those are packed into bits, a
//! two-state kernel says which will live, and the states follow from that.

use std::ops::Range;

use wide::{u8x16, u32x4};

use crate::block::{BLOCK_SIDE, Block, set_bits};
use crate::kernel::{AnyKernel, KernelInput, Stripe};
use crate::larger::Sums;
use crate::rule::marking;
use crate::transition::{Transition, square_at};

const STRIDE: usize = BLOCK_SIDE + 2;
/// For a block, in the engines' units, with the gathering of its window.
const WORK_BY_BITS: u64 = 24;
const WORK_BY_CELLS: u64 = 120;

pub(super) enum Stepper {
    Generations { kernel: AnyKernel, states: u16 },
    Marked { kernel: AnyKernel, transition: Transition },
    Larger(Box<Sums>),
    Table(Transition),
}

impl Stepper {
    pub fn new(transition: &Transition) -> Self {
        match transition {
            &Transition::Generations { table, states, .. } => {
                Self::Generations { kernel: AnyKernel::new(table), states }
            }
            &Transition::Marked { table, .. } => {
                Self::Marked { kernel: AnyKernel::new(table), transition: transition.clone() }
            }
            Transition::Larger(rule) => Self::Larger(Box::new(Sums::new(rule))),
            Transition::Table(_) => Self::Table(transition.clone()),
        }
    }

    /// The side of the square, which is a whole number of blocks.
    pub fn side(&self) -> usize {
        if let Self::Larger(sums) = self { sums.side() } else { BLOCK_SIDE }
    }

    pub fn rows_per_call(&self) -> usize {
        if let Self::Larger(sums) = self { sums.rows_per_call() } else { BLOCK_SIDE }
    }

    /// Writes these `rows` of `next`, and returns the work that took.
    pub fn step(&mut self, window: &[u8], rows: Range<usize>, next: &mut [u8]) -> u64 {
        match self {
            Self::Generations { kernel, states } => {
                let live = LiveCells::of(window, |states| states.simd_eq(u8x16::splat(1)));
                decay(window, &kernel.step(&live).0, *states, next);
                WORK_BY_BITS
            }
            Self::Marked { kernel, transition } => {
                let live = LiveCells::of(window, |states| u8x16::ZERO - (states & u8x16::splat(1)));
                mark(window, &live, &kernel.step(&live).0, transition, next)
            }
            Self::Larger(sums) => {
                sums.step(window, rows, next);
                sums.work_per_call() + WORK_BY_BITS
            }
            Self::Table(transition) => {
                transition.step(window, STRIDE, BLOCK_SIDE, next);
                WORK_BY_CELLS
            }
        }
    }
}

#[inline(always)]
pub(super) fn sixteen(states: &[u8]) -> u8x16 {
    u8x16::from_array(states[..16].try_into().unwrap_or_default())
}

/// A bit for each cell of a window, with the leftmost lowest.
struct LiveCells([u64; STRIDE]);

impl LiveCells {
    /// `is_live` gives all ones for a live state, and zeros for another.
    #[inline(always)]
    fn of(window: &[u8], is_live: impl Fn(u8x16) -> u8x16) -> Self {
        let mut rows = [0; STRIDE];
        for (bits, states) in rows.iter_mut().zip(window.as_chunks::<STRIDE>().0) {
            let from = |x: usize| u64::from(is_live(sixteen(&states[x..])).to_bitmask()) << x;
            *bits = from(0) | from(16) | from(STRIDE - 16);
        }
        Self(rows)
    }

    /// The stripe that begins with row `y` of the window.
    #[inline]
    fn stripe_at(&self, y: usize) -> Stripe {
        let rows = [self.0[y], self.0[y + 8], self.0[y + 16], self.0[y + 24]];
        let from = |x: u32| u32x4::from_array(rows.map(|row| (row >> x) as u32));
        Stripe { west: from(0), centre: from(1), east: from(2) }
    }
}

impl KernelInput for LiveCells {
    fn above(&self) -> Stripe {
        self.stripe_at(0)
    }

    fn stripe(&self, index: usize) -> Stripe {
        self.stripe_at(index + 1)
    }

    fn below(&self) -> Stripe {
        self.stripe_at(9)
    }
}

fn decay(window: &[u8], will_live: &Block, states: u16, next: &mut [u8]) {
    let places: u8x16 = bytemuck::cast([0x8040_2010_0804_0201u64.to_le(); 2]);
    let (one, last) = (u8x16::splat(1), u8x16::splat((states - 1) as u8));
    for (half, next) in next.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        let (x, y) = (half % 2 * 16, half / 2);
        let state = sixteen(&window[(y + 1) * STRIDE + x + 1..]);
        // Each of the sixteen bits is spread over the byte of its cell.
        let [low, high] = ((will_live.row(y) >> x) as u16).to_le_bytes();
        let bits: u8x16 = bytemuck::cast([[low; 8], [high; 8]]);
        let lives = (bits & places).simd_eq(places) & state.min(one).simd_eq(state);
        let is_gone = state.simd_eq(u8x16::ZERO) | state.simd_eq(last);
        *next = lives.bitselect(one, is_gone.bitselect(u8x16::ZERO, state + one)).to_array();
    }
}

/// Below the wall's state, a mark changes only where a cell is born or dies.
fn mark(
    window: &[u8],
    live: &LiveCells,
    will_live: &Block,
    rule: &Transition,
    next: &mut [u8],
) -> u64 {
    let may_change =
        LiveCells::of(window, |states| states.max(u8x16::splat(marking::WALL)).simd_eq(states));
    let mut cells = 0;
    for (y, next) in next.as_chunks_mut::<BLOCK_SIDE>().0.iter_mut().enumerate() {
        next.copy_from_slice(&window[(y + 1) * STRIDE + 1..][..BLOCK_SIDE]);
        let near = may_change.0[y] | may_change.0[y + 1] | may_change.0[y + 2];
        let changes = will_live.row(y) ^ (live.0[y + 1] >> 1) as u32;
        for x in set_bits(changes | (near | near >> 1 | near >> 2) as u32) {
            next[x] = rule.of_square(square_at(&window[y * STRIDE + x..], STRIDE));
            cells += 1;
        }
    }
    WORK_BY_BITS + cells / 2
}
