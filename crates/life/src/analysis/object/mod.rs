//! A still life, oscillator or spaceship, on its own.

pub(crate) mod lanes;
pub(crate) mod naming;
pub(crate) mod separate;
pub(crate) mod trajectory;
pub(crate) mod velocity;

use std::rc::Rc;

use super::meter::Meter;
use crate::cells::geometry::{Bounds, Point};
use crate::rule::TruthTable;
use separate::Separation;
use velocity::Velocity;

/// The most cells that a shape may have, over all its phases.
const MAX_PHASE_CELLS: usize = 2_000_000;
/// The most in one phase, which is copied and compared without yielding.
const MAX_CELLS: usize = 250_000;

/// An object without its place. Objects that differ only in place share one shape.
pub(crate) struct Shape {
    /// The cells at each generation of one period, in reading order. The very first is the origin.
    pub phases: Vec<Vec<Point>>,
    /// How far it moves in a period.
    pub shift: Point,
    pub velocity: Velocity,
    /// The bounds of all its phases, in a frame of reference that moves with it.
    envelope: Bounds,
}

#[derive(Clone)]
pub(crate) struct Object {
    pub shape: Rc<Shape>,
    /// Its first cell in reading order.
    pub origin: Point,
}

impl Shape {
    /// The shape of `cells`, if they repeat within `max_period`. The two `tables` are used by turns.
    pub async fn find(
        cells: &[Point],
        tables: [TruthTable; 2],
        max_period: u64,
        meter: &Meter,
    ) -> Option<Self> {
        (cells.len() <= MAX_CELLS).then_some(())?;
        let first: Vec<_> = from_first(cells).collect();
        let mut running = Separation::of_one_group(&first, tables);
        let (mut phases, mut phase_cells) = (vec![first], cells.len());
        for period in 1..=max_period {
            running.step(meter).await;
            let now = running.cells();
            meter.spend(4 + now.len() / 2).await;
            let shift = *now.first()?;
            let is_in_step = tables[0] == tables[1] || period.is_multiple_of(2);
            if is_in_step && from_first(&now).eq(phases[0].iter().copied()) {
                let velocity = Velocity::new(shift, period);
                let seen =
                    |(phase, age): (&Vec<_>, i64)| Some(velocity.carry(bounds(phase)?, -age));
                let envelope = phases.iter().zip(0..).filter_map(seen).reduce(Bounds::union)?;
                return Some(Self { phases, shift, velocity, envelope });
            }
            phase_cells += now.len();
            (now.len() <= MAX_CELLS && phase_cells <= MAX_PHASE_CELLS).then_some(())?;
            phases.push(now);
        }
        None
    }

    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    pub fn is_moving(&self) -> bool {
        self.shift != Point::default()
    }
}

impl Object {
    /// The cells of its phase `generations` from now, or ago, and the shift that puts them in place.
    pub fn phase_at(&self, generations: i64) -> (&[Point], Point) {
        let (period, Point { x, y }) = (self.shape.period() as i64, self.shape.shift);
        let (periods, phase) = (generations.div_euclid(period), generations.rem_euclid(period));
        let shift = Point::new(self.origin.x + periods * x, self.origin.y + periods * y);
        (&self.shape.phases[phase as usize], shift)
    }

    /// Where its cells are, or would have been, `generations` from now.
    pub fn cells_at(&self, generations: i64) -> impl ExactSizeIterator<Item = Point> {
        let (cells, shift) = self.phase_at(generations);
        cells.iter().map(move |cell| Point::new(cell.x + shift.x, cell.y + shift.y))
    }

    /// A rectangle that holds the object for ever, if the rectangle moves at the object's velocity.
    pub fn envelope(&self) -> Bounds {
        self.shape.envelope.shifted(self.origin.x, self.origin.y)
    }
}

pub(crate) fn bounds(cells: &[Point]) -> Option<Bounds> {
    cells.iter().map(|&cell| Bounds::square(cell, 1)).reduce(Bounds::union)
}

/// `cells` moved so that the first is at the origin.
pub(crate) fn from_first(cells: &[Point]) -> impl Iterator<Item = Point> {
    cells.iter().map(|cell| Point::new(cell.x - cells[0].x, cell.y - cells[0].y))
}
