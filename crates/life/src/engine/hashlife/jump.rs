//! The recursion at the heart of HashLife.
//!
//! A change spreads one cell a generation, so a level-k node alone decides its central half 2^(k-2)
//! generations ahead. Nine overlapping half-size squares are taken half that far, their results are
//! regrouped into four, and those are taken the rest of the way:
//!
//! ```text
//! 4 × 4 grandchildren  ->  3 × 3 futures  ->  2 × 2 futures  ->  the central half
//! ```
//!
//! For a shorter step, the second round only crops. A node of four leaves is the [`BaseCase`].

use super::base::BaseCase;
use crate::block::set_bits;
use crate::tree::{NodeId, Store, two_by_two};

/// Measured against the tile engine's unit.
const WORK_PER_BRANCH: u64 = 10;

/// The length of a jump, as a node remembers it: 2^(n-1) generations from an even generation, or
/// for 0, one generation from an odd one. Only B0 rules tell those two single steps apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Step(u8);

impl Step {
    pub const ONE_FROM_ODD: Self = Self(0);

    pub fn of_log(log: u32) -> Self {
        Self(log as u8 + 1)
    }

    pub fn log(self) -> u8 {
        self.0.saturating_sub(1)
    }

    pub fn generations(self) -> u64 {
        1 << self.log()
    }

    /// As much of this step as a node of `level` can take.
    #[inline(always)]
    fn within(self, level: u8) -> u8 {
        self.0.min(level - 1)
    }
}

/// The work limit was reached. What was finished is remembered, so asking again resumes.
pub(super) struct Interrupted;

pub(super) struct Jump<'a, B> {
    pub store: &'a mut Store,
    pub base: &'a mut B,
    pub step: Step,
    pub work_done: u64,
    pub work_limit: u64,
    /// After an interruption, the nodes that a collection must keep for the jump to resume.
    pub in_progress: &'a mut Vec<NodeId>,
}

impl<B: BaseCase> Jump<'_, B> {
    /// The future of `node`, and the work done on it.
    pub fn run(mut self, node: NodeId, level: u8) -> (Result<NodeId, Interrupted>, u64) {
        (self.futures([node], level).map(|[future]| future), self.work_done)
    }

    #[inline(always)]
    fn futures<const N: usize>(
        &mut self,
        nodes: [NodeId; N],
        level: u8,
    ) -> Result<[NodeId; N], Interrupted> {
        let (step, mut futures, mut unknown) = (self.step.within(level), nodes, 0);
        // Which are remembered is as good as random, so all are looked at before any branch.
        for (index, node) in nodes.into_iter().enumerate() {
            let branch = self.store.branch(node);
            futures[index] = branch.future;
            unknown |= u32::from((branch.future_step != step) & !node.is_empty()) << index;
        }
        for index in set_bits(unknown) {
            futures[index] = self
                .compute_future(nodes[index], level)
                .inspect_err(|_| self.keep_for_resume(&nodes))?;
        }
        Ok(futures)
    }

    #[inline(always)]
    fn compute_future(&mut self, node: NodeId, level: u8) -> Result<NodeId, Interrupted> {
        let step = self.step.within(level);
        // One node can be several of a batch.
        if self.store.branch(node).future_step != step {
            let future = if level == B::LEVEL {
                let (leaf, work) = self.base.future(self.store, node, Step(step));
                self.work_done += work;
                leaf
            } else {
                self.of_branch(node, level)?
            };
            let branch = self.store.branch_mut(node);
            branch.future = future;
            branch.future_step = step;
        }
        Ok(self.store.branch(node).future)
    }

    // Out of line for speed: this is the one recursive call, and the lookups are inlined into it.
    #[inline(never)]
    fn of_branch(&mut self, node: NodeId, level: u8) -> Result<NodeId, Interrupted> {
        if self.work_done >= self.work_limit {
            return Err(Interrupted);
        }
        let children = self.store.children(node);
        let grid = self.store.grandchildren(children);
        let [nw, ne, sw, se] = children;
        let between = [
            two_by_two(&grid, 0, 1),
            two_by_two(&grid, 1, 0),
            two_by_two(&grid, 1, 1),
            two_by_two(&grid, 1, 2),
            two_by_two(&grid, 2, 1),
        ];
        let [north, west, middle, east, south] = self.store.join_all(between);
        let nine = [nw, north, ne, west, middle, east, sw, south, se];
        let [a, b, c, d, e, f, g, h, i] = self.futures(nine, level - 1)?;
        let groups = [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]];

        let mut quarters = [NodeId::EMPTY; 4];
        if self.step.within(level) < level - 1 {
            for (quarter, group) in quarters.iter_mut().zip(groups) {
                *quarter = self.centre(group, level - 2);
            }
        } else {
            quarters = self.store.join_all(groups);
            quarters =
                self.futures(quarters, level - 1).inspect_err(|_| self.keep_for_resume(&nine))?;
        }
        self.work_done += WORK_PER_BRANCH;
        Ok(self.store.join(quarters))
    }

    #[cold]
    fn keep_for_resume(&mut self, nodes: &[NodeId]) {
        self.in_progress
            .extend(nodes.iter().flat_map(|&node| [node, self.store.branch(node).future]));
    }

    #[inline(always)]
    fn centre(&mut self, group: [NodeId; 4], level: u8) -> NodeId {
        if level < B::LEVEL { B::centre(self.store, group) } else { self.store.centre(group) }
    }
}
