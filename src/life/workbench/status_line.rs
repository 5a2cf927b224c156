//! The strip along the foot of the board: the present tool's choices, the buttons that move and time
//! the cells that are selected or in hand, and the status line.

use gridplay_model::life::editor::{self, Brush, Selector};
use gridplay_model::life::workbench::Action;
use gridplay_model::life::workbench::editing::look_ahead;
use gridplay_model::life::workbench::guide::Measures;
use gridplay_model::life::workbench::panel::{self, Tab};
use gridplay_protocol::life::Adjust;
use gridplay_words::t;
use yew::prelude::*;

use crate::ui::icons;
use crate::ui::props::ViewProps;
use crate::ui::widgets::{Button, group, live};

fn brushes_list() -> [(Brush, &'static str); 4] {
    [
        (Brush::Freehand, t!("life-freehand")),
        (Brush::Line, t!("life-line")),
        (Brush::Rectangle, t!("life-rectangle")),
        (Brush::Flood, t!("life-flood-fill")),
    ]
}
fn nudges_list() -> [(&'static str, &'static str, [i64; 2]); 4] {
    [
        (icons::LEFT, t!("life-nudge-left"), [-1, 0]),
        (icons::UP, t!("life-nudge-up"), [0, -1]),
        (icons::DOWN, t!("life-nudge-down"), [0, 1]),
        (icons::RIGHT, t!("life-nudge-right"), [1, 0]),
    ]
}

#[component]
pub fn StatusLine(ViewProps { view, on_action }: &ViewProps<Measures, Action>) -> Html {
    if view.parts.is_empty() && view.brush.is_none() {
        return Html::default();
    }
    // The buttons for timing come last and keep their place, since the first press takes the cells in hand.
    html! {
        <div class={classes!("status-line", view.is_pasting.then_some("pasting"))}>
            <p>{ view.parts.join(" · ") }</p>
            { live("note", view.timing.as_deref().unwrap_or_default()) }
            { view.brush.map(|brush| brushes(brush, on_action)) }
            { view.selector.map(|selector| selectors(selector, on_action)) }
            if view.timing.is_some() { { timing(view.shows_preview, on_action) } }
        </div>
    }
}

fn choice(label: &'static str, is_chosen: bool) -> Button<'static> {
    Button::text(label).class("plain").pressed(is_chosen)
}

fn brushes(chosen: Brush, on_action: &Callback<Action>) -> Html {
    let button = |(brush, label)| {
        choice(label, brush == chosen).sends(on_action, editor::Action::ChooseBrush(brush))
    };
    group("cluster tool-choices", &brushes_list().map(button))
}

fn selectors(chosen: Selector, on_action: &Callback<Action>) -> Html {
    let Selector { is_lasso, adds } = chosen;
    let button = |(label, is_chosen, selector)| {
        choice(label, is_chosen).sends(on_action, editor::Action::ChooseSelector(selector))
    };
    let choices = [
        (t!("life-box"), !is_lasso, Selector { is_lasso: false, adds }),
        (t!("life-lasso"), is_lasso, Selector { is_lasso: true, adds }),
        (t!("life-add"), adds, Selector { is_lasso, adds: !adds }),
    ];
    group("cluster tool-choices", &choices.map(button))
}

fn timing(shows_preview: Option<bool>, on_action: &Callback<Action>) -> Html {
    let first = match shows_preview {
        Some(is_shown) => choice(t!("life-preview"), is_shown)
            .sends(on_action, look_ahead::Action::Show(!is_shown)),
        None => Button::text(t!("life-edit"))
            .class("plain")
            .sends(on_action, panel::Action::Show(Tab::Edit)),
    };
    let nudges = nudges_list().map(|(icon, label, [dx, dy])| {
        Button::icon(icon, label).sends(on_action, editor::Action::Arrow { dx, dy, selects: false })
    });
    let steps = [
        (icons::STEP_BACK, t!("life-take-cells-back"), Adjust::TakeBack),
        (icons::STEP, t!("life-advance-cells"), Adjust::Advance),
    ];
    let steps = steps.map(|(icon, label, it)| {
        Button::icon(icon, label).sends(on_action, editor::Action::Adjust(it))
    });
    group("cluster timing", &[&[first], &nudges[..], &steps].concat())
}
