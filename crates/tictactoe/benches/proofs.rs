//! How long the solver takes on empty boards, on every small solved position, and on puzzles.

use std::time::Instant;

use gridplay_tictactoe::{Game, Puzzle, Shape, Solver};

fn main() {
    println!("\n| Empty board, line | Result | ms |\n| --- | --- | --- |");
    for (size, line) in [("5x5", 4), ("6x5", 4), ("6x6", 4), ("7x7", 4), ("7x6", 5), ("7x7", 5)] {
        let shape = Shape::parse(size, Some(line)).expect("a board");
        let position = Game::new(shape).position().expect("an open game");
        let started = Instant::now();
        let solution = Solver::new(shape).solve(&position, &mut || false).expect("no time limit");
        println!("| {size}, {line} | {} | {:.1} |", solution.outcome, milliseconds(started));
    }

    println!("\n| Solved positions | All, ms | Slowest, ms |\n| --- | --- | --- |");
    let rows: Vec<Vec<_>> = include_str!("../tests/fixtures/positions.tsv")
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect();
    for rows in rows.chunk_by(|one, other| one[..3] == other[..3]) {
        let size = rows[0][..2].join("x");
        let shape = Shape::parse(&size, rows[0][2].parse().ok()).expect("a board");
        let mut solver = Solver::new(shape);
        let positions = rows.iter().filter_map(|row| Game::parse(shape, row[3]).ok()?.position());
        let (all, slowest) = time_each(positions, |it| drop(solver.candidates(&it, &mut || false)));
        println!("| {} on {size}, {} | {all:.1} | {slowest:.1} |", rows.len(), shape.line());
    }

    let mut solver = Solver::new(Shape::CLASSIC);
    let (all, slowest) = time_each(Puzzle::NUMBERS.filter_map(Puzzle::numbered), |puzzle| {
        puzzle.position(&mut solver, &mut || false).expect("no time limit");
    });
    println!("\nMaking every puzzle takes {all:.0} ms, and the slowest {slowest:.0} ms.");
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

/// The total and the longest.
fn time_each<T>(items: impl Iterator<Item = T>, mut work: impl FnMut(T)) -> (f64, f64) {
    items.fold((0.0, 0.0), |(all, slowest), item| {
        let started = Instant::now();
        work(item);
        let time = milliseconds(started);
        (all + time, time.max(slowest))
    })
}
