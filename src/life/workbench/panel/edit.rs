//! The Edit tab: undo, the selection, cells in hand, and labels.

use gridplay_model::life::editor;
use gridplay_model::life::workbench::Action;
use gridplay_model::life::workbench::editing::{clipboard, look_ahead};
use gridplay_model::life::workbench::panel::{self, Tab};
use gridplay_model::life::workbench::view::EditTab;
use gridplay_protocol::life::{Change, Edit, Label, PasteMode, Select};
use gridplay_words::{number, t};
use yew::prelude::*;

use crate::life::overlays::turn_buttons;
use crate::ui::icons;
use crate::ui::widgets::{
    self, Button, live, making, option, paragraph, row, section, select, sending,
};

fn paste_modes() -> [(PasteMode, &'static str, &'static str); 3] {
    [
        (PasteMode::Or, "OR", t!("panel-paste-or")),
        (PasteMode::Xor, "XOR", t!("panel-paste-xor")),
        (PasteMode::Copy, "COPY", t!("panel-paste-copy")),
    ]
}

pub fn tab(view: &EditTab, on_action: &Callback<Action>) -> Html {
    let undo = Button::text(t!("panel-undo")).with_icon(icons::UNDO).enabled(view.can_undo);
    let redo = Button::text(t!("panel-redo")).with_icon(icons::REDO).enabled(view.can_redo);
    let history = row(&[
        undo.sends(on_action, editor::Action::Undo),
        redo.sends(on_action, editor::Action::Redo),
    ]);
    let about = Button::text(t!("panel-name-author-and-comments"))
        .sends(on_action, panel::Action::Show(Tab::About));
    let keys =
        Button::text(t!("panel-list-the-keys")).sends(on_action, panel::Action::Show(Tab::Keys));
    html! {
        <>
            { section(t!("panel-history"), &[history]) }
            { selection(view, on_action) }
            { in_hand(view, on_action) }
            { labels(view, on_action) }
            { section(t!("panel-about-this-pattern"), &[row(&[about])]) }
            { section(t!("panel-keyboard"), &[row(&[keys])]) }
        </>
    }
}

fn selection(view: &EditTab, on_action: &Callback<Action>) -> Html {
    let for_selection = |label| Button::text(label).enabled(view.selection.is_some());
    let change =
        |label, change| for_selection(label).sends(on_action, editor::Action::Change(change));
    let size = match view.selection {
        None => t!("panel-how-to-select").to_owned(),
        Some(bounds) => t!(
            "panel-selection-size",
            width = number(bounds.width()),
            height = number(bounds.height())
        ),
    };
    let recolour = t!("panel-change-to-state", state = view.state);
    let controls = [
        live("note", &size),
        row(&[
            Button::text(t!("panel-select-all"))
                .sends(on_action, editor::Action::Select(Select::All)),
            for_selection(t!("panel-select-none"))
                .sends(on_action, editor::Action::Select(Select::Nothing)),
            for_selection(t!("panel-shrink-to-fit"))
                .sends(on_action, editor::Action::Select(Select::Shrink)),
        ]),
        row(&[
            for_selection(t!("panel-cut")).sends(on_action, clipboard::Action::Cut),
            Button::text(t!("panel-copy")).sends(on_action, clipboard::Action::Copy),
            Button::text(t!("panel-paste")).sends(on_action, clipboard::Action::Paste),
            for_selection(t!("panel-delete")).sends(on_action, editor::Action::Delete),
        ]),
        row(&[
            for_selection(t!("panel-move")).sends(on_action, editor::Action::Lift),
            turn_buttons(on_action),
        ]),
        row(&[
            change(t!("panel-fill"), Change::Fill(view.state)),
            for_selection(t!("panel-fill-at-random"))
                .sends(on_action, editor::Action::FillAtRandom),
            change(t!("panel-invert"), Change::Invert(view.state)),
            change(t!("panel-clear-outside"), Change::ClearOutside),
            if view.has_states {
                change(&recolour, Change::Recolour(view.state))
            } else {
                Html::default()
            },
            for_selection(t!("panel-keep-as-a-piece"))
                .sends(on_action, panel::Action::Show(Tab::Kept)),
        ]),
    ];
    section(t!("panel-selection"), &controls)
}

fn in_hand(view: &EditTab, on_action: &Callback<Action>) -> Html {
    let modes = paste_modes()
        .map(|(mode, name, meaning)| (mode, option(name, format!("{name}: {meaning}"))));
    let distances = look_ahead::GENERATIONS
        .map(|count| (count, option(count, t!("panel-generations-ahead", count = number(count)))));
    let controls = [
        paragraph("note", t!("panel-keys-for-hand")),
        select(
            t!("panel-paste-mode"),
            modes,
            &view.paste_mode,
            making(on_action, editor::Action::ChoosePasteMode),
        ),
        select(
            t!("panel-preview-distance"),
            distances,
            &view.look_ahead,
            making(on_action, look_ahead::Action::SetGenerations),
        ),
    ];
    section(t!("panel-cells-in-hand"), &controls)
}

fn labels(view: &EditTab, on_action: &Callback<Action>) -> Html {
    let field = widgets::text_field(
        t!("panel-new-label"),
        &view.label_text,
        "",
        making(on_action, panel::Action::TypeLabel),
    );
    let item = |Label { cell, text, .. }: &Label| {
        let removal =
            editor::Action::Edit(Edit::Label { cell: *cell, text: String::new(), zoom: 1 });
        html! {
            <li><span>{ text }</span>{ Button::icon(icons::BIN, &t!("panel-remove-the-label", text)).ignoring_double_taps().sends(on_action, removal) }</li>
        }
    };
    let list = html! { if !view.labels.is_empty() { <ul class="files">{ for view.labels.iter().map(item) }</ul> } };
    section(
        t!("panel-labels"),
        &[
            widgets::form(
                field,
                t!("panel-point-to-its-place"),
                sending(on_action, panel::Action::PlaceLabel),
            ),
            list,
        ],
    )
}
