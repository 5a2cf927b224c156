//! Runs a game in the browser: feeds it actions, carries out its effects, and tells its component.

mod executor;
mod handle;
mod page_effects;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gridplay_model::{Capabilities, Config, Game, HostEvent};
use gridplay_protocol::SessionId;
use yew::prelude::*;

use self::executor::Executor;
use crate::browser::{dom, site};

pub use executor::HostEffects;
pub use handle::Handle;
pub use page_effects::page_effects;

/// A shared handle to a game. Dropping the last handle ends the game, and its session in the
/// worker.
pub struct Driver<G: Game>(Rc<Inner<G>>);

struct Inner<G: Game> {
    game: RefCell<G>,
    capabilities: Capabilities,
    /// Actions that arrived while an earlier action's effects were being carried out.
    queue: RefCell<VecDeque<G::Action>>,
    is_running: Cell<bool>,
    executor: Rc<Executor>,
    on_action: Callback<G::Action>,
    on_change: RefCell<Callback<()>>,
}

impl<G: Game + 'static> Driver<G> {
    /// `host_effects` receives the callback that sends events to the game.
    pub fn new(
        capabilities: Capabilities,
        host_effects: impl FnOnce(Callback<HostEvent>) -> HostEffects,
    ) -> Self {
        Self(Rc::new_cyclic(|inner: &Weak<Inner<G>>| {
            let inner = inner.clone();
            let on_action = Callback::from(move |action: G::Action| {
                if let Some(inner) = inner.upgrade() {
                    inner.run(action);
                }
            });
            let on_event = on_action.reform(HostEvent::into);
            let executor = Executor::new(G::KIND, on_event.clone(), host_effects(on_event));
            let config = Config {
                capabilities,
                site: site::get(),
                session: executor.session(),
                seed: dom::random_seed().into(),
                device: dom::device(),
                environment: dom::environment(),
            };
            Inner {
                game: RefCell::new(G::new(config)),
                capabilities,
                queue: RefCell::default(),
                is_running: Cell::new(false),
                executor: Rc::new(executor),
                on_action,
                on_change: RefCell::default(),
            }
        }))
    }

    pub fn dispatch(&self, action: impl Into<G::Action>) {
        self.0.run(action.into());
    }

    /// Always the same callback, so props that hold it compare equal.
    pub fn on_action(&self) -> Callback<G::Action> {
        self.0.on_action.clone()
    }

    pub fn handle(&self) -> Handle<G::Action> {
        Handle::new(self.on_action(), self.0.capabilities, &self.0.executor)
    }

    pub fn set_dormant(&self, is_dormant: bool) {
        self.0.executor.set_dormant(is_dormant);
    }

    pub fn session(&self) -> SessionId {
        self.0.executor.session()
    }
}

impl<G: Game> Inner<G> {
    fn run(&self, action: G::Action) {
        self.queue.borrow_mut().push_back(action);
        if self.is_running.replace(true) {
            return;
        }
        let next = || self.queue.borrow_mut().pop_front();
        while let Some(action) = next() {
            let effects = self.game.borrow_mut().update(dom::now(), action);
            effects.into_iter().for_each(|effect| self.executor.execute(effect));
        }
        self.is_running.set(false);
        let on_change = self.on_change.borrow().clone();
        on_change.emit(());
    }
}

impl<G: Game> Clone for Driver<G> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<G: Game> PartialEq for Driver<G> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// What `view` makes of the game. The component is rendered again only when that changes.
#[hook]
pub fn use_view<G, V>(game: &Driver<G>, view: fn(&G) -> V) -> UseStateHandle<V>
where
    G: Game + 'static,
    V: PartialEq + 'static,
{
    let state = use_state_eq(|| view(&game.0.game.borrow()));
    let setter = state.setter();
    use_effect_with(game.clone(), move |game| {
        let inner = Rc::downgrade(&game.0);
        let refresh = Callback::from(move |()| {
            if let Some(inner) = inner.upgrade() {
                let view = view(&inner.game.borrow());
                setter.set(view);
            }
        });
        game.0.on_change.replace(refresh.clone());
        refresh.emit(());
    });
    state
}
