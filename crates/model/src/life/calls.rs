//! The methods of `<gridplay-life>`. Each call is answered exactly once.

use gridplay_life::parse_generation;
use gridplay_protocol::life::{Control, Seek, Status};
use gridplay_protocol::{Error, Request};
use serde::Serialize;

use super::Context;
use super::loader::Loader;
use crate::host::{CallId, Effect};
use crate::text::sentence;

#[derive(Clone, Debug)]
pub enum Method {
    Load(Vec<u8>),
    Advance(String),
    Status,
    Play,
    Pause,
}

#[derive(Clone, Debug)]
pub enum Action {
    Call(CallId, Method),
    Done(CallId, Result<(), Error>),
    /// The worker died of something else before it had answered.
    Interrupted(CallId, Method),
}

/// What a call resolves to: the same as `gridplay life run --json`. The numbers are strings, since
/// they can be too large for JavaScript's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub rule: String,
    pub generation: String,
    pub population: String,
    pub bounds: Option<SummaryBounds>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SummaryBounds {
    pub left: String,
    pub top: String,
    pub width: String,
    pub height: String,
}

#[derive(Default)]
pub struct Calls {
    /// Those made while the element's own pattern is opening.
    waiting: Vec<Action>,
    is_recovery_exact: bool,
}

impl Calls {
    pub fn handle(&mut self, action: Action, loader: &Loader, status: &Status, cx: &mut Context) {
        match action {
            Action::Call(..) if loader.is_opening() => self.waiting.push(action),
            // From an earlier moment than the caller knows of, it would end at the wrong generation.
            Action::Interrupted(call, Method::Advance(_)) if !self.is_recovery_exact => {
                cx.effect(Effect::Answer(call, Err(sentence(Error::Interrupted))));
            }
            Action::Interrupted(call, method) => cx.follow_up(Action::Call(call, method)),
            Action::Call(call, method) => match method {
                Method::Load(bytes) => Loader::load_for_script(bytes, call, cx),
                Method::Advance(ref text) => match parse_generation(text) {
                    Ok(count) => send(Seek::Forward(count), call, method, cx),
                    Err(error) => cx.effect(Effect::Answer(call, Err(sentence(error)))),
                },
                Method::Status => send(Control::ReportStatus, call, method, cx),
                Method::Play => send(Control::Play, call, method, cx),
                Method::Pause => send(Control::Pause, call, method, cx),
            },
            Action::Done(call, result) => {
                let answer = match (result, loader.failure()) {
                    (Err(error), _) if error != Error::Cancelled => Err(sentence(error)),
                    (_, Some(failure)) => Err(failure.to_owned()),
                    (_, None) => Ok(Summary::of(status)),
                };
                cx.effect(Effect::Answer(call, answer));
            }
        }
    }

    pub fn on_restart(&mut self, is_recovery_exact: bool) {
        self.is_recovery_exact = is_recovery_exact;
    }

    pub fn settle(&mut self, loader: &Loader, cx: &mut Context) {
        if !loader.is_opening() {
            self.waiting.drain(..).for_each(|call| cx.follow_up(call));
        }
    }
}

fn send(request: impl Request<Reply = ()>, call: CallId, method: Method, cx: &mut Context) {
    cx.try_request(request, move |result| match result {
        Err(Error::Interrupted) => Action::Interrupted(call, method),
        result => Action::Done(call, result),
    });
}

impl Summary {
    fn of(status: &Status) -> Self {
        Self {
            rule: status.rule.clone(),
            generation: status.generation.to_string(),
            population: status.population.to_string(),
            bounds: status.bounds.map(|bounds| SummaryBounds {
                left: bounds.top_left().x.to_string(),
                top: bounds.top_left().y.to_string(),
                width: bounds.width().to_string(),
                height: bounds.height().to_string(),
            }),
        }
    }
}
