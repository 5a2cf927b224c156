//! The inner loop: one generation of every tile that is awake.

use wide::{u8x16, u32x4};

use super::set::{ABSENT, ALARM_GROUP, TileSet};
use crate::block::{Block, set_bits, stripe_above, stripe_below};
use crate::kernel::{Kernel, Stripe, Window};

/// Where two blocks differ, as a bit for each column.
#[derive(Clone, Copy)]
pub(super) struct Changes {
    anywhere: u32,
    top_row: u32,
    bottom_row: u32,
}

impl Changes {
    #[inline(always)]
    pub fn between(a: &Block, b: &Block) -> Self {
        let difference = a.combine(b, |a, b| a ^ b);
        Self {
            anywhere: difference.columns(),
            top_row: difference.row(0),
            bottom_row: difference.row(31),
        }
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.anywhere != 0
    }

    /// 1 for each neighbour that can see a change, in reading order.
    #[inline(always)]
    pub fn edges(self) -> [u8; 8] {
        let west = |row: u32| (row & 1) as u8;
        let east = |row: u32| (row >> 31) as u8;
        let Self { anywhere, top_row: top, bottom_row: bottom } = self;
        [
            west(top),
            u8::from(top != 0),
            east(top),
            west(anywhere),
            east(anywhere),
            west(bottom),
            u8::from(bottom != 0),
            east(bottom),
        ]
    }
}

/// A tile and its neighbours, as three rows of three.
struct Surroundings<'a>([[&'a Block; 3]; 3]);

impl Surroundings<'_> {
    #[inline(always)]
    fn across(column: impl Fn(usize) -> u32x4) -> Stripe {
        Stripe::between(column(0), column(1), column(2))
    }
}

impl Window for Surroundings<'_> {
    #[inline(always)]
    fn above(&self) -> Stripe {
        Self::across(|column| stripe_above(self.0[1][column].0[7], self.0[0][column].0[7]))
    }

    #[inline(always)]
    fn stripe(&self, index: usize) -> Stripe {
        Self::across(|column| self.0[1][column].0[index])
    }

    #[inline(always)]
    fn below(&self) -> Stripe {
        Self::across(|column| stripe_below(self.0[1][column].0[0], self.0[2][column].0[0]))
    }
}

impl TileSet {
    /// Moves on one generation and returns how many tiles that took.
    // Kept small and apart, a browser optimises it sooner and spills fewer registers.
    #[inline(never)]
    pub fn step(&mut self, kernel: &mut impl Kernel) -> u64 {
        self.gather_awake();
        let mut spreading = Vec::new();
        let count = self.now.len();
        // Slices of one length let a single bounds check cover all four.
        let (now, next) = (&self.now[..count], &mut self.other[..count]);
        let (links, alarms) = (&self.links[..count], &mut self.alarms[..count]);
        for &tile in &self.awake {
            let tile = tile as usize;
            let around = links[tile].map(|link| link as usize);
            let [nw, n, ne, w, e, sw, s, se] = around;
            let block = kernel.step(&Surroundings([
                [&now[nw], &now[n], &now[ne]],
                [&now[w], &now[tile], &now[e]],
                [&now[sw], &now[s], &now[se]],
            ]));
            let changes = Changes::between(&block, &next[tile]);
            next[tile] = block;

            // No branches: which edges change is as good as random.
            alarms[tile] |= u8::from(changes.any());
            for (neighbour, is_touched) in around.into_iter().zip(changes.edges()) {
                alarms[neighbour] |= is_touched;
            }
            if alarms[ABSENT] != 0 {
                alarms[ABSENT] = 0;
                spreading.push((tile, changes));
            }
        }

        std::mem::swap(&mut self.now, &mut self.other);
        for tile in self.edited.drain(..) {
            self.alarms[tile as usize] = 1;
        }
        for (tile, changes) in spreading {
            self.wake(tile, changes);
        }
        self.awake.len() as u64
    }

    /// Turns the alarms into a list, in the order of memory, and clears them.
    #[inline(never)]
    fn gather_awake(&mut self) {
        self.awake.clear();
        let (groups, _) = self.alarms.as_chunks_mut::<ALARM_GROUP>();
        for (first, group) in (0..).step_by(ALARM_GROUP).zip(groups) {
            let ringing = (u8x16::ZERO - u8x16::from_array(*group)).to_bitmask();
            if ringing != 0 {
                self.awake.extend(set_bits(ringing).map(|offset| first + offset as u32));
                *group = [0; ALARM_GROUP];
            }
        }
    }
}
