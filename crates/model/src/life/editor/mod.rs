//! What pointing does: drawing, selecting, and holding cells in hand.

mod action;
pub(super) mod hand;
pub(super) mod inspector;
mod sketch;
mod tool;
pub(super) mod why;

use gridplay_life::{Bounds, Point, Region};
use gridplay_links::{Interaction, LifeLink};
use gridplay_protocol::life::{Adjust, Change, CheckPaste, Edit, PasteMode, Select};
use gridplay_protocol::{Error, geometry};
use gridplay_words::t;

pub use self::action::Action;
use self::hand::{Floated, Grasp, Hand};
use self::sketch::Sketch;
pub use self::sketch::{Brush, Selector};
pub use self::tool::Tool;
use super::board::RemoteBoard;
use super::camera::viewer::Viewer;
use super::loader;
use crate::context::Context;
use crate::gestures::{Gesture, Pointer};
use crate::scene::{Camera, Vec2};

const PIXELS_PER_ARROW: f64 = 48.0;

#[derive(Default)]
pub struct Editor {
    tool: Tool,
    brush: Brush,
    selector: Selector,
    paste_mode: PasteMode,
    /// The state to draw in, if that is not 1.
    state: Option<u8>,
    /// The only cells that may be changed by hand.
    editable: Option<Bounds>,
    mode: Mode,
    /// The keyboard's cursor, which appears when Enter is pressed. It is always in view.
    cursor: Option<Point>,
    /// The cell that a pointer was last over.
    hovered: Option<Point>,
    /// Whether the last tap was for cells in hand or a label. A second tap on its heels then does nothing.
    is_tap_spent: bool,
}

#[derive(Default)]
enum Mode {
    #[default]
    Idle,
    Sketching(Sketch),
    Holding(Hand),
    Labelling(String),
}

impl Editor {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn brush(&self) -> Brush {
        self.brush
    }

    pub fn selector(&self) -> Selector {
        self.selector
    }

    pub fn paste_mode(&self) -> PasteMode {
        self.paste_mode
    }

    pub fn state(&self) -> u8 {
        self.state.unwrap_or(1)
    }

    /// Sets the state to draw in, and keeps the tool.
    pub fn set_state(&mut self, state: u8, board: &RemoteBoard) -> Result<(), Error> {
        let last = board.swatches().len().max(1) as u16;
        if u16::from(state) > last {
            return Err(Error::NoSuchState { state, last });
        }
        self.state = Some(state);
        Ok(())
    }

    /// Sets the editor up for the reader of a figure that has these options.
    pub fn set_up(&mut self, options: &LifeLink, board: &RemoteBoard) -> Result<(), Error> {
        let tool = if options.interaction == Interaction::Draw { Tool::Draw } else { Tool::Pan };
        *self = Self { tool, editable: options.editable, ..Self::default() };
        self.set_state(options.brush.unwrap_or(1), board)
    }

    pub fn cursor(&self) -> Option<Point> {
        self.cursor
    }

    /// The cell under the pointer or the cursor.
    pub fn pointed_at(&self) -> Option<Point> {
        self.hovered.or(self.cursor)
    }

    pub fn is_drawing(&self) -> bool {
        matches!(&self.mode, Mode::Sketching(sketch) if sketch.is_stroke())
    }

    pub fn is_labelling(&self) -> bool {
        matches!(self.mode, Mode::Labelling(_))
    }

    /// The line or the rectangle that is being dragged out.
    pub fn sketch(&self) -> Option<Region> {
        if let Mode::Sketching(sketch) = &self.mode { Some(sketch.pending()?.0) } else { None }
    }

    /// The cell that the page should say something about.
    pub fn cell_of_interest(&self) -> Option<Point> {
        self.hovered.filter(|_| self.tool == Tool::Why).or(self.cursor)
    }

    pub fn hand(&self) -> Option<&Hand> {
        if let Mode::Holding(hand) = &self.mode { Some(hand) } else { None }
    }

    fn hand_mut(&mut self) -> Option<&mut Hand> {
        if let Mode::Holding(hand) = &mut self.mode { Some(hand) } else { None }
    }

