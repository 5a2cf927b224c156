//! A match whose computer is in the worker.

use std::cell::Cell;
use std::rc::Rc;

use gridplay_links::{GameKind, Goal, Header, SavedGame, Seat, Setup, TicTacToeLink};
use gridplay_picture::Svg;
use gridplay_picture::tictactoe::{BoardPicture, Piece};
use gridplay_protocol::tictactoe::PickMove;
use gridplay_tictactoe::{
    Automatic, FirstMove, Game, Level, Mark, Match, Person, Player, Position, Puzzle, Score, Shape,
    Square, Symbols, Task,
};
use gridplay_words::t;

use super::tree::Players;
use super::words;

pub struct Contest {
    setup: Setup,
    games: Match,
    seed: u32,
    /// The worker's move is put here for the computer's `Player` to take.
    computer_move: Rc<Cell<Option<Square>>>,
}

impl Contest {
    /// `seed` is used if the link has none.
    pub fn new(link: TicTacToeLink, seed: u32) -> Self {
        let TicTacToeLink { setup, moves, score, seed: given_seed, .. } = link;
        let computer_move = Rc::new(Cell::new(None));
        let players = setup.seats.map(|seat| -> Box<dyn Player> {
            let computer_move = Rc::clone(&computer_move);
            match seat {
                Seat::Person => Box::new(Person::default()),
                Seat::Computer => Box::new(Automatic(move |_: &Position| computer_move.take())),
            }
        });
        let mut games = Match::new(setup.start, players, setup.first);
        games.set_symbols(setup.symbols.clone());
        // A link's moves have been checked.
        let _ = games.resume(score, &moves);
        Self { setup, games, seed: given_seed.unwrap_or(seed), computer_move }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn games(&self) -> &Match {
        &self.games
    }

    pub fn games_mut(&mut self) -> &mut Match {
        &mut self.games
    }

    pub fn link(&self) -> TicTacToeLink {
        TicTacToeLink {
            setup: self.setup.clone(),
            moves: self.games.moves().to_vec(),
            score: self.games.earlier_games(),
            seed: Some(self.seed),
            hides_controls: false,
        }
    }

    /// A link on which each game begins from the board as it stands.
    pub fn puzzle_link(&self) -> TicTacToeLink {
        let mut setup = self.setup.clone();
        if let Some(position) = self.games.game().position().filter(|&it| it != setup.start) {
            setup.start = position;
            setup.puzzle = None;
            setup.first =
                [FirstMove::FirstSeat, FirstMove::SecondSeat][self.games.seat_of(Mark::X)];
        }
        TicTacToeLink { setup, ..TicTacToeLink::default() }
    }

    /// A picture of the board on which the games of [`puzzle_link`](Self::puzzle_link) begin.
    pub fn poster(&self) -> Svg {
        let start = Self::new(self.puzzle_link(), 0);
        let piece = |square| {
            let symbol =
                start.games.symbol_of(start.setup.start.board().mark_at(square)?).to_string();
            Some(match symbol.as_str() {
                "X" => Piece::Drawn(Mark::X),
                "O" => Piece::Drawn(Mark::O),
                _ => Piece::Text(symbol),
            })
        };
        BoardPicture::new(self.shape(), piece).svg(None)
    }

    /// The next game of this match. One that is unfinished does not count.
    pub fn rematch(&self) -> TicTacToeLink {
        let seed = Some(self.seed.wrapping_add(1));
        TicTacToeLink { moves: Vec::new(), score: self.games.score(), seed, ..self.link() }
    }

    /// A new game of this match that has the same opener as this one, and begins with `moves`. A win
    /// over the computer stays in the score, and any other result leaves it.
    pub fn replay(&self, moves: Vec<Square>) -> TicTacToeLink {
        if !self.has_beaten_computer() {
            return TicTacToeLink { moves, ..self.link() };
        }
        let mut link = TicTacToeLink { moves, ..self.rematch() };
        link.setup.first = link.setup.first.repeated();
        link
    }

    pub fn has_beaten_computer(&self) -> bool {
        matches!(self.games.game(), Game::Won { by, .. } if self.learner() == Some(*by))
    }

    /// Takes the choices that belong to the person, and not to one game.
    pub fn adopt_choices_of(&mut self, other: &Self) {
        let is_person_second = |it: &Self| it.setup.seats == [Seat::Computer, Seat::Person];
        let symbols = &other.setup.symbols;
        self.set_symbols(if is_person_second(self) == is_person_second(other) {
            symbols.clone()
        } else {
            swapped(symbols)
        });
        self.set_level(other.setup.level);
    }

    pub fn players(&self) -> Players {
        let marks = [Mark::X, Mark::O];
        let symbols = marks.map(|mark| self.games.symbol_of(mark).to_string());
        Players { symbols, seats: marks.map(|mark| self.games.seat_of(mark)) }
    }

    /// A new match on an empty board, with the same players and no goal.
    pub fn new_match(&self, shape: Shape) -> TicTacToeLink {
        let mut link = TicTacToeLink { score: Score::default(), ..self.rematch() };
        link.setup.start = Game::new(shape).position().unwrap_or(link.setup.start);
        link.setup.goal = None;
        link.setup.puzzle = None;
        link
    }

    /// The numbered puzzle, if the worker has yet to make its position.
    pub fn awaited_puzzle(&self) -> Option<Puzzle> {
        self.setup.puzzle.filter(|_| self.setup.start.moves().count() == self.shape().area())
    }

    /// Gives the awaited puzzle its position. The person is to move, and keeps their symbol.
    pub fn set_puzzle(&mut self, start: Position) {
        let mut link = TicTacToeLink { score: Score::default(), ..self.rematch() };
        seat(&mut link, [Seat::Person, Seat::Computer]);
        let setup = &mut link.setup;
        let is_save = setup.puzzle.is_some_and(|puzzle| puzzle.task() == Task::Save);
        setup.start = start;
        setup.first = [FirstMove::FirstSeat, FirstMove::SecondSeat][start.to_move() as usize];
        setup.goal = Some(if is_save { Goal::Draw } else { Goal::Win });
        *self = Self::new(link, self.seed);
    }

    /// A numbered puzzle has the best defence, whatever level the games are played at.
    pub fn level(&self) -> Level {
        if self.setup.puzzle.is_some() { Level::Unbeatable } else { self.setup.level }
    }

    pub fn set_level(&mut self, level: Level) {
        self.setup.level = level;
    }

    pub fn set_symbols(&mut self, symbols: Symbols) {
        self.games.set_symbols(symbols.clone());
        self.setup.symbols = symbols;
    }

    pub fn shape(&self) -> Shape {
        self.setup.start.board().shape()
    }

    pub fn score_line(&self) -> String {
        let Score { wins: [first_wins, second_wins], draws } = self.games.score();
        let [first, second] = self.setup.symbols.by_seat();
        t!("tictactoe-score", first, first_wins, second, second_wins, draws)
    }

    pub fn saved_game(&self, time: u64) -> SavedGame {
        let (shape, moves) = (self.shape(), self.games.moves().len());
        let header = Header {
            game: GameKind::TicTacToe,
            name: match self.setup.puzzle {
                Some(puzzle) => words::puzzle_title(puzzle, shape),
                None => t!("match-name", width = shape.width(), height = shape.height(), moves),
            },
            time,
            detail: self.score_line(),
            options: self.link().query().to_string(),
            ..Header::default()
        };
        SavedGame { header, files: Default::default() }
    }

    pub fn is_watched(&self) -> bool {
        self.setup.seats == [Seat::Computer; 2]
    }

    /// Whether the match has a move or a result that a person would miss. A computer's opening move
    /// does not count.
    pub fn has_begun(&self) -> bool {
        self.games.can_undo() || self.games.score() != Score::default()
    }

    pub fn is_computer(&self, mark: Mark) -> bool {
        self.setup.seats[self.games.seat_of(mark)] == Seat::Computer
    }

    /// The person's mark, in a game against the computer.
    pub fn learner(&self) -> Option<Mark> {
        let is_learner = |&mark: &Mark| !self.is_computer(mark) && self.is_computer(mark.other());
        [Mark::X, Mark::O].into_iter().find(is_learner)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.games.game().position().is_some_and(|it| self.is_computer(it.to_move()))
    }

    /// Asks what `level` would play now, unless the game is over.
    pub fn pick_move(&self, level: Level) -> Option<PickMove> {
        let seed = u64::from(self.seed) << 8 | self.games.moves().len() as u64;
        Some(PickMove { position: self.games.game().position()?, level, seed })
    }

    /// Does nothing on a person's turn.
    pub fn play_for_computer(&mut self, square: Square) {
        self.computer_move.set(Some(square));
        self.games.advance();
        self.computer_move.set(None);
    }
}

/// Changes who plays. A person and the computer each take their symbol and their wins with them.
pub fn seat(link: &mut TicTacToeLink, seats: [Seat; 2]) {
    let is_person_second = |seats| seats == [Seat::Computer, Seat::Person];
    let earlier = std::mem::replace(&mut link.setup.seats, seats);
    if is_person_second(earlier) != is_person_second(seats) {
        link.setup.symbols = swapped(&link.setup.symbols);
        link.score.wins.reverse();
    }
}

pub fn swapped(symbols: &Symbols) -> Symbols {
    let [first, second] = symbols.by_seat().clone();
    Symbols::new(second, first).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use gridplay_links::Query;

    use super::*;

    fn contest(options: &str) -> Contest {
        Contest::new(TicTacToeLink::of(&Query::parse(options)).unwrap(), 0)
    }

    #[test]
    fn a_computers_move_on_a_persons_turn_is_not_kept_for_later() {
        let mut contest = contest("");
        let square = |index| Shape::CLASSIC.square(index).unwrap();
        contest.play_for_computer(square(4));
        contest.games.point_at(square(0)).unwrap();
        assert!(!contest.games.advance() && contest.is_computers_turn());
    }
}
