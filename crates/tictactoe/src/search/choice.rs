//! From best moves to the move to play.

use std::cmp::Reverse;

use super::negamax::Node;
use super::score::Score;
use super::{Budget, Solver, Stopped};
use crate::game::Position;
use crate::shape::Square;

/// On a large board, the nodes for an outright solution before settling for a horizon.
const NODES_TO_SOLVE: u64 = 60_000;
/// The nodes for counting traps. That is enough to count them exactly on boards up to 4 × 4.
const NODES_FOR_TRAPS: u64 = 60_000;

impl Solver {
    /// The moves that the strongest computer picks among: at least one.
    ///
    /// They are the best moves that leave the opponent most ways to go wrong. On boards of more than
    /// 25 squares, where it heeds `is_time_up`, they may only be the best as far as it could see.
    pub fn candidates(
        &mut self,
        position: &Position,
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> Vec<Square> {
        let mut never = || false;
        let mut budget = if position.board().shape().is_searched_fully() {
            Budget { nodes: u64::MAX, is_time_up: &mut never }
        } else {
            Budget { nodes: NODES_TO_SOLVE, is_time_up }
        };
        let node = self.node(position);
        match self.best_moves(position, &mut budget) {
            Ok((score, best)) if score > 0 || best.len() == 1 => best,
            Ok((score, best)) => self.with_most_traps(
                position,
                score,
                best,
                &mut Budget { nodes: NODES_FOR_TRAPS, ..budget },
            ),
            Err(Stopped) => {
                let move_priorities = self.search.move_priorities(&node);
                let mut moves: Vec<_> = position.moves().collect();
                moves.sort_by_key(|square| Reverse(move_priorities[square.index()]));
                // Being stopped is how deepening usually ends, and `moves` is in order at any moment.
                let (Ok(()) | Err(Stopped)) =
                    self.deepen(&node, &mut moves, &mut Budget { nodes: u64::MAX, ..budget });
                moves.truncate(1);
                moves
            }
        }
    }

    /// Looks ever further ahead, bringing a proved win to the front or dropping proved losses from it.
    fn deepen(
        &mut self,
        node: &Node,
        moves: &mut Vec<Square>,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        for plies in 1..=node.empty_count {
            let win = node.win_in(plies);
            if plies % 2 == 0 {
                // If even the last move loses, it is one that loses no sooner than the others.
                while moves.len() > 1 && !self.move_is_at_least(node, moves[0], 1 - win, budget)? {
                    moves.remove(0);
                }
            } else if self.is_at_least(node, win, budget)? {
                while moves.len() > 1 && !self.move_is_at_least(node, moves[0], win, budget)? {
                    moves.remove(0);
                }
                break;
            }
        }
        Ok(())
    }

    /// Those of `moves`, all worth `score`, after which the most replies are mistakes.
    fn with_most_traps(
        &mut self,
        position: &Position,
        score: Score,
        moves: Vec<Square>,
        budget: &mut Budget,
    ) -> Vec<Square> {
        let node = self.node(position);
        // From a loss, any reply that lets the win go counts. From a draw, those that lose do, and
        // the quick losses are counted first in case there is no time for all.
        let horizons: &[i8] = if score < 0 { &[] } else { &[3, 5, 7] };
        let thresholds =
            horizons.iter().map(|&plies| node.win_in(plies).max(1)).chain([1 + score.signum()]);
        let mut best = moves.clone();
        for threshold in thresholds {
            let counts: Result<Vec<_>, _> = moves
                .iter()
                .map(|&square| self.count_traps(position, square, threshold, budget))
                .collect();
            let Ok(counts) = counts else { break };
            let most = counts.iter().max();
            best = moves
                .iter()
                .zip(&counts)
                .filter(|(_, count)| Some(*count) == most)
                .map(|(&square, _)| square)
                .collect();
        }
        best
    }

    /// How many replies to `square` leave the side to move in `position` with at least `threshold`.
    fn count_traps(
        &mut self,
        position: &Position,
        square: Square,
        threshold: Score,
        budget: &mut Budget,
    ) -> Result<usize, Stopped> {
        let node = self.node(position);
        let Some(child) = self.search.after(&node, square) else { return Ok(0) };
        let mut traps = 0;
        for reply in position.moves().filter(|&reply| reply != square) {
            traps += usize::from(!self.move_is_at_least(&child, reply, 1 - threshold, budget)?);
        }
        Ok(traps)
    }
}
