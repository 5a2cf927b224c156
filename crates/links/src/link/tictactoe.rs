//! The options of tic-tac-toe.

use gridplay_tictactoe::{
    FirstMove, Game, Level, Mark, Position, Puzzle, Score, Shape, Square, Symbols,
};
use gridplay_words::t;
use strum::{Display, EnumString};

use crate::link::query::Query;

/// Who sits in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Seat {
    /// Someone who clicks.
    #[strum(to_string = "person", serialize = "human")]
    Person,
    /// The computer.
    Computer,
}

/// What the reader of a puzzle is to force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    /// A win.
    Win,
    /// A draw, or better.
    Draw,
}

/// The choices made before a match.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// Where each game begins, which also gives the size and the line.
    pub start: Position,
    /// Who plays.
    pub seats: [Seat; 2],
    /// How well the computer plays.
    pub level: Level,
    /// How each seat's marks are drawn.
    pub symbols: Symbols,
    /// Which seat opens.
    pub first: FirstMove,
    /// What makes it a puzzle.
    pub goal: Option<Goal>,
    /// The numbered puzzle, if this is one. If `start` is empty, the puzzle's position has yet to
    /// be made.
    pub puzzle: Option<Puzzle>,
}

/// A match, as far as it has gone.
#[derive(Clone, Debug, PartialEq)]
pub struct TicTacToeLink {
    /// How it is played.
    pub setup: Setup,
    /// The legal moves of the present game.
    pub moves: Vec<Square>,
    /// The score before the present game.
    pub score: Score,
    /// The seed of the computer's random choices.
    pub seed: Option<u32>,
    /// Whether an embed leaves out its buttons.
    pub hides_controls: bool,
}

const FIRST_MOVES: [(&str, FirstMove); 4] = [
    ("1", FirstMove::FirstSeat),
    ("2", FirstMove::SecondSeat),
    ("alternate", FirstMove::Alternate),
    ("alternate-2", FirstMove::AlternateFromSecond),
];
/// The options that `check` is a checksum of. Other options can be added to a shared link by hand.
const CHECKED: [&str; 10] =
    ["size", "line", "position", "players", "level", "symbols", "first", "moves", "score", "seed"];

impl Default for TicTacToeLink {
    fn default() -> Self {
        Self::of(&Query::default()).unwrap_or_else(|_| unreachable!("every option has a default"))
    }
}

impl TicTacToeLink {
    /// Checks every option of `query`.
    pub fn of(query: &Query) -> Result<Self, String> {
        if query.is_shared(1)? && query.get("check") != Some(&checksum(query)) {
            return Err(t!("link-damaged").to_owned());
        }
        let (start, opener) = start(query)?;
        // In a puzzle, the reader is the one to move.
        let usual_seats = if (start.to_move() == Mark::X) == (opener == FirstMove::FirstSeat) {
            [Seat::Person, Seat::Computer]
        } else {
            [Seat::Computer, Seat::Person]
        };
        let first = |name: &str| {
            FIRST_MOVES.iter().find(|(known, _)| *known == name).map(|(_, first)| *first)
        };
        let setup = Setup {
            start,
            seats: query.read("players", seats)?.unwrap_or(usual_seats),
            level: query
                .read("level", |name| {
                    name.parse::<Level>().or(Err(
                        "use easy, medium, unbeatable, depth-1, depth-2, depth-4 or depth-6",
                    ))
                })?
                .unwrap_or_default(),
            symbols: query.read("symbols", str::parse)?.unwrap_or_default(),
            first: query
                .read("first", |name| first(name).ok_or("use 1, 2 or alternate"))?
                .unwrap_or(opener),
            goal: query.read("goal", |name| name.parse().map_err(|_| "use win or draw"))?,
            puzzle: query.read("puzzle", |text| {
                text.parse().ok().and_then(Puzzle::numbered).ok_or("use a number from 1 to 999")
            })?,
        };
        Ok(Self {
            setup,
            moves: query
                .read("moves", |text| moves(start, text).ok_or("these moves cannot be played"))?
                .unwrap_or_default(),
            score: query
                .read("score", |text| score(text).ok_or("use three numbers, such as 2-1-0"))?
                .unwrap_or_default(),
            seed: query
                .read("seed", |text| text.parse().map_err(|_| "use a whole number below 2^32"))?,
            hides_controls: query.flag("controls")? == Some(false),
        })
    }

