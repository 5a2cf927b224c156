//! What each part of a game gets while it handles an action: the time, the workers and the host. `A`
//! is the action type of the whole game. A part that produces actions does not name that type: it
//! takes a `Context<impl From<Action>>`, where `Action` is the part's own.

use std::collections::{BTreeMap, VecDeque};

use gridplay_life::Census;
use gridplay_protocol::life::{self, BoardCopy, Cancel, Revision, SearchSoups, TakeCopy};
use gridplay_protocol::{
    Error, Event, PageMessage, Reply, Request, RequestId, SessionId, WorkerKind, encode,
};

use crate::client::{Client, Progress};
use crate::host::{
    Capabilities, Config, Device, Effect, ElementEffect, Environment, PageEffect, Site, WorkerEvent,
};
use crate::notices::Notices;
use crate::scripting::{Notification, Value};

pub struct Context<A> {
    pub now: f64,
    pub capabilities: Capabilities,
    pub site: Site,
    pub device: Device,
    pub environment: Environment,
    pub notices: Notices,
    session: SessionId,
    /// The requests to the game's own worker, and those to the job worker.
    client: Client<Next<A>>,
    jobs: Client<Next<A>>,
    searchers: BTreeMap<u8, Client<Next<A>>>,
    /// Why the game's own worker is unavailable. The job worker is tried again for each job.
    worker_fault: Option<Error>,
    guards_exit: bool,
    rng: fastrand::Rng,
    effects: Vec<Effect>,
    follow_ups: VecDeque<A>,
}

/// A request to the job worker. Jobs are numbered separately from other requests.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JobId(RequestId);

/// What follows when a request ends.
enum Next<A> {
    Nothing,
    Action(A),
    ShowError(Error),
    /// The board has been copied for this job. The bytes are the job's encoded request.
    PostJob(RequestId, Result<(Revision, Vec<u8>), Error>),
}

/// The worker events that the context does not handle itself.
pub enum WorkerNews {
    Life(life::Event),
    /// A new worker has started, and knows nothing. The game should restore its state now, before
    /// the actions of the failed requests are handled.
    Restarted,
}

impl<A> Context<A> {
    pub fn new(config: Config) -> Self {
        let links_to_page = config.capabilities.links_to_page && !config.site.page.is_empty();
        Self {
            now: 0.0,
            capabilities: Capabilities { links_to_page, ..config.capabilities },
            site: config.site,
            device: config.device,
            environment: config.environment,
            notices: Notices::default(),
            session: config.session,
            client: Client::new(),
            jobs: Client::new(),
            searchers: BTreeMap::new(),
            worker_fault: None,
            guards_exit: false,
            rng: fastrand::Rng::with_seed(config.seed),
            effects: Vec::new(),
            follow_ups: VecDeque::new(),
        }
    }

    pub fn effect(&mut self, effect: impl Into<Effect>) {
        self.effects.push(effect.into());
    }

