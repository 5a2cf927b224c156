//! The pattern's name, author and comments, to read or to change.

use gridplay_model::life::workbench::Action;
use gridplay_model::life::workbench::panel::about;
use gridplay_model::life::workbench::view::AboutTab;
use gridplay_protocol::life::About;
use gridplay_words::t;
use yew::prelude::*;

use crate::ui::widgets::{self, Button, making, paragraph, row, section, sending};

pub fn tab(view: &AboutTab, on_action: &Callback<Action>) -> Html {
    match &view.draft {
        Some(draft) => form(draft, on_action),
        None => reading(&view.about, on_action),
    }
}

fn reading(about: &About, on_action: &Callback<Action>) -> Html {
    let piece = |(text, is_link): (&str, bool)| {
        html! { if is_link { <a href={text.to_owned()} target="_blank" rel="noopener noreferrer">{ text }</a> } else { { text } } }
    };
    section(
        t!("panel-about-this-pattern"),
        &[
            paragraph("name", about.name.as_deref().unwrap_or(t!("panel-nameless"))),
            paragraph("note", about.author.as_deref().unwrap_or_default()),
            row(
                &[Button::text(t!("panel-edit-the-details")).sends(on_action, about::Action::Edit)],
            ),
            html! { <p class="comments">{ for about::split_links(&about.comments).into_iter().map(piece) }</p> },
            paragraph("note", if about.is_cut { t!("panel-comments-cut") } else { "" }),
        ],
    )
}

fn form(draft: &About, on_action: &Callback<Action>) -> Html {
    let field = |label, text: &Option<String>, make: fn(String) -> about::Action| {
        widgets::text_field(label, text.as_deref().unwrap_or_default(), "", making(on_action, make))
    };
    let comments = if draft.is_cut {
        paragraph("note", t!("panel-comments-too-long"))
    } else {
        widgets::text_area(
            t!("panel-comments"),
            &draft.comments,
            making(on_action, about::Action::TypeComments),
        )
    };
    let buttons = row(&[
        Button::text(t!("panel-save-the-details"))
            .class("primary")
            .sends(on_action, about::Action::Save),
        Button::text(t!("panel-cancel")).sends(on_action, about::Action::Cancel),
    ]);
    let name = field(t!("panel-name"), &draft.name, about::Action::TypeName);
    let author = field(t!("panel-author"), &draft.author, about::Action::TypeAuthor);
    let fields = widgets::submitting(&[name, author], sending(on_action, about::Action::Save));
    section(t!("panel-about-this-pattern"), &[fields, comments, buttons])
}
