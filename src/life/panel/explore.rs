//! The Explore tab: what the pattern is, and where it goes.

use gridplay_model::life::view::ExploreTab;
use gridplay_model::life::{Action, explorer, panel, viewer};
use yew::prelude::*;

use super::progress::{Graph, JobProgress, Timeline};
use crate::ui::widgets::{self, Button, checkbox, live, making, row, section, sending};

pub fn tab(view: &ExploreTab, on_action: &Callback<Action>) -> Html {
    let identify = if view.has_selection { "Identify the selection" } else { "Identify" };
    let identity = [
        row(&[Button::text(identify).sends(on_action, explorer::Action::Identify)]),
        html! { <JobProgress view={()} {on_action} /> },
        live("verdict", &view.verdict),
    ];
    let field = widgets::text_field(
        "Go to generation",
        &view.generation_text,
        "1103, 1e12 or 2^40",
        making(on_action, panel::Action::TypeGeneration),
    );
    let time = [
        widgets::form(field, "Go", sending(on_action, panel::Action::GoToTyped)),
        html! { <Timeline view={()} {on_action} /> },
    ];
    let switches = [
        checkbox("Follow the pattern", view.follows, making(on_action, viewer::Action::Follow)),
        checkbox(
            "Colour newborn cells and trails",
            view.shows_trails,
            making(on_action, viewer::Action::ShowTrails),
        ),
    ];
    html! {
        <>
            { section("What is it?", &identity) }
            { section("Time", &time) }
            { section("Population", &[html! { <Graph /> }]) }
            { section("View", &switches) }
        </>
    }
}
