//! Life in `<gridplay-life>`, where a writer directs it with children and scripts.

use gridplay_links::{GameKind, MarkOptions, StepOptions};

use super::calls::Calls;
use super::marks::{Content, Mark};
use super::reporter::Reporter;
use super::tour::{self, Tour};
use super::view::Stage;
use super::{Action, Life, LifeGame};
use crate::scripting::Children;
use crate::{Config, Effect, Game, HostEvent};

pub struct Element {
    life: Life,
    calls: Calls,
    tour: Tour,
    reporter: Reporter,
    /// What is wrong with the first child that cannot be used.
    complaint: Option<String>,
}

impl Game for Element {
    const KIND: GameKind = GameKind::Life;
    type Action = Action;

    fn new(config: Config) -> Self {
        Self {
            life: Life::new(config),
            calls: Calls::default(),
            tour: Tour::default(),
            reporter: Reporter::default(),
            complaint: None,
        }
    }

    fn update(&mut self, now: f64, action: Action) -> Vec<Effect> {
        super::run(self, now, action, |it| &mut it.life.cx, Self::handle, Self::settle)
    }
}

impl LifeGame for Element {
    fn stage(&self) -> Stage {
        Stage { tour: self.tour.view(!self.life.loader.is_opening()), ..self.life.stage() }
    }
}

impl Element {
    fn handle(&mut self, action: Action) {
        let life = &mut self.life;
        match action {
            Action::Host(HostEvent::Children(children)) => self.on_children(&children),
            Action::Host(HostEvent::Call(call)) => self.calls.on_call(call, life),
            Action::Host(HostEvent::Frame(_)) => {
                life.handle(action);
                self.reporter.on_frame(life);
            }
            Action::Calls(action) => self.calls.handle(action, life),
            Action::Tour(tour::Action::Show(index)) => {
                if let Err(failure) = self.tour.show(index, life) {
                    life.cx.notices.fail(&failure);
                }
            }
            Action::Tour(tour::Action::PlayOn(flight)) if self.tour.is_latest(flight) => {
                life.board.play(&mut life.cx);
            }
            action => life.handle(action),
        }
    }

    fn on_children(&mut self, Children { marks, steps }: &Children) {
        let mut complaint = None;
        let mut complain = |tag: &str, index: usize, failure: String| {
            let text = format!("In <gridplay-{tag}> number {}: {failure}", index + 1);
            complaint.get_or_insert_with(|| text.clone());
            text
        };
        let mark = |(index, query)| {
            let options = MarkOptions::of(query).map_err(|it| complain("mark", index, it)).ok()?;
            Some(Mark { options, content: Content::Child(index), is_outlined: true })
        };
        self.life.marks.set_given(marks.iter().enumerate().filter_map(mark).collect());
        let step =
            |(index, query)| StepOptions::of(query).map_err(|it| complain("step", index, it));
        self.tour.set_steps(steps.iter().enumerate().map(step).collect(), marks.len());

        let notices = &mut self.life.cx.notices;
        if let Some(earlier) = std::mem::replace(&mut self.complaint, complaint) {
            notices.withdraw(&earlier);
        }
        if let Some(complaint) = self.complaint.as_ref().filter(|_| notices.failure().is_none()) {
            notices.fail(complaint);
        }
    }

    fn settle(&mut self) {
        if self.life.loader.is_opening() {
            self.tour.rewind();
        }
        while self.calls.start_next(&mut self.tour, &mut self.life) {}
        self.life.settle();
        self.reporter.settle(&self.tour, &mut self.life);
        self.calls.settle(&mut self.life);
    }
}
