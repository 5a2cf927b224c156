//! [`Learn`]: opens what the address names, and routes each action to its part.

use std::rc::Rc;

use gridplay_links::{Address, Challenge, GameKind, LifeLink, Origin, Query, Tab};
use gridplay_protocol::Error;
use gridplay_protocol::life::{PackedStart, Puzzle, SetPuzzle};
use gridplay_words::t;

use super::class::inbox::{self, Inbox};
use super::class::{self, Class};
use super::course::Course;
use super::daily::Day;
use super::hand_out::HandOut;
use super::learners::{Choice, Learners};
use super::lesson;
use super::maker::{self, Maker};
use super::note::{self, Note};
use super::screen::{Screen, Subject};
use super::worksheet::{self, Worksheet};
use crate::game::Game;
use crate::gestures::DoubleTapGuard;
use crate::host::{ClipboardUse, Config, Effect, HostEvent, PageEffect, PageEvent};
use crate::life::action::{self as life, OwnerAction};
use crate::life::board::link::{LINK_LIMITS, route_of};
use crate::life::challenge::{attempt, draft};
use crate::life::game::{Life, run};
use crate::life::keys::Keymap;
use crate::progress_store::Better;
use crate::share;
use crate::text::explain;
use crate::tictactoe::lessons;

/// Everything that can happen to the Learn tab.
#[derive(Clone, Debug, derive_more::From)]
#[allow(clippy::large_enum_variant, reason = "actions are handled as they come, and never stored")]
pub enum Action {
    Life(life::Action),
    #[from]
    Lesson(lesson::Action),
    #[from]
    Attempt(attempt::Action),
    #[from]
    Learner(Choice),
    #[from]
    Thinking(lessons::Input),
    #[from]
    Maker(maker::Action),
    #[from]
    Class(class::Action),
    #[from]
    Worksheet(worksheet::Action),
    #[from]
    Offer(share::Action),
    /// Next, Skip or Back, with the address that it leads to.
    GoTo(String),
    CopyLink,
    Embed,
    HandIn,
    /// Copies a line about the puzzle of the day.
    CopyResult,
    CloseOffer,
    OpenWorksheet,
    OpenFullBoard,
    Packed(Option<Box<PackedStart>>),
    PuzzleSet(Day, Result<Puzzle, Error>),
}

impl<T: Into<life::Action>> From<T> for Action {
    fn from(action: T) -> Self {
        Self::Life(action.into())
    }
}

impl OwnerAction for Action {}

impl Keymap for Action {}

pub struct Learn {
    pub(super) life: Life<Action>,
    pub(super) learners: Learners,
    pub(super) screen: Screen,
    pub(super) worksheet: Option<Worksheet>,
    pub(super) hand_out: HandOut,
    /// Whether what is on offer is the learner's own answers.
    pub(super) is_handing_in: bool,
    /// Whether a name is being asked for because a hand-in needs one.
    pub(super) needs_name: bool,
    /// The options of the address, but for `worksheet`.
    query: Query,
    wants_worksheet: bool,
    /// Whether they are to be opened once the progress has been read.
    is_opening: bool,
    note: Note,
    inbox: Inbox,
    guard: DoubleTapGuard<()>,
}

impl Game for Learn {
    const KIND: GameKind = GameKind::Life;
    type Action = Action;

    fn new(config: Config) -> Self {
        let mut life = Life::start(config);
        life.shows_remarks = false;
        Self {
            life,
            learners: Learners::new(),
            screen: Screen::Nothing,
            worksheet: None,
            hand_out: HandOut::default(),
            is_handing_in: false,
            needs_name: false,
            query: Query::default(),
            wants_worksheet: false,
            is_opening: false,
            note: Note::default(),
            inbox: Inbox::default(),
            guard: DoubleTapGuard::default(),
        }
    }

    fn update(&mut self, now: f64, action: Action) -> Vec<Effect> {
        run(self, now, action, |it| &mut it.life.cx, Self::handle, Self::settle)
    }
}

