//! What a person does to Life, and what they see.

use gridplay_life::{Format, Pattern, Point};
use gridplay_links::{KeptWork, Query};
use gridplay_model::gestures::{self, Pointer};
use gridplay_model::library::{self, Row};
use gridplay_model::life::LifeGame;
use gridplay_model::life::element::Element;
use gridplay_model::life::keys::{Focus, KeyPress, Keymap};
use gridplay_model::life::stage::Stage;
use gridplay_model::life::workbench::view::PanelView;
use gridplay_model::life::workbench::{Workbench, panel};
use gridplay_model::scene::{Camera, Vec2};
use gridplay_model::scripting::{Markup, Properties, Summary, Value};
use gridplay_model::storage::Choice;
use gridplay_model::{Capabilities, ElementEvent, HostEvent, PageEvent};
use gridplay_protocol::life::Export;
use gridplay_protocol::{Event, WorkerMessage};
use gridplay_worker::{BoardServer, Server};

use crate::browser::Browser;
use crate::rig::{Rig, SESSION};

pub type LifeRig = Rig<Workbench, BoardServer>;
pub type FigureRig = Rig<Element, BoardServer>;

pub const GLIDER: &str = "bo$2bo$3o!";
pub const MOUSE: i32 = 0;

/// The full page, paused on `rle` with the origin in the middle and 20 pixels to a cell.
pub fn page(rle: &str) -> LifeRig {
    let mut rig = open(&format!("x=0&y=0&zoom=20&rle={rle}"));
    rig.settle();
    rig
}

pub fn figure(options: &str) -> FigureRig {
    let mut rig = Rig::start(Capabilities::FIGURE, options, BoardServer::new);
    rig.wait(100.0);
    rig
}

pub fn open(options: &str) -> LifeRig {
    let mut rig = Rig::start(Capabilities::PAGE, options, BoardServer::new);
    rig.wait(100.0);
    rig
}

/// The full page, opened at the time `now` in a tab that has this storage.
pub fn open_in(storage: Browser, now: f64, options: &str) -> LifeRig {
    let mut rig = Rig::start_in(storage, now, Capabilities::PAGE, options, BoardServer::new);
    rig.wait(100.0);
    rig
}

pub fn key_press(name: &str) -> KeyPress {
    KeyPress {
        key: name.rsplit_once('+').map_or(name, |(_, key)| key).to_owned(),
        ctrl: name.contains("Ctrl+"),
        shift: name.contains("Shift+"),
        alt: false,
        focus: Focus::Nothing,
        was_clicked: false,
        is_in_panel: false,
        has_selected_text: false,
    }
}

/// `rle` with its top left at `x` and `y`, as a list of cells.
pub fn cells_of(rle: &str, x: i64, y: i64) -> Vec<Point> {
    rle.parse::<Pattern>().unwrap().cells.placed_at(Point::new(x, y)).unwrap().to_points()
}

impl FigureRig {
    /// Gives the element marks and steps with these attributes.
    pub fn set_children(&mut self, marks: &[&str], steps: &[&str]) {
        let [marks, steps] =
            [marks, steps].map(|it| it.iter().map(|it| Query::parse(it)).collect());
        self.act(HostEvent::Element(ElementEvent::Markup(Markup {
            marks,
            steps,
            ..Markup::default()
        })));
    }

    /// Calls a method that resolves to the status.
    pub fn status_after(&mut self, method: &str, arguments: &str) -> Summary {
        match self.ask(method, arguments) {
            Ok(Value::Status(status)) => status,
            answer => panic!("{method} gave {answer:?}"),
        }
    }

    pub fn count(&mut self, rect: &str) -> u32 {
        let Ok(Value::Text(count)) = self.ask("count", &format!("rect={rect}")) else { panic!() };
        count.parse().unwrap()
    }

    pub fn properties(&self) -> &Properties {
        let Some(Value::Properties(properties)) = &self.properties else { panic!() };
        properties
    }

    pub fn view(&self) -> String {
        let view = &self.properties().view;
        format!("{} {} {} {}", view.left, view.top, view.width, view.height)
    }
}

impl LifeRig {
    pub fn reload(&mut self, options: &str) {
        self.act(HostEvent::Page(PageEvent::Leaving));
        *self = open_in(self.storage.reloaded(), self.now(), options);
    }

