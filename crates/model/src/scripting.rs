//! What passes between a custom element's game and the scripts of its page.

use gridplay_links::Query;
use serde::Serialize;

use crate::life::{Properties, Summary};
use crate::tictactoe::Standing;

/// Pairs a script's call with its answer.
pub type CallId = u32;

/// A call of one of the element's methods. Each is answered exactly once.
#[derive(Clone, Debug)]
pub struct Call {
    pub id: CallId,
    pub method: String,
    /// By name, so that they are checked, and complained of, as options are.
    pub arguments: Query,
    /// The pattern, for a method that takes one.
    pub file: Vec<u8>,
}

/// The attributes of the element's marks and steps, each in the order of the document.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Children {
    pub marks: Vec<Query>,
    pub steps: Vec<Query>,
}

/// What a call resolves to, or an event carries as its detail.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Nothing,
    Text(String),
    Status(Summary),
    Properties(Properties),
    Step { index: usize, status: Summary },
    Error { message: String },
    Standing(Standing),
    Move { square: usize, mark: &'static str },
    GameOver { winner: Option<&'static str>, solved: bool },
}

/// What the element is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notification {
    /// There is something to show in place of the poster.
    Shown,
    /// The element's properties have new values.
    Properties,
    /// An event of this name, for it to pass on.
    Event(&'static str),
}

/// Sends an `error` event for each new message of failure.
#[derive(Default)]
pub(crate) struct ErrorEvents {
    last: Option<String>,
}

impl ErrorEvents {
    pub fn settle<A: 'static>(&mut self, cx: &mut crate::context::Context<A>) {
        if self.last.as_deref() != cx.notices.failure() {
            self.last = cx.notices.failure().map(str::to_owned);
            if let Some(message) = self.last.clone() {
                cx.emit("error", Value::Error { message });
            }
        }
    }
}
