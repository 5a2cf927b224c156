//! The list of what is kept in the browser, for both games.

use std::rc::Rc;

use gridplay_links::GameKind;
use gridplay_model::library::{Action, Row};
use gridplay_model::storage::{Choice, MAX_KEPT_WORK_BYTES};
use gridplay_words::{ENGLISH, language, number, t};
use js_sys::Date;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::icons;
use super::props::ViewProps;
use super::thumbnail::thumbnail;
use super::widgets::{Button, FilePicker, confirming, group, paragraph, row, sending};
use crate::browser::files;

/// Shows a game, on the chosen entry. The page provides it as a context.
pub type OpenEntry = Callback<(GameKind, Choice)>;

/// Takes the entry with this key in hand. Only Life provides it as a context.
pub type AddEntry = Callback<String>;

#[component]
pub fn KeptWork(ViewProps { view: rows, on_action }: &ViewProps<Rc<[Row]>, Action>) -> Html {
    let watched = on_action.clone();
    use_effect_with((), move |()| {
        watched.emit(Action::Watch(true));
        move || watched.emit(Action::Watch(false))
    });
    let ticked = use_state(Vec::<String>::new);
    let keys: Vec<_> =
        rows.iter().map(|row| row.key.clone()).filter(|key| ticked.contains(key)).collect();
    let entry = |row: &Row| {
        let (ticked, keys, key) = (ticked.clone(), keys.clone(), row.key.clone());
        let is_ticked = keys.contains(&key);
        let on_tick = move |()| {
            let others = keys.iter().filter(|other| **other != key).cloned();
            ticked.set(others.chain((!is_ticked).then(|| key.clone())).collect());
        };
        html! { <Entry key={row.key.clone()} row={row.clone()} {is_ticked} on_tick={Callback::from(on_tick)} {on_action} /> }
    };
    let ticking = (!rows.is_empty()).then(|| {
        let are_all_ticked = keys.len() == rows.len();
        let doomed =
            rows.iter().filter(|row| keys.contains(&row.key)).flat_map(Row::keys).collect();
        let (ticked, rows) = (ticked.clone(), Rc::clone(rows));
        let tick_all = Callback::from(move |()| {
            ticked
                .set(rows.iter().filter(|_| !are_all_ticked).map(|row| row.key.clone()).collect());
        });
        let question = t!("kept-confirm-delete-ticked", count = number(keys.len()));
        row(&[
            Button::text(if are_all_ticked { t!("kept-tick-none") } else { t!("kept-tick-all") })
                .calls(tick_all),
            Button::text(t!("kept-delete-ticked"))
                .enabled(!keys.is_empty())
                .calls(deleting(doomed, question, on_action)),
        ])
    });
    let on_read = on_action.clone();
    let on_files = move |list: web_sys::FileList| {
        let Some(file) = list.get(0) else { return };
        let on_read = on_read.clone();
        spawn_local(async move {
            on_read.emit(Action::Import(files::read(&file, MAX_KEPT_WORK_BYTES).await))
        });
    };
    let files = row(&[
        Button::text(t!("kept-save-all")).sends(on_action, Action::Export),
        html! { <FilePicker label={t!("kept-add-from-a-file")} {on_files} /> },
    ]);
    group(
        "section",
        &[
            if rows.is_empty() {
                paragraph("note", t!("kept-empty"))
            } else {
                html! { <ul class="kept">{ for rows.iter().map(entry) }</ul> }
            },
            ticking.unwrap_or_default(),
            files,
            paragraph("note", t!("kept-safari-note")),
        ],
    )
}

fn deleting(keys: Vec<String>, question: String, on_action: &Callback<Action>) -> Callback<()> {
    confirming(question, sending(on_action, Action::Delete { keys }))
}

#[derive(PartialEq, Properties)]
struct EntryProps {
    row: Row,
    #[prop_or_default]
    is_ticked: bool,
    /// A version has no tick box of its own.
    #[prop_or_default]
    on_tick: Option<Callback<()>>,
    on_action: Callback<Action>,
}

