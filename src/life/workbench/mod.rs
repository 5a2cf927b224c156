//! Life in the full page: a heading over the board, the toolbar under it, and the panel between.

mod files;
mod panel;
mod status_line;
mod toolbar;

use gridplay_model::life::LifeGame;
use gridplay_model::life::workbench::guide::Guide;
use gridplay_model::life::workbench::panel::{Action as PanelAction, Tab};
use gridplay_model::life::workbench::view::{PanelView, RunProgress};
use gridplay_model::life::workbench::{Action, Workbench};
use gridplay_words::t;
use yew::prelude::*;

use self::panel::SidePanel;
use self::status_line::StatusLine;
use self::toolbar::{Toolbar, ToolbarView, ZoomButtons};
use super::annotations::AnnotationLayer;
use super::overlays::{Messages, below, readout};
use super::stage::{LifeProps, stage};
use super::states::StatePicker;
use crate::driver::use_view;
use crate::ui::icons;
use crate::ui::widgets::{Button, group, paragraph, sending};

/// What changes in the panel as the board runs reaches it as a context, so that only the few
/// components that show it are rendered again.
#[component]
pub fn LifeWorkbench(props: &LifeProps<Workbench>) -> Html {
    let views = use_view(&props.game, |game| {
        (game.stage(), Guide::of(game), PanelView::of(game), RunProgress::of(game))
    });
    use_effect_with((props.game.on_action(), props.is_in_sight), |(on_action, is_in_sight)| {
        let listeners = is_in_sight.then(|| files::listen_to_pastes_and_drops(on_action));
        move || drop(listeners)
    });
    let (view, guide, panel, progress) = &*views;
    let on_action = &props.game.on_action();
    let overlays = html! {
        <>
            // The caption says the same to a screen reader.
            <div class="callout" aria-hidden="true"><AnnotationLayer<Action> view={guide.callout.clone()} slots={None::<js_sys::Array>} {on_action} /></div>
            <StatePicker<Action> view={guide.states.clone()} {on_action} />
            <Messages<Action> view={view.notices.clone()} {on_action} />
            <StatusLine view={guide.measures.clone()} {on_action} />
            <ZoomButtons view={()} {on_action} />
        </>
    };
    html! {
        <div class={classes!("life", "workbench", guide.is_carrying.then_some("carrying"), guide.is_searching.then_some("searching"))}>
            { heading(guide, view.readout.map(readout).unwrap_or_default(), on_action) }
            { stage(props, view, overlays) }
            { below(view, on_action) }
            <Toolbar view={ToolbarView::of(view, guide)} {on_action} />
            <ContextProvider<RunProgress> context={progress.clone()}>
                if let Some(panel) = panel { <SidePanel view={panel.clone()} {on_action} /> }
            </ContextProvider<RunProgress>>
        </div>
    }
}

fn heading(guide: &Guide, readout: Html, on_action: &Callback<Action>) -> Html {
    let about = Button::icon(icons::INFO, t!("life-about-this-pattern"))
        .sends(on_action, PanelAction::Show(Tab::About));
    let title = [html! { <h2>{ &guide.name }</h2> }, paragraph("note", &guide.author), about];
    let rule = guide.rule.as_ref().map(|rule| {
        let onclick = sending(on_action, PanelAction::Show(Tab::Rules));
        html! { <button type="button" class="rule-in-force" title={rule.clone()} {onclick}><small>{ t!("life-rule-label") }{ " " }</small><b>{ rule }</b></button> }
    });
    let names =
        [group("title", &title), paragraph("line", &guide.line), rule.unwrap_or_default(), readout];
    let welcome = guide.is_welcome.then(|| {
        let lesson = html! { <a class="button" href="#/learn">{ t!("life-learn-how") }</a> };
        group("welcome", &[paragraph("intro", t!("life-introduction")), lesson])
    });
    group("heading", &[welcome.unwrap_or_default(), group("playing", &names)])
}
