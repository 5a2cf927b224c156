//! Rules worth seeing, each with a picture, a sentence and a pattern to start from.

use std::rc::Rc;

use gridplay_model::life::loader;
use gridplay_model::life::workbench::panel::rule_gallery::{
    family_of, name_of, source_of, summary_of,
};
use gridplay_model::life::workbench::{Action, panel};
use gridplay_protocol::life::{RuleCard, Swatch};
use gridplay_words::t;
use yew::prelude::*;

use crate::life::states::colours;
use crate::ui::props::ViewProps;
use crate::ui::widgets::{Button, group, sending};

/// It shows the cards, and which of them has the rule in force.
#[component]
pub fn RuleGallery(
    ViewProps { view: (cards, in_force), on_action }: &ViewProps<(Rc<[RuleCard]>, String), Action>,
) -> Html {
    let shelf = |cards: &[RuleCard]| {
        let tiles = cards.iter().map(|card| tile(card, card.rule == *in_force, on_action));
        html! { <div class="section"><h2>{ family_of(&cards[0]) }</h2>{ for tiles }</div> }
    };
    group(
        "shelves rules",
        &cards.chunk_by(|a, b| a.family == b.family).map(shelf).collect::<Vec<_>>(),
    )
}

fn tile(card: &RuleCard, is_in_force: bool, on_action: &Callback<Action>) -> Html {
    let open = loader::Action::Open(source_of(card));
    let layer = |(swatch, path): &(Swatch, String)| html! { <path class="swatch" style={colours(swatch)} d={path.clone()} /> };
    let label = t!("life-apply-rule", name = name_of(card));
    let apply =
        Button::text(&label).with_word(t!("life-apply")).class("plain").enabled(!is_in_force);
    html! {
        <div class="rule">
            <button type="button" aria-current={is_in_force.then_some("true")} onclick={sending(on_action, open)}>
                <svg viewBox={format!("0 0 {0} {0}", card.side)} aria-hidden="true">{ for card.layers.iter().map(layer) }</svg>
                <b>{ name_of(card) }</b>
                <span>{ summary_of(card) }</span>
            </button>
            { apply.sends(on_action, panel::Action::ApplyCard(card.rule.clone())) }
        </div>
    }
}
