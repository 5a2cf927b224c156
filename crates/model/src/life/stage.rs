//! What every game of Life shows around its canvas, as plain values that components can compare.

use std::rc::Rc;

use gridplay_life::{Arrangement, Point};
use gridplay_links::{Control, Controls, Interaction, LifeLink};
use gridplay_protocol::Speed;
use gridplay_protocol::life::{Activity, Explanation, Span, Swatch};
use gridplay_words::{sentences, t};

use super::action::OwnerAction;
use super::board::RemoteBoard;
use super::board::link::{LazyLink, MAX_LINK_BYTES};
use super::camera::annotations::AnnotationsView;
use super::editor::hand::Grasp;
use super::editor::{Editor, Tool, why};
use super::game::Life;
use super::keys::Keymap;
use crate::game::Game;
use crate::notices::Notices;

/// A figure's link is only clicked, never pasted, so it can be far longer than a link to share.
const MAX_FIGURE_LINK_BYTES: usize = 20 * MAX_LINK_BYTES;

/// [`Life`], by itself or inside an owner.
pub trait LifeGame: Game<Action: Keymap> {
    fn stage(&self) -> Stage;
}

impl LifeGame for Life {
    fn stage(&self) -> Stage {
        Stage::of(self)
    }
}

/// What is over the canvas, and under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub tool: Tool,
    pub interaction: Interaction,
    pub alt: Option<String>,
    pub marks: AnnotationsView,

    /// `None` unless it is among the controls.
    pub readout: Option<Sample>,
    pub notices: Notices,
    /// One line of text: a hint, the cursor's cell, or a script's caption.
    pub caption: String,
    pub prompt: Option<Prompt>,
    pub bar: Bar,
}

/// An activity under way that has its own buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt {
    Carrying {
        can_open: bool,
    },
    Seeking {
        to: u64,
        percent: u8,
    },
    Flashing,
    /// No cell is in view.
    OutOfSight,
}

/// The controls, and what they show.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub controls: Controls,
    pub is_moving: bool,
    /// Whether a hidden bar's Play shows only on hover or focus.
    pub is_shy: bool,
    pub can_step_back: bool,
    pub can_fit: bool,
    pub speed: Speed,
    /// Each of the rest is `None` unless it is among the controls.
    pub page_link: Option<LazyLink>,
    pub timeline: Option<(Span, u64)>,
    pub rule: Option<(String, Rc<[Arrangement]>)>,
    /// The states of the rule, and the one to draw in.
    pub states: Option<(Rc<[Swatch]>, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub generation: u64,
    pub population: u128,
}

impl Stage {
    pub(super) fn of(life: &Life<impl OwnerAction>) -> Self {
        let (status, options) = (life.board.status(), life.loader.options());
        let readout = Sample { generation: status.generation, population: status.population };
        Self {
            tool: life.editor.tool(),
            interaction: options.interaction,
            alt: options.alt.clone(),
            marks: life.annotations.view(
                life.viewer.camera(),
                life.viewer.pictured_generation(),
                status,
                options.editable.filter(|_| options.interaction.edits()),
            ),

            readout: options.controls.has(Control::Readout).then_some(readout),
            notices: life.cx.notices.clone(),
            caption: caption(
                &life.board,
                &life.editor,
                life.inspector.explanation(),
                life.waypoints.caption(),
                life.viewer.is_touch(),
            ),
            prompt: Prompt::of(&life.board, &life.editor)
                .or(life.viewer.has_lost_sight(status).then_some(Prompt::OutOfSight)),
            bar: Bar::of(life),
        }
    }
}

