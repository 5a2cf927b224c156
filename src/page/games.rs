//! Creates each tab's game, and keeps it informed of the address and the environment.

use std::rc::Rc;

use gloo_events::EventListener;
use gridplay_links::{GameKind, Query};
use gridplay_model::life::learn::Learn;
use gridplay_model::storage::Choice;
use gridplay_model::tictactoe::TicTacToe;
use gridplay_model::{Capabilities, Environment, Game, HostEvent, PageEvent, library};
use yew::prelude::*;

use crate::browser::dom::window;
use crate::driver::{Driver, page_effects};
use crate::life::{IframeFigure, LearnTab, LifeWorkbench};
use crate::tictactoe::{TicTacToeFigure, TicTacToeWorkbench};

/// A click on an entry of the list. No two are equal, so that one entry can be opened twice running.
#[derive(Clone)]
pub struct EntryRequest {
    pub game: GameKind,
    pub choice: Rc<Choice>,
}

impl PartialEq for EntryRequest {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.choice, &other.choice)
    }
}

#[derive(PartialEq, Properties)]
pub struct GameProps {
    pub entry: Option<EntryRequest>,
    pub query: Query,
    pub is_embedded: bool,
    pub environment: Environment,
}

#[component]
pub fn FullLife(props: &GameProps) -> Html {
    let game = use_game(props, Capabilities::PAGE);
    use_entry(&game, props.entry.clone());
    html! { <LifeWorkbench {game} is_in_sight={props.environment.is_in_sight} /> }
}

#[component]
pub fn EmbeddedLife(props: &GameProps) -> Html {
    let game = use_game(props, Capabilities::PAGE);
    html! { <IframeFigure {game} is_in_sight={props.environment.is_in_sight} /> }
}

#[component]
pub fn LearnGame(props: &GameProps) -> Html {
    let game = use_game::<Learn>(props, Capabilities::LESSON);
    html! { <LearnTab {game} /> }
}

#[component]
pub fn TicTacToeGame(props: &GameProps) -> Html {
    let game = use_game(props, Capabilities::PAGE);
    use_entry(&game, props.entry.clone());
    html! { if props.is_embedded { <TicTacToeFigure<TicTacToe> {game} /> } else { <TicTacToeWorkbench {game} /> } }
}

/// A game that lives as long as the component, and is kept up to date with `props`. In an iframe it
/// has the capabilities of a figure.
#[hook]
fn use_game<G>(props: &GameProps, capabilities: Capabilities) -> Driver<G>
where
    G: Game + 'static,
{
    let game = use_memo(props.is_embedded, |&is_embedded| {
        let capabilities = if is_embedded { Capabilities::FIGURE } else { capabilities };
        Driver::new(capabilities, |on_event| page_effects(G::KIND, on_event))
    });
    let game = Driver::clone(&game);
    use_effect_with((game.clone(), props.environment), |(game, environment)| {
        game.dispatch(HostEvent::Environment(*environment));
    });
    use_effect_with((game.clone(), props.query.clone()), |(game, query)| {
        game.dispatch(HostEvent::Open(query.clone()));
    });

    use_effect_with(game.clone(), |game| {
        let game = game.clone();
        let leave = move |_: &Event| game.dispatch(HostEvent::Page(PageEvent::Leaving));
        let listener = EventListener::new(&window(), "pagehide", leave);
        move || drop(listener)
    });
    game
}

/// Opens the entry of kept work that was last clicked.
#[hook]
fn use_entry<G>(game: &Driver<G>, entry: Option<EntryRequest>)
where
    G: Game + 'static,
    G::Action: From<library::Action>,
{
    use_effect_with((game.clone(), entry), |(game, entry)| {
        if let Some(entry) = entry {
            game.dispatch(library::Action::Open(Choice::clone(&entry.choice)));
        }
    });
}
