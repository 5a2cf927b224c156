//! What surrounds a game: the route, the header, the theme, and whether anyone can see it.

use gloo_events::EventListener;
use gridplay_links::{GameKind, Query, Route, Theme};
use yew::prelude::*;

use crate::browser::{self, late, watch::Watcher, worker};
use crate::embed::Mailbox;
use crate::life::Life;
use crate::tictactoe::TicTacToe;
use crate::ui::{Handle, Notices, Task, icons};

const GAMES: [GameKind; 2] = [GameKind::Life, GameKind::TicTacToe];
const TOUCHES: [&str; 3] = ["pointerdown", "keydown", "dragenter"];

#[derive(Clone, Default, PartialEq)]
pub enum Place {
    /// The whole window, which follows its address.
    #[default]
    Page,
    /// A custom element, with these attributes.
    Element(Route),
    /// Between one element and the next.
    Vacant,
}

#[derive(Clone, Default, PartialEq, Properties)]
pub struct ShellProps {
    pub place: Place,
    pub mailbox: Mailbox,
}

/// What either game is told.
#[derive(Clone, PartialEq, Properties)]
pub struct GameProps {
    pub query: Query,
    /// An embed is compact, stores nothing, and takes no input until it is clicked.
    pub is_embed: bool,
    /// A game that is out of sight keeps its state and does no work.
    pub is_in_sight: bool,
    pub is_dark: bool,
    pub mailbox: Mailbox,
}

pub struct Shell {
    root: NodeRef,
    game: GameKind,
    /// The options of each game that has been visited.
    queries: [Option<Query>; 2],
    /// Counts the elements that have used this shell.
    tenant: u32,
    is_embed: bool,
    theme: Theme,
    is_on_screen: bool,
    notices: Notices,
    handle: Handle<Self>,
    _listeners: Vec<EventListener>,
    /// For the first sign that someone is doing more than watching. Kept until a fetch succeeds.
    first_touch: Vec<EventListener>,
    watcher: Option<Watcher>,
}

/// Whether a game's code has yet to be fetched.
fn is_waiting(game: GameKind) -> bool {
    game == GameKind::TicTacToe && !late::is_here()
}

impl Shell {
    fn follow_address(&mut self) {
        let route = Route::parse(&browser::window().location().hash().unwrap_or_default());
        self.is_embed = route
            .as_ref()
            .map_or(self.is_embed, |route| route.query.flag("embed") == Ok(Some(true)));
        self.go_to(route);
        browser::document().set_title(&format!("{} · Gridplay", self.game.title()));
    }

    fn go_to(&mut self, route: Result<Route, String>) {
        self.notices.clear();
        if let Some(Route { game, query }) = self.notices.unless_failed(route) {
            self.theme = self.notices.unless_failed(Theme::of(&query)).unwrap_or_default();
            self.queries[game as usize] = Some(query.without(&["embed", "theme"]));
            self.game = game;
        }
        self.queries[self.game as usize].get_or_insert_default();
        if is_waiting(self.game) {
            late::load(self.handle.taking(|shell, outcome| {
                shell.notices.unless_failed(outcome);
            }));
        }
    }

    fn fetch_ahead(&mut self) {
        if !self.is_embed {
            late::load(self.handle.taking(|shell, outcome: Result<_, _>| {
                if outcome.is_ok() {
                    shell.first_touch.clear();
                    shell.notices.withdraw(late::NOT_LOADED);
                }
            }));
            worker::fetch_ahead();
        }
    }

    fn header(&self) -> Html {
        let tab = |game: GameKind| {
            let route =
                Route { game, query: self.queries[game as usize].clone().unwrap_or_default() };
            html! { <a href={route.to_string()} aria-current={(game == self.game).then_some("page")}>{ game.title() }</a> }
        };
        html! {
            <header>
                <h1>{ icons::icon(icons::LOGO) }{ "Gridplay" }</h1>
                <nav aria-label="Games">{ for GAMES.map(tab) }</nav>
            </header>
        }
    }
}

impl Component for Shell {
    type Message = Task<Self>;
    type Properties = ShellProps;

    fn create(context: &Context<Self>) -> Self {
        let handle = Handle::of(context);
        let mut listeners = vec![handle.listen(&browser::document(), "visibilitychange", |_| {})];
        listeners
            .extend(browser::dark_scheme().map(|scheme| handle.listen(&scheme, "change", |_| {})));
        let mut first_touch = Vec::new();
        if context.props().place == Place::Page {
            listeners.push(handle.listen(&browser::window(), "hashchange", Self::follow_address));
            first_touch.extend(
                TOUCHES.map(|kind| handle.listen(&browser::window(), kind, Self::fetch_ahead)),
            );
        }
        let mut shell = Self {
            root: NodeRef::default(),
            game: GameKind::default(),
            queries: [None, None],
            tenant: 0,
            is_embed: context.props().place != Place::Page,
            theme: Theme::Auto,
            is_on_screen: false,
            notices: Notices::default(),
            handle,
            _listeners: listeners,
            first_touch,
            watcher: None,
        };
        Component::changed(&mut shell, context, context.props());
        shell
    }

    fn changed(&mut self, context: &Context<Self>, before: &ShellProps) -> bool {
        if context.props().mailbox != before.mailbox {
            (self.queries, self.tenant) = ([None, None], self.tenant + 1);
        }
        match &context.props().place {
            Place::Page => self.follow_address(),
            Place::Element(route) => self.go_to(Ok(route.clone())),
            Place::Vacant => {}
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, task: Task<Self>) -> bool {
        task.run(self)
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if let Some(root) = self.root.cast().filter(|_| is_first) {
            let on_change =
                self.handle.taking(|shell, is_on_screen| shell.is_on_screen = is_on_screen);
            self.watcher = Watcher::of_visibility(&root, on_change);
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let is_dark = match self.theme {
            Theme::Auto => browser::dark_scheme().is_some_and(|scheme| scheme.matches()),
            theme => theme == Theme::Dark,
        };
        let game = |game: GameKind| {
            let props = GameProps {
                query: self.queries[game as usize].clone().filter(|_| !is_waiting(game))?,
                is_embed: self.is_embed,
                is_in_sight: game == self.game
                    && self.is_on_screen
                    && !browser::document().hidden(),
                is_dark,
                mailbox: context.props().mailbox.clone(),
            };
            // The key starts a game afresh for a new element, or between an embed and the page.
            Some(html! {
                <div class="game" key={game as u32 + 2 * u32::from(self.is_embed) + 4 * self.tenant} hidden={game != self.game}>
                    if game == GameKind::Life { <Life ..props /> } else { <TicTacToe ..props /> }
                </div>
            })
        };
        let is_element = context.props().place != Place::Page;
        html! {
            <div ref={&self.root} class={if self.is_embed { "gridplay embed" } else { "gridplay" }} data-theme={if is_dark { "dark" } else { "light" }} lang="en">
                if !self.is_embed { { self.header() } }
                <div class="games" role={(!is_element).then_some("main")}>
                    if self.is_embed && !is_element { <h1 class="unseen">{ self.game.title() }</h1> }
                    <>{ for GAMES.into_iter().filter_map(game) }</>
                    { self.notices.view(self.handle.to(|shell| shell.notices.clear())) }
                </div>
            </div>
        }
    }
}
