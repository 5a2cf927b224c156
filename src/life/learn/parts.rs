//! What several screens of Learn have.

use gridplay_links::Interaction;
use gridplay_model::life::editor::Tool;
use gridplay_model::life::learn::diagram::Diagram;
use gridplay_model::life::learn::hand_out::{HandOutView, Qr};
use gridplay_model::life::learn::{Action, Learn};
use gridplay_words::t;
use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::driver::Driver;
use crate::life::canvas::Canvas;
use crate::ui::share::OfferBox;
use crate::ui::widgets::{Button, making, paragraph, row};

#[derive(PartialEq, Properties)]
pub struct HeadingProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub place: Option<AttrValue>,
}

/// A new screen is read out from its heading, and scrolled to.
#[component]
pub fn Heading(HeadingProps { title, place }: &HeadingProps) -> Html {
    let node = use_node_ref();
    use_effect_with((title.clone(), node.clone()), |(_, node)| {
        let _ = node.cast::<HtmlElement>().map(|heading| heading.focus());
    });
    html! { <h2 ref={node} tabindex="-1">if let Some(place) = place { <small>{ place }</small>{ " " } }{ title }</h2> }
}

#[derive(PartialEq, Properties)]
pub struct RevealProps {
    /// The selector of what to show, which is a sibling of this component.
    pub target: &'static str,
    /// Whenever this changes, and is not empty.
    pub news: AttrValue,
}

/// Scrolls news into sight. On a small phone it would lie below the screen.
#[component]
pub fn Reveal(RevealProps { target, news }: &RevealProps) -> Html {
    let node = use_node_ref();
    use_effect_with((*target, news.clone(), node.clone()), |(target, news, node)| {
        let parent = node
            .cast::<HtmlElement>()
            .and_then(|it| it.parent_element())
            .filter(|_| !news.is_empty());
        if let Some(Ok(Some(element))) = parent.map(|it| it.query_selector(target)) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    html! { <span ref={node} hidden=true /> }
}

pub fn link(address: &str, label: &'static str) -> Html {
    html! { <a class="button" href={address.to_owned()}>{ label }</a> }
}

/// The canvas, with `marks` on it and `overlay` over it.
pub fn slate(game: &Driver<Learn>, marks: Html, overlay: Html) -> Html {
    html! {
        <div class="slate">
            <div class="frame" aria-hidden="true">
                <Canvas<Action> game={game.handle()} tool={Tool::Pan} interaction={Interaction::None} alt={None::<String>} is_in_sight=false />
                { marks }
            </div>
            { overlay }
        </div>
    }
}

pub fn rules_card(rules: &[String]) -> Html {
    if rules.is_empty() {
        return Html::default();
    }
    html! { <div class="rules-card"><h3>{ t!("learn-the-rules") }</h3><ul>{ for rules.iter().map(|rule| html! { <li>{ rule }</li> }) }</ul></div> }
}

/// A link with its QR code, or an embed.
pub fn hand_out(view: Option<&HandOutView>, advice: &str, on_action: &Callback<Action>) -> Html {
    let Some(HandOutView { offer, qr }) = view else { return Html::default() };
    let offer_kind = if qr.is_some() { "link" } else { "embed" };
    let qr = qr.as_ref().map(|Qr { path, side }| {
        html! { <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={t!("learn-qr-code")}><path d={path.clone()} /></svg> }
    });
    html! {
        <div class="hand-out section">
            { paragraph("advice", advice) }
            { qr }
            <OfferBox view={offer.clone()} on_action={making(on_action, Action::Offer)} />
            { row(&[Button::text(t!("learn-close")).sends(on_action, Action::CloseOffer)]) }
            <Reveal target=".qr, .preview, textarea" news={offer_kind} />
        </div>
    }
}

pub fn diagram(
    Diagram { width, height, lines, given, added, barred, frame, place }: &Diagram,
    label: String,
) -> Html {
    let parts = [
        ("barred", barred),
        ("given", given),
        ("lines", lines),
        ("added", added),
        ("box", frame),
        ("goal", place),
    ];
    html! {
        <svg class="diagram" viewBox={format!("-0.2 -0.2 {} {}", width + 0.4, height + 0.4)} role="img" aria-label={label}>
            { for parts.map(|(class, path)| html! { <path {class} d={path.clone()} /> }) }
        </svg>
    }
}
