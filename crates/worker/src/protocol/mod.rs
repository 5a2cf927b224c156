//! The messages between the page and the worker, which travel as `postcard` bytes.
//!
//! They are private to one [`BUILD`] and are never stored, so they are free to change.
#![allow(missing_docs, reason = "unpublished wire types, commented where a name is not enough")]

pub mod life;
mod space;
mod speed;
pub mod tictactoe;

use serde::{Deserialize, Serialize};
pub use space::{Area, Cell, Picture, Window};
pub use speed::Speed;

/// A worker's first message. Its files have fixed names, so a cache can pair it with another page.
pub const BUILD: &str = env!("GRIDPLAY_BUILD");

/// Names one mounted game.
pub type SessionId = u32;
/// Pairs a reply with its request.
pub type Ticket = u32;

/// `T` is a [`life::Command`] or a [`tictactoe::Question`].
#[derive(Serialize, Deserialize)]
pub struct Request<T> {
    pub session: SessionId,
    pub ticket: Ticket,
    /// `None` frees all that the session holds.
    pub body: Option<T>,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub session: SessionId,
    pub news: News,
}

#[derive(Serialize, Deserialize)]
pub enum News {
    /// Every request with a body gets exactly one reply, though a long one may be overtaken.
    Reply(Ticket, Result<Answer, String>),
    Life(life::Event),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Answer {
    Done,
    /// Another command ended this one before it was complete.
    Cancelled,
    TooLarge,
    Text(String),
    File(#[serde(with = "serde_bytes")] Vec<u8>),
    Held(life::Held),
    Why(life::Why),
    Catalogue(Vec<life::Card>),
    Squares(Vec<u8>),
    Labels(Vec<tictactoe::Label>),
    Review(tictactoe::Review),
}
