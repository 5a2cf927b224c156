//! The course “How a computer thinks”.

use gridplay_links::{Answer, HandIn, HandedAnswer};
use gridplay_model::life::challenge::Feedback;
use gridplay_model::life::learn::view::ScreenView;
use gridplay_model::life::learn::{Action, class, worksheet};
use gridplay_model::tictactoe::lessons::view::Picture;
use gridplay_model::tictactoe::lessons::{Exercise, Input, STEPS};

use crate::learn_rig::LearnRig;

/// For each step but the last: a wrong pick, and then the right ones.
const PICKS: [(usize, &[usize]); 7] = [
    (2, &[8]),
    (1, &[6]),
    (2, &[6]),
    (0, &[2, 0, 1, 0, 1, 2]),
    (0, &[2, 1, 2, 1]),
    (2, &[1]),
    (1, &[0]),
];

#[test]
fn the_course_is_done_step_by_step_and_a_teacher_plays_it_again() {
    let mut rig = LearnRig::at("win");
    rig.say_name("Ann");
    for (index, (wrong, right)) in PICKS.into_iter().enumerate() {
        rig.go_to("course=thinking");
        assert_eq!(rig.page().title, STEPS[index].title());
        rig.act(Input::Pick(wrong));
        assert!(
            matches!(rig.exercise().feedback, Some(Feedback::Wrong(why)) if why.len() > 20),
            "{index}"
        );
        right.iter().for_each(|&pick| rig.act(Input::Pick(pick)));
        assert_eq!(rig.done().len(), index + 1, "{:?}", rig.exercise().feedback);
    }
    rig.go_to("course=thinking");
    rig.beat_the_computer();
    rig.act(Action::HandIn);

    // In this game O never blocks, which the opponent always does.
    let game = Answer([0, 9 + 3, 18 + 1, 27 + 4, 36 + 2].into());
    let answers = [("beat", game), ("win", Answer([8].into()))];
    let answers = answers
        .map(|(id, answer)| HandedAnswer { challenge: id.to_owned(), answer, hints: 0 })
        .into();
    let text = format!(
        "{} {}",
        HandIn { name: "Ben".to_owned(), lessons: None, answers }.code(),
        rig.clipboard.clone().unwrap()
    );
    rig.go_to("class");
    rig.act(class::Action::Paste(text));
    let ScreenView::Class(class) = rig.view().screen else { panic!() };
    let rows = class.tables[0].rows.iter().map(|row| (row.rank, &*row.name, row.score));
    assert_eq!(Vec::from_iter(rows), [(Some(1), "Ann", Some(8)), (Some(2), "Ben", Some(1))]);
}

#[test]
fn only_the_board_that_cannot_matter_is_skipped() {
    let mut exercise = Exercise::new(STEPS.iter().find(|it| it.id == "prune").unwrap());
    exercise.handle(Input::Pick(0), 0);
    let Picture::Tree(tree) = exercise.view().picture else { panic!() };
    let pruned = tree
        .children
        .iter()
        .map(|it| it.children.iter().map(|it| it.is_pruned).collect::<Vec<_>>());
    assert_eq!(Vec::from_iter(pruned), [[false, false], [false, true], [false, false]]);
    assert_eq!(tree.value, Some(gridplay_tictactoe::Value::Win));
}

#[test]
fn every_step_has_a_worksheet_whose_key_differs_from_it() {
    for step in STEPS {
        let mut rig = LearnRig::at(step.id);
        rig.act(Action::OpenWorksheet);
        rig.act(worksheet::Action::ShowKey(true));
        let ScreenView::Worksheet(sheet) = rig.view().screen else { panic!() };
        let paper = sheet.boards.unwrap();
        assert!(
            !paper.key.is_empty() && paper.key != paper.sketches && !sheet.key_text.is_empty(),
            "{}",
            step.id
        );
    }
}

#[test]
fn a_step_goes_on_after_a_reload_but_not_for_the_next_learner() {
    for (step, picks) in [("ends", &[2, 0][..]), ("beat", &[0])] {
        let mut rig = LearnRig::at(step);
        let fresh = rig.exercise();
        picks.iter().for_each(|&it| rig.act(Input::Pick(it)));
        let reload = |rig: &LearnRig| {
            LearnRig::open_in(rig.storage.reloaded(), 0.0, &format!("step={step}"))
        };
        assert_eq!(reload(&rig).exercise(), rig.exercise());
        rig.say_name("Next");
        assert_eq!(reload(&rig).exercise(), fresh);
    }
}
