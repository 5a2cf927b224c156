//! Hints and reviews in the terminal.

use std::time::Duration;

use gridplay_tictactoe::{Match, Refusal, Solver};

use super::{drawing, timer};

const THINKING_TIME: Duration = Duration::from_secs(3);

pub fn hint(contest: &Match) -> String {
    let Some(position) = contest.game().position() else { return Refusal::Over.to_string() };
    let shape = position.board().shape();
    let best = Solver::new(shape).candidates(&position, &mut timer(THINKING_TIME));
    best.first()
        .map(|&square| format!("Try {}: {}.", square.index() + 1, shape.name_of(square)))
        .unwrap_or_default()
}

pub fn labels(contest: &Match) -> String {
    let Some(position) = contest.game().position() else { return Refusal::Over.to_string() };
    let labels = Solver::new(position.board().shape()).label(&position, &mut timer(THINKING_TIME));
    drawing::grid(contest, position.board(), &[], |square| {
        let outcome = labels
            .iter()
            .find(|(labelled, _)| *labelled == square)
            .and_then(|(_, outcome)| *outcome);
        format!(
            "{}: {}",
            square.index() + 1,
            outcome.map_or_else(|| "?".to_owned(), |outcome| outcome.to_string())
        )
    })
}

/// Every move of the game, with the first mistake explained.
pub fn review(contest: &Match) -> String {
    let Some(start) = contest.history()[0].position().filter(|_| !contest.moves().is_empty())
    else {
        return "There are no moves to review yet.".to_owned();
    };
    let shape = start.board().shape();
    let (mistake, is_complete) =
        Solver::new(shape).review(&start, contest.moves(), &mut timer(THINKING_TIME));
    let mut lines = Vec::new();
    for (index, (&square, game)) in contest.moves().iter().zip(&contest.history()[1..]).enumerate()
    {
        let mover =
            game.board().mark_at(square).map_or("", |mark| contest.symbol_of(mark).as_str());
        lines.push(format!("Move {}: {mover} took {}.", index + 1, shape.name_of(square)));
        if let Some(mistake) = mistake.as_ref().filter(|mistake| mistake.index == index) {
            let better: Vec<_> =
                mistake.better.iter().map(|square| (square.index() + 1).to_string()).collect();
            lines.push(drawing::numbered(contest, game.board(), &mistake.squares));
            lines.push(mistake.explain(mover, contest.symbol_of(mistake.by.other()).as_str()));
            lines.extend((!better.is_empty()).then(|| format!("Better: {}.", better.join(" or "))));
            lines.push(format!("Type “retry {}” to play that move again.", index + 1));
        }
    }
    match (mistake, is_complete) {
        (None, true) => lines.push("Nobody threw away a win or a draw.".to_owned()),
        (_, false) => {
            lines.push("The early moves on this board were too hard to judge in time.".to_owned())
        }
        (Some(_), true) => {}
    }
    lines.join("\n")
}
