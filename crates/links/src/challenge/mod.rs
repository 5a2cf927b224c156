//! Challenges and their answers, as links spell them.
//!
//! A challenge is a [`Query`] of options, whether it comes from the course's file, the maker's form or
//! a link. In a link it is packed into a code: `c1.` and then the packed options.

mod answer;
mod error;
mod hand_in;
mod packing;

use gridplay_life::challenge::{Goal, GoalKind, Terms};
use gridplay_life::{Bounds, parse_generation};
use gridplay_protocol::life::{MAX_CHALLENGE_SIDE, Problem};
use gridplay_words::t;

pub use self::answer::Answer;
pub use self::error::{ChallengeError, explain_terms};
pub use self::hand_in::{Damaged, HandIn, HandedAnswer};
use crate::link::query::Query;
use crate::link::rect::{parse_rect, write_rect};

const VERSION: u32 = 1;
/// The limits of a challenge in the page. A larger area could not be drawn in on a phone.
pub const MAX_AREA_SIDE: u64 = 20;
const MAX_CELLS: u64 = MAX_AREA_SIDE * MAX_AREA_SIDE;
/// The longest that an answer is run for.
pub const MAX_GENERATIONS: u64 = 10_000;
const MAX_TITLE_LETTERS: usize = 60;
const MAX_TEXT_LETTERS: usize = 600;
const MAX_HINTS: usize = 5;

/// A task for a learner or a reader.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// What the judge needs.
    pub problem: Problem,
    /// The cells to show: the area, the given cells, and any place to reach.
    pub view: Bounds,
    /// Its name.
    pub title: String,
    /// The maker's own words.
    pub text: String,
    /// They are given one at a time. The last costs the star, unless there is a `key` to follow it.
    pub hints: Vec<String>,
    /// The score that earns a star.
    pub star: Option<u64>,
    /// Whether every answer has been tried, so that no score beats `star`.
    pub is_proved: bool,
    /// Whether only one answer is right. It is known of a puzzle of the day, and no link carries it.
    pub has_one_answer: bool,
    /// An answer that earns the star. A code never holds it.
    pub key: Option<Answer>,
}

impl Challenge {
    /// Reads the options of `query`, and checks them against the limits.
    pub fn of(query: &Query) -> Result<Self, ChallengeError> {
        let terms = terms_of(query)?;
        let view = [query.read("view", parse_rect)?, terms.goal.place()].into_iter().flatten();
        let view = view.fold(terms.area, Bounds::union);
        if view.width().max(view.height()) > MAX_CHALLENGE_SIDE {
            return Err(ChallengeError::Other(t!("form-too-wide").to_owned()));
        }
        let words = |name, most: usize| {
            let fits = |text: &str| match text.chars().count() {
                count if count > most => Err(t!("form-too-long", most)),
                _ => Ok(text.to_owned()),
            };
            query.read(name, fits).map(Option::unwrap_or_default)
        };
        let hints = words("hints", MAX_TEXT_LETTERS)?;
        let hints = hints.lines().map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned);
        let hints: Vec<_> = hints.collect();
        if hints.len() > MAX_HINTS {
            return Err(ChallengeError::Other(t!("form-too-many-hints", most = MAX_HINTS)));
        }
        Ok(Self {
            problem: Problem {
                board: query.get("board").unwrap_or("x = 0, y = 0\n!").to_owned(),
                terms,
            },
            view,
            title: Some(words("title", MAX_TITLE_LETTERS)?)
                .filter(|it| !it.is_empty())
                .unwrap_or_else(|| t!("form-untitled").to_owned()),
            text: words("text", MAX_TEXT_LETTERS)?,
            hints,
            star: query.read("star", parse_generation)?,
            has_one_answer: false,
            is_proved: query.flag("proved")?.unwrap_or(false),
            key: query.read("key", str::parse)?,
        })
    }

    /// Reads a code, or a whole link that holds one.
    pub fn from_code(text: &str) -> Result<Self, String> {
        let code = text.rsplit_once("challenge=").map_or(text, |(_, code)| code);
        Self::of(&Self::unpack(code)?.without(&["key"])).map_err(|error| error.to_string())
    }

    /// The options that a code holds. They may be an unfinished draft.
    pub fn unpack(code: &str) -> Result<Query, String> {
        let (version, data) = code.trim().split_once('.').ok_or(t!("link-damaged"))?;
        match version.strip_prefix('c').and_then(|it| it.parse::<u32>().ok()) {
            Some(VERSION) => packing::unpack(data).map_err(str::to_owned),
            Some(2..) => Err(t!("link-newer-challenge").to_owned()),
            _ => Err(t!("link-damaged").to_owned()),
        }
    }

    /// The code that holds these options.
    pub fn pack(options: &Query) -> String {
        format!("c{VERSION}.{}", packing::pack(options))
    }

    /// The code for a link or an element.
    pub fn code(&self) -> String {
        let mut query = self.problem_options();
        let options = [
            ("view", write_rect(self.view)),
            ("title", self.title.clone()),
            ("text", self.text.clone()),
            ("hints", self.hints.join("\n")),
            ("star", self.star.map(|it| it.to_string()).unwrap_or_default()),
            ("proved", if self.is_proved { "1" } else { "" }.to_owned()),
        ];
        options.iter().filter(|it| !it.1.is_empty()).for_each(|(name, it)| query.push(name, it));
        Self::pack(&query)
    }

    /// A name for what is judged. It stays the same if only the words change.
    pub fn id(&self) -> String {
        let options = self.problem_options().to_string();
        format!("{:016x}", xxhash_rust::xxh3::xxh3_64(options.as_bytes()))
    }

    /// What is allowed, and what is asked.
    pub fn terms(&self) -> &Terms {
        &self.problem.terms
    }

    fn problem_options(&self) -> Query {
        let Terms { area, barred, max_cells, goal, at_least, generations, score } = self.terms();
        let detail = match goal {
            Goal::Reaches(place) => Some(("place", write_rect(*place))),
            Goal::Becomes(objects) => {
                let objects = objects.iter().map(|(name, count)| format!("{count} {name}"));
                Some(("objects", objects.collect::<Vec<_>>().join(",")))
            }
            _ => None,
        };
        let options = [
            Some(("board", self.problem.board.clone())),
            Some(("area", write_rect(*area))),
            barred.map(|it| ("barred", write_rect(it))),
            Some(("cells", max_cells.to_string())),
            Some(("goal", GoalKind::from(goal).to_string())),
            detail,
            (*at_least > 0).then(|| ("at-least", at_least.to_string())),
            Some(("within", generations.to_string())),
            Some(("score", score.to_string())),
        ];
        Query(options.into_iter().flatten().map(|(name, value)| (name.to_owned(), value)).collect())
    }
}

