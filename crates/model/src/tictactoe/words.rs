//! Tic-tac-toe's facts, in words.

use gridplay_protocol::tictactoe::Prospect;
use gridplay_tictactoe::{
    Game, Outcome, Puzzle, Reason, Refusal, Remark, Shape, Square, Symbol, SymbolError, Task, Value,
};
use gridplay_words::{number, sentences, t};

use super::contest::Contest;

/// The square's row and column, counting from 1.
pub fn place(square: Square, shape: Shape) -> (usize, usize) {
    (square.index() / shape.width() + 1, square.index() % shape.width() + 1)
}

/// What was just played, and whose turn it is or why the game ended.
pub fn status(contest: &Contest) -> String {
    let (games, shape) = (contest.games(), contest.shape());
    let who = |mark| if contest.is_computer(mark) { "computer" } else { "person" };
    let last = games
        .moves()
        .last()
        .and_then(|&it| Some((games.game().board().mark_at(it)?, place(it, shape))));
    let took = last.map(|(mark, (row, column))| match games.game() {
        Game::Won { .. } => t!(
            "status-won",
            who = who(mark),
            symbol = games.symbol_of(mark),
            row,
            column,
            line = number(shape.line())
        ),
        _ => t!("status-took", who = who(mark), symbol = games.symbol_of(mark), row, column),
    });
    let next = match games.game() {
        Game::Open(it) => {
            t!("status-turn", who = who(it.to_move()), symbol = games.symbol_of(it.to_move()))
        }
        Game::Won { .. } => String::new(),
        Game::Drawn(_) => t!("status-draw").to_owned(),
    };
    sentences([took.unwrap_or_default(), next])
}

pub fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Taken => t!("tictactoe-square-taken"),
        Refusal::OffTheBoard => t!("tictactoe-square-off-board"),
        Refusal::NotYourTurn => t!("tictactoe-not-your-turn"),
        Refusal::Over => t!("tictactoe-game-over"),
    }
}

pub fn symbol_error(error: SymbolError) -> &'static str {
    match error {
        SymbolError::Blank => t!("tictactoe-symbol-invisible"),
        SymbolError::Several => t!("tictactoe-symbol-too-long"),
        SymbolError::Taken => t!("tictactoe-symbol-taken"),
    }
}

pub fn puzzle_title(puzzle: Puzzle, shape: Shape) -> String {
    let moves = number(if let Task::WinIn(moves) = puzzle.task() { moves } else { 0 });
    t!(
        "puzzle-heading",
        puzzle = puzzle.number(),
        moves,
        side = number(shape.width()),
        line = shape.line()
    )
}

/// The value as a variable, and the winner's moves, or 0 if those are not known.
pub fn prospect_variables(
    Prospect { value, outcome }: Prospect,
) -> (Value, gridplay_words::Number) {
    let moves = match outcome {
        Some(Outcome::Win { plies }) => plies.div_ceil(2),
        Some(Outcome::Loss { plies }) => plies / 2,
        Some(Outcome::Draw) | None => 0,
    };
    (value, number(moves))
}

/// Such as “win in 2”.
pub fn caption(prospect: Prospect) -> String {
    let (value, moves) = prospect_variables(prospect);
    t!("outcome-caption", value, moves)
}

pub fn remark(remark: Remark, player: &Symbol, opponent: &Symbol) -> String {
    match remark {
        Remark::Unjudged => t!("review-unjudged").to_owned(),
        Remark::Finished => t!("review-finished-line").to_owned(),
        Remark::Kept(Value::Win) => t!("review-winning-move", opponent),
        Remark::Kept(Value::Draw) => t!("review-safe-move").to_owned(),
        Remark::Kept(Value::Loss) => t!("review-already-lost", opponent, player),
        Remark::Mistake(Reason::MissedLine) => t!("review-missed-line", player),
        Remark::Mistake(Reason::AllowedLine) => t!("review-allowed-line", opponent),
        Remark::Mistake(Reason::AllowedFork) => t!("review-allowed-fork", opponent, player),
        Remark::Mistake(Reason::MissedFork) => t!("review-missed-fork", player),
        Remark::Mistake(Reason::AllowedForcedWin) => {
            t!("review-allowed-win", opponent, player)
        }
        Remark::Mistake(Reason::MissedForcedWin) => {
            t!("review-missed-win", player)
        }
    }
}
