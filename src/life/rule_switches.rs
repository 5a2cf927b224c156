//! The switches of an isotropic rule: a tick box for each number of neighbours, and a small picture
//! for each way to arrange them.

use gridplay_life::Arrangement;
use gridplay_model::life::OwnerAction;
use gridplay_model::life::editor;
use gridplay_protocol::life::{Condition, Edit, RuleSwitch};
use gridplay_words::t;
use yew::prelude::*;

use crate::ui::widgets::{group, sending};

/// Each with its letter in a rule, and its headings for counts and for arrangements.
fn conditions() -> [(Condition, char, [&'static str; 2]); 2] {
    [
        (Condition::Birth, 'B', [t!("life-birth-counts"), t!("life-birth-arrangements")]),
        (Condition::Survival, 'S', [t!("life-survival-counts"), t!("life-survival-arrangements")]),
    ]
}

pub fn switches(list: &[Arrangement], on_action: &Callback<impl OwnerAction>) -> Html {
    let counts: Vec<_> = list.chunk_by(|a, b| a.count == b.count).collect();
    let ticks =
        conditions().map(|(condition, _, [legend, _])| ticks(list, condition, legend, on_action));
    let pictures = conditions().map(|(condition, initial, [_, legend])| {
        let picture = |&it: &Arrangement| picture(it, condition, initial, on_action);
        html! { <fieldset class="arrangements"><legend>{ legend }</legend>{ for list.iter().map(picture) }</fieldset> }
    });
    let is_mixed = |own: &&[Arrangement]| conditions().iter().any(|it| state(own, it.0).is_none());
    let pictures = html! {
        if counts.len() < list.len() { <Pictures begins_open={counts.iter().any(is_mixed)}>{ for pictures }</Pictures> }
    };
    group("section", &[&ticks[..], &[pictures]].concat())
}

/// A tick box for each number of neighbours.
pub fn ticks(
    list: &[Arrangement],
    condition: Condition,
    legend: &'static str,
    on_action: &Callback<impl OwnerAction>,
) -> Html {
    let boxes =
        list.chunk_by(|a, b| a.count == b.count).map(|own| tick_box(own, condition, on_action));
    html! { <fieldset class="ticks"><legend>{ legend }</legend>{ for boxes }</fieldset> }
}

#[derive(PartialEq, Properties)]
struct PicturesProps {
    begins_open: bool,
    children: Html,
}

/// Once it has opened, only a person shuts it, so that it never vanishes under a finger.
#[component]
fn Pictures(PicturesProps { begins_open, children }: &PicturesProps) -> Html {
    let has_opened = use_mut_ref(|| false);
    *has_opened.borrow_mut() |= begins_open;
    html! { <details open={*has_opened.borrow()}><summary>{ t!("life-arrangements") }</summary>{ children.clone() }</details> }
}

/// Whether all of `own` are on, or `None` if only some are.
fn state(own: &[Arrangement], condition: Condition) -> Option<bool> {
    let on = own.iter().filter(|&&(mut it)| *condition.switch(&mut it)).count();
    (on == 0 || on == own.len()).then_some(on > 0)
}

fn tick_box(
    own: &[Arrangement],
    condition: Condition,
    on_action: &Callback<impl OwnerAction>,
) -> Html {
    let (count, state) = (own[0].count, state(own, condition));
    let onchange = sending(
        on_action,
        editor::Action::Edit(Edit::SwitchRule(RuleSwitch { condition, count, letter: None })),
    );
    html! {
        <label class="check"><input type="checkbox" checked={state == Some(true)} ~indeterminate={state.is_none()} {onchange} />{ count }</label>
    }
}

fn picture(
    mut arrangement: Arrangement,
    condition: Condition,
    initial: char,
    on_action: &Callback<impl OwnerAction>,
) -> Html {
    let Arrangement { count, letter, .. } = arrangement;
    let name = format!("{count}{}", String::from_iter(letter));
    let [live, empty] = [true, false].map(|wanted| {
        let own = arrangement.neighbours().chain([([1, 1], condition == Condition::Survival)]);
        own.filter(|it| it.1 == wanted)
            .map(|([x, y], _)| format!("M{x} {y}h.85v.85h-.85z"))
            .collect::<String>()
    });
    html! {
        <button
            type="button"
            aria-label={format!("{initial}{name}")}
            aria-pressed={condition.switch(&mut arrangement).to_string()}
            onclick={sending(on_action, editor::Action::Edit(Edit::SwitchRule(RuleSwitch { condition, count, letter })))}
        >
            <svg viewBox="0 0 2.85 2.85" aria-hidden="true"><path d={empty} /><path d={live} /></svg>{ name }
        </button>
    }
}
