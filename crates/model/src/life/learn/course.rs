//! The steps of the course, in order. An id is in links and in kept progress, and never changes.

use std::rc::Rc;

use gridplay_links::{Answer, Challenge, Query};
use gridplay_words::{by_id, t};

use crate::tictactoe::lessons;

pub struct Lesson {
    pub id: &'static str,
    /// Rows parted by `/`. `O` is a live cell, and `X` the live cell in question.
    pub board: &'static str,
    pub question: Question,
}

impl Lesson {
    pub fn title(&self) -> &'static str {
        by_id!("lesson-{}-title", self.id)
    }

    pub fn text(&self) -> &'static str {
        by_id!("lesson-{}-text", self.id)
    }

    /// The sentence to show once the question has been answered.
    pub fn moral(&self) -> &'static str {
        by_id!("lesson-{}-moral", self.id)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    /// Tap each live neighbour of the cell in question.
    Count,
    /// Say whether the cell in question lives.
    LivesOrDies,
    /// Tap a cell that will be born.
    Birth,
    /// Tap every cell of the next generation.
    Predict,
    /// Step through this many generations.
    Watch(u64),
}

pub const LESSONS: &[Lesson] = &[
    Lesson { id: "neighbours", board: "O...O/.OO../..X.O/...O./O....", question: Question::Count },
    Lesson {
        id: "lonely",
        board: "...../.O.../..X../...../....O",
        question: Question::LivesOrDies,
    },
    Lesson {
        id: "crowded",
        board: "...../.O.O./..X../.O.O./.....",
        question: Question::LivesOrDies,
    },
    Lesson {
        id: "survivor",
        board: "O..../...O./O.X../.O.../....O",
        question: Question::LivesOrDies,
    },
    Lesson { id: "birth", board: "...../.OO../.O.../...../....O", question: Question::Birth },
    Lesson { id: "predict", board: "...../.O.../.OO../...O./.....", question: Question::Predict },
    Lesson { id: "block", board: "...../.OO../.OO../...../.....", question: Question::Watch(2) },
    Lesson { id: "blinker", board: "...../...../.OOO./...../.....", question: Question::Watch(2) },
    Lesson { id: "glider", board: ".O.../..O../OOO../...../.....", question: Question::Watch(4) },
];

pub const FINISH: &str = "finish";

/// A lesson, a challenge or the end.
pub struct Step {
    pub id: &'static str,
    pub title: String,
    pub challenge: Option<Rc<Challenge>>,
}

thread_local! {
    static CHALLENGES: Vec<(&'static str, Rc<Challenge>)> =
        include_str!("challenges.txt").split("\n\n").skip(1).map(read_challenge).collect();
}

/// One of the two courses. It displays as its name in a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Course {
    #[default]
    Life,
    Thinking,
}

impl Course {
    pub fn title(self) -> &'static str {
        match self {
            Self::Life => t!("learn-the-game-of-life"),
            Self::Thinking => t!("learn-how-a-computer-thinks"),
        }
    }

    pub(super) fn steps(self) -> Vec<Step> {
        let plain = |id, title: &str| Step { id, title: title.to_owned(), challenge: None };
        if self == Self::Thinking {
            return lessons::STEPS.iter().map(|step| plain(step.id, step.title())).collect();
        }
        let challenges =
            challenges().map(|(id, it)| Step { id, title: it.title.clone(), challenge: Some(it) });
        let lessons = LESSONS.iter().map(|lesson| plain(lesson.id, lesson.title()));
        lessons.chain(challenges).chain([plain(FINISH, t!("learn-finish-title"))]).collect()
    }
}

/// Each challenge, with its id.
pub fn challenges() -> impl Iterator<Item = (&'static str, Rc<Challenge>)> {
    CHALLENGES.with(Vec::clone).into_iter()
}

fn read_challenge(text: &'static str) -> (&'static str, Rc<Challenge>) {
    let (mut options, mut id, mut rows) = (Query::default(), "", Vec::new());
    for line in text.lines() {
        match line.split_once(" = ") {
            Some(("id", value)) => id = value,
            Some((name, value)) => options.push(name, value),
            None => rows.push(line),
        }
    }
    let (width, height) = (rows[0].len(), rows.len());
    let runs = rows.join("$").replace(['.', '+'], "b").replace('O', "o");
    let key = Answer(rows.concat().match_indices('+').map(|(square, _)| square).collect());
    options.push("board", &format!("x = {width}, y = {height}\n{runs}!"));
    options.push("area", &format!("0 0 {width} {height}"));
    options.push("key", &key.to_string());
    let challenge = Challenge {
        title: by_id!("challenge-{id}-title").to_owned(),
        text: by_id!("challenge-{id}-text").to_owned(),
        hints: [1, 2].map(|number| by_id!("challenge-{id}-hint-{number}").to_owned()).into(),
        ..Challenge::of(&options).expect("a test opens every challenge")
    };
    (id, Rc::new(challenge))
}

#[cfg(test)]
mod tests {
    use gridplay_life::challenge::{Judge, Score, Solver, Terms};

    use super::*;

    #[test]
    fn each_key_wins_the_star_and_no_answer_beats_a_proved_one() {
        for (id, challenge) in challenges() {
            let (given, terms) = (challenge.problem.board.parse().unwrap(), challenge.terms());
            let key = challenge.key.as_ref().unwrap().points(terms.area);
            let judgement = Judge::new(&given, terms, None).unwrap().judge(&key).unwrap();
            assert_eq!(judgement.score, challenge.star, "{id}");
            // If fewer cells are better, only answers with fewer cells could beat the key.
            let is_by_cells = terms.score == Score::FewestCells;
            let max_cells = if is_by_cells { key.len() as u32 - 1 } else { terms.max_cells };
            if challenge.is_proved && max_cells > 0 {
                let judge = Judge::new(&given, &Terms { max_cells, ..terms.clone() }, None);
                let findings = Solver::new(judge.unwrap()).finish();
                let best = findings.best.as_ref().map(|it| it.0);
                assert!(findings.is_complete(), "{id}");
                assert_eq!(best, challenge.star.filter(|_| !is_by_cells), "{id}");
            }
        }
    }
}
