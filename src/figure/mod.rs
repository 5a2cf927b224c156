//! A game inside a custom element, on someone else's page.

mod content;

use std::cell::RefCell;

use gridplay_links::{Address, Query, Tab};
use gridplay_model::scripting::{Call, CallId, Markup, Notification, Value};
use gridplay_model::{
    Capabilities, ElementEffect, ElementEvent, Environment, Game, HostEvent, Shell, tictactoe,
};
use js_sys::{Array, Function};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::AppHandle;
use yew::prelude::*;

use self::content::{ContentProps, Slot, SlotProps};
use crate::browser::dom::document;
use crate::browser::{language, site, worker};
use crate::driver::{Driver, HostEffects};
use crate::life::ElementFigure;
use crate::tictactoe::TicTacToeFigure;

/// What both games' figures need beside their own style sheet.
pub const COMMON_STYLES: &str = concat!(
    include_str!("../../styles/tokens.css"),
    include_str!("../../styles/controls.css"),
    include_str!("../../styles/shell.css"),
);

#[wasm_bindgen]
extern "C" {
    /// What a game needs of its element. `embed/connection.js` makes one.
    pub type Host;

    #[wasm_bindgen(method, getter)]
    fn parent(this: &Host) -> Element;
    #[wasm_bindgen(method)]
    fn answer(this: &Host, call: CallId, value: JsValue, failure: Option<String>);
    #[wasm_bindgen(method)]
    fn show(this: &Host);
    #[wasm_bindgen(method, js_name = setProperties)]
    fn set_properties(this: &Host, properties: JsValue);
    #[wasm_bindgen(method)]
    fn emit(this: &Host, name: &str, detail: JsValue);
}

/// Tells figures where the site is, and loads their language. Call it before mounting one.
/// `wish` is the language of the host page.
pub async fn prepare(wish: &str, page: &str, address_of: Function) {
    site::set_for_guest(page, address_of);
    language::follow_page(wish).await;
    // The first figure is mounted in a later task, which this would make long enough to drop frames.
    gridplay_words::warm_up();
}

thread_local! {
    /// Yew never frees a root element, so the roots of unmounted figures are kept and used again.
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
    tab: Tab,
    content: ContentProps,
    on_dormancy: Callback<bool>,
}

impl Figure {
    /// Mounts Life in the host's `parent`.
    pub fn life(host: Host) -> Result<Self, JsValue> {
        Self::mount(host, |game, environment, slots| {
            html! { <ElementFigure {game} is_in_sight={environment.is_in_sight} {slots} /> }
        })
    }

    /// As [`life`](Self::life).
    pub fn tictactoe(host: Host) -> Result<Self, JsValue> {
        Self::mount(host, |game, _, _| html! { <TicTacToeFigure<tictactoe::Element> {game} /> })
    }

    fn mount<G: Game + 'static>(
        host: Host,
        view: fn(Driver<G>, Environment, Array) -> Html,
    ) -> Result<Self, JsValue> {
        let root = match VACANT.with_borrow_mut(Vec::pop) {
            Some(vacant) => vacant,
            None => {
                let element = document().create_element("div")?;
                Root { app: yew::Renderer::with_root(element.clone()).render(), element }
            }
        };
        host.parent().append_child(&root.element)?;
        let game = Driver::<G>::new(Capabilities::FIGURE, |_| {
            HostEffects::Element(Box::new(move |effect| pass_on(effect, &host)))
        });
        let dormant = game.clone();
        let on_dormancy = Callback::from(move |is_dormant| dormant.set_dormant(is_dormant));
        let content = ContentProps {
            session: game.session(),
            shell: Shell::default(),
            colours: 0,
            slots: Array::new(),
            on_event: game.on_action().reform(HostEvent::into),
            view: Callback::from(move |(environment, slots)| {
                view(game.clone(), environment, slots)
            }),
        };
        Ok(Self { root, tab: G::KIND.into(), content, on_dormancy })
    }
}

fn pass_on(effect: ElementEffect, host: &Host) {
    let serializer = Serializer::json_compatible().serialize_bytes_as_arrays(false);
    let to_js = |value: Value| value.serialize(&serializer).unwrap_or_default();
    match effect {
        ElementEffect::Answer(call, Ok(value)) => host.answer(call, to_js(value), None),
        ElementEffect::Answer(call, Err(failure)) => {
            host.answer(call, JsValue::NULL, Some(failure))
        }
        ElementEffect::Notify(Notification::Shown, _) => host.show(),
        ElementEffect::Notify(Notification::Properties, value) => host.set_properties(to_js(value)),
        ElementEffect::Notify(Notification::Event(name), value) => host.emit(name, to_js(value)),
    }
}

#[wasm_bindgen]
impl Figure {
    /// Passes the element's state to the game. `query` holds the element's attributes, written as a
    /// link's options. `marks` and `steps` hold one such line for each child, and `slots` show
    /// those children. `sync` says which figure this one is in sync with.
    /// `colours` is a counter that changes when the host page's colours do.
    pub fn update(
        &mut self,
        query: &str,
        marks: &str,
        steps: &str,
        sync: &str,
        slots: Array,
        colours: u32,
    ) {
        worker::retry();
        let content = &mut self.content;
        content.shell.go_to(Ok(Address { tab: self.tab, query: Query::parse(query) }));
        content.slots = slots;
        content.colours = colours;
        let query = content.shell.query(self.tab).cloned().unwrap_or_default();
        let [marks, steps] = [marks, steps].map(|it| it.lines().map(Query::parse).collect());
        self.root.app.update(SlotProps { content: Some(content.clone()) });
        content.on_event.emit(HostEvent::Open(query));
        content.on_event.emit(HostEvent::Element(ElementEvent::Markup(Markup {
            marks,
            steps,
            sync: Query::parse(sync),
        })));
    }

    /// Calls a method of the element. The host is given the answer.
    pub fn call(&self, id: CallId, method: String, arguments: &str, file: Vec<u8>) {
        worker::retry();
        let call = Call { id, method, arguments: Query::parse(arguments), file };
        self.content.on_event.emit(HostEvent::Element(ElementEvent::Call(call)));
    }

    /// The number by which another figure is put in sync with this one.
    pub fn session(&self) -> u32 {
        self.content.session
    }

    /// Frees the canvas of a figure that is far out of view, or paints it again.
    #[wasm_bindgen(js_name = setDormant)]
    pub fn set_dormant(&self, is_dormant: bool) {
        self.on_dormancy.emit(is_dormant);
    }

    /// Ends the game, and frees all that it holds.
    pub fn unmount(mut self) {
        self.root.app.update(SlotProps::default());
        self.root.element.remove();
        VACANT.with_borrow_mut(|vacant| vacant.push(self.root));
    }
}
