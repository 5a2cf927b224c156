//! What the tree shows.

use std::rc::Rc;

use gridplay_tictactoe::Square;
use gridplay_tictactoe::minimax::Options;
use gridplay_words::{grouped, number, t};

use super::{BOARD_SIZE, Branch, COLUMN_WIDTH, Pace, Players, ROW_HEIGHT, Tree};
use crate::scene::Vec2;

const MAX_COUNTS_SHOWN: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct TreeView {
    pub sentence: String,
    pub positions: String,
    /// The counts of earlier searches from this root, oldest first, each with its options in words.
    pub counts: Vec<(String, String)>,
    pub options: Options,
    pub pace: Pace,
    pub players: Rc<Players>,
    /// The boards that are in sight, and the chosen one.
    pub branches: Vec<Rc<Branch>>,
    pub open_boards: usize,
    pub chosen: Vec<Square>,
    /// Whether the chosen board is open. It is `None` at the end of a game.
    pub is_chosen_open: Option<bool>,
    pub can_go_back: bool,
    /// Whether the game has ended at the root, so that there is nothing to search.
    pub is_over: bool,
    /// SVG paths of the lines between boards: all of them, and those of the best moves.
    pub lines: [String; 2],
    /// The place in the tree that is at the window's top left.
    pub corner: Vec2,
    pub zoom: f64,
    /// Whether it has been told the size of its window.
    pub is_measured: bool,
}

impl TreeView {
    pub fn of(tree: &Tree) -> Self {
        let [first, last] = tree.camera.corners();
        let is_in_sight = |left: f64, right: f64, y: f64| {
            right > first.x - COLUMN_WIDTH
                && left < last.x + COLUMN_WIDTH
                && y > first.y - ROW_HEIGHT
                && y < last.y + ROW_HEIGHT
        };
        let mut lines = [String::new(), String::new()];
        for branch in &tree.branches {
            let (Vec2 { x, y }, Some(parent)) = (branch.place, branch.parent_x) else { continue };
            if is_in_sight(x.min(parent), x.max(parent), y) {
                let [x, y, parent, top] =
                    [x, y, parent, y - ROW_HEIGHT + BOARD_SIZE].map(|it| it as i64);
                lines[usize::from(branch.is_best)] += &format!("M{x} {y}v-12H{parent}V{top}");
            }
        }
        let is_shown = |it: &&Rc<Branch>| {
            it.path == tree.chosen || is_in_sight(it.place.x, it.place.x, it.place.y)
        };
        let counts = tree.counts.iter().skip(tree.counts.len().saturating_sub(MAX_COUNTS_SHOWN));
        Self {
            sentence: tree.sentence(),
            positions: grouped(tree.search.positions()),
            counts: counts.map(|&(options, count)| (grouped(count), name_of(options))).collect(),
            options: tree.options,
            pace: tree.pace,
            players: Rc::clone(&tree.players),
            branches: tree.branches.iter().filter(is_shown).cloned().collect(),
            open_boards: tree.branches.len(),
            chosen: tree.chosen.clone(),
            is_chosen_open: tree.branch(&tree.chosen).and_then(|it| it.is_open),
            can_go_back: !tree.line.is_empty(),
            is_over: tree.root.position().is_none(),
            lines,
            corner: first,
            zoom: tree.camera.zoom,
            is_measured: tree.camera.is_measured(),
        }
    }
}

fn name_of(Options { depth, pruning, ordering, mirrors, memory }: Options) -> String {
    let switches = [
        (pruning, t!("search-pruning")),
        (ordering, t!("search-ordering")),
        (mirrors, t!("search-mirrors")),
        (memory, t!("search-memory")),
    ];
    let names = switches.into_iter().filter(|it| it.0).map(|it| it.1.to_owned());
    let names: Vec<_> =
        depth.map(|it| t!("search-depth", depth = number(it))).into_iter().chain(names).collect();
    if names.is_empty() {
        t!("search-plain").to_owned()
    } else {
        names.join(t!("between-list-items"))
    }
}
