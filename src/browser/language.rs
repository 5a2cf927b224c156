//! Fetches the words of a language.

use gridplay_words::{ENGLISH, set_language};
use wasm_bindgen_futures::JsFuture;
use web_sys::RequestCache;

use super::{files, site};

const MAX_LANGUAGE_BYTES: usize = 4 << 20;

/// The language's files, joined. `None` for English, which is built in, or if they cannot be had.
pub async fn fetch(tag: &str) -> Option<String> {
    if tag == ENGLISH {
        return None;
    }
    let address = site::address_of(&format!("language-{tag}.ftl"));
    let file = files::fetch(&address, RequestCache::NoCache, MAX_LANGUAGE_BYTES).await.ok()?;
    // Some hosts answer for a missing file with their front page.
    JsFuture::from(file.text()).await.ok()?.as_string().filter(|it| it.contains("language-name ="))
}

/// Makes figures speak the language of their page, which is `wish`, if there is such a language.
pub async fn follow_page(wish: &str) {
    if let Some(tag) = gridplay_words::choose([wish])
        && let Some(source) = fetch(tag).await
    {
        set_language(tag, source);
        site::set_chosen_language(tag);
    }
}
