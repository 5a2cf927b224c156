//! Tic-tac-toe: a [`Match`](gridplay_tictactoe::Match), with the computer and the coach in the worker.

pub mod coach;
mod contest;
mod element;
mod puzzle;
mod questions;
pub mod setup;
pub mod view;

use contest::Contest;
pub use element::{Element, Standing};
use gridplay_links::{GameKind, Query, Route, TicTacToeLink};
use gridplay_tictactoe::Square;
use questions::{Answer, Answered, Question, Questions};

use crate::context::WorkerNews;
use crate::library::{self, Library, StorageEvent, StorageRequest};
use crate::share::{self, Offer, Offering};
use crate::{Config, Effect, Game, HostEvent, WorkerEvent};

type Context = crate::context::Context<Action>;

/// The wait between the moves of a game that is being watched.
const PACE_MS: f64 = 900.0;

/// Everything that can happen to a game of tic-tac-toe.
#[derive(Clone, Debug, derive_more::From)]
pub enum Action {
    Host(HostEvent),
    Coach(coach::Action),
    Setup(setup::Action),
    Library(library::Action),
    Offer(share::Action),
    Answered(Answered),
    PointAt(Square),
    Undo,
    Redo,
    Rematch,
    /// Goes back to where the options began, for another try.
    Restart,
    /// Takes over from the move that the review shows; at the mistake, from just before it.
    PlayFromReview,
    /// For a game between computers.
    PlayOrPause,
    Step,
    CopyLink,
    Embed,
    DismissNotices,
}

pub struct TicTacToe {
    cx: Context,
    contest: Contest,
    questions: Questions,
    coach: coach::Coach,
    puzzle: puzzle::Puzzle,
    /// What the options gave, or why they could not be used.
    link: TicTacToeLink,
    failure: Option<String>,
    form: setup::SetupForm,
    library: Library,
    offering: Offering<TicTacToeLink>,
    /// Whether the host's first options have been opened.
    is_open: bool,
    hides_controls: bool,
    /// Whether a game between computers waits to be stepped.
    is_paused: bool,
    /// The friendly answer to a click that did nothing.
    refusal: Option<String>,
}

impl Game for TicTacToe {
    const KIND: GameKind = GameKind::TicTacToe;
    type Action = Action;

    fn new(config: Config) -> Self {
        let mut cx = Context::new(config);
        Self {
            contest: Contest::new(TicTacToeLink::default(), cx.random_seed()),
            cx,
            questions: Questions::default(),
            coach: Default::default(),
            puzzle: Default::default(),
            link: TicTacToeLink::default(),
            failure: None,
            form: Default::default(),
            library: Library::new("Your earlier work is under “Other games in this browser”."),
            offering: Offering::default(),
            is_open: false,
            hides_controls: false,
            is_paused: false,
            refusal: None,
        }
    }

    fn update(&mut self, now: f64, action: Action) -> Vec<Effect> {
        self.cx.now = now;
        self.run(action);
        self.cx.take_effects()
    }
}

impl AsRef<Self> for TicTacToe {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl TicTacToe {
    /// Handles `action` and all that follows from it.
    fn run(&mut self, action: Action) {
        let mut next = Some(action);
        while let Some(action) = next {
            self.handle(action);
            self.questions.settle(&self.contest, &mut self.cx);
            next = self.cx.next_follow_up();
        }
        self.offering.withdraw_if_stale(|| self.contest.link());
        self.cx.notices.set_warning(self.library.warning());
        self.cx.guard_exit(self.library.is_behind());
    }

    /// Whether a person's move is still to be judged or answered.
    fn is_thinking(&self) -> bool {
        self.questions.is_asking() && !self.contest.is_watched()
    }

    fn handle(&mut self, action: Action) {
        match action {
            Action::Host(event) => self.on_host(event),
            Action::Coach(action) => {
                self.refusal = None;
                self.coach.handle(action, self.contest.games(), &mut self.questions);
            }
            Action::Setup(action) => {
                let had_begun = self.contest.has_begun();
                if self.form.handle(action, &mut self.contest) {
                    if had_begun && !self.contest.has_begun() {
                        library::request(StorageRequest::Archive, &mut self.cx);
                    }
                    self.is_paused &= !self.contest.games().moves().is_empty();
                    self.on_change();
                }
            }
            Action::Library(action) => {
                // A move that is on its way must not be kept over the work that is being opened.
                if let library::Action::Open { .. } = action {
                    self.questions.forget();
                }
                self.library.handle(action, &mut self.cx);
            }
            Action::Answered(answered) => match self.questions.on_answered(answered) {
                Some(Answer::ComputerMove(picked)) => self.on_computer_move(picked.0),
                Some(Answer::Goal(labels)) => {
                    if let Some(failure) = self.puzzle.on_labels(&labels, &self.contest) {
                        self.cx.notices.fail(&failure);
                    }
                }
                Some(answer) => self.coach.on_answer(answer),
                None => {}
            },
            Action::PointAt(square) => self.point_at(square),
            Action::Undo | Action::Redo => {
                let games = self.contest.games_mut();
                if matches!(action, Action::Undo) {
                    games.undo()
                } else {
                    games.redo()
                }
                self.is_paused = true;
                self.on_change();
            }
            Action::Rematch => {
                self.contest.rematch();
                self.on_change();
            }
            Action::Restart => {
                // The page's link is of the game as it was kept, moves and all.
                if self.cx.capabilities.stores_work {
                    self.contest.games_mut().rewind(0);
                } else {
                    self.begin();
                }
                self.on_change();
            }
            Action::PlayFromReview => {
                if let Some(shown) = self.coach.reviewed_moves() {
                    self.contest
                        .games_mut()
                        .rewind(shown - usize::from(self.coach.mistake().is_some()));
                    self.on_change();
                }
            }
            Action::PlayOrPause => {
                self.is_paused = !self.is_paused;
                self.carry_on();
            }
            Action::Step => {
                self.is_paused = true;
                self.carry_on();
                self.questions.ask(Question::ComputerMove);
            }
            Action::CopyLink => {
                let link = self.contest.link();
                self.offering.offer_link(link.clone(), &route_of(&link), &mut self.cx);
            }
            Action::Embed => {
                let route = route_of(&self.contest.puzzle_link());
                let offer = Offer::embed((&route).into(), route.clone(), &self.cx.site);
                self.offering.set(self.contest.link(), offer);
            }
            Action::Offer(action) => self.offering.handle(action, &mut self.cx),
            Action::DismissNotices => self.cx.notices.clear(),
        }
    }

