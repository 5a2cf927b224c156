//! The web worker: carries messages to and from a [`Host`], and wakes it when it has work.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use gridplay_worker::Host;
use gridplay_worker::protocol::BUILD;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

struct Worker {
    scope: DedicatedWorkerGlobalScope,
    host: RefCell<Host>,
    /// A message to ourselves lets the page's messages in, without the 4 ms that a timer adds.
    loopback: MessageChannel,
    is_loopback_sent: Cell<bool>,
    alarm: Cell<Option<Timeout>>,
}

fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let performance = scope.performance().expect_throw("workers have a clock");
    let worker = Rc::new(Worker {
        scope,
        host: RefCell::new(Host::new(Rc::new(move || performance.now()))),
        loopback: MessageChannel::new().expect_throw("workers have channels"),
        is_loopback_sent: Cell::new(false),
        alarm: Cell::new(None),
    });
    worker.scope.set_onmessage(Some(&worker.handler(Worker::on_request)));
    worker.loopback.port2().set_onmessage(Some(&worker.handler(Worker::on_loopback)));
    // Plain text, so that a page of any build can read it.
    worker.scope.post_message(&BUILD.into()).unwrap_throw();
}

impl Worker {
    fn handler(self: &Rc<Self>, method: fn(&Rc<Self>, MessageEvent)) -> js_sys::Function {
        let worker = Rc::clone(self);
        Closure::<dyn Fn(_)>::new(move |event| method(&worker, event))
            .into_js_value()
            .unchecked_into()
    }

    fn on_request(self: &Rc<Self>, event: MessageEvent) {
        let request = postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec());
        self.host.borrow_mut().receive(request.ok().expect_throw("the page is of our build"));
        self.send_reports();
        self.work_soon();
    }

    fn on_loopback(self: &Rc<Self>, _: MessageEvent) {
        self.is_loopback_sent.set(false);
        let rest = self.host.borrow_mut().work();
        self.send_reports();
        let worker = Rc::clone(self);
        match rest {
            Some(..1.0) => self.work_soon(),
            _ => self
                .alarm
                .set(rest.map(|rest| Timeout::new(rest as u32, move || worker.work_soon()))),
        }
    }

    fn work_soon(&self) {
        if !self.is_loopback_sent.replace(true) {
            self.loopback.port1().post_message(&JsValue::NULL).unwrap_throw();
        }
    }

    fn send_reports(&self) {
        for report in self.host.borrow_mut().take_reports() {
            let bytes = postcard::to_allocvec(&report).ok().expect_throw("reports can be written");
            let buffer = Uint8Array::from(&bytes[..]).buffer();
            self.scope.post_message_with_transfer(&buffer, &Array::of1(&buffer)).unwrap_throw();
        }
    }
}
