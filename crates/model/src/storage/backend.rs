//! What the store needs of a browser.

use std::rc::Rc;

use gridplay_links::{Header, SavedGame};

use super::messages::{Entry, StorageError};

#[expect(async_fn_in_trait, reason = "a page has one thread, so no future has to be `Send`")]
pub trait Backend {
    async fn list(&mut self) -> Listing;

    /// `None` if there is no such entry, or if it is damaged or from a newer release.
    async fn header(&mut self, key: &str) -> Result<Option<Header>, StorageError>;

    async fn read(&mut self, key: &str) -> Result<Option<SavedGame>, StorageError>;

    /// Makes all of the changes or none.
    async fn write(&mut self, changes: &[Change]) -> Result<(), StorageError>;

    /// Makes the next call open a new connection, since the browser may have closed the old one.
    fn disconnect(&mut self);

    /// Tells the site's other tabs that the list has changed.
    fn announce_change(&self);

    /// Whether Back or Forward led to the present address, as opposed to a link.
    fn is_return(&self) -> bool;

    fn text(&self, slot: Slot) -> Option<String>;

    /// Text that the browser refuses is kept in memory until the page is closed.
    fn set_text(&self, slot: Slot, text: &str);
}

/// The entries that could be listed, and why there may be others.
pub struct Listing {
    pub entries: Vec<Entry>,
    pub error: Option<StorageError>,
}

/// An empty shortcut leaves any that the entry already has.
pub enum Change {
    Put(String, SavedGame),
    /// Gives an entry that is stored a new header.
    Amend {
        key: String,
        header: Header,
        shortcut: Rc<[u8]>,
    },
    Remove(String),
}

/// A place for a short text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot<'a> {
    /// Belongs to one tab, and outlives a reload.
    Note(&'a str),
    /// Outlives a visit: the progress in the course of this name, or the settings.
    Lasting(&'a str),
}