fn caption(
    board: &RemoteBoard,
    editor: &Editor,
    explanation: Option<&Rc<Explanation>>,
    scripted: Option<&str>,
    is_touch: bool,
) -> String {
    if let Some(hand) = editor.hand()
        && let Some(floating) = hand.cells()
    {
        let corner = floating.frame.top_left();
        return match (hand.grasp(), editor.cursor()) {
            (Grasp::Dragged, _) => t!("hand-let-go").to_owned(),
            (_, Some(_)) => {
                t!("hand-corner", x = corner.x, y = corner.y)
            }
            _ if is_touch => t!("hand-drag-or-tap").to_owned(),
            (Grasp::Following { .. }, None) => t!("hand-click").to_owned(),
            (Grasp::Pinned, None) => t!("hand-click-or-enter").to_owned(),
        };
    } else if editor.is_labelling() {
        return t!("life-aim-label").to_owned();
    }
    let asks_why = editor.tool() == Tool::Why;
    if let Some(explanation) = explanation.filter(|_| !board.is_moving()) {
        if asks_why {
            return why::sentence(&explanation.reason, explanation.sequel.as_ref());
        }
        let Point { x, y } = explanation.cell;
        let cell = match usize::from(explanation.state)
            .checked_sub(1)
            .map(|it| board.swatches().get(it))
        {
            None => t!("cursor-empty", x, y),
            Some(None) => t!("cursor-alive", x, y),
            Some(Some(swatch)) => t!("cursor-state", x, y, state = swatch.name),
        };
        let size = board
            .selection_bounds()
            .map(|it| t!("cursor-selection", width = it.width(), height = it.height()));
        return sentences([cell, size.unwrap_or_default()]);
    }
    let caption = if asks_why { Some(t!("why-invitation")) } else { scripted };
    caption.unwrap_or_default().to_owned()
}

impl Prompt {
    fn of(board: &RemoteBoard, editor: &Editor) -> Option<Self> {
        let status = board.status();
        if let Some(hand) = editor.hand().filter(|hand| hand.cells().is_some()) {
            (hand.grasp() != Grasp::Dragged)
                .then_some(Self::Carrying { can_open: hand.source().is_some() })
        } else if let Activity::Seeking { from, to } = board.activity() {
            let done = u128::from(status.generation.saturating_sub(from));
            let percent = (done * 100 / u128::from(to - from).max(1)) as u8;
            Some(Self::Seeking { to, percent })
        } else {
            status.is_calmed.then_some(Self::Flashing)
        }
    }
}

impl Bar {
    fn of(life: &Life<impl OwnerAction>) -> Self {
        let (cx, status, is_moving) = (&life.cx, life.board.status(), life.board.is_moving());
        let LifeLink { controls, interaction, .. } = life.loader.options();
        let page_link = || {
            let start =
                life.backup.last_start().filter(|it| it.files.start.len() <= MAX_FIGURE_LINK_BYTES);
            LazyLink {
                start: start.map(|start| Rc::clone(&start.files.start)),
                generation: start.and_then(|start| start.run_to(life.backup.generation())),
                view: life.view_state(),
                site: cx.site.clone(),
            }
        };
        let timeline = || {
            let (first, generation) = (life.annotations.start(), status.generation);
            let last = status.loop_at.filter(|&it| it > first).unwrap_or(life.board.furthest());
            (Span { first: first.min(generation), last: last.max(generation) }, generation)
        };
        let has = |control| controls.has(control);
        Self {
            controls: controls.clone(),
            is_moving,
            is_shy: !cx.environment.prefers_reduced_motion,
            can_step_back: status.generation > status.timeline.first,
            can_fit: has(Control::Zoom)
                || *controls == Controls::Usual && interaction.moves_camera(),
            speed: life.playback.speed(),
            page_link: (cx.capabilities.links_to_page && has(Control::Link)).then(page_link),
            timeline: has(Control::Timeline).then(timeline),
            rule: has(Control::Rule)
                .then(|| (status.rule.clone(), Rc::clone(life.board.switches()))),
            states: has(Control::States)
                .then(|| (Rc::clone(life.board.swatches()), life.editor.state())),
        }
    }
}
