//! The list of what is kept in the browser.

use gridplay_links::{Query, RecordError};
use js_sys::Date;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::icons;
use super::widgets::{Button, group, paragraph};
use crate::browser::shelf::{Item, Kind, Shelf};
use crate::browser::window;

/// The items are read when the list is opened, and not on every render.
pub fn view(
    shelf: &Shelf,
    items: &[Item],
    on_open: &Callback<Query>,
    on_delete: &Callback<String>,
) -> Html {
    let entry = |item: &Item| {
        let (name, detail) = match &item.record {
            Ok(record) => {
                let time = Date::new(&(record.time as f64).into())
                    .to_locale_string("en-GB", &JsValue::UNDEFINED);
                let how = if item.kind == Kind::Named { "Saved" } else { "Last changed" };
                (record.name.as_str(), format!("{how} {}", String::from(time)))
            }
            Err(RecordError::Newer) => ("From a newer version", String::new()),
            Err(RecordError::Damaged) => ("Damaged", String::new()),
        };
        let (record, on_open) = (item.record.clone(), on_open.clone());
        let open = Callback::from(move |()| {
            record.iter().for_each(|record| on_open.emit(record.query.clone()))
        });
        let (key, question, on_delete) =
            (item.key.clone(), format!("Delete “{name}” for good?"), on_delete.clone());
        let delete = Callback::from(move |()| {
            if window().confirm_with_message(&question) == Ok(true) {
                on_delete.emit(key.clone());
            }
        });
        group(
            "saved",
            &[
                Button::text(name).enabled(item.record.is_ok()).calls(open),
                Button::icon(icons::BIN, &format!("Delete {name}")).calls(delete),
                paragraph("note", &detail),
            ],
        )
    };
    let entries: Vec<_> = items.iter().filter(|item| !shelf.is_in_use(item)).map(entry).collect();
    if entries.is_empty() {
        paragraph("note", "Nothing else is kept in this browser.")
    } else {
        group("section", &entries)
    }
}
