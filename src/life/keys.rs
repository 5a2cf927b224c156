//! The keyboard: one table says what each key does, and is also the list that `?` shows.

use gridplay_worker::protocol::life::{Command, Turn};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::Life;
use super::panel::Tab;
use super::tools::Tool;
use crate::browser::window;

/// A key as [`name_of`] gives it, what it does in words, and the method that does it.
pub type Shortcut = (&'static str, &'static str, fn(&mut Life));

/// These work in embeds too. Keys with no words are told of by the one before.
const FOR_WATCHING: &[Shortcut] = &[
    ("Space", "Play or pause; hold it and drag to pan", |life| life.tools.space.press()),
    ("N", "Step forward", Life::step),
    ("B", "Step back", Life::step_back),
    ("[", "Slower", |life| life.change_speed(-1)),
    ("]", "Faster", |life| life.change_speed(1)),
    ("+", "Zoom in", |life| life.zoom_by(1.0)),
    ("=", "", |life| life.zoom_by(1.0)),
    ("-", "Zoom out", |life| life.zoom_by(-1.0)),
    ("F", "Fit the pattern", Life::fit),
    ("Arrows", "Pan, or move the cursor; with Shift, select", |_| {}),
    ("Enter", "Show the cursor, change its cell, or place a pattern", Life::on_enter),
    ("Escape", "Put away the pattern, selection, cursor or panel", Life::on_escape),
    ("Ctrl+Z", "Undo", |life| life.change(Command::Undo)),
    ("Ctrl+Y", "Redo", |life| life.change(Command::Redo)),
    ("Ctrl+Shift+Z", "", |life| life.change(Command::Redo)),
];

const FOR_EDITING: &[Shortcut] = &[
    ("P", "Pan tool", |life| life.choose(Tool::Pan)),
    ("D", "Draw tool", |life| life.choose(Tool::Draw)),
    ("E", "Erase tool", |life| life.choose(Tool::Erase)),
    ("S", "Select tool", |life| life.choose(Tool::Select)),
    ("W", "Why? tool", |life| life.choose(Tool::Why)),
    ("Ctrl+A", "Select all", Life::select_all),
    ("Ctrl+C", "Copy; Ctrl+V pastes", |life| life.copy(false)),
    ("Ctrl+X", "Cut", |life| life.copy(true)),
    ("Delete", "Delete the selection", Life::delete),
    ("Backspace", "", Life::delete),
    ("M", "Move the selection", Life::lift),
    ("R", "Rotate", |life| life.turn(Turn::Clockwise)),
    ("X", "Flip left to right", |life| life.turn(Turn::FlipHorizontal)),
    ("Y", "Flip top to bottom", |life| life.turn(Turn::FlipVertical)),
    ("I", "Identify", Life::identify),
    ("?", "List these keys", |life| life.show_tab(Some(Tab::Keys))),
];

pub fn all() -> impl Iterator<Item = &'static Shortcut> {
    FOR_WATCHING.iter().chain(FOR_EDITING)
}

pub fn shortcut(event: &KeyboardEvent, is_embed: bool) -> Option<&'static Shortcut> {
    let name = name_of(event)?;
    let copies_text = name == "Ctrl+C"
        && matches!(window().get_selection(), Ok(Some(text)) if !text.is_collapsed());
    all()
        .take(if is_embed { FOR_WATCHING.len() } else { usize::MAX })
        .find(|(key, ..)| *key == name && !copies_text)
}

/// The Command key counts as Ctrl. Alt is left to the browser, unless it is typing a symbol.
fn name_of(event: &KeyboardEvent) -> Option<String> {
    let key = match event.key() {
        key if key == " " => "Space".to_owned(),
        key if key.starts_with("Arrow") => "Arrows".to_owned(),
        key if key.len() == 1 => key.to_ascii_uppercase(),
        key => key,
    };
    match (event.alt_key(), event.ctrl_key() || event.meta_key(), event.shift_key()) {
        (true, ..) => matches!(key.as_str(), "[" | "]").then_some(key),
        (_, true, true) => Some(format!("Ctrl+Shift+{key}")),
        (_, true, false) => Some(format!("Ctrl+{key}")),
        _ => Some(key),
    }
}

/// Space plays or pauses when it is let go, unless it was held to pan.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Space {
    #[default]
    Up,
    Down,
    Panning,
}

impl Space {
    fn press(&mut self) {
        if *self == Self::Up {
            *self = Self::Down;
        }
    }

    /// Returns whether it is held.
    pub fn use_for_panning(&mut self) -> bool {
        if *self == Self::Down {
            *self = Self::Panning;
        }
        *self == Self::Panning
    }
}

impl Life {
    pub(super) fn on_key(&mut self, event: Event) -> bool {
        let event: KeyboardEvent = event.unchecked_into();
        let step = match event.key().as_str() {
            "ArrowLeft" => (-1, 0),
            "ArrowRight" => (1, 0),
            "ArrowUp" => (0, -1),
            "ArrowDown" => (0, 1),
            _ => {
                shortcut(&event, self.props.is_embed)
                    .into_iter()
                    .for_each(|(.., method)| method(self));
                return true;
            }
        };
        self.on_arrow(step, event.shift_key() && !self.props.is_embed);
        true
    }

    pub(super) fn on_space_up(&mut self, _: Event) -> bool {
        if std::mem::take(&mut self.tools.space) == Space::Down {
            self.play_or_pause();
        }
        true
    }
}
