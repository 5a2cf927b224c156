//! A game inside a custom element, on someone else's page.

use std::cell::RefCell;

use gridplay_links::{GameKind, Query, Route};
use gridplay_model::life::Life;
use gridplay_model::life::calls::{self, Method};
use gridplay_model::tictactoe::TicTacToe;
use gridplay_model::{Capabilities, Environment, Game, HostEvent, Notices, Shell};
use gridplay_protocol::SessionId;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::AppHandle;
use yew::prelude::*;

use crate::browser::{document, site};
use crate::driver::Driver;
use crate::frame::{Frame, use_environment};
use crate::life::LifeFigure;
use crate::tictactoe::TicTacToeFigure;
use crate::ui::notices::NoticeBoard;

/// What both games' figures need beside their own style sheet.
pub const COMMON_STYLES: &str = concat!(
    include_str!("../styles/tokens.css"),
    include_str!("../styles/controls.css"),
    include_str!("../styles/shell.css"),
);

thread_local! {
    /// Yew never lets go of a root element, so those that are done with are used again.
    static VACANT: RefCell<Vec<Root>> = RefCell::default();
}

struct Root {
    element: Element,
    app: AppHandle<Slot>,
}

/// A mounted game. It is made before it is rendered, so a script can call it at once.
#[wasm_bindgen]
pub struct Figure {
    root: Root,
    game: GameKind,
    content: ContentProps,
    /// Only Life has methods.
    on_call: Option<Callback<Method, Promise>>,
}

impl Figure {
    /// `folder` is the address that Gridplay is served from.
    pub fn life(parent: &Element, folder: &str) -> Result<Self, JsValue> {
        let (mut figure, life) = Self::mount::<Life>(parent, folder, |game, environment| {
            html! { <LifeFigure {game} is_in_sight={environment.is_in_sight} /> }
        })?;
        figure.on_call = Some(Callback::from(move |method| {
            let (call, promise) = life.begin_call();
            life.dispatch(calls::Action::Call(call, method));
            promise
        }));
        Ok(figure)
    }

    /// As [`life`](Self::life).
    pub fn tictactoe(parent: &Element, folder: &str) -> Result<Self, JsValue> {
        let view = |game, _| html! { <TicTacToeFigure {game} /> };
        Ok(Self::mount::<TicTacToe>(parent, folder, view)?.0)
    }

    fn mount<G: Game + 'static>(
        parent: &Element,
        folder: &str,
        view: fn(Driver<G>, Environment) -> Html,
    ) -> Result<(Self, Driver<G>), JsValue> {
        site::set_for_guest(folder);
        let root = match VACANT.with_borrow_mut(Vec::pop) {
            Some(vacant) => vacant,
            None => {
                let element = document().create_element("div")?;
                Root { app: yew::Renderer::with_root(element.clone()).render(), element }
            }
        };
        parent.append_child(&root.element)?;
        let game = Driver::<G>::new(Capabilities::FIGURE, None);
        let shown = game.clone();
        let content = ContentProps {
            session: game.session(),
            shell: Shell::default(),
            on_event: game.on_action().reform(HostEvent::into),
            view: Callback::from(move |environment| view(shown.clone(), environment)),
        };
        Ok((Self { root, game: G::KIND, content, on_call: None }, game))
    }
}

#[wasm_bindgen]
impl Figure {
    /// Takes the element's attributes, written as a link's options are.
    pub fn update(&mut self, query: &str) {
        let shell = &mut self.content.shell;
        shell.go_to(Ok(Route { game: self.game, query: Query::parse(query) }));
        let query = shell.query(self.game).cloned().unwrap_or_default();
        self.content.on_event.emit(HostEvent::Open(query));
        self.root.app.update(SlotProps { content: Some(self.content.clone()) });
    }

    /// Calls a method of `<gridplay-life>`, and resolves to the status afterwards.
    pub fn call(&self, method: &str, argument: Vec<u8>) -> Option<Promise> {
        Some(self.on_call.as_ref()?.emit(match method {
            "load" => Method::Load(argument),
            "advance" => Method::Advance(String::from_utf8_lossy(&argument).into_owned()),
            "play" => Method::Play,
            "pause" => Method::Pause,
            _ => Method::Status,
        }))
    }

    /// Ends the game, and frees all that it holds.
    pub fn unmount(mut self) {
        self.root.app.update(SlotProps::default());
        self.root.element.remove();
        VACANT.with_borrow_mut(|vacant| vacant.push(self.root));
    }
}

#[derive(Default, PartialEq, Properties)]
struct SlotProps {
    content: Option<ContentProps>,
}

/// The key starts the components afresh for each element that uses this root.
#[component]
fn Slot(SlotProps { content }: &SlotProps) -> Html {
    html! { if let Some(props) = content { <Content key={props.session} ..props.clone() /> } }
}

#[derive(Clone, PartialEq, Properties)]
struct ContentProps {
    session: SessionId,
    shell: Shell,
    on_event: Callback<HostEvent>,
    view: Callback<Environment, Html>,
}

#[component]
fn Content(ContentProps { shell, on_event, view, .. }: &ContentProps) -> Html {
    let root = use_node_ref();
    let environment = use_environment(&root, shell.theme());
    use_effect_with((on_event.clone(), environment), |(on_event, environment)| {
        on_event.emit(HostEvent::Environment(*environment));
    });
    let dismissed = use_state(|| None);
    let is_dismissed = dismissed.as_ref() == Some(shell);
    let notices = if is_dismissed { Notices::default() } else { shell.notices().clone() };
    let shell = shell.clone();
    html! {
        <Frame {root} is_embedded=true is_dark={environment.is_dark}>
            <div class="games">
                <div class="game">{ view.emit(environment) }</div>
                <NoticeBoard {notices} on_dismiss={move |()| dismissed.set(Some(shell.clone()))} />
            </div>
        </Frame>
    }
}
