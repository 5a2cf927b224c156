//! The envelopes. One worker serves every copy of its game on a page, each in a session of its own.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::life;
use crate::request::Reply;

/// Names one mounted game.
pub type SessionId = u32;
/// Pairs a reply with its request. A session numbers its requests upwards from 1.
pub type RequestId = u32;

/// `C` is the worker's own set of commands.
#[derive(Debug, Serialize, Deserialize)]
pub enum PageMessage<C> {
    /// Asks for a sign of life.
    Ping,
    /// Frees all that the session holds.
    Close(SessionId),
    /// A request with an id gets exactly one reply. A long one may be overtaken by later ones.
    Request { session: SessionId, id: Option<RequestId>, command: C },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum WorkerMessage {
    Pong,
    /// The worker is beginning on a request, and may be silent for as long as that takes.
    Started {
        session: SessionId,
        id: RequestId,
    },
    Event {
        session: SessionId,
        event: Event,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    Reply(RequestId, Result<Reply, Error>),
    Life(life::Event),
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_else(|_| unreachable!("every message has a length"))
}

/// `None` if the bytes are from another build.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
