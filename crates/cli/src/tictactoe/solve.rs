//! `gridplay tictactoe solve`

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use gridplay_tictactoe::{Game, Outcome, Position, Shape, Solution, Solver, Square};
use serde_json::json;

use super::timer;
use crate::console::{self, print_line, print_notice};

#[derive(clap::Args)]
pub struct Solve {
    /// X, O and . row by row; with none, each line of standard input is one
    #[arg(value_name = "BOARD")]
    boards: Vec<String>,
    /// 3 to 7 squares a side
    #[arg(long, value_name = "WxH", default_value = "3x3")]
    size: String,
    /// How many in a row win, 3 to 5 [default: the shorter side, up to 4]
    #[arg(long, value_name = "K")]
    line: Option<usize>,
    /// How long to try a board of more than 25 squares
    #[arg(long, value_name = "N", default_value_t = 30)]
    seconds: u32,
    /// Print one line of JSON for each board
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn execute(self) -> Result<()> {
        let shape = Shape::parse(&self.size, self.line)?;
        let mut solver = Solver::new(shape);
        let typed =
            self.boards.is_empty().then(|| console::lines().filter(|line| !line.is_empty()));
        let (mut count, mut refused) = (0, 0);
        for board in self.boards.iter().cloned().chain(typed.into_iter().flatten()) {
            count += 1;
            match open_position(shape, &board)
                .and_then(|position| self.answer(&position, &mut solver))
            {
                Ok(answer) => print_line(answer)?,
                Err(error) => {
                    print_notice(&format!("gridplay: board {count}: {error}"));
                    refused += 1;
                }
            }
        }
        ensure!(refused == 0, "{refused} of {count} could not be solved");
        Ok(())
    }

    fn answer(&self, position: &Position, solver: &mut Solver) -> Result<String> {
        let shape = position.board().shape();
        let time_limit = if shape.is_searched_fully() {
            Duration::MAX
        } else {
            Duration::from_secs(self.seconds.into())
        };
        let Solution { outcome, best_moves, .. } =
            solver.solve(position, &mut timer(time_limit)).with_context(|| {
                format!("no proof was found in {} s; --seconds allows more", self.seconds)
            })?;
        let preferred = solver.candidates(position, &mut timer(time_limit));
        let choice =
            preferred.iter().find(|square| best_moves.contains(square)).or(best_moves.first());
        let choice = choice.context("the position has no moves")?.index();
        let best_moves: Vec<_> = best_moves.into_iter().map(Square::index).collect();
        let (value, plies) = match outcome {
            Outcome::Win { plies } => ("win", Some(plies)),
            Outcome::Draw => ("draw", None),
            Outcome::Loss { plies } => ("loss", Some(plies)),
        };
        Ok(if self.json {
            json!({ "value": value, "plies": plies, "best_moves": best_moves, "move": choice })
                .to_string()
        } else {
            format!(
                "{:?} to move: {outcome}. Best squares, counting from 0: {best_moves:?}. Play {choice}.",
                position.to_move()
            )
        })
    }
}

fn open_position(shape: Shape, board: &str) -> Result<Position> {
    match Game::parse(shape, board)? {
        Game::Open(position) => Ok(position),
        Game::Won { by, .. } => bail!("the game is over: {by:?} has won"),
        Game::Drawn(_) => bail!("the game is over: it is a draw"),
    }
}
