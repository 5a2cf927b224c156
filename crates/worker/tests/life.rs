//! A host driven as the page drives it, on a clock that moves only when it is read or slept on.
#![cfg(test)]

use std::cell::Cell as Shared;
use std::rc::Rc;

use gridplay_life::Pattern;
use gridplay_worker::Host;
use gridplay_worker::protocol::life::{
    Activity, Command, Edit, Event, Film, Source, Status, Turn, View,
};
use gridplay_worker::protocol::{Answer, Area, Cell, News, Picture, Request, Speed, Window};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const WINDOW: Window = Window { left: -8, top: -8, width: 32, height: 32, scale: 0 };

struct Page {
    host: Host,
    time: Rc<Shared<f64>>,
    session: u32,
    status: Status,
    pictures: Vec<Picture>,
    halts: Vec<String>,
    replies: Vec<(u32, Result<Answer, String>)>,
    tickets: u32,
    draws: bool,
}

impl Page {
    fn showing(text: &str) -> Self {
        let time = Rc::new(Shared::new(0.0));
        let clock = Rc::clone(&time);
        let host = Host::new(Rc::new(move || clock.replace(clock.get() + 0.125)));
        let mut page = Self {
            host,
            time,
            session: 0,
            status: Status::default(),
            pictures: vec![],
            halts: vec![],
            replies: vec![],
            tickets: 0,
            draws: true,
        };
        page.open(text);
        page
    }

    fn open(&mut self, text: &str) {
        self.tell(Command::Look(View { window: Some(WINDOW), ..View::default() }));
        self.ask(load(text)).unwrap();
    }

    fn tell(&mut self, command: Command) -> u32 {
        self.tickets += 1;
        self.host.receive(Request {
            session: self.session,
            ticket: self.tickets,
            body: Some(command),
        });
        self.tickets
    }

    /// One round of work. Returns how long the worker would then sleep.
    fn round(&mut self) -> Option<f64> {
        let mut rest = self.host.work();
        for report in self.host.take_reports() {
            match report.news {
                _ if report.session != self.session => {}
                News::Reply(ticket, outcome) => self.replies.push((ticket, outcome)),
                News::Life(Event::Status(status)) => self.status = status,
                News::Life(Event::Halt(message)) => self.halts.push(message),
                News::Life(Event::Picture(picture)) => {
                    self.pictures.push(picture);
                    if self.draws {
                        self.tell(Command::Drawn);
                        rest = Some(0.0);
                    }
                }
                News::Life(_) => {}
            }
        }
        rest
    }

    fn wait(&mut self, milliseconds: f64) {
        let end = self.time.get() + milliseconds;
        while self.time.get() < end {
            let rest = self.round().unwrap_or(f64::MAX);
            self.time.set((self.time.get() + rest).min(end.max(self.time.get())));
        }
    }

    fn reply_to(&mut self, ticket: u32) -> Result<Answer, String> {
        loop {
            self.round();
            if let Some(index) = self.replies.iter().position(|(known, _)| *known == ticket) {
                return self.replies.remove(index).1;
            }
        }
    }

    fn ask(&mut self, command: Command) -> Result<Answer, String> {
        let ticket = self.tell(command);
        self.reply_to(ticket)
    }

    fn file(&mut self, command: Command) -> Vec<u8> {
        let Ok(Answer::File(bytes)) = self.ask(command) else { panic!("no file") };
        bytes
    }

    fn pattern(&mut self) -> Pattern {
        Pattern::read(&self.file(Command::Pack(u32::MAX))).unwrap().pattern
    }
}

fn load(text: &str) -> Command {
    Command::Edit(Edit::Load { source: Source::File(text.into()), rule: None })
}

const GLIDER: &str = "#N Glider\nbo$2bo$3o!";
const R_PENTOMINO: &str = "b2o$2o$bo!";

#[test]
fn paused_or_out_of_sight_there_is_nothing_to_do() {
    let mut page = Page::showing(GLIDER);
    page.wait(100.0);
    assert_eq!(page.round(), None);
    page.tell(Command::Play);
    assert!(page.round().is_some());
    page.tell(Command::Look(View::default()));
    assert_eq!(page.round(), None);
}

#[test]
fn play_keeps_its_pace_with_one_picture_in_flight() {
    let mut page = Page::showing(GLIDER);
    (page.draws, page.pictures) = (false, vec![]);
    page.tell(Command::SetSpeed(Speed::PerSecond(30)));
    page.tell(Command::Play);
    page.wait(1990.0);
    page.ask(Command::Pause).unwrap();
    assert_eq!((page.status.generation, page.pictures.len()), (60, 1));
}

