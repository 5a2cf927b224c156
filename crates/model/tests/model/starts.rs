//! A board is where it started and how far it has run: in storage, in links and in a new worker.

use gridplay_life::Soup;
use gridplay_links::Address;
use gridplay_model::HostEvent;
use gridplay_model::life::board::playback;
use gridplay_model::life::camera::viewer;
use gridplay_model::life::workbench::panel::{self, Tab, about, explorer};
use gridplay_model::life::workbench::sharing::{self, export};
use gridplay_model::life::workbench::view::RunProgress;
use gridplay_model::life::{editor, loader};
use gridplay_model::scene::Vec2;
use gridplay_protocol::life::{Picture, Seek, Source};

use crate::life_rig::{GLIDER, LifeRig, figure, open, page};

const PHONE: Vec2 = Vec2::new(390.0, 640.0);
/// The options that [`page`] opens the glider with.
const GLIDER_LINK: &str = "x=0&y=0&zoom=20&rle=bo$2bo$3o!";

fn go_to(rig: &mut LifeRig, generation: u64) {
    rig.act(playback::Action::Seek(Seek::To(generation)));
    rig.settle();
}

/// The options of the link that Copy link gives.
fn link(rig: &mut LifeRig) -> String {
    rig.act(panel::Action::Show(Tab::Share));
    rig.act(sharing::Action::CopyLink);
    rig.settle();
    let address = rig.clipboard.clone().unwrap();
    Address::parse(&address[address.find('#').unwrap()..]).unwrap().query.to_string()
}

#[test]
fn a_link_to_a_board_that_has_died_still_has_its_start() {
    let mut rig = page("2o$2o!");
    rig.click(2, 2);
    rig.click(2, 1);
    let drawing = rig.pattern();
    go_to(&mut rig, 40);
    let present = rig.pattern();
    let mut other = open(&link(&mut rig));
    assert_eq!(other.pattern(), present);
    other.act(editor::Action::Reset);
    assert_eq!(other.pattern(), drawing);
}

#[test]
fn after_a_reload_time_goes_back_to_the_last_edit_and_reset_to_the_beginning() {
    let mut rig = page(GLIDER);
    let glider = rig.pattern();
    go_to(&mut rig, 8);
    rig.click(-5, -5);
    let edited = rig.pattern();
    go_to(&mut rig, 20);
    let present = rig.pattern();
    rig.reload(GLIDER_LINK);
    assert_eq!(rig.pattern(), present);
    go_to(&mut rig, 8);
    assert_eq!(rig.pattern(), edited);
    rig.act(editor::Action::Reset);
    assert_eq!(rig.pattern(), glider);
}

#[test]
fn a_large_board_is_kept_while_it_plays_and_gets_a_shortcut_when_it_stops() {
    let mut rig = open("rle=o!");
    rig.act(loader::Action::Open(Source::Soup(Soup::new(1600, 1600, 1))));
    rig.keys(&[" "]);
    rig.wait(5000.0);
    assert!(rig.storage.newest().query().get("generation").is_some());
    assert_eq!((rig.stage().notices.warning(), rig.guards_exit), (None, false));
    while rig.storage.newest().files.shortcut.is_empty() {
        rig.act(playback::Action::Seek(Seek::Forward(1000)));
        rig.settle();
    }
    let present = rig.pattern();
    rig.reload("rle=o!");
    assert!(rig.pattern() == present);
    rig.act(editor::Action::Reset);
    assert_eq!(rig.pattern().generation, 0);
}

#[test]
fn after_a_crash_a_figure_resets_seeks_and_toggles_from_its_start() {
    let mut rig = figure("rle=bo$2bo$3o7$20b2o$20b2o!");
    rig.set_children(&["rect=20 9 2 2&toggle"], &[]);
    rig.act(gridplay_model::life::camera::annotations::Toggle(0));
    rig.status_after("advance", "generations=40");
    rig.settle();
    rig.take_events();
    rig.crash_worker();
    assert_eq!(
        (rig.status_after("status", "").generation.as_str(), rig.count("20 9 2 2")),
        ("40", 0)
    );
    assert_eq!(rig.status_after("seek", "generation=4").generation, "4");
    assert_eq!(
        (rig.status_after("reset", "").generation.as_str(), rig.count("20 9 2 2")),
        ("0", 4)
    );
    assert!(!rig.take_events().contains(&"ready"));
}

#[test]
fn a_figure_is_ready_at_its_generation_and_loops_to_its_start() {
    let mut rig = figure(&format!("rle={GLIDER}&generation=10&loop=12"));
    assert_eq!(rig.status_after("status", "").generation, "10");
    rig.call("play", "");
    rig.wait(250.0);
    assert!(rig.generation() < 10);
}

#[test]
fn a_refused_pattern_leaves_no_table_behind() {
    let table = "@RULE Drift\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";
    let mut rig = figure("rle=o!");
    let far = format!("x=4611686018427387904&y=0&file=x = 3, y = 1, rule = Drift\n3A!\n{table}");
    assert!(rig.ask("place", &far).is_err());
    assert!(
        rig.ask("load", "file=x = 1, y = 1, rule = Drift\nA!").unwrap_err().contains("Drift.rule")
    );
    assert_eq!(rig.status_after("status", "").population, "1");
}

