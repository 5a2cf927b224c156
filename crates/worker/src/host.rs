//! Routes requests to sessions, and gives each busy session a turn.

use std::error::Error;
use std::rc::Rc;

use gridplay_tictactoe::Solver;

use crate::life::Session;
use crate::protocol::{Body, News, Report, Request, SessionId};
use crate::tictactoe;

/// The time in milliseconds, from any start.
pub type Clock = Rc<dyn Fn() -> f64>;

/// It displays as the message that a person is shown.
pub(crate) type Failure = Box<dyn Error>;

/// The longest that the busy sessions together keep a request waiting, in milliseconds.
const ROUND: f64 = 10.0;

/// Every game that one worker serves.
pub struct Host {
    clock: Clock,
    sessions: Vec<(SessionId, Session)>,
    solver: Option<Solver>,
    reports: Vec<Report>,
}

impl Host {
    /// A host with no sessions. Each begins with its first request.
    pub fn new(clock: Clock) -> Self {
        Self { clock, sessions: Vec::new(), solver: None, reports: Vec::new() }
    }

    /// Carries out a request, or starts on it. Call [`work`](Self::work) next.
    pub fn receive(&mut self, Request { session: id, ticket, body }: Request) {
        match body {
            Body::Close => self.sessions.retain(|(known, _)| *known != id),
            Body::Life(command) => {
                let index =
                    self.sessions.iter().position(|(known, _)| *known == id).unwrap_or_else(|| {
                        self.sessions.push((id, Session::new(Rc::clone(&self.clock))));
                        self.sessions.len() - 1
                    });
                self.sessions[index].1.obey(ticket, command);
            }
            Body::TicTacToe(question) => {
                let answer = tictactoe::answer(&question, &mut self.solver, &self.clock);
                let news = News::Reply(ticket, answer.map_err(|failure| failure.to_string()));
                self.reports.push(Report { session: id, news });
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
        for (id, session) in &mut self.sessions {
            self.reports.extend(session.take_news().map(|news| Report { session: *id, news }));
        }
        std::mem::take(&mut self.reports)
    }
}