    pub fn on_floated(&mut self, floated: Floated) {
        if let Some(hand) = self.hand_mut() {
            hand.on_floated(floated);
        }
    }

    /// How far a press at `place` may move and still be a tap. Over a selection this is less than a
    /// cell, so that the selection can be dragged by one cell.
    pub fn max_slop(&self, place: Vec2, board: &RemoteBoard, camera: &Camera) -> f64 {
        if self.grasps(camera.cell_at(place), board) {
            (camera.zoom * 0.75).max(2.0)
        } else {
            f64::MAX
        }
    }

    fn grasps(&self, cell: Point, board: &RemoteBoard) -> bool {
        self.tool == Tool::Select && board.selection().is_some_and(|it| it.contains(cell))
    }

    pub fn handle(
        &mut self,
        action: Action,
        board: &mut RemoteBoard,
        viewer: &mut Viewer,
        cx: &mut Context<impl From<Action> + From<Floated> + From<loader::Action>>,
    ) {
        match action {
            Action::Undo => board.edit(Edit::Undo, cx),
            Action::Redo => board.edit(Edit::Redo, cx),
            Action::Reset => {
                viewer.before_reset(board.status(), cx);
                self.edit(Edit::Reset, board, cx);
            }
            Action::Edit(edit) => self.edit(edit, board, cx),
            Action::Change(change) => self.edit(Edit::Selected(change), board, cx),
            Action::FillAtRandom => {
                let change = Change::FillAtRandom { seed: cx.random_seed().into() };
                self.edit(Edit::Selected(change), board, cx);
            }
            Action::Delete => {
                self.mode = Mode::Idle;
                board.edit(Edit::Delete, cx);
            }
            Action::Adjust(adjust) => {
                if let Some(hand) = self.pick_up(!matches!(adjust, Adjust::Turn(_)), board, cx) {
                    hand.adjust(adjust, cx);
                }
            }
            Action::Choose(tool) => self.choose(tool, board, cx),
            Action::ChooseState(state) => {
                if (1..=board.swatches().len()).contains(&state.into()) {
                    self.state = Some(state);
                    // A figure has no way to choose another tool afterwards.
                    if cx.capabilities.is_full_page {
                        self.choose(Tool::Draw, board, cx);
                    }
                }
            }
            Action::ChooseBrush(brush) => self.brush = brush,
            Action::ChooseSelector(selector) => self.selector = selector,
            Action::ChoosePasteMode(mode) => self.paste_mode = mode,
            Action::Arrow { dx, dy, selects } => self.on_arrow(dx, dy, selects, board, viewer, cx),
            Action::Enter => match (&self.mode, self.cursor) {
                (Mode::Holding(_), _) => self.place(board, cx),
                (_, Some(cursor)) => self.change_cell(cursor, board, viewer.camera(), cx),
                (_, None) => self.put_cursor(viewer.camera().middle_cell(), viewer),
            },
            Action::Select(select) => {
                self.place(board, cx);
                if select == Select::All {
                    self.tool = Tool::Select;
                }
                board.select(select, cx);
            }
            Action::Lift => self.pick_up(false, board, cx).into_iter().for_each(Hand::follow_mouse),
            Action::Carry(source) | Action::Swap(source)
                if self.hand().is_some_and(|it| it.has_just_taken(&source, cx.now)) => {}
            // What is in hand stays there if the new pattern is refused.
            Action::Carry(source) if self.hand().is_some() => {
                cx.request(CheckPaste(source.clone()), move |()| Action::Swap(source));
            }
            Action::Carry(source) | Action::Swap(source) => {
                let held_pattern = self.hand().is_some_and(|hand| hand.source().is_some());
                self.place(board, cx);
                let at = self.cursor.unwrap_or(viewer.camera().middle_cell());
                self.mode = Mode::Holding(Hand::paste(source, at, cx));
                if held_pattern {
                    cx.notices.remark(t!("hand-earlier-placed"));
                }
            }
            Action::Place => self.place(board, cx),
            Action::OpenCarried => {
                if let Some(source) = self.hand().and_then(Hand::source) {
                    cx.follow_up(loader::Action::Open(source.clone()));
                }
            }
            Action::AimLabel(text) => {
                self.place(board, cx);
                self.mode = Mode::Labelling(text);
            }
        }
    }

