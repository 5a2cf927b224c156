//! A board of large cells with its buttons and its feedback, as Learn and figures both show it.

use gridplay_model::life::challenge::Feedback;
use gridplay_model::life::challenge::attempt::{Action, Input};
use gridplay_model::life::challenge::view::{AttemptView, CellButtons, CellView};
use gridplay_words::t;
use web_sys::Element;
use yew::prelude::*;

use super::annotations::style_of;
use crate::browser::dom::listen;
use crate::ui::grid::move_focus;
use crate::ui::icons;
use crate::ui::widgets::{Button, group};

pub fn inputs<A: From<Action> + 'static>(on_action: &Callback<A>) -> Callback<Input> {
    on_action.reform(|input| Action::Input(input).into())
}

/// What lies over the canvas.
pub fn overlay(view: &AttemptView, on_input: &Callback<Input>) -> Html {
    html! {
        <div class="overlay">
            <div class="place" hidden={view.place.is_none()} ~style={view.place.map(style_of).unwrap_or_default()} aria-hidden="true">{ "⚑" }</div>
            <div class={classes!("area", view.is_running.then_some("running"))} ~style={view.area.map(style_of).unwrap_or_default()}>
                <Cells view={view.cells.clone()} on_input={on_input.clone()} takes_drags=true />
            </div>
            if let Some(Feedback::Star(_)) = view.feedback { <div class="star" aria-hidden="true">{ "★" }</div> }
        </div>
    }
}

/// The tally, the buttons and the feedback.
pub fn controls(view: &AttemptView, on_input: &Callback<Input>) -> Html {
    let (label, icon) = if view.is_running {
        (t!("challenges-edit"), icons::DRAW)
    } else {
        (t!("challenges-run"), icons::PLAY)
    };
    let buttons = [
        Some((Button::text(label).with_icon(icon).class("primary"), Input::RunOrStop)),
        Some((Button::text(t!("challenges-clear")), Input::Clear)),
        view.zoom.map(|label| (Button::text(label), Input::Zoom)),
        view.hint.map(|label| (Button::text(label), Input::Hint)),
    ];
    let buttons: Vec<_> =
        buttons.into_iter().flatten().map(|(it, input)| it.sends(on_input, input)).collect();
    html! {
        <>
            <p class="tally"><span>{ &view.count }</span>{ " " }<span>{ &view.scores }</span>if view.can_show_best { { Button::text(t!("challenges-show-my-best")).class("show-best").sends(on_input, Input::ShowBest) } }</p>
            { group("moves", &buttons) }
            { feedback("feedback", view.feedback.as_ref()) }
        </>
    }
}

pub fn feedback(class: &'static str, feedback: Option<&Feedback>) -> Html {
    let tone = feedback.map(|it| match it {
        Feedback::Right(_) | Feedback::Star(_) => "right",
        Feedback::Wrong(_) => "wrong",
        Feedback::Remark(_) => "remark",
    });
    let text = feedback.map_or("", Feedback::text);
    html! { <p class={classes!(class, tone)} role="status">{ text }</p> }
}

#[derive(PartialEq, Properties)]
pub struct CellsProps {
    pub view: CellButtons,
    pub on_input: Callback<Input>,
    pub takes_drags: bool,
}

/// A press on a cell: the cell that the pointer was last on, and whether it has left the first.
#[derive(Clone, Copy)]
struct Press {
    cell: usize,
    has_moved: bool,
}

/// Real buttons over the canvas, for fingers, keys and screen readers alike.
#[component]
pub fn Cells(
    CellsProps { view: CellButtons { columns, cells }, on_input, takes_drags }: &CellsProps,
) -> Html {
    let (tab_stop, press) = (use_state_eq(|| 0), use_mut_ref(|| None::<Press>));
    let (columns, takes_drags) = (*columns, *takes_drags);
    // Otherwise Chrome takes a quick drag for a fling, and drops the next tap as the end of that.
    let node = use_node_ref();
    use_effect_with((node.clone(), takes_drags), |(node, takes_drags)| {
        let listener = node
            .get()
            .filter(|_| *takes_drags)
            .map(|it| listen(&it, "touchmove", Event::prevent_default));
        move || drop(listener)
    });
    let rows = cells.len() / columns.max(1);
    let cell = |(index, cell): (usize, &CellView)| {
        let (pressed, entered, clicked) = (press.clone(), press.clone(), press.clone());
        let (on_drag, on_tap, setter) = (on_input.clone(), on_input.clone(), tab_stop.setter());
        let onpointerdown = move |event: PointerEvent| {
            // A finger is captured by the first cell, and would enter no other.
            let _ = event
                .target_unchecked_into::<Element>()
                .release_pointer_capture(event.pointer_id());
            pressed.replace(Some(Press { cell: index, has_moved: false }).filter(|_| takes_drags));
        };
        let onpointerover = move |event: PointerEvent| {
            let last = entered.take().filter(|_| event.buttons() & 1 == 1);
            entered.replace(
                last.map(|it| Press { cell: index, has_moved: it.has_moved || it.cell != index }),
            );
            if let Some(Press { cell, has_moved }) = last.filter(|it| it.cell != index) {
                on_drag.emit(Input::Drag { from: cell, to: index, is_first: !has_moved });
            }
        };
        // A drag that ends where it began ends in a click. A key's click has a `detail` of 0.
        let onclick = move |event: MouseEvent| {
            if !clicked.take().is_some_and(|it| it.has_moved) || event.detail() == 0 {
                on_tap.emit(Input::Tap(index));
            }
        };
        let class = classes!(
            cell.has_ring.then_some("picked"),
            cell.is_wrong.then_some("wrong"),
            cell.is_locked.then_some("locked")
        );
        html! {
            <button
                type="button"
                {class}
                aria-label={cell.name.clone()}
                tabindex={if index == (*tab_stop).min(cells.len() - 1) { "0" } else { "-1" }}
                {onpointerdown}
                {onpointerover}
                {onclick}
                onfocus={move |_| setter.set(index)}
                onkeydown={move |event: KeyboardEvent| move_focus(&event, index, columns, rows)}
            >
                if let Some(number) = cell.number { <b aria-hidden="true">{ number }</b> }
            </button>
        }
    };
    html! {
        <div class="cells" ref={node} role="group" aria-label={t!("challenges-board-label")} ~style={format!("--columns:{columns};--rows:{rows}")}>
            { for cells.iter().enumerate().map(cell) }
        </div>
    }
}
