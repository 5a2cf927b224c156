//! The lesson and the challenges.

use gridplay_model::life::challenge::Feedback;
use gridplay_model::life::challenge::attempt::{self, Input};
use gridplay_model::life::learn::view::{ScreenView, Work};
use gridplay_model::life::learn::{Action, Choice, lesson};
use gridplay_model::storage::StorageError;

use crate::browser::Browser;
use crate::learn_rig::{LearnRig, NOW};
use crate::life_rig::{cells_of, open};

const RELEASED_PROGRESS: &str = include_str!("../../../links/tests/fixtures/progress-1.txt");
const DAY_MS: f64 = 86_400_000.0;

const R_PENTOMINO: &str = ".OO/OO./.O.";

#[test]
fn each_challenge_fails_a_wrong_answer_and_takes_a_right_one_and_gives_its_star() {
    for (step, wrong, right, starred) in [
        ("still", "OO/O.", "OO/OO", "OO.OO.O/.O.O.OO/O..O.../OOO.OOO/...O..O/OO.O.O./O.OO.OO"),
        ("repeat", "OOO/.O.", "OOO", "OOO/OOO/OOO/...OOO/...OOO/...OOO"),
        ("travel", R_PENTOMINO, ".O./..O/OOO", "...OO../.O....O/O....../O.....O/OOOOOO."),
        ("destroy", "O", "//....O", "//.O"),
        ("stop", "//////O", "/////.....OO/.....OO", "////O"),
        ("beehive", "OOO", "OOOO", "OOO/O.."),
        ("lights", "OOOO", "OOO/.O./.O.", "OOO/.O."),
        ("vanish", "OO", ".OO/.O./.O./OO.", "OO./.O./.O./.OO"),
        ("long-life", "OOOOO", R_PENTOMINO, R_PENTOMINO),
        ("launch", ".O./..O/OOO", R_PENTOMINO, ".O...../...O.../OO..OOO"),
    ] {
        let mut rig = LearnRig::at(step);
        assert!(rig.run(wrong).is_err() && rig.done().is_empty(), "{step}");
        assert_eq!(rig.run(right).err(), None, "{step}");
        assert_eq!(rig.run(starred).err(), None, "{step}");
        assert!(rig.tally().contains('★') && rig.done().len() == 1, "{step}: {}", rig.tally());
    }
}

#[test]
fn no_step_opens_with_a_notice() {
    let mut course = LearnRig::at("finish");
    for step in course.page().onward.unwrap().steps {
        course.go_to(step.address.split_once('?').unwrap().1);
        course.settle();
        assert_eq!(course.view().notices, Default::default(), "{}", step.title);
    }
}

#[test]
fn a_challenge_keeps_to_its_limits() {
    let mut rig = LearnRig::at("long-life");
    rig.tap("OOOOOOO");
    assert!(rig.tally().starts_with("5 of 5 cells"));
    rig.go_to("step=stop");
    rig.tap("OOOO/OOOO/OOOO/OOOOO");
    rig.settle();
    assert!(rig.tally().starts_with("1 cell "));
}

#[test]
fn counting_takes_only_live_neighbours() {
    let mut rig = LearnRig::at("neighbours");
    for (wrong, cause) in [("O", "too far"), ("/...O", "empty"), ("//..O", "its own")] {
        rig.tap(wrong);
        assert!(rig.verdict().unwrap_err().contains(cause));
    }
    rig.tap("/.OO//...O");
    assert!(rig.verdict().unwrap().contains("3 live neighbours") && rig.numbers_shown() == 3);
}

#[test]
fn a_wrong_answer_says_why_and_numbers_the_neighbours() {
    for (step, lives, count, why) in [
        ("lonely", false, 1, "too few"),
        ("crowded", false, 4, "too many"),
        ("survivor", true, 2, "just right"),
    ] {
        let mut rig = LearnRig::at(step);
        rig.answer_with(lesson::Input::Answer { lives: !lives });
        assert!(
            rig.verdict().unwrap_err().contains(why)
                && rig.numbers_shown() == count
                && rig.done().is_empty()
        );
        rig.answer_with(lesson::Input::Answer { lives });
        assert!(rig.verdict().is_ok() && rig.done().len() == 1);
    }
    let mut rig = LearnRig::at("birth");
    rig.tap("/O");
    assert!(rig.verdict().unwrap_err().contains("2 live neighbours") && rig.numbers_shown() == 2);
    rig.tap("//..O");
    assert!(rig.verdict().is_ok());
}

