//! Moves the camera, tells the worker what to picture, and has the canvas painted.
//!
//! No part asks for a repaint. After each action the scene is compared with the last one painted.

use std::rc::Rc;

use gridplay_life::{Bounds, Point};
use gridplay_links::Centre;
use gridplay_protocol::life::{Activity, Picture, Show, Status, View};

use super::camera::Camera;
use super::scene::{Marks, Scene};
use super::vec2::Vec2;
use crate::context::Context;
use crate::host::Effect;

/// The share of a zoom that each frame makes.
const GLIDE_SHARE: f64 = 0.35;
/// A larger bounded grid is too large to be the thing that Fit shows.
const MAX_FITTED_GRID_CELLS: u64 = 4096;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Fit,
    /// About `anchor`, or else the keyboard's cursor or the middle.
    Zoom {
        doublings: f64,
        anchor: Option<Vec2>,
    },
    Follow(bool),
    ShowTrails(bool),
    AllowFlashing,
}

#[derive(Default)]
pub struct Viewer {
    camera: Camera,
    follows: bool,
    shows_trails: bool,
    allows_flashing: bool,
    /// While a pointer is down, only that pointer moves the camera.
    is_held: bool,
    /// Fitted again at the next frame, since the canvas may be changing size.
    pending_fit: Option<Bounds>,
    glide: Option<Glide>,
    /// What the worker is making pictures of.
    requested: View,
    picture: Option<Rc<Picture>>,
    needs_ack: bool,
    painted: Option<Scene>,
    is_frame_requested: bool,
}

/// A zoom that is spread over several frames.
#[derive(Clone, Copy)]
struct Glide {
    doublings: f64,
    anchor: Vec2,
}

impl Viewer {
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    pub fn follows(&self) -> bool {
        self.follows
    }

    pub fn shows_trails(&self) -> bool {
        self.shows_trails
    }

    pub fn handle(&mut self, action: Action, status: &Status, cursor: Option<Point>) {
        match action {
            Action::Fit => self.fit(status),
            Action::Zoom { doublings, anchor } => {
                let anchor = anchor.or(cursor.map(|cursor| self.camera.middle_of(cursor)));
                let anchor = anchor.filter(|_| !self.follows).unwrap_or(self.camera.middle());
                let doublings = doublings + self.glide.map_or(0.0, |glide| glide.doublings);
                self.glide = Some(Glide { doublings, anchor });
            }
            Action::Follow(follows) => self.set_follows(follows, status),
            Action::ShowTrails(shows_trails) => self.shows_trails = shows_trails,
            Action::AllowFlashing => self.allows_flashing = true,
        }
    }

    pub fn set_follows(&mut self, follows: bool, status: &Status) {
        self.follows = follows;
        if let Some(bounds) = status.bounds.filter(|_| follows) {
            self.camera.chase(bounds, false);
        }
    }

    pub fn set_held(&mut self, is_held: bool) {
        self.is_held = is_held;
    }

    /// Fits the grid, or else the pattern. An empty plane is shown close enough to draw on.
    pub fn fit(&mut self, status: &Status) {
        let room = Bounds::spanning(Point::new(-8, -8), Point::new(7, 7));
        let grid =
            status.grid.filter(|grid| grid.width().max(grid.height()) <= MAX_FITTED_GRID_CELLS);
        let bounds = grid.or(status.bounds).unwrap_or(room);
        self.camera.is_hexagonal = status.is_hexagonal;
        self.camera.fit(bounds);
        self.pending_fit = Some(bounds);
        self.glide = None;
    }

    /// Whatever is not given is fitted to the pattern.
    pub fn aim(&mut self, centre: Option<Centre>, zoom: Option<f64>, status: &Status) {
        self.fit(status);
        if centre.is_some() || zoom.is_some() {
            self.pending_fit = None;
            self.camera.centre = centre.unwrap_or(self.camera.centre);
            self.camera.set_zoom(zoom.unwrap_or(Camera::default().zoom));
        }
    }

