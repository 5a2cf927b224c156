//! Puts judged answers in order.

use std::cmp::Reverse;

use gridplay_life::challenge::{Foul, Judgement};
use gridplay_links::HandIn;
use gridplay_words::t;

use super::Pile;
use crate::life::challenge::words;
use crate::life::learn::Course;
use crate::life::learn::diagram::{Diagram, Layout};
use crate::tictactoe::lessons::{Exercise, STEPS, Step};

/// The answers to one challenge, best first.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub title: String,
    pub task: String,
    /// What the scores count, in the singular.
    pub unit: &'static str,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Equal scores share a rank. A wrong answer has neither.
    pub rank: Option<usize>,
    pub score: Option<u64>,
    pub name: String,
    /// What the answer did.
    pub account: String,
    pub hints: u64,
    pub diagram: Option<Diagram>,
}

/// One learner, over all the challenges.
#[derive(Clone, Debug, PartialEq)]
pub struct Total {
    pub rank: usize,
    pub name: String,
    pub lessons: Option<u64>,
    pub solved: usize,
    /// The challenges in which nobody scored better.
    pub firsts: usize,
}

/// The challenge with the most answers comes first. If someone has changed a challenge's terms, that
/// makes a table of its own, further down.
pub(super) fn tables(piles: &[Pile]) -> Vec<Table> {
    let mut tables: Vec<_> = piles.iter().filter_map(table).collect();
    tables.sort_by_key(|table| Reverse(table.rows.len()));
    for index in (0..tables.len()).rev() {
        let same = tables[..index].iter().filter(|it| it.title == tables[index].title).count();
        if same > 0 {
            tables[index].title =
                t!("class-version", title = tables[index].title, version = same + 1);
        }
    }
    tables
}

fn table(Pile { challenge, answers, judged, .. }: &Pile) -> Option<Table> {
    let (judged, terms) = (judged.as_ref()?, challenge.terms());
    let scores: Vec<_> =
        judged.judgements.iter().filter_map(|it| it.as_ref().ok()?.score).collect();
    let rank = |score| 1 + scores.iter().filter(|&&other| terms.score.beats(other, score)).count();
    let rows = answers.iter().zip(&judged.judgements).map(|((name, handed), judgement)| {
        let (score, account) = match judgement {
            Ok(Judgement { outcome, score }) => (*score, words::account_of(outcome)),
            Err(Foul::NoCells) => (None, t!("class-no-cells").to_owned()),
            Err(Foul::TooManyCells) => (None, t!("class-too-many-cells").to_owned()),
            Err(Foul::OutOfPlace) => (None, t!("class-out-of-place").to_owned()),
        };
        let diagram = Some(Diagram::of_answer(
            challenge,
            Layout { view: challenge.view, is_hexagonal: judged.is_hexagonal },
            &judged.given,
            &handed.answer.points(terms.area),
        ));
        Row {
            rank: score.map(rank),
            score,
            name: name.clone(),
            account,
            hints: handed.hints,
            diagram,
        }
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|row| (row.rank.unwrap_or(usize::MAX), row.name.to_lowercase()));
    let (title, task, unit) =
        (challenge.title.clone(), words::task(challenge), words::unit(terms.score));
    Some(Table { title, task, unit, rows })
}

/// One row for each learner in “How a computer thinks”, whose every answer is played again.
pub(super) fn thinking(hand_ins: &[HandIn]) -> Option<Table> {
    let row = |hand_in: &HandIn| {
        let answer = |step: &Step| hand_in.answers.iter().find(|it| it.challenge == step.id);
        STEPS.iter().find_map(answer)?;
        let missing = STEPS
            .iter()
            .filter(|&step| !answer(step).is_some_and(|it| Exercise::is_right(step, &it.answer)));
        let missing: Vec<_> = missing.map(|step| step.title()).collect();
        let account = if missing.is_empty() {
            t!("class-all-steps-done").to_owned()
        } else {
            t!("class-steps-missing", missing = missing.join(t!("between-list-items")))
        };
        let score = Some((STEPS.len() - missing.len()) as u64).filter(|&it| it > 0);
        Some(Row {
            rank: None,
            score,
            name: hand_in.name.clone(),
            account,
            hints: 0,
            diagram: None,
        })
    };
    let mut rows: Vec<_> = hand_ins.iter().filter_map(row).collect();
    rows.sort_by_key(|row| (Reverse(row.score), row.name.to_lowercase()));
    rows.dedup();
    let scores: Vec<_> = rows.iter().map(|row| row.score).collect();
    rows.iter_mut().for_each(|row| {
        row.rank = row.score.map(|_| 1 + scores.partition_point(|&it| it > row.score))
    });
    let (title, task) = (Course::Thinking.title().to_owned(), t!("class-course-task").to_owned());
    (!rows.is_empty()).then_some(Table { title, task, unit: "step", rows })
}

/// Ranked by the challenges solved, then by first places, and then by lessons.
pub(super) fn totals(hand_ins: &[HandIn], tables: &[Table]) -> Vec<Total> {
    let mut names: Vec<_> = hand_ins.iter().map(|it| (it.name.to_lowercase(), &it.name)).collect();
    names.sort();
    names.dedup_by(|one, other| one.0 == other.0);
    let total = |(key, name): &(String, &String)| {
        let best_rank = |table: &Table| {
            table.rows.iter().filter(|row| row.name.to_lowercase() == *key).find_map(|row| row.rank)
        };
        let ranks: Vec<_> = tables.iter().filter_map(best_rank).collect();
        let own = hand_ins.iter().filter(|it| it.name.to_lowercase() == *key);
        let (solved, firsts) = (ranks.len(), ranks.iter().filter(|&&rank| rank == 1).count());
        Total {
            rank: 0,
            name: (*name).clone(),
            lessons: own.filter_map(|it| it.lessons).max(),
            solved,
            firsts,
        }
    };
    let mut totals: Vec<_> = names.iter().map(total).collect();
    let merit = |it: &Total| Reverse((it.solved, it.firsts, it.lessons));
    totals.sort_by_key(merit);
    let merits: Vec<_> = totals.iter().map(merit).collect();
    totals
        .iter_mut()
        .for_each(|it| it.rank = 1 + merits.partition_point(|other| *other < merit(it)));
    totals
}
