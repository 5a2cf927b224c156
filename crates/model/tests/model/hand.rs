//! Cells in hand land as they are drawn, and harm nothing on the way.

use std::collections::HashSet;

use fastrand::Rng;
use gridplay_life::{Point, catalogue};
use gridplay_model::gestures;
use gridplay_model::life::editor;
use gridplay_model::life::workbench::editing::clipboard;
use gridplay_model::scene::FloatingCells;
use gridplay_protocol::life::{PasteMode, Source};

use crate::life_rig::{GLIDER, LifeRig, MOUSE, cells_of, page};

const FINGER: i32 = 1;

fn add(rig: &mut LifeRig, id: &str) {
    rig.act(editor::Action::Carry(Source::Catalogue(id.to_owned())));
}

fn floating(rig: &mut LifeRig) -> Option<FloatingCells> {
    rig.settle();
    rig.scene.as_ref().unwrap().highlights.floating.clone()
}

/// The cells that the canvas shows in hand.
fn drawn(rig: &mut LifeRig) -> Vec<Point> {
    let FloatingCells { corner, picture, .. } = floating(rig).unwrap();
    let width = i64::from(picture.viewport.width);
    let alive = (0..).zip(&picture.shades).filter(|(_, shade)| **shade > 0);
    alive.map(|(index, _)| Point::new(corner.x + index % width, corner.y + index / width)).collect()
}

fn set(cells: Vec<Point>) -> HashSet<Point> {
    cells.into_iter().collect()
}

#[test]
fn what_lands_is_what_was_drawn_and_no_other_cell_changes() {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let mut rig = page(
            "#CXRLE Pos=-6,-5\nx = 0, y = 0\n2o2bo3b3o$obo2bobo$b4o2b2obo$o3bo$2b3o2b4o$bo3b3o$3obo2bobo$2bo2b2o!",
        );
        let mode = rng.choice([PasteMode::Or, PasteMode::Xor, PasteMode::Copy]).unwrap();
        rig.act(editor::Action::ChoosePasteMode(mode));
        let mut others = set(rig.cells());
        if rng.bool() {
            add(&mut rig, rng.choice(["glider", "lwss", "eater", "toad"]).unwrap());
        } else {
            rig.keys(&["s"]);
            rig.drag(MOUSE, rig.place(-4, -4), rig.place(rng.i64(-2..3), rng.i64(-2..3)));
            rig.keys(&["m"]);
            others = &others - &set(drawn(&mut rig));
        }
        for _ in 0..rng.u8(..12) {
            rig.latency_ms = 100.0 * rng.f64().powi(3);
            let mut place = || rig.place(rng.i64(-6..6), rng.i64(-6..6));
            let (from, to) = (place(), place());
            match rng.u8(..8) {
                0 => rig.slide(MOUSE, to),
                1 if from != to => rig.drag(FINGER, from, to),
                2 => rig.act(gestures::Action::Leave),
                _ => rig.keys(&[rng
                    .choice(["r", "l", "x", "y", ".", ",", "m", "ArrowLeft", "ArrowDown"])
                    .unwrap()]),
            }
            rig.wait(400.0 * rng.f64().powi(2));
        }
        let (frame, held) = (floating(&mut rig).unwrap().frame, set(drawn(&mut rig)));
        rig.wait(500.0);
        match rng.u8(..4) {
            0 => rig.keys(&["Enter"]),
            1 => rig.act(editor::Action::Place),
            2 => add(&mut rig, "block"),
            _ => {
                rig.press(MOUSE, rig.place(9, 9));
                rig.release(MOUSE);
            }
        }
        let expected = match mode {
            PasteMode::Or => &others | &held,
            PasteMode::Xor => &others ^ &held,
            PasteMode::Copy => {
                others.into_iter().filter(|&it| !frame.contains(it)).chain(held).collect()
            }
        };
        assert_eq!(set(rig.cells()), expected, "seed {seed}");
    }
}

