//! Places and pictures on the wire.

use gridplay_life::{Bounds, Point, Viewport};
use serde::{Deserialize, Serialize};

use super::life::Turn;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub x: i64,
    pub y: i64,
}

/// A rectangle from its top left cell to its bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    pub first: Cell,
    pub last: Cell,
}

/// A [`Viewport`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window {
    pub left: i64,
    pub top: i64,
    pub width: u16,
    pub height: u16,
    pub scale: u8,
}

/// One shade for each sample of a window, row by row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub window: Window,
    #[serde(with = "serde_bytes")]
    pub shades: Vec<u8>,
}

impl Picture {
    /// Shades from 1 up to this are trails, which fade to 0. Live cells are far stronger.
    pub const FRESH_TRAIL: u8 = 48;
    pub const NEWBORN: u8 = Self::FRESH_TRAIL + 1;
}

impl Area {
    pub fn spanning(a: Cell, b: Cell) -> Self {
        Bounds::spanning(a.into(), b.into()).into()
    }

    pub fn size(self) -> (u64, u64) {
        (Bounds::from(self).width(), Bounds::from(self).height())
    }

    pub fn contains(self, cell: Cell) -> bool {
        Bounds::from(self).contains(cell.into())
    }

    /// The rectangle with this size whose top left is `first`.
    pub fn at(first: Cell, (width, height): (u64, u64)) -> Self {
        let end = |start: i64, length: u64| start.saturating_add_unsigned(length.saturating_sub(1));
        Self::spanning(first, Cell { x: end(first.x, width), y: end(first.y, height) })
    }

    /// Turned about its middle. Halves are rounded so that four turns bring it back.
    pub fn turned(self, turn: Turn) -> Self {
        let (width, height) = self.size();
        let shift = (width / 2).wrapping_sub(height / 2) as i64;
        let first =
            Cell { x: self.first.x.saturating_add(shift), y: self.first.y.saturating_sub(shift) };
        if turn == Turn::Clockwise { Self::at(first, (height, width)) } else { self }
    }

    pub fn middle(self) -> Cell {
        Cell { x: self.first.x.midpoint(self.last.x), y: self.first.y.midpoint(self.last.y) }
    }
}

impl Window {
    pub fn centred_on(self, cell: Cell) -> Self {
        let start = |middle: i64, samples: u16| (middle >> self.scale) - i64::from(samples / 2);
        Self { left: start(cell.x, self.width), top: start(cell.y, self.height), ..self }
    }
}

impl From<Cell> for Point {
    fn from(Cell { x, y }: Cell) -> Self {
        Self { x, y }
    }
}

impl From<Point> for Cell {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}

impl From<Area> for Bounds {
    fn from(area: Area) -> Self {
        Self::spanning(area.first.into(), area.last.into())
    }
}

impl From<Bounds> for Area {
    fn from(bounds: Bounds) -> Self {
        Self { first: bounds.top_left().into(), last: bounds.bottom_right().into() }
    }
}

impl From<Window> for Viewport {
    fn from(Window { left, top, width, height, scale }: Window) -> Self {
        Self { left, top, width, height, scale }
    }
}
