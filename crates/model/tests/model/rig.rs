//! A host for either game that stands in for the browser.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use gridplay_links::{Colours, GridLines, Settings, Theme};
use gridplay_links::{GameKind, Query};
use gridplay_model::life::recording::Look;
use gridplay_model::scene::{Scene, Vec2};
use gridplay_model::scripting::{Call, CallId, Notification, Value};
use gridplay_model::storage::{Backend, StorageRequest, Store};
use gridplay_model::supervisor::{Input, Output, Supervisor, TICK_MS};
use gridplay_model::{
    Capabilities, Config, Device, Effect, ElementEffect, ElementEvent, Environment, Game,
    HostEvent, PageEffect, PageEvent, Site, WorkerEvent,
};
use gridplay_picture::{Palette, Stamp};
use gridplay_protocol::{
    BUILD, JobCommand, PageMessage, RequestId, WorkerKind, WorkerMessage, decode, encode,
};
use gridplay_worker::{Clock, JobServer, Server};

use crate::browser::{Browser, carry_out};

pub const SESSION: u32 = 1;
pub const CANVAS: Vec2 = Vec2::new(800.0, 600.0);
pub const IN_SIGHT: Environment = Environment {
    is_in_sight: true,
    is_dark: false,
    colours: 0,
    prefers_reduced_motion: false,
    pixel_ratio: 1.0,
    settings: Settings {
        theme: Theme::Auto,
        colours: Colours::Warm,
        grid: GridLines::Plain,
        shows_status_line: false,
    },
};
const FRAME_MS: f64 = 1000.0 / 60.0;
/// The worker's clock moves on by this much each time that it is read.
const CLOCK_READ_MS: f64 = 0.125;

pub struct Rig<G, S> {
    pub game: G,
    /// How long a message takes each way.
    pub latency_ms: f64,
    pub canvas: Vec2,
    pub scene: Option<Scene>,
    pub storage: Browser,
    store: Store<Browser>,
    /// How long storage takes to begin on a request. With no delay, it answers within the action.
    pub storage_delay_ms: f64,
    to_storage: VecDeque<(f64, StorageRequest)>,
    pub downloads: Vec<Vec<u8>>,
    /// The scene that was last saved as a picture.
    pub picture: Option<Scene>,
    pub guards_exit: bool,
    pub clipboard: Option<String>,
    pub answers: Vec<(CallId, Result<Value, String>)>,
    pub events: Vec<(&'static str, Value)>,
    pub properties: Option<Value>,
    /// Where the game last navigated to.
    pub address: gridplay_links::Address,
    is_learn: bool,
    last_call: CallId,
    /// Called each time that the worker has taken a request.
    pub on_request: fn(&mut Self),
    pub on_paint: fn(&mut Self),
    /// For those two to write in.
    pub log: Vec<(f64, String)>,
    pub worker: Option<S>,
    pub workers_started: u32,
    pub is_offline: bool,
    pub last_request: Option<RequestId>,
    /// Started by the first job. It has no supervisor.
    pub job_worker: Option<JobServer>,
    new_worker: fn(Clock) -> S,
    supervisor: Supervisor,
    time: Rc<Cell<f64>>,
    to_worker: VecDeque<(f64, Vec<u8>)>,
    to_page: VecDeque<(f64, Input)>,
    from_job_workers: VecDeque<(f64, WorkerKind, WorkerMessage)>,
    /// When each [`Alarm`] is due.
    alarms: [Option<f64>; 5],
}

#[derive(Clone, Copy)]
enum Alarm {
    Timer,
    Frame,
    Tick,
    Work,
    Job,
}

impl<G: Game, S: Server> Rig<G, S> {
    /// Opens `options`, and lets no time pass.
    pub fn start(capabilities: Capabilities, options: &str, new_worker: fn(Clock) -> S) -> Self {
        Self::start_in(Browser::default(), 1e6, capabilities, options, new_worker)
    }

