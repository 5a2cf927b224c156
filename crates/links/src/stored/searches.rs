//! The soup searches that a browser keeps, as JSON in local storage.
//!
//! A census is always of the soups from 0 up, so of two copies of a search the longer holds the
//! shorter. That lets tabs and files be merged in any order, with nothing lost or counted twice.

use std::fmt;

use gridplay_life::{Census, SoupSearch};
use serde::{Deserialize, Serialize};

use crate::stored::record::RecordError;

const VERSION: u32 = 1;

/// One search, as far as it has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptSearch {
    /// The rule that the soups run under.
    pub rule: String,
    /// Which soups they are.
    #[serde(flatten)]
    pub search: SoupSearch,
    /// What they have left.
    pub census: Census,
}

/// All of a browser's searches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Searches {
    /// The one that was started last comes last.
    pub searches: Vec<KeptSearch>,
    /// Whether a search may use every core.
    pub uses_all_cores: bool,
    /// The time in milliseconds at which a page was left while its last search was running.
    pub left_running_at: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Version {
    version: u32,
}

impl KeptSearch {
    /// Whether `other` is the same search, however far it has come.
    pub fn is(&self, other: &Self) -> bool {
        (&self.rule, &self.search) == (&other.rule, &other.search)
    }
}

impl Searches {
    /// The name that they are stored under.
    pub const NAME: &str = "soups";

    /// Reads what [`Display`](fmt::Display) wrote.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        match serde_json::from_str(text) {
            Ok(Version { version }) if version > VERSION => Err(RecordError::Newer),
            _ => serde_json::from_str(text).or(Err(RecordError::Damaged)),
        }
    }

    /// Adds the searches that are new, and those that have come further. Returns whether there were any.
    pub fn merge(&mut self, others: Vec<KeptSearch>) -> bool {
        let mut has_changed = false;
        for other in others.into_iter().rev() {
            match self.searches.iter_mut().find(|own| own.is(&other)) {
                Some(own) if own.census.soups >= other.census.soups => continue,
                Some(own) => *own = other,
                None => self.searches.insert(0, other),
            }
            has_changed = true;
        }
        has_changed
    }
}

impl fmt::Display for Searches {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[derive(Serialize)]
        struct Versioned<'a> {
            version: u32,
            #[serde(flatten)]
            searches: &'a Searches,
        }
        f.write_str(
            &serde_json::to_string(&Versioned { version: VERSION, searches: self })
                .or(Err(fmt::Error))?,
        )
    }
}
