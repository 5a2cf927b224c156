//! What a hobbyist measures, times and writes down.

use gridplay_life::{Pattern, Soup, Symmetry};
use gridplay_links::Settings;
use gridplay_model::life::board::playback;
use gridplay_model::life::workbench::editing::{clipboard, look_ahead};
use gridplay_model::life::workbench::guide::{Guide, Measures};
use gridplay_model::life::workbench::panel::soups::{self, Field};
use gridplay_model::life::workbench::panel::{self, Tab, about, explorer};
use gridplay_model::life::workbench::view::{PanelView, RunProgress};
use gridplay_model::life::{editor, loader};
use gridplay_model::{Environment, HostEvent};
use gridplay_protocol::life::{Seek, Source, Verdict};

use crate::life_rig::{GLIDER, LifeRig, MOUSE, cells_of, page};
use crate::rig::IN_SIGHT;

const ACORN: &str = "bo$3bo$2o2b3o!";
const GLIDER_AND_BLOCK: &str = "bo$2bo$3o3$7b2o$7b2o!";

fn measures(rig: &mut LifeRig) -> Measures {
    rig.settle();
    Guide::of(&rig.game).measures
}

fn select_glider(rig: &mut LifeRig) {
    rig.keys(&["s"]);
    rig.drag(MOUSE, rig.place(0, 0), rig.place(2, 2));
    rig.settle();
}

fn failure(rig: &mut LifeRig) -> String {
    rig.settle();
    rig.stage().notices.failure().unwrap_or_default().to_owned()
}

fn identify(rig: &mut LifeRig) -> Verdict {
    rig.act(explorer::Action::Identify);
    rig.settle();
    let PanelView::Explore(tab) = rig.panel() else { panic!("another tab is open") };
    Verdict::clone(&tab.verdict.unwrap())
}

#[test]
fn the_status_line_shows_when_it_is_wanted() {
    let mut rig = page(GLIDER_AND_BLOCK);
    rig.slide(MOUSE, rig.place(-3, 4));
    assert!(measures(&mut rig).parts.is_empty());
    let settings = Settings { shows_status_line: true, ..Settings::default() };
    rig.act(HostEvent::Environment(Environment { settings, ..IN_SIGHT }));
    assert_eq!(measures(&mut rig).parts, ["x -3, y 4", "20 pixels a cell"]);
    select_glider(&mut rig);
    assert_eq!(measures(&mut rig).parts[2], "3 × 3 at x 0, y 0, 5 cells");
}

#[test]
fn the_view_goes_to_a_typed_cell() {
    let mut rig = page(GLIDER);
    for (text, x, y) in [
        ("120, -45", 120, -45),
        ("x -4000000000000000000, y 7", -4 * 10i64.pow(18), 7),
        ("(−3; 1,000)", -3, 1000),
    ] {
        rig.act(explorer::Action::TypeCell(text.to_owned()));
        rig.act(explorer::Action::GoToCell);
        rig.settle();
        assert_eq!(rig.place(x, y), rig.camera().middle(), "{text}");
    }
    for text in ["", "1", "1 2 3", "1.5, 2", "1,000,2", "9000000000000000000 0"] {
        rig.act(explorer::Action::TypeCell(text.to_owned()));
        rig.act(explorer::Action::GoToCell);
        assert!(failure(&mut rig).contains("two whole numbers"), "{text}");
    }
}

#[test]
fn only_the_selection_is_advanced_and_it_passes_over_other_cells_unharmed() {
    let mut rig = page(GLIDER_AND_BLOCK);
    let start = rig.cells();
    select_glider(&mut rig);
    rig.keys(&["."; 40]);
    assert_eq!(measures(&mut rig).timing.unwrap(), "40 generations on");
    rig.keys(&["Enter"]);
    let expected = [cells_of("2o$2o!", 7, 5), cells_of(GLIDER, 10, 10)].concat();
    assert_eq!((rig.cells(), rig.generation()), (expected, 0));
    rig.keys(&[","; 40]);
    rig.keys(&["Enter"]);
    assert_eq!(rig.cells(), start);

    // It repeats, so it can go back further than it came.
    rig.keys(&[","; 4]);
    assert_eq!(measures(&mut rig).timing.unwrap(), "4 generations back");
    rig.keys(&["ArrowRight", "ArrowDown", "Enter"]);
    assert_eq!(rig.cells(), start);
}

