//! Words and numbers for people.

use std::fmt::Display;

use gridplay_links::explain_terms;
use gridplay_protocol::Error;
use gridplay_words::{grouped, number, t};

/// The cores' errors are phrases, to follow a file name in a terminal. Here they stand alone.
pub fn sentence(phrase: impl Display) -> String {
    let phrase = phrase.to_string();
    let mut characters = phrase.chars();
    let first = characters.next().map(|first| first.to_ascii_uppercase());
    let stop = (!phrase.ends_with(['.', '!', '?'])).then_some('.');
    first.into_iter().chain(characters).chain(stop).collect()
}

/// A sentence or two. It is in English if it is about a pattern file or a rule, or is for a script.
pub fn explain(error: &Error) -> String {
    match error {
        Error::Unreadable(cause)
        | Error::Unwritable(cause)
        | Error::BadRule(cause)
        | Error::CannotRun(cause)
        | Error::BadLabel(cause) => sentence(cause),
        Error::Stopped { generation, cause } => {
            t!("error-stopped", generation = grouped(*generation), cause = explain(cause))
        }
        Error::Cancelled => "It was cancelled.".to_owned(),
        Error::Interrupted => "The engine was restarted before this was done.".to_owned(),
        Error::NotInCatalogue(name) => format!("The catalogue has no pattern called “{name}”."),
        Error::BeforeStart { generation, first } => {
            format!("Generation {generation} is before {first}, where the pattern starts.")
        }
        Error::AlreadyPast { until, present } => {
            format!("It cannot play until {until}, since it is already at generation {present}.")
        }
        Error::TooManyPoints(count) => format!(
            "There are {count} cells there, and at most 1,000,000 can be listed; \
             ask for a smaller rect."
        ),
        Error::NoSuchState { state, last } => {
            format!("The rule has no state {state}; its states are 0 to {last}.")
        }
        Error::OffGrid { x, y } => format!("The cell at {x}, {y} is outside the rule’s grid."),
        Error::MissingTable(name) => {
            format!("Unknown rule “{name}”. If it is a rule table, it needs its file, {name}.rule.")
        }
        Error::WorkersForbidden => "The page’s content security policy, or this browser, does not \
            allow a web worker. The policy must allow blob: in worker-src."
            .to_owned(),

        Error::BadTerms(error) => explain_terms(error),
        &Error::BeforeTimeline { first } => t!("error-before-timeline", first = grouped(first)),
        Error::NotFetched(cause) => t!("error-not-fetched", cause),
        Error::NothingSelected => t!("error-nothing-selected").to_owned(),
        Error::NoLiveCells => t!("error-no-live-cells").to_owned(),
        Error::NotInSoup => t!("error-not-in-soup").to_owned(),
        Error::WouldDie => t!("error-would-die").to_owned(),
        Error::WouldLeaveGrid => t!("error-would-leave-grid").to_owned(),
        Error::NoEarlierGeneration => t!("error-no-earlier-generation").to_owned(),
        Error::NotEnclosed => t!("error-not-enclosed").to_owned(),
        Error::OddGeneration => t!("error-odd-generation").to_owned(),
        Error::FirstGeneration => t!("error-first-generation").to_owned(),
        Error::TooLargeToExport => t!("error-too-large-to-export").to_owned(),
        Error::WouldLoseStates => t!("error-would-lose-states").to_owned(),
        Error::TooLargeForChallenge => t!("error-too-large-for-challenge").to_owned(),
        Error::Crashed => t!("error-crashed").to_owned(),
        Error::KeepsCrashing => t!("error-keeps-crashing").to_owned(),
        Error::NotStarted => t!("error-not-started").to_owned(),
        Error::OutOfDate => t!("error-out-of-date").to_owned(),
    }
}

/// `text` with the full-width digits, letters and punctuation of a Chinese keyboard as ASCII. It is for
/// fields that take numbers or notation.
pub fn narrowed(text: &str) -> String {
    let narrow = |wide| match wide {
        '！'..='～' => char::from_u32(u32::from(wide) - 0xFEE0).unwrap_or(wide),
        '\u{3000}' => ' ',
        '、' => ',',
        _ => wide,
    };
    text.chars().map(narrow).collect()
}

/// Such as “1,024 cells”, to stand by itself. A sentence has its own plurals.
pub fn counted(count: impl Into<u128>, unit: &str) -> String {
    gridplay_words::format(&format!("count-{unit}"), &[("count", &&number(count.into()))])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chinese_keyboards_numbers_are_read() {
        assert_eq!(narrowed("１２０，－４５\u{3000}Ｂ３／Ｓ２３、方块"), "120,-45 B3/S23,方块");
    }

    #[test]
    fn a_phrase_becomes_a_sentence_and_a_sentence_stays_one() {
        assert_eq!(["line 2: no", "Yes."].map(sentence), ["Line 2: no.", "Yes."]);
    }
}
