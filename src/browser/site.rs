//! Where Gridplay's own files are, which for an embed is not where the document is.

use std::cell::RefCell;

use gridplay_worker::protocol::BUILD;

use super::{document, window};

#[derive(Clone, Default)]
pub struct Site {
    /// The full page, to which a route is added to make a link.
    pub page: String,
    /// Ends with a slash.
    pub folder: String,
    /// Whether the document is someone else's.
    pub is_guest: bool,
}

thread_local! {
    static SITE: RefCell<Site> = RefCell::default();
}

pub fn set(site: Site) {
    SITE.set(site);
}

pub fn get() -> Site {
    SITE.with_borrow(Site::clone)
}

/// Where to fetch a file of the site whose name is the same in every release.
pub fn address_of(file: &str) -> String {
    let inlined = document().get_element_by_id(file).filter(|_| !get().is_guest);
    // The single file holds each as a link to a `data:` address.
    inlined
        .and_then(|link| link.get_attribute("href"))
        .unwrap_or_else(|| format!("{}{file}?{BUILD}", get().folder))
}

impl Site {
    pub fn at(folder: &str) -> Self {
        Self { page: folder.to_owned(), folder: folder.to_owned(), is_guest: true }
    }

    pub fn of_this_page() -> Self {
        let address = window().location().href().unwrap_or_default();
        let page = &address[..address.find(['?', '#']).unwrap_or(address.len())];
        let folder = &page[..page.rfind('/').map_or(0, |slash| slash + 1)];
        Self { page: page.to_owned(), folder: folder.to_owned(), is_guest: false }
    }
}
