//! Two ways to prove, without searching, that an attacker can be kept from all of its lines.

use crate::shape::squares_in;

/// A pairing is usually found at once or not at all, so the search for one is kept short.
const PAIRING_ATTEMPTS: u32 = 24;

/// `gaps` holds the squares that each of the attacker's lines lacks. It is left in another order.
pub(super) fn can_be_stopped(gaps: &mut [u64], attacker_moves_first: bool) -> bool {
    // Erdős and Selfridge: give a line the weight 2^-missing. A defender who always takes the
    // heaviest square never lets the total grow, and a complete line weighs 1.
    const COMPLETE: u32 = 1 << 5;
    let weight: u32 = gaps.iter().map(|gap| COMPLETE >> gap.count_ones()).sum();
    weight << u32::from(attacker_moves_first) < COMPLETE
        || has_pairing(gaps, u64::MAX, &mut { PAIRING_ATTEMPTS })
}

/// Whether the `unpaired` squares can be paired off so that each gap holds a whole pair. Then the
/// defender answers every move with its partner, and no line is ever completed.
fn has_pairing(gaps: &mut [u64], unpaired: u64, attempts: &mut u32) -> bool {
    let Some(tightest) = gaps.iter().map(|gap| gap & unpaired).min_by_key(|gap| gap.count_ones())
    else {
        return true;
    };
    let mut pairs = [(0, 0); 10];
    let candidates = squares_in(tightest).flat_map(|first| {
        squares_in(tightest & (first.bit() - 1)).map(move |second| first.bit() | second.bit())
    });
    for (slot, pair) in pairs.iter_mut().zip(candidates) {
        // Best is a pair that serves many lines, and takes a lone square from few.
        let merit = |gap: &u64| [0, -1, 4][(gap & pair).count_ones() as usize];
        *slot = (gaps.iter().map(merit).sum::<i32>(), pair);
    }
    pairs.sort_unstable_by_key(|&(merit, _)| -merit);
    for (_, pair) in pairs.into_iter().filter(|&(_, pair)| pair != 0) {
        let Some(fewer) = attempts.checked_sub(1) else { return false };
        *attempts = fewer;
        let mut unserved = 0;
        for index in 0..gaps.len() {
            if gaps[index] & pair != pair {
                gaps.swap(unserved, index);
                unserved += 1;
            }
        }
        if has_pairing(&mut gaps[..unserved], unpaired & !pair, attempts) {
            return true;
        }
    }
    false
}
