//! What runs off the main thread.
//!
//! Each game has a worker of its own, in `bin/`. A [`LifeServer`] holds every universe of a page and
//! shares the time between them, and a [`TicTacToeServer`] searches positions. Neither knows a
//! browser: [`port`] gives them a clock and carries their messages, and so do the tests.

mod life;
mod outbox;
pub mod port;
mod tictactoe;

use gridplay_protocol::{PageMessage, RequestId, SessionId, WorkerMessage};
pub use life::LifeServer;
use serde::de::DeserializeOwned;
pub use tictactoe::TicTacToeServer;

/// A smaller download than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The time in milliseconds, from any start.
pub type Clock = std::rc::Rc<dyn Fn() -> f64>;

/// Where a server's messages go.
pub type Sender<'a> = &'a mut dyn FnMut(WorkerMessage);

/// One game's side of the protocol.
pub trait Server {
    /// The requests that it takes.
    type Command: DeserializeOwned;

    /// Carries out a request, or starts on it.
    fn handle(
        &mut self,
        session: SessionId,
        id: Option<RequestId>,
        command: Self::Command,
        send: Sender,
    );

    /// Frees all that a session holds.
    fn close(&mut self, _session: SessionId) {}

    /// Works for one round. Returns the milliseconds until the next is due, or `None` if all is idle.
    fn work(&mut self, _send: Sender) -> Option<f64> {
        None
    }

    /// Takes a message from the page. Call [`work`](Self::work) next.
    fn receive(&mut self, message: PageMessage<Self::Command>, send: Sender) {
        match message {
            PageMessage::Ping => send(WorkerMessage::Pong),
            PageMessage::Close(session) => self.close(session),
            PageMessage::Request { session, id, command } => {
                if let Some(id) = id {
                    send(WorkerMessage::Started { session, id });
                }
                self.handle(session, id, command, send);
            }
        }
    }
}
