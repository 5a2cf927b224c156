//! Turns the board's starts into entries, and keeps the generation of the present one up to date.
//!
//! It does not judge what a board is worth. Every drawing is kept, and so is any board that a person
//! has changed or run. [`crate::storage`] has the rule for what may be replaced.

use std::collections::HashMap;
use std::rc::Rc;

use gridplay_links::{GameKind, Header, SaveKind, SavedGame};
use gridplay_protocol::RequestId;
use gridplay_protocol::life::{Activity, Overview, Revision, StartId, Status};
use gridplay_words::{grouped, number, t};

use crate::context::Context;
use crate::library::{self, Library};
use crate::life::board::RemoteBoard;
use crate::life::board::link::ViewState;
use crate::life::board::start::Start;
use crate::life::names;
use crate::storage::{Keep, Opened, Position, Replaced, StorageRequest};
use crate::text::counted;

/// The time between two records of the generation during play.
const INTERVAL_IN_PLAY_MS: f64 = 1000.0;

#[derive(Default)]
pub struct Autosave {
    /// Whether a person has done anything to the board since a link or an entry was opened.
    is_touched: bool,
    /// The revision and the last request at that time.
    untouched: (Revision, RequestId),
    /// What is known of each pattern that the worker has opened, by its first revision.
    origins: HashMap<Revision, Origin>,
    /// The origins of the starts that are being loaded: from an entry, and into a new worker.
    expected: Option<Origin>,
    recovered: Option<Origin>,
    present: Option<Present>,
    /// The start that was kept last, with its key.
    last_kept: Option<(Revision, String)>,
}

#[derive(Clone)]
struct Origin {
    family: String,
    /// The key to keep the unedited pattern under, if it came from an entry.
    key: Option<String>,
    is_drawing: bool,
}

/// The entry that holds the board.
struct Present {
    id: StartId,
    origin: Origin,
    key: String,
    /// What was last recorded, and when.
    generation: Option<u64>,
    shortcut: Rc<[u8]>,
    time: f64,
}

/// What autosave writes with.
pub struct Writer<'a, A> {
    pub view: ViewState,
    pub library: &'a mut Library,
    pub cx: &'a mut Context<A>,
}

impl Autosave {
    pub fn is_touched(&self) -> bool {
        self.is_touched
    }

    /// For a change that the board's revision would not show, such as opening a file.
    pub fn touch(&mut self) {
        self.is_touched = true;
    }

    /// Call before a link is loaded. `entry` is what the link was made from, if anything.
    pub fn expect(&mut self, entry: Option<&Opened>) {
        self.expected = entry.map(|Opened { key, work: SavedGame { header, .. } }| {
            // A named copy never changes, so its unnamed twin takes the changes.
            let unnamed = match (header.kind, header.twin.as_str()) {
                (SaveKind::Named, "") => format!("{key}/run"),
                (SaveKind::Named, twin) => twin.to_owned(),
                _ => key.clone(),
            };
            let family = header.family_or(key).to_owned();
            Origin { family, key: Some(unnamed), is_drawing: header.is_drawing }
        });
    }

    /// A link has been loaded, or has been refused and left the board as it was.
    pub fn on_link_ended<A>(&mut self, has_opened: bool, status: &Status, cx: &Context<A>) {
        (self.is_touched, self.untouched) = (false, (status.revision, cx.last_request()));
        let origin = self.expected.take();
        if has_opened {
            self.origins.extend(origin.map(|origin| (status.revision, origin)));
            self.present = None;
        }
    }

    /// A new worker numbers its revisions afresh. `start` is the one that it is being given.
    pub fn on_restart(&mut self, start: Option<StartId>) {
        let recovered = match self.present.take().filter(|it| Some(it.id) == start) {
            Some(Present { origin, key, .. }) => Some(Origin { key: Some(key), ..origin }),
            None => start.and_then(|id| self.origin_if_unedited(id)),
        };
        self.recovered = self.recovered.take().or(recovered);
        self.origins.clear();
        self.last_kept = None;
    }

    pub fn on_recovered(&mut self, status: &Status) {
        self.origins.extend(self.recovered.take().map(|origin| (status.revision, origin)));
        self.untouched.0 = status.revision;
    }

    fn origin_if_unedited(&self, id: StartId) -> Option<Origin> {
        self.origins.get(&id.opened_as).filter(|_| !id.is_drawing()).cloned()
    }

    /// Keeps each drawing of `starts`. `present` is the board's start, unless the board is being left.
    pub fn on_packed<A>(
        &mut self,
        starts: &[Start],
        present: Option<StartId>,
        writer: &mut Writer<A>,
    ) {
        for (index, start) in starts.iter().enumerate().filter(|(_, start)| start.id.is_drawing()) {
            // Times set the order of the list, so no two may be the same.
            let time = writer.cx.now - (starts.len() - 1 - index) as f64;
            self.keep(start, start.generation, time, Some(start.id) == present, writer);
        }
    }

    /// Notices whether a person has changed the board.
    pub fn watch(&mut self, board: &RemoteBoard) {
        let (revision, request) = self.untouched;
        self.is_touched |= board.status().revision != revision || board.last_change() > request;
    }

