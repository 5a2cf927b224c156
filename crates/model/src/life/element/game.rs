//! [`Element`]: routes a figure's actions to its calls, its tour and Life.

use std::rc::Rc;

use gridplay_links::{Challenge, GameKind, MarkOptions, Query, StepOptions};
use gridplay_protocol::life::{
    Control, Count, CountPopulations, Edit, GifShot, ReadCells, ReadPoints, Seek, Storyboard,
    TakeCopy, Transport,
};

use super::calls::{self, Calls, ask, send};
use super::methods::Method;
use super::record::{self, RecordOptions};
use super::reporter::Reporter;
use super::sync::Partnership;
use super::tour::{self, Movement, Tour, TourView};
use crate::game::Game;
use crate::host::{Config, Effect, ElementEvent, HostEvent};
use crate::life::action::{self as life, OwnerAction};
use crate::life::camera::annotations::{Annotation, Content};
use crate::life::challenge::attempt::{self, Attempt, Standing};
use crate::life::challenge::view::AttemptView;
use crate::life::editor;
use crate::life::game::{Event, Life, run};
use crate::life::keys::Keymap;
use crate::life::loader::{self, Loader};
use crate::life::recording::{LookRequest, Recording};
use crate::life::stage::{LifeGame, Stage};
use crate::scene::Aim;
use crate::scripting::{CallId, CellValue, Markup, Value, Whole};

/// In a GIF that is much smaller than its figure, the words must still be legible.
const MIN_LETTERING_SCALE: f64 = 0.8;

/// Everything that can happen to a figure.
#[derive(Clone, Debug, derive_more::From)]
pub enum Action {
    #[from(skip)]
    Life(life::Action),
    Calls(calls::Action),
    Tour(tour::Action),
    Attempt(attempt::Action),
}

impl<T: Into<life::Action>> From<T> for Action {
    fn from(action: T) -> Self {
        Self::Life(action.into())
    }
}

impl OwnerAction for Action {}

impl Keymap for Action {}

pub struct Element {
    life: Life<Action>,
    calls: Calls,
    tour: Tour,
    attempt: Option<Attempt>,
    reporter: Reporter,
    partnership: Partnership,
    /// The call that waits for the canvas's colours.
    recording: Option<(CallId, Recording)>,
    /// The words of each mark, and then of each step.
    texts: Vec<String>,
    /// The message for the first fault in the markup.
    markup_error: Option<String>,
}

impl Game for Element {
    const KIND: GameKind = GameKind::Life;
    type Action = Action;

    fn new(config: Config) -> Self {
        let mut life = Life::start(config);
        life.board.trace_edits();
        Self {
            life,
            calls: Calls::default(),
            tour: Tour::default(),
            attempt: None,
            reporter: Reporter::default(),
            partnership: Partnership::default(),
            recording: None,
            texts: Vec::new(),
            markup_error: None,
        }
    }

    fn update(&mut self, now: f64, action: Action) -> Vec<Effect> {
        run(self, now, action, |it| &mut it.life.cx, Self::handle, Self::settle)
    }
}

impl LifeGame for Element {
    fn stage(&self) -> Stage {
        Stage::of(&self.life)
    }
}

impl Element {
    /// `None` if the figure has no steps.
    pub fn tour(&self) -> Option<TourView> {
        self.tour.view(!self.life.loader.is_opening())
    }

    /// `None` if the figure has no challenge.
    pub fn challenge(&self) -> Option<AttemptView> {
        let Life { viewer, board, .. } = &self.life;
        Some(AttemptView::of(self.attempt.as_ref()?, viewer.camera(), board.status().generation))
    }

    fn handle(&mut self, action: Action) {
        let life = &mut self.life;
        match action {
            Action::Life(action) => self.handle_life(action),
            Action::Calls(action) => {
                self.calls.handle(action, life.is_recovery_exact, &mut life.director())
            }
            Action::Tour(action) => self.tour.handle(action, &mut life.director()),
            Action::Attempt(action) => {
                let event =
                    self.attempt.as_mut().and_then(|it| it.handle(action, &mut life.director()));
                if let Some(attempt::Event::Solved(score)) = event {
                    life.cx.emit("solved", Value::Solved { score: Whole(score.into()) });
                }
            }
        }
    }

    /// A challenge brings its own pattern, view and controls, in place of the element's.
    fn open_challenge(&mut self, code: &str, query: &Query) {
        if self.life.route().and_then(|route| route.get("challenge")) == Some(code) {
            return;
        }
        let attempt =
            Challenge::from_code(code).map(|it| Attempt::new(Rc::new(it), Standing::default()));
        let nothing = |_| Query::parse("controls=none&interactive=none");
        let options = attempt.as_ref().map_or_else(nothing, Attempt::options);
        let mut options = options.with(&query.clone().only(&["alt"]));
        options.push("challenge", code);
        self.life.handle(HostEvent::Open(options).into());
        self.attempt = attempt.inspect_err(|failure| self.life.cx.notices.fail(failure)).ok();
    }

