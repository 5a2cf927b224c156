//! Moves some cells through time or space on their own, so that a collision can be timed.

use gridplay_life::{Analysis, Cells, EngineKind, Pattern, Point, Universe, Verdict};
use gridplay_protocol::Error;
use gridplay_protocol::life::{Adjust, Adjusted, Foresee, Foreseen, Picture, Revision};

use super::document::Document;
use super::floating::Clip;

/// The budget for looking ahead, which the worker spends in one call: some tens of milliseconds.
const MAX_WORK: u64 = 1 << 20;
const MAX_REMEMBERED_STEPS: usize = 256;

/// How far some cells have been advanced, and what they were before each step.
#[derive(Clone, Default)]
pub struct Timer {
    advanced: i64,
    earlier: Vec<Clip>,
}

/// A selection that is being adjusted. It keeps apart from the cells that it passes over, for as
/// long as nothing else changes the board.
#[derive(Clone)]
pub struct Timing {
    moment: (Revision, u64),
    rest: Cells,
    clip: Clip,
    timer: Timer,
}

pub fn adjust(document: &mut Document, adjust: Adjust) -> Result<Adjusted, Error> {
    let alone = alone(document)?;
    if let Some(floating) = document.floating_mut() {
        floating.clip = floating.timer.adjust(&floating.clip, adjust, alone)?;
        let advanced = floating.timer.advanced;
        return Ok(Adjusted { advanced, floating: Some(floating.clip.preview()?) });
    }
    let frame = document.selection().ok_or(Error::NothingSelected)?;
    let moment = |it: &Document| (it.board().revision(), it.board().generation());
    let is_current = |it: &Timing| it.moment == moment(document) && it.clip.frame == frame;
    let mut timing = document.timing.clone().filter(is_current).unwrap_or_else(|| {
        let cells = document.board_mut().pattern().cells;
        let clip = Clip { cells: cells.inside(frame), frame };
        Timing { moment: (0, 0), rest: cells.outside(frame), clip, timer: Timer::default() }
    });
    timing.clip = timing.timer.adjust(&timing.clip, adjust, alone)?;
    document.replace_all(timing.rest.union(&timing.clip.cells), timing.clip.frame)?;
    timing.moment = moment(document);
    Ok(Adjusted { advanced: document.timing.insert(timing).timer.advanced, floating: None })
}

/// No cells, under the board's rule on the open plane, since the cells may not yet be in their place.
fn alone(document: &Document) -> Result<Pattern, Error> {
    let mut alone = document.board().blank();
    let rule = alone.rule.to_string();
    alone.set_rule_named(rule.split(':').next().unwrap_or_default(), &|_| None)?;
    alone.generation = document.board().generation();
    Ok(alone)
}

impl Timer {
    /// The steps that are remembered were of the cells as they lay before.
    pub fn on_turned(&mut self) {
        self.earlier.clear();
    }

    /// On an error, nothing has changed.
    fn adjust(&mut self, clip: &Clip, adjust: Adjust, mut alone: Pattern) -> Result<Clip, Error> {
        alone.cells = clip.cells.clone();
        // Only its parity matters, to a rule with B0.
        alone.generation = alone.generation.wrapping_add_signed(self.advanced) % 2;
        let (adjusted, step) = match adjust {
            Adjust::Nudge { dx, dy } => {
                let nudged =
                    |it: &Clip| it.shifted(Point::default(), Point::new(dx.into(), dy.into()));
                let moved = nudged(clip)?;
                self.earlier = self.earlier.iter().map(nudged).collect::<Result<_, _>>()?;
                (moved, 0)
            }
            Adjust::Advance => {
                let next = after(&alone, 1)?;
                self.earlier.push(clip.clone());
                self.earlier.drain(..self.earlier.len().saturating_sub(MAX_REMEMBERED_STEPS));
                (next, 1)
            }
            Adjust::TakeBack => (self.earlier.pop().map_or_else(|| before(alone), Ok)?, -1),
        };
        self.advanced += step;
        Ok(adjusted)
    }
}

fn after(pattern: &Pattern, generations: u64) -> Result<Clip, Error> {
    let mut universe = Universe::new(pattern)?;
    universe.run_to(pattern.generation + generations)?;
    let frame = universe.bounds().ok_or(Error::WouldDie)?;
    Ok(Clip { cells: universe.cells(), frame })
}

/// Life cannot be run backwards, but what repeats was, a generation ago, as it will be.
fn before(mut pattern: Pattern) -> Result<Clip, Error> {
    let (period, dx, dy) = match Analysis::new(&pattern).work(MAX_WORK) {
        Some(Verdict::StillLife) => (1, 0, 0),
        Some(Verdict::Oscillator { period }) => (period, 0, 0),
        Some(Verdict::Spaceship { period, dx, dy }) => (period, dx, dy),
        _ => return Err(Error::NoEarlierGeneration),
    };
    pattern.cells = pattern.cells.moved(-dx, -dy)?;
    after(&pattern, period - 1)
}

pub fn foresee(document: &mut Document, request: Foresee) -> Result<Foreseen, Error> {
    let Foresee { from, to, generations, viewport } = request;
    let clip = document.floating_mut().ok_or(Error::Cancelled)?.clip.shifted(from, to)?;
    let mut pattern = document.board_mut().pattern();
    pattern.cells = pattern.cells.union(&clip.cells);
    let mut copy =
        Universe::with_engine(&pattern, EngineKind::Auto, document.board().memory_limit())?;
    copy.work_towards(pattern.generation + u64::from(generations), MAX_WORK)?;
    Ok(Foreseen {
        generations: copy.generation() - pattern.generation,
        population: copy.tally().population,
        picture: Picture { viewport, shades: copy.render(viewport), is_recentred: false },
    })
}
