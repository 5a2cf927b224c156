//! The form that makes a challenge, beside a board to try it on.

use gridplay_life::challenge::{GoalKind, Score};
use gridplay_model::life::challenge::view::AttemptView;
use gridplay_model::life::learn::maker::{self, Field, MakerView};
use gridplay_model::life::learn::view::LearnView;
use gridplay_model::life::learn::{Action, Learn};
use gridplay_words::t;
use strum::VariantArray;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::parts::{Heading, hand_out, link, slate};
use crate::driver::Driver;
use crate::life::challenge;
use crate::ui::widgets::{self, Button, making, option, paragraph, row};

fn goal_caption(goal: GoalKind) -> &'static str {
    match goal {
        GoalKind::Dies => t!("teachers-die-out"),
        GoalKind::Still => t!("teachers-stay-still"),
        GoalKind::Repeats => t!("teachers-repeat"),
        GoalKind::Travels => t!("teachers-travel"),
        GoalKind::Lasts => t!("teachers-last-longest"),
        GoalKind::Becomes => t!("teachers-end-as-given-objects"),
        GoalKind::Reaches => t!("teachers-reach-a-place"),
        GoalKind::Stays => t!("teachers-let-nothing-fly-off"),
        GoalKind::Launches => t!("teachers-send-out-spaceships"),
    }
}

fn score_caption(score: Score) -> &'static str {
    match score {
        Score::FewestCells => t!("teachers-fewest-cells"),
        Score::MostCells => t!("teachers-most-cells"),
        Score::Quickest => t!("teachers-quickest"),
        Score::Longest => t!("teachers-longest"),
        Score::MostSpaceships => t!("teachers-most-spaceships"),
    }
}

pub fn screen(
    form: &MakerView,
    attempt: Option<&AttemptView>,
    learn: &LearnView,
    game: &Driver<Learn>,
) -> Html {
    let on_action = &game.on_action();
    let on_input = &challenge::inputs(on_action);
    let finish =
        |label, action| Button::text(label).enabled(form.is_finished).sends(on_action, action);
    let advice = t!("teachers-hand-out-advice");
    html! {
        <div class="sheet wide maker">
            <Heading title={t!("teachers-make-a-challenge")} />
            <div class="section">
                { fields(form, on_action) }
                { challenge::feedback("feedback verdict", Some(&form.verdict)) }
                if let Some(percent) = form.percent {
                    { row(&[widgets::progress(t!("teachers-trying-every-answer"), percent), Button::text(t!("teachers-stop")).sends(on_action, maker::Action::Stop)]) }
                } else if form.is_stopped {
                    { row(&[Button::text(t!("teachers-try-every-answer")).ignoring_double_taps().sends(on_action, maker::Action::Check)]) }
                }
                { row(&[
                    Button::text(t!("teachers-link-and-qr-code")).class("primary").enabled(form.is_finished).sends(on_action, Action::CopyLink),
                    finish(t!("teachers-embed"), Action::Embed),
                    finish(t!("teachers-worksheet"), Action::OpenWorksheet),
                    link("#/learn?class", t!("teachers-mark-a-class")),
                ]) }
                { hand_out(learn.hand_out.as_ref(), advice, on_action) }
            </div>
            <div class="section trial" inert={form.has_fault}>
                if let Some(attempt) = attempt {
                    { paragraph("task", if form.has_fault { "" } else { &attempt.task }) }
                    { slate(game, Html::default(), challenge::overlay(attempt, on_input)) }
                    { challenge::controls(attempt, on_input) }
                }
                { paragraph("note", t!("teachers-other-board-note")) }
            </div>
        </div>
    }
}

fn fields(form: &MakerView, on_action: &Callback<Action>) -> Html {
    let set = |field: Field| making(on_action, move |text| maker::Action::Set(field, text));
    let text = |field: Field, placeholder| {
        widgets::text_field(field.label(), form.text(field), placeholder, set(field))
    };
    let goals = GoalKind::VARIANTS.iter().map(|&it| (it, option(it, goal_caption(it))));
    let scores = form.goal.scores().iter().map(|&it| (it, option(it, score_caption(it))));
    let least = if form.goal == GoalKind::Launches {
        t!("teachers-fewest-spaceships")
    } else {
        t!("teachers-fewest-generations")
    };
    let has_time = form.goal != GoalKind::Still;
    html! {
        <>
            { text(Field::Title, t!("teachers-a-challenge")) }
            { row(&[
                widgets::select(Field::Goal.label(), goals, &form.goal, set(Field::Goal).reform(|it: GoalKind| it.to_string())),
                widgets::select(Field::Score.label(), scores, &form.score, set(Field::Score).reform(|it: Score| it.to_string())),
            ]) }
            if form.goal == GoalKind::Becomes { { text(Field::Objects, t!("teachers-objects-example")) } }
            if form.goal == GoalKind::Reaches { { rect(Field::Place, form, set(Field::Place)) } }
            <div class="row">
                { text(Field::Cells, "") }
                if has_time {
                    { text(Field::Within, "") }
                    { widgets::text_field(least, form.text(Field::AtLeast), t!("teachers-any"), set(Field::AtLeast)) }
                }
            </div>
            { rect(Field::Area, form, set(Field::Area)) }
            { for [Field::Text, Field::Hints].map(|it| widgets::text_area(it.label(), form.text(it), set(it))) }
            { paragraph("note", t!("teachers-last-hint-note")) }
        </>
    }
}

/// Four numbers that make one option.
fn rect(field: Field, form: &MakerView, on_change: Callback<String>) -> Html {
    let mut parts: Vec<_> = form.text(field).split(' ').map(str::to_owned).collect();
    parts.resize(4, String::new());
    let number = |(index, label): (usize, &'static str)| {
        let (all, on_change) = (parts.clone(), on_change.clone());
        let oninput = move |event: InputEvent| {
            let (mut all, input) = (all.clone(), event.target_unchecked_into::<HtmlInputElement>());
            all[index] = input.value().replace(' ', "");
            on_change.emit(all.join(" "));
        };
        html! { <label class="field"><span>{ label }</span><input type="text" value={parts[index].clone()} autocomplete="off" {oninput} /></label> }
    };
    html! {
        <fieldset>
            <legend>{ field.label() }</legend>
            <div class="row">{ for [t!("teachers-left"), t!("teachers-top"), t!("teachers-width"), t!("teachers-height")].into_iter().enumerate().map(number) }</div>
        </fieldset>
    }
}