    /// Makes the custom element dispatch a DOM event.
    pub fn emit(&mut self, name: &'static str, detail: Value) {
        self.effect(ElementEffect::Notify(Notification::Event(name), detail));
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Queues `action` to be handled next. This is how one part asks another to do something.
    pub fn follow_up(&mut self, action: impl Into<A>) {
        self.follow_ups.push_back(action.into());
    }

    pub fn next_follow_up(&mut self) -> Option<A> {
        self.follow_ups.pop_front()
    }

    pub fn guard_exit(&mut self, guards: bool) {
        if std::mem::replace(&mut self.guards_exit, guards) != guards {
            self.effect(PageEffect::GuardExit(guards));
        }
    }

    pub fn random_seed(&mut self) -> u32 {
        self.rng.u32(..)
    }

    pub fn has_worker(&self) -> bool {
        self.worker_fault.is_none()
    }

    /// The id of the request that was sent last.
    pub fn last_request(&self) -> RequestId {
        self.client.last_id()
    }

    pub fn is_awaiting_reply(&self, id: RequestId) -> bool {
        self.client.pending(id).is_some()
    }

    pub fn is_awaiting_any_reply_since(&self, id: RequestId) -> bool {
        self.client.is_any_pending_since(id)
    }

    /// Sends a request that gets no reply.
    pub fn post<R: Request>(&mut self, request: R) {
        if self.has_worker() {
            self.effect(Effect::Post(R::WORKER, message(self.session, None, request)));
        }
    }

    /// Sends a request whose reply is of no interest. An error is shown.
    pub fn send(&mut self, request: impl Request) {
        self.start(request, |result| result.map_or_else(Next::ShowError, |_| Next::Nothing));
    }

    /// Sends a request whose reply `then` turns into an action. An error is shown instead.
    pub fn request<R: Request, B: Into<A>>(
        &mut self,
        request: R,
        then: impl FnOnce(R::Reply) -> B + 'static,
    ) {
        self.start(request, |result| {
            result.map_or_else(Next::ShowError, |reply| Next::Action(then(reply).into()))
        });
    }

    /// As [`request`](Self::request), but `then` takes an error too.
    pub fn try_request<R: Request, B: Into<A>>(
        &mut self,
        request: R,
        then: impl FnOnce(Result<R::Reply, Error>) -> B + 'static,
    ) {
        self.start(request, |result| Next::Action(then(result).into()));
    }

    /// Asks the board's worker for a copy of `part`, and sends the job that `job` makes of the copy.
    /// `then` takes the job's reply, or an error from either worker.
    pub fn start_job<R: Request, B: Into<A>>(
        &mut self,
        part: TakeCopy,
        job: impl FnOnce(BoardCopy) -> R + 'static,
        then: impl FnOnce(Result<R::Reply, Error>) -> B + 'static,
    ) -> JobId {
        let session = self.session;
        let id = self.jobs.expect::<R>(|result| Next::Action(then(result).into()));
        let encode = move |copy: BoardCopy| (copy.revision, message(session, Some(id), job(copy)));
        self.start(part, move |copy| Next::PostJob(id, copy.map(encode)));
        JobId(id)
    }

    /// Sends a job that needs no copy of the board.
    pub fn run_job<R: Request, B: Into<A>>(
        &mut self,
        job: R,
        then: impl FnOnce(Result<R::Reply, Error>) -> B + 'static,
    ) -> JobId {
        self.try_request(job, then);
        JobId(self.jobs.last_id())
    }

    /// Gives a batch of soups to the search's worker with this index.
    pub fn search_soups<B: Into<A>>(
        &mut self,
        index: u8,
        batch: SearchSoups,
        then: impl FnOnce(Result<Census, Error>) -> B + 'static,
    ) {
        let worker = WorkerKind::Searcher(index);
        let id = self
            .client_of(worker)
            .expect::<SearchSoups>(|result| Next::Action(then(result).into()));
        self.effect(Effect::Post(worker, message(self.session, Some(id), batch)));
    }

    /// Ends the search's workers. The batches that they had get no reply.
    pub fn dismiss_searchers(&mut self) {
        for (&index, client) in &mut self.searchers {
            client.fail_all(&Error::Cancelled);
            self.effects.push(Effect::Dismiss(WorkerKind::Searcher(index)));
        }
    }

    /// `None` once the job has ended.
    pub fn job_progress(&self, JobId(id): JobId) -> Option<Progress> {
        self.jobs.pending(id).map(|job| job.progress)
    }

    /// Ends the job with [`Error::Cancelled`], unless it has already ended.
    pub fn cancel_job(&mut self, JobId(id): JobId) {
        if self.jobs.pending(id).is_some() {
            self.post(Cancel(id));
            self.on_reply(WorkerKind::Job, id, Err(Error::Cancelled));
        }
    }

    fn start<R: Request>(
        &mut self,
        request: R,
        then: impl FnOnce(Result<R::Reply, Error>) -> Next<A> + 'static,
    ) {
        let id = self.client_of(R::WORKER).expect::<R>(then);
        match self.worker_fault.clone() {
            None => self.effect(Effect::Post(R::WORKER, message(self.session, Some(id), request))),
            Some(fault) => self.fail_requests(R::WORKER, &fault),
        }
    }

    fn client_of(&mut self, worker: WorkerKind) -> &mut Client<Next<A>> {
        match worker {
            WorkerKind::Board | WorkerKind::TicTacToe => &mut self.client,
            WorkerKind::Job => &mut self.jobs,
            WorkerKind::Searcher(index) => self.searchers.entry(index).or_insert_with(Client::new),
        }
    }

    pub fn on_worker(&mut self, worker: WorkerKind, event: WorkerEvent) -> Option<WorkerNews> {
        let is_job = worker.runs_jobs();
        match event {
            WorkerEvent::Message(Event::Life(event)) => return Some(WorkerNews::Life(event)),
            WorkerEvent::Message(Event::Reply(id, result)) => self.on_reply(worker, id, result),
            WorkerEvent::Message(Event::Progress(id, percent)) => {
                self.client_of(worker).pending_mut(id)?.progress.percent = percent;
            }
            // The job worker holds nothing but its jobs, so there is nothing to restore.
            WorkerEvent::Restarted { .. } if is_job => self.fail_requests(worker, &Error::Crashed),
            WorkerEvent::Unavailable(fault) if is_job => self.fail_requests(worker, &fault),
            WorkerEvent::Restarted { culprit } => {
                if self.worker_fault.take().is_some() {
                    self.notices.clear();
                }
                if let Some(id) = culprit {
                    self.on_reply(worker, id, Err(Error::Crashed));
                }
                self.fail_requests(worker, &Error::Interrupted);
                return Some(WorkerNews::Restarted);
            }
            WorkerEvent::Unavailable(fault) => {
                self.fail_requests(worker, &fault);
                self.notices.report(&fault);
                self.worker_fault = Some(fault);
            }
        }
        None
    }

    fn on_reply(&mut self, worker: WorkerKind, id: RequestId, result: Result<Reply, Error>) {
        if let Some(next) = self.client_of(worker).on_reply(id, result) {
            self.follow(next);
        }
    }

    fn fail_requests(&mut self, worker: WorkerKind, error: &Error) {
        for next in self.client_of(worker).fail_all(error) {
            self.follow(next);
        }
    }

    fn follow(&mut self, next: Next<A>) {
        match next {
            Next::Nothing => {}
            Next::Action(action) => self.follow_ups.push_back(action),
            Next::ShowError(error) => self.notices.report(&error),
            Next::PostJob(id, Err(error)) => self.on_reply(WorkerKind::Job, id, Err(error)),
            Next::PostJob(id, Ok((revision, bytes))) => {
                // The job may have been cancelled while its copy was being taken.
                if let Some(job) = self.jobs.pending_mut(id) {
                    job.progress.revision = Some(revision);
                    self.effect(Effect::Post(WorkerKind::Job, bytes));
                }
            }
        }
    }
}

/// With no id, the worker sends no reply.
fn message<R: Request>(session: SessionId, id: Option<RequestId>, request: R) -> Vec<u8> {
    encode(&PageMessage::Request { session, id, command: R::Command::from(request) })
}
