//! How the outside world reaches a component: each message is a function of its state.
//!
//! A button thus names the method that it calls, with no enum and `match` in between.

use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::EventTarget;
use yew::{Callback, Component, Context};

use crate::browser;

/// A change to a component of type `C`, which says whether the HTML may have to change too.
pub struct Task<C>(Box<dyn FnOnce(&mut C) -> bool>);

impl<C> Task<C> {
    pub fn run(self, component: &mut C) -> bool {
        self.0(component)
    }
}

/// Makes callbacks that change a component.
pub struct Handle<C>(Callback<Task<C>>);

type Change<C, T> = Rc<dyn Fn(&mut C, T) -> bool>;

impl<C: Component<Message = Task<C>>> Handle<C> {
    pub fn of(context: &Context<C>) -> Self {
        Self(context.link().callback(|task: Task<C>| task))
    }

    pub fn to(&self, change: impl Fn(&mut C) + 'static) -> Callback<()> {
        self.taking(move |component, ()| change(component))
    }

    pub fn taking<T: 'static>(&self, change: impl Fn(&mut C, T) + 'static) -> Callback<T> {
        self.deciding(Rc::new(move |component, value| {
            change(component, value);
            true
        }))
    }

    /// For frequent changes that often touch only the canvas: `change` says whether to render.
    pub fn deciding<T: 'static>(&self, change: Change<C, T>) -> Callback<T> {
        self.0.reform(move |value| {
            let change = Rc::clone(&change);
            Task(Box::new(move |component| change(component, value)))
        })
    }

    pub fn listen(
        &self,
        target: &EventTarget,
        kind: &'static str,
        change: fn(&mut C),
    ) -> EventListener {
        let callback = self.to(change);
        browser::listen(target, kind, Box::new(move |_| callback.emit(())))
    }
}
