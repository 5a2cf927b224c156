//! The Share tab: links, embeds, files and pictures.

use gridplay_life::Format;
use gridplay_model::life::workbench::Action;
use gridplay_model::life::workbench::sharing::embed::{EmbedOptions, EmbedView};
use gridplay_model::life::workbench::sharing::gif::{self, GifForm};
use gridplay_model::life::workbench::sharing::{self, export};
use gridplay_model::life::workbench::view::ShareTab;
use gridplay_words::t;
use yew::prelude::*;

use super::progress::JobProgress;
use crate::browser::site;
use crate::ui::share::{OfferBox, single_file_offer};
use crate::ui::widgets::{self, Button, checkbox, live, making, option, row, section, sending};

fn formats_list() -> [(Format, &'static str); 6] {
    [
        (Format::Rle, t!("panel-rle")),
        (Format::Macrocell, t!("panel-macrocell-any-size")),
        (Format::Plaintext, t!("panel-plaintext")),
        (Format::Life106, t!("panel-life-1-06")),
        (Format::BracketRows, t!("panel-bracketed-rows")),
        (Format::BracketPairs, t!("panel-bracketed-pairs")),
    ]
}

pub fn tab(view: &ShareTab, on_action: &Callback<Action>) -> Html {
    let offline = view
        .single_file
        .as_deref()
        .map(|it| section(t!("panel-take-it-with-you"), &[single_file_offer(it)]));
    html! { <>{ links(view, on_action) }{ files(view, on_action) }{ pictures(&view.gif, on_action) }{ offline }</> }
}

fn links(view: &ShareTab, on_action: &Callback<Action>) -> Html {
    let has_moved = view.embed.as_ref().is_some_and(|embed| embed.has_moved);
    let moved = t!("panel-embed-is-stale");
    let warning = html! {
        <>
            { live("problem", if has_moved { moved } else { "" }) }
            if has_moved {
                { Button::text(t!("panel-use-this-view")).sends(on_action, sharing::Action::Embed) }
            }
        </>
    };
    section(
        t!("panel-share"),
        &[
            row(&[
                Button::text(t!("panel-copy-link"))
                    .class("primary")
                    .sends(on_action, sharing::Action::CopyLink),
                Button::text(t!("panel-embed")).sends(on_action, sharing::Action::Embed),
                Button::text(t!("panel-make-a-challenge"))
                    .sends(on_action, sharing::Action::MakeChallenge),
                html! { if let Some(href) = site::get().article() { <a class="button" {href}>{ t!("panel-example") }</a> } },
            ]),
            view.embed.as_ref().map(|embed| embed_options(embed, on_action)).unwrap_or_default(),
            html! { <OfferBox view={view.offer.clone()} on_action={making(on_action, sharing::Action::Offer)} {warning} /> },
        ],
    )
}

fn embed_options(embed: &EmbedView, on_action: &Callback<Action>) -> Html {
    let options = &embed.options;
    let switch = |label, is_on, set| checkbox(label, is_on, setting(options, on_action, set));
    let on_loop = setting(options, on_action, |it, text| it.loop_at = text);
    let remark = match &embed.loop_problem {
        Some(problem) => live("problem", problem),
        None => live("note", embed.advice.unwrap_or_default()),
    };
    html! {
        <>
            <div class="switches">
                { switch(t!("panel-play-by-itself"), options.autoplay, |it, is_on| it.autoplay = is_on) }
                { switch(t!("panel-show-the-controls"), options.shows_controls, |it, is_on| it.shows_controls = is_on) }
                { switch(t!("panel-follow"), embed.follows, |it, is_on| it.follow = Some(is_on)) }
                { widgets::text_field(t!("panel-loop-at-generation"), &options.loop_at, t!("panel-never"), on_loop) }
            </div>
            { remark }
        </>
    }
}

/// A callback that sends `options` as `set` changes them.
fn setting<T: 'static>(
    options: &EmbedOptions,
    on_action: &Callback<Action>,
    set: fn(&mut EmbedOptions, T),
) -> Callback<T> {
    let options = options.clone();
    making(on_action, move |value| {
        let mut options = options.clone();
        set(&mut options, value);
        sharing::Action::SetEmbedOptions(options)
    })
}

fn files(view: &ShareTab, on_action: &Callback<Action>) -> Html {
    let formats = formats_list().map(|(format, caption)| (format, option(format, caption)));
    let save = |selection_only| export::Action::SaveFile { selection_only };
    section(
        t!("panel-export"),
        &[
            widgets::select(
                t!("panel-format"),
                formats,
                &view.format,
                making(on_action, export::Action::ChooseFormat),
            ),
            row(&[
                Button::text(t!("panel-save-file")).sends(on_action, save(false)),
                Button::text(t!("panel-save-selection"))
                    .enabled(view.has_selection)
                    .sends(on_action, save(true)),
                Button::text(t!("panel-copy-for-a-forum"))
                    .sends(on_action, export::Action::CopyPost),
            ]),
        ],
    )
}

fn pictures(gif: &GifForm, on_action: &Callback<Action>) -> Html {
    let sides = gif::SIDES.map(|side| (side, option(side, format!("{side} px"))));
    let fields = [
        widgets::text_field(
            t!("panel-frames"),
            &gif.frames,
            t!("panel-one-loop"),
            making(on_action, gif::Action::TypeFrames),
        ),
        widgets::text_field(
            t!("panel-frame-step"),
            &gif.step,
            t!("panel-as-played"),
            making(on_action, gif::Action::TypeStep),
        ),
        widgets::select(
            t!("panel-gif-size"),
            sides,
            &gif.side,
            making(on_action, gif::Action::ChooseSide),
        ),
    ];
    section(
        t!("panel-pictures"),
        &[
            row(&[
                Button::text(t!("panel-picture-png")).sends(on_action, export::Action::SavePicture),
                Button::text(t!("panel-animation-gif")).sends(on_action, gif::Action::Save),
            ]),
            widgets::submitting(&[row(&fields)], sending(on_action, gif::Action::Save)),
            html! { <JobProgress view={()} {on_action} /> },
        ],
    )
}
