//! The course “How a computer thinks”. The search supplies every right answer.
//!
//! A learner's work is a list of numbers: squares, or the results that they gave to boards. The same
//! list, played again, is how a teacher's page checks it.

mod sketch;
mod steps;
pub mod view;

use gridplay_links::Answer;
use gridplay_tictactoe::minimax::{best_moves, look_ahead};
use gridplay_tictactoe::{Game, Mark, Position, Square, Value};
use gridplay_words::{sentences, t};

pub use self::sketch::Sketch;
use self::sketch::{moves_of, value_of};
use self::steps::Task;
pub use self::steps::{STEPS, Step, rules};
use super::tree::{Players, after};
use super::words;
use crate::life::challenge::Feedback;

/// The opponent of the last step looks this many moves ahead.
const OPPONENT_DEPTH: u8 = 2;
/// A number in the work is less than this, so that an [`Answer`] can hold each with its place.
const NUMBERS: usize = 9;
pub const RESULTS: [Value; 3] = [Value::Win, Value::Draw, Value::Loss];

#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// A square, one of the [`RESULTS`], or one of the boards on offer, whichever the step asks for.
    Pick(usize),
    StartAgain,
}

pub struct Exercise {
    pub step: &'static Step,
    root: Game,
    /// The right answers so far, or in a game the moves of both sides.
    work: Vec<usize>,
    feedback: Option<Feedback>,
    is_done: bool,
}

pub(super) fn players() -> Players {
    Players { symbols: ["X", "O"].map(str::to_owned), seats: [0, 1] }
}

impl Exercise {
    pub fn new(step: &'static Step) -> Self {
        Self { step, root: step.game(), work: Vec::new(), feedback: None, is_done: false }
    }

    /// Does `work` again, as far as it is right. In a game, each reply must be one that the opponent
    /// might make.
    pub fn replayed(step: &'static Step, work: &[usize]) -> Self {
        let mut exercise = Self::new(step);
        while let Some(&number) = work.get(exercise.work.len()) {
            let (before, claimed) = (exercise.work.len(), work.get(exercise.work.len() + 1));
            exercise.pick(number, |position| {
                let moves = best_moves(position, OPPONENT_DEPTH);
                moves.iter().copied().find(|it| Some(&it.index()) == claimed).unwrap_or(moves[0])
            });
            if exercise.work.len() == before {
                break;
            }
        }
        exercise
    }

    pub fn work(&self) -> &[usize] {
        &self.work
    }

    /// The work, once the step is done.
    pub fn answer(&self) -> Option<Answer> {
        let numbers = self.work.iter().enumerate().map(|(place, number)| place * NUMBERS + number);
        self.is_done.then(|| Answer(numbers.collect()))
    }

    /// Whether `answer` does the step.
    pub fn is_right(step: &'static Step, answer: &Answer) -> bool {
        let work = Vec::from_iter(answer.0.iter().map(|it| it % NUMBERS));
        let exercise = Self::replayed(step, &work);
        exercise.is_done && exercise.work == work
    }

    pub fn handle(&mut self, input: Input, seed: u32) {
        match input {
            Input::Pick(number) => {
                self.pick(number, |it| look_ahead(it, OPPONENT_DEPTH, seed.into()))
            }
            Input::StartAgain => *self = Self::new(self.step),
        }
    }

    fn squares(&self) -> Vec<Square> {
        self.work.iter().filter_map(|&it| self.root.board().shape().square(it)).collect()
    }

    fn pick(&mut self, number: usize, reply: impl FnOnce(&Position) -> Square) {
        let verdict = match self.step.task {
            _ if self.is_done => return,
            Task::Move { depth } => self.judge_move(number, depth),
            Task::ScoreEnds | Task::PassUp => self.judge_result(number),
            Task::Choose => self.judge_choice(number),
            Task::Prune => self.judge_pruning(number),
            Task::Beat => return self.play(number, reply),
        };
        let Some(verdict) = verdict else { return };
        self.feedback = Some(match verdict {
            Err(reason) => Feedback::Wrong(sentences([t!("answer-wrong"), &reason])),
            Ok(reason) => {
                self.work.push(number);
                self.is_done = self.asked().is_none();
                let rest = if self.is_done { self.step.moral() } else { t!("thinking-next-board") };
                Feedback::Right(sentences([t!("answer-right"), &reason, rest]))
            }
        });
    }

