//! The soup search, with its census and the album.

use gridplay_life::HashSymmetry;
use gridplay_model::life::workbench::Action;
use gridplay_model::life::workbench::panel::{self, Tab};
use gridplay_model::life::workbench::soup_search::Action as Search;
use gridplay_model::life::workbench::soup_search::view::{Listed, SearchView, Tile};
use gridplay_words::{number, t};
use strum::VariantArray;
use yew::prelude::*;

use super::gallery::picture;
use crate::ui::widgets::{
    self, Button, confirming, group, live, making, option, paragraph, row, section, sending,
};

/// The way in, from other tabs.
pub fn entrance(on_action: &Callback<Action>) -> Html {
    Button::text(t!("life-search-soups")).sends(on_action, panel::Action::Show(Tab::Search))
}

pub fn tab(view: &SearchView, on_action: &Callback<Action>) -> Html {
    let (label, action) = match (view.is_running, view.soups) {
        (true, _) => (t!("life-pause-the-search"), Search::Pause),
        (false, 0) => (t!("life-start-the-search"), Search::Start),
        (false, _) => (t!("life-go-on-searching"), Search::Start),
    };
    let switch = Button::text(label)
        .class("primary")
        .enabled(view.is_running || view.can_start)
        .ignoring_double_taps();
    let link = Button::text(t!("life-copy-the-finds-link")).enabled(view.link.is_some());
    let buttons = group(
        "row search-buttons",
        &[switch.sends(on_action, action), link.sends(on_action, Search::CopyLink)],
    );
    let state = [
        paragraph("soup-count", &view.progress),
        paragraph("note", &view.subject),
        live("advice", &view.elsewhere),
        live("problem", &view.problem),
        options(view, on_action),
    ];
    let list = |(heading, soups): &(&'static str, Vec<Listed>)| {
        let button = |it: &Listed| {
            Button::text(&it.label)
                .ignoring_double_taps()
                .sends(on_action, Search::Watch(it.soup.clone()))
        };
        section(heading, &[row(&soups.iter().map(button).collect::<Vec<_>>())])
    };
    html! { <>{ section(t!("life-search-soups"), &[paragraph("note", t!("search-introduction"))]) }{ buttons }{ group("section", &state) }{ finds(view, on_action) }{ for view.lists.iter().map(list) }</> }
}

fn options(view: &SearchView, on_action: &Callback<Action>) -> Html {
    let symmetries = HashSymmetry::VARIANTS.iter().map(|&it| (it, option(it, it.to_string())));
    let fields = [
        widgets::text_field(
            t!("life-seed"),
            &view.form.root,
            t!("life-any"),
            making(on_action, Search::TypeRoot),
        ),
        widgets::select(
            t!("life-symmetry"),
            symmetries,
            &view.form.symmetry,
            making(on_action, Search::ChooseSymmetry),
        ),
    ];
    let delete =
        confirming(t!("search-confirm-delete").to_owned(), sending(on_action, Search::Delete));
    let buttons = [
        Button::text(t!("life-save-the-census"))
            .enabled(view.soups > 0)
            .sends(on_action, Search::SaveCensus),
        Button::text(t!("life-delete-this-search")).enabled(view.soups > 0).calls(delete),
    ];
    let contents = [
        widgets::submitting(&[row(&fields)], sending(on_action, Search::Start)),
        widgets::checkbox(
            t!("life-use-every-core"),
            view.uses_all_cores,
            making(on_action, Search::UseAllCores),
        ),
        row(&buttons),
    ];
    html! { <details class="recipe"><summary>{ t!("life-search-options") }</summary>{ group("section", &contents) }</details> }
}

fn finds(view: &SearchView, on_action: &Callback<Action>) -> Html {
    let choice = |label, shows_album| {
        Button::text(label)
            .pressed(view.form.shows_album == shows_album)
            .sends(on_action, Search::ShowAlbum(shows_album))
    };
    let count = paragraph("note", &t!("search-kinds", kinds = number(view.kinds)));
    html! {
        <div class="section finds">
            { news(view.newest.as_ref(), on_action) }
            { row(&[choice(t!("life-census"), false), choice(t!("life-my-album"), true), count]) }
            <div class="cards census">{ for view.objects.iter().map(|it| tile(it, on_action)) }</div>
            if view.objects.len() < view.kinds { { row(&[Button::text(t!("life-show-more")).sends(on_action, Search::ShowMore)]) } }
        </div>
    }
}

/// It keeps its room while it is empty, so that the finds under it stay in place.
fn news(newest: Option<&Tile>, on_action: &Callback<Action>) -> Html {
    let button = |Tile { apgcode, name, picture: outline, soup, .. }: &Tile| {
        html! {
            <button key={apgcode.clone()} type="button" onclick={sending(on_action, Search::Watch(soup.clone()))}>
                { picture(outline.side, &outline.path, Html::default()) }
                <span><small>{ t!("life-new-in-your-album") }{ " " }</small><b>{ name }</b></span>
            </button>
        }
    };
    let waiting = || html! { <p key="none" class="note">{ t!("album-empty") }</p> };
    html! { <div class="news">{ for [newest.map_or_else(waiting, button)] }</div> }
}

fn tile(tile: &Tile, on_action: &Callback<Action>) -> Html {
    let Tile { apgcode, name, note, is_new, picture: outline, soup } = tile;
    html! {
        <div key={apgcode.clone()} class={classes!("pattern", is_new.then_some("new"))}>
            <button type="button" title={apgcode.clone()} onclick={sending(on_action, Search::Watch(soup.clone()))}>
                { picture(outline.side, &outline.path, Html::default()) }
                <span><b>{ name }</b>{ " " }<small>{ note }</small></span>
            </button>
        </div>
    }
}
