use gridplay_tictactoe::{Mistake, Shape, Solver};

use crate::{classic, empty, indices, shape, square};

fn review(picture: &str, moves: &[usize]) -> Option<Mistake> {
    let moves: Vec<_> = moves.iter().copied().map(square).collect();
    let (mistake, is_complete) =
        Solver::new(Shape::CLASSIC).review(&classic(picture), &moves, &mut || false);
    assert!(is_complete);
    mistake
}

#[test]
fn finds_the_move_that_allowed_a_fork() {
    // X takes opposite corners, and O answers in a third corner.
    let mistake = review(".........", &[0, 4, 8, 2, 6, 3, 7]).unwrap();
    assert_eq!(mistake.index, 3);
    assert_eq!(
        mistake.explain("O", "X"),
        "This let X make two lines at once, and O can block only one."
    );
    assert_eq!(
        (indices(&mistake.squares), indices(&mistake.better)),
        (vec![0, 3, 6, 7, 8], vec![1, 3, 5, 7])
    );
}

#[test]
fn explains_each_kind_of_mistake() {
    for (picture, played, words) in [
        ("XX. OO. ...", 8, "could have finished a line"),
        ("XX. .O. ...", 8, "free to finish a line"),
        ("X.. ... ...", 1, "force a win"),
        ("XO. ... ...", 2, "could have forced a win"),
        ("XO. .X. ..O", 2, "could have made two lines at once"),
    ] {
        let explanation = review(picture, &[played]).unwrap().explain("A", "B");
        assert!(explanation.contains(words), "{picture}: {explanation}");
    }
}

#[test]
fn a_perfect_game_has_no_mistake() {
    assert_eq!(review(".........", &[4, 0, 8, 2, 1, 7, 3, 5, 6]), None);
}

#[test]
fn admits_when_it_ran_out_of_time() {
    let large = shape(7, 7, 5);
    assert_eq!(
        Solver::new(large).review(&empty(large), &[square(24)], &mut || true),
        (None, false)
    );
}
