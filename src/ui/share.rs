//! A link to copy, or an embed to preview and copy.

use gridplay_model::share::{CopySnippet, Offer, OfferView};
use yew::prelude::*;

use super::ViewProps;
use super::widgets::{Button, copyable, group, live, paragraph, row};

/// A link that saves the whole app as one file.
pub fn single_file_offer(address: &str) -> Html {
    group(
        "section",
        &[
            row(&[
                html! { <a class="button" href={address.to_owned()} download="gridplay.html">{ "Download Gridplay" }</a> },
            ]),
            paragraph(
                "note",
                "One file with both games. You need a connection to download it, and none after that.",
            ),
        ],
    )
}

#[component]
pub fn OfferBox(ViewProps { view, on_action }: &ViewProps<OfferView, CopySnippet>) -> Html {
    let snippet = |label, button, text: &String| {
        let copy = Button::text(button).sends(on_action, CopySnippet(text.clone()));
        group("section", &[copyable(label, text), copy])
    };
    let offer = view.offer.as_deref().map(|offer| match offer {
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
    let result = match view.was_copied {
        None => "",
        Some(true) => "Copied.",
        Some(false) => "The browser would not copy it. Select the text and copy it yourself.",
    };
    html! {
        <>
            { offer.unwrap_or_default() }
            { live("note", result) }
            if view.is_local && view.offer.is_some() {
                { paragraph("note", "This copy of Gridplay is a file, so its address works only on this computer.") }
            }
        </>
    }
}
