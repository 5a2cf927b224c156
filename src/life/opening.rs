//! Putting a pattern on the board: from a route, a file, the catalogue or a script.

use std::cell::RefCell;

use gridplay_life::parse_generation;
use gridplay_links::{LifeLink, Origin, Query};
use gridplay_worker::protocol::life::{Command, Edit, Source};
use web_sys::Blob;

use super::{Life, Then};
use crate::browser::{files, late, prefers_stillness, worker};
use crate::embed::{Caller, Method};
use crate::ui::sentence;

const WELCOME: &str = "gosper-gun";

#[derive(Default)]
pub struct Opening {
    /// Whether the first view is still as we set it.
    pub is_welcome: bool,
    pub hides_controls: bool,
    /// Why an element's own pattern is not there, for scripts that ask after it.
    failure: Option<String>,
    query: Query,
    /// Goes up with each opening, so that a slow file cannot overtake a later one.
    turn: u32,
}

impl Life {
    pub(super) fn open_route(&mut self) {
        self.notices.clear();
        self.props.mailbox.hold();
        let kept = self.keeper.resume(&self.props.query, &mut self.notices);
        self.keeper.has_handiwork = kept.is_some();
        let query = kept.unwrap_or_else(|| self.props.query.clone());
        self.opening.is_welcome = query.is_empty() && !self.props.is_embed;
        self.open_query(&query);
    }

    pub(super) fn open_query(&mut self, query: &Query) {
        (self.opening.turn, self.opening.query) = (self.opening.turn + 1, query.clone());
        let mut link = match LifeLink::of(query) {
            Ok(link) => link,
            Err(failure) => return self.finish_opening(Some(failure)),
        };
        link.autoplay |= self.opening.is_welcome;
        let source = match link.origin.take() {
            Some(Origin::Catalogue(name)) => Source::Catalogue(name),
            Some(Origin::Text(text)) => Source::File(text.into_bytes()),
            Some(Origin::Packed(bytes)) => Source::File(bytes),
            // A link could otherwise make the page tell a third party of its visitor.
            Some(Origin::Address(_)) if !self.props.is_embed => {
                return self
                    .finish_opening(Some("The option src works only in embeds.".to_owned()));
            }
            Some(Origin::Address(address)) => {
                let turn = self.opening.turn;
                return files::read_address(
                    address,
                    self.handle.taking(move |life, bytes| match bytes {
                        _ if life.opening.turn != turn => {}
                        Ok(bytes) => life.open_link(Source::File(bytes), link.clone()),
                        Err(failure) => life.finish_opening(Some(failure)),
                    }),
                );
            }
            None if self.opening.is_welcome => Source::Catalogue(WELCOME.to_owned()),
            None => Source::File(b"x = 0, y = 0\n!".to_vec()),
        };
        self.open_link(source, link);
    }

    /// For a new worker, unless it would die as the last one did, for want of late code.
    pub(super) fn open_again(&mut self) {
        if self.opening.failure.as_ref().is_none_or(|failure| !failure.ends_with(late::NOT_LOADED))
        {
            self.notices.clear();
            self.props.mailbox.hold();
            self.open_query(&self.opening.query.clone());
        }
    }

    fn open_link(&mut self, source: Source, link: LifeLink) {
        let (rule, turn) = (link.rule.clone(), self.opening.turn);
        let is_packed = matches!(&source, Source::File(bytes) if bytes.starts_with(&[0x1F, 0x8B]))
            && self.props.query.get("s").is_some();
        self.replace(
            Edit::Load { source, rule },
            Box::new(move |life, failure| {
                if life.opening.turn != turn {
                    return;
                }
                if failure.is_none() {
                    life.adopt(&link);
                }
                life.finish_opening(failure.map(|cause| {
                    if is_packed { format!("This link cannot be opened. {cause}") } else { cause }
                }));
            }),
        );
    }

    fn adopt(&mut self, link: &LifeLink) {
        self.aim(link.centre, link.zoom);
        (self.sight.follows, self.opening.hides_controls) =
            (link.follow, link.hides_controls && self.props.is_embed);
        (self.settings.speed, self.settings.loop_at) =
            (link.speed.unwrap_or_default(), link.loop_at);
        self.tell(Command::SetSpeed(self.settings.speed));
        self.tell(Command::SetLoop(self.settings.loop_at));
        if link.autoplay && !prefers_stillness() {
            self.tell(Command::Play);
        }
    }

    fn finish_opening(&mut self, failure: Option<String>) {
        if let Some(failure) = &failure {
            self.notices.fail(failure);
            self.keeper.set_aside();
        }
        self.opening.failure = failure;
        self.props.mailbox.open(self.handle.taking(Self::on_call));
    }

    /// Puts a new pattern in view. `then` hears of any refusal, which has changed nothing.
    fn replace(&mut self, edit: Edit, then: Then<Option<String>>) {
        let fallback = RefCell::new(matches!(edit, Edit::Load { .. }).then(|| edit.clone()));
        self.try_to(
            Command::Edit(edit),
            Box::new(move |life, outcome| {
                if outcome.is_ok() {
                    life.keeper.fallback = fallback.take();
                    (life.tools.selection, life.tools.ghost, life.opening.failure) =
                        (None, None, None);
                    life.graph = Default::default();
                    life.panel.verdict.clear();
                    life.fit();
                }
                then(life, outcome.err());
            }),
        );
    }

    /// As [`replace`](Self::replace), for something that a person chose.
    pub(super) fn start_afresh(&mut self, edit: Edit) {
        self.notices.clear();
        self.replace(
            edit,
            Box::new(|life, failure| match failure {
                Some(failure) => life.notices.fail(&failure),
                None => {
                    (life.keeper.is_touched, life.opening.is_welcome, life.settings.loop_at) =
                        (true, false, None);
                    life.tell(Command::SetLoop(None));
                    life.keeper.spare_handiwork();
                    life.keep_again();
                }
            }),
        );
    }

    pub(super) fn open(&mut self, source: Source) {
        self.start_afresh(Edit::Load { source, rule: None });
    }

    pub(super) fn open_file(&mut self, file: Blob) {
        files::read(
            file,
            self.handle.taking(|life, bytes| {
                life.notices
                    .unless_failed(bytes)
                    .into_iter()
                    .for_each(|bytes| life.open(Source::File(bytes)));
            }),
        );
    }

    /// A method of `<gridplay-life>`.
    fn on_call(&mut self, (method, caller): (Method, Caller)) {
        let caller = RefCell::new(caller);
        let answer = move |life: &mut Self, failure: Option<String>| {
            let failure = failure.or(life.opening.failure.clone());
            caller.borrow_mut().answer(failure.as_deref().map_or(Ok(&life.status), Err));
        };
        let command = match method {
            Method::Load(bytes) => {
                // A script's pattern can be of any format, and is often run far.
                worker::fetch_ahead();
                self.notices.clear();
                return self.replace(
                    Edit::Load { source: Source::File(bytes), rule: None },
                    Box::new(answer),
                );
            }
            Method::Advance(text) => match parse_generation(&text) {
                Ok(count) => Command::Advance(count),
                Err(error) => return answer(self, Some(sentence(&error.to_string()))),
            },
            Method::Play => Command::Play,
            Method::Pause => Command::Pause,
            Method::Status => Command::ReportStatus,
        };
        self.try_to(command, Box::new(move |life, outcome| answer(life, outcome.err())));
    }
}
