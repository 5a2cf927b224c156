//! One question of the lesson, as it is being answered. The engine supplies the right answers.

use gridplay_life::{Bounds, Point};
use gridplay_picture::Mark;
use gridplay_protocol::life::CellOutcome;
use gridplay_words::{number, sentences, t};

use super::grid::BitGrid;
use crate::life::camera::annotations::Annotation;
use crate::life::challenge::Feedback;
use crate::life::learn::course::Question;

pub struct Exercise {
    question: Question,
    moral: &'static str,
    /// The cell that the question is about.
    subject: Option<usize>,
    picked: BitGrid,
    /// The cells that the last check found wrong, and that have not been changed since.
    wrong: BitGrid,
    /// The cell whose live neighbours are numbered.
    explained: Option<usize>,
    feedback: Option<Feedback>,
    is_answered: bool,
}

impl Exercise {
    pub fn new(question: Question, moral: &'static str, board: &str) -> Self {
        let subject = BitGrid::of(board, b"X");
        Self {
            question,
            moral,
            subject: subject.cells().find(|&cell| subject.has(cell)),
            picked: subject.with(0),
            wrong: subject.with(0),
            explained: None,
            feedback: None,
            is_answered: false,
        }
    }

    pub fn subject(&self) -> Option<usize> {
        self.subject
    }

    /// The answer and its reason, for a worksheet's key.
    pub fn solution(&self, outcomes: &[CellOutcome]) -> String {
        let born = outcomes.iter().position(|it| !it.is_alive && it.will_live);
        match (self.question, self.subject, born) {
            (Question::Count, Some(cell), _) => {
                t!(
                    "learn-neighbour-count",
                    live_neighbours = number(outcomes[cell].live_neighbours)
                )
            }
            (Question::LivesOrDies, Some(cell), _) => why(outcomes[cell]),
            (Question::Birth, _, Some(cell)) => self.why_at(cell, outcomes),
            (Question::Watch(_), ..) => self.moral.to_owned(),
            _ => t!("learn-key-in-grids").to_owned(),
        }
    }

    pub fn picked(&self) -> BitGrid {
        self.picked
    }

    pub fn wrong(&self) -> BitGrid {
        self.wrong
    }

