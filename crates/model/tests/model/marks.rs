//! Marks, their labels and their toggles.

use gridplay_model::life::camera::annotations::Toggle;
use gridplay_model::life::editor;
use gridplay_model::scene::Vec2;
use gridplay_picture::Rect;

use crate::life_rig::{FigureRig, GLIDER, figure};
use crate::rig::CANVAS;

const BLOCK_AND_BLINKER: &str = "rle=2o8b3o$2o!&view=-5 -5 20 15";

fn frames(rig: &FigureRig) -> Vec<Rect> {
    rig.stage().marks.marks.iter().map(|mark| mark.outline.frame).collect()
}

fn is_on(rig: &FigureRig) -> Option<bool> {
    rig.stage().marks.marks[0].is_on
}

#[test]
fn a_mark_tracks_its_spaceship_between_its_generations() {
    let mut rig = figure(&format!("rle={GLIDER}&view=0 0 40 30"));
    rig.set_children(&["rect=1 1 3 3&track=1 1 4&from=4&until=40"], &[]);
    for (generation, corner) in [(3, None), (4, Some(20.0)), (40, Some(200.0)), (41, None)] {
        rig.call("seek", &format!("generation={generation}"));
        rig.settle();
        let frame =
            corner.map(|it| Rect { corner: Vec2::new(it, it), size: Vec2::new(60.0, 60.0) });
        assert_eq!(frames(&rig), Vec::from_iter(frame));
    }
}

#[test]
fn through_a_long_flight_labels_stay_inside_and_apart() {
    let mut rig = figure("pattern=gosper-gun&view=0 4 1 1");
    rig.set_children(
        &["rect=0 0 36 9", "rect=0 4 2 2", "rect=34 2 2 2", "rect=-9000 -9000 99999 99999"],
        &[],
    );
    rig.on_paint = |rig| {
        let (view, size) = (rig.stage().marks, Vec2::new(120.0, 22.0));
        let corners = view.place_labels(&[size; 4]);
        let labels: Vec<_> = corners.iter().map(|it| Rect { corner: it.unwrap(), size }).collect();
        for (index, label) in labels.iter().enumerate() {
            let Vec2 { x, y } = label.corner;
            assert!(x >= 0.0 && y >= 0.0 && x + size.x <= CANVAS.x && y + size.y <= CANVAS.y);
            assert!(!labels[..index].iter().any(|other| other.overlaps(*label)));
        }
    };
    rig.ask("flyTo", "view=-50000 -50000 100000 100000&seconds=4").unwrap();
    assert_eq!(frames(&rig).len(), 4);
}

#[test]
fn a_toggle_holds_through_a_loop_and_a_seek_until_reset() {
    let mut rig = figure(&format!("{BLOCK_AND_BLINKER}&loop=10&autoplay&interactive=none"));
    rig.set_children(&["rect=10 -1 3 3&toggle"], &[]);
    rig.wait(300.0);
    rig.act(Toggle(0));
    rig.wait(2000.0);
    assert_eq!((rig.count("-9 -9 99 99"), is_on(&rig)), (4, Some(false)));
    rig.call("seek", "generation=1");
    assert_eq!(rig.count("-9 -9 99 99"), 4);
    rig.act(Toggle(0));
    assert_eq!((rig.count("10 0 3 1"), is_on(&rig)), (3, Some(true)));
    rig.act(Toggle(0));
    rig.act(editor::Action::Reset);
    assert_eq!((rig.count("-9 -9 99 99"), is_on(&rig)), (7, Some(true)));
    assert_eq!(rig.take_events().iter().filter(|name| **name == "edit").count(), 3);
}

#[test]
fn undo_takes_back_a_toggle_and_its_switch() {
    let mut rig = figure(BLOCK_AND_BLINKER);
    rig.set_children(&["rect=0 0 2 2&toggle"], &[]);
    rig.act(Toggle(0));
    rig.act(editor::Action::Undo);
    assert_eq!((rig.count("0 0 2 2"), is_on(&rig)), (4, Some(true)));
}

#[test]
fn a_bad_mark_is_named_until_it_is_mended_and_spoils_no_other() {
    let mut rig = figure(BLOCK_AND_BLINKER);
    for (bad, named) in [
        ("", "rect is missing"),
        ("rect=0 0 1 1&color=red;x", "color=“red;x”"),
        ("rect=0 0 1 1&track=1 1 0", "track="),
        ("rect=0 0 1 1&from=5&until=4", "until="),
    ] {
        rig.set_children(&[bad, "rect=0 0 2 2"], &[]);
        assert!(rig.stage().notices.failure().unwrap().contains(named));
        assert_eq!(frames(&rig).len(), 1);
    }
    rig.set_children(&["rect=0 0 2 2"], &[]);
    assert_eq!(rig.stage().notices.failure(), None);
}

#[test]
fn a_toggles_button_takes_the_side_that_has_no_cells() {
    let mut rig = figure("rle=9o$9o$9o$9o$9o$9o$9o$9o2$3b2o!&view=-20 -20 50 50");
    let first = rig.cells()[0];
    rig.set_children(&[&format!("rect={} {} 2 1&toggle", first.x + 3, first.y + 9)], &[]);
    rig.settle();
    let view = rig.stage().marks;
    let corner = view.place_labels(&[Vec2::new(90.0, 44.0)])[0].unwrap();
    assert!(corner.y > view.marks[0].outline.frame.corner.y);
}
