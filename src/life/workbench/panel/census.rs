//! What Identify found: the facts of one object, or a picture of each of many.

use gridplay_life::Fact;
use gridplay_model::life::names;
use gridplay_model::life::workbench::Action;
use gridplay_model::life::workbench::panel::explorer;
use gridplay_model::life::workbench::panel::verdict::label_of;
use gridplay_protocol::life::{RotorPicture, Sighting, Verdict};
use gridplay_words::{grouped, t};
use yew::prelude::*;

use super::gallery::picture;
use crate::ui::widgets::{group, sending};

pub fn findings(verdict: &Verdict, on_action: &Callback<Action>) -> Html {
    let fact = |(fact, value): &(Fact, String)| html! { <div><dt>{ label_of(*fact) }</dt><dd>{ value }</dd></div> };
    let tiles: Vec<_> =
        verdict.objects.iter().enumerate().map(|(at, it)| tile(at, it, on_action)).collect();
    html! {
        <>
            if !verdict.facts.is_empty() { <dl class="facts">{ for verdict.facts.iter().map(fact) }</dl> }
            if let Some(RotorPicture { rotor, stator, side }) = &verdict.rotor {
                <figure class="rotor">
                    <svg viewBox={format!("0 0 {side} {side}")} aria-hidden="true"><path d={stator.clone()} /><path d={rotor.clone()} /></svg>
                    <figcaption class="note">{ t!("panel-rotor-note") }</figcaption>
                </figure>
            }
            if !tiles.is_empty() { { group("cards census", &tiles) } }
        </>
    }
}

fn tile(index: usize, sighting: &Sighting, on_action: &Callback<Action>) -> Html {
    let Sighting { name, count, outline, side, places, .. } = sighting;
    let contents = html! {
        <>
            { picture(*side, outline, Html::default()) }
            <b>{ format!("{} × {}", grouped(*count), names::of_name(name)) }</b>
        </>
    };
    html! {
        <div class="pattern">
            if places.is_empty() {
                <div>{ contents }</div>
            } else {
                <button type="button" title={t!("panel-select-the-next-one")} onclick={sending(on_action, explorer::Action::Visit(index))}>{ contents }</button>
            }
        </div>
    }
}
