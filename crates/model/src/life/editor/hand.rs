//! Cells in hand: a pasted pattern, or a selection that is being moved, turned or timed.
//!
//! They always land where they are drawn. A hand never waits for a reply: the worker has the cells,
//! and is told only how far they have gone.

use std::rc::Rc;

use gridplay_life::Point;
use gridplay_protocol::life::{Adjust, Edit, Float, Floating, Landing, PasteMode, Source, Status};
use gridplay_protocol::{RequestId, geometry};

use crate::context::Context;
use crate::gestures::{DOUBLE_TAP_MS, Pointer};
use crate::host::Effect;
use crate::life::board::RemoteBoard;
use crate::scene::{Camera, FloatingCells};

/// A mouse that stays on a cell this long is aiming at it, and not passing over it.
const MIN_REST_MS: f64 = 250.0;

/// The worker's picture of the cells of a hand.
#[derive(Clone, Debug)]
pub struct Floated {
    hand: RequestId,
    floating: Floating,
}

/// What moves the cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grasp {
    /// They follow the mouse. If it leaves the canvas, as it does on its way to a button, they go back
    /// to where it last rested.
    Following { rest: Point, moved_at: f64 },
    /// They stay where they are, until they are dragged or nudged.
    Pinned,
    /// They were lifted by a drag, and are placed when it ends.
    Dragged,
}

pub struct Hand {
    /// The request that lifted or pasted the cells. It also serves as the hand's id.
    request: RequestId,
    /// `None` for a selection that was lifted.
    source: Option<Source>,
    /// The cell that was grasped, and where that cell is now.
    grip: Point,
    at: Point,
    grasp: Grasp,
    /// Where a drag that may yet be cancelled found the cells.
    before_drag: Option<Point>,
    is_by_finger: bool,
    /// The second tap of a double tap on `+` may fall on the canvas, so taps are ignored until then.
    deaf_until: f64,
    /// Where the cells were before they were moved, and how far they are advanced, once the worker has
    /// said.
    origin: Option<(FloatingCells, i64)>,
}

impl Grasp {
    pub fn following(rest: Point) -> Self {
        Self::Following { rest, moved_at: 0.0 }
    }
}

impl Hand {
    /// Takes a pattern in hand, with its middle on the cell `at`.
    pub fn paste(source: Source, at: Point, cx: &mut Context<impl From<Floated>>) -> Self {
        let hand =
            Self::begin(Float::Paste(source.clone()), Point::default(), Grasp::following(at), cx);
        cx.effect(Effect::FocusCanvas);
        Self { source: Some(source), at, deaf_until: cx.now + DOUBLE_TAP_MS, ..hand }
    }

    /// Takes the selection in hand. Play stops, so that the rest of the board waits for the cells.
    pub fn lift(
        grip: Point,
        grasp: Grasp,
        leaves_trail: bool,
        board: &mut RemoteBoard,
        cx: &mut Context<impl From<Floated>>,
    ) -> Self {
        board.pause(cx);
        Self::begin(Float::Lift { leaves_trail }, grip, grasp, cx)
    }

    fn begin(
        float: Float,
        grip: Point,
        grasp: Grasp,
        cx: &mut Context<impl From<Floated>>,
    ) -> Self {
        cx.notices.clear();
        let request = cx.last_request() + 1;
        cx.request(float, move |floating| Floated { hand: request, floating });
        Self {
            request,
            source: None,
            grip,
            at: grip,
            grasp,
            before_drag: None,
            is_by_finger: false,
            deaf_until: 0.0,
            origin: None,
        }
    }

    pub fn grasp(&self) -> Grasp {
        self.grasp
    }

    pub fn is_by_finger(&self) -> bool {
        self.is_by_finger
    }

    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    /// Whether taking `source` in hand now would be the second tap of a double tap.
    pub fn has_just_taken(&self, source: &Source, now: f64) -> bool {
        now < self.deaf_until && self.source() == Some(source)
    }

    /// The generations by which the cells are ahead of where they were.
    pub fn advanced(&self) -> i64 {
        self.origin.as_ref().map_or(0, |(_, advanced)| *advanced)
    }

    pub fn landing(&self, mode: PasteMode) -> Landing {
        Landing { from: self.grip, to: self.at, mode }
    }

    /// Where the cells are now.
    pub fn cells(&self) -> Option<FloatingCells> {
        let (origin, _) = self.origin.as_ref()?;
        Some(FloatingCells {
            frame: geometry::shifted_bounds(origin.frame, self.grip, self.at),
            corner: geometry::shifted(origin.corner, self.grip, self.at),
            ..origin.clone()
        })
    }

