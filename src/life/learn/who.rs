//! Asks who is learning.

use gridplay_model::life::learn::{Action, Choice};
use gridplay_words::t;
use yew::prelude::*;

use super::parts::{Heading, link};
use crate::page::language;
use crate::ui::widgets::{Button, confirming, form, paragraph, row, sending, text_field};

#[derive(PartialEq, Properties)]
pub struct WhoProps {
    pub names: Vec<String>,
    pub is_for_hand_in: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Who(WhoProps { names, is_for_hand_in, on_action }: &WhoProps) -> Html {
    let typed = use_state(String::new);
    let choose = |label, name: &str| {
        Button::text(label).ignoring_double_taps().sends(on_action, Choice::Name(name.to_owned()))
    };
    let (setter, name) = (typed.setter(), String::clone(&typed));
    let field =
        text_field(t!("learn-your-name"), &typed, "", Callback::from(move |text| setter.set(text)));
    let on_start = on_action.clone();
    let start = Callback::from(move |()| {
        if !name.trim().is_empty() {
            on_start.emit(Choice::Name(name.clone()).into());
        }
    });
    let question = t!("learn-confirm-remove-everyone");
    let remove = confirming(question.to_owned(), sending(on_action, Choice::RemoveEveryone));
    let (title, go, without) = if *is_for_hand_in {
        (t!("learn-whose-answers-are-these"), t!("learn-hand-in"), t!("learn-cancel"))
    } else {
        (t!("learn-who-is-learning"), t!("learn-start"), t!("learn-skip-name"))
    };
    html! {
        <div class="sheet who">
            <Heading {title} />
            if !names.is_empty() { <div class="row names">{ for names.iter().map(|name| choose(name, name)) }</div> }
            { form(field, go, start) }
            { paragraph("note", t!("learn-name-note")) }
            { row(&[choose(without, "")]) }
            if !is_for_hand_in {
                <details>
                    <summary>{ t!("learn-for-teachers") }</summary>
                    { row(&[
                        link("#/learn?make", t!("learn-make-a-challenge")),
                        link("#/learn?class", t!("learn-mark-a-class")),
                        Button::text(t!("learn-remove-everyone")).calls(remove),
                    ]) }
                </details>
                <language::LanguageMenu />
            }
        </div>
    }
}
