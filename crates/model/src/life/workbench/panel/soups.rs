//! The recipe for the next soup, as it has been typed.

use gridplay_life::{HashSoup, HashSymmetry, Soup, SoupSearch, Symmetry};
use gridplay_protocol::life::Source;
use gridplay_words::t;

use crate::context::Context;
use crate::life::loader;
use crate::text::narrowed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Width,
    Height,
    Density,
    Seed,
}

/// The symmetry of one of our soups, or of one of Catagolue's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnySymmetry {
    Own(Symmetry),
    Catagolue(HashSymmetry),
}

#[derive(Clone, Debug)]
pub enum Action {
    Type(Field, String),
    ChooseSide(u32),
    ChooseSymmetry(AnySymmetry),
    Make,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SoupForm {
    /// One for each [`Field`].
    texts: [String; 4],
    pub symmetry: AnySymmetry,
}

impl Default for SoupForm {
    fn default() -> Self {
        Self {
            texts: ["64", "64", "50", ""].map(str::to_owned),
            symmetry: AnySymmetry::Own(Symmetry::C1),
        }
    }
}

impl SoupForm {
    pub fn text(&self, field: Field) -> &str {
        &self.texts[field as usize]
    }

    /// The side, if the soup is to be square.
    pub fn side(&self) -> Option<u32> {
        self.number(Field::Width).filter(|&side| self.number(Field::Height) == Some(side))
    }

    pub fn handle(&mut self, action: Action, cx: &mut Context<impl From<loader::Action>>) {
        match action {
            Action::Type(field, text) => self.texts[field as usize] = text,
            Action::ChooseSide(side) => self.texts[..2].fill(side.to_string()),
            Action::ChooseSymmetry(symmetry) => self.symmetry = symmetry,
            Action::Make => match self.source(cx.random_seed().into()) {
                Ok(source) => cx.follow_up(loader::Action::Open(source)),
                Err(failure) => cx.notices.fail(failure),
            },
        }
    }

    /// A seed that is not a whole number is one of Catagolue's.
    fn source(&self, new_seed: u64) -> Result<Source, &'static str> {
        let text = self.text(Field::Seed).trim();
        let number = if text.is_empty() { Some(new_seed) } else { text.parse().ok() };
        let symmetry = match (self.symmetry, number) {
            (AnySymmetry::Own(symmetry), Some(seed)) => {
                return self.soup(seed, symmetry).map(Source::Soup);
            }
            (AnySymmetry::Own(Symmetry::C1), None) => HashSymmetry::C1,
            (AnySymmetry::Own(_), None) => {
                return Err(t!("soup-bad-seed"));
            }
            (AnySymmetry::Catagolue(symmetry), _) => symmetry,
        };
        let seed =
            if text.is_empty() { SoupSearch::root_from(new_seed) + "0" } else { text.to_owned() };
        Ok(Source::HashSoup(HashSoup { seed, symmetry }))
    }

    fn soup(&self, seed: u64, symmetry: Symmetry) -> Result<Soup, &'static str> {
        let sides = self.number(Field::Width).zip(self.number(Field::Height));
        let (width, height) = sides.ok_or(t!("soup-bad-size"))?;
        let density = self.number(Field::Density).ok_or(t!("soup-bad-density"))?;
        Ok(Soup { width, height, seed, density, symmetry })
    }

    fn number<T: TryFrom<u64>>(&self, field: Field) -> Option<T> {
        narrowed(self.text(field)).trim().trim_end_matches('%').parse::<u64>().ok()?.try_into().ok()
    }
}
