//! What keys, buttons and scripts ask of the editor.

use gridplay_protocol::life::{Adjust, Change, Edit, PasteMode, Select, Source};

use super::sketch::{Brush, Selector};
use super::tool::Tool;

#[derive(Clone, Debug)]
pub enum Action {
    Choose(Tool),
    /// The state to draw in, if the rule has it.
    ChooseState(u8),
    ChooseBrush(Brush),
    ChooseSelector(Selector),
    ChoosePasteMode(PasteMode),
    /// An arrow key, with Shift if it `selects`.
    Arrow {
        dx: i64,
        dy: i64,
        selects: bool,
    },
    Enter,
    Select(Select),
    /// Deletes the cells in hand, or else the selected ones.
    Delete,
    Change(Change),
    FillAtRandom,
    /// Turns or times the cells in hand. With none, it takes the selection in hand first.
    Adjust(Adjust),
    /// Makes the cells in hand, or else the selection, follow the mouse.
    Lift,
    /// Takes a pattern in hand.
    Carry(Source),
    /// Puts down what is in hand, and takes a pattern that the worker has found it can read.
    Swap(Source),
    Place,
    /// Opens the pattern that is in hand, rule and all.
    OpenCarried,
    /// Puts this label on the next cell that is pointed at.
    AimLabel(String),
    Edit(Edit),
    Undo,
    Redo,
    Reset,
}
