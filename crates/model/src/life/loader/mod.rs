//! Puts a pattern on the board: from a link, a file, the catalogue, a script or the backup.

mod catch_up;
pub(super) mod staging;
pub(super) mod waypoints;

use gridplay_life::NamedFile;
use gridplay_links::{Controls, Files, Interaction, LifeLink, Origin, Query};
use gridplay_protocol::life::{
    Activity, AddTable, AddedTable, Control, Edit, Revision, Script, Source, Status,
};
use gridplay_protocol::{Error, Speed};
use gridplay_words::{grouped, sentences, t};

use self::catch_up::{CatchUp, CaughtUp, Goal};
use self::staging::{Parts, stage_options, stage_script};
use crate::context::Context;
use crate::host::Effect;
use crate::life::board::playback::Playback;
use crate::life::board::start::board_files;
use crate::life::names;
use crate::scripting::CallId;
use crate::text::explain;

const WELCOME_PATTERN: &str = "gosper-gun";

#[derive(Clone, Debug)]
pub enum Action {
    /// Opens a pattern that a person chose.
    Open(Source),
    /// The worker's reply about the rule table of a link. `link` is the link's number.
    TableAdded {
        file: NamedFile,
        link: u32,
        result: Result<AddedTable, Error>,
    },
    /// A file that a person chose could not be read.
    Unreadable(String),
    Loaded(Box<Load>, Result<(), Error>),
    CaughtUp(CaughtUp),
}

/// The end of a load.
pub enum Event {
    /// The link's start is on the board. It may still be running to its generation.
    LinkOpened,
    LinkFailed,
    /// The pattern of an [`Action::Open`] is on the board.
    ChoiceOpened,
    CallEnded(CallId, Result<(), Error>),
    /// A new worker has the start of the board.
    Recovered,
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
    Link { number: u32, is_packed: bool },
    Person,
    Call { id: CallId, keeps_view: bool },
    Recovery,
}

#[derive(Default)]
pub struct Loader {
    /// A number that increases with each link, so that a slow link cannot replace a later one.
    link_number: u32,
    state: State,
    /// The last link, until a pattern has been opened. A new worker is given it again.
    unopened: Option<(Query, Option<Files>)>,
    catch_up: CatchUp,
    is_welcome: bool,
    has_opened_another: bool,
    /// The options of the last link that could be read, without its cells.
    options: LifeLink,
    /// The viewer script of the pattern being loaded. The worker sends it just before its reply.
    script: Script,
    scripted_speed: Option<ScriptedSpeed>,
    /// The rule tables that a restarted worker must be given: those that were added, and those that
    /// the browser keeps.
    added_tables: Vec<NamedFile>,
    kept_tables: Vec<NamedFile>,
}

/// The speeds before and after a script changed the speed, for the pattern that was opened at this revision.
struct ScriptedSpeed {
    pattern: Revision,
    own: Speed,
    scripted: Speed,
}

#[derive(Default)]
enum State {
    #[default]
    Opening,
    /// The link's rule table is being fetched. The pattern at this origin is opened afterwards.
    FetchingTable(Option<Origin>),
    Fetching,
    Open,
    /// The link could not be opened. A script's calls are rejected with this message.
    Failed(String),
}

impl Loader {
    pub fn is_opening(&self) -> bool {
        !matches!(self.state, State::Open | State::Failed(_))
            || self.catch_up.goal().is_some_and(|goal| !goal.is_recovery)
    }

    /// Whether a new worker is being brought to where the dead one was. Until it is there, its
    /// statuses are not of the board that the person has.
    pub fn is_recovering(&self) -> bool {
        self.catch_up.goal().is_some_and(|goal| goal.is_recovery)
    }

    pub fn is_busy(&self) -> bool {
        self.is_opening() || self.is_recovering()
    }

    pub fn failure(&self) -> Option<&str> {
        if let State::Failed(failure) = &self.state { Some(failure) } else { None }
    }

    /// Whether the last link had no options, and so opened the welcome pattern.
    pub fn is_welcome(&self) -> bool {
        self.is_welcome
    }

    /// Whether no other pattern has been opened since the first view.
    pub fn is_first_pattern(&self) -> bool {
        self.is_welcome && !self.has_opened_another
    }

    pub fn options(&self) -> &LifeLink {
        &self.options
    }

    /// A script's speed lasts only while its pattern is on the board. A speed that the person has chosen
    /// since stays.
    pub fn restore_speed<A>(
        &mut self,
        status: &Status,
        playback: &mut Playback,
        cx: &mut Context<A>,
    ) {
        if let Some(left) = self.scripted_speed.take_if(|it| it.pattern != status.start.opened_as)
            && left.scripted == playback.speed()
        {
            playback.set_speed(left.own, cx);
        }
    }

