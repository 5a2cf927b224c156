//! A game inside a custom element, on someone else's page.

use std::cell::RefCell;

use gridplay_links::{GameKind, Query, Route};
use gridplay_model::life::Life;
use gridplay_model::life::calls::{self, Method};
use gridplay_model::tictactoe::TicTacToe;
use gridplay_model::{Capabilities, HostEvent, Shell};
use js_sys::Promise;
use wasm_bindgen::JsValue;
use web_sys::Element;
use yew::AppHandle;
use yew::prelude::*;

use crate::browser::{document, site};
use crate::driver::Driver;
use crate::frame::{Frame, use_environment};
use crate::life::LifeFigure;
use crate::tictactoe::TicTacToeFigure;
use crate::ui::notices::NoticeBoard;

thread_local! {
    /// Yew never lets go of a root element, so those that are done with are used again.
    static VACANT: RefCell<Vec<Root>> = RefCell::default();
}

struct Root {
    element: Element,
    app: AppHandle<Slot>,
}

/// A mounted game. It is made before it is rendered, so a script can call it at once.
pub struct Figure {
    root: Root,
    game: AnyGame,
    shell: Shell,
}

#[derive(Clone, PartialEq)]
enum AnyGame {
    Life(Driver<Life>),
    TicTacToe(Driver<TicTacToe>),
}

impl Figure {
    /// `folder` is the address that Gridplay is served from, and `query` the element's attributes.
    pub fn mount(parent: &Element, folder: &str, game: &str, query: &str) -> Result<Self, JsValue> {
        site::set_for_guest(folder);
        let root = match VACANT.with_borrow_mut(Vec::pop) {
            Some(vacant) => vacant,
            None => {
                let element = document().create_element("div")?;
                Root { app: yew::Renderer::with_root(element.clone()).render(), element }
            }
        };
        parent.append_child(&root.element)?;
        let game = match GameKind::named(game).unwrap_or_default() {
            GameKind::Life => AnyGame::Life(Driver::new(Capabilities::FIGURE, None)),
            GameKind::TicTacToe => AnyGame::TicTacToe(Driver::new(Capabilities::FIGURE, None)),
        };
        let mut figure = Self { root, game, shell: Shell::default() };
        figure.update(query);
        Ok(figure)
    }

    /// Takes the element's attributes, written as a link's options are.
    pub fn update(&mut self, query: &str) {
        let game = self.game.kind();
        self.shell.go_to(Ok(Route { game, query: Query::parse(query) }));
        self.game.dispatch(HostEvent::Open(self.shell.query(game).cloned().unwrap_or_default()));
        let content = ContentProps { game: self.game.clone(), shell: self.shell.clone() };
        self.root.app.update(SlotProps { content: Some(content) });
    }

    /// Resolves to the status after the call.
    pub fn call(&self, method: Method) -> Promise {
        let AnyGame::Life(life) = &self.game else { return Promise::resolve(&JsValue::NULL) };
        let (call, promise) = life.begin_call();
        life.dispatch(calls::Action::Call(call, method));
        promise
    }

    /// Ends the game.
    pub fn unmount(mut self) {
        self.root.app.update(SlotProps::default());
        self.root.element.remove();
        VACANT.with_borrow_mut(|vacant| vacant.push(self.root));
    }
}

impl AnyGame {
    fn kind(&self) -> GameKind {
        match self {
            Self::Life(_) => GameKind::Life,
            Self::TicTacToe(_) => GameKind::TicTacToe,
        }
    }

    fn session(&self) -> u32 {
        match self {
            Self::Life(game) => game.session(),
            Self::TicTacToe(game) => game.session(),
        }
    }

    fn dispatch(&self, event: HostEvent) {
        match self {
            Self::Life(game) => game.dispatch(event),
            Self::TicTacToe(game) => game.dispatch(event),
        }
    }
}

#[derive(Default, PartialEq, Properties)]
struct SlotProps {
    content: Option<ContentProps>,
}

/// The key starts the components afresh for each element that uses this root.
#[component]
fn Slot(SlotProps { content }: &SlotProps) -> Html {
    html! {
        if let Some(props) = content { <Content key={props.game.session()} ..props.clone() /> }
    }
}

#[derive(Clone, PartialEq, Properties)]
struct ContentProps {
    game: AnyGame,
    shell: Shell,
}

#[component]
fn Content(ContentProps { game, shell }: &ContentProps) -> Html {
    let root = use_node_ref();
    let environment = use_environment(&root, shell.theme());
    use_effect_with((game.clone(), environment), |(game, environment)| {
        game.dispatch(HostEvent::Environment(*environment));
    });
    let dismissed = use_state(|| None);
    let notices = if dismissed.as_ref() == Some(shell) {
        Default::default()
    } else {
        shell.notices().clone()
    };
    let on_dismiss = {
        let shell = shell.clone();
        move |()| dismissed.set(Some(shell.clone()))
    };
    html! {
        <Frame {root} is_embedded=true is_dark={environment.is_dark}>
            <div class="games">
                <div class="game">{
                    match game.clone() {
                        AnyGame::Life(game) => html! { <LifeFigure {game} is_in_sight={environment.is_in_sight} /> },
                        AnyGame::TicTacToe(game) => html! { <TicTacToeFigure {game} /> },
                    }
                }</div>
                <NoticeBoard {notices} {on_dismiss} />
            </div>
        </Frame>
    }
}
