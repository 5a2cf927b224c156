//! The searches that the browser keeps.
//!
//! Each write first takes in what is stored at that moment, so two tabs lose nothing to each other.

use gridplay_links::{KeptSearch, RecordError, Searches};
use gridplay_words::t;

use crate::context::Context;
use crate::host::PageEffect;
use crate::storage::Slot;

#[derive(Default)]
pub struct Archive {
    pub kept: Searches,
    /// The stored text that `kept` is known to include.
    known_text: Option<String>,
    is_read: bool,
    is_unsaved: bool,
    /// The searches that have been deleted, and are still to be taken out of storage.
    deleted: Vec<KeptSearch>,
    warning: Option<&'static str>,
}

impl Archive {
    pub fn refresh<A>(&self, cx: &mut Context<A>) {
        cx.effect(PageEffect::ReadText(Slot::Lasting(Searches::NAME)));
    }

    pub fn is_read(&self) -> bool {
        self.is_read
    }

    pub fn save<A>(&mut self, cx: &mut Context<A>) {
        if !std::mem::replace(&mut self.is_unsaved, true) {
            self.refresh(cx);
        }
    }

    pub fn delete<A>(&mut self, index: usize, cx: &mut Context<A>) {
        self.deleted.push(self.kept.searches.remove(index));
        self.save(cx);
    }

    /// If `is_running`, the last search is under way, and stays even if another tab has deleted it.
    pub fn on_read<A>(&mut self, text: Option<String>, is_running: bool, cx: &mut Context<A>) {
        let (is_first, is_unsaved) =
            (!std::mem::replace(&mut self.is_read, true), std::mem::take(&mut self.is_unsaved));
        if let Some(text) = text.filter(|text| Some(text) != self.known_text.as_ref()) {
            match Searches::parse(&text) {
                Ok(stored) if is_first && !is_unsaved => self.kept = stored,
                Ok(stored) => {
                    self.drop_deleted_elsewhere(&stored, is_running);
                    self.kept.merge(stored.searches);
                }
                Err(error) => return self.warning = Some(unreadable(error)),
            }
            self.known_text = Some(text);
        }
        for deleted in self.deleted.drain(..) {
            self.kept.searches.retain(|kept| !kept.is(&deleted));
        }
        if is_unsaved {
            let text = self.known_text.insert(self.kept.to_string()).clone();
            self.warning = None;
            cx.effect(PageEffect::WriteText(Slot::Lasting(Searches::NAME), text));
        }
    }

    /// A search that was stored and no longer is has been deleted in another tab. If it has come further
    /// here since, it stays.
    fn drop_deleted_elsewhere(&mut self, stored: &Searches, is_running: bool) {
        let Some(Ok(known)) = self.known_text.as_deref().map(Searches::parse) else { return };
        let running = self.kept.searches.pop_if(|_| is_running);
        self.kept.searches.retain(|own| {
            !known.searches.contains(own) || stored.searches.iter().any(|it| it.is(own))
        });
        self.kept.searches.extend(running);
    }

    pub fn on_refused(&mut self) {
        self.warning = Some(t!("search-not-kept"));
    }

    /// Why the searches are not being kept.
    pub fn warning(&self) -> Option<&'static str> {
        self.warning
    }
}

fn unreadable(error: RecordError) -> &'static str {
    if error == RecordError::Newer { t!("album-is-newer") } else { t!("album-is-damaged") }
}