    pub fn on_script(&mut self, script: Script) {
        self.script = script;
    }

    /// Marks the loader as opening, and abandons any link that is still being opened.
    pub fn expect_link(&mut self) {
        self.link_number += 1;
        self.state = State::Opening;
    }

    /// Cancels [`expect_link`](Self::expect_link), and keeps the present board.
    pub fn expect_nothing(&mut self) {
        self.state = State::Open;
    }

    /// `files` are those of the entry that `query` is from, if it is from one.
    pub fn open_link(
        &mut self,
        query: &Query,
        files: Option<&Files>,
        cx: &mut Context<impl From<Action>>,
    ) -> Option<Event> {
        self.expect_link();
        self.unopened = Some((query.clone(), files.cloned()));
        self.has_opened_another = false;
        self.is_welcome = query.is_empty() && cx.capabilities.shows_welcome;
        // If an option is bad, still apply the options that limit what the reader may do.
        let (mut options, failure) = match LifeLink::of(query) {
            Ok(options) => (options, None),
            Err(failure) => {
                let limits = query.clone().only(&["alt", "controls", "interactive"]);
                (LifeLink::of(&limits).unwrap_or_default(), Some(failure))
            }
        };
        options.autoplay = options.autoplay.or(self.is_welcome.then_some(true));
        if !cx.capabilities.may_hide_controls {
            options.controls = Controls::Usual;
            (options.interaction, options.editable) = (Interaction::Edit, None);
        }
        let origin = options.origin.take();
        self.options = options;
        if let Some(failure) = failure {
            return self.fail(failure, cx);
        }
        match self.options.rules.clone().filter(|_| cx.capabilities.may_fetch) {
            Some(address) => {
                self.state = State::FetchingTable(origin);
                cx.effect(Effect::Fetch { id: self.link_number, address });
                None
            }
            None => match files.filter(|_| matches!(origin, Some(Origin::Packed(_)))) {
                Some(files) => {
                    self.load_link(Source::Board(Box::new(board_files(files))), true, cx);
                    None
                }
                None => self.open_origin(origin, cx),
            },
        }
    }

    fn open_origin(
        &mut self,
        origin: Option<Origin>,
        cx: &mut Context<impl From<Action>>,
    ) -> Option<Event> {
        let is_packed = matches!(origin, Some(Origin::Packed(_)));
        let source = match origin {
            Some(Origin::Catalogue(name)) => Source::Catalogue(name),
            Some(Origin::Text(text)) => Source::File(text.into_bytes()),
            Some(Origin::Packed(bytes)) => Source::File(bytes),
            Some(Origin::Address(address)) if cx.capabilities.may_fetch => {
                self.state = State::Fetching;
                cx.effect(Effect::Fetch { id: self.link_number, address });
                return None;
            }
            Some(Origin::Address(_)) => {
                return self.fail("The option src works only in embeds.".to_owned(), cx);
            }
            None if self.is_welcome => Source::Catalogue(WELCOME_PATTERN.to_owned()),
            None => {
                self.options.rule.get_or_insert_with(|| "B3/S23".to_owned());
                Source::Empty
            }
        };
        self.load_link(source, is_packed, cx);
        None
    }

    pub fn on_fetched(
        &mut self,
        id: u32,
        result: Result<Vec<u8>, String>,
        cx: &mut Context<impl From<Action>>,
    ) -> Option<Event> {
        match (&self.state, result) {
            _ if id != self.link_number => {}
            (State::FetchingTable(_), Ok(bytes)) => {
                let address = self.options.rules.as_deref().unwrap_or_default();
                let name = address.split(['?', '#']).next().and_then(|it| it.rsplit('/').next());
                add_table(NamedFile { name: name.unwrap_or_default().to_owned(), bytes }, id, cx);
            }
            (State::Fetching, Ok(bytes)) => self.load_link(Source::File(bytes), false, cx),
            (State::FetchingTable(_) | State::Fetching, Err(failure)) => {
                return self.fail(failure, cx);
            }
            _ => {}
        }
        None
    }

    fn on_table(
        &mut self,
        file: NamedFile,
        link: u32,
        result: Result<AddedTable, Error>,
        cx: &mut Context<impl From<Action>>,
    ) -> Option<Event> {
        match result {
            _ if link != self.link_number => {}
            Err(Error::Interrupted) => add_table(file, link, cx),
            Err(error) => return self.fail(table_failure(&error), cx),
            Ok(AddedTable { file, .. }) => {
                let name = file.stem().to_owned();
                self.remember_table(file);
                if let State::FetchingTable(origin) = std::mem::take(&mut self.state) {
                    // Cells that name no rule are meant for the table that comes with them.
                    let is_bare = |it: &Origin| matches!(it, Origin::Text(text) if !text.contains(['=', '#']));
                    if origin.as_ref().is_none_or(is_bare) {
                        self.options.rule.get_or_insert(name);
                    }
                    return self.open_origin(origin, cx);
                }
            }
        }
        None
    }

