//! Where Gridplay's own files are, which for a figure is not where the document is.

use std::cell::{Cell, RefCell};

use gridplay_model::Site;
use gridplay_protocol::BUILD;

use super::{document, window};

thread_local! {
    static SITE: RefCell<Site> = RefCell::default();
    static IS_GUEST: Cell<bool> = const { Cell::new(false) };
}

pub fn set_for_own_page() {
    let address = window().location().href().unwrap_or_default();
    let page = &address[..address.find(['?', '#']).unwrap_or(address.len())];
    let folder = &page[..page.rfind('/').map_or(0, |slash| slash + 1)];
    SITE.set(Site { page: page.to_owned(), folder: folder.to_owned() });
}

pub fn set_for_guest(folder: &str) {
    SITE.set(Site { page: folder.to_owned(), folder: folder.to_owned() });
    IS_GUEST.set(true);
}

pub fn get() -> Site {
    SITE.with_borrow(Site::clone)
}

/// Whether the document is someone else's.
pub fn is_guest() -> bool {
    IS_GUEST.get()
}

/// Where to fetch a file of the site whose name is the same in every release.
pub fn address_of(file: &str) -> String {
    // The single file holds each as a link to a `data:` address.
    let inlined = document().get_element_by_id(file).filter(|_| !is_guest());
    inlined
        .and_then(|link| link.get_attribute("href"))
        .unwrap_or_else(|| format!("{}{file}?{BUILD}", get().folder))
}
