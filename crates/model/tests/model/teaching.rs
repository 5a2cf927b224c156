//! Setting a challenge, marking a class, worksheets, and a challenge in a figure.

use gridplay_life::{Bounds, Point};
use gridplay_links::{Address, Answer, Challenge, HandIn, HandedAnswer, Query};
use gridplay_model::HostEvent;
use gridplay_model::life::challenge::attempt::{self, Input};
use gridplay_model::life::learn::class::{self};
use gridplay_model::life::learn::maker::{self, Field};
use gridplay_model::life::learn::view::ScreenView;
use gridplay_model::life::learn::{Action, Choice};
use gridplay_model::scripting::{Value, Whole};

use crate::browser::Browser;
use crate::learn_rig::{LearnRig, NOW};
use crate::life_rig::figure;

const KILL_THE_BLOCK: &str =
    "board=2o%242o!&area=-2 -2 6 6&cells=2&goal=dies&within=9&score=fewest-cells&title=Kill&star=1";

fn code(options: &str) -> String {
    Challenge::pack(&Query::parse(options))
}

#[test]
fn an_impossible_challenge_cannot_be_handed_out() {
    let mut rig = LearnRig::making("b2o$o2bo$b2o!", None);
    assert!(rig.form().verdict.text().starts_with("It cannot be done: none of the 50 "));
    assert_eq!(rig.copied(Action::CopyLink), None);
    assert!(rig.fill(Field::Cells, "2").contains("The best score is 4 generations"));
    assert!(rig.fill(Field::Within, "many").starts_with("Most generations: “many” cannot be used"));
    assert_eq!(rig.copied(Action::CopyLink), None);
    rig.fill(Field::Within, "50");
    rig.fill(Field::Title, "Bees");

    let mut rig = LearnRig::open_in(rig.storage.reloaded(), NOW, &rig.address.query.to_string());
    let challenge = Challenge::from_code(&rig.copied(Action::CopyLink).unwrap()).unwrap();
    assert_eq!(
        (&*challenge.title, challenge.star, challenge.is_proved, challenge.key),
        ("Bees", Some(4), true, None)
    );
    assert!(rig.view().hand_out.unwrap().qr.is_some());
}

#[test]
fn objects_named_in_polish_make_a_challenge_that_opens_in_any_language() {
    let polish = [
        include_str!("../../../../languages/pl/objects.ftl"),
        include_str!("../../../../languages/pl/challenges.ftl"),
    ];
    gridplay_words::set_language("pl", polish.concat());
    let mut rig = LearnRig::making("2o$2o!", None);
    rig.fill(Field::Goal, "becomes");
    rig.fill(Field::Cells, "2");
    rig.fill(Field::Objects, "4 ule");
    let link = rig.copied(Action::CopyLink).unwrap();
    let options = Challenge::unpack(link.rsplit_once("challenge=").unwrap().1).unwrap();
    assert_eq!(options.get("objects"), Some("4 beehive"));
}

#[test]
fn with_too_many_answers_or_after_stop_the_maker_solves_it_once() {
    let mut rig = LearnRig::open_in(Browser::default(), NOW, "make");
    assert!(rig.fill(Field::Cells, "30").starts_with("There are too many"));
    rig.run("OO").unwrap_err();
    assert!(!rig.form().is_finished);
    rig.run("OOO").unwrap();
    assert!(
        rig.form().verdict.text().contains("so far is 2 generations") && rig.form().is_finished
    );
    rig.act(maker::Action::Set(Field::Cells, "5".to_owned()));
    assert_eq!(rig.form().percent, Some(0));
    rig.act(maker::Action::Stop);
    rig.settle();
    assert!(rig.form().verdict.text().starts_with("Stopped") && !rig.form().is_finished);
}

#[test]
fn a_challenge_keeps_the_boards_place_rule_and_states() {
    let wire = "#CXRLE Pos=-31,70 Gen=5\nx = 3, y = 1, rule = WireWorld\n3C!";
    let mut rig =
        LearnRig::making(wire, Some(Bounds::spanning(Point::new(-33, 69), Point::new(-31, 71))));
    rig.fill(Field::Goal, "reaches");
    assert!(rig.fill(Field::Place, "-31 0 1 1").starts_with("It cannot be done"));
    assert_eq!(rig.view().rules, ["The cells follow the rule WireWorld."]);
    assert!(rig.board().0.cells[5].is_locked && !rig.board().0.cells[4].is_locked);
    assert!(rig.fill(Field::Goal, "lasts").starts_with("It can be done"));
}

