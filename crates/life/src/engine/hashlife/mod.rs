//! HashLife: a [`Tree`] whose nodes memoise their futures. A memoised future is called a memo.
//!
//! [`batch`] has the algorithm, and [`jump`] drives it for one step of 2^n generations. This module
//! splits a run into such steps and enforces the memory limit. A step can be interrupted at any
//! time. The root changes only when a step completes, so the cells are always consistent.

mod base;
mod batch;
mod jump;
mod maintenance;
mod paint;
mod step;

use std::task::Poll;

use super::frame::Frame;
use super::interface::{Engine, EngineKind, Run, Setup};
use super::kernel::AnyKernel;
use crate::cells::geometry::{Bounds, Point};
use crate::cells::tree::{Capacity, Census, Memos, NodeId, Populations, Store, Tree};
use crate::memory::OutOfMemory;
use crate::resumable::{Resumable, finish};
use crate::rule::Kind;
use jump::Jump;
use maintenance::{FIRST_COLLECTION_BYTES, Maintenance};
use step::Step;

/// Below this store size, maintenance takes only milliseconds and runs without pausing.
const MIN_BYTES_TO_SLICE: usize = 24 << 20;
/// A small pattern that runs in short steps has its garbage collected at this size.
const SMALL_COLLECTION_BYTES: usize = 1 << 20;
/// The initial step length. A shorter step would still visit every node, for less progress.
pub(super) const FIRST_STEP_GENERATIONS: u64 = 16;
/// An abandoned step loses its work, so steps lengthen only once the run so far is this many times
/// the new step's length. Benchmarks show no gain from lengthening them sooner.
const MIN_RUN_PER_STEP: u64 = 4;

pub(super) struct HashLife {
    tree: Tree,
    base: Base,
    phases_differ: bool,
    populations: Populations,
    jump: Jump,
    /// The nodes of a step that maintenance has interrupted, until the step goes on.
    in_progress: Vec<NodeId>,
    /// Maintenance in progress, which owns the store. Meanwhile `tree` is a compact copy of the
    /// cells, so they can still be drawn and edited.
    maintenance: Option<Resumable<Maintenance>>,
    bytes_at_maintenance: usize,
    /// Generations run since the last edit. Steps lengthen gradually as this grows, so a run always
    /// has progress to show, and each step can reuse the memos of the one before.
    generations_run: u64,
    first_step: u64,
    memory_limit: usize,
    collect_at: usize,
    /// Whether each collection by `collect_if_small` has left the store small. Once one has not,
    /// they are switched off for good.
    is_small: bool,
    has_dropped_memos: bool,
}

/// The base case of the recursion, for a tree of bits or for one of bytes.
enum Base {
    Bits([AnyKernel; 2]),
    Bytes(Kind),
}