    /// Keeps the board, whose start is `start`, if it is not kept as it is. If `is_leaving`, this is
    /// the last chance, so the view is recorded even if nothing else has changed.
    pub fn save<A>(
        &mut self,
        start: &Start,
        status: &Status,
        is_leaving: bool,
        writer: &mut Writer<A>,
    ) {
        if !self.is_touched || matches!(status.activity, Activity::Seeking { .. }) {
            return;
        }
        let (now, generation) = (writer.cx.now, start.run_to(status.generation));
        let Some(present) = self.present.as_mut().filter(|it| it.id == start.id) else {
            return self.keep(start, status.generation, now, true, writer);
        };
        let has_shortcut = !Rc::ptr_eq(&present.shortcut, &start.files.shortcut);
        let is_due =
            status.activity != Activity::Playing || now >= present.time + INTERVAL_IN_PLAY_MS;
        if is_leaving || has_shortcut || is_due && generation != present.generation {
            (present.generation, present.time) = (generation, now);
            present.shortcut = Rc::clone(&start.files.shortcut);
            let shortcut = if has_shortcut { Rc::clone(&present.shortcut) } else { Rc::default() };
            let position =
                Position { options: options(writer.view, generation), time: now as u64, shortcut };
            library::request(
                StorageRequest::Update { key: present.key.clone(), position },
                writer.cx,
            );
        }
    }

    fn keep<A>(
        &mut self,
        start: &Start,
        generation: u64,
        time: f64,
        is_present: bool,
        writer: &mut Writer<A>,
    ) {
        let (key, work, origin) = self.entry_for(start, generation, time, writer);
        let last = self.last_kept.replace((start.id.revision, key.clone()));
        let part = last
            .filter(|(revision, _)| work.header.is_drawing && start.contains == Some(*revision));
        let left =
            self.present.as_ref().filter(|it| is_present && it.origin.family != origin.family);
        let replaces = part
            .map(|(_, key)| Replaced::Part(key))
            .or(left.map(|left| Replaced::Unedited(left.key.clone())));
        if is_present {
            let (generation, shortcut) =
                (start.run_to(generation), Rc::clone(&start.files.shortcut));
            self.present = Some(Present {
                id: start.id,
                origin,
                key: key.clone(),
                generation,
                shortcut,
                time,
            });
        }
        // What is drawn on a board that has been rubbed out is another drawing.
        if start.overview.cells == 0 && start.id.is_drawing() {
            let family = new_origin(writer.cx).family;
            self.origins.entry(start.id.opened_as).and_modify(|origin| origin.family = family);
        }
        writer.library.keep(Keep { key, work, replaces, is_present }, writer.cx);
    }

    /// Adds a copy that never changes. With no `name`, it is called what its unnamed entry would be.
    pub fn save_copy<A>(&mut self, start: &Start, name: Option<&str>, writer: &mut Writer<A>) {
        let (twin, mut copy, _) = self.entry_for(start, start.generation, writer.cx.now, writer);
        copy.header = Header {
            name: name.map_or(copy.header.name, str::to_owned),
            detail: detail_of(&start.overview, false),
            is_drawing: false,
            is_blank: false,
            twin,
            ..copy.header
        };
        library::request(StorageRequest::SaveCopy(copy), writer.cx);
    }

    fn entry_for<A>(
        &mut self,
        start: &Start,
        generation: u64,
        time: f64,
        writer: &mut Writer<A>,
    ) -> (String, SavedGame, Origin) {
        let (overview, is_edited) = (&start.overview, start.id.is_drawing());
        let origin =
            self.origins.entry(start.id.opened_as).or_insert_with(|| new_origin(writer.cx));
        let is_drawing = (is_edited || origin.is_drawing) && !overview.is_blank;
        let header = Header {
            game: GameKind::Life,
            name: overview
                .name
                .as_deref()
                .map_or_else(|| counted(overview.cells, "cell"), names::of_name),
            time: time as u64,
            detail: detail_of(overview, is_drawing),
            thumbnail: overview.thumbnail.clone(),
            is_drawing,
            is_blank: overview.is_blank,
            family: origin.family.clone(),
            options: options(writer.view, start.run_to(generation)),
            ..Header::default()
        };
        let work = SavedGame { header, files: start.files.clone() };
        let key = origin.key.clone().filter(|_| !is_edited).unwrap_or_else(|| work.key());
        (key, work, Origin { is_drawing, ..origin.clone() })
    }
}

fn new_origin<A>(cx: &mut Context<A>) -> Origin {
    let family = format!("{}-{}", cx.now as u64, cx.random_seed());
    Origin { family, key: None, is_drawing: false }
}

/// The size of the window is left out, so that a reload keeps the zoom.
fn options(view: ViewState, generation: Option<u64>) -> String {
    ViewState { window: None, ..view }
        .link_with(&[], generation)
        .query()
        .without(&["s"])
        .to_string()
}

pub fn detail_of(overview: &Overview, is_drawing: bool) -> String {
    let (cells, generation, rule) =
        (number(overview.cells), grouped(overview.generation), &overview.rule);
    if is_drawing {
        t!("kept-detail-of-drawing", cells, generation, rule)
    } else {
        t!("kept-detail", cells, generation, rule)
    }
}
