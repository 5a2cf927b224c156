//! The keys that the workbench adds to Life's, and the list of both that `?` shows.

use gridplay_life::Turn;
use gridplay_protocol::life::{Adjust, Select};
use gridplay_words::{by_id, t};

use super::action::Action;
use super::editing::clipboard;
use super::panel::{self, Tab, explorer};
use crate::life::editor::{self, Tool};
use crate::life::keys::{FOR_WATCHING, KeyPress, Keymap, Shortcut, key};

const FOR_EDITING: &[Shortcut<Action>] = &[
    key("P", "pan", || editor::Action::Choose(Tool::Pan).into()),
    key("D", "draw", || editor::Action::Choose(Tool::Draw).into()),
    key("E", "erase", || editor::Action::Choose(Tool::Erase).into()),
    key("S", "select", || editor::Action::Choose(Tool::Select).into()),
    key("W", "why", || editor::Action::Choose(Tool::Why).into()),
    key("Ctrl+A", "select-all", || editor::Action::Select(Select::All).into()),
    key("Ctrl+C", "copy", || clipboard::Action::Copy.into()),
    key("Ctrl+X", "cut", || clipboard::Action::Cut.into()),
    key("Delete", "delete", || editor::Action::Delete.into()),
    key("Backspace", "", || editor::Action::Delete.into()),
    key("M", "move", || editor::Action::Lift.into()),
    key("L", "rotate-left", || editor::Action::Adjust(Adjust::Turn(Turn::Anticlockwise)).into()),
    key("R", "rotate-right", || editor::Action::Adjust(Adjust::Turn(Turn::Clockwise)).into()),
    key("X", "flip-across", || editor::Action::Adjust(Adjust::Turn(Turn::FlipHorizontal)).into()),
    key("Y", "flip-down", || editor::Action::Adjust(Adjust::Turn(Turn::FlipVertical)).into()),
    key(".", "advance", || editor::Action::Adjust(Adjust::Advance).into()),
    key(",", "take-back", || editor::Action::Adjust(Adjust::TakeBack).into()),
    key("I", "identify", || explorer::Action::Identify.into()),
    key("?", "list", || panel::Action::Show(Tab::Keys).into()),
];

/// Each key with its meaning, for people to read.
pub fn listing() -> impl Iterator<Item = (&'static str, &'static str)> {
    let watching = FOR_WATCHING.iter().map(|it| (it.key, it.meaning));
    let editing = FOR_EDITING.iter().map(|it| (it.key, it.meaning));
    let listed = watching.chain(editing).filter(|(_, meaning)| !meaning.is_empty());
    let all = [(t!("keys-arrows"), "arrows")]
        .into_iter()
        .chain(listed)
        .chain([(t!("keys-digits"), "states")]);
    all.map(|(key, meaning)| {
        (if key == "Space" { t!("keys-space") } else { key }, by_id!("key-{meaning}"))
    })
}

impl Keymap for Action {
    fn for_key(press: &KeyPress) -> Option<Self> {
        if let Some((dx, dy)) = press.arrow() {
            return Some(editor::Action::Arrow { dx, dy, selects: press.shift }.into());
        }
        match press.shortcut_name()?.as_bytes() {
            [digit @ b'1'..=b'9'] => Some(editor::Action::ChooseState(digit - b'0').into()),
            b"Ctrl+C" if press.has_selected_text => None,
            _ => press.look_up(FOR_WATCHING).map(Self::Life).or_else(|| press.look_up(FOR_EDITING)),
        }
    }
}