    pub fn go_to(&mut self, options: &str) {
        self.act(HostEvent::Open(Query::parse(options)));
    }

    pub fn go_back_to(&mut self, options: &str) {
        self.storage.is_return.set(true);
        self.go_to(options);
        self.settle();
        self.storage.is_return.set(false);
    }

    /// The list of kept work. This opens its tab.
    pub fn rows(&mut self) -> Vec<Row> {
        self.act(panel::Action::Show(panel::Tab::Kept));
        self.act(library::Action::Watch(true));
        self.wait(20.0);
        let PanelView::Kept(tab) = self.panel() else { panic!("another tab is open") };
        tab.rows.to_vec()
    }

    /// Presses a row of the list.
    pub fn open_row(&mut self, row: &Row) {
        self.act(library::Action::Open(Choice {
            key: row.key.clone(),
            is_at_start: row.is_drawing,
        }));
    }

    /// What "Save all" writes.
    pub fn save_all(&mut self) -> KeptWork {
        self.downloads.clear();
        self.act(library::Action::Export);
        self.wait(1000.0);
        KeptWork::read(&self.downloads[0]).unwrap()
    }

    pub fn panel(&self) -> PanelView {
        PanelView::of(&self.game).unwrap()
    }

    /// Identify's sentence once everything has come to rest, or nothing.
    pub fn verdict(&mut self) -> String {
        self.settle();
        let PanelView::Explore(tab) = self.panel() else { panic!("another tab is open") };
        tab.verdict.map_or(String::new(), |verdict| panel::verdict::sentence(&verdict))
    }
}

impl<G: LifeGame> Rig<G, BoardServer> {
    /// Presses each of these keys, with no wait between them.
    pub fn keys(&mut self, names: &[&str]) {
        for press in names.iter().map(|name| key_press(name)) {
            self.act(G::Action::for_key(&press).unwrap());
            if let Some(action) = press.action_up() {
                self.act(action);
            }
        }
    }

    pub fn camera(&self) -> Camera {
        self.scene.as_ref().unwrap().camera
    }

    /// The middle of a cell, as it was last painted.
    pub fn place(&self, x: i64, y: i64) -> Vec2 {
        self.camera().middle_of(Point::new(x, y))
    }

    /// Any pointer but [`MOUSE`] is a finger.
    pub fn press(&mut self, id: i32, place: Vec2) {
        let pointer = Pointer { id, place, is_finger: id != MOUSE, has_shift: false };
        self.act(gestures::Action::Press { pointer, may_be: gestures::MayBe::Anything });
    }

    pub fn slide(&mut self, id: i32, place: Vec2) {
        self.act(gestures::Action::Move(Pointer {
            id,
            place,
            is_finger: id != MOUSE,
            has_shift: false,
        }));
    }

    pub fn release(&mut self, id: i32) {
        self.act(gestures::Action::Release { id });
    }

    pub fn click(&mut self, x: i64, y: i64) {
        self.slide(MOUSE, self.place(x, y));
        self.press(MOUSE, self.place(x, y));
        self.release(MOUSE);
    }

    pub fn drag(&mut self, id: i32, from: Vec2, to: Vec2) {
        self.press(id, from);
        self.slide(id, to);
        self.release(id);
    }

    pub fn stage(&self) -> Stage {
        self.game.stage()
    }

    pub fn generation(&self) -> u64 {
        self.stage().readout.unwrap().generation
    }

    /// The worker's board as RLE, read behind the model's back.
    pub fn peek(&mut self) -> String {
        let export = Export { format: Format::Rle, selection_only: false };
        let mut text = None;
        self.worker.as_mut().unwrap().handle(
            SESSION,
            self.last_request,
            export.into(),
            &mut |it| {
                if let WorkerMessage::Event { event: Event::Reply(_, Ok(reply)), .. } = it {
                    text = String::from_utf8(reply.to::<Export>().unwrap().0).ok();
                }
            },
        );
        text.unwrap()
    }

    /// The board once everything has come to rest.
    pub fn pattern(&mut self) -> Pattern {
        self.settle();
        self.peek().parse().unwrap()
    }

    pub fn cells(&mut self) -> Vec<Point> {
        self.pattern().cells.to_points()
    }
}
