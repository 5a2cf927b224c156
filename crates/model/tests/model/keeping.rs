//! What is kept, and what the list shows of it.

use gridplay_life::{Pattern, Point, Soup};
use gridplay_links::{Header, KeptWork, SavedGame};
use gridplay_model::life::workbench::panel;
use gridplay_model::life::workbench::saving::pieces;
use gridplay_model::life::{Action, editor, loader};
use gridplay_model::storage::{Choice, StorageError};
use gridplay_model::{HostEvent, PageEvent, library};
use gridplay_protocol::life::Source;

use crate::browser::Browser;
use crate::life_rig::{GLIDER, LifeRig, open, open_in, page};

const KEPT_WORK_1: &str = include_str!("../../../links/tests/fixtures/kept-work-1.json");

pub fn pattern_of(work: &SavedGame) -> Pattern {
    Pattern::read(&work.files.start, Default::default()).unwrap().pattern
}

fn is_stored(rig: &LifeRig, pattern: &Pattern) -> bool {
    rig.storage.games().iter().any(|game| pattern_of(game) == *pattern)
}

/// Clears the board, and draws a row of lone cells.
fn draw(rig: &mut LifeRig, cells: i64) -> Pattern {
    rig.act(loader::Action::Open(Source::Empty));
    rig.settle();
    for x in 0..cells {
        rig.click(2 * x - 6, 0);
        rig.wait(300.0);
    }
    rig.pattern()
}

fn names(rig: &mut LifeRig) -> Vec<String> {
    rig.rows().into_iter().map(|row| row.name).collect()
}

#[test]
fn nothing_is_stored_until_someone_changes_something() {
    let mut rig = open("");
    rig.wait(5000.0);
    rig.act(HostEvent::Page(PageEvent::Leaving));
    assert!(rig.generation() > 50 && rig.storage.games().is_empty());
}

#[test]
fn a_drawing_is_kept_however_soon_something_takes_its_place() {
    let dangers: [fn(&mut LifeRig); 9] = [
        |rig| rig.keys(&[" "]),
        |rig| rig.keys(&["n"]),
        |rig| rig.keys(&["Ctrl+a", "Delete"]),
        |rig| rig.keys(&["Ctrl+a", "Ctrl+x"]),
        |rig| rig.keys(&["Ctrl+z"; 7]),
        |rig| rig.act(editor::Action::Reset),
        |rig| rig.act(panel::Action::UseRule("B3/S23:T4,4".to_owned())),
        |rig| rig.act(loader::Action::Open(Source::Empty)),
        |rig| rig.go_to("pattern=toad"),
    ];
    let draw = || {
        let mut rig = page(GLIDER);
        rig.keys(&["n"]);
        rig.settle();
        (0..6).for_each(|x| rig.click(2 * x, -7));
        rig
    };
    let drawing = draw().pattern();
    for (index, danger) in dangers.into_iter().enumerate() {
        let mut rig = draw();
        danger(&mut rig);
        rig.wait(3000.0);
        assert!(is_stored(&rig, &drawing), "danger {index}");
    }
}

#[test]
fn a_drawing_outlives_being_opened_from_the_list_and_undone() {
    let mut rig = open("");
    let drawing = draw(&mut rig, 7);
    rig.keys(&[" "]);
    rig.wait(3000.0);
    rig.reload("");
    assert!(rig.generation() > 0);
    let rows = rig.rows();
    assert_eq!((rows.len(), rows[0].name.as_str(), rows[0].versions.len()), (1, "7 cells", 0));
    rig.open_row(&rows[0]);
    assert_eq!(rig.pattern(), drawing);
    rig.reload("");
    assert_eq!(rig.pattern(), drawing);

    rig.act(library::Action::Open(Choice { key: rows[0].key.clone(), is_at_start: false }));
    assert_eq!(Some(rig.pattern().generation), rows[0].run_to);
    rig.go_to("pattern=toad");
    rig.settle();
    rig.go_to("");
    rig.settle();
    for _ in 0..4 {
        rig.keys(&["Ctrl+z"]);
        rig.settle();
    }
    rig.reload("");
    assert!(is_stored(&rig, &drawing));
}

#[test]
fn even_a_soup_stays_when_a_bounded_grid_drops_its_cells() {
    let mut rig = page(GLIDER);
    rig.act(loader::Action::Open(Source::Soup(Soup::new(64, 64, 1))));
    let soup = rig.pattern();
    rig.act(panel::Action::UseRule("B3/S23:T4,4".to_owned()));
    rig.settle();
    assert!(is_stored(&rig, &soup));
}

