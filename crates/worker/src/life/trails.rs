//! Colour for newborn cells, and a fading trail where cells have died.

use gridplay_protocol::life::Picture;

const TRAIL_FADE: u8 = 2;

/// Marks the samples that have come alive since `last`, and leaves a trail where others have died.
pub fn add_trails(picture: &mut Picture, last: &Picture, has_time_passed: bool) {
    let (viewport, was) = (picture.viewport, last.viewport);
    let before = |x: usize, y: usize| {
        let index = |offset: usize, start: i64, old_start: i64, samples: u16| {
            usize::try_from(start.checked_sub(old_start)?.checked_add(offset as i64)?)
                .ok()
                .filter(|&index| index < samples.into())
        };
        let (x, y) = (
            index(x, viewport.left, was.left, was.width)?,
            index(y, viewport.top, was.top, was.height)?,
        );
        Some(last.shades[y * usize::from(was.width) + x])
    };
    for (y, row) in picture.shades.chunks_mut(viewport.width.max(1).into()).enumerate() {
        for (x, shade) in row.iter_mut().enumerate() {
            *shade = match (before(x, y), *shade > 0, has_time_passed) {
                (Some(..=Picture::FRESH_TRAIL), true, true)
                | (Some(Picture::NEWBORN), true, false) => Picture::NEWBORN,
                (Some(trail @ ..=Picture::FRESH_TRAIL), false, _) => {
                    trail.saturating_sub(TRAIL_FADE * u8::from(has_time_passed))
                }
                (Some(_), false, true) => Picture::FRESH_TRAIL,
                _ => *shade,
            };
        }
    }
}