    fn covers(&self, cell: Point) -> bool {
        self.cells().is_some_and(|it| it.frame.contains(cell))
    }

    /// Whether the worker has refused the cells, or has since let go of them for another edit.
    pub fn has_ended(&self, status: &Status) -> bool {
        status.last_request >= self.request && !status.is_floating
    }

    pub fn adjust(&mut self, adjust: Adjust, cx: &mut Context<impl From<Floated>>) {
        // Someone who turns or times the cells is aiming here, however briefly the mouse has rested.
        if let Grasp::Following { rest, .. } = &mut self.grasp {
            *rest = self.at;
        }
        let hand = self.request;
        cx.notices.clear();
        cx.request(Float::Adjust(adjust), move |floating| Floated { hand, floating });
    }

    pub fn on_floated(&mut self, Floated { hand, floating }: Floated) {
        if hand == self.request {
            let Floating { frame, corner, picture, advanced } = floating;
            let cells =
                FloatingCells { frame, corner, picture: Rc::new(picture), is_opaque: false };
            self.origin = Some((cells, advanced));
        }
    }

    pub fn follow_mouse(&mut self) {
        self.grasp = Grasp::following(self.at);
    }

    pub fn on_hover(&mut self, cell: Point, now: f64) {
        self.deaf_until = 0.0;
        if let Grasp::Following { rest, moved_at } = &mut self.grasp
            && cell != self.at
        {
            if now >= std::mem::replace(moved_at, now) + MIN_REST_MS {
                *rest = self.at;
            }
            self.at = cell;
        }
    }

    pub fn on_leave(&mut self, now: f64) {
        if let Grasp::Following { rest, moved_at } = self.grasp
            && now < moved_at + MIN_REST_MS
        {
            self.at = rest;
        }
    }

    /// Returns whether the tap is to place the cells. A finger cannot hover, so its first tap away from
    /// them only shows them there.
    pub fn on_tap(&mut self, cell: Point, pointer: Pointer, now: f64) -> bool {
        let is_aiming = self.source.is_some() || self.grasp != Grasp::Pinned;
        if now < self.deaf_until {
            return false;
        } else if !pointer.is_finger || !is_aiming || self.covers(cell) {
            return true;
        }
        (self.at, self.grasp, self.is_by_finger) = (cell, Grasp::Pinned, true);
        false
    }

    /// A finger drags the cells from anywhere, so that it need not hide them. A mouse must grasp them.
    pub fn begin_drag(&mut self, cell: Point, pointer: Pointer) {
        if pointer.is_finger || self.grasp == Grasp::Pinned && self.covers(cell) {
            self.before_drag = Some(self.at);
        }
    }

    /// Returns false if the drag does not move the cells.
    pub fn drag(&mut self, from: Point, to: Point, pointer: Pointer) -> bool {
        let is_held = self.before_drag.is_some() || self.grasp == Grasp::Dragged;
        if is_held {
            self.shift(from, to);
            self.is_by_finger = pointer.is_finger;
        }
        is_held
    }

    pub fn end_drag(&mut self, is_cancelled: bool) {
        self.at = self.before_drag.take().filter(|_| is_cancelled).unwrap_or(self.at);
    }

    /// Moves the cells as far as `to` is from `from`, and leaves them there. Returns their new place.
    pub fn shift(&mut self, from: Point, to: Point) -> Point {
        if let Grasp::Following { .. } = self.grasp {
            self.grasp = Grasp::Pinned;
        }
        self.at = geometry::shifted(self.at, from, to);
        self.at
    }

    /// Keeps cells that have yet to be aimed in view.
    pub fn settle(&mut self, camera: &Camera) {
        if matches!(self.grasp, Grasp::Following { .. }) && !camera.shows(self.at) {
            self.at = camera.middle_cell();
            self.follow_mouse();
        }
    }

    pub fn place<A>(self, mode: PasteMode, board: &mut RemoteBoard, cx: &mut Context<A>) {
        let moved = |frame| geometry::shifted_bounds(frame, self.grip, self.at);
        let frame = self.cells().map(|it| it.frame).or(board.selection_bounds().map(moved));
        let selection = frame.filter(|_| self.source.is_none()).map(Into::into);
        board.move_cells(Edit::Place(self.landing(mode)), selection, cx);
    }
}
