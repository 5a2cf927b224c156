//! Takes lone spaceships off the dish, since flying them would be over a quarter of all the work.
//!
//! A ship's place at any time follows from its shape. Before each interval, a ship that any cell could
//! reach within that interval is put back. So the soup runs exactly as it would have.

use super::memo::Memo;
use super::rhythm::INTERVAL;
use crate::analysis::object::trajectory::Trajectory;
use crate::analysis::object::{Object, bounds};
use crate::cells::geometry::{Bounds, Point};
use crate::engine::bit_tiles::Dish;

/// Only small, quick ships are looked for.
const MAX_SIDE: u64 = 7;
const MAX_CELLS: u32 = 18;
const MAX_PERIOD: u64 = 12;
/// A change travels one cell a generation, and two cells meet if they have a neighbour in common.
const SAFE_DISTANCE: i64 = INTERVAL as i64 + 2;
/// A ship is taken only with some room to spare, so that it is not put back at once.
const LONELY_DISTANCE: i64 = SAFE_DISTANCE + 6;

/// Invariant: no two of its ships ever meet.
#[derive(Default)]
pub(super) struct Fleet {
    ships: Vec<Ship>,
    seen: Vec<Bounds>,
}

struct Ship {
    /// As it was when it was taken, at the generation `since`.
    object: Object,
    since: u64,
}

impl Ship {
    fn trajectory_at(&self, generation: u64) -> Trajectory {
        let velocity = self.object.shape.velocity;
        let area = velocity.carry(self.object.envelope(), (generation - self.since) as i64);
        Trajectory { area, velocities: [velocity; 2] }
    }

    fn is_safe(&self, dish: &Dish) -> bool {
        let [now, later] = [0, INTERVAL].map(|it| self.trajectory_at(dish.generation() + it).area);
        dish.cells_in(now.union(later).grown(SAFE_DISTANCE), 0).is_some()
    }

    fn draw(&self, is_alive: bool, dish: &mut Dish) {
        dish.set(self.object.cells_at((dish.generation() - self.since) as i64), is_alive);
    }
}

impl Fleet {
    pub fn clear(&mut self) {
        self.ships.clear();
    }

    pub fn population_at(&self, generation: u64) -> u32 {
        self.ships
            .iter()
            .map(|ship| ship.object.cells_at((generation - ship.since) as i64).len() as u32)
            .sum()
    }

    pub fn take_lone_ships(&mut self, dish: &mut Dish, memo: &mut Memo) {
        self.seen.extend(dish.small_restless_groups(MAX_SIDE));
        while let Some(area) = self.seen.pop() {
            if let Some(ship) = self.ship_at(area, dish, memo) {
                ship.draw(false, dish);
                self.ships.push(ship);
            }
        }
    }

    fn ship_at(&self, area: Bounds, dish: &Dish, memo: &mut Memo) -> Option<Ship> {
        let mut cells = dish.cells_in(area.grown(LONELY_DISTANCE), MAX_CELLS)?;
        bounds(&cells).filter(|it| it.width().max(it.height()) <= MAX_SIDE)?;
        cells.sort_unstable_by_key(|&Point { x, y }| (y, x));
        let shape = memo.island(&cells, MAX_PERIOD)?.ship.clone()?;
        let ship = Ship { object: Object { shape, origin: cells[0] }, since: dish.generation() };
        let trajectory = ship.trajectory_at(ship.since);
        self.ships
            .iter()
            .all(|other| trajectory.never_meets(&other.trajectory_at(ship.since)))
            .then_some(ship)
    }

    /// Call before each interval is run.
    pub fn put_back_threatened(&mut self, dish: &mut Dish) {
        // One that is put back may bring the threat nearer to the others, so all are looked at again.
        while let Some(index) = self.ships.iter().position(|ship| !ship.is_safe(dish)) {
            self.ships.swap_remove(index).draw(true, dish);
        }
    }

    pub fn put_back_all(&mut self, dish: &mut Dish) {
        self.ships.drain(..).for_each(|ship| ship.draw(true, dish));
    }
}
