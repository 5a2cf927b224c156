//! How the cores' types travel. The cores do not implement serde, which would be a promise to users.

use std::convert::Infallible;

use gridplay_life::{Bounds, EngineKind, Format, Point, Symmetry, Turn, Viewport};
use gridplay_tictactoe::{Game, Level, Position, Shape, Square};
use serde::{Deserialize, Serialize};
use serde_with::serde_conv;

const UNKNOWN: &str = "not of this build";

serde_conv!(pub(crate) AsPoint, Point, |point: &Point| [point.x, point.y], |[x, y]: [i64; 2]| {
    Ok::<_, Infallible>(Point::new(x, y))
});

serde_conv!(
    pub(crate) AsBounds,
    Bounds,
    |bounds: &Bounds| [bounds.top_left(), bounds.bottom_right()].map(|point| [point.x, point.y]),
    |[[left, top], [right, bottom]]: [[i64; 2]; 2]| {
        Ok::<_, Infallible>(Bounds::spanning(Point::new(left, top), Point::new(right, bottom)))
    }
);

serde_conv!(
    pub(crate) AsViewport,
    Viewport,
    |view: &Viewport| (view.left, view.top, view.width, view.height, view.scale),
    |(left, top, width, height, scale)| {
        Ok::<_, Infallible>(Viewport { left, top, width, height, scale })
    }
);

serde_conv!(pub(crate) AsEngine, EngineKind, |kind: &EngineKind| kind.name(), |name: String| {
    EngineKind::named(&name).ok_or(UNKNOWN)
});

serde_conv!(pub(crate) AsFormat, Format, |format: &Format| format.name(), |name: String| {
    Format::named(&name).ok_or(UNKNOWN)
});

serde_conv!(pub(crate) AsSymmetry, Symmetry, |symmetry: &Symmetry| *symmetry as usize, |index: usize| {
    Symmetry::ALL.get(index).copied().ok_or(UNKNOWN)
});

serde_conv!(pub(crate) AsLevel, Level, |level: &Level| level.name(), |name: String| {
    Level::named(&name).ok_or(UNKNOWN)
});

// A square is only a number, and the largest board has them all.
serde_conv!(pub(crate) AsSquare, Square, |square: &Square| square.index(), |index: usize| {
    Shape::new(7, 7, 3).ok().and_then(|shape| shape.square(index)).ok_or(UNKNOWN)
});

serde_conv!(
    pub(crate) AsPosition,
    Position,
    |position: &Position| {
        let shape = position.board().shape();
        (shape.width(), shape.height(), shape.line(), position.board().to_string())
    },
    |(width, height, line, board): (usize, usize, usize, String)| {
        let shape = Shape::new(width, height, line).map_err(|_| UNKNOWN)?;
        Game::parse(shape, &board).ok().and_then(|game| game.position()).ok_or(UNKNOWN)
    }
);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Turn")]
pub(crate) enum AsTurn {
    Clockwise,
    Anticlockwise,
    FlipHorizontal,
    FlipVertical,
}
