//! The soup search: running it, keeping it, and watching what it finds.

mod archive;
mod crew;
mod pictures;
pub mod view;

use std::rc::Rc;

use gridplay_life::{Census, HashSymmetry, SearchError, SoupSearch};
use gridplay_links::{GameKind, KeptSearch, LifeLink, Origin, Route};
use gridplay_protocol::Error;
use gridplay_protocol::life::{ShowSoup, Source};
use gridplay_words::{number, t};

use self::archive::Archive;
use self::crew::Crew;
pub use self::crew::Searched;
pub use self::pictures::Drawn;
use self::pictures::Pictures;
use self::view::{Form, SearchView};
use super::panel::{self, Tab};
use crate::context::Context;
use crate::gestures::DoubleTapGuard;
use crate::host::{ClipboardUse, Device, PageEffect};
use crate::life::loader;
use crate::text::explain;

/// A running search is shown afresh this often. Painting it takes time from the workers.
const VIEW_INTERVAL_MS: f64 = 1000.0;
/// It is saved this often, and less often as its census grows.
const SAVE_INTERVAL_MS: f64 = 3000.0;
const SAVE_INTERVAL_MS_PER_KIND: f64 = 3.0;
/// A page that opens this soon after one was left has been reloaded.
const MAX_RELOAD_MS: f64 = 20_000.0;
/// Local storage has room for only a few searches of this size.
const MAX_KINDS: usize = 15_000;
const TILES_PER_PAGE: usize = 60;

#[derive(Clone, Debug)]
pub enum Action {
    Start,
    Pause,
    /// Deletes the search that is shown.
    Delete,
    TypeRoot(String),
    ChooseSymmetry(HashSymmetry),
    UseAllCores(bool),
    ShowAlbum(bool),
    ShowMore,
    Watch(Rc<ShowSoup>),
    /// The worker's file of the soup that is to be watched.
    Filmed(String),
    CopyLink,
    SaveCensus,
}

/// The actions that the search sends.
pub trait Actions:
    From<Action> + From<Searched> + From<Drawn> + From<panel::Action> + From<loader::Action>
{
}

impl Actions for super::Action {}

pub struct Search {
    archive: Archive,
    /// While there is one, it is running the archive's last search.
    crew: Option<Crew>,
    cores: u8,
    form: Form,
    /// The board's rule, and that rule as it would be searched.
    board_rule: String,
    rule: Result<String, SearchError>,
    /// Why the search has stopped by itself.
    problem: Option<String>,
    has_warned_of_explosion: bool,
    /// The apgcodes that have been added to the album since the search was started, oldest first.
    new_finds: Vec<String>,
    /// The link to the soup that was last watched.
    link: Option<String>,
    pictures: Pictures,
    guard: DoubleTapGuard<()>,
    /// `None` if it is out of date.
    view: Option<Rc<SearchView>>,
    shown_at: f64,
    saved_at: f64,
}

impl Search {
    pub fn new<A>(device: Device, cx: &mut Context<A>) -> Self {
        let archive = Archive::default();
        archive.refresh(cx);
        Self {
            archive,
            crew: None,
            cores: device.cores,
            form: Form { max_tiles: TILES_PER_PAGE, ..Form::default() },
            board_rule: String::new(),
            rule: Ok(String::new()),
            problem: None,
            has_warned_of_explosion: false,
            new_finds: Vec::new(),
            link: None,
            pictures: Pictures::default(),
            guard: DoubleTapGuard::default(),
            view: None,
            shown_at: 0.0,
            saved_at: 0.0,
        }
    }

    pub fn is_running(&self) -> bool {
        self.crew.is_some()
    }

    /// It is up to date only while the search's tab is open.
    pub fn view(&self) -> Rc<SearchView> {
        self.view.clone().unwrap_or_default()
    }

    /// The index of the search that is running, or else of the last one that fits the board and the form.
    fn shown(&self) -> Option<usize> {
        let root = self.form.root.trim();
        self.archive.kept.searches.iter().rposition(|KeptSearch { rule, search, .. }| {
            self.is_running()
                || self.rule.as_ref() == Ok(rule)
                    && search.symmetry == self.form.symmetry
                    && (root.is_empty() || search.root == root)
        })
    }

