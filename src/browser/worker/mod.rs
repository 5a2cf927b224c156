//! The page's end of the workers: one for each game, shared by every copy of it on the page.

mod lifecycle;

use std::cell::RefCell;
use std::marker::PhantomData;

use gloo_events::EventListener;
use gridplay_links::GameKind;
use gridplay_worker::protocol::life::Event;
use gridplay_worker::protocol::{Answer, News, Report, Request, SessionId, Ticket};
use js_sys::{Array, Uint8Array};
use serde::Serialize;
use web_sys::{Blob, Worker};
use yew::Callback;

use crate::ui::sentence;
pub use lifecycle::fetch_ahead;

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
            lifecycle::start(game);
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

fn post(worker: &Worker, bytes: &[u8]) {
    let buffer = Uint8Array::from(bytes).buffer();
    let _ = worker.post_message_with_transfer(&buffer, &Array::of1(&buffer));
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
