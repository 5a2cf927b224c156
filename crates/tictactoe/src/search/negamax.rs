//! Negamax with alpha-beta pruning.
//!
//! A score is for the side to move. A draw is 0, a win is 1 more than the number of squares left
//! empty at the end, and a loss is minus that. So faster wins and slower losses score more, and a
//! score does not depend on the path to a position.
//!
//! There is no depth limit. A window that asks only "can I win by move n?" limits itself, because
//! lines that need longer drop out.

use super::proofs::can_be_stopped;
use super::prospects::{Prospects, gaps};
use super::score::{Score, ScoreBounds};
use super::table::{Key, TranspositionTable};
use crate::board::Mark;
use crate::game::Position;
use crate::shape::{MAX_SQUARES, Shape, Square, squares_in};

/// The clock is slow to read, so it is asked once in this many nodes.
const NODES_BETWEEN_CLOCK_CHECKS: u64 = 256;

/// The search ran out of nodes or of time.
pub(crate) struct Stopped;

pub(crate) struct Budget<'a> {
    pub nodes: u64,
    pub is_time_up: &'a mut dyn FnMut() -> bool,
}

impl Budget<'_> {
    fn spend(&mut self) -> Result<(), Stopped> {
        self.nodes = self.nodes.checked_sub(1).ok_or(Stopped)?;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_CHECKS) && (self.is_time_up)() {
            self.nodes = 0;
        }
        Ok(())
    }
}

/// A position in which nobody has won.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The squares of the side to move.
    own: u64,
    other: u64,
    pub empty_count: i8,
    to_move: Mark,
    /// The position's key under each symmetry.
    keys: [Key; 8],
}

impl Node {
    /// The score of a win on the last of `plies` more moves, or 0 if the game cannot last so long.
    pub fn win_in(&self, plies: i8) -> Score {
        (self.empty_count + 1 - plies).max(0)
    }
}

pub(super) struct Search {
    pub shape: Shape,
    lines: Vec<u64>,
    images: Vec<[usize; 8]>,
    table: TranspositionTable,
    scratch: Vec<u64>,
}

