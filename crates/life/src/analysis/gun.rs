//! Proves that a pattern is a gun.
//!
//! After one period each ship of a stream stands where the one ahead of it stood. So all the old
//! cells are back, and the only new ones are the leading ships, further out.

use super::census::objects_in;
use super::simulate::cells_after;
use super::verdict::Verdict;
use crate::cells::Cells;
use crate::pattern::Pattern;

const MAX_CELLS: u128 = 200_000;

/// `population_period` is the period of the population's growth, which the gun's own divides.
pub(super) fn prove(now: &Pattern, population_period: usize) -> Option<Verdict> {
    if now.rule.grid().is_some() || now.cells.population() > MAX_CELLS {
        return None;
    }
    let periods = (1..=population_period as u64)
        .filter(|&period| (population_period as u64).is_multiple_of(period));
    let mut in_step = periods.filter(|period| period.is_multiple_of(now.rule.phase_count()));
    in_step
        .find(|&period| check_emission(now, period).is_some())
        .map(|period| Verdict::Gun { period })
}

fn check_emission(now: &Pattern, period: u64) -> Option<()> {
    let (once, twice) = (cells_after(now, period)?, cells_after(now, 2 * period)?);
    let leaders = Pattern {
        cells: added_cells(&now.cells, &once)?,
        generation: now.generation + period,
        ..now.clone()
    };
    let area = now.cells.bounds()?;
    let are_leaving = objects_in(&leaders, 1)?.iter().all(|ship| ship.is_leaving(area));
    (are_leaving && added_cells(&once, &twice)? == cells_after(&leaders, period)?).then_some(())
}

/// The cells of `after` that are new, if it has all those of `before`.
fn added_cells(before: &Cells, after: &Cells) -> Option<Cells> {
    (before.union(after) == *after)
        .then(|| after.to_points().into_iter().filter(|&cell| !before.contains(cell)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Point;

    /// The verdict on a Gosper gun that has fired ten gliders to the south-east, with `extra` added.
    fn gun_with(extra: &str, corner: Point) -> Option<Verdict> {
        let gun = crate::catalogue::find("gosper-gun").unwrap().pattern();
        let extra = extra.parse::<Pattern>().unwrap().cells.placed_at(corner).unwrap();
        prove(&cells_after(&gun, 300).unwrap().union(&extra).into(), 30)
    }

    #[test]
    fn a_block_behind_a_gun_does_not_matter() {
        assert_eq!(gun_with("2o$2o!", Point::new(-50, -50)), Some(Verdict::Gun { period: 30 }));
    }

    #[test]
    fn ships_that_may_yet_hit_something_prove_nothing() {
        assert_eq!(gun_with("2o$2o!", Point::new(514, 500)), None);
    }

    #[test]
    fn every_old_cell_must_come_back() {
        assert_eq!(gun_with("o!", Point::new(-50, -50)), None);
    }
}
