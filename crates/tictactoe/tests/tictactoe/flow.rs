use gridplay_tictactoe::{
    Automatic, FirstMove, Mark, Match, Person, Player, Position, Refusal, Score, Shape,
};

use crate::{empty, indices, square};

fn person() -> Box<dyn Player> {
    Box::new(Person::default())
}

fn first_free() -> Box<dyn Player> {
    Box::new(Automatic(|position: &Position| position.moves().next()))
}

fn between(players: [Box<dyn Player>; 2], first_move: FirstMove) -> Match {
    Match::new(empty(Shape::CLASSIC), players, first_move)
}

fn play(contest: &mut Match, squares: &[usize]) {
    for &index in squares {
        contest.point_at(square(index)).unwrap();
        contest.advance();
    }
}

#[test]
fn wrong_buttons_cost_no_turn() {
    let mut contest = between([person(), first_free()], FirstMove::FirstSeat);
    assert!(!contest.advance(), "a person may take as long as they like");
    contest.point_at(square(4)).unwrap();
    assert_eq!(contest.point_at(square(4)), Err(Refusal::Taken));
    assert_eq!(contest.point_at(square(5)), Err(Refusal::NotYourTurn));
    contest.advance();
    play(&mut contest, &[3, 5]);
    assert_eq!(contest.point_at(square(8)), Err(Refusal::Over));
    assert_eq!(indices(contest.moves()), [4, 0, 3, 1, 5]);
    assert_eq!(contest.status(), "X took row 2, column 3 and wins with 3 in a row!");
}

#[test]
fn undo_and_redo_stop_where_a_person_can_choose() {
    let mut contest = between([person(), first_free()], FirstMove::SecondSeat);
    contest.advance();
    assert!(!contest.can_undo());
    play(&mut contest, &[4, 2]);
    contest.undo();
    assert_eq!(indices(contest.moves()), [0, 4, 1]);
    contest.undo();
    contest.redo();
    assert_eq!(indices(contest.moves()), [0, 4, 1]);
    play(&mut contest, &[8]);
    assert!(!contest.can_redo());
}

#[test]
fn between_computers_undo_takes_back_one_move() {
    let mut contest = between([first_free(), first_free()], FirstMove::FirstSeat);
    while contest.advance() {}
    contest.undo();
    assert_eq!(indices(contest.moves()), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn seats_take_turns_to_open_and_the_score_follows_the_seat() {
    let mut contest = between([person(), person()], FirstMove::Alternate);
    contest.set_symbols("🐱🐶".parse().unwrap());
    play(&mut contest, &[0, 3, 1, 4, 2]);
    contest.rematch();
    assert_eq!((contest.status().as_str(), contest.seat_of(Mark::X)), ("Your turn, 🐶.", 1));
    play(&mut contest, &[0, 3, 1, 4, 2]);
    assert_eq!(contest.score(), Score { wins: [1, 1], draws: 0 });
    contest.undo();
    assert_eq!(contest.score(), Score { wins: [1, 0], draws: 0 });
}
