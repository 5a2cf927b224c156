//! Thousands of seeded actions, with replies delayed and the worker killed at random.

use fastrand::Rng;
use gridplay_life::{EngineKind, Soup};
use gridplay_model::gestures;
use gridplay_model::life::board::playback;
use gridplay_model::life::camera::viewer;
use gridplay_model::life::editor::{self, Brush};
use gridplay_model::life::loader;
use gridplay_model::life::stage::Bar;
use gridplay_model::life::workbench::editing::{clipboard, look_ahead};
use gridplay_model::life::workbench::panel::{self, Tab};
use gridplay_model::life::workbench::view::PanelView;
use gridplay_model::life::workbench::{Action, sharing};
use gridplay_model::scene::Vec2;
use gridplay_protocol::Speed;
use gridplay_protocol::life::{Edit, PasteMode, Seek, Source};

use crate::life_rig::{GLIDER, LifeRig, MOUSE, page};

const SEEDS: u64 = 200;
const ACTIONS_FOR_EACH_SEED: usize = 80;

fn place(rig: &LifeRig, rng: &mut Rng) -> Vec2 {
    rig.camera().middle() + Vec2::new(160.0 * rng.f64() - 80.0, 160.0 * rng.f64() - 80.0)
}

/// Something that must change no cell.
fn look_around(rig: &mut LifeRig, rng: &mut Rng) {
    let keys = ["f", "p", "s", "w", "Ctrl+a", "Ctrl+c", "Escape", "Shift+ArrowDown"];
    let doublings = if rig.camera().zoom < 8.0 || rng.bool() { 1.0 } else { -1.0 };
    let actions: [Action; 10] = [
        viewer::Action::Zoom { doublings, anchor: Some(place(rig, rng)) }.into(),
        viewer::Action::Follow(rng.bool()).into(),
        viewer::Action::ShowTrails(rng.bool()).into(),
        playback::Action::SetSpeed(rng.choice([Speed::PerSecond(60), Speed::Stride(1)]).unwrap())
            .into(),
        playback::Action::SetEngine(rng.choice([EngineKind::Tiles, EngineKind::HashLife]).unwrap())
            .into(),
        panel::Action::Show(rng.choice([Tab::Patterns, Tab::Explore, Tab::Share]).unwrap()).into(),
        sharing::Action::CopyLink.into(),
        sharing::Action::Embed.into(),
        look_ahead::Action::Show(rng.bool()).into(),
        loader::Action::Open(Source::File("x = 1, y = 1\no%!".into())).into(),
    ];
    match rng.u8(..10) {
        8.. => {
            pick_up(rig, rng);
            rig.keys(&[rng.choice(["r", ".", "ArrowUp", "Ctrl+c", "f"]).unwrap()]);
            rig.wait(300.0 * rng.f64());
            rig.keys(&["Escape"]);
        }
        0..3 => rig.keys(&[rng.choice(keys).unwrap()]),
        3 => {
            rig.keys(&[rng.choice(["d", "e", "s"]).unwrap()]);
            let start = place(rig, rng);
            rig.press(1, start);
            rig.slide(1, start + Vec2::new(30.0, 0.0));
            rig.wait(50.0 * rng.f64());
            rig.press(2, start + Vec2::new(90.0, 0.0));
            rig.slide(2, start + Vec2::new(80.0 + 20.0 * rng.f64(), 0.0));
            rig.release(1);
            rig.release(2);
        }
        _ => rig.act(rng.choice(actions).unwrap()),
    }
}

fn pick_up(rig: &mut LifeRig, rng: &mut Rng) {
    match rng.u8(..3) {
        0 => rig.keys(&["m"]),
        1 => rig.act(clipboard::Action::Paste),
        _ => rig.act(editor::Action::Carry(Source::Catalogue("toad".to_owned()))),
    }
}