    pub fn start_in(
        storage: Browser,
        now: f64,
        capabilities: Capabilities,
        options: &str,
        new_worker: fn(Clock) -> S,
    ) -> Self {
        let site = Site { page: "site/".to_owned(), folder: "site/".to_owned(), language: None };
        let config = Config {
            capabilities,
            site,
            session: SESSION,
            seed: 1,
            device: Device { cores: 3, ..Device::default() },
            environment: IN_SIGHT,
        };
        let mut rig = Self {
            game: G::new(config),
            latency_ms: 1.0,
            canvas: CANVAS,
            scene: None,
            store: Store::new(storage.clone()),
            storage,
            storage_delay_ms: 0.0,
            to_storage: VecDeque::new(),
            downloads: Vec::new(),
            picture: None,
            guards_exit: false,
            clipboard: None,
            answers: Vec::new(),
            events: Vec::new(),
            properties: None,
            address: Default::default(),
            is_learn: capabilities.has_learners,
            last_call: 0,
            on_request: |_| {},
            on_paint: |_| {},
            log: Vec::new(),
            worker: None,
            workers_started: 0,
            is_offline: false,
            last_request: None,
            job_worker: None,
            new_worker,
            supervisor: Supervisor::default(),
            time: Rc::new(Cell::new(now)),
            to_worker: VecDeque::new(),
            to_page: VecDeque::new(),
            from_job_workers: VecDeque::new(),
            alarms: [None; 5],
        };
        rig.report(Input::Open(SESSION));
        rig.act(HostEvent::Open(Query::parse(options)));
        rig
    }

    pub fn now(&self) -> f64 {
        self.time.get()
    }

    /// Lets no time pass, so the worker has not yet heard of it.
    pub fn act(&mut self, action: impl Into<G::Action>) {
        let mut queue = VecDeque::from([action.into()]);
        while let Some(action) = queue.pop_front() {
            for effect in self.game.update(self.now(), action) {
                match effect {
                    Effect::Page(PageEffect::Storage(request))
                        if self.storage_delay_ms == 0.0 && self.to_storage.is_empty() =>
                    {
                        queue.extend(self.ask_store(*request).map(Into::into));
                    }
                    effect => queue.extend(self.execute(effect).map(Into::into)),
                }
            }
        }
    }

    fn ask_store(
        &mut self,
        request: StorageRequest,
    ) -> impl Iterator<Item = HostEvent> + use<G, S> {
        carry_out(&mut self.store, G::KIND, request)
            .into_iter()
            .map(|it| HostEvent::Page(PageEvent::Storage(Box::new(it))))
    }

    /// Another tab has announced a change to what is stored.
    pub fn hear_of_change(&mut self) {
        self.to_storage.push_back((self.now(), StorageRequest::Refresh));
    }

    /// Calls a method of the element. An argument called `file` is its pattern.
    pub fn call(&mut self, method: &str, arguments: &str) -> CallId {
        let arguments = Query::parse(arguments);
        let file = arguments.get("file").unwrap_or_default().into();
        self.last_call += 1;
        let id = self.last_call;
        self.act(HostEvent::Element(ElementEvent::Call(Call {
            id,
            method: method.to_owned(),
            arguments,
            file,
        })));
        id
    }

    pub fn answer(&self, call: CallId) -> Option<Result<Value, String>> {
        self.answers.iter().find(|(id, _)| *id == call).map(|(_, answer)| answer.clone())
    }

    /// Calls a method, and waits for its answer.
    pub fn ask(&mut self, method: &str, arguments: &str) -> Result<Value, String> {
        let call = self.call(method, arguments);
        let end = self.now() + 600_000.0;
        while self.answer(call).is_none() && self.step(end) {}
        self.answer(call).unwrap()
    }

    /// The names of the events since this was last asked, but for `generation`.
    pub fn take_events(&mut self) -> Vec<&'static str> {
        self.events.drain(..).map(|(name, _)| name).filter(|name| *name != "generation").collect()
    }

    pub fn wait(&mut self, milliseconds: f64) {
        let end = self.now() + milliseconds;
        while self.step(end) {}
        self.time.set(self.now().max(end));
    }

    /// Waits until nothing is left to happen, which a game that plays never reaches.
    pub fn settle(&mut self) {
        let end = self.now() + 600_000.0;
        while self.step(end) {}
        assert!(!self.step(f64::MAX), "the game never came to rest");
    }

    /// The browser reports the death.
    pub fn crash_worker(&mut self) {
        self.kill_worker_silently();
        self.report(Input::Died);
    }

    /// Makes the fetch of the worker that is under way fail, and all later ones until `is_offline` is cleared.
    pub fn go_offline(&mut self) {
        self.is_offline = true;
        self.to_page.clear();
        self.report(Input::Fetched(Err("offline".to_owned())));
    }

    pub fn kill_worker_silently(&mut self) {
        self.worker = None;
    }

