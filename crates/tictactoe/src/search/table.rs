//! What is known of positions already searched. Mirror images share an entry.

use super::score::ScoreBounds;
use crate::shape::{MAX_SQUARES, Shape};

/// A position's exact contents: 49 bits for X, then 49 for O.
pub(super) type Key = u128;
const KEY_BITS: usize = 2 * MAX_SQUARES;

/// A slot is `[upper: 8][lower: 8][in use: 1][key: 98]`. A new entry always replaces the old.
pub(super) struct TranspositionTable(Vec<u128>);

impl TranspositionTable {
    pub fn for_shape(shape: Shape) -> Self {
        Self(vec![0; 1 << (shape.area() - 1).min(19)])
    }

    fn slot(&self, key: Key) -> usize {
        let folded = (key as u64) ^ ((key >> 64) as u64).wrapping_mul(0xC2B2_AE3D_27D4_EB4F);
        ((folded ^ folded >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize
            & (self.0.len() - 1)
    }

    pub fn get(&self, key: Key) -> Option<ScoreBounds> {
        let entry = self.0[self.slot(key)] ^ (key | 1 << KEY_BITS);
        let [lower, upper] = ((entry >> (KEY_BITS + 1)) as u16).to_le_bytes().map(u8::cast_signed);
        (entry.trailing_zeros() as usize > KEY_BITS).then_some(ScoreBounds { lower, upper })
    }

    pub fn put(&mut self, key: Key, bounds: ScoreBounds) {
        let packed = u16::from_le_bytes([bounds.lower, bounds.upper].map(i8::cast_unsigned));
        let slot = self.slot(key);
        self.0[slot] = key | (u128::from(packed) << 1 | 1) << KEY_BITS;
    }
}
