//! Challenges, outcomes and scores in a child's words.

use gridplay_life::Arrangement;
use gridplay_life::challenge::{Goal, Outcome, Remains, Score, Terms};
use gridplay_links::{Challenge, MAX_GENERATIONS};
use gridplay_words::{number, sentences, t};

use crate::life::board::RemoteBoard;
use crate::life::names;

/// All that the terms ask, in two or three sentences.
pub fn task(challenge: &Challenge) -> String {
    let terms = challenge.terms();
    let add = match terms.max_cells {
        1 => t!("task-add-one").to_owned(),
        _ if has_no_limit(terms) => t!("task-add-any").to_owned(),
        cells => t!("task-add-up-to", cells = number(cells)),
    };
    let better = match terms.score {
        _ if challenge.has_one_answer => "",
        Score::FewestCells | Score::MostCells if terms.max_cells == 1 => "",
        Score::FewestCells => t!("better-fewest-cells"),
        Score::MostCells => t!("better-most-cells"),
        Score::Quickest => t!("better-quickest"),
        Score::Longest => t!("better-longest"),
        Score::MostSpaceships => t!("better-most-spaceships"),
    };
    // A limit that no answer comes near would only puzzle a child.
    sentences([&add, &demand(terms, terms.generations < MAX_GENERATIONS), better])
}

pub fn has_no_limit(terms: &Terms) -> bool {
    u64::from(terms.max_cells) >= terms.area.width() * terms.area.height()
}

fn demand(terms: &Terms, tells_limit: bool) -> String {
    let (least, most) = (terms.at_least, terms.generations);
    let goal = match &terms.goal {
        Goal::Still => return t!("goal-still").to_owned(),
        Goal::Lasts if least > 1 => {
            return t!("goal-lasts-at-least", least = number(least));
        }
        Goal::Lasts => return t!("goal-lasts").to_owned(),
        Goal::Launches => t!("goal-launches", least = number(least.max(1))),
        Goal::Dies => t!("goal-dies").to_owned(),
        Goal::Repeats => t!("goal-repeats").to_owned(),
        Goal::Travels => t!("goal-travels").to_owned(),
        Goal::Reaches(_) => t!("goal-reaches").to_owned(),
        Goal::Stays => t!("goal-stays").to_owned(),
        Goal::Becomes(objects) => {
            let objects: Vec<_> =
                objects.iter().map(|(name, count)| names::of_several(name, *count)).collect();
            t!("goal-becomes", objects = objects.join(t!("between-list-items")))
        }
    };
    let time = match (least > 1 && terms.goal != Goal::Launches, tells_limit) {
        (true, true) => {
            t!("task-time-between", least = number(least), most = number(most))
        }
        (true, false) => t!("task-time-at-least", least = number(least)),
        (false, true) => t!("task-time-within", most = number(most)),
        (false, false) => String::new(),
    };
    sentences([goal, time])
}

/// What a wrong answer did, and what it should have done.
pub fn correction(outcome: &Outcome, terms: &Terms) -> String {
    let is_late = outcome.generation().is_none_or(|it| it > terms.generations);
    sentences([t!("not-yet"), &account_of(outcome), &demand(terms, is_late)])
}

pub fn account_of(outcome: &Outcome) -> String {
    match *outcome {
        Outcome::Still => t!("outcome-still").to_owned(),
        Outcome::Repeats { period } => t!("outcome-repeats", period = number(period)),
        Outcome::Travels { period } => {
            t!("outcome-travels", period = number(period))
        }
        Outcome::Dies { at } => t!("outcome-dies", at = number(at)),
        Outcome::Arrives { at } => t!("outcome-arrives", at = number(at)),
        Outcome::Settles { at, .. } => {
            t!("outcome-settles", at = number(at), objects = names_of(outcome))
        }
        Outcome::GoesOn => t!("outcome-goes-on").to_owned(),
        Outcome::TooLarge => t!("outcome-too-large").to_owned(),
    }
}

/// Lists what a pattern leaves, by name if there is only one kind of object and it has a name.
fn names_of(outcome: &Outcome) -> String {
    let (remains, ships) = (outcome.remains(), outcome.spaceships());
    let staying = remains.iter().map(|it| it.count).sum::<u64>() - ships;
    match remains {
        [Remains { id, .. }] if id.is_empty() => t!("objects-repeating").to_owned(),
        [Remains { id, count, .. }] if !id.contains('_') => names::of_several(id, *count),
        _ => t!("objects-counted", shapes = number(staying), ships = number(ships)),
    }
}

/// What a score counts, in the singular.
pub fn unit(score: Score) -> &'static str {
    match score {
        Score::FewestCells | Score::MostCells => "cell",
        Score::Quickest | Score::Longest => "generation",
        Score::MostSpaceships => "spaceship",
    }
}

/// Says what the score is.
pub fn score_sentence(challenge: &Challenge, score: u64) -> String {
    t!("score-is", unit = unit(challenge.terms().score), score = number(score))
}

/// How to earn the star, if there is one.
pub fn star_advice(challenge: &Challenge) -> Option<String> {
    let star = challenge.star?;
    Some(match challenge.terms().score {
        Score::FewestCells => t!("star-for-fewest-cells", star = number(star)),
        Score::MostCells => t!("star-for-most-cells", star = number(star)),
        Score::Quickest => t!("star-for-quickest", star = number(star)),
        Score::Longest => t!("star-for-longest", star = number(star)),
        Score::MostSpaceships => t!("star-for-most-spaceships", star = number(star)),
    })
}

/// The board's rule, a sentence for each line of a card.
pub fn rules_of(board: &RemoteBoard) -> Vec<String> {
    let list = board.switches();
    let counts = |is_on: fn(&Arrangement) -> bool| {
        let mut counts: Vec<_> = list.iter().filter(|it| is_on(it)).map(|it| it.count).collect();
        counts.dedup();
        // The count alone must decide.
        list.iter().all(|it| is_on(it) == counts.contains(&it.count)).then_some(())?;
        let (last, others) = counts.split_last()?;
        let others: Vec<_> = others.iter().map(u32::to_string).collect();
        Some((number(others.len()), others.join(t!("between-list-items")), number(*last)))
    };
    match (list.last(), counts(|it| it.survives), counts(|it| it.gives_birth)) {
        (Some(all), Some(survivals), Some(births)) if board.swatches().is_empty() => vec![
            t!("rule-neighbours", count = number(all.count)),
            t!("rule-survival", choices = survivals.0, others = survivals.1, last = survivals.2),
            t!("rule-birth", choices = births.0, others = births.1, last = births.2),
        ],
        _ => vec![t!("rule-by-name", rule = board.rule())],
    }
}
