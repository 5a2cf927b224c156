//! The page's end of the workers: one for each game, shared by every copy of it on the page.
//!
//! The script and wasm of each are fetched once and started from a blob, which is the one way that works from
//! another origin, in a sandbox and from disk alike.

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;

use gloo_events::EventListener;
use gridplay_links::GameKind;
use gridplay_worker::protocol::life::Event;
use gridplay_worker::protocol::{Answer, BUILD, News, Report, Request, SessionId, Ticket};
use js_sys::{Array, Function, Reflect, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, BlobPropertyBag, ErrorEvent, MessageEvent, RequestCache, Url, Worker};
use yew::Callback;

use super::{files, late, listen, now, random_seed, site, window};
use crate::ui::sentence;

/// Follows the worker's own script.
const BOOT: &str = include_str!("boot.js");
/// Asks `boot.js` to fetch the worker's late code.
const FETCH_AHEAD: &str = "late";
/// What `late.js` throws.
const LATE_CODE_IS_MISSING: &str = "late code is missing";

const STOPPED: &str = "The engine stopped unexpectedly.";
const KEEPS_STOPPING: &str = "The engine keeps stopping. Reload the page to try again.";
const OUT_OF_DATE: &str =
    "Gridplay has just been updated. Reload the page to go on; your work is kept.";
/// Two deaths within this many milliseconds mean that starting again is not helping.
const SHORTEST_LIFE: f64 = 1000.0;

pub type Outcome = Result<Answer, String>;

pub enum Signal {
    Life(Event),
    /// A new worker has replaced one that died, and knows nothing of the session.
    Restarted,
    /// There is no worker, or it lacks something, for this reason.
    Trouble(String),
}

/// One game's line to its worker. Dropping it frees all that the game held there.
pub struct Session<T> {
    game: GameKind,
    id: SessionId,
    requests: PhantomData<T>,
}

type Awaited = (SessionId, Ticket, Callback<Outcome>);

#[derive(Default)]
struct Line {
    state: State,
    sessions: Vec<(SessionId, Callback<Signal>)>,
    awaited: Vec<Awaited>,
    /// Requests made before the worker was ready.
    unsent: Vec<Vec<u8>>,
    last_number: u32,
    last_death: f64,
    /// The address of the script, and the wasm.
    files: Option<(String, Blob)>,
    is_past_the_cache: bool,
}

impl Line {
    fn next_number(&mut self) -> u32 {
        self.last_number = self.last_number.wrapping_add(1);
        self.last_number
    }
}

#[derive(Default)]
enum State {
    #[default]
    Unstarted,
    Fetching,
    Running {
        worker: Worker,
        is_ready: bool,
        life: u32,
        _listeners: [EventListener; 2],
    },
    Lost(String),
}

thread_local! {
    static LINES: RefCell<[Line; 2]> = RefCell::default();
    static FETCHES_AHEAD: Cell<bool> = const { Cell::new(false) };
}

/// Callbacks are never run inside `change`, since they may send requests of their own.
fn with_line<T>(game: GameKind, change: impl FnOnce(&mut Line) -> T) -> T {
    LINES.with_borrow_mut(|lines| change(&mut lines[game as usize]))
}

impl<T: Serialize> Session<T> {
    pub fn open(game: GameKind, on_signal: Callback<Signal>) -> Self {
        let (id, needs_start) = with_line(game, |line| {
            let id = line.next_number();
            line.sessions.push((id, on_signal));
            (id, matches!(line.state, State::Unstarted | State::Lost(_)))
        });
        if needs_start {
            start(game);
        }
        Self { game, id, requests: PhantomData }
    }

    /// `then` is called once, unless the session is dropped first.
    pub fn ask(&self, body: T, then: Option<Callback<Outcome>>) {
        send(self.game, self.id, Some(body), then);
    }
}

impl<T> Drop for Session<T> {
    fn drop(&mut self) {
        send(self.game, self.id, None::<()>, None);
        with_line(self.game, |line| {
            line.sessions.retain(|(id, _)| *id != self.id);
            line.awaited.retain(|(id, ..)| *id != self.id);
        });
    }
}

fn send(
    game: GameKind,
    session: SessionId,
    body: Option<impl Serialize>,
    then: Option<Callback<Outcome>>,
) {
    let ticket = with_line(game, Line::next_number);
    let bytes = postcard::to_allocvec(&Request { session, ticket, body }).unwrap_or_default();
    dispatch(game, bytes, then.map(|then| (session, ticket, then)));
}