#[test]
fn a_prediction_is_checked_cell_by_cell() {
    let mut rig = LearnRig::at("predict");
    rig.tap("/.OO/.OO/...O");
    rig.answer_with(lesson::Input::Check);
    assert!(
        rig.verdict()
            .unwrap_err()
            .starts_with("2 cells to fix. Row 4, column 3: This empty cell has 3")
    );
    let wrong = rig.board().0.cells.into_iter().filter(|cell| cell.is_wrong).map(|cell| cell.name);
    assert_eq!(
        Vec::from_iter(wrong),
        [
            "Row 4, column 3, empty, outlined, missed",
            "Row 4, column 4, alive, a live neighbour, chosen, wrong"
        ]
    );
    rig.tap("///..OO");
    rig.answer_with(lesson::Input::Check);
    assert!(rig.verdict().is_ok());
}

#[test]
fn quick_presses_before_the_board_is_ready_all_count() {
    let mut rig = LearnRig::at("blinker");
    rig.act(gridplay_model::HostEvent::Open(gridplay_links::Query::parse("step=glider")));
    (0..4).for_each(|_| rig.answer_with(lesson::Input::Step));
    assert!(rig.verdict().unwrap().contains("spaceship"));
    assert_eq!(rig.done(), ["Meet the glider"]);
}

#[test]
fn kept_progress_goes_on_and_two_tabs_lose_nothing() {
    let mut rig = LearnRig::at("repeat");
    rig.storage.set_progress("learn", &format!("{}&later=7", RELEASED_PROGRESS.trim()));
    rig.run("OOO").unwrap();
    rig.go_to("");
    assert_eq!(rig.page().title, "A crowded cell");
    rig.go_to("step=still");
    assert!(rig.tally() == "4 cells used. Your best is 4 cells. To win a star, use 28 cells.");
    assert!(rig.done().len() == 4 && rig.storage.progress("learn").unwrap().contains("later=7"));
}

#[test]
fn progress_that_cannot_be_kept_is_warned_of_and_lasts_the_visit() {
    for (stored, error) in [("v=3", None), ("v=1", Some(StorageError::Full))] {
        let mut rig = LearnRig::at("still");
        rig.storage.set_progress("learn", stored);
        rig.storage.disk().error = error;
        rig.run("OO/OO").unwrap();
        rig.go_to("step=nowhere");
        assert!(rig.view().notices.warning().is_some() && rig.view().notices.failure().is_some());
        assert_eq!((rig.done().len(), rig.storage.progress("learn").as_deref()), (1, Some(stored)));
    }
}

#[test]
fn the_end_opens_the_last_right_answer_on_the_full_board() {
    let mut rig = LearnRig::at("still");
    rig.run("OO/OO").unwrap();
    rig.go_to("step=lights");
    rig.run("/.OOO/..O").unwrap();
    rig.run("OOO").unwrap_err();
    rig.go_to("step=finish");
    let achievements = "You have done 0 lessons and 2 challenges, and earned 1 star.";
    assert_eq!(rig.page().work, Work::Finish(achievements.to_owned()));
    let links = [(); 2].map(|()| {
        rig.act(Action::OpenFullBoard);
        rig.wait(100.0);
        rig.address.query.to_string()
    });
    assert_ne!(links[0], links[1], "the Life tab would ignore the same link");
    assert_eq!(open(&links[1]).cells(), cells_of("3o$bo!", 1, 1));
}

#[test]
fn the_last_hint_of_every_challenge_solves_it_and_costs_the_star() {
    let mut rig = LearnRig::at("finish");
    for step in &rig.page().onward.unwrap().steps[9..29] {
        rig.go_to(step.address.split_once('?').unwrap().1);
        rig.copy_key();
        assert!(rig.run_drawing().unwrap().starts_with("You did it! "), "{}", step.title);
    }
    rig.go_to("step=finish");
    let achievements = "You have done 0 lessons and 20 challenges, and earned 0 stars.";
    assert_eq!(rig.page().work, Work::Finish(achievements.to_owned()));
}

