//! Life's components.

mod bar;
mod canvas;
mod keyboard;
mod learn;
mod marks;
mod overlays;
mod panel;
mod tour;

use gridplay_model::Game;
use gridplay_model::life::view::{Panel, Progress, Stage};
use gridplay_model::life::{Action, LifeGame, Workbench};
use js_sys::Array;
use yew::prelude::*;

use crate::driver::{Driver, use_view};
use canvas::Canvas;
pub use learn::LearnTab;
use marks::Marks;
use overlays::{Dock, Overlays};
use panel::SidePanel;
use tour::Tour;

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
            { stage(props, &view) }
            if let Some(view) = view.tour.clone() { <Tour {view} slots={props.slots.clone()} {on_action} /> }
            <Dock view={(view.bar.clone(), view.readout)} {on_action} />
        </div>
    }
}

/// The canvas with the panel. What changes in that as the board runs reaches it as a context, so that
/// only the few components that show it are rendered again.
#[component]
pub fn LifeWorkbench(props: &LifeProps<Workbench>) -> Html {
    let views = use_view(&props.game, |game| (game.stage(), Panel::of(game), Progress::of(game)));
    use_effect_with((props.game.on_action(), props.is_in_sight), |(on_action, is_in_sight)| {
        let listeners = is_in_sight.then(|| keyboard::listen_to_pastes_and_drops(on_action));
        move || drop(listeners)
    });
    let (view, panel, progress) = &*views;
    html! {
        <div class="life">
            { stage(props, view) }
            <ContextProvider<Progress> context={progress.clone()}>
                if let Some(panel) = panel { <SidePanel view={panel.clone()} on_action={props.game.on_action()} /> }
            </ContextProvider<Progress>>
        </div>
    }
}

fn stage<G: LifeGame + 'static>(
    LifeProps { game, is_in_sight, slots }: &LifeProps<G>,
    view: &Stage,
) -> Html {
    html! {
        <div class="stage">
            <Canvas game={game.handle()} tool={view.tool} interaction={view.interaction} alt={view.alt.clone()} {is_in_sight} />
            <Marks view={view.marks.clone()} slots={slots.clone()} on_action={game.on_action()} />
            <Overlays view={view.clone()} on_action={game.on_action()} />
        </div>
    }
}