impl Search {
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            lines: shape.lines().collect(),
            images: shape.squares().map(|square| shape.images(square)).collect(),
            table: TranspositionTable::for_shape(shape),
            scratch: Vec::new(),
        }
    }

    pub fn node(&self, position: &Position) -> Node {
        let (board, to_move) = (position.board(), position.to_move());
        let mut keys = [0; 8];
        for mark in [Mark::X, Mark::O] {
            squares_in(board.squares_of(mark))
                .for_each(|square| keys = self.marked(keys, square, mark));
        }
        let (own, other) = (board.squares_of(to_move), board.squares_of(to_move.other()));
        Node { own, other, empty_count: board.free().count_ones() as i8, to_move, keys }
    }

    fn marked(&self, keys: [Key; 8], square: Square, mark: Mark) -> [Key; 8] {
        let images = &self.images[square.index()];
        std::array::from_fn(|symmetry| {
            keys[symmetry] | 1 << (images[symmetry] + MAX_SQUARES * mark as usize)
        })
    }

    /// The node after `square`, or `None` if that move wins.
    pub fn after(&self, node: &Node, square: Square) -> Option<Node> {
        let wins = gaps(&self.lines, node.own, node.other).any(|gap| gap == square.bit());
        (!wins).then(|| self.child(node, square))
    }

    fn child(&self, node: &Node, square: Square) -> Node {
        Node {
            own: node.other,
            other: node.own | square.bit(),
            empty_count: node.empty_count - 1,
            to_move: node.to_move.other(),
            keys: self.marked(node.keys, square, node.to_move),
        }
    }

    /// The score of `node` if it lies strictly between `alpha` and `beta`. Otherwise a bound: a
    /// result up to `alpha` is no less than the score, and one from `beta` is no more.
    pub fn negamax(
        &mut self,
        node: &Node,
        alpha: Score,
        beta: Score,
        budget: &mut Budget,
    ) -> Result<Score, Stopped> {
        budget.spend()?;
        let key = node.keys.into_iter().fold(Key::MAX, Key::min);
        let cached = self.table.get(key);
        if let Some(score) = cached.and_then(|bounds| bounds.cutoff(alpha, beta)) {
            return Ok(score);
        }
        let (mut bounds, moves) = self.read_tactics(node);
        if let Some(ScoreBounds { lower, upper }) = cached {
            bounds = ScoreBounds { lower: bounds.lower.max(lower), upper: bounds.upper.min(upper) };
        }
        if let Some(score) = bounds.cutoff(alpha, beta) {
            return Ok(score);
        }

        let (alpha, beta) = (alpha.max(bounds.lower), beta.min(bounds.upper));
        let mut best = bounds.lower;
        if alpha >= 0 && self.cannot_beat(node, alpha, true) {
            best = alpha;
        } else if beta <= 0 && self.cannot_beat(node, -beta, false) {
            best = beta;
        } else {
            let mut move_priorities = self.move_priorities(node);
            let mut untried = moves;
            while let Some(square) =
                squares_in(untried).max_by_key(|square| move_priorities[square.index()])
            {
                untried &= !square.bit();
                move_priorities[square.index()] = 0;
                best = best.max(-self.negamax(
                    &self.child(node, square),
                    -beta,
                    -alpha.max(best),
                    budget,
                )?);
                if best >= beta {
                    break;
                }
            }
        }
        if best > alpha {
            bounds.lower = best;
        }
        if best < beta {
            bounds.upper = best;
        }
        self.table.put(key, bounds);
        Ok(best)
    }

    /// What the next few moves force, and the moves that can do better than the lower bound.
    fn read_tactics(&self, node: &Node) -> (ScoreBounds, u64) {
        let exactly = |score| (ScoreBounds { lower: score, upper: score }, 0);
        let their_gaps = gaps(&self.lines, node.other, node.own);
        let (mine, theirs) = (
            Prospects::of(gaps(&self.lines, node.own, node.other)),
            Prospects::of(their_gaps.clone()),
        );
        // An extra mark never harms its owner, so a square on no open line is never better than another.
        let useful = mine.useful | theirs.useful;
        let moves = match theirs.wins.count_ones() {
            _ if mine.wins != 0 => return exactly(node.win_in(1)),
            0 if theirs.forks == 0 => useful,
            0 => useful & (theirs.fork_defences(their_gaps) | mine.threats),
            1 => theirs.wins,
            _ => return exactly(-node.win_in(2)),
        };
        if mine.forks & moves != 0 {
            return exactly(node.win_in(3));
        }
        // Short of a fork, a win takes three more moves at the least.
        let their_moves = theirs.min_moves.max(if theirs.forks == 0 { 3 } else { 2 });
        let bounds = ScoreBounds {
            lower: -node.win_in(2 * their_moves),
            upper: node.win_in(2 * mine.min_moves.max(3) - 1),
        };
        if moves == 0 { exactly(bounds.lower) } else { (bounds, moves) }
    }

    /// Whether it is proved that the side to move, or else the other, can score no more than `score`.
    fn cannot_beat(&mut self, node: &Node, score: Score, is_side_to_move: bool) -> bool {
        let (attacker, defender) =
            if is_side_to_move { (node.own, node.other) } else { (node.other, node.own) };
        let moves_left = (node.empty_count - score + i8::from(is_side_to_move)) / 2;
        self.scratch.clear();
        self.scratch.extend(
            gaps(&self.lines, attacker, defender)
                .filter(|gap| gap.count_ones() as i8 <= moves_left),
        );
        can_be_stopped(&mut self.scratch, is_side_to_move)
    }

    /// How good each square looks: the open lines of both sides through it, the fuller the better.
    pub fn move_priorities(&self, node: &Node) -> [u16; MAX_SQUARES] {
        let mut move_priorities = [0; MAX_SQUARES];
        for gap in
            gaps(&self.lines, node.own, node.other).chain(gaps(&self.lines, node.other, node.own))
        {
            squares_in(gap)
                .for_each(|square| move_priorities[square.index()] += 32 >> gap.count_ones());
        }
        move_priorities
    }
}
