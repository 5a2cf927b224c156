//! Tells the element what has changed: its properties, and its events.
//!
//! An event is sent once the worker has confirmed what it tells of, so its status is exact.

use gridplay_life::Bounds;
use gridplay_protocol::RequestId;
use gridplay_protocol::life::{Activity, Control, Status};
use serde::Serialize;

use super::Life;
use super::tour::{Tour, Visit};
use crate::host::Effect;
use crate::scripting::{ErrorEvents, Notification, Value};

/// The same as `gridplay life run --json`. The numbers are strings, since they can be too large for
/// JavaScript's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub rule: String,
    pub generation: String,
    pub population: String,
    pub bounds: Option<SummaryBounds>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub states: Option<StateCounts>,
}

/// An object with a field for each state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StateCounts(pub Vec<(u8, u128)>);

impl Serialize for StateCounts {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text =
            |&(state, count): &(u8, u128)| (u128::from(state).to_string(), count.to_string());
        serializer.collect_map(self.0.iter().map(text))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SummaryBounds {
    pub left: String,
    pub top: String,
    pub width: String,
    pub height: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Properties {
    pub speed: String,
    pub view: SummaryBounds,
    pub playing: bool,
}

#[derive(Default)]
pub struct Reporter {
    phase: Phase,
    is_shown: bool,
    errors: ErrorEvents,
    /// The rest is as it was last reported.
    properties: Option<Properties>,
    is_playing: bool,
    generation: u64,
    last_edit: RequestId,
    step: Option<Visit>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Opening,
    /// The pattern is there, and this is the last request of those that set it up.
    Staging(RequestId),
    Ready,
}

impl Reporter {
    pub fn on_frame(&mut self, life: &mut Life) {
        let status = life.board.status();
        if self.phase == Phase::Ready && self.generation != status.generation {
            self.generation = status.generation;
            emit("generation", life);
        }
    }

    pub fn settle(&mut self, tour: &Tour, life: &mut Life) {
        self.errors.settle(&mut life.cx);
        if !self.is_shown && (life.viewer.has_painted() || life.loader.failure().is_some()) {
            self.is_shown = true;
            life.cx.effect(Effect::Notify(Notification::Shown, Value::Nothing));
        }
        if life.loader.is_opening() || life.loader.failure().is_some() {
            self.phase = Phase::Opening;
            return;
        }
        let &Status { last_request, generation, activity, .. } = life.board.status();
        let playing = activity == Activity::Playing;
        let speed = life.playback.speed().to_string();
        let properties = Properties { speed, view: life.viewer.view().into(), playing };
        if self.properties.as_ref() != Some(&properties) {
            self.properties = Some(properties.clone());
            life.cx.effect(Effect::Notify(Notification::Properties, Value::Properties(properties)));
        }
        match self.phase {
            Phase::Opening => {
                life.cx.send(Control::ReportStatus);
                self.phase = Phase::Staging(life.cx.last_request());
                return;
            }
            Phase::Staging(request) if last_request < request => return,
            Phase::Staging(_) => {
                self.phase = Phase::Ready;
                self.generation = life.board.status().timeline.first;
                emit("ready", life);
            }
            Phase::Ready => {}
        }
        if std::mem::replace(&mut self.is_playing, playing) != playing {
            emit(if playing { "play" } else { "pause" }, life);
        }
        if (self.last_edit + 1..=last_request).contains(&life.board.last_edit()) {
            self.last_edit = life.board.last_edit();
            emit("edit", life);
        }
        if let Some(step) = tour.reached(&life.cx).filter(|&step| self.step != Some(step)) {
            self.step = Some(step);
            life.cx.emit(
                "step",
                Value::Step { index: step.index, status: Summary::of(life.board.status()) },
            );
        }
        if self.generation != generation {
            life.viewer.request_frame(&mut life.cx);
        }
    }
}

fn emit(name: &'static str, life: &mut Life) {
    life.cx.emit(name, Value::Status(Summary::of(life.board.status())));
}

impl Summary {
    pub(super) fn of(status: &Status) -> Self {
        let marks = status.marks.as_ref();
        Self {
            rule: marks.map_or(&status.rule, |marks| &marks.plain_rule).clone(),
            generation: status.generation.to_string(),
            population: status.population.to_string(),
            bounds: marks.map_or(status.bounds, |marks| marks.live_bounds).map(Bounds::into),
            marks: marks.map(|marks| marks.kind.clone()),
            states: status.states.clone().map(StateCounts),
        }
    }
}

impl From<Bounds> for SummaryBounds {
    fn from(bounds: Bounds) -> Self {
        Self {
            left: bounds.top_left().x.to_string(),
            top: bounds.top_left().y.to_string(),
            width: bounds.width().to_string(),
            height: bounds.height().to_string(),
        }
    }
}
