//! Long work on a copy of the board, which goes on beside play.

use gridplay_protocol::life::Revision;
use gridplay_protocol::{Error, Request};

use crate::outbox::{Outbox, Responder};

/// Work that ends in the reply to one type of request.
pub trait Task {
    type Request: Request;

    /// Does one slice more, and gives the reply if that was the last of it.
    fn work(&mut self) -> Result<Option<<Self::Request as Request>::Reply>, Error>;

    /// From 0 to 1.
    fn progress(&self) -> f32;

    /// Whether its reply would be about cells that are no longer on the board.
    fn is_stale(&self, _present: Revision) -> bool {
        false
    }
}

/// Any task, with the request that waits for it.
pub trait Job {
    /// Does one slice more. Returns the job, unless it has been answered.
    fn work(self: Box<Self>, outbox: &mut Outbox) -> Option<Box<dyn Job>>;
    fn cancel(self: Box<Self>, outbox: &mut Outbox);
    fn percent_done(&self) -> u8;
    fn is_stale(&self, present: Revision) -> bool;
}

pub struct Running<T: Task> {
    pub task: T,
    pub responder: Responder<T::Request>,
}

impl<T: Task + 'static> Job for Running<T> {
    fn work(mut self: Box<Self>, outbox: &mut Outbox) -> Option<Box<dyn Job>> {
        let Some(result) = self.task.work().transpose() else { return Some(self) };
        outbox.reply(self.responder, result);
        None
    }

    fn cancel(self: Box<Self>, outbox: &mut Outbox) {
        outbox.reply(self.responder, Err(Error::Cancelled));
    }

    fn percent_done(&self) -> u8 {
        (self.task.progress() * 100.0) as u8
    }

    fn is_stale(&self, present: Revision) -> bool {
        self.task.is_stale(present)
    }
}
