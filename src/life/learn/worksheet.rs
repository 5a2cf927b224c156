//! A worksheet, as it will be printed.

use gridplay_model::life::learn::Action;
use gridplay_model::life::learn::diagram::Diagram;
use gridplay_model::life::learn::worksheet::{self, WorksheetView};
use gridplay_model::tictactoe::lessons::Sketch;
use gridplay_model::tictactoe::tree::Players;
use gridplay_words::t;
use yew::prelude::*;

use super::parts::{Heading, diagram, rules_card};
use super::thinking::sketch;
use crate::browser::dom::window;
use crate::ui::widgets::{Button, checkbox, live, making};

pub fn screen(view: &WorksheetView, rules: &[String], on_action: &Callback<Action>) -> Html {
    let key = if view.key_costs_star {
        t!("teachers-add-key-without-star")
    } else {
        t!("teachers-add-key")
    };
    html! {
        <div class="sheet wide worksheet">
            <div class="row off-paper">
                { Button::text(t!("teachers-back")).sends(on_action, worksheet::Action::Close) }
                { Button::text(t!("teachers-print")).class("primary").calls(Callback::from(|()| drop(window().print()))) }
                { checkbox(key, view.shows_key, making(on_action, worksheet::Action::ShowKey)) }
            </div>
            <Heading title={view.title.clone()} />
            <p class="name-line">{ t!("teachers-name-blank") }</p>
            { rules_card(rules) }
            { for view.paragraphs.iter().map(|text| html! { <p>{ text }</p> }) }
            { grids(&view.grids) }
            { view.boards.as_ref().map(|it| sketches(&it.sketches, &it.players)) }
            <p class="name-line">{ t!("teachers-what-i-found") }</p>
            if view.shows_key {
                <div class="key section">
                    <h3>{ t!("teachers-key-heading", title = view.title) }</h3>
                    { live("advice", &view.key_text) }
                    { grids(&view.key_grids) }
                    { view.boards.as_ref().map(|it| sketches(&it.key, &it.players)) }
                </div>
            }
        </div>
    }
}

fn sketches(sketches: &[Sketch], players: &Players) -> Html {
    html! { <div class="sketches">{ for sketches.iter().map(|it| sketch(it, players, None)) }</div> }
}

fn grids(grids: &[(String, Diagram)]) -> Html {
    let figure = |(caption, grid): &(String, Diagram)| {
        html! { <figure>{ diagram(grid, caption.clone()) }<figcaption>{ caption }</figcaption></figure> }
    };
    let is_fine = grids.first().is_some_and(|(_, grid)| grid.width > 12.0);
    html! { <div class={classes!("grids", is_fine.then_some("fine"))}>{ for grids.iter().map(figure) }</div> }
}