#[test]
fn cells_that_cannot_be_timed_say_why_and_stay() {
    let mut rig = page("o5$b2o$2o$bo!");
    let start = rig.cells();
    rig.keys(&["."]);
    rig.settle();
    assert!(rig.stage().notices.remarks()[0].contains("Select some cells"));
    select_glider(&mut rig);
    rig.keys(&["."]);
    assert!(failure(&mut rig).contains("Nothing would be left"));
    rig.keys(&["Ctrl+a", ","]);
    assert!(failure(&mut rig).contains("repeats"));
    assert_eq!(rig.cells(), start);
}

#[test]
fn a_pattern_in_hand_is_advanced_nudged_and_previewed() {
    let mut rig = page("2o$2o!");
    rig.act(look_ahead::Action::SetGenerations(30));
    rig.act(clipboard::Action::PasteText(GLIDER.to_owned()));
    rig.slide(MOUSE, rig.place(-9, 5));
    rig.settle();
    rig.keys(&["."; 4]);
    assert_eq!(measures(&mut rig).timing.unwrap(), "4 generations on · 9 cells after 30");
    assert!(rig.scene.as_ref().unwrap().highlights.preview.is_some());
    assert_eq!(rig.cells(), cells_of("2o$2o!", 0, 0));

    rig.keys(&["ArrowLeft", "Enter"]);
    assert_eq!(rig.cells(), [cells_of("2o$2o!", 0, 0), cells_of(GLIDER, -10, 5)].concat());
    assert!(rig.scene.as_ref().unwrap().highlights.preview.is_none());
}

#[test]
fn a_soup_follows_its_recipe_and_a_bad_recipe_loses_nothing() {
    let mut rig = page(GLIDER);
    let typed =
        [(Field::Width, "31"), (Field::Height, "12"), (Field::Density, "30%"), (Field::Seed, " 7")];
    for (field, text) in typed {
        rig.act(soups::Action::Type(field, text.to_owned()));
    }
    rig.act(soups::Action::ChooseSymmetry(soups::AnySymmetry::Own(Symmetry::D8)));
    rig.act(soups::Action::Make);
    assert!(failure(&mut rig).contains("must be square"));
    assert_eq!(rig.cells(), cells_of(GLIDER, 0, 0));

    rig.act(soups::Action::ChooseSymmetry(soups::AnySymmetry::Own(Symmetry::D4)));
    rig.act(soups::Action::Make);
    let mut soup = Soup::new(31, 12, 7);
    (soup.density, soup.symmetry) = (30, Symmetry::D4);
    assert_eq!(rig.pattern().cells, soup.cells().unwrap());
}

#[test]
fn details_are_saved_kept_through_reset_and_undone() {
    let mut rig = page(GLIDER);
    rig.keys(&["n"]);
    rig.act(about::Action::Edit);
    rig.act(about::Action::TypeName(" My ship ".to_owned()));
    rig.act(about::Action::TypeAuthor("Me".to_owned()));
    rig.act(about::Action::TypeComments("It glides.\nx = 9, y = 9".to_owned()));
    rig.act(about::Action::Save);
    let saved = rig.pattern();
    assert_eq!((saved.name.as_deref(), saved.author.as_deref()), (Some("My ship"), Some("Me")));
    assert_eq!(
        (saved.comments.join("|"), saved.cells.population()),
        ("It glides.|x = 9, y = 9".to_owned(), 5)
    );
    rig.act(editor::Action::Reset);
    assert_eq!((rig.pattern().name, rig.generation()), (saved.name, 0));
    rig.keys(&["Ctrl+z", "Ctrl+z"]);
    assert_eq!(rig.pattern().name, None);
}

#[test]
fn the_graph_finds_the_peak_that_a_jump_passed_over() {
    let mut rig = page(ACORN);
    rig.act(panel::Action::Show(Tab::Explore));
    rig.act(playback::Action::Seek(Seek::To(5206)));
    rig.settle();
    let samples = RunProgress::of(&rig.game).samples;
    let peak = samples.iter().max_by_key(|it| it.population).unwrap();
    assert_eq!(
        (peak.population, peak.generation, samples.last().unwrap().population),
        (1057, 4408, 633)
    );
}

