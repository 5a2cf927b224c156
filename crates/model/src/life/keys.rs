//! What a key press means. This module has the keys of every game of Life, and an owner may add
//! more.

use gridplay_protocol::life::Seek;

use super::action::{Action, OwnerAction};
use super::board::playback;
use super::camera::viewer;
use super::editor;
use crate::gestures;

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

/// The kind of control that has the focus. A control keeps the keys that it uses, and the game gets
/// the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Nothing,
    /// A button, a link or a tick box.
    Button,
    Slider,
    Menu,
    Text,
}

pub(super) struct Shortcut<A> {
    pub key: &'static str,
    /// Names its message in the list of keys. It is empty for an alternative to the previous key.
    pub meaning: &'static str,
    action: fn() -> A,
}

pub(super) const fn key<A>(
    key: &'static str,
    meaning: &'static str,
    action: fn() -> A,
) -> Shortcut<A> {
    Shortcut { key, meaning, action }
}

fn zoom(doublings: f64) -> Action {
    viewer::Action::Zoom { doublings, anchor: None }.into()
}

pub(super) const FOR_WATCHING: &[Shortcut<Action>] = &[
    key("Space", "play", || gestures::Action::SpaceDown.into()),
    key("N", "step", || playback::Action::Seek(Seek::Forward(1)).into()),
    key("B", "back", || playback::Action::Seek(Seek::Back(1)).into()),
    key("[", "slower", || playback::Action::Slower.into()),
    key("]", "faster", || playback::Action::Faster.into()),
    key("+", "zoom-in", || zoom(1.0)),
    key("=", "", || zoom(1.0)),
    key("-", "zoom-out", || zoom(-1.0)),
    key("F", "fit", || viewer::Action::Fit.into()),
    key("Enter", "enter", || editor::Action::Enter.into()),
    key("Escape", "escape", || Action::Escape),
    key("Ctrl+Z", "undo", || editor::Action::Undo.into()),
    key("Ctrl+Y", "redo", || editor::Action::Redo.into()),
    key("Ctrl+Shift+Z", "", || editor::Action::Redo.into()),
];

/// An action type that keys can produce.
pub trait Keymap: OwnerAction {
    /// What a key does as it goes down, unless the browser or the focused control is to have it.
    fn for_key(press: &KeyPress) -> Option<Self> {
        let arrow = press.arrow().map(|(dx, dy)| editor::Action::Arrow { dx, dy, selects: false });
        arrow.map(Self::from).or_else(|| press.look_up(FOR_WATCHING).map(Self::from))
    }
}

impl Keymap for Action {}

impl KeyPress {
    /// The key's name in the tables of shortcuts, unless the focused control is to have the key.
    pub(super) fn shortcut_name(&self) -> Option<String> {
        self.name().filter(|name| !self.is_for_focus(name))
    }

    pub(super) fn look_up<A>(&self, shortcuts: &[Shortcut<A>]) -> Option<A> {
        let name = self.shortcut_name()?;
        shortcuts.iter().find(|it| it.key == name).map(|it| (it.action)())
    }

    /// The direction of an arrow key.
    pub(super) fn arrow(&self) -> Option<(i64, i64)> {
        match self.shortcut_name()?.as_str() {
            "ArrowLeft" => Some((-1, 0)),
            "ArrowRight" => Some((1, 0)),
            "ArrowUp" => Some((0, -1)),
            "ArrowDown" => Some((0, 1)),
            _ => None,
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

    /// Whether the focused control is to have this key. After a click on a control, keys still go
    /// to the board, since nobody means to press the control again.
    fn is_for_focus(&self, name: &str) -> bool {
        let is_arrow = name.starts_with("Arrow");
        match (self.focus, name) {
            (_, "Escape") => false,
            (Focus::Text, _) => true,
            (Focus::Slider, _) => is_arrow,
            _ if self.was_clicked => false,
            (Focus::Button, "Space" | "Enter") => true,
            (Focus::Menu, _) => !self.ctrl,
            (Focus::Button | Focus::Nothing, _) => is_arrow && self.is_in_panel,
        }
    }
}
