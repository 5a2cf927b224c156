//! The canvas's colours, which come from the same CSS tokens as everything else.

use gridplay_protocol::life::Picture;
use web_sys::{CanvasRenderingContext2d as Pen, Element};

use crate::browser::window;

/// Red, green, blue and opacity for each shade.
pub type Colours = [[u8; 4]; 256];

pub struct Palette {
    pub is_dark: bool,
    pub paper: String,
    pub grid: String,
    pub ink: String,
    pub accent: String,
    pub cells: Colours,
    pub floating: Colours,
}

impl Palette {
    pub fn read(canvas: &Element, pen: &Pen, is_dark: bool) -> Self {
        let style = window().get_computed_style(canvas).ok().flatten();
        // A pen gives any colour back as #rrggbb.
        let token = |name| {
            pen.set_fill_style_str(
                &style
                    .as_ref()
                    .and_then(|style| style.get_property_value(name).ok())
                    .unwrap_or_default(),
            );
            pen.fill_style().as_string().unwrap_or_default()
        };
        let (ink, accent, newborn) = (token("--cell"), token("--accent"), token("--newborn"));
        let (mut cells, mut floating) = ([rgba(&ink); 256], [rgba(&accent); 256]);
        for shade in 0..=u8::MAX {
            let index = usize::from(shade);
            cells[index][3] = shade;
            floating[index][3] = shade - shade / 4;
            if shade <= Picture::FRESH_TRAIL {
                cells[index] = floating[index];
                cells[index][3] = 2 * shade;
            }
        }
        cells[usize::from(Picture::NEWBORN)] = rgba(&newborn);
        Self {
            is_dark,
            paper: token("--paper"),
            grid: token("--grid"),
            ink,
            accent,
            cells,
            floating,
        }
    }

    pub fn opaque(&self) -> Vec<u8> {
        let paper = rgba(&self.paper);
        let blend = |colour: &[u8; 4]| {
            let opacity = u32::from(colour[3]);
            [0, 1, 2].map(|channel| {
                ((u32::from(colour[channel]) * opacity
                    + u32::from(paper[channel]) * (255 - opacity))
                    / 255) as u8
            })
        };
        self.cells.iter().flat_map(blend).collect()
    }
}

fn rgba(hex: &str) -> [u8; 4] {
    (u32::from_str_radix(hex.trim_start_matches('#'), 16).unwrap_or(0) << 8 | 0xFF).to_be_bytes()
}

pub fn css(colour: [u8; 4]) -> String {
    format!("#{:08x}", u32::from_be_bytes(colour))
}
