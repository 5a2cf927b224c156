//! Draws on the canvas: the last picture wherever the camera now puts it, and marks over that.

mod layer;
mod palette;

use gridplay_worker::protocol::life::Why;
use gridplay_worker::protocol::{Area, Cell, Picture};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d as Pen, CanvasWindingRule, HtmlCanvasElement};

use super::camera::{Camera, Pair};
use crate::browser::window;
use layer::Layer;
use palette::Palette;

/// Grid lines begin to show at the first zoom, and are at full strength by the second.
const GRID_FADE: (f64, f64) = (4.0, 12.0);
/// Closer than this, a hexagonal grid is drawn hexagon by hexagon and not as a slanted picture.
const HEXAGONS_FROM: f64 = 7.0;
/// The corners of a hexagon, in cells across and rows down from its middle.
const HEXAGON: [Pair; 6] =
    [(0.0, -0.667), (0.5, -0.333), (0.5, 0.333), (0.0, 0.667), (-0.5, 0.333), (-0.5, -0.333)];

pub struct Scene<'a> {
    pub camera: Camera,
    pub is_dark: bool,
    pub grid: Option<Area>,
    pub selection: Option<Area>,
    pub ghost: Option<Area>,
    pub cursor: Option<Cell>,
    pub why: Option<&'a Why>,
}

pub struct Painter {
    pub canvas: HtmlCanvasElement,
    pen: Pen,
    picture: Layer,
    ghost: Layer,
    palette: Option<Palette>,
}

fn pen_of(canvas: &HtmlCanvasElement) -> Option<Pen> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

impl Painter {
    pub fn new(canvas: HtmlCanvasElement) -> Option<Self> {
        Some(Self {
            pen: pen_of(&canvas)?,
            canvas,
            picture: Layer::new()?,
            ghost: Layer::new()?,
            palette: None,
        })
    }

    /// In CSS pixels, unless the canvas is hidden.
    pub fn size(&self) -> Option<Pair> {
        let frame = self.canvas.get_bounding_client_rect();
        (frame.width() >= 1.0 && frame.height() >= 1.0).then(|| (frame.width(), frame.height()))
    }

    pub fn set_picture(&mut self, picture: Picture) {
        self.picture.set(picture);
    }

    pub fn set_ghost(&mut self, picture: Picture) {
        self.ghost.set(picture);
    }

    /// Red, green and blue for each shade, as they look on the background.
    pub fn colours(&self) -> Vec<u8> {
        self.palette.as_ref().map(Palette::opaque).unwrap_or_default()
    }

    pub fn paint(&mut self, scene: &Scene) {
        let (camera, ratio) = (&scene.camera, window().device_pixel_ratio());
        let size = ((camera.size.0 * ratio).round() as u32, (camera.size.1 * ratio).round() as u32);
        if size != (self.canvas.width(), self.canvas.height()) {
            self.canvas.set_width(size.0);
            self.canvas.set_height(size.1);
        }
        if self.palette.take_if(|palette| palette.is_dark != scene.is_dark).is_some() {
            self.picture.recolour();
            self.ghost.recolour();
        }
        let palette = self
            .palette
            .get_or_insert_with(|| Palette::read(&self.canvas, &self.pen, scene.is_dark));
        let sheet = Sheet { pen: &self.pen, camera, ratio };
        sheet.pen.set_fill_style_str(&palette.paper);
        sheet.pen.fill_rect(0.0, 0.0, size.0.into(), size.1.into());

        self.picture.draw(&sheet, Cell::default(), &palette.cells);
        sheet.grid_lines(&palette.grid);
        if let Some(grid) = scene.grid {
            sheet.outline(grid);
            sheet.stroke(&palette.ink, 2.0);
            sheet.pen.rect(0.0, 0.0, size.0.into(), size.1.into());
            sheet.fill(&palette.ink, 0.12);
        }
        if let Some(ghost) = scene.ghost {
            self.ghost.draw(&sheet, ghost.first, &palette.ghost);
        }
        for area in scene.selection.into_iter().chain(scene.ghost) {
            sheet.outline(area);
            sheet.fill(&palette.accent, 0.12);
            sheet.stroke(&palette.accent, 1.5);
        }
        for &(cell, is_alive) in scene.why.iter().flat_map(|why| &why.neighbours) {
            sheet.dot(cell, if is_alive { 0.26 } else { 0.1 });
            sheet.fill(if is_alive { &palette.paper } else { &palette.accent }, 1.0);
        }
        for cell in scene.cursor.into_iter().chain(scene.why.map(|why| why.cell)) {
            sheet.pen.begin_path();
            sheet.cell(cell);
            sheet.stroke(&palette.paper, 6.0);
            sheet.stroke(&palette.accent, 3.0);
        }
    }
}

