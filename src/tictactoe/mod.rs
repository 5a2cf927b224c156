//! Tic-tac-toe's components.

mod board;
mod controls;
mod sidebar;

use gridplay_model::Game;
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

#[derive(Properties)]
pub struct TicTacToeProps<G: Game> {
    pub game: Driver<G>,
}

impl<G: Game> PartialEq for TicTacToeProps<G> {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

/// The board and its buttons.
#[component]
pub fn TicTacToeFigure<G>(TicTacToeProps { game }: &TicTacToeProps<G>) -> Html
where
    G: Game<Action = Action> + AsRef<TicTacToe> + 'static,
{
    let view = use_view(game, |game| Play::of(game.as_ref()));
    html! { <div class="tictactoe">{ view.as_ref().map(|view| play(view, &game.on_action())) }</div> }
}

/// The same with its set-up.
#[component]
pub fn TicTacToeWorkbench(TicTacToeProps { game }: &TicTacToeProps<TicTacToe>) -> Html {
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
            <div part="controls"><ControlBar view={view.controls.clone()} {on_action} /></div>
        </div>
    }
}
