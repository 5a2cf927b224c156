//! Preview: what the board would become if the cells in hand were placed.

use std::rc::Rc;

use gridplay_protocol::Error;
use gridplay_protocol::life::{Picture, Preview, Previewed, Revision, Status};
use gridplay_words::{grouped, number, t};

use crate::context::Context;
use crate::life::editor::Editor;
use crate::scene::Camera;

pub const GENERATIONS: [u32; 5] = [10, 30, 100, 300, 1000];

#[derive(Clone, Debug)]
pub enum Action {
    Show(bool),
    /// Also shows the preview.
    SetGenerations(u32),
    Previewed(Result<Previewed, Error>),
}

pub struct LookAhead {
    is_shown: bool,
    generations: u32,
    requested: Option<PreviewKey>,
    is_awaiting_reply: bool,
    /// The picture, and a few words on it.
    preview: Option<(Rc<Picture>, String)>,
}

struct PreviewKey {
    request: Preview,
    moment: (Revision, u64),
    /// The picture of the cells in hand. A different `Rc` means that the cells have changed.
    in_hand: Rc<Picture>,
}

impl Default for LookAhead {
    fn default() -> Self {
        Self {
            is_shown: false,
            generations: 100,
            requested: None,
            is_awaiting_reply: false,
            preview: None,
        }
    }
}

impl LookAhead {
    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn generations(&self) -> u32 {
        self.generations
    }

    pub fn picture(&self) -> Option<Rc<Picture>> {
        self.preview.as_ref().map(|(picture, _)| Rc::clone(picture))
    }

    pub fn summary(&self) -> Option<String> {
        self.preview.as_ref().map(|(_, summary)| summary.clone())
    }

    pub fn handle(&mut self, action: Action) {
        match action {
            Action::Show(is_shown) => self.is_shown = is_shown,
            Action::SetGenerations(generations) => {
                (self.is_shown, self.generations) = (true, generations)
            }
            Action::Previewed(result) => {
                self.is_awaiting_reply = false;
                self.preview = result.ok().map(|Previewed { generations, population, picture }| {
                    (
                        Rc::new(picture),
                        t!(
                            "preview-result",
                            cells = number(population),
                            generations = grouped(generations)
                        ),
                    )
                });
            }
        }
    }

    /// Requests a new preview if anything has changed. Only one request is under way at a time.
    pub fn settle(
        &mut self,
        status: &Status,
        editor: &Editor,
        camera: &Camera,
        cx: &mut Context<impl From<Action>>,
    ) {
        let hand = editor.hand().filter(|_| self.is_shown);
        let Some((hand, floating)) = hand.and_then(|hand| Some((hand, hand.cells()?))) else {
            (self.requested, self.preview) = (None, None);
            return;
        };
        let (landing, viewport) = (hand.landing(editor.paste_mode()), camera.viewport());
        let request = Preview { landing, generations: self.generations, viewport };
        let moment = (status.revision, status.generation);
        let is_answered = self.requested.as_ref().is_some_and(|it| {
            (it.request, it.moment) == (request, moment)
                && Rc::ptr_eq(&it.in_hand, &floating.picture)
        });
        if !is_answered && !std::mem::replace(&mut self.is_awaiting_reply, true) {
            self.requested = Some(PreviewKey { request, moment, in_hand: floating.picture });
            cx.try_request(request, Action::Previewed);
        }
    }
}