impl Learn {
    fn handle(&mut self, action: Action) {
        if matches!(
            action,
            Action::Lesson(lesson::Action::Input(_)) | Action::Attempt(attempt::Action::Input(_))
        ) {
            self.guard = DoubleTapGuard::default();
        }
        let cx = &mut self.life.cx;
        match (action, &mut self.screen) {
            (Action::Life(action), _) => self.handle_life(action),
            (Action::Lesson(action), Screen::Lesson(open)) => {
                open.handle(action, &mut self.life.director())
            }
            (Action::Attempt(action), _) => self.on_attempt(action),
            (Action::Thinking(input), Screen::Thinking(exercise)) => {
                self.guard = DoubleTapGuard::default();
                exercise.handle(input, cx.random_seed());
                if let Some(answer) = exercise.answer() {
                    self.learners.keep_answer(exercise.step.id, "best", &answer, cx);
                    self.learners.record(exercise.step.id, 1, Better::Newer, cx);
                }
                self.note.set_exercise(Some(exercise), cx);
            }
            (Action::Learner(choice), _) => self.on_choice(choice),
            (Action::Maker(action), Screen::Maker(maker)) => {
                let is_new = maker.handle(action, cx);
                self.hand_out = HandOut::default();
                self.note.set_draft(&self.query, maker.options(), cx);
                if is_new {
                    self.open_board();
                }
            }
            (Action::Class(action), Screen::Class(class)) => {
                class.handle(action, cx);
                self.inbox.keep_those_in(&class.view().pasted, cx);
                self.note.set_pasted(&class.view().pasted, cx);
            }
            (Action::Worksheet(action), _) => self.on_worksheet(action),
            (Action::Offer(action), _) => self.hand_out.offering.handle(action, cx),
            (Action::GoTo(address), _) => {
                if !self.guard.is_echo((), cx.now) {
                    cx.effect(PageEffect::Navigate(address));
                }
            }
            (Action::CopyLink, screen) => {
                self.is_handing_in = false;
                if let Some(address) = screen.address() {
                    self.hand_out.offer_link(cx.site.link_in_language(address), cx);
                }
            }
            (Action::Embed, Screen::Maker(maker)) => {
                maker.finished().iter().for_each(|it| self.hand_out.offer_embed(it, cx));
            }
            (Action::HandIn, _) => self.hand_in(),
            (Action::CopyResult, _) => {
                let (line, address) = (self.result_line(), self.screen.address());
                if let Some((line, address)) = line.zip(address) {
                    let text = format!("{line} {}", self.life.cx.site.link(address));
                    self.life.cx.effect(PageEffect::WriteClipboard(ClipboardUse::Post, text));
                }
            }
            (Action::CloseOffer, _) => self.hand_out = HandOut::default(),
            (Action::OpenWorksheet, _) => self.show_worksheet(true),
            (Action::OpenFullBoard, _) => {
                cx.request(LINK_LIMITS, |it| Action::Packed(it.map(Box::new)))
            }
            (Action::Packed(start), _) => {
                let origin = start.map(|it| Origin::Packed(it.files.start));
                let mut route = route_of(&LifeLink { origin, ..LifeLink::default() });
                // The Life tab stays as it was left if it is given the same link again.
                route.query.push("opened", &(cx.now as u64).to_string());
                cx.effect(PageEffect::Navigate(route.to_string()));
            }
            (Action::PuzzleSet(day, puzzle), &mut Screen::AwaitingPuzzle(awaited))
                if day == awaited =>
            {
                let open = |it| {
                    Screen::of_challenge(
                        Subject::Daily(day),
                        Rc::new(day.challenge(it)),
                        &self.learners,
                    )
                };
                self.screen = puzzle.map_or_else(|error| Screen::Refused(explain(&error)), open);
                self.open_board();
            }
            // These were meant for a screen that has since been left.
            (
                Action::Lesson(_)
                | Action::Thinking(_)
                | Action::Maker(_)
                | Action::Class(_)
                | Action::Embed
                | Action::PuzzleSet(..),
                _,
            ) => {}
        }
    }

