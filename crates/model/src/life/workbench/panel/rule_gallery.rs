//! The rules that are worth seeing, which the worker draws when they are first wanted.

use std::rc::Rc;

use gridplay_protocol::life::{ListRules, RuleCard, Source};
use gridplay_words::by_id;

use crate::context::Context;

#[derive(Clone, Debug)]
pub struct Listed(Vec<RuleCard>);

#[derive(Default)]
pub struct RuleGallery {
    cards: Rc<[RuleCard]>,
    is_open: bool,
}

impl RuleGallery {
    pub fn cards(&self) -> Rc<[RuleCard]> {
        Rc::clone(&self.cards)
    }

    pub fn on_listed(&mut self, Listed(cards): Listed) {
        self.cards = cards.into();
    }

    pub fn settle(&mut self, is_open: bool, cx: &mut Context<impl From<Listed>>) {
        if !std::mem::replace(&mut self.is_open, is_open) && is_open && self.cards.is_empty() {
            cx.request(ListRules, Listed);
        }
    }
}

pub fn name_of(card: &RuleCard) -> &'static str {
    by_id!("rules-{}-name", card.id)
}

pub fn summary_of(card: &RuleCard) -> &'static str {
    by_id!("rules-{}-summary", card.id)
}

pub fn family_of(card: &RuleCard) -> &'static str {
    by_id!("rule-family-{}", card.family)
}

/// The card's pattern, with its name and its summary.
pub fn source_of(card: &RuleCard) -> Source {
    Source::File(
        format!("#N {}\n#C {}\n{}", name_of(card), summary_of(card), card.file).into_bytes(),
    )
}

#[cfg(test)]
mod tests {
    use gridplay_life::Pattern;

    use super::*;

    #[test]
    fn a_cards_pattern_has_its_words_and_stays_in_its_place() {
        let file = "#CXRLE Pos=-3,4\n#C [[ AUTOFIT ]]\nx = 1, y = 1, rule = B2/S\no!".to_owned();
        let card = RuleCard { id: "seeds".to_owned(), file, ..RuleCard::default() };
        let read = Pattern::read(source_of(&card).bytes().unwrap(), Default::default()).unwrap();
        assert_eq!(read.pattern.name.as_deref(), Some("Seeds"));
        let Pattern { cells, mut comments, .. } = card.file.parse().unwrap();
        // The reader's line that anchors the script comes first.
        comments.insert(1, summary_of(&card).to_owned());
        assert_eq!((read.pattern.cells, read.pattern.comments), (cells, comments));
    }
}
