//! Chooses between tiles and HashLife by what the run is costing.
//!
//! What tiles cost is easy to predict: so much for each tile that is awake, every generation. What
//! HashLife costs is found only by trying. So tiles set aside a small share of their work, past and
//! foreseen, as a stake. HashLife takes over with that stake, earns what tiles would have spent on
//! each generation that it completes, and hands back when it is in debt.

use super::hashlife::HashLife;
use super::tiles::Tiles;
use super::{Engine, EngineKind, Run};
use crate::frame::Frame;
use crate::geometry::{Bounds, Point};
use crate::memory::OutOfMemory;
use crate::rule::Rule;
use crate::tree::Tree;

/// The work between two looks at the accounts.
const REVIEW_INTERVAL: u64 = 8_192;
/// The stake is the work done on tiles over this, plus the work foreseen over the next.
const SHARE_OF_SPENT: u64 = 24;
const SHARE_OF_FORESEEN: u64 = 256;
/// A smaller stake would go on moving the cells to HashLife and back.
const LEAST_STAKE_PER_TILE: u64 = 100;
const LEAST_STAKE: u64 = 16_384;
/// A tree with this many blocks for each byte of its own is too repetitive to unpack into tiles.
const BYTES_PER_BLOCK_OF_REPETITIVE: u64 = 32;

pub(super) struct Auto {
    running: Running,
    rule: Rule,
    memory_limit: usize,
    /// The work on tiles for one block and one generation, as last measured.
    work_per_block: f64,
    /// How many trials in a row HashLife has lost. Each doubles the stake that the next must have.
    defeats: u32,
}

enum Running {
    Tiles { engine: Box<Tiles>, spent: u64 },
    HashLife { engine: Box<HashLife>, account: Account },
}

/// HashLife's standing since the last time that tiles were priced.
struct Account {
    stake: u64,
    spent: u64,
    generations: u64,
    blocks: u64,
}

impl Auto {
    pub fn new(tree: &Tree, rule: &Rule, memory_limit: usize) -> Result<Self, OutOfMemory> {
        let blocks = tree.block_count();
        let is_repetitive =
            blocks > LEAST_STAKE.max(tree.store.bytes() as u64 / BYTES_PER_BLOCK_OF_REPETITIVE);
        let running = if is_repetitive || !Tiles::fits(blocks, memory_limit / 2) {
            Running::hash_life(
                tree.clone(),
                rule,
                memory_limit,
                blocks.saturating_mul(LEAST_STAKE_PER_TILE),
            )?
        } else {
            Running::tiles(tree, rule, memory_limit)?
        };
        Ok(Self { running, rule: *rule, memory_limit, work_per_block: 1.0, defeats: 0 })
    }

    fn engine(&self) -> &dyn Engine {
        match &self.running {
            Running::Tiles { engine, .. } => &**engine,
            Running::HashLife { engine, .. } => &**engine,
        }
    }

    fn engine_mut(&mut self) -> &mut dyn Engine {
        match &mut self.running {
            Running::Tiles { engine, .. } => &mut **engine,
            Running::HashLife { engine, .. } => &mut **engine,
        }
    }

