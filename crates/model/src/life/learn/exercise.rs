//! One question of the lesson, as it is being answered. The engine's fates are the right answers.

use gridplay_life::{Bounds, Point};
use gridplay_links::MarkOptions;
use gridplay_protocol::life::Fate;

use super::Feedback;
use super::course::Question;
use super::grid::Grid;
use crate::life::marks::{Content, Mark};
use crate::text::counted;

pub struct Exercise {
    pub question: Question,
    moral: &'static str,
    /// The cell that the question is about.
    subject: Option<usize>,
    pub picked: Grid,
    /// The cells that the last check found wrong, and that have not been changed since.
    pub wrong: Grid,
    /// The cell whose live neighbours are numbered.
    explained: Option<usize>,
    pub feedback: Option<Feedback>,
    pub is_answered: bool,
}

impl Exercise {
    pub fn new(question: Question, moral: &'static str, board: &str) -> Self {
        let subject = Grid::of(board, b"X");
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

    pub fn outlined(&self) -> Option<usize> {
        self.explained.or(self.subject)
    }

    pub fn on_tap(&mut self, cell: usize, fates: &[Fate]) {
        match (self.question, self.subject) {
            (Question::Count, Some(subject)) => self.count(cell, subject, fates),
            (Question::Birth, _) if fates[cell].is_alive => {
                self.explained = None;
                self.say(Feedback::Wrong, "That cell is alive already. Look for an empty one.");
            }
            (Question::Birth, _) => self.judge(fates[cell].will_live, cell, fates),
            (Question::Predict, _) => {
                self.picked.toggle(cell);
                self.wrong.bits &= !(1 << cell);
                if self.explained.take_if(|explained| *explained == cell).is_some() {
                    self.feedback = None;
                }
            }
            (Question::Fate, _) if !self.is_answered => {
                self.say(
                    Feedback::Remark,
                    "Count its live neighbours, and then press “It lives” or “It dies”.",
                );
            }
            _ => {
                self.explained = Some(cell);
                self.say(Feedback::Remark, &why(fates[cell]));
            }
        }
    }

    fn count(&mut self, cell: usize, subject: usize, fates: &[Fate]) {
        if cell == subject {
            self.say(
                Feedback::Wrong,
                "A cell is not its own neighbour. Look at the eight round it.",
            );
        } else if !fates[cell].is_alive {
            self.say(Feedback::Wrong, "That cell is empty. Only live neighbours count.");
        } else if !self.picked.are_neighbours(cell, subject) {
            self.say(
                Feedback::Wrong,
                "That one is alive, but too far away. Neighbours are inside the dashed box.",
            );
        } else {
            self.picked.bits |= 1 << cell;
            let found = self.picked.count();
            if found < fates[subject].live_neighbours.into() {
                self.say(Feedback::Remark, &format!("That makes {found}. Can you find another?"));
            } else {
                self.succeed(&format!("Yes! It has {}.", counted(found, "live neighbour")));
            }
        }
    }

    pub fn on_answer(&mut self, lives: bool, fates: &[Fate]) {
        if let Some(subject) = self.subject {
            self.judge(lives == fates[subject].will_live, subject, fates);
        }
    }

    fn judge(&mut self, is_right: bool, cell: usize, fates: &[Fate]) {
        self.explained = Some(cell);
        if is_right {
            self.succeed(&["Yes! ", &why(fates[cell])].concat());
        } else {
            self.say(Feedback::Wrong, &["Not quite. ", &why(fates[cell])].concat());
        }
    }

    pub fn check(&mut self, fates: &[Fate]) {
        let picked = self.picked;
        let is_wrong = |&cell: &usize| picked.has(cell) != fates[cell].will_live;
        self.wrong.bits = picked.cells().filter(is_wrong).map(|cell| 1 << cell).sum();
        self.explained = picked.cells().find(is_wrong);
        match self.explained {
            None => self.succeed("Yes, every cell is right!"),
            Some(cell) => {
                let (count, place) = (counted(self.wrong.count(), "cell"), picked.place_of(cell));
                self.say(
                    Feedback::Wrong,
                    &format!("{count} to fix. {place}: {}", why(fates[cell])),
                );
            }
        }
    }

    /// What was said of the last generation no longer holds.
    pub fn on_generation(&mut self, generation: u64, population: u128) {
        self.explained = None;
        match self.question {
            Question::Watch(end) if generation >= end => self.succeed(""),
            _ if generation == 0 => self.feedback = None,
            _ => {
                let count = counted(population, "live cell");
                self.say(Feedback::Remark, &format!("Generation {generation} has {count}."));
            }
        }
    }

    fn succeed(&mut self, text: &str) {
        self.is_answered = true;
        self.say(Feedback::Right, [text, " ", self.moral].concat().trim_ascii());
    }

    fn say(&mut self, kind: fn(String) -> Feedback, text: &str) {
        self.feedback = Some(kind(text.to_owned()));
    }

    /// The cell in question, the box of its neighbours, and a number on each that counts.
    pub fn marks(&self, fates: &[Fate], is_at_start: bool) -> Vec<Mark> {
        let Some(cell) = self.outlined() else { return Vec::new() };
        let grid = self.picked;
        let mark = |cell: usize, reach: i64, text: String| {
            let Point { x, y } = grid.point(cell);
            let rect = Bounds::spanning(
                Point::new(x - reach, y - reach),
                Point::new(x + reach, y + reach),
            );
            Mark {
                options: MarkOptions::at(rect),
                is_outlined: text.is_empty(),
                content: Content::Text(text.into()),
            }
        };
        let is_counting = self.question == Question::Count && is_at_start;
        let mut marks = vec![mark(cell, 0, String::new())];
        if self.explained.is_some() || is_counting && self.feedback.is_some() {
            marks.push(mark(cell, 1, String::new()));
            let counts = |&other: &usize| {
                let is_alive = fates.get(other).is_some_and(|fate| fate.is_alive);
                if is_counting {
                    grid.has(other)
                } else {
                    is_alive && grid.are_neighbours(cell, other)
                }
            };
            let numbered = grid.cells().filter(counts).zip(1usize..);
            marks.extend(numbered.map(|(other, number)| mark(other, 0, number.to_string())));
        }
        marks
    }
}

fn why(Fate { is_alive, live_neighbours, will_live }: Fate) -> String {
    let (cell, fate) = match (is_alive, will_live) {
        (true, true) => ("cell", "That is just right, so it stays alive"),
        (true, false) if live_neighbours < 2 => ("cell", "That is too few, so it dies"),
        (true, false) => ("cell", "That is too many, so it dies"),
        (false, true) => ("empty cell", "That is exactly three, so it comes alive"),
        (false, false) => ("empty cell", "It needs exactly three, so it stays empty"),
    };
    format!("This {cell} has {}. {fate}.", counted(live_neighbours, "live neighbour"))
}
