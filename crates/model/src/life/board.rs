//! The worker's board as the page knows it, and the one way to change it.

use std::rc::Rc;

use gridplay_life::Bounds;
use gridplay_protocol::RequestId;
use gridplay_protocol::life::{About, Activity, Control, Edit, Seek, Select, Status, Swatch};

use super::Context;
use super::autosave::{Autosave, Change};

#[derive(Default)]
pub struct Board {
    status: Status,
    about: About,
    swatches: Rc<[Swatch]>,
    activity: Prediction<Activity>,
    selection: Prediction<Option<Bounds>>,
    rule: Prediction<String>,
    /// The request of the last edit that a person made to the cells.
    last_edit: RequestId,
    /// It hears of each change that a person makes before the worker does.
    pub autosave: Autosave,
}

/// What a request will lead to, shown until the worker's status has caught up with that request.
/// Without it a second press that came sooner than the first reply would act on old facts.
#[derive(Default)]
struct Prediction<T> {
    value: T,
    request: RequestId,
}

impl<T> Prediction<T> {
    /// Of the request that was sent last.
    fn new(value: T, cx: &Context) -> Self {
        Self { value, request: cx.last_request() }
    }

    fn or<'a>(&'a self, status: &Status, reported: &'a T) -> &'a T {
        if status.last_request < self.request { &self.value } else { reported }
    }
}

impl Board {
    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn about(&self) -> &About {
        &self.about
    }

    /// For each state from 1 up, or none under a rule of two.
    pub fn swatches(&self) -> &Rc<[Swatch]> {
        &self.swatches
    }

    pub fn activity(&self) -> Activity {
        *self.activity.or(&self.status, &self.status.activity)
    }

    pub fn is_moving(&self) -> bool {
        self.activity() != Activity::Paused
    }

    pub fn selection(&self) -> Option<Bounds> {
        *self.selection.or(&self.status, &self.status.selection)
    }

    pub fn rule(&self) -> &str {
        self.rule.or(&self.status, &self.status.rule)
    }

    pub fn last_edit(&self) -> RequestId {
        self.last_edit
    }

    pub fn on_status(&mut self, status: Status) {
        self.status = status;
    }

    pub fn on_about(&mut self, about: About) {
        self.about = about;
    }

    pub fn on_swatches(&mut self, swatches: Vec<Swatch>) {
        self.swatches = swatches.into();
    }

    /// With no worker, no status will come to correct a prediction.
    pub fn on_worker_lost(&mut self) {
        self.status.activity = Activity::Paused;
        self.status.last_request = RequestId::MAX;
    }

    /// Call before the request for any change that a person asked for.
    pub fn begin_change(&mut self, change: Change, cx: &mut Context) {
        cx.notices.clear();
        self.autosave.before(change, &self.status, cx);
    }

    pub fn edit(&mut self, edit: Edit, cx: &mut Context) {
        let change = match edit {
            Edit::SetRule(ref rule) if rule.contains(':') => Change::Crop,
            Edit::Reset | Edit::SetRule(_) => Change::Replace,
            Edit::Undo | Edit::Redo | Edit::CancelStroke | Edit::CancelFloat => Change::Revert,
            Edit::DeleteSelection | Edit::FillSelection { .. } => self.change_of_selected(),
            _ => Change::Draw,
        };
        self.begin_change(change, cx);
        let is_reset = edit == Edit::Reset;
        cx.send(edit);
        if !is_reset {
            self.last_edit = cx.last_request();
        }
    }

    /// What it amounts to if the selected cells go.
    pub fn change_of_selected(&self) -> Change {
        let is_all = self.selection().zip(self.status.bounds).is_some_and(|(selection, bounds)| {
            selection.contains(bounds.top_left()) && selection.contains(bounds.bottom_right())
        });
        if is_all { Change::Replace } else { Change::Draw }
    }

    /// `rule` is as the worker will spell it.
    pub fn set_rule(&mut self, rule: String, cx: &mut Context) {
        self.edit(Edit::SetRule(rule.clone()), cx);
        self.rule = Prediction::new(rule, cx);
    }

    pub fn select(&mut self, select: Select, cx: &mut Context) {
        let bounds = match select {
            Select::Nothing => None,
            Select::All => self.status.bounds,
            Select::Within(bounds) => Some(bounds),
        };
        cx.send(select);
        self.expect_selection(bounds, cx);
    }

    /// The request that was sent last will leave this selected.
    pub fn expect_selection(&mut self, selection: Option<Bounds>, cx: &Context) {
        self.selection = Prediction::new(selection, cx);
    }

    pub fn seek(&mut self, seek: Seek, cx: &mut Context) {
        self.begin_change(Change::Run, cx);
        cx.send(seek);
    }

    /// Starting by itself is no change of a person's, so this does not begin one.
    pub fn play(&mut self, cx: &mut Context) {
        cx.send(Control::Play);
        self.activity = Prediction::new(Activity::Playing, cx);
    }

    pub fn pause(&mut self, cx: &mut Context) {
        cx.send(Control::Pause);
        self.activity = Prediction::new(Activity::Paused, cx);
    }
}
