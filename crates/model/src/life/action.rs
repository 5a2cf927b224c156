//! Life's actions, and what an owner's action type must be able to hold.

use super::board::backup::BoardPacked;
use super::board::playback;
use super::camera::{annotations, viewer};
use super::editor;
use super::editor::hand::Floated;
use super::editor::inspector::Explained;
use super::loader;
use crate::gestures;
use crate::host::HostEvent;

/// Everything that can happen to any game of Life.
#[derive(Clone, Debug, derive_more::From)]
pub enum Action {
    Host(HostEvent),
    Pointer(gestures::Action),
    Viewer(viewer::Action),
    Playback(playback::Action),
    Editor(editor::Action),
    Loader(loader::Action),
    Toggle(annotations::Toggle),
    Floated(Floated),
    Explained(Explained),
    BoardPacked(BoardPacked),
    /// Puts away the cells in hand, the selection or the cursor: the first that there is.
    Escape,
    DismissNotices,
}

/// The action type of an owner of Life. It can be made from any of Life's actions.
pub trait OwnerAction:
    Clone
    + From<Action>
    + From<HostEvent>
    + From<gestures::Action>
    + From<viewer::Action>
    + From<playback::Action>
    + From<editor::Action>
    + From<loader::Action>
    + From<annotations::Toggle>
    + From<Floated>
    + From<Explained>
    + From<BoardPacked>
    + 'static
{
}

impl OwnerAction for Action {}
