//! A match whose computer is somewhere else. It knows no browser.

use std::cell::Cell;
use std::rc::Rc;

use gridplay_links::{Seat, Setup, TicTacToeLink};
use gridplay_tictactoe::{
    Automatic, Level, Mark, Match, Person, Player, Position, Score, Shape, Square,
};
use gridplay_worker::protocol::tictactoe::{Question, Topic};

pub struct Table {
    pub setup: Setup,
    pub contest: Match,
    pub hides_controls: bool,
    seed: u32,
    /// Where the computer's seats look for their move.
    reply: Rc<Cell<Option<Square>>>,
}

impl Table {
    /// `seed` is used if the link has none.
    pub fn lay(link: TicTacToeLink, seed: u32) -> Self {
        let (TicTacToeLink { setup, moves, score, hides_controls, .. }, reply) =
            (link.clone(), Rc::new(Cell::new(None)));
        let players = setup.seats.map(|seat| -> Box<dyn Player> {
            let reply = Rc::clone(&reply);
            match seat {
                Seat::Person => Box::new(Person::default()),
                Seat::Computer => Box::new(Automatic(move |_: &Position| reply.take())),
            }
        });
        let mut contest = Match::new(setup.start, players, setup.first);
        contest.set_symbols(setup.symbols.clone());
        // A link's moves have been checked.
        let _ = contest.resume(score, &moves);
        Self { setup, contest, hides_controls, seed: link.seed.unwrap_or(seed), reply }
    }

    pub fn link(&self) -> TicTacToeLink {
        TicTacToeLink {
            setup: self.setup.clone(),
            moves: self.contest.moves().to_vec(),
            score: self.contest.earlier_games(),
            seed: Some(self.seed),
            hides_controls: false,
        }
    }

    /// Begins a new match, with the score at nothing.
    pub fn set_up(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut link = TicTacToeLink { moves: Vec::new(), score: Score::default(), ..self.link() };
        change(&mut link.setup);
        *self = Self::lay(link, self.seed);
    }

    pub fn rematch(&mut self) {
        self.contest.rematch();
        self.seed = self.seed.wrapping_add(1);
    }

    pub fn shape(&self) -> Shape {
        self.setup.start.board().shape()
    }

    pub fn title(&self) -> String {
        let (shape, moves) = (self.shape(), self.contest.moves().len());
        format!("{} × {}, move {moves}", shape.width(), shape.height())
    }

    pub fn is_watched(&self) -> bool {
        self.setup.seats == [Seat::Computer; 2]
    }

    /// Whether the best level is proved never to lose this game, whatever a person does.
    pub fn is_unbeatable(&self) -> bool {
        let (shape, opener) = (self.shape(), self.setup.seats[self.contest.seat_of(Mark::X)]);
        let is_from_the_start = self.setup.start.moves().count() == shape.area();
        shape.is_searched_fully()
            && is_from_the_start
            && (!shape.is_first_player_win() || opener == Seat::Computer)
    }

    pub fn question(&self, position: Position, topic: Topic) -> Question {
        let shape = self.shape();
        Question {
            shape: (shape.width() as u8, shape.height() as u8, shape.line() as u8),
            board: position.board().to_string(),
            topic,
        }
    }

    /// Asks what `level` would play now.
    pub fn advice_question(&self, level: Level) -> Option<Question> {
        let seed = u64::from(self.seed) << 8 | self.contest.moves().len() as u64;
        Some(self.question(
            self.contest.game().position()?,
            Topic::Move { level: level.name().to_owned(), seed },
        ))
    }

    /// `None` unless it is the computer's turn.
    pub fn move_question(&self) -> Option<Question> {
        let seat =
            self.setup.seats[self.contest.seat_of(self.contest.game().position()?.to_move())];
        self.advice_question(self.setup.level).filter(|_| seat == Seat::Computer)
    }

    pub fn take_reply(&mut self, squares: &[u8]) {
        self.reply.set(squares.first().and_then(|&index| self.shape().square(index.into())));
        self.contest.advance();
        self.reply.set(None);
    }
}

#[cfg(test)]
mod tests {
    use gridplay_links::Query;

    use super::*;

    fn table(options: &str) -> Table {
        Table::lay(TicTacToeLink::of(&Query::parse(options)).unwrap(), 0)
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
            assert_eq!(table(options).is_unbeatable(), is_proved, "{options}");
        }
    }

    #[test]
    fn a_reply_on_a_persons_turn_is_not_kept_for_later() {
        let mut table = table("");
        table.take_reply(&[4]);
        table.contest.point_at(table.shape().square(0).unwrap()).unwrap();
        assert!(!table.contest.advance() && table.move_question().is_some());
    }
}
