//! A tour's caption, between Back and Next.

use gridplay_model::life::element;
use gridplay_model::life::element::tour::{Action, TourView};
use gridplay_words::t;
use yew::prelude::*;

use super::annotations::{SlottedProps, content};
use crate::ui::widgets::Button;

/// Every caption is there, in one place, so that the canvas keeps its size from step to step.
#[component]
pub fn Tour(
    SlottedProps { view, slots, on_action }: &SlottedProps<TourView, element::Action>,
) -> Html {
    let count = view.captions.len();
    let next = view.index.map_or(0, |index| index + 1);
    let caption = |(index, caption)| {
        let class = (view.index != Some(index)).then_some("other");
        html! { <div {class}>{ content(caption, slots.as_ref()) }</div> }
    };
    let place = if next == 0 { String::new() } else { t!("life-tour-position", next, count) };
    html! {
        <div class="tour" part="tour">
            <div class="captions" aria-live="polite">
                <div class={(next > 0).then_some("other")}>{ t!("life-tour-start") }</div>
                <>{ for view.captions.iter().enumerate().map(caption) }</>
            </div>
            { Button::text(t!("life-back")).enabled(next > 1).sends(on_action, Action::Show(next.saturating_sub(2))) }
            <p class="note">{ place }</p>
            { Button::text(t!("life-next")).enabled(view.is_ready && next < count).sends(on_action, Action::Show(next)) }
        </div>
    }
}
