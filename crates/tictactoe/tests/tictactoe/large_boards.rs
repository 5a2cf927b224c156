//! The proofs that make large boards quick, held to a search that has none of them.

use std::collections::HashMap;

use fastrand::Rng;
use gridplay_tictactoe::{Computer, Game, Level, Outcome, Position, Shape, Solver, Value};

use crate::{after, empty, every_shape, indices, shape};

/// Plain negamax. A win scores more the sooner it comes.
fn score(game: &Game, known: &mut HashMap<Position, i32>) -> i32 {
    match game {
        Game::Won { .. } => -100,
        Game::Drawn(_) => 0,
        Game::Open(position) if known.contains_key(position) => known[position],
        Game::Open(position) => {
            let scores = position.moves().map(|it| -score(&position.play(it).unwrap(), known));
            let best = scores.max().unwrap();
            known.insert(*position, best - best.signum());
            known[position]
        }
    }
}

/// Random play that leaves no line one square from complete, for as long as it can.
fn quiet_position(shape: Shape, empty_squares: usize, random: &mut Rng) -> Position {
    let mut position = empty(shape);
    while position.moves().count() > empty_squares {
        let mut moves: Vec<_> = position.moves().collect();
        random.shuffle(&mut moves);
        let open = moves.into_iter().filter_map(|it| position.play(it).unwrap().position());
        let is_quiet =
            |next: &Position| next.moves().all(|it| next.play(it).unwrap().position().is_some());
        match open.clone().take(4).find(is_quiet).or(open.clone().next()) {
            Some(next) => position = next,
            None => break,
        }
    }
    position
}

#[test]
fn late_positions_on_every_board_match_plain_negamax() {
    let mut random = Rng::with_seed(1);
    for shape in every_shape() {
        let mut solver = Solver::new(shape);
        let positions = (0..4).map(|_| quiet_position(shape, 8, &mut random));
        for position in positions.filter(|it| it.moves().count() <= 8) {
            let mut known = HashMap::new();
            for (square, outcome) in solver.label(&position, &mut || false) {
                let expected = match -score(&position.play(square).unwrap(), &mut known) {
                    0 => Outcome::Draw,
                    win @ 1.. => Outcome::Win { plies: (101 - win) as u8 },
                    loss => Outcome::Loss { plies: (101 + loss) as u8 },
                };
                assert_eq!(outcome, Some(expected), "{shape:?} {} {square:?}", position.board());
            }
        }
    }
}

/// A false proof would show as a value that no move keeps, or that some move betters.
#[test]
fn in_whole_games_the_top_level_keeps_the_value_that_it_has_proved() {
    for (width, height, line) in [(6, 5, 4), (7, 4, 4), (7, 7, 4), (6, 6, 5), (7, 6, 5)] {
        let shape = shape(width, height, line);
        let (mut solver, mut judge) = (Solver::new(shape), Solver::new(shape));
        for seed in 0..6 {
            let (mut game, mut secured) = (Game::new(shape), Value::Loss);
            let mut is_its_turn = seed % 2 == 0;
            while let Some(position) = game.position() {
                let level = if is_its_turn { Level::Unbeatable } else { Level::Easy };
                let decision =
                    Computer::new(level, seed).decide(&position, &mut solver, &mut || false);
                if is_its_turn {
                    assert!(
                        decision.is_proved && decision.secures >= secured,
                        "{}",
                        position.board()
                    );
                    secured = decision.secures;
                }
                if is_its_turn && position.moves().count() + 4 < shape.area() {
                    let values = judge.values(&position, &mut || false);
                    assert_eq!(values.iter().map(|it| it.1).max(), Some(Some(secured)));
                    assert!(values.contains(&(decision.square, Some(secured))));
                }
                game = position.play(decision.square).unwrap();
                is_its_turn = !is_its_turn;
            }
        }
    }
}

#[test]
fn a_lost_game_is_lost_as_slowly_as_it_can_be() {
    let (shape, mut losses) = (shape(6, 6, 4), 0);
    let (mut solver, mut random) = (Solver::new(shape), Rng::with_seed(2));
    for _ in 0..60 {
        let position = quiet_position(shape, 31, &mut random);
        let solution = solver.solve(&position, &mut || false).unwrap();
        if let Outcome::Loss { plies: ..=8 } = solution.outcome {
            let square = solver.candidates(&position, &mut || false)[0];
            assert!(solution.best_moves.contains(&square), "{}", position.board());
            losses += 1;
        }
    }
    assert!(losses > 3, "{losses}");
}

#[test]
fn on_6x6_it_finds_the_only_win_against_an_opening_on_the_edge() {
    let (shape, position) = (shape(6, 6, 4), after(shape(6, 6, 4), &[4]));
    assert_eq!(indices(&Solver::new(shape).candidates(&position, &mut || false)), [20]);
    let values = Solver::new(shape).values(&position, &mut || false);
    assert_eq!(values.iter().filter(|it| it.1 == Some(Value::Win)).count(), 1);
}