    /// Remembers a rule table that the worker has accepted, to send it to a restarted worker.
    pub fn remember_table(&mut self, file: NamedFile) {
        self.added_tables.push(file);
    }

    pub fn kept_tables(&self) -> &[NamedFile] {
        &self.kept_tables
    }

    pub fn set_kept_tables<A>(&mut self, files: Vec<NamedFile>, cx: &mut Context<A>) {
        if files != self.kept_tables {
            cx.send(Control::SetKeptTables(files.clone()));
            self.kept_tables = files;
        }
    }

    fn load_link(&self, source: Source, is_packed: bool, cx: &mut Context<impl From<Action>>) {
        let purpose = Purpose::Link { number: self.link_number, is_packed };
        Load { source, rule: self.options.rule.clone(), purpose }.send(cx);
    }

    pub fn load_for_call(
        bytes: Vec<u8>,
        keeps_view: bool,
        id: CallId,
        cx: &mut Context<impl From<Action>>,
    ) {
        cx.notices.clear();
        let purpose = Purpose::Call { id, keeps_view };
        Load { source: Source::File(bytes), rule: None, purpose }.send(cx);
    }

    /// Sends a new worker the old worker's tables, settings and board. Returns whether the board is
    /// restored exactly.
    pub fn recover(&mut self, parts: Parts, cx: &mut Context<impl From<Action>>) -> bool {
        if !self.kept_tables.is_empty() {
            cx.post(Control::SetKeptTables(self.kept_tables.clone()));
        }
        self.added_tables.iter().for_each(|file| cx.post(AddTable(file.clone())));
        parts.playback.send_settings(cx);
        // The link may have failed only because there was no worker.
        if let Some((query, files)) =
            self.unopened.take_if(|_| matches!(self.state, State::Failed(_)))
            && parts.backup.latest_id().is_none()
        {
            self.open_link(&query, files.as_ref(), cx);
        }
        let Some(recovery) = parts.backup.recovery(parts.board.status()) else { return true };
        let present = Goal {
            generation: Some(recovery.generation),
            plays: parts.board.activity() == Activity::Playing,
            refits: false,
            is_recovery: true,
        };
        let goal = match self.catch_up.goal() {
            // Running there may be what kills the worker, so do not try a second time.
            Some(goal) if goal.is_recovery => Goal { generation: None, plays: false, ..goal },
            Some(goal) => Goal { is_recovery: true, ..goal },
            None => present,
        };
        Load { source: recovery.source, rule: recovery.rule, purpose: Purpose::Recovery }.send(cx);
        self.catch_up.begin(goal, cx);
        let is_exact = recovery.is_exact && goal.generation.is_some();
        cx.notices.remark(if is_exact {
            t!("life-engine-restarted")
        } else {
            t!("life-engine-restarted-earlier")
        });
        is_exact
    }

    pub fn handle(
        &mut self,
        action: Action,
        parts: Parts,
        cx: &mut Context<impl From<Action>>,
    ) -> Option<Event> {
        match action {
            Action::Open(source) => {
                cx.notices.clear();

                // A link that is still opening would otherwise set this pattern playing.
                if self.is_opening() {
                    self.options.autoplay = Some(false);
                }
                Load { source, rule: None, purpose: Purpose::Person }.send(cx);
            }
            Action::TableAdded { file, link, result } => {
                return self.on_table(file, link, result, cx);
            }
            Action::CaughtUp(reply) => self.catch_up.on_reply(reply, parts, cx),
            Action::Unreadable(failure) => cx.notices.fail(&failure),
            Action::Loaded(load, Ok(())) => return self.on_loaded(*load, parts, cx),
            Action::Loaded(load, Err(error)) => return self.on_refused(*load, &error, cx),
        }
        None
    }

