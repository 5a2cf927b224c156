//! A game's end of its line to the worker: numbers requests, and turns their replies into actions.
//!
//! Invariant: each request ends exactly once, in a reply or an error, even if the worker dies.

use gridplay_protocol::{Error, PageMessage, Reply, Request, RequestId, SessionId, encode};

/// An action to take, or an error to show, or neither.
pub type Outcome<A> = Result<Option<A>, Error>;

type Continuation<A> = Box<dyn FnOnce(Result<Reply, Error>) -> Outcome<A>>;

pub struct Client<A> {
    session: SessionId,
    last_id: RequestId,
    pending: Vec<Pending<A>>,
}

struct Pending<A> {
    id: RequestId,
    then: Continuation<A>,
}

impl<A> Client<A> {
    pub fn new(session: SessionId) -> Self {
        Self { session, last_id: 0, pending: Vec::new() }
    }

    pub fn last_id(&self) -> RequestId {
        self.last_id
    }

    pub fn is_pending(&self, id: RequestId) -> bool {
        self.pending.iter().any(|pending| pending.id == id)
    }

    /// Whether that request, or any later one, is still to be answered.
    pub fn is_any_pending_since(&self, id: RequestId) -> bool {
        self.pending.iter().any(|pending| pending.id >= id)
    }

    /// Returns the bytes to post.
    pub fn request<R: Request>(
        &mut self,
        request: R,
        then: impl FnOnce(Result<R::Reply, Error>) -> Outcome<A> + 'static,
    ) -> Vec<u8> {
        self.last_id += 1;
        let id = self.last_id;
        let then = Box::new(|result: Result<Reply, Error>| {
            then(result.and_then(|reply| reply.to::<R>().ok_or(Error::OutOfDate)))
        });
        self.pending.push(Pending { id, then });
        self.encode(Some(id), request)
    }

    /// With no id, the worker sends no reply.
    pub fn encode<R: Request>(&self, id: Option<RequestId>, request: R) -> Vec<u8> {
        let command = R::Command::from(request);
        encode(&PageMessage::Request { session: self.session, id, command })
    }

    pub fn on_reply(&mut self, id: RequestId, result: Result<Reply, Error>) -> Outcome<A> {
        match self.pending.iter().position(|pending| pending.id == id) {
            Some(index) => (self.pending.remove(index).then)(result),
            None => Ok(None),
        }
    }

    /// Ends every request, oldest first.
    pub fn fail_all(&mut self, error: &Error) -> Vec<Outcome<A>> {
        self.pending.drain(..).map(|pending| (pending.then)(Err(error.clone()))).collect()
    }
}
