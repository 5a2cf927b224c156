//! Judges a puzzle in the terminal.

use gridplay_tictactoe::{Game, Match, Puzzle, Solver, Task, Value};

/// What to say after the person's move, if anything.
pub fn verdict(puzzle: Puzzle, contest: &Match) -> Option<&'static str> {
    let (person, moves) = (contest.history()[0].position()?.to_move(), contest.moves().len());
    let is_save = puzzle.task() == Task::Save;
    if moves % 2 == 0 || is_save && moves > 1 {
        return None;
    }
    let is_right = match contest.game() {
        Game::Open(position) => {
            let goal = if is_save { Value::Draw } else { Value::Win };
            Solver::new(position.board().shape()).secures(position, person, goal, &mut || false)?
        }
        Game::Won { .. } => true,
        Game::Drawn(_) => is_save,
    };
    match (is_right, is_save || contest.game().position().is_none()) {
        (true, true) => Some("Solved! Type “puzzle” for the next one."),
        (true, false) => None,
        (false, _) => Some("That is not it. Type “retry 1” to try again, or “review” to see why."),
    }
}
