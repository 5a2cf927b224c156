//! Runs one soup after another, until each is proved to have settled or has used up its budget.

use std::rc::Rc;

use super::census::{Census, Lifespan};
use super::fleet::Fleet;
use super::formation::{self, Formation};
use super::islands::Islands;
use super::memo::{Kind, Memo, Periodic};
use super::records::Records;
use super::rhythm::{INTERVAL, Rhythm};
use super::{SearchError, SoupSearch};
use crate::analysis::meter::Meter;
use crate::analysis::object::trajectory::Trajectory;
use crate::analysis::object::velocity::Velocity;
use crate::analysis::{Analysis, Behaviour};
use crate::cells::geometry::{Bounds, Point};
use crate::engine::bit_tiles::Dish;
use crate::engine::kernel::Compiler;
use crate::resumable::finish;
use crate::rule::Rule;

/// In the middle of a tile, a young soup wakes fewer of the tiles round it.
const SOUP_OFFSET: i64 = 8;
/// How often lone spaceships are looked for.
const SHIP_INTERVAL: u64 = 4 * INTERVAL;
/// A soup's budget. A Life soup takes on average some thousands of steps of a tile.
const MAX_TILE_STEPS: u64 = 3_000_000;
const MAX_TILES: usize = 4096;
const MAX_GENERATIONS: u64 = 1 << 17;
/// The most cells times generations that one proof may study.
const MAX_CELL_GENERATIONS: u64 = 2_000_000;
/// Identify's census is slow, so it waits for this many tries in a row, each in another phase. A
/// collision gets more, since it usually comes. It may also be an illusion, as when a ship is one part
/// of an oscillator.
const TRIES_BEFORE_SURVEY: u32 = 5;
const TRIES_BEFORE_SURVEY_OF_COLLISION: u32 = 16;

/// Runs the soups of one search, in any order, on one thread.
///
/// ```
/// use gridplay_life::{HashSymmetry, Rule, Searcher, SoupSearch};
///
/// let search = SoupSearch { root: "abc".to_owned(), symmetry: HashSymmetry::C1 };
/// let mut searcher = Searcher::new(search, &Rule::default(), None)?;
/// for number in 0..100 {
///     searcher.run(number);
/// }
/// assert_eq!(searcher.take_census().objects["xs4_33"].name.as_deref(), Some("Block"));
/// # Ok::<(), gridplay_life::SearchError>(())
/// ```
pub struct Searcher {
    soups: Soups,
    dish: Dish,
    fleet: Fleet,
    rhythm: Rhythm,
    islands: Islands,
    memo: Memo,
    /// The longest-lived soups, and the diehards.
    records: [Records; 2],
    count: u64,
    unsettled: Vec<u64>,
}

struct Soups {
    search: SoupSearch,
    rule: Rule,
    compiler: Option<Compiler>,
}

/// Why the islands do not prove that a soup has settled.
enum Doubt {
    /// A ship is heading for something, and time will tell.
    Collision,
    /// An island does not repeat by itself, or comes too near another.
    Entangled,
}

impl Searcher {
    /// For `compiler`, see [`RunOptions`](crate::RunOptions).
    pub fn new(
        search: SoupSearch,
        rule: &Rule,
        compiler: Option<Compiler>,
    ) -> Result<Self, SearchError> {
        let rule = SoupSearch::rule_for(rule)?;
        Ok(Self {
            dish: Dish::new(&rule, compiler),
            memo: Memo::new(&rule),
            soups: Soups { search, rule, compiler },
            fleet: Fleet::default(),
            rhythm: Rhythm::default(),
            islands: Islands::default(),
            records: Default::default(),
            count: 0,
            unsettled: Vec::new(),
        })
    }

    /// Saves measuring soups that cannot beat the [records](Census::records_to_beat) of earlier ones.
    /// It holds until the census is next taken.
    pub fn set_records_to_beat(&mut self, lifespans: [u64; 2]) {
        for (records, to_beat) in self.records.iter_mut().zip(lifespans) {
            records.to_beat = to_beat;
        }
    }

    /// Runs the soup with this number, and returns whether it settled.
    pub fn run(&mut self, number: u64) -> bool {
        self.count += 1;
        let Some(kinds) = self.settle(number) else {
            self.unsettled.push(number);
            return false;
        };
        kinds.iter().for_each(|&kind| self.memo.count(kind, number));
        let candidate = Lifespan { soup: number, generations: self.dish.generation() };
        self.records[usize::from(kinds.is_empty())]
            .consider(candidate, |it| self.soups.lifespan(it));
        true
    }

    /// The result of the soups that have been run since the last call.
    pub fn take_census(&mut self) -> Census {
        let [longest, diehards] =
            self.records.each_mut().map(|it| it.take(|it| self.soups.lifespan(it)));
        self.unsettled.sort_unstable();
        Census {
            soups: std::mem::take(&mut self.count),
            objects: self.memo.take_finds(),
            longest,
            diehards,
            unsettled: std::mem::take(&mut self.unsettled),
        }
    }

