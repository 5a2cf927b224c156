//! Drawing shapes, changing a selection, pieces, labels, steps and GIFs.

use gridplay_life::{Point, catalogue};
use gridplay_model::life::board::playback;
use gridplay_model::life::editor::{self, Brush, Selector};
use gridplay_model::life::loader;
use gridplay_model::life::workbench::panel::{self, Tab, gallery, time};
use gridplay_model::life::workbench::saving::pieces;
use gridplay_model::life::workbench::sharing::{export, gif};
use gridplay_model::life::workbench::view::PanelView;
use gridplay_protocol::Speed;
use gridplay_protocol::life::{Change, Condition, Edit, RuleSwitch, Select, Source};

use crate::life_rig::{GLIDER, LifeRig, MOUSE, cells_of, open, page};

fn failure(rig: &mut LifeRig) -> String {
    rig.settle();
    rig.stage().notices.failure().unwrap_or_default().to_owned()
}

fn copied(rig: &mut LifeRig) -> usize {
    rig.keys(&["Ctrl+c"]);
    rig.settle();
    cells_of(rig.clipboard.as_ref().unwrap(), 0, 0).len()
}

#[test]
fn lines_rectangles_and_flood_fills_are_one_step_each_and_take_any_state() {
    let mut rig = page("x = 0, y = 0, rule = WireWorld\n!");
    rig.keys(&["3"]);
    for (brush, [x, y]) in [(Brush::Rectangle, [4, 3]), (Brush::Line, [3, 3])] {
        rig.act(editor::Action::ChooseBrush(brush));
        rig.press(MOUSE, rig.place(0, 0));
        rig.slide(MOUSE, rig.place(9, -7));
        rig.slide(MOUSE, rig.place(x, y));
        rig.release(MOUSE);
    }
    rig.keys(&["2"]);
    rig.act(editor::Action::ChooseBrush(Brush::Flood));
    rig.click(3, 1);
    rig.click(-5, 0);
    assert!(failure(&mut rig).contains("not closed"));
    assert!(rig.peek().ends_with("5C$2C2BC$C.CBC$5C!\n"), "{}", rig.peek());
    rig.keys(&["Ctrl+z", "Ctrl+z"]);
    assert_eq!(rig.cells(), cells_of("5o$o3bo$o3bo$5o!", 0, 0));
}

#[test]
fn a_selection_is_filled_inverted_recoloured_shrunk_and_kept_alone() {
    for (change, body) in [
        (Change::Fill(2), "3B.C$3B!"),
        (Change::Invert(1), ".A2.C$3A!"),
        (Change::Recolour(2), "B.B.C!"),
        (Change::ClearOutside, "A.C!"),
    ] {
        let mut rig = page("x = 0, y = 0, rule = WireWorld\nA.C.C!");
        rig.keys(&["s"]);
        rig.drag(MOUSE, rig.place(0, 0), rig.place(2, 1));
        rig.act(editor::Action::Change(change));
        rig.settle();
        assert!(rig.peek().trim_end().ends_with(&format!("\n{body}")), "{}", rig.peek());
    }
    let mut rig = page(GLIDER);
    rig.keys(&["s"]);
    rig.drag(MOUSE, rig.place(-5, -5), rig.place(6, 6));
    rig.act(editor::Action::Select(Select::Shrink));
    rig.act(editor::Action::Change(Change::Invert(1)));
    assert_eq!(rig.cells(), cells_of("obo$2o!", 0, 0));
}

#[test]
fn a_lasso_goes_round_a_neighbour_and_selections_add_up() {
    let mut rig = page("2o4b2o$2o4b2o4$2o4b2o$2o4b2o!");
    rig.keys(&["s"]);
    rig.act(editor::Action::ChooseSelector(Selector { is_lasso: true, adds: true }));
    rig.press(MOUSE, rig.place(-1, -1));
    for (x, y) in [(9, -1), (9, 3), (3, 3), (3, 8), (-1, 8)] {
        rig.slide(MOUSE, rig.place(x, y));
    }
    rig.release(MOUSE);
    assert_eq!(copied(&mut rig), 12);
    (0..2).for_each(|_| rig.click(6, 5));
    assert_eq!(copied(&mut rig), 16);
}

#[test]
fn a_double_click_selects_a_whole_gun_or_one_still_life() {
    let mut rig = open("pattern=gosper-gun&x=18&y=4&zoom=20");
    rig.settle();
    rig.click(2, 16);
    rig.keys(&["s"]);
    for (x, y, population) in [(10, 5, 36), (0, 4, 4)] {
        (0..2).for_each(|_| rig.click(x, y));
        assert_eq!(copied(&mut rig), population);
    }
}