    fn handle_life(&mut self, action: life::Action) {
        let cx = &mut self.life.cx;
        let life::Action::Host(event) = action else { return drop(self.life.handle(action)) };
        match event {
            HostEvent::Open(query) => {
                if let Screen::Nothing = self.screen {
                    cx.effect(PageEffect::ReadText(note::SLOT));
                }
                let wanted =
                    std::mem::replace(&mut self.wants_worksheet, query.get("worksheet").is_some());
                if query.get("answers").is_some() {
                    cx.effect(PageEffect::ReadText(inbox::SLOT));
                }
                let query = query.without(&["worksheet"]);
                // The screen under a worksheet stays as it is, unless nobody has said who is learning.
                if wanted == self.wants_worksheet
                    || query != self.query
                    || self.learners.name().is_none() && !matches!(self.screen, Screen::Maker(_))
                    || matches!(self.screen, Screen::Nothing)
                {
                    (self.query, self.is_opening) = (query, true);
                    self.learners.store.refresh(cx);
                }
            }
            HostEvent::Page(event) => self.on_page(event),
            event => drop(self.life.handle(event.into())),
        }
    }

    fn on_page(&mut self, event: PageEvent) {
        let cx = &mut self.life.cx;
        match event {
            PageEvent::TextRead(note::SLOT, text) => {
                self.note = Note::parse(&text.unwrap_or_default())
            }
            PageEvent::TextRead(inbox::SLOT, text) => self.inbox.on_read(text, cx.now),
            PageEvent::TextRead(_, stored) => {
                self.learners.store.on_read(stored.as_deref(), cx);
                if std::mem::take(&mut self.is_opening) {
                    self.resume();
                    self.open();
                }
            }
            PageEvent::TextRefused(note::SLOT | inbox::SLOT) => {}
            PageEvent::TextRefused(_) => self.learners.store.on_refused(),
            PageEvent::ClipboardWritten { what: ClipboardUse::Offer, has_worked } => {
                self.hand_out.offering.on_copied(has_worked)
            }
            PageEvent::ClipboardWritten { has_worked, .. } => cx.notices.remark(if has_worked {
                t!("learn-result-copied")
            } else {
                t!("learn-copy-refused")
            }),
            PageEvent::Leaving | PageEvent::Storage(_) | PageEvent::ClipboardRead(_) => {}
        }
    }

    /// Goes on with the learner from before a reload. An iframe asks for no name.
    fn resume(&mut self) {
        let noted = self.note.learner().map(str::to_owned);
        let is_known = |name: &String| name.is_empty() || self.learners.names().contains(name);
        let name = if self.life.cx.capabilities.has_learners {
            noted.filter(is_known)
        } else {
            Some(String::new())
        };
        if let (Screen::Nothing, Some(name)) = (&self.screen, name) {
            self.learners.choose(Choice::Name(name), &mut self.life.cx);
        }
    }

    fn on_choice(&mut self, choice: Choice) {
        // Whoever gives a name in order to hand in goes on with the same drawing.
        let is_handing_in = std::mem::take(&mut self.needs_name);
        let cx = &mut self.life.cx;
        if let Choice::RemoveEveryone = choice {
            self.inbox.clear(cx);
        }
        match choice {
            Choice::Name(name) if is_handing_in => self.learners.claim(&name, cx),
            choice => self.learners.choose(choice, cx),
        }
        self.note.set_learner(self.learners.name(), cx);
        if !is_handing_in {
            self.open();
        } else if self.learners.name() != Some("") {
            self.hand_in();
        }
    }

