//! The puzzle of the day: its date, its words, and a learner's streak.

use chrono::{DateTime, Datelike, NaiveDate};
use gridplay_links::{Answer, Challenge};
use gridplay_protocol::life::Puzzle;
use gridplay_words::{number, sentences, t};

use super::learners::Learners;
use crate::context::Context;
use crate::life::challenge::attempt::{Attempt, Event};
use crate::progress_store::Better;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub NaiveDate);

impl Day {
    /// By the visitor's own calendar.
    pub fn today<A>(cx: &Context<A>) -> Self {
        let local = cx.now as i64 + i64::from(cx.device.utc_offset_minutes) * 60_000;
        Self(DateTime::from_timestamp_millis(local).unwrap_or_default().date_naive())
    }

    /// The day that a link names, or today. Somewhere it may be tomorrow already.
    pub fn named<A>(text: &str, cx: &Context<A>) -> Result<Self, &'static str> {
        let today = Self::today(cx);
        match text.parse::<NaiveDate>().map(Self) {
            _ if text.is_empty() => Ok(today),
            Ok(day) if day.0.year() > 0 && day.number() <= today.number() + 1 => Ok(day),
            Ok(day) if day > today => Err("that day has not come yet"),
            _ => Err("use a date such as 2026-12-31"),
        }
    }

    pub fn number(self) -> u32 {
        self.0.num_days_from_ce().unsigned_abs()
    }

    /// The name of its entries in a learner's progress.
    pub fn id(self) -> String {
        format!("day-{}", self.number())
    }

    pub fn challenge(self, Puzzle { problem, findings }: Puzzle) -> Challenge {
        let area = problem.terms.area;
        let (star, points) = findings.best.unwrap_or_default();
        let key = Answer::of(&points, area);
        let first = key.0.first().copied().unwrap_or(0) as u64;
        let (row, half) = (first / area.width(), area.height() / 2);
        let place = problem.terms.goal.place().unwrap_or(area);
        Challenge {
            view: area.union(place).with_margin(1),
            title: t!(
                "puzzle-title",
                day = self.0.day(),
                month = number(self.0.month()),
                year = self.0.year()
            ),
            text: t!(
                "puzzle-odds",
                answers = number(findings.answers),
                solutions = number(findings.solutions)
            ),
            hints: vec![
                if row < half { t!("puzzle-hint-top") } else { t!("puzzle-hint-bottom") }
                    .to_owned(),
                t!("puzzle-hint-row", row = row + 1),
            ],
            star: Some(star),
            is_proved: true,
            has_one_answer: findings.solutions == 1,
            key: Some(key),
            problem,
        }
    }

    /// Counts the tries up to the best score, and the days in a row.
    pub fn note<A>(self, event: Event, learners: &mut Learners, cx: &mut Context<A>) {
        let (id, day) = (self.id(), u64::from(self.number()));
        let runs = learners.get(&format!("{id}.runs")).unwrap_or(0);
        match event {
            Event::Ran => learners.record(&format!("{id}.runs"), runs + 1, Better::Higher, cx),
            Event::Scored(_) if learners.get(&id).is_none() => {
                learners.record(&format!("{id}.tries"), runs, Better::Lower, cx);
                if self == Self::today(cx) {
                    learners.record("streak", self.streak(learners) + 1, Better::Newer, cx);
                    learners.record("streak.day", day, Better::Higher, cx);
                }
            }
            Event::Scored(_) | Event::Solved(_) | Event::Hinted => {}
        }
    }

    /// The days in a row, up to this one or the one before, whose puzzles were solved on the day.
    pub fn streak(self, learners: &Learners) -> u64 {
        let last = learners.get("streak.day").filter(|last| last + 1 >= self.number().into());
        last.and(learners.get("streak")).unwrap_or(0)
    }

    /// A line that tells the result and gives nothing away. `None` until the puzzle is solved.
    pub fn line(self, attempt: &Attempt, learners: &Learners, streak: u64) -> Option<String> {
        let (challenge, standing) = (attempt.challenge(), attempt.standing());
        let tries = learners.get(&format!("{}.tries", self.id())).unwrap_or(1);
        let star = if standing.has_star(challenge) { " ★" } else { "" };
        let streak =
            if streak > 1 { t!("puzzle-streak", streak = number(streak)) } else { String::new() };
        let result = t!(
            "puzzle-result",
            date = self.0,
            tries = number(tries),
            score = number(standing.best?),
            star
        );
        Some(sentences([result, streak]))
    }
}