#[test]
fn earlier_hints_leave_the_star_and_a_star_outlasts_the_last_hint() {
    let mut rig = LearnRig::at("destroy");
    rig.push(Input::Hint);
    rig.push(Input::Hint);
    rig.act(attempt::Action::Input(Input::Hint));
    assert_eq!(rig.attempt().unwrap().hint, Some("Last hint (no star)"), "a double tap took it");
    rig.run("//.O").unwrap();
    assert!(matches!(rig.board().1, Some(Feedback::Star(_))));
    rig.push(Input::Hint);
    rig.go_to("step=destroy");
    assert!(rig.tally().ends_with("★ Nobody can do better."));
}

#[test]
fn a_drag_draws_or_rubs_out_every_square_that_it_crosses() {
    let mut rig = LearnRig::at("long-life");
    rig.push(Input::Drag { from: 13, to: 10, is_first: true });
    rig.push(Input::Drag { from: 10, to: 7, is_first: false });
    assert!(rig.tally().starts_with("5 of 5") && rig.board().0.cells[9].name.ends_with("alive"));
    rig.push(Input::Drag { from: 12, to: 7, is_first: true });
    assert!(rig.tally().starts_with("1 of 5"));
}

#[test]
fn a_double_tap_or_a_stray_touch_does_not_spoil_a_run() {
    let mut rig = LearnRig::at("destroy");
    rig.tap("//.O");
    rig.push(Input::RunOrStop);
    rig.wait(150.0);
    rig.act(attempt::Action::Input(Input::RunOrStop));
    rig.tap("O");
    assert!(rig.attempt().unwrap().is_running && rig.done().is_empty());
    rig.verdict().unwrap();
    assert_eq!(rig.attempt().unwrap().count, "Generation 4");
}

#[test]
fn a_long_result_is_told_when_the_run_reaches_it_or_is_stopped() {
    let mut rig = LearnRig::at("long-life");
    rig.tap(R_PENTOMINO);
    rig.push(Input::RunOrStop);
    rig.wait(3000.0);
    assert_eq!(rig.board().1, Some(Feedback::Remark("Let’s see…".to_owned())));
    rig.push(Input::RunOrStop);
    assert!(rig.verdict().unwrap().contains("1,103"));
    rig.push(Input::RunOrStop);
    rig.verdict().unwrap();
    assert!(rig.attempt().unwrap().count.starts_with("Generation 1,10"));
}

#[test]
fn a_double_tap_on_next_goes_one_step() {
    let mut rig = LearnRig::at("lonely");
    for step in ["crowded", "survivor"] {
        rig.act(Action::GoTo(format!("#/learn?step={step}")));
        rig.wait(150.0);
    }
    assert_eq!(rig.page().title, "A crowded cell");
}

#[test]
fn an_answer_after_show_me_counts() {
    let mut rig = LearnRig::at("lonely");
    rig.answer_with(lesson::Input::Answer { lives: true });
    rig.answer_with(lesson::Input::Step);
    rig.settle();
    rig.answer_with(lesson::Input::Answer { lives: false });
    assert!(rig.verdict().unwrap().starts_with("Yes!"));
}

#[test]
fn released_progress_is_the_first_learners_and_each_name_has_its_own() {
    let storage = Browser::default();
    storage.set_progress("learn", RELEASED_PROGRESS.trim());
    let mut rig = LearnRig::open_in(storage, NOW, "step=still");
    rig.say_name(" Ann ");
    assert!(rig.tally().starts_with("4 cells used. Your best is 4") && rig.done().len() == 3);
    for name in ["Ben", ""] {
        rig.say_name(name);
        assert!(rig.tally().starts_with("0 cells used. To win") && rig.done().is_empty());
        rig.run("OO/OO").unwrap();
    }
    rig.say_name("BEN");
    rig.act(Choice::StartAgain);
    assert!(rig.done().is_empty());
    rig.say_name("ann");

    let reloaded = LearnRig::open_in(rig.storage.reloaded(), NOW, "");
    assert_eq!(
        (reloaded.page().onward.unwrap().learner.unwrap(), reloaded.done().len()),
        ("Ann".to_owned(), 3)
    );
    let mut next_class = LearnRig::open_in(rig.storage.new_tab(), NOW, "step=still");
    let names = vec!["Ann".to_owned(), "Ben".to_owned()];
    assert_eq!(next_class.view().screen, ScreenView::Who { names, is_for_hand_in: false });
    next_class.act(Choice::RemoveEveryone);
    assert_eq!(next_class.storage.progress("learn").unwrap(), "v=1");
}

