//! Thin wrappers round the browser. Nothing here knows the rules of either game.

pub mod clipboard;
pub mod dom;
pub mod files;
pub mod focus;
pub mod given_files;
pub mod history;
pub mod language;
pub mod site;
pub mod translation;
pub mod watch;
pub mod worker;
