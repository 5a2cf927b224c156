//! Keeps a selection in sight as the panel opens, and on a phone the whole of a pattern in hand.

use gridplay_life::{Bounds, Point};
use gridplay_protocol::geometry;
use gridplay_protocol::life::Status;

use crate::life::camera::viewer::Viewer;
use crate::life::editor::hand::{Grasp, Hand};
use crate::scene::{Aim, Camera, Vec2};

/// The zoom buttons take this much at the right, and the other edges need only a little room.
const RIGHT_MARGIN_PIXELS: f64 = 56.0;
const MARGIN_PIXELS: f64 = 8.0;
/// The room that is left round cells in hand, for what they may do.
const ROOM_CELLS: i64 = 20;

/// Fits the board's cells and those in hand together.
pub fn fit(hand: Option<&Hand>, status: &Status, viewer: &mut Viewer) {
    let frame = hand.and_then(Hand::cells).map(|it| with_room(it.frame, ROOM_CELLS / 2));
    if let Some(all) = frame.into_iter().chain(status.bounds).reduce(Bounds::union) {
        viewer.aim(Aim::Fit(all));
    }
}

fn with_room(frame: Bounds, cells: i64) -> Bounds {
    let outwards = |corner: Point, by: i64| Point::new(corner.x + by, corner.y + by);
    Bounds::spanning(outwards(frame.top_left(), -cells), outwards(frame.bottom_right(), cells))
}

/// Zooms out if the view is too close to show a preview.
pub fn make_room(hand: Option<&Hand>, viewer: &mut Viewer) {
    let (camera, room) =
        (*viewer.camera(), hand.and_then(Hand::cells).map(|it| with_room(it.frame, ROOM_CELLS)));
    if let Some(room) = room.filter(|&room| camera.zoom_within(room, camera.size) < camera.zoom) {
        viewer.aim(Aim::Fit(room));
    }
}

/// Moves the camera only when the pattern or the canvas has changed, so that a person can still
/// zoom in on the pattern's destination.
#[derive(Default)]
pub struct KeepInView {
    frame: Option<Bounds>,
    canvas: Vec2,
    last_camera: Camera,
}

impl KeepInView {
    /// Brings the selection back if it was all in sight until the canvas shrank.
    pub fn settle_selection(&mut self, selection: Option<Bounds>, viewer: &mut Viewer) {
        let camera = *viewer.camera();
        let before = std::mem::replace(&mut self.last_camera, camera);
        let shows = |camera: Camera, it: Bounds| {
            camera.shows(it.top_left()) && camera.shows(it.bottom_right())
        };
        if let Some(selection) = selection
            && camera.size != before.size
            && shows(before, selection)
            && !shows(camera, selection)
        {
            bring_into_view(selection, true, viewer);
        }
    }

    pub fn settle(&mut self, hand: Option<&Hand>, is_pointer_down: bool, viewer: &mut Viewer) {
        let camera = *viewer.camera();
        let floating = hand.filter(|it| it.grasp() != Grasp::Dragged).and_then(|it| it.cells());
        let Some(frame) =
            floating.map(|it| it.frame).filter(|_| camera.is_small() && camera.has_size())
        else {
            self.frame = None;
            return;
        };
        if is_pointer_down {
            return;
        }
        let last = self.frame.replace(frame);
        let is_resized = std::mem::replace(&mut self.canvas, camera.size) != camera.size;
        let shape = |it: Bounds| (it.width(), it.height());
        let is_reshaped = is_resized || last.map(shape) != Some(shape(frame));
        // Only a finger counts here. The board must not slide while a mouse or a key moves the
        // pattern.
        let is_dropped = last != Some(frame) && hand.is_some_and(Hand::is_by_finger);
        if is_reshaped || is_dropped {
            bring_into_view(frame, is_reshaped, viewer);
        }
    }
}

/// Pans no further than it must. If `frame` is too large, it zooms out or else does nothing.
fn bring_into_view(frame: Bounds, may_zoom: bool, viewer: &mut Viewer) {
    let camera = *viewer.camera();
    let room =
        camera.size - Vec2::new(MARGIN_PIXELS + RIGHT_MARGIN_PIXELS, MARGIN_PIXELS + MARGIN_PIXELS);
    // The middle cell may be half a cell off the middle.
    let padded = geometry::bounds_at(frame.top_left(), frame.width() + 1, frame.height() + 1);
    let fitting = camera.zoom_within(padded, room);
    let zoom = if may_zoom { (fitting / camera.zoom).min(1.0) } else { 1.0 };
    let fits = may_zoom || camera.zoom <= fitting * 1.01;
    let inside = |at: f64, cells: u64, room: f64| {
        let reach = ((cells + 1) as f64 * camera.zoom * zoom) / 2.0;
        at.max(MARGIN_PIXELS + reach).min(MARGIN_PIXELS + room - reach)
    };
    let from = camera.middle_of(geometry::middle(frame));
    let to =
        Vec2::new(inside(from.x, frame.width(), room.x), inside(from.y, frame.height(), room.y));
    if fits && (zoom < 1.0 || to != from) {
        viewer.pan(from, to, zoom);
    }
}