    fn handle_life(&mut self, action: life::Action) {
        let life = &mut self.life;
        let event = match action {
            life::Action::Host(HostEvent::Element(ElementEvent::Markup(markup))) => {
                return self.on_markup(&markup);
            }
            life::Action::Host(HostEvent::Element(ElementEvent::Call(call))) => {
                return self.calls.on_call(call, &mut life.director());
            }
            life::Action::Host(HostEvent::Look(look)) => {
                let Some((id, recording)) = self.recording.take() else { return };
                recording.start(look, &mut life.cx, move |it| {
                    calls::Action::done(id, it.map(Value::File))
                });
                return self.calls.release(id);
            }
            life::Action::Host(HostEvent::Frame(_)) => {
                life.handle(action);
                return self.reporter.on_frame(&mut life.director());
            }
            life::Action::Host(HostEvent::Open(ref query)) if life.route() != Some(query) => {
                if let Some(code) = query.get("challenge") {
                    return self.open_challenge(code, query);
                }
                self.attempt = None;
                self.partnership.settle(true, &mut life.cx);
                life.handle(action)
            }
            life::Action::Editor(editor::Action::Reset) => {
                life.handle(action);
                return self.reporter.on_reset(life.cx.last_request());
            }
            action => life.handle(action),
        };
        match event {
            Some(Event::Loader(loader::Event::CallEnded(id, result))) => {
                life.cx.follow_up(calls::Action::Done(id, result.map(|()| None)));
            }
            Some(Event::Edited(points)) => self.reporter.on_edit(points),
            Some(Event::WorkerRestarted) => self.partnership.on_worker_restarted(),
            Some(Event::Loader(_) | Event::Packed(_) | Event::UnusedEscape) | None => {}
        }
    }

    fn on_markup(&mut self, Markup { marks, steps, sync }: &Markup) {
        let mut error = self.partnership.set(sync).err();
        let mut describe = |tag: &str, index: usize, failure: String| {
            let text = format!("In <gridplay-{tag}> number {}: {failure}", index + 1);
            error.get_or_insert_with(|| text.clone());
            text
        };
        let mark = |(index, query)| {
            let options = MarkOptions::of(query).map_err(|it| describe("mark", index, it)).ok()?;
            Some(Annotation { options, content: Content::Child(index) })
        };
        self.life.annotations.set_given(marks.iter().enumerate().filter_map(mark).collect());
        let step =
            |(index, query)| StepOptions::of(query).map_err(|it| describe("step", index, it));
        self.tour.set_steps(steps.iter().enumerate().map(step).collect(), marks.len());
        let text = |child: &Query| child.get("text").unwrap_or_default().to_owned();
        self.texts = marks.iter().chain(steps).map(text).collect();

        let notices = &mut self.life.cx.notices;
        if let Some(earlier) = std::mem::replace(&mut self.markup_error, error) {
            notices.withdraw(&earlier);
        }
        if let Some(error) = self.markup_error.as_ref().filter(|_| notices.failure().is_none()) {
            notices.fail(error);
        }
    }

