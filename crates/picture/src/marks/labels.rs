//! Puts each label by its mark, inside the canvas and clear of the other labels.

use super::Rect;
use crate::Vec2;

const GAP_PIXELS: f64 = 3.0;
/// How many labels may pile up above a mark, and as many below.
const MAX_TIERS: u8 = 3;
/// The first places are beside the mark, one on each side.
const SIDES: usize = 4;

/// A label that is to be placed.
#[derive(Clone, Copy, Debug)]
pub struct LabelRequest {
    /// The box round the label's mark.
    pub frame: Rect,
    pub is_outlined: bool,
    pub size: Vec2,
    /// Whether it is shown even if it overlaps another label, as a button must be.
    pub is_essential: bool,
    /// Where the pattern is, if the label is to stay off it where it can.
    pub pattern: Option<Rect>,
}

/// The top left corner of each label. It is `None` for a label that has no room.
pub fn place_labels(canvas: Vec2, marks: &[LabelRequest]) -> Vec<Option<Vec2>> {
    let mut placed: Vec<Rect> = Vec::new();
    let place = |mark @ &LabelRequest { size, .. }| {
        let inside =
            |at: f64, length: f64, room: f64| at.min(room - length - GAP_PIXELS).max(GAP_PIXELS);
        let fitted = |Vec2 { x, y }| Rect {
            corner: Vec2::new(inside(x, size.x, canvas.x), inside(y, size.y, canvas.y)),
            size,
        };
        let candidates: Vec<Rect> = corners(mark).into_iter().map(fitted).collect();
        let is_free = |label: &&Rect| !placed.iter().any(|other| label.overlaps(*other));
        let covered = |label: &&Rect| {
            marks.iter().filter(|it| it.is_outlined && label.overlaps(it.frame)).count()
        };
        // A label in a further tier would no longer be seen to belong to its mark.
        let is_clear = |label: &Rect| {
            candidates.iter().take(SIDES).any(|it| it == label)
                && !mark.pattern.is_some_and(|it| label.overlaps(it))
        };
        let best = candidates.iter().filter(is_free).min_by_key(|it| (covered(it), !is_clear(it)));
        let label = *best.or(candidates.first().filter(|_| mark.is_essential))?;
        placed.push(label);
        Some(label.corner)
    };
    marks.iter().map(place).collect()
}

/// The places where a label could go, best first. A label with no outline prefers to sit on its
/// cell.
fn corners(mark: &LabelRequest) -> Vec<Vec2> {
    let (Rect { corner, size: frame }, size) = (mark.frame, mark.size);
    let centred = corner + Vec2::new((frame.x - size.x) / 2.0, (frame.y - size.y) / 2.0);
    let across = (frame.x + size.x) / 2.0 + GAP_PIXELS;
    let mut corners = if mark.is_outlined { Vec::new() } else { vec![centred] };
    for tier in 0..MAX_TIERS {
        let down = (frame.y - size.y) / 2.0 + (size.y + GAP_PIXELS) * f64::from(tier + 1);
        corners.extend([centred - Vec2::new(0.0, down), centred + Vec2::new(0.0, down)]);
        if tier == 0 {
            corners.extend([centred + Vec2::new(across, 0.0), centred - Vec2::new(across, 0.0)]);
        }
    }
    corners
}
