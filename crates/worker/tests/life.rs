//! Life's server driven by its messages, on a clock that moves only when it is read or slept on.
//! Editing and undo are tested through the model.
#![cfg(test)]

use std::cell::Cell;
use std::rc::Rc;

use gridplay_life::{Bounds, Pattern, Point, Soup, Viewport};
use gridplay_protocol::life::{
    self, Activity, Control, Edit, PackPresent, Picture, Schedule, Seek, Select, Show, Source,
    Span, Status, Transport, View,
};
use gridplay_protocol::{
    BoardCommand, Error, Event, Reply, Request, RequestId, Speed, WorkerMessage,
};
use gridplay_worker::{BoardServer, Server};

const VIEWPORT: Viewport = Viewport { left: -8, top: -8, width: 32, height: 32, scale: 0 };
const GLIDER: &str = "#N Glider\nbo$2bo$3o!";
const R_PENTOMINO: &str = "b2o$2o$bo!";

struct Page {
    server: BoardServer,
    time: Rc<Cell<f64>>,
    session: u32,
    last_id: RequestId,
    inbox: Vec<WorkerMessage>,
    status: Status,
    pictures: Vec<Picture>,
    halts: Vec<Error>,
    replies: Vec<(RequestId, Result<Reply, Error>)>,
    draws: bool,
}

impl Page {
    fn showing(text: &str) -> Self {
        let time = Rc::new(Cell::new(0.0));
        let clock = Rc::clone(&time);
        let mut page = Self {
            server: BoardServer::new(Rc::new(move || clock.replace(clock.get() + 0.125))),
            time,
            session: 0,
            last_id: 0,
            inbox: vec![],
            status: Status::default(),
            pictures: vec![],
            halts: vec![],
            replies: vec![],
            draws: true,
        };
        page.open(text);
        page
    }

    fn open(&mut self, text: &str) {
        self.send(Show::View(View {
            viewport: Some(VIEWPORT),
            is_in_sight: true,
            ..View::default()
        }));
        self.request(load(Source::File(text.into()))).unwrap();
    }

    fn send(&mut self, command: impl Into<BoardCommand>) -> RequestId {
        self.last_id += 1;
        let send = &mut |message| self.inbox.push(message);
        self.server.handle(self.session, Some(self.last_id), command.into(), send);
        self.last_id
    }

    /// One round of work. Returns how long the worker would then sleep.
    fn round(&mut self) -> Option<f64> {
        let mut wait = self.server.work(&mut |message| self.inbox.push(message));
        for message in std::mem::take(&mut self.inbox) {
            let WorkerMessage::Event { session, event } = message else { continue };
            match event {
                _ if session != self.session => {}
                Event::Reply(id, result) => self.replies.push((id, result)),
                Event::Life(life::Event::Status(status)) => self.status = *status,
                Event::Life(life::Event::Halted(error)) => self.halts.push(error),
                Event::Life(life::Event::Picture(picture)) => {
                    self.pictures.push(picture);
                    if self.draws {
                        self.send(Show::Ack);
                        wait = Some(0.0);
                    }
                }
                Event::Life(_) | Event::Progress(..) => {}
            }
        }
        wait
    }

    fn wait(&mut self, milliseconds: f64) {
        let end = self.time.get() + milliseconds;
        while self.time.get() < end {
            let wait = self.round().unwrap_or(f64::MAX);
            self.time.set((self.time.get() + wait).min(end.max(self.time.get())));
        }
    }

    fn reply_to(&mut self, id: RequestId) -> Result<Reply, Error> {
        loop {
            self.round();
            if let Some(index) = self.replies.iter().position(|(known, _)| *known == id) {
                return self.replies.remove(index).1;
            }
        }
    }

    fn request<R: Request + Into<BoardCommand>>(&mut self, request: R) -> Result<R::Reply, Error> {
        let id = self.send(request);
        self.reply_to(id).map(|reply| reply.to::<R>().unwrap())
    }

    fn pattern(&mut self) -> Pattern {
        let packed = self.request(PackPresent { max_cell_bytes: u32::MAX }).unwrap().unwrap();
        Pattern::read(&packed.0, Default::default()).unwrap().pattern
    }
}

fn load(source: Source) -> Edit {
    Edit::Load { source, rule: None, comment: None }
}

#[test]
fn paused_or_out_of_sight_there_is_nothing_to_do() {
    let mut page = Page::showing(GLIDER);
    page.wait(100.0);
    assert_eq!(page.round(), None);
    page.send(Transport::Play);
    assert!(page.round().is_some());
    page.send(Show::View(View::default()));
    assert_eq!(page.round(), None);
}

#[test]
fn play_keeps_its_pace_with_one_picture_in_flight() {
    let mut page = Page::showing(GLIDER);
    page.draws = false;
    page.pictures.clear();
    page.send(Transport::SetSpeed(Speed::PerSecond(30)));
    page.send(Transport::Play);
    page.wait(1990.0);
    page.request(Transport::Pause).unwrap();
    assert_eq!((page.status.generation, page.pictures.len()), (60, 1));
}

#[test]
fn a_heavy_session_does_not_starve_a_light_one() {
    let mut page = Page::showing("x = 2, y = 2, rule = B2/S\n2o$2o!");
    page.send(load(Source::Soup(Soup::new(256, 256, 1))));
    page.send(Seek::To(1 << 40));
    page.session = 1;
    page.open(GLIDER);
    page.send(Transport::Play);
    page.wait(200.0);
    assert!(page.status.generation >= 3);
}

