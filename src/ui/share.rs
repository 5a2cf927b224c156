//! A link to copy, or an embed to preview and copy.

use gridplay_model::share::{Action, Offer, OfferView, SnippetKind};
use gridplay_words::t;
use yew::prelude::*;

use super::widgets::{Button, copyable, group, live, paragraph, row};

/// A link that saves the whole app as one file.
pub fn single_file_offer(address: &str) -> Html {
    group(
        "section",
        &[
            row(&[
                html! { <a class="button" href={address.to_owned()} download="gridplay.html">{ t!("common-download-gridplay") }</a> },
            ]),
            paragraph("note", t!("common-download-note")),
        ],
    )
}

#[derive(PartialEq, Properties)]
pub struct OfferBoxProps {
    pub view: OfferView,
    pub on_action: Callback<Action>,
    /// Shown above a snippet's Copy button, where it cannot be missed.
    #[prop_or_default]
    pub warning: Html,
}

fn snippet(offer: &Offer, OfferBoxProps { view, on_action, warning }: &OfferBoxProps) -> Html {
    let chosen = view.kind;
    let choice = |caption, kind| {
        Button::text(caption).pressed(kind == chosen).sends(on_action, Action::Choose(kind))
    };
    let (label, copy) = match chosen {
        SnippetKind::Html => (t!("common-script-heading"), t!("common-copy-script")),
        SnippetKind::Mdx => (t!("common-mdx-heading"), t!("common-copy-mdx")),
        SnippetKind::Iframe => (t!("common-iframe-heading"), t!("common-copy-iframe")),
    };
    html! {
        <>
            { row(&[
                choice("HTML", SnippetKind::Html),
                choice("MDX", SnippetKind::Mdx),
                choice("iframe", SnippetKind::Iframe),
            ]) }
            { copyable(label, offer.text(chosen)) }
            { warning.clone() }
            { Button::text(copy).sends(on_action, Action::Copy) }
        </>
    }
}

#[component]
pub fn OfferBox(props: &OfferBoxProps) -> Html {
    let view = &props.view;
    let offer = view.offer.as_deref().map(|offer| match offer {
        Offer::Link(link) => copyable(t!("common-link"), link),
        Offer::Embed { preview, .. } => html! {
            <>
                <iframe key={preview.clone()} class="preview" title={t!("common-embed-preview")} src={preview.clone()} />
                <div key="snippet" class="section">{ snippet(offer, props) }</div>
            </>
        },
    });
    let result = match view.was_copied {
        None => "",
        Some(true) => t!("common-copied"),
        Some(false) => t!("common-copy-refused"),
    };
    html! {
        <>
            { offer.unwrap_or_default() }
            { live("note", result) }
            if view.is_local && view.offer.is_some() {
                { paragraph("note", t!("common-address-is-local")) }
            }
        </>
    }
}