#[component]
fn Entry(EntryProps { row, is_ticked, on_tick, on_action }: &EntryProps) -> Html {
    let open_entry = use_context::<OpenEntry>().unwrap_or_default();
    let add_entry = use_context::<AddEntry>().filter(|_| row.is_life());
    let is_renaming = use_state_eq(|| false);
    let shows_versions = use_state_eq(|| false);
    let Row { key, name, versions, .. } = row;
    if *is_renaming {
        let (key, on_action) = (key.clone(), on_action.clone());
        let on_done = move |name: Option<String>| {
            is_renaming.set(false);
            if let Some(name) = name {
                on_action.emit(Action::Rename { key: key.clone(), name });
            }
        };
        return html! { <li><RenameForm name={name.clone()} {on_done} /></li> };
    }
    let open = |choice: Choice| {
        let target = (row.game?, choice);
        Some(open_entry.reform(move |_: MouseEvent| target.clone()))
    };
    let when = row.time.map(|time| {
        let locale = if language() == ENGLISH { "en-GB" } else { language() };
        let time = String::from(
            Date::new(&(time as f64).into()).to_locale_string(locale, &JsValue::UNDEFINED),
        );
        if row.is_named { t!("kept-saved-at", time) } else { t!("kept-changed-at", time) }
    });
    let other_versions = t!("kept-other-versions", count = number(versions.len()));
    let question = match versions.len() {
        0 => t!("kept-confirm-delete", name),
        _ => t!("kept-confirm-delete-versions", name, count = number(versions.len())),
    };
    let toggle = shows_versions.clone();
    html! {
        <li class={if on_tick.is_some() { "saved" } else { "version" }}>
            if let Some(on_tick) = on_tick {
                <label class="check"><input type="checkbox" aria-label={t!("kept-tick-entry", name)} checked={*is_ticked} onchange={on_tick.reform(drop)} /></label>
            }
            <button type="button" class="entry" aria-disabled={row.game.is_none().then_some("true")} onclick={open(Choice { key: key.clone(), is_at_start: row.is_drawing })}>
                { thumbnail(&row.thumbnail) }<span>{ name }</span>
            </button>
            { Button::icon(icons::DRAW, &t!("kept-rename-entry", name)).enabled(row.game.is_some()).calls((move |()| is_renaming.set(true)).into()) }
            { Button::icon(icons::BIN, &t!("kept-delete-entry", name)).calls(deleting(row.keys(), question, on_action)) }
            <p class="note">
                <span>{ &row.detail }</span>
                if let Some(generation) = row.run_to.filter(|_| !row.is_drawing) {
                    <span>{ t!("kept-run-to-generation", generation = number(generation)) }</span>
                }
                <span>{ when }</span>
                if row.is_waiting {
                    <strong>{ t!("kept-only-in-tab") }</strong>
                }
            </p>
            <div class="more">
                if let Some(add_entry) = add_entry {
                    { Button::icon(icons::PLUS, &t!("kept-add-to-the-board", name)).class("add").with_word(t!("kept-add")).calls(sending(&add_entry, key.clone())) }
                }
                if let Some((generation, choice)) = row.continuation() {
                    <button type="button" onclick={open(choice)}>{ t!("kept-go-on-from-generation", generation = number(generation)) }</button>
                }
                if !versions.is_empty() {
                    <button type="button" aria-expanded={shows_versions.to_string()} onclick={move |_| toggle.set(!*toggle)}>{ other_versions }</button>
                }
            </div>
            if *shows_versions && !versions.is_empty() {
                <ul class="kept">
                    { for versions.iter().map(|row| html! { <Entry key={row.key.clone()} row={row.clone()} {on_action} /> }) }
                </ul>
            }
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct RenameFormProps {
    name: String,
    /// `None` if the name is to stay.
    on_done: Callback<Option<String>>,
}

#[component]
fn RenameForm(RenameFormProps { name, on_done }: &RenameFormProps) -> Html {
    let field = use_node_ref();
    use_effect_with((field.clone(), name.clone()), |(field, name)| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            field.set_value(name);
            let _ = field.focus();
            field.select();
        }
    });
    let typed = field.clone();
    let onsubmit = on_done.reform(move |event: SubmitEvent| {
        event.prevent_default();
        typed.cast::<HtmlInputElement>().map(|field| field.value())
    });
    let cancel = on_done.reform(|()| None);
    let on_escape = cancel.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            // Or the panel would close too.
            event.stop_propagation();
            on_escape.emit(());
        }
    };
    html! {
        <form class="row" {onsubmit} {onkeydown}>
            <label class="field"><span>{ t!("kept-new-name") }</span><input type="text" ref={field} autocomplete="off" /></label>
            <button>{ t!("kept-rename") }</button>
            { Button::icon(icons::CLOSE, t!("kept-keep-the-old-name")).calls(cancel) }
        </form>
    }
}
