//! Whether two moving rectangles can ever meet.

use super::velocity::Velocity;
use crate::cells::geometry::{Bounds, Point};

/// A rectangle of cells that moves at either of two velocities, or at each for part of the time.
pub(crate) struct Trajectory {
    pub area: Bounds,
    pub velocities: [Velocity; 2],
}

impl Trajectory {
    /// Looks for a line that separates the two rectangles now and always will. It is enough to try
    /// the lines that are parallel to an edge or to one of the relative velocities.
    pub fn never_meets(&self, other: &Self) -> bool {
        let closing = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|(own, theirs)| self.velocities[own].relative_to(other.velocities[theirs]));
        let divides = |way: Point| {
            closing.iter().all(|&velocity| dot(velocity, way) <= 0)
                && extent(self.area, way).1 < extent(other.area, way).0
        };
        let normals = closing.map(|velocity| Point::new(-velocity.y, velocity.x));
        let mut ways = [Point::new(1, 0), Point::new(0, 1)].into_iter().chain(normals);
        ways.any(|way| divides(way) || divides(Point::new(-way.x, -way.y)))
    }
}

/// The least and greatest dot product of `way` with a cell of `area` or a neighbour of one.
///
/// The neighbours count because cells interact only if they have one in common.
pub(crate) fn extent(area: Bounds, way: Point) -> (i128, i128) {
    let Bounds { left, top, right, bottom } = area.grown(1);
    let (x0, x1) = if way.x < 0 { (right, left) } else { (left, right) };
    let (y0, y1) = if way.y < 0 { (bottom, top) } else { (top, bottom) };
    (dot(Point::new(x0, y0), way), dot(Point::new(x1, y1), way))
}

fn dot(a: Point, b: Point) -> i128 {
    i128::from(a.x) * i128::from(b.x) + i128::from(a.y) * i128::from(b.y)
}
