//! The location of Gridplay's own files. For a figure, it differs from the document's location.

use std::cell::RefCell;

use gridplay_model::Site;
use gridplay_protocol::BUILD;
use js_sys::Function;
use wasm_bindgen::JsValue;

use super::dom::{document, window};

thread_local! {
    static SITE: RefCell<Site> = RefCell::default();
    /// On someone else's page, the element's script knows where each file is.
    static GUEST_ADDRESS_OF: RefCell<Option<Function>> = RefCell::default();
}

pub fn set_for_own_page() {
    let address = window().location().href().unwrap_or_default();
    let page = &address[..address.find(['?', '#']).unwrap_or(address.len())];
    let folder = &page[..page.rfind('/').map_or(0, |slash| slash + 1)];
    SITE.set(Site { page: page.to_owned(), folder: folder.to_owned(), language: None });
}

/// `address_of` takes the names of a file and of this build.
pub fn set_for_guest(page: &str, address_of: Function) {
    SITE.set(Site { page: page.to_owned(), folder: page.to_owned(), language: None });
    GUEST_ADDRESS_OF.set(Some(address_of));
}

/// Call before a game starts.
pub fn set_chosen_language(tag: &'static str) {
    SITE.with_borrow_mut(|site| site.language = Some(tag));
}

pub fn get() -> Site {
    SITE.with_borrow(Site::clone)
}

/// Whether the document is someone else's.
pub fn is_guest() -> bool {
    GUEST_ADDRESS_OF.with_borrow(Option::is_some)
}

/// Where to fetch a file of the site whose name is the same in every release.
pub fn address_of(file: &str) -> String {
    if let Some(address_of) = GUEST_ADDRESS_OF.with_borrow(Clone::clone) {
        let address = address_of.call2(&JsValue::NULL, &file.into(), &BUILD.into());
        return address.ok().and_then(|address| address.as_string()).unwrap_or_default();
    }
    // The single-file app holds each file as a link to a `data:` address.
    let inlined = document().get_element_by_id(file);
    inlined
        .and_then(|link| link.get_attribute("href"))
        .unwrap_or_else(|| format!("{}{file}?{BUILD}", get().folder))
}
