//! Finds out what a pattern is, by running it.
//!
//! A pattern that comes back as it began is periodic. For any other, the record of its population
//! suggests when it may have settled or begun to grow steadily, and [`census`], [`gun`] or
//! [`puffer`] then proves it on the cells. What is not proved within the limits is unknown.
//!
//! All of it is one piece of `async` code, which reports its work to a [`Meter`] and rests when
//! the caller's budget is spent. Start reading at [`search`].

mod census;
mod course;
mod cycle;
mod gun;
mod lanes;
mod measure;
mod meter;
mod naming;
mod object;
mod puffer;
mod recurrence;
mod report;
mod search;
mod separate;
mod sighting;
mod simulate;
mod snapshot;
mod survey;
mod trend;
mod velocity;
mod verdict;

use std::rc::Rc;
use std::task::Poll;

use crate::pattern::Pattern;
use crate::tree::Chore;
use meter::Meter;
pub use report::Report;
use search::Search;
pub use sighting::Sighting;
pub use verdict::Verdict;

/// The identification of a pattern, done a little at a time.
///
/// ```
/// use gridplay_life::{Analysis, Verdict};
///
/// let verdict = Analysis::new(&"bo$2bo$3o!".parse()?).finish();
/// assert_eq!(verdict, Verdict::Spaceship { period: 4, dx: 1, dy: 1 });
/// # Ok::<(), gridplay_life::ReadError>(())
/// ```
pub struct Analysis {
    meter: Rc<Meter>,
    state: State,
}

enum State {
    Running(Chore<Report>),
    Done(Report),
}

impl Analysis {
    /// Begins on `pattern`.
    pub fn new(pattern: &Pattern) -> Self {
        let meter = Rc::new(Meter::default());
        let state = match Search::new(pattern) {
            Some(search) => State::Running(Chore::new(search.run(meter.clone()))),
            None => State::Done(Report::of(Verdict::Unknown)),
        };
        Self { meter, state }
    }

    /// Goes on for about `work` units, as in [`Universe::work_towards`], and gives any verdict.
    ///
    /// [`Universe::work_towards`]: crate::Universe::work_towards
    pub fn work(&mut self, work: u64) -> Option<Verdict> {
        self.meter.allow(work);
        while let State::Running(chore) = &mut self.state
            && !self.meter.is_spent()
        {
            if let Poll::Ready(report) = chore.resume() {
                self.state = State::Done(report);
            }
        }
        self.report().map(|report| report.verdict.clone())
    }

    /// Goes on to the verdict.
    pub fn finish(mut self) -> Verdict {
        self.work(u64::MAX).unwrap_or(Verdict::Unknown)
    }

    /// How near the analysis is to giving up, from 0 to 1. Most finish long before.
    pub fn progress(&self) -> f32 {
        search::progress(&self.meter)
    }

    /// All that was found, once [`work`](Self::work) has given a verdict.
    ///
    /// ```
    /// use gridplay_life::Analysis;
    ///
    /// let mut analysis = Analysis::new(&"3o!".parse()?);
    /// while analysis.work(10_000).is_none() {}
    /// let sentence = analysis.report().map(ToString::to_string);
    /// assert_eq!(sentence.as_deref(), Some("Blinker, an oscillator of period 2."));
    /// # Ok::<(), gridplay_life::ReadError>(())
    /// ```
    pub fn report(&self) -> Option<&Report> {
        match &self.state {
            State::Running(_) => None,
            State::Done(report) => Some(report),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Bounds, Cells, Point, catalogue};

    const BUDGET: u64 = 16_384;

    /// The verdict, all the work that it took, and the most that one call took.
    fn cost(pattern: &Pattern) -> (Verdict, u64, u64) {
        let (mut analysis, mut most) = (Analysis::new(pattern), 0);
        loop {
            let before = analysis.meter.spent();
            let verdict = analysis.work(BUDGET);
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
            let objects = ["block", "glider"].map(|name| (name.to_owned(), count as usize));
            assert_eq!(verdict, Verdict::Settles { at: 0, objects: objects.into() });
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
            assert!(verdict != Verdict::Unknown && most < 4 * BUDGET, "{most}: {verdict}");
        }
    }
}
