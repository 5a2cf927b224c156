//! Finds where and when a soup makes one of its objects.

use crate::analysis::census::objects_in;
use crate::analysis::meter::Meter;
use crate::analysis::object::naming::Names;
use crate::analysis::object::{Object, bounds};
use crate::cells::geometry::{Bounds, Point};
use crate::engine::bit_tiles::Dish;
use crate::rule::Rule;

/// The longest periods to look for, in turn.
const MAX_PERIODS: [u64; 5] = [16, 64, 256, 1024, 4096];

/// The birth of an object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formation {
    /// The generation from which it is there for good.
    pub generation: u64,
    /// Its bounds at that generation.
    pub place: Bounds,
}

/// The first object with this apgcode in settled `cells`.
pub(super) async fn find(cells: &[Point], rule: &Rule, apgcode: &str) -> Option<Object> {
    let (meter, mut names) = (&Meter::unlimited(), Names::under(rule));
    for max_period in MAX_PERIODS {
        for object in objects_in(cells, rule.phases(), max_period, meter).await.unwrap_or_default()
        {
            if names.of(&object.shape, meter).await.apgcode == apgcode {
                return Some(object);
            }
        }
    }
    None
}

/// Runs the soup in `dish` from its start to `seen_at`, where `object` was found. Returns the generation
/// since which the object has been whole, and its bounds then.
pub(super) fn replay(object: &Object, seen_at: u64, dish: &mut Dish) -> Option<(u64, Bounds)> {
    let cells_at = |generation: u64| object.cells_at(generation as i64 - seen_at as i64);
    let mut formed = 0;
    for generation in 0..seen_at {
        if !cells_at(generation).all(|cell| dish.is_alive(cell)) {
            formed = generation + 1;
        }
        dish.run(1);
    }
    Some((formed, bounds(&cells_at(formed).collect::<Vec<_>>())?))
}
