//! Life's components.

mod bar;
mod canvas;
mod keyboard;
mod overlays;
mod panel;

use gridplay_model::Game;
use gridplay_model::life::view::{Panel, Progress, Stage};
use gridplay_model::life::{Action, Life, LifeGame, Workbench};
use yew::prelude::*;

use crate::driver::{Driver, use_view};
use canvas::Canvas;
use overlays::Overlays;
use panel::SidePanel;

type Props<V> = crate::ui::ViewProps<V, Action>;

#[derive(Properties)]
pub struct LifeProps<G: Game> {
    pub game: Driver<G>,
    pub is_in_sight: bool,
}

impl<G: Game> PartialEq for LifeProps<G> {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.is_in_sight == other.is_in_sight
    }
}

/// The canvas and its bar.
#[component]
pub fn LifeFigure(props: &LifeProps<Life>) -> Html {
    let view = use_view(&props.game, Life::stage);
    html! { <div class="life">{ stage(props, &view) }</div> }
}

/// The same with the panel. What changes in that as the board runs reaches it as a context, so that
/// only the few components that show it are rendered again.
#[component]
pub fn LifeWorkbench(props: &LifeProps<Workbench>) -> Html {
    let views = use_view(&props.game, |game| (game.stage(), Panel::of(game), Progress::of(game)));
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
    LifeProps { game, is_in_sight }: &LifeProps<G>,
    view: &Stage,
) -> Html {
    html! {
        <div class="stage">
            <Canvas game={game.handle()} tool={view.tool} {is_in_sight} />
            <Overlays view={view.clone()} on_action={game.on_action()} />
        </div>
    }
}
