//! The parts of the interface that both games use.

mod handle;
pub mod icons;
mod notices;
pub mod saved;
pub mod share;
mod text;
pub mod widgets;

pub use handle::{Handle, Task};
pub use notices::Notices;
pub use text::{grouped, sentence};