    fn edit<A>(&mut self, edit: Edit, board: &mut RemoteBoard, cx: &mut Context<A>) {
        self.put_down_selection(board, cx);
        board.edit(edit, cx);
    }

    fn choose<A>(&mut self, tool: Tool, board: &mut RemoteBoard, cx: &mut Context<A>) {
        if tool != self.tool {
            self.put_down_selection(board, cx);
        }
        (self.tool, self.hovered) = (tool, None);
        if tool == Tool::Why {
            board.pause(cx);
        }
    }

    /// The cells in hand. If there are none, the selection is taken in hand where it is.
    fn pick_up(
        &mut self,
        leaves_trail: bool,
        board: &mut RemoteBoard,
        cx: &mut Context<impl From<Floated>>,
    ) -> Option<&mut Hand> {
        if self.hand().is_none() {
            match board.selection_bounds().map(geometry::middle) {
                Some(grip) => {
                    self.mode =
                        Mode::Holding(Hand::lift(grip, Grasp::Pinned, leaves_trail, board, cx))
                }
                None => cx.notices.report(&Error::NothingSelected),
            }
        }
        self.hand_mut()
    }

    /// Puts down any cells in hand, where they are drawn.
    pub fn place<A>(&mut self, board: &mut RemoteBoard, cx: &mut Context<A>) {
        match std::mem::take(&mut self.mode) {
            Mode::Holding(hand) => {
                self.hovered = None;
                hand.place(self.paste_mode, board, cx);
            }
            other => self.mode = other,
        }
    }

    pub fn holds_selection(&self) -> bool {
        self.hand().is_some_and(|hand| hand.source().is_none())
    }

    /// Call before anything that needs the board whole. A pasted pattern stays in hand.
    pub fn put_down_selection<A>(&mut self, board: &mut RemoteBoard, cx: &mut Context<A>) {
        if self.holds_selection() {
            self.place(board, cx);
        }
    }

    pub fn on_gesture(
        &mut self,
        gesture: Gesture,
        board: &mut RemoteBoard,
        viewer: &mut Viewer,
        cx: &mut Context<impl From<Floated>>,
    ) {
        let camera = *viewer.camera();
        match gesture {
            Gesture::Hover(place) => {
                self.hovered = Some(camera.cell_at(place));
                self.hand_mut()
                    .into_iter()
                    .for_each(|hand| hand.on_hover(camera.cell_at(place), cx.now));
            }
            Gesture::Leave => self.hand_mut().into_iter().for_each(|hand| hand.on_leave(cx.now)),
            Gesture::Tap { is_second: true, .. } if self.is_tap_spent => {}
            Gesture::Tap { pointer, is_second } => {
                self.on_tap(pointer, is_second, board, &camera, cx)
            }
            Gesture::Drag { from, to: pointer, is_first } => {
                let [start, end] = [from, pointer.place].map(|place| camera.cell_at(place));
                if is_first {
                    self.begin_drag(start, pointer, board, &camera, cx);
                }
                let is_used = match &mut self.mode {
                    Mode::Holding(hand) => hand.drag(start, end, pointer),
                    Mode::Sketching(sketch) => {
                        sketch.move_to(end, board, cx);
                        true
                    }
                    Mode::Labelling(_) => false,
                    Mode::Idle => match self.tool {
                        Tool::Pan | Tool::Why => false,
                        Tool::Draw | Tool::Erase => self.brush != Brush::Flood,
                        Tool::Select => true,
                    },
                };
                if !is_used {
                    viewer.pan(from, pointer.place, 1.0);
                } else if self.tool != Tool::Why {
                    self.hovered = Some(end);
                }
            }
            Gesture::DragEnd | Gesture::DragCancel => {
                let is_cancelled = gesture == Gesture::DragCancel;
                match &mut self.mode {
                    Mode::Holding(hand) if hand.grasp() != Grasp::Dragged => {
                        hand.end_drag(is_cancelled)
                    }
                    Mode::Idle | Mode::Labelling(_) => {}
                    Mode::Holding(_) | Mode::Sketching(_) if is_cancelled => {
                        self.cancel_mode(board, cx)
                    }
                    Mode::Holding(_) => self.place(board, cx),
                    Mode::Sketching(_) => {
                        if let Mode::Sketching(sketch) = std::mem::take(&mut self.mode) {
                            sketch.finish(board, cx);
                        }
                    }
                }
            }
            Gesture::Pan { from, to, zoom } => viewer.pan(from, to, zoom),
            Gesture::SpaceTap => {}
        }
    }

