//! The Learn tab, with a module for each of its screens.

mod class;
mod maker;
mod onward;
mod parts;
mod step;
mod thinking;
mod who;
mod worksheet;

use gridplay_model::life;
use gridplay_model::life::learn::Learn;
use gridplay_model::life::learn::view::{LearnView, ScreenView};
use gridplay_words::t;
use yew::prelude::*;

use self::parts::{Heading, link};
use crate::driver::{Driver, use_view};
use crate::ui::notices::NoticeBoard;
use crate::ui::widgets::{live, sending};

#[derive(PartialEq, Properties)]
pub struct LearnProps {
    pub game: Driver<Learn>,
}

#[component]
pub fn LearnTab(LearnProps { game }: &LearnProps) -> Html {
    let view = use_view(game, LearnView::of);
    let on_action = &game.on_action();
    let (key, screen) = match &view.screen {
        ScreenView::Waiting(text) => {
            ("waiting", html! { <div class="sheet">{ live("note", text) }</div> })
        }
        ScreenView::Refused(cause) => ("refused", refusal(cause)),
        ScreenView::Who { names, is_for_hand_in } => (
            "who",
            html! { <who::Who names={names.clone()} is_for_hand_in={*is_for_hand_in} {on_action} /> },
        ),
        ScreenView::Step(step) => ("step", step::screen(step, &view, game)),
        ScreenView::Maker(form, attempt) => {
            ("maker", maker::screen(form, attempt.as_ref(), &view, game))
        }
        ScreenView::Class(class) => ("class", class::screen(class, on_action)),
        ScreenView::Worksheet(sheet) => {
            ("worksheet", worksheet::screen(sheet, &view.rules, on_action))
        }
    };
    html! {
        <>
            <div class="screen" {key}>{ screen }</div>
            <div class="learn-notices" key="notices">
                <NoticeBoard notices={view.notices.clone()} on_dismiss={sending(on_action, life::Action::DismissNotices)} />
            </div>
        </>
    }
}

fn refusal(cause: &str) -> Html {
    html! {
        <div class="sheet">
            <Heading title={t!("learn-link-refused")} />
            <p class="problem" role="alert">{ cause }</p>
            <div class="row">{ link("#/learn", t!("learn-go-to-the-lessons")) }</div>
        </div>
    }
}
