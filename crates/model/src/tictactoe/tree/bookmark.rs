//! Opens the tree again after a reload.

use gridplay_links::Query;

use crate::context::Context;
use crate::host::PageEffect;
use crate::storage::Slot;

/// It holds the tab's link behind a `?` while the tree is open, and is otherwise empty.
pub const NOTE: Slot = Slot::Note("gridplay-tree");

#[derive(Default)]
pub struct Bookmark {
    /// What the note is to hold while the tree is open. It is empty until the first link.
    link: String,
    noted: String,
}

impl Bookmark {
    pub fn on_link<A>(&mut self, link: &Query, cx: &mut Context<A>) {
        if std::mem::replace(&mut self.link, format!("?{link}")).is_empty()
            && cx.capabilities.stores_work
        {
            cx.effect(PageEffect::ReadText(NOTE));
        }
    }

    pub fn on_read(&mut self, text: Option<String>) {
        self.noted = text.unwrap_or_default();
    }

    pub fn was_open(&self) -> bool {
        self.noted == self.link
    }

    pub fn set<A>(&mut self, is_open: bool, cx: &mut Context<A>) {
        let text = if is_open { &self.link } else { "" };
        if cx.capabilities.stores_work && text != self.noted {
            self.noted = text.to_owned();
            cx.effect(PageEffect::WriteText(NOTE, self.noted.clone()));
        }
    }
}
