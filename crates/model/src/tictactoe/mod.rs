//! Tic-tac-toe: a [`Match`](gridplay_tictactoe::Match), with the computer and the coach in the worker.

pub mod coach;
mod contest;
mod element;
mod ending;
mod game;
mod guarantee;
mod history;
pub mod lessons;
mod puzzle;
mod puzzle_progress;
mod questions;
pub mod review;
pub mod setup;
pub mod tree;
pub mod view;
mod words;

pub use element::Element;
pub use game::{Action, TicTacToe};
