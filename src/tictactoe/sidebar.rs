//! Beside the board: the players, its size, and sharing.

use std::rc::Rc;

use gridplay_links::Seat;
use gridplay_model::library::Row;
use gridplay_model::tictactoe::tree::TOO_SHORT_SIGHTED;
use gridplay_model::tictactoe::view::Sidebar;
use gridplay_model::tictactoe::{Action, setup};
use gridplay_tictactoe::{FirstMove, Level, Puzzle, Shape};
use gridplay_words::{number, sentences, t};
use web_sys::Element;
use yew::prelude::*;

use super::symbols;
use crate::page::language;
use crate::ui::library::KeptWork;
use crate::ui::props::ViewProps;
use crate::ui::share::{OfferBox, single_file_offer};
use crate::ui::widgets::{self, Button, group, live, making, option, paragraph, row, section};

fn seatings() -> [([Seat; 2], &'static str); 4] {
    [
        ([Seat::Person, Seat::Computer], t!("tictactoe-you-against-the-computer")),
        ([Seat::Computer, Seat::Person], t!("tictactoe-the-computer-against-you")),
        ([Seat::Person, Seat::Person], t!("tictactoe-two-people")),
        ([Seat::Computer, Seat::Computer], t!("tictactoe-watch-the-computer")),
    ]
}

pub fn panel(view: &Sidebar, on_action: &Callback<Action>) -> Html {
    html! {
        <section class="setup" aria-label={t!("tictactoe-set-up")}>
            { players(view, on_action) }
            { size(view, on_action) }
            { thinking(view, on_action) }
            { puzzles(view, on_action) }
            { share(view, on_action) }
            <language::LanguageMenu />
            if view.has_replaced_game { { replaced_game(on_action) } }
        </section>
    }
}

/// Says that a new game has begun. On a phone the set-up is under the board, so the same message
/// over the board is out of sight.
fn replaced_game(on_action: &Callback<Action>) -> Html {
    let undo = Button::text(t!("tictactoe-back-to-last-game")).ignoring_double_taps();
    group(
        "replaced card",
        &[paragraph("", t!("tictactoe-new-game-begun")), undo.sends(on_action, Action::Undo)],
    )
}

fn menu<T: Clone + PartialEq + 'static>(
    label: &'static str,
    options: &[(T, &str)],
    chosen: &T,
    on_choice: Callback<T>,
) -> Html {
    let options = options.iter().map(|(value, caption)| (value.clone(), option(caption, *caption)));
    widgets::select(label, options, chosen, on_choice)
}

fn players(view: &Sidebar, on_action: &Callback<Action>) -> Html {
    let chosen = &view.setup;
    let [first, second] = chosen.symbols.by_seat();
    let openers = [
        (FirstMove::FirstSeat, first.as_str()),
        (FirstMove::SecondSeat, second.as_str()),
        (FirstMove::Alternate, t!("tictactoe-take-turns")),
    ];
    let first = if chosen.first == FirstMove::AlternateFromSecond {
        FirstMove::Alternate
    } else {
        chosen.first
    };
    section(
        t!("tictactoe-players"),
        &[
            menu(
                t!("tictactoe-who-plays"),
                &seatings(),
                &chosen.seats,
                making(on_action, setup::Action::Seat),
            ),
            menu(
                t!("tictactoe-who-goes-first"),
                &openers,
                &first,
                making(on_action, setup::Action::ChooseFirst),
            ),
            symbols::field(0, view, on_action),
            symbols::field(1, view, on_action),
            live("problem", &view.symbol_problem),
        ],
    )
}

