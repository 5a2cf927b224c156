//! The Share tab: links, embeds, files and saved patterns.

use gridplay_links::Query;
use yew::prelude::*;

use crate::life::Life;
use crate::ui::saved;
use crate::ui::widgets::{self, Button, checkbox, group, row, section};

const FORMATS: [(&str, &str); 6] = [
    ("rle", "RLE (for Golly)"),
    ("mc", "Macrocell (any size)"),
    ("cells", "Plaintext"),
    ("lif", "Life 1.06"),
    ("rows", "Bracketed rows"),
    ("pairs", "Bracketed pairs"),
];

impl Life {
    pub(super) fn share_tab(&self) -> Vec<Html> {
        vec![self.links(), self.files(), self.saved()]
    }

    fn links(&self) -> Html {
        let (handle, panel) = (&self.handle, &self.panel);
        let option = |label, is_on, set: fn(&mut Self, bool)| {
            checkbox(
                label,
                is_on,
                handle.taking(move |life, is_on| {
                    set(life, is_on);
                    life.share_embed();
                }),
            )
        };
        let options = [
            option("Play by itself", !panel.embed_waits, |life, is_on| {
                life.panel.embed_waits = !is_on
            }),
            option("Show the controls", !panel.embed_hides_controls, |life, is_on| {
                life.panel.embed_hides_controls = !is_on
            }),
        ];
        section(
            "Share",
            &[
                row(&[
                    Button::text("Copy link").class("primary").calls(handle.to(Self::share_link)),
                    Button::text("Embed").calls(handle.to(Self::share_embed)),
                ]),
                group("row", if panel.sharing.is_embedding() { &options } else { &[] }),
                panel.sharing.view(handle.taking(Self::on_copied)),
            ],
        )
    }

    fn files(&self) -> Html {
        let handle = &self.handle;
        section(
            "Export",
            &[
                widgets::select(
                    "Format",
                    &FORMATS,
                    self.format(),
                    handle.taking(|life, format| life.panel.format = Some(format)),
                ),
                row(&[
                    Button::text("Save file").calls(handle.to(|life| life.save_file(false))),
                    Button::text("Save selection")
                        .enabled(self.tools.selection.is_some())
                        .calls(handle.to(|life| life.save_file(true))),
                ]),
                row(&[
                    Button::text("Picture (PNG)").calls(handle.to(Self::save_picture)),
                    Button::text("Animation (GIF)").calls(handle.to(Self::save_film)),
                ]),
                self.job_progress(),
            ],
        )
    }

    pub(in crate::life) fn format(&self) -> &str {
        self.panel.format.as_deref().unwrap_or(FORMATS[0].0)
    }

    fn saved(&self) -> Html {
        let (handle, Some(shelf)) = (&self.handle, &self.keeper.shelf) else {
            return Html::default();
        };
        let name = widgets::text_field(
            "Name",
            &self.panel.save_name,
            "My pattern",
            handle.taking(|life, name| life.panel.save_name = name),
        );
        let open = handle.taking(|life, query: Query| {
            // What was on the board stays in the list.
            life.keeper.set_aside();
            (life.keeper.is_touched, life.opening.is_welcome) = (false, false);
            life.notices.clear();
            life.open_query(&query);
            life.list_saved();
        });
        let delete = handle.taking(|life, key: String| {
            life.keeper.shelf.iter().for_each(|shelf| shelf.delete(&key));
            life.list_saved();
        });
        section(
            "Kept in this browser",
            &[
                widgets::form(name, "Save", handle.to(Self::save_under_name)),
                saved::view(shelf, &self.panel.saved, &open, &delete),
            ],
        )
    }
}
