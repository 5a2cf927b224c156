//! Proves that objects never meet, without comparing them in pairs.
//!
//! Objects with the same velocity form a fleet, and the survey has already shown that the members of
//! a fleet keep apart. One fleet moves past another along parallel lanes, each a cell wide. The two
//! fleets never meet if, in every lane, the rearmost object of the first fleet is already past the
//! foremost object of the second.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::Object;
use super::trajectory::extent;
use crate::analysis::meter::Meter;
use crate::cells::geometry::Point;

/// A larger map would take too long to grow.
const MAX_LANES: usize = 400_000;

/// Whether no two of `objects`, which are from one survey, ever meet.
pub(crate) async fn stay_apart(objects: &[Object], meter: &Meter) -> bool {
    let mut fleets: Vec<Vec<&Object>> = Vec::new();
    for object in objects {
        match fleets.iter_mut().find(|fleet| fleet[0].shape.velocity == object.shape.velocity) {
            Some(fleet) => fleet.push(object),
            None => fleets.push(vec![object]),
        }
        meter.spend(fleets.len()).await;
    }
    for (index, a) in fleets.iter().enumerate() {
        for b in &fleets[..index] {
            let (larger, smaller) = if a.len() > b.len() { (a, b) } else { (b, a) };
            if !has_passed(larger, smaller, meter).await {
                return false;
            }
        }
    }
    true
}

async fn has_passed(fleet: &[&Object], other: &[&Object], meter: &Meter) -> bool {
    let way = fleet[0].shape.velocity.relative_to(other[0].shape.velocity);
    let mut foremost = FxHashMap::<i64, i128>::default();
    for object in other {
        let front = extent(object.envelope(), way).1;
        for lane in lanes(object, way) {
            let known = foremost.entry(lane).or_insert(front);
            *known = front.max(*known);
            if foremost.len() > MAX_LANES {
                return false;
            }
            meter.spend(1).await;
        }
    }
    for object in fleet {
        let rear = extent(object.envelope(), way).0;
        for lane in lanes(object, way) {
            if foremost.get(&lane).is_some_and(|&front| rear <= front) {
                return false;
            }
            meter.spend(1).await;
        }
    }
    true
}

fn lanes(object: &Object, way: Point) -> RangeInclusive<i64> {
    let (first, last) = extent(object.envelope(), Point::new(-way.y, way.x));
    let width = i128::from(way.x.abs().max(way.y.abs()));
    (first / width) as i64..=(last / width) as i64
}
