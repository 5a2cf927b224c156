//! A picture from the worker, coloured once and then drawn wherever the camera goes.

use gridplay_worker::protocol::{Cell, Picture, Window};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{HtmlCanvasElement, ImageData};

use super::palette::{Colours, css};
use super::{HEXAGON, Sheet, pen_of};
use crate::browser::document;

pub struct Layer {
    picture: Option<Picture>,
    /// One pixel for each sample.
    buffer: HtmlCanvasElement,
    is_coloured: bool,
}

impl Layer {
    pub fn new() -> Option<Self> {
        Some(Self {
            picture: None,
            buffer: document().create_element("canvas").ok()?.unchecked_into(),
            is_coloured: false,
        })
    }

    pub fn set(&mut self, picture: Picture) {
        (self.picture, self.is_coloured) = (Some(picture), false);
    }

    pub fn recolour(&mut self) {
        self.is_coloured = false;
    }

    /// The picture's own origin goes at `origin`.
    pub fn draw(&mut self, sheet: &Sheet, origin: Cell, colours: &Colours) -> Option<()> {
        let (picture, camera) = (self.picture.as_ref()?, sheet.camera);
        let Window { left, top, scale, .. } = picture.window;
        if sheet.shows_hexagons() && scale == 0 {
            draw_hexagons(picture, sheet, origin, colours);
            return Some(());
        }
        if !std::mem::replace(&mut self.is_coloured, true) {
            self.colour(picture, colours)?;
        }
        let corner = if origin == Cell::default() {
            camera.offset_of(left, top, scale)
        } else {
            camera.offset_of(origin.x, origin.y, 0)
        };
        let ((x, y), side) = (camera.screen_at(corner), (1u64 << scale) as f64 * sheet.ratio);
        let (across, down) = (camera.zoom * side, camera.row_pitch() * side);
        sheet
            .pen
            .set_transform(
                across,
                0.0,
                -across * camera.shear(),
                down,
                x * sheet.ratio,
                y * sheet.ratio,
            )
            .ok()?;
        sheet.pen.set_image_smoothing_enabled(false);
        let _ = sheet.pen.draw_image_with_html_canvas_element(&self.buffer, 0.0, 0.0);
        sheet.pen.reset_transform().ok()
    }

    fn colour(&self, Picture { window, shades }: &Picture, colours: &Colours) -> Option<()> {
        let (width, height) = (window.width.into(), window.height.into());
        if (self.buffer.width(), self.buffer.height()) != (width, height) {
            self.buffer.set_width(width);
            self.buffer.set_height(height);
        }
        let mut pixels = vec![[0; 4]; shades.len()];
        // A plain loop, since this crate is built for size and a million pixels pass through here.
        let mut index = 0;
        while index < shades.len() {
            pixels[index] = colours[usize::from(shades[index])];
            index += 1;
        }
        let image =
            ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width).ok()?;
        pen_of(&self.buffer)?.put_image_data(&image, 0.0, 0.0).ok()
    }
}

fn draw_hexagons(
    Picture { window, shades }: &Picture,
    sheet: &Sheet,
    origin: Cell,
    colours: &Colours,
) {
    let index = |at: i64, origin: i64, start: i64, samples: u16| {
        usize::try_from(at.checked_sub(origin)?.checked_sub(start)?)
            .ok()
            .filter(|&index| index < samples.into())
    };
    let mut last_shade = 0;
    sheet.for_each_cell(&mut |cell| {
        let place = index(cell.x, origin.x, window.left, window.width).zip(index(
            cell.y,
            origin.y,
            window.top,
            window.height,
        ));
        let shade = place.map_or(0, |(x, y)| shades[y * usize::from(window.width) + x]);
        if shade > 0 {
            if std::mem::replace(&mut last_shade, shade) != shade {
                sheet.pen.set_fill_style_str(&css(colours[usize::from(shade)]));
            }
            sheet.pen.begin_path();
            sheet.hexagon(cell, HEXAGON.len());
            sheet.pen.fill();
        }
    });
}
