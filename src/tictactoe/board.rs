//! The board: a button for each square. Arrow keys move between them.

use gridplay_tictactoe::{Game, Mark, Square};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::TicTacToe;
use crate::ui::icons;

impl TicTacToe {
    pub(super) fn board(&self) -> Html {
        let (shape, move_focus) = (self.table.shape(), self.handle.taking(Self::move_focus));
        let onkeydown = move |event: KeyboardEvent| {
            let step = match event.key().as_str() {
                _ if event.alt_key() || event.meta_key() => return,
                "ArrowLeft" => (-1, 0),
                "ArrowRight" => (1, 0),
                "ArrowUp" => (0, -1),
                "ArrowDown" => (0, 1),
                _ => return,
            };
            event.prevent_default();
            move_focus.emit(step);
        };
        let style = format!("--columns:{};--rows:{}", shape.width(), shape.height());
        html! {
            <div class="table">
                <div class="board" role="group" aria-label="Board" ref={&self.board} ~style={style} {onkeydown}>
                    <>{ for shape.squares().map(|square| self.square(square)) }</>
                    { self.winning_line().unwrap_or_default() }
                </div>
            </div>
        }
    }

    fn move_focus(&mut self, (dx, dy): (isize, isize)) {
        let shape = self.table.shape();
        let step = |at: usize, by, length: usize| at.saturating_add_signed(by).min(length - 1);
        self.focus = step(self.focus / shape.width(), dy, shape.height()) * shape.width()
            + step(self.focus % shape.width(), dx, shape.width());
        let button = self
            .board
            .cast::<Element>()
            .and_then(|board| board.child_nodes().get(self.focus as u32));
        button.map(|button| button.unchecked_into::<HtmlElement>().focus());
    }

    fn square(&self, square: Square) -> Html {
        let (game, contest, shape) = (self.shown_game(), &self.table.contest, self.table.shape());
        let (index, mark, mistake) =
            (square.index() as u8, game.board().mark_at(square), self.coach.mistake());
        let label = self
            .coach
            .labels
            .iter()
            .find(|label| label.square == index)
            .map(|label| label.outcome.as_deref().unwrap_or("not sure"));
        let caption = match mistake {
            Some(mistake) if mistake.better.contains(&index) => Some("better"),
            _ if self.coach.hint == Some(index) => label.or(Some("hint")),
            _ => label,
        };
        let is_marked = mistake.is_some_and(|mistake| mistake.squares.contains(&index))
            || self.coach.hint == Some(index);
        let has_won = matches!(game, Game::Won { line, .. } if line.contains(&square));
        let shown = self.coach.review.as_ref().map_or(contest.moves().len(), |review| review.shown);
        let is_latest = contest.moves()[..shown].last() == Some(&square);

        let content = mark.map_or("empty", |mark| contest.symbol_of(mark).as_str());
        let remarks = [
            caption,
            mistake.filter(|_| is_marked).map(|_| "marked"),
            has_won.then_some("in the winning line"),
        ];
        let name = remarks
            .iter()
            .flatten()
            .fold(format!("R{}, {content}", &shape.name_of(square)[1..]), |name, remark| {
                format!("{name}, {remark}")
            });
        let classes = [
            is_marked.then_some("marked"),
            has_won.then_some("won"),
            is_latest.then_some("latest"),
        ];
        html! {
            <button
                type="button"
                class={classes.iter().flatten().copied().collect::<Vec<_>>().join(" ")}
                aria-label={name}
                tabindex={if square.index() == self.focus.min(shape.area() - 1) { "0" } else { "-1" }}
                onclick={self.handle.to(move |game| game.point_at(square)).reform(drop)}
            >
                { mark.map(|mark| self.mark(mark)).unwrap_or_default() }
                if let Some(caption) = caption { <small data-caption={caption.to_owned()}>{ caption }</small> }
            </button>
        }
    }

    fn mark(&self, mark: Mark) -> Html {
        let contest = &self.table.contest;
        let drawn = match contest.symbol_of(mark).as_str() {
            "X" => icons::icon(icons::CROSS),
            "O" => icons::icon(icons::NOUGHT),
            symbol => html! { { symbol } },
        };
        html! { <span class={["mark first", "mark second"][contest.seat_of(mark)]}>{ drawn }</span> }
    }

    /// A stroke through each run of winning squares.
    fn winning_line(&self) -> Option<Html> {
        let (Game::Won { line, .. }, shape) = (self.shown_game(), self.table.shape()) else {
            return None;
        };
        let place = |square: &Square| {
            ((square.index() % shape.width()) as i32, (square.index() / shape.width()) as i32)
        };
        let (places, reach): (Vec<_>, _) =
            (line.iter().map(place).collect(), shape.line() as i32 - 1);
        let mut strokes = String::new();
        for &(x, y) in &places {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                if (1..=reach).all(|step| places.contains(&(x + step * dx, y + step * dy))) {
                    strokes += &format!("M{x}.5 {y}.5l{} {}", reach * dx, reach * dy);
                }
            }
        }
        Some(
            html! { <svg class="strike" viewBox={format!("0 0 {} {}", shape.width(), shape.height())} aria-hidden="true"><path d={strokes} /></svg> },
        )
    }
}
