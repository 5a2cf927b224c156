//! The Rust half of the custom elements. `gridplay.js`, beside this file, is the other half.

use std::cell::RefCell;
use std::rc::Rc;

use gridplay_links::{GameKind, Query, Route};
use gridplay_worker::protocol::life::Status;
use js_sys::{Function, JSON, Promise};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::{AppHandle, Callback};

use crate::browser::document;
use crate::browser::site::{self, Site};
use crate::shell::{Place, Shell, ShellProps};

thread_local! {
    /// Yew never lets go of a root element, so those that are done with are used again.
    static VACANT: RefCell<Vec<(Element, AppHandle<Shell>)>> = RefCell::default();
}

/// A game inside an element. `unmount` frees all that it holds.
#[wasm_bindgen]
pub struct Embed {
    root: Element,
    app: AppHandle<Shell>,
    game: GameKind,
    mailbox: Mailbox,
}

#[wasm_bindgen]
impl Embed {
    /// `site` is the address of the folder that Gridplay is served from.
    #[wasm_bindgen(constructor)]
    pub fn mount(parent: &Element, site: &str, game: &str, query: &str) -> Result<Self, JsValue> {
        site::set(Site::at(site));
        let (root, app) = match VACANT.with_borrow_mut(Vec::pop) {
            Some(vacant) => vacant,
            None => {
                let root = document().create_element("div")?;
                (
                    root.clone(),
                    yew::Renderer::with_root_and_props(root, props(Place::Vacant)).render(),
                )
            }
        };
        parent.append_child(&root)?;
        let mut embed = Self {
            root,
            app,
            game: GameKind::named(game).unwrap_or_default(),
            mailbox: Mailbox::default(),
        };
        embed.update(query);
        Ok(embed)
    }

    /// Takes new attributes, written as a link's options are.
    pub fn update(&mut self, query: &str) {
        let route = Route { game: self.game, query: Query::parse(query) };
        self.app.update(ShellProps { place: Place::Element(route), mailbox: self.mailbox.clone() });
    }

    /// Calls a method of `<gridplay-life>`, and resolves to the status afterwards.
    pub fn call(&self, method: &str, argument: Vec<u8>) -> Promise {
        let mut method = Some(match method {
            "load" => Method::Load(argument),
            "advance" => Method::Advance(String::from_utf8_lossy(&argument).into_owned()),
            "play" => Method::Play,
            "pause" => Method::Pause,
            _ => Method::Status,
        });
        Promise::new(&mut |resolve, reject| {
            if let Some(method) = method.take() {
                self.mailbox.post((method, Caller(Some((resolve, reject)))));
            }
        })
    }

    /// Ends the game.
    pub fn unmount(mut self) {
        self.app.update(props(Place::Vacant));
        self.mailbox.close();
        self.root.remove();
        VACANT.with_borrow_mut(|vacant| vacant.push((self.root, self.app)));
    }
}

fn props(place: Place) -> ShellProps {
    ShellProps { place, mailbox: Mailbox::default() }
}

pub enum Method {
    Load(Vec<u8>),
    Advance(String),
    Status,
    Play,
    Pause,
}

/// The script that waits on a call. If the element goes first, it is told so.
pub struct Caller(Option<(Function, Function)>);

impl Caller {
    pub fn answer(&mut self, outcome: Result<&Status, &str>) {
        let Some((resolve, reject)) = self.0.take() else { return };
        let _ = match outcome {
            Ok(status) => {
                resolve.call1(&JsValue::NULL, &JSON::parse(&summary(status)).unwrap_or_default())
            }
            Err(message) => reject.call1(&JsValue::NULL, &js_sys::Error::new(message)),
        };
    }
}

impl Drop for Caller {
    fn drop(&mut self) {
        self.answer(Err("The element was removed from the page."));
    }
}

/// The same JSON as `gridplay life run --json`. No rule has a character that needs escaping.
fn summary(Status { rule, generation, population, bounds, .. }: &Status) -> String {
    let bounds = bounds.map_or("null".to_owned(), |bounds| {
        let (left, top, (width, height)) = (bounds.first.x, bounds.first.y, bounds.size());
        format!(r#"{{"left":"{left}","top":"{top}","width":"{width}","height":"{height}"}}"#)
    });
    format!(
        r#"{{"rule":"{rule}","generation":"{generation}","population":"{population}","bounds":{bounds}}}"#
    )
}

type Call = (Method, Caller);

/// Carries calls from a script to the game, and holds them while the game is opening.
#[derive(Clone, Default)]
pub struct Mailbox(Rc<RefCell<Post>>);

#[derive(Default)]
struct Post {
    reader: Option<Callback<Call>>,
    waiting: Vec<Call>,
}

impl Mailbox {
    fn post(&self, call: Call) {
        let reader = self.0.borrow().reader.clone();
        match reader {
            Some(reader) => reader.emit(call),
            None => self.0.borrow_mut().waiting.push(call),
        }
    }

    pub fn open(&self, reader: Callback<Call>) {
        let post = self.0.replace(Post { reader: Some(reader), waiting: Vec::new() });
        post.waiting.into_iter().for_each(|call| self.post(call));
    }

    pub fn hold(&self) {
        self.0.borrow_mut().reader = None;
    }

    fn close(&self) {
        self.0.take();
    }
}

impl PartialEq for Mailbox {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
