//! What the components show: plain values, compared to decide what is rendered again.
//!
//! All that changes with each generation is in [`Stage`] and [`Progress`], and none is in [`Panel`].

use std::rc::Rc;

use gridplay_life::{Bounds, EngineKind, Format};
use gridplay_links::Interaction;
use gridplay_protocol::Speed;
use gridplay_protocol::life::{About, Activity, RuleCard, Span, Verdict};

use super::editor::Tool;
use super::embed::EmbedView;
use super::gallery::GalleryView;
use super::graph::Sample;
pub use super::link::LazyLink;
use super::link::MAX_LINK_BYTES;
use super::marks::MarksView;
use super::panel::Tab;
use super::soups::SoupForm;
use super::tour::TourView;
use super::{Life, Workbench};
use crate::Notices;
use crate::library::Row;
use crate::share::OfferView;

/// A figure's link is followed and not pasted, so it can be far longer than one to share.
const MAX_FIGURE_LINK_BYTES: usize = 20 * MAX_LINK_BYTES;

/// What is over the canvas, and under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub tool: Tool,
    pub interaction: Interaction,
    pub alt: Option<String>,
    pub marks: MarksView,
    pub tour: Option<TourView>,
    /// `None` if the controls are hidden.
    pub readout: Option<Sample>,
    pub notices: Notices,
    /// One line on whatever matters most just now.
    pub caption: String,
    pub prompt: Option<Prompt>,
    pub bar: Bar,
}

