//! What runs off the main thread, and the messages that the page exchanges with it.
//!
//! A [`Host`] holds every universe of a page and shares the time between them. It knows no browser:
//! `main.rs` gives it a clock and carries its messages, and so do the tests.

mod host;
mod life;
pub mod protocol;
mod tictactoe;

pub use host::{Clock, Host};
