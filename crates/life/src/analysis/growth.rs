//! Proves that a pattern is a gun, a puffer or a rake.
//!
//! In a frame of reference that moves with it, a puffer is a gun: the engine stands still, and all
//! that it leaves streams away. So one proof serves all three, and a gun's shift is zero. A
//! [`Survey`] over one period splits the cells into parts that do not
//! interact in that time. The evidence is then:
//!
//! 1. **The body repeats.** The body is the engine, its smoke, and the regular part of its trail.
//!    A period later all its cells are back, shifted, and made by the body alone. Every other part
//!    is a periodic object: a stray, left over from the start.
//! 2. **The only other cells that it makes are the leaders,** the oldest object of each stream, one
//!    place further on. They are what it leaves in each period.
//! 3. **Nothing can interfere.** No stray meets another. No stray, and no stream as it grows past
//!    its leader, meets the body or another stream.
//!
//! By 3 the body runs through the next period as it did through this one, and so through all.
//!
//! Point 3 is checked on rectangles that hold each part at all times, so it can fail for a true
//! puffer but not hold for a false one. Objects with the same velocity may be closer than their
//! rectangles allow, since the survey has shown that they keep apart. That leaves those yet to be
//! made, so the newest object of each stream is checked like the engine.

use crate::analysis::behaviour::Behaviour;
use crate::analysis::census::sighting::tally;
use crate::analysis::census::survey::Survey;
use crate::analysis::meter::Meter;
use crate::analysis::object::lanes::stay_apart;
use crate::analysis::object::separate::Separation;
use crate::analysis::object::trajectory::Trajectory;
use crate::analysis::object::velocity::Velocity;
use crate::analysis::object::{Object, bounds};
use crate::analysis::simulate::{Moment, Simulation};
use crate::analysis::verdict::Verdict;
use crate::cells::geometry::Point;

/// Enough to see the common oscillators repeat, and for all their phases to combine.
const MIN_SURVEY_GENERATIONS: u64 = 32;
const MAX_CELLS: usize = 250_000;

/// Tries each of `periods`, which are in rising order.
pub(crate) async fn prove(now: &Moment, periods: &[u64], meter: &Meter) -> Option<Verdict> {
    (now.cells.len() <= MAX_CELLS).then_some(())?;
    // What is not periodic must be the engine. Where that turns up again suggests the shift.
    let glance = Survey::take(&now.cells, now.tables(), MIN_SURVEY_GENERATIONS, meter).await?;
    let engine = glance.active.concat();
    let anchor = *engine.first()?;
    let mut later = Simulation::start(&now.pattern, meter).await?;
    for &period in periods {
        later.run_to(now.pattern.generation + period, meter).await?;
        let (cells, mut survey) = (later.moment(meter).await?.cells, None);
        for cell in &cells {
            let shift = Point::new(cell.x - anchor.x, cell.y - anchor.y);
            let is_in_reach = shift.x.abs().max(shift.y.abs()) <= period as i64;
            meter.spend(1).await;
            if !is_in_reach || !later.holds(&engine, shift, meter).await {
                continue;
            }
            if survey.is_none() {
                let generations = period.max(MIN_SURVEY_GENERATIONS);
                survey = Survey::take(&now.cells, now.tables(), generations, meter).await;
            }
            let survey = survey.as_ref()?;
            let proof = Proof { now, later: &later, survey, period: period as i64, shift, meter };
            if let Some(verdict) = proof.check(cells.len()).await {
                return Some(verdict);
            }
        }
    }
    None
}

struct Proof<'a> {
    now: &'a Moment,
    /// One period on.
    later: &'a Simulation,
    survey: &'a Survey,
    period: i64,
    shift: Point,
    meter: &'a Meter,
}

/// The part that one object of the survey plays.
#[derive(Clone, Copy, Default)]
struct Role {
    is_stray: bool,
    is_leader: bool,
    /// Another object takes its place, so it is not the newest of its stream.
    is_followed: bool,
}

