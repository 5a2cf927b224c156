//! The full page's controls, each an icon over its word. Those that a newcomer needs are `chief`.

use gridplay_model::life::board::playback;
use gridplay_model::life::camera::viewer;
use gridplay_model::life::editor::{self, Tool};
use gridplay_model::life::loader;
use gridplay_model::life::stage::{Bar, Stage};
use gridplay_model::life::workbench::guide::Guide;
use gridplay_model::life::workbench::panel::Tab;
use gridplay_model::life::workbench::{Action, panel};
use gridplay_protocol::life::{Seek, Source};
use gridplay_words::t;
use yew::prelude::*;

use crate::life::bar::{SpeedMenu, play_or_pause};
use crate::ui::icons;
use crate::ui::props::ViewProps;
use crate::ui::widgets::{Button, group};

const TOOLS: [(Tool, &str); 5] = [
    (Tool::Pan, icons::PAN),
    (Tool::Draw, icons::DRAW),
    (Tool::Erase, icons::ERASE),
    (Tool::Select, icons::SELECT),
    (Tool::Why, icons::WHY),
];

#[derive(PartialEq)]
pub struct ToolbarView {
    bar: Bar,
    chosen: Tool,
    tab: Option<Tab>,
    can_undo: bool,
    step: u32,
}

impl ToolbarView {
    pub fn of(stage: &Stage, &Guide { tab, can_undo, step, .. }: &Guide) -> Self {
        Self { bar: stage.bar.clone(), chosen: stage.tool, tab, can_undo, step }
    }
}

#[component]
pub fn Toolbar(ViewProps { view, on_action }: &ViewProps<ToolbarView, Action>) -> Html {
    let ToolbarView { bar, chosen, tab, can_undo, step } = view;
    let &Bar { is_moving, can_step_back, speed, .. } = bar;
    let (play_icon, play_label) = play_or_pause(is_moving);
    let tool = |(tool, icon): (Tool, _)| {
        worded(icon, tool.label())
            .class(if tool == Tool::Draw { "chief" } else { "plain" })
            .pressed(tool == *chosen)
            .sends(on_action, editor::Action::Choose(tool))
    };
    let step_label = if *step == 1 { t!("life-step").to_owned() } else { t!("life-step-by", step) };
    let step_word = if *step == 1 { step_label.clone() } else { format!("+{step}") };
    let time = [
        worded(icons::STEP_BACK, t!("life-step-back"))
            .with_word(t!("life-back"))
            .enabled(can_step_back)
            .sends(on_action, playback::Action::Seek(Seek::Back(1))),
        worded(play_icon, play_label)
            .class("chief primary")
            .sends(on_action, playback::Action::PlayOrPause),
        Button::icon(icons::STEP, &step_label)
            .with_word(&step_word)
            .class("chief")
            .sends(on_action, playback::Action::Seek(Seek::Forward(1))),
        worded(icons::RESET, t!("life-reset")).sends(on_action, editor::Action::Reset),
        html! { <SpeedMenu<Action> view={speed} {on_action} /> },
        worded(icons::BIN, t!("life-clear"))
            .class("chief")
            .sends(on_action, loader::Action::Open(Source::Empty)),
        worded(icons::UNDO, t!("life-undo"))
            .enabled(*can_undo)
            .sends(on_action, editor::Action::Undo),
    ];
    let is_sharing = *tab == Some(Tab::Share);
    let share =
        worded(icons::SHARE, t!("life-share")).pressed(is_sharing).ignoring_double_taps().sends(
            on_action,
            if is_sharing { panel::Action::Close } else { panel::Action::Show(Tab::Share) },
        );
    let more = worded(icons::PATTERNS, t!("life-patterns-and-more"))
        .with_word(t!("life-more"))
        .class("chief")
        .pressed(tab.is_some() && !is_sharing)
        .ignoring_double_taps()
        .sends(on_action, panel::Action::Toggle);
    let tools: Vec<_> = TOOLS.into_iter().map(tool).chain([share, more]).collect();
    group("toolbar", &[group("cluster", &time), group("cluster", &tools)])
}

#[component]
pub fn ZoomButtons(ViewProps { on_action, .. }: &ViewProps<(), Action>) -> Html {
    let zoom = |icon, label, doublings| {
        Button::icon(icon, label).sends(on_action, viewer::Action::Zoom { doublings, anchor: None })
    };
    let fit = worded(icons::FIT, t!("life-fit")).sends(on_action, viewer::Action::Fit);
    group(
        "zoom card",
        &[
            zoom(icons::PLUS, t!("life-zoom-in"), 1.0),
            zoom(icons::MINUS, t!("life-zoom-out"), -1.0),
            fit,
        ],
    )
}

fn worded(icon: &'static str, label: &'static str) -> Button<'static> {
    Button::icon(icon, label).with_word(label)
}