#[test]
fn a_class_is_ranked_by_running_every_answer_again() {
    let link = format!("challenge={}", code(KILL_THE_BLOCK));
    let mut rig = LearnRig::open_in(Browser::default(), NOW, &link);
    let mut mail = String::new();
    for (name, rows) in
        [("Ann", "O....O"), ("=1+1", "//.O"), ("Cy", "O"), ("Dee", "O//.O"), ("Eve", "///.O")]
    {
        rig.say_name(name);
        rig.run(rows).ok();
        mail += &format!("From {name}:\n{}\n", rig.copied(Action::HandIn).unwrap());
    }
    let forged = |name: &str, options: &str, answer: &str| {
        let answer = HandedAnswer {
            challenge: code(options),
            answer: answer.parse::<Answer>().unwrap(),
            hints: 0,
        };
        HandIn { name: name.to_owned(), lessons: None, answers: vec![answer] }.code()
    };
    let cut = forged("Gil", KILL_THE_BLOCK, "s13");
    let easier = forged("Hal", &format!("{KILL_THE_BLOCK}&within=99"), "s13");
    let text = format!(
        "{mail}{mail}{}\n{}\n{easier}",
        forged("Fay", KILL_THE_BLOCK, "s1.2.13"),
        &cut[..60]
    );
    let class = rig.mark(&text);
    let rows = class.tables[0].rows.iter().map(|row| (row.rank, &*row.name, row.score));
    let right = [(Some(1), "=1+1", Some(1)), (Some(1), "Eve", Some(1)), (Some(3), "Dee", Some(2))];
    let wrong = [(None, "Ann", None), (None, "Cy", None), (None, "Fay", None)];
    assert_eq!(Vec::from_iter(rows), [right, wrong].concat());
    assert_eq!(
        class.tables[0].rows[5].account,
        "It was not run: it has more cells than are allowed."
    );
    assert_eq!((&*class.tables[1].title, class.tables[1].rows.len()), ("Kill (version 2)", 1));
    assert_eq!(
        class.faults,
        ["The answer from Gil on line 22 is cut short or damaged. Ask for it again."]
    );

    rig.act(class::Action::SaveCsv);
    let csv = String::from_utf8(rig.downloads[0].clone()).unwrap();
    assert!(
        csv.lines().nth(1).unwrap().starts_with(r#""Kill",1,"'=1+1","right",1,"cells",0,"#),
        "{csv}"
    );
    assert_eq!(LearnRig::open_in(rig.storage.reloaded(), NOW, "class").class(), class);
}

#[test]
fn handing_in_without_a_name_asks_for_one_and_keeps_the_work() {
    let mut rig = LearnRig::at("still");
    rig.say_name("Ann");
    rig.say_name("");
    rig.run("OO.OO/OO.OO").unwrap();
    rig.run("OO/OO").unwrap();
    assert_eq!(rig.copied(Action::HandIn), None);
    let link = rig.copied(Choice::Name("Ben".to_owned()).into()).unwrap();
    rig.go_to(&Address::parse(link.trim_start_matches("site/")).unwrap().query.to_string());
    let class = rig.class();
    assert_eq!((&*class.tables[0].title, class.tables[0].rows[0].score), ("Never change", Some(8)));
    assert_eq!((&*class.totals[0].name, class.totals[0].lessons), ("Ben", Some(0)));
}

#[test]
fn a_link_past_the_limits_is_refused_before_any_work() {
    let options = format!("challenge={}", code(&format!("{KILL_THE_BLOCK}&within=1e9")));
    let rig = LearnRig::open_in(Browser::default(), NOW, &options);
    assert!(matches!(rig.view().screen, ScreenView::Refused(cause) if cause.contains("10,000")));
    assert!(rig.job_worker.is_none());
}

#[test]
fn every_step_has_a_worksheet_with_a_key() {
    let mut rig = LearnRig::at("finish");
    for step in &rig.page().onward.unwrap().steps[..29] {
        rig.go_to(step.address.split_once('?').unwrap().1);
        let sheet = rig.sheet_with_key();
        assert!(
            sheet.key_grids.len() >= sheet.grids.len() && !sheet.grids.is_empty(),
            "{}",
            step.title
        );
        assert!(
            sheet.grids[1..].iter().all(|(_, grid)| grid.given.is_empty() && grid.added.is_empty())
        );
        assert!(
            sheet.key_text.ends_with('.') && sheet.grids[0].1.added.is_empty(),
            "{}",
            sheet.key_text
        );
    }
    rig.go_to("step=blinker");
    assert_eq!(rig.sheet_with_key().key_grids[1].1.given, "M2 1h1v1h-1zM2 2h1v1h-1zM2 3h1v1h-1z");
    rig.go_to(&format!("challenge={}", code(KILL_THE_BLOCK)));
    assert!(rig.sheet_with_key().key_text.ends_with("The score is 1 cell."));
    assert!(rig.tally().ends_with("No star after the last hint."));
}

#[test]
fn a_figure_judges_its_challenge_whatever_a_script_does_to_the_board() {
    let mut rig = figure(&format!("challenge={}&pattern=glider&autoplay", code(KILL_THE_BLOCK)));
    let mut run = |square, clears: bool| {
        rig.act(attempt::Action::Input(Input::Clear));
        rig.act(attempt::Action::Input(Input::Tap(square)));
        if clears {
            rig.ask("erase", "rect=-9 -9 20 20").unwrap();
        }
        rig.act(attempt::Action::Input(Input::RunOrStop));
        rig.wait(5000.0);
        Vec::from_iter(rig.events.drain(..).filter(|it| it.0 == "solved").map(|it| it.1))
    };
    assert_eq!(run(13, false), [Value::Solved { score: Whole(1) }]);
    assert_eq!(run(0, true), []);
    rig.act(HostEvent::Open(Query::parse("challenge=c1.cut")));
    rig.settle();
    assert!(
        rig.game.challenge().is_none()
            && rig.stage().notices.failure().unwrap().contains("cut short")
    );
}

#[test]
fn a_key_shows_the_whole_result_and_a_teachers_look_costs_the_first_learner_nothing() {
    let mut rig = LearnRig::at("honey");
    assert_eq!(rig.sheet_with_key().key_grids.last().unwrap().1.given.matches('M').count(), 4 * 6);
    rig.say_name("Ann");
    assert!(rig.tally().contains("To win a star"));
}

#[test]
fn a_worksheet_has_an_address_so_back_closes_it_and_a_reload_keeps_it() {
    let is_sheet = |rig: &LearnRig| matches!(rig.view().screen, ScreenView::Worksheet(_));
    for step in ["lonely", "destroy", "fork"] {
        let mut rig = LearnRig::at(step);
        let before = rig.view().screen;
        rig.act(Action::OpenWorksheet);
        rig.settle();
        let reloaded =
            LearnRig::open_in(rig.storage.reloaded(), NOW, &rig.address.query.to_string());
        assert!(is_sheet(&rig));
        assert_eq!(reloaded.view().screen, rig.view().screen);
        rig.go_to(&format!("step={step}"));
        assert_eq!(rig.view().screen, before);
    }
}

#[test]
fn a_link_to_a_worksheet_asks_for_a_name_only_when_the_sheet_is_closed() {
    for step in ["lonely", "destroy", "fork"] {
        let mut rig = LearnRig::open_in(Default::default(), NOW, &format!("step={step}&worksheet"));
        assert!(matches!(rig.view().screen, ScreenView::Worksheet(_)));
        rig.go_to(&format!("step={step}"));
        assert!(matches!(rig.view().screen, ScreenView::Who { .. }));
    }
}

#[test]
fn a_spaceships_key_fits_the_blank_grids() {
    let sheet = LearnRig::at("travel").sheet_with_key();
    assert!(sheet.key_grids.iter().all(|(_, grid)| grid.width == sheet.grids[0].1.width));
}

#[test]
fn hand_ins_that_are_opened_in_tabs_of_their_own_make_one_table_for_a_while() {
    let browser = Browser::default();
    let open = |name: &str, hours: f64| {
        let answer =
            HandedAnswer { challenge: "still".to_owned(), answer: Answer([0].into()), hints: 0 };
        let code = HandIn { name: name.to_owned(), lessons: None, answers: vec![answer] }.code();
        LearnRig::open_in(browser.new_tab(), NOW + hours * 3_600_000.0, &format!("answers={code}"))
    };
    assert_eq!(
        ["小明", "Łucja", "Łucja", "C"].map(|name| open(name, 0.0).class().learners),
        [1, 2, 2, 3]
    );
    assert_eq!(open("D", 24.0).class().learners, 1);
    open("E", 24.0).act(class::Action::Paste(String::new()));
    assert_eq!(open("F", 24.0).class().learners, 1);
    LearnRig::open_in(browser.new_tab(), NOW, "").act(Choice::RemoveEveryone);
    assert_eq!(open("G", 24.0).class().learners, 1);
}
