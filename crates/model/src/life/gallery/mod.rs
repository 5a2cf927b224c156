//! The catalogue as a gallery: its groups, its search, and the one picture that moves.

mod search;

use std::rc::Rc;

use gridplay_protocol::life::{Animate, Animation, Card, ListCatalogue};

use self::search::Query;
use super::Context;

/// Those that do most to look at come first.
#[rustfmt::skip]
const GROUPS: [Group; 12] = [
    Group { kinds: &["Spaceship"], title: "Spaceships", summary: "They travel across the board." },
    Group { kinds: &["Gun"], title: "Guns", summary: "They fire spaceships for ever." },
    Group { kinds: &["Oscillator"], title: "Oscillators", summary: "They repeat, over and over." },
    Group { kinds: &["Methuselah"], title: "Methuselahs", summary: "They start tiny and last long." },
    Group { kinds: &["Puffer"], title: "Puffers", summary: "They leave a mess as they go." },
    Group { kinds: &["Rake"], title: "Rakes", summary: "They fire gliders as they go." },
    Group { kinds: &["Spacefiller", "Breeder"], title: "Spacefillers and breeders", summary: "They grow faster and faster." },
    Group { kinds: &["Reflector"], title: "Reflectors", summary: "They send a glider another way." },
    Group { kinds: &["Eater"], title: "Eaters", summary: "They swallow what hits them." },
    Group { kinds: &["Conduit"], title: "Herschel conduits", summary: "They pass a signal along." },
    Group { kinds: &["Synthesis"], title: "Glider syntheses", summary: "Gliders crash and build something." },
    Group { kinds: &["Still life"], title: "Still lifes", summary: "They never change." },
];

struct Group {
    /// How the kinds of its cards begin.
    kinds: &'static [&'static str],
    title: &'static str,
    summary: &'static str,
}

impl Group {
    fn holds(&self, card: &Card) -> bool {
        self.kinds.iter().any(|kind| card.kind.starts_with(kind))
    }
}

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
    /// The pointer or the focus has come to the card with this id.
    Enter(String),
    Leave(String),
    Animated(String, Animation),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GalleryView {
    pub search: String,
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
            title: group.title,
            summary: group.summary,
            cards: self.cards.iter().filter(|card| group.holds(card)).collect(),
        };
        let mut shelves = match Query::new(&self.search) {
            None => GROUPS.iter().map(shelf).collect(),
            Some(query) => {
                let cards = query.best_first(&self.cards);
                vec![Shelf { title: "Matches", summary: "The closest come first.", cards }]
            }
        };
        shelves.retain(|shelf| !shelf.cards.is_empty());
        shelves
    }

    pub fn is_current(&self, id: &str) -> bool {
        self.current.as_deref() == Some(id)
    }
}

impl Gallery {
    pub fn view(&self) -> &GalleryView {
        &self.view
    }

    pub fn handle(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Listed(cards) => self.view.cards = cards.into(),
            Action::TypeSearch(text) => {
                self.view.search = text;
                self.set_current(None);
            }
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
            Action::Enter(_) | Action::Leave(_) | Action::Animated(..) => {}
        }
    }

    /// The cards are fetched when they are first wanted. A card that is taken out of the page does
    /// not say that the pointer has left it.
    pub fn settle(&mut self, is_open: bool, cx: &mut Context) {
        if std::mem::replace(&mut self.is_open, is_open) != is_open {
            self.set_current(None);
            if is_open && self.view.cards.is_empty() {
                cx.request(ListCatalogue, Action::Listed);
            }
        }
    }

    fn set_current(&mut self, id: Option<String>) {
        self.view.current = id;
        self.view.animation = None;
    }
}
