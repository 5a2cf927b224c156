//! The form that makes a challenge, and the proof that the challenge can be done.
//!
//! Invariant: [`Maker::finished`] gives a challenge only if the solver or the maker has found a right
//! answer to its present terms.

use std::rc::Rc;

use gridplay_life::challenge::{Findings, GoalKind, Score};
use gridplay_life::{Bounds, Point};
use gridplay_links::{
    Answer, Challenge, ChallengeError, OptionError, Query, parse_objects, write_rect,
};
use gridplay_protocol::life::Solve;
use gridplay_protocol::{Error, geometry};
use gridplay_words::{number, sentences, t};

use crate::context::{Context, JobId};
use crate::life::challenge::attempt::{Attempt, Standing};
use crate::life::challenge::{Feedback, words};
use crate::life::names;
use crate::text::{explain, narrowed};

#[derive(Clone, Debug)]
pub enum Action {
    Set(Field, String),
    Stop,
    Check,
    /// For the challenge with this id.
    Checked(String, Result<Findings, Error>),
}

/// An option of a challenge that the form can set. It displays as the option's name.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Field {
    Title,
    Goal,
    Objects,
    Place,
    Cells,
    Within,
    AtLeast,
    Score,
    Area,
    Text,
    Hints,
}

pub struct Maker {
    /// What has been typed, whether or not it makes a challenge.
    options: Query,
    /// Why it does not.
    fault: Option<String>,
    /// The last challenge that the options made, which the maker can try.
    pub(super) attempt: Option<Attempt>,
    check: Check,
}

enum Check {
    Stopped,
    Running(JobId),
    Ended(Findings),
    Failed(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct MakerView {
    options: Query,
    pub goal: GoalKind,
    pub score: Score,
    /// Whether the challenge can be done, or what is wrong with the form.
    pub verdict: Feedback,
    /// How far the solver has come, while it runs.
    pub percent: Option<u8>,
    pub is_stopped: bool,
    pub is_finished: bool,
    /// Whether the form makes no challenge, so that the board still shows an earlier one.
    pub has_fault: bool,
}

impl Field {
    pub fn label(self) -> &'static str {
        match self {
            Self::Title => t!("teachers-title"),
            Self::Goal => t!("teachers-goal"),
            Self::Objects => t!("teachers-objects-to-be-left"),
            Self::Place => t!("teachers-place-to-reach"),
            Self::Cells => t!("teachers-most-cells-to-add"),
            Self::Within => t!("teachers-most-generations"),
            Self::AtLeast => t!("teachers-at-least"),
            Self::Score => t!("teachers-best-answer"),
            Self::Area => t!("teachers-area-to-draw-in"),
            Self::Text => t!("teachers-your-own-words"),
            Self::Hints => t!("teachers-hints"),
        }
    }
}

impl MakerView {
    pub fn text(&self, field: Field) -> &str {
        self.options.get(&field.to_string()).unwrap_or_default()
    }
}

impl Maker {
    pub fn new(options: Query, cx: &mut Context<impl From<Action>>) -> Self {
        let mut maker = Self { options, fault: None, attempt: None, check: Check::Stopped };
        maker.read_options(cx);
        maker
    }

    pub fn options(&self) -> &Query {
        &self.options
    }

    /// Returns whether the board is to be opened afresh.
    pub fn handle(&mut self, action: Action, cx: &mut Context<impl From<Action>>) -> bool {
        match action {
            Action::Set(field, text) => {
                let mut change = Query::default();
                change.push(&field.to_string(), &text);
                if field == Field::Goal {
                    ["score", "at-least"].iter().for_each(|name| change.push(name, ""));
                    self.suggest_place(&mut change);
                }
                self.options = std::mem::take(&mut self.options).with(&change);
                return self.read_options(cx);
            }
            Action::Stop => self.stop(cx),
            Action::Check => self.start_check(cx),
            Action::Checked(_, Err(Error::Cancelled)) => {}
            Action::Checked(id, result) => {
                if self.attempt.as_ref().is_some_and(|it| it.challenge().id() == id) {
                    self.check =
                        result.map_or_else(|error| Check::Failed(explain(&error)), Check::Ended);
                }
            }
        }
        false
    }

    fn suggest_place(&self, change: &mut Query) {
        if let Some(attempt) = self.attempt.as_ref().filter(|_| self.options.get("place").is_none())
        {
            let view: Bounds = attempt.challenge().view;
            let corner =
                Point::new(view.bottom_right().x.saturating_add(2), geometry::middle(view).y - 1);
            change.push("place", &write_rect(geometry::bounds_at(corner, 3, 3)));
        }
    }

