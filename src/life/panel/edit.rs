//! The Edit tab: undo, the selection and the clipboard.

use gridplay_worker::protocol::life::Command;
use yew::prelude::*;

use super::Tab;
use crate::life::Life;
use crate::ui::widgets::{Button, live, row, section};
use crate::ui::{grouped, icons};

impl Life {
    pub(super) fn edit_tab(&self) -> Vec<Html> {
        let (handle, selection) = (&self.handle, self.tools.selection);
        let on_selection = |label, method: fn(&mut Self)| {
            Button::text(label).enabled(selection.is_some()).calls(handle.to(method))
        };
        let size = selection.map_or(
            "Choose Select in the bar, and drag across some cells.".to_owned(),
            |area| {
                format!(
                    "{} × {} cells are selected. Drag them to move them.",
                    grouped(area.size().0),
                    grouped(area.size().1)
                )
            },
        );
        vec![
            section(
                "History",
                &[row(&[
                    Button::text("Undo")
                        .with_icon(icons::UNDO)
                        .enabled(self.status.can_undo)
                        .calls(handle.to(|life| life.change(Command::Undo))),
                    Button::text("Redo")
                        .with_icon(icons::REDO)
                        .enabled(self.status.can_redo)
                        .calls(handle.to(|life| life.change(Command::Redo))),
                ])],
            ),
            section(
                "Selection",
                &[
                    live("note", &size),
                    row(&[
                        Button::text("Select all").calls(handle.to(Self::select_all)),
                        on_selection("Select none", |life| {
                            life.tools.selection = None;
                            life.redraw();
                        }),
                    ]),
                    row(&[
                        on_selection("Cut", |life| life.copy(true)),
                        Button::text("Copy").calls(handle.to(|life| life.copy(false))),
                        Button::text("Paste").calls(handle.to(Self::paste_from_clipboard)),
                        on_selection("Delete", Self::delete),
                    ]),
                    row(&[
                        on_selection("Move", Self::lift),
                        on_selection("Fill at random", Self::fill),
                    ]),
                    self.turn_buttons(),
                ],
            ),
            section(
                "Keyboard",
                &[row(&[Button::text("List the keys")
                    .calls(handle.to(|life| life.show_tab(Some(Tab::Keys))))])],
            ),
        ]
    }
}
