//! The catalogue as a gallery: its groups, its search, and the one picture that moves.

use std::rc::Rc;

use gridplay_protocol::life::{Animate, Animation, Card, ListCatalogue};

use super::Context;

/// Those that do most to look at come first.
#[rustfmt::skip]
pub const GROUPS: [Group; 6] = [
    Group { kind: "Spaceship", title: "Spaceships", summary: "They travel across the board." },
    Group { kind: "Gun", title: "Guns", summary: "They fire spaceships for ever." },
    Group { kind: "Oscillator", title: "Oscillators", summary: "They repeat, over and over." },
    Group { kind: "Still life", title: "Still lifes", summary: "They never change." },
    Group { kind: "Methuselah", title: "Methuselahs", summary: "They start tiny and last long." },
    Group { kind: "Puffer", title: "Puffers", summary: "They leave a mess as they go." },
];

pub struct Group {
    /// How the kind of each of its cards begins.
    kind: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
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
    /// The cards of `group` that match the search.
    pub fn cards_of(&self, group: &Group) -> Vec<&Card> {
        let search = self.search.trim().to_ascii_lowercase();
        let matches = |card: &&Card| {
            let mut texts = [&card.id, &card.name, &card.kind].into_iter().chain(&card.discoverer);
            card.kind.starts_with(group.kind)
                && (group.title.eq_ignore_ascii_case(&search)
                    || texts.any(|text| text.to_ascii_lowercase().contains(&search)))
        };
        self.cards.iter().filter(matches).collect()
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
