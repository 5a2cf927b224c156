//! Thousands of seeded actions through the real storage policy, in two tabs of one browser.
//!
//! Every drawing that was left alone for a second must afterwards be in storage, or else be in "Save
//! all" behind a standing warning. A drawing counts as found in any entry that has all of its cells.

use fastrand::Rng;
use gridplay_life::{Pattern, Soup};
use gridplay_links::{KeptWork, SavedGame};
use gridplay_model::library;
use gridplay_model::life::board::playback;
use gridplay_model::life::workbench::panel;
use gridplay_model::life::workbench::saving::pieces;
use gridplay_model::life::{editor, loader};
use gridplay_model::storage::StorageError;
use gridplay_protocol::life::{Seek, Source};

use crate::keeping::pattern_of;
use crate::life_rig::{LifeRig, open, open_in};

const SEEDS: u64 = 100;
const ACTIONS_FOR_EACH_SEED: usize = 60;
const WALLS: &str = "rle=x = 5, y = 5, rule = LifeHistory%0A5F$5F$5F$5F$5F!";
const LINKS: [&str; 6] =
    ["", "", "pattern=toad", "rle=x = 2, y = 1, rule = LifeHistory%0AFA!", WALLS, "rle=%"];

struct Tab {
    rig: LifeRig,
    link: &'static str,
    announcements_heard: u32,
}

struct Person {
    rng: Rng,
    tabs: Vec<Tab>,
    /// The drawings that must be found.
    drawings: Vec<Pattern>,
}

fn holds(game: &SavedGame, drawing: &Pattern) -> bool {
    let kept = pattern_of(game);
    (kept.generation, &kept.rule) == (drawing.generation, &drawing.rule)
        && kept.cells.union(&drawing.cells) == kept.cells
}

impl Person {
    fn new(seed: u64) -> Self {
        let first = open("");
        let second = open_in(first.storage.new_tab(), first.now() + 7.0, "");
        let tab = |rig| Tab { rig, link: "", announcements_heard: 0 };
        Self {
            rng: Rng::with_seed(seed),
            tabs: vec![tab(first), tab(second)],
            drawings: Vec::new(),
        }
    }

    fn wait(&mut self, milliseconds: f64) {
        let end = self.tabs.iter().map(|tab| tab.rig.now()).fold(0.0, f64::max) + milliseconds;
        for Tab { rig, announcements_heard, .. } in &mut self.tabs {
            let announcements = rig.storage.disk().announcements;
            if std::mem::replace(announcements_heard, announcements) != announcements {
                rig.hear_of_change();
            }
            (rig.latency_ms, rig.storage_delay_ms) = (20.0 * self.rng.f64(), 20.0 * self.rng.f64());
            rig.wait(end - rig.now());
        }
    }

    /// Sets or clears a few cells, and leaves the board alone for a second.
    fn draw(&mut self, tab: usize) {
        self.tabs[tab].rig.act(playback::Action::Pause);
        self.wait(500.0);
        let rig = &mut self.tabs[tab].rig;
        rig.act(playback::Action::Pause);
        // Erasing a wall makes a drawing that has no live cell.
        rig.keys(&["Escape", "Escape", if self.rng.u8(..4) == 0 { "e" } else { "p" }]);
        rig.wait(200.0);
        let (before, middle) = (rig.peek(), rig.camera().middle_cell());
        for _ in 0..self.rng.u8(1..4) {
            rig.click(middle.x + self.rng.i64(-2..=2), middle.y + self.rng.i64(-2..=2));
        }
        self.wait(1000.0);
        let after = self.tabs[tab].rig.peek();
        let drawing: Pattern = after.parse().unwrap();
        self.drawings.extend((after != before && !drawing.cells.is_empty()).then_some(drawing));
    }

