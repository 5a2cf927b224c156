//! Words and numbers for people.

use std::fmt::Display;

use gridplay_words::number;

/// The cores' errors are phrases, to follow a file name in a terminal. Here they stand alone.
pub fn sentence(phrase: impl Display) -> String {
    let phrase = phrase.to_string();
    let mut characters = phrase.chars();
    let first = characters.next().map(|first| first.to_ascii_uppercase());
    let stop = (!phrase.ends_with(['.', '!', '?'])).then_some('.');
    first.into_iter().chain(characters).chain(stop).collect()
}

/// Such as “1,024 cells”, to stand by itself. A sentence has its own plurals.
pub fn counted(count: impl Into<u128>, unit: &str) -> String {
    gridplay_words::format(&format!("count-{unit}"), &[("count", &&number(count.into()))])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_becomes_a_sentence_and_a_sentence_stays_one() {
        assert_eq!(["line 2: no", "Yes."].map(sentence), ["Line 2: no.", "Yes."]);
    }
}
