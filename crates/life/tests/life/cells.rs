//! Operations on trees of cells do what they would on a plain list.

use gridplay_life::{Cells, Point, Turn};
use proptest::prelude::*;

use crate::support::{area, areas, pattern, seeded, soups};

fn mapped(cells: &Cells, change: impl Fn(Point) -> Option<Point>) -> Cells {
    cells.to_points().into_iter().filter_map(change).collect()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn moving(cells in soups(), dx in -99..99i64, dy in -99..99i64, log in 0..54u32) {
        let dx = dx << log;
        prop_assert_eq!(cells.moved(dx, dy).unwrap(), mapped(&cells, |at| Some(Point::new(at.x + dx, at.y + dy))));
    }

    #[test]
    fn cutting_and_joining(cells in soups(), other in soups(), area in areas()) {
        prop_assert_eq!(cells.inside(area), mapped(&cells, |at| area.contains(at).then_some(at)));
        prop_assert_eq!(cells.outside(area), mapped(&cells, |at| (!area.contains(at)).then_some(at)));
        prop_assert_eq!(cells.union(&other), cells.to_points().into_iter().chain(other.to_points()).collect());
    }
}

#[test]
fn turning() {
    let given = pattern("3o$o!").cells;
    for (turn, expected) in [
        (Turn::Clockwise, "2o$bo$bo!"),
        (Turn::Anticlockwise, "o$o$2o!"),
        (Turn::FlipHorizontal, "3o$2bo!"),
        (Turn::FlipVertical, "o$3o!"),
    ] {
        assert_eq!(given.turned(turn).unwrap(), pattern(expected).cells, "{turn:?}");
    }
}

#[test]
fn a_soup_is_half_full_and_follows_its_seed() {
    let soup = |seed| Cells::soup(area(-50, 7, 200, 100), seed).unwrap();
    assert_eq!(soup(1).bounds(), Some(area(-50, 7, 200, 100)));
    assert!(soup(1).population().abs_diff(10_000) < 300);
    assert_eq!(soup(1), soup(1));
    assert_ne!(soup(1), soup(2));
}
