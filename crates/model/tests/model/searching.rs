//! The soup search in the page.

use std::rc::Rc;

use gridplay_life::{HashSoup, HashSymmetry, Rule, Searcher, SoupSearch};
use gridplay_links::Searches;
use gridplay_model::library;
use gridplay_model::life::workbench::panel::soups::{self, AnySymmetry, Field};
use gridplay_model::life::workbench::panel::{self, Tab};
use gridplay_model::life::workbench::soup_search::Action;
use gridplay_model::life::workbench::soup_search::view::SearchView;
use gridplay_model::life::workbench::view::PanelView;
use gridplay_model::storage::{Backend, Slot};
use gridplay_model::{HostEvent, PageEvent};

use crate::life_rig::{GLIDER, LifeRig, open, open_in, page};

fn view(rig: &mut LifeRig) -> Rc<SearchView> {
    rig.act(panel::Action::Show(Tab::Search));
    let PanelView::Search(view) = rig.panel() else { panic!("another tab is open") };
    view
}

fn run(rig: &mut LifeRig, root: &str, milliseconds: f64) {
    view(rig);
    rig.act(Action::TypeRoot(root.to_owned()));
    rig.act(Action::Start);
    rig.wait(milliseconds);
}

fn pause(rig: &mut LifeRig) -> Rc<SearchView> {
    rig.act(Action::Pause);
    rig.settle();
    view(rig)
}

fn stored(rig: &LifeRig) -> Searches {
    Searches::parse(&rig.storage.text(Slot::Lasting(Searches::NAME)).unwrap()).unwrap()
}

#[test]
fn over_pauses_and_reloads_the_census_is_that_of_one_thread() {
    let mut rig = page(GLIDER);
    run(&mut rig, "abc", 700.0);
    let first = pause(&mut rig).soups;
    rig.act(Action::Start);
    rig.act(Action::UseAllCores(true));
    rig.wait(700.0);
    rig.reload("rle=o!");
    rig.wait(700.0);
    assert!(
        matches!(rig.panel(), PanelView::Search(it) if it.is_running && it.progress.ends_with("on 3 cores"))
    );
    let soups = pause(&mut rig).soups;
    assert!(0 < first && 2 * first < soups, "{first} {soups}");

    let search = SoupSearch { root: "abc".to_owned(), symmetry: HashSymmetry::C1 };
    let mut searcher = Searcher::new(search.clone(), &Rule::default(), None).unwrap();
    (0..soups).for_each(|number| assert!(searcher.run(number)));
    rig.act(Action::SaveCensus);
    assert_eq!(
        String::from_utf8_lossy(&rig.downloads[0]),
        searcher.take_census().to_text(&search, "B3/S23")
    );
}

#[test]
fn on_a_later_visit_a_search_waits_to_be_asked() {
    let mut rig = page(GLIDER);
    run(&mut rig, "", 500.0);
    rig.act(HostEvent::Page(PageEvent::Leaving));
    let later = view(&mut open_in(rig.storage.reloaded(), rig.now() + 60_000.0, ""));
    assert!(!later.is_running && later.soups > 0);
}

#[test]
fn the_album_holds_the_finds_of_every_tab_and_of_a_saved_file() {
    let mut rig = page(GLIDER);
    let mut other = open_in(rig.storage.reloaded(), rig.now(), "rle=o!");
    run(&mut rig, "a", 500.0);
    run(&mut other, "b", 500.0);
    let (own, _) = (pause(&mut rig), pause(&mut other));
    assert!(
        own.newest.as_ref().is_some_and(|it| it.is_new)
            && own.objects.iter().all(|it| !it.picture.path.is_empty())
    );
    assert_eq!(stored(&rig).searches.len(), 2);

    let file = rig.save_all().write();
    let mut fresh = page(GLIDER);
    for _ in 0..2 {
        fresh.act(library::Action::Import(Ok(file.clone())));
        fresh.settle();
    }
    fresh.act(Action::ShowAlbum(true));
    assert_eq!(stored(&fresh).searches, stored(&rig).searches);
    let album = view(&mut fresh);
    assert!(album.objects[0].note.starts_with("Common: ") && album.kinds >= own.kinds);

    fresh.act(Action::Delete);
    assert_eq!(stored(&fresh).searches.len(), 1);
}

