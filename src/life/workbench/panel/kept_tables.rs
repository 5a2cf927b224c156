//! The rule tables that a person has given, and that the browser keeps.

use gridplay_model::life::workbench::files::tables;
use gridplay_model::life::workbench::{Action, panel};
use gridplay_words::{number, t};
use yew::prelude::*;

use crate::life::workbench::files::opening_files;
use crate::ui::icons;
use crate::ui::props::ViewProps;
use crate::ui::widgets::{Button, FilePicker, Picks, confirming, paragraph, row, sending};

#[component]
pub fn KeptTables(ViewProps { view: names, on_action }: &ViewProps<Vec<String>, Action>) -> Html {
    let removing = |names: Vec<String>, question| {
        confirming(question, sending(on_action, tables::Action::Remove(names)))
    };
    let item = |name: &String| {
        let remove = removing(vec![name.clone()], t!("kept-confirm-remove-table", name));
        html! {
            <li key={name.clone()}>
                { Button::text(&t!("kept-use-table", name)).with_word(name).class("plain name").sends(on_action, panel::Action::UseRule(name.clone())) }
                { Button::icon(icons::BIN, &t!("kept-remove-table", name)).calls(remove) }
            </li>
        }
    };
    let remove_all = (names.len() > 1).then(|| {
        let question = t!("kept-confirm-remove-tables", count = number(names.len()));
        Button::text(t!("kept-remove-all")).calls(removing(names.clone(), question))
    });
    let on_files = opening_files(on_action);
    html! {
        <details class="recipe">
            <summary>{ t!("kept-your-rule-tables", count = number(names.len())) }</summary>
            { paragraph("note", t!("kept-tables-note")) }
            if !names.is_empty() { <ul class="files">{ for names.iter().map(item) }</ul> }
            { row(&[
                html! { <FilePicker label={t!("kept-add-tables")} picks={Picks::Files} on_files={on_files.clone()} /> },
                html! { <FilePicker label={t!("kept-add-a-folder")} picks={Picks::Folder} {on_files} /> },
                remove_all.unwrap_or_default(),
            ]) }
        </details>
    }
}