    pub fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref()
    }

    pub fn is_answered(&self) -> bool {
        self.is_answered
    }

    /// Whether an answer has been given, right or wrong.
    pub fn is_tried(&self) -> bool {
        self.is_answered || self.explained.is_some()
    }

    pub fn outlined(&self) -> Option<usize> {
        self.explained.or(self.subject)
    }

    pub fn on_tap(&mut self, cell: usize, outcomes: &[CellOutcome]) {
        match (self.question, self.subject) {
            (Question::Count, Some(subject)) => self.count(cell, subject, outcomes),
            (Question::Birth, _) if outcomes[cell].is_alive => {
                self.explained = None;
                self.say(Feedback::Wrong, t!("learn-tapped-live-cell"));
            }
            (Question::Birth, _) => self.judge(outcomes[cell].will_live, cell, outcomes),
            (Question::Predict, _) => {
                self.picked.toggle(cell);
                self.wrong.bits &= !(1 << cell);
                if self.explained.take_if(|explained| *explained == cell).is_some() {
                    self.feedback = None;
                }
            }
            (Question::LivesOrDies, _) if !self.is_answered => {
                self.say(Feedback::Remark, t!("learn-use-the-buttons"));
            }
            _ => {
                self.explained = Some(cell);
                self.say(Feedback::Remark, &why(outcomes[cell]));
            }
        }
    }

    fn count(&mut self, cell: usize, subject: usize, outcomes: &[CellOutcome]) {
        if cell == subject {
            self.say(Feedback::Wrong, t!("learn-tapped-itself"));
        } else if !outcomes[cell].is_alive {
            self.say(Feedback::Wrong, t!("learn-tapped-empty-cell"));
        } else if !self.picked.are_neighbours(cell, subject) {
            self.say(Feedback::Wrong, t!("learn-tapped-far-cell"));
        } else {
            self.picked.bits |= 1 << cell;
            let found = self.picked.count();
            if found < outcomes[subject].live_neighbours.into() {
                self.say(Feedback::Remark, &t!("learn-found-some-neighbours", found));
            } else {
                self.succeed(&t!("learn-found-all-neighbours", found = number(found)));
            }
        }
    }

    pub fn on_answer(&mut self, lives: bool, outcomes: &[CellOutcome]) {
        if let Some(subject) = self.subject {
            self.judge(lives == outcomes[subject].will_live, subject, outcomes);
        }
    }

    fn judge(&mut self, is_right: bool, cell: usize, outcomes: &[CellOutcome]) {
        self.explained = Some(cell);
        if is_right {
            self.succeed(&sentences([t!("answer-right"), &why(outcomes[cell])]));
        } else {
            self.say(Feedback::Wrong, &sentences([t!("answer-wrong"), &why(outcomes[cell])]));
        }
    }

    pub fn check(&mut self, outcomes: &[CellOutcome]) {
        let picked = self.picked;
        let is_wrong = |&cell: &usize| picked.has(cell) != outcomes[cell].will_live;
        self.wrong.bits = picked.cells().filter(is_wrong).map(|cell| 1 << cell).sum();
        self.explained = picked.cells().find(is_wrong);
        match self.explained {
            None => self.succeed(t!("learn-prediction-right")),
            Some(cell) => {
                let count = t!("learn-cells-to-fix", count = number(self.wrong.count()));
                let remedy =
                    if picked.has(cell) { t!("learn-remove-ring") } else { t!("learn-add-ring") };
                self.say(
                    Feedback::Wrong,
                    &sentences([&*count, &self.why_at(cell, outcomes), remedy]),
                );
            }
        }
    }

    /// Updates the feedback after the board has moved to another generation.
    pub fn on_generation(&mut self, generation: u64, population: u128) {
        self.explained = None;
        match self.question {
            Question::Watch(end) if generation == end => self.succeed(""),
            Question::Watch(end) if generation > end => {
                self.is_answered = true;
                self.say(Feedback::Right, t!("learn-goes-on-for-ever"));
            }
            _ if generation == 0 => self.feedback = None,
            _ => {
                self.say(
                    Feedback::Remark,
                    &t!("learn-after-step", population = number(population)),
                );
            }
        }
    }

    fn why_at(&self, cell: usize, outcomes: &[CellOutcome]) -> String {
        let side = self.picked.side();
        t!(
            "lesson-at-cell",
            row = cell / side + 1,
            column = cell % side + 1,
            sentence = why(outcomes[cell])
        )
    }

    fn succeed(&mut self, text: &str) {
        self.is_answered = true;
        self.say(Feedback::Right, &sentences([text, self.moral]));
    }

    fn say(&mut self, kind: fn(String) -> Feedback, text: &str) {
        self.feedback = Some(kind(text.to_owned()));
    }

    /// Whether the box of the outlined cell's neighbours is shown.
    fn shows_neighbours(&self) -> bool {
        self.explained.is_some() || self.question == Question::Count && self.feedback.is_some()
    }

    /// The cell in question, and the box of its neighbours.
    pub fn marks(&self) -> Vec<Annotation> {
        let Some(Point { x, y }) = self.outlined().map(|cell| self.picked.point(cell)) else {
            return Vec::new();
        };
        let mark = |reach: i64| {
            let [first, last] = [-reach, reach].map(|by| Point::new(x + by, y + by));
            Annotation::text(Mark::at(Bounds::spanning(first, last)), "")
        };
        (0..=i64::from(self.shows_neighbours())).map(mark).collect()
    }

    /// The live neighbours that are to be numbered.
    pub fn counted(&self, outcomes: &[CellOutcome]) -> Vec<usize> {
        let grid = self.picked;
        let counts = |&cell: &usize| match self.explained {
            Some(explained) => {
                grid.are_neighbours(explained, cell)
                    && outcomes.get(cell).is_some_and(|it| it.is_alive)
            }
            None => self.question == Question::Count && grid.has(cell),
        };
        grid.cells().filter(counts).collect()
    }
}

fn why(CellOutcome { is_alive, live_neighbours, will_live }: CellOutcome) -> String {
    let count = number(live_neighbours);
    let neighbours = if is_alive {
        t!("lesson-live-cell-has", count)
    } else {
        t!("lesson-empty-cell-has", count)
    };
    let outcome = match (is_alive, will_live) {
        (true, true) => t!("learn-fate-survives"),
        (true, false) if live_neighbours < 2 => t!("learn-fate-lonely"),
        (true, false) => t!("learn-fate-crowded"),
        (false, true) => t!("learn-fate-born"),
        (false, false) => t!("learn-fate-stays-empty"),
    };
    sentences([&neighbours, outcome])
}
