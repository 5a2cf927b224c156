//! What lies under a step: the way on, the rules, the learner, and the list of steps.

use gridplay_model::life::learn::view::{LearnView, Onward, StepLink, StepView, Work};
use gridplay_model::life::learn::{Action, Choice, Course};
use gridplay_words::{sentences, t};
use yew::prelude::*;

use super::parts::{hand_out, link, rules_card};
use crate::ui::widgets::{Button, confirming, group, paragraph, row, sending};

pub fn section(step: &StepView, learn: &LearnView, on_action: &Callback<Action>) -> Html {
    let Some(onward) = &step.onward else {
        return html! { <div class="onward">{ rules_card(&learn.rules) }</div> };
    };
    let advice = match &onward.handed_in {
        Some(what) => sentences([t!("learn-hand-in-advice"), what]),
        None => t!("learn-step-link-advice").to_owned(),
    };
    html! {
        <div class="onward">
            { ways_on(onward, on_action) }
            if let Some(line) = &onward.result {
                { paragraph("result", line) }
                { row(&[Button::text(t!("learn-copy-my-result")).sends(on_action, Action::CopyResult)]) }
            }
            // These wait for the rules, which would push them down from under a finger.
            if !learn.rules.is_empty() {
                { rules_card(&learn.rules) }
                { onward.learner.as_deref().map(|name| learner(name, onward.index.is_some(), on_action)) }
                { other_ways(onward.course) }
                { all_steps(onward, &step.work, on_action) }
            }
            { hand_out(learn.hand_out.as_ref(), &advice, on_action) }
        </div>
    }
}

fn ways_on(Onward { index, steps, course, .. }: &Onward, on_action: &Callback<Action>) -> Html {
    let Some(index) = *index else {
        return row(&[
            link("#/learn", t!("learn-lessons")),
            Button::text(t!("learn-hand-in")).class("next").sends(on_action, Action::HandIn),
        ]);
    };
    // These go through the model, which ignores the second half of a double tap.
    let go = |class: &'static str, step: &StepLink, label: &'static str| {
        let go_to = sending(on_action, Action::GoTo(step.address.clone()));
        let onclick = go_to.reform(|event: MouseEvent| event.prevent_default());
        html! { <a {class} href={step.address.clone()} {onclick}>{ label }</a> }
    };
    let next = match steps.get(index + 1) {
        Some(next) if steps[index].is_done => go("button next primary", next, t!("learn-next")),
        Some(next) => go("button skip", next, t!("learn-skip")),
        None if *course == Course::Thinking => {
            let class = if steps[index].is_done { "button next primary" } else { "button skip" };
            html! { <a {class} href="#/tictactoe?tree">{ t!("learn-watch-the-real-search") }</a> }
        }
        None => Button::text(t!("learn-open-the-full-board"))
            .class("next primary")
            .ignoring_double_taps()
            .sends(on_action, Action::OpenFullBoard),
    };
    row(&[
        index
            .checked_sub(1)
            .map(|it| go("button", &steps[it], t!("learn-back")))
            .unwrap_or_default(),
        next,
    ])
}

fn other_ways(course: Course) -> Html {
    let other = if course == Course::Life { Course::Thinking } else { Course::Life };
    let links = [
        link("#/learn?puzzle", t!("learn-todays-puzzle")),
        link(&format!("#/learn?course={other}"), other.title()),
    ];
    group("row elsewhere", &links)
}

fn learner(name: &str, is_course: bool, on_action: &Callback<Action>) -> Html {
    let (who, change) = if name.is_empty() {
        (t!("learn-no-name-given"), t!("learn-say-who-you-are"))
    } else {
        (name, t!("learn-not-you"))
    };
    html! {
        <div class="row learner">
            <bdi>{ who }</bdi>
            { Button::text(change).sends(on_action, Choice::AskAgain) }
            if is_course {
                { Button::text(t!("learn-hand-in")).sends(on_action, Action::HandIn) }
            }
        </div>
    }
}

fn all_steps(
    Onward { index, steps, course, .. }: &Onward,
    work: &Work,
    on_action: &Callback<Action>,
) -> Html {
    let item = |(place, step): (usize, &StepLink)| {
        html! {
            <li class={step.is_done.then_some(if step.has_star { "done starred" } else { "done" })}>
                <a href={step.address.clone()} aria-current={(Some(place) == *index).then_some("step")}>
                    { &step.title }if step.is_done { <span class="unseen">{ if step.has_star { t!("step-starred") } else { t!("step-done") } }</span> }
                </a>
            </li>
        }
    };
    let done = steps.iter().filter(|step| step.is_done).count();
    let question = t!("learn-confirm-erase");
    let start_again = confirming(question.to_owned(), sending(on_action, Choice::StartAgain));
    html! {
        <>
            <details>
                <summary>{ t!("learn-steps-done", done, count = steps.len() - usize::from(*course == Course::Life)) }</summary>
                <ol>{ for steps.iter().enumerate().map(item) }</ol>
                <div class="row">
                    if let Work::Challenge(_) = work {
                        { Button::text(t!("learn-open-answer-on-board")).sends(on_action, Action::OpenFullBoard) }
                    }
                    { Button::text(t!("learn-erase-my-progress")).calls(start_again) }
                </div>
            </details>
            <details>
                <summary>{ t!("learn-for-teachers") }</summary>
                <div class="row">
                    { Button::text(t!("learn-copy-step-link")).sends(on_action, Action::CopyLink) }
                    if !matches!(work, Work::Finish(_)) {
                        { Button::text(t!("learn-worksheet")).sends(on_action, Action::OpenWorksheet) }
                    }
                    { link("#/learn?make", t!("learn-make-a-challenge")) }
                    { link("#/learn?class", t!("learn-mark-a-class")) }
                </div>
            </details>
        </>
    }
}
