//! Proves that a pattern has settled, finds when, and counts what is left.

pub(crate) mod sighting;
pub(crate) mod survey;

use super::behaviour::Behaviour;
use super::meter::Meter;
use super::object::Object;
use super::object::lanes::stay_apart;
use super::simulate::{Moment, Simulation};
use super::verdict::Verdict;
use crate::cells::geometry::Point;
use crate::pattern::Pattern;
use crate::rule::TruthTable;
use sighting::tally;
use survey::Survey;

/// The periodic objects that make up `cells`, if that is all they are and they never meet. They are
/// watched for at least `generations`, which is the longest period that is looked for.
pub(super) async fn objects_in(
    cells: &[Point],
    tables: [TruthTable; 2],
    generations: u64,
    meter: &Meter,
) -> Option<Vec<Object>> {
    let Survey { objects, active, .. } = Survey::take(cells, tables, generations, meter).await?;
    (active.is_empty() && stay_apart(&objects, meter).await).then_some(objects)
}

/// Tries to prove that `now` has settled. `populations` has an entry for every generation from
/// `start` to `now`.
pub(crate) async fn take(
    start: &Pattern,
    now: &Moment,
    populations: &[i64],
    population_period: usize,
    meter: &Meter,
) -> Option<Verdict> {
    // An object's period can be a multiple of its population's: a glider's is 4 and not 1.
    let generations = 4 * population_period.max(4) as u64;
    let objects = objects_in(&now.cells, now.tables(), generations, meter).await?;
    if let Some(grid) = start.rule.grid().map(|grid| grid.bounds()) {
        // The objects were studied on the open plane, which holds only if none touches an edge.
        for object in &objects {
            let is_clear = object.envelope().grown(1).union(grid) == grid;
            (is_clear && !object.shape.is_moving()).then_some(())?;
            meter.spend(1).await;
        }
    }
    let at = settling_generation(start, &objects, populations, population_period, meter).await?;
    let age = at as i64 - now.pattern.generation as i64;
    let sightings = tally(&objects, &now.pattern, age, meter).await;
    Some(Verdict { objects: sightings, ..Verdict::of(Behaviour::Settles { at }) })
}

/// Replays `start`, to find the generation from which it is nothing but `objects`.
async fn settling_generation(
    start: &Pattern,
    objects: &[Object],
    populations: &[i64],
    population_period: usize,
    meter: &Meter,
) -> Option<u64> {
    // The population becomes periodic no later than the cells do, so the search starts there.
    let last_break = (population_period..populations.len())
        .rfind(|&elapsed| populations[elapsed] != populations[elapsed - population_period]);
    let earliest = last_break.map_or(0, |elapsed| elapsed + 1 - population_period);
    let (now, mut settled) = (populations.len() - 1, earliest);
    let mut replay = Simulation::start(start, meter).await?;
    for elapsed in earliest..now {
        replay.run_to(start.generation + elapsed as u64, meter).await?;
        for object in objects {
            let (cells, shift) = object.phase_at(elapsed as i64 - now as i64);
            if !replay.holds(cells, shift, meter).await {
                settled = elapsed + 1;
                break;
            }
        }
    }
    Some(start.generation + settled as u64)
}
