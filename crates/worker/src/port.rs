//! A web worker's end of its line to the page.

use std::rc::Rc;

use js_sys::{Array, Function, Uint8Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::Clock;
use crate::protocol::{BUILD, Report, Request};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// The worker's own clock.
pub fn clock() -> Clock {
    let performance = scope().performance().expect_throw("workers have a clock");
    Rc::new(move || performance.now())
}

/// Tells the page that the worker is ready, and from then on passes its requests to `receive`.
pub fn open<T: DeserializeOwned>(mut receive: impl FnMut(Request<T>) + 'static) {
    scope().set_onmessage(Some(&handler(move |event| {
        let request = postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec());
        receive(request.ok().expect_throw("the page is of our build"));
    })));
    // Plain text, so that a page of any build can read it.
    scope().post_message(&BUILD.into()).unwrap_throw();
}

/// A function for an `onmessage`, which lives as long as the worker.
pub fn handler(on_message: impl FnMut(MessageEvent) + 'static) -> Function {
    Closure::<dyn FnMut(_)>::new(on_message).into_js_value().unchecked_into()
}

/// Sends `report` to the page.
pub fn send(report: &Report) {
    let bytes = postcard::to_allocvec(report).ok().expect_throw("reports can be written");
    let buffer = Uint8Array::from(&bytes[..]).buffer();
    scope().post_message_with_transfer(&buffer, &Array::of1(&buffer)).unwrap_throw();
}
