//! Keeps a recent packed copy of the universe on this side of the worker.
//!
//! It is what the browser stores, what an embed's link holds, and what a new worker starts from
//! if the old one dies.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gridplay_links::{GameKind, LifeLink, Origin, Query};
use gridplay_worker::protocol::Answer;
use gridplay_worker::protocol::life::{Activity, Command, Edit, Source, View};

use super::Life;
use crate::browser::shelf::Shelf;
use crate::browser::{now, window};
use crate::ui::{Handle, Notices, grouped};

/// The most bytes of cells that are packed: at rest, and in play, where it must not cause a stutter.
pub const LARGEST_AT_REST: u32 = 2 << 20;
const LARGEST_IN_PLAY: u32 = 256 << 10;
/// Milliseconds between copies in play. A costly copy is followed by a longer wait, at rest too.
const INTERVAL_IN_PLAY: f64 = 1000.0;
const NEGLIGIBLE: f64 = 25.0;
const BYTES_PER_MILLISECOND: f64 = 2000.0;
const TOO_LARGE_IN_PLAY: &str =
    "This pattern is too large to keep while it plays. Pause before you leave.";
const TOO_LARGE: &str =
    "This pattern is too large for the browser to keep. Save it as a file before you leave.";

pub struct Keeper {
    /// Embeds have none.
    pub shelf: Option<Shelf>,
    /// Only what someone has changed is stored.
    pub is_touched: bool,
    /// Whether the record holds cells that were set by hand, and exist nowhere else.
    pub has_handiwork: bool,
    pub packed: Option<Vec<u8>>,
    /// The last load, for a pattern too large to pack.
    pub fallback: Option<Edit>,
    /// The revision and the generation that were last tried, and whether that was in play.
    tried: (u32, u64, bool),
    is_packing: bool,
    /// When the last try ended, and how long it took.
    last: (f64, f64),
    waiting_since: Option<f64>,
    is_too_large: bool,
    complaint: Option<String>,
    alarm: Option<Timeout>,
    _listeners: Vec<EventListener>,
}

impl Keeper {
    pub fn new(handle: &Handle<Life>, is_embed: bool) -> Self {
        let listeners = vec![
            // The camera may have moved since the cells were stored.
            handle.listen(&window(), "pagehide", |life| life.store(life.keeper.last.0)),
            handle.listen(&window(), "storage", |life| {
                life.keeper.shelf.iter_mut().for_each(Shelf::defend)
            }),
        ];
        Self {
            shelf: (!is_embed).then(|| Shelf::new(GameKind::Life)),
            is_touched: false,
            has_handiwork: false,
            packed: None,
            fallback: None,
            tried: (0, 0, false),
            is_packing: false,
            last: (0.0, 0.0),
            waiting_since: None,
            is_too_large: false,
            complaint: None,
            alarm: None,
            _listeners: if is_embed { Vec::new() } else { listeners },
        }
    }

    /// The stored work that stands in for `link`, if there is any.
    pub fn resume(&mut self, link: &Query, notices: &mut Notices) -> Option<Query> {
        self.is_touched = false;
        let shelf = self.shelf.as_mut()?;
        self.complaint = shelf.warning().inspect(|warning| notices.remark(warning));
        shelf.resume(link)
    }

    /// The board is about to be replaced or run, and a drawing should outlive that.
    pub fn spare_handiwork(&mut self) {
        if std::mem::take(&mut self.has_handiwork) {
            self.set_aside();
        }
    }

    pub fn set_aside(&mut self) {
        self.shelf.iter_mut().for_each(Shelf::set_aside);
    }
}

