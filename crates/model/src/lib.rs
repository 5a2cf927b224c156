//! What the page does, with no browser.
//!
//! Everything that can happen to a [`Game`] is a value of its `Action` type. `update` takes one and
//! returns the [`Effect`]s that its host is to carry out, and their results come back as more
//! actions. The host is the browser in `src/`, or in `tests/` a real worker on a fake clock.
#![allow(missing_docs, reason = "unpublished types, commented where a name is not enough")]

mod client;
mod context;
mod error_events;
mod game;
pub mod gestures;
mod host;
pub mod library;
pub mod life;
mod notices;
mod progress_store;
pub mod scene;
pub mod scripting;
pub mod share;
mod shell;
pub mod storage;
pub mod supervisor;
pub mod text;
pub mod tictactoe;

pub use game::Game;
pub use host::{
    Capabilities, ClipboardUse, Config, Device, Effect, ElementEffect, ElementEvent, Environment,
    HostEvent, PageEffect, PageEvent, Site, WorkerEvent,
};
pub use notices::Notices;
pub use shell::Shell;