    fn act(&mut self, index: usize) {
        let (Tab { rig, link, .. }, rng) = (&mut self.tabs[index], &mut self.rng);
        match rng.u8(..30) {
            0..7 => self.draw(index),
            7..12 => {
                rig.keys(&[rng.choice([" ", "n", "Ctrl+z", "Ctrl+z", "Ctrl+y", "m"]).unwrap()])
            }
            12 => {
                rig.keys(&["Ctrl+a", rng.choice(["Delete", "Ctrl+x", "r", "ArrowLeft"]).unwrap()])
            }
            13 => rig.act(editor::Action::Reset),
            14 => rig.act(playback::Action::Seek(Seek::To(rng.u64(..40)))),
            15 => rig
                .act(panel::Action::UseRule(rng.choice(["B3/S23:T4,4", "B3/S23"]).unwrap().into())),
            16..18 => {
                let soup = Source::Soup(Soup::new(6, 6, rng.u64(..3)));
                rig.act(loader::Action::Open(if rng.bool() { soup } else { Source::Empty }));
            }
            18 => {
                // A drawing that comes back as a file is the same entry, and looks unedited.
                let files = rig.storage.games().into_iter().map(|game| game.files.start.to_vec());
                let file = rng.choice(files.collect::<Vec<_>>()).unwrap_or_default();
                rig.act(loader::Action::Open(Source::File(file)));
            }
            19..21 => {
                *link = rng.choice(LINKS).unwrap();
                rig.storage.is_return.set(rng.bool());
                rig.go_to(link);
            }
            21..23 => {
                if let Some(row) = rng.choice(rig.rows()) {
                    rig.open_row(rng.choice(&row.versions).filter(|_| rng.bool()).unwrap_or(&row));
                }
            }
            23 => rig.act(pieces::Action::SaveBoard),
            24 => {
                rig.wait(1100.0);
                rig.crash_worker();
            }
            25 => rig.storage.disk().epoch += 1,
            26..28 => {
                let errors = [None, None, Some(StorageError::Full), Some(StorageError::Blocked)];
                rig.storage.disk().error = rng.choice(errors).unwrap();
            }
            _ => self.reload(index),
        }
    }

    /// A person who is warned saves everything first, and adds the file again afterwards.
    fn reload(&mut self, index: usize) {
        let Tab { rig, link, .. } = &mut self.tabs[index];
        let file = rig.guards_exit.then(|| rig.save_all().write());
        rig.reload(link);
        if let Some(file) = file {
            rig.act(library::Action::Import(Ok(file)));
        }
    }

    fn check(&mut self, seed: u64) {
        let mut games = self.tabs[0].rig.storage.games();
        for Tab { rig, .. } in &mut self.tabs {
            if rig.guards_exit && rig.stage().notices.warning().is_some() {
                let KeptWork { games: saved, .. } = rig.save_all();
                games.extend(saved);
            }
        }
        for drawing in &self.drawings {
            assert!(games.iter().any(|game| holds(game, drawing)), "seed {seed} lost {drawing:?}");
        }
    }

    /// Once storage works again, the list leads to every drawing.
    fn check_list(&mut self, seed: u64) {
        self.tabs[0].rig.storage.disk().error = None;
        self.tabs.iter_mut().for_each(|tab| tab.rig.hear_of_change());
        self.wait(1000.0);
        let mut later = open_in(self.tabs[0].rig.storage.new_tab(), self.tabs[0].rig.now(), "");
        let rows = later.rows();
        let listed = rows.iter().flat_map(|row| [row].into_iter().chain(&row.versions));
        let games: Vec<_> =
            listed.map(|row| later.storage.disk().entries[&row.key].clone()).collect();
        for drawing in &self.drawings {
            assert!(games.iter().any(|game| holds(game, drawing)), "seed {seed} hid {drawing:?}");
        }
    }
}

#[test]
fn no_drawing_is_lost() {
    let mut drawings = 0;
    for seed in 0..SEEDS {
        let mut person = Person::new(seed);
        for _ in 0..ACTIONS_FOR_EACH_SEED {
            let (tab, pause) = (usize::from(person.rng.u8(..4) == 0), person.rng.f64().powi(3));
            person.act(tab);
            person.wait(400.0 * pause);
        }
        person.wait(1000.0);
        person.check(seed);
        person.check_list(seed);
        drawings += person.drawings.len();
    }
    assert!(drawings > 1000, "{drawings}");
}