#[test]
fn a_drawing_of_only_walls_is_a_drawing() {
    let mut rig = page("x = 2, y = 1, rule = LifeHistory\nFA!");
    rig.click(1, 0);
    let walls = rig.pattern();
    assert!(walls.live_cells().is_empty());
    draw(&mut rig, 2);
    assert!(is_stored(&rig, &walls));
    assert_eq!(names(&mut rig), ["2 cells", "1 cell"]);
}

#[test]
fn a_drawing_at_the_address_of_a_link_is_the_latest_work() {
    let mut rig = open("");
    draw(&mut rig, 2);
    rig.go_to("x=0&y=0&zoom=20&rle=3o!");
    rig.settle();
    rig.click(5, 5);
    let drawing = rig.pattern();
    assert_eq!(open_in(rig.storage.new_tab(), rig.now(), "").pattern(), drawing);
}

#[test]
fn what_is_stored_during_a_move_has_the_lifted_cells() {
    let mut rig = page(GLIDER);
    rig.click(-5, 0);
    rig.keys(&["Ctrl+a", "m"]);
    rig.settle();
    assert_eq!(pattern_of(&rig.storage.newest()).cells.population(), 6);
    assert_eq!(rig.storage.newest().header.thumbnail.matches('3').count(), 6);
}

#[test]
fn browsing_patterns_and_going_back_and_forth_leave_one_row_each() {
    let mut rig = open("");
    for name in ["toad", "acorn", "glider"] {
        rig.act(loader::Action::Open(Source::Catalogue(name.to_owned())));
        rig.settle();
    }
    assert_eq!(names(&mut rig), ["Glider"]);
    draw(&mut rig, 4);
    rig.click(-6, 0);
    for key in ["Ctrl+z", "Ctrl+y", "Ctrl+z", "n", "n"] {
        rig.settle();
        rig.keys(&[key]);
    }
    let rows = rig.rows();
    assert_eq!((rows.len(), rows[0].name.as_str(), rows[0].run_to), (1, "4 cells", Some(2)));
    assert!(rows[0].versions.len() <= 1);
}

#[test]
fn a_named_copy_stands_for_its_twin_and_is_saved_once() {
    let mut rig = open("");
    draw(&mut rig, 3);
    rig.act(pieces::Action::TypeName("Mine".to_owned()));
    (0..2).for_each(|_| rig.act(pieces::Action::SaveBoard));
    assert_eq!(names(&mut rig), ["Mine"]);
    rig.click(0, 4);
    assert_eq!(names(&mut rig), ["4 cells", "Mine"]);
    let keys = rig.rows().iter().flat_map(|row| row.keys()).collect();
    rig.act(library::Action::Delete { keys });
    rig.keys(&["n"]);
    assert!(names(&mut rig).is_empty());
}

#[test]
fn a_named_copy_leads_to_where_its_board_was_run_to() {
    let mut rig = open("");
    draw(&mut rig, 3);
    rig.act(pieces::Action::SaveBoard);
    assert_eq!(rig.rows()[0].continuation(), None);
    rig.keys(&["n", "n"]);
    rig.settle();
    rig.act(loader::Action::Open(Source::Catalogue("toad".to_owned())));
    let (generation, choice) = rig.rows()[1].continuation().unwrap();
    rig.act(library::Action::Open(choice));
    assert_eq!((generation, rig.pattern().generation), (2, 2));
}

#[test]
fn a_rule_that_is_tried_during_a_run_takes_no_cell_from_the_reset_point() {
    let mut rig = open("");
    let drawing = draw(&mut rig, 7);
    let use_rule = |rig: &mut LifeRig, rule: &str| rig.act(panel::Action::UseRule(rule.to_owned()));
    rig.keys(&["n"]);
    rig.settle();
    ["B3/S23:T4,4", "B3/S23"].into_iter().for_each(|rule| use_rule(&mut rig, rule));
    rig.act(editor::Action::Reset);
    assert_eq!(rig.pattern(), drawing);

    rig.keys(&["n"]);
    rig.settle();
    use_rule(&mut rig, "B3/S23:T4,4");
    rig.act(editor::Action::Reset);
    assert_eq!(rig.pattern().cells.population(), 2);
    assert!(rig.stage().notices.remarks().iter().any(|it| it.starts_with("5 cells lay outside")));
}

