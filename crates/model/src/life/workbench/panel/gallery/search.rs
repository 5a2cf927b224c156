//! The gallery's search. Case, spacing, punctuation, plurals and the order of words do not matter.

use gridplay_protocol::life::Card;

use super::groups::GROUPS;

/// A query word shorter than this must match the start of a word. Inside words, it would match
/// nearly everything.
const MIN_INFIX_LETTERS: usize = 3;

/// How well a card matches, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// The query equals one of the card's names: its id, its name or an alias.
    Exact,
    /// The query has the same words as one of the card's names.
    SameWords,
    /// One of the card's names begins with the query.
    Prefix,
    /// Each word of the query is in one of the card's names.
    InNames,
    /// Each word of the query is in the card's names, kind, group or discoverer.
    Anywhere,
    /// The same, with a slip or two of spelling. Such a card is shown only if no other matches.
    NearMiss,
}

pub struct SearchQuery {
    words: Vec<String>,
}

impl SearchQuery {
    /// `None` if `text` is blank.
    pub fn new(text: &str) -> Option<Self> {
        let mut words = words_of(text);
        if words.len() > 1 {
            words.retain(|word| word != "the");
        }
        (!text.trim().is_empty()).then_some(Self { words })
    }

    /// The cards that match. Those of one rank keep their order.
    pub fn best_first<'a>(&self, cards: &'a [Card]) -> Vec<&'a Card> {
        let mut found: Vec<_> =
            cards.iter().filter_map(|card| Some((self.rank(card)?, card))).collect();
        found.sort_by_key(|&(rank, _)| rank);
        let has_better = found.first().is_some_and(|&(rank, _)| rank < Rank::NearMiss);
        found.retain(|&(rank, _)| rank < Rank::NearMiss || !has_better);
        found.into_iter().map(|(_, card)| card).collect()
    }

    /// Whether each word of the query is in `name`.
    pub fn matches(&self, name: &str) -> bool {
        !self.words.is_empty() && self.is_within(&[words_of(name)])
    }

    fn rank(&self, card: &Card) -> Option<Rank> {
        let letters = self.words.concat();
        let names = [&card.id, &card.name].into_iter().chain(&card.aliases);
        let mut texts: Vec<_> = names.map(|name| words_of(name)).collect();
        let code = card.apgcode.as_deref().map(words_of).unwrap_or_default();
        let has_same_words = |name: &Vec<String>| {
            name.len() == self.words.len() && name.iter().all(|word| self.words.contains(word))
        };
        if letters.is_empty() {
            None
        } else if texts.iter().any(|name| name.concat() == letters) || code == self.words {
            Some(Rank::Exact)
        } else if texts.iter().any(has_same_words) {
            Some(Rank::SameWords)
        } else if texts.iter().any(|name| begins(&name.concat(), &letters)) {
            Some(Rank::Prefix)
        } else if self.is_within(&texts) {
            Some(Rank::InNames)
        } else {
            let groups = GROUPS.iter().filter(|group| group.holds(card));
            texts.extend(groups.map(|group| words_of(group.title())));
            texts.extend(card.discoverer.as_deref().map(words_of));
            texts.push(words_of(&card.kind));
            if let Some(period) = card.kind.split(' ').skip_while(|&word| word != "period").nth(1) {
                texts.push(vec![format!("p{period}")]);
            }
            // The start of an apgcode, such as `xp3`, says what kind of object it is.
            texts.extend(
                code.first().filter(|it| self.words.contains(it)).map(|it| vec![it.clone()]),
            );
            let is_near = |word: &String| {
                texts.iter().any(|text| {
                    contains(text, word) || text.iter().any(|it| is_misspelling(word, it))
                })
            };
            if self.is_within(&texts) {
                Some(Rank::Anywhere)
            } else {
                self.words.iter().all(is_near).then_some(Rank::NearMiss)
            }
        }
    }

    fn is_within(&self, texts: &[Vec<String>]) -> bool {
        self.words.iter().all(|word| texts.iter().any(|text| contains(text, word)))
    }
}

/// The words of `text`, in lower case. A speed such as `c/4` is one word, and so is `Gosper's`.
fn words_of(text: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    for character in text.chars() {
        match words.last_mut() {
            Some(word) if character.is_alphanumeric() || character == '/' => {
                word.extend(character.to_lowercase());
            }
            _ if matches!(character, '\'' | '’') => {}
            _ => words.push(String::new()),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

/// One slip is allowed for every four letters, up to two. A number must be right.
fn is_misspelling(typed: &str, word: &str) -> bool {
    typed.bytes().all(|byte| byte.is_ascii_lowercase())
        && strsim::osa_distance(typed, word) <= (typed.len() / 4).min(2)
}

/// A number must be whole, so that `p3` does not begin `p30`.
fn begins(text: &str, start: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    text.strip_prefix(start)
        .is_some_and(|rest| !(start.ends_with(is_digit) && rest.starts_with(is_digit)))
}

fn contains(text: &[String], word: &str) -> bool {
    // The last letter of a plural or a possessive need not be there.
    let stem =
        word.strip_suffix('s').filter(|stem| stem.len() >= MIN_INFIX_LETTERS).unwrap_or(word);
    let may_be_infix =
        stem.len() >= MIN_INFIX_LETTERS && stem.bytes().all(|byte| byte.is_ascii_lowercase());
    text.iter().any(|it| begins(it, stem)) || (may_be_infix && text.concat().contains(stem))
}
