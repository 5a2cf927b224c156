//! Commands that change the universe or move it through time.

use gridplay_life::parse_generation;
use gridplay_worker::protocol::life::{Activity, Command, Edit};
use gridplay_worker::protocol::{Answer, Speed};

use super::Life;
use super::panel::Tab;
use crate::browser::device_memory;
use crate::ui::sentence;

/// What a new worker must be told.
pub struct Settings {
    pub speed: Speed,
    pub loop_at: Option<u64>,
    pub engine: String,
    pub memory_mib: u32,
}

impl Settings {
    /// A small device gets an eighth of its memory.
    pub fn new() -> Self {
        let affordable = device_memory().map_or(1024, |gib| (gib * 128.0) as u32);
        let memory_mib = affordable.clamp(64, 1024).next_power_of_two();
        Self { speed: Speed::default(), loop_at: None, engine: "auto".to_owned(), memory_mib }
    }
}

impl Life {
    pub(super) fn send_settings(&self) {
        self.tell(Command::SetSpeed(self.settings.speed));
        self.tell(Command::SetLoop(self.settings.loop_at));
        self.tell(Command::SetEngine(self.settings.engine.clone()));
        self.tell(Command::SetMemoryLimit(self.settings.memory_mib << 20));
    }

    /// Someone is changing the universe, which makes it their work and any message old news.
    fn begin_change(&mut self) {
        (self.keeper.is_touched, self.opening.is_welcome) = (true, false);
        self.notices.clear();
        self.redraw();
    }

    pub(super) fn change(&mut self, command: Command) {
        if self.status.generation == 0
            && matches!(command, Command::Play | Command::Advance(_) | Command::GoTo(_))
        {
            self.keeper.spare_handiwork();
        }
        self.begin_change();
        self.tell(command);
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.keeper.has_handiwork |= !matches!(edit, Edit::Reset | Edit::SetRule(_));
        self.change(Command::Edit(edit));
    }

    pub(super) fn is_moving(&self) -> bool {
        self.status.activity != Activity::Paused
    }

    /// The status is set ahead of the worker's word, so that a quick second press undoes the first.
    pub(super) fn play_or_pause(&mut self) {
        if self.is_moving() {
            self.tell(Command::Pause);
            self.status.activity = Activity::Paused;
        } else {
            self.change(Command::Play);
            self.status.activity = Activity::Playing;
        }
    }

    pub(super) fn step(&mut self) {
        self.change(Command::Advance(1));
    }

    pub(super) fn step_back(&mut self) {
        self.change(Command::StepBack);
    }

    pub(super) fn go_to_typed(&mut self) {
        let generation = parse_generation(&self.panel.generation_text)
            .map_err(|error| sentence(&error.to_string()));
        self.notices
            .unless_failed(generation)
            .into_iter()
            .for_each(|generation| self.change(Command::GoTo(generation)));
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.settings.speed = speed;
        self.tell(Command::SetSpeed(speed));
    }

    pub(super) fn change_speed(&mut self, rungs: isize) {
        let rung = Speed::ladder().position(|speed| speed == self.settings.speed).unwrap_or(4);
        Speed::ladder()
            .nth(rung.saturating_add_signed(rungs))
            .into_iter()
            .for_each(|speed| self.set_speed(speed));
    }

    pub(super) fn set_engine(&mut self, engine: String) {
        self.ask(Command::SetEngine(engine.clone()), move |life, _| {
            life.settings.engine.clone_from(&engine)
        });
    }

    pub(super) fn set_memory_limit(&mut self, mib: u32) {
        self.ask(Command::SetMemoryLimit(mib << 20), move |life, _| life.settings.memory_mib = mib);
    }

    pub(super) fn identify(&mut self) {
        self.show_tab(Some(Tab::Explore));
        self.panel.verdict.clear();
        self.ask(Command::Identify(self.tools.selection), |life, answer| {
            if let Answer::Text(verdict) = answer {
                life.panel.verdict = verdict;
            }
        });
    }
}
