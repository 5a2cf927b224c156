//! HashLife: a [`Tree`] whose nodes remember their futures.
//!
//! [`jump`] computes one step of 2^n generations. This module cuts a run into such steps and keeps
//! the memory in bounds. A step can be interrupted at any moment, and the root changes only when
//! it completes, so the cells are always a whole generation.

mod jump;

use super::{Engine, EngineKind, Run};
use crate::block::BLOCK_LEVEL;
use crate::frame::Frame;
use crate::geometry::{Bounds, Point};
use crate::kernel::AnyKernel;
use crate::memory::OutOfMemory;
use crate::rule::Rule;
use crate::tree::{Memos, NodeId, Populations, Tree};
use jump::{Jump, Step};

/// Garbage is first collected at this size, so that an idle tab does not fill the whole limit.
const FIRST_COLLECTION_BYTES: usize = 96 << 20;
/// A small pattern that runs in short steps has its garbage collected at this size instead.
const SMALL_COLLECTION_BYTES: usize = 1 << 20;
/// The most new memory that a unit of work takes, which bounds the work between memory checks.
const BYTES_PER_WORK: usize = 80;
/// Shorter steps would visit every node and get less out of each.
const FIRST_STEP_GENERATIONS: u64 = 16;

pub(super) struct HashLife {
    tree: Tree,
    kernels: [AnyKernel; 2],
    phases_differ: bool,
    populations: Populations,
    /// The nodes of an interrupted step.
    in_progress: Vec<NodeId>,
    /// No step is longer than this, which is the generations run so far. So steps double, a run
    /// always has progress to show, and each step finds the memos of the last still good.
    max_step_generations: u64,
    first_step: u64,
    memory_limit: usize,
    collect_at: usize,
    /// Whether every small collection so far has left little behind.
    is_small: bool,
}

impl HashLife {
    pub fn new(tree: Tree, rule: &Rule, memory_limit: usize) -> Result<Self, OutOfMemory> {
        (tree.store.bytes() <= memory_limit).then_some(()).ok_or(OutOfMemory)?;
        Ok(Self {
            tree,
            kernels: AnyKernel::phases(rule),
            phases_differ: rule.phase_count() > 1,
            populations: Populations::default(),
            in_progress: Vec::new(),
            max_step_generations: 0,
            first_step: FIRST_STEP_GENERATIONS,
            memory_limit,
            collect_at: FIRST_COLLECTION_BYTES.min(memory_limit),
            is_small: true,
        })
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The generations that the step in progress will add, with `remaining` still to run.
    pub fn stride(&self, remaining: u64) -> u64 {
        1 << remaining.min(self.max_step_generations.max(self.first_step)).max(1).ilog2()
    }

    fn next_step(&self, run: &Run) -> Step {
        if self.phases_differ && run.parity() == 1 {
            Step::ONE_FROM_ODD
        } else {
            Step::of_log(self.stride(run.remaining()).ilog2())
        }
    }

    /// Works on one step, and returns whether it is complete.
    fn jump(&mut self, step: Step, run: &mut Run) -> bool {
        // The cells may spread by the step's length, and the result is only the central half.
        self.tree.shrink();
        while self.tree.level <= step.log() {
            self.tree.expand();
        }
        self.tree.expand();
        self.tree.expand();

        let room = (self.collect_at.saturating_sub(self.bytes()) / BYTES_PER_WORK) as u64;
        self.in_progress.clear();
        let mut jump = Jump {
            store: &mut self.tree.store,
            kernels: &mut self.kernels,
            step,
            work_done: 0,
            work_limit: (run.work_limit - run.work_done).min(room).max(1),
            in_progress: &mut self.in_progress,
        };
        let outcome = jump.future(self.tree.root, self.tree.level);
        run.work_done += jump.work_done + 1;
        if let Ok(future) = outcome {
            self.tree.root = future;
            self.tree.level -= 1;
        }
        outcome.is_ok()
    }

    /// Frees memory in stages, as needed: garbage, then memos, then the step in progress.
    fn free_memory(&mut self, step: Step) -> Result<(), OutOfMemory> {
        let limit = self.memory_limit;
        self.collect_garbage(Memos::Keep);
        if self.bytes() > limit / 2 {
            self.collect_garbage(Memos::Drop);
        }
        if self.bytes() > limit - limit / 8 {
            self.in_progress.clear();
            self.collect_garbage(Memos::Drop);
            let shorter = step.log().checked_sub(1).ok_or(OutOfMemory)? / 2;
            self.max_step_generations = 0;
            self.first_step = 1 << shorter;
        }
        // Memos that survive are in use, so they get room to grow.
        self.collect_at = self.collect_at.max(self.bytes().saturating_mul(3)).min(limit);
        Ok(())
    }

    /// Short steps make much garbage and have little use for old memos, unless the pattern is large.
    fn collect_if_small(&mut self) {
        if self.is_small && self.bytes() >= SMALL_COLLECTION_BYTES {
            if self.bytes() < 2 * SMALL_COLLECTION_BYTES {
                self.collect_garbage(Memos::Keep);
            }
            self.is_small = self.bytes() < SMALL_COLLECTION_BYTES / 4;
        }
    }

    fn collect_garbage(&mut self, memos: Memos) {
        self.populations = Populations::default();
        self.in_progress.push(self.tree.root);
        self.tree.store.collect_garbage(&mut self.in_progress, memos);
        self.tree.root = self.in_progress.pop().unwrap_or(NodeId::EMPTY);
    }
}

impl Engine for HashLife {
    fn kind(&self) -> EngineKind {
        EngineKind::HashLife
    }

    fn advance(&mut self, run: &mut Run) -> Result<(), OutOfMemory> {
        if run.remaining() <= FIRST_STEP_GENERATIONS {
            self.collect_if_small();
        }
        while run.should_continue() {
            if self.bytes() >= self.collect_at {
                let step = self.next_step(run);
                self.free_memory(step)?;
            }
            let step = self.next_step(run);
            if self.jump(step, run) {
                run.generation += step.generations();
                self.max_step_generations += step.generations();
            }
        }
        self.tree.shrink();
        Ok(())
    }

    fn is_alive(&self, point: Point) -> bool {
        self.tree.contains(point)
    }

    fn set(&mut self, point: Point, is_alive: bool) {
        self.tree.set(point, is_alive);
        self.max_step_generations = 0;
        self.first_step = FIRST_STEP_GENERATIONS;
    }

    fn population(&mut self) -> u128 {
        self.populations.of(&self.tree.store, self.tree.root, self.tree.level)
    }

    fn bounds(&self) -> Option<Bounds> {
        self.tree.bounds()
    }

    fn paint(&mut self, frame: &mut Frame) {
        let (scale, area) = (frame.scale(), frame.area());
        if scale <= BLOCK_LEVEL {
            return self.tree.visit_blocks(area, |place, block| frame.paint_block(place, block));
        }
        while self.tree.level <= scale {
            self.tree.expand();
        }
        self.tree.visit(scale, area, &mut |square| {
            let population = self.populations.of(&self.tree.store, square.node, scale);
            frame.paint_sample(
                (square.left >> scale) as i64,
                (square.top >> scale) as i64,
                population as f32,
            );
        });
    }

    fn to_tree(&self) -> Tree {
        self.tree.compacted()
    }

    fn bytes(&self) -> usize {
        self.tree.store.bytes() + self.populations.bytes()
    }
}