#[test]
fn a_turning_gun_carries_off_no_neighbour_even_if_it_is_put_down_between_turns() {
    let gun = catalogue::find("gosper-gun").unwrap().pattern().cells;
    for keys in [&["r"][..], &["r", "Enter"]] {
        let mut rig = page(&format!("#CXRLE Pos=-18,-4\nx = 0, y = 0\n{}", {
            let block = cells_of("2o$2o!", 21, 14).into_iter().collect();
            let text = gridplay_life::Pattern::from(gun.union(&block))
                .write(gridplay_life::Format::Rle)
                .unwrap();
            text.split_once('\n').unwrap().1.to_owned()
        }));
        let start = rig.cells();
        rig.keys(&["s"]);
        rig.drag(MOUSE, rig.place(-18, -4), rig.place(17, 4));
        for _ in 0..2 {
            rig.keys(keys);
            rig.settle();
        }
        rig.keys(&["d"]);
        let cells = rig.cells();
        assert!(cells.len() == 40 && cells != start, "{keys:?}");
        assert_eq!(cells[36..], cells_of("2o$2o!", 3, 10), "{keys:?}");
    }
}

#[test]
fn a_nudged_pattern_stays_put_and_a_mouse_on_its_way_to_a_button_leaves_it_behind() {
    let mut rig = page("o!");
    add(&mut rig, "glider");
    rig.slide(MOUSE, rig.place(-8, 4));
    let aimed = drawn(&mut rig);
    rig.wait(500.0);
    for y in (-14..4).rev() {
        rig.slide(MOUSE, rig.place(-8, y));
        rig.wait(15.0);
    }
    rig.act(gestures::Action::Leave);
    assert_eq!(drawn(&mut rig), aimed);

    rig.keys(&["ArrowLeft"]);
    let nudged = drawn(&mut rig);
    rig.click(7, 7);
    assert_eq!(rig.cells()[1..], nudged);
}

#[test]
fn delete_and_cut_take_the_cells_in_hand_and_nothing_else() {
    for key in ["Delete", "Ctrl+x"] {
        let mut rig = page(GLIDER);
        rig.keys(&["Ctrl+a"]);
        rig.act(clipboard::Action::PasteText("3o!".to_owned()));
        rig.keys(&[key]);
        assert_eq!((rig.cells(), floating(&mut rig)), (cells_of(GLIDER, 0, 0), None), "{key}");

        let mut rig = page("bo$2bo$3o2$4b2o$4b2o!");
        rig.keys(&["s"]);
        rig.drag(MOUSE, rig.place(0, 0), rig.place(2, 2));
        rig.keys(&["ArrowRight", "ArrowDown"].repeat(3));
        rig.keys(&[key]);
        assert_eq!(rig.cells(), cells_of("2o$2o!", 4, 4), "{key}");
    }
}

#[test]
fn a_double_tap_neither_places_a_new_pattern_nor_draws_after_placing() {
    let mut rig = page("9bo!");
    let tap = |rig: &mut LifeRig, x, y| {
        rig.press(FINGER, rig.place(x, y));
        rig.release(FINGER);
        rig.wait(150.0);
    };
    add(&mut rig, "block");
    add(&mut rig, "block");
    tap(&mut rig, 0, 0);
    assert_eq!(rig.cells().len(), 1);
    for population in [1, 5] {
        rig.wait(1000.0);
        tap(&mut rig, -5, 5);
        tap(&mut rig, -5, 5);
        assert_eq!(rig.cells().len(), population);
    }
    assert_eq!(rig.cells()[1..], cells_of("2o$2o!", -6, 4));
}

#[test]
fn play_puts_down_what_is_in_hand() {
    let mut rig = page("3o!");
    rig.keys(&["Ctrl+a", "ArrowDown", "r", " ", " "]);
    assert_eq!(rig.cells(), cells_of("o$o$o!", 1, 0));
}

#[test]
fn a_paste_that_cannot_be_read_leaves_the_pattern_in_hand() {
    let mut rig = page(GLIDER);
    add(&mut rig, "toad");
    let held = drawn(&mut rig);
    rig.act(editor::Action::Carry(Source::Pasted("Dear reader, this is no pattern.".into())));
    assert_eq!((drawn(&mut rig), rig.cells().len()), (held, 5));
    assert!(rig.stage().notices != Default::default());
}

#[test]
fn leaving_is_guarded_until_a_turned_selection_is_put_down() {
    let mut rig = page(GLIDER);
    for (keys, guards) in [(&["Ctrl+a", "r"][..], true), (&["Enter"], false)] {
        rig.keys(keys);
        rig.wait(2000.0);
        assert_eq!(rig.guards_exit, guards);
    }
}
