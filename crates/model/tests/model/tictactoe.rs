//! Tic-tac-toe against the real computer.

use gridplay_model::tictactoe::view::{Play, Sidebar};
use gridplay_model::tictactoe::{Action, TicTacToe, coach, setup};
use gridplay_model::{Capabilities, Environment, HostEvent};
use gridplay_tictactoe::{Level, Shape, Square};
use gridplay_worker::TicTacToeServer;

use crate::rig::{IN_SIGHT, Rig};

type Game = Rig<TicTacToe, TicTacToeServer>;

fn open(options: &str) -> Game {
    let mut rig = Rig::start(Capabilities::PAGE, options, TicTacToeServer::new);
    rig.wait(100.0);
    rig
}

fn square(index: usize) -> Square {
    Shape::CLASSIC.square(index).unwrap()
}

fn board(rig: &Game) -> String {
    let squares = Play::of(&rig.game).unwrap().board.squares;
    squares.into_iter().map(|square| square.mark.map_or(".".to_owned(), |it| it.symbol)).collect()
}

#[test]
fn an_answer_that_comes_after_an_undo_is_dropped() {
    let mut rig = open("moves=0");
    rig.latency_ms = 200.0;
    rig.act(square(1));
    rig.act(Action::Undo);
    rig.act(square(3));
    rig.settle();
    assert_eq!(board(&rig), "X..XO.O..");
}

#[test]
fn the_computer_moves_even_if_its_worker_dies_while_it_thinks() {
    for kill in [Game::crash_worker, Game::kill_worker_silently] {
        let mut rig = open("");
        rig.act(square(0));
        kill(&mut rig);
        rig.settle();
        assert_eq!(board(&rig), "X...O....");
    }
}

#[test]
fn a_link_or_an_embed_is_withdrawn_once_it_is_of_another_game() {
    let changes = [
        square(8).into(),
        Action::Undo,
        Action::Rematch,
        setup::Action::ChooseLevel(Level::Easy).into(),
    ];
    for offer in [Action::CopyLink, Action::Embed] {
        for change in &changes {
            let mut rig = open("moves=0");
            let has_offer = |rig: &Game| Sidebar::of(&rig.game).unwrap().offer.offer.is_some();
            rig.act(offer.clone());
            rig.act(coach::Action::Hint);
            rig.settle();
            assert!(has_offer(&rig));
            rig.act(change.clone());
            assert!(!has_offer(&rig), "{offer:?}, {change:?}");
        }
    }
}

#[test]
fn a_new_size_sets_aside_a_game_that_has_begun_and_no_other() {
    let mut rig = open("");
    rig.act(square(0));
    for width in [4, 5] {
        rig.settle();
        rig.act(setup::Action::Resize { width, height: 3, line: 3 });
    }
    let names: Vec<_> = rig.storage.archived.iter().map(|game| &game.header.name).collect();
    assert_eq!(names, ["3 × 3, move 2"]);
}

#[test]
fn a_watched_game_moves_only_in_sight() {
    let mut rig = open("players=computer-computer");
    rig.wait(2000.0);
    rig.act(HostEvent::Environment(Environment { is_in_sight: false, ..IN_SIGHT }));
    rig.settle();
    assert_eq!(board(&rig).matches('.').count(), 7);
    rig.act(HostEvent::Environment(IN_SIGHT));
    rig.settle();
    assert!(Play::of(&rig.game).unwrap().sentence.contains("draw"));
}

#[test]
fn random_actions_never_leave_the_computer_waiting() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut rig = open("");
    for _ in 0..300 {
        for _ in 0..10 {
            rig.latency_ms = 300.0 * rng.f64().powi(3);
            let others = [
                Action::Undo,
                Action::Redo,
                Action::Rematch,
                Action::PlayFromReview,
                coach::Action::Hint.into(),
                coach::Action::ToggleLabels.into(),
                coach::Action::StepReview(-1).into(),
                coach::Action::EndReview.into(),
            ];
            match rng.u8(..40) {
                0 => rig.kill_worker_silently(),
                1 => rig.act(coach::Action::BeginReview),
                2..24 => rig.act(square(rng.usize(..9))),
                _ => rig.act(rng.choice(others).unwrap()),
            }
            rig.wait(100.0 * rng.f64());
        }
        rig.act(coach::Action::EndReview);
        rig.settle();
        let sentence = Play::of(&rig.game).unwrap().sentence;
        assert!(["Your turn", "wins", "draw"].iter().any(|it| sentence.contains(it)), "{sentence}");
    }
}