    fn read_options(&mut self, cx: &mut Context<impl From<Action>>) -> bool {
        let mut tidied = Query::default();
        for field in
            [Field::Objects, Field::Place, Field::Cells, Field::Within, Field::AtLeast, Field::Area]
        {
            let name = field.to_string();
            tidied.push(&name, &narrowed(self.options.get(&name).unwrap_or_default()));
        }
        if let Some(Ok(objects)) = tidied.get("objects").map(parse_objects) {
            let object =
                |(name, count): &(String, u64)| format!("{count} {}", names::in_english(name));
            tidied.push("objects", &objects.iter().map(object).collect::<Vec<_>>().join(","));
        }
        let challenge =
            Challenge::of(&self.options.clone().with(&tidied).without(&["star", "proved", "key"]));
        self.fault = challenge.as_ref().err().map(in_words_of_form);
        let Ok(challenge) = challenge.map(Rc::new) else { return false };
        if let Some(attempt) =
            self.attempt.as_mut().filter(|it| it.challenge().problem == challenge.problem)
        {
            attempt.reword(challenge);
            return false;
        }
        self.attempt = Some(Attempt::new(challenge, Standing::default()));
        self.start_check(cx);
        true
    }

    pub fn stop<A>(&mut self, cx: &mut Context<A>) {
        if let Check::Running(job) = self.check {
            cx.cancel_job(job);
            self.check = Check::Stopped;
        }
    }

    fn start_check(&mut self, cx: &mut Context<impl From<Action>>) {
        self.stop(cx);
        let Some(challenge) = self.attempt.as_ref().map(Attempt::challenge) else { return };
        let (request, id) = (Solve(challenge.problem.clone()), challenge.id());
        self.check = Check::Running(cx.run_job(request, |it| Action::Checked(id, it)));
    }

    /// The challenge to hand out, with the best answer that is known as its key.
    pub fn finished(&self) -> Option<Challenge> {
        let attempt = self.attempt.as_ref().filter(|_| self.fault.is_none())?;
        let (challenge, own) = (attempt.challenge(), attempt.standing());
        let (terms, findings) = (challenge.terms(), self.findings());
        let found = findings.and_then(|it| it.best.as_ref());
        let found = found.map(|(score, points)| (*score, Answer::of(points, terms.area)));
        let better = |one: (u64, Answer), other: (u64, Answer)| {
            if terms.score.beats(other.0, one.0) { other } else { one }
        };
        let (star, key) =
            found.into_iter().chain(own.best.zip(own.best_drawn.clone())).reduce(better)?;
        let is_proved = findings.is_some_and(Findings::is_complete);
        Some(Challenge {
            star: Some(star),
            is_proved,
            key: Some(key),
            ..Challenge::clone(challenge)
        })
    }

    fn findings(&self) -> Option<&Findings> {
        if let Check::Ended(findings) = &self.check { Some(findings) } else { None }
    }

    fn verdict(&self, finished: Option<&Challenge>) -> Feedback {
        let your_turn = |news| Feedback::Remark(sentences([news, t!("maker-solve-it-yourself")]));
        let star = finished.and_then(|it| Some((words::unit(it.terms().score), number(it.star?))));
        match (&self.fault, &self.check, star) {
            (Some(fault), ..) | (_, Check::Failed(fault), None) => Feedback::Wrong(fault.clone()),
            (_, Check::Ended(it), Some((unit, score))) if it.is_complete() => {
                Feedback::Right(sentences([
                    t!(
                        "maker-possible",
                        solutions = number(it.solutions),
                        answers = number(it.answers)
                    ),
                    t!("maker-best", unit, score),
                ]))
            }
            (_, _, Some((unit, score))) => Feedback::Right(t!("maker-best-so-far", unit, score)),
            (_, Check::Ended(it), None) if it.is_complete() => {
                Feedback::Wrong(t!("maker-impossible", answers = number(it.answers)))
            }
            (_, Check::Ended(it), None) if it.tried > 0 => your_turn(t!("maker-undecided")),
            (_, Check::Ended(_), None) => your_turn(t!("maker-too-many-answers")),
            (_, Check::Stopped, None) => your_turn(t!("maker-stopped")),
            (_, Check::Running(_), None) => Feedback::Remark(t!("maker-checking").to_owned()),
        }
    }

    pub fn view<A>(&self, cx: &Context<A>) -> MakerView {
        let goal =
            self.options.get("goal").and_then(|it| it.parse().ok()).unwrap_or(GoalKind::Dies);
        let finished = self.finished();
        let job = if let Check::Running(job) = self.check { cx.job_progress(job) } else { None };
        MakerView {
            options: self.options.clone().without(&["board"]),
            goal,
            score: self
                .options
                .get("score")
                .and_then(|it| it.parse().ok())
                .unwrap_or(goal.scores()[0]),
            verdict: self.verdict(finished.as_ref()),
            percent: job.map(|it| it.percent),
            is_stopped: matches!(self.check, Check::Stopped) && self.fault.is_none(),
            is_finished: finished.is_some(),
            has_fault: self.fault.is_some(),
        }
    }
}

/// Calls an option by the label of its field.
fn in_words_of_form(fault: &ChallengeError) -> String {
    let label = |name: &str| name.parse().ok().map(Field::label);
    let sentence = match fault {
        ChallengeError::Option(OptionError::Missing(name)) => {
            label(name).map(|label| t!("form-missing", label))
        }
        ChallengeError::Option(OptionError::Unusable { name, value, cause }) => {
            label(name).map(|label| t!("form-unusable", label, value, cause))
        }
        ChallengeError::Other(_) => None,
    };
    sentence.unwrap_or_else(|| fault.to_string())
}
