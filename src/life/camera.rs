//! Between cells and pixels.
//!
//! The middle of the view is held exactly, in thousandths of a cell. Only offsets from it become
//! floats, so a cell 2^62 from the origin is drawn and hit as precisely as one beside it.

use gridplay_life::LIMIT;
use gridplay_worker::protocol::{Area, Cell, Window};

/// Across and down: CSS pixels on screen, or cells from the middle of the view.
pub type Pair = (f64, f64);

const UNIT: i128 = 1000;
const CLOSEST: f64 = 64.0;
/// All of space fits a phone.
const FURTHEST: f64 = 1.0 / (1u64 << 56) as f64;
const CLOSEST_FIT: f64 = 24.0;
/// Pictures reach this many pixels past each edge, so that a pan has something to show at once.
pub const MARGIN: f64 = 64.0;
/// Rows of hexagons are closer together than their columns.
const HEXAGON_ROW: f64 = 0.866_025_403_784_438_6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub centre: (i128, i128),
    /// Pixels for each cell.
    pub zoom: f64,
    pub size: Pair,
    /// Each row is then drawn half a cell left of the one above, which makes a honeycomb.
    pub is_hexagonal: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: (0, 0), zoom: 16.0, size: (0.0, 0.0), is_hexagonal: false }
    }
}

impl Camera {
    pub fn shear(&self) -> f64 {
        if self.is_hexagonal { 0.5 } else { 0.0 }
    }

    /// Pixels from one row to the next.
    pub fn row_pitch(&self) -> f64 {
        if self.is_hexagonal { self.zoom * HEXAGON_ROW } else { self.zoom }
    }

    /// The offset of the top left corner of the sample at `left` and `top`.
    pub fn offset_of(&self, left: i64, top: i64, scale: u8) -> Pair {
        let offset = |sample: i64, centre: i128| {
            ((i128::from(sample) << scale) * UNIT - centre) as f64 / UNIT as f64
        };
        (offset(left, self.centre.0), offset(top, self.centre.1))
    }

    pub fn screen_at(&self, (across, down): Pair) -> Pair {
        (
            self.size.0 / 2.0 + (across - down * self.shear()) * self.zoom,
            self.size.1 / 2.0 + down * self.row_pitch(),
        )
    }

    pub fn offset_at(&self, (x, y): Pair) -> Pair {
        let down = (y - self.size.1 / 2.0) / self.row_pitch();
        ((x - self.size.0 / 2.0) / self.zoom + down * self.shear(), down)
    }

    pub fn middle_of(&self, cell: Cell) -> Pair {
        let (across, down) = self.offset_of(cell.x, cell.y, 0);
        self.screen_at((across + 0.5, down + 0.5))
    }

    pub fn middle(&self) -> Pair {
        (self.size.0 / 2.0, self.size.1 / 2.0)
    }

