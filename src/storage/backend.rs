//! The database, with any records that are still in local storage, as one [`Backend`].

use gridplay_links::{Header, SavedGame};
use gridplay_model::storage::{Backend, Change, Listing, Slot, StorageError};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::BroadcastChannel;

use super::database::Database;
use super::{legacy, texts};
use crate::browser::history;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"], js_name = persist)]
    fn ask_to_persist() -> Result<Promise, JsValue>;
}

pub struct BrowserBackend {
    database: Option<Database>,
    other_tabs: Option<BroadcastChannel>,
    has_asked_to_persist: bool,
}

impl BrowserBackend {
    pub fn new(other_tabs: Option<BroadcastChannel>) -> Self {
        Self { database: None, other_tabs, has_asked_to_persist: false }
    }

    async fn database(&mut self) -> Result<&Database, StorageError> {
        if self.database.is_none() {
            legacy::migrate(self.database.insert(Database::open().await?)).await;
        }
        self.database.as_ref().ok_or(StorageError::Blocked)
    }
}

impl Backend for BrowserBackend {
    async fn list(&mut self) -> Listing {
        let stored = async { self.database().await?.entries().await }.await;
        let (error, mut entries) = (stored.as_ref().err().copied(), legacy::entries());
        // An entry of the database comes later, and so hides a record that has the same key.
        entries.extend(stored.unwrap_or_default());
        Listing { entries, error }
    }

    async fn header(&mut self, key: &str) -> Result<Option<Header>, StorageError> {
        let stored = self.database().await?.header(key).await?;
        Ok(stored.or_else(|| Some(legacy::read(key)?.header)))
    }

    async fn read(&mut self, key: &str) -> Result<Option<SavedGame>, StorageError> {
        match async { self.database().await?.read(key).await }.await {
            stored @ Ok(Some(_)) => stored,
            missing => legacy::read(key).map_or(missing, |record| Ok(Some(record))),
        }
    }

    async fn write(&mut self, changes: &[Change]) -> Result<(), StorageError> {
        self.database().await?.write(changes).await?;
        for change in changes {
            if let Change::Put(key, _) | Change::Remove(key) = change {
                legacy::remove(key);
            }
        }
        if !std::mem::replace(&mut self.has_asked_to_persist, true)
            && let Ok(asking) = ask_to_persist()
        {
            spawn_local(async { drop(JsFuture::from(asking).await) });
        }
        Ok(())
    }

    fn disconnect(&mut self) {
        self.database = None;
    }

    fn announce_change(&self) {
        if let Some(channel) = &self.other_tabs {
            let _ = channel.post_message(&"changed".into());
        }
    }

    fn is_return(&self) -> bool {
        history::is_return()
    }

    fn text(&self, slot: Slot) -> Option<String> {
        texts::read(slot)
    }

    fn set_text(&self, slot: Slot, text: &str) {
        texts::write(slot, text);
    }
}