/// Shapes on the plane, put on whole device pixels so that they are crisp.
struct Sheet<'a> {
    pen: &'a Pen,
    camera: &'a Camera,
    ratio: f64,
}

impl Sheet<'_> {
    fn shows_hexagons(&self) -> bool {
        self.camera.is_hexagonal && self.camera.zoom >= HEXAGONS_FROM
    }

    fn line_to(&self, (x, y): Pair) {
        self.pen.line_to((x * self.ratio).round(), (y * self.ratio).round());
    }

    fn polygon(&self, corners: &mut dyn Iterator<Item = Pair>) {
        if let Some((x, y)) = corners.next() {
            self.pen.move_to((x * self.ratio).round(), (y * self.ratio).round());
        }
        corners.for_each(|corner| self.line_to(corner));
    }

    fn hexagon(&self, cell: Cell, corners: usize) {
        let ((x, y), camera) = (self.camera.middle_of(cell), self.camera);
        self.polygon(
            &mut HEXAGON[..corners]
                .iter()
                .map(|(across, down)| (x + across * camera.zoom, y + down * camera.row_pitch())),
        );
    }

    fn cell(&self, cell: Cell) {
        if self.shows_hexagons() {
            self.hexagon(cell, HEXAGON.len());
            self.pen.close_path();
        } else {
            self.outline(Area { first: cell, last: cell });
        }
    }

    fn dot(&self, cell: Cell, radius: f64) {
        let (x, y) = self.camera.middle_of(cell);
        self.pen.begin_path();
        let _ = self.pen.arc(
            x * self.ratio,
            y * self.ratio,
            radius * self.camera.zoom * self.ratio,
            0.0,
            std::f64::consts::TAU,
        );
    }

    /// Edges far out of view are brought near, since a canvas gives up on huge coordinates.
    fn outline(&self, Area { first, last }: Area) {
        let reach = 2.0 * (self.camera.size.0 + self.camera.size.1) / self.camera.zoom;
        let near =
            |(across, down): Pair| (across.max(-reach).min(reach), down.max(-reach).min(reach));
        let (left, top) = near(self.camera.offset_of(first.x, first.y, 0));
        let (right, bottom) = near(self.camera.offset_of(last.x + 1, last.y + 1, 0));
        self.pen.begin_path();
        self.polygon(
            &mut [(left, top), (right, top), (right, bottom), (left, bottom)]
                .into_iter()
                .map(|corner| self.camera.screen_at(corner)),
        );
        self.pen.close_path();
    }

    fn fill(&self, colour: &str, strength: f64) {
        self.pen.set_global_alpha(strength);
        self.pen.set_fill_style_str(colour);
        self.pen.fill_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
        self.pen.set_global_alpha(1.0);
    }

    fn stroke(&self, colour: &str, width: f64) {
        self.pen.set_stroke_style_str(colour);
        self.pen.set_line_width(width * self.ratio);
        self.pen.stroke();
    }

    /// Visits each cell that is on screen.
    fn for_each_cell(&self, visit: &mut dyn FnMut(Cell)) {
        let (camera, (width, height)) = (self.camera, self.camera.size);
        for y in camera.cell_at((0.0, 0.0)).y - 1..=camera.cell_at((0.0, height)).y + 1 {
            let down = camera.middle_of(Cell { x: 0, y }).1;
            (camera.cell_at((0.0, down)).x - 1..=camera.cell_at((width, down)).x + 1)
                .for_each(|x| visit(Cell { x, y }));
        }
    }

    fn grid_lines(&self, colour: &str) {
        let (camera, pen) = (self.camera, self.pen);
        let strength = ((camera.zoom - GRID_FADE.0) / (GRID_FADE.1 - GRID_FADE.0)).min(1.0);
        if camera.is_hexagonal && strength >= 1.0 {
            pen.begin_path();
            self.for_each_cell(&mut |cell| self.hexagon(cell, 4));
            self.stroke(colour, 1.0);
        } else if strength > 0.0 && !camera.is_hexagonal {
            let corner = camera.cell_at((0.0, 0.0));
            let (left, top) = camera.screen_at(camera.offset_of(corner.x, corner.y, 0));
            let (width, height, thickness) = (
                camera.size.0 * self.ratio,
                camera.size.1 * self.ratio,
                self.ratio.floor().max(1.0),
            );
            let lines = |first: f64, end: f64| {
                (0..)
                    .map(move |n| ((first + f64::from(n) * camera.zoom) * self.ratio).round())
                    .take_while(move |&at| at < end)
            };
            pen.set_global_alpha(strength);
            pen.set_fill_style_str(colour);
            lines(left, width).for_each(|x| pen.fill_rect(x, 0.0, thickness, height));
            lines(top, height).for_each(|y| pen.fill_rect(0.0, y, width, thickness));
            pen.set_global_alpha(1.0);
        }
    }
}