    /// Where and when the soup with this number makes the object with this apgcode, if it does.
    pub fn trace(&mut self, number: u64, apgcode: &str) -> Option<Formation> {
        self.settle(number)?;
        let (cells, settled_at) = (self.islands.all_cells(), self.islands.generation());
        let object = finish(formation::find(&cells, &self.soups.rule, apgcode))?;
        self.start(number);
        let (generation, place) = formation::replay(&object, settled_at, &mut self.dish)?;
        Some(Formation { generation, place: place.diagonally(-SOUP_OFFSET) })
    }

    fn start(&mut self, number: u64) {
        let points = self.soups.search.soup(number).points();
        self.dish.start(points.into_iter().map(|cell| cell.diagonally(SOUP_OFFSET)));
    }

    /// The objects that the soup leaves.
    fn settle(&mut self, number: u64) -> Option<Vec<Kind>> {
        self.start(number);
        self.fleet.clear();
        self.rhythm.clear();
        while self.dish.tile_steps() < MAX_TILE_STEPS
            && self.dish.tile_count() < MAX_TILES
            && self.dish.generation() < MAX_GENERATIONS
        {
            if self.dish.generation().is_multiple_of(SHIP_INTERVAL) {
                self.fleet.take_lone_ships(&mut self.dish, &mut self.memo);
            }
            self.fleet.put_back_threatened(&mut self.dish);
            self.dish.run(INTERVAL - self.dish.generation() % INTERVAL);
            let population =
                self.dish.population() + self.fleet.population_at(self.dish.generation());
            if let Some(generations) = self.rhythm.observe(population) {
                let max_period =
                    generations.min(MAX_CELL_GENERATIONS / u64::from(population.max(1)));
                if let Some(kinds) = self.prove_settled(max_period) {
                    return Some(kinds);
                }
            }
        }
        None
    }

    fn prove_settled(&mut self, max_period: u64) -> Option<Vec<Kind>> {
        self.fleet.put_back_all(&mut self.dish);
        self.islands.cut(&mut self.dish);
        let patience = match self.kinds_of_islands(max_period) {
            Ok(kinds) => return Some(kinds),
            Err(Doubt::Entangled) => TRIES_BEFORE_SURVEY,
            Err(Doubt::Collision) => TRIES_BEFORE_SURVEY_OF_COLLISION,
        };
        self.rhythm.tries().is_multiple_of(patience).then_some(())?;
        finish(self.memo.kinds_in(&self.islands.all_cells(), max_period, &Meter::unlimited()))
    }

    fn kinds_of_islands(&mut self, max_period: u64) -> Result<Vec<Kind>, Doubt> {
        let mut placed = Vec::with_capacity(64);
        for cells in self.islands.iter() {
            let island = self.memo.island(cells, max_period).ok_or(Doubt::Entangled)?;
            placed.push((island.envelope.shifted(cells[0].x, cells[0].y), island));
        }
        check_apart(&mut placed)?;
        let mut kinds = Vec::with_capacity(2 * placed.len());
        placed.iter().for_each(|(_, island)| kinds.extend_from_slice(&island.kinds));
        Ok(kinds)
    }
}

/// Checks that no two islands ever meet. Each comes with its envelope.
fn check_apart(islands: &mut [(Bounds, Rc<Periodic>)]) -> Result<(), Doubt> {
    // The way that islands are cut has already proved it for the quiet ones among themselves.
    let rest = Velocity::new(Point::default(), 1);
    let is_quiet = |island: &Periodic| island.period <= 2 && island.velocity == rest;
    islands.sort_unstable_by_key(|(_, island)| !is_quiet(island));
    let (quiet, restless) = islands.split_at(islands.partition_point(|(_, it)| is_quiet(it)));
    let trajectory = |area, velocity| Trajectory { area, velocities: [velocity; 2] };
    let all_quiet =
        quiet.iter().map(|it| it.0).reduce(Bounds::union).map(|area| trajectory(area, rest));
    let mut doubt = None;
    for (index, (area, island)) in restless.iter().enumerate() {
        let own = trajectory(*area, island.velocity);
        let is_clear = all_quiet.as_ref().is_none_or(|all| own.never_meets(all));
        for (area, other) in restless[..index].iter().chain(if is_clear { &[] } else { quiet }) {
            if !own.never_meets(&trajectory(*area, other.velocity)) {
                if island.velocity != other.velocity {
                    return Err(Doubt::Collision);
                }
                doubt = Some(Doubt::Entangled);
            }
        }
    }
    doubt.map_or(Ok(()), Err)
}

impl Soups {
    fn lifespan(&self, number: u64) -> Option<u64> {
        match Analysis::new(&self.search.pattern(number, &self.rule), self.compiler)
            .finish()
            .behaviour
        {
            Behaviour::Settles { at } | Behaviour::Dies { at } => Some(at),
            _ => None,
        }
    }
}
