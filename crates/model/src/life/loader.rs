//! Puts a pattern on the board: from a link, a file, the catalogue, a script or the backup.

use gridplay_links::{LifeLink, Origin, Query, SavedGame};
use gridplay_protocol::Error;
use gridplay_protocol::life::{Activity, Edit, Source};

use super::backup::Backup;
use super::board::Board;
use super::playback::Playback;
use super::viewer::Viewer;
use super::{Context, calls, explorer};
use crate::host::{CallId, Effect};
use crate::library::{self, StorageRequest};
use crate::text::{grouped, sentence};

const WELCOME_PATTERN: &str = "gosper-gun";

#[derive(Clone, Debug)]
pub enum Action {
    /// Something that a person chose.
    Open(Source),
    Soup {
        side: u32,
    },
    /// A file that a person chose could not be read.
    Unreadable(String),
    Loaded(Box<Load>, Result<(), Error>),
}

/// A request to replace the board, kept whole so that it can be sent again.
#[derive(Clone, Debug)]
pub struct Load {
    source: Source,
    rule: Option<String>,
    purpose: Purpose,
}

#[derive(Clone, Debug)]
enum Purpose {
    Link { number: u32, options: LifeLink, is_packed: bool },
    Person,
    Script(CallId),
    Recovery,
}

/// The parts that a new pattern bears on.
pub struct Parts<'a> {
    pub board: &'a mut Board,
    pub backup: &'a mut Backup,
    pub playback: &'a mut Playback,
    pub viewer: &'a mut Viewer,
}

#[derive(Default)]
pub struct Loader {
    /// Goes up with each link, so that a slow one cannot overtake a later one.
    link_number: u32,
    state: State,
    is_welcome: bool,
    hides_controls: bool,
}

#[derive(Default)]
enum State {
    #[default]
    Opening,
    Fetching(LifeLink),
    Open,
    /// Scripts that ask after the pattern are told why it is not there.
    Failed(String),
}

impl Loader {
    pub fn is_opening(&self) -> bool {
        matches!(self.state, State::Opening | State::Fetching(_))
    }

    pub fn failure(&self) -> Option<&str> {
        if let State::Failed(failure) = &self.state { Some(failure) } else { None }
    }

    /// Whether the board is the first view, still as we set it.
    pub fn is_welcome(&self, board: &Board) -> bool {
        self.is_welcome && !board.autosave.is_touched()
    }

    pub fn hides_controls(&self) -> bool {
        self.hides_controls
    }

    /// Another link is on its way, and any that is still opening no longer matters.
    pub fn expect_link(&mut self) {
        self.link_number += 1;
        self.state = State::Opening;
    }

    /// The link that was expected is not coming, and the board stays.
    pub fn expect_nothing(&mut self) {
        self.state = State::Open;
    }

    pub fn open_link(&mut self, query: &Query, cx: &mut Context) {
        self.expect_link();
        self.is_welcome = query.is_empty() && cx.capabilities.shows_welcome;
        let mut options = match LifeLink::of(query) {
            Ok(options) => options,
            Err(failure) => return self.fail(failure, cx),
        };
        options.autoplay = options.autoplay.or(self.is_welcome.then_some(true));
        let is_packed = matches!(options.origin, Some(Origin::Packed(_)));
        let source = match options.origin.take() {
            Some(Origin::Catalogue(name)) => Source::Catalogue(name),
            Some(Origin::Text(text)) => Source::File(text.into_bytes()),
            Some(Origin::Packed(bytes)) => Source::File(bytes),
            Some(Origin::Address(address)) if cx.capabilities.may_fetch => {
                self.state = State::Fetching(options);
                return cx.effect(Effect::Fetch { id: self.link_number, address });
            }
            Some(Origin::Address(_)) => {
                return self.fail("The option src works only in embeds.".to_owned(), cx);
            }
            None if self.is_welcome => Source::Catalogue(WELCOME_PATTERN.to_owned()),
            None => {
                options.rule.get_or_insert_with(|| "B3/S23".to_owned());
                Source::Empty
            }
        };
        self.load_link(source, options, is_packed, cx);
    }

    pub fn on_fetched(&mut self, id: u32, result: Result<Vec<u8>, String>, cx: &mut Context) {
        let State::Fetching(options) = &self.state else { return };
        match result {
            _ if id != self.link_number => {}
            Ok(bytes) => self.load_link(Source::File(bytes), options.clone(), false, cx),
            Err(failure) => self.fail(failure, cx),
        }
    }

    fn load_link(&self, source: Source, options: LifeLink, is_packed: bool, cx: &mut Context) {
        let rule = options.rule.clone();
        let purpose = Purpose::Link { number: self.link_number, options, is_packed };
        Load { source, rule, purpose }.send(cx);
    }

    pub fn load_for_script(bytes: Vec<u8>, call: CallId, cx: &mut Context) {
        cx.notices.clear();
        Load { source: Source::File(bytes), rule: None, purpose: Purpose::Script(call) }.send(cx);
    }

