//! Identify's verdict, and going to a cell or to an object of the census.

use std::rc::Rc;

use gridplay_life::{Bounds, LIMIT, Point, Region};
use gridplay_protocol::life::{Identify, Seek, Select, TakeCopy, Verdict};
use gridplay_protocol::{Error, geometry};
use gridplay_words::t;

use crate::context::Context;
use crate::life::board::RemoteBoard;
use crate::life::camera::viewer::Viewer;
use crate::life::editor::Editor;
use crate::life::workbench::job::{AfterEdit, ForegroundJob};
use crate::text::narrowed;

/// An object of the census is shown with at least this many pixels to a cell.
const MIN_VISIT_ZOOM: f64 = 12.0;

#[derive(Clone, Debug)]
pub enum Action {
    Identify,
    Identified(Result<Rc<Verdict>, Error>),
    /// Goes to the next object of the census's kind with this index, and selects it.
    Visit(usize),
    TypeCell(String),
    GoToCell,
}

#[derive(Default)]
pub struct Explorer {
    verdict: Option<Rc<Verdict>>,
    /// The kind of object that was last visited, and which of them.
    visit: Option<(usize, usize)>,
    cell_text: String,
}

impl Explorer {
    /// The verdict, for as long as it is true. It says what the cells do from then on, so it holds at
    /// any later generation, unless it is of a selection, which other cells may move into.
    pub fn verdict(&self, board: &RemoteBoard) -> Option<&Rc<Verdict>> {
        let (status, selection) = (board.status(), board.selection());
        let is_current = |it: &&Rc<Verdict>| {
            let last = it.selection.as_ref().map_or(u64::MAX, |_| it.generation);
            let mut places = it.objects.iter().flat_map(|sighting| &sighting.places);
            let is_visiting = places.any(|&place| selection == Some(&Region::from(place)));
            it.revision == status.revision
                && (it.selection.as_ref() == selection || is_visiting)
                && (it.generation..=last).contains(&status.generation)
        };
        self.verdict.as_ref().filter(is_current)
    }

    pub fn cell_text(&self) -> &str {
        &self.cell_text
    }

    /// Drops the verdict, because another pattern is on the board.
    pub fn forget(&mut self) {
        self.verdict = None;
    }

    pub fn handle(
        &mut self,
        action: Action,
        board: &mut RemoteBoard,
        viewer: &mut Viewer,
        editor: &mut Editor,
        job: &mut ForegroundJob,
        cx: &mut Context<impl From<Action>>,
    ) {
        match action {
            Action::Identify => {
                self.verdict = None;
                if board.selection().is_some() {
                    board.pause(cx);
                }
                let then = |result: Result<_, _>| Action::Identified(result.map(Rc::new));
                job.replace(
                    cx.start_job(TakeCopy::Selection, Identify, then),
                    AfterEdit::Cancel,
                    cx,
                );
            }
            Action::Identified(Ok(verdict)) => (self.verdict, self.visit) = (Some(verdict), None),
            Action::Identified(Err(error)) => cx.notices.report(&error),
            Action::Visit(kind) => {
                if let Some((generation, place)) = self.visit(kind, board) {
                    board.seek(Seek::To(generation), cx);
                    board.select(Select::Within(place.into()), cx);
                    go_to(
                        geometry::middle(place),
                        viewer.camera().zoom.max(MIN_VISIT_ZOOM),
                        viewer,
                        editor,
                    );
                }
            }
            Action::TypeCell(text) => self.cell_text = text,
            Action::GoToCell => match cell_named(&narrowed(&self.cell_text)) {
                Some(cell) => {
                    cx.notices.clear();
                    go_to(cell, viewer.camera().zoom, viewer, editor);
                }
                None => cx.notices.fail(t!("view-bad-cell")),
            },
        }
    }

    /// The generation and the place of the next object of this kind.
    fn visit(&mut self, kind: usize, board: &RemoteBoard) -> Option<(u64, Bounds)> {
        let sighting = self.verdict(board)?.objects.get(kind)?;
        let next = self.visit.filter(|last| last.0 == kind).map_or(0, |last| last.1 + 1);
        let found = (sighting.generation, *sighting.places.iter().cycle().nth(next)?);
        self.visit = Some((kind, next));
        Some(found)
    }
}

/// Puts `cell` in the middle of the view, with the cursor on it.
fn go_to(cell: Point, zoom: f64, viewer: &mut Viewer, editor: &mut Editor) {
    viewer.look_at(cell, zoom);
    editor.put_cursor(cell, viewer);
}

/// Takes `3 -4`, `3,-4`, `(1,000; −4)` and the status line's own `x 3, y -4`.
fn cell_named(text: &str) -> Option<Point> {
    // With a space between the numbers, any other comma is within one.
    let separators = if text.trim().contains(' ') { " ;()=xyXY" } else { ",;()=xyXY" };
    let words = text.trim().split(|c| separators.contains(c)).map(|it| it.trim_matches(','));
    let number = |word: &str| {
        let is_grouped = word.split(',').skip(1).all(|digits| digits.len() == 3);
        let number: i64 = word.replace('−', "-").replace(',', "").parse().ok()?;
        (is_grouped && number.unsigned_abs() <= LIMIT as u64).then_some(number)
    };
    let numbers = words.filter(|it| !it.is_empty()).map(number);
    let [x, y] = numbers.collect::<Option<Vec<_>>>()?[..] else { return None };
    Some(Point::new(x, y))
}
