//! Why a cell does what it does, in the terms of its rule.

pub(crate) mod actor;
pub mod reason;
mod states;

use crate::cells::geometry::{Bounds, Point};
use crate::engine::universe::Universe;
use crate::rule::{CENTRE, TruthTable};
use actor::NEIGHBOUR_EVENTS;
use reason::{Arranged, Fate, Reason, Sequel};

/// What happens to one cell next, and why.
///
/// ```
/// use gridplay_life::reason::{Fate, Reason};
/// use gridplay_life::{Explanation, Point, Universe};
///
/// let blinker = Universe::new(&"3o!".parse()?)?;
/// let why = Explanation::of(&blinker, Point::new(1, 1));
/// assert!(matches!(why.reason, Reason::Count { count: 3, fate: Fate::Birth, .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    neighbours: Vec<(Point, bool)>,
    will_live: bool,
    /// Why it does what it does.
    pub reason: Reason,
    /// What more there is to say.
    pub sequel: Option<Sequel>,
}

impl Explanation {
    /// Routes the events of `universe` to the cell at `point`, and notes its answer.
    pub fn of(universe: &Universe, point: Point) -> Self {
        let point = Bounds::spanning(point, point).top_left();
        if universe.rule().needs_bytes() {
            states::explain(universe, point)
        } else {
            Self::by_counting(universe, point, &|cell| universe.is_alive(cell))
        }
    }

    /// The cell's neighbours, and whether each counts as alive.
    pub fn neighbours(&self) -> &[(Point, bool)] {
        &self.neighbours
    }

    /// Whether the cell is alive in the next generation.
    pub fn will_live(&self) -> bool {
        self.will_live
    }

    /// As the rule's lists of births and survivals have it.
    fn by_counting(universe: &Universe, point: Point, is_alive: &dyn Fn(Point) -> bool) -> Self {
        let rule = universe.rule();
        let mask = rule.neighbourhood().mask();
        let counted = point.around().into_iter().enumerate();
        let senders: Vec<_> = counted
            .filter(|&(direction, _)| NEIGHBOUR_EVENTS[direction] & mask != 0)
            .filter_map(|(direction, near)| Some((direction, seen_from(point, near, universe)?)))
            .map(|(direction, near)| (direction, near, is_alive(near)))
            .collect();

        // Under B0, this is the table that emulates the rule in this generation.
        let table = rule.phases()[(universe.generation() % 2) as usize];
        let events =
            senders.iter().filter(|(.., is_live)| *is_live).map(|&(direction, ..)| direction);
        let (count, is_alive) = (events.clone().count() as u32, is_alive(point));
        let cells = events.clone().map(|direction| NEIGHBOUR_EVENTS[direction]).sum();
        let will_live = actor::answer(&table, is_alive, events);
        let fate = match Fate::of(is_alive, will_live) {
            Fate::Death => cause_of_death(&table, mask, count),
            fate => fate,
        };
        let arranged = match rule.kind().life_like().filter(|it| count > 0 && it.counts().is_none())
        {
            None => Arranged::Anyhow,
            Some(rule) => rule.letter_of(cells).map_or(Arranged::JustSo, Arranged::As),
        };
        Self {
            neighbours: senders.into_iter().map(|(_, near, is_live)| (near, is_live)).collect(),
            will_live,
            reason: Reason::Count { count, arranged, fate },
            sequel: None,
        }
    }
}

/// The cell that `point` sees at `near`, which on a bounded grid may be across a join.
fn seen_from(point: Point, near: Point, universe: &Universe) -> Option<Point> {
    let Some(grid) = universe.rule().grid() else { return Some(near) };
    grid.cell_at(near).filter(|_| grid.bounds().contains(point))
}

fn cause_of_death(table: &TruthTable, mask: usize, count: u32) -> Fate {
    let survivable = (0..TruthTable::SIZE).filter(|&state| state & CENTRE != 0 && table.get(state));
    let mut counts = survivable.map(|state| (state & mask).count_ones());
    match (counts.clone().any(|enough| enough <= count), counts.any(|enough| enough >= count)) {
        (false, true) => Fate::Underpopulation,
        (true, false) => Fate::Overpopulation,
        _ => Fate::Death,
    }
}
