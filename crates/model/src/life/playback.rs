//! Moving through time, and the settings that a new worker must be told.

use gridplay_life::EngineKind;
use gridplay_protocol::Speed;
use gridplay_protocol::life::{Control, Seek};

use super::Context;
use super::autosave::Change;
use super::board::Board;
use crate::host::Device;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    PlayOrPause,
    Pause,
    Seek(Seek),
    SetSpeed(Speed),
    Faster,
    Slower,
    SetEngine(EngineKind),
    SetMemoryLimit {
        mib: u32,
    },
    /// The worker has agreed to one of the last two.
    EngineSet(EngineKind),
    MemoryLimitSet {
        mib: u32,
    },
}

pub struct Playback {
    speed: Speed,
    loop_at: Option<u64>,
    engine: EngineKind,
    memory_limit_mib: u32,
}

impl Playback {
    /// A small device gets an eighth of its memory. A phone ends a page that takes much at all.
    pub fn new(device: Device) -> Self {
        let max_mib = if device.is_touch { 256 } else { 1024 };
        let affordable = device.memory_gib.map_or(max_mib, |gib| (gib * 128.0) as u32);
        Self {
            speed: Speed::default(),
            loop_at: None,
            engine: EngineKind::Auto,
            memory_limit_mib: affordable.clamp(64, max_mib).next_power_of_two(),
        }
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn engine(&self) -> EngineKind {
        self.engine
    }

    pub fn memory_limit_mib(&self) -> u32 {
        self.memory_limit_mib
    }

    pub fn handle(&mut self, action: Action, board: &mut Board, cx: &mut Context) {
        match action {
            Action::PlayOrPause if !board.is_moving() => {
                board.begin_change(Change::Run, cx);
                board.play(cx);
            }
            Action::PlayOrPause | Action::Pause => board.pause(cx),
            Action::Seek(seek) => board.seek(seek, cx),
            Action::SetSpeed(speed) => self.set_speed(speed, cx),
            Action::Faster => self.set_speed(self.speed.faster(), cx),
            Action::Slower => self.set_speed(self.speed.slower(), cx),
            Action::SetEngine(engine) => {
                cx.request(Control::SetEngine(engine), move |()| Action::EngineSet(engine));
            }
            Action::SetMemoryLimit { mib } => {
                let control = Control::SetMemoryLimit { bytes: mib << 20 };
                cx.request(control, move |()| Action::MemoryLimitSet { mib });
            }
            Action::EngineSet(engine) => self.engine = engine,
            Action::MemoryLimitSet { mib } => self.memory_limit_mib = mib,
        }
    }

    pub fn set_speed(&mut self, speed: Speed, cx: &mut Context) {
        self.speed = speed;
        cx.send(Control::SetSpeed(speed));
    }

    pub fn set_loop(&mut self, loop_at: Option<u64>, cx: &mut Context) {
        self.loop_at = loop_at;
        cx.send(Control::SetLoop(loop_at));
    }

    pub fn send_settings(&self, cx: &mut Context) {
        cx.send(Control::SetSpeed(self.speed));
        cx.send(Control::SetLoop(self.loop_at));
        cx.send(Control::SetEngine(self.engine));
        cx.send(Control::SetMemoryLimit { bytes: self.memory_limit_mib << 20 });
    }
}
