//! Finds where a game went wrong, and says why in plain words.

use std::cmp::Ordering;

use crate::board::{Board, Mark};
use crate::game::{Game, Position};
use crate::search::{Budget, Solver, Stopped};
use crate::shape::{Square, squares_in};

/// A move that threw away a win or a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    /// Who made it.
    pub by: Mark,
    /// The squares that the explanation speaks of.
    pub squares: Vec<Square>,
    /// The moves that would have been best.
    pub better: Vec<Square>,
    reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    MissedLine,
    AllowedLine,
    AllowedFork,
    MissedFork,
    AllowedForcedWin,
    MissedForcedWin,
}

impl Mistake {
    /// Why it was a mistake, given what to call its maker and their opponent.
    pub fn explain(&self, player: &str, opponent: &str) -> String {
        match self.reason {
            Reason::MissedLine => {
                format!("{player} could have finished a line and won right here.")
            }
            Reason::AllowedLine => format!("This left {opponent} free to finish a line."),
            Reason::AllowedFork => format!(
                "This let {opponent} make two lines at once, and {player} can block only one."
            ),
            Reason::MissedFork => {
                format!("{player} could have made two lines at once here, and won.")
            }
            Reason::AllowedForcedWin => {
                format!("This let {opponent} force a win, starting on a marked square.")
            }
            Reason::MissedForcedWin => {
                format!("{player} could have forced a win from here, but this let it slip.")
            }
        }
    }
}

impl Solver {
    /// The first mistake among `moves` from `start`, and whether every move before it was solved in
    /// time. If some were not, an earlier mistake may have gone unseen.
    pub fn review(
        &mut self,
        start: &Position,
        moves: &[Square],
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> (Option<Mistake>, bool) {
        let mut games = vec![Game::Open(*start)];
        for &square in moves {
            games.extend(
                games
                    .last()
                    .and_then(Game::position)
                    .and_then(|position| position.play(square).ok()),
            );
        }
        // From the end backwards: late positions are quick, and their cached results speed up the rest.
        let (mut first, mut after) = (None, None);
        for (index, game) in games.iter().enumerate().rev() {
            let mut budget = Budget { nodes: u64::MAX, is_time_up };
            let result = match game {
                Game::Open(position) => self.win_draw_or_loss(position, &mut budget),
                Game::Won { .. } => Ok(Ordering::Less),
                Game::Drawn(_) => Ok(Ordering::Equal),
            };
            let result = match result {
                Ok(result) => result,
                Err(Stopped) => return (first, false),
            };
            if let (Game::Open(position), Some(after)) = (game, after)
                && result > after
            {
                first = Some(self.diagnose(index, position, &games[index + 1], after, is_time_up));
            }
            after = Some(result.reverse());
        }
        (first, true)
    }

    fn diagnose(
        &mut self,
        index: usize,
        before: &Position,
        after: &Game,
        left_with: Ordering,
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> Mistake {
        let (by, mut best_from) = (before.to_move(), |position: &Position| {
            self.solve(position, is_time_up).map_or_else(Vec::new, |solution| solution.best_moves)
        });
        let better = best_from(before);
        let is_lost = left_with == Ordering::Less;
        let refutations = after
            .position()
            .filter(|_| is_lost)
            .map_or_else(Vec::new, |position| best_from(&position));
        let evidence = [
            (Reason::MissedLine, nearly_complete(before.board(), by)),
            (Reason::AllowedLine, nearly_complete(after.board(), by.other())),
            (Reason::AllowedFork, fork(after.board(), by.other(), &refutations)),
            (Reason::MissedFork, fork(before.board(), by, &better)),
            (Reason::AllowedForcedWin, refutations.iter().map(|square| square.bit()).sum()),
        ];
        let found = evidence
            .into_iter()
            .find(|&(reason, squares)| squares != 0 && (is_lost || reason != Reason::AllowedLine));
        let (reason, squares) = found.unwrap_or((
            if is_lost { Reason::AllowedForcedWin } else { Reason::MissedForcedWin },
            0,
        ));
        Mistake { index, by, squares: squares_in(squares).collect(), better, reason }
    }
}

/// The squares of the lines that `mark` can finish in one move.
fn nearly_complete(board: &Board, mark: Mark) -> u64 {
    board.lines_lacking(mark, 1).fold(0, |all, line| all | line)
}

/// The squares of the lines in the first fork that `mark` can make with one of `moves`.
fn fork(board: &Board, mark: Mark, moves: &[Square]) -> u64 {
    let mut boards = moves.iter().map(|&square| board.with(square, mark));
    boards
        .find(|board| board.winning_squares(mark).count_ones() > 1)
        .map_or(0, |board| nearly_complete(&board, mark))
}
