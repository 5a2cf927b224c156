//! What a canvas needs of its game, whatever type that has.

use std::rc::Rc;

use gridplay_model::{Capabilities, HostEvent};
use yew::Callback;

use super::executor::Executor;
use crate::painter::Painter;

#[derive(Clone)]
pub struct Handle<A> {
    on_action: Callback<A>,
    capabilities: Capabilities,
    executor: Rc<Executor>,
}

impl<A: From<HostEvent>> Handle<A> {
    pub(super) fn new(
        on_action: Callback<A>,
        capabilities: Capabilities,
        executor: &Rc<Executor>,
    ) -> Self {
        Self { on_action, capabilities, executor: Rc::clone(executor) }
    }

    pub fn dispatch(&self, action: impl Into<A>) {
        self.on_action.emit(action.into());
    }

    pub fn on_action(&self) -> Callback<A> {
        self.on_action.clone()
    }

    pub fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    pub fn set_painter(&self, painter: Option<Painter>) {
        self.executor.set_painter(painter);
    }

    /// Paints at once, as a canvas that has changed size needs.
    pub fn paint(&self) {
        self.dispatch(HostEvent::Frame(self.executor.canvas_size()));
    }

    pub fn focus_canvas(&self) {
        self.executor.focus_canvas();
    }
}

impl<A> PartialEq for Handle<A> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.executor, &other.executor)
    }
}