    pub fn handle(&mut self, action: Action, cx: &mut Context<impl Actions>) {
        self.view = None;
        match action {
            Action::Start => self.start(cx),
            Action::Pause => self.pause(cx),
            Action::Delete => {
                let shown = self.shown();
                self.pause(cx);
                shown.into_iter().for_each(|index| self.archive.delete(index, cx));
                self.forget_news();
            }
            Action::TypeRoot(root) => {
                self.pause(cx);
                self.form.root = root;
                self.forget_news();
            }
            Action::ChooseSymmetry(symmetry) => {
                self.pause(cx);
                self.form.symmetry = symmetry;
                self.forget_news();
            }
            Action::UseAllCores(uses_all) => {
                self.archive.kept.uses_all_cores = uses_all;
                self.archive.save(cx);
                if self.is_running() {
                    self.run_last(cx);
                }
            }
            Action::ShowAlbum(shows) => {
                (self.form.shows_album, self.form.max_tiles) = (shows, TILES_PER_PAGE)
            }
            Action::ShowMore => self.form.max_tiles += 4 * TILES_PER_PAGE,
            Action::Watch(soup) => {
                if !self.guard.is_echo((), cx.now) {
                    cx.request(ShowSoup::clone(&soup), Action::Filmed);
                }
            }
            Action::Filmed(file) => {
                let query =
                    LifeLink { origin: Some(Origin::Text(file.clone())), ..LifeLink::default() }
                        .query();
                self.link = Some(cx.site.link(Route { game: GameKind::Life, query }));
                cx.follow_up(loader::Action::Open(Source::File(file.into_bytes())));
            }
            Action::CopyLink => {
                let copy = |link| PageEffect::WriteClipboard(ClipboardUse::Link, link);
                self.link.clone().map(copy).into_iter().for_each(|effect| cx.effect(effect));
            }
            Action::SaveCensus => {
                if let Some(KeptSearch { rule, search, census }) =
                    self.shown().map(|it| &self.archive.kept.searches[it])
                {
                    let bytes = census.to_text(search, rule).into_bytes();
                    cx.effect(PageEffect::Download { name: "census.txt".to_owned(), bytes });
                }
            }
        }
    }

    fn forget_news(&mut self) {
        (self.problem, self.has_warned_of_explosion) = (None, false);
        self.new_finds.clear();
    }

    fn start(&mut self, cx: &mut Context<impl Actions>) {
        let (Ok(rule), false) = (&self.rule, self.is_running()) else { return };
        let kept = match self.shown() {
            Some(index) => self.archive.kept.searches.remove(index),
            None => {
                let root = match self.form.root.trim() {
                    "" => SoupSearch::root_from(
                        u64::from(cx.random_seed()) << 32 | u64::from(cx.random_seed()),
                    ),
                    typed => typed.to_owned(),
                };
                let search = SoupSearch { root, symmetry: self.form.symmetry };
                KeptSearch { rule: rule.clone(), search, census: Census::default() }
            }
        };
        self.archive.kept.searches.push(kept);
        self.problem = None;
        self.new_finds.clear();
        self.run_last(cx);
    }

    fn workers(&self) -> u8 {
        self.cores.saturating_sub(u8::from(!self.archive.kept.uses_all_cores)).max(1)
    }

    fn run_last(&mut self, cx: &mut Context<impl Actions>) {
        cx.dismiss_searchers();
        self.crew =
            self.archive.kept.searches.last().map(|kept| Crew::start(kept, self.workers(), cx));
    }

    fn pause<A>(&mut self, cx: &mut Context<A>) {
        if self.crew.take().is_some() {
            cx.dismiss_searchers();
            self.archive.kept.left_running_at = None;
            self.archive.save(cx);
        }
    }