#[test]
fn renaming_a_pattern_keeps_its_timeline() {
    let mut rig = page(GLIDER);
    go_to(&mut rig, 20);
    for action in [about::Action::Edit, about::Action::TypeName("Mine".into()), about::Action::Save]
    {
        rig.act(action);
    }
    go_to(&mut rig, 3);
    let pattern = rig.pattern();
    assert_eq!((pattern.generation, pattern.name.as_deref()), (3, Some("Mine")));
}

#[test]
fn a_link_from_a_desktop_shows_the_same_cells_on_a_phone() {
    let mut rig = page(GLIDER);
    let seen = rig.camera().visible_cells();
    let mut phone = crate::rig::Rig::start(
        gridplay_model::Capabilities::PAGE,
        &link(&mut rig),
        gridplay_worker::BoardServer::new,
    );
    phone.canvas = PHONE;
    LifeRig::settle(&mut phone);
    assert!(phone.camera().shows(seen.top_left()) && phone.camera().shows(seen.bottom_right()));
}

#[test]
fn a_picture_shows_what_the_panel_has_covered() {
    let mut rig = page("o20$o!");
    rig.act(HostEvent::Frame(Some(PHONE)));
    rig.canvas = PHONE;
    rig.act(viewer::Action::Fit);
    rig.settle();
    let seen = rig.camera();
    rig.act(panel::Action::Show(Tab::Share));
    rig.canvas = Vec2::new(390.0, 120.0);
    rig.act(HostEvent::Frame(Some(rig.canvas)));
    rig.act(export::Action::SavePicture);
    rig.settle();
    let scene = rig.picture.unwrap();
    assert_eq!((scene.camera, scene.picture.unwrap().viewport), (seen, seen.viewport()));
}

#[test]
fn a_picture_has_the_colours_of_the_canvas() {
    let mut rig = page(GLIDER);
    rig.keys(&["n"]);
    rig.settle();
    rig.act(export::Action::SavePicture);
    rig.settle();
    let saved = rig.picture.unwrap().picture.unwrap();
    assert!(
        saved.shades.contains(&Picture::NEWBORN) && saved == rig.scene.unwrap().picture.unwrap()
    );
}

#[test]
fn the_gif_of_a_followed_ship_keeps_the_ship_in_view() {
    let mut rig = open("pattern=lwss&follow&zoom=40");
    rig.act(gridplay_model::life::workbench::sharing::gif::Action::Save);
    rig.settle();
    // Only one period is written, which happens only if every frame shows the ship.
    let graphic_control = [0x21, 0xF9, 0x04];
    assert_eq!(rig.downloads[0].windows(3).filter(|it| *it == graphic_control).count(), 4);
}

#[test]
fn a_verdict_goes_when_time_goes_back_before_it() {
    let mut rig = page("2o$o!");
    go_to(&mut rig, 5);
    rig.act(explorer::Action::Identify);
    assert!(rig.verdict().contains("still life"));
    go_to(&mut rig, 9);
    assert!(rig.verdict().contains("still life"));
    go_to(&mut rig, 0);
    assert_eq!(rig.verdict(), "");
}

#[test]
fn after_undo_the_graph_is_of_the_pattern_on_the_board() {
    let mut rig = page(GLIDER);
    rig.act(panel::Action::Show(Tab::Explore));
    go_to(&mut rig, 50);
    rig.act(loader::Action::Open(Source::Catalogue("acorn".to_owned())));
    go_to(&mut rig, 0);
    go_to(&mut rig, 40);
    rig.keys(&["Ctrl+z", "Ctrl+z"]);
    rig.settle();
    let samples = RunProgress::of(&rig.game).samples;
    assert_eq!((samples[0].generation, samples[samples.len() - 1].generation), (0, 50));
    assert!(samples.iter().all(|sample| sample.population == 5));
}

#[test]
fn a_rule_keeps_the_grid_from_a_card_and_outlives_reset() {
    let mut rig = page("40b2o$40b2o!");
    go_to(&mut rig, 4);
    rig.act(panel::Action::UseRule("B3/S23:T8,8".to_owned()));
    rig.act(panel::Action::ApplyCard("B36/S23".to_owned()));
    rig.act(editor::Action::Reset);
    let pattern = rig.pattern();
    assert_eq!(
        (pattern.rule.to_string().as_str(), pattern.cells.population()),
        ("B36/S23:T8,8", 4)
    );
    assert_eq!((pattern.generation, rig.camera().shows(pattern.cells.to_points()[0])), (0, true));
}

#[test]
fn a_refusal_to_lose_states_is_not_spent_on_the_next_pattern() {
    let wire = || loader::Action::Open(Source::File("x = 3, y = 1, rule = WireWorld\nABC!".into()));
    let mut rig = page("o!");
    for _ in 0..2 {
        rig.act(wire());
        rig.act(panel::Action::UseRule("B3/S23".to_owned()));
        assert_eq!(rig.pattern().rule.to_string(), "WireWorld");
    }
    rig.act(panel::Action::UseRule("B3/S23".to_owned()));
    assert_eq!(rig.pattern().rule.to_string(), "B3/S23");
}

#[test]
fn opening_and_running_your_own_link_adds_no_row() {
    for steps_before_drawing in [0, 2] {
        let mut rig = page("3o!");
        rig.keys(&vec!["n"; steps_before_drawing]);
        rig.settle();
        rig.click(5, 5);
        let link = link(&mut rig);
        let rows = rig.rows().len();
        rig.go_to(&link);
        rig.settle();
        rig.keys(&["n"]);
        rig.settle();
        assert_eq!(rig.rows().len(), rows, "after {steps_before_drawing} steps");
    }
}