#[test]
fn a_heavy_session_does_not_starve_a_light_one() {
    let mut page = Page::showing("x = 2, y = 2, rule = B2/S\n2o$2o!");
    page.tell(Command::Edit(Edit::Soup { side: 256, seed: 1 }));
    page.tell(Command::GoTo(1 << 40));
    page.session = 1;
    page.open(GLIDER);
    page.tell(Command::Play);
    page.wait(200.0);
    assert!(page.status.generation >= 3);
}

#[test]
fn a_cancelled_journey_leaves_a_true_generation() {
    let mut page = Page::showing(GLIDER);
    page.ask(Command::Edit(Edit::Soup { side: 512, seed: 1 })).unwrap();
    let journey = page.tell(Command::GoTo(1 << 14));
    page.round();
    page.tell(Command::Pause);
    assert!(matches!(page.reply_to(journey), Ok(Answer::Cancelled)));
    let cancelled = page.pattern();
    page.tell(Command::Edit(Edit::Reset));
    page.ask(Command::GoTo(cancelled.generation)).unwrap();
    assert_eq!(page.pattern(), cancelled);
}

#[test]
fn time_goes_back_as_far_as_the_last_edit() {
    let mut page = Page::showing(R_PENTOMINO);
    page.ask(Command::GoTo(1104)).unwrap();
    page.ask(Command::StepBack).unwrap();
    assert_eq!(
        (page.status.generation, page.status.population, page.status.timeline),
        (1103, 116, (0, 1104))
    );
    page.tell(Command::Edit(Edit::Toggle(Cell { x: 900, y: 0 })));
    assert!(page.ask(Command::StepBack).err().unwrap().contains("generation 1103"));
}

#[test]
fn steps_back_add_up_even_while_one_is_being_replayed() {
    let mut page = Page::showing(GLIDER);
    page.ask(Command::GoTo(1000)).unwrap();
    page.tell(Command::StepBack);
    page.ask(Command::StepBack).unwrap();
    assert_eq!(page.status.generation, 998);
}

#[test]
fn reset_keeps_what_was_drawn_before_the_run() {
    let mut page = Page::showing("2o!");
    page.tell(Command::Edit(Edit::Toggle(Cell { x: 2, y: 0 })));
    page.ask(Command::Advance(5)).unwrap();
    page.ask(Command::Edit(Edit::Reset)).unwrap();
    assert_eq!(page.pattern(), "3o!".parse().unwrap());
}

#[test]
fn a_refusal_changes_nothing() {
    let mut page = Page::showing(GLIDER);
    let before = (page.pattern(), page.status.clone());
    let everywhere =
        Area::spanning(Cell { x: i64::MIN, y: i64::MIN }, Cell { x: i64::MAX, y: i64::MAX });
    for command in [
        load("x = 1, y = 1\n2o%!"),
        Command::Edit(Edit::SetRule("B2/S/C3".to_owned())),
        Command::Edit(Edit::Fill { area: everywhere, seed: 0 }),
        Command::GoTo(u64::MAX),
        Command::StepBack,
    ] {
        assert!(page.ask(command).is_err());
        assert_eq!((page.pattern(), page.status.clone()), before);
    }
}

#[test]
fn at_the_memory_limit_play_stops_and_the_cells_can_be_saved() {
    let mut page = Page::showing("x = 2, y = 3, rule = B2/S\n2o$bo$o!");
    page.tell(Command::SetMemoryLimit(1 << 18));
    page.tell(Command::SetSpeed(Speed::Max));
    page.tell(Command::Play);
    while page.halts.is_empty() {
        page.wait(100.0);
    }
    assert!(page.halts[0].contains("memory limit of 256 KiB"));
    assert_eq!(
        (page.pattern().cells.population(), page.status.activity),
        (page.status.population, Activity::Paused)
    );
}

#[test]
fn stillness_is_noticed_and_blinking_is_not_mistaken_for_it() {
    for (text, is_still) in [("2o$o!", true), ("3o!", false)] {
        let mut page = Page::showing(text);
        page.ask(Command::Advance(2)).unwrap();
        assert_eq!(page.status.is_still, is_still);
    }
}

#[test]
fn play_loops_at_the_chosen_generation() {
    let mut page = Page::showing(GLIDER);
    page.tell(Command::SetLoop(Some(4)));
    page.tell(Command::Play);
    page.wait(2000.0);
    assert!(page.status.generation <= 4 && page.pictures.len() > 25);
}

#[test]
fn a_view_that_strobes_is_slowed_until_flashing_is_allowed() {
    let stripes: String = (0..10).map(|_| "bob".repeat(10) + "3$").collect();
    let mut page = Page::showing(&format!("x = 30, y = 30, rule = B12345678/S:T30,30\n{stripes}!"));
    page.tell(Command::Play);
    page.wait(3000.0);
    assert!(page.status.is_calmed && page.pictures.len() < 14, "{}", page.pictures.len());
    page.tell(Command::Look(View {
        window: Some(WINDOW),
        allows_flashing: true,
        ..View::default()
    }));
    page.wait(3000.0);
    assert!(!page.status.is_calmed && page.pictures.len() > 45);
}

