//! What floats over the canvas: the readout, messages, and the buttons for whatever is under way.

use gridplay_life::Turn;
use gridplay_model::Notices;
use gridplay_model::life::graph::Sample;
use gridplay_model::life::view::{Bar, Prompt, Stage};
use gridplay_model::life::{Action, editor, playback, viewer};
use gridplay_model::text::grouped;
use yew::prelude::*;

use super::Props;
use super::bar::ControlBar;
use crate::ui::icons;
use crate::ui::notices::NoticeBoard;
use crate::ui::widgets::{self, Button, group, live, paragraph};

/// Those of a figure.
pub fn overlays(view: &Stage, on_action: &Callback<Action>) -> Html {
    html! {
        <>
            <Messages view={view.notices.clone()} {on_action} />
            { let_go(on_action) }
            { below(view, on_action) }
        </>
    }
}

#[component]
pub fn Messages(Props { view, on_action }: &Props<Notices>) -> Html {
    let on_dismiss = on_action.reform(|()| Action::DismissNotices);
    html! { <div class="above"><NoticeBoard notices={view.clone()} {on_dismiss} /></div> }
}

pub fn below(view: &Stage, on_action: &Callback<Action>) -> Html {
    html! {
        <div class="below">
            { live("caption", &view.caption) }
            if let Some(view) = view.prompt { <PromptBar {view} {on_action} /> }
        </div>
    }
}

#[component]
pub fn Dock(Props { view: (bar, sample), on_action }: &Props<(Bar, Option<Sample>)>) -> Html {
    html! {
        <div class="dock" part="controls">
            <ControlBar view={bar.clone()} {on_action} />
            { sample.map(readout) }
        </div>
    }
}

/// A finger's way out of a figure that has taken its swipes. It shows only while the canvas has the
/// focus, so a press must leave that there until the click.
fn let_go(on_action: &Callback<Action>) -> Html {
    html! {
        <div class="let-go" onmousedown={|event: MouseEvent| event.prevent_default()}>
            { Button::text("Done").class("primary").sends(on_action, Action::Escape) }
        </div>
    }
}

pub fn readout(Sample { generation, population }: Sample) -> Html {
    html! {
        <dl class="readout card">
            <div><dt>{ "Generation" }</dt><dd>{ grouped(generation) }</dd></div>
            <div><dt>{ "Population" }</dt><dd>{ grouped(population) }</dd></div>
        </dl>
    }
}

#[component]
fn PromptBar(Props { view, on_action }: &Props<Prompt>) -> Html {
    let contents = match *view {
        Prompt::Carrying { can_open } => html! {
            <>
                { turn_buttons(on_action) }
                { Button::text("Place").class("primary").sends(on_action, editor::Action::Place) }
                if can_open { { Button::text("Open instead").sends(on_action, editor::Action::OpenCarried) } }
                { Button::icon(icons::CLOSE, "Put it away").calls(on_action.reform(|()| Action::Escape)) }
            </>
        },
        Prompt::Seeking { to, percent } => html! {
            <>
                { paragraph("note", &format!("Going to {}", grouped(to))) }
                { widgets::progress("Progress", percent) }
                { Button::text("Cancel").sends(on_action, playback::Action::Pause) }
            </>
        },
        Prompt::Flashing => html! {
            <>
                { paragraph("note", "This pattern flashes, so it is shown slowly.") }
                { Button::text("Allow flashing").sends(on_action, viewer::Action::AllowFlashing) }
            </>
        },
    };
    group("bar card", &[contents])
}

pub fn turn_buttons(on_action: &Callback<Action>) -> Html {
    let turns = [
        (icons::TURN, "Rotate", Turn::Clockwise),
        (icons::FLIP_ACROSS, "Flip left to right", Turn::FlipHorizontal),
        (icons::FLIP_OVER, "Flip top to bottom", Turn::FlipVertical),
    ];
    let button = |(icon, label, turn)| {
        Button::icon(icon, label).sends(on_action, editor::Action::Turn(turn))
    };
    group("cluster", &turns.map(button))
}
