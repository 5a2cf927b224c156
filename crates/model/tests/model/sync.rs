//! Several figures on one worker, in sync.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use gridplay_life::{Pattern, Point, Universe};
use gridplay_links::Query;
use gridplay_model::life::board::playback;
use gridplay_model::life::element::{Action, Element};
use gridplay_model::life::{LifeGame, editor};
use gridplay_model::scene::Scene;
use gridplay_model::scripting::{Call, Markup, Value};
use gridplay_model::{
    Capabilities, Config, Device, Effect, ElementEffect, ElementEvent, Game, HostEvent, Site,
    WorkerEvent,
};
use gridplay_protocol::life::{Edit, Picture, Seek};
use gridplay_protocol::{Speed, WorkerKind, WorkerMessage, decode};
use gridplay_worker::{BoardServer, Server};

use crate::life_rig::GLIDER;
use crate::rig::{CANVAS, IN_SIGHT};

/// A page whose sessions are numbered as its figures are. Frames fall between any two messages.
struct Post {
    figures: Vec<Figure>,
    worker: BoardServer,
    time: Rc<Cell<f64>>,
    to_page: VecDeque<WorkerMessage>,
    to_worker: VecDeque<Vec<u8>>,
    calls: u32,
    answers: Vec<Result<Value, String>>,
    rng: fastrand::Rng,
    on_frame: fn(&Self),
}

struct Figure {
    game: Element,
    wants_frame: bool,
    scene: Option<Scene>,
}

impl Post {
    /// Each figure has its options, and the index of its partner if it has one.
    fn of(figures: &[(&str, Option<usize>)]) -> Self {
        let time = Rc::new(Cell::new(0.0));
        let mut post = Self {
            figures: Vec::new(),
            worker: Self::worker(&time),
            time,
            to_page: VecDeque::new(),
            to_worker: VecDeque::new(),
            calls: 0,
            answers: Vec::new(),
            rng: fastrand::Rng::with_seed(1),
            on_frame: |_| {},
        };
        figures.iter().for_each(|(options, _)| post.add(options));
        figures.iter().enumerate().for_each(|(index, it)| post.sync(index, it.1));
        post.wait(200.0);
        post
    }

    fn worker(time: &Rc<Cell<f64>>) -> BoardServer {
        let time = Rc::clone(time);
        BoardServer::new(Rc::new(move || time.replace(time.get() + 0.25)))
    }

    fn add(&mut self, options: &str) {
        let index = self.figures.len();
        let config = Config {
            capabilities: Capabilities::FIGURE,
            site: Site::default(),
            session: index as u32,
            seed: 1,
            device: Device::default(),
            environment: IN_SIGHT,
        };
        self.figures.push(Figure { game: Element::new(config), wants_frame: false, scene: None });
        self.open(index, options);
    }

    fn open(&mut self, index: usize, options: &str) {
        self.act(index, HostEvent::Open(Query::parse(&format!("view=-20 -15 40 30&{options}"))));
    }

    fn sync(&mut self, index: usize, partner: Option<usize>) {
        let sync = partner.map(|it| Query::parse(&format!("sync=a&diff&session={it}")));
        self.act(
            index,
            HostEvent::Element(ElementEvent::Markup(Markup {
                sync: sync.unwrap_or_default(),
                ..Markup::default()
            })),
        );
    }

    fn act(&mut self, index: usize, action: impl Into<Action>) {
        let figure = &mut self.figures[index];
        for effect in figure.game.update(self.time.get(), action.into()) {
            match effect {
                Effect::Post(_, bytes) => self.to_worker.push_back(bytes),
                Effect::RequestFrame => figure.wants_frame = true,
                Effect::Paint(scene) => figure.scene = Some(*scene),
                Effect::Element(ElementEffect::Answer(_, answer)) => self.answers.push(answer),
                _ => {}
            }
        }
    }

    fn call(&mut self, index: usize, method: &str, arguments: &str) {
        let arguments = Query::parse(arguments);
        let file = arguments.get("file").unwrap_or_default().into();
        self.calls += 1;
        self.act(
            index,
            HostEvent::Element(ElementEvent::Call(Call {
                id: self.calls,
                method: method.into(),
                arguments,
                file,
            })),
        );
    }

