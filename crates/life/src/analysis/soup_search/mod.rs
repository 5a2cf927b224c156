//! Runs many random soups, and counts the objects that they leave.
//!
//! A soup runs on bare tiles, less its lone spaceships ([`fleet`]), until its population seems to
//! repeat ([`rhythm`]). Its cells are then cut
//! into [`islands`], and each is looked up in a [`memo`] of those seen before. That proves nearly every
//! soup settled in microseconds. The few that are left get the census that Identify takes.
//!
//! Invariant: what is found in a soup depends on nothing but the soup. The memo only saves time, and
//! every budget is counted in steps. So soups can be shared out among workers in any way.

mod census;
mod fleet;
mod formation;
mod islands;
mod memo;
mod records;
mod rhythm;
mod searcher;

use serde::{Deserialize, Serialize};

use crate::cells::hash_soup::{HashSoup, HashSymmetry};
use crate::pattern::Pattern;
use crate::rule::Rule;
pub use census::{Census, Find, Lifespan};
pub use formation::Formation;
pub use searcher::Searcher;

/// A series of soups. Soup 7 of the root `abc` has the seed `abc7`, as in apgsearch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoupSearch {
    /// The text that every seed begins with.
    pub root: String,
    /// The symmetry of every soup.
    pub symmetry: HashSymmetry,
}

impl SoupSearch {
    /// `rule` as it is searched, which is without any marks.
    pub fn rule_for(rule: &Rule) -> Result<Rule, SearchError> {
        let rule = rule.without_marks();
        if rule.needs_bytes() {
            Err(SearchError::NotLifeLike(rule.to_string()))
        } else if rule.grid().is_some() {
            Err(SearchError::Bounded(rule.to_string()))
        } else if rule.phases().iter().any(|table| table.made_isotropic() != *table) {
            Err(SearchError::NotIsotropic(rule.to_string()))
        } else {
            Ok(rule)
        }
    }

    /// A root that nobody else is likely to have searched, made from a random number.
    pub fn root_from(random: u64) -> String {
        let mut random = fastrand::Rng::with_seed(random);
        format!("g_{}_", (0..8).map(|_| random.lowercase()).collect::<String>())
    }

    /// The soup with this number.
    pub fn soup(&self, number: u64) -> HashSoup {
        HashSoup { seed: format!("{}{number}", self.root), symmetry: self.symmetry }
    }

    /// That soup as a pattern under `rule`.
    pub fn pattern(&self, number: u64, rule: &Rule) -> Pattern {
        Pattern { rule: rule.clone(), ..self.soup(number).cells().into() }
    }
}

/// Why a rule cannot be searched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SearchError {
    /// The rule has more states, or a larger neighbourhood.
    #[error(
        "soups can be searched only under a rule with two states and the eight nearest neighbours, and {0} is not one"
    )]
    NotLifeLike(String),
    /// The rule has a bounded grid.
    #[error("soups are searched on the open plane, and {0} has a bounded grid")]
    Bounded(String),
    /// The rule treats some turns or mirror images differently, so its objects have no apgcodes.
    #[error(
        "soups can be searched only under a rule that is the same in every direction of a square grid, and {0} is not"
    )]
    NotIsotropic(String),
}
