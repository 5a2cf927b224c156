//! Tic-tac-toe's components.

mod board;
mod controls;
mod sidebar;

use gridplay_model::tictactoe::view::{Play, Sidebar};
use gridplay_model::tictactoe::{Action, TicTacToe};
use yew::prelude::*;

use crate::driver::{Driver, use_view};
use crate::ui::notices::NoticeBoard;
use crate::ui::widgets::{group, live, sending};
use board::Squares;
use controls::ControlBar;
use sidebar::SetupPanel;

type Props<V> = crate::ui::ViewProps<V, Action>;

#[derive(PartialEq, Properties)]
pub struct TicTacToeProps {
    pub game: Driver<TicTacToe>,
}

/// The board and its buttons.
#[component]
pub fn TicTacToeFigure(TicTacToeProps { game }: &TicTacToeProps) -> Html {
    let view = use_view(game, Play::of);
    html! { <div class="tictactoe">{ view.as_ref().map(|view| play(view, &game.on_action())) }</div> }
}

/// The same with its set-up.
#[component]
pub fn TicTacToeWorkbench(TicTacToeProps { game }: &TicTacToeProps) -> Html {
    let views = use_view(game, |game| Play::of(game).zip(Sidebar::of(game)));
    let on_action = &game.on_action();
    html! {
        <div class="tictactoe">
            if let Some((view, sidebar)) = &*views {
                { play(view, on_action) }
                <SetupPanel view={sidebar.clone()} {on_action} />
            }
        </div>
    }
}

fn play(view: &Play, on_action: &Callback<Action>) -> Html {
    html! {
        <div class="play">
            <NoticeBoard notices={view.notices.clone()} on_dismiss={sending(on_action, Action::DismissNotices)} />
            { group("telling", &[live("sentence", &view.sentence), live("aside", &view.aside)]) }
            <Squares view={view.board.clone()} {on_action} />
            <ControlBar view={view.controls.clone()} {on_action} />
        </div>
    }
}
