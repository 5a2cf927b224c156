//! The marks of an SVG. A label is a solid box, so that it can be read on a page of any colour.

use unicode_width::UnicodeWidthStr;

use super::{SvgOptions, escape, number};
use crate::{Camera, LabelRequest, Rect, Vec2, place_labels};

/// Marks are laid out as they would be in a figure whose longer side has this many pixels.
const SIDE_PIXELS: f64 = 440.0;
const FONT_PIXELS: f64 = 14.0;
/// The reader's font is not known, so this is on the wide side.
const LETTER_PIXELS: f64 = 7.8;
const PADDING_PIXELS: f64 = 6.0;
const LABEL_HEIGHT_PIXELS: f64 = 21.0;

/// `camera` gives the units of the view box.
pub fn draw(options: &SvgOptions, generation: u64, camera: Camera) -> String {
    let units_per_pixel = camera.size.x.max(camera.size.y) / SIDE_PIXELS;
    let camera = camera.scaled(1.0 / units_per_pixel);
    let (mut body, mut requests, mut labels) = (String::new(), Vec::new(), Vec::new());
    for (mark, text) in options.marks {
        let Some(outline) = mark.outline(generation, generation, &camera) else { continue };
        let (frame, colour) = (outline.frame, mark.colour.unwrap_or(options.accent));
        if mark.is_outlined {
            let (Rect { corner, size }, slant) = (frame, outline.slant);
            let [x, y, width, height, slant] =
                [corner.x + slant - 1.0, corner.y - 1.0, size.x - slant + 2.0, size.y + 2.0, slant]
                    .map(number);
            body += &format!(
                "<path d=\"M{x} {y}h{width}l-{slant} {height}h-{width}z\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"2\"></path>"
            );
        }
        let text_width = text.width() as f64 * LETTER_PIXELS;
        let shrink = ((camera.size.x - 3.0 * PADDING_PIXELS) / text_width).clamp(0.3, 1.0);
        let size = Vec2::new(text_width * shrink + 2.0 * PADDING_PIXELS, LABEL_HEIGHT_PIXELS);
        let size = if text.is_empty() { Vec2::default() } else { size };
        requests.push(LabelRequest {
            pattern: None,
            frame,
            is_outlined: mark.is_outlined,
            size,
            is_essential: false,
        });
        labels.push((text, colour, size, FONT_PIXELS * shrink));
    }
    for ((text, colour, size, font), corner) in
        labels.into_iter().zip(place_labels(camera.size, &requests))
    {
        let Some(corner) = corner.filter(|_| !text.is_empty()) else { continue };
        let ink = if colour.is_light() { "#000" } else { "#fff" };
        let baseline = corner.y + size.y / 2.0 + 0.35 * font;
        let [x, y, width, middle, baseline, font] =
            [corner.x, corner.y, size.x, corner.x + size.x / 2.0, baseline, font].map(number);
        body += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{LABEL_HEIGHT_PIXELS}\" rx=\"5\" fill=\"{colour}\"></rect>\
             <text x=\"{middle}\" y=\"{baseline}\" font-size=\"{font}\" fill=\"{ink}\">{}</text>",
            escape(text)
        );
    }
    if body.is_empty() {
        return body;
    }
    format!(
        "<g transform=\"scale({units_per_pixel:.6})\" font-family=\"sans-serif\" text-anchor=\"middle\">{body}</g>"
    )
}
