//! Why some options make no challenge. The maker's form needs to know which option is at fault.

use gridplay_life::challenge::TermsError;
use gridplay_words::{grouped, t};

use crate::link::query::OptionError;

/// It displays as a sentence about a link's options.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeError {
    /// One option is at fault.
    #[error(transparent)]
    Option(#[from] OptionError),
    /// The options do not go together, as this sentence says.
    #[error("{0}")]
    Other(String),
}

/// A sentence, which is in the page's language if the maker's form can lead to it.
pub fn explain_terms(error: &TermsError) -> String {
    match error {
        TermsError::AreaOffGrid => t!("terms-off-grid").to_owned(),
        TermsError::NoEmptySquare => t!("terms-no-empty-square").to_owned(),
        &TermsError::NoTime(least, most) => {
            t!("terms-no-time", least = grouped(least), most = grouped(most))
        }
        TermsError::PlaceIsReached => t!("terms-place-is-reached").to_owned(),
        TermsError::UnknownObject(name) => t!("terms-unknown-object", name),
        TermsError::CannotCountObjects => t!("terms-cannot-count").to_owned(),
        TermsError::AreaTooLarge
        | TermsError::PatternTooLarge
        | TermsError::NothingAllowed
        | TermsError::WrongScore(..)
        | TermsError::OddGeneration
        | TermsError::CannotRun(_) => format!("This challenge cannot be set: {error}."),
    }
}