fn terms_of(query: &Query) -> Result<Terms, ChallengeError> {
    let up_to = |most: u64, cause: &'static str| {
        move |text: &str| {
            parse_generation(text).ok().filter(|it| (1..=most).contains(it)).ok_or(cause)
        }
    };
    let rect = |text: &str| parse_rect(text).or(Err(t!("form-bad-rect")));
    let area = query.require("area", |text| match rect(text)? {
        area if area.width().max(area.height()) <= MAX_AREA_SIDE => Ok(area),
        _ => Err(t!("form-large-area")),
    })?;
    let max_cells = query.require("cells", up_to(MAX_CELLS, t!("form-bad-cells")))?;
    let within = up_to(MAX_GENERATIONS, t!("form-bad-generations"));
    let kind = query.require("goal", |it| it.parse().map_err(|_| "there is no such goal"))?;
    let objects = || query.require("objects", parse_objects);
    let goal = Goal::of(kind, objects, || query.require("place", rect))?;
    let usual = Terms::new(area, max_cells as u32, goal, query.require("within", within)?);
    let score = query.read("score", |it| it.parse().map_err(|_| "there is no such score"))?;
    let terms = Terms {
        barred: query.read("barred", parse_rect)?,
        at_least: query
            .read("at-least", |it| parse_generation(it).or(Err(t!("form-bad-number"))))?
            .unwrap_or(0),
        score: score.unwrap_or(usual.score),
        ..usual
    };
    terms.check().map_err(|error| ChallengeError::Other(explain_terms(&error)))?;
    Ok(terms)
}

/// Reads a list such as `2 blocks, glider`.
pub fn parse_objects(text: &str) -> Result<Vec<(String, u64)>, &'static str> {
    let object = |part: &str| {
        let counted =
            part.split_once(' ').and_then(|(count, name)| Some((count.parse().ok()?, name)));
        let (count, name) = counted.unwrap_or((1, part));
        let name = name.trim().trim_start_matches("a ");
        (count > 0 && !name.is_empty()).then(|| (name.to_owned(), count))
    };
    let list = text.replace(" and ", ",");
    let parts = list.split(',').map(str::trim).filter(|part| !part.is_empty());
    let objects = parts.map(object).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty());
    objects.ok_or(t!("form-bad-objects"))
}
