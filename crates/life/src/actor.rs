//! Life as a model for teaching: each cell is an actor that knows only the events it is sent.
//!
//! The world sends a cell one event for each live neighbour, and each moves the cell to its next
//! state. On the clock event, the cell answers. A state is an index into the rule's table,
//! so both kinds of event are lookups, with no conditionals.

use std::fmt;

use crate::geometry::Point;
use crate::rule::{CENTRE, Rule, RuleTable};
use crate::universe::Universe;

/// What a live neighbour adds to a cell's state, by its direction: NW N NE W E SW S SE.
const NEIGHBOUR_EVENTS: [usize; 8] = [256, 128, 64, 32, 8, 4, 2, 1];

#[derive(Clone, Copy)]
struct Actor {
    state: usize,
}

impl Actor {
    fn new(is_alive: bool) -> Self {
        Self { state: [0, CENTRE][usize::from(is_alive)] }
    }

    fn on_neighbour(self, direction: usize) -> Self {
        Self { state: self.state | NEIGHBOUR_EVENTS[direction] }
    }

    fn on_clock(self, rule: &RuleTable) -> bool {
        rule.get(self.state)
    }
}

/// What happens to one cell next, and why. It displays as a sentence.
///
/// ```
/// use gridplay_life::{Explanation, Point, Universe};
///
/// let blinker = Universe::new(&"3o!".parse()?)?;
/// let why = Explanation::of(&blinker, Point::new(1, 1));
/// assert_eq!(why.to_string(), "This empty cell has 3 live neighbours, so it comes alive: birth.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    neighbours: Vec<(Point, bool)>,
    is_alive: bool,
    will_live: bool,
    /// The rule, or for B0, the table that emulates it in this generation.
    table: RuleTable,
    rule: Rule,
}

impl Explanation {
    /// Routes the events of `universe` to the cell at `point`, and notes its answer.
    pub fn of(universe: &Universe, point: Point) -> Self {
        let rule = universe.rule();
        let point = crate::geometry::Bounds::spanning(point, point).top_left();
        let counted = point.around().into_iter().enumerate().filter(|&(direction, _)| {
            NEIGHBOUR_EVENTS[direction] & rule.neighbourhood().mask() != 0
        });
        let is_on_grid = rule.grid().is_none_or(|grid| grid.bounds().contains(point));
        let senders: Vec<_> = counted
            .filter(|_| is_on_grid)
            .filter_map(|(direction, near)| {
                Some((direction, rule.grid().map_or(Some(near), |grid| grid.cell_at(near))?))
            })
            .map(|(direction, near)| (direction, near, universe.is_alive(near)))
            .collect();

        let (is_alive, table) =
            (universe.is_alive(point), rule.phases()[(universe.generation() % 2) as usize]);
        let events =
            senders.iter().filter(|(_, _, is_live)| *is_live).map(|&(direction, ..)| direction);
        let will_live = events.fold(Actor::new(is_alive), Actor::on_neighbour).on_clock(&table);
        let neighbours = senders.into_iter().map(|(_, near, is_live)| (near, is_live)).collect();
        Self { neighbours, is_alive, will_live, table, rule }
    }

    /// The cell's neighbours, and whether each is alive.
    pub fn neighbours(&self) -> &[(Point, bool)] {
        &self.neighbours
    }

    /// Whether the cell is alive in the next generation.
    pub fn will_live(&self) -> bool {
        self.will_live
    }

    fn cause_of_death(&self, count: u32) -> &'static str {
        let mask = self.rule.neighbourhood().mask();
        let survivable =
            (0..RuleTable::SIZE).filter(|&state| state & CENTRE != 0 && self.table.get(state));
        let mut counts = survivable.map(|state| (state & mask).count_ones());
        match (counts.clone().any(|enough| enough <= count), counts.any(|enough| enough >= count)) {
            (false, true) => "too few, so it dies: underpopulation",
            (true, false) => "too many, so it dies: overpopulation",
            _ => "and under this rule it dies",
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.neighbours.iter().filter(|(_, is_live)| *is_live).count() as u32;
        let (cell, fate) = match (self.is_alive, self.will_live) {
            (false, false) => ("empty", "so it stays empty"),
            (false, true) => ("empty", "so it comes alive: birth"),
            (true, true) => ("live", "so it stays alive: survival"),
            (true, false) => ("live", self.cause_of_death(count)),
        };
        let plural = if count == 1 { "" } else { "s" };
        let arranged =
            if count > 0 && self.rule.counts().is_none() { " in this arrangement" } else { "" };
        write!(f, "This {cell} cell has {count} live neighbour{plural}{arranged}, {fate}.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALIVE: bool = true;
    const DEAD: bool = false;

    /// Given these events from neighbours, the cell's answer to the clock.
    fn answer(rule: &str, was: bool, events: &[usize]) -> bool {
        let table = rule.parse::<Rule>().unwrap().phases()[0];
        events.iter().copied().fold(Actor::new(was), Actor::on_neighbour).on_clock(&table)
    }

    #[test]
    fn given_fewer_than_two_events_a_live_cell_answers_dead() {
        assert_eq!([answer("Life", ALIVE, &[]), answer("Life", ALIVE, &[3])], [DEAD; 2]);
    }

    #[test]
    fn given_two_or_three_events_a_live_cell_answers_alive() {
        assert_eq!([answer("Life", ALIVE, &[0, 7]), answer("Life", ALIVE, &[5, 1, 2])], [ALIVE; 2]);
    }

    #[test]
    fn given_four_events_a_live_cell_answers_dead() {
        assert_eq!(answer("Life", ALIVE, &[0, 1, 2, 3]), DEAD);
    }

    #[test]
    fn given_three_events_and_no_other_number_a_dead_cell_answers_alive() {
        for count in 0..=8 {
            assert_eq!(answer("Life", DEAD, &[0, 1, 2, 3, 4, 5, 6, 7][..count]), count == 3);
        }
    }

    #[test]
    fn given_a_hensel_rule_the_directions_of_the_events_matter() {
        assert_eq!(
            [answer("B2-a/S12", DEAD, &[0, 1]), answer("B2-a/S12", DEAD, &[0, 2])],
            [DEAD, ALIVE]
        );
    }
}
