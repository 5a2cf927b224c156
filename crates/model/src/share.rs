//! A link or an embed that is on offer to copy.

use std::rc::Rc;

use gridplay_links::{Address, Route, Snippet};

use crate::context::Context;
use crate::host::{ClipboardUse, PageEffect, Site};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    Link(String),
    Embed { preview: String, html: String, mdx: String, iframe: String },
}

/// The forms that an embed comes in, of which one is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SnippetKind {
    #[default]
    Html,
    Mdx,
    Iframe,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OfferView {
    pub offer: Option<Rc<Offer>>,
    pub kind: SnippetKind,
    pub was_copied: Option<bool>,
    /// Whether the page is a file, whose address is of no use elsewhere.
    pub is_local: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Choose(SnippetKind),
    Copy,
}

/// Holds an offer until its subject changes. The subject `S` is all the state that the offer was
/// made from.
pub(crate) struct Offering<S> {
    subject: Option<S>,
    offer: Option<Rc<Offer>>,
    /// The choice is kept for later offers, since a writer's platform stays the same.
    kind: SnippetKind,
    was_copied: Option<bool>,
}

impl Offer {
    /// `for_iframe` shows the same game as `snippet`, in the form that a link takes.
    pub(crate) fn embed(snippet: Snippet, mut for_iframe: Address, site: &Site) -> Self {
        for_iframe.query.push("embed", "");
        let script = format!("{}gridplay.js", site.folder);
        let preview = site.link_in_language(for_iframe);
        Self::Embed {
            html: snippet.html(&script),
            mdx: snippet.mdx(&script),
            iframe: snippet.iframe(&preview),
            preview,
        }
    }

    /// What there is to copy. A link has only one form.
    pub fn text(&self, kind: SnippetKind) -> &str {
        match (self, kind) {
            (Self::Link(text), _)
            | (Self::Embed { html: text, .. }, SnippetKind::Html)
            | (Self::Embed { mdx: text, .. }, SnippetKind::Mdx)
            | (Self::Embed { iframe: text, .. }, SnippetKind::Iframe) => text,
        }
    }
}

impl<S> Default for Offering<S> {
    fn default() -> Self {
        Self { subject: None, offer: None, kind: SnippetKind::default(), was_copied: None }
    }
}

impl<S: PartialEq> Offering<S> {
    /// Offers a link to `route`, and copies the link to the clipboard.
    pub fn offer_link<A>(&mut self, subject: S, route: &Route, cx: &mut Context<A>) {
        let link = cx.site.link(route.clone());
        cx.effect(PageEffect::WriteClipboard(ClipboardUse::Offer, link.clone()));
        self.set(subject, Offer::Link(link));
    }

    pub fn set(&mut self, subject: S, offer: Offer) {
        self.subject = Some(subject);
        self.revise(offer);
    }

    /// Replaces the offer, and keeps its subject.
    pub fn revise(&mut self, offer: Offer) {
        self.offer = Some(Rc::new(offer));
        self.was_copied = None;
    }

    pub fn handle<A>(&mut self, action: Action, cx: &mut Context<A>) {
        match (action, &self.offer) {
            (Action::Choose(kind), _) => {
                self.kind = kind;
                self.was_copied = None;
            }
            (Action::Copy, Some(offer)) => {
                let text = offer.text(self.kind).to_owned();
                cx.effect(PageEffect::WriteClipboard(ClipboardUse::Offer, text));
            }
            (Action::Copy, None) => {}
        }
    }

    pub fn is_embed(&self) -> bool {
        matches!(self.offer.as_deref(), Some(Offer::Embed { .. }))
    }

    pub fn on_copied(&mut self, has_worked: bool) {
        self.was_copied = self.offer.is_some().then_some(has_worked);
    }

    pub fn withdraw(&mut self) {
        *self = Self { kind: self.kind, ..Self::default() };
    }

    pub fn withdraw_if_stale(&mut self, present: impl FnOnce() -> S) {
        if self.subject.as_ref().is_some_and(|subject| *subject != present()) {
            self.withdraw();
        }
    }

    pub fn view(&self, site: &Site) -> OfferView {
        OfferView {
            offer: self.offer.clone(),
            kind: self.kind,
            was_copied: self.was_copied,
            is_local: site.page.starts_with("file:"),
        }
    }
}