impl HashLife {
    pub fn new(tree: Tree, setup: &Setup) -> Result<Self, OutOfMemory> {
        let (rule, memory_limit) = (&setup.rule, setup.memory_limit);
        (tree.store.bytes() <= memory_limit).then_some(()).ok_or(OutOfMemory)?;
        Ok(Self {
            tree,
            base: if rule.needs_bytes() {
                Base::Bytes(rule.kind().clone())
            } else {
                Base::Bits(AnyKernel::phases(rule, setup.compiler))
            },
            phases_differ: rule.phase_count() > 1,
            populations: Populations::default(),
            jump: Jump::default(),
            in_progress: Vec::new(),
            maintenance: None,
            bytes_at_maintenance: 0,
            generations_run: 0,
            first_step: FIRST_STEP_GENERATIONS,
            memory_limit,
            collect_at: FIRST_COLLECTION_BYTES.min(memory_limit),
            is_small: true,
            has_dropped_memos: false,
        })
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Whether memos have been dropped for lack of memory since the last call.
    pub fn take_has_dropped_memos(&mut self) -> bool {
        std::mem::take(&mut self.has_dropped_memos)
    }

    /// The length in generations of the current step, when `remaining` generations are left to run.
    ///
    /// A run is split by the binary digits of its length, lowest first, so steps only get longer
    /// and the short ones run while the pattern is young. The exception is a single leftover
    /// generation, which comes last, because under a B0 rule every longer step must begin at an
    /// even generation.
    pub fn stride(&self, remaining: u64) -> u64 {
        let lowest_digit = if remaining < 2 { 0 } else { (remaining & !1).trailing_zeros() };
        1 << lowest_digit
            .min((self.generations_run / MIN_RUN_PER_STEP).max(self.first_step).ilog2())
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
        // Add a margin: cells can spread by the step's length, and only the central half is kept.
        self.tree.shrink();
        while self.tree.level <= step.log() {
            self.tree.expand();
        }
        self.tree.expand();
        self.tree.expand();

        // A unit of work creates at most one leaf and one branch, so the work is capped by the
        // store's free slots.
        let room = self.tree.store.room() as u64 / 2;
        self.in_progress.clear();
        let work_limit = (run.work_limit - run.work_done).min(room).max(1);
        let (future, work_done) = match &mut self.base {
            Base::Bits(kernels) => self.jump.run(&mut self.tree, kernels, step, work_limit),
            Base::Bytes(kind) => self.jump.run(&mut self.tree, kind, step, work_limit),
        };
        run.work_done += work_done + 1;
        if let Some(future) = future {
            self.tree.root = future;
            self.tree.level -= 1;
        }
        future.is_some()
    }

    fn begin_maintenance(&mut self, step: Step) -> Result<(), OutOfMemory> {
        let mut roots = std::mem::take(&mut self.in_progress);
        roots.extend(self.jump.suspend(&self.tree.store));
        roots.insert(0, self.tree.root);
        self.bytes_at_maintenance = self.tree.store.bytes();
        let copy = (self.bytes_at_maintenance >= MIN_BYTES_TO_SLICE).then(|| self.tree.compacted());
        let maintenance = Maintenance {
            store: std::mem::take(&mut self.tree.store),
            roots,
            collect_at: self.collect_at,
            memory_limit: self.memory_limit,
            has_dropped_memos: false,
            has_dropped_step: false,
        };
        let work = Resumable::new(maintenance.make_room());
        if let Some(copy) = copy {
            self.tree = copy;
            self.populations = Populations::default();
            self.maintenance = Some(work);
            return Ok(());
        }
        let mut maintenance = work.finish();
        self.tree.store = std::mem::take(&mut maintenance.store);
        self.tree.root = maintenance.roots[0];
        self.end_maintenance(maintenance, step)
    }

    fn end_maintenance(&mut self, maintenance: Maintenance, step: Step) -> Result<(), OutOfMemory> {
        self.populations = Populations::default();
        self.in_progress = maintenance.roots;
        self.collect_at = maintenance.collect_at;
        self.has_dropped_memos |= maintenance.has_dropped_memos;
        if maintenance.has_dropped_step {
            let shorter = step.log().checked_sub(1).ok_or(OutOfMemory)? / 2;
            self.generations_run = 0;
            self.first_step = 1 << shorter;
        }
        Ok(())
    }

    /// Collects garbage early for a small pattern, whose short steps rarely reuse old memos. It waits
    /// for a step to end: a step that lost its nodes after each slice might never finish.
    fn collect_if_small(&mut self) {
        let is_in_step = self.jump.is_in_progress() || !self.in_progress.is_empty();
        if self.is_small && !is_in_step && self.bytes() >= SMALL_COLLECTION_BYTES {
            if self.bytes() < 4 * SMALL_COLLECTION_BYTES {
                self.populations = Populations::default();
                let roots = std::slice::from_mut(&mut self.tree.root);
                finish(self.tree.store.collect_garbage(roots, Memos::Keep, Capacity::Fit));
            }
            self.is_small = self.bytes() < SMALL_COLLECTION_BYTES / 2;
        }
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
            let step = self.next_step(run);
            if let Some(work) = &mut self.maintenance {
                run.work_done += Resumable::<Maintenance>::WORK_PER_BATCH;
                if let Poll::Ready(mut maintenance) = work.resume() {
                    self.maintenance = None;
                    self.tree.move_into(std::mem::take(&mut maintenance.store));
                    self.end_maintenance(maintenance, step)?;
                }
            } else if self.tree.store.bytes_once_grown(Store::CROWDED) > self.tree.store.bytes() {
                self.begin_maintenance(step)?;
            } else if self.jump(step, run) {
                run.generation += step.generations();
                self.generations_run += step.generations();
            }
        }
        self.tree.shrink();
        Ok(())
    }

