//! The choices beside the board: its size, the players and their symbols.

use gridplay_links::Seat;
use gridplay_tictactoe::{FirstMove, Game, Level, Shape, SymbolError, Symbols};

use super::contest::Contest;

#[derive(Clone, Debug)]
pub enum Action {
    /// The line shrinks if it would not fit.
    Resize {
        width: usize,
        height: usize,
        line: usize,
    },
    Seat([Seat; 2]),
    ChooseFirst(FirstMove),
    ChooseLevel(Level),
    TypeSymbol {
        seat: usize,
        text: String,
    },
}

#[derive(Default)]
pub struct SetupForm {
    /// What has been typed for each seat's symbol, while it cannot be used.
    refused: [Option<RefusedSymbol>; 2],
}

struct RefusedSymbol {
    text: String,
    error: SymbolError,
}

impl SetupForm {
    pub fn symbol_text(&self, seat: usize, symbols: &Symbols) -> String {
        match &self.refused[seat] {
            Some(refused) => refused.text.clone(),
            None => symbols.by_seat()[seat].to_string(),
        }
    }

    pub fn problem(&self) -> Option<SymbolError> {
        self.refused.iter().flatten().next().map(|refused| refused.error)
    }

    /// Returns whether the contest has changed.
    pub fn handle(&mut self, action: Action, contest: &mut Contest) -> bool {
        match action {
            Action::Resize { width, height, line } => {
                let shape = Shape::new(width, height, line.min(width.max(height)));
                let Ok(Game::Open(start)) = shape.map(Game::new) else { return false };
                contest.set_up(|setup| {
                    setup.start = start;
                    setup.goal = None;
                });
            }
            Action::Seat(seats) => contest.set_up(|setup| setup.seats = seats),
            Action::ChooseFirst(first) => contest.set_up(|setup| setup.first = first),
            Action::ChooseLevel(level) => contest.set_level(level),
            Action::TypeSymbol { seat, text } => {
                let mut both = contest.setup().symbols.by_seat().clone();
                let symbols = text.parse().and_then(|symbol| {
                    both[seat] = symbol;
                    let [first, second] = both;
                    Symbols::new(first, second)
                });
                self.refused[seat] =
                    symbols.as_ref().err().map(|&error| RefusedSymbol { text, error });
                let Ok(symbols) = symbols else { return false };
                contest.set_symbols(symbols);
            }
        }
        true
    }
}
