//! Makes a looping GIF, a frame at a time.

use gif::{Encoder, Frame, Repeat};
use gridplay_life::{EngineKind, Pattern, Universe};

use super::WORK_PER_GLANCE;
use crate::Failure;
use crate::protocol::Speed;
use crate::protocol::life::Film;

pub struct Filming {
    film: Film,
    universe: Universe,
    /// The generation of the next frame.
    next: u64,
    /// Each is already compressed.
    frames: Vec<Frame<'static>>,
}

impl Filming {
    #[inline(never)]
    pub fn new(film: Film, pattern: &Pattern, memory_limit: usize) -> Result<Self, Failure> {
        let universe = Universe::with_engine(pattern, EngineKind::Auto, memory_limit)?;
        Ok(Self { film, universe, next: pattern.generation, frames: Vec::new() })
    }

    pub fn progress(&self) -> f32 {
        self.frames.len() as f32 / f32::from(self.film.frames.max(1))
    }

    /// Does a little more, and gives the file once it is complete.
    pub fn work(&mut self) -> Result<Option<Vec<u8>>, Failure> {
        if self.frames.len() >= self.film.frames.into() {
            return self.encode().map(Some);
        }
        self.universe.work_towards(self.next, WORK_PER_GLANCE)?;
        if self.universe.generation() == self.next {
            // Viewers slow down anything quicker than two hundredths of a second.
            let (stride, hundredths) = match self.film.speed {
                Speed::PerSecond(rate) => (1, (100 / u16::from(rate.max(1))).max(2)),
                Speed::Stride(log) => (1 << log.min(62), 4),
                Speed::Max => (1, 2),
            };
            let (width, height) = self.film.size;
            let mut frame = Frame {
                width,
                height,
                delay: hundredths,
                buffer: self.pixels().into(),
                ..Frame::default()
            };
            frame.make_lzw_pre_encoded();
            self.frames.push(frame);
            self.next += stride;
        }
        Ok(None)
    }

    fn pixels(&mut self) -> Vec<u8> {
        let Film { window, size, origin, pitch, shear, .. } = self.film;
        let shades = self.universe.render(window.into());
        let mut pixels = Vec::with_capacity(usize::from(size.0) * usize::from(size.1));
        for y in 0..size.1 {
            let row = (origin.1 + f32::from(y) * pitch.1) as usize;
            let samples = shades.chunks(window.width.max(1).into()).nth(row).unwrap_or_default();
            let left = origin.0 + shear * (row as f32 + 0.5 - origin.1);
            pixels.extend((0..size.0).map(|x| {
                samples.get((left + f32::from(x) * pitch.0) as usize).copied().unwrap_or(0)
            }));
        }
        pixels
    }

    /// If the view repeats, one period of it is kept, and the loop has no seam.
    fn encode(&self) -> Result<Vec<u8>, Failure> {
        let frames = &self.frames;
        let repeats = |&period: &usize| {
            frames.iter().zip(&frames[period..]).all(|(a, b)| a.buffer == b.buffer)
        };
        let length = (1..=frames.len() / 2).find(repeats).unwrap_or(frames.len());
        let mut encoder =
            Encoder::new(Vec::new(), self.film.size.0, self.film.size.1, &self.film.palette)?;
        encoder.set_repeat(Repeat::Infinite)?;
        frames[..length].iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
        Ok(encoder.into_inner()?)
    }
}