    fn restart_worker(&mut self) {
        self.worker = Self::worker(&self.time);
        self.to_page.clear();
        self.to_worker.clear();
        for index in 0..self.figures.len() {
            self.act(
                index,
                HostEvent::Worker(WorkerKind::Board, WorkerEvent::Restarted { culprit: None }),
            );
        }
    }

    fn wait(&mut self, milliseconds: f64) {
        let end = self.time.get() + milliseconds;
        while self.time.replace(self.time.get() + 1.0) < end {
            let send = &mut |message| self.to_page.push_back(message);
            for bytes in self.to_worker.drain(..) {
                self.worker.receive(decode(&bytes).unwrap(), send);
            }
            self.worker.work(send);
            self.perhaps_paint();
            while let Some(message) = self.to_page.pop_front() {
                let events = match message {
                    WorkerMessage::Event { session, event } => vec![(session, event)],
                    WorkerMessage::Batch(events) => events,
                    WorkerMessage::Pong | WorkerMessage::Started { .. } => continue,
                };
                for (session, event) in events {
                    let event = HostEvent::Worker(WorkerKind::Board, WorkerEvent::Message(event));
                    self.act(session as usize, event);
                }
                self.perhaps_paint();
            }
        }
    }

    fn perhaps_paint(&mut self) {
        if self.rng.u8(..4) == 0 {
            for index in 0..self.figures.len() {
                if std::mem::take(&mut self.figures[index].wants_frame) {
                    self.act(index, HostEvent::Frame(Some(CANVAS)));
                }
            }
            (self.on_frame)(self);
        }
    }

    fn generations(&self) -> Vec<u64> {
        self.figures.iter().map(|it| it.game.stage().readout.unwrap().generation).collect()
    }

    fn speeds(&self) -> Vec<String> {
        self.figures.iter().map(|it| it.game.stage().bar.speed.to_string()).collect()
    }
}

/// The cells that have a shade, with that shade.
fn shaded(picture: &Picture) -> Vec<(Point, u8)> {
    let viewport = picture.viewport;
    let rows = (viewport.top..).zip(picture.shades.chunks(viewport.width.into()));
    let cells = rows.flat_map(|(y, row)| {
        (viewport.left..).zip(row).map(move |(x, &it)| (Point::new(x, y), it))
    });
    cells.filter(|it| it.1 > 0).collect()
}

#[test]
fn whatever_is_done_to_any_of_them_no_frame_shows_two_generations() {
    for seed in 0..12 {
        // The last is far heavier than the rest, and shows the same cells.
        let heavy = format!("rle={GLIDER}");
        let mut post =
            Post::of(&[(&format!("{heavy}&loop=300"), None), (&heavy, Some(0)), (&heavy, Some(1))]);
        post.call(2, "place", "file=9000o!&x=900&y=9000");
        post.wait(200.0);
        post.on_frame = |post| {
            let generations = post.generations();
            assert!(generations.iter().all(|&it| it == generations[0]), "{generations:?}");
            let pictures: Vec<_> =
                post.figures.iter().map(|it| &it.scene.as_ref().unwrap().picture).collect();
            assert!(pictures.iter().all(|&it| it == pictures[0]));
        };
        let mut rng = fastrand::Rng::with_seed(seed);
        for _ in 0..60 {
            let (index, number) = (rng.usize(..3), rng.u64(..400));
            match rng.u8(..10) {
                0 | 1 => post.act(index, playback::Action::PlayOrPause),
                2 => post.act(index, playback::Action::Seek(Seek::Back(1))),
                3 => post.act(index, playback::Action::Seek(Seek::Replay(number))),
                4 => post.act(index, editor::Action::Reset),
                5 => post.act(index, editor::Action::Edit(Edit::Toggle(Point::new(-900, 0), 1))),
                6 => post.act(
                    index,
                    playback::Action::SetSpeed(Speed::stepping(60, 1 + number as u32 / 4)),
                ),
                7 => post.call(index, "advance", &format!("generations={number}")),
                8 => post.call(index, "status", ""),
                _ => post.act(index, editor::Action::Undo),
            }
            post.wait(rng.f64() * 40.0);
        }
        post.call(0, "pause", "");
        post.wait(5000.0);
        assert_eq!(post.answers.len() as u32, post.calls, "seed {seed}");
    }
}

