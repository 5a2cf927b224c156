//! What floats over the canvas: the readout, messages, and the buttons for whatever is under way.

use gridplay_life::Turn;
use gridplay_model::Notices;
use gridplay_model::life::board::playback;
use gridplay_model::life::camera::viewer;
use gridplay_model::life::stage::{Prompt, Sample, Stage};
use gridplay_model::life::{Action, OwnerAction, editor};
use gridplay_protocol::life::Adjust;
use gridplay_words::{grouped, number, t};
use yew::prelude::*;

use crate::ui::icons;
use crate::ui::notices::NoticeBoard;
use crate::ui::props::ViewProps;
use crate::ui::widgets::{self, Button, group, live, paragraph};

#[component]
pub fn Messages<A: OwnerAction>(ViewProps { view, on_action }: &ViewProps<Notices, A>) -> Html {
    let on_dismiss = on_action.reform(|()| Action::DismissNotices.into());
    html! { <div class="above"><NoticeBoard notices={view.clone()} {on_dismiss} /></div> }
}

pub fn below<A: OwnerAction>(view: &Stage, on_action: &Callback<A>) -> Html {
    html! {
        <div class="below">
            { live("caption", &view.caption) }
            if let Some(view) = view.prompt { <PromptBar<A> {view} {on_action} /> }
        </div>
    }
}

pub fn readout(Sample { generation, population }: Sample) -> Html {
    html! {
        <dl class="readout card">
            <div><dt>{ t!("life-generation-label") }</dt><dd>{ grouped(generation) }</dd></div>
            <div><dt>{ t!("life-population") }</dt><dd>{ grouped(population) }</dd></div>
        </dl>
    }
}

#[component]
fn PromptBar<A: OwnerAction>(ViewProps { view, on_action }: &ViewProps<Prompt, A>) -> Html {
    let contents = match *view {
        Prompt::Carrying { can_open } => html! {
            <>
                { turn_buttons(on_action) }
                { Button::text(t!("life-place")).class("primary").sends(on_action, editor::Action::Place) }
                if can_open { { Button::text(t!("life-open-instead")).sends(on_action, editor::Action::OpenCarried) } }
                { Button::icon(icons::CLOSE, t!("life-put-it-away")).sends(on_action, Action::Escape) }
            </>
        },
        Prompt::Seeking { to, percent } => html! {
            <>
                { paragraph("note", &t!("life-going-to-generation", to = number(to))) }
                { widgets::progress(t!("life-progress"), percent) }
                { Button::text(t!("life-cancel")).sends(on_action, playback::Action::Pause) }
            </>
        },
        Prompt::OutOfSight => {
            Button::text(t!("life-follow-them")).sends(on_action, viewer::Action::Follow(true))
        }
        Prompt::Flashing => html! {
            <>
                { paragraph("note", t!("life-flash-warning")) }
                { Button::text(t!("life-allow-flashing")).sends(on_action, viewer::Action::AllowFlashing) }
            </>
        },
    };
    group("bar card", &[contents])
}

pub fn turn_buttons(on_action: &Callback<impl OwnerAction>) -> Html {
    let turns = [
        (icons::TURN_LEFT, t!("life-rotate-left"), Turn::Anticlockwise),
        (icons::TURN, t!("life-rotate-right"), Turn::Clockwise),
        (icons::FLIP_ACROSS, t!("life-flip-left-to-right"), Turn::FlipHorizontal),
        (icons::FLIP_OVER, t!("life-flip-top-to-bottom"), Turn::FlipVertical),
    ];
    let button = |(icon, label, turn)| {
        Button::icon(icon, label).sends(on_action, editor::Action::Adjust(Adjust::Turn(turn)))
    };
    group("cluster turns", &turns.map(button))
}
