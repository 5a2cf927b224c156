//! The effects that only the full page has: storage, the clipboard and downloads.

use std::cell::Cell;

use gloo_events::EventListener;
use gridplay_links::GameKind;
use gridplay_model::{Effect, HostEvent, PageEffect, PageEvent};
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;
use yew::Callback;

use super::executor::HostEffects;
use crate::browser::dom::{listen, window};
use crate::browser::{clipboard, files};
use crate::storage::{self, texts};

pub fn page_effects(game: GameKind, on_event: Callback<HostEvent>) -> HostEffects {
    let on_event = on_event.reform(HostEvent::Page);
    let exit_guard = Cell::<Option<EventListener>>::default();
    HostEffects::Page(Box::new(move |effect, executor| {
        let on_event = on_event.clone();
        match effect {
            PageEffect::Storage(request) => storage::request(
                game,
                *request,
                on_event.reform(|it| PageEvent::Storage(Box::new(it))),
            ),
            PageEffect::ReadText(slot) => {
                on_event.emit(PageEvent::TextRead(slot, texts::read(slot)))
            }
            PageEffect::WriteText(slot, text) => {
                if !texts::write(slot, &text) {
                    on_event.emit(PageEvent::TextRefused(slot));
                }
            }
            PageEffect::Navigate(fragment) => drop(window().location().set_hash(&fragment)),
            PageEffect::WriteClipboard(what, text) => spawn_local(async move {
                let has_worked = clipboard::write(&text).await;
                on_event.emit(PageEvent::ClipboardWritten { what, has_worked });
            }),
            PageEffect::ReadClipboard => spawn_local(async move {
                on_event.emit(PageEvent::ClipboardRead(clipboard::read().await));
            }),
            PageEffect::Download { name, bytes } => files::download(&name, &bytes),
            PageEffect::DownloadScene { name, scene } => {
                executor.execute(Effect::Paint(scene));
                if let Some(canvas) = executor.canvas() {
                    files::download_png(name, &canvas);
                }
            }
            PageEffect::GuardExit(guards) => {
                exit_guard
                    .set(guards.then(|| listen(&window(), "beforeunload", Event::prevent_default)));
            }
        }
    }))
}
