//! Splits cells into groups that do not affect each other.
//!
//! Every cell starts in a group of its own and hands it down to the cells that it helps to make.
//! Groups merge where they touch, and where a cell between them would fare differently if one of
//! them were alone. So two blocks side by side stay two, and the pieces of a pulsar become one.

use rustc_hash::FxHashMap;

use crate::geometry::Point;
use crate::rule::RuleTable;

/// Union-find over the first generation's cells.
struct Groups(Vec<usize>);

impl Groups {
    fn find(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }
}

/// The groups of `cells` that do not interact for `generations`, under `phases` in turn.
pub(super) fn independent_groups(
    cells: &[Point],
    phases: [RuleTable; 2],
    generations: u64,
) -> Vec<Vec<Point>> {
    let mut groups = Groups((0..cells.len()).collect());
    let mut live: FxHashMap<Point, usize> = cells.iter().copied().zip(0..).collect();
    for table in phases.iter().cycle().take(generations as usize) {
        live = step(&live, table, &mut groups);
    }
    let mut members = vec![Vec::new(); cells.len()];
    for (index, &cell) in cells.iter().enumerate() {
        members[groups.find(index)].push(cell);
    }
    members.retain(|group| !group.is_empty());
    members
}

fn step(
    live: &FxHashMap<Point, usize>,
    table: &RuleTable,
    groups: &mut Groups,
) -> FxHashMap<Point, usize> {
    // For each cell, the group at each place of its 3 × 3 square, by bit of a table index.
    let mut squares = FxHashMap::<Point, [Option<u32>; 9]>::default();
    for (cell, &member) in live {
        let group = Some(groups.find(member) as u32);
        for bit in 0..9 {
            squares.entry(Point::new(cell.x + bit % 3 - 1, cell.y + bit / 3 - 1)).or_default()
                [bit as usize] = group;
        }
    }
    let mut next = FxHashMap::default();
    for (cell, square) in squares {
        let lives_among = |counts: &dyn Fn(u32) -> bool| {
            table.get((0..9).map(|bit| usize::from(square[bit].is_some_and(counts)) << bit).sum())
        };
        let (lives, mut present) = (lives_among(&|_| true), square.into_iter().flatten());
        let Some(first) = present.clone().next() else { continue };
        let is_shared = present.clone().any(|group| group != first);
        if is_shared
            && (lives
                || square[4].is_some()
                || present.any(|group| lives_among(&|other| other == group)))
        {
            for group in square.into_iter().flatten() {
                let root = groups.find(group as usize);
                groups.0[root] = groups.find(first as usize);
            }
        }
        if lives {
            next.insert(cell, first as usize);
        }
    }
    next
}
