//! The Learn tab: lessons by doing, challenges, the puzzle of the day, and a teacher's tools.
//!
//! It directs a [`Life`](super::Life) as a writer directs a figure, with options, marks and flights.

pub mod class;
mod course;
mod daily;
pub mod diagram;
mod game;
pub mod hand_out;
mod learners;
pub mod lesson;
pub mod maker;
mod note;
mod screen;
pub mod view;
pub mod worksheet;

pub use course::Course;
pub use game::{Action, Learn};
pub use learners::Choice;
