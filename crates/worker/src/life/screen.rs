//! Pictures for the page: when one is due, and what is done to it on the way.

use gridplay_life::Universe;

use crate::protocol::Picture;
use crate::protocol::life::View;

/// The rest after a picture, as a multiple of the time that it took: in play, and in a hurry.
const REST_IN_PLAY: f64 = 2.0;
const REST_IN_A_HURRY: f64 = 30.0;
/// A journey shows nothing for this many milliseconds, so that a replay does not flicker past.
const SHORTEST_REST_IN_A_HURRY: f64 = 150.0;
const TRAIL_FADE: u8 = 2;

/// A flash is a change of this share in the brightness of the whole view, and back.
const FLASH: f32 = 0.08;
/// Calmed pictures come this many milliseconds apart: one flash a second, where three is the limit.
const CALM_INTERVAL: f64 = 500.0;

#[derive(Default)]
pub struct Screen {
    view: View,
    is_stale: bool,
    /// The page has not yet drawn the last picture. There is never more than one in flight.
    is_in_flight: bool,
    not_before: f64,
    /// For trails: the last picture, and its generation.
    last: Option<(Picture, u64)>,
    flashes: Flashes,
}

impl Screen {
    pub fn look(&mut self, view: View) {
        if view.allows_flashing {
            self.flashes = Flashes::default();
        }
        self.view = view;
        self.touch();
    }

    pub fn drawn(&mut self) {
        self.is_in_flight = false;
    }

    pub fn is_in_sight(&self) -> bool {
        self.view.window.is_some()
    }

    pub fn is_calmed(&self) -> bool {
        self.flashes.is_flashing
    }

    /// Someone did something, and should see it at once.
    pub fn touch(&mut self) {
        self.is_stale = true;
        self.not_before = 0.0;
    }

    /// The universe moved on, which is shown when there is time.
    pub fn touch_lightly(&mut self) {
        self.is_stale = true;
    }

    pub fn look_away(&mut self, now: f64) {
        self.not_before = if self.is_stale && self.not_before > now {
            self.not_before
        } else {
            now + SHORTEST_REST_IN_A_HURRY
        };
    }

    /// The next picture has nothing to do with the last.
    pub fn forget(&mut self) {
        (self.last, self.flashes) = (None, Flashes::default());
        self.touch();
    }

    pub fn due(&self) -> Option<f64> {
        (self.is_stale && !self.is_in_flight && self.is_in_sight()).then_some(self.not_before)
    }

    pub fn take_picture(&mut self, universe: &mut Universe, now: f64) -> Option<Picture> {
        let mut window = self.view.window?;
        if let Some(bounds) = self.view.follows.then(|| universe.bounds()).flatten() {
            window = window.centred_on(crate::protocol::Area::from(bounds).middle());
        }
        let mut picture = Picture { window, shades: universe.render(window.into()) };
        let generation = universe.generation();
        if !self.view.allows_flashing {
            self.flashes.watch(&picture, generation, now);
        }
        if let Some((last, then)) = self.last.take().filter(|(last, then)| {
            self.view.shows_trails && last.window.scale == window.scale && *then <= generation
        }) {
            add_trails(&mut picture, &last, then < generation);
        }
        self.last = self.view.shows_trails.then(|| (picture.clone(), generation));
        (self.is_stale, self.is_in_flight) = (false, true);
        Some(picture)
    }

    pub fn rest(&mut self, started: f64, now: f64, is_hurried: bool) {
        let cost = now - started;
        let rest = if is_hurried {
            SHORTEST_REST_IN_A_HURRY.max(cost * REST_IN_A_HURRY)
        } else {
            cost * REST_IN_PLAY
        };
        self.not_before = now + if self.is_calmed() { rest.max(CALM_INTERVAL) } else { rest };
    }
}

/// Marks the samples that have come alive since `last`, and leaves a trail where others have died.
fn add_trails(picture: &mut Picture, last: &Picture, has_time_passed: bool) {
    let (window, was) = (picture.window, last.window);
    let before = |x: usize, y: usize| {
        let index = |offset: usize, start: i64, old_start: i64, samples: u16| {
            usize::try_from(start.checked_sub(old_start)?.checked_add(offset as i64)?)
                .ok()
                .filter(|&index| index < samples.into())
        };
        let (x, y) = (
            index(x, window.left, was.left, was.width)?,
            index(y, window.top, was.top, was.height)?,
        );
        Some(last.shades[y * usize::from(was.width) + x])
    };
    for (y, row) in picture.shades.chunks_mut(window.width.max(1).into()).enumerate() {
        for (x, shade) in row.iter_mut().enumerate() {
            *shade = match (before(x, y), *shade > 0, has_time_passed) {
                (Some(..=Picture::FRESH_TRAIL), true, true)
                | (Some(Picture::NEWBORN), true, false) => Picture::NEWBORN,
                (Some(trail @ ..=Picture::FRESH_TRAIL), false, _) => {
                    trail.saturating_sub(TRAIL_FADE * u8::from(has_time_passed))
                }
                (Some(_), false, true) => Picture::FRESH_TRAIL,
                _ => *shade,
            };
        }
    }
}

/// Notices when the view as a whole goes light and dark in quick succession.
#[derive(Default)]
struct Flashes {
    /// The generation last seen, and its brightness.
    last: Option<(u64, f32)>,
    /// Whether the last large change was upwards, when it came, and how many have alternated.
    swing: (bool, f64, u8),
    is_flashing: bool,
}

impl Flashes {
    fn watch(&mut self, picture: &Picture, generation: u64, now: f64) {
        let total: u32 = picture.shades.iter().map(|&shade| u32::from(shade >> 4)).sum();
        let brightness = total as f32 / (15 * picture.shades.len().max(1)) as f32;
        let before =
            self.last.replace((generation, brightness)).filter(|&(then, _)| then < generation);
        let change = before.map_or(0.0, |(_, before)| brightness - before);
        if change.abs() >= FLASH {
            let (was_up, then, count) = self.swing;
            let alternates = was_up != (change > 0.0) && now - then < CALM_INTERVAL / 2.0;
            self.swing = (change > 0.0, now, if alternates { count.saturating_add(1) } else { 1 });
            self.is_flashing |= self.swing.2 >= 3;
        }
    }
}