    /// Gives a new worker what the old one had. Returns whether that is the very same board.
    pub fn recover(parts: Parts, cx: &mut Context) -> bool {
        let was_playing = parts.board.activity() == Activity::Playing;
        parts.playback.send_settings(cx);
        let Some(recovery) = parts.backup.recovery(parts.board.status()) else { return true };
        Load { source: recovery.source, rule: recovery.rule, purpose: Purpose::Recovery }.send(cx);
        if was_playing {
            parts.board.play(cx);
        }
        cx.notices.remark(if parts.backup.is_too_large() && !recovery.is_exact {
            "The engine stopped and has been started again. The pattern was too large to keep as it ran, so it is back at an earlier moment."
        } else {
            "The engine stopped and has been started again, with your pattern."
        });
        recovery.is_exact
    }

    pub fn handle(&mut self, action: Action, parts: Parts, cx: &mut Context) {
        match action {
            Action::Open(Source::File(bytes)) if SavedGame::is_file(&bytes) => {
                cx.follow_up(library::Action::Import(Ok(bytes)));
            }
            Action::Open(source) => {
                cx.notices.clear();
                parts.board.autosave.before_opening(cx);
                Load { source, rule: None, purpose: Purpose::Person }.send(cx);
            }
            Action::Soup { side } => {
                let seed = cx.random_seed().into();
                cx.follow_up(Action::Open(Source::Soup { side, seed }));
            }
            Action::Unreadable(failure) => cx.notices.fail(&failure),
            Action::Loaded(load, Ok(())) => self.on_loaded(*load, parts, cx),
            Action::Loaded(load, Err(error)) => self.on_refused(*load, &error, cx),
        }
    }

    fn on_loaded(&mut self, load: Load, parts: Parts, cx: &mut Context) {
        let Parts { board, backup, playback, viewer } = parts;
        let Load { source, rule, purpose } = load;
        // A soup takes the rule that was in force, which a new worker will not have.
        let is_ruleless = matches!(source, Source::Soup { .. } | Source::Empty);
        let rule = if is_ruleless { Some(board.status().rule.clone()) } else { rule };
        backup.on_loaded(source, rule, board.status());
        match purpose {
            Purpose::Recovery => return,
            Purpose::Link { number, .. } if number != self.link_number => return,
            Purpose::Link { options, .. } => {
                viewer.aim(options.centre, options.zoom, board.status());
                viewer.set_follows(options.follow == Some(true), board.status());
                playback.set_speed(options.speed.unwrap_or_default(), cx);
                playback.set_loop(options.loop_at, cx);
                check_loop(options.loop_at, board.status().generation, cx);
                if options.autoplay == Some(true) && !cx.environment.prefers_reduced_motion {
                    board.play(cx);
                }
                self.hides_controls = options.hides_controls && cx.capabilities.may_hide_controls;
                self.state = State::Open;
            }
            Purpose::Person => {
                board.autosave.touch();
                viewer.set_follows(false, board.status());
                viewer.fit(board.status());
                playback.set_loop(None, cx);
            }
            Purpose::Script(call) => {
                viewer.fit(board.status());
                cx.follow_up(calls::Action::Done(call, Ok(())));
            }
        }
        if let State::Failed(_) = self.state {
            self.state = State::Open;
        }
        cx.follow_up(explorer::Action::Forget);
    }

    fn on_refused(&mut self, load: Load, error: &Error, cx: &mut Context) {
        match load.purpose {
            Purpose::Link { number, .. } if number != self.link_number => {}
            Purpose::Recovery | Purpose::Person if *error != Error::Interrupted => {
                cx.notices.report(error);
            }
            // The restart has sent a recovery of its own.
            Purpose::Recovery => {}
            _ if *error == Error::Interrupted => load.send(cx),
            Purpose::Link { is_packed: true, .. } if matches!(error, Error::Unreadable(_)) => {
                self.fail(format!("This link cannot be opened. {}", sentence(error)), cx);
            }
            Purpose::Script(call) => cx.follow_up(calls::Action::Done(call, Err(error.clone()))),
            _ => self.fail(sentence(error), cx),
        }
    }

    fn fail(&mut self, failure: String, cx: &mut Context) {
        cx.notices.fail(&failure);
        // If it was stored work that would not open, nothing may overwrite it.
        library::request(StorageRequest::Archive, cx);
        self.state = State::Failed(failure);
    }
}

impl Load {
    fn send(self, cx: &mut Context) {
        let edit = Edit::Load { source: self.source.clone(), rule: self.rule.clone() };
        cx.try_request(edit, |result| Action::Loaded(Box::new(self), result));
    }
}

fn check_loop(loop_at: Option<u64>, generation: u64, cx: &mut Context) {
    if let Some(loop_at) = loop_at.filter(|&loop_at| loop_at <= generation) {
        cx.notices.remark(&format!(
            "The option loop=“{loop_at}” is not used: it must be later than generation {}, where the pattern starts.",
            grouped(generation)
        ));
    }
}
