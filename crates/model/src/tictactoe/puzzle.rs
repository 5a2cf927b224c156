//! Judges a game against its goal.

use gridplay_links::{Goal, Seat};
use gridplay_protocol::tictactoe::Label;
use gridplay_tictactoe::{Game, Mark, Outcome};

use super::contest::Contest;

#[derive(Default)]
pub struct Puzzle {
    /// How many moves had been played when the goal was first seen to be out of reach.
    lost_at: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Open,
    ThrownAway,
    Solved,
    Failed,
}

/// The one who is to reach the goal: the first person to have a turn.
fn solver(contest: &Contest) -> Mark {
    let first = contest.setup().start.to_move();
    let is_person = contest.setup().seats[contest.games().seat_of(first)] == Seat::Person;
    if is_person || contest.is_watched() { first } else { first.other() }
}

impl Puzzle {
    /// Forgets a move that has been taken back. Returns whether the position is to be judged.
    pub fn on_change(&mut self, contest: &Contest) -> bool {
        let games = contest.games();
        self.lost_at.take_if(|&mut moves| games.moves().len() < moves.max(1));
        let is_after_solver =
            games.game().position().is_some_and(|it| it.to_move() != solver(contest));
        contest.setup().goal.is_some()
            && self.lost_at.is_none()
            && (is_after_solver || games.moves().is_empty())
    }

    /// Takes the outcome of each square for whoever is to move. One that is not known proves nothing.
    /// Returns a complaint if the goal was never within reach.
    pub fn on_labels(&mut self, labels: &[Label], contest: &Contest) -> Option<String> {
        let (goal, games) = (contest.setup().goal?, contest.games());
        let is_own_turn = games.game().position()?.to_move() == solver(contest);
        let fails = |label: &Label| match label.outcome {
            None => false,
            Some(Outcome::Draw) => goal == Goal::Win,
            Some(Outcome::Win { .. }) => !is_own_turn,
            Some(Outcome::Loss { .. }) => is_own_turn,
        };
        let is_lost = if is_own_turn { labels.iter().all(fails) } else { labels.iter().any(fails) };
        self.lost_at = is_lost.then_some(games.moves().len());
        (self.lost_at == Some(0)).then(|| {
            let (name, symbol) = (goal.name(), games.symbol_of(solver(contest)));
            format!(
                "The option goal=“{name}” cannot be used: {symbol} cannot force a {name} from here."
            )
        })
    }

    pub fn verdict(&self, contest: &Contest) -> Option<Verdict> {
        let goal = contest.setup().goal?;
        Some(match contest.games().game() {
            Game::Open(_) if self.lost_at.is_some_and(|moves| moves > 0) => Verdict::ThrownAway,
            Game::Open(_) => Verdict::Open,
            Game::Won { by, .. } if *by == solver(contest) => Verdict::Solved,
            Game::Drawn(_) if goal == Goal::Draw => Verdict::Solved,
            _ => Verdict::Failed,
        })
    }

    pub fn sentence(&self, contest: &Contest) -> Option<String> {
        let (name, games) = (contest.setup().goal?.name(), contest.games());
        let slip = self.lost_at.and_then(|moves| games.moves().get(moves.checked_sub(1)?));
        Some(match (self.verdict(contest)?, slip) {
            (Verdict::Open, _) => {
                format!("Goal: play {} and force a {name}.", games.symbol_of(solver(contest)))
            }
            (Verdict::Solved, _) => "Solved!".to_owned(),
            (_, Some(&square)) => {
                format!("Taking {} threw away the {name}.", contest.shape().name_of(square))
            }
            (_, None) => format!("That move threw away the {name}."),
        })
    }
}
