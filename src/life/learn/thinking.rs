//! The boards and the small trees of “How a computer thinks”.

use gridplay_model::life::learn::Action;
use gridplay_model::tictactoe::lessons::view::{ExerciseView, Picture};
use gridplay_model::tictactoe::lessons::{Input, Sketch};
use gridplay_model::tictactoe::tree::Players;
use gridplay_tictactoe::{Square, Value};
use gridplay_words::{sentences, t};
use yew::prelude::*;

use crate::life::challenge::feedback;
use crate::tictactoe::board::Squares;
use crate::tictactoe::miniature;
use crate::ui::widgets::{Button, group, making, sending};

pub fn picture(view: &ExerciseView, on_action: &Callback<Action>) -> Html {
    match &view.picture {
        Picture::Board(board) => {
            let on_action = making(on_action, |square: Square| Input::Pick(square.index()));
            html! { <div class="slate grid"><Squares view={board.clone()} {on_action} /></div> }
        }
        Picture::Tree(tree) => {
            html! { <div class="slate drawn">{ sketch(tree, &view.players, Some(on_action)) }</div> }
        }
    }
}

pub fn controls(view: &ExerciseView, on_action: &Callback<Action>) -> Html {
    // Two boards in a row may have the same result, so a double tap would answer both.
    let result = |(number, words): (usize, &String)| {
        Button::text(words).ignoring_double_taps().sends(on_action, Input::Pick(number))
    };
    let mut buttons: Vec<_> = view.results.iter().enumerate().map(result).collect();
    buttons.extend(view.can_start_again.then(|| {
        Button::text(t!("thinking-start-again"))
            .ignoring_double_taps()
            .sends(on_action, Input::StartAgain)
    }));
    html! { <>{ group("moves", &buttons) }{ feedback("feedback", view.feedback.as_ref()) }</> }
}

/// As nested lists, which is how a screen reader best tells a tree. With no `on_action` it is for paper.
pub fn sketch(root: &Sketch, players: &Players, on_action: Option<&Callback<Action>>) -> Html {
    html! { <ul class="sketch">{ twig(root, players, on_action) }</ul> }
}

fn twig(sketch: &Sketch, players: &Players, on_action: Option<&Callback<Action>>) -> Html {
    let label = match sketch.value {
        Some(value) => players.result(value),
        None if sketch.is_pruned => t!("label-skipped").to_owned(),
        None if sketch.is_asked && on_action.is_some() => "?".to_owned(),
        None => String::new(),
    };
    let mover =
        sketch.game.as_ref().and_then(|it| it.position()).filter(|_| sketch.children.len() > 1);
    let (board, words) = match &sketch.game {
        Some(game) => {
            (miniature::board(game, sketch.last, players), players.describe(game, sketch.last))
        }
        None => (
            html! { <span class="miniature" aria-hidden="true">{ "?" }</span> },
            t!("thinking-hidden-board").to_owned(),
        ),
    };
    let class = classes!(
        "twig",
        (sketch.is_asked && on_action.is_some()).then_some("asked"),
        sketch.is_pruned.then_some("faded"),
        (sketch.value == Some(Value::Win)).then_some("first-wins"),
        (sketch.value == Some(Value::Loss)).then_some("second-wins"),
    );
    let asked = if sketch.is_asked { t!("thinking-board-in-question") } else { "" };
    let face = html! { <>{ board }<span class="unseen">{ sentences([asked, &words]) }</span><b>{ label }</b></> };
    html! {
        <li>
            if let Some((number, on_action)) = sketch.pick.zip(on_action) {
                <button type="button" {class} onclick={sending(on_action, Input::Pick(number))}>{ face }</button>
            } else {
                <div {class}>{ face }</div>
            }
            if let Some(position) = mover { <small>{ t!("thinking-picks", player = players.name(position.to_move())) }</small> }
            if !sketch.children.is_empty() { <ul>{ for sketch.children.iter().map(|it| twig(it, players, on_action)) }</ul> }
        </li>
    }
}