fn change_something(rig: &mut LifeRig, rng: &mut Rng) {
    let keys = [
        " ",
        "n",
        "b",
        "d",
        "e",
        "r",
        "x",
        "y",
        "Enter",
        "Delete",
        "Ctrl+x",
        "Ctrl+z",
        "Ctrl+y",
        ".",
        ",",
        "ArrowLeft",
    ];
    let rule = rng.choice(["B3/S23", "B36/S23", "B3/S23:T20,20", "B3/S23H"]).unwrap();
    let actions: [Action; 11] = [
        editor::Action::ChooseBrush(
            rng.choice([Brush::Freehand, Brush::Line, Brush::Flood]).unwrap(),
        )
        .into(),
        editor::Action::ChoosePasteMode(rng.choice([PasteMode::Xor, PasteMode::Copy]).unwrap())
            .into(),
        editor::Action::Edit(Edit::ZeroGeneration).into(),
        editor::Action::Reset.into(),
        editor::Action::FillAtRandom.into(),
        editor::Action::OpenCarried.into(),
        playback::Action::Seek(Seek::To(rng.u64(..60))).into(),
        panel::Action::UseRule(rule.to_owned()).into(),
        loader::Action::Open(Source::Soup(Soup::new(8, 8, 1))).into(),
        loader::Action::Open(Source::Empty).into(),
        gestures::Action::Cancel { id: MOUSE }.into(),
    ];
    match rng.u8(..11) {
        10 => pick_up(rig, rng),
        0..4 => rig.keys(&[rng.choice(keys).unwrap()]),
        4 => rig.press(rng.i32(0..2), place(rig, rng)),
        5 => rig.slide(rng.i32(0..2), place(rig, rng)),
        6 => rig.release(rng.i32(0..2)),
        7 => rig.drag(MOUSE, place(rig, rng), place(rig, rng)),
        _ => rig.act(rng.choice(actions).unwrap()),
    }
}

/// Lets a little time pass. Now and then the worker dies, though never twice within a second.
fn pass_time(rig: &mut LifeRig, rng: &mut Rng, last_death: &mut f64) {
    rig.latency_ms = 200.0 * rng.f64().powi(3);
    rig.wait(120.0 * rng.f64().powi(2));
    if rng.u8(..50) == 0 && rig.now() > *last_death + 200_000.0 {
        *last_death = rig.now();
        if rng.bool() { rig.crash_worker() } else { rig.kill_worker_silently() }
    }
    if rng.u8(..20) == 0 && !matches!(rig.stage().bar, Bar { is_moving: true, .. }) {
        rig.wait(200_000.0);
    }
}

fn small_page() -> LifeRig {
    let mut rig = page(GLIDER);
    rig.canvas = Vec2::new(240.0, 240.0);
    rig
}

/// Presses Undo or Redo for as long as it can be pressed.
fn repeat(rig: &mut LifeRig, key: &str) {
    rig.act(panel::Action::Show(Tab::Edit));
    loop {
        rig.settle();
        let PanelView::Edit(tab) = rig.panel() else { panic!("another tab is open") };
        if !(if key == "Ctrl+z" { tab.can_undo } else { tab.can_redo }) {
            return;
        }
        rig.keys(&[key]);
    }
}

#[test]
fn no_cell_changes_without_an_action_that_asks_for_it() {
    let mut restarts = 0;
    for seed in 0..SEEDS {
        let (mut rig, mut rng, mut last_death) = (small_page(), Rng::with_seed(seed), 0.0);
        let start = rig.pattern();
        for _ in 0..ACTIONS_FOR_EACH_SEED {
            look_around(&mut rig, &mut rng);
            pass_time(&mut rig, &mut rng, &mut last_death);
        }
        rig.act(playback::Action::Pause);
        assert_eq!(rig.pattern(), start, "seed {seed}");
        restarts += rig.workers_started - 1;
    }
    assert!(restarts > 30, "{restarts}");
}

/// A new worker has no history, so its start is the board that it was given. That must be one which
/// an earlier worker really had.
#[test]
fn undoing_everything_gives_back_the_start_and_redoing_it_the_end() {
    let mut restarts = 0;
    for seed in 0..SEEDS {
        let (mut rig, mut rng, mut last_death) = (small_page(), Rng::with_seed(seed), 0.0);
        let first = rig.peek();
        rig.on_request = |rig| {
            let board = rig.peek();
            rig.log.push((rig.workers_started.into(), board));
        };
        for _ in 0..ACTIONS_FOR_EACH_SEED {
            if rng.u8(..3) == 0 {
                look_around(&mut rig, &mut rng)
            } else {
                change_something(&mut rig, &mut rng)
            }
            pass_time(&mut rig, &mut rng, &mut last_death);
        }
        rig.act(playback::Action::Pause);
        rig.settle();
        rig.keys(&["Escape"]);
        rig.act(playback::Action::Pause);
        repeat(&mut rig, "Ctrl+y");
        let end = rig.peek();
        repeat(&mut rig, "Ctrl+z");
        let start = rig.peek();

        let last_worker = f64::from(rig.workers_started);
        let mut earlier = rig.log.iter().filter(|(worker, _)| *worker < last_worker);
        assert!(
            start == first || earlier.any(|(_, board)| *board == start),
            "seed {seed}: {start}"
        );
        repeat(&mut rig, "Ctrl+y");
        assert_eq!(rig.peek(), end, "seed {seed}");
        restarts += rig.workers_started - 1;
    }
    assert!(restarts > 30, "{restarts}");
}
