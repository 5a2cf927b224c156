//! The keyboard: one table says what each key does, and is also the list that `?` shows.

use gridplay_life::Turn;
use gridplay_protocol::life::{Adjust, Seek};

use super::editor::Tool;
use super::panel::Tab;
use super::{Action, clipboard, editor, explorer, gestures, panel, playback, timing, viewer};
use crate::host::Capabilities;

#[derive(Clone, Debug)]
pub struct KeyPress {
    /// As `KeyboardEvent.key` names it.
    pub key: String,
    /// The Command key counts as Ctrl.
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
    pub focus: Focus,
    /// Whether the focus was put there by a click, and not by Tab.
    pub was_clicked: bool,
    pub is_in_panel: bool,
    pub has_selected_text: bool,
}

/// The kind of control that has the focus. Each keeps only the keys that it has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Nothing,
    /// A button, a link or a tick box.
    Button,
    Slider,
    Menu,
    Text,
}

pub struct Shortcut {
    pub key: &'static str,
    /// Empty if it is another key for the one before.
    pub meaning: &'static str,
    action: fn() -> Action,
}

const fn key(key: &'static str, meaning: &'static str, action: fn() -> Action) -> Shortcut {
    Shortcut { key, meaning, action }
}

fn zoom(doublings: f64) -> Action {
    viewer::Action::Zoom { doublings, anchor: None }.into()
}

const FOR_WATCHING: &[Shortcut] = &[
    key("Space", "Play or pause; hold it and drag to pan", || gestures::Action::SpaceDown.into()),
    key("N", "Step forward", || playback::Action::Seek(Seek::Forward(1)).into()),
    key("B", "Step back", || playback::Action::Seek(Seek::Back).into()),
    key("[", "Slower", || playback::Action::Slower.into()),
    key("]", "Faster", || playback::Action::Faster.into()),
    key("+", "Zoom in", || zoom(1.0)),
    key("=", "", || zoom(1.0)),
    key("-", "Zoom out", || zoom(-1.0)),
    key("F", "Fit the pattern", || viewer::Action::Fit.into()),
    key("Enter", "Show the cursor, change its cell, or place a pattern", || {
        editor::Action::Enter.into()
    }),
    key("Escape", "Put away the pattern, selection, cursor or panel", || Action::Escape),
    key("Ctrl+Z", "Undo", || editor::Action::Undo.into()),
    key("Ctrl+Y", "Redo", || editor::Action::Redo.into()),
    key("Ctrl+Shift+Z", "", || editor::Action::Redo.into()),
];

const FOR_EDITING: &[Shortcut] = &[
    key("P", "Pan tool", || editor::Action::Choose(Tool::Pan).into()),
    key("D", "Draw tool", || editor::Action::Choose(Tool::Draw).into()),
    key("E", "Erase tool", || editor::Action::Choose(Tool::Erase).into()),
    key("S", "Select tool", || editor::Action::Choose(Tool::Select).into()),
    key("W", "Why? tool", || editor::Action::Choose(Tool::Why).into()),
    key("Ctrl+A", "Select all", || editor::Action::SelectAll.into()),
    key("Ctrl+C", "Copy; Ctrl+V pastes", || clipboard::Action::Copy.into()),
    key("Ctrl+X", "Cut", || clipboard::Action::Cut.into()),
    key("Delete", "Delete the selection", || editor::Action::Delete.into()),
    key("Backspace", "", || editor::Action::Delete.into()),
    key("M", "Move the selection", || editor::Action::Lift.into()),
    key("R", "Rotate", || editor::Action::Turn(Turn::Clockwise).into()),
    key("X", "Flip left to right", || editor::Action::Turn(Turn::FlipHorizontal).into()),
    key("Y", "Flip top to bottom", || editor::Action::Turn(Turn::FlipVertical).into()),
    key(".", "Advance only the selection or the pattern in hand", || {
        timing::Action::Adjust(Adjust::Advance).into()
    }),
    key(",", "Take it back a generation", || timing::Action::Adjust(Adjust::TakeBack).into()),
    key("I", "Identify", || explorer::Action::Identify.into()),
    key("?", "List these keys", || panel::Action::Show(Tab::Keys).into()),
];

/// Each key with its meaning, for people to read.
pub fn listing() -> impl Iterator<Item = (&'static str, &'static str)> {
    let shortcuts = FOR_WATCHING.iter().chain(FOR_EDITING).filter(|it| !it.meaning.is_empty());
    let arrows = ("Arrows", "Pan, or move the cursor or the selected cells; with Shift, select");
    let states = ("1 to 9", "Draw in that state, if the rule has it");
    let listed = shortcuts.map(|shortcut| (shortcut.key, shortcut.meaning));
    [arrows].into_iter().chain(listed).chain([states])
}

impl KeyPress {
    /// What the key does on its way down, unless it is the browser's or the focused control's.
    pub fn action_down(&self, capabilities: Capabilities) -> Option<Action> {
        let name = self.name().filter(|name| !self.is_for_focus(name))?;
        let arrow = |dx, dy| {
            let selects = self.shift && capabilities.may_edit;
            Some(editor::Action::Arrow { dx, dy, selects }.into())
        };
        match name.as_str() {
            "ArrowLeft" => arrow(-1, 0),
            "ArrowRight" => arrow(1, 0),
            "ArrowUp" => arrow(0, -1),
            "ArrowDown" => arrow(0, 1),
            digit if capabilities.may_edit && matches!(digit.as_bytes(), [b'1'..=b'9']) => {
                Some(editor::Action::ChooseState(digit.as_bytes()[0] - b'0').into())
            }
            "Ctrl+C" if self.has_selected_text => None,
            _ => {
                let editing = if capabilities.may_edit { FOR_EDITING } else { &[] };
                let shortcut = FOR_WATCHING.iter().chain(editing).find(|it| it.key == name)?;
                Some((shortcut.action)())
            }
        }
    }

    pub fn action_up(&self) -> Option<Action> {
        (self.key == " " && !self.is_for_focus("Space")).then(|| gestures::Action::SpaceUp.into())
    }

    /// Alt is left to the browser, unless it is typing a symbol.
    fn name(&self) -> Option<String> {
        let key = match self.key.as_str() {
            " " => "Space".to_owned(),
            key if key.len() == 1 => key.to_ascii_uppercase(),
            key => key.to_owned(),
        };
        match (self.alt, self.ctrl, self.shift) {
            (true, ..) => matches!(key.as_str(), "[" | "]").then_some(key),
            (_, true, true) => Some(format!("Ctrl+Shift+{key}")),
            (_, true, false) => Some(format!("Ctrl+{key}")),
            _ => Some(key),
        }
    }

    /// After a click on a control, Space still plays: nobody means to press the control again.
    fn is_for_focus(&self, name: &str) -> bool {
        let is_arrow = name.starts_with("Arrow");
        match (self.focus, name) {
            (_, "Escape") => false,
            (Focus::Text, _) => true,
            (Focus::Button | Focus::Menu, "Space") => !self.was_clicked,
            (Focus::Button | Focus::Menu, "Enter") => true,
            (Focus::Menu, _) => is_arrow || !self.ctrl && !self.was_clicked,
            (Focus::Slider, _) => is_arrow,
            (Focus::Button | Focus::Nothing, _) => is_arrow && self.is_in_panel,
        }
    }
}
