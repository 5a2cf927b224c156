//! The catalogue as a gallery: its groups, its search, and the one picture that moves.

mod groups;
mod search;

use std::rc::Rc;

use gridplay_protocol::life::{Animate, Animation, Card, ListCatalogue, Source};
use gridplay_words::t;

use self::groups::{GROUPS, Group};
use self::search::SearchQuery;
use crate::context::Context;
use crate::library::{self, Row};
use crate::life::loader;
use crate::life::names;
use crate::storage::StorageRequest;

/// Cards under one heading.
pub struct Shelf<'a> {
    pub title: &'static str,
    pub summary: &'static str,
    pub cards: Vec<&'a Card>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Listed(Vec<Card>),
    TypeSearch(String),
    OpenBestMatch,
    LeaveOutInputs(bool),
    /// The pointer or the focus has come to the card with this id.
    Enter(String),
    Leave(String),
    Animated(String, Animation),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GalleryView {
    pub search: String,
    /// Whether `+` adds a part without its glider or Herschel.
    pub leaves_out_inputs: bool,
    pub cards: Rc<[Card]>,
    /// The id of the card that has the pointer or the focus.
    pub current: Option<String>,
    /// That card's frames, once they have come.
    pub animation: Option<Rc<Animation>>,
}

#[derive(Default)]
pub struct Gallery {
    view: GalleryView,
    is_open: bool,
}

impl GalleryView {
    /// A shelf for each group, or one for all that the search finds. None is empty.
    pub fn shelves(&self) -> Vec<Shelf<'_>> {
        let shelf = |group: &Group| Shelf {
            title: group.title(),
            summary: group.summary(),
            cards: self.cards.iter().filter(|card| group.holds(card)).collect(),
        };
        let mut shelves = match SearchQuery::new(&self.search) {
            None => GROUPS.iter().map(shelf).collect(),
            Some(query) => {
                let cards = query.best_first(&self.cards);
                vec![Shelf {
                    title: t!("life-matches"),
                    summary: t!("life-matches-summary"),
                    cards,
                }]
            }
        };
        shelves.retain(|shelf| !shelf.cards.is_empty());
        shelves
    }

    /// What `+` takes in hand.
    pub fn source_to_add(&self, card: &Card) -> Source {
        let id = card.id.clone();
        if self.leaves_out_inputs && card.has_input {
            Source::Part(id)
        } else {
            Source::Catalogue(id)
        }
    }

    /// The kept Life boards and pieces that the search finds.
    pub fn matching(&self, rows: &[Row]) -> Rc<[Row]> {
        let query = SearchQuery::new(&self.search);
        let matches =
            |row: &&Row| query.as_ref().is_some_and(|it| row.is_life() && it.matches(&row.name));
        rows.iter().filter(matches).cloned().collect()
    }

    pub fn is_current(&self, id: &str) -> bool {
        self.current.as_deref() == Some(id)
    }
}

impl Gallery {
    pub fn view(&self) -> &GalleryView {
        &self.view
    }

    pub fn handle(
        &mut self,
        action: Action,
        cx: &mut Context<impl From<Action> + From<loader::Action>>,
    ) {
        match action {
            Action::Listed(cards) => self.view.cards = cards.into_iter().map(translated).collect(),
            Action::TypeSearch(text) => {
                self.view.search = text;
                self.set_current(None);
            }
            Action::OpenBestMatch => {
                let query = SearchQuery::new(&self.view.search);
                if let Some(card) =
                    query.and_then(|it| it.best_first(&self.view.cards).first().copied())
                {
                    cx.follow_up(loader::Action::Open(Source::Catalogue(card.id.clone())));
                }
            }
            Action::LeaveOutInputs(leaves_out) => self.view.leaves_out_inputs = leaves_out,
            Action::Enter(id) if !self.view.is_current(&id) => {
                self.set_current(Some(id.clone()));
                if !cx.environment.prefers_reduced_motion {
                    cx.request(Animate(id.clone()), move |frames| Action::Animated(id, frames));
                }
            }
            Action::Leave(id) if self.view.is_current(&id) => self.set_current(None),
            Action::Animated(id, animation) if self.view.is_current(&id) => {
                self.view.animation = Some(Rc::new(animation));
            }
            // The card is already the current one, or is no longer.
            Action::Enter(_) | Action::Leave(_) | Action::Animated(..) => {}
        }
    }

    /// Requests the cards, and the kept work to search, when the gallery opens. Opening or closing also clears the current
    /// card, since a card that is removed from the page reports no `mouseleave`.
    pub fn settle(&mut self, is_open: bool, cx: &mut Context<impl From<Action>>) {
        if std::mem::replace(&mut self.is_open, is_open) != is_open {
            self.set_current(None);
            if is_open && self.view.cards.is_empty() {
                cx.request(ListCatalogue, Action::Listed);
            }
            if is_open {
                library::request(StorageRequest::List, cx);
            }
        }
    }

    fn set_current(&mut self, id: Option<String>) {
        self.view.current = id;
        self.view.animation = None;
    }
}

/// A search still finds it by its English name.
fn translated(mut card: Card) -> Card {
    let name = names::of_name(&card.name);
    if name != card.name {
        card.aliases.push(std::mem::replace(&mut card.name, name));
    }
    card
}
