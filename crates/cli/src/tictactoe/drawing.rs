//! A board as text.

use gridplay_tictactoe::{Board, Match, Square};
use unicode_width::UnicodeWidthStr;

/// Each empty square shows its number, and the `marked` ones are in brackets.
pub fn numbered(contest: &Match, board: &Board, marked: &[Square]) -> String {
    grid(contest, board, marked, |square| (square.index() + 1).to_string())
}

/// Columns are as wide as the widest text on screen, so that emoji keep the lines straight.
pub fn grid(
    contest: &Match,
    board: &Board,
    marked: &[Square],
    caption: impl Fn(Square) -> String,
) -> String {
    let text = |square| {
        board
            .mark_at(square)
            .map_or_else(|| caption(square), |mark| contest.symbol_of(mark).to_string())
    };
    let width = board.shape().squares().map(|square| text(square).width()).fold(2, usize::max);
    let cell = |square| {
        let (text, [open, close]) =
            (text(square), if marked.contains(&square) { ['[', ']'] } else { [' ', ' '] });
        format!("{}{open}{text}{close}", " ".repeat(width - text.width()))
    };
    let cells: Vec<_> = board.shape().squares().map(cell).collect();
    let rows: Vec<_> = cells.chunks(board.shape().width()).map(|row| row.join("|")).collect();
    let rule = vec!["-".repeat(width + 2); board.shape().width()].join("+");
    rows.join(&format!("\n{rule}\n"))
}
