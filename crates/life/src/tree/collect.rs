//! Garbage collection: mark what the roots reach, then slide it to the front of the arenas.

use super::store::Branch;
use super::{NodeId, Store};

/// What becomes of the remembered futures of the nodes that stay.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Memos {
    /// They stay, and all that they reach.
    Keep,
    /// Only those stay whose future stays anyway.
    Drop,
}

/// One bit for each entry of an arena. An entry's new index is the number of marks before it.
struct Marks {
    words: Vec<u64>,
    before_word: Vec<u32>,
}

impl Marks {
    fn new(entries: usize) -> Self {
        let mut marks = Self { words: vec![0; entries.div_ceil(64)], before_word: Vec::new() };
        marks.insert(0);
        marks
    }

    /// Returns whether the mark is new.
    #[inline]
    fn insert(&mut self, index: usize) -> bool {
        let is_new = !self.contains(index);
        self.words[index / 64] |= 1 << (index % 64);
        is_new
    }

    fn contains(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    fn compact<T>(&mut self, entries: &mut Vec<T>) {
        let running = |total: &mut u32, word: &u64| {
            Some(std::mem::replace(total, *total + word.count_ones()))
        };
        self.before_word = self.words.iter().scan(0, running).collect();
        let mut indices = 0..;
        entries.retain(|_| indices.next().is_some_and(|index| self.contains(index)));
    }

    #[inline]
    fn new_index(&self, index: usize) -> Option<u32> {
        let earlier = self.words[index / 64] & ((1 << (index % 64)) - 1);
        self.contains(index).then(|| self.before_word[index / 64] + earlier.count_ones())
    }
}

impl Store {
    /// Frees what `roots` do not reach, and rewrites them. Every other [`NodeId`] becomes invalid.
    pub fn collect_garbage(&mut self, roots: &mut [NodeId], memos: Memos) {
        let mut leaves = Marks::new(self.leaves.entries.len());
        let mut branches = Marks::new(self.branches.entries.len());
        let mut pending = roots.to_vec();
        while let Some(node) = pending.pop() {
            if node.is_leaf() {
                leaves.insert(node.index());
            } else if branches.insert(node.index()) {
                let branch = self.branch(node);
                pending.extend(branch.children);
                pending.extend((memos == Memos::Keep).then_some(branch.future));
            }
        }

        leaves.compact(&mut self.leaves.entries);
        branches.compact(&mut self.branches.entries);
        let moved = |node: NodeId| {
            let marks = if node.is_leaf() { &leaves } else { &branches };
            marks.new_index(node.index()).map(|index| node.moved_to(index))
        };
        let kept =
            |node: NodeId| moved(node).expect("roots and children of marked nodes are marked");
        for branch in &mut self.branches.entries {
            branch.children = branch.children.map(kept);
            match moved(branch.future) {
                Some(future) => branch.future = future,
                None => {
                    branch.future = NodeId::EMPTY;
                    branch.future_step = Branch::NO_FUTURE;
                }
            }
        }
        roots.iter_mut().for_each(|root| *root = kept(*root));
        self.leaves.reindex();
        self.branches.reindex();
    }
}