    pub fn cell_at(&self, place: Pair) -> Cell {
        let (across, down) = self.offset_at(place);
        let cell = |centre: i128, offset: f64| {
            within_space(centre + (offset * UNIT as f64).floor() as i128).div_euclid(UNIT) as i64
        };
        let cell = Cell { x: cell(self.centre.0, across), y: cell(self.centre.1, down) };
        if !self.is_hexagonal {
            return cell;
        }
        let distance = |cell: &Cell| {
            let (x, y) = self.middle_of(*cell);
            (x - place.0).powi(2) + (y - place.1).powi(2)
        };
        let near = [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .map(|(dx, dy)| Cell { x: cell.x + dx, y: cell.y + dy });
        near.into_iter()
            .fold(cell, |best, next| if distance(&next) < distance(&best) { next } else { best })
    }

    fn shift(&mut self, (across, down): Pair) {
        let moved = |centre: i128, offset: f64| {
            within_space(centre + (offset * UNIT as f64).round() as i128)
        };
        self.centre = (moved(self.centre.0, across), moved(self.centre.1, down));
    }

    /// Moves the cells by this many pixels.
    pub fn pan(&mut self, (dx, dy): Pair) {
        self.shift(self.offset_at((self.middle().0 - dx, self.middle().1 - dy)));
    }

    pub fn set_zoom(&mut self, zoom: f64) {
        self.zoom = zoom.clamp(FURTHEST, CLOSEST);
    }

    /// What is at `anchor` stays there.
    pub fn zoom_about(&mut self, factor: f64, anchor: Pair) {
        let before = self.offset_at(anchor);
        self.set_zoom(self.zoom * factor);
        let after = self.offset_at(anchor);
        self.shift((before.0 - after.0, before.1 - after.1));
    }

    pub fn centre_on(&mut self, Area { first, last }: Area) {
        let middle = |first: i64, last: i64| (i128::from(first) + i128::from(last) + 1) * UNIT / 2;
        self.centre = (middle(first.x, last.x), middle(first.y, last.y));
    }

    /// The closest zoom that shows all of `area`, with room to spare for the controls.
    pub fn zoom_for(&self, area: Area) -> f64 {
        let (width, height) = (area.size().0 as f64, area.size().1 as f64);
        let across = self.size.0 * 0.85 / (width + height * self.shear());
        let down =
            (self.size.1 - 150.0).max(self.size.1 / 2.0) / height * self.zoom / self.row_pitch();
        let zoom = across.min(down).min(CLOSEST_FIT);
        if zoom > 2.0 { zoom.floor() } else { zoom }
    }

    pub fn fit(&mut self, area: Area) {
        self.centre_on(area);
        self.set_zoom(self.zoom_for(area));
    }

    /// The samples that cover the view and its margin, each at least a pixel wide.
    pub fn window(&self) -> Window {
        let scale = (0..62).find(|scale| self.zoom * (1u64 << scale) as f64 >= 1.0).unwrap_or(62);
        let (across, down) = self.offset_at((self.size.0 + MARGIN, self.size.1 + MARGIN));
        let span = |centre: i128, reach: f64| {
            let reach = (reach / (1u64 << scale) as f64).min(8000.0) as u16 + 2;
            ((centre.div_euclid(UNIT) >> scale) as i64 - i64::from(reach), 2 * reach)
        };
        let ((left, width), (top, height)) =
            (span(self.centre.0, across), span(self.centre.1, down));
        Window { left, top, width, height, scale }
    }
}

fn within_space(thousandths: i128) -> i128 {
    thousandths.max(-i128::from(LIMIT) * UNIT).min(i128::from(LIMIT) * UNIT)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FAR: Cell = Cell { x: 1_000_000_000_000_001, y: 9 - LIMIT };

    fn cameras() -> impl Iterator<Item = Camera> {
        [false, true].into_iter().map(|is_hexagonal| {
            let mut camera = Camera { size: (1280.0, 800.0), is_hexagonal, ..Camera::default() };
            camera.fit(Area::spanning(FAR, FAR));
            camera
        })
    }

    #[test]
    fn far_out_a_click_hits_the_cell_that_is_drawn_there() {
        for (camera, (dx, dy)) in cameras()
            .flat_map(|camera| [(0, 0), (1, 0), (-7, 5), (3, -9)].map(|step| (camera, step)))
        {
            let cell = Cell { x: FAR.x + dx, y: FAR.y + dy };
            let (x, y) = camera.middle_of(cell);
            for (across, down) in [(0.0, 0.0), (11.0, 0.0), (-8.0, 8.0), (0.0, -11.0)] {
                assert_eq!(camera.cell_at((x + across, y + down)), cell);
            }
        }
    }

    #[test]
    fn zoom_stays_anchored_and_a_pan_follows_the_hand() {
        for mut camera in cameras() {
            let cell = camera.cell_at((200.0, 500.0));
            let (x, y) = camera.middle_of(cell);
            camera.zoom_about(0.37, (x, y));
            camera.pan((30.0, -12.0));
            let (new_x, new_y) = camera.middle_of(cell);
            assert!((new_x - x - 30.0).abs() < 0.05 && (new_y - y + 12.0).abs() < 0.05);
        }
    }

    #[test]
    fn the_window_covers_the_view_at_every_zoom_and_stays_small() {
        for mut camera in cameras() {
            for _ in 0..80 {
                let Window { left, top, width, height, scale } = camera.window();
                for corner in [(0.0, 0.0), (1280.0, 0.0), (0.0, 800.0), (1280.0, 800.0)] {
                    let cell = camera.cell_at(corner);
                    assert!(
                        (0..width.into()).contains(&((cell.x >> scale) - left))
                            && (0..height.into()).contains(&((cell.y >> scale) - top))
                    );
                }
                assert!(width < 2100 && height < 1100);
                camera.zoom_about(0.55, camera.middle());
            }
        }
    }
}
