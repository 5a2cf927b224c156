//! Cells that have been pasted or picked up, and are not yet put down.

use gridplay_life::{self as life, Cells, EngineKind, Pattern, Point, Rule, RunError, Universe};

use crate::Failure;
use crate::protocol::life::{Held, Turn};
use crate::protocol::{Answer, Area, Cell, Picture, Window};

/// The ghost that follows the pointer has at most 2^this samples a side.
const GHOST_DETAIL: u32 = 10;

#[derive(Default)]
pub struct Hand {
    pattern: Pattern,
    /// The area to empty when the cells are placed.
    lifted_from: Option<Area>,
}

impl Hand {
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    #[inline(never)]
    pub fn hold(&mut self, pattern: Pattern, lifted_from: Option<Area>) -> Result<Answer, Failure> {
        let bounds = pattern.cells.bounds().ok_or("there are no live cells in it")?;
        let (width, height) = (bounds.width(), bounds.height());
        let scale = (width.max(height).ilog2() + 1).saturating_sub(GHOST_DETAIL);
        let samples = |cells: u64| cells.div_ceil(1 << scale) as u16;
        let window = Window {
            left: 0,
            top: 0,
            width: samples(width),
            height: samples(height),
            scale: scale as u8,
        };
        let at_origin = Pattern::from(pattern.cells.placed_at(Point::default())?);
        let shades = Universe::with_engine(&at_origin, EngineKind::HashLife, usize::MAX)?
            .render(window.into());
        *self = Self { pattern, lifted_from };
        let lifted_from = lifted_from.map(|_| bounds.top_left().into());
        Ok(Answer::Held(Held {
            size: (width, height),
            picture: Picture { window, shades },
            lifted_from,
        }))
    }

    #[inline(never)]
    pub fn turn(&mut self, turn: Turn) -> Result<Answer, Failure> {
        let mut pattern = self.pattern.clone();
        pattern.cells = pattern.cells.turned(turn.into())?;
        self.hold(pattern, self.lifted_from)
    }

    #[inline(never)]
    pub fn place(&self, cells: &mut Cells, corner: Cell) -> Result<(), RunError> {
        let rest =
            self.lifted_from.map_or_else(|| cells.clone(), |area| cells.outside(area.into()));
        *cells = rest.union(&self.pattern.cells.placed_at(corner.into())?);
        Ok(())
    }
}

pub fn rule_notice(held: &Pattern, running: Rule) -> Option<String> {
    (held.rule != running).then(|| {
        format!("This pattern is for {}, but the board runs {running}. “Open instead” uses its own rule.", held.rule)
    })
}

/// Turns `cells` as if the whole of `area` were turned, empty margins and all.
#[inline(never)]
pub fn turn_within(cells: &Cells, area: Area, turn: Turn) -> Result<Cells, RunError> {
    let Some(Area { first, last }) = cells.bounds().map(Area::from) else {
        return Ok(cells.clone());
    };
    let (left, right, bottom) = (
        first.x.abs_diff(area.first.x),
        area.last.x.abs_diff(last.x),
        area.last.y.abs_diff(last.y),
    );
    let (x, y) = match turn {
        Turn::Clockwise => (bottom, left),
        Turn::FlipHorizontal => (right, first.y.abs_diff(area.first.y)),
        Turn::FlipVertical => (left, bottom),
    };
    let corner = area.turned(turn).first;
    cells.turned(turn.into())?.placed_at(Point::new(
        corner.x.saturating_add_unsigned(x),
        corner.y.saturating_add_unsigned(y),
    ))
}

impl From<Turn> for life::Turn {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Clockwise => Self::Clockwise,
            Turn::FlipHorizontal => Self::FlipHorizontal,
            Turn::FlipVertical => Self::FlipVertical,
        }
    }
}
