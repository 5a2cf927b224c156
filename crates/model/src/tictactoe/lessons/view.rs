//! What a step of “How a computer thinks” shows, on screen and on paper.

use gridplay_tictactoe::minimax::best_moves;
use gridplay_tictactoe::{Square, Value};
use gridplay_words::{sentences, t};

use super::sketch::{Sketch, moves_of};
use super::steps::Task;
use super::{Exercise, RESULTS, players};
use crate::life::challenge::Feedback;
use crate::tictactoe::tree::{Players, after};
use crate::tictactoe::view::BoardView;

/// A game in which the opponent of the last step is beaten, if it answers a corner with an edge.
const SAMPLE_GAME: [usize; 7] = [0, 1, 4, 8, 6, 3, 2];

#[derive(Clone, Debug, PartialEq)]
pub struct ExerciseView {
    pub picture: Picture,
    pub players: Players,
    /// The words on the buttons for results, if a result is being asked for.
    pub results: Vec<String>,
    pub can_start_again: bool,
    pub feedback: Option<Feedback>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    Board(BoardView),
    Tree(Sketch),
}

/// A step on paper.
#[derive(Clone, Debug, PartialEq)]
pub struct Paper {
    pub task: &'static str,
    pub sketches: Vec<Sketch>,
    pub key_text: String,
    pub key: Vec<Sketch>,
    pub players: Players,
}

impl Exercise {
    pub fn view(&self) -> ExerciseView {
        let picture = match self.step.task {
            Task::Move { .. } | Task::Beat => {
                let moves = self.squares();
                Picture::Board(BoardView::plain(&after(&self.root, &moves), moves.last().copied()))
            }
            _ => Picture::Tree(self.sketch(self.work.len(), self.is_done)),
        };
        let button = |&it: &Value| {
            if it == Value::Draw { t!("thinking-draw").to_owned() } else { players().result(it) }
        };
        let results = RESULTS.iter().filter(|_| self.asked().is_some()).map(button);
        ExerciseView {
            picture,
            players: players(),
            results: results.collect(),
            can_start_again: self.is_done || self.step.task == Task::Beat,
            feedback: self.feedback.clone(),
        }
    }

    /// The tree after this many right answers.
    fn sketch(&self, answered: usize, is_done: bool) -> Sketch {
        let (task, questions, tops) = (self.step.task, self.questions(), moves_of(&self.root));
        let dress = |sketch: &mut Sketch, path: &[Square]| {
            let question = questions.iter().position(|it| it == path);
            let top = path.first().and_then(|first| tops.iter().position(|it| it == first));
            let is_known = match task {
                Task::ScoreEnds => question.is_some_and(|it| it < answered),
                Task::PassUp => question.is_none_or(|it| it < answered),
                Task::Prune => path.len() == 2 || top == Some(0) || is_done && top != Some(1),
                _ => is_done || path.len() > 1,
            };
            sketch.value = sketch.value.filter(|_| is_known);
            sketch.is_asked = question == Some(answered);
            if task == Task::Choose && path.len() == 1 && !is_done {
                sketch.pick = top;
            } else if task == Task::Prune && path.len() == 1 {
                // In this order, the reply that is tried first is the one that settles the question.
                sketch.children.reverse();
                let Some((number, last)) =
                    top.and_then(|it| it.checked_sub(1)).zip(sketch.children.last_mut())
                else {
                    return;
                };
                last.is_pruned = is_done && self.judge_pruning(number).is_some_and(|it| it.is_ok());
                if last.is_pruned || !is_done {
                    (last.game, last.value, last.pick) =
                        (None, None, Some(number).filter(|_| !is_done));
                }
            }
        };
        Sketch::of(
            &self.root,
            &[],
            if matches!(task, Task::Choose | Task::Prune) { 2 } else { 3 },
            &dress,
        )
    }

    pub fn paper(&self) -> Paper {
        let board = |moves: &[Square]| Sketch::of(&self.root, moves, 0, &|it, _| it.value = None);
        let (mut key_text, position) = (self.step.moral().to_owned(), self.root.position());
        let (sketches, key) = match self.step.task {
            Task::Move { depth } => {
                let right = position.map(|it| best_moves(&it, depth)).unwrap_or_default();
                (vec![board(&[])], right.into_iter().map(|it| board(&[it])).collect())
            }
            Task::Beat => {
                key_text = t!("thinking-example-game").to_owned();
                let moves: Vec<_> = SAMPLE_GAME
                    .iter()
                    .filter_map(|&it| self.root.board().shape().square(it))
                    .collect();
                (
                    vec![board(&[]); 8],
                    (1..=moves.len()).map(|count| board(&moves[..count])).collect(),
                )
            }
            task => {
                let reason = (0..2)
                    .filter(|_| task == Task::Prune)
                    .find_map(|it| self.judge_pruning(it)?.ok());
                key_text = sentences(reason.into_iter().chain([key_text]));
                (vec![self.sketch(0, false)], vec![self.sketch(usize::MAX, true)])
            }
        };
        Paper { task: self.step.on_paper(), sketches, key_text, key, players: players() }
    }
}
