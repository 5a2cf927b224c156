//! Routes requests to sessions, and gives each busy session a turn.

use std::rc::Rc;

use super::Session;
use crate::Clock;
use crate::protocol::life::Command;
use crate::protocol::{Report, Request, SessionId};

/// The longest that the busy sessions together keep a request waiting, in milliseconds.
const ROUND: f64 = 10.0;

/// Every universe that one worker serves.
pub struct Host {
    clock: Clock,
    sessions: Vec<(SessionId, Session)>,
}

impl Host {
    /// A host with no sessions. Each begins with its first request.
    pub fn new(clock: Clock) -> Self {
        Self { clock, sessions: Vec::new() }
    }

    /// Carries out a request, or starts on it. Call [`work`](Self::work) next.
    pub fn receive(&mut self, Request { session: id, ticket, body }: Request<Command>) {
        match body {
            None => self.sessions.retain(|(known, _)| *known != id),
            Some(command) => {
                let index =
                    self.sessions.iter().position(|(known, _)| *known == id).unwrap_or_else(|| {
                        self.sessions.push((id, Session::new(Rc::clone(&self.clock))));
                        self.sessions.len() - 1
                    });
                self.sessions[index].1.obey(ticket, command);
            }
        }
    }

    /// Works for one round. Returns the milliseconds until the next is due, or `None` if all is idle.
    pub fn work(&mut self) -> Option<f64> {
        let now = (self.clock)();
        let is_due = |session: &Session| session.due().is_some_and(|due| due <= now + 1.0);
        let share = ROUND
            / self.sessions.iter().filter(|(_, session)| is_due(session)).count().max(1) as f64;
        for (_, session) in self.sessions.iter_mut().filter(|(_, session)| is_due(session)) {
            session.work_until((self.clock)() + share);
        }
        let next = self.sessions.iter().filter_map(|(_, session)| session.due()).reduce(f64::min);
        next.map(|due| (due - (self.clock)()).max(0.0))
    }

    /// What there is to tell the page, in order.
    pub fn take_reports(&mut self) -> Vec<Report> {
        let mut reports = Vec::new();
        for (id, session) in &mut self.sessions {
            reports.extend(session.take_news().map(|news| Report { session: *id, news }));
        }
        reports
    }
}
