//! What is known of positions already searched. Mirror images share an entry.

use super::score::Known;
use crate::shape::{MOST_SQUARES, Shape};

/// A position's exact contents: 49 bits for X, then 49 for O.
pub(super) type Key = u128;
const KEY_BITS: usize = 2 * MOST_SQUARES;

/// A slot is `[upper: 8][lower: 8][in use: 1][key: 98]`. A newcomer replaces whatever is there.
pub(super) struct Table(Vec<u128>);

impl Table {
    pub fn for_shape(shape: Shape) -> Self {
        Self(vec![0; 1 << (shape.area() - 1).min(19)])
    }

    fn slot(&self, key: Key) -> usize {
        let folded = (key as u64) ^ ((key >> 64) as u64).wrapping_mul(0xC2B2_AE3D_27D4_EB4F);
        ((folded ^ folded >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize
            & (self.0.len() - 1)
    }

    pub fn get(&self, key: Key) -> Option<Known> {
        let entry = self.0[self.slot(key)] ^ (key | 1 << KEY_BITS);
        let [lower, upper] = ((entry >> (KEY_BITS + 1)) as u16).to_le_bytes().map(u8::cast_signed);
        (entry.trailing_zeros() as usize > KEY_BITS).then_some(Known { lower, upper })
    }

    pub fn put(&mut self, key: Key, known: Known) {
        let bounds = u16::from_le_bytes([known.lower, known.upper].map(i8::cast_unsigned));
        let slot = self.slot(key);
        self.0[slot] = key | (u128::from(bounds) << 1 | 1) << KEY_BITS;
    }
}
