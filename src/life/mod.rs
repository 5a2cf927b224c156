//! Life's components.

mod bar;
mod canvas;
mod keyboard;
mod overlays;
mod panel;

use gridplay_model::life::view::{Panel, Progress, Stage};
use gridplay_model::life::{Action, Life};
use yew::prelude::*;

use crate::driver::{Driver, use_view};
use canvas::Canvas;
use overlays::Overlays;
use panel::SidePanel;

type Props<V> = crate::ui::ViewProps<V, Action>;

#[derive(PartialEq, Properties)]
pub struct LifeProps {
    pub game: Driver<Life>,
    pub is_in_sight: bool,
}

/// The canvas and its bar.
#[component]
pub fn LifeFigure(props: &LifeProps) -> Html {
    let view = use_view(&props.game, Stage::of);
    html! { <div class="life">{ stage(props, &view) }</div> }
}

/// The same with the panel. What changes in that as the board runs reaches it as a context, so that
/// only the few components that show it are rendered again.
#[component]
pub fn LifeWorkbench(props: &LifeProps) -> Html {
    let views =
        use_view(&props.game, |life| (Stage::of(life), Panel::of(life), Progress::of(life)));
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

fn stage(LifeProps { game, is_in_sight }: &LifeProps, view: &Stage) -> Html {
    html! {
        <div class="stage">
            <Canvas game={game.clone()} tool={view.tool} {is_in_sight} />
            <Overlays view={view.clone()} on_action={game.on_action()} />
        </div>
    }
}
