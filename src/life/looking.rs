//! Moves the camera, tells the worker what to picture, and paints at most once a frame.

use std::rc::Rc;

use gloo_render::{AnimationFrame, request_animation_frame};
use gridplay_worker::protocol::life::{Activity, Command, View};
use gridplay_worker::protocol::{Area, Cell, Picture};

use super::Life;
use super::camera::{Camera, MARGIN, Pair};
use super::painter::Scene;
use super::tools::Tool;
use crate::browser::prefers_stillness;

/// The share of a zoom that each frame makes, and of the way to a pattern that is followed.
const GLIDE: f64 = 0.35;
const CHASE: f64 = 0.08;

#[derive(Default)]
pub struct Sight {
    pub camera: Camera,
    pub follows: bool,
    pub shows_trails: bool,
    pub allows_flashing: bool,
    /// An area to fit once the canvas has a size.
    to_fit: Option<Area>,
    /// The doublings of zoom still to make, and where.
    glide: (f64, Pair),
    /// As the worker last heard it.
    pub told: View,
    owes_receipt: bool,
    next_frame: Option<AnimationFrame>,
}

impl Life {
    pub(super) fn redraw(&mut self) {
        if self.sight.next_frame.is_none() {
            let paint = self.handle.deciding(Rc::new(|life: &mut Self, ()| {
                life.paint();
                false
            }));
            self.sight.next_frame = Some(request_animation_frame(move |_| paint.emit(())));
        }
    }

    pub(super) fn paint(&mut self) {
        let (sight, tools) = (&mut self.sight, &self.tools);
        sight.next_frame = None;
        if std::mem::take(&mut sight.owes_receipt) {
            self.session.ask(Command::Drawn, None);
        }
        let Some(painter) = self.stage.as_mut().map(|stage| &mut stage.painter) else { return };
        let Some(size) = painter.size() else { return };
        sight.camera.size = size;
        sight.camera.is_hexagonal = self.status.is_hexagonal;
        sight.to_fit.take().into_iter().for_each(|area| sight.camera.fit(area));

        let (doublings, anchor) = sight.glide;
        let now = if doublings.abs() < 0.02 || prefers_stillness() {
            doublings
        } else {
            doublings * GLIDE
        };
        sight.camera.zoom_about(js_sys::Math::pow(2.0, now), anchor);
        sight.glide.0 -= now;

        painter.paint(&Scene {
            camera: sight.camera,
            is_dark: self.props.is_dark,
            grid: self.status.grid,
            selection: tools.selection,
            ghost: tools.ghost.as_ref().map(|ghost| ghost.area()),
            cursor: tools.cursor,
            why: tools.why.as_ref().filter(|_| tools.tool == Tool::Why),
        });
        self.look();
        if self.sight.glide.0 != 0.0 {
            self.redraw();
        }
    }

    /// Tells the worker, if what it should picture has changed.
    pub(super) fn look(&mut self) {
        let Sight { camera, follows, shows_trails, allows_flashing, told, .. } = self.sight;
        let mut window = (self.props.is_in_sight && camera.size.0 > 0.0).then(|| camera.window());
        // The worker places a window that follows. Placing it here too would ask for pictures for ever.
        window.iter_mut().filter(|_| follows).for_each(|window| (window.left, window.top) = (0, 0));
        self.sight.told = View { window, follows, shows_trails, allows_flashing };
        if self.sight.told != told {
            self.session.ask(Command::Look(self.sight.told), None);
        }
    }

    pub(super) fn on_picture(&mut self, picture: Picture) {
        if let Some(bounds) = self.status.bounds.filter(|_| self.sight.follows) {
            chase(&mut self.sight.camera, bounds, self.status.activity == Activity::Playing);
        }
        if let Some(stage) = &mut self.stage {
            stage.painter.set_picture(picture);
        }
        self.sight.owes_receipt = true;
        self.redraw();
    }

    /// Fits the pattern, or else the grid. An empty plane is shown close enough to draw on.
    pub(super) fn fit(&mut self) {
        let room = Area::spanning(Cell { x: -8, y: -8 }, Cell { x: 7, y: 7 });
        let grid = self.status.grid.filter(|grid| grid.size().0.max(grid.size().1) <= 4096);
        (self.sight.to_fit, self.sight.glide.0) = (grid.or(self.status.bounds).or(Some(room)), 0.0);
        self.redraw();
    }

    /// Whatever is not given is fitted to the pattern.
    pub(super) fn aim(&mut self, centre: Option<(i128, i128)>, zoom: Option<f64>) {
        self.fit();
        if centre.is_some() || zoom.is_some() {
            let camera = &mut self.sight.camera;
            self.sight.to_fit.take().into_iter().for_each(|area| camera.centre_on(area));
            camera.centre = centre.unwrap_or(camera.centre);
            camera.set_zoom(zoom.unwrap_or(Camera::default().zoom));
        }
    }

    /// A pan lets go of a pattern that was being followed.
    pub(super) fn move_view(&mut self, from: Pair, to: Pair, zoom: f64) {
        self.sight.follows = false;
        self.sight.camera.pan((to.0 - from.0, to.1 - from.1));
        self.sight.camera.zoom_about(zoom, to);
        self.redraw();
    }

    pub(super) fn glide(&mut self, doublings: f64, anchor: Pair) {
        let anchor = if self.sight.follows { self.sight.camera.middle() } else { anchor };
        self.sight.glide = (self.sight.glide.0 + doublings, anchor);
        self.redraw();
    }

    pub(super) fn zoom_by(&mut self, doublings: f64) {
        let camera = self.sight.camera;
        self.glide(
            doublings,
            self.tools.cursor.map_or(camera.middle(), |cursor| camera.middle_of(cursor)),
        );
    }

    /// Pans just enough to bring `cell` clear of the edges and the controls.
    pub(super) fn reveal(&mut self, cell: Cell) {
        let ((x, y), (width, height)) = (self.sight.camera.middle_of(cell), self.sight.camera.size);
        let inside = (x.max(width * 0.1).min(width * 0.9), y.max(height * 0.2).min(height * 0.75));
        if inside != (x, y) {
            self.move_view((x, y), inside, 1.0);
        }
        self.redraw();
    }
}

/// Draws back if the pattern has outgrown the view, and eases towards its middle. The picture is
/// centred on the pattern, so the camera never lags by more than the picture's margin.
fn chase(camera: &mut Camera, bounds: Area, is_playing: bool) {
    if camera.size.0 == 0.0 {
        return;
    }
    let fitting = camera.zoom_for(bounds);
    if fitting < camera.zoom * 0.85 {
        camera.set_zoom(fitting * 0.8);
    }
    let mut there = *camera;
    there.centre_on(bounds);
    let most_lag = (MARGIN / 2.0 / camera.zoom * 1000.0) as i128;
    let share_left = if is_playing { 1.0 - CHASE } else { 0.0 };
    let ease = |from: i128, to: i128| {
        to + (((from - to) as f64 * share_left) as i128).max(-most_lag).min(most_lag)
    };
    camera.centre = (ease(camera.centre.0, there.centre.0), ease(camera.centre.1, there.centre.1));
}
