//! Where Gridplay's own files are, which for an embed is not where the document is.

use std::cell::RefCell;

use gridplay_worker::protocol::BUILD;
use web_sys::Element;

use super::window;

#[derive(Clone, Default)]
pub struct Site {
    /// The full page, to which a route is added to make a link.
    pub page: String,
    pub embed_script: String,
    pub worker_script: String,
    pub worker_wasm: String,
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

impl Site {
    /// `folder` ends with a slash.
    pub fn at(folder: &str) -> Self {
        Self {
            page: folder.to_owned(),
            embed_script: format!("{folder}gridplay.js"),
            worker_script: format!("{folder}worker.js?{BUILD}"),
            worker_wasm: format!("{folder}worker_bg.wasm?{BUILD}"),
            is_guest: true,
        }
    }

    /// The single file gives its `root` the worker's files as `data:` addresses.
    pub fn of_this_page(root: &Element) -> Self {
        let address = window().location().href().unwrap_or_default();
        let page = &address[..address.find(['?', '#']).unwrap_or(address.len())];
        let site = Self::at(&page[..page.rfind('/').map_or(0, |slash| slash + 1)]);
        Self {
            page: page.to_owned(),
            worker_script: root.get_attribute("data-worker-script").unwrap_or(site.worker_script),
            worker_wasm: root.get_attribute("data-worker-wasm").unwrap_or(site.worker_wasm),
            is_guest: false,
            ..site
        }
    }
}
