//! How far a learner has come, as it is kept in local storage.
//!
//! It is a version and then names with values, written as a link's options are. Names that this
//! release does not know are kept. In version 1 every value is a number. Version 2 adds text, and
//! names that begin with a learner's key.

use std::fmt;

use crate::link::query::Query;
use crate::stored::record::RecordError;

/// Values by name, such as the best score of each challenge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(Query);

impl Progress {
    /// Reads what [`Display`](fmt::Display) wrote.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let query = Query::parse(text);
        match query.get("v").and_then(|it| it.parse::<u64>().ok()) {
            Some(1 | 2) => Ok(Self(query.without(&["v"]))),
            Some(3..) => Err(RecordError::Newer),
            _ => Err(RecordError::Damaged),
        }
    }

    /// Letters that stand for `text` in a name.
    pub fn key_of(text: &str) -> String {
        format!("{:012x}", xxhash_rust::xxh3::xxh3_64(text.as_bytes()) >> 16)
    }

    /// The number under `name`.
    pub fn get(&self, name: &str) -> Option<u64> {
        self.text(name)?.parse().ok()
    }

    /// The text under `name`.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name)
    }

    /// Every name, with its value.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.0.iter().map(|(name, value)| (&**name, &**value))
    }

    /// Adds the names that only `other` has.
    pub fn add_missing(&mut self, other: &Self) {
        for (name, value) in other.entries() {
            if self.text(name).is_none() {
                self.0.push(name, value);
            }
        }
    }

    /// Puts `number` in place of any earlier value.
    pub fn set(&mut self, name: &str, number: u64) {
        self.set_text(name, &number.to_string());
    }

    /// Puts `text` in place of any earlier value.
    pub fn set_text(&mut self, name: &str, text: &str) {
        self.0 = std::mem::take(&mut self.0).without(&[name]);
        self.0.push(name, text);
    }

    /// Gives each value the name that `change` makes of its own, or removes it for `None`. A value
    /// whose new name is taken keeps its old one.
    pub fn rename(&mut self, change: &dyn Fn(&str) -> Option<String>) {
        let rename = |(name, value): (&str, &str)| {
            let new = change(name)?;
            let is_free = new == name || self.text(&new).is_none();
            Some((if is_free { new } else { name.to_owned() }, value.to_owned()))
        };
        self.0 = Query(self.entries().filter_map(rename).collect());
    }
}

impl fmt::Display for Progress {
    /// Progress that needs nothing new still opens in a tab that has the earlier release.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain =
            |(name, value): (&str, &str)| !name.contains(':') && value.parse::<u64>().is_ok();
        let version = if self.entries().all(is_plain) { 1 } else { 2 };
        write!(f, "v={version}{}{}", if self.0.is_empty() { "" } else { "&" }, self.0)
    }
}