#[test]
fn pieces_of_one_name_are_both_kept_found_and_added() {
    let mut rig = page("bo$2bo$3o3$2o$2o!");
    rig.keys(&["s"]);
    rig.act(pieces::Action::TypeName("My part".to_owned()));
    for [top, bottom] in [[-1, 3], [4, 7]] {
        rig.drag(MOUSE, rig.place(-1, top), rig.place(3, bottom));
        rig.act(pieces::Action::SaveSelection);
        rig.settle();
    }
    rig.reload("rle=9bo!");
    rig.act(panel::Action::Show(Tab::Patterns));
    rig.act(gallery::Action::TypeSearch("part".to_owned()));
    rig.settle();
    let PanelView::Patterns(tab) = rig.panel() else { panic!() };
    assert_eq!(tab.matches.len(), 2);
    for (row, y) in tab.matches.iter().zip([-4, 4]) {
        rig.act(pieces::Action::Add(row.key.clone()));
        rig.settle();
        rig.click(9, y);
    }
    assert_eq!(rig.cells().len(), 10);
}

#[test]
fn a_construction_loses_the_name_of_its_first_piece() {
    let mut rig = open("pattern=snark");
    rig.settle();
    rig.act(editor::Action::Carry(Source::Part("snark".to_owned())));
    rig.keys(&["Shift+ArrowRight"; 4]);
    rig.keys(&["Enter"]);
    let (built, snark) = (rig.pattern(), catalogue::find("snark").unwrap().pattern());
    assert_eq!(built.cells.population(), 2 * snark.cells.population() - 5);
    assert_eq!((built.name, built.author, built.comments), (None, None, vec![]));
    rig.keys(&["Ctrl+z"]);
    assert_eq!(rig.pattern().author, snark.author);
}

#[test]
fn a_label_stays_text_and_on_its_cell_through_a_post_and_a_reload() {
    let text = r#"a "b" ]] [/code] c"#;
    let mut rig = page(GLIDER);
    rig.act(panel::Action::TypeLabel(text.to_owned()));
    rig.act(panel::Action::PlaceLabel);
    rig.click(-4, 7);
    rig.click(-9, -9);
    rig.settle();
    let labels = |rig: &mut LifeRig| {
        rig.act(export::Action::SavePicture);
        rig.settle();
        rig.picture.take().unwrap().highlights.labels
    };
    assert_eq!(labels(&mut rig), [(Point::new(-4, 7), text.to_owned())]);
    rig.act(export::Action::CopyPost);
    rig.settle();
    let post = rig.clipboard.clone().unwrap();
    assert!(post.starts_with("[code]") && post.matches("[/code]").count() == 1, "{post}");
    rig.act(loader::Action::Open(Source::Pasted(post)));
    rig.settle();
    rig.reload("");
    rig.settle();
    assert_eq!(labels(&mut rig)[0].0, Point::new(-4, 7));
    rig.act(editor::Action::Edit(Edit::Label {
        cell: Point::new(-4, 7),
        text: String::new(),
        zoom: 1,
    }));
    rig.settle();
    assert_eq!(labels(&mut rig), []);
}

#[test]
fn time_goes_by_any_step_and_can_be_counted_afresh() {
    let mut rig = page(GLIDER);
    rig.act(time::Action::TypeStep("46".to_owned()));
    rig.act(time::Action::UseTypedStep);
    for key in ["n", "n", "n", "b"] {
        rig.keys(&[key]);
        rig.settle();
    }
    for text in ["+100", "-12"] {
        rig.act(time::Action::TypeGeneration(text.to_owned()));
        rig.act(time::Action::GoToTyped);
        rig.settle();
    }
    assert_eq!(rig.generation(), 180);
    rig.act(editor::Action::Edit(Edit::ZeroGeneration));
    rig.keys(&[" "]);
    rig.wait(500.0);
    rig.keys(&[" "]);
    rig.settle();
    assert!(rig.generation() > 0 && rig.generation().is_multiple_of(46));
    rig.act(editor::Action::Reset);
    assert_eq!((rig.cells(), rig.generation()), (cells_of(GLIDER, 45, 45), 0));
}

#[test]
fn play_stops_at_the_very_generation_of_death_at_any_speed() {
    for speed in [Speed::PerSecond(60), Speed::Max, Speed::Stride(30)] {
        let mut rig = open("pattern=diehard");
        rig.settle();
        rig.act(playback::Action::SetSpeed(speed));
        rig.keys(&[" "]);
        rig.wait(5000.0);
        assert_eq!(
            (rig.generation(), rig.stage().caption.as_str()),
            (130, "Everything died at generation 130.")
        );
    }
}

#[test]
fn undo_of_clear_brings_back_the_view() {
    let mut rig = open("x=500&y=-40&zoom=3&rle=3o!");
    rig.settle();
    let before = rig.camera();
    rig.act(loader::Action::Open(Source::Empty));
    rig.settle();
    assert_ne!(rig.camera(), before);
    rig.keys(&["Ctrl+z"]);
    rig.settle();
    assert_eq!(rig.camera(), before);
}

