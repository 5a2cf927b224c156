//! Figures that a reader draws in, and the methods with which a script reads and sets their cells.

use gridplay_life::Point;
use gridplay_links::{Control, Controls};
use gridplay_model::Capabilities;
use gridplay_model::gestures::{self, MayBe, Pointer};
use gridplay_model::life::camera::viewer;
use gridplay_model::life::editor;
use gridplay_model::life::stage::Prompt;
use gridplay_model::scene::Vec2;
use gridplay_model::scripting::{CellValue, Value};
use gridplay_protocol::life::{Condition, Edit, RuleSwitch, Span};
use gridplay_worker::BoardServer;

use crate::life_rig::{FigureRig, GLIDER, MOUSE, figure};

fn plain(points: &[CellValue]) -> Vec<[i128; 3]> {
    points.iter().map(|CellValue(x, y, state)| [x.0, y.0, (*state).into()]).collect()
}

impl FigureRig {
    fn points(&mut self) -> Vec<[i128; 3]> {
        let Ok(Value::Points(points)) = self.ask("points", "") else { panic!() };
        plain(&points)
    }

    /// The points of each `edit` event since this was last asked.
    fn edits(&mut self) -> Vec<Vec<[i128; 3]>> {
        self.settle();
        let points = |(_, detail)| {
            if let Value::Edit { points, .. } = detail { Some(plain(&points)) } else { None }
        };
        self.events.drain(..).filter_map(points).collect()
    }

    fn populations(&mut self, from: u64, to: u64) -> Vec<i128> {
        let answer = self.ask("populations", &format!("from={from}&to={to}"));
        let Ok(Value::Numbers(numbers)) = answer else { panic!("{answer:?}") };
        numbers.iter().map(|it| it.0).collect()
    }
}