    /// A pan lets go of a pattern that was being followed.
    pub fn pan(&mut self, from: Vec2, to: Vec2, zoom: f64) {
        self.follows = false;
        self.pending_fit = None;
        self.camera.pan(to - from);
        self.camera.zoom_about(zoom, to);
    }

    /// Pans just enough to bring `cell` clear of the edges and the controls.
    pub fn reveal(&mut self, cell: Point) {
        let (place, size) = (self.camera.middle_of(cell), self.camera.size);
        let x = place.x.clamp(size.x * 0.1, size.x * 0.9);
        let y = place.y.clamp(size.y * 0.2, size.y * 0.75);
        if Vec2::new(x, y) != place {
            self.pan(place, Vec2::new(x, y), 1.0);
        }
    }

    pub fn on_picture(&mut self, picture: Picture, status: &Status) {
        let is_chased = picture.is_recentred && self.follows && !self.is_held;
        if let Some(bounds) = status.bounds.filter(|_| is_chased) {
            self.camera.chase(bounds, status.activity == Activity::Playing);
        }
        if self.requested.follows && self.requested.viewport.is_some() {
            self.requested.viewport = Some(picture.viewport);
        }
        self.picture = Some(Rc::new(picture));
        self.needs_ack = true;
    }

    pub fn on_restart(&mut self) {
        self.requested = View::default();
        self.needs_ack = false;
    }

    pub fn on_frame<A: 'static>(&mut self, size: Option<Vec2>, marks: Marks, cx: &mut Context<A>) {
        self.is_frame_requested = false;
        if std::mem::take(&mut self.needs_ack) {
            cx.post(Show::Ack);
        }
        self.camera.size = size.unwrap_or(self.camera.size);
        if let Some(bounds) = self.pending_fit.take_if(|_| self.camera.has_size()) {
            self.camera.fit(bounds);
        }
        if let Some(Glide { doublings, anchor }) = self.glide.take() {
            let is_last = doublings.abs() < 0.02 || cx.environment.prefers_reduced_motion;
            let step = if is_last { doublings } else { doublings * GLIDE_SHARE };
            self.camera.zoom_about(step.exp2(), anchor);
            self.glide = (!is_last).then_some(Glide { doublings: doublings - step, anchor });
        }
        let scene = self.scene(marks, cx);
        if size.is_some() {
            cx.effect(Effect::Paint(Box::new(scene.clone())));
        }
        self.painted = Some(scene);
    }

    /// Brings the worker's view and the canvas up to date.
    pub fn settle<A: 'static>(&mut self, status: &Status, marks: Marks, cx: &mut Context<A>) {
        self.camera.is_hexagonal = status.is_hexagonal;
        self.request_pictures(cx);
        let is_moving =
            self.glide.is_some() || self.pending_fit.is_some() && self.camera.has_size();
        if !self.is_frame_requested
            && (self.needs_ack || is_moving || self.painted != Some(self.scene(marks, cx)))
        {
            self.is_frame_requested = true;
            cx.effect(Effect::RequestFrame);
        }
    }

    fn request_pictures<A: 'static>(&mut self, cx: &mut Context<A>) {
        let follows = self.follows && !self.is_held;
        // The worker moves a viewport that follows, and the camera trails it within the margin.
        let followed =
            self.requested.viewport.filter(|&it| follows && self.camera.is_covered_by(it));
        let is_seen = cx.environment.is_in_sight && self.camera.has_size();
        let view = View {
            viewport: is_seen.then(|| followed.unwrap_or(self.camera.viewport())),
            follows,
            shows_trails: self.shows_trails,
            allows_flashing: self.allows_flashing,
        };
        if std::mem::replace(&mut self.requested, view) != view {
            cx.post(Show::View(view));
        }
    }

    fn scene<A>(&self, marks: Marks, cx: &Context<A>) -> Scene {
        Scene {
            camera: self.camera,
            is_dark: cx.environment.is_dark,
            pixel_ratio: cx.environment.pixel_ratio,
            picture: self.picture.clone(),
            marks,
        }
    }
}