#[test]
fn names_are_told_apart_and_do_not_shift() {
    let old = |time| {
        let mut game = KeptWork::read(KEPT_WORK_1.as_bytes()).unwrap().games.remove(0);
        game.header = Header { name: "Glider".to_owned(), time, ..game.header };
        (format!("gridplay/{time}"), game)
    };
    let storage = Browser::default();
    storage.disk().entries.extend([1, 2, 3].map(old));
    let mut rig = open_in(storage, 1e6, "rle=o!");
    assert_eq!(names(&mut rig), ["Glider (3)", "Glider (2)", "Glider"]);
    rig.act(library::Action::Delete { keys: vec!["gridplay/1".to_owned()] });
    for y in [1, 2] {
        draw(&mut rig, 0);
        rig.click(0, y);
    }
    rig.settle();
    rig.reload("");
    assert_eq!(names(&mut rig), ["1 cell (2)", "1 cell", "Glider (3)", "Glider (2)"]);
}

#[test]
fn work_that_waits_for_room_is_listed_guarded_and_saved_until_it_is_kept() {
    let mut rig = open("");
    draw(&mut rig, 2);
    rig.storage.disk().error = Some(StorageError::Full);
    let drawing = draw(&mut rig, 3);
    rig.act(Action::DismissNotices);
    let rows = rig.rows();
    assert!(rows[0].is_waiting && rows[0].name == "3 cells");
    rig.open_row(&rows[1]);
    assert_eq!(rig.pattern().cells.population(), 2);
    assert!(rig.guards_exit && rig.stage().notices.warning().unwrap().contains("full"));
    assert!(rig.save_all().games.iter().any(|game| pattern_of(game) == drawing));

    rig.storage.disk().error = None;
    rig.hear_of_change();
    rig.settle();
    assert_eq!((rig.stage().notices.warning(), rig.guards_exit), (None, false));
    assert!(is_stored(&rig, &drawing));
}

#[test]
fn a_closed_connection_is_opened_again() {
    let mut rig = open("");
    draw(&mut rig, 2);
    rig.storage.disk().epoch += 1;
    let drawing = draw(&mut rig, 3);
    assert!(is_stored(&rig, &drawing) && rig.stage().notices.warning().is_none());
}

#[test]
fn save_all_has_the_last_stroke_and_says_if_storage_cannot_be_read() {
    let mut rig = open("");
    draw(&mut rig, 2);
    rig.storage.disk().error = Some(StorageError::Blocked);
    assert_eq!(pattern_of(&rig.save_all().games[0]).cells.population(), 2);
    assert!(rig.stage().notices.failure().unwrap().contains("may lack earlier work"));
    rig.click(4, 4);
    assert!(pattern_of(&rig.save_all().games[0]).cells.contains(Point::new(4, 4)));
}

#[test]
fn a_file_brings_work_and_progress_to_another_browser_once() {
    let mut rig = open("");
    rig.storage.set_progress("learn", "v=1&still=4&blinker=3");
    let drawing = draw(&mut rig, 3);
    rig.keys(&["n", "n"]);
    rig.settle();
    let file = rig.save_all().write();

    let mut other = open("rle=o!");
    other.storage.set_progress("learn", "v=1&still=9");
    for (file, remark) in
        [(&file[..], "list: 1."), (&file, "here: 1."), (KEPT_WORK_1.as_bytes(), "list: 2.")]
    {
        other.act(library::Action::Import(Ok(file.to_vec())));
        assert!(other.stage().notices.remarks()[0].ends_with(remark));
    }
    assert_eq!(other.storage.progress("learn").unwrap(), "v=1&still=9&blinker=3");
    let row = other.rows().into_iter().find(|row| row.name == "3 cells").unwrap();
    other.open_row(&row);
    assert_eq!((other.pattern(), row.run_to), (drawing, Some(2)));
}

#[test]
fn more_work_than_one_file_may_hold_is_saved_in_several() {
    let mut rig = open("rle=o!");
    let mut game = KeptWork::read(KEPT_WORK_1.as_bytes()).unwrap().games.remove(0);
    game.files.start = vec![0; 65 << 20].into();
    rig.storage.disk().entries.extend((0..3).map(|key| (key.to_string(), game.clone())));
    rig.act(library::Action::Export);
    rig.settle();
    assert_eq!(rig.downloads.len(), 2);
    assert!(rig.stage().notices.remarks()[0].contains("2 files"));
}

#[test]
fn back_returns_to_what_was_drawn_on_a_link_and_the_link_itself_opens_as_written() {
    let link = "x=0&y=0&zoom=20&rle=3o!";
    let mut rig = open(link);
    rig.click(5, 5);
    let drawing = rig.pattern();
    rig.go_to("pattern=toad");
    rig.settle();
    rig.reload("pattern=toad");
    rig.go_back_to(link);
    assert_eq!(rig.pattern(), drawing);
    for options in ["pattern=toad", link] {
        rig.go_to(options);
        rig.settle();
    }
    assert_eq!(rig.cells().len(), 3);
}