    fn on_tap<A>(
        &mut self,
        pointer: Pointer,
        is_second: bool,
        board: &mut RemoteBoard,
        camera: &Camera,
        cx: &mut Context<A>,
    ) {
        let cell = camera.cell_at(pointer.place);
        (self.cursor, self.hovered) = (None, Some(cell));
        self.is_tap_spent = matches!(self.mode, Mode::Holding(_) | Mode::Labelling(_));
        let adds = self.selector.adds || pointer.has_shift;
        if let Some(hand) = self.hand_mut() {
            if hand.on_tap(cell, pointer, cx.now) {
                self.place(board, cx);
            }
        } else if self.tool != Tool::Select || self.is_labelling() {
            self.change_cell(cell, board, camera, cx);
        } else if is_second {
            let besides = board.selection().filter(|_| adds).cloned();
            board.select(Select::Object { cell, besides }, cx);
        } else if !adds {
            board.select(Select::Nothing, cx);
        }
    }

    /// Dismisses the cells in hand, the selection or the cursor. Returns whether there was any.
    pub fn escape<A>(&mut self, board: &mut RemoteBoard, cx: &mut Context<A>) -> bool {
        self.hovered = None;
        if matches!(self.mode, Mode::Holding(_) | Mode::Labelling(_)) || self.sketch().is_some() {
            self.cancel_mode(board, cx);
        } else if board.selection().is_some() {
            self.mode = Mode::Idle;
            board.select(Select::Nothing, cx);
        } else {
            return self.cursor.take().is_some();
        }
        true
    }

    /// Lets go of cells that the worker has let go of, and keeps the cursor in view.
    pub fn settle(&mut self, board: &RemoteBoard, camera: &Camera) {
        self.cursor.take_if(|cursor| !camera.shows(*cursor));
        self.state.take_if(|state| usize::from(*state) > board.swatches().len());
        match self.hand_mut() {
            Some(hand) if hand.has_ended(board.status()) => self.mode = Mode::Idle,
            Some(hand) => hand.settle(camera),
            None => {}
        }
    }

    fn ink(&self) -> u8 {
        if self.tool == Tool::Erase { 0 } else { self.state() }
    }

    fn change_cell<A>(
        &mut self,
        cell: Point,
        board: &mut RemoteBoard,
        camera: &Camera,
        cx: &mut Context<A>,
    ) {
        if let Mode::Labelling(text) = &self.mode {
            let zoom = camera.zoom.clamp(1.0, 64.0) as u8;
            board.edit(Edit::Label { cell, text: text.clone(), zoom }, cx);
            self.mode = Mode::Idle;
            return;
        }
        match self.tool {
            Tool::Why => board.pause(cx),
            Tool::Select if board.selection().is_some() => board.select(Select::Nothing, cx),
            _ if self.editable.is_some_and(|rect| !rect.contains(cell)) => {}
            _ if camera.zoom < 1.0 => cx.notices.remark(t!("life-too-far-to-draw")),
            Tool::Draw | Tool::Erase if self.brush == Brush::Flood => {
                board.edit(
                    Edit::Flood { cell, state: self.ink(), view: camera.visible_cells() },
                    cx,
                );
            }
            Tool::Erase => board.edit(Edit::Paint(Bounds::spanning(cell, cell).into(), 0), cx),
            Tool::Pan | Tool::Draw | Tool::Select => {
                board.edit(Edit::Toggle(cell, self.state()), cx)
            }
        }
    }

