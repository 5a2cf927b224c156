//! The Explore tab: what the pattern is, and where it goes.

use gridplay_model::life::camera::viewer;
use gridplay_model::life::editor;
use gridplay_model::life::workbench::Action;
use gridplay_model::life::workbench::panel::{explorer, time, verdict};
use gridplay_model::life::workbench::view::ExploreTab;
use gridplay_protocol::life::Edit;
use gridplay_words::t;
use yew::prelude::*;

use super::census::findings;
use super::progress::{Graph, JobProgress, Timeline};
use super::soup_search;
use crate::ui::widgets::{self, Button, checkbox, live, making, row, section, sending};

pub fn tab(view: &ExploreTab, on_action: &Callback<Action>) -> Html {
    let identify =
        if view.has_selection { t!("panel-identify-the-selection") } else { t!("panel-identify") };
    let identity = [
        row(&[Button::text(identify).sends(on_action, explorer::Action::Identify)]),
        html! { <JobProgress view={()} {on_action} /> },
        live("verdict", &view.verdict.as_deref().map(verdict::sentence).unwrap_or_default()),
        view.verdict.as_ref().map(|verdict| findings(verdict, on_action)).unwrap_or_default(),
    ];
    let field = widgets::text_field(
        t!("panel-go-to-generation"),
        &view.time.generation_text,
        "1103, +100, 1e12 or 2^40",
        making(on_action, time::Action::TypeGeneration),
    );
    let step = widgets::text_field(
        t!("panel-generations-in-a-step"),
        &view.time.step_text,
        "1",
        making(on_action, time::Action::TypeStep),
    );
    let time = [
        widgets::form(field, t!("panel-go"), sending(on_action, time::Action::GoToTyped)),
        html! { <Timeline view={()} {on_action} /> },
        widgets::form(step, t!("panel-set"), sending(on_action, time::Action::UseTypedStep)),
        row(&[Button::text(t!("panel-call-this-generation-0"))
            .sends(on_action, editor::Action::Edit(Edit::ZeroGeneration))]),
    ];
    let cell = widgets::text_field(
        t!("panel-go-to-cell"),
        &view.cell_text,
        "x, y",
        making(on_action, explorer::Action::TypeCell),
    );
    let switches = [
        widgets::form(cell, t!("panel-show"), sending(on_action, explorer::Action::GoToCell)),
        checkbox(
            t!("panel-follow-the-pattern"),
            view.follows,
            making(on_action, viewer::Action::Follow),
        ),
        checkbox(
            t!("panel-trails"),
            view.shows_trails,
            making(on_action, viewer::Action::ShowTrails),
        ),
    ];
    html! {
        <>
            { section(t!("panel-what-is-it"), &identity) }
            { section(t!("panel-time"), &time) }
            { section(t!("panel-population"), &[html! { <Graph /> }]) }
            { section(t!("panel-find-new-objects"), &[row(&[soup_search::entrance(on_action)])]) }
            { section(t!("panel-view"), &switches) }
        </>
    }
}
