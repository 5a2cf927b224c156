//! What pointing does: drawing, selecting, carrying a pattern, and asking why.

use gridplay_worker::protocol::life::{Command, Edit, Held, Source, Turn, Why};
use gridplay_worker::protocol::{Answer, Area, Cell};

use super::Life;
use super::camera::Pair;
use super::gestures::Gesture;
use super::keys::Space;
use crate::browser::{clipboard, random_seed};

const PIXELS_PER_ARROW: f64 = 48.0;
const TOO_FAR_TO_DRAW: &str = "Zoom in to change single cells.";
const NOTHING_SELECTED: &str = "Select some cells first: choose Select, and drag across them.";

/// What dragging does.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    #[default]
    Pan,
    Draw,
    Erase,
    Select,
    Why,
}

impl Tool {
    pub fn name(self) -> &'static str {
        ["Pan", "Draw", "Erase", "Select", "Why?"][self as usize]
    }
}

/// Cells in hand, which follow the pointer until they are placed.
pub struct Ghost {
    pub held: Held,
    /// The cell that is pointed at, and how far right of and below the corner it is.
    at: Cell,
    grip: (i64, i64),
}

impl Ghost {
    pub fn area(&self) -> Area {
        Area::at(
            Cell {
                x: self.at.x.saturating_sub(self.grip.0),
                y: self.at.y.saturating_sub(self.grip.1),
            },
            self.held.size,
        )
    }
}

#[derive(Default)]
pub struct Tools {
    pub tool: Tool,
    pub selection: Option<Area>,
    pub ghost: Option<Ghost>,
    /// The keyboard's place on the board, once Enter has asked for one.
    pub cursor: Option<Cell>,
    /// About the cursor's cell, or the one that the Why? tool points at.
    pub why: Option<Why>,
    pub space: Space,
    /// The corner that a selection is being drawn from.
    anchor: Option<Cell>,
    is_dragging_ghost: bool,
    /// The last copy, for browsers that will not let the clipboard be read.
    copied: String,
}

impl Life {
    pub(super) fn choose(&mut self, tool: Tool) {
        (self.tools.tool, self.tools.why) = (tool, None);
        self.explain_again();
        self.redraw();
    }

    /// Returns whether the HTML may have changed.
    pub(super) fn on_gesture(&mut self, gesture: Gesture) -> bool {
        let camera = self.sight.camera;
        match gesture {
            Gesture::Hover(place) => {
                self.point_at(camera.cell_at(place));
                return false;
            }
            Gesture::Tap(place) => {
                self.tools.cursor = None;
                self.tap(camera.cell_at(place));
            }
            Gesture::Drag { from, to, is_first, is_finger } => {
                self.drag(from, to, is_first, is_finger)
            }
            Gesture::DragEnd if std::mem::take(&mut self.tools.is_dragging_ghost) => self.place(),
            Gesture::DragEnd => self.tools.anchor = None,
            Gesture::Move { from, to, zoom } => self.move_view(from, to, zoom),
        }
        self.redraw();
        true
    }

    fn point_at(&mut self, cell: Cell) {
        if let Some(ghost) = &mut self.tools.ghost {
            ghost.at = cell;
            self.redraw();
        } else if self.tools.tool == Tool::Why
            && self.tools.why.as_ref().is_none_or(|why| why.cell != cell)
        {
            self.explain(cell);
        }
    }

    fn tap(&mut self, cell: Cell) {
        self.point_at(cell);
        match self.tools.tool {
            _ if self.tools.ghost.is_some() => self.place(),
            Tool::Why => {}
            Tool::Select if self.tools.selection.is_some() => self.tools.selection = None,
            _ if self.sight.camera.zoom < 1.0 => self.notices.remark(TOO_FAR_TO_DRAW),
            Tool::Erase => {
                self.edit(Edit::Stroke { from: cell, to: cell, is_alive: false, continues: false })
            }
            _ => self.edit(Edit::Toggle(cell)),
        }
    }