    fn hand_in(&mut self) {
        let cx = &mut self.life.cx;
        match self.screen.hand_in(&self.learners) {
            None => cx.notices.remark(t!("learn-nothing-to-hand-in")),
            Some(hand_in) if hand_in.name.is_empty() => self.needs_name = true,
            Some(hand_in) => {
                self.is_handing_in = true;
                let address = Address::in_learn("answers", &hand_in.code());
                self.hand_out.offer_link(cx.site.link(address), cx);
            }
        }
    }

    pub(super) fn result_line(&self) -> Option<String> {
        let Screen::Challenge(Subject::Daily(day), attempt) = &self.screen else { return None };
        day.line(attempt, &self.learners, Day::today(&self.life.cx).streak(&self.learners))
    }

    fn open(&mut self) {
        let cx = &mut self.life.cx;
        cx.notices.clear();
        self.worksheet.take().into_iter().for_each(|it| it.cancel(cx));
        if let Screen::Maker(maker) = &mut self.screen {
            maker.stop(cx);
        }
        (self.hand_out, self.needs_name) = (HandOut::default(), false);
        let is_reload = matches!(self.screen, Screen::Nothing);
        self.screen = self.named_screen().unwrap_or_else(Screen::Refused);
        match &mut self.screen {
            Screen::Thinking(exercise) if is_reload => self.note.resume(exercise),
            _ => self.note.set_exercise(None, &mut self.life.cx),
        }
        self.open_board();
    }

    fn named_screen(&mut self) -> Result<Screen, String> {
        let (query, note, learners, cx) =
            (&self.query, &self.note, &self.learners, &mut self.life.cx);
        if let Some(code) = query.get("make") {
            let options = match note.draft(query) {
                Some(typed) => typed,
                None if code.is_empty() => draft::draft_of(None, None),
                None => Challenge::unpack(code)?,
            };
            return Ok(Screen::Maker(Maker::new(options, cx)));
        } else if query.get("class").or(query.get("answers")).is_some() {
            let pasted = match query.get("answers") {
                Some(code) => {
                    self.inbox.add(code, cx);
                    self.inbox.added_to(note.pasted(), &cx.site)
                }
                None => note.pasted().to_owned(),
            };
            cx.follow_up(class::Action::Paste(pasted));
            return Ok(Screen::Class(Class::default()));
        }
        let challenge = query.get("challenge").map(Challenge::from_code).transpose()?;
        let day = query.read("puzzle", |text| Day::named(text, cx))?;
        let course =
            query.read("course", |name| name.parse::<Course>().or(Err("use life or thinking")))?;
        if learners.name().is_none() && !self.wants_worksheet {
            Ok(Screen::Who)
        } else if let Some(challenge) = challenge {
            Ok(Screen::of_challenge(Subject::Link(challenge.id()), Rc::new(challenge), learners))
        } else if let Some(day) = day {
            cx.run_job(SetPuzzle(day.number()), move |it| Action::PuzzleSet(day, it));
            Ok(Screen::AwaitingPuzzle(day))
        } else if let Some(named) = query.get("step").and_then(|id| Screen::of_step(id, learners)) {
            Ok(named)
        } else {
            if query.get("step").is_some() {
                cx.notices.fail(t!("learn-unknown-step"));
            }
            let steps = course.unwrap_or_default().steps();
            let first_undone =
                steps.iter().find(|step| learners.get(step.id).is_none()).or(steps.first());
            Ok(first_undone
                .and_then(|it| Screen::of_step(it.id, learners))
                .unwrap_or(Screen::Nothing))
        }
    }

    fn open_board(&mut self) {
        let Life { cx, loader, board, .. } = &mut self.life;
        match self.screen.options() {
            Some(options) => drop(loader.open_link(&options, None, cx)),
            None => board.pause(cx),
        }
    }

