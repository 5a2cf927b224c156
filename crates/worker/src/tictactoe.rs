//! Answers questions about tic-tac-toe. Each is short enough to finish in one go.

use gridplay_tictactoe::{Computer, Game, Level, Refusal, Shape, Solver, Square};

use crate::protocol::Answer;
use crate::protocol::tictactoe::{Label, Mistake, Question, Review, Topic};
use crate::{Clock, Failure};

/// Milliseconds. A move on a board of up to 25 squares is searched to the end regardless.
const TIME_TO_MOVE: f64 = 700.0;
const TIME_TO_COACH: f64 = 2500.0;

/// Keeps what it has learnt from one question for the next.
pub struct Oracle {
    clock: Clock,
    solver: Solver,
}

impl Oracle {
    /// A browser compiles each function when it is first called. A trial move spares the first real
    /// one that wait.
    pub fn new(clock: Clock) -> Self {
        let mut oracle = Self { clock, solver: Solver::new(Shape::CLASSIC) };
        let topic = Topic::Move { level: Level::default().name().to_owned(), seed: 0 };
        let _ = oracle.answer(&Question { shape: (3, 3, 3), board: "X........".to_owned(), topic });
        oracle
    }

    /// A move, labels or a review, as `question` asks.
    pub fn answer(&mut self, question: &Question) -> Result<Answer, Failure> {
        let Self { clock, solver } = self;
        let clock = &*clock;
        let started = clock();
        let timer = |allowance: f64| move || clock() - started >= allowance;
        let (width, height, line) = question.shape;
        let shape = Shape::new(width.into(), height.into(), line.into())?;
        let position = Game::parse(shape, &question.board)?.position().ok_or(Refusal::Over)?;
        Ok(match &question.topic {
            Topic::Move { level, seed } => {
                let mut computer = Computer::new(Level::named(level).unwrap_or_default(), *seed);
                Answer::Squares(numbers(&[computer.pick(
                    &position,
                    solver,
                    &mut timer(TIME_TO_MOVE),
                )]))
            }
            Topic::Labels => {
                // On a large board the time always runs out, and the next move has to wait for it.
                let allowance =
                    if shape.is_searched_fully() { TIME_TO_COACH } else { TIME_TO_MOVE };
                let labels = solver.label(&position, &mut timer(allowance)).into_iter().map(
                    |(square, outcome)| Label {
                        square: square.index() as u8,
                        outcome: outcome.map(|outcome| outcome.to_string()),
                    },
                );
                Answer::Labels(labels.collect())
            }
            Topic::Review { moves, symbols } => {
                let moves: Vec<_> =
                    moves.iter().filter_map(|&number| shape.square(number.into())).collect();
                let (mistake, is_complete) =
                    solver.review(&position, &moves, &mut timer(TIME_TO_COACH));
                let mistake = mistake.map(|mistake| Mistake {
                    index: mistake.index as u8,
                    explanation: mistake.explain(
                        &symbols[mistake.by as usize],
                        &symbols[mistake.by.other() as usize],
                    ),
                    squares: numbers(&mistake.squares),
                    better: numbers(&mistake.better),
                });
                Answer::Review(Review { mistake, is_complete })
            }
        })
    }
}

fn numbers(squares: &[Square]) -> Vec<u8> {
    squares.iter().map(|square| square.index() as u8).collect()
}