#[test]
fn a_gif_is_one_loop_unless_it_is_given_a_length() {
    for (pattern, frames, step, expected) in [
        ("glider", "", "", 4),
        ("gosper-gun", "", "", 30),
        ("gosper-gun", "", "4", 15),
        ("snark-loop", "", "", 232),
        ("blinker", "7", "", 7),
        ("acorn", "", "", 120),
    ] {
        let mut rig = open(&format!("pattern={pattern}"));
        rig.act(gif::Action::TypeFrames(frames.to_owned()));
        rig.act(gif::Action::TypeStep(step.to_owned()));
        rig.act(gif::Action::ChooseSide(240));
        rig.act(gif::Action::Save);
        rig.settle();
        let graphic_control = [0x00, 0x21, 0xF9, 0x04];
        assert_eq!(
            rig.downloads[0].windows(4).filter(|it| *it == graphic_control).count(),
            expected,
            "{pattern}"
        );
    }
}

#[test]
fn a_count_switches_all_its_arrangements_and_a_picture_only_one() {
    let mut rig = page(GLIDER);
    for (letter, rule) in [(Some('j'), "B3-j/S23"), (None, "B3/S23"), (None, "B/S23")] {
        rig.act(editor::Action::Edit(Edit::SwitchRule(RuleSwitch {
            condition: Condition::Birth,
            count: 3,
            letter,
        })));
        assert_eq!(rig.pattern().rule.to_string(), rule);
    }
}

#[test]
fn the_search_finds_apgcodes_directions_and_near_misses() {
    let mut rig = page(GLIDER);
    rig.act(panel::Action::Show(Tab::Patterns));
    rig.settle();
    for (text, wanted, unwanted) in [
        ("xq4_153", "glider", "lwss"),
        ("xp3", "pulsar", "queen-bee-shuttle"),
        ("diagonal", "glider", "lwss"),
        ("c/2 orthogonal", "lwss", "glider"),
        ("hershel", "herschel", "glider"),
        ("boat", "boat-bit", "toad"),
    ] {
        rig.act(gallery::Action::TypeSearch(text.to_owned()));
        let PanelView::Patterns(tab) = rig.panel() else { panic!() };
        let shelves = tab.gallery.shelves();
        let has = |id| shelves.iter().flat_map(|it| &it.cards).any(|card| card.id == id);
        assert!(has(wanted) && !has(unwanted), "{text}");
    }
}

#[test]
fn a_double_tap_on_clear_takes_one_undo() {
    use gridplay_model::life::loader::Action::Open;

    let mut rig = page(GLIDER);
    for _ in 0..2 {
        rig.act(Open(gridplay_protocol::life::Source::Empty));
        rig.wait(120.0);
    }
    rig.keys(&["Ctrl+z"]);
    assert_eq!(rig.cells().len(), 5);
}

#[test]
fn a_double_click_on_a_doodle_leaves_its_neighbour_out() {
    let mut rig = page("11o4$7o$7o$7o$7o!");
    rig.keys(&["s"]);
    rig.click(5, 0);
    rig.click(5, 0);
    rig.keys(&["Delete"]);
    assert_eq!(rig.cells().len(), 28);
}

#[test]
fn fit_shows_the_cells_in_hand_too() {
    let mut rig = page("2o$2o!");
    rig.act(editor::Action::Carry(gridplay_protocol::life::Source::Catalogue("glider".to_owned())));
    rig.settle();
    rig.keys(&["Shift+ArrowRight"; 9]);
    rig.keys(&["f"]);
    rig.settle();
    assert!([0, 90].iter().all(|&x| rig.camera().shows(Point::new(x, 0))));
}

#[test]
fn a_pattern_stays_where_it_was_timed_when_the_mouse_leaves_at_once() {
    use gridplay_model::gestures;

    let mut rig = page("30bo!");
    rig.act(editor::Action::Carry(gridplay_protocol::life::Source::Catalogue("block".to_owned())));
    rig.settle();
    rig.slide(crate::life_rig::MOUSE, rig.place(-9, 5));
    rig.keys(&["."]);
    rig.act(gestures::Action::Leave);
    rig.keys(&["Enter"]);
    assert!(rig.cells().contains(&Point::new(-9, 5)));
}

#[test]
fn a_selection_stays_in_sight_when_the_panel_opens() {
    let mut rig = page(GLIDER);
    let corner = rig.camera().cell_at(gridplay_model::scene::Vec2::new(790.0, 300.0));
    let region = gridplay_life::Bounds::spanning(corner, corner).into();
    rig.act(editor::Action::Select(gridplay_protocol::life::Select::Within(region)));
    rig.settle();
    rig.canvas.x = 440.0;
    rig.act(gridplay_model::HostEvent::Frame(Some(rig.canvas)));
    rig.settle();
    assert!(rig.camera().shows(corner));
}
