//! The form for a GIF, and the job that records it.

use std::rc::Rc;

use gridplay_picture::GifFrame;
use gridplay_protocol::Speed;
use gridplay_protocol::life::{GifShot, Storyboard, TakeCopy};
use gridplay_words::{grouped, t};

use crate::context::Context;
use crate::life::board::RemoteBoard;
use crate::life::camera::annotations::Annotations;
use crate::life::camera::viewer::Viewer;
use crate::life::recording::{LookRequest, Recording};
use crate::text::narrowed;

/// The choices for the longer side, in pixels.
pub const SIDES: [u16; 4] = [240, 480, 720, 1080];
const MAX_FRAMES: u16 = GifFrame::MAX_COUNT;

#[derive(Clone, Debug)]
pub enum Action {
    TypeFrames(String),
    TypeStep(String),
    ChooseSide(u16),
    Save,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GifForm {
    pub frames: String,
    pub step: String,
    pub side: u16,
}

impl Default for GifForm {
    fn default() -> Self {
        Self { frames: String::new(), step: String::new(), side: SIDES[2] }
    }
}

impl GifForm {
    /// Returns the recording that `Save` has begun, of what `viewer` shows.
    pub fn handle<A>(
        &mut self,
        action: Action,
        board: &RemoteBoard,
        viewer: &Viewer,
        annotations: &Annotations,
        cx: &mut Context<A>,
    ) -> Option<Recording> {
        match action {
            Action::TypeFrames(text) => self.frames = text,
            Action::TypeStep(text) => self.step = text,
            Action::ChooseSide(side) => self.side = side,
            Action::Save if self.numbers().is_none() => {
                cx.notices.fail(&t!("gif-bad-numbers", most = grouped(MAX_FRAMES)))
            }
            Action::Save => {
                let (status, shot) = (board.status(), self.first_shot(board, viewer));
                let request = LookRequest {
                    swatches: Rc::clone(board.swatches()),
                    labels: Vec::new(),
                    captions: Vec::new(),
                    width: shot.camera.size.x,
                    scale: 1.0,
                };
                cx.notices.clear();
                let film = (self.storyboard(shot, status.speed), TakeCopy::Board);
                return Some(Recording::begin(film, request, annotations, &[], cx));
            }
        }
        None
    }

    /// The frames and the step, if each is empty or sound.
    fn numbers(&self) -> Option<(Option<u16>, Option<u32>)> {
        let number = |text: &str, max: u32| match narrowed(text).trim() {
            "" => Some(None),
            text => {
                text.replace(',', "").parse().ok().filter(|it| (1..=max).contains(it)).map(Some)
            }
        };
        let frames = number(&self.frames, MAX_FRAMES.into())?.map(|frames: u32| frames as u16);
        Some((frames, number(&self.step, u32::MAX)?))
    }

    fn first_shot(&self, board: &RemoteBoard, viewer: &Viewer) -> GifShot {
        let (camera, status) = (viewer.full_camera(), board.status());
        // A whole number of pixels to a cell keeps them all the same size.
        let scaled = camera.zoom * f64::from(self.side) / camera.size.x.max(camera.size.y).max(1.0);
        let zoom = if scaled >= 1.0 { scaled.floor() } else { scaled };
        GifShot {
            generation: 0,
            camera: camera.scaled(zoom / camera.zoom),
            follows: viewer.follows(),
            hundredths: status.speed.gif_timing().1,
            caption: None,
        }
    }

    fn storyboard(&self, first: GifShot, speed: Speed) -> Storyboard {
        let (frames, step) = self.numbers().unwrap_or_default();
        let stride = step.map_or(speed.gif_timing().0, u64::from);
        Storyboard::Run { like: first, stride, count: frames }
    }
}