#[test]
fn a_streak_counts_the_days_whose_puzzles_were_solved_on_the_day() {
    let mut storage = Browser::default();
    for (day, options, place) in [
        (0.0, "puzzle", "Today’s puzzle · your streak is 1 day"),
        (1.0, "puzzle", "Today’s puzzle · your streak is 2 days"),
        (3.0, "puzzle=2027-01-02", "Another day’s puzzle"),
        (3.0, "puzzle", "Today’s puzzle · your streak is 1 day"),
    ] {
        let mut rig = LearnRig::open_in(storage.new_tab(), NOW + day * DAY_MS, options);
        rig.say_name("Ann");
        assert_eq!(rig.page().onward.unwrap().result, None);
        rig.copy_key();
        rig.run_drawing().unwrap();
        rig.run_drawing().unwrap();
        assert_eq!(rig.page().place, place);
        rig.act(Action::CopyResult);
        let line = rig.clipboard.clone().unwrap();
        assert!(
            line.contains("solved on try 1") && line.contains("2 days in a row") == (day == 1.0),
            "{line}"
        );
        storage = rig.storage;
    }
    let early = LearnRig::open_in(storage, NOW, "puzzle=2027-01-02").view().screen;
    assert!(matches!(early, ScreenView::Refused(cause) if cause.contains("not come yet")));
}

#[test]
fn the_best_drawing_can_be_brought_back() {
    let mut rig = LearnRig::at("still");
    rig.run("OO/OO").unwrap();
    rig.run("O").unwrap_err();
    rig.go_to("step=still");
    rig.push(Input::ShowBest);
    assert!(rig.tally().starts_with("4 cells used") && !rig.attempt().unwrap().can_show_best);
}

#[test]
fn a_puzzle_with_one_answer_does_not_ask_for_a_better_one() {
    let mut kinds = std::collections::HashSet::new();
    for day in 1..=14 {
        let mut rig =
            LearnRig::open_in(Browser::default(), NOW, &format!("puzzle=2026-12-{day:02}"));
        rig.say_name("");
        let view = rig.attempt().unwrap();
        let has_one = view.text.contains("just 1 of them");
        assert!(!has_one || !view.task.contains("the better"), "{}", view.task);
        kinds.insert(has_one);
    }
    assert_eq!(kinds.len(), 2);
}

#[test]
fn a_drawing_that_has_not_been_run_outlives_a_reload() {
    let mut rig = LearnRig::at("still");
    rig.tap("OO/OO");
    let reloaded = LearnRig::open_in(rig.storage.reloaded(), NOW, "step=still");
    assert_eq!(reloaded.board().0, rig.board().0);
}

#[test]
fn a_challenge_on_an_empty_board_opens_with_no_remark_even_for_a_moment() {
    let mut rig = LearnRig::at("lonely");
    rig.latency_ms = 30.0;
    rig.act(gridplay_model::HostEvent::Open(gridplay_links::Query::parse("step=beehive")));
    for _ in 0..100 {
        rig.wait(5.0);
        assert_eq!(rig.view().notices, Default::default());
    }
    assert!(!rig.board().0.cells.is_empty());
}

#[test]
fn a_challenge_that_is_left_before_its_board_has_opened_leaves_no_remark() {
    let mut rig = LearnRig::at("lonely");
    rig.latency_ms = 30.0;
    rig.act(gridplay_model::HostEvent::Open(gridplay_links::Query::parse("step=beehive")));
    rig.wait(35.0);
    rig.act(Choice::AskAgain);
    rig.settle();
    assert!(matches!(rig.view().screen, ScreenView::Who { .. }));
    assert_eq!(rig.view().notices, Default::default());
}
