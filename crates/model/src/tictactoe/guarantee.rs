//! Whether the top level may be called Unbeatable: only where it is proved not to lose from here.

use gridplay_tictactoe::{Game, Mark, Position, Shape};

use super::contest::Contest;

/// Enough for undo to go back through several games without asking again.
const MAX_POSITIONS: usize = 256;

#[derive(Default)]
pub struct Guarantee {
    /// Positions in which the mark is proved to have at least a draw.
    safe: Vec<(Position, Mark)>,
}

impl Guarantee {
    /// Notes that `mark` is safe in the game as it stands.
    pub fn record(&mut self, contest: &Contest, mark: Mark) {
        if self.safe.len() == MAX_POSITIONS {
            self.safe.remove(0);
        }
        self.safe.extend(contest.games().game().position().map(|position| (position, mark)));
    }

    pub fn holds(&self, contest: &Contest) -> bool {
        // On this board alone, the benchmark finds replies that are not fully proved in time.
        let is_hardest = Shape::new(7, 7, 5) == Ok(contest.shape());
        !is_hardest && self.in_doubt(contest).next().is_none()
    }

    /// The computer's marks that are not known to be safe.
    pub fn in_doubt(&self, contest: &Contest) -> impl Iterator<Item = Mark> {
        let history = contest.games().history();
        let is_known = move |mark: Mark| match history {
            [.., last] if self.is_safe(last, mark) => true,
            // Nothing that the opponent does can take a proved draw away.
            [.., before @ Game::Open(position), _] => {
                position.to_move() != mark && self.is_safe(before, mark)
            }
            _ => false,
        };
        [Mark::X, Mark::O].into_iter().filter(move |&it| contest.is_computer(it) && !is_known(it))
    }

    fn is_safe(&self, game: &Game, mark: Mark) -> bool {
        let shape = game.board().shape();
        match game {
            _ if *game == Game::new(shape) => mark == Mark::X || !shape.is_first_player_win(),
            Game::Open(position) => self.safe.contains(&(*position, mark)),
            Game::Won { by, .. } => *by == mark,
            Game::Drawn(_) => true,
        }
    }
}