    fn start(&mut self, id: CallId, method: Method) {
        let (life, call) = (&mut self.life, (id, method.clone()));
        let cx = &mut life.cx;
        let done = calls::Action::Done(id, Ok(None));
        match method {
            Method::Load { file, keeps_view } => Loader::load_for_call(file, keeps_view, id, cx),
            Method::Restart(settings) => self.restart(id, &settings),
            Method::Advance(count) => send(Seek::Forward(count), call, cx),
            Method::Seek(generation) => send(Seek::Replay(generation), call, cx),
            Method::Edit(edit) => {
                if edit == Edit::Reset {
                    life.viewer.before_reset(life.board.status(), cx);
                }
                send(edit, call, cx);
            }
            Method::Status => send(Control::ReportStatus, call, cx),
            Method::Play { until: None } => send(Transport::Play, call, cx),
            Method::Play { until: Some(until) } => send(Seek::Play(until), call, cx),
            Method::Pause => send(Transport::Pause, call, cx),
            Method::Count(rect) => {
                ask(Count(rect.into()), |it| Some(Value::Text(it.to_string())), call, cx)
            }
            Method::Cells(rect) => ask(ReadCells(rect), |rle| Some(Value::Text(rle)), call, cx),
            Method::Points(rect) => {
                ask(ReadPoints(rect), |it| Some(Value::Points(CellValue::list(it))), call, cx)
            }
            Method::Populations { from, to } => {
                let numbers = |counts: Vec<u128>| {
                    Value::Numbers(counts.into_iter().map(|it| Whole(it as i128)).collect())
                };
                cx.start_job(
                    TakeCopy::From(from),
                    move |copy| CountPopulations { copy, from, to },
                    move |counts| calls::Action::done(id, counts.map(numbers)),
                );
            }
            Method::Record(options) => match self.record(options) {
                Ok(recording) => self.recording = Some((id, recording)),
                Err(failure) => self.calls.reject(id, failure, &mut self.life.cx),
            },
            Method::FlyTo(flight) => {
                let flight = life.director().fly(flight);
                self.calls.answer_on_arrival(id, Movement { flight, jump: None });
            }
            Method::ShowStep(index) => match self.tour.show(index, &mut life.director()) {
                Ok(movement) => self.calls.answer_on_arrival(id, movement),
                Err(failure) => self.calls.reject(id, failure, &mut life.cx),
            },
            Method::Set(setting) => {
                if let Some(view) = setting.view {
                    life.viewer.set_follows(false, life.board.status());
                    life.viewer.aim(Aim::Frame(view));
                }
                setting.speed.into_iter().for_each(|speed| life.playback.set_speed(speed, cx));
                cx.follow_up(done);
            }
            Method::Fit => {
                life.viewer.fit_afresh(life.board.status());
                life.viewer
                    .set_follows(life.loader.options().follow == Some(true), life.board.status());
                cx.follow_up(done);
            }
            Method::SetBrush(state) => {
                let result = life.editor.set_state(state, &life.board);
                cx.follow_up(calls::Action::Done(id, result.map(|()| None)));
            }
            Method::Highlight { layer, cells } => {
                let layer = usize::from(layer);
                life.coloured.resize(life.coloured.len().max(layer + 1), Rc::default());
                life.coloured[layer] = cells;
                cx.follow_up(done);
            }
        }
    }

    fn restart(&mut self, id: CallId, settings: &Query) {
        let query = self.life.route().cloned().unwrap_or_default().with(settings);
        let Life { cx, loader, .. } = &mut self.life;
        self.partnership.settle(true, cx);
        cx.notices.clear();
        loader.open_link(&query, None, cx);
        // A figure that joins its partner again goes to the partner's generation, so both are sent back.
        let has_partner = self.partnership.has_partner();
        self.calls
            .go_on_with(id, if has_partner { Method::Edit(Edit::Reset) } else { Method::Status });
    }

    fn record(&mut self, options: RecordOptions) -> Result<Recording, String> {
        let Life { cx, board, viewer, loader, annotations, playback, .. } = &mut self.life;
        let (link, steps) = (loader.options(), self.tour.steps(&self.texts));
        let mut camera = viewer.camera_for(options.width);
        // A tour begins from the writer's view, wherever it has got to on screen.
        if let Some(view) = link.view.filter(|_| !steps.is_empty()) {
            camera.aim(Aim::Frame(view));
        }
        let from = options.from.unwrap_or(annotations.start().max(link.generation.unwrap_or(0)));
        let first = GifShot {
            generation: from,
            camera,
            follows: viewer.keeps_up(),
            hundredths: 0,
            caption: None,
        };
        let to = options.to.or(board.status().loop_at.filter(|&it| it > from));
        let shots = record::shots(first, to, playback.speed(), &steps)?;
        let request = LookRequest {
            swatches: Rc::clone(board.swatches()),
            labels: Vec::new(),
            captions: steps.iter().map(|(_, caption)| (*caption).to_owned()).collect(),
            width: camera.size.x,
            scale: (camera.size.x / viewer.camera_for(None).size.x).max(MIN_LETTERING_SCALE),
        };
        let film = (Storyboard::Frames(shots), TakeCopy::From(from));
        let mut recording = Recording::begin(film, request, annotations, &self.texts, cx);
        recording.background = options.background;
        Ok(recording)
    }

    fn settle(&mut self) {
        if self.life.loader.is_opening() {
            self.tour.rewind();
        }
        self.partnership.settle(self.life.loader.is_busy(), &mut self.life.cx);
        while let Some((id, method)) =
            self.calls.next(self.tour.is_jumping(&self.life.cx), &self.life.director())
        {
            self.start(id, method);
        }
        if let Some(attempt) = &mut self.attempt {
            attempt.settle(&mut self.life.director());
        }
        self.life.shows_remarks = self.attempt.is_none();
        self.life.settle(false);
        self.reporter.settle(&self.tour, self.life.editor.state(), &mut self.life.director());
        self.calls.settle(&mut self.life.director());
    }
}