    fn judge_move(&self, number: usize, depth: u8) -> Option<Result<String, String>> {
        let (position, square) = (self.root.position()?, self.root.board().shape().square(number)?);
        Some(match position.play(square) {
            Err(refusal) => Err(words::refusal(refusal).to_owned()),
            Ok(_) if best_moves(&position, depth).contains(&square) => Ok(String::new()),
            Ok(_) => Err(self.step.hint().to_owned()),
        })
    }

    /// The moves to each board that is to be given a result, in order.
    fn questions(&self) -> Vec<Vec<Square>> {
        let tops = moves_of(&self.root).into_iter().map(|square| vec![square]);
        match self.step.task {
            Task::ScoreEnds => Sketch::ends(&self.root, Vec::new()),
            Task::PassUp => tops.chain([Vec::new()]).collect(),
            _ => Vec::new(),
        }
    }

    fn asked(&self) -> Option<Vec<Square>> {
        self.questions().into_iter().nth(self.work.len())
    }

    fn judge_result(&self, number: usize) -> Option<Result<String, String>> {
        let (game, players) = (after(&self.root, &self.asked()?), players());
        let value = value_of(&game);
        let (reason, hint) = match &game {
            Game::Won { by, .. } => (
                t!("thinking-won-reason", player = players.name(*by)),
                t!("thinking-won-advice").to_owned(),
            ),
            Game::Drawn(_) => {
                (t!("thinking-drawn-reason").to_owned(), t!("thinking-drawn-advice").to_owned())
            }
            Game::Open(position) => {
                let (player, score) = (players.name(position.to_move()), players.result(value));
                let values: Vec<_> =
                    moves_of(&game).into_iter().map(|it| value_of(&after(&game, &[it]))).collect();
                let offered = RESULTS
                    .into_iter()
                    .filter(|it| values.contains(it))
                    .map(|it| players.result(it));
                let scores = offered.collect::<Vec<_>>().join(t!("between-list-items"));
                (
                    t!("thinking-score-reason", player, score),
                    t!("thinking-score-advice", player, scores),
                )
            }
        };
        Some(if *RESULTS.get(number)? == value { Ok(reason) } else { Err(hint) })
    }

    fn judge_choice(&self, number: usize) -> Option<Result<String, String>> {
        let value = value_of(&after(&self.root, &[*moves_of(&self.root).get(number)?]));
        Some(if value == value_of(&self.root) {
            Ok(t!("thinking-right-move").to_owned())
        } else {
            Err(sentences([
                &*t!("thinking-wrong-move", value = players().result(value)),
                self.step.hint(),
            ]))
        })
    }

    /// The first move's score is known. Under each other move, one reply is showing and one is hidden.
    fn judge_pruning(&self, number: usize) -> Option<Result<String, String>> {
        let moves = moves_of(&self.root);
        let (known, game) = (
            value_of(&after(&self.root, &moves[..1])),
            after(&self.root, &[*moves.get(number + 1)?]),
        );
        let showing = value_of(&after(&game, &[*moves_of(&game).last()?]));
        Some(if showing <= known {
            Ok(t!("thinking-skip-reason").to_owned())
        } else {
            Err(self.step.hint().to_owned())
        })
    }

    fn play(&mut self, number: usize, reply: impl FnOnce(&Position) -> Square) {
        let game = after(&self.root, &self.squares());
        let Some((position, square)) = game.position().zip(game.board().shape().square(number))
        else {
            return;
        };
        let mut game = match position.play(square) {
            Ok(game) => game,
            Err(refusal) => {
                return self.feedback = Some(Feedback::Remark(words::refusal(refusal).to_owned()));
            }
        };
        self.work.push(number);
        let mut news = String::new();
        if let Some(position) = game.position() {
            let square = reply(&position);
            self.work.push(square.index());
            let (row, column) = words::place(square, game.board().shape());
            (game, news) = (after(&game, &[square]), t!("thinking-reply", row, column));
        }
        self.is_done = matches!(game, Game::Won { by: Mark::X, .. });
        self.feedback = Some(match game {
            Game::Open(_) => Feedback::Remark(news),
            _ if self.is_done => {
                Feedback::Right(sentences([t!("thinking-you-win"), self.step.moral()]))
            }
            Game::Won { .. } => {
                Feedback::Wrong(sentences([t!("thinking-you-lose"), self.step.hint()]))
            }
            Game::Drawn(_) => {
                Feedback::Wrong(sentences([t!("thinking-you-draw"), self.step.hint()]))
            }
        });
    }
}