    /// Takes the next event, if that is due by `end`.
    fn step(&mut self, end: f64) -> bool {
        let queues = [
            self.to_worker.front().map(|it| it.0),
            self.to_page.front().map(|it| it.0),
            self.from_job_workers.front().map(|it| it.0),
            self.to_storage.front().map(|it| it.0),
        ];
        let times = queues.into_iter().chain(self.alarms).enumerate();
        // Messages go first among all that is overdue, as they do in a worker.
        let next = times
            .filter_map(|(index, time)| Some((time?.max(self.now()), index)))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        let Some((time, index)) = next.filter(|(time, _)| *time <= end) else { return false };
        self.time.set(time);
        match index {
            0 => self.deliver_to_worker(),
            1 => {
                let (_, input) = self.to_page.pop_front().unwrap();
                self.report(input);
            }
            2 => {
                if let Some((_, kind, WorkerMessage::Event { event, .. })) =
                    self.from_job_workers.pop_front()
                {
                    self.act(HostEvent::Worker(kind, WorkerEvent::Message(event)));
                }
            }
            3 => {
                let (_, request) = self.to_storage.pop_front().unwrap();
                self.ask_store(request).for_each(|event| self.act(event));
            }
            _ => self.ring(
                [Alarm::Timer, Alarm::Frame, Alarm::Tick, Alarm::Work, Alarm::Job][index - 4],
            ),
        }
        true
    }

    fn set(&mut self, alarm: Alarm, wait: Option<f64>) {
        self.alarms[alarm as usize] = wait.map(|wait| self.now() + wait);
    }

    fn ring(&mut self, alarm: Alarm) {
        self.set(alarm, None);
        match alarm {
            Alarm::Timer => self.act(HostEvent::Timer),
            Alarm::Frame => self.act(HostEvent::Frame(Some(self.canvas))),
            Alarm::Tick => self.report(Input::Tick),
            Alarm::Work => {
                let wait = self.with_worker(|worker, send| worker.work(send));
                self.set(Alarm::Work, wait.flatten());
            }
            Alarm::Job => {
                let wait = self.with_job_worker(|worker, send| worker.work(send));
                self.set(Alarm::Job, wait);
            }
        }
    }

    fn clock(&self) -> Clock {
        let time = Rc::clone(&self.time);
        Rc::new(move || time.replace(time.get() + CLOCK_READ_MS))
    }

    pub fn crash_job_worker(&mut self) {
        self.job_worker = None;
        self.from_job_workers.clear();
        self.act(HostEvent::Worker(WorkerKind::Job, WorkerEvent::Restarted { culprit: None }));
    }

    fn with_job_worker<T>(
        &mut self,
        run: impl FnOnce(&mut JobServer, &mut dyn FnMut(WorkerMessage)) -> T,
    ) -> T {
        let clock = self.clock();
        run(self.job_worker.get_or_insert_with(|| JobServer::new(clock)), &mut |message| {
            let due = self.time.get() + self.latency_ms;
            let place = self.from_job_workers.partition_point(|it| it.0 <= due);
            self.from_job_workers.insert(place, (due, WorkerKind::Job, message));
        })
    }

    /// A batch is run at once. Its reply takes a time for each soup, and longer from a later worker,
    /// so that replies come out of order.
    fn run_batch(&mut self, kind: WorkerKind, index: u8, bytes: &[u8]) {
        let (mut server, mut messages) = (JobServer::new(Rc::new(|| 0.0)), Vec::new());
        let message = decode(bytes).unwrap();
        let PageMessage::Request { command: JobCommand::SearchSoups(batch), .. } = &message else {
            panic!()
        };
        let due = self.now()
            + (batch.numbers.end - batch.numbers.start) as f64 * 10.0 * f64::from(index + 1);
        server.receive(message, &mut drop);
        while server.work(&mut |message| messages.push(message)).is_some() {}
        for message in messages {
            let place = self.from_job_workers.partition_point(|it| it.0 <= due);
            self.from_job_workers.insert(place, (due, kind, message));
        }
    }

    fn deliver_to_worker(&mut self) {
        let (_, bytes) = self.to_worker.pop_front().unwrap();
        let message: PageMessage<S::Command> = decode(&bytes).unwrap();
        let id = if let PageMessage::Request { id, .. } = message { id } else { None };
        if self.with_worker(|worker, send| worker.receive(message, send)).is_some() {
            self.set(Alarm::Work, Some(0.0));
            if id.is_some() {
                self.last_request = id;
                (self.on_request)(self);
            }
        }
    }

    fn with_worker<T>(
        &mut self,
        run: impl FnOnce(&mut S, &mut dyn FnMut(WorkerMessage)) -> T,
    ) -> Option<T> {
        let mut send = |message| {
            let message = decode(&encode(&message)).unwrap();
            self.to_page.push_back((self.time.get() + self.latency_ms, Input::Message(message)));
        };
        Some(run(self.worker.as_mut()?, &mut send))
    }

