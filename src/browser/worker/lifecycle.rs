//! Starting a worker, and starting it again when it dies or is of another build.
//!
//! Its script and wasm are fetched once and started from a blob, which is the one way that works
//! from another origin, in a sandbox and from disk alike.

use std::cell::Cell;

use gridplay_links::GameKind;
use gridplay_worker::protocol::BUILD;
use js_sys::{Array, Function, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, BlobPropertyBag, ErrorEvent, MessageEvent, RequestCache, Url, Worker};

use super::{Signal, State, deliver, post, with_line};
use crate::browser::{files, late, listen, now, random_seed, site, window};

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

thread_local! {
    static FETCHES_AHEAD: Cell<bool> = const { Cell::new(false) };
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

pub(super) fn start(game: GameKind) {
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