impl Proof<'_> {
    async fn check(&self, later_population: usize) -> Option<Verdict> {
        for group in &self.survey.active {
            self.later.holds(group, self.shift, self.meter).await.then_some(())?;
        }
        let owners = self.owners().await?;
        let mut roles = self.find_strays(&owners).await?;
        let added = self.find_leaders(&owners, &mut roles).await?;
        (self.now.cells.len().checked_add_signed(added)? == later_population).then_some(())?;
        let those = |is_wanted: fn(&Role) -> bool| -> Vec<Object> {
            let objects = self.survey.objects.iter().zip(&roles);
            objects.filter(|(_, role)| is_wanted(role)).map(|(it, _)| it.clone()).collect()
        };
        let (strays, leaders) = (those(|role| role.is_stray), those(|role| role.is_leader));
        (!leaders.is_empty() && stay_apart(&strays, self.meter).await).then_some(())?;
        self.check_courses(&roles).await?;

        let (period, Point { x: dx, y: dy }) = (self.period as u64, self.shift);
        let behaviour = if (dx, dy) == (0, 0) {
            Behaviour::Gun { period }
        } else if leaders.iter().all(|leader| leader.shape.is_moving()) {
            Behaviour::Rake { period, dx, dy }
        } else {
            Behaviour::Puffer { period, dx, dy }
        };
        let objects = tally(&leaders, &self.now.pattern, 0, self.meter).await;
        Some(Verdict { objects, ..Verdict::of(behaviour) })
    }

    /// For each of the present cells, the object that it is part of, if any.
    async fn owners(&self) -> Option<Vec<Option<usize>>> {
        let mut owners = vec![None; self.now.cells.len()];
        for (index, object) in self.survey.objects.iter().enumerate() {
            for cell in object.cells_at(0) {
                owners[self.now.index_of(cell)?] = Some(index);
                self.meter.spend(3).await;
            }
        }
        Some(owners)
    }

    /// The present cell that `cell` of a period later stands in for, if there is one.
    fn replaced_by(&self, cell: Point) -> Option<usize> {
        self.now.index_of(Point::new(cell.x - self.shift.x, cell.y - self.shift.y))
    }

    /// A stray is an object whose place nothing takes, or only another stray.
    async fn find_strays(&self, owners: &[Option<usize>]) -> Option<Vec<Role>> {
        let objects = &self.survey.objects;
        let (mut roles, mut pending) = (vec![Role::default(); objects.len()], Vec::new());
        for (index, object) in objects.iter().enumerate() {
            let (cells, at) = object.phase_at(0);
            let shift = Point::new(at.x + self.shift.x, at.y + self.shift.y);
            if !self.later.holds(cells, shift, self.meter).await {
                roles[index].is_stray = true;
                pending.push(index);
            }
        }
        while let Some(stray) = pending.pop() {
            for cell in objects[stray].cells_at(self.period) {
                if let Some(replaced) = self.replaced_by(cell) {
                    // An engine that needs a stray will not repeat again.
                    let owner = owners[replaced]?;
                    if !std::mem::replace(&mut roles[owner].is_stray, true) {
                        pending.push(owner);
                    }
                }
                self.meter.spend(3).await;
            }
        }
        Some(roles)
    }

    /// A leader takes the place of no part of the body. Returns the number of cells that the
    /// leaders and the strays add in a period.
    async fn find_leaders(&self, owners: &[Option<usize>], roles: &mut [Role]) -> Option<isize> {
        let mut added = 0;
        for (index, object) in self.survey.objects.iter().enumerate() {
            let mut replaces_body = false;
            for cell in object.cells_at(self.period) {
                (self.later.state(cell) != 0).then_some(())?;
                match self.replaced_by(cell).map(|replaced| owners[replaced]) {
                    Some(Some(owner)) if !roles[owner].is_stray => {
                        roles[owner].is_followed = true;
                        replaces_body = true;
                    }
                    Some(None) => replaces_body = true,
                    _ => {}
                }
                self.meter.spend(4).await;
            }
            let [before, after] = [0, self.period].map(|age| object.cells_at(age).len() as isize);
            if roles[index].is_stray {
                added += after - before;
            } else if !replaces_body {
                roles[index].is_leader = true;
                added += after;
            }
        }
        Some(added)
    }

    /// Checks that no stray or stream meets the body or another stream.
    async fn check_courses(&self, roles: &[Role]) -> Option<()> {
        let own = Velocity::new(self.shift, self.period as u64);
        // Each obstacle comes with the velocity of the objects that are known to keep clear of it.
        let (mut obstacles, mut travellers) = (Vec::new(), Vec::new());
        for group in &self.survey.active {
            obstacles.push((self.trajectory_of_active(group, own).await?, None));
        }
        for (object, role) in self.survey.objects.iter().zip(roles) {
            let (area, velocity) = (object.envelope(), object.shape.velocity);
            if role.is_stray {
                travellers.push((Trajectory { area, velocities: [velocity; 2] }, velocity));
            } else {
                let area = area.union(own.carry(velocity.carry(area, self.period), -self.period));
                let exempt = role.is_followed.then_some(velocity);
                obstacles.push((Trajectory { area, velocities: [own; 2] }, exempt));
            }
            if role.is_leader {
                let stream = || Trajectory { area, velocities: [own, velocity] };
                obstacles.push((stream(), Some(velocity)));
                travellers.push((stream(), velocity));
            }
            self.meter.spend(4).await;
        }
        for (trajectory, velocity) in &travellers {
            for batch in obstacles.chunks(256) {
                let mut work = 1 + batch.len() / 16;
                for (obstacle, _) in batch.iter().filter(|(_, it)| *it != Some(*velocity)) {
                    trajectory.never_meets(obstacle).then_some(())?;
                    work += 2;
                }
                self.meter.spend(work).await;
            }
        }
        Some(())
    }

    /// A trajectory that holds `group`, and all that it makes, throughout a period.
    async fn trajectory_of_active(&self, group: &[Point], own: Velocity) -> Option<Trajectory> {
        let mut running = Separation::of_one_group(group, self.now.tables());
        let mut area = bounds(group)?;
        for age in 1..=self.period {
            running.step(self.meter).await;
            area = bounds(&running.cells()).map_or(area, |it| area.union(own.carry(it, -age)));
        }
        let is_as_run = self.later.holds(&running.cells(), Point::default(), self.meter).await;
        is_as_run.then_some(Trajectory { area, velocities: [own; 2] })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::resumable::finish;
    use crate::{Pattern, Universe};

    const BLOCK: &str = "2o$2o!";
    const GLIDER_GOING_DOWN_AND_LEFT: &str = "bo$o$3o!";

    /// Whether a blinker puffer, which is flying left with its head at (-200, 0), is proved to be
    /// one with `extras` added.
    fn is_proved_with(extras: &[(&str, i64, i64)]) -> bool {
        let puffer = crate::catalogue::find("blinker-puffer").unwrap().pattern();
        let mut universe = Universe::new(&puffer).unwrap();
        universe.run_to(400).unwrap();
        let cells = extras.iter().fold(universe.cells(), |cells, &(extra, x, y)| {
            cells.union(&extra.parse::<Pattern>().unwrap().cells.moved(x, y).unwrap())
        });
        let now = Moment { cells: cells.to_points(), pattern: cells.into() };
        finish(prove(&now, &[4, 8], &Meter::unlimited())).is_some()
    }

    /// The verdict on a Gosper gun that has fired ten gliders to the south-east, with `extra` added.
    fn gun_with(extra: &str, corner: Point) -> Option<Behaviour> {
        let gun = crate::catalogue::find("gosper-gun").unwrap().pattern();
        let extra = extra.parse::<Pattern>().unwrap().cells.placed_at(corner).unwrap();
        let mut universe = Universe::new(&gun).unwrap();
        universe.run_to(300).unwrap();
        let cells = universe.cells().union(&extra);
        let now = Moment { cells: cells.to_points(), pattern: cells.into() };
        finish(prove(&now, &[15, 30, 60], &Meter::unlimited())).map(|verdict| verdict.behaviour)
    }

    #[test]
    fn a_block_behind_a_gun_does_not_matter() {
        assert_eq!(gun_with(BLOCK, Point::new(-50, -50)), Some(Behaviour::Gun { period: 30 }));
    }

    #[test]
    fn ships_that_may_yet_hit_something_prove_nothing() {
        assert_eq!(gun_with(BLOCK, Point::new(514, 500)), None);
    }

    #[test]
    fn every_old_cell_must_come_back() {
        assert_eq!(gun_with("o!", Point::new(-50, -50)), None);
    }

    #[test]
    fn strays_that_are_out_of_the_way_do_not_matter() {
        assert!(is_proved_with(&[(BLOCK, -90_000, 99), (GLIDER_GOING_DOWN_AND_LEFT, -100, 50)]));
    }

    #[test]
    fn a_block_far_ahead_proves_nothing() {
        assert!(!is_proved_with(&[(BLOCK, -90_000, 9)]));
    }

    #[test]
    fn a_glider_that_will_hit_the_trail_proves_nothing() {
        // The first meets a part that is there already, and the second one that is yet to be laid.
        assert!(!is_proved_with(&[(GLIDER_GOING_DOWN_AND_LEFT, 0, -100)]));
        assert!(!is_proved_with(&[(GLIDER_GOING_DOWN_AND_LEFT, 9000, -90_000)]));
    }

    #[test]
    fn strays_that_will_meet_prove_nothing() {
        assert!(!is_proved_with(&[(GLIDER_GOING_DOWN_AND_LEFT, 0, 100), (BLOCK, -900, 1000)]));
    }
}