#[test]
fn trails_mark_the_newborn_and_the_dead() {
    let mut page = Page::showing("3o!");
    page.tell(Command::Look(View { window: Some(WINDOW), shows_trails: true, ..View::default() }));
    page.wait(10.0);
    page.ask(Command::Advance(1)).unwrap();
    let shade = |x: usize, y: usize| page.pictures.last().unwrap().shades[(y + 8) * 32 + x + 8];
    assert_eq!(
        [shade(0, 0), shade(1, 0), shade(1, 1)],
        [Picture::FRESH_TRAIL, 255, Picture::NEWBORN]
    );
}

#[test]
fn a_film_of_a_blinker_is_one_period_long() {
    let palette = (0..=255).flat_map(|shade| [shade; 3]).collect();
    let film = Film {
        window: WINDOW,
        size: (64, 64),
        origin: (0.0, 0.0),
        pitch: (0.5, 0.5),
        shear: 0.0,
        frames: 9,
        speed: Speed::default(),
        palette,
    };
    let file = Page::showing("3o!").file(Command::Film(film));
    let frames: Vec<_> =
        gif::Decoder::new(&file[..]).unwrap().into_iter().map(Result::unwrap).collect();
    let lit: Vec<_> = frames
        .iter()
        .map(|frame| frame.buffer.iter().filter(|&&shade| shade > 0).count())
        .collect();
    assert_eq!(lit, [12, 12]);
}

#[test]
fn four_turns_of_a_selection_bring_it_back() {
    let mut page = Page::showing(GLIDER);
    let (before, mut area) =
        (page.pattern(), Area::spanning(Cell { x: -4, y: -1 }, Cell { x: 3, y: 3 }));
    for turns in 1..=4 {
        page.ask(Command::Edit(Edit::Turn(area, Turn::Clockwise))).unwrap();
        area = area.turned(Turn::Clockwise);
        assert_eq!(
            (page.pattern() == before, page.pattern().cells.inside(area.into()).population()),
            (turns == 4, 5)
        );
    }
}

fn commands() -> impl Strategy<Value = Vec<Command>> {
    let cell = || (-40..40i64, -40..40i64).prop_map(|(x, y)| Cell { x, y });
    let area = || (cell(), cell()).prop_map(|(a, b)| Area::spanning(a, b));
    let turn =
        prop::sample::select(vec![Turn::Clockwise, Turn::FlipHorizontal, Turn::FlipVertical]);
    let edit = prop_oneof![
        Just(Edit::Clear),
        Just(Edit::Reset),
        Just(Edit::Load { source: Source::Catalogue("acorn".to_owned()), rule: None }),
        prop::sample::select(vec!["B36/S23", "B3/S23:T20,20", "B03/S23"])
            .prop_map(|rule| Edit::SetRule(rule.to_owned())),
        cell().prop_map(Edit::Toggle),
        cell().prop_map(Edit::Place),
        (cell(), cell(), any::<bool>()).prop_map(|(from, to, is_alive)| Edit::Stroke {
            from,
            to,
            is_alive,
            continues: false
        }),
        area().prop_map(Edit::Delete),
        (area(), any::<u64>()).prop_map(|(area, seed)| Edit::Fill { area, seed }),
        (area(), turn).prop_map(|(area, turn)| Edit::Turn(area, turn)),
    ];
    let command = prop_oneof![
        6 => edit.prop_map(Command::Edit),
        1 => area().prop_map(Command::Lift),
        2 => (1..60u64).prop_map(Command::Advance),
        1 => Just(Command::StepBack),
        1 => Just(Command::Play),
        1 => prop::sample::select(vec!["sparse", "tiles", "hashlife"]).prop_map(|name| Command::SetEngine(name.to_owned())),
    ];
    prop::collection::vec(command, 1..16)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn undone_gives_back_the_start_and_redone_the_end(commands in commands()) {
        let mut page = Page::showing(GLIDER);
        let start = page.pattern();
        for command in commands {
            let _ = page.ask(command);
            page.wait(80.0);
        }
        page.ask(Command::Pause).unwrap();
        let end = page.pattern();
        while page.status.can_undo {
            page.ask(Command::Undo).unwrap();
        }
        prop_assert_eq!(page.pattern(), start);
        while page.status.can_redo {
            page.ask(Command::Redo).unwrap();
        }
        prop_assert_eq!(page.pattern(), end);
    }
}
