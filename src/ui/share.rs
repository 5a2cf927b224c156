//! A link to copy, or an embed to preview and copy.

use gridplay_links::{Route, iframe_snippet, script_snippet};
use yew::prelude::*;

use super::widgets::{Button, copyable, group, live, paragraph};
use crate::browser::{clipboard, site};

/// What was last made to share, as things stood then.
#[derive(Default)]
pub struct Sharing {
    offer: Option<Offer>,
    was_copied: Option<bool>,
}

enum Offer {
    Link(String),
    Embed { preview: String, script: String, iframe: String },
}

pub fn link_to(route: &Route) -> String {
    format!("{}{route}", site::get().page)
}

impl Sharing {
    /// `on_copied` is to call [`copied`](Self::copied).
    pub fn offer_link(&mut self, route: &Route, on_copied: Callback<bool>) {
        *self = Self { offer: Some(Offer::Link(link_to(route))), was_copied: None };
        clipboard::write(&link_to(route), on_copied);
    }

    /// The two routes show the same game, as an iframe and as an element can each take it.
    pub fn offer_embed(&mut self, mut for_iframe: Route, for_element: &Route) {
        for_iframe.query.push("embed", "");
        let (site, preview) = (site::get(), link_to(&for_iframe));
        let (script, iframe) = (
            script_snippet(&format!("{}gridplay.js", site.folder), for_element),
            iframe_snippet(&site.page, &for_iframe),
        );
        *self = Self { offer: Some(Offer::Embed { preview, script, iframe }), was_copied: None };
    }

    pub fn is_embedding(&self) -> bool {
        matches!(self.offer, Some(Offer::Embed { .. }))
    }

    pub fn copied(&mut self, has_worked: bool) {
        self.was_copied = Some(has_worked);
    }

    pub fn view(&self, on_copied: Callback<bool>) -> Html {
        let snippet = |label, button, text: &String| {
            let (text_to_copy, on_copied) = (text.clone(), on_copied.clone());
            let copy = Callback::from(move |()| clipboard::write(&text_to_copy, on_copied.clone()));
            group("section", &[copyable(label, text), Button::text(button).calls(copy)])
        };
        let offer = self.offer.as_ref().map(|offer| match offer {
            Offer::Link(link) => copyable("Link", link),
            Offer::Embed { preview, script, iframe } => html! {
                <>
                    <iframe key={preview.clone()} class="preview" title="Preview of the embed" src={preview.clone()} />
                    <div key="snippets" class="section">
                        { snippet("For a page that allows scripts", "Copy script", script) }
                        { snippet("For a page that does not", "Copy iframe", iframe) }
                    </div>
                </>
            },
        });
        let is_local = self.offer.is_some() && site::get().page.starts_with("file:");
        let result = match self.was_copied {
            None => "",
            Some(true) => "Copied.",
            Some(false) => "The browser would not copy it. Select the text and copy it yourself.",
        };
        html! {
            <>
                { offer.unwrap_or_default() }
                { live("note", result) }
                if is_local { { paragraph("note", "This copy of Gridplay is a file, so its address works only on this computer.") } }
            </>
        }
    }
}