    fn report(&mut self, input: Input) {
        for output in self.supervisor.update(self.now(), input) {
            let soon = self.now() + self.latency_ms;
            match output {
                Output::Fetch { .. } => {
                    let result = if self.is_offline { Err("offline".to_owned()) } else { Ok(()) };
                    self.to_page.push_back((soon, Input::Fetched(result)));
                }
                Output::Spawn => {
                    self.worker = Some((self.new_worker)(self.clock()));
                    self.workers_started += 1;
                    self.to_page.push_back((soon, Input::Handshake(BUILD.to_owned())));
                }
                Output::Terminate => {
                    self.worker = None;
                    self.to_worker.clear();
                    self.to_page.clear();
                }
                Output::Post(bytes) => self.to_worker.push_back((soon, bytes)),
                Output::ScheduleTick => self.set(Alarm::Tick, Some(TICK_MS.into())),
                Output::Deliver(_, event) => {
                    let is_life = G::KIND == GameKind::Life;
                    let kind = if is_life { WorkerKind::Board } else { WorkerKind::TicTacToe };
                    self.act(HostEvent::Worker(kind, event));
                }
            }
        }
    }

    fn execute(&mut self, effect: Effect) -> Option<HostEvent> {
        match effect {
            Effect::Post(WorkerKind::Job, bytes) => {
                self.with_job_worker(|worker, send| worker.receive(decode(&bytes).unwrap(), send));
                self.set(Alarm::Job, Some(0.0));
            }
            Effect::Post(kind @ WorkerKind::Searcher(index), bytes) => {
                self.run_batch(kind, index, &bytes)
            }
            Effect::Dismiss(kind) => self.from_job_workers.retain(|it| it.1 != kind),
            Effect::Post(_, bytes) => self.report(Input::Post(bytes)),
            Effect::SetTimer(wait) => self.set(Alarm::Timer, wait.map(f64::ceil)),
            Effect::RequestFrame => self.set(Alarm::Frame, Some(FRAME_MS)),
            Effect::Paint(scene) => {
                self.scene = Some(*scene);
                (self.on_paint)(self);
            }
            Effect::ReadLook(request) => {
                // Each letter is a solid bar.
                let stamp = |text: &String| Stamp {
                    width: 4 * text.len(),
                    coverage: vec![255; 32 * text.len()],
                };
                let stamps = request.labels.iter().chain(&request.captions).map(stamp).collect();
                return Some(HostEvent::Look(Look { palette: Palette::new(false, &[]), stamps }));
            }
            Effect::Page(effect) => return self.execute_as_page(effect),
            Effect::Element(ElementEffect::Answer(call, result)) => {
                self.answers.push((call, result))
            }
            Effect::Element(ElementEffect::Notify(Notification::Event(name), detail)) => {
                self.events.push((name, detail))
            }
            Effect::Element(ElementEffect::Notify(Notification::Properties, value)) => {
                self.properties = Some(value)
            }
            _ => {}
        }
        None
    }

    fn execute_as_page(&mut self, effect: PageEffect) -> Option<HostEvent> {
        match effect {
            PageEffect::Storage(request) => {
                self.to_storage.push_back((self.now() + self.storage_delay_ms, *request));
            }
            PageEffect::Download { bytes, .. } => self.downloads.push(bytes),
            PageEffect::DownloadScene { scene, .. } => self.picture = Some(*scene),
            PageEffect::WriteClipboard(what, text) => {
                self.clipboard = Some(text);
                return Some(HostEvent::Page(PageEvent::ClipboardWritten {
                    what,
                    has_worked: true,
                }));
            }
            PageEffect::ReadClipboard => {
                return Some(HostEvent::Page(PageEvent::ClipboardRead(self.clipboard.clone())));
            }
            PageEffect::Navigate(fragment) => {
                self.address = gridplay_links::Address::parse(&fragment).unwrap();
                // The other tabs have games of their own.
                let is_learn = self.address.tab == gridplay_links::Tab::Learn;
                return (is_learn == self.is_learn)
                    .then(|| HostEvent::Open(self.address.query.clone()));
            }
            PageEffect::ReadText(slot) => {
                return Some(HostEvent::Page(PageEvent::TextRead(slot, self.storage.text(slot))));
            }
            PageEffect::WriteText(slot, text) => {
                self.storage.set_text(slot, &text);
                return self
                    .storage
                    .disk()
                    .error
                    .map(|_| HostEvent::Page(PageEvent::TextRefused(slot)));
            }
            PageEffect::GuardExit(guards) => self.guards_exit = guards,
        }
        None
    }
}
