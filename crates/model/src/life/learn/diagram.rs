//! A small still picture of a challenge or a lesson, for a table or for paper.
//!
//! Under a hexagonal rule each row is half a square to the left of the one above, as bricks are laid, so
//! that a square touches just its six neighbours.

use gridplay_life::{Bounds, Point};
use gridplay_links::Challenge;

/// Each part is an SVG path, in which a square is one unit wide.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagram {
    pub width: f64,
    pub height: f64,
    pub lines: String,
    pub given: String,
    /// These are dots, so that they differ from given cells on a black and white printer.
    pub added: String,
    /// The squares where nothing may be added.
    pub barred: String,
    /// The area, or the cell in question.
    pub frame: String,
    pub place: String,
}

/// The squares that a diagram shows.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub view: Bounds,
    pub is_hexagonal: bool,
}

impl Layout {
    /// The top left of a square.
    fn corner(self, Point { x, y }: Point) -> (f64, f64) {
        let (origin, rows_below) = (self.view.top_left(), self.view.bottom_right().y - y);
        let shift = if self.is_hexagonal { rows_below as f64 / 2.0 } else { 0.0 };
        ((x - origin.x) as f64 + shift, (y - origin.y) as f64)
    }

    /// The edge of `rect`: down its right side, and back up its left.
    fn outline(self, rect: Bounds) -> String {
        let Some(rect) = rect.intersection(self.view) else { return String::new() };
        let ((x, y), width, steps) =
            (self.corner(rect.top_left()), rect.width(), rect.height() - 1);
        let steps_of = if self.is_hexagonal { ["v1h-.5", "v-1h.5"] } else { ["v1", "v-1"] };
        let [down, up] = steps_of.map(|step| step.repeat(steps as usize));
        format!("M{x} {y}h{width}{down}v1h-{width}{up}z")
    }

    fn outlines(self, rects: impl IntoIterator<Item = Bounds>) -> String {
        rects.into_iter().map(|rect| self.outline(rect)).collect()
    }

    fn squares(self, points: &[Point]) -> String {
        self.outlines(points.iter().map(|&it| Bounds::spanning(it, it)))
    }

    fn dots(self, points: &[Point]) -> String {
        let dot = |(x, y)| format!("M{x} {y}m.1 .5a.4 .4 0 0 0 .8 0a.4 .4 0 0 0 -.8 0");
        points
            .iter()
            .filter(|&&it| self.view.contains(it))
            .map(|&it| dot(self.corner(it)))
            .collect()
    }

    /// A box round each row, and a line between each two of its squares.
    fn lines(self) -> String {
        let (first, last) = (self.view.top_left(), self.view.bottom_right());
        let row = |y| {
            let (left, right) = (Point::new(first.x, y), Point::new(last.x, y));
            let (x, y) = self.corner(left);
            let dividers = "m1 -1v1".repeat(self.view.width() as usize - 1);
            format!("{}M{x} {}{dividers}", self.outline(Bounds::spanning(left, right)), y + 1.0)
        };
        (first.y..=last.y).map(row).collect()
    }
}

impl Diagram {
    pub(super) fn of_cells(cells: &[Point], place: Option<Bounds>, layout: Layout) -> Self {
        Self {
            width: layout.corner(layout.view.top_left()).0 + layout.view.width() as f64,
            height: layout.view.height() as f64,
            lines: layout.lines(),
            given: layout.squares(cells),
            place: layout.outlines(place),
            ..Self::default()
        }
    }

    pub(super) fn of_lesson(cells: &[Point], subject: Option<Point>, layout: Layout) -> Self {
        Self { frame: layout.squares(subject.as_slice()), ..Self::of_cells(cells, None, layout) }
    }

    pub(super) fn of_answer(
        challenge: &Challenge,
        layout: Layout,
        given: &[Point],
        added: &[Point],
    ) -> Self {
        let terms = challenge.terms();
        Self {
            added: layout.dots(added),
            barred: layout.outlines(terms.barred),
            frame: layout.outline(terms.area),
            ..Self::of_cells(given, terms.goal.place(), layout)
        }
    }

    /// The same grid with no cells.
    pub(super) fn blank(&self) -> Self {
        let Self { width, height, lines, place, .. } = self.clone();
        Self { width, height, lines, place, ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn under_a_hexagonal_rule_a_square_touches_just_its_six_neighbours() {
        let view = Bounds::spanning(Point::new(-1, -1), Point::new(1, 1));
        let layout = Layout { view, is_hexagonal: true };
        let middle = layout.corner(Point::default()).0;
        let touches = |x, y| (layout.corner(Point::new(x, y)).0 - middle).abs() < 1.0;
        assert_eq!([-1, 0, 1].map(|x| touches(x, -1)), [true, true, false]);
        assert_eq!([-1, 0, 1].map(|x| touches(x, 1)), [false, true, true]);
        assert_eq!(Diagram::of_cells(&[], None, layout).width, 4.0);
    }
}
