//! Tic-tac-toe: a board of buttons over a [`Match`](gridplay_tictactoe::Match), with the computer
//! and the coach in the worker.

mod board;
mod coach;
mod controls;
mod setup;
mod table;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gridplay_links::{GameKind, Query, Route, TicTacToeLink};
use gridplay_tictactoe::Square;
use gridplay_worker::protocol::Answer;
use gridplay_worker::protocol::tictactoe::Question;
use yew::prelude::*;

use crate::browser::shelf::{Item, Shelf};
use crate::browser::worker::{Outcome, Session, Signal};
use crate::browser::{now, prefers_stillness, random_seed, window};
use crate::shell::GameProps;
use crate::ui::share::Sharing;
use crate::ui::{Handle, Notices, Task};
use coach::Coach;
use table::Table;

/// Milliseconds between the moves of a game that is being watched.
const PACE: u32 = 900;

type OnAnswer = fn(&mut TicTacToe, Answer);

pub struct TicTacToe {
    handle: Handle<Self>,
    props: GameProps,
    session: Session<Question>,
    table: Table,
    /// Goes up with every change. An answer to a question asked before the last change is dropped.
    epoch: u32,
    is_asking: bool,
    unasked: Vec<(Question, OnAnswer)>,
    /// Whether a game between computers waits to be stepped.
    is_paused: bool,
    pace: Option<Timeout>,
    /// The friendly answer to a click that did nothing.
    refusal: String,
    coach: Coach,
    board: NodeRef,
    /// The one square that Tab stops at.
    focus: usize,
    /// What has been typed for each seat's symbol, while it cannot be used.
    typed_symbols: [Option<(String, String)>; 2],
    /// Embeds have none.
    shelf: Option<Shelf>,
    saved: Vec<Item>,
    has_complained: bool,
    sharing: Sharing,
    notices: Notices,
    _storage_listener: EventListener,
}

impl TicTacToe {
    fn open_route(&mut self) {
        self.notices.clear();
        self.shelf
            .as_ref()
            .and_then(Shelf::warning)
            .inspect(|warning| self.notices.remark(warning));
        let kept = self.shelf.as_mut().and_then(|shelf| shelf.resume(&self.props.query));
        self.open_query(&kept.unwrap_or_else(|| self.props.query.clone()));
    }

    fn open_query(&mut self, query: &Query) {
        match self.notices.unless_failed(TicTacToeLink::of(query)) {
            Some(link) => self.table = Table::lay(link, random_seed()),
            None => self.shelf.iter_mut().for_each(Shelf::set_aside),
        }
        (self.is_paused, self.typed_symbols) = (prefers_stillness(), [None, None]);
        self.carry_on();
    }

    fn route(&self) -> Route {
        Route { game: GameKind::TicTacToe, query: self.table.link().query() }
    }

    /// Makes a change that a person asked for, and keeps it.
    fn change(&mut self, change: &dyn Fn(&mut Table)) {
        change(&mut self.table);
        self.store();
        self.carry_on();
    }

    fn store(&mut self) {
        let (title, query) = (self.table.title(), self.route().query);
        if let Some(Err(failure)) =
            self.shelf.as_mut().map(|shelf| shelf.keep(&title, query, now()))
            && !std::mem::replace(&mut self.has_complained, true)
        {
            self.notices.remark(&failure);
        }
    }

    /// Forgets what was said about the last position, and asks whatever this one calls for.
    fn carry_on(&mut self) {
        self.epoch += 1;
        self.unasked.clear();
        (self.pace, self.refusal) = (None, String::new());
        self.coach.forget();
        if self.table.is_watched() && self.table.move_question().is_some() && !self.is_paused {
            let next = self.handle.to(Self::ask_for_move);
            self.pace = self.props.is_in_sight.then(|| Timeout::new(PACE, move || next.emit(())));
        } else if !self.table.is_watched() && self.table.move_question().is_some() {
            self.ask_for_move();
        } else {
            self.ask_for_labels();
        }
    }

    fn ask(&mut self, question: Option<Question>, then: OnAnswer) {
        self.unasked.extend(question.map(|question| (question, then)));
        self.ask_next();
    }

    /// One at a time, so that the worker is never left a queue of questions that no longer matter.
    fn ask_next(&mut self) {
        if self.is_asking || self.unasked.is_empty() {
            return;
        }
        let (epoch, (question, then)) = (self.epoch, self.unasked.remove(0));
        self.unasked.retain(|(other, _)| *other != question);
        self.is_asking = true;
        let on_outcome = self.handle.taking(move |game, outcome: Outcome| {
            game.is_asking = false;
            if let Some(answer) = outcome.ok().filter(|_| game.epoch == epoch) {
                then(game, answer);
            }
            game.ask_next();
        });
        self.session.ask(question, Some(on_outcome));
    }

    fn ask_for_move(&mut self) {
        self.ask(self.table.move_question(), |game, answer| {
            let Answer::Squares(squares) = answer else { return };
            game.table.take_reply(&squares);
            // A computer's opening move is nobody's work yet.
            if game.table.contest.moves().len() > 1 && !game.table.is_watched() {
                game.store();
            }
            game.carry_on();
        });
    }

    fn point_at(&mut self, square: Square) {
        self.focus = square.index();
        if self.coach.review.is_some() {
            "This is the review. Choose “Play from here” to take over."
                .clone_into(&mut self.refusal);
            return;
        }
        match self.table.contest.point_at(square) {
            Ok(()) => self.change(&|_| {}),
            Err(refusal) => self.refusal = refusal.to_string(),
        }
    }

    fn on_signal(&mut self, signal: Signal) {
        match signal {
            Signal::Trouble(reason) => self.notices.fail(&reason),
            _ => self.carry_on(),
        }
    }
}

impl Component for TicTacToe {
    type Message = Task<Self>;
    type Properties = GameProps;

    fn create(context: &Context<Self>) -> Self {
        let (handle, props) = (Handle::of(context), context.props().clone());
        let mut game = Self {
            session: Session::open(GameKind::TicTacToe, handle.taking(Self::on_signal)),
            table: Table::lay(TicTacToeLink::default(), random_seed()),
            epoch: 0,
            is_asking: false,
            unasked: Vec::new(),
            is_paused: false,
            pace: None,
            refusal: String::new(),
            coach: Coach::default(),
            board: NodeRef::default(),
            focus: 0,
            typed_symbols: [None, None],
            shelf: (!props.is_embed).then(|| Shelf::new(GameKind::TicTacToe)),
            saved: Vec::new(),
            has_complained: false,
            sharing: Sharing::default(),
            notices: Notices::default(),
            _storage_listener: handle
                .listen(&window(), "storage", |game| game.shelf.iter_mut().for_each(Shelf::defend)),
            handle,
            props,
        };
        game.open_route();
        game
    }

    fn changed(&mut self, context: &Context<Self>, before: &GameProps) -> bool {
        self.props = context.props().clone();
        if self.props.query != before.query {
            self.open_route();
        } else if self.props.is_in_sight != before.is_in_sight
            && self.table.is_watched()
            && self.coach.review.is_none()
        {
            self.carry_on();
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, task: Task<Self>) -> bool {
        task.run(self)
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! {
            <div class="tictactoe">
                <div class="play">
                    { self.notices.view(self.handle.to(|game| game.notices.clear())) }
                    { self.status() }
                    { self.board() }
                    { self.controls() }
                </div>
                if !self.props.is_embed { { self.setup() } }
            </div>
        }
    }
}
