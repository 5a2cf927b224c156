//! Draws a universe with its marks, and a caption under it.

use gridplay_life::Universe;
use serde::{Deserialize, Serialize};

use super::{Raster, Stamp};
use crate::{Camera, Colour, LabelRequest, Mark, Outline, Palette, Vec2, place_labels};

/// Smaller cells have no grid lines between them.
const MIN_GRID_ZOOM: f64 = 6.0;

/// All that stays the same from one frame to the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Renderer {
    pub palette: Palette,
    /// Each with its label, which may be empty.
    pub marks: Vec<(Mark, Stamp)>,
    /// The generation at which a mark's track begins.
    pub start: u64,
    /// Every frame has room for the tallest of these.
    pub captions: Vec<Stamp>,
    /// The thickness of a label's border. An outline is twice as thick.
    pub line_pixels: u8,
}

impl Renderer {
    /// `caption` is an index into [`captions`](Self::captions).
    pub fn draw(&self, universe: &mut Universe, camera: &Camera, caption: Option<usize>) -> Raster {
        let [width, height] = [camera.size.x, camera.size.y].map(|it| it.round().max(1.0) as usize);
        let mut raster = Raster::new(width, height, self.palette.paper);
        self.draw_cells(&mut raster, universe, camera);
        self.draw_marks(&mut raster, universe.generation(), camera);

        let band = self.captions.iter().map(Stamp::height).max().unwrap_or(0);
        raster.pixels.resize(width * (height + band), 0);
        let (width, height) = (width as i64, height as i64);
        raster.fill(0..width, height..height + 1, self.palette.text.faded(64));
        if let Some(stamp) = caption.and_then(|index| self.captions.get(index)) {
            let top = height + (band - stamp.height()) as i64 / 2;
            raster.stamp(stamp, (width - stamp.width as i64) / 2, top, self.palette.text);
        }
        raster
    }

    fn draw_cells(&self, raster: &mut Raster, universe: &mut Universe, camera: &Camera) {
        let viewport = camera.viewport();
        let samples = if universe.rule().states() > 2 {
            universe.render_states(viewport)
        } else {
            universe.render(viewport)
        };
        let corner = camera.offset_of(viewport.left, viewport.top, viewport.scale);
        let per_cell = 1.0 / (1u64 << viewport.scale) as f64;
        let sample_at = |x: f64, y: f64| {
            let Vec2 { x, y } = camera.offset_at(Vec2::new(x + 0.5, y + 0.5)) - corner;
            let [x, y] = if camera.shows_hexagons() { hexagon_at(x, y) } else { [x, y] };
            (y * per_cell) as usize * usize::from(viewport.width) + (x * per_cell) as usize
        };

        let Palette { paper, grid, cells, .. } = &self.palette;
        let has_grid = grid.opacity() > 0
            && camera.zoom >= MIN_GRID_ZOOM
            && camera.is_hexagonal == camera.shows_hexagons();
        let grid = has_grid.then(|| raster.index_of(grid.over(*paper)));
        let mut indices = [None; 256];
        let mut above: Vec<_> = (0..raster.width).map(|x| sample_at(x as f64, -1.0)).collect();
        for y in 0..raster.height() {
            let mut before = sample_at(-1.0, y as f64);
            for (x, above) in above.iter_mut().enumerate() {
                let sample = sample_at(x as f64, y as f64);
                // A grid line is wherever a pixel is in another cell than its neighbour.
                let index =
                    grid.filter(|_| sample != before || sample != *above).unwrap_or_else(|| {
                        let shade = usize::from(samples.get(sample).copied().unwrap_or(0));
                        *indices[shade]
                            .get_or_insert_with(|| raster.index_of(cells[shade].over(*paper)))
                    });
                raster.pixels[y * raster.width + x] = index;
                (before, *above) = (sample, sample);
            }
        }
    }

    fn draw_marks(&self, raster: &mut Raster, generation: u64, camera: &Camera) {
        let (Palette { paper, text, accent, .. }, line) =
            (&self.palette, i64::from(self.line_pixels));
        let (mut requests, mut labels) = (Vec::new(), Vec::new());
        for (mark, stamp) in &self.marks {
            let Some(outline) = mark.outline(generation, self.start, camera) else { continue };
            let colour = mark.colour.unwrap_or(*accent);
            if mark.is_outlined {
                draw_outline(raster, outline, 2 * line, colour);
            }
            let size = Vec2::new(stamp.width as f64, stamp.height() as f64);
            let (frame, is_outlined) = (outline.frame, mark.is_outlined);
            requests.push(LabelRequest {
                frame,
                is_outlined,
                size,
                is_essential: false,
                pattern: None,
            });
            labels.push((stamp, colour));
        }
        let is_clear = paper.opacity() < u8::MAX;
        let backing = if is_clear { Palette::new(text.is_light(), &[]).paper } else { *paper };
        for ((stamp, colour), corner) in
            labels.into_iter().zip(place_labels(camera.size, &requests))
        {
            let Some(corner) = corner else { continue };
            let (left, top) = (corner.x as i64, corner.y as i64);
            let (right, bottom) = (left + stamp.width as i64, top + stamp.height() as i64);
            raster.fill(left..right, top..bottom, colour);
            raster.fill(left + line..right - line, top + line..bottom - line, backing);
            raster.stamp(stamp, left, top, *text);
        }
    }
}

/// The column and the row of the hexagon whose middle is nearest to a place, which is in cells.
fn hexagon_at(x: f64, y: f64) -> [f64; 2] {
    let in_row = |row: f64| {
        let down = y - (row + 0.5);
        let across = x - down / 2.0;
        ((across.fract() - 0.5).powi(2) + 0.75 * down * down, [across.floor(), row])
    };
    let [upper, lower] = [y - 0.5, y + 0.5].map(|y| in_row(y.floor()));
    if upper.0 < lower.0 { upper.1 } else { lower.1 }
}

/// The line lies outside the cells, so that it covers none of them.
fn draw_outline(raster: &mut Raster, outline: Outline, thickness: i64, colour: Colour) {
    let corner = outline.frame.corner;
    let [top, bottom] = [corner.y, corner.y + outline.frame.size.y].map(|it| it.round() as i64);
    for y in top - thickness..bottom + thickness {
        let [left, right] = outline.span_at(y as f64 + 0.5).map(|it| it.round() as i64);
        if (top..bottom).contains(&y) {
            raster.fill(left - thickness..left, y..y + 1, colour);
            raster.fill(right..right + thickness, y..y + 1, colour);
        } else {
            raster.fill(left - thickness..right + thickness, y..y + 1, colour);
        }
    }
}
