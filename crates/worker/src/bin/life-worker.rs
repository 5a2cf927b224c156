//! Life's web worker: carries messages to and from a [`Host`], and wakes it when it has work.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use gridplay_worker::{Host, port};
use wasm_bindgen::prelude::*;
use web_sys::MessageChannel;

struct Worker {
    host: RefCell<Host>,
    /// A message to ourselves lets the page's messages in, without the 4 ms that a timer adds.
    loopback: MessageChannel,
    is_loopback_sent: Cell<bool>,
    alarm: Cell<Option<Timeout>>,
}

fn main() {
    let worker = Rc::new(Worker {
        host: RefCell::new(Host::new(port::clock())),
        loopback: MessageChannel::new().expect_throw("workers have channels"),
        is_loopback_sent: Cell::new(false),
        alarm: Cell::new(None),
    });
    let woken = Rc::clone(&worker);
    worker.loopback.port2().set_onmessage(Some(&port::handler(move |_| woken.work())));
    port::open(move |request| {
        worker.host.borrow_mut().receive(request);
        worker.send_reports();
        worker.work_soon();
    });
}

impl Worker {
    fn work(self: &Rc<Self>) {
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
        self.host.borrow_mut().take_reports().iter().for_each(port::send);
    }
}