impl Life {
    /// Takes a new copy, if one is due.
    pub(super) fn keep_up(&mut self) {
        let (keeper, status) = (&mut self.keeper, &self.status);
        let is_playing = status.activity == Activity::Playing;
        let present = (status.revision, status.generation, is_playing);
        let is_same_run = is_playing && keeper.tried.0 == status.revision;
        if keeper.is_packing
            || keeper.tried == present
            || is_same_run && keeper.is_too_large
            || matches!(status.activity, Activity::Seeking { .. })
        {
            return;
        }
        let (ended, cost) = keeper.last;
        let wait =
            if is_same_run { INTERVAL_IN_PLAY + 20.0 * cost } else { 4.0 * (cost - NEGLIGIBLE) };
        let started = now();
        // Someone who has just opened a large pattern is about to run it, and that comes first.
        let waiting_since = *keeper.waiting_since.get_or_insert(started);
        let due = (ended + wait).max(
            waiting_since
                + (f64::from(status.memory) / BYTES_PER_MILLISECOND - NEGLIGIBLE)
                    .min(INTERVAL_IN_PLAY),
        );
        if started < due {
            let again = self.handle.to(Self::keep_up);
            keeper.alarm = Some(Timeout::new((due - started) as u32 + 1, move || again.emit(())));
            return;
        }
        (keeper.tried, keeper.is_packing, keeper.waiting_since) = (present, true, None);
        self.try_to(
            Command::Pack(if is_playing { LARGEST_IN_PLAY } else { LARGEST_AT_REST }),
            Box::new(move |life, outcome| {
                let keeper = &mut life.keeper;
                (keeper.is_packing, keeper.last) = (false, (now(), now() - started));
                match outcome {
                    Ok(Answer::File(bytes)) => {
                        (keeper.packed, keeper.fallback, keeper.is_too_large) =
                            (Some(bytes), None, false);
                        life.store(now());
                    }
                    Ok(_) => {
                        keeper.is_too_large = true;
                        if keeper.is_touched && keeper.shelf.is_some() {
                            life.complain_once(
                                if is_playing { TOO_LARGE_IN_PLAY } else { TOO_LARGE }.to_owned(),
                            );
                        }
                    }
                    Err(_) => return,
                }
                life.keep_up();
            }),
        );
    }

    pub(super) fn keep_again(&mut self) {
        self.keeper.tried.0 = 0;
        self.keep_up();
    }

    /// The last copy, if it is still a fair one, with the view as it is now.
    pub(super) fn kept_link(&self) -> Option<LifeLink> {
        self.keeper
            .packed
            .clone()
            .filter(|_| !self.keeper.is_too_large)
            .map(|packed| self.link_with(packed))
    }

    pub(super) fn link_with(&self, packed: Vec<u8>) -> LifeLink {
        LifeLink {
            origin: Some(Origin::Packed(packed)),
            centre: Some(self.sight.camera.centre),
            zoom: Some(self.sight.camera.zoom),
            speed: Some(self.settings.speed),
            follow: self.sight.follows,
            ..LifeLink::default()
        }
    }

    pub(super) fn title(&self) -> String {
        let (population, plural) =
            (self.status.population, if self.status.population == 1 { "" } else { "s" });
        self.about.name.clone().unwrap_or_else(|| format!("{} cell{plural}", grouped(population)))
    }

    fn store(&mut self, changed_at: f64) {
        let Some(link) = self.kept_link().filter(|_| self.keeper.is_touched) else { return };
        let title = self.title();
        match self.keeper.shelf.as_mut().map(|shelf| shelf.keep(&title, link.query(), changed_at)) {
            Some(Err(failure)) => self.complain_once(failure),
            _ => self.keeper.complaint = None,
        }
    }

    fn complain_once(&mut self, complaint: String) {
        if self.keeper.complaint.replace(complaint.clone()).as_ref() != Some(&complaint) {
            self.notices.remark(&complaint);
        }
    }

    /// Gives a new worker what the old one had.
    pub(super) fn recover(&mut self) {
        let packed = self
            .keeper
            .packed
            .clone()
            .map(|bytes| Edit::Load { source: Source::File(bytes), rule: None });
        (self.sight.told, self.tools.ghost) = (View::default(), None);
        self.send_settings();
        self.look();
        let Some(load) = self.keeper.fallback.clone().or(packed) else { return self.open_again() };
        self.tell(Command::Edit(load));
        self.notices.clear();
        self.notices.remark(if self.keeper.is_too_large {
            "The engine stopped and has been started again. The pattern was too large to keep as it ran, so it is back at an earlier moment."
        } else {
            "The engine stopped and has been started again, with your pattern."
        });
    }
}
