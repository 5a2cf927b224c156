//! The list of what is kept in the browser.

use std::rc::Rc;

use gridplay_links::RecordError;
use gridplay_model::library::{Action, Entry};
use js_sys::Date;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::widgets::{Button, group, paragraph};
use super::{ViewProps, icons};
use crate::browser::window;

#[component]
pub fn EntryList(ViewProps { view: entries, on_action }: &ViewProps<Rc<[Entry]>, Action>) -> Html {
    if entries.is_empty() {
        return paragraph("note", "Nothing else is kept in this browser.");
    }
    group("section", &entries.iter().map(|entry| row(entry, on_action)).collect::<Vec<_>>())
}

fn row(entry: &Entry, on_action: &Callback<Action>) -> Html {
    let (name, detail) = match &entry.record {
        Ok(record) => {
            let time = Date::new(&(record.time as f64).into());
            let time = String::from(time.to_locale_string("en-GB", &JsValue::UNDEFINED));
            let how = if entry.is_named { "Saved" } else { "Last changed" };
            (record.name.as_str(), format!("{how} {time}"))
        }
        Err(RecordError::Newer) => ("From a newer version", String::new()),
        Err(RecordError::Damaged) => ("Damaged", String::new()),
    };
    let open = Action::Open { key: entry.key.clone() };
    let (key, question) = (entry.key.clone(), format!("Delete “{name}” for good?"));
    let on_confirmed = on_action.clone();
    let delete = Callback::from(move |()| {
        if window().confirm_with_message(&question) == Ok(true) {
            on_confirmed.emit(Action::Delete { key: key.clone() });
        }
    });
    group(
        "saved",
        &[
            Button::text(name).enabled(entry.record.is_ok()).sends(on_action, open),
            Button::icon(icons::BIN, &format!("Delete {name}")).calls(delete),
            paragraph("note", &detail),
        ],
    )
}