    /// The options as text. A checksum comes last, so that a link cut anywhere is seen to be cut.
    pub fn query(&self) -> Query {
        let Setup { start, seats, level, symbols, first, goal, puzzle } = &self.setup;
        let (shape, Score { wins, draws }, [a, b]) =
            (start.board().shape(), self.score, symbols.by_seat());
        let moves: Vec<_> = self.moves.iter().map(|square| square.index().to_string()).collect();
        let first = FIRST_MOVES
            .iter()
            .find(|(_, known)| known == first)
            .filter(|_| *first != FirstMove::default());
        let options = [
            Some(("size", shape.to_string())),
            Some(("line", shape.line().to_string())),
            (start.moves().count() < shape.area()).then(|| ("position", start.board().to_string())),
            Some(("players", format!("{}-{}", seats[0], seats[1]))),
            Some(("level", level.to_string())),
            (*symbols != Symbols::default()).then(|| ("symbols", format!("{a},{b}"))),
            first.map(|(name, _)| ("first", (*name).to_owned())),
            goal.map(|goal| ("goal", goal.to_string())),
            puzzle.map(|puzzle| ("puzzle", puzzle.number().to_string())),
            (!moves.is_empty()).then(|| ("moves", moves.join("-"))),
            (self.score != Score::default())
                .then(|| ("score", format!("{}-{}-{draws}", wins[0], wins[1]))),
            self.seed.map(|seed| ("seed", seed.to_string())),
            self.hides_controls.then(|| ("controls", "false".to_owned())),
        ];
        let mut query = Query::versioned(1);
        options.iter().flatten().for_each(|(name, value)| query.push(name, value));
        query.push("check", &checksum(&query));
        query
    }
}

/// The position, and the seat that opened it: the second, if O has one mark more than X.
fn start(query: &Query) -> Result<(Position, FirstMove), String> {
    let squares =
        query.get("position").map_or(0, |text| text.matches(['X', 'x', 'O', 'o', '.']).count());
    let side = squares.isqrt().clamp(3, 7).to_string();
    let size = query
        .read("size", |size| Shape::parse(size, None))?
        .map_or(side, |shape| shape.to_string());
    let lined = query.read("line", |line| Shape::parse(&size, Some(line.parse().unwrap_or(0))))?;
    let shape = lined.or(Shape::parse(&size, None).ok()).unwrap_or(Shape::CLASSIC);
    let parse = |text: &str| {
        let swapped = text.to_uppercase().replace('X', "o").replace('O', "x");
        let by_second =
            |error| Ok((Game::parse(shape, &swapped).or(Err(error))?, FirstMove::SecondSeat));
        Game::parse(shape, text).map(|game| (game, FirstMove::FirstSeat)).or_else(by_second)
    };
    let given = query.read::<_, gridplay_tictactoe::PositionError>("position", parse)?;
    let (game, opener) = given.unwrap_or((Game::new(shape), FirstMove::FirstSeat));
    let start = game
        .position()
        .ok_or("The starting position cannot be used: that game is already over.")?;
    Ok((start, opener))
}

fn seats(text: &str) -> Result<[Seat; 2], &'static str> {
    let seat = |name: &str| name.trim().parse().ok();
    let seats = text
        .split_once(['-', ',', ' '])
        .and_then(|(first, second)| Some([seat(first)?, seat(second)?]));
    seats.ok_or("use person-computer, computer-person, person-person or computer-computer")
}

fn moves(start: Position, text: &str) -> Option<Vec<Square>> {
    let mut game = Game::Open(start);
    let play = |number: &str| {
        let square = start.board().shape().square(number.parse().ok()?)?;
        game = game.position()?.play(square).ok()?;
        Some(square)
    };
    text.split(['-', ',', ' ']).filter(|number| !number.is_empty()).map(play).collect()
}

fn score(text: &str) -> Option<Score> {
    let mut numbers = text.splitn(3, '-').map(|number| number.parse().ok());
    Some(Score { wins: [numbers.next()??, numbers.next()??], draws: numbers.next()?? })
}

/// FNV-1a over the checked values, each ended by `&`.
fn checksum(query: &Query) -> String {
    let bytes =
        CHECKED.iter().flat_map(|name| query.get(name).unwrap_or_default().bytes().chain([b'&']));
    format!(
        "{:08x}",
        bytes
            .fold(0x811C_9DC5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    )
}
