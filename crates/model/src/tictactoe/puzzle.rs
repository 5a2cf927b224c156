//! Judges a game against its goal.
//!
//! The verdict follows from the moves alone. The judge remembers only what the worker has proved about
//! positions, which stays true through Undo, Redo and a change of puzzle.

use gridplay_links::Goal;
use gridplay_protocol::tictactoe::Secures;
use gridplay_tictactoe::{Game, Mark, Puzzle, Task};
use gridplay_words::{number, t};

use super::contest::Contest;
use super::words;

/// Enough for undo to go back through several games without asking again.
const MAX_PROOFS: usize = 256;

#[derive(Default)]
pub struct Judge {
    /// Each question that has been answered, and whether the goal is in reach. A question that the
    /// worker could not settle in time counts as in reach.
    proofs: Vec<(Secures, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleStatus {
    Open,
    ThrownAway,
    Solved,
    Failed,
}

/// The mark that is to reach the goal: that of the first person to have a turn.
fn solver(contest: &Contest) -> Mark {
    contest.learner().unwrap_or(contest.setup().start.to_move())
}

fn task(contest: &Contest) -> Option<Task> {
    contest.setup().puzzle.map(Puzzle::task)
}

/// What must be asked at the start and after each of the solver's moves, with the moves played by then.
fn questions(contest: &Contest) -> impl Iterator<Item = (usize, Secures)> {
    let question = move |(moves, game): (usize, &Game)| {
        let (goal, position) = (contest.setup().goal?, game.position()?);
        let is_for_side_to_move = position.to_move() == solver(contest);
        let within = match task(contest) {
            Some(Task::WinIn(own)) => Some((2 * own - 1).saturating_sub(moves as u8)),
            _ => None,
        };
        let secures =
            Secures { position, is_for_side_to_move, needs_win: goal == Goal::Win, within };
        (!is_for_side_to_move || moves == 0).then_some((moves, secures))
    };
    contest.games().history().iter().enumerate().filter_map(question)
}

impl Judge {
    fn proof(&self, question: &Secures) -> Option<bool> {
        self.proofs.iter().find(|(known, _)| known == question).map(|it| it.1)
    }

    /// What the worker has yet to be asked about this game.
    pub fn open_questions(&self, contest: &Contest) -> Vec<Secures> {
        let until_lost =
            questions(contest).map(|it| it.1).take_while(|it| self.proof(it) != Some(false));
        until_lost.filter(|it| self.proof(it).is_none()).collect()
    }

    /// Returns an error message if the goal was impossible from the start.
    pub fn on_judged(
        &mut self,
        question: Secures,
        is_in_reach: bool,
        contest: &Contest,
    ) -> Option<String> {
        if self.proofs.len() == MAX_PROOFS {
            self.proofs.remove(0);
        }
        self.proofs.push((question, is_in_reach));
        let (name, symbol) = (contest.setup().goal?, contest.games().symbol_of(solver(contest)));
        (!is_in_reach && question.position == contest.setup().start).then(|| {
            format!(
                "The option goal=“{name}” cannot be used: {symbol} cannot force a {name} from here."
            )
        })
    }

    /// How many moves had been played when the goal went out of reach.
    fn lost_at(&self, contest: &Contest) -> Option<usize> {
        questions(contest)
            .find(|(_, it)| self.proof(it) == Some(false))
            .map(|it| it.0)
            .filter(|&it| it > 0)
    }

    /// Whether the one saving move has been found, in a puzzle that asks no more.
    fn is_saved(&self, contest: &Contest) -> bool {
        let is_proved = |(moves, question)| moves > 0 && self.proof(&question) == Some(true);
        task(contest) == Some(Task::Save)
            && self.lost_at(contest).is_none()
            && questions(contest).any(is_proved)
    }

    pub fn verdict(&self, contest: &Contest) -> Option<PuzzleStatus> {
        let (goal, games) = (contest.setup().goal?, contest.games());
        let is_late = matches!(task(contest), Some(Task::WinIn(own)) if games.moves().len() >= 2 * usize::from(own));
        Some(match games.game() {
            Game::Open(_) if self.is_saved(contest) => PuzzleStatus::Solved,
            Game::Open(_) if is_late || self.lost_at(contest).is_some() => PuzzleStatus::ThrownAway,
            Game::Open(_) => PuzzleStatus::Open,
            Game::Won { by, .. } if *by == solver(contest) && !is_late => PuzzleStatus::Solved,
            Game::Drawn(_) if goal == Goal::Draw => PuzzleStatus::Solved,
            _ => PuzzleStatus::Failed,
        })
    }

    pub fn sentence(&self, contest: &Contest) -> Option<String> {
        let (name, games, lost_at) =
            (contest.setup().goal?, contest.games(), self.lost_at(contest));
        let slip = lost_at.map(|moves| words::place(games.moves()[moves - 1], contest.shape()));
        Some(match (self.verdict(contest)?, task(contest), slip) {
            (PuzzleStatus::Open, ..) => match contest.setup().puzzle {
                Some(it) => {
                    t!("heading-as-sentence", heading = words::puzzle_title(it, contest.shape()))
                }
                None => t!("goal-is", goal = name, symbol = games.symbol_of(solver(contest))),
            },
            (PuzzleStatus::Solved, Some(Task::Save), _) => {
                t!("puzzle-solved-by-only-move").to_owned()
            }
            (PuzzleStatus::Solved, ..) => t!("puzzle-solved").to_owned(),
            (_, Some(Task::Save), _) if lost_at == Some(1) => t!("puzzle-not-saved").to_owned(),
            (_, Some(Task::WinIn(moves)), Some((row, column))) => {
                t!("puzzle-not-won", row, column, moves = number(moves))
            }
            (_, _, Some((row, column))) => t!("goal-lost-at", goal = name, row, column),
            (_, _, None) => t!("goal-lost", goal = name),
        })
    }
}
