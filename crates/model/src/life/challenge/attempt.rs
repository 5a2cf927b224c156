//! One challenge, as it is being drawn and run.

use std::rc::Rc;

use gridplay_life::challenge::{Judgement, Outcome};
use gridplay_life::{Bounds, Point, Region};
use gridplay_links::{
    Answer, Challenge, Controls, FlightOptions, Interaction, LifeLink, Origin, Query,
};
use gridplay_protocol::life::{Edit, JudgeAnswers, Judged, ReadPoints, Seek};
use gridplay_protocol::{Error, Speed};
use gridplay_words::{number, sentences, t};

use super::feedback::Feedback;
use super::words;
use crate::context::JobId;
use crate::gestures::DoubleTapGuard;
use crate::life::director::Director;
use crate::scene::Aim;

pub const START_SPEED: Speed = Speed::PerSecond(6);
/// A longer run is played faster, so that it reaches its result in this time.
const MAX_RUN_SECONDS: u64 = 6;
/// How much is shown of a run that has no end to wait for.
const OPENING_GENERATIONS: u64 = 12;
const MAX_ENDLESS_GENERATIONS: u64 = 120;
const MAX_MARGIN: u64 = 45;

/// A random number for each request, so that a reply to an earlier one is dropped.
type Ticket = u32;

#[derive(Clone, Debug, derive_more::From)]
pub enum Action {
    #[from]
    Input(Input),
    GivenRead(Ticket, Vec<(Point, u8)>),
    Judged(Ticket, Result<Judged, Error>),
    /// The run has reached the generation of its result.
    Reached(Ticket),
}

/// What a learner does. A number is a square of the area, counting row by row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Tap(usize),
    /// A drag has gone from one square to another. The first square of a drag decides whether it
    /// draws or rubs out.
    Drag {
        from: usize,
        to: usize,
        is_first: bool,
    },
    RunOrStop,
    Clear,
    Hint,
    /// Brings back the drawing with the best score.
    ShowBest,
    /// Switches between the whole challenge and its area alone.
    Zoom,
}

/// What an owner may want to keep or report.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The drawing has been sent to the judge.
    Ran,
    /// The drawing is right. The learner has not been told yet.
    Scored(u64),
    /// The learner has been told that it is right.
    Solved(u64),
    Hinted,
}

/// How a learner has done so far at one challenge.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub drawn: Answer,
    pub best: Option<u64>,
    pub best_drawn: Option<Answer>,
    /// How many different hints have been shown.
    pub hints: usize,
    /// Whether the last hint was shown before the star was earned.
    pub is_helped: bool,
}

pub struct Attempt {
    pub(super) challenge: Rc<Challenge>,
    pub(super) standing: Standing,
    pub(super) given: Given,
    pub(super) feedback: Option<Feedback>,
    pub(super) run: Option<Run>,
    /// The hint that the next press shows, counting from 0.
    pub(super) next_hint: usize,
    pub(super) shows_key: bool,
    pub(super) is_zoomed: bool,
    /// Whether the drag under way brings cells to life.
    drag_draws: bool,
    guard: DoubleTapGuard<Input>,
    /// Input that arrived before the board was ready.
    queued: Vec<Input>,
}

/// The squares of the area that have a given cell.
pub(super) enum Given {
    Unknown,
    Reading(Ticket),
    Known(Answer),
}

pub(super) struct Run {
    ticket: Ticket,
    job: JobId,
    judgement: Option<Judgement>,
    is_told: bool,
}

impl Standing {
    pub fn has_star(&self, challenge: &Challenge) -> bool {
        !self.is_helped && self.reaches_star(challenge)
    }

    pub(super) fn reaches_star(&self, challenge: &Challenge) -> bool {
        let beats = |(star, best)| challenge.terms().score.beats(star, best);
        challenge.star.zip(self.best).is_some_and(|scores| !beats(scores))
    }
}

impl Attempt {
    pub fn new(challenge: Rc<Challenge>, standing: Standing) -> Self {
        Self {
            challenge,
            standing,
            given: Given::Unknown,
            feedback: None,
            run: None,
            next_hint: 0,
            shows_key: false,
            is_zoomed: false,
            drag_draws: true,
            guard: DoubleTapGuard::default(),
            queued: Vec::new(),
        }
    }

    pub fn challenge(&self) -> &Rc<Challenge> {
        &self.challenge
    }

