//! A figure's bar of controls.

use std::rc::Rc;

use gridplay_life::Arrangement;
use gridplay_links::{Control, Controls};
use gridplay_model::life::board::link::LazyLink;
use gridplay_model::life::board::playback;
use gridplay_model::life::camera::viewer;
use gridplay_model::life::stage::Bar;
use gridplay_model::life::{OwnerAction, editor};
use gridplay_protocol::Speed;
use gridplay_protocol::life::{Condition, Seek, Span};
use gridplay_words::{number, t};
use yew::prelude::*;

use super::rule_switches::ticks;
use crate::ui::icons;
use crate::ui::props::ViewProps;
use crate::ui::widgets::{self, Button, group, making, option, paragraph};

/// A shorter timeline has a step for each generation.
const MAX_TIMELINE_STEPS: u64 = 10_000;

#[component]
pub fn ControlBar<A: OwnerAction>(ViewProps { view, on_action }: &ViewProps<Bar, A>) -> Html {
    let only = |control, html| if view.controls.has(control) { html } else { Html::default() };
    let seek = |button: Button, seek| button.sends(on_action, playback::Action::Seek(seek));
    let zoom = |icon, label, doublings| {
        Button::icon(icon, label).sends(on_action, viewer::Action::Zoom { doublings, anchor: None })
    };
    let back = Button::icon(icons::STEP_BACK, t!("life-step-back")).enabled(view.can_step_back);
    let fit = Button::icon(icons::FIT, t!("life-fit")).sends(on_action, viewer::Action::Fit);
    let is_shy = view.is_shy && view.controls == Controls::Hidden;
    let timeline = |(span, generation)| timeline(span, generation, Seek::Replay, on_action);
    let controls = [
        only(Control::Back, seek(back, Seek::Back(1))),
        only(Control::Play, play_button(view.is_moving, on_action)),
        only(Control::Step, seek(Button::icon(icons::STEP, t!("life-step")), Seek::Forward(1))),
        only(
            Control::Reset,
            Button::icon(icons::RESET, t!("life-reset")).sends(on_action, editor::Action::Reset),
        ),
        view.timeline.map(timeline).unwrap_or_default(),
        only(Control::Speed, html! { <SpeedMenu<A> view={view.speed} {on_action} /> }),
        only(Control::Zoom, zoom(icons::MINUS, t!("life-zoom-out"), -1.0)),
        only(Control::Zoom, zoom(icons::PLUS, t!("life-zoom-in"), 1.0)),
        if view.can_fit { fit } else { Html::default() },
        view.page_link
            .as_ref()
            .map(LazyLink::address)
            .map(widgets::open_page_link)
            .unwrap_or_default(),
    ];
    group(if is_shy { "bar card shy" } else { "bar card" }, &controls)
}

/// A slider over the generations of `span`.
pub fn timeline(
    Span { first, last }: Span,
    generation: u64,
    seek: fn(u64) -> Seek,
    on_action: &Callback<impl OwnerAction>,
) -> Html {
    let length = u128::from(last - first);
    let steps = (last - first).clamp(1, MAX_TIMELINE_STEPS);
    let step = (u128::from(generation - first) * u128::from(steps) / length.max(1)) as u64;
    let scrub = making(on_action, move |step: u64| {
        let offset = (u128::from(step) * length).div_ceil(steps.into()) as u64;
        playback::Action::Seek(seek(first + offset))
    });
    widgets::slider(
        t!("life-timeline"),
        step,
        steps,
        t!("life-generation", generation = number(generation)),
        scrub,
    )
}

/// The birth and survival boxes, or only the name of a rule that has none.
#[component]
pub fn RuleBoxes<A: OwnerAction>(
    ViewProps { view: (rule, list), on_action }: &ViewProps<(String, Rc<[Arrangement]>), A>,
) -> Html {
    if list.is_empty() {
        return group("rule", &[paragraph("note", &t!("life-rule", rule))]);
    }
    let legends =
        [(Condition::Birth, t!("life-born-with")), (Condition::Survival, t!("life-survives-with"))];
    group("rule", &legends.map(|(condition, legend)| ticks(list, condition, legend, on_action)))
}

/// The icon and the label.
pub fn play_or_pause(is_moving: bool) -> (&'static str, &'static str) {
    if is_moving { (icons::PAUSE, t!("life-pause")) } else { (icons::PLAY, t!("life-play")) }
}

fn play_button(is_moving: bool, on_action: &Callback<impl OwnerAction>) -> Html {
    let (icon, label) = play_or_pause(is_moving);
    Button::icon(icon, label).class("plain primary").sends(on_action, playback::Action::PlayOrPause)
}

/// A link may name a speed between two of the ladder's, which is then listed too.
#[component]
pub fn SpeedMenu<A: OwnerAction>(
    ViewProps { view: chosen, on_action }: &ViewProps<Speed, A>,
) -> Html {
    let slower = Speed::ladder().filter(|speed| speed.is_slower_than(*chosen));
    let speeds = slower
        .chain([*chosen])
        .chain(Speed::ladder().filter(|speed| chosen.is_slower_than(*speed)));
    let options = speeds.map(|speed| {
        let caption = match speed {
            Speed::PerSecond(rate) => format!("{rate} / s"),
            Speed::Stride(_) => format!("× {speed}"),
            // Four digits would not fit on a phone.
            Speed::Steps { generations, .. } if speed.generations_per_second() >= 1000 => {
                format!("× {generations}")
            }
            Speed::Steps { .. } => format!("{} / s", speed.generations_per_second()),
            Speed::Max => t!("life-max").to_owned(),
        };
        (speed, option(speed, caption))
    });
    widgets::select(
        t!("life-speed"),
        options,
        chosen,
        making(on_action, playback::Action::SetSpeed),
    )
}
