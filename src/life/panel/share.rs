//! The Share tab: links, embeds, files and saved patterns.

use gridplay_life::Format;
use gridplay_model::life::sharing::{self, EmbedOptions};
use gridplay_model::life::view::ShareTab;
use gridplay_model::life::{Action, export};
use yew::prelude::*;

use super::progress::JobProgress;
use crate::life::Props;
use crate::ui::library::KeptWork;
use crate::ui::share::{OfferBox, single_file_offer};
use crate::ui::widgets::{self, Button, checkbox, making, option, row, section, sending};

const FORMATS: [(Format, &str); 6] = [
    (Format::Rle, "RLE (for Golly)"),
    (Format::Macrocell, "Macrocell (any size)"),
    (Format::Plaintext, "Plaintext"),
    (Format::Life106, "Life 1.06"),
    (Format::BracketRows, "Bracketed rows"),
    (Format::BracketPairs, "Bracketed pairs"),
];

#[component]
pub fn Share(Props { view, on_action }: &Props<ShareTab>) -> Html {
    let offline =
        view.single_file.as_deref().map(|it| section("Take it with you", &[single_file_offer(it)]));
    html! { <>{ links(view, on_action) }{ files(view, on_action) }{ saved(view, on_action) }{ offline }</> }
}

fn links(view: &ShareTab, on_action: &Callback<Action>) -> Html {
    let options = view.embed_options.map(|options| {
        let set = making(on_action, sharing::Action::SetEmbedOptions);
        let autoplay = set.reform(move |autoplay| EmbedOptions { autoplay, ..options });
        let controls = set.reform(move |shows_controls| EmbedOptions { shows_controls, ..options });
        vec![
            checkbox("Play by itself", options.autoplay, autoplay),
            checkbox("Show the controls", options.shows_controls, controls),
        ]
    });
    section(
        "Share",
        &[
            row(&[
                Button::text("Copy link")
                    .class("primary")
                    .sends(on_action, sharing::Action::CopyLink),
                Button::text("Embed").sends(on_action, sharing::Action::Embed),
            ]),
            row(&options.unwrap_or_default()),
            html! { <OfferBox view={view.offer.clone()} on_action={on_action.reform(Action::CopySnippet)} /> },
        ],
    )
}

fn files(view: &ShareTab, on_action: &Callback<Action>) -> Html {
    let formats = FORMATS.map(|(format, caption)| (format, option(format.name(), caption)));
    let save = |selection_only| export::Action::SaveFile { selection_only };
    section(
        "Export",
        &[
            widgets::select(
                "Format",
                formats,
                &view.format,
                making(on_action, export::Action::ChooseFormat),
            ),
            row(&[
                Button::text("Save file").sends(on_action, save(false)),
                Button::text("Save selection")
                    .enabled(view.has_selection)
                    .sends(on_action, save(true)),
            ]),
            row(&[
                Button::text("Picture (PNG)").sends(on_action, export::Action::SavePicture),
                Button::text("Animation (GIF)").sends(on_action, export::Action::SaveGif),
            ]),
            html! { <JobProgress view={()} {on_action} /> },
        ],
    )
}

fn saved(view: &ShareTab, on_action: &Callback<Action>) -> Html {
    let on_input = making(on_action, sharing::Action::TypeName);
    let name = widgets::text_field("Name", &view.name, "My pattern", on_input);
    section(
        "Kept in this browser",
        &[
            widgets::form(name, "Save", sending(on_action, sharing::Action::SaveUnderName)),
            html! { <KeptWork view={view.kept.clone()} on_action={on_action.reform(Action::Library)} /> },
        ],
    )
}