    fn on_attempt(&mut self, action: attempt::Action) {
        if let attempt::Action::Input(_) = action {
            self.hand_out = HandOut::default();
        }
        let director = &mut self.life.director();
        let Some(attempt) = self.screen.attempt_mut() else { return };
        let drawn = attempt.standing().drawn.clone();
        let event = attempt.handle(action, director);
        let Screen::Challenge(subject, attempt) = &self.screen else { return };
        if attempt.standing().drawn != drawn {
            self.learners.keep_answer(
                &subject.id(),
                "cells",
                &attempt.standing().drawn,
                director.cx,
            );
        }
        if let Some(event) = event {
            if let Subject::Daily(day) = subject {
                day.note(event, &mut self.learners, director.cx);
            }
            self.learners.note(&subject.id(), event, attempt, director.cx);
        }
    }

    /// A worksheet has an address of its own, so that the browser's Back closes it. An iframe's has none.
    fn show_worksheet(&mut self, shows: bool) {
        if !self.life.cx.capabilities.has_learners {
            self.wants_worksheet = shows;
            return;
        }
        let mut query = self.query.clone();
        if shows {
            query.push("worksheet", "1");
        }
        self.life.cx.effect(PageEffect::Navigate(Address { tab: Tab::Learn, query }.to_string()));
    }

    fn settle_worksheet(&mut self) {
        let Life { cx, board, loader, .. } = &mut self.life;
        let is_hexagonal = board.status().is_hexagonal;
        if !self.wants_worksheet {
            return self.worksheet.take().into_iter().for_each(|it| it.cancel(cx));
        } else if self.is_opening || self.screen.attempt_mut().is_some() && loader.is_opening() {
            return;
        }
        self.worksheet = match &self.screen {
            _ if self.worksheet.is_some() => return,
            Screen::Lesson(open) => open.is_examined().then(|| Worksheet::of_lesson(open, cx)),
            Screen::Thinking(exercise) => Some(Worksheet::of_exercise(exercise)),
            Screen::Challenge(subject, attempt) => {
                let (challenge, standing) = (attempt.challenge(), attempt.standing());
                let costs_star = challenge.star.is_some()
                    && !standing.is_helped
                    && !standing.has_star(challenge);
                let own = self.learners.best_answer(&subject.id());
                // The course's words say again what the sheet says of the terms.
                let text = if let Subject::Course(_) = subject {
                    String::new()
                } else {
                    challenge.text.clone()
                };
                Some(Worksheet::of_challenge(
                    Rc::new(Challenge { text, ..Challenge::clone(challenge) }),
                    own,
                    costs_star,
                    is_hexagonal,
                    cx,
                ))
            }
            Screen::Maker(maker) => maker
                .finished()
                .map(|it| Worksheet::of_challenge(Rc::new(it), None, false, is_hexagonal, cx)),
            _ => None,
        };
    }

    fn on_worksheet(&mut self, action: worksheet::Action) {
        let cx = &mut self.life.cx;
        match (&action, &mut self.screen) {
            (worksheet::Action::Close, _) => return self.show_worksheet(false),
            (worksheet::Action::ShowKey(true), Screen::Challenge(subject, attempt)) => {
                attempt.give_up_star();
                self.learners.note(&subject.id(), attempt::Event::Hinted, attempt, cx);
            }
            _ => {}
        }
        if let Some(worksheet) = &mut self.worksheet {
            worksheet.handle(action, cx);
        }
    }

    fn settle(&mut self) {
        let (director, mut marks) = (&mut self.life.director(), Vec::new());
        if let Screen::Lesson(open) = &mut self.screen {
            open.settle(director);
            marks = open.marks();
            if open.is_answered() && self.learners.get(open.lesson.id).is_none() {
                self.learners.record(open.lesson.id, 1, Better::Newer, director.cx);
            }
        } else if let Some(attempt) = self.screen.attempt_mut() {
            attempt.settle(director);
        }
        self.settle_worksheet();
        self.life.annotations.set_given(marks);
        self.life.settle(false);
        self.life.cx.notices.set_warning(self.learners.store.warning());
    }
}
