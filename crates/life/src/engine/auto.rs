//! Chooses between tiles and HashLife by what the run is costing.
//!
//! What tiles cost is easy to predict: so much for each tile that is awake, every generation. What
//! HashLife costs is found only by trying. So tiles put up a stake, a small share of their work past
//! or foreseen. HashLife takes over with that stake, earns what tiles would have spent on each
//! generation that it completes, and hands back when it is in debt. A lost stake is put up again
//! only when it can be doubled, which bounds the waste.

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
/// A smaller stake would go on moving the cells to HashLife and back.
const LEAST_STAKE_PER_BLOCK: f64 = 150.0;
const LEAST_STAKE: f64 = 16_384.0;
/// Some milliseconds, which any run that is not short can spare.
const SMALL_CHANGE: f64 = 120_000.0;
/// A tree with a block for each this many bytes of its own is too repetitive to unpack into tiles.
const BYTES_PER_BLOCK_OF_REPETITIVE: u64 = 32;

pub(super) struct Auto {
    running: Running,
    rule: Rule,
    memory_limit: usize,
    /// The work on tiles for one block and one generation, as last measured.
    work_per_block: f64,
    lost_stake: f64,
}

enum Running {
    Tiles { engine: Box<Tiles>, spent: f64 },
    HashLife { engine: Box<HashLife>, account: Account },
}

/// HashLife's standing. Counting blocks takes time, so generations are priced only when in debt.
#[derive(Default)]
struct Account {
    /// `None` at the start and after an edit, when it is staked afresh.
    balance: Option<f64>,
    unpaid_generations: u64,
    /// The generations of the step under way that have been paid for in advance.
    advance: u64,
}

/// What may be risked on HashLife, with `remaining` generations to go at `rate` work each on tiles.
/// The further the target, the likelier that chaos ends and order pays.
fn stake_on_foresight(rate: f64, remaining: u64) -> f64 {
    let remaining = remaining as f64;
    let generations_worth = (remaining * remaining / 4e6).min(8192.0);
    (rate * generations_worth).max((rate * remaining / 8.0).min(SMALL_CHANGE))
}

fn stake_on_hindsight(spent: f64, remaining: u64) -> f64 {
    spent * (remaining as f64 / 1e6).clamp(1.0 / 48.0, 0.5)
}

fn least_stake(blocks: u64) -> f64 {
    LEAST_STAKE.max(blocks as f64 * LEAST_STAKE_PER_BLOCK)
}

impl Auto {
    pub fn new(tree: &Tree, rule: &Rule, memory_limit: usize) -> Result<Self, OutOfMemory> {
        let blocks = tree.block_count();
        let is_repetitive = blocks
            > (LEAST_STAKE as u64).max(tree.store.bytes() as u64 / BYTES_PER_BLOCK_OF_REPETITIVE);
        let running = if is_repetitive || !Tiles::fits(blocks, memory_limit / 2) {
            Running::hash_life(tree.clone(), rule, memory_limit, None)?
        } else {
            Running::tiles(tree, rule, memory_limit)?
        };
        Ok(Self { running, rule: *rule, memory_limit, work_per_block: 1.0, lost_stake: 0.0 })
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
    fn review(&mut self, work: f64, generations: u64, remaining: u64) {
        let (rule, memory_limit) = (&self.rule, self.memory_limit);
        let successor = match &mut self.running {
            Running::Tiles { engine, spent } => {
                *spent += work;
                let rate = work / generations.max(1) as f64;
                self.work_per_block = rate / engine.count().max(1) as f64;
                let stake =
                    stake_on_foresight(rate, remaining).max(stake_on_hindsight(*spent, remaining));
                if stake < least_stake(engine.count()).max(2.0 * self.lost_stake) {
                    return;
                }
                self.lost_stake = stake;
                Running::hash_life(engine.to_tree(), rule, memory_limit, Some(stake))
            }
            Running::HashLife { engine, account } => {
                account.unpaid_generations += generations;
                if account.balance.is_some_and(|balance| balance >= work) {
                    return account.balance = account.balance.map(|balance| balance - work);
                }
                let blocks = engine.tree().block_count();
                let rate = blocks as f64 * self.work_per_block;
                // Winnings beyond a stake are let go, so that chaos is noticed when it breaks out.
                let most = stake_on_foresight(rate, remaining).max(least_stake(blocks));
                let balance = account.settle(work, rate, most, engine.stride(remaining));
                if balance >= most {
                    self.lost_stake = 0.0;
                }
                if balance >= 0.0 || !Tiles::fits(blocks, memory_limit / 2) {
                    return account.balance = Some(if balance < 0.0 { most } else { balance });
                }
                Running::tiles(engine.tree(), rule, memory_limit)
            }
        };
        if let Ok(successor) = successor {
            self.running = successor;
        }
    }
}

impl Running {
    fn tiles(tree: &Tree, rule: &Rule, memory_limit: usize) -> Result<Self, OutOfMemory> {
        Ok(Self::Tiles { engine: Box::new(Tiles::new(tree, rule, memory_limit)?), spent: 0.0 })
    }

    fn hash_life(
        tree: Tree,
        rule: &Rule,
        memory_limit: usize,
        balance: Option<f64>,
    ) -> Result<Self, OutOfMemory> {
        let account = Account { balance, ..Account::default() };
        Ok(Self::HashLife { engine: Box::new(HashLife::new(tree, rule, memory_limit)?), account })
    }
}

impl Account {
    /// The balance, once generations are paid for at `rate`. A step yields nothing until it ends,
    /// so half of the `stride` under way is paid in advance.
    fn settle(&mut self, work: f64, rate: f64, most: f64, stride: u64) -> f64 {
        let completed = std::mem::take(&mut self.unpaid_generations) as f64;
        let earned = rate * (completed - std::mem::replace(&mut self.advance, stride / 2) as f64);
        self.balance.map_or(most, |balance| most.min(balance + earned)) - work
            + rate * self.advance as f64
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
                (Ok(()), _) => self.review(stretch.work_done as f64, generations, run.remaining()),
                // Cells that overflow as tiles may well repeat enough to fit as a tree.
                (Err(OutOfMemory), Running::Tiles { engine, .. }) => {
                    self.running =
                        Running::hash_life(engine.to_tree(), &self.rule, self.memory_limit, None)?;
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
        if let Running::HashLife { account, .. } = &mut self.running {
            *account = Account::default();
        }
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