#[test]
fn a_census_leads_to_each_object_on_the_board() {
    let mut rig = page("b2o$2o$bo!");
    let verdict = identify(&mut rig);
    let (kind, boat) =
        verdict.objects.iter().enumerate().find(|(_, it)| it.name == "Boat").unwrap();
    rig.act(explorer::Action::Visit(kind));
    let (place, cells) = (boat.places[0], rig.pattern().cells);
    assert_eq!((cells.inside(place).population(), rig.generation()), (5, boat.generation));
    assert_eq!(rig.scene.as_ref().unwrap().highlights.selection, Some(place.into()));
    assert!(rig.verdict().contains("settles"));
    let middle = place.top_left();
    assert_eq!(rig.place(middle.x + 1, middle.y + 1), rig.camera().middle());

    rig.act(loader::Action::Open(Source::Catalogue("pulsar".to_owned())));
    let verdict = identify(&mut rig);
    assert!(
        panel::verdict::sentence(&verdict).starts_with("Pulsar, an oscillator of period 3"),
        "{}",
        panel::verdict::sentence(&verdict)
    );
    assert!(verdict.facts.iter().any(|(_, value)| value.starts_with("xp3_co9nas0san9oc")));
}

#[test]
fn no_cell_goes_over_the_edge_of_a_grid_in_silence() {
    let mut rig = page("#CXRLE Pos=2,2\nx = 3, y = 3, rule = B3/S23:T12,12\nbo$2bo$3o!");
    rig.keys(&["Ctrl+a"]);
    rig.keys(&["."; 12]);
    rig.keys(&["Enter"]);
    assert!(failure(&mut rig).contains("edge of the grid"));
    assert_eq!(rig.cells().len(), 5);

    rig.act(clipboard::Action::PasteText("3o!".to_owned()));
    rig.settle();
    assert!(rig.stage().notices.remarks().is_empty());
    rig.click(5, -3);
    rig.settle();
    assert_eq!(rig.stage().notices.remarks(), ["1 cell lay outside the grid and was dropped."]);
}

#[test]
fn timing_leaves_no_trail_and_hides_no_live_cell() {
    let mut rig = page("x = 0, y = 0, rule = LifeHistory\nBA$2.A$3A2$4.2C$4.2C!");
    select_glider(&mut rig);
    rig.keys(&["."; 32]);
    rig.keys(&[","; 36]);
    rig.keys(&[".", ".", ".", ".", "Enter"]);
    rig.settle();
    assert!(rig.peek().ends_with("BA$2.A$3A2$4.2C$4.2C!\n"), "{}", rig.peek());
}

#[test]
fn the_graph_keeps_a_peak_through_a_long_jump_and_is_filled_in_on_the_way_back() {
    for jumps in [[30_000, 1_000_000], [1_000_000, 1000]] {
        let mut rig = page("b2o$2o$bo!");
        rig.act(panel::Action::Show(Tab::Explore));
        for generation in jumps {
            rig.act(playback::Action::Seek(Seek::To(generation)));
            rig.settle();
        }
        let samples = RunProgress::of(&rig.game).samples;
        assert_eq!(samples.iter().map(|it| it.population).max(), Some(319), "{jumps:?}");
    }
}

#[test]
fn a_scripts_speed_ends_with_its_pattern() {
    let mut rig = page(GLIDER);
    let mut generations_in_a_second = |file: &str| {
        rig.act(loader::Action::Open(Source::File(file.into())));
        rig.settle();
        rig.keys(&[" "]);
        rig.wait(1000.0);
        rig.act(playback::Action::Pause);
        rig.settle();
        rig.generation()
    };
    assert!(generations_in_a_second("#C [[ GPS 60 ]]\n3o!") > 50);
    assert!((12..18).contains(&generations_in_a_second("3o!")));
}

#[test]
fn a_pattern_with_no_name_takes_its_files() {
    for (file_name, text, name) in [
        ("my ship.rle", "3o!", Some("my ship")),
        ("gun-v1.2.mc.gz", "3o!", Some("gun-v1.2")),
        ("notes", "3o!", Some("notes")),
        ("two\nlines.rle", "3o!", Some("two lines")),
        (".rle", "3o!", None),
        ("download.rle", "#N Blinker\n3o!", Some("Blinker")),
    ] {
        let mut rig = page(GLIDER);
        rig.act(loader::Action::Open(Source::Named(gridplay_life::NamedFile {
            name: file_name.to_owned(),
            bytes: text.into(),
        })));
        rig.settle();
        let saved: Pattern = rig.peek().parse().unwrap();
        assert_eq!((saved.name.as_deref(), saved.cells.population()), (name, 3), "{file_name}");
    }
}
