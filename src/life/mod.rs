//! Life's components.

mod bar;
mod canvas;
mod keyboard;
mod learn;
mod marks;
mod overlays;
mod panel;
mod states;
mod status_line;
mod toolbar;
mod tour;
mod workbench;

use gridplay_model::Game;
use gridplay_model::life::view::Stage;
use gridplay_model::life::{Action, LifeGame};
use js_sys::Array;
use yew::prelude::*;

use crate::driver::{Driver, use_view};
use canvas::Canvas;
pub use learn::LearnTab;
use marks::Marks;
use overlays::Dock;
use tour::Tour;
pub use workbench::LifeWorkbench;

type Props<V> = crate::ui::ViewProps<V, Action>;

#[derive(Properties)]
pub struct LifeProps<G: Game> {
    pub game: Driver<G>,
    pub is_in_sight: bool,
    /// The `<slot>` for each of an element's marks and steps.
    #[prop_or_default]
    pub slots: Option<Array>,
}

impl<G: Game> PartialEq for LifeProps<G> {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
            && self.is_in_sight == other.is_in_sight
            && self.slots == other.slots
    }
}

/// The canvas, with its tour and its controls docked under it.
#[component]
pub fn LifeFigure<G: LifeGame + 'static>(props: &LifeProps<G>) -> Html {
    let view = use_view(&props.game, G::stage);
    let on_action = &props.game.on_action();
    html! {
        <div class="life docked">
            { stage(props, &view, overlays::overlays(&view, on_action)) }
            if let Some(view) = view.tour.clone() { <Tour {view} slots={props.slots.clone()} {on_action} /> }
            <Dock view={(view.bar.clone(), view.readout)} {on_action} />
        </div>
    }
}

fn stage<G: LifeGame + 'static>(
    LifeProps { game, is_in_sight, slots }: &LifeProps<G>,
    view: &Stage,
    overlays: Html,
) -> Html {
    html! {
        <div class="stage">
            <Canvas game={game.handle()} tool={view.tool} interaction={view.interaction} alt={view.alt.clone()} {is_in_sight} />
            <Marks view={view.marks.clone()} slots={slots.clone()} on_action={game.on_action()} />
            { overlays }
        </div>
    }
}
