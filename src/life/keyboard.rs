//! Keys, pastes and drops. The model says what a key means, while the browser waits to hear.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gridplay_life::FILE_SIZE_LIMIT;
use gridplay_model::life::keys::{Focus, KeyPress};
use gridplay_model::life::{Action, clipboard, loader, tables};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, DataTransfer, EventTarget, FileList, HtmlCanvasElement};
use yew::prelude::*;

use crate::browser::{comes_from, files, listen, window};
use crate::driver::Handle;

const FOCUS_KINDS: [(&str, Focus); 4] = [
    ("button, a, summary, [type=checkbox]", Focus::Button),
    ("[type=range]", Focus::Slider),
    ("select", Focus::Menu),
    ("input, textarea", Focus::Text),
];

/// A game that takes input hears the whole window. Any other hears only its canvas.
pub fn listen_to_keys(game: &Handle<Action>, canvas: &HtmlCanvasElement) -> Vec<EventListener> {
    let capabilities = game.capabilities();
    let target: EventTarget =
        if capabilities.takes_input { window().into() } else { canvas.clone().into() };
    let was_clicked = Rc::new(Cell::new(false));
    let on_key = |kind, meaning: Box<dyn Fn(KeyPress) -> Option<Action>>| {
        let (on_action, was_clicked) = (game.on_action(), Rc::clone(&was_clicked));
        listen(&target, kind, move |event: &Event| {
            // Autofill sends a plain event under this name.
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
            was_clicked.set(was_clicked.get() && event.key() != "Tab");
            if let Some(action) = meaning(key_press(event, was_clicked.get())) {
                event.prevent_default();
                on_action.emit(action);
            }
        })
    };
    let mut listeners = vec![
        on_key("keydown", Box::new(move |press| press.action_down(capabilities))),
        on_key("keyup", Box::new(|press| press.action_up())),
    ];
    listeners.push(listen(&target, "pointerdown", move |_: &Event| was_clicked.set(true)));
    listeners
}

pub fn listen_to_pastes_and_drops(on_action: &Callback<Action>) -> [EventListener; 3] {
    let (on_paste, on_drop) = (on_action.clone(), on_action.clone());
    [
        listen(&window(), "paste", move |event: &ClipboardEvent| {
            receive(event, event.clipboard_data(), &on_paste)
        }),
        listen(&window(), "drop", move |event: &DragEvent| {
            receive(event, event.data_transfer(), &on_drop)
        }),
        listen(&window(), "dragover", Event::prevent_default),
    ]
}

fn focus_of(event: &Event) -> Focus {
    let kind = FOCUS_KINDS.into_iter().find(|(selector, _)| comes_from(event, selector));
    kind.map_or(Focus::Nothing, |(_, focus)| focus)
}

fn key_press(event: &KeyboardEvent, was_clicked: bool) -> KeyPress {
    KeyPress {
        key: event.key(),
        ctrl: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
        focus: focus_of(event),
        was_clicked,
        is_in_panel: comes_from(event, ".panel"),
        has_selected_text: matches!(window().get_selection(), Ok(Some(text)) if !text.is_collapsed()),
    }
}

/// What a paste or a drop holds can be read only while the browser waits.
fn receive(event: &Event, data: Option<DataTransfer>, on_action: &Callback<Action>) {
    let Some(data) = data else { return };
    match (data.files().filter(|files| files.length() > 0), data.get_data("text/plain")) {
        (Some(files), _) => open_files(&files, on_action.clone()),
        (None, Ok(text)) if focus_of(event) != Focus::Text => {
            on_action.emit(clipboard::Action::PasteText(text).into());
        }
        _ => return,
    }
    event.prevent_default();
}

/// Takes every rule table, and then opens the first other file.
pub fn open_files(list: &FileList, on_action: Callback<Action>) {
    let (tables, patterns): (Vec<_>, Vec<_>) = (0..list.length())
        .filter_map(|index| list.get(index))
        .partition(|file| file.name().to_ascii_lowercase().ends_with(".rule"));
    spawn_local(async move {
        for (index, file) in tables.iter().chain(patterns.first()).enumerate() {
            on_action.emit(match files::read(file, FILE_SIZE_LIMIT).await {
                Ok(bytes) if index < tables.len() => tables::Action::Add(bytes).into(),
                Ok(bytes) => loader::Action::open_file(bytes, &file.name()).into(),
                Err(failure) => loader::Action::Unreadable(failure).into(),
            });
        }
    });
}