#[test]
fn a_find_plays_until_it_forms_in_the_middle_of_the_view_and_has_a_link() {
    let mut rig = page(GLIDER);
    run(&mut rig, "gridplay_a", 500.0);
    let found = pause(&mut rig);
    let tile = found.objects.iter().find(|it| it.name == "Pond").unwrap();
    let mut searcher = Searcher::new(tile.soup.search.clone(), &Rule::default(), None).unwrap();
    let formation = searcher.trace(tile.soup.number, &tile.apgcode).unwrap();
    rig.act(Action::Watch(tile.soup.clone()));
    rig.settle();
    rig.act(Action::CopyLink);
    let link = rig.clipboard.clone().unwrap();
    for mut rig in [rig, open(link.split_once('?').unwrap().1)] {
        let cells = rig.pattern().cells;
        let middle = rig.camera().middle_cell();
        let near = |by: i64| gridplay_life::Point::new(middle.x + by, middle.y + by);
        assert_eq!((rig.generation(), rig.camera().zoom), (formation.generation, 16.0));
        assert!(cells.inside(gridplay_life::Bounds::spanning(near(-3), near(3))).population() >= 8);
    }
}

#[test]
fn an_explosive_rule_stops_and_an_unfit_one_never_starts() {
    let mut rig = open("rle=o!&rule=B2/S");
    run(&mut rig, "", 0.0);
    rig.settle();
    let stopped = view(&mut rig);
    assert!(
        !stopped.is_running && stopped.problem.contains("nearly every soup explodes"),
        "{}",
        stopped.problem
    );

    let mut rig = open("rle=o!&rule=WireWorld");
    run(&mut rig, "", 100.0);
    let refused = view(&mut rig);
    assert!(!refused.is_running && !refused.can_start && refused.problem.contains("two states"));
}

#[test]
fn an_album_from_a_newer_release_is_left_as_it_is() {
    let mut rig = page(GLIDER);
    let (slot, text) = (Slot::Lasting(Searches::NAME), r#"{"version":2}"#);
    rig.storage.set_text(slot, text);
    run(&mut rig, "", 300.0);
    assert!(pause(&mut rig).problem.contains("newer version"));
    assert_eq!(rig.storage.text(slot).as_deref(), Some(text));
}

#[test]
fn the_soup_form_takes_catagolues_seeds() {
    let mut rig = page(GLIDER);
    for (seed, symmetry) in [("k_abc", HashSymmetry::C1), ("12", HashSymmetry::D8Corner)] {
        rig.act(soups::Action::Type(Field::Seed, seed.to_owned()));
        if symmetry != HashSymmetry::C1 {
            rig.act(soups::Action::ChooseSymmetry(AnySymmetry::Catagolue(symmetry)));
        }
        rig.act(soups::Action::Make);
        assert_eq!(rig.pattern().cells, HashSoup { seed: seed.to_owned(), symmetry }.cells());
    }
}

#[test]
fn a_search_that_is_deleted_in_one_tab_does_not_come_back_from_another() {
    let mut rig = page(GLIDER);
    run(&mut rig, "a", 300.0);
    pause(&mut rig);
    let mut other = open_in(rig.storage.new_tab(), rig.now(), "rle=o!");
    rig.act(Action::Delete);
    run(&mut other, "b", 300.0);
    pause(&mut other);
    let roots: Vec<_> = stored(&rig).searches.into_iter().map(|it| it.search.root).collect();
    assert_eq!(roots, ["b"]);
}

#[test]
fn one_undo_returns_from_a_double_tapped_find_to_the_board_and_its_speed() {
    let mut rig = page(GLIDER);
    let before = rig.pattern();
    run(&mut rig, "gridplay_a", 300.0);
    let found = pause(&mut rig);
    let speed = rig.stage().bar.speed;
    for _ in 0..2 {
        rig.act(Action::Watch(found.objects[0].soup.clone()));
        rig.wait(150.0);
    }
    rig.settle();
    assert!(rig.generation() > 0);
    rig.keys(&["Ctrl+z"]);
    assert_eq!((rig.pattern(), rig.stage().bar.speed), (before, speed));
}

#[test]
fn a_paused_search_is_shown_after_a_reload_or_else_pointed_to() {
    let mut rig = page(GLIDER);
    rig.act(Action::ChooseSymmetry(HashSymmetry::D8Corner));
    run(&mut rig, "abc", 300.0);
    let soups = pause(&mut rig).soups;
    rig.reload("rle=o!");
    assert_eq!((view(&mut rig).soups, &*view(&mut rig).elsewhere), (soups, ""));
    rig.reload("rle=o!&rule=B36/S23");
    assert!(view(&mut rig).elsewhere.contains("B3/S23"));
}
