//! The catalogue as pictures, still and moving.

use gridplay_life::{Cells, Point, Universe, catalogue};
use gridplay_protocol::Error;
use gridplay_protocol::life::{Animation, Card};

/// Enough for the slowest ship to come round once.
const MAX_FRAMES: u64 = 140;
/// A moving picture draws back to hold a pattern that grows, but no further than this.
const MAX_MOVING_SIDE: i64 = 38;

pub fn list() -> Vec<Card> {
    let card = |entry: &catalogue::Entry| {
        let cells = entry.pattern().cells;
        let square = Square::round(&cells);
        Card {
            id: entry.id().to_owned(),
            name: entry.name().to_owned(),
            kind: entry.kind(),
            description: entry.description().to_owned(),
            discoverer: entry.discoverer().map(str::to_owned),
            outline: square.path(&cells.to_points(), false),
            side: square.side as u32,
        }
    };
    catalogue::entries().iter().map(card).collect()
}

/// The frames end where they would repeat. A spaceship leaves by one edge and returns by the other.
pub fn animate(id: &str) -> Result<Animation, Error> {
    let entry = catalogue::find(id).ok_or_else(|| Error::NotInCatalogue(id.to_owned()))?;
    let (pattern, wraps) = (entry.pattern(), entry.kind().starts_with("Spaceship"));
    let mut universe = Universe::new(&pattern)?;
    let mut square = Square::round(&pattern.cells);
    let mut generations = Vec::new();
    for generation in 0..MAX_FRAMES {
        universe.run_to(generation)?;
        generations.push(universe.cells().to_points());
    }
    for &cell in generations.iter().flatten().filter(|_| !wraps) {
        square.grow_towards(cell);
    }
    let mut frames = Vec::new();
    for cells in &generations {
        let frame = square.path(cells, wraps);
        if frames.first() == Some(&frame) {
            break;
        }
        frames.push(frame);
    }
    Ok(Animation { frames, side: square.side as u32 })
}

/// The cells that a picture shows.
struct Square {
    corner: Point,
    side: i64,
}

impl Square {
    fn round(cells: &Cells) -> Self {
        let size =
            |it: gridplay_life::Bounds| (it.top_left(), it.width() as i64, it.height() as i64);
        let (first, width, height) = cells.bounds().map(size).unwrap_or_default();
        let side = width.max(height).max(5) + 2;
        let corner = Point::new(first.x - (side - width) / 2, first.y - (side - height) / 2);
        Self { corner, side }
    }

    fn grow_towards(&mut self, cell: Point) {
        while self.index_of(cell, false).is_none() && self.side < MAX_MOVING_SIDE {
            self.corner = Point::new(self.corner.x - 1, self.corner.y - 1);
            self.side += 2;
        }
    }

    /// Counts along the rows.
    fn index_of(&self, cell: Point, wraps: bool) -> Option<usize> {
        let inside = |offset: i64| {
            (wraps || (0..self.side).contains(&offset)).then_some(offset.rem_euclid(self.side))
        };
        Some(
            (inside(cell.y - self.corner.y)? * self.side + inside(cell.x - self.corner.x)?)
                as usize,
        )
    }

    /// An SVG path, never empty, that is the same for the same picture whatever the order of `cells`.
    fn path(&self, cells: &[Point], wraps: bool) -> String {
        let side = self.side as usize;
        let mut is_alive = vec![false; side * side];
        for index in cells.iter().filter_map(|&cell| self.index_of(cell, wraps)) {
            is_alive[index] = true;
        }
        let mut path = "M0 0".to_owned();
        for index in (0..side * side).filter(|&index| is_alive[index]) {
            path += &format!("M{} {}h.9v.9h-.9z", index % side, index / side);
        }
        path
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_loops_with_its_pattern_and_loses_no_cell() {
        for (id, count) in [("block", 1), ("blinker", 2), ("pentadecathlon", 15), ("glider", 28)] {
            assert_eq!(animate(id).unwrap().frames.len(), count, "{id}");
        }
        let populations = |id| -> Vec<usize> {
            animate(id).unwrap().frames.iter().map(|it| it.matches('z').count()).collect()
        };
        assert_eq!(populations("glider"), [5; 28]);
        assert_eq!(populations("pulsar"), [48, 56, 72]);
    }

    #[test]
    fn every_entry_has_a_small_picture() {
        for card in list() {
            let bytes: usize = animate(&card.id).unwrap().frames.iter().map(String::len).sum();
            assert!(bytes < 400_000, "{}: {bytes}", card.id);
        }
    }
}
