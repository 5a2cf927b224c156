//! Tic-tac-toe in `<gridplay-tictactoe>`, with its methods and events.

use std::collections::VecDeque;

use gridplay_links::GameKind;
use gridplay_tictactoe::{Mark, Square};

use super::game::{Action, TicTacToe};
use super::puzzle::PuzzleStatus;
use crate::error_events::ErrorEvents;
use crate::game::Game;
use crate::host::{Config, Effect, ElementEffect, ElementEvent, HostEvent};
use crate::scripting::{Call, CallId, Notification, Standing, Value};

pub struct Element {
    game: TicTacToe,
    waiting: VecDeque<Call>,
    /// A call that is answered once the computer has replied.
    running: Option<CallId>,
    /// The moves that have been reported to scripts. It is `None` until the game is open.
    reported: Option<Vec<Square>>,
    /// Whether a game has been started afresh, and that has yet to be reported.
    is_starting: bool,
    is_solved: bool,
    errors: ErrorEvents,
}

impl AsRef<TicTacToe> for Element {
    fn as_ref(&self) -> &TicTacToe {
        &self.game
    }
}

impl Game for Element {
    const KIND: GameKind = GameKind::TicTacToe;
    type Action = Action;

    fn new(config: Config) -> Self {
        Self {
            game: TicTacToe::new(config),
            waiting: VecDeque::new(),
            running: None,
            reported: None,
            is_starting: false,
            is_solved: false,
            errors: ErrorEvents::default(),
        }
    }

    fn update(&mut self, now: f64, action: Action) -> Vec<Effect> {
        self.game.cx.now = now;
        match action {
            Action::Host(HostEvent::Element(ElementEvent::Call(call))) => {
                self.waiting.push_back(call)
            }
            action => {
                // The moves that a new game starts with are not reported as `move` events.
                let starts_afresh = match &action {
                    Action::Host(HostEvent::Open(query)) => !self.game.library.is_on(query),
                    action => matches!(action, Action::Restart),
                };
                self.game.run(action);
                self.is_starting |= starts_afresh;
            }
        }
        self.settle();
        self.game.cx.take_effects()
    }
}

impl Element {
    fn on_start(&mut self) {
        let moves = self.game.contest.games().moves().to_vec();
        match self.reported.replace(moves) {
            None => self.game.cx.effect(ElementEffect::Notify(Notification::Shown, Value::Nothing)),
            earlier if earlier != self.reported => self.report_undo(),
            Some(_) => {}
        }
    }

    fn report_undo(&mut self) {
        self.game.cx.emit("undo", Value::Standing(self.standing()));
    }

    fn settle(&mut self) {
        self.errors.settle(&mut self.game.cx);
        self.report_moves();
        while self.game.is_open && !self.game.is_thinking() {
            if let Some(id) = self.running.take() {
                self.game
                    .cx
                    .effect(ElementEffect::Answer(id, Ok(Value::Standing(self.standing()))));
            }
            let Some(call) = self.waiting.pop_front() else { return };
            match self.start(&call) {
                Ok(()) => self.running = Some(call.id),
                Err(failure) => self.game.cx.effect(ElementEffect::Answer(call.id, Err(failure))),
            }
            self.report_moves();
        }
    }

    fn start(&mut self, call: &Call) -> Result<(), String> {
        let game = &mut self.game;
        if let Some(failure) = &game.failure {
            return Err(failure.clone());
        }
        match call.method.as_str() {
            "move" => {
                let shape = game.contest.shape();
                let square = call.arguments.require("square", |text| {
                    let square = text.parse().ok().and_then(|index| shape.square(index));
                    square.ok_or_else(|| format!("use a number from 0 to {}", shape.area() - 1))
                })?;
                game.run(Action::PointAt(square));
                return game.aside.take().map_or(Ok(()), |it| Err(it.sentence().to_owned()));
            }
            "undo" => game.run(Action::Undo),
            "reset" => {
                game.run(Action::Restart);
                self.is_starting = true;
            }
            _ => {}
        }
        Ok(())
    }

    fn report_moves(&mut self) {
        // A numbered puzzle has no position until the worker has made it.
        if self.game.contest.awaited_puzzle().is_some() && self.game.is_thinking() {
            return;
        }
        if std::mem::take(&mut self.is_starting) {
            self.on_start();
        }
        let Some(reported) = &mut self.reported else { return };
        let moves = self.game.contest.games().moves().to_vec();
        let known = reported.iter().zip(&moves).take_while(|(a, b)| a == b).count();
        if std::mem::replace(reported, moves.clone()).len() > known {
            self.report_undo();
        }
        let has_moved = known < moves.len();
        for &square in &moves[known..] {
            let mark = self
                .game
                .contest
                .games()
                .game()
                .board()
                .mark_at(square)
                .map_or("", |mark| self.name(mark));
            self.game.cx.emit("move", Value::Move { square: square.index(), mark });
        }
        let standing @ Standing { turn, winner, solved, .. } = self.standing();
        if has_moved && turn.is_none() {
            self.game.cx.emit("gameover", Value::GameOver { winner, solved });
        }
        if !std::mem::replace(&mut self.is_solved, solved) && solved {
            self.game.cx.emit("solved", Value::Standing(standing));
        }
    }

    /// Scripts know the players by the symbols that they have by default, whichever of them opened.
    fn name(&self, mark: Mark) -> &'static str {
        ["X", "O"][self.game.contest.games().seat_of(mark)]
    }

    fn standing(&self) -> Standing {
        let TicTacToe { contest, judge, .. } = &self.game;
        let game = contest.games().game();
        let (board, shape) = (game.board(), contest.shape());
        let squares: Vec<_> = shape
            .squares()
            .map(|it| board.mark_at(it).map_or(".", |mark| self.name(mark)))
            .collect();
        Standing {
            position: squares
                .chunks(shape.width())
                .map(<[_]>::concat)
                .collect::<Vec<_>>()
                .join("/"),
            moves: contest.games().moves().iter().map(|square| square.index()).collect(),
            turn: game.position().map(|position| self.name(position.to_move())),
            winner: if let gridplay_tictactoe::Game::Won { by, .. } = game {
                Some(self.name(*by))
            } else {
                None
            },
            solved: judge.verdict(contest) == Some(PuzzleStatus::Solved),
        }
    }
}
