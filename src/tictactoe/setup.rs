//! Beside the board: its size, the players, and sharing.

use gridplay_links::{Query, Seat, Setup};
use gridplay_tictactoe::{FirstMove, Game, Level, Shape, Symbols};
use yew::prelude::*;

use super::TicTacToe;
use crate::browser::shelf::Shelf;
use crate::ui::saved;
use crate::ui::widgets::{self, Button, live, paragraph, row, section};

const SEATINGS: [([Seat; 2], &str); 4] = [
    ([Seat::Person, Seat::Computer], "You against the computer"),
    ([Seat::Computer, Seat::Person], "The computer against you"),
    ([Seat::Person, Seat::Person], "Two people"),
    ([Seat::Computer, Seat::Computer], "Watch the computer"),
];
const FIRST_MOVES: [FirstMove; 3] =
    [FirstMove::FirstSeat, FirstMove::SecondSeat, FirstMove::Alternate];

impl TicTacToe {
    pub(super) fn setup(&self) -> Html {
        html! { <section class="setup" aria-label="Set-up">{ self.players() }{ self.size() }{ self.share() }</section> }
    }

    fn set_up(&mut self, change: &dyn Fn(&mut Setup)) {
        self.is_paused = false;
        self.change(&|table| table.set_up(change));
    }

    /// A choice among `captions`, of which `on_choice` gets the index.
    fn choice(
        &self,
        label: &'static str,
        captions: &[&str],
        chosen: Option<usize>,
        on_choice: fn(&mut Self, usize),
    ) -> Html {
        let options: Vec<_> = captions
            .iter()
            .enumerate()
            .map(|(index, caption)| (index.to_string(), (*caption).to_owned()))
            .collect();
        let on_choice = self.handle.taking(move |game, index: String| {
            index.parse().into_iter().for_each(|index| on_choice(game, index))
        });
        widgets::select(label, &options, &chosen.unwrap_or(0).to_string(), on_choice)
    }

    /// The line shrinks if it would not fit.
    fn resize(&mut self, width: usize, height: usize, line: usize) {
        let start = Shape::new(width, height, line.min(width.max(height)))
            .ok()
            .and_then(|shape| Game::new(shape).position());
        self.set_up(&|setup| setup.start = start.unwrap_or(setup.start));
    }

    fn size(&self) -> Html {
        const NUMBERS: [&str; 5] = ["3", "4", "5", "6", "7"];
        let shape = self.table.shape();
        let square = |side: usize| {
            let is_chosen = Shape::new(side, side, side) == Ok(shape);
            Button::text(&format!("{side} × {side}"))
                .pressed(is_chosen)
                .calls(self.handle.to(move |game| game.resize(side, side, side)))
        };
        let lines = &NUMBERS[..shape.width().max(shape.height()).min(5) - 2];
        let forecast = match (shape.is_first_player_win(), shape.is_searched_fully()) {
            (true, _) => "On this board, whoever goes first can force a win.",
            (false, true) => "With no mistakes, a game on this board is a draw.",
            (false, false) => "This board is too large for the computer to be sure of every move.",
        };
        section(
            "Board",
            &[
                row(&[square(3), square(4)]),
                row(&[
                    self.choice("Columns", &NUMBERS, Some(shape.width() - 3), |game, index| {
                        game.resize(
                            index + 3,
                            game.table.shape().height(),
                            game.table.shape().line(),
                        )
                    }),
                    self.choice("Rows", &NUMBERS, Some(shape.height() - 3), |game, index| {
                        game.resize(
                            game.table.shape().width(),
                            index + 3,
                            game.table.shape().line(),
                        )
                    }),
                    self.choice("In a row", lines, Some(shape.line() - 3), |game, index| {
                        game.resize(
                            game.table.shape().width(),
                            game.table.shape().height(),
                            index + 3,
                        )
                    }),
                ]),
                paragraph("note", forecast),
            ],
        )
    }