    fn state(&self, point: Point) -> u8 {
        self.tree.state(point)
    }

    fn set(&mut self, point: Point, state: u8) {
        self.tree.set(point, state);
        self.generations_run = 0;
        self.first_step = FIRST_STEP_GENERATIONS;
    }

    fn population(&mut self) -> u128 {
        self.populations.of(&self.tree, self.tree.root, self.tree.level)
    }

    fn census(&mut self) -> Box<Census> {
        if self.tree.resolution.is_bytes() { self.tree.census() } else { Box::new([0; 256]) }
    }

    fn bounds(&self) -> Option<Bounds> {
        self.tree.bounds()
    }

    fn paint(&mut self, frame: &mut Frame) {
        paint::paint(&mut self.tree, &mut self.populations, frame);
    }

    fn to_tree(&self) -> Tree {
        self.tree.compacted()
    }

    fn bytes(&self) -> usize {
        let at_maintenance = if self.maintenance.is_some() { self.bytes_at_maintenance } else { 0 };
        self.tree.store.bytes() + self.populations.bytes() + at_maintenance
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cells, Pattern, Rule, RunOptions};

    #[test]
    fn a_run_is_cut_into_steps_that_lengthen() {
        let setup = Setup { rule: Rule::default(), memory_limit: 1 << 20, compiler: None };
        for length in [2, 6, 1000, 65_536, 1_000_000, 1_000_000_000_000] {
            let mut hashlife = HashLife::new(Tree::default(), &setup).unwrap();
            let mut steps = Vec::new();
            while hashlife.generations_run < length {
                steps.push(hashlife.stride(length - hashlife.generations_run));
                hashlife.generations_run += steps[steps.len() - 1];
            }
            assert!(steps.is_sorted() && steps.len() <= 5 * length.ilog2() as usize, "{steps:?}");
            assert_eq!(hashlife.generations_run, length);
        }
    }

    #[test]
    fn a_large_store_is_maintained_in_slices_between_which_the_cells_can_be_read_and_edited() {
        const LIMIT: usize = 2 * MIN_BYTES_TO_SLICE;
        let area = Bounds::spanning(Point::new(0, 0), Point::new(767, 767));
        let soup = Pattern::from(Cells::soup(area, 1).unwrap());
        let setup = Setup { rule: soup.rule.clone(), memory_limit: LIMIT, compiler: None };
        let mut hashlife = HashLife::new(soup.cells.tree().clone(), &setup).unwrap();
        let mut tiles =
            RunOptions { engine: EngineKind::Tiles, ..RunOptions::default() }.start(&soup).unwrap();
        let (mut generation, mut slices_in_maintenance) = (0, 0);
        while generation < 4096 {
            let mut run = Run { generation, target: 4096, work_done: 0, work_limit: 16_384 };
            hashlife.advance(&mut run).unwrap();
            assert!(run.work_done < 2 * run.work_limit && hashlife.tree.store.bytes() <= LIMIT);
            generation = run.generation;
            slices_in_maintenance += u32::from(hashlife.maintenance.is_some());
            if hashlife.maintenance.is_some() && slices_in_maintenance % 10 == 0 {
                tiles.run_to(generation).unwrap();
                assert_eq!(hashlife.population(), tiles.population());
                let cell = Point::new(slices_in_maintenance.into(), 300);
                hashlife.set(cell, 1);
                tiles.set_state(cell, 1);
            }
        }
        tiles.run_to(generation).unwrap();
        assert!(slices_in_maintenance >= 10, "{slices_in_maintenance}");
        assert_eq!(Cells::from_tree(hashlife.to_tree()), tiles.cells());
    }
}
