//! The Settings tab: how the page looks.

use gridplay_links::{Colours, GridLines, Settings, Theme};
use gridplay_words::t;
use yew::prelude::*;

use crate::page::language;
use crate::page::settings::SettingsHandle;
use crate::ui::widgets::{checkbox, option, paragraph, section, select};

fn themes() -> [(Theme, &'static str); 3] {
    [
        (Theme::Auto, t!("panel-system-theme")),
        (Theme::Light, t!("panel-light")),
        (Theme::Dark, t!("panel-dark")),
    ]
}
fn colours_list() -> [(Colours, &'static str); 4] {
    [
        (Colours::Warm, t!("panel-warm")),
        (Colours::Ocean, t!("panel-ocean")),
        (Colours::Forest, t!("panel-forest")),
        (Colours::Contrast, t!("panel-high-contrast")),
    ]
}
fn grids() -> [(GridLines, &'static str); 3] {
    [
        (GridLines::Plain, t!("panel-plain")),
        (GridLines::Tenths, t!("panel-every-tenth-line-bold")),
        (GridLines::Off, t!("panel-off")),
    ]
}

#[component]
pub fn SettingsTab() -> Html {
    let (now, change) = use_context::<SettingsHandle>().unwrap_or_default();
    let controls = [
        html! { <language::LanguageMenu /> },
        paragraph("note", t!("panel-language-note")),
        menu(
            t!("panel-light-or-dark"),
            themes(),
            now.theme,
            change.reform(move |theme| Settings { theme, ..now }),
        ),
        menu(
            t!("panel-colours"),
            colours_list(),
            now.colours,
            change.reform(move |colours| Settings { colours, ..now }),
        ),
        menu(
            t!("panel-grid"),
            grids(),
            now.grid,
            change.reform(move |grid| Settings { grid, ..now }),
        ),
        checkbox(
            t!("panel-always-show-status"),
            now.shows_status_line,
            change.reform(move |shows_status_line| Settings { shows_status_line, ..now }),
        ),
        paragraph("note", t!("panel-settings-note")),
    ];
    section(t!("panel-settings"), &controls)
}

fn menu<T: Copy + PartialEq + ToString + 'static>(
    label: &'static str,
    choices: impl IntoIterator<Item = (T, &'static str)>,
    chosen: T,
    on_choice: Callback<T>,
) -> Html {
    select(
        label,
        choices.into_iter().map(|(value, caption)| (value, option(value, caption))),
        &chosen,
        on_choice,
    )
}
