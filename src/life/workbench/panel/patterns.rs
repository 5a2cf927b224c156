//! The Patterns tab: the gallery, files and soups.

use std::rc::Rc;

use gridplay_life::{HashSymmetry, Symmetry};
use gridplay_model::life::workbench::Action;
use gridplay_model::life::workbench::files::inbox;
use gridplay_model::life::workbench::panel::soups::{self, AnySymmetry, Field, SoupForm};
use gridplay_model::life::workbench::panel::{self, Tab};
use gridplay_model::life::workbench::view::PatternsTab;
use gridplay_words::{number, t};
use strum::VariantArray;
use yew::prelude::*;

use super::gallery::{details, gallery};
use super::soup_search;
use crate::life::workbench::files::opening_files;
use crate::ui::arrival::Arrival;
use crate::ui::icons;
use crate::ui::props::ViewProps;
use crate::ui::widgets::{
    self, Button, FilePicker, Picks, group, making, option, paragraph, row, section, sending,
};

const SOUP_SIDES: [u32; 5] = [16, 64, 256, 1024, 4096];
const SYMMETRY_MEANINGS: [&str; 6] =
    ["none", "a half turn", "a quarter turn", "one mirror", "two mirrors", "four mirrors"];

pub fn tab(view: &PatternsTab, on_action: &Callback<Action>) -> Html {
    html! {
        <>
            if !view.offered.is_empty() { <OfferedPatterns view={view.offered.clone()} {on_action} /> }
            { group("sources", &[details(&view.gallery), opening(on_action), soups(&view.soup, on_action), recipe(&view.soup, on_action)]) }
            { gallery(&view.gallery, &view.matches, on_action) }
            { paragraph("note", t!("panel-drop-note")) }
        </>
    }
}

/// The patterns of a zip or a folder. The list stays, so that one after another can be tried.
#[component]
fn OfferedPatterns(ViewProps { view: names, on_action }: &ViewProps<Rc<[String]>, Action>) -> Html {
    let item = |(index, name): (usize, &String)| {
        html! {
            <li>
                { Button::text(name).class("plain name").sends(on_action, inbox::Action::Open(index)) }
                { Button::icon(icons::PLUS, &t!("panel-add-to-the-board", name)).ignoring_double_taps().sends(on_action, inbox::Action::Carry(index)) }
            </li>
        }
    };
    let list = section(
        t!("panel-your-files"),
        &[
            paragraph("note", &t!("panel-choose-a-file", count = number(names.len()))),
            html! { <ul class="files">{ for names.iter().enumerate().map(item) }</ul> },
            row(&[Button::text(t!("panel-close-this-list"))
                .sends(on_action, inbox::Action::CloseList)]),
        ],
    );
    html! { <Arrival key={names.join("/")} takes_focus=false>{ list }</Arrival> }
}

fn opening(on_action: &Callback<Action>) -> Html {
    row(&[
        html! { <FilePicker label={t!("panel-open-a-file")} picks={Picks::Files} on_files={opening_files(on_action)} /> },
        Button::text(t!("panel-kept-work")).sends(on_action, panel::Action::Show(Tab::Kept)),
        soup_search::entrance(on_action),
    ])
}

fn soups(soup: &SoupForm, on_action: &Callback<Action>) -> Html {
    let side = soup.side().filter(|side| SOUP_SIDES.contains(side));
    let sides = SOUP_SIDES.map(|side| (Some(side), option(side, format!("{side} × {side}"))));
    let other = side.is_none().then(|| (None, option("other", t!("panel-as-below"))));
    let on_side = making(on_action, soups::Action::ChooseSide);
    let on_side =
        Callback::from(move |side: Option<u32>| side.into_iter().for_each(|it| on_side.emit(it)));
    row(&[
        widgets::select(t!("panel-soup-size"), sides.into_iter().chain(other), &side, on_side),
        Button::text(t!("panel-random-soup")).sends(on_action, soups::Action::Make),
    ])
}

fn recipe(soup: &SoupForm, on_action: &Callback<Action>) -> Html {
    let field = |label, field, placeholder| {
        let on_input = making(on_action, move |text| soups::Action::Type(field, text));
        widgets::text_field(label, soup.text(field), placeholder, on_input)
    };
    let symmetries =
        Symmetry::VARIANTS.iter().zip(SYMMETRY_MEANINGS).map(|(&symmetry, meaning)| {
            (AnySymmetry::Own(symmetry), option(symmetry, format!("{symmetry}: {meaning}")))
        });
    let symmetries = symmetries.chain(HashSymmetry::VARIANTS.iter().map(|&symmetry| {
        let name = t!("panel-catagolue", symmetry);
        (AnySymmetry::Catagolue(symmetry), option(&name, &name))
    }));
    let on_symmetry = making(on_action, soups::Action::ChooseSymmetry);
    let rows = [
        row(&[
            field(t!("panel-width"), Field::Width, ""),
            field(t!("panel-height"), Field::Height, ""),
            field(t!("panel-density"), Field::Density, ""),
        ]),
        row(&[
            field(t!("panel-seed"), Field::Seed, t!("panel-new-seed")),
            widgets::select(t!("panel-symmetry"), symmetries, &soup.symmetry, on_symmetry),
        ]),
    ];
    html! {
        <details class="recipe">
            <summary>{ t!("panel-more-soup-options") }</summary>
            { widgets::submitting(&rows, sending(on_action, soups::Action::Make)) }
        </details>
    }
}
