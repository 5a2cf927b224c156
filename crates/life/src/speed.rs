//! The speeds of spaceships and puffers, as text.

use crate::math::greatest_common_divisor;

/// Formats a speed in the usual notation, such as `c/4`, where c is one cell per generation.
pub fn speed(period: u64, dx: i64, dy: i64) -> String {
    let (far, near) =
        (dx.unsigned_abs().max(dy.unsigned_abs()), dx.unsigned_abs().min(dy.unsigned_abs()));
    if near != 0 && near != far {
        return format!("({far},{near})c/{period}");
    }
    let common = greatest_common_divisor(far, period).max(1);
    match (far / common, period / common) {
        (1, 1) => "c".to_owned(),
        (1, period) => format!("c/{period}"),
        (far, period) => format!("{far}c/{period}"),
    }
}