    /// Changes the words and the star. The problem must be the same.
    pub fn reword(&mut self, challenge: Rc<Challenge>) {
        (self.challenge, self.next_hint) = (challenge, 0);
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    /// The options that the owner is to open the board with.
    pub fn options(&self) -> Query {
        let link = LifeLink {
            origin: Some(Origin::Text(self.challenge.problem.board.clone())),
            view: Some(self.view()),
            speed: Some(START_SPEED),
            autoplay: Some(false),
            interaction: Interaction::None,
            controls: Controls::Chosen(Vec::new()),
            ..LifeLink::default()
        };
        link.query()
    }

    fn view(&self) -> Bounds {
        if self.is_zoomed { self.area() } else { self.challenge.view }
    }

    pub(super) fn area(&self) -> Bounds {
        self.challenge.terms().area
    }

    pub(super) fn hint_count(&self) -> usize {
        self.challenge.hints.len() + usize::from(self.challenge.key.is_some())
    }

    /// Whether a cell may be added at `square`.
    pub(super) fn is_free(&self, square: usize) -> bool {
        let is_given = !matches!(&self.given, Given::Known(given) if !given.0.contains(&square));
        !is_given && self.challenge.terms().allows(self.point(square))
    }

    fn point(&self, square: usize) -> Point {
        Answer([square].into()).points(self.area())[0]
    }

    /// Draws the learner's cells on the board whenever that has been opened afresh.
    pub fn settle(&mut self, director: &mut Director<impl From<Action>>) {
        if director.loader.is_opening() || director.loader.failure().is_some() {
            self.given = Given::Unknown;
            self.run.take().into_iter().for_each(|run| director.cx.cancel_job(run.job));
        } else if let Given::Unknown = self.given {
            let ticket = director.cx.random_seed();
            director
                .cx
                .request(ReadPoints(Some(self.area())), move |it| Action::GivenRead(ticket, it));
            self.given = Given::Reading(ticket);
        }
    }

    pub fn handle(
        &mut self,
        action: Action,
        director: &mut Director<impl From<Action>>,
    ) -> Option<Event> {
        match action {
            Action::Input(input) if matches!(self.given, Given::Known(_)) => {
                return self.on_input(input, director);
            }
            Action::Input(input) => self.queued.push(input),
            Action::GivenRead(ticket, cells) => {
                if matches!(self.given, Given::Reading(it) if it == ticket) {
                    self.on_given(&cells, director);
                }
            }
            Action::Judged(ticket, judged) => return self.on_judged(ticket, judged, director),
            Action::Reached(ticket) => {
                self.run.as_ref().filter(|run| run.ticket == ticket)?;
                let event = self.tell();
                self.play_on(director);
                return event;
            }
        }
        None
    }

    fn on_given(&mut self, cells: &[(Point, u8)], director: &mut Director<impl From<Action>>) {
        let points: Vec<_> = cells.iter().map(|it| it.0).collect();
        self.given = Given::Known(Answer::of(&points, self.area()));
        let kept = std::mem::take(&mut self.standing.drawn);
        self.draw(self.within_terms(kept), director);
        self.queued.drain(..).for_each(|input| director.cx.follow_up(Action::from(input)));
    }

    /// Stored answers may be damaged.
    fn within_terms(&self, answer: Answer) -> Answer {
        Answer(answer.0.into_iter().filter(|&it| self.is_free(it)).take(self.max_cells()).collect())
    }

    fn max_cells(&self) -> usize {
        self.challenge.terms().max_cells as usize
    }

    fn on_input(
        &mut self,
        input: Input,
        director: &mut Director<impl From<Action>>,
    ) -> Option<Event> {
        if self.guard.is_echo(input, director.cx.now)
            && matches!(input, Input::RunOrStop | Input::Hint)
        {
            return None;
        }
        match (input, &self.run) {
            // A stray touch must not cut short a run whose result is still to come.
            (Input::Tap(_) | Input::Drag { .. }, Some(Run { is_told: false, .. })) => {}
            (Input::Tap(_) | Input::Drag { .. } | Input::RunOrStop, Some(_)) => {
                return self.stop(director);
            }
            (Input::Tap(square), None) if !self.is_free(square) => {
                self.remark(t!("challenges-square-is-fixed"));
            }
            (Input::Tap(square), None) => {
                self.paint([square], !self.standing.drawn.0.contains(&square), director)
            }
            (Input::Drag { from, to, is_first }, None) => {
                if is_first {
                    self.drag_draws = !self.standing.drawn.0.contains(&from);
                }
                let line = Region::line(self.point(from), self.point(to));
                let crossed = self.area().points().enumerate().filter(|it| line.contains(it.1));
                let mut squares: Vec<_> =
                    crossed.map(|it| it.0).filter(|&it| self.is_free(it)).collect();
                squares.sort_by_key(|square| square.abs_diff(from));
                self.paint(squares, self.drag_draws, director);
            }
            (Input::RunOrStop, None) => return self.start_run(director),
            (Input::Clear | Input::ShowBest, _) => {
                let event = self.stop(director);
                let best = self.standing.best_drawn.clone().filter(|_| input == Input::ShowBest);
                self.draw(self.within_terms(best.unwrap_or_default()), director);
                return event;
            }
            (Input::Hint, _) => return self.give_hint(),
            (Input::Zoom, _) => {
                self.is_zoomed ^= true;
                director.viewer.aim(Aim::Frame(self.view()));
            }
        }
        None
    }

    fn paint<A>(
        &mut self,
        squares: impl IntoIterator<Item = usize>,
        is_alive: bool,
        director: &mut Director<A>,
    ) {
        let (mut drawn, mut is_refused) = (self.standing.drawn.0.clone(), false);
        for square in squares {
            if !is_alive {
                drawn.remove(&square);
            } else if self.max_cells() == 1 {
                // The only cell moves, so that each square can be tried with one tap.
                drawn = [square].into();
            } else if drawn.len() < self.max_cells() {
                drawn.insert(square);
            } else {
                is_refused |= !drawn.contains(&square);
            }
        }
        self.draw(Answer(drawn), director);
        if is_refused {
            self.remark(&t!("challenges-no-cells-left", max_cells = number(self.max_cells())));
        }
    }

    fn draw<A>(&mut self, drawn: Answer, director: &mut Director<A>) {
        let changed = drawn.0.symmetric_difference(&self.standing.drawn.0);
        let points: Vec<_> =
            changed.map(|it| (self.point(*it), drawn.0.contains(it).into())).collect();
        if !points.is_empty() {
            director.cx.send(Edit::SetPoints(points));
        }
        (self.standing.drawn, self.feedback) = (drawn, None);
    }

    fn remark(&mut self, text: &str) {
        self.feedback = Some(Feedback::Remark(text.to_owned()));
    }

    fn give_hint(&mut self) -> Option<Event> {
        let index = self.next_hint;
        self.next_hint = (index + 1).checked_rem(self.hint_count())?;
        // A hint may build on those before it.
        let text = self.challenge.hints.get(..=index).map(sentences);
        self.shows_key |= text.is_none();
        self.remark(text.as_deref().unwrap_or(t!("challenges-answer-is-ringed")));
        self.standing.hints = self.standing.hints.max(index + 1);
        if self.next_hint == 0 {
            self.give_up_star();
        }
        Some(Event::Hinted)
    }

    /// Notes that the learner has been shown the answer. A star that has been earned is kept.
    pub fn give_up_star(&mut self) {
        self.standing.is_helped = !self.standing.has_star(&self.challenge);
    }

    fn start_run(&mut self, director: &mut Director<impl From<Action>>) -> Option<Event> {
        if self.standing.drawn.0.is_empty() {
            self.remark(t!("challenges-nothing-drawn"));
            return None;
        }
        let ticket = director.cx.random_seed();
        let answers = vec![self.standing.drawn.points(self.area())];
        let request = JudgeAnswers(self.challenge.problem.clone(), answers);
        let job = director.cx.run_job(request, move |judged| Action::Judged(ticket, judged));
        self.run = Some(Run { ticket, job, judgement: None, is_told: false });
        self.remark(t!("challenges-running"));
        Some(Event::Ran)
    }

    /// Ends the run, and shows the drawing again. A result that is known is told now.
    fn stop<A>(&mut self, director: &mut Director<A>) -> Option<Event> {
        let event = self.tell();
        director.cx.cancel_job(self.run.take()?.job);
        director.cx.send(Edit::Reset);
        director.playback.set_speed(START_SPEED, director.cx);
        director.viewer.set_follows(false, director.board.status());
        director.viewer.aim(Aim::Frame(self.view()));
        self.feedback.take_if(|it| matches!(it, Feedback::Remark(_)));
        event
    }

    fn on_judged(
        &mut self,
        ticket: Ticket,
        judged: Result<Judged, Error>,
        director: &mut Director<impl From<Action>>,
    ) -> Option<Event> {
        let run = self.run.as_mut().filter(|run| run.ticket == ticket)?;
        let refusal = |foul| Error::CannotRun(format!("that answer cannot be run: {foul}"));
        let judgement =
            judged.and_then(|mut it| it.judgements.pop().ok_or(Error::OutOfDate)?.map_err(refusal));
        let Judgement { outcome, score } = match judgement {
            Ok(judgement) => run.judgement.insert(judgement),
            Err(error) => {
                director.cx.notices.report(&error);
                return self.stop(director);
            }
        };
        let limit = self.challenge.problem.terms.generations;
        let (until, margin) = match *outcome {
            Outcome::Still => (3, 0),
            Outcome::Repeats { period } => (if period < 12 { 2 * period } else { period }, 1),
            Outcome::Travels { period } => (period.max(OPENING_GENERATIONS), 3),
            Outcome::Settles { at: 0, .. } => (OPENING_GENERATIONS, 3),
            Outcome::Dies { at } | Outcome::Settles { at, .. } | Outcome::Arrives { at } => {
                (at, 2 + at / 10)
            }
            Outcome::GoesOn if score.is_some() => (limit, 2 + limit / 10),
            Outcome::GoesOn | Outcome::TooLarge => (limit.min(MAX_ENDLESS_GENERATIONS), 12),
        };
        let event = score.map(Event::Scored);
        director.playback.set_speed(speed_for(until), director.cx);
        let view = Some(self.challenge.view.with_margin(margin.min(MAX_MARGIN) as u32));
        let milliseconds = Some(if margin > 6 { 2500 } else { 700 });
        director.fly(FlightOptions { view, speed: None, milliseconds });
        director.cx.try_request(Seek::Play(until), move |_| Action::Reached(ticket));
        event
    }

    /// Gives the verdict, if it is known and has not been given.
    fn tell(&mut self) -> Option<Event> {
        let run = self.run.as_mut().filter(|run| !run.is_told)?;
        let Judgement { outcome, score } = run.judgement.as_ref()?;
        run.is_told = true;
        let (challenge, standing) = (&*self.challenge, &mut self.standing);
        let Some(score) = *score else {
            let correction = words::correction(outcome, challenge.terms());
            self.feedback = Some(Feedback::Wrong(correction));
            return None;
        };
        let (had_star, earlier) = (standing.has_star(challenge), standing.best);
        let is_record = earlier.is_none_or(|best| challenge.terms().score.beats(score, best));
        if is_record {
            (standing.best, standing.best_drawn) = (Some(score), Some(standing.drawn.clone()));
        }
        let told = |cheer: &str| {
            sentences([
                cheer,
                &words::account_of(outcome),
                &words::score_sentence(challenge, score),
            ])
        };
        self.feedback = Some(if standing.has_star(challenge) && !had_star {
            Feedback::Star(told(t!("challenges-solved-with-star")))
        } else if is_record && earlier.is_some() {
            Feedback::Right(told(t!("challenges-new-best")))
        } else {
            Feedback::Right(told(t!("challenges-solved")))
        });
        Some(Event::Solved(score))
    }

    /// Lets what is still moving go on, at a pace that can be followed.
    fn play_on<A>(&self, director: &mut Director<A>) {
        let Some(Run { judgement: Some(Judgement { outcome, .. }), .. }) = &self.run else {
            return;
        };
        if matches!(
            outcome,
            Outcome::Repeats { .. } | Outcome::Travels { .. } | Outcome::Settles { .. }
        ) {
            let travels = matches!(outcome, Outcome::Travels { .. });
            director.viewer.set_follows(travels, director.board.status());
            director.playback.set_speed(START_SPEED, director.cx);
            director.board.play(director.cx);
        }
    }
}

fn speed_for(generations: u64) -> Speed {
    let rate = generations.div_ceil(MAX_RUN_SECONDS).max(START_SPEED.generations_per_second());
    let stride = rate.div_ceil(60);
    Speed::stepping(rate.div_ceil(stride) as u8, stride as u32)
}