    fn on_host(&mut self, event: HostEvent) {
        let cx = &mut self.cx;
        let opening = match event {
            HostEvent::Open(query) if !self.library.is_on(&query) => {
                cx.notices.clear();
                self.questions.forget();
                self.library.resume(query, cx)
            }
            HostEvent::Storage(StorageEvent::Switched(None)) => {
                self.library.on_event(StorageEvent::Switched(None), cx);
                return self.carry_on();
            }
            HostEvent::Storage(event) => {
                if self.library.retry(&event, cx) {
                    self.library.keep(self.contest.saved_game(cx.now as u64), cx);
                }
                self.library.on_event(event, cx)
            }
            HostEvent::Environment(environment) => {
                let before = std::mem::replace(&mut cx.environment, environment);
                if before.is_in_sight != environment.is_in_sight {
                    self.set_pace();
                }
                None
            }
            HostEvent::Worker(event) => return self.on_worker(event),
            HostEvent::Timer => return self.questions.ask(Question::ComputerMove),
            HostEvent::ClipboardWritten { has_worked, .. } => {
                return self.offering.on_copied(has_worked);
            }
            _ => None,
        };
        if let Some(opening) = opening {
            self.open(&opening.query);
        }
    }

    fn on_worker(&mut self, event: WorkerEvent) {
        if let Some(WorkerNews::Restarted) = self.cx.on_worker(event) {
            self.carry_on();
        }
    }

    fn open(&mut self, query: &Query) {
        match TicTacToeLink::of(query) {
            Ok(link) => {
                self.hides_controls = link.hides_controls && self.cx.capabilities.may_hide_controls;
                self.link = link;
                self.failure = None;
                self.begin();
            }
            Err(failure) => {
                self.cx.notices.fail(&failure);
                self.failure = Some(failure);
                // If it was stored work that would not open, nothing may overwrite it.
                library::request(StorageRequest::Archive, &mut self.cx);
            }
        }
        self.is_open = true;
        self.is_paused = self.cx.environment.prefers_reduced_motion;
        self.form = Default::default();
        self.carry_on();
    }

    fn begin(&mut self) {
        self.contest = Contest::new(self.link.clone(), self.cx.random_seed());
        self.puzzle = Default::default();
    }

    fn point_at(&mut self, square: Square) {
        if self.coach.reviewed_moves().is_some() {
            self.refusal = Some("This is the review. Choose “Play from here” to take over.".into());
            return;
        }
        match self.contest.games_mut().point_at(square) {
            Ok(()) => self.on_change(),
            Err(refusal) => self.refusal = Some(refusal.to_string()),
        }
    }

    fn on_computer_move(&mut self, square: Square) {
        self.contest.play_for_computer(square);
        // A computer's opening move is nobody's work yet.
        if self.contest.games().moves().len() > 1 && !self.contest.is_watched() {
            self.on_change();
        } else {
            self.carry_on();
        }
    }

    /// The game has changed in a way that is worth keeping.
    fn on_change(&mut self) {
        self.library.keep(self.contest.saved_game(self.cx.now as u64), &mut self.cx);
        self.carry_on();
    }

    /// Forgets what was said about the last position, and asks whatever this one calls for.
    fn carry_on(&mut self) {
        self.questions.forget();
        self.coach.forget();
        self.refusal = None;
        self.set_pace();
        if self.puzzle.on_change(&self.contest) {
            self.questions.ask(Question::Goal);
        }
        if self.contest.is_computers_turn() && !self.contest.is_watched() {
            self.questions.ask(Question::ComputerMove);
        } else if self.coach.shows_labels() {
            self.questions.ask(Question::Labels);
        }
    }

    fn set_pace(&mut self) {
        let is_playing = self.contest.is_watched() && self.contest.is_computers_turn();
        let is_due = is_playing && !self.is_paused && self.cx.environment.is_in_sight;
        self.cx.effect(Effect::SetTimer(is_due.then_some(PACE_MS)));
    }
}

fn route_of(link: &TicTacToeLink) -> Route {
    Route { game: GameKind::TicTacToe, query: link.query() }
}