/// Something under way that has buttons of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt {
    Carrying { can_open: bool },
    Seeking { to: u64, percent: u8 },
    Flashing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Bar {
    /// Something that moves by itself can always be stopped, and started by those who wait. If it
    /// `is_shy` the button shows only when it is looked for.
    PlayOnly { is_moving: bool, is_shy: bool },
    Full {
        is_moving: bool,
        can_step_back: bool,
        can_fit: bool,
        speed: Speed,
        tools: Option<Tools>,
        page_link: Option<LazyLink>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tools {
    pub chosen: Tool,
    pub is_panel_open: bool,
}

/// The open tab.
#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    Patterns(PatternsTab),
    Edit(EditTab),
    Explore(ExploreTab),
    Rules(RulesTab),
    Share(ShareTab),
    About(AboutTab),
    Keys,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PatternsTab {
    pub soup: SoupForm,
    pub gallery: GalleryView,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AboutTab {
    pub about: About,
    /// What has been typed in its place, while it is being edited.
    pub draft: Option<About>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EditTab {
    pub can_undo: bool,
    pub can_redo: bool,
    pub selection: Option<Bounds>,
    pub look_ahead: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExploreTab {
    pub has_selection: bool,
    pub verdict: Option<Rc<Verdict>>,
    pub cell_text: String,
    pub shows_status_line: bool,
    pub generation_text: String,
    pub follows: bool,
    pub shows_trails: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RulesTab {
    pub rule: String,
    /// `None` while the field just shows the rule in force.
    pub typed_rule: Option<String>,
    pub cards: Rc<[RuleCard]>,
    pub chosen_engine: EngineKind,
    pub running_engine: EngineKind,
    pub memory_limit_mib: u32,
    pub memory_mib: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShareTab {
    pub offer: OfferView,
    pub embed: Option<EmbedView>,
    pub format: Format,
    pub has_selection: bool,
    pub name: String,
    pub kept: Rc<[Row]>,
    /// The address of the whole app as one file.
    pub single_file: Option<String>,
}

/// The few things in the panel that do change as the board runs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub generation: u64,
    pub timeline: Span,
    pub samples: Vec<Sample>,
    pub job_percent: Option<u8>,
}

impl Stage {
    pub(super) fn of(life: &Life, is_panel_open: bool) -> Self {
        let status = life.board.status();
        let readout = Sample { generation: status.generation, population: status.population };
        Self {
            tool: life.editor.tool(),
            interaction: life.loader.options().interaction,
            alt: life.loader.options().alt.clone(),
            marks: life.marks.view(life.viewer.camera(), life.viewer.pictured_generation(), status),
            tour: None,
            readout: (!life.loader.options().hides_controls).then_some(readout),
            notices: life.cx.notices.clone(),
            caption: caption(life),
            prompt: Prompt::of(life),
            bar: Bar::of(life, is_panel_open),
        }
    }
}

fn caption(life: &Life) -> String {
    let (board, editor) = (&life.board, &life.editor);
    if let Some(carry) = editor.carry()
        && let Some(mark) = carry.mark()
    {
        let corner = mark.frame.top_left();
        return match editor.cursor() {
            _ if carry.is_dragged => "Let go to place it.".to_owned(),
            Some(_) => format!("Its corner is at x {}, y {}. Enter places it.", corner.x, corner.y),
            None => "Click or tap to place it.".to_owned(),
        };
    }
    let asks_why = editor.tool() == Tool::Why;
    if let Some(explanation) = life.inspector.explanation().filter(|_| !board.is_moving()) {
        if asks_why {
            return explanation.sentence.clone();
        }
        let state = match usize::from(explanation.state).checked_sub(1) {
            None => "empty".to_owned(),
            Some(index) => board
                .swatches()
                .get(index)
                .map_or("alive".to_owned(), |it| format!("state {}", it.name)),
        };
        let size =
            board.selection().map(|it| format!(" {} × {} selected.", it.width(), it.height()));
        let cell = explanation.cell;
        return format!("x {}, y {}: {state}.{}", cell.x, cell.y, size.unwrap_or_default());
    }
    let status = board.status();
    let has_run = status.generation > status.timeline.first;
    let caption = if asks_why {
        "Click or tap a cell to see what happens to it next."
    } else if let Some(caption) = life.waypoints.caption() {
        caption
    } else if !life.cx.capabilities.has_floating_controls {
        ""
    } else if life.loader.is_welcome(board) {
        "Click or tap to draw, drag to pan, scroll or pinch to zoom."
    } else if has_run && status.population == 0 {
        "Everything has died."
    } else if has_run && status.is_still {
        "Nothing is changing any more."
    } else {
        ""
    };
    caption.to_owned()
}

impl Prompt {
    fn of(life: &Life) -> Option<Self> {
        let status = life.board.status();
        if let Some(carry) = life.editor.carry().filter(|carry| carry.mark().is_some()) {
            (!carry.is_dragged).then_some(Self::Carrying { can_open: carry.source().is_some() })
        } else if let Activity::Seeking { from, to } = life.board.activity() {
            let done = u128::from(status.generation.saturating_sub(from));
            let percent = (done * 100 / u128::from(to - from).max(1)) as u8;
            Some(Self::Seeking { to, percent })
        } else {
            status.is_calmed.then_some(Self::Flashing)
        }
    }
}

impl Bar {
    fn of(life: &Life, is_panel_open: bool) -> Self {
        let (cx, status, is_moving) = (&life.cx, life.board.status(), life.board.is_moving());
        if life.loader.options().hides_controls {
            return Self::PlayOnly { is_moving, is_shy: !cx.environment.prefers_reduced_motion };
        }
        let tools = Tools { chosen: life.editor.tool(), is_panel_open };
        let page_link = || {
            let cells = life.backup.snapshot().map(|snapshot| Rc::clone(&snapshot.bytes));
            LazyLink {
                cells: cells.filter(|bytes| bytes.len() <= MAX_FIGURE_LINK_BYTES),
                view: life.view_state(),
                page: cx.site.page.clone(),
            }
        };
        Self::Full {
            is_moving,
            can_step_back: status.generation > status.timeline.first,
            can_fit: life.loader.options().interaction != Interaction::None,
            speed: life.playback.speed(),
            tools: cx.capabilities.may_edit.then_some(tools),
            page_link: cx.capabilities.links_to_page.then(page_link),
        }
    }
}

impl Panel {
    /// `None` while it is closed.
    pub fn of(workbench: &Workbench) -> Option<Self> {
        let Workbench { life, panel, gallery, explorer, sharing, exporter, library, .. } =
            workbench;
        let Life { board, playback, .. } = life;
        let (status, selection) = (board.status(), board.selection());
        Some(match panel.tab()? {
            Tab::Patterns => Self::Patterns(PatternsTab {
                soup: workbench.soups.clone(),
                gallery: gallery.view().clone(),
            }),
            Tab::Edit => Self::Edit(EditTab {
                can_undo: status.can_undo,
                can_redo: status.can_redo,
                selection,
                look_ahead: workbench.timing.look_ahead(),
            }),
            Tab::Explore => Self::Explore(ExploreTab {
                has_selection: selection.is_some(),
                verdict: explorer.verdict(board).cloned(),
                cell_text: explorer.cell_text().to_owned(),
                shows_status_line: workbench.status_line.is_pinned(),
                generation_text: panel.generation_text().to_owned(),
                follows: life.viewer.follows(),
                shows_trails: life.viewer.shows_trails(),
            }),
            Tab::Rules => Self::Rules(RulesTab {
                rule: board.rule().to_owned(),
                typed_rule: panel.typed_rule().map(str::to_owned),
                cards: workbench.rule_gallery.cards(),
                chosen_engine: playback.engine(),
                running_engine: status.engine,
                memory_limit_mib: playback.memory_limit_mib(),
                memory_mib: status.memory_bytes.div_ceil(1 << 20),
            }),
            Tab::Share => Self::Share(ShareTab {
                offer: sharing.offer(&life.cx),
                embed: sharing.embed(life.view_state(), life.board.status()),
                format: exporter.format(),
                has_selection: selection.is_some(),
                name: sharing.name().to_owned(),
                kept: library.rows(),
                single_file: life.cx.site.single_file(),
            }),
            Tab::Keys => Self::Keys,
            Tab::About => Self::About(AboutTab {
                about: board.about().clone(),
                draft: workbench.about.draft().cloned(),
            }),
        })
    }

    pub fn tab(&self) -> Tab {
        match self {
            Self::Patterns(_) => Tab::Patterns,
            Self::Edit(_) => Tab::Edit,
            Self::Explore(_) => Tab::Explore,
            Self::Rules(_) => Tab::Rules,
            Self::Share(_) => Tab::Share,
            Self::Keys => Tab::Keys,
            Self::About(_) => Tab::About,
        }
    }
}

impl Progress {
    /// Only what the open tab shows.
    pub fn of(Workbench { life, panel, graph, .. }: &Workbench) -> Self {
        let status = life.board.status();
        let job = Self { job_percent: status.job_percent, ..Self::default() };
        if panel.tab() != Some(Tab::Explore) {
            return job;
        }
        let samples = graph.samples().to_vec();
        Self { generation: status.generation, timeline: status.timeline, samples, ..job }
    }
}
