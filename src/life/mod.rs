//! Life on a canvas. The universe is in the worker; this side holds the camera and the tools.
//!
//! A click travels: [`stage`] hears it, [`gestures`] calls it a tap, [`tools`] sends the worker an
//! edit, the worker answers with a picture, and [`looking`] has the [`painter`] draw it.

mod bar;
mod camera;
mod gestures;
mod graph;
mod keeping;
mod keys;
mod looking;
mod opening;
mod painter;
mod panel;
mod running;
mod sharing;
mod stage;
mod tools;

use std::rc::Rc;

use gloo_events::EventListener;
use gridplay_links::GameKind;
use gridplay_worker::protocol::Answer;
use gridplay_worker::protocol::life::{About, Command, Event, Status};
use yew::prelude::*;

use crate::browser::worker::{Outcome, Session, Signal};
use crate::shell::GameProps;
use crate::ui::{Handle, Notices, Task, sentence};

/// What to do once the worker has answered.
type Then<T> = Box<dyn Fn(&mut Life, T)>;

pub struct Life {
    handle: Handle<Self>,
    props: GameProps,
    session: Session<Command>,
    /// As the worker last told them.
    status: Status,
    about: About,

    root: NodeRef,
    canvas: NodeRef,
    stage: Option<stage::Stage>,
    /// Keys and pastes, heard only while the game is in sight.
    input: Vec<EventListener>,
    sight: looking::Sight,
    gestures: gestures::Gestures,
    tools: tools::Tools,
    settings: running::Settings,
    keeper: keeping::Keeper,
    opening: opening::Opening,
    graph: graph::Graph,
    panel: panel::Panel,
    notices: Notices,
}

impl Life {
    /// Sends a command whose answer is of no interest. A refusal is shown.
    fn tell(&self, command: Command) {
        self.ask(command, |_, _| {});
    }

    /// Sends a command, and calls `then` with its answer. A refusal is shown instead.
    fn ask(&self, command: Command, then: impl Fn(&mut Self, Answer) + 'static) {
        self.try_to(
            command,
            Box::new(move |life, outcome| {
                if let Some(answer) = life.notices.unless_failed(outcome) {
                    then(life, answer);
                }
            }),
        );
    }

    fn try_to(&self, command: Command, then: Then<Outcome>) {
        self.session.ask(command, Some(self.handle.taking(then)));
    }

    /// Returns whether the HTML may have changed.
    fn on_signal(&mut self, signal: Signal) -> bool {
        match signal {
            Signal::Life(Event::Picture(picture)) => {
                self.on_picture(picture);
                return false;
            }
            Signal::Life(Event::Status(status)) => self.on_status(status),
            Signal::Life(Event::About(about)) => self.about = about,
            Signal::Life(Event::Notice(notice)) => self.notices.remark(&notice),
            Signal::Life(Event::Halt(cause)) => self.notices.fail(&sentence(&cause)),
            Signal::Restarted => self.recover(),
            Signal::Trouble(reason) => self.notices.fail(&reason),
        }
        true
    }

    fn on_status(&mut self, status: Status) {
        let before = std::mem::replace(&mut self.status, status);
        if before.rule != self.status.rule {
            self.panel.rule_text = None;
            self.redraw();
        }
        self.graph.add(self.status.generation, self.status.population);
        if (before.generation, before.revision) != (self.status.generation, self.status.revision) {
            self.explain_again();
        }
        self.keep_up();
    }
}

impl Component for Life {
    type Message = Task<Self>;
    type Properties = GameProps;

    fn create(context: &Context<Self>) -> Self {
        let (handle, props) = (Handle::of(context), context.props().clone());
        let mut life = Self {
            session: Session::open(GameKind::Life, handle.deciding(Rc::new(Self::on_signal))),
            status: Status::default(),
            about: About::default(),
            root: NodeRef::default(),
            canvas: NodeRef::default(),
            stage: None,
            input: Vec::new(),
            sight: looking::Sight::default(),
            gestures: gestures::Gestures::default(),
            tools: tools::Tools::default(),
            settings: running::Settings::new(),
            keeper: keeping::Keeper::new(&handle, props.is_embed),
            opening: opening::Opening::default(),
            graph: graph::Graph::default(),
            panel: panel::Panel::default(),
            notices: Notices::default(),
            handle,
            props,
        };
        life.send_settings();
        life.open_route();
        life
    }

    fn changed(&mut self, context: &Context<Self>, before: &GameProps) -> bool {
        self.props = context.props().clone();
        if self.props.query != before.query {
            self.open_route();
        }
        self.listen_while_in_sight();
        self.look();
        self.redraw();
        true
    }

    fn update(&mut self, _: &Context<Self>, task: Task<Self>) -> bool {
        task.run(self)
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if is_first {
            self.stage = stage::Stage::set_up(self);
            self.listen_while_in_sight();
        }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! {
            <div class="life" ref={&self.root}>
                <div class="stage">
                    <canvas
                        ref={&self.canvas}
                        tabindex="0"
                        role="application"
                        aria-label="Life board. Arrow keys move, Enter draws, Space plays."
                        data-tool={self.tools.tool.name()}
                    />
                    { self.overlays() }
                </div>
                { self.panel.tab.map(|tab| self.panel_view(tab)).unwrap_or_default() }
            </div>
        }
    }
}
