//! The whole window: a header, and whichever game the address names.

mod games;
pub mod language;
pub mod settings;

use std::rc::Rc;

use gloo_events::EventListener;
use gridplay_links::{Address, GameKind, Tab, Theme};
use gridplay_model::storage::Choice;
use gridplay_model::{Environment, Shell};
use gridplay_words::t;
use yew::prelude::*;

use self::games::{EmbeddedLife, EntryRequest, FullLife, GameProps, LearnGame, TicTacToeGame};
use self::settings::{SettingsHandle, use_settings};
use crate::browser::dom::{document, window};
use crate::browser::{focus, history, site};
use crate::environment::use_environment;
use crate::frame::Frame;
use crate::ui::icons;
use crate::ui::library::OpenEntry;
use crate::ui::notices::NoticeBoard;

/// Takes over the page, unless `support.js` has found that it cannot run here.
pub fn start_page() {
    if let Ok(Some(root)) = document().query_selector("body > [data-gridplay-page]") {
        site::set_for_own_page();
        history::note_arrival();
        wasm_bindgen_futures::spawn_local(async move {
            language::load().await;
            root.set_text_content(None);
            yew::Renderer::<Page>::with_root(root).render();
        });
    }
}

#[derive(Default, PartialEq)]
struct Navigation(Shell);

enum Navigate {
    ToAddress,
    DismissNotices,
}

impl Reducible for Navigation {
    type Action = Navigate;

    fn reduce(self: Rc<Self>, action: Navigate) -> Rc<Self> {
        let mut shell = self.0.clone();
        match action {
            Navigate::ToAddress => shell.go_to(address()),
            Navigate::DismissNotices => shell.dismiss_notices(),
        }
        Rc::new(Self(shell))
    }
}

fn address() -> Result<Address, String> {
    Address::parse(&window().location().hash().unwrap_or_default())
}

#[component]
fn Page() -> Html {
    let navigation = use_reducer(|| {
        let mut shell = Shell::default();
        shell.go_to(address());
        Navigation(shell)
    });
    let shell = &navigation.0;
    let root = use_node_ref();
    let handle @ (settings, _) = &use_settings(shell.is_embedded());
    let theme = if shell.theme() == Theme::Auto { settings.theme } else { shell.theme() };
    let environment = Environment { settings: *settings, ..use_environment(&root, theme) };
    use_effect_with(root.clone(), |root| {
        let keeper = root.cast().map(|root| focus::keep_within(&root));
        move || drop(keeper)
    });

    let dispatcher = navigation.dispatcher();
    use_effect_with((), move |()| {
        let follow = move |_: &Event| {
            history::note_arrival();
            language::follow_link();
            dispatcher.dispatch(Navigate::ToAddress)
        };
        let listener = EventListener::new(&window(), "hashchange", follow);
        move || drop(listener)
    });
    use_effect_with(shell.tab(), |tab| {
        document().set_title(&format!("{} · Gridplay", title_of(*tab)));
    });

    let entry_to_open = use_state(|| None::<EntryRequest>);
    let setter = entry_to_open.setter();
    let open_entry: OpenEntry =
        use_callback(shell.clone(), move |(game, choice): (GameKind, Choice), shell| {
            if Tab::from(game) != shell.tab() {
                let _ = window().location().set_hash(&address_of(Tab::from(game), shell));
            }
            setter.set(Some(EntryRequest { game, choice: choice.into() }));
        });

    let is_embedded = shell.is_embedded();
    let tab = |tab: Tab| {
        let is_shown = tab == shell.tab();
        let props = GameProps {
            query: shell.query(tab)?.clone(),
            is_embedded,
            entry: Option::clone(&entry_to_open).filter(|entry| Tab::from(entry.game) == tab),
            environment: Environment {
                is_in_sight: is_shown && environment.is_in_sight,
                ..environment
            },
        };
        let contents = match tab {
            Tab::Learn => html! { <LearnGame ..props /> },
            Tab::TicTacToe => html! { <TicTacToeGame ..props /> },
            Tab::Life if is_embedded => html! { <EmbeddedLife ..props /> },
            Tab::Life => html! { <FullLife ..props /> },
        };
        // The key starts a game afresh between an iframe's address and the page's.
        let key = format!("{tab} {is_embedded}");
        Some(html! { <div class="game" {key} hidden={!is_shown}>{ contents }</div> })
    };
    let dispatcher = navigation.dispatcher();
    html! {
        <Frame {root} {is_embedded} is_dark={environment.is_dark} colours={settings.colours}>
            if !is_embedded { { header(shell) } }
            <div class="games" role="main">
                if is_embedded { <h1 class="unseen">{ title_of(shell.tab()) }</h1> }
                <ContextProvider<SettingsHandle> context={handle.clone()}>
                    <ContextProvider<OpenEntry> context={open_entry}>{ for Tab::all().filter_map(tab) }</ContextProvider<OpenEntry>>
                </ContextProvider<SettingsHandle>>
                <NoticeBoard notices={shell.notices().clone()} on_dismiss={move |()| dispatcher.dispatch(Navigate::DismissNotices)} />
            </div>
        </Frame>
    }
}

fn title_of(tab: Tab) -> &'static str {
    match tab {
        Tab::Life => t!("tab-life"),
        Tab::Learn => t!("tab-learn"),
        Tab::TicTacToe => t!("tab-tictactoe"),
    }
}

/// The tab as it was left.
fn address_of(tab: Tab, shell: &Shell) -> String {
    Address { tab, query: shell.query(tab).cloned().unwrap_or_default() }.to_string()
}

fn header(shell: &Shell) -> Html {
    let tab = |tab: Tab| {
        html! { <a href={address_of(tab, shell)} aria-current={(tab == shell.tab()).then_some("page")}>{ title_of(tab) }</a> }
    };
    html! {
        <header>
            <h1>{ icons::icon(icons::LOGO) }{ "Gridplay" }</h1>
            <nav aria-label={t!("common-games")}>{ for Tab::all().map(tab) }</nav>
            if let Some(address) = site::get().article() { <a class="article" href={address}>{ t!("common-example-link") }</a> }
        </header>
    }
}
