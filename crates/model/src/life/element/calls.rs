//! The queue of a script's calls. They start in the order called, and each is answered once.

use std::collections::VecDeque;

use gridplay_protocol::life::{Activity, Transport};
use gridplay_protocol::{Error, Request};

use super::methods::Method;
use super::tour::Movement;
use crate::context::Context;
use crate::host::ElementEffect;
use crate::life::director::Director;
use crate::scripting::{Call, CallId, Summary, Value};
use crate::text::explain;

#[derive(Clone, Debug)]
pub enum Action {
    /// A call has ended. It resolves to the value if there is one, and otherwise to the status.
    Done(CallId, Result<Option<Box<Value>>, Error>),
    /// The worker died during another request, before it answered this call.
    Interrupted(CallId, Method),
}

#[derive(Default)]
pub struct Calls {
    waiting: VecDeque<(CallId, Method)>,
    /// The call that later ones wait for.
    running: Option<Running>,
    /// Flights and tour steps, which are answered when they arrive. Later calls do not wait for
    /// them.
    moving: Vec<(CallId, Movement)>,
    /// Calls that set a property. They have no promise to reject, so the figure shows their failure.
    settings: Vec<CallId>,
}

#[derive(Clone, Copy)]
struct Running {
    id: CallId,
    is_advance: bool,
}

impl Action {
    pub fn done(id: CallId, result: Result<Value, Error>) -> Self {
        Self::Done(id, result.map(|value| Some(Box::new(value))))
    }
}

impl Calls {
    pub fn on_call<A>(&mut self, call: Call, director: &mut Director<A>) {
        let id = call.id;
        self.settings.extend((call.method == "set").then_some(id));
        match Method::of(call) {
            Ok(method) => {
                if let Method::Pause = method {
                    self.cut_short(director);
                }
                self.waiting.push_back((id, method));
            }
            Err(failure) => self.reject(id, failure, director.cx),
        }
    }

    /// Makes `pause()` cancel every earlier advance, and any seek that is still running.
    fn cut_short<A>(&mut self, director: &mut Director<A>) {
        let is_seeking = matches!(director.board.activity(), Activity::Seeking { .. });
        if self.running.is_some_and(|running| running.is_advance || is_seeking)
            || is_seeking && director.loader.is_opening()
        {
            director.cx.send(Transport::Pause);
        }
        for (_, method) in &mut self.waiting {
            if let Method::Advance(_) = method {
                *method = Method::Status;
            }
        }
    }

    pub fn handle<A>(
        &mut self,
        action: Action,
        is_recovery_exact: bool,
        director: &mut Director<A>,
    ) {
        match action {
            // The board was restored to an earlier moment, so repeating the advance would end at
            // the wrong one.
            Action::Interrupted(id, Method::Advance(_)) if !is_recovery_exact => {
                self.answer(id, Err(Error::Interrupted), director);
            }
            Action::Interrupted(id, method) => self.go_on_with(id, method),
            Action::Done(id, result) => self.answer(id, result, director),
        }
    }

    /// The next call, if nothing holds it up. The caller is to start it.
    pub fn next<A>(
        &mut self,
        is_jumping: bool,
        director: &Director<A>,
    ) -> Option<(CallId, Method)> {
        // These would cancel a tour step's jump, and leave the board at the wrong generation. A jump
        // that is long enough to show its progress can be paused.
        let must_wait = |method: &Method| match method {
            Method::Play { .. } | Method::Edit(_) => is_jumping,
            Method::Pause => {
                is_jumping && !matches!(director.board.activity(), Activity::Seeking { .. })
            }
            _ => false,
        };
        let is_free = self.running.is_none() && !director.loader.is_busy();
        let (id, method) = self.waiting.pop_front_if(|(_, it)| is_free && !must_wait(it))?;
        let is_advance = matches!(method, Method::Advance(_));
        self.running = method.holds_up().then_some(Running { id, is_advance });
        Some((id, method))
    }

    /// Makes `method` the next to start, and has it answer the call `id`.
    pub fn go_on_with(&mut self, id: CallId, method: Method) {
        self.release(id);
        self.waiting.push_front((id, method));
    }

    /// Lets later calls start, whether or not this one has been answered.
    pub fn release(&mut self, id: CallId) {
        self.running.take_if(|running| running.id == id);
    }

    pub fn answer_on_arrival(&mut self, id: CallId, movement: Movement) {
        self.moving.push((id, movement));
    }

    /// Answers each flight or tour step that has arrived or has been replaced by another.
    pub fn settle<A>(&mut self, director: &mut Director<A>) {
        let has_arrived = |(_, movement): &mut (CallId, Movement)| {
            !director.viewer.is_flying(movement.flight) && !movement.is_jumping(director.cx)
        };
        for (id, _) in self.moving.extract_if(.., has_arrived).collect::<Vec<_>>() {
            self.answer(id, Ok(None), director);
        }
    }

    fn answer<A>(
        &mut self,
        id: CallId,
        result: Result<Option<Box<Value>>, Error>,
        director: &mut Director<A>,
    ) {
        let value = match (result, director.loader.failure()) {
            (Err(error), _) if error != Error::Cancelled => Err(explain(&error)),
            (_, Some(failure)) => Err(failure.to_owned()),
            (Ok(Some(value)), _) => Ok(*value),
            _ => Ok(Value::Status(Summary::of(director.board.status()))),
        };
        match value {
            Ok(value) => {
                self.release(id);
                self.settings.retain(|&other| other != id);
                director.cx.effect(ElementEffect::Answer(id, Ok(value)));
            }
            Err(failure) => self.reject(id, failure, director.cx),
        }
    }

    pub fn reject<A>(&mut self, id: CallId, failure: String, cx: &mut Context<A>) {
        self.release(id);
        if self.settings.extract_if(.., |other| *other == id).count() > 0 {
            cx.notices.fail(&failure);
        }
        cx.effect(ElementEffect::Answer(id, Err(failure)));
    }
}

/// Sends the request of a call that resolves to the status.
pub fn send(
    request: impl Request<Reply = ()>,
    call: (CallId, Method),
    cx: &mut Context<impl From<Action>>,
) {
    ask(request, |()| None, call, cx);
}

/// Sends the request of a call that resolves to the `value` of its reply.
pub fn ask<R: Request<Reply: 'static>>(
    request: R,
    value: fn(R::Reply) -> Option<Value>,
    (id, method): (CallId, Method),
    cx: &mut Context<impl From<Action>>,
) {
    cx.try_request(request, move |result| match result {
        Err(Error::Interrupted) => Action::Interrupted(id, method),
        result => Action::Done(id, result.map(|reply| value(reply).map(Box::new))),
    });
}
