//! A lesson on the board: has the engine examine each generation, and passes input to the exercise.

mod exercise;
mod grid;
mod view;

use gridplay_life::Point;
use gridplay_links::{Interaction, LifeLink, Origin, Query};
use gridplay_protocol::life::{CellOutcome, Examine, Revision, Seek};

use self::exercise::Exercise;
use self::grid::BitGrid;
pub use self::view::{Control, LessonView};
use super::course::{Lesson, Question};
use crate::life::camera::annotations::Annotation;
use crate::life::challenge::attempt::START_SPEED;
use crate::life::director::Director;

#[derive(Clone, Debug)]
pub enum Action {
    Input(Input),
    Examined(Moment, Vec<CellOutcome>),
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// On a cell, counting row by row.
    Tap(usize),
    Answer {
        lives: bool,
    },
    Check,
    Step,
    Rewind,
}

/// A revision and a generation, which together determine every cell of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    revision: Revision,
    generation: u64,
}

pub struct OpenLesson {
    pub(super) lesson: &'static Lesson,
    exercise: Exercise,
    /// The board that the engine was last asked to examine. `outcomes` is empty until the engine replies.
    examined: Option<Moment>,
    outcomes: Vec<CellOutcome>,
    /// The answer to the question, for a worksheet's key.
    pub(super) solution: String,
    /// Input that arrived before the board had been examined.
    queued: Vec<Input>,
}

impl OpenLesson {
    pub fn new(lesson: &'static Lesson) -> Self {
        let exercise = Exercise::new(lesson.question, lesson.moral(), lesson.board);
        let (outcomes, queued) = (Vec::new(), Vec::new());
        Self { lesson, exercise, examined: None, outcomes, solution: String::new(), queued }
    }

    pub(super) fn cells(&self) -> BitGrid {
        BitGrid::of(self.lesson.board, b"OX")
    }

    /// The cell that the question is about.
    pub(super) fn subject(&self) -> Option<Point> {
        self.exercise.subject().map(|cell| self.cells().point(cell))
    }

    /// Whether the worker has said what becomes of each cell.
    pub fn is_examined(&self) -> bool {
        !self.outcomes.is_empty()
    }

    /// The options to open the board with.
    pub fn options(&self) -> Query {
        let link = LifeLink {
            origin: Some(Origin::Text(self.cells().rle())),
            view: Some(self.cells().bounds()),
            speed: Some(START_SPEED),
            interaction: Interaction::None,
            ..LifeLink::default()
        };
        link.query()
    }

    pub fn is_answered(&self) -> bool {
        self.exercise.is_answered()
    }

    pub fn marks(&self) -> Vec<Annotation> {
        self.exercise.marks()
    }

    fn generation(&self) -> u64 {
        self.examined.map_or(0, |it| it.generation)
    }

    pub fn handle(&mut self, action: Action, director: &mut Director<impl From<Action>>) {
        match action {
            Action::Input(input) if self.outcomes.is_empty() => self.queued.push(input),
            Action::Input(input) => self.on_input(input, director),
            Action::Examined(moment, outcomes) if Some(moment) == self.examined => {
                if moment.generation == 0 {
                    self.solution = self.exercise.solution(&outcomes);
                }
                self.outcomes = outcomes;
                self.queued.drain(..).for_each(|input| director.cx.follow_up(Action::Input(input)));
            }
            Action::Examined(..) => {}
        }
    }

    fn on_input<A>(&mut self, input: Input, director: &mut Director<A>) {
        let is_watching = matches!(self.lesson.question, Question::Watch(_));
        match input {
            Input::Step => director.cx.send(Seek::Forward(1)),
            Input::Rewind => director.cx.send(Seek::To(0)),
            // The question is about the first generation, so the answer waits until that is back.
            _ if self.generation() > 0 && !is_watching => {
                director.cx.send(Seek::To(0));
                self.outcomes.clear();
                self.queued.push(input);
            }
            Input::Tap(cell) if cell >= self.outcomes.len() => {}
            Input::Tap(cell) => self.exercise.on_tap(cell, &self.outcomes),
            Input::Answer { lives } => self.exercise.on_answer(lives, &self.outcomes),
            Input::Check => self.exercise.check(&self.outcomes),
        }
    }

    pub fn settle(&mut self, director: &mut Director<impl From<Action>>) {
        let status = director.board.status();
        let moment = Moment { revision: status.revision, generation: status.generation };
        if self.examined == Some(moment) || director.loader.is_opening() {
            return;
        }
        if self.examined.replace(moment).is_some_and(|it| it.revision == moment.revision) {
            self.exercise.on_generation(status.generation, status.population);
        }
        self.outcomes.clear();
        director.cx.request(Examine(self.cells().bounds()), move |it| Action::Examined(moment, it));
    }
}