    /// Books a stretch of the run, and changes engine if the accounts say so.
    fn review(&mut self, work: u64, generations: u64, remaining: u64) {
        let (rule, memory_limit) = (&self.rule, self.memory_limit);
        let successor = match &mut self.running {
            Running::Tiles { engine, spent } => {
                *spent += work;
                let work_per_generation = work as f64 / generations.max(1) as f64;
                self.work_per_block = work_per_generation / engine.count().max(1) as f64;
                let foreseen = (work_per_generation * remaining as f64) as u64;
                let stake =
                    *spent / SHARE_OF_SPENT + (foreseen / SHARE_OF_FORESEEN >> self.defeats);
                let least = LEAST_STAKE.max(engine.count() * LEAST_STAKE_PER_TILE) << self.defeats;
                (stake >= least)
                    .then(|| Running::hash_life(engine.to_tree(), rule, memory_limit, stake))
            }
            Running::HashLife { engine, account } => {
                account.spent += work;
                account.generations += generations;
                let work_per_block = self.work_per_block;
                let is_in_debt = |account: &Account| {
                    account.spent > account.stake.saturating_add(account.earned(work_per_block))
                };
                if account.spent <= account.stake {
                    return;
                }
                if generations > 0 || is_in_debt(account) {
                    account.blocks = engine.tree().block_count();
                }
                let foreseen = (account.blocks as f64 * work_per_block * remaining as f64) as u64;
                account.stake = account.stake.max(foreseen / SHARE_OF_FORESEEN);
                if !is_in_debt(account) {
                    if generations > 0 && account.earned(work_per_block) > account.spent {
                        self.defeats = 0;
                        account.renew();
                    }
                    return;
                }
                if !Tiles::fits(account.blocks, memory_limit / 2) {
                    return account.renew();
                }
                self.defeats = (self.defeats + 1).min(8);
                Some(Running::tiles(engine.tree(), rule, memory_limit))
            }
        };
        if let Some(Ok(successor)) = successor {
            self.running = successor;
        }
    }
}

impl Running {
    fn tiles(tree: &Tree, rule: &Rule, memory_limit: usize) -> Result<Self, OutOfMemory> {
        Ok(Self::Tiles { engine: Box::new(Tiles::new(tree, rule, memory_limit)?), spent: 0 })
    }

    fn hash_life(
        tree: Tree,
        rule: &Rule,
        memory_limit: usize,
        stake: u64,
    ) -> Result<Self, OutOfMemory> {
        let account = Account { stake, spent: 0, generations: 0, blocks: tree.block_count() };
        Ok(Self::HashLife { engine: Box::new(HashLife::new(tree, rule, memory_limit)?), account })
    }
}

impl Account {
    fn earned(&self, work_per_block: f64) -> u64 {
        (self.generations as f64 * self.blocks as f64 * work_per_block) as u64
    }

    /// Starts a new period. Old winnings are let go, so that chaos is noticed when it breaks out.
    fn renew(&mut self) {
        self.stake = self.spent.max(LEAST_STAKE);
        (self.spent, self.generations) = (0, 0);
    }
}

impl Engine for Auto {
    fn kind(&self) -> EngineKind {
        self.engine().kind()
    }

    fn advance(&mut self, run: &mut Run) -> Result<(), OutOfMemory> {
        while run.goes_on() {
            let work_limit = REVIEW_INTERVAL.min(run.work_limit - run.work_done);
            let mut stretch = Run { work_done: 0, work_limit, ..*run };
            let outcome = self.engine_mut().advance(&mut stretch);
            let generations = stretch.generation - run.generation;
            run.generation = stretch.generation;
            run.work_done += stretch.work_done;
            match (outcome, &self.running) {
                (Ok(()), _) => self.review(stretch.work_done, generations, run.remaining()),
                // Cells that overflow as tiles may well repeat enough to fit as a tree.
                (Err(OutOfMemory), Running::Tiles { engine, .. }) => {
                    self.running = Running::hash_life(
                        engine.to_tree(),
                        &self.rule,
                        self.memory_limit,
                        LEAST_STAKE,
                    )?;
                }
                (Err(OutOfMemory), Running::HashLife { .. }) => return Err(OutOfMemory),
            }
        }
        Ok(())
    }

    fn is_alive(&self, point: Point) -> bool {
        self.engine().is_alive(point)
    }

    fn set(&mut self, point: Point, is_alive: bool) {
        self.engine_mut().set(point, is_alive);
    }

    fn population(&mut self) -> u128 {
        self.engine_mut().population()
    }

    fn bounds(&self) -> Option<Bounds> {
        self.engine().bounds()
    }

    fn paint(&mut self, frame: &mut Frame) {
        self.engine_mut().paint(frame);
    }

    fn to_tree(&self) -> Tree {
        self.engine().to_tree()
    }

    fn bytes(&self) -> usize {
        self.engine().bytes()
    }
}
