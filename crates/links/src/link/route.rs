//! What follows the `#`.

use std::fmt;

use gridplay_words::t;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::link::query::Query;

/// Browsers take about twice this, and no link that the page makes comes near it.
const MAX_ROUTE_BYTES: usize = 1_000_000;

/// One of the two games.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum GameKind {
    /// Conway's Life.
    #[default]
    Life,
    /// Tic-tac-toe.
    TicTacToe,
}

/// A game and its options, such as `#/life?pattern=glider`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// The game to show.
    pub game: GameKind,
    /// Its options. With none, it shows the visitor's own work.
    pub query: Query,
}

/// A tab of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    /// Conway's Life.
    #[default]
    Life,
    /// The lessons and challenges.
    Learn,
    /// Tic-tac-toe.
    TicTacToe,
}

impl From<GameKind> for Tab {
    fn from(game: GameKind) -> Self {
        match game {
            GameKind::Life => Self::Life,
            GameKind::TicTacToe => Self::TicTacToe,
        }
    }
}

impl Tab {
    /// Every tab, in the order of the header.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }
}

/// Any tab and its options, such as `#/learn?step=birth`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// The tab to show.
    pub tab: Tab,
    /// Its options.
    pub query: Query,
}

impl From<Route> for Address {
    fn from(Route { game, query }: Route) -> Self {
        Self { tab: game.into(), query }
    }
}

impl Address {
    /// The Learn tab with one option.
    pub fn in_learn(name: &str, value: &str) -> Self {
        Self { tab: Tab::Learn, query: Query(vec![(name.to_owned(), value.to_owned())]) }
    }

    /// What follows the `#`, if `bytes` are a link to some copy of the page and nothing else. An email
    /// may have broken it over several lines.
    pub fn hash_in(bytes: &[u8]) -> Option<String> {
        let text = bytes.trim_ascii_start();
        let text = text.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(text);
        let text = text.strip_prefix(b"<").unwrap_or(text);
        let starts = ["http://", "https://", "file:", "#/"];
        starts.iter().find(|start| text.starts_with(start.as_bytes()))?;
        let link = str::from_utf8(text).ok()?.trim_end().trim_end_matches('>');
        let (page, hash) = link.split_once("#/").filter(|(page, _)| !page.contains(' '))?;
        let tab = hash.split(['?', '&', '/', '\r', '\n']).next()?.parse::<Tab>();
        (tab.is_ok() && !page.contains("\n\n"))
            .then(|| format!("#/{}", hash.replace(['\r', '\n'], "")))
    }

    /// Reads a location's hash, with or without the `#`.
    pub fn parse(hash: &str) -> Result<Self, String> {
        if hash.len() > MAX_ROUTE_BYTES {
            return Err(t!("link-too-long").to_owned());
        }
        let (path, query) = hash.split_at(hash.find(['?', '&']).unwrap_or(hash.len()));
        let tab = match path.trim_matches(['#', '/']) {
            "" => Tab::default(),
            name => name.parse().map_err(|_| t!("link-leads-nowhere"))?,
        };
        Ok(Self { tab, query: Query::parse(query.strip_prefix('?').unwrap_or(query)) })
    }
}

fn write_hash(f: &mut fmt::Formatter<'_>, tab: Tab, query: &Query) -> fmt::Result {
    write!(f, "#/{tab}{}{query}", if query.is_empty() { "" } else { "?" })
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_hash(f, self.tab, &self.query)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_hash(f, self.game.into(), &self.query)
    }
}

/// The colours of a page or an embed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    /// As the visitor's system is set.
    #[default]
    Auto,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

impl Theme {
    /// The `theme` option of `query`.
    pub fn of(query: &Query) -> Result<Self, String> {
        let theme = query.read("theme", |name| name.parse().map_err(|_| "use light, dark or auto"));
        Ok(theme?.unwrap_or_default())
    }
}