    fn on_loaded(
        &mut self,
        load: Load,
        mut parts: Parts,
        cx: &mut Context<impl From<Action>>,
    ) -> Option<Event> {
        let Load { source, rule, purpose } = load;
        let (status, mut script) = (parts.board.status(), std::mem::take(&mut self.script));
        // A soup, an empty board or a paste may keep the previous rule. Record the rule, since a new worker
        // would not know it.
        let is_ruleless = matches!(
            source,
            Source::Soup(_) | Source::HashSoup(_) | Source::Empty | Source::Pasted(_)
        );
        let rule = if is_ruleless { Some(status.rule.clone()) } else { rule };
        parts.backup.on_loaded(source, rule, status);
        self.unopened = None;
        let start = status.generation;
        let mut plays;
        let event = match purpose {
            Purpose::Recovery => {
                self.scripted_speed.iter_mut().for_each(|it| it.pattern = status.start.opened_as);
                return Some(Event::Recovered);
            }
            Purpose::Link { number, .. } if number != self.link_number => return None,
            Purpose::Link { is_packed, .. } => {
                // Don't let the viewer script start play again: a packed board is as someone left
                // it.
                script.autostart &= !is_packed;
                let is_aimed = script.start.centre.is_some() || script.start.zoom.is_some();
                let refits = !is_aimed && !self.options.has_camera();
                stage_options(&self.options, &mut parts, cx);
                plays = stage_script(script, &self.options, &mut parts, cx);
                self.state = State::Open;
                if let generation @ Some(_) = self.later_generation(start, cx) {
                    let plays = std::mem::take(&mut plays);
                    self.catch_up.begin(Goal { generation, plays, refits, is_recovery: false }, cx);
                }
                Event::LinkOpened
            }
            Purpose::Person => {
                self.has_opened_another = true;
                parts.viewer.set_follows(false, status);
                parts.viewer.fit_afresh(status);
                let (pattern, own) = (status.start.opened_as, parts.playback.speed());
                self.scripted_speed =
                    script.start.speed.map(|scripted| ScriptedSpeed { pattern, own, scripted });
                plays = stage_script(script, &LifeLink::default(), &mut parts, cx);
                if plays {
                    cx.send(Control::JoinPlayToLastStep);
                }
                Event::ChoiceOpened
            }
            Purpose::Call { id, keeps_view } => {
                // The element's view attributes applied to its first pattern only, and so did
                // `autoplay`.
                let options = LifeLink {
                    view: keeps_view.then(|| parts.viewer.view()),
                    centre: None,
                    zoom: None,
                    autoplay: self.options.autoplay.filter(|plays| !plays),
                    ..self.options.clone()
                };
                if !keeps_view {
                    parts.viewer.fit_afresh(status);
                }
                plays = stage_script(script, &options, &mut parts, cx);
                Event::CallEnded(id, Ok(()))
            }
        };
        if let State::Failed(_) = self.state {
            self.state = State::Open;
        }
        if plays {
            parts.board.play(cx);
        }
        Some(event)
    }

    /// The link's generation, if it is later than that of the link's `start`.
    fn later_generation<A>(&self, start: u64, cx: &mut Context<A>) -> Option<u64> {
        let generation = self.options.generation?;
        if generation < start {
            cx.notices.remark(&format!(
                "The option generation=“{generation}” is not used: the pattern starts later, at generation {}.",
                grouped(start)
            ));
        }
        (generation > start).then_some(generation)
    }

    fn on_refused(
        &mut self,
        load: Load,
        error: &Error,
        cx: &mut Context<impl From<Action>>,
    ) -> Option<Event> {
        match load.purpose {
            Purpose::Link { number, .. } if number != self.link_number => {}
            Purpose::Recovery | Purpose::Person if *error != Error::Interrupted => {
                cx.notices.report(error);
            }
            // The worker died again, and the new restart has already sent its own recovery.
            Purpose::Recovery => {}
            _ if *error == Error::Interrupted => load.send(cx),
            Purpose::Link { is_packed: true, .. } if matches!(error, Error::Unreadable(_)) => {
                return self.fail(sentences([t!("link-cannot-be-opened"), &explain(error)]), cx);
            }
            Purpose::Call { id, .. } => return Some(Event::CallEnded(id, Err(error.clone()))),
            _ => return self.fail(explain(error), cx),
        }
        None
    }

    fn fail<A>(&mut self, failure: String, cx: &mut Context<A>) -> Option<Event> {
        cx.notices.fail(&failure);
        self.state = State::Failed(failure);
        Some(Event::LinkFailed)
    }
}

fn add_table(file: NamedFile, link: u32, cx: &mut Context<impl From<Action>>) {
    cx.try_request(AddTable(file.clone()), move |result| Action::TableAdded { file, link, result });
}

impl Load {
    pub fn source(&self) -> &Source {
        &self.source
    }

    fn send(self, cx: &mut Context<impl From<Action>>) {
        let edit = Edit::Load {
            source: self.source.clone(),
            rule: self.rule.clone(),
            comment: names::recipe_of(&self.source),
        };
        cx.try_request(edit, |result| Action::Loaded(Box::new(self), result));
    }
}

pub(super) fn table_failure(error: &Error) -> String {
    format!("The rule table cannot be used. {}", explain(error))
}