    fn begin_drag(
        &mut self,
        start: Point,
        pointer: Pointer,
        board: &mut RemoteBoard,
        camera: &Camera,
        cx: &mut Context<impl From<Floated>>,
    ) {
        match &mut self.mode {
            Mode::Holding(hand) => return hand.begin_drag(start, pointer),
            Mode::Labelling(_) => return,
            Mode::Idle | Mode::Sketching(_) => {}
        }
        let selector = Selector { adds: self.selector.adds || pointer.has_shift, ..self.selector };
        self.mode = match self.tool {
            Tool::Pan | Tool::Why => Mode::Idle,
            Tool::Select if self.grasps(start, board) && !pointer.has_shift => {
                Mode::Holding(Hand::lift(start, Grasp::Dragged, false, board, cx))
            }
            Tool::Select => Mode::Sketching(Sketch::selecting(selector, start, board)),
            Tool::Draw | Tool::Erase if camera.zoom < 1.0 => {
                cx.notices.remark(t!("life-too-far-to-draw"));
                Mode::Idle
            }
            Tool::Draw | Tool::Erase => {
                Sketch::drawing(self.brush, start, self.ink(), self.editable, board, cx)
                    .map_or(Mode::Idle, Mode::Sketching)
            }
        };
    }

    fn cancel_mode<A>(&mut self, board: &mut RemoteBoard, cx: &mut Context<A>) {
        match std::mem::take(&mut self.mode) {
            Mode::Idle | Mode::Labelling(_) => {}
            Mode::Sketching(sketch) => sketch.cancel(board, cx),
            Mode::Holding(_) => cx.send(Edit::CancelFloat),
        }
    }

    fn on_arrow(
        &mut self,
        dx: i64,
        dy: i64,
        selects: bool,
        board: &mut RemoteBoard,
        viewer: &mut Viewer,
        cx: &mut Context<impl From<Floated>>,
    ) {
        // When zoomed far out, an arrow moves by one pixel's worth of cells.
        let stride = (1.0 / viewer.camera().zoom).max(1.0) as i64;
        let is_nudge = self.hand().is_some()
            || board.selection().is_some() && !selects && !self.is_labelling();
        if is_nudge && let Some(hand) = self.pick_up(true, board, cx) {
            let cells = if selects { stride.max(10) } else { 1 };
            let at = hand.shift(Point::default(), Point::new(dx * cells, dy * cells));
            if !viewer.camera().shows(at) {
                viewer.reveal(at);
            }
            return;
        }
        let needs_cursor = selects || viewer.is_fixed();
        let Some(cursor) = self.cursor.or(needs_cursor.then(|| viewer.camera().middle_cell()))
        else {
            let pixels = Vec2::new(dx as f64 * PIXELS_PER_ARROW, dy as f64 * PIXELS_PER_ARROW);
            return viewer.pan(pixels, Vec2::default(), 1.0);
        };
        let cell = Point::new(cursor.x + dx * stride, cursor.y + dy * stride);
        let cell = Bounds::spanning(cell, cell).top_left();
        match &mut self.mode {
            Mode::Sketching(sketch) if selects && sketch.is_selection() => {
                sketch.move_to(cell, board, cx)
            }
            _ if selects => {
                let mut sketch = Sketch::selecting(Selector::default(), cursor, board);
                sketch.move_to(cell, board, cx);
                self.mode = Mode::Sketching(sketch);
            }
            Mode::Sketching(_) => self.mode = Mode::Idle,
            Mode::Idle | Mode::Holding(_) | Mode::Labelling(_) => {}
        }
        self.put_cursor(cell, viewer);
    }

    pub fn put_cursor(&mut self, cell: Point, viewer: &mut Viewer) {
        let limits = self.editable.or(viewer.is_fixed().then(|| viewer.camera().visible_cells()));
        let cell = limits.map_or(cell, |rect| {
            let (first, last) = (rect.top_left(), rect.bottom_right());
            Point::new(cell.x.clamp(first.x, last.x), cell.y.clamp(first.y, last.y))
        });
        self.cursor = Some(cell);
        self.hovered = None;
        viewer.reveal(cell);
    }
}