fn size(view: &Sidebar, on_action: &Callback<Action>) -> Html {
    const NUMBERS: [(usize, &str); 5] = [(3, "3"), (4, "4"), (5, "5"), (6, "6"), (7, "7")];
    let shape = view.setup.start.board().shape();
    let (width, height, line) = (shape.width(), shape.height(), shape.line());
    let resize = |width, height, line| setup::Action::Resize { width, height, line };
    let square = |side: usize| {
        Button::text(&format!("{side} × {side}"))
            .pressed(Shape::new(side, side, side) == Ok(shape))
            .sends(on_action, resize(side, side, side))
    };
    let lines = &NUMBERS[..width.max(height).min(5) - 2];
    let forecast = if shape.is_first_player_win() {
        t!("tictactoe-board-is-first-win")
    } else {
        t!("tictactoe-board-is-draw")
    };
    let menus = [
        menu(
            t!("tictactoe-columns"),
            &NUMBERS,
            &width,
            making(on_action, move |it| resize(it, height, line)),
        ),
        menu(
            t!("tictactoe-rows"),
            &NUMBERS,
            &height,
            making(on_action, move |it| resize(width, it, line)),
        ),
        menu(
            t!("tictactoe-in-a-row"),
            lines,
            &line,
            making(on_action, move |it| resize(width, height, it)),
        ),
    ];
    let label = t!("tictactoe-strongest-note");
    let note = sentences([forecast, if view.is_only_strongest { label } else { "" }]);
    section(
        t!("tictactoe-board"),
        &[row(&[3, 4].map(square)), row(&menus), paragraph("note", &note)],
    )
}

fn thinking(view: &Sidebar, on_action: &Callback<Action>) -> Html {
    fn levels() -> [(Level, &'static str); 7] {
        [
            (Level::Easy, t!("tictactoe-easy")),
            (Level::Medium, t!("tictactoe-medium")),
            (Level::Unbeatable, t!("tictactoe-looks-to-the-end")),
            (Level::Depth1, t!("tictactoe-looks-1-move-ahead")),
            (Level::Depth2, t!("tictactoe-looks-2-moves-ahead")),
            (Level::Depth4, t!("tictactoe-looks-4-moves-ahead")),
            (Level::Depth6, t!("tictactoe-looks-6-moves-ahead")),
        ]
    }
    let link = |href: &'static str, words: &'static str| html! { <a {href}>{ words }</a> };
    section(
        t!("tictactoe-how-it-thinks"),
        &[
            menu(
                t!("tictactoe-opponent"),
                &levels(),
                &view.setup.level,
                making(on_action, setup::Action::ChooseLevel),
            ),
            link("#/learn?course=thinking", t!("tictactoe-course-link")),
            link(TOO_SHORT_SIGHTED, t!("tictactoe-six-moves-example")),
        ],
    )
}

fn puzzles(view: &Sidebar, on_action: &Callback<Action>) -> Html {
    let button = |&(puzzle, is_solved): &(Puzzle, bool)| {
        let puzzle_number = puzzle.number().to_string();
        let name = if is_solved {
            t!("tictactoe-puzzle-solved", puzzle_number)
        } else {
            t!("tictactoe-puzzle", puzzle_number)
        };
        Button::text(&name)
            .with_word(&puzzle_number)
            .class(if is_solved { "solved" } else { "unsolved" })
            .pressed(view.setup.puzzle == Some(puzzle))
            .sends(on_action, Action::OpenPuzzle(puzzle))
    };
    let count = view.solved.iter().filter(|(_, is_solved)| *is_solved).count();
    let buttons: Vec<_> = view.solved.iter().map(button).collect();
    let list = html! {
        <details>
            <summary>{ t!("puzzles-solved", count = number(count), total = number(view.solved.len())) }</summary>
            { group("choices", &buttons) }
        </details>
    };
    section(t!("tictactoe-puzzles"), &[list])
}

fn share(view: &Sidebar, on_action: &Callback<Action>) -> Html {
    section(
        t!("tictactoe-share"),
        &[
            row(&[
                Button::text(t!("tictactoe-copy-link")).sends(on_action, Action::CopyLink),
                Button::text(t!("tictactoe-embed")).sends(on_action, Action::Embed),
            ]),
            html! { <OfferBox view={view.offer.clone()} on_action={on_action.reform(Action::Offer)} /> },
            html! { <OtherGames view={view.kept.clone()} {on_action} /> },
            view.single_file.as_deref().map(single_file_offer).unwrap_or_default(),
        ],
    )
}

/// The list is built, and kept up to date, only while it is open.
#[component]
fn OtherGames(ViewProps { view, on_action }: &ViewProps<Rc<[Row]>, Action>) -> Html {
    let is_open = use_state_eq(|| false);
    let setter = is_open.setter();
    let ontoggle = move |event: Event| {
        setter.set(event.target_unchecked_into::<Element>().has_attribute("open"))
    };
    html! {
        <details {ontoggle}>
            <summary>{ t!("tictactoe-other-games") }</summary>
            if *is_open { <KeptWork view={view.clone()} on_action={on_action.reform(Action::Library)} /> }
        </details>
    }
}
