//! The text that the full page shows about its board: the heading, the hint, and why a cell lives
//! or dies.

use std::rc::Rc;

use gridplay_life::{Bounds, Point};
use gridplay_picture::Outline;
use gridplay_protocol::life::{About, Explanation, Status, Swatch};
use gridplay_words::{number, t};

use super::game::Workbench;
use super::panel::Tab;
use crate::life::camera::annotations::{AnnotationView, AnnotationsView, Content};
use crate::life::camera::viewer::Viewer;
use crate::life::editor::hand::Hand;
use crate::life::editor::{Brush, Selector, Tool, why};
use crate::life::game::Life;
use crate::life::names;
use crate::scene::Camera;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guide {
    pub name: String,
    pub author: String,
    /// One sentence on what it is.
    pub line: String,
    /// Whether the heading also introduces Life and offers the lesson. Drawing does not end the
    /// welcome, since the canvas would then change size under the finger.
    pub is_welcome: bool,
    /// Whether cells are in hand. Their hint and buttons then replace the heading.
    pub is_carrying: bool,
    /// The rule, unless it is Conway's.
    pub rule: Option<String>,
    pub tab: Option<Tab>,
    pub can_undo: bool,
    pub is_searching: bool,
    /// The generations in one press of Step.
    pub step: u32,
    /// The Why? tool's sentence, as an annotation round the cell and its neighbours.
    pub callout: AnnotationsView,
    /// The states that can be drawn, if there is a choice, and the one that is chosen.
    pub states: (Rc<[Swatch]>, u8),
    pub measures: Measures,
}

/// The status line, and the buttons that go with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Measures {
    /// The parts of the status line. It is empty while the line is hidden.
    pub parts: Vec<String>,
    /// For cells that are selected or in hand: how far they have been advanced, and what lies ahead.
    pub timing: Option<String>,
    /// Whether Preview is on, if cells are in hand.
    pub shows_preview: Option<bool>,
    /// Whether the cells in hand were pasted.
    pub is_pasting: bool,
    /// The choice for the present tool, while it can be used.
    pub brush: Option<Brush>,
    pub selector: Option<Selector>,
}

impl Measures {
    fn of(
        Workbench { life: Life { board, editor, viewer, cx, .. }, look_ahead, status_line, .. }: &Workbench,
    ) -> Self {
        let hand = editor.hand().filter(|hand| hand.cells().is_some());
        let advanced = hand.map(Hand::advanced).filter(|&count| count != 0).map(|count| {
            let generations = number(count.unsigned_abs());
            if count < 0 {
                t!("hand-generations-back", count = generations)
            } else {
                t!("hand-generations-on", count = generations)
            }
        });
        let account: Vec<_> = advanced.into_iter().chain(look_ahead.summary()).collect();
        let tool = Some(editor.tool()).filter(|_| hand.is_none());
        let (zoom, is_pinned) = (viewer.camera().zoom, cx.environment.settings.shows_status_line);
        Self {
            parts: status_line.parts(board.selection_bounds(), editor, zoom, is_pinned),
            timing: (hand.is_some() || board.selection().is_some()).then(|| account.join(" · ")),
            shows_preview: hand.map(|_| look_ahead.is_shown()),
            is_pasting: hand.is_some_and(|hand| hand.source().is_some()),
            brush: matches!(tool, Some(Tool::Draw | Tool::Erase)).then(|| editor.brush()),
            selector: (tool == Some(Tool::Select)).then(|| editor.selector()),
        }
    }
}

impl Guide {
    pub fn of(workbench @ Workbench { life, panel, time, .. }: &Workbench) -> Self {
        let (about, status) = (life.board.about(), life.board.status());
        let is_blank = status.population == 0 && status.generation == status.timeline.first;
        let is_welcome = life.loader.is_first_pattern();
        let line = match first_sentence(about) {
            _ if life.loader.is_opening() && about.name.is_none() => "",
            _ if is_blank => t!("life-empty-board-line"),
            // The catalogue’s own line would not do for a child who has not yet heard of gliders.
            _ if is_welcome => t!("life-welcome-line"),
            Some(sentence) => sentence,
            // It was drawn by hand, and has yet to be run.
            None if about.name.is_none() && status.timeline.last == 0 => {
                t!("life-empty-board-line")
            }
            None => t!("life-usual-line"),
        };
        let is_carrying = life.editor.hand().is_some_and(|hand| hand.cells().is_some());
        let unnamed = if life.loader.is_opening() { t!("tab-life") } else { t!("life-your-board") };
        let camera = life.viewer.camera();
        let asks_why = life.editor.tool() == Tool::Why && life.editor.hand().is_none();
        let explanation =
            life.inspector.explanation().filter(|_| asks_why && !life.board.is_moving());
        Self {
            name: about.name.as_deref().map_or_else(|| unnamed.to_owned(), names::of_name),
            author: about.author.clone().unwrap_or_default(),
            line: line.to_owned(),
            is_welcome,
            is_carrying,
            tab: panel.tab(),
            is_searching: workbench.search.is_running(),
            can_undo: status.can_undo,
            step: time.step,
            states: (Rc::clone(life.board.swatches()), life.editor.state()),
            measures: Measures::of(workbench),
            rule: Some(life.board.rule())
                .filter(|rule| !["", "B3/S23"].contains(rule))
                .map(str::to_owned),
            callout: AnnotationsView {
                editable: None,
                pattern: None,
                canvas: camera.size,
                marks: explanation.and_then(|it| callout(it, camera)).into_iter().collect(),
            },
        }
    }
}

/// The first line of the comments that is prose, and not an address or part of a script.
fn first_sentence(about: &About) -> Option<&str> {
    let lines = about.comments.split('\n').take_while(|line| !line.contains("[["));
    lines.map(str::trim_ascii).find(|line| line.contains(' ') && !line.contains("://"))
}

fn callout(explanation: &Explanation, camera: &Camera) -> Option<AnnotationView> {
    let Point { x, y } = explanation.cell;
    let neighbourhood = Bounds::spanning(Point::new(x - 1, y - 1), Point::new(x + 1, y + 1));
    Some(AnnotationView {
        index: 0,
        outline: Outline::of(neighbourhood, camera)?,
        is_outlined: true,
        colour: None,
        content: Content::Text(
            why::sentence(&explanation.reason, explanation.sequel.as_ref()).into(),
        ),
        is_on: None,
    })
}

/// The caption for when Life has none of its own. It may be empty.
pub(super) fn hint(is_welcome: bool, status: &Status, viewer: &Viewer) -> String {
    let has_run = status.generation > status.timeline.first;
    let hint = if is_out_of_sight(status, viewer) {
        t!("life-out-of-sight")
    } else if let Some(generation) = status.died_at {
        return t!("life-died-at", generation = number(generation));
    } else if is_welcome {
        t!("life-gestures-hint")
    } else if has_run && status.population == 0 {
        t!("life-everything-has-died")
    } else if has_run && status.is_still {
        t!("life-is-still")
    } else {
        ""
    };
    hint.to_owned()
}

pub(super) fn is_out_of_sight(status: &Status, viewer: &Viewer) -> bool {
    let camera = viewer.camera();
    status.bounds.is_some_and(|bounds| Outline::of(bounds, camera).is_none())
        && camera.has_size()
        && !viewer.follows()
}
