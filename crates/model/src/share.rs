//! A link or an embed that is on offer to copy.

use std::rc::Rc;

use gridplay_links::{Route, iframe_snippet, script_snippet};

use crate::context::Context;
use crate::host::{ClipboardUse, Effect, Site};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    Link(String),
    Embed { preview: String, script: String, iframe: String },
}

#[derive(Clone, Debug, PartialEq)]
pub struct OfferView {
    pub offer: Option<Rc<Offer>>,
    pub was_copied: Option<bool>,
    /// Whether the page is a file, whose address is of no use elsewhere.
    pub is_local: bool,
}

/// Copies a snippet that is on offer.
#[derive(Clone, Debug)]
pub struct CopySnippet(pub String);

/// Holds an offer only while its subject `S`, which is all that it was made from, stays the same.
pub(crate) struct Offering<S> {
    subject: Option<S>,
    offer: Option<Rc<Offer>>,
    was_copied: Option<bool>,
}

pub fn link_to(site: &Site, route: &Route) -> String {
    format!("{}{route}", site.page)
}

impl<S> Default for Offering<S> {
    fn default() -> Self {
        Self { subject: None, offer: None, was_copied: None }
    }
}

impl<S: PartialEq> Offering<S> {
    /// Also copies it.
    pub fn offer_link<A: 'static>(&mut self, subject: S, route: &Route, cx: &mut Context<A>) {
        let link = link_to(&cx.site, route);
        cx.effect(Effect::WriteClipboard(ClipboardUse::Offer, link.clone()));
        self.set(subject, Offer::Link(link));
    }

    /// The two routes show the same game, as an iframe and as an element can each take it.
    pub fn offer_embed(
        &mut self,
        subject: S,
        mut for_iframe: Route,
        for_element: &Route,
        site: &Site,
    ) {
        for_iframe.query.push("embed", "");
        let offer = Offer::Embed {
            preview: link_to(site, &for_iframe),
            script: script_snippet(&format!("{}gridplay.js", site.folder), for_element),
            iframe: iframe_snippet(&site.page, &for_iframe),
        };
        self.set(subject, offer);
    }

    fn set(&mut self, subject: S, offer: Offer) {
        *self = Self { subject: Some(subject), offer: Some(Rc::new(offer)), was_copied: None };
    }

    pub fn is_embed(&self) -> bool {
        matches!(self.offer.as_deref(), Some(Offer::Embed { .. }))
    }

    pub fn on_copied(&mut self, has_worked: bool) {
        self.was_copied = self.offer.is_some().then_some(has_worked);
    }

    pub fn withdraw(&mut self) {
        *self = Self::default();
    }

    pub fn withdraw_if_stale(&mut self, present: impl FnOnce() -> S) {
        if self.subject.as_ref().is_some_and(|subject| *subject != present()) {
            self.withdraw();
        }
    }

    pub fn view(&self, site: &Site) -> OfferView {
        OfferView {
            offer: self.offer.clone(),
            was_copied: self.was_copied,
            is_local: site.page.starts_with("file:"),
        }
    }
}