    fn players(&self) -> Html {
        let setup = &self.table.setup;
        let best = if self.table.is_unbeatable() { "Unbeatable" } else { "Strongest" };
        let level = self.choice(
            "Level",
            &["Easy", "Medium", best],
            Level::ALL.iter().position(|level| *level == setup.level),
            |game, index| {
                game.change(&|table| table.setup.level = Level::ALL[index]);
            },
        );
        let [a, b] = setup.symbols.by_seat();
        let problem = self.typed_symbols.iter().flatten().next().map_or("", |(_, problem)| problem);
        section(
            "Players",
            &[
                self.choice(
                    "Who plays",
                    &SEATINGS.map(|(_, caption)| caption),
                    SEATINGS.iter().position(|(seats, _)| *seats == setup.seats),
                    |game, index| {
                        game.set_up(&|setup| setup.seats = SEATINGS[index].0);
                    },
                ),
                row(&[
                    if setup.seats.contains(&Seat::Computer) { level } else { Html::default() },
                    self.choice(
                        "Who goes first",
                        &[a.as_str(), b.as_str(), "Take turns"],
                        FIRST_MOVES.iter().position(|first| *first == setup.first),
                        |game, index| {
                            game.set_up(&|setup| setup.first = FIRST_MOVES[index]);
                        },
                    ),
                ]),
                row(&[self.symbol_field(0), self.symbol_field(1)]),
                live("problem", problem),
            ],
        )
    }

    fn symbol_field(&self, seat: usize) -> Html {
        let setup = &self.table.setup;
        let label = match setup.seats {
            [first, second] if first == second => ["First symbol", "Second symbol"][seat],
            seats if seats[seat] == Seat::Person => "Your symbol",
            _ => "Computer’s symbol",
        };
        let text = self.typed_symbols[seat]
            .as_ref()
            .map_or(setup.symbols.by_seat()[seat].as_str(), |(typed, _)| typed);
        widgets::text_field(
            label,
            text,
            "",
            self.handle.taking(move |game, text| game.type_symbol(seat, text)),
        )
    }

    fn type_symbol(&mut self, seat: usize, text: String) {
        let mut both = self.table.setup.symbols.by_seat().clone();
        let symbols = text.parse().and_then(|symbol| {
            both[seat] = symbol;
            let [first, second] = both;
            Symbols::new(first, second)
        });
        self.typed_symbols[seat] =
            symbols.as_ref().err().map(|refusal| (text, refusal.to_string()));
        if let Ok(symbols) = symbols {
            self.change(&|table| {
                table.contest.set_symbols(symbols.clone());
                table.setup.symbols = symbols.clone();
            });
        }
    }

    fn list_saved(&mut self) {
        self.saved = self.shelf.as_ref().map(Shelf::items).unwrap_or_default();
    }

    fn share(&self) -> Html {
        let (handle, Some(shelf)) = (&self.handle, &self.shelf) else { return Html::default() };
        let on_copied = |game: &mut Self, has_worked| game.sharing.copied(has_worked);
        let link = handle
            .to(move |game| game.sharing.offer_link(&game.route(), game.handle.taking(on_copied)));
        // The board as it stands becomes where each of the reader's games begins.
        let embed = handle.to(|game| {
            let (mut link, contest) = (game.table.link(), &game.table.contest);
            link.setup.start = contest.game().position().unwrap_or(link.setup.start);
            if link.setup.start != game.table.setup.start {
                link.setup.first = FIRST_MOVES[contest.seat_of(gridplay_tictactoe::Mark::X)];
            }
            (link.moves, link.score, link.seed) = (Vec::new(), Default::default(), None);
            let route = gridplay_links::Route { query: link.query(), ..game.route() };
            game.sharing.offer_embed(route.clone(), &route);
        });
        let open = handle.taking(|game, query: Query| {
            game.shelf.iter_mut().for_each(Shelf::set_aside);
            game.open_query(&query);
            game.list_saved();
        });
        let delete = handle.taking(|game, key: String| {
            game.shelf.iter().for_each(|shelf| shelf.delete(&key));
            game.list_saved();
        });
        section(
            "Share",
            &[
                row(&[Button::text("Copy link").calls(link), Button::text("Embed").calls(embed)]),
                self.sharing.view(handle.taking(on_copied)),
                html! {
                    <details>
                        <summary onclick={handle.to(Self::list_saved).reform(drop)}>{ "Other games in this browser" }</summary>
                        { saved::view(shelf, &self.saved, &open, &delete) }
                    </details>
                },
            ],
        )
    }
}