    pub fn on_searched(&mut self, searched: Searched, cx: &mut Context<impl Actions>) {
        let (Some(crew), Some((kept, others))) =
            (&mut self.crew, self.archive.kept.searches.split_last_mut())
        else {
            return;
        };
        let news = match crew.on_searched(searched, kept, cx) {
            Ok(news) => news,
            Err(error) => return self.stop_for(failure(&error), cx),
        };
        let album = || others.iter().filter(|it| it.rule == kept.rule).chain([&*kept]);
        let finds = news.commonest_first().into_iter().map(|(apgcode, _)| apgcode);
        let new_finds =
            finds.filter(|&code| album().all(|it| !it.census.objects.contains_key(code)));
        self.new_finds.extend(new_finds.map(str::to_owned));
        kept.census.merge(news);

        let Census { soups, objects, unsettled, .. } = &kept.census;
        if Census::is_explosive(*soups, unsettled.len() as u64) && !self.has_warned_of_explosion {
            self.has_warned_of_explosion = true;
            let problem = t!("search-rule-explodes", rule = kept.rule);
            self.stop_for(problem, cx);
        } else if objects.len() >= MAX_KINDS {
            let problem = t!("search-census-full", count = number(objects.len() as u64));
            self.stop_for(problem, cx);
        } else if cx.now
            >= self.saved_at + SAVE_INTERVAL_MS + SAVE_INTERVAL_MS_PER_KIND * objects.len() as f64
        {
            (self.saved_at, self.archive.kept.left_running_at) = (cx.now, None);
            self.archive.save(cx);
        }
        self.view.take_if(|view| view.soups == 0 || cx.now >= self.shown_at + VIEW_INTERVAL_MS);
    }

    fn stop_for<A>(&mut self, problem: String, cx: &mut Context<A>) {
        self.pause(cx);
        (self.problem, self.view) = (Some(problem), None);
    }

    pub fn on_drawn(&mut self, drawn: Drawn) {
        self.pictures.on_drawn(drawn);
        self.view = None;
    }

    pub fn on_leaving<A>(&mut self, cx: &mut Context<A>) {
        if self.is_running() {
            self.archive.kept.left_running_at = Some(cx.now as u64);
            self.archive.save(cx);
        }
    }

    /// Call when something else may have added to what is stored.
    pub fn refresh<A>(&self, cx: &mut Context<A>) {
        self.archive.refresh(cx);
    }

    /// After a reload the search goes on by itself. On a later visit it waits to be asked.
    pub fn on_read(&mut self, text: Option<String>, cx: &mut Context<impl Actions>) {
        let soups = |it: &Self| it.archive.kept.searches.last().map(|last| last.census.soups);
        let (before, is_first) = (soups(self), !self.archive.is_read());
        self.archive.on_read(text, self.is_running(), cx);
        if let Some(last) = self.archive.kept.searches.last().filter(|_| is_first) {
            self.form.symmetry = last.search.symmetry;
        }
        self.view.take_if(|_| self.crew.is_none());
        if self.is_running() {
            // Another tab may have taken the same search further.
            if soups(self) != before {
                self.run_last(cx);
            }
        } else if let Some(left_at) = self.archive.kept.left_running_at.take()
            && cx.now < left_at as f64 + MAX_RELOAD_MS
            && !self.archive.kept.searches.is_empty()
        {
            self.run_last(cx);
            self.archive.save(cx);
            cx.follow_up(panel::Action::Show(Tab::Search));
        }
    }

    pub fn on_refused(&mut self) {
        self.archive.on_refused();
        self.view = None;
    }

    pub fn settle(&mut self, board_rule: &str, is_shown: bool, cx: &mut Context<impl Actions>) {
        if !is_shown {
            return;
        }
        if self.board_rule != board_rule {
            board_rule.clone_into(&mut self.board_rule);
            // Only a table's name is no rule by itself.
            let rule =
                board_rule.parse().map_err(|_| SearchError::NotLifeLike(board_rule.to_owned()));
            let rule =
                rule.and_then(|rule| SoupSearch::rule_for(&rule)).map(|rule| rule.to_string());
            if std::mem::replace(&mut self.rule, rule) != self.rule && !self.is_running() {
                self.forget_news();
            }
            self.view = None;
        }
        if self.view.is_none() {
            let view = SearchView::of(self);
            self.pictures.draw_missing(view.tiles(), cx);
            (self.view, self.shown_at) = (Some(Rc::new(view)), cx.now);
        }
    }
}

fn failure(error: &Error) -> String {
    t!("search-stopped", error = explain(error))
}