#[test]
fn a_cancelled_seek_leaves_a_true_generation() {
    let mut page = Page::showing(GLIDER);
    page.request(load(Source::Soup(Soup::new(512, 512, 1)))).unwrap();
    let seek = page.send(Seek::To(1 << 14));
    page.round();
    page.send(Transport::Pause);
    assert_eq!(page.reply_to(seek).err(), Some(Error::Cancelled));
    let cancelled = page.pattern();
    page.send(Edit::Reset);
    page.request(Seek::To(cancelled.generation)).unwrap();
    assert_eq!(page.pattern(), cancelled);
}

#[test]
fn time_goes_back_as_far_as_the_last_edit() {
    let mut page = Page::showing(R_PENTOMINO);
    page.request(Seek::To(1104)).unwrap();
    page.request(Seek::Back(1)).unwrap();
    let Status { generation, population, timeline, .. } = page.status;
    assert_eq!((generation, population, timeline), (1103, 116, Span { first: 0, last: 1104 }));
    page.send(Edit::Toggle(Point::new(900, 0), 1));
    assert_eq!(page.request(Seek::Back(1)), Err(Error::BeforeTimeline { first: 1103 }));
}

#[test]
fn steps_back_add_up_even_while_one_is_being_replayed() {
    let mut page = Page::showing(GLIDER);
    page.request(Seek::To(1000)).unwrap();
    page.send(Seek::Back(1));
    page.request(Seek::Back(1)).unwrap();
    assert_eq!(page.status.generation, 998);
}

#[test]
fn reset_keeps_what_was_drawn_before_the_run() {
    let mut page = Page::showing("2o!");
    page.send(Edit::Toggle(Point::new(2, 0), 1));
    page.request(Seek::Forward(5)).unwrap();
    page.request(Edit::Reset).unwrap();
    assert_eq!(page.pattern(), "3o!".parse().unwrap());
}

#[test]
fn a_refusal_changes_nothing() {
    let mut page = Page::showing(GLIDER);
    let everywhere =
        Bounds::spanning(Point::new(i64::MIN, i64::MIN), Point::new(i64::MAX, i64::MAX));
    page.request(Select::Within(everywhere.into())).unwrap();
    let state =
        |page: &mut Page| (page.pattern(), Status { last_request: 0, ..page.status.clone() });
    let before = state(&mut page);
    let commands: [BoardCommand; 5] = [
        load(Source::File("x = 1, y = 1\n2o%!".into())).into(),
        Edit::SetRule("B2/S/C300".to_owned()).into(),
        Edit::Selected(gridplay_protocol::life::Change::FillAtRandom { seed: 0 }).into(),
        Seek::To(u64::MAX).into(),
        Seek::Back(1).into(),
    ];
    for command in commands {
        let id = page.send(command);
        assert!(page.reply_to(id).is_err());
        assert_eq!(state(&mut page), before);
    }
}

#[test]
fn at_the_memory_limit_play_stops_and_the_cells_can_be_saved() {
    let mut page = Page::showing("x = 2, y = 3, rule = B2/S\n2o$bo$o!");
    page.send(Control::SetMemoryLimit { bytes: 1 << 18 });
    page.send(Transport::SetSpeed(Speed::Max));
    page.send(Transport::Play);
    while page.halts.is_empty() {
        page.wait(100.0);
    }
    assert!(format!("{:?}", page.halts[0]).contains("memory limit of 256 KiB"));
    assert_eq!(page.pattern().cells.population(), page.status.population);
    assert_eq!(page.status.activity, Activity::Paused);
}

#[test]
fn sessions_share_one_memory_limit() {
    let mut page = Page::showing(GLIDER);
    let mut results = Vec::new();
    for session in 0..6 {
        page.session = session;
        page.send(Control::SetMemoryLimit { bytes: 16 << 20 });
        results.push(page.request(load(Source::Soup(Soup::new(4500, 4500, 1)))).is_ok());
    }
    assert!(results[0] && !results[5], "{results:?}");
    assert_eq!(page.request(load(Source::File(GLIDER.into()))), Ok(()));
}

#[test]
fn a_fill_that_cannot_fit_is_refused_by_the_limit_in_force() {
    let mut page = Page::showing(GLIDER);
    page.send(Control::SetMemoryLimit { bytes: 16 << 20 });
    page.send(Select::Within(
        Bounds::spanning(Point::new(0, 0), Point::new(40_000, 40_000)).into(),
    ));
    let error = page
        .request(Edit::Selected(gridplay_protocol::life::Change::FillAtRandom { seed: 0 }))
        .unwrap_err();
    assert!(format!("{error:?}").contains("16 MiB"), "{error:?}");
}

#[test]
fn stillness_is_noticed_and_blinking_is_not_mistaken_for_it() {
    for (text, is_still) in [("2o$o!", true), ("3o!", false)] {
        let mut page = Page::showing(text);
        page.request(Seek::Forward(2)).unwrap();
        assert_eq!(page.status.is_still, is_still);
    }
}

#[test]
fn play_loops_at_the_chosen_generation() {
    let mut page = Page::showing(GLIDER);
    page.send(Transport::SetSchedule(Schedule { loop_at: Some(4), ..Schedule::default() }));
    page.send(Transport::Play);
    page.wait(2000.0);
    assert!(page.status.generation <= 4 && page.pictures.len() > 25);
}

#[test]
fn trails_mark_the_newborn_and_the_dead() {
    let mut page = Page::showing("3o!");
    page.send(Show::View(View {
        viewport: Some(VIEWPORT),
        is_in_sight: true,
        shows_trails: true,
        ..View::default()
    }));
    page.wait(10.0);
    page.request(Seek::Forward(1)).unwrap();
    let shade = |x: usize, y: usize| page.pictures.last().unwrap().shades[(y + 8) * 32 + x + 8];
    let shades = [shade(0, 0), shade(1, 0), shade(1, 1)];
    assert_eq!(shades, [Picture::FRESH_TRAIL, 255, Picture::NEWBORN]);
}