    fn drag(&mut self, from: Pair, to: Pair, is_first: bool, is_finger: bool) {
        let (start, end, tools) =
            (self.sight.camera.cell_at(from), self.sight.camera.cell_at(to), &mut self.tools);
        match tools.tool {
            _ if tools.is_dragging_ghost || tools.ghost.is_some() && is_finger => {
                self.point_at(end)
            }
            _ if tools.ghost.is_some() => self.move_view(from, to, 1.0),
            Tool::Pan | Tool::Why => self.move_view(from, to, 1.0),
            Tool::Select
                if is_first && tools.selection.is_some_and(|area| area.contains(start)) =>
            {
                tools.is_dragging_ghost = true;
                self.lift_by(Some(start));
            }
            Tool::Select => {
                let anchor = tools.anchor.filter(|_| !is_first).unwrap_or(start);
                (tools.anchor, tools.selection) = (Some(anchor), Some(Area::spanning(anchor, end)));
            }
            _ if self.sight.camera.zoom < 1.0 => self.notices.remark(TOO_FAR_TO_DRAW),
            _ if start == end && !is_first => {}
            tool => self.edit(Edit::Stroke {
                from: start,
                to: end,
                is_alive: tool == Tool::Draw,
                continues: !is_first,
            }),
        }
    }

    fn middle_cell(&self) -> Cell {
        self.sight.camera.cell_at(self.sight.camera.middle())
    }

    pub(super) fn on_arrow(&mut self, (dx, dy): (i64, i64), selects: bool) {
        // Far out, a step is a pixel's worth of cells.
        let stride = (1.0 / self.sight.camera.zoom).max(1.0) as i64;
        let stepped = |Cell { x, y }| {
            let cell = Cell { x: x + dx * stride, y: y + dy * stride };
            Area::spanning(cell, cell).first
        };
        if let Some(ghost) = &mut self.tools.ghost {
            ghost.at = stepped(ghost.at);
            let at = ghost.at;
            self.reveal(at);
        } else if let Some(cursor) = self.tools.cursor.or(selects.then(|| self.middle_cell())) {
            self.tools.anchor = selects.then(|| self.tools.anchor.unwrap_or(cursor));
            self.tools.selection = self
                .tools
                .anchor
                .map(|anchor| Area::spanning(anchor, stepped(cursor)))
                .or(self.tools.selection);
            self.put_cursor(stepped(cursor));
        } else {
            self.move_view(
                (dx as f64 * PIXELS_PER_ARROW, dy as f64 * PIXELS_PER_ARROW),
                (0.0, 0.0),
                1.0,
            );
        }
    }

    fn put_cursor(&mut self, cell: Cell) {
        self.tools.cursor = Some(cell);
        self.reveal(cell);
        self.explain(cell);
    }

    pub(super) fn on_enter(&mut self) {
        match self.tools.cursor {
            _ if self.tools.ghost.is_some() => self.place(),
            Some(cursor) => self.tap(cursor),
            None => self.put_cursor(self.middle_cell()),
        }
    }

    pub(super) fn on_escape(&mut self) {
        let tools = &mut self.tools;
        if tools.ghost.take().is_none()
            && tools.selection.take().is_none()
            && tools.cursor.take().is_none()
        {
            self.show_tab(None);
        }
        (self.tools.why, self.tools.anchor) = (None, None);
        self.redraw();
    }

    fn explain(&self, cell: Cell) {
        self.ask(Command::Why(cell), |life, answer| {
            if let Answer::Why(why) = answer {
                life.tools.why = Some(why);
                life.redraw();
            }
        });
    }

    pub(super) fn explain_again(&self) {
        let pointed_at =
            self.tools.why.as_ref().filter(|_| self.tools.tool == Tool::Why).map(|why| why.cell);
        pointed_at.or(self.tools.cursor).into_iter().for_each(|cell| self.explain(cell));
    }

    pub(super) fn select_all(&mut self) {
        self.tools.selection = self.status.bounds;
        self.choose(Tool::Select);
    }

