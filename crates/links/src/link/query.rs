//! Names and values, as in `size=4x4&line=4&embed`.

use std::fmt;

use gridplay_words::t;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// The characters to escape, so that a link survives being pasted into messages and Markdown.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/');

/// How much of a bad value an error quotes.
const MAX_QUOTED_LETTERS: usize = 40;

/// The options of a link or an embed, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(pub(crate) Vec<(String, String)>);

/// Why an option cannot be read. It displays as a sentence that names the option and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionError {
    /// The option of this name is needed.
    #[error("The option {0} is missing.")]
    Missing(&'static str),
    /// An option has a value that cannot be used.
    #[error("The option {name}=“{value}” cannot be used: {cause}.")]
    Unusable {
        /// The option's name.
        name: &'static str,
        /// The start of its value.
        value: String,
        /// A phrase that says what to use.
        cause: String,
    },
}

impl From<OptionError> for String {
    fn from(error: OptionError) -> Self {
        error.to_string()
    }
}

impl Query {
    /// Reads what follows the `?`. Any text is some query.
    pub fn parse(text: &str) -> Self {
        let pair = |part: &str| {
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            let value = if name == "rle" { restore_spaces(value) } else { value.to_owned() };
            (name.to_owned(), percent_decode_str(&value).decode_utf8_lossy().into_owned())
        };
        Self(text.split('&').filter(|part| !part.is_empty()).map(pair).collect())
    }

    /// The start of a link that the page writes. Links typed by hand have no version.
    pub(crate) fn versioned(version: u32) -> Self {
        Self(vec![("v".to_owned(), version.to_string())])
    }

    /// Adds an option. An empty value makes it a flag.
    pub fn push(&mut self, name: &str, value: &str) {
        self.0.push((name.to_owned(), value.to_owned()));
    }

    /// Puts the options of `other` in place of those with the same names. An empty one only removes.
    #[must_use]
    pub fn with(mut self, other: &Self) -> Self {
        self.0.retain(|(name, _)| other.get(name).is_none());
        self.0.extend(other.0.iter().filter(|(_, value)| !value.is_empty()).cloned());
        self
    }

    /// Drops the options with these names.
    #[must_use]
    pub fn without(mut self, names: &[&str]) -> Self {
        self.0.retain(|(name, _)| !names.contains(&name.as_str()));
        self
    }

    /// Keeps only the options with these names.
    #[must_use]
    pub fn only(mut self, names: &[&str]) -> Self {
        self.0.retain(|(name, _)| names.contains(&name.as_str()));
        self
    }

    /// Whether there are no options.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The last value given for `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rev().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// A switch, which is on if it is named with no value.
    pub fn flag(&self, name: &'static str) -> Result<Option<bool>, OptionError> {
        self.read(name, |value| match value {
            "" | "true" | "1" | "yes" | "on" => Ok(true),
            "false" | "0" | "no" | "off" | "none" => Ok(false),
            _ if value == name => Ok(true),
            _ => Err("use true or false"),
        })
    }

    /// The value of `name` as `parse` reads it, if the option is there.
    pub fn read<T, E: fmt::Display>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, OptionError> {
        let Some(value) = self.get(name) else { return Ok(None) };
        parse(value.trim()).map(Some).map_err(|cause| OptionError::Unusable {
            name,
            value: value.chars().take(MAX_QUOTED_LETTERS).collect(),
            cause: cause.to_string().trim_end_matches('.').to_owned(),
        })
    }

    /// As [`read`](Self::read), for an option that must be there.
    pub fn require<T, E: fmt::Display>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, OptionError> {
        self.read(name, parse)?.ok_or(OptionError::Missing(name))
    }

    /// Whether the page wrote this query. Such a query must have its last option, or it was cut
    /// short. `newest` is the latest version that the caller can read.
    pub(crate) fn is_shared(&self, newest: u32) -> Result<bool, String> {
        match self.get("v").map(str::parse) {
            None => Ok(false),
            Some(Ok(version)) if (1..=newest).contains(&version) => Ok(true),
            Some(Ok(2..)) => Err(t!("link-newer").to_owned()),
            Some(_) => Err(t!("link-damaged").to_owned()),
        }
    }
}

/// Form encoders write a pattern's spaces as `+`, and a real plus as `%2B`. A person who types a
/// link leaves the plus of a shifted grid as it is, as in `:T30+5,20`, where no space could be.
fn restore_spaces(value: &str) -> String {
    let is_shift = |before: &str, after: &str| {
        let grid = before.rsplit_once(':').map_or("", |(_, grid)| grid);
        let size = grid.strip_prefix(['T', 't', 'K', 'k']).unwrap_or_default();
        size.starts_with(|c: char| c.is_ascii_digit())
            && size.chars().all(|c| c.is_ascii_digit() || matches!(c, ',' | '*'))
            && !size.ends_with(',')
            && after.starts_with(|c: char| c.is_ascii_digit())
    };
    // A grid's size is short, and looking no further back keeps a long link quick to read.
    let recent = |index: usize| value.get(index.saturating_sub(32)..index).unwrap_or_default();
    let restore = |(index, c): (usize, char)| {
        if c == '+' && !is_shift(recent(index), &value[index + 1..]) { ' ' } else { c }
    };
    value.char_indices().map(restore).collect()
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, (name, value))| {
            let (and, equals) =
                (if index > 0 { "&" } else { "" }, if value.is_empty() { "" } else { "=" });
            write!(f, "{and}{name}{equals}{}", utf8_percent_encode(value, ESCAPED))
        })
    }
}
