//! Decides when the page gets a picture, and makes it.

pub mod differences;
mod flash_guard;
mod trails;

use gridplay_protocol::geometry;
use gridplay_protocol::life::{Picture, Revision, View};

use super::document::board::Board;
use crate::swatches;
use flash_guard::FlashGuard;
use trails::add_trails;

/// The wait after a picture, as a multiple of the time that it took: during play, and during a seek.
const WAIT_FACTOR_IN_PLAY: f64 = 2.0;
const WAIT_FACTOR_WHEN_BUSY: f64 = 30.0;
/// A seek shows nothing for this long, so that a replay does not flicker past.
const MIN_WAIT_WHEN_BUSY_MS: f64 = 150.0;

#[derive(Default)]
pub struct Screen {
    view: View,
    is_stale: bool,
    /// The page has not yet drawn the last picture. There is never more than one in flight.
    is_in_flight: bool,
    not_before: f64,
    /// What the last picture was of.
    revision: Revision,
    generation: u64,
    /// The last picture, while trails are shown.
    last: Option<Picture>,
    flash_guard: FlashGuard,
}

impl Screen {
    pub fn set_view(&mut self, view: View) {
        if view.allows_flashing {
            self.flash_guard = FlashGuard::default();
        }
        if view.is_at_rest && !self.view.is_at_rest {
            self.last = None;
        }
        self.view = view;
        self.refresh_now();
    }

    pub fn on_ack(&mut self) {
        self.is_in_flight = false;
    }

    pub fn is_in_sight(&self) -> bool {
        self.view.is_in_sight
    }

    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    pub fn is_calmed(&self) -> bool {
        self.flash_guard.is_calmed()
    }

    /// Someone did something, and should see it at once.
    pub fn refresh_now(&mut self) {
        self.is_stale = true;
        self.not_before = 0.0;
    }

    /// The board moved on, which is shown when there is time.
    pub fn refresh_soon(&mut self) {
        self.is_stale = true;
    }

    pub fn on_seek(&mut self, now: f64) {
        if !self.is_stale || self.not_before <= now {
            self.not_before = now + MIN_WAIT_WHEN_BUSY_MS;
        }
    }

    /// Another pattern is on the board, so trails must not carry over from the last picture.
    pub fn on_new_board(&mut self) {
        self.last = None;
        self.flash_guard.on_new_board();
    }

    /// When the page can take another picture. It is `None` until the page has drawn the last one.
    pub fn ready_at(&self) -> Option<f64> {
        (!self.is_in_flight).then_some(self.not_before.max(self.flash_guard.held_until()))
    }

    pub fn take_picture(&mut self, board: &mut Board, now: f64) -> Option<Picture> {
        self.is_stale = false;
        let mut viewport = self.view.viewport?;
        let last_generation = std::mem::replace(&mut self.generation, board.generation());
        let is_edited = std::mem::replace(&mut self.revision, board.revision()) != self.revision;
        let has_moved = self.generation != last_generation;

        let follows = self.view.follows && has_moved;
        let followed = follows.then(|| board.universe().bounds()).flatten();
        if let Some(bounds) = followed {
            viewport = geometry::centred(viewport, bounds);
            self.view.viewport = Some(viewport);
        }

        let shades = board.render(viewport);
        let mut picture = Picture { viewport, shades, is_recentred: followed.is_some() };
        let has_states = !board.swatches().is_empty();
        if !self.view.allows_flashing {
            let shades = has_states.then(|| swatches::shades(&picture.shades, board.swatches()));
            let shades = shades.as_ref().unwrap_or(&picture.shades);
            self.flash_guard.observe(shades, has_moved || is_edited, now);
        }
        // States have colours of their own.
        let shows_trails = self.view.shows_trails && !has_states;
        let is_stepped = !is_edited && self.generation <= last_generation + 1;
        if let Some(last) = self.last.take()
            && (is_stepped || !self.view.is_at_rest)
            && shows_trails
            && last.viewport.scale == viewport.scale
            && last_generation <= self.generation
        {
            add_trails(&mut picture, &last, has_moved, !self.view.is_at_rest);
        }
        self.last = shows_trails.then(|| picture.clone());
        self.is_in_flight = true;
        Some(picture)
    }

    /// Leaves time for other work, in proportion to what the last picture cost.
    pub fn wait_after(&mut self, started: f64, now: f64, is_busy: bool) {
        let cost = now - started;
        self.not_before = now
            + if is_busy {
                MIN_WAIT_WHEN_BUSY_MS.max(cost * WAIT_FACTOR_WHEN_BUSY)
            } else {
                cost * WAIT_FACTOR_IN_PLAY
            };
    }
}
