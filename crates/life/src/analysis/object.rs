//! A still life, oscillator or spaceship, on its own.

use crate::format::wechsler;
use crate::geometry::{Bounds, Point};
use crate::math::greatest_common_divisor;
use crate::rule::RuleTable;
use crate::space::SparseSet;

pub(super) struct Object {
    /// The cells at each generation of one period.
    phases: Vec<Vec<Point>>,
    /// How far it moves in a period.
    shift: Point,
    /// The bounds of all its phases.
    envelope: Bounds,
}

impl Object {
    /// The object that `cells` are, if they come back within `max_period` under `tables` in turn.
    pub fn find(cells: &[Point], tables: [RuleTable; 2], max_period: u64) -> Option<Self> {
        let corner = bounds(cells)?.top_left();
        let mut set: SparseSet<Point> = cells.iter().copied().collect();
        let mut phases = vec![cells.to_vec()];
        for table in tables.iter().cycle().take(max_period as usize) {
            set = set.step(&(), |is_alive, live| table.next(is_alive, live as u8));
            let now: Vec<_> = set.cells().collect();
            let is_in_step = tables[0] == tables[1] || phases.len() % 2 == 0;
            if is_in_step && now.len() == cells.len() {
                let moved = bounds(&now)?.top_left();
                let shift = Point::new(moved.x - corner.x, moved.y - corner.y);
                let shifted = |cell: &Point| Point::new(cell.x + shift.x, cell.y + shift.y);
                if cells.iter().all(|cell| set.contains(shifted(cell))) {
                    let envelope = bounds(&phases.concat())?;
                    return Some(Self { phases, shift, envelope });
                }
            }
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

    /// Where its cells are, or would have been, `generations` from now.
    pub fn cells_at(&self, generations: i64) -> impl Iterator<Item = Point> {
        let period = self.period() as i64;
        let (periods, phase) = (generations.div_euclid(period), generations.rem_euclid(period));
        self.phases[phase as usize].iter().map(move |cell| {
            Point::new(cell.x + periods * self.shift.x, cell.y + periods * self.shift.y)
        })
    }

    /// Whether it is a ship that already reaches out of `area`, and is heading away.
    pub fn is_leaving(&self, area: Bounds) -> bool {
        let (own, shift) = (self.envelope, self.shift);
        (shift.x < 0 && own.left < area.left)
            || (shift.x > 0 && own.right > area.right)
            || (shift.y < 0 && own.top < area.top)
            || (shift.y > 0 && own.bottom > area.bottom)
    }

    /// Whether two objects that kept apart for the next `generations` will do so for ever.
    pub fn never_meets(&self, other: &Self, generations: u64) -> bool {
        let (period, other_period) = (self.period() as i64, other.period() as i64);
        let closing = |own: i64, theirs: i64| {
            (own * other_period - theirs * period) as f64 / (period * other_period) as f64
        };
        let (vx, vy) = (closing(self.shift.x, other.shift.x), closing(self.shift.y, other.shift.y));
        let joint_period =
            self.period() / greatest_common_divisor(self.period(), other.period()) * other.period();
        if (vx, vy) == (0.0, 0.0) && joint_period <= generations {
            return true;
        }
        // Cells two apart share a neighbour, and a ship strays from its average course by up to its shift.
        let slack = |own: i64, theirs: i64| (2 + own.abs() + theirs.abs()) as f64;
        let (a, b) = (self.envelope, other.envelope);
        let across = times_near(
            (b.left - a.right) as f64,
            (b.right - a.left) as f64,
            slack(self.shift.x, other.shift.x),
            vx,
        );
        let down = times_near(
            (b.top - a.bottom) as f64,
            (b.bottom - a.top) as f64,
            slack(self.shift.y, other.shift.y),
            vy,
        );
        across.0.max(down.0).max(0.0) > across.1.min(down.1)
    }

    /// The code that names it in any phase and orientation: the shortest, and then the first.
    pub fn apgcode(&self) -> String {
        let orientations = self.phases.iter().flat_map(|phase| {
            (0..8).map(move |symmetry| {
                let turn = |&Point { x, y }: &Point| {
                    let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
                    Point::new(
                        if symmetry & 1 == 0 { x } else { -x },
                        if symmetry & 2 == 0 { y } else { -y },
                    )
                };
                wechsler(&normalised(&phase.iter().map(turn).collect::<Vec<_>>()))
            })
        });
        let cells = orientations.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b))).unwrap_or_default();
        match (self.is_moving(), self.period()) {
            (false, 1) => format!("xs{}_{cells}", self.phases[0].len()),
            (false, period) => format!("xp{period}_{cells}"),
            (true, period) => format!("xq{period}_{cells}"),
        }
    }
}

/// The first and last time at which `velocity` × time is within `slack` of `from..=to`.
fn times_near(from: f64, to: f64, slack: f64, velocity: f64) -> (f64, f64) {
    let (from, to) = (from - slack, to + slack);
    if velocity != 0.0 {
        ((from / velocity).min(to / velocity), (from / velocity).max(to / velocity))
    } else if (from..=to).contains(&0.0) {
        (f64::MIN, f64::MAX)
    } else {
        (f64::MAX, f64::MIN)
    }
}

/// Whether no two of `objects`, which keep apart for the next `generations`, ever meet.
pub(super) fn stay_apart(objects: &[Object], generations: u64) -> bool {
    (0..objects.len()).all(|index| {
        objects[..index].iter().all(|other| objects[index].never_meets(other, generations))
    })
}

fn bounds(cells: &[Point]) -> Option<Bounds> {
    cells.iter().map(|&cell| Bounds::spanning(cell, cell)).reduce(Bounds::union)
}

/// `cells` moved so that their bounds start at the origin.
fn normalised(cells: &[Point]) -> Vec<Point> {
    let corner = bounds(cells).map_or(Point::default(), Bounds::top_left);
    cells.iter().map(|cell| Point::new(cell.x - corner.x, cell.y - corner.y)).collect()
}
