//! Proves that a pattern has settled, finds when, and counts what is left.

use rustc_hash::FxHashMap;

use super::object::{Object, stay_apart};
use super::separate::independent_groups;
use super::simulate::cells_after;
use super::verdict::Verdict;
use crate::catalogue::{self, Claim};
use crate::cells::Cells;
use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::universe::Universe;

/// Objects are studied cell by cell, so this many cells times generations is the most that is tried.
const MAX_CELL_GENERATIONS: u128 = 2_000_000;
/// Cells that are further out would overflow the arithmetic on their paths.
const MAX_REACH_CELLS: u64 = 1 << 60;

/// The periodic objects that make up `pattern`, if that is all it holds and they never meet.
pub(super) fn objects_in(pattern: &Pattern, population_period: usize) -> Option<Vec<Object>> {
    // An object's period can be a multiple of its population's: a glider's is 4 and not 1.
    let generations = 4 * population_period.max(4) as u64;
    if pattern.cells.population() * u128::from(generations) > MAX_CELL_GENERATIONS
        || pattern.cells.bounds()?.reach() > MAX_REACH_CELLS
    {
        return None;
    }
    let mut tables = pattern.rule.phases();
    tables.rotate_left((pattern.generation % 2) as usize);
    let groups = independent_groups(&pattern.cells.to_points(), tables, generations);
    let objects: Vec<_> = groups
        .iter()
        .map(|cells| Object::find(cells, tables, generations))
        .collect::<Option<_>>()?;
    stay_apart(&objects, generations).then_some(objects)
}

/// `now` is `start` after one generation for each of `populations` but the first.
pub(super) fn take(
    start: &Pattern,
    now: &Pattern,
    populations: &[i64],
    population_period: usize,
) -> Option<Verdict> {
    let objects = objects_in(now, population_period)?;
    if let Some(grid) = now.rule.grid() {
        // The objects were studied on the open plane, which holds only if none touches an edge.
        let margin = |bounds: Bounds| Bounds {
            left: bounds.left - 1,
            top: bounds.top - 1,
            right: bounds.right + 1,
            bottom: bounds.bottom + 1,
        };
        let swept = |object: &Object| {
            (0..object.period() as i64)
                .flat_map(|phase| object.cells_at(phase))
                .collect::<Cells>()
                .bounds()
        };
        let is_clear = |object: &Object| {
            swept(object).is_some_and(|swept| margin(swept).union(grid.bounds()) == grid.bounds())
        };
        objects.iter().all(|object| !object.is_moving() && is_clear(object)).then_some(())?;
    }

    // The population becomes periodic no later than the cells do, so the search starts there.
    let last_break = (population_period..populations.len())
        .rfind(|&elapsed| populations[elapsed] != populations[elapsed - population_period]);
    let earliest = last_break.map_or(0, |elapsed| (elapsed + 1 - population_period) as u64);
    let mut at = start.generation + earliest;
    let mut replay = Universe::new(&Pattern {
        cells: cells_after(start, earliest)?,
        generation: at,
        ..start.clone()
    })
    .ok()?;
    for generation in start.generation + earliest..now.generation {
        replay.run_to(generation).ok()?;
        let mut predicted = objects
            .iter()
            .flat_map(|object| object.cells_at(generation as i64 - now.generation as i64));
        if !predicted.all(|cell| replay.is_alive(cell)) {
            at = generation + 1;
        }
    }
    Some(Verdict::Settles { at, objects: tally(&objects, now.rule) })
}

/// How many there are of each kind of object: commonest first, and then by name.
fn tally(objects: &[Object], rule: Rule) -> Vec<(String, usize)> {
    let names =
        if rule.with_grid(None) == Rule::default() { catalogue_codes() } else { Vec::new() };
    let mut counts = FxHashMap::<String, usize>::default();
    for code in objects.iter().map(Object::apgcode) {
        let entry = names.iter().find(|(known, _)| *known == code);
        *counts.entry(entry.map_or(code, |&(_, name)| name.to_owned())).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
    counts
}

fn catalogue_codes() -> Vec<(String, &'static str)> {
    let periodic = catalogue::entries().iter().filter_map(|entry| {
        let period = match entry.claim {
            Claim::StillLife => 1,
            Claim::Oscillator { period } | Claim::Spaceship { period, .. } => period,
            _ => return None,
        };
        let object =
            Object::find(&entry.pattern().cells.to_points(), Rule::default().phases(), period)?;
        Some((object.apgcode(), entry.id()))
    });
    periodic.collect()
}
