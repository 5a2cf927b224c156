//! The catalogue's pictures, in groups.

use gridplay_model::library::{self, Row};
use gridplay_model::life::workbench::Action;
use gridplay_model::life::workbench::panel::gallery::{self, GalleryView, Shelf};
use gridplay_model::life::workbench::saving::pieces;
use gridplay_model::life::{editor, loader};
use gridplay_model::storage::Choice;
use gridplay_protocol::life::{Animation, Card, Source};
use gridplay_words::t;
use yew::prelude::*;

use crate::ui::icons;
use crate::ui::thumbnail::thumbnail;
use crate::ui::widgets::{self, Button, group, making, paragraph, section, sending};

/// No picture goes from one state to another and back more than three times a second.
const FRAME_MS: usize = 170;

/// `kept` is the kept work that the search finds.
pub fn gallery(view: &GalleryView, kept: &[Row], on_action: &Callback<Action>) -> Html {
    let shelf = |it: &Shelf| {
        let tiles: Vec<_> = it.cards.iter().map(|it| tile(it, view, on_action)).collect();
        let inputs = it.cards.iter().any(|card| card.has_input).then(|| {
            let on_change = making(on_action, gallery::Action::LeaveOutInputs);
            widgets::checkbox(t!("life-parts-without-input"), view.leaves_out_inputs, on_change)
        });
        section(
            it.title,
            &[paragraph("note", it.summary), inputs.unwrap_or_default(), group("cards", &tiles)],
        )
    };
    let own = (!kept.is_empty()).then(|| {
        let tiles: Vec<_> = kept.iter().map(|row| kept_tile(row, on_action)).collect();
        section(t!("life-my-pieces"), &[group("cards", &tiles)])
    });
    let shelves: Vec<_> = own.into_iter().chain(view.shelves().iter().map(shelf)).collect();
    let finds_nothing = shelves.is_empty() && !view.cards.is_empty();
    let on_input = making(on_action, gallery::Action::TypeSearch);
    let field = widgets::text_field(
        t!("life-search"),
        &view.search,
        t!("life-gallery-search-example"),
        on_input,
    );
    let search = [
        widgets::submitting(&[field], sending(on_action, gallery::Action::OpenBestMatch)),
        widgets::live("note", if finds_nothing { t!("life-gallery-no-match") } else { "" }),
    ];
    group("gallery", &[group("search", &search), group("shelves", &shelves)])
}

fn kept_tile(
    Row { key, name, thumbnail: shades, is_drawing, .. }: &Row,
    on_action: &Callback<Action>,
) -> Html {
    let open = library::Action::Open(Choice { key: key.clone(), is_at_start: *is_drawing });
    html! {
        <div class="pattern">
            <button type="button" onclick={sending(on_action, open)}>{ thumbnail(shades) }<b>{ name }</b></button>
            { Button::icon(icons::PLUS, &t!("life-add-to-the-board", name)).calls(sending(on_action, pieces::Action::Add(key.clone()))) }
        </div>
    }
}

/// The current card's details, which do not fit on its tile. A screen reader gets them from the
/// tile's name.
pub fn details(view: &GalleryView) -> Html {
    let card = view.cards.iter().find(|card| view.is_current(&card.id));
    html! { <p class="details" aria-hidden="true">{ card.map(account) }</p> }
}

fn account(card: &Card) -> Html {
    let credit = card.discoverer.as_ref().map(|name| format!(" · {name}")).unwrap_or_default();
    html! { <><small>{ format!("{}{credit}", card.kind) }</small>{ &card.description }</> }
}

fn tile(card: &Card, view: &GalleryView, on_action: &Callback<Action>) -> Html {
    let source = Source::Catalogue(card.id.clone());
    let enter: Callback<()> = sending(on_action, gallery::Action::Enter(card.id.clone()));
    let leave: Callback<()> = sending(on_action, gallery::Action::Leave(card.id.clone()));
    let animation = view.animation.as_deref().filter(|_| view.is_current(&card.id));
    html! {
        <div class="pattern">
            <button
                type="button"
                onclick={sending(on_action, loader::Action::Open(source))}
                onmouseenter={enter.reform(drop)}
                onmouseleave={leave.reform(drop)}
                onfocus={enter.reform(drop)}
                onblur={leave.reform(drop)}
            >
                { picture(card.side, &card.outline, Html::default()) }
                <b>{ &card.name }</b>
                <span class="unseen">{ account(card) }</span>
                { animation.map(moving_picture) }
            </button>
            { Button::icon(icons::PLUS, &t!("life-add-to-the-board", name = card.name)).sends(on_action, editor::Action::Carry(view.source_to_add(card))) }
        </div>
    }
}

pub fn picture(side: u32, outline: &str, animation: Html) -> Html {
    html! { <svg viewBox={format!("0 0 {side} {side}")} aria-hidden="true"><path d={outline.to_owned()}>{ animation }</path></svg> }
}

/// An SVG animation. The browser plays it as soon as its `<svg>` is added, so no timer of ours
/// runs.
fn moving_picture(Animation { frames, side }: &Animation) -> Html {
    let duration = format!("{}ms", frames.len() * FRAME_MS);
    let animation = html! {
        <animate attributeName="d" calcMode="discrete" repeatCount="indefinite" dur={duration} values={frames.join(";")} />
    };
    picture(*side, "M0 0", animation)
}
