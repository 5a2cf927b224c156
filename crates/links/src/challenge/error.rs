//! Why some options make no challenge. The maker's form needs to know which option is at fault.

use std::fmt;

use gridplay_life::challenge::TermsError;
use gridplay_words::{grouped, t};

use crate::link::query::{Query, missing_option, unusable_option};

/// It displays as a sentence about a link's options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChallengeError {
    /// The option of this name is needed.
    Missing(&'static str),
    /// An option has a value that cannot be used.
    Unusable {
        /// The option's name.
        name: &'static str,
        /// Its value.
        value: String,
        /// A phrase that says what to use.
        cause: String,
    },
    /// The options do not go together, as this sentence says.
    Other(String),
}

impl fmt::Display for ChallengeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Missing(name) => missing_option(name),
            Self::Unusable { name, value, cause } => unusable_option(name, value, cause),
            Self::Other(sentence) => sentence.clone(),
        })
    }
}

/// As [`Query::read`].
pub(super) fn read<T, E: fmt::Display>(
    query: &Query,
    name: &'static str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<Option<T>, ChallengeError> {
    let Some(value) = query.get(name) else { return Ok(None) };
    let unusable = |cause: E| ChallengeError::Unusable {
        name,
        value: value.chars().take(40).collect(),
        cause: cause.to_string(),
    };
    parse(value.trim()).map(Some).map_err(unusable)
}

/// As [`Query::require`].
pub(super) fn require<T, E: fmt::Display>(
    query: &Query,
    name: &'static str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, ChallengeError> {
    read(query, name, parse)?.ok_or(ChallengeError::Missing(name))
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
