//! “Show its thinking”: the game tree, with the controls of its search.

mod window;

use gridplay_model::tictactoe::Action;
use gridplay_model::tictactoe::tree::view::TreeView;
use gridplay_model::tictactoe::tree::{self, Pace};
use gridplay_tictactoe::minimax::Options;
use gridplay_words::{number, t};
use yew::prelude::*;

use self::window::Window;
use crate::ui::icons;
use crate::ui::widgets::{self, Button, group, live, making, option};

pub fn screen(
    view: &TreeView,
    notices: Html,
    is_full_page: bool,
    on_action: &Callback<Action>,
) -> Html {
    let on_tree = &on_action.reform(Action::Tree);
    let can_go_on = !matches!(view.pace, Pace::Ended | Pace::Stopped);
    let (play, icon) = match view.pace {
        Pace::Playing | Pace::Finishing => (t!("tree-pause"), icons::PAUSE),
        Pace::Paused | Pace::Ended | Pace::Stopped => (t!("tree-play"), icons::PLAY),
    };
    let search = [
        Button::text(t!("tree-step"))
            .with_icon(icons::STEP)
            .class("primary")
            .enabled(can_go_on)
            .sends(on_tree, tree::Action::Step),
        Button::text(play)
            .with_icon(icon)
            .enabled(can_go_on)
            .sends(on_tree, tree::Action::PlayOrPause),
        Button::text(t!("tree-finish")).enabled(can_go_on).sends(on_tree, tree::Action::Finish),
        Button::icon(icons::RESET, t!("tree-start-the-search-again"))
            .sends(on_tree, tree::Action::Restart),
    ];
    let zoom = |icon, label, doublings| {
        Button::icon(icon, label).sends(on_tree, tree::Action::Zoom { doublings, anchor: None })
    };
    let counts = view
        .counts
        .iter()
        .map(|(count, options)| html! { <li><b>{ count }</b>{ " " }{ options }</li> });
    html! {
        <div class="thought" part="tree">
            <div class="narration">
                { notices }
                { live("sentence", &view.sentence) }
                { Button::text(t!("tree-back-to-the-game")).with_word(t!("tree-back")).ignoring_double_taps().sends(on_action, Action::CloseTree) }
            </div>
            <div class="vista">
                <Window view={view.clone()} {is_full_page} on_action={on_tree.clone()} />
            </div>
            <div class="levers">
                if view.is_over { { group("strip", &[back_a_move(view, on_tree)]) } } else { { group("strip", &search) } }
                <div class="gauge">
                    <p class="count">{ t!("tree-positions-looked-at") }{ " " }<b>{ &view.positions }</b></p>
                    { zoom(icons::ZOOM_OUT, t!("tree-zoom-out"), -0.5) }
                    { zoom(icons::ZOOM_IN, t!("tree-zoom-in"), 0.5) }
                </div>
                { switches(view.options, on_tree) }
                if view.counts.len() > 1 { <ul class="counts" aria-label={t!("tree-positions-in-each-search")}>{ for counts }</ul> }
                { chosen_board(view, on_action, on_tree) }
            </div>
        </div>
    }
}

fn switches(options: Options, on_tree: &Callback<tree::Action>) -> Html {
    let switch = |label, is_on: bool, changed: Options| {
        Button::text(label).pressed(is_on).sends(on_tree, tree::Action::SetOptions(changed))
    };
    let Options { depth, pruning, ordering, mirrors, memory } = options;
    let mut depths = vec![None, Some(1), Some(2), Some(4), Some(6)];
    depths.extend((!depths.contains(&depth)).then_some(depth));
    let depths = depths.into_iter().map(|it| match it {
        None => (it, option("end", t!("tree-to-the-end"))),
        Some(moves) => (it, option(moves, t!("look-ahead-moves", moves = number(moves)))),
    });
    html! {
        <>
            <div class="strip" role="group" aria-label={t!("tree-shortcuts")}>
                { switch(t!("tree-pruning"), pruning, Options { pruning: !pruning, ..options }) }
                { switch(t!("tree-move-ordering"), ordering, Options { ordering: !ordering, ..options }) }
                { switch(t!("tree-mirror-images"), mirrors, Options { mirrors: !mirrors, ..options }) }
                { switch(t!("tree-memory"), memory, Options { memory: !memory, ..options }) }
            </div>
            { widgets::select(t!("tree-look-ahead"), depths, &depth, making(on_tree, move |depth| tree::Action::SetOptions(Options { depth, ..options }))) }
        </>
    }
}

fn chosen_board(
    view: &TreeView,
    on_action: &Callback<Action>,
    on_tree: &Callback<tree::Action>,
) -> Html {
    let has_moves = view.is_chosen_open.is_some();
    let toggle = if view.is_chosen_open == Some(true) { t!("tree-close") } else { t!("tree-open") };
    html! {
        <div class="strip" role="group" aria-label={t!("tree-the-chosen-board")}>
            { Button::text(toggle).enabled(has_moves).sends(on_tree, tree::Action::Toggle) }
            { Button::text(t!("tree-open-deeper")).enabled(has_moves).sends(on_tree, tree::Action::OpenDeeper) }
            { Button::text(t!("tree-play-from-here")).enabled(has_moves).ignoring_double_taps().sends(on_action, Action::PlayFromTree) }
            { Button::text(t!("tree-search-from-here")).enabled(has_moves && !view.chosen.is_empty()).sends(on_tree, tree::Action::SearchFromHere) }
            if !view.is_over { { back_a_move(view, on_tree) } }
        </div>
    }
}

fn back_a_move(view: &TreeView, on_tree: &Callback<tree::Action>) -> Html {
    Button::text(t!("tree-back-a-move"))
        .enabled(view.can_go_back)
        .sends(on_tree, tree::Action::BackAMove)
}
