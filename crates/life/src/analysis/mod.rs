//! Finds out what a pattern is, by running it.
//!
//! A pattern that comes back as it began is periodic. For any other, the record of its population
//! suggests when it may have settled or begun to grow steadily, and [`census`] or [`growth`]
//! then proves it on the cells. What is not proved within the limits is unknown.
//!
//! All of it is one piece of `async` code, which reports its work to a [`Meter`] and yields when
//! the caller's budget is spent. Start reading at [`search`].

mod behaviour;
mod block_list;
mod census;
pub(crate) mod explanation;
mod growth;
mod meter;
mod object;
mod periodic;
mod search;
mod simulate;
pub(crate) mod soup_search;
mod trend;
mod verdict;

use std::rc::Rc;
use std::task::Poll;

use crate::engine::kernel::Compiler;
use crate::pattern::Pattern;
use crate::resumable::Resumable;
pub use behaviour::Behaviour;
pub use census::sighting::Sighting;
use meter::Meter;
pub use periodic::anatomy::Rotor;
use search::Search;
pub use verdict::{Fact, Verdict};

/// The identification of a pattern, done a little at a time.
///
/// ```
/// use gridplay_life::{Analysis, Behaviour};
///
/// let verdict = Analysis::new(&"bo$2bo$3o!".parse()?, None).finish();
/// assert_eq!(verdict.behaviour, Behaviour::Spaceship { period: 4, dx: 1, dy: 1 });
/// assert_eq!(verdict.to_string(), "Glider, a spaceship of period 4, moving down and right at c/4.");
/// # Ok::<(), gridplay_life::ReadError>(())
/// ```
pub struct Analysis {
    meter: Rc<Meter>,
    state: State,
}

enum State {
    Running(Resumable<Verdict>),
    Done(Box<Verdict>),
}

impl Analysis {
    /// Begins on `pattern`. For `compiler`, see [`RunOptions`](crate::RunOptions).
    pub fn new(pattern: &Pattern, compiler: Option<Compiler>) -> Self {
        let meter = Rc::new(Meter::new(compiler));
        let state = match Search::new(pattern, &meter) {
            Some(search) => State::Running(Resumable::new(search.run(meter.clone()))),
            None => State::Done(Verdict::of(Behaviour::Unknown).into()),
        };
        Self { meter, state }
    }

    /// Goes on for about `work` units, as in [`Universe::work_towards`], and gives any verdict.
    ///
    /// [`Universe::work_towards`]: crate::Universe::work_towards
    pub fn work(&mut self, work: u64) -> Option<&Verdict> {
        self.meter.allow(work);
        while let State::Running(search) = &mut self.state
            && !self.meter.is_spent()
        {
            if let Poll::Ready(verdict) = search.resume() {
                self.state = State::Done(verdict.into());
            }
        }
        if let State::Done(verdict) = &self.state { Some(verdict) } else { None }
    }

    /// Goes on to the verdict.
    pub fn finish(self) -> Verdict {
        self.meter.allow(u64::MAX);
        match self.state {
            State::Running(search) => search.finish(),
            State::Done(verdict) => *verdict,
        }
    }

    /// How many generations have been watched.
    pub(crate) fn generations(&self) -> u64 {
        self.meter.generations.get() as u64
    }

    /// How near the analysis is to giving up, from 0 to 1. Most finish long before.
    pub fn progress(&self) -> f32 {
        search::progress(&self.meter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Bounds, Cells, Point, catalogue};

    const BUDGET: u64 = 16_384;

    /// The verdict, all the work that it took, and the most that one call took.
    fn cost(pattern: &Pattern) -> (Verdict, u64, u64) {
        let (mut analysis, mut most) = (Analysis::new(pattern, None), 0);
        loop {
            let before = analysis.meter.spent();
            let verdict = analysis.work(BUDGET).cloned();
            most = most.max(analysis.meter.spent() - before);
            if let Some(verdict) = verdict {
                return (verdict, analysis.meter.spent(), most);
            }
        }
    }

    /// `count` copies of `cells`, in rows of 100 that go down from `corner`.
    fn field(cells: &str, count: i64, corner: Point) -> Cells {
        let cells = cells.parse::<Pattern>().unwrap().cells.to_points();
        let copy = |index: i64| {
            let (x, y) = (corner.x + index % 100 * 6, corner.y + index / 100 * 6);
            cells.iter().map(move |cell| Point::new(cell.x + x, cell.y + y))
        };
        (0..count).flat_map(copy).collect()
    }

    #[test]
    fn a_census_costs_in_proportion_to_its_objects() {
        let [few, many] = [1000, 10_000].map(|count| {
            let blocks = field("2o$2o!", count, Point::new(0, 0));
            let gliders = field("bo$2bo$3o!", count, Point::new(700, 0));
            let (verdict, work, most) = cost(&blocks.union(&gliders).into());
            let objects: Vec<_> = verdict.objects.iter().map(|it| (&*it.id, it.count)).collect();
            assert_eq!(verdict.behaviour, Behaviour::Settles { at: 0 });
            assert_eq!(objects, ["block", "glider"].map(|name| (name, count as usize)));
            assert!(most < 4 * BUDGET, "{most}");
            work
        });
        assert!((5 * few..12 * few).contains(&many), "{few} and {many}");
    }

    #[test]
    fn every_proof_keeps_to_the_budget() {
        let soup = Cells::soup(Bounds::spanning(Point::new(-40, -40), Point::new(39, 39)), 1);
        let soup = Pattern::from(soup.unwrap());
        let torus = Pattern { rule: "B3/S23:T80,80".parse().unwrap(), ..soup.clone() };
        let classics = ["gosper-gun", "block-layer", "queen-bee-shuttle"]
            .map(|name| catalogue::find(name).unwrap().pattern());
        for pattern in classics.into_iter().chain([soup, torus]) {
            let (verdict, _, most) = cost(&pattern);
            assert!(
                verdict.behaviour != Behaviour::Unknown && most < 4 * BUDGET,
                "{most}: {verdict}"
            );
        }
    }
}
