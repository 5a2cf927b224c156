//! Kept work, which the Patterns tab leads to.

use gridplay_model::life::workbench::Action;
use gridplay_model::life::workbench::saving::pieces;
use gridplay_model::life::workbench::view::KeptTab;
use gridplay_words::t;
use yew::prelude::*;

use crate::ui::arrival::Arrival;
use crate::ui::library::{AddEntry, KeptWork};
use crate::ui::widgets::{self, Button, making, row, section, sending};

pub fn tab(view: &KeptTab, on_action: &Callback<Action>) -> Html {
    let name = widgets::text_field(
        t!("kept-name"),
        &view.name,
        t!("kept-my-pattern"),
        making(on_action, pieces::Action::TypeName),
    );
    let save_board = sending(on_action, pieces::Action::SaveBoard);
    let form = if view.has_selection {
        let piece = widgets::form(
            name,
            t!("kept-keep-the-selection"),
            sending(on_action, pieces::Action::SaveSelection),
        );
        html! { <Arrival takes_focus=true>{ piece }{ row(&[Button::text(t!("kept-save-the-whole-board")).calls(save_board)]) }</Arrival> }
    } else {
        widgets::form(name, t!("kept-save"), save_board)
    };
    let list = html! {
        <ContextProvider<AddEntry> context={making(on_action, pieces::Action::Add)}>
            <KeptWork view={view.rows.clone()} on_action={on_action.reform(Action::Library)} />
        </ContextProvider<AddEntry>>
    };
    section(t!("kept-heading"), &[form, list])
}
