//! The ways to change a universe.

use gridplay_life::{Bounds, Cells, Pattern, Point, Rule, RunError, catalogue};

use super::{Session, hand};
use crate::Failure;
use crate::protocol::Cell;
use crate::protocol::life::{Edit, Source};

/// No screen shows a longer line at a zoom where cells can be drawn.
const LONGEST_STROKE: u64 = 1 << 16;

impl Session {
    pub(super) fn apply(&mut self, edit: Edit) -> Result<(), Failure> {
        let (rule, world) = (self.world.universe.rule(), &mut self.world);
        match edit {
            Edit::Load { source, rule } => {
                let rule = rule.as_deref().map(str::parse).transpose()?;
                let mut pattern = self.read(&source)?;
                self.notify(rule.and_then(|rule| pattern.set_rule(rule)));
                self.world.load(pattern)
            }
            Edit::LoadHeld => world.load(self.hand.pattern().clone()),
            Edit::Place(corner) => {
                world.revise(|pattern| self.hand.place(&mut pattern.cells, corner))
            }
            Edit::Clear => world.load(under(rule, Cells::default())),
            Edit::Reset => world.reset(),
            Edit::Soup { side, seed } => {
                let (first, last) = (-i64::from(side / 2), i64::from(side.saturating_sub(1) / 2));
                let area = Bounds::spanning(Point::new(first, first), Point::new(last, last));
                world.load(under(rule, Cells::soup(area, seed)?))
            }
            Edit::SetRule(text) => {
                let (rule, mut notice) = (text.parse()?, None);
                world.revise(|pattern| {
                    notice = pattern.set_rule(rule);
                    Ok(())
                })?;
                self.notify(notice);
                Ok(())
            }
            Edit::Toggle(cell) => {
                let is_alive = !world.universe.is_alive(cell.into());
                self.apply(Edit::Stroke { from: cell, to: cell, is_alive, continues: false })
            }
            Edit::Stroke { from, to, is_alive, continues } => {
                if !continues {
                    world.remember();
                }
                world.draw(|universe| {
                    line(from, to).for_each(|point| universe.set(point, is_alive))
                });
                Ok(())
            }
            Edit::Delete(area) => self.refill(area.into(), |_| Ok(Cells::default())),
            Edit::Fill { area, seed } => {
                self.refill(area.into(), |_| Cells::soup(area.into(), seed))
            }
            Edit::Turn(area, turn) => {
                self.refill(area.into(), |cells| hand::turn_within(&cells, area, turn))
            }
        }
    }

    /// Replaces the cells in `area` with what `make` makes of them.
    fn refill(
        &mut self,
        area: Bounds,
        make: impl FnOnce(Cells) -> Result<Cells, RunError>,
    ) -> Result<(), Failure> {
        self.world.revise(|pattern| {
            pattern.cells = pattern.cells.outside(area).union(&make(pattern.cells.inside(area))?);
            Ok(())
        })
    }

    pub(super) fn read(&mut self, source: &Source) -> Result<Pattern, Failure> {
        match source {
            Source::File(bytes) => {
                let reading = Pattern::read_within(bytes, self.world.memory_limit())?;
                self.notify(reading.notices);
                Ok(reading.pattern)
            }
            Source::Catalogue(name) => {
                let missing = || {
                    format!(
                        "the catalogue has no pattern called “{}”",
                        name.chars().take(60).collect::<String>()
                    )
                };
                Ok(catalogue::find(name).ok_or_else(missing)?.pattern())
            }
        }
    }
}

fn under(rule: Rule, cells: Cells) -> Pattern {
    let mut pattern = Pattern::from(cells);
    pattern.set_rule(rule);
    pattern
}

/// The cells from one end to the other, each touching the next.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Point> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    let along = move |start: i64, end: i64, step: u64| {
        let (length, steps) = (i128::from(end) - i128::from(start), i128::from(steps.max(1)));
        start + (2 * length * i128::from(step) + steps).div_euclid(2 * steps) as i64
    };
    (0..=steps.min(LONGEST_STROKE))
        .map(move |step| Point::new(along(from.x, to.x, step), along(from.y, to.y, step)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_no_gaps_in_any_direction() {
        for (x, y) in [(0, 0), (17, 3), (-4, 31), (-9, -9), (40, -1)] {
            let points: Vec<_> = line(Cell::default(), Cell { x, y }).collect();
            assert_eq!((points[0], points[points.len() - 1]), (Point::default(), Point::new(x, y)));
            assert!(
                points.windows(2).all(|pair| pair[0]
                    .x
                    .abs_diff(pair[1].x)
                    .max(pair[0].y.abs_diff(pair[1].y))
                    == 1)
            );
        }
    }
}
