//! What an address or an element's attributes decide before any game does.

use gridplay_links::{GameKind, Query, Route, Theme};

use crate::notices::Notices;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shell {
    game: GameKind,
    /// The options of each game that has been visited.
    queries: [Option<Query>; 2],
    is_embedded: bool,
    theme: Theme,
    notices: Notices,
}

impl Shell {
    /// A route that could not be read leaves the game as it was.
    pub fn go_to(&mut self, route: Result<Route, String>) {
        self.notices.clear();
        match route {
            Ok(Route { game, query }) => {
                let theme = Theme::of(&query).inspect_err(|failure| self.notices.fail(failure));
                self.theme = theme.unwrap_or_default();
                self.is_embedded = query.flag("embed") == Ok(Some(true));
                self.queries[game as usize] = Some(query.without(&["embed", "theme"]));
                self.game = game;
            }
            Err(failure) => self.notices.fail(&failure),
        }
        self.queries[self.game as usize].get_or_insert_default();
    }

    pub fn dismiss_notices(&mut self) {
        self.notices.clear();
    }

    pub fn game(&self) -> GameKind {
        self.game
    }

    /// `None` until `game` has been visited.
    pub fn query(&self, game: GameKind) -> Option<&Query> {
        self.queries[game as usize].as_ref()
    }

    /// Whether the address is one for an iframe.
    pub fn is_embedded(&self) -> bool {
        self.is_embedded
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }
}
