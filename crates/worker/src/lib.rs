//! What runs off the main thread, and the messages that the page exchanges with it.
//!
//! Each game has a worker of its own, in `bin/`. A [`Host`] holds every universe of a page and shares
//! the time between them, and an [`Oracle`] answers questions about tic-tac-toe. Neither knows a
//! browser: [`port`] gives them a clock and carries their messages, and so do the tests.

mod life;
pub mod port;
pub mod protocol;
mod tictactoe;

pub use life::Host;
pub use tictactoe::Oracle;

/// A smaller download than the standard allocator. The page links this crate, and so has it too.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The time in milliseconds, from any start.
pub type Clock = std::rc::Rc<dyn Fn() -> f64>;

/// It displays as the message that a person is shown.
pub type Failure = Box<dyn std::error::Error>;