#[test]
fn a_reader_draws_only_on_the_editable_cells_and_the_camera_stays() {
    let mut rig = figure("interactive=draw&editable=2 2 3 3&view=0 0 20 15");
    let camera = rig.camera();
    rig.click(3, 4);
    rig.click(9, 9);
    assert_eq!(rig.edits(), [[[3, 4, 1]]]);
    rig.drag(MOUSE, rig.place(3, 2), rig.place(12, 2));
    assert_eq!(rig.edits().concat(), [[3, 2, 1], [4, 2, 1]]);
    rig.keys(&["-", "f", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter"]);
    assert_eq!(rig.edits(), [[[2, 4, 1]]]);
    rig.keys(&["Ctrl+z"]);
    assert_eq!(rig.edits(), [[[2, 4, 0]]]);
    assert_eq!((rig.camera(), rig.points()), (camera, vec![[3, 2, 1], [4, 2, 1], [3, 4, 1]]));
}

#[test]
fn a_finger_that_scrolls_the_page_changes_nothing_and_one_that_taps_does() {
    let mut rig = figure("view=0 0 20 15");
    for (end, edits) in [(9, 0), (3, 1)] {
        let pointer = Pointer { id: 1, place: rig.place(3, 3), is_finger: true, has_shift: false };
        rig.act(gestures::Action::Press { pointer, may_be: MayBe::Tap });
        rig.slide(1, rig.place(3, end));
        rig.release(1);
        assert_eq!((rig.edits().len(), rig.view().as_str()), (edits, "0 0 20 15"));
    }
}

#[test]
fn the_brush_is_a_state_of_the_rule() {
    let mut rig = figure("rule=WireWorld&interactive=draw&brush=3&view=0 0 20 15&controls=states");
    rig.click(1, 1);
    rig.status_after("set", "brush=1");
    rig.click(2, 1);
    rig.act(editor::Action::ChooseState(2));
    rig.click(3, 1);
    assert_eq!((rig.points(), rig.properties().brush), (vec![[1, 1, 3], [2, 1, 1], [3, 1, 2]], 2));
    assert!(rig.ask("set", "brush=4").unwrap_err().contains("its states are 0 to 3"));
    assert!(figure("brush=2").stage().notices.failure().unwrap().contains("brush"));
}

#[test]
fn points_are_set_all_or_not_at_all_while_the_run_goes_on() {
    let mut rig = figure("rle=2o$2o!&rule=B3/S23:T40,40&autoplay");
    let block = rig.points();
    for (points, cause) in [
        ("9,9%0A9,10,2", "no state 2"),
        ("9,9%0A99,0", "99, 0 is outside"),
        ("9,9%0A1.5,2", "[1.5,2]"),
        ("9", "[x, y]"),
    ] {
        let failure = rig.ask("setPoints", &format!("file={points}")).unwrap_err();
        assert!(failure.contains(cause), "{failure}");
    }
    assert_eq!(rig.points(), block);
    let erased: String = block.iter().map(|[x, y, _]| format!("{x},{y},0%0A")).collect();
    rig.status_after("setPoints", &format!("file={erased}9,-8%0A8,-9%0A9,-9,1%0A8,-8"));
    assert_eq!(rig.points(), [[8, -9, 1], [9, -9, 1], [8, -8, 1], [9, -8, 1]]);
    assert!(rig.properties().playing && !rig.take_events().contains(&"edit"));
    assert!(figure("rle=2000000o!").ask("points", "").unwrap_err().contains("smaller rect"));
}

#[test]
fn a_new_rule_keeps_all_else_and_the_boxes_tell_the_script() {
    let mut rig = figure("rle=3o!&view=-5 -5 20 15&speed=4&controls=rule readout");
    rig.status_after("seek", "generation=7");
    rig.status_after("play", "");
    rig.status_after("set", "rule=HighLife");
    let shown = rig.properties().clone();
    assert_eq!((shown.rule.as_str(), shown.speed.as_str(), shown.playing), ("B36/S23", "4", true));
    assert!((7..10).contains(&rig.generation()) && rig.view() == "-5 -5 20 15");
    rig.status_after("pause", "");
    assert!(rig.ask("set", "rule=B9").is_err() && rig.stage().notices.failure().is_some());
    rig.act(editor::Action::Edit(Edit::SwitchRule(RuleSwitch {
        condition: Condition::Birth,
        count: 6,
        letter: None,
    })));
    assert_eq!((rig.edits(), rig.stage().bar.rule.unwrap().0), (vec![vec![]], "B3/S23".to_owned()));
}

#[test]
fn populations_are_those_that_a_seek_shows_and_move_nothing() {
    let mut rig = figure("pattern=r-pentomino");
    assert_eq!(rig.populations(0, 4), [5, 6, 7, 9, 8]);
    assert_eq!(rig.populations(1103, 1103), [116]);
    rig.status_after("seek", "generation=20");
    rig.status_after("place", "file=2o$2o!&x=90&y=90");
    rig.status_after("seek", "generation=25");
    let counted = rig.populations(15, 30);
    assert_eq!(rig.generation(), 25);
    for generation in (15..=30).rev() {
        let status = rig.status_after("seek", &format!("generation={generation}"));
        assert_eq!(status.population, counted[generation - 15].to_string());
    }
    assert!(rig.ask("populations", "from=5&to=4").unwrap_err().contains("before from"));
    assert!(rig.ask("populations", "from=0&to=1e9").unwrap_err().contains("1,000,000"));
}

#[test]
fn a_highlight_lasts_until_its_id_is_given_other_cells() {
    let mut rig = figure("pattern=glider");
    for arguments in ["layer=1&file=1,2", "layer=0&file=3,4", "layer=1&file=5,6,0"] {
        rig.status_after("highlight", arguments);
    }
    rig.status_after("advance", "generations=4");
    rig.settle();
    let coloured = &rig.scene.as_ref().unwrap().highlights.coloured;
    assert_eq!(coloured.concat(), [Point::new(3, 4), Point::new(5, 6)]);
}

#[test]
fn restart_drops_all_that_the_reader_has_done() {
    let mut rig = figure(&format!("rle={GLIDER}&view=0 0 20 15&generation=4&speed=2"));
    let before = (rig.points(), rig.properties().clone());
    rig.click(9, 9);
    rig.keys(&["n", "]", "-"]);
    rig.drag(MOUSE, Vec2::new(99.0, 99.0), Vec2::new(9.0, 9.0));
    rig.act(editor::Action::Edit(Edit::SwitchRule(RuleSwitch {
        condition: Condition::Birth,
        count: 6,
        letter: None,
    })));
    assert_eq!(rig.status_after("restart", "").generation, "4");
    assert_eq!((rig.points(), rig.properties().clone()), before);
}

#[test]
fn reset_and_fit_follow_the_pattern_again_after_a_pan() {
    let ways: [fn(&mut FigureRig); 3] = [
        |it| it.act(editor::Action::Reset),
        |it| it.act(viewer::Action::Fit),
        |it| _ = it.call("reset", ""),
    ];
    for come_back in ways {
        let mut rig = figure("pattern=glider&follow&view=-5 -5 20 15");
        rig.status_after("seek", "generation=4000");
        rig.settle();
        rig.drag(MOUSE, Vec2::new(100.0, 100.0), Vec2::new(112.0, 100.0));
        rig.status_after("advance", "generations=4000");
        assert_eq!(rig.stage().prompt, Some(Prompt::OutOfSight));
        come_back(&mut rig);
        for generations in [0, 4000] {
            rig.status_after("advance", &format!("generations={generations}"));
            rig.settle();
            let shown = |rig: &mut FigureRig| rig.count(&rig.view());
            assert_eq!((shown(&mut rig), rig.stage().prompt), (5, None));
        }
    }
}

#[test]
fn a_step_is_reported_only_at_its_generation() {
    for (method, arguments, steps) in [("pause", "", vec!["900"]), ("seek", "generation=7", vec![])]
    {
        let mut rig = figure("pattern=gosper-gun&autoplay");
        rig.set_children(&[], &["generation=30", "generation=900&speed=4"]);
        rig.call("showStep", "index=1");
        rig.call(method, arguments);
        rig.wait(3000.0);
        let reported = rig.events.iter().filter_map(|(_, detail)| match detail {
            Value::Step { status, .. } => Some(status.generation.as_str()),
            _ => None,
        });
        assert_eq!(reported.collect::<Vec<_>>(), steps);
    }
}

#[test]
fn the_timeline_ends_at_the_loop_or_else_the_furthest_generation_even_after_an_edit() {
    for (options, last) in [("&loop=90", 90), ("", 40)] {
        let mut rig = figure(&format!("pattern=glider&view=0 0 20 15&controls=timeline{options}"));
        rig.status_after("seek", "generation=40");
        rig.status_after("seek", "generation=0");
        rig.click(9, 9);
        rig.settle();
        assert_eq!(rig.stage().bar.timeline, Some((Span { first: 0, last }, 0)));
    }
}

#[test]
fn controls_are_a_switch_or_a_list() {
    let controls = |text: &str| figure(&format!("controls={text}")).stage().bar.controls;
    assert_eq!(
        controls("play, timeline"),
        Controls::Chosen(vec![Control::Play, Control::Timeline])
    );
    assert_eq!(
        [controls(""), controls("false"), controls("none")],
        [Controls::Usual, Controls::Hidden, Controls::Chosen(vec![])]
    );
    assert!(figure("controls=play slider").stage().notices.failure().unwrap().contains("“slider”"));
}

#[test]
fn an_engine_that_could_not_be_fetched_is_fetched_again() {
    let mut rig =
        FigureRig::start(Capabilities::FIGURE, "pattern=glider&autoplay", BoardServer::new);
    rig.go_offline();
    rig.wait(5000.0);
    assert!(rig.stage().notices.failure().unwrap().contains("could not be loaded"));
    rig.is_offline = false;
    rig.wait(5000.0);
    assert!(rig.generation() > 15 && rig.stage().notices.failure().is_none());
}

#[test]
fn a_script_may_set_a_rule_that_loses_states() {
    let mut rig = figure("rle=2o!&rule=Brian's Brain");
    rig.status_after("advance", "generations=3");
    assert_eq!(rig.status_after("set", "rule=B3/S23").rule, "B3/S23");
}

#[test]
fn a_script_hears_of_the_readers_reset_and_not_of_its_own() {
    let mut rig = figure("pattern=glider");
    rig.status_after("reset", "");
    rig.act(editor::Action::Reset);
    rig.settle();
    assert_eq!(rig.take_events().into_iter().filter(|&it| it == "reset").count(), 1);
}
