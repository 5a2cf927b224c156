//! A match whose computer is in the worker.

use std::cell::Cell;
use std::rc::Rc;

use gridplay_links::{GameKind, Header, SavedGame, Seat, Setup, TicTacToeLink};
use gridplay_protocol::tictactoe::PickMove;
use gridplay_tictactoe::{
    Automatic, FirstMove, Level, Mark, Match, Person, Player, Position, Score, Shape, Square,
    Symbols,
};

pub struct Contest {
    setup: Setup,
    games: Match,
    seed: u32,
    /// Where the computer's seats look for their move.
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
            setup.first =
                [FirstMove::FirstSeat, FirstMove::SecondSeat][self.games.seat_of(Mark::X)];
        }
        TicTacToeLink { setup, ..TicTacToeLink::default() }
    }

    /// Begins a new match, with the score at nothing.
    pub fn set_up(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut link = TicTacToeLink { moves: Vec::new(), score: Score::default(), ..self.link() };
        change(&mut link.setup);
        *self = Self::new(link, self.seed);
    }

    pub fn set_level(&mut self, level: Level) {
        self.setup.level = level;
    }

    pub fn set_symbols(&mut self, symbols: Symbols) {
        self.games.set_symbols(symbols.clone());
        self.setup.symbols = symbols;
    }

    pub fn rematch(&mut self) {
        self.games.rematch();
        self.seed = self.seed.wrapping_add(1);
    }

    pub fn shape(&self) -> Shape {
        self.setup.start.board().shape()
    }

    pub fn score_line(&self) -> String {
        let Score { wins: [first_wins, second_wins], draws } = self.games.score();
        let [first, second] = self.setup.symbols.by_seat();
        format!("Wins: {first} {first_wins} · {second} {second_wins} · Draws: {draws}")
    }

    pub fn saved_game(&self, time: u64) -> SavedGame {
        let (shape, moves) = (self.shape(), self.games.moves().len());
        let header = Header {
            game: GameKind::TicTacToe,
            name: format!("{} × {}, move {moves}", shape.width(), shape.height()),
            time,
            detail: self.score_line(),
            options: self.link().query().to_string(),
            ..Header::default()
        };
        SavedGame { header, cells: Rc::default() }
    }

    pub fn is_watched(&self) -> bool {
        self.setup.seats == [Seat::Computer; 2]
    }

    /// Whether a person has played in this match.
    pub fn has_begun(&self) -> bool {
        !self.is_watched() && (self.games.can_undo() || self.games.score() != Score::default())
    }

    pub fn is_computers_turn(&self) -> bool {
        let seat_of = |position: Position| self.setup.seats[self.games.seat_of(position.to_move())];
        self.games.game().position().map(seat_of) == Some(Seat::Computer)
    }

    /// Whether the best level is proved never to lose this game, whatever a person does.
    pub fn is_unbeatable(&self) -> bool {
        let (shape, opener) = (self.shape(), self.setup.seats[self.games.seat_of(Mark::X)]);
        let is_from_the_start = self.setup.start.moves().count() == shape.area();
        shape.is_searched_fully()
            && is_from_the_start
            && (!shape.is_first_player_win() || opener == Seat::Computer)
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

#[cfg(test)]
mod tests {
    use gridplay_links::Query;

    use super::*;

    fn contest(options: &str) -> Contest {
        Contest::new(TicTacToeLink::of(&Query::parse(options)).unwrap(), 0)
    }

    #[test]
    fn unbeatable_is_claimed_only_where_it_is_proved() {
        for (options, is_proved) in [
            ("size=3x3", true),
            ("size=5x5&line=4", true),
            ("size=4x4&line=3", false),
            ("size=4x4&line=3&first=2", true),
            ("size=6x6&line=5", false),
            ("position=XO.......", false),
        ] {
            assert_eq!(contest(options).is_unbeatable(), is_proved, "{options}");
        }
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