fn dispatch(game: GameKind, bytes: Vec<u8>, awaited: Option<Awaited>) {
    let refusal = with_line(game, |line| {
        match &line.state {
            State::Lost(reason) => return Some((awaited?.2, reason.clone())),
            State::Running { worker, is_ready: true, .. } => post(worker, &bytes),
            _ => line.unsent.push(bytes),
        }
        line.awaited.extend(awaited);
        None
    });
    refusal.into_iter().for_each(|(then, reason)| then.emit(Err(reason)));
}

/// Has Life's worker fetch its late code now, so that it need not wait when it first calls some.
pub fn fetch_ahead() {
    FETCHES_AHEAD.set(true);
    with_line(GameKind::Life, |line| {
        if let State::Running { worker, is_ready: true, .. } = &line.state {
            let _ = worker.post_message(&FETCH_AHEAD.into());
        }
    });
}

fn post(worker: &Worker, bytes: &[u8]) {
    let buffer = Uint8Array::from(bytes).buffer();
    let _ = worker.post_message_with_transfer(&buffer, &Array::of1(&buffer));
}

fn start(game: GameKind) {
    let (files, is_past_the_cache) = with_line(game, |line| {
        line.state = State::Fetching;
        (line.files.clone(), line.is_past_the_cache)
    });
    let Some((script, wasm)) = files else {
        let cache = if is_past_the_cache { RequestCache::Reload } else { RequestCache::Default };
        return spawn_local(async move {
            match fetch_files(game, cache).await {
                Ok(files) => {
                    with_line(game, |line| line.files = Some(files));
                    start(game);
                }
                Err(cause) => give_up(
                    game,
                    &format!(
                        "The engine could not be loaded: {cause}. Reload the page to try again."
                    ),
                ),
            }
        });
    };
    match spawn(game, &script, &wasm) {
        Ok(running) => with_line(game, |line| line.state = running),
        Err(_) => {
            give_up(game, "This browser, or the page round the game, does not allow web workers.")
        }
    }
}

async fn fetch_files(game: GameKind, cache: RequestCache) -> Result<(String, Blob), String> {
    let address = |ending| site::address_of(&format!("{}-worker{ending}", game.name()));
    let script = files::fetch(&address(".js"), cache, usize::MAX).await?;
    let wasm = files::fetch(&address("_bg.wasm"), cache, usize::MAX).await?;
    let options = BlobPropertyBag::new();
    options.set_type("text/javascript");
    let script = Blob::new_with_blob_sequence_and_options(
        &Array::of3(&script, &";".into(), &BOOT.into()),
        &options,
    );
    Ok((
        script.and_then(|script| Url::create_object_url_with_blob(&script)).unwrap_or_default(),
        wasm,
    ))
}

fn spawn(game: GameKind, script: &str, wasm: &Blob) -> Result<State, JsValue> {
    let (worker, life) = (Worker::new(script)?, random_seed());
    worker.post_message(&Array::of3(wasm, &lock_name(life), &site::get().page.into()))?;
    let on_message =
        move |event: &web_sys::Event| match event.unchecked_ref::<MessageEvent>().data() {
            data if data.is_string() => greet(game, life, data == BUILD),
            data => postcard::from_bytes(&Uint8Array::new(&data).to_vec())
                .into_iter()
                .for_each(|report| deliver(game, report)),
        };
    let on_error = move |event: &web_sys::Event| {
        event.prevent_default();
        let message = event.dyn_ref().map(ErrorEvent::message).unwrap_or_default();
        mourn(game, life, message.ends_with(LATE_CODE_IS_MISSING).then_some(late::NOT_LOADED));
    };
    let listeners = [
        listen(&worker, "message", Box::new(on_message)),
        listen(&worker, "error", Box::new(on_error)),
    ];
    Ok(State::Running { worker, is_ready: false, life, _listeners: listeners })
}

/// A guest takes no lock, since that would keep its host out of the back-forward cache.
fn lock_name(life: u32) -> JsValue {
    if site::get().is_guest { JsValue::NULL } else { format!("gridplay-{life}").into() }
}

