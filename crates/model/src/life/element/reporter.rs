//! Tells the element what has changed: its properties, and its events.
//!
//! An event is sent only after the worker has confirmed the change, so the event's status is exact.

use gridplay_life::Point;
use gridplay_protocol::RequestId;
use gridplay_protocol::life::{Activity, Control, Status};

use super::tour::{Tour, Visit};
use crate::error_events::ErrorEvents;
use crate::host::ElementEffect;
use crate::life::director::Director;
use crate::scripting::{CellValue, Notification, Properties, Summary, Value};

#[derive(Default)]
pub struct Reporter {
    phase: Phase,
    is_shown: bool,
    errors: ErrorEvents,
    /// The cells of each edit that has yet to be reported.
    edits: Vec<Vec<(Point, u8)>>,
    /// The request of a reader's Reset that has yet to be reported.
    reset: Option<RequestId>,
    /// This field and the following fields hold the values that were last reported.
    properties: Option<Properties>,
    is_playing: bool,
    generation: u64,
    step: Option<Visit>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Opening,
    /// The pattern is loaded, and the worker has yet to confirm this request, which is the last of
    /// the set-up.
    Staging(RequestId),
    Ready,
}

impl Reporter {
    pub fn on_edit(&mut self, points: Vec<(Point, u8)>) {
        self.edits.push(points);
    }

    pub fn on_reset(&mut self, request: RequestId) {
        self.reset = Some(request);
    }

    pub fn on_frame<A>(&mut self, director: &mut Director<A>) {
        let status = director.board.status();
        if self.phase == Phase::Ready
            && self.generation != status.generation
            && !director.loader.is_recovering()
        {
            self.generation = status.generation;
            emit("generation", director);
        }
    }

    pub fn settle<A>(&mut self, tour: &Tour, brush: u8, director: &mut Director<A>) {
        self.errors.settle(director.cx);
        if !self.is_shown && (director.viewer.has_painted() || director.loader.failure().is_some())
        {
            self.is_shown = true;
            director.cx.effect(ElementEffect::Notify(Notification::Shown, Value::Nothing));
        }
        if director.loader.is_opening() || director.loader.failure().is_some() {
            self.phase = Phase::Opening;
            return;
        }
        if director.loader.is_recovering() {
            return;
        }
        let &Status { last_request, generation, activity, .. } = director.board.status();
        let playing = activity == Activity::Playing;
        let speed = director.playback.speed().to_string();
        let properties = Properties {
            speed,
            view: director.viewer.view().into(),
            playing,
            rule: director.board.status().rule.clone(),
            brush,
        };
        if self.properties.as_ref() != Some(&properties) {
            self.properties = Some(properties.clone());
            director.cx.effect(ElementEffect::Notify(
                Notification::Properties,
                Value::Properties(properties),
            ));
        }
        match self.phase {
            Phase::Opening => {
                director.cx.send(Control::ReportStatus);
                self.phase = Phase::Staging(director.cx.last_request());
                return;
            }
            Phase::Staging(request) if last_request < request => return,
            Phase::Staging(_) => {
                self.phase = Phase::Ready;
                let first = director.board.status().timeline.first;
                self.generation =
                    director.loader.options().generation.map_or(first, |it| it.max(first));
                emit("ready", director);
            }
            Phase::Ready => {}
        }
        if std::mem::replace(&mut self.is_playing, playing) != playing {
            emit(if playing { "play" } else { "pause" }, director);
        }
        if self.reset.take_if(|request| *request <= last_request).is_some() {
            emit("reset", director);
        }
        for points in self.edits.drain(..).map(CellValue::list) {
            let status = Summary::of(director.board.status());
            director.cx.emit("edit", Value::Edit { points, status });
        }
        if let Some(step) = tour.reached(director.cx).filter(|&step| self.step != Some(step)) {
            self.step = Some(step);
            if step.generation.is_none_or(|it| it == generation) {
                let status = Summary::of(director.board.status());
                director.cx.emit("step", Value::Step { index: step.index, status });
            }
        }
        if self.generation != generation {
            director.viewer.request_frame(director.cx);
        }
    }
}

fn emit<A>(name: &'static str, director: &mut Director<A>) {
    director.cx.emit(name, Value::Status(Summary::of(director.board.status())));
}