#[test]
fn the_controls_of_either_drive_both() {
    let mut post = Post::of(&[
        ("pattern=glider&speed=4&loop=500", None),
        ("pattern=acorn&autoplay&speed=60", Some(0)),
    ]);
    assert_eq!((post.generations(), post.speeds()), (vec![0, 0], vec!["4".into(), "4".into()]));
    post.act(1, playback::Action::SetSpeed(Speed::PerSecond(30)));
    post.call(1, "play", "until=12");
    post.wait(1000.0);
    assert_eq!((post.generations(), post.speeds()), (vec![12, 12], vec!["30".into(), "30".into()]));
    for index in [0, 1] {
        post.call(index, "seek", "generation=77");
        post.call(index, "restart", "");
        post.wait(500.0);
        assert_eq!(post.generations(), [0, 0]);
    }
}

#[test]
fn diff_shades_exactly_the_cells_that_differ() {
    let rles = ["b2o$2o$bo!", "b2o$2o$bo2$4bo$3b2o!"];
    let mut post =
        Post::of(&[(&format!("rle={}", rles[0]), None), (&format!("rle={}", rles[1]), Some(0))]);
    post.call(0, "seek", "generation=20");
    post.wait(500.0);
    let [other, own] = rles.map(|rle| {
        let mut universe = Universe::new(&rle.parse::<Pattern>().unwrap()).unwrap();
        universe.run_to(20).unwrap();
        universe.cells()
    });
    let differences =
        |post: &Post, index: usize| post.figures[index].scene.clone().unwrap().differences;
    let shown: Vec<_> = shaded(&differences(&post, 1).unwrap())
        .into_iter()
        .map(|(cell, it)| (cell, it == 255))
        .collect();
    let differing = own.merged(&other, &|a, b| a ^ b).to_points();
    assert_eq!(shown, differing.iter().map(|&it| (it, own.contains(it))).collect::<Vec<_>>());
    assert!(shown.len() > 4 && differences(&post, 0).is_none());

    // Far out, one sample holds both blinkers, and they have as many cells as each other.
    let mut post = Post::of(&[("rle=3o!", None), ("rle=$3o!&view=0 0 9000 9000", Some(0))]);
    post.wait(100.0);
    assert_eq!(shaded(&differences(&post, 1).unwrap()).len(), 1);
}

#[test]
fn a_figure_that_joins_late_or_opens_again_comes_to_the_others() {
    let mut post = Post::of(&[("pattern=r-pentomino", None)]);
    post.call(0, "seek", "generation=1103");
    post.add("pattern=glider");
    post.sync(1, Some(0));
    post.wait(2000.0);
    post.open(1, "pattern=acorn&speed=1");
    post.wait(2000.0);
    assert_eq!(
        (post.generations(), post.speeds()),
        (vec![1103, 1103], vec!["15".into(), "15".into()])
    );
    post.restart_worker();
    post.wait(2000.0);
    post.call(1, "advance", "generations=2");
    post.wait(200.0);
    assert_eq!(post.generations(), [1105, 1105]);
    post.open(0, "pattern=glider");
    post.wait(200.0);
    assert_eq!(post.generations(), [0, 0]);
}

#[test]
fn a_figure_that_leaves_takes_along_those_that_name_it() {
    let glider = |partner| ("pattern=glider", partner);
    let mut post = Post::of(&[
        glider(None),
        glider(Some(0)),
        glider(Some(1)),
        glider(Some(4)),
        glider(Some(3)),
    ]);
    post.call(1, "play", "until=1000000");
    post.sync(1, None);
    post.wait(100.0);
    for index in [0, 2, 4] {
        post.call(index, "seek", &format!("generation={}", 10 + index));
    }
    post.wait(500.0);
    assert_eq!((post.generations(), post.answers.len()), (vec![10, 12, 12, 14, 14], 4));
}

#[test]
fn a_pattern_that_starts_later_sets_the_first_generation_of_all() {
    let late = "rle=%23CXRLE Gen=100%0Ax = 3, y = 1%0A3o!";
    let mut post =
        Post::of(&[("pattern=glider&loop=103&speed=60&autoplay", None), (late, Some(0))]);
    post.on_frame = |post| assert!(post.generations().iter().all(|it| (100..=103).contains(it)));
    post.wait(500.0);
    post.act(0, editor::Action::Reset);
    post.wait(200.0);
    assert_eq!(post.generations(), [100, 100]);
}
