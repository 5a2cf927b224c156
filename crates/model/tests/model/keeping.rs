//! What is stored, and when.

use gridplay_life::Pattern;
use gridplay_links::{LifeLink, Origin, Query, Record};
use gridplay_model::library::StorageError;
use gridplay_model::life::{Action, loader, panel};
use gridplay_model::{Capabilities, HostEvent};
use gridplay_protocol::life::Source;

use crate::life_rig::{GLIDER, LifeRig, open, page};

fn pattern_of(record: &Record) -> Pattern {
    let Some(Origin::Packed(bytes)) = LifeLink::of(&record.query).unwrap().origin else {
        panic!("no cells")
    };
    Pattern::read(&bytes).unwrap().pattern
}

#[test]
fn nothing_is_stored_until_someone_changes_something() {
    let mut rig = open(Capabilities::PAGE, "");
    rig.wait(5000.0);
    rig.act(HostEvent::Leaving);
    assert!(rig.generation() > 50 && rig.storage.work.is_none());
}

#[test]
fn a_drawing_is_archived_before_anything_can_lose_it() {
    let dangers: [fn(&mut LifeRig); 6] = [
        |rig| rig.keys(&[" "]),
        |rig| rig.keys(&["n"]),
        |rig| rig.act(gridplay_model::life::editor::Action::Reset),
        |rig| rig.act(panel::Action::UseRule("B3/S23:T4,4".to_owned())),
        |rig| rig.act(loader::Action::Open(Source::Empty)),
        |rig| rig.act(HostEvent::Open(Query::parse("pattern=toad"))),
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
        let archived: Vec<_> = rig.storage.archived.iter().map(pattern_of).collect();
        assert_eq!(archived, std::slice::from_ref(&drawing), "danger {index}");
    }
}

#[test]
fn what_is_stored_during_a_move_has_the_lifted_cells() {
    let mut rig = page(GLIDER);
    rig.click(-5, 0);
    rig.keys(&["Ctrl+a", "m"]);
    rig.settle();
    assert_eq!(pattern_of(rig.storage.work.as_ref().unwrap()).cells.population(), 6);
}

#[test]
fn a_warning_stays_for_as_long_as_work_is_not_kept() {
    let mut rig = page(GLIDER);
    rig.storage.error = Some(StorageError::Full);
    rig.click(-5, 0);
    rig.settle();
    rig.act(Action::DismissNotices);
    rig.click(-6, 0);
    assert!(rig.stage().notices.warning().unwrap().contains("full"));
    rig.storage.error = None;
    rig.settle();
    assert_eq!(rig.stage().notices.warning(), None);
}