    fn selected(&mut self) -> Option<Area> {
        if self.tools.selection.is_none() {
            self.notices.remark(NOTHING_SELECTED);
        }
        self.tools.selection
    }

    pub(super) fn delete(&mut self) {
        self.selected().into_iter().for_each(|area| self.edit(Edit::Delete(area)));
    }

    pub(super) fn fill(&mut self) {
        self.selected()
            .into_iter()
            .for_each(|area| self.edit(Edit::Fill { area, seed: random_seed().into() }));
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        if self.tools.ghost.is_some() {
            self.take_in_hand(Command::TurnHeld(turn), None);
        } else if let Some(area) = self.selected() {
            self.tools.selection = Some(area.turned(turn));
            self.edit(Edit::Turn(area, turn));
        }
    }

    /// With no selection, a copy is of everything.
    pub(super) fn copy(&mut self, cuts: bool) {
        let area = if cuts { self.selected() } else { self.tools.selection };
        if cuts && area.is_none() {
            return;
        }
        self.ask(Command::Export { format: "rle".to_owned(), area }, move |life, answer| {
            let Answer::File(bytes) = answer else { return };
            area.filter(|_| cuts).into_iter().for_each(|area| life.edit(Edit::Delete(area)));
            life.tools.copied = String::from_utf8(bytes).unwrap_or_default();
            clipboard::write(
                &life.tools.copied,
                life.handle.taking(|life, has_worked| {
                    life.notices.remark(if has_worked {
                        "Copied as RLE."
                    } else {
                        "Copied for the Paste button only: the browser keeps its clipboard shut."
                    });
                }),
            );
        });
    }

    pub(super) fn paste_from_clipboard(&mut self) {
        clipboard::read(self.handle.taking(|life, text: Option<String>| match text {
            None if life.tools.copied.is_empty() => {
                life.notices.remark("The browser keeps its clipboard shut. Press Ctrl+V to paste.")
            }
            text => life.paste(text.unwrap_or_else(|| life.tools.copied.clone())),
        }));
    }

    /// Someone who pastes on arriving has come to see that pattern, and not to add it to ours.
    pub(super) fn paste(&mut self, text: String) {
        let opens = self.opening.is_welcome && self.tools.copied.is_empty();
        let source = Source::File(text.into_bytes());
        if opens { self.open(source) } else { self.hold(source) }
    }

    pub(super) fn hold(&mut self, source: Source) {
        self.notices.clear();
        self.take_in_hand(Command::Hold(source), None);
    }

    pub(super) fn lift(&mut self) {
        self.lift_by(self.tools.selection.map(Area::middle));
    }

    fn lift_by(&mut self, grasped: Option<Cell>) {
        self.selected()
            .into_iter()
            .for_each(|area| self.take_in_hand(Command::Lift(area), grasped));
    }

    fn take_in_hand(&mut self, command: Command, grasped: Option<Cell>) {
        self.ask(command, move |life, answer| {
            let Answer::Held(held) = answer else { return };
            let at = grasped
                .or(life.tools.ghost.as_ref().map(|ghost| ghost.at))
                .or(life.tools.cursor)
                .unwrap_or(life.middle_cell());
            let grip = match grasped.zip(held.lifted_from) {
                Some((grasped, corner)) => {
                    (grasped.x.saturating_sub(corner.x), grasped.y.saturating_sub(corner.y))
                }
                None => ((held.size.0 / 2) as i64, (held.size.1 / 2) as i64),
            };
            life.stage.iter_mut().for_each(|stage| stage.painter.set_ghost(held.picture.clone()));
            life.tools.ghost = Some(Ghost { held, at, grip });
            life.focus_canvas();
            life.redraw();
        });
    }

    pub(super) fn place(&mut self) {
        if let Some(ghost) = self.tools.ghost.take() {
            self.tools.selection = ghost.held.lifted_from.map(|_| ghost.area());
            self.edit(Edit::Place(ghost.area().first));
        }
    }
}
