//! The promises that scripts are waiting on. If the game goes first, they are told so.

use gridplay_model::CallId;
use gridplay_model::life::Summary;
use js_sys::{Function, Promise};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

#[derive(Default)]
pub struct Promises {
    last_id: CallId,
    pending: Vec<Pending>,
}

struct Pending {
    id: CallId,
    resolve: Function,
    reject: Function,
}

impl Promises {
    pub fn begin(&mut self) -> (CallId, Promise) {
        self.last_id += 1;
        let id = self.last_id;
        (
            id,
            Promise::new(&mut |resolve, reject| self.pending.push(Pending { id, resolve, reject })),
        )
    }

    pub fn settle(&mut self, id: CallId, result: Result<Summary, String>) {
        let Some(index) = self.pending.iter().position(|pending| pending.id == id) else { return };
        let pending = self.pending.remove(index);
        match result {
            Ok(summary) => {
                let value = summary.serialize(&Serializer::json_compatible()).unwrap_or_default();
                let _ = pending.resolve.call1(&JsValue::NULL, &value);
            }
            Err(message) => pending.reject(&message),
        }
    }
}

impl Pending {
    fn reject(&self, message: &str) {
        let _ = self.reject.call1(&JsValue::NULL, &js_sys::Error::new(message));
    }
}

impl Drop for Promises {
    fn drop(&mut self) {
        for pending in &self.pending {
            pending.reject("The element was removed from the page.");
        }
    }
}
