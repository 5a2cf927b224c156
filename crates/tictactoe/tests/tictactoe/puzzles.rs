use gridplay_tictactoe::{Outcome, Puzzle, Shape, Solver, Task};

/// Links name puzzles by number, so the fixture never changes.
#[test]
fn each_number_gives_the_same_puzzle_for_ever_and_it_is_what_it_says() {
    let mut solver = Solver::new(Shape::CLASSIC);
    let rows: Vec<_> = include_str!("../fixtures/puzzles.txt").lines().collect();
    assert!(rows.len() > Puzzle::COURSE_LENGTH.into());
    for (number, row) in (1..).zip(rows) {
        let puzzle = Puzzle::numbered(number).unwrap();
        let position = puzzle.position(&mut solver, &mut || false).unwrap();
        assert_eq!(format!("{} {}", position.board().shape().line(), position.board()), row);
        let solution = solver.solve(&position, &mut || false).unwrap();
        match puzzle.task() {
            Task::WinIn(moves) => {
                assert_eq!(solution.outcome, Outcome::Win { plies: 2 * moves - 1 })
            }
            _ => assert_eq!((solution.outcome, solution.best_moves.len()), (Outcome::Draw, 1)),
        }
    }
}
