//! The fields for moving through time: the generation to go to, and the length of a step.

use gridplay_life::parse_generation;
use gridplay_protocol::Speed;
use gridplay_protocol::life::Seek;
use gridplay_words::t;

use crate::context::Context;
use crate::life::board::{RemoteBoard, playback};
use crate::text::{narrowed, sentence};

#[derive(Clone, Debug)]
pub enum Action {
    TypeGeneration(String),
    GoToTyped,
    TypeStep(String),
    UseTypedStep,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TimeForm {
    pub generation_text: String,
    pub step_text: String,
    /// The generations in one press of Step or Back, and in one picture of play.
    pub step: u32,
}

impl Default for TimeForm {
    fn default() -> Self {
        Self { generation_text: String::new(), step_text: String::new(), step: 1 }
    }
}

impl TimeForm {
    pub fn handle(
        &mut self,
        action: Action,
        speed: Speed,
        board: &mut RemoteBoard,
        cx: &mut Context<impl From<playback::Action>>,
    ) {
        match action {
            Action::TypeGeneration(text) => self.generation_text = text,
            Action::GoToTyped => {
                let text = narrowed(&self.generation_text);
                let text = text.trim();
                let seek = match (text.strip_prefix('+'), text.strip_prefix(['-', '−'])) {
                    (Some(count), _) => parse_generation(count).map(Seek::Forward),
                    (_, Some(count)) => parse_generation(count).map(Seek::Back),
                    _ => parse_generation(text).map(Seek::To),
                };
                match seek {
                    Ok(seek) => board.seek(seek, cx),
                    Err(error) => cx.notices.fail(&sentence(error)),
                }
            }
            Action::TypeStep(text) => self.step_text = text,
            Action::UseTypedStep => {
                let text = narrowed(&self.step_text);
                let text = Some(text.trim()).filter(|text| !text.is_empty());
                let step = parse_generation(text.unwrap_or("1")).ok();
                let Some(step @ 1..) = step.and_then(|step| u32::try_from(step).ok()) else {
                    return cx.notices.fail(t!("time-bad-step"));
                };
                self.step = step;
                cx.notices.clear();
                let speed = match speed {
                    Speed::PerSecond(rate) | Speed::Steps { rate, .. } => Speed::PerSecond(rate),
                    Speed::Max | Speed::Stride(_) => Speed::default(),
                };
                cx.follow_up(playback::Action::SetSpeed(speed));
            }
        }
    }

    /// `action`, in steps of the chosen length.
    pub fn in_steps(&self, action: playback::Action) -> playback::Action {
        use playback::Action::{Seek as Go, SetSpeed};
        match action {
            Go(Seek::Forward(1)) => Go(Seek::Forward(self.step.into())),
            Go(Seek::Back(1)) => Go(Seek::Back(self.step.into())),
            SetSpeed(Speed::PerSecond(rate)) => SetSpeed(Speed::stepping(rate, self.step)),
            other => other,
        }
    }
}
