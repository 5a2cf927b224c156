//! Conway's Life. The cells are in the worker, and this side holds the camera and the tools.
//!
//! [`Life`] is made of the parts in [`board`], [`camera`], [`editor`] and [`loader`]. It has three
//! owners: [`workbench`] is the full page, [`element`] is a figure, and [`learn`] is the course. Each
//! owner has its own `Action`, which wraps Life's [`Action`]. The element and Learn
//! can both hold a [`challenge`]. Life knows nothing of its owners: it
//! returns an event when something happens that may concern one.
//!
//! After every action each part *settles*: it compares its state with the board, and drops or
//! requests again whatever is stale.

mod action;
pub mod board;
pub mod camera;
pub mod challenge;
mod director;
pub mod editor;
pub mod element;
mod game;
pub mod keys;
pub mod learn;
pub mod loader;
pub mod names;
pub mod recording;
pub mod stage;
pub mod workbench;

pub use action::{Action, OwnerAction};
pub use game::Life;
pub use stage::LifeGame;