fn greet(game: GameKind, life: u32, is_our_build: bool) {
    if !is_our_build {
        return refetch(game, OUT_OF_DATE);
    }
    with_line(game, |line| {
        if let State::Running { worker, is_ready, .. } = &mut line.state {
            *is_ready = true;
            line.unsent.drain(..).for_each(|bytes| post(worker, &bytes));
        }
    });
    if FETCHES_AHEAD.get() {
        fetch_ahead();
    }
    let _ = on_release(&lock_name(life), Closure::once_into_js(move || mourn(game, life, None)));
}

fn on_release(lock: &JsValue, then: JsValue) -> Result<(), JsValue> {
    let method =
        |object: &JsValue, name: &str| Reflect::get(object, &name.into())?.dyn_into::<Function>();
    if !lock.is_null() {
        let locks = Reflect::get(&window().navigator(), &"locks".into())?;
        let request = method(&locks, "request")?.call2(&locks, lock, &then)?;
        // A sandbox refuses locks, and then only errors are noticed.
        method(&request, "catch")?.call1(&request, &Closure::once_into_js(|| {}))?;
    }
    Ok(())
}

/// The files did not make a worker of our build. A cache may have kept old ones, so try once more.
fn refetch(game: GameKind, complaint: &str) {
    stop(game);
    let has_tried = with_line(game, |line| {
        line.files = None;
        std::mem::replace(&mut line.is_past_the_cache, true)
    });
    if has_tried { give_up(game, complaint) } else { start(game) }
}

fn mourn(game: GameKind, dead: u32, cause: Option<&str>) {
    let was_ready = with_line(game, |line| match line.state {
        State::Running { life, is_ready, .. } if life == dead => Some(is_ready),
        _ => None,
    });
    match was_ready {
        None => {}
        Some(false) => {
            refetch(game, "The engine could not be started. Reload the page to try again.")
        }
        Some(true)
            if with_line(game, |line| now() - std::mem::replace(&mut line.last_death, now()))
                < SHORTEST_LIFE =>
        {
            give_up(game, cause.unwrap_or(KEEPS_STOPPING));
        }
        Some(true) => {
            stop(game);
            start(game);
            // Requests are taken in order, so the oldest is to blame and the rest may be tried again.
            let culprit =
                with_line(game, |line| (!line.awaited.is_empty()).then(|| line.awaited.remove(0)));
            culprit.inspect(|(.., then)| then.emit(Err(cause.unwrap_or(STOPPED).to_owned())));
            announce(game, STOPPED, &|| Signal::Restarted);
            cause.inspect(|&cause| tell_all(game, &|| Signal::Trouble(cause.to_owned())));
        }
    }
}

fn stop(game: GameKind) {
    if let State::Running { worker, .. } = with_line(game, |line| std::mem::take(&mut line.state)) {
        worker.terminate();
    }
}

fn give_up(game: GameKind, reason: &str) {
    stop(game);
    with_line(game, |line| {
        (line.state, line.unsent) = (State::Lost(reason.to_owned()), Vec::new())
    });
    announce(game, reason, &|| Signal::Trouble(reason.to_owned()));
}

/// Fails every request that is awaited, and then tells every session.
fn announce(game: GameKind, failure: &str, signal: &dyn Fn() -> Signal) {
    let awaited = with_line(game, |line| std::mem::take(&mut line.awaited));
    awaited.into_iter().for_each(|(.., then)| then.emit(Err(failure.to_owned())));
    tell_all(game, signal);
}

fn tell_all(game: GameKind, signal: &dyn Fn() -> Signal) {
    let sessions = with_line(game, |line| line.sessions.clone());
    sessions.into_iter().for_each(|(_, on_signal)| on_signal.emit(signal()));
}

fn deliver(game: GameKind, Report { session, news }: Report) {
    match news {
        News::Reply(ticket, outcome) => {
            let awaited = with_line(game, |line| {
                let index = line.awaited.iter().position(|(_, known, _)| *known == ticket)?;
                Some(line.awaited.remove(index))
            });
            if let Some((.., then)) = awaited {
                then.emit(outcome.map_err(|message| sentence(&message)));
            }
        }
        News::Life(event) => {
            if let Some((_, on_signal)) =
                with_line(game, |line| line.sessions.iter().find(|(id, _)| *id == session).cloned())
            {
                on_signal.emit(Signal::Life(event));
            }
        }
    }
}
