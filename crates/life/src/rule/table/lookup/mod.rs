//! A decision tree in the form in which the engines run it.

mod rows;

use super::diagram::{Diagram, Node, Run};
use crate::rule::square_at;
use rows::RowLookup;

pub(super) enum Lookup {
    Rows(Box<RowLookup>),
    /// For a tree with so many nodes and states that its rows would take too much memory.
    Runs(RunLookup),
}

/// The tree as it was built. Each step is a binary search among a branch's runs of states.
pub(super) struct RunLookup {
    root: Node,
    places: Vec<u8>,
    /// Where each branch's runs begin, and where the last one's end.
    starts: Vec<u32>,
    /// As [`Run::pack`] gives them.
    runs: Vec<u32>,
}

impl Lookup {
    /// Lays out the tree under `root`, which reads `places` in order and has no `NO_MATCH`.
    pub fn new(diagram: &Diagram, root: Node, places: &[u8]) -> Self {
        match RowLookup::new(diagram, root, places) {
            Some(rows) => Self::Rows(Box::new(rows)),
            None => Self::Runs(RunLookup::new(diagram, root, places)),
        }
    }

    pub fn next(&self, cells: [u8; 9]) -> u8 {
        match self {
            Self::Rows(rows) => rows.next(cells),
            Self::Runs(runs) => runs.next(cells),
        }
    }

    /// See [`Table::step`](super::Table::step).
    pub fn step(
        &self,
        window: &[u8],
        stride: usize,
        side: usize,
        next: &mut [u8],
        next_stride: usize,
    ) {
        match self {
            Self::Rows(rows) => rows.step(window, stride, side, next, next_stride),
            Self::Runs(runs) => {
                for (x, y) in (0..side * side).map(|at| (at % side, at / side)) {
                    next[y * next_stride + x] =
                        runs.next(square_at(&window[y * stride + x..], stride));
                }
            }
        }
    }
}

impl RunLookup {
    fn new(diagram: &Diagram, root: Node, places: &[u8]) -> Self {
        // Most branches were only steps on the way. Parents come after their children, so one pass
        // backwards finds those that are in the tree.
        let mut is_used = vec![false; diagram.branch_count()];
        root.branch_number().into_iter().for_each(|it| is_used[it as usize] = true);
        for branch in (0..is_used.len()).rev() {
            let children = diagram.runs(branch as u32).filter_map(|run| run.child.branch_number());
            if is_used[branch] {
                children.for_each(|child| is_used[child as usize] = true);
            }
        }
        let (mut starts, mut runs) = (vec![0], Vec::new());
        for (branch, is_used) in (0..).zip(is_used) {
            runs.extend(diagram.runs(branch).take_while(|_| is_used).map(Run::pack));
            starts.push(runs.len() as u32);
        }
        Self { root, places: places.to_vec(), starts, runs }
    }

    fn next(&self, cells: [u8; 9]) -> u8 {
        let mut node = self.root;
        for state in self.places.iter().map(|&place| cells[usize::from(place)]) {
            let Some(branch) = node.branch_number().map(|it| it as usize) else { break };
            let runs = &self.runs[self.starts[branch] as usize..self.starts[branch + 1] as usize];
            let index = runs.partition_point(|&run| Run::unpack(run).last < state);
            node = Run::unpack(runs[index.min(runs.len() - 1)]).child;
        }
        node.0 as u8
    }
}
