//! Searches tic-tac-toe positions. Each request is short enough to finish in one go.

use gridplay_protocol::tictactoe::{
    Label, LabelSquares, Mistake, Move, PickMove, Review, ReviewGame,
};
use gridplay_protocol::{Request, RequestId, SessionId, TicTacToeCommand, WorkerMessage};
use gridplay_tictactoe::{Computer, Game, Level, Shape, Solver};

use crate::outbox::{Outbox, Responder};
use crate::{Clock, Sender, Server};

/// A move on a board of up to 25 squares is searched to the end regardless.
const MOVE_MS: f64 = 700.0;
const COACH_MS: f64 = 2500.0;

/// Keeps what it has learnt from one request for the next.
pub struct TicTacToeServer {
    clock: Clock,
    solver: Solver,
    outbox: Outbox,
}

impl TicTacToeServer {
    /// A browser compiles each function when it is first called. A trial move spares the first real
    /// one that wait.
    pub fn new(clock: Clock) -> Self {
        let solver = Solver::new(Shape::CLASSIC);
        let mut server = Self { clock, solver, outbox: Outbox::default() };
        if let Ok(Game::Open(position)) = Game::parse(Shape::CLASSIC, "X........") {
            server.pick_move(PickMove { position, level: Level::default(), seed: 0 });
        }
        server
    }

    /// A test of whether `ms` milliseconds have passed.
    fn timer(&self, ms: f64) -> impl FnMut() -> bool + use<> {
        let clock = self.clock.clone();
        let deadline = clock() + ms;
        move || clock() >= deadline
    }

    fn answer<R: Request>(
        &mut self,
        id: Option<RequestId>,
        request: R,
        handler: fn(&mut Self, R) -> R::Reply,
    ) {
        let responder = Responder::new(id, &request);
        let reply = handler(self, request);
        self.outbox.reply(responder, Ok(reply));
    }

    fn pick_move(&mut self, PickMove { position, level, seed }: PickMove) -> Move {
        let mut is_time_up = self.timer(MOVE_MS);
        Move(Computer::new(level, seed).pick(&position, &mut self.solver, &mut is_time_up))
    }

    fn label_squares(&mut self, LabelSquares(position): LabelSquares) -> Vec<Label> {
        // On a large board the time always runs out, and the next move has to wait for it.
        let is_small = position.board().shape().is_searched_fully();
        let mut is_time_up = self.timer(if is_small { COACH_MS } else { MOVE_MS });
        let labels = self.solver.label(&position, &mut is_time_up);
        labels.into_iter().map(|(square, outcome)| Label { square, outcome }).collect()
    }

    fn review_game(&mut self, ReviewGame { start, moves, symbols }: ReviewGame) -> Review {
        let mut is_time_up = self.timer(COACH_MS);
        let (mistake, is_complete) = self.solver.review(&start, &moves, &mut is_time_up);
        let mistake = mistake.map(|mistake| Mistake {
            index: mistake.index,
            explanation: mistake
                .explain(&symbols[mistake.by as usize], &symbols[mistake.by.other() as usize]),
            squares: mistake.squares,
            better: mistake.better,
        });
        Review { mistake, is_complete }
    }
}

impl Server for TicTacToeServer {
    type Command = TicTacToeCommand;

    fn handle(
        &mut self,
        session: SessionId,
        id: Option<RequestId>,
        command: TicTacToeCommand,
        send: Sender,
    ) {
        use TicTacToeCommand as Command;
        match command {
            Command::PickMove(request) => self.answer(id, request, Self::pick_move),
            Command::LabelSquares(request) => self.answer(id, request, Self::label_squares),
            Command::ReviewGame(request) => self.answer(id, request, Self::review_game),
        }
        self.outbox.drain().for_each(|event| send(WorkerMessage::Event { session, event }));
    }
}
