//! Chooses the page's language. It is that of the link, or else of the menu, or else of the browser.

use gridplay_links::Address;
use gridplay_model::storage::Slot;
use gridplay_words::{EDITION, ENGLISH, LANGUAGES, choose, language, set_language, t};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::address;
use crate::browser::dom::{document, window};
use crate::browser::language::fetch;
use crate::browser::site;
use crate::storage::texts;
use crate::ui::widgets::{live, option, select};

/// A link's language holds for its tab, since the tab's later addresses do not repeat it.
const IN_THIS_TAB: Slot = Slot::Note("gridplay-language");
const FROM_MENU: Slot = Slot::Lasting("language");

fn of_link() -> Option<&'static str> {
    choose(address().ok()?.query.get("lang"))
}

/// Call before anything is shown.
pub async fn load() {
    let is_embedded = address().is_ok_and(|it| it.query.flag("embed") == Ok(Some(true)));
    // An iframe is part of someone's article, so it keeps nothing.
    let kept =
        [IN_THIS_TAB, FROM_MENU].into_iter().filter(|_| !is_embedded).filter_map(texts::read);
    let browser = window().navigator().languages().into_iter().filter_map(|it| it.as_string());
    let chosen = of_link().or_else(|| choose(kept));
    chosen.into_iter().for_each(site::set_chosen_language);
    let tag = chosen.or_else(|| choose(browser)).unwrap_or(ENGLISH);
    if of_link().is_some() && !is_embedded {
        texts::write(IN_THIS_TAB, tag);
    }
    let source = if is_embedded { fetch(tag).await } else { kept_or_fetched(tag).await };
    if let Some(source) = source {
        set_language(tag, source);
    }
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", language());
    }
}

/// The service worker keeps no language, since it would have to fetch them all. So the page keeps a copy.
/// A copy from another release may lack messages, and is used only if the file cannot be fetched.
async fn kept_or_fetched(tag: &'static str) -> Option<String> {
    let (name, heading) = (format!("words-{tag}"), format!("### {EDITION}\n"));
    let copy = texts::read(Slot::Lasting(&name));
    let is_current = copy.as_ref().is_some_and(|it| it.starts_with(&heading));
    let refresh = async move {
        let (source, slot) = (heading + &fetch(tag).await?, Slot::Lasting(&name));
        if texts::read(slot).as_ref() != Some(&source) {
            texts::write(slot, &source);
        }
        Some(source)
    };
    if is_current {
        // During an update, the host may have given the file of another release.
        spawn_local(async { drop(refresh.await) });
        return copy;
    }
    refresh.await.or(copy)
}

/// Starts the page again if a link has asked for another language.
pub fn follow_link() {
    if of_link()
        .is_some_and(|tag| tag != language() && texts::read(IN_THIS_TAB).as_deref() != Some(tag))
    {
        let _ = window().location().reload();
    }
}

#[component]
pub fn LanguageMenu() -> Html {
    let is_refused = use_state(|| false);
    let refuse = is_refused.setter();
    let on_choice = Callback::from(move |tag: &'static str| {
        let refuse = refuse.clone();
        spawn_local(async move {
            if tag == ENGLISH || kept_or_fetched(tag).await.is_some() {
                restart_in(tag);
            } else {
                refuse.set(true);
            }
        });
    });
    let languages = LANGUAGES.iter().map(|&(tag, name)| (tag, option(tag, name)));
    html! {
        <>
            { select(t!("language-menu"), languages, &language(), on_choice) }
            { live("problem", if *is_refused { t!("language-not-fetched") } else { "" }) }
        </>
    }
}

fn restart_in(tag: &'static str) {
    // The link is the only way to carry the choice if the browser keeps nothing.
    let is_kept = texts::write(IN_THIS_TAB, tag) & texts::write(FROM_MENU, tag);
    if let Ok(Address { tab, query }) = address() {
        let mut query = query.without(&["lang"]);
        if !is_kept {
            query.push("lang", tag);
        }
        let _ = window().location().replace(&Address { tab, query }.to_string());
    }
    let _ = window().location().reload();
}
