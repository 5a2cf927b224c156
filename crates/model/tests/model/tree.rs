//! The game tree.

use gridplay_model::gestures::{self, MayBe, Pointer};
use gridplay_model::scene::Vec2;
use gridplay_model::tictactoe::tree::view::TreeView;
use gridplay_model::tictactoe::tree::{Action as Tree, Key, Pace, TOO_SHORT_SIGHTED};
use gridplay_model::tictactoe::{Action, review};
use gridplay_tictactoe::minimax::Options;

use crate::tictactoe::{Game, board, open, square};

const PRUNING: Options =
    Options { depth: None, pruning: true, ordering: false, mirrors: false, memory: false };

fn with_tree(options: &str) -> Game {
    let mut rig = open(&format!("{options}&tree"));
    rig.press(Tree::Resize(Vec2::new(900.0, 600.0)));
    rig
}

impl Game {
    fn tree(&self) -> TreeView {
        self.view().tree.unwrap()
    }

    fn labels_at(&self, depth: usize) -> Vec<String> {
        let TreeView { branches, players, .. } = self.tree();
        branches.iter().filter(|it| it.path.len() == depth).map(|it| players.label(it)).collect()
    }
}

#[test]
fn each_step_has_one_sentence_and_pruning_gives_its_reason() {
    let mut rig = with_tree("position=..X/XOO/O.X");
    rig.press(Tree::SetOptions(PRUNING));
    let mut told = Vec::new();
    while rig.tree().pace != Pace::Ended {
        rig.press(Tree::Step);
        told.push(rig.tree().sentence);
    }
    assert_eq!(
        told[..6],
        [
            "What if X takes row 1, column 1?",
            "What if O takes row 1, column 2?",
            "What if X takes row 3, column 2?",
            "The board is full, so this game ends here: a draw.",
            "“draw” is passed up. The best that X has found here so far is a draw.",
            "X has weighed every move here, and takes the best one. So this board’s score is: draw.",
        ]
    );
    let reason = "X already has a draw higher up, and here O can get a draw or better. So the rest here cannot matter.";
    assert!(told.contains(&reason.to_owned()) && told.last().unwrap().contains("it is a draw"));
    let pruned = rig.tree().branches.into_iter().find(|it| it.is_unseen).unwrap();
    rig.press(Tree::Select(pruned.path.clone()));
    assert_eq!(
        (rig.tree().sentence, &*rig.labels_at(1)[1]),
        (
            format!(
                "This board was never looked at. The reason is on the board above it. {reason}"
            ),
            "X can’t win"
        )
    );
}

#[test]
fn each_switch_runs_the_search_again_and_the_count_falls() {
    let mut rig = with_tree("seed=1");
    rig.press(Tree::Finish);
    rig.press(Tree::SetOptions(PRUNING));
    rig.press(Tree::SetOptions(Options { ordering: true, mirrors: true, memory: true, ..PRUNING }));
    assert_eq!(
        Vec::from_iter(rig.tree().counts.into_iter().map(|it| it.0)),
        ["549,946", "16,811", "205"]
    );
}

#[test]
fn a_large_board_stops_at_its_budget_and_still_opens_branch_by_branch() {
    let mut rig = with_tree("size=7x7&line=5");
    rig.press(Tree::Finish);
    assert!(rig.tree().pace == Pace::Stopped && rig.tree().sentence.contains("too large"));
    (0..3).for_each(|_| rig.press(Tree::OpenDeeper));
    assert_eq!(rig.tree().open_boards, 1 + 49 + 49 * 48);
    assert!(rig.tree().branches.len() < 40 && !rig.view().notices.remarks().is_empty());
}

#[test]
fn six_moves_ahead_throw_away_the_draw_and_the_tree_says_so() {
    let mut rig = with_tree(TOO_SHORT_SIGHTED.split_once('?').unwrap().1);
    for options in [rig.tree().options, Options { depth: Some(6), ordering: true, ..PRUNING }] {
        rig.press(Tree::SetOptions(options));
        rig.press(Tree::Finish);
        assert!(
            rig.tree().sentence.contains("with this move O would lose in 4."),
            "{}",
            rig.tree().sentence
        );
    }
    rig.press(Tree::SetOptions(Options::default()));
    assert!(rig.tree().sentence.contains("With no mistakes it is a draw"));
}

#[test]
fn keys_and_taps_choose_a_board_that_can_then_be_played_and_undone() {
    let mut rig = with_tree("moves=4-0");
    [Key::Child, Key::Next, Key::Child, Key::Next, Key::Parent]
        .into_iter()
        .for_each(|key| rig.press(Tree::Key(key)));
    assert_eq!(rig.tree().chosen, [square(2)]);
    let view = rig.tree();
    let target = view.branches.iter().find(|it| it.path == [square(2), square(1)]).unwrap();
    let place = target.place - view.corner + Vec2::new(0.0, 20.0);
    let place = Vec2::new(place.x * view.zoom, place.y * view.zoom);
    let pointer = Pointer { id: 1, place, is_finger: true, has_shift: false };
    rig.press(Tree::Pointer(gestures::Action::Press { pointer, may_be: MayBe::Anything }));
    rig.press(Tree::Pointer(gestures::Action::Release { id: 1 }));
    assert_eq!(rig.tree().is_chosen_open, Some(true));
    rig.press(Action::PlayFromTree);
    assert_eq!((board(&rig), rig.view().tree), ("OOX.X....".to_owned(), None));
    (0..3).for_each(|_| rig.press(Action::Undo));
    assert_eq!(board(&rig), "O...X....");
}

#[test]
fn the_computer_waits_while_the_tree_is_open() {
    let mut rig = with_tree("players=computer-person");
    assert_eq!(board(&rig), ".........");
    rig.press(Action::CloseTree);
    assert_eq!(board(&rig).matches('X').count(), 1);
}

#[test]
fn a_review_opens_a_tree_in_which_every_defence_loses() {
    let mut rig = open("level=easy&moves=0-1-4-8-6-3-2");
    rig.press(review::Action::Begin);
    let remark = rig.view().aside;
    assert!(remark.contains("whatever O does next"), "{remark}");
    rig.press(review::Action::OpenTree);
    rig.press(Tree::Resize(Vec2::new(2000.0, 600.0)));
    assert_eq!(
        rig.labels_at(2).iter().map(|it| it.trim_start_matches("↺ ")).collect::<Vec<_>>(),
        ["X wins"; 6]
    );
    rig.press(Action::CloseTree);
    assert_eq!(rig.view().aside, remark);
}

#[test]
fn a_search_that_is_finished_from_deep_down_shows_its_root() {
    let mut rig = with_tree("position=X../.O./...");
    (0..5).for_each(|_| rig.press(Tree::Step));
    rig.press(Tree::Finish);
    rig.wait(1000.0);
    let TreeView { pace, chosen, corner, .. } = rig.tree();
    assert!(pace == Pace::Ended && chosen.is_empty() && corner.y < 0.0);
}

#[test]
fn the_tree_is_open_after_a_reload_only_if_it_was_before() {
    let mut rig = open("position=X../.O./...");
    for (action, is_open) in [(Action::OpenTree, true), (Action::CloseTree, false)] {
        rig.press(action);
        let (page, server) =
            (gridplay_model::Capabilities::PAGE, gridplay_worker::TicTacToeServer::new);
        rig =
            Game::start_in(rig.storage.reloaded(), rig.now(), page, "position=X../.O./...", server);
        rig.wait(100.0);
        assert_eq!(rig.view().tree.is_some(), is_open);
    }
}
