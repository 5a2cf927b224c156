//! A learner's name and answers, as a code to give to a teacher.
//!
//! The code is `gridplay1.NAME.DATA`. The packed data has everything. The words of the name stand
//! before it too, joined by hyphens, so that a teacher can tell whose code is damaged.

use percent_encoding::percent_decode_str;

use super::answer::Answer;
use super::packing;
use crate::link::query::Query;

const PREFIX: &str = "gridplay";
const VERSION: u32 = 1;
const MAX_NAME_LETTERS: usize = 40;

/// What one learner hands in. It holds no scores, since the teacher's page runs every answer itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    /// Whose it is.
    pub name: String,
    /// How many lessons the learner's browser says are done, if this is the course.
    pub lessons: Option<u64>,
    /// One for each challenge that was tried.
    pub answers: Vec<HandedAnswer>,
}

/// One answer, and what it is an answer to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandedAnswer {
    /// The name of a step of the course, or else a challenge's code.
    pub challenge: String,
    /// The cells that were added.
    pub answer: Answer,
    /// How many hints the learner's browser says were shown.
    pub hints: u64,
}

/// A code that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damaged {
    /// The line of the text that it begins on, counting from 1.
    pub line: usize,
    /// The letters of the name that it shows, if any.
    pub name: String,
    /// Whether it is sound, for all we know, and from a later version.
    pub is_newer: bool,
}

impl HandIn {
    /// `name` on one line, with single spaces, and cut to a length that fits a table.
    pub fn tidy_name(name: &str) -> String {
        let is_unseen = |c: char| {
            c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        };
        let words =
            name.split(|c: char| c.is_whitespace() || is_unseen(c)).filter(|it| !it.is_empty());
        let name: String =
            words.collect::<Vec<_>>().join(" ").chars().take(MAX_NAME_LETTERS).collect();
        name.trim_end().to_owned()
    }

    /// The code, which may stand alone or in a link.
    pub fn code(&self) -> String {
        let mut query = Query::default();
        query.push("name", &self.name);
        self.lessons.iter().for_each(|count| query.push("lessons", &count.to_string()));
        for HandedAnswer { challenge, answer, hints } in &self.answers {
            query.push("answer", &format!("{answer}/{hints}/{challenge}"));
        }
        let words = self.name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
        let label = words.collect::<Vec<_>>().join("-");
        format!("{PREFIX}{VERSION}.{label}.{}", packing::pack(&query))
    }

    /// Every code in `text`, whatever is round it.
    pub fn find_all(text: &str) -> Vec<Result<Self, Damaged>> {
        let text = percent_decode_str(text).decode_utf8_lossy();
        let (mut line, mut counted) = (1, 0);
        let mut starts: Vec<_> = text.match_indices(PREFIX).map(|(start, _)| start).collect();
        // The address of a site such as //gridplay2.example.org is no code.
        starts.retain(|&start| {
            version_and_rest(&text[start..]).is_some() && !text[..start].ends_with('/')
        });
        // A link that has lost even the beginning of its code.
        starts.extend(text.match_indices("learn?answers=").map(|(start, it)| start + it.len()));
        starts.sort_unstable();
        starts.dedup();
        let read = |start: usize| {
            line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
            let (version, rest) = version_and_rest(&text[start..]).unwrap_or((VERSION, ""));
            let (name, data) = rest.split_at(
                rest.find(|c: char| !c.is_alphanumeric() && c != '-').unwrap_or(rest.len()),
            );
            let data = data
                .find('.')
                .filter(|&dot| dot <= 4 * MAX_NAME_LETTERS)
                .map(|dot| &data[dot + 1..]);
            let hand_in = data.filter(|_| version == VERSION).and_then(Self::unpack);
            hand_in.ok_or_else(|| Damaged {
                line,
                name: Self::tidy_name(&name.replace('-', " ")),
                is_newer: version > VERSION,
            })
        };
        starts.into_iter().map(read).collect()
    }

    fn unpack(data: &str) -> Option<Self> {
        let query = packing::unpack(data).ok()?;
        let answer = |(_, text): &(String, String)| {
            let mut parts = text.splitn(3, '/');
            let (answer, hints) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            Some(HandedAnswer { answer, hints, challenge: parts.next()?.to_owned() })
        };
        let answers = query.0.iter().filter(|(name, _)| name == "answer").map(answer);
        Some(Self {
            name: Self::tidy_name(query.get("name")?),
            lessons: query.get("lessons").and_then(|it| it.parse().ok()),
            answers: answers.collect::<Option<_>>()?,
        })
    }
}

/// Splits `gridplay1.Ann…` into 1 and `Ann…`.
fn version_and_rest(text: &str) -> Option<(u32, &str)> {
    let text = text.strip_prefix(PREFIX)?;
    let (version, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    Some((version.parse().ok()?, rest.strip_prefix('.')?))
}
