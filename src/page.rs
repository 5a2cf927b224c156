//! The whole window: a header, and whichever game the address names.

use std::rc::Rc;

use gloo_events::EventListener;
use gridplay_links::{GameKind, Query, Route};
use gridplay_model::life::Life;
use gridplay_model::tictactoe::TicTacToe;
use gridplay_model::{Capabilities, Environment, Game, HostEvent, Shell, library};
use yew::prelude::*;

use crate::browser::{document, site, window};
use crate::driver::Driver;
use crate::frame::{Frame, use_environment};
use crate::life::{LifeFigure, LifeWorkbench};
use crate::storage::SavedGames;
use crate::tictactoe::{TicTacToeFigure, TicTacToeWorkbench};
use crate::ui::icons;
use crate::ui::library::OpenEntry;
use crate::ui::notices::NoticeBoard;

const GAMES: [GameKind; 2] = [GameKind::Life, GameKind::TicTacToe];

/// Takes over the page, unless `support.js` has found that it cannot run here.
pub fn start_page() {
    if let Ok(Some(root)) = document().query_selector("body > [data-gridplay-page]") {
        site::set_for_own_page();
        root.set_text_content(None);
        yew::Renderer::<Page>::with_root(root).render();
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

fn address() -> Result<Route, String> {
    Route::parse(&window().location().hash().unwrap_or_default())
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
    let environment = use_environment(&root, shell.theme());

    let dispatcher = navigation.dispatcher();
    use_effect_with((), move |()| {
        let follow = move |_: &Event| dispatcher.dispatch(Navigate::ToAddress);
        let listener = EventListener::new(&window(), "hashchange", follow);
        move || drop(listener)
    });
    use_effect_with(shell.game(), |game| {
        document().set_title(&format!("{} · Gridplay", game.title()));
    });

    let entry_to_open = use_state(|| None::<EntryRequest>);
    let setter = entry_to_open.setter();
    let open_entry: OpenEntry =
        use_callback(shell.clone(), move |(game, key): (GameKind, String), shell| {
            if game != shell.game() {
                let _ = window().location().set_hash(&route_to(game, shell).to_string());
            }
            setter.set(Some(EntryRequest { game, key: key.into() }));
        });

    let is_embedded = shell.is_embedded();
    let game = |game: GameKind| {
        let is_shown = game == shell.game();
        let props = GameProps {
            query: shell.query(game)?.clone(),
            is_embedded,
            entry: Option::clone(&entry_to_open).filter(|entry| entry.game == game),
            environment: Environment {
                is_in_sight: is_shown && environment.is_in_sight,
                ..environment
            },
        };
        // The key starts a game afresh between an iframe's address and the page's.
        Some(html! {
            <div class="game" key={format!("{} {is_embedded}", game.name())} hidden={!is_shown}>
                if game == GameKind::TicTacToe { <TicTacToeGame ..props /> } else if is_embedded { <EmbeddedLife ..props /> } else { <FullLife ..props /> }
            </div>
        })
    };
    let dispatcher = navigation.dispatcher();
    html! {
        <Frame {root} {is_embedded} is_dark={environment.is_dark}>
            if !is_embedded { { header(shell) } }
            <div class="games" role="main">
                if is_embedded { <h1 class="unseen">{ shell.game().title() }</h1> }
                <ContextProvider<OpenEntry> context={open_entry}>{ for GAMES.into_iter().filter_map(game) }</ContextProvider<OpenEntry>>
                <NoticeBoard notices={shell.notices().clone()} on_dismiss={move |()| dispatcher.dispatch(Navigate::DismissNotices)} />
            </div>
        </Frame>
    }
}

/// The game as it was left.
fn route_to(game: GameKind, shell: &Shell) -> Route {
    Route { game, query: shell.query(game).cloned().unwrap_or_default() }
}

fn header(shell: &Shell) -> Html {
    let tab = |game: GameKind| {
        html! { <a href={route_to(game, shell).to_string()} aria-current={(game == shell.game()).then_some("page")}>{ game.title() }</a> }
    };
    html! {
        <header>
            <h1>{ icons::icon(icons::LOGO) }{ "Gridplay" }</h1>
            <nav aria-label="Games">{ for GAMES.map(tab) }</nav>
        </header>
    }
}

/// A click on an entry of the list. No two are equal, so that one entry can be opened twice running.
#[derive(Clone)]
struct EntryRequest {
    game: GameKind,
    key: Rc<str>,
}

impl PartialEq for EntryRequest {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.key, &other.key)
    }
}

#[derive(PartialEq, Properties)]
struct GameProps {
    entry: Option<EntryRequest>,
    query: Query,
    is_embedded: bool,
    environment: Environment,
}

#[component]
fn FullLife(props: &GameProps) -> Html {
    let game = use_game(props);
    html! { <LifeWorkbench {game} is_in_sight={props.environment.is_in_sight} /> }
}

#[component]
fn EmbeddedLife(props: &GameProps) -> Html {
    let game = use_game(props);
    html! { <LifeFigure<Life> {game} is_in_sight={props.environment.is_in_sight} /> }
}

#[component]
fn TicTacToeGame(props: &GameProps) -> Html {
    let game = use_game(props);
    html! { if props.is_embedded { <TicTacToeFigure<TicTacToe> {game} /> } else { <TicTacToeWorkbench {game} /> } }
}

/// A game that lives as long as the component, and is kept up to date with `props`.
#[hook]
fn use_game<G>(props: &GameProps) -> Driver<G>
where
    G: Game + 'static,
    G::Action: From<library::Action>,
{
    let game = use_memo(props.is_embedded, |&is_embedded| {
        if is_embedded {
            Driver::new(Capabilities::FIGURE, None, Callback::noop())
        } else {
            Driver::new(Capabilities::PAGE, Some(SavedGames::connect), Callback::noop())
        }
    });
    let game = Driver::clone(&game);
    use_effect_with((game.clone(), props.environment), |(game, environment)| {
        game.dispatch(HostEvent::Environment(*environment));
    });
    use_effect_with((game.clone(), props.query.clone()), |(game, query)| {
        game.dispatch(HostEvent::Open(query.clone()));
    });
    use_effect_with((game.clone(), props.entry.clone()), |(game, entry)| {
        if let Some(entry) = entry {
            game.dispatch(library::Action::Open { key: entry.key.to_string() });
        }
    });
    use_effect_with(game.clone(), |game| {
        let game = game.clone();
        let leave = move |_: &Event| game.dispatch(HostEvent::Leaving);
        let listener = EventListener::new(&window(), "pagehide", leave);
        move || drop(listener)
    });
    game
}
