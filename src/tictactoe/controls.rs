//! The sentence over the board, and the buttons and the score under it.

use yew::prelude::*;

use super::TicTacToe;
use crate::ui::widgets::{self, Button, group, live, paragraph};
use crate::ui::{icons, share};

impl TicTacToe {
    pub(super) fn status(&self) -> Html {
        let shape = self.table.shape();
        let hint = self
            .coach
            .hint
            .and_then(|index| shape.square(index.into()))
            .map(|square| format!("Try {}.", shape.name_of(square)));
        let aside =
            if self.refusal.is_empty() { hint.unwrap_or_default() } else { self.refusal.clone() };
        group(
            "telling",
            &[
                live(
                    "sentence",
                    &self.review_sentence().unwrap_or_else(|| self.table.contest.status()),
                ),
                live("aside", &aside),
            ],
        )
    }

    pub(super) fn controls(&self) -> Html {
        let is_over = self.table.contest.game().position().is_none();
        let rematch = Button::text("Rematch").with_icon(icons::RESET);
        let rematch = if is_over { rematch.class("primary") } else { rematch }
            .calls(self.handle.to(|game| game.change(&|table| table.rematch())));
        let mut buttons = match &self.coach.review {
            _ if self.table.hides_controls && self.props.is_embed => {
                let stop = self.help_buttons(false);
                let needs_stop = self.table.is_watched() && !is_over;
                return group(
                    "controls",
                    &[if needs_stop { stop } else { Html::default() }, rematch],
                );
            }
            Some(review) => self.review_buttons(review.shown),
            None => vec![self.history_buttons(), self.help_buttons(is_over), rematch],
        };
        if self.props.is_embed {
            buttons.push(widgets::open_page_link(share::link_to(&self.route())));
        }
        group("under", &[group("controls", &buttons), self.score()])
    }

    fn history_buttons(&self) -> Html {
        let contest = &self.table.contest;
        let go = |step: fn(&mut gridplay_tictactoe::Match)| {
            self.handle.to(move |game| {
                game.is_paused = true;
                game.change(&|table| step(&mut table.contest));
            })
        };
        group(
            "cluster",
            &[
                Button::icon(icons::UNDO, "Undo")
                    .enabled(contest.can_undo())
                    .calls(go(|contest| contest.undo())),
                Button::icon(icons::REDO, "Redo")
                    .enabled(contest.can_redo())
                    .calls(go(|contest| contest.redo())),
            ],
        )
    }

    fn help_buttons(&self, is_over: bool) -> Html {
        let handle = &self.handle;
        let buttons = if is_over {
            vec![Button::text("Review").with_icon(icons::WHY).calls(handle.to(Self::begin_review))]
        } else if self.table.is_watched() {
            let (icon, label) =
                if self.is_paused { (icons::PLAY, "Play") } else { (icons::PAUSE, "Pause") };
            let hold = |game: &mut Self, is_paused| {
                game.is_paused = is_paused;
                game.carry_on();
            };
            let step = move |game: &mut Self| {
                hold(game, true);
                game.ask_for_move();
            };
            vec![
                Button::text(label)
                    .with_icon(icon)
                    .calls(handle.to(move |game| hold(game, !game.is_paused))),
                Button::text("Step").with_icon(icons::STEP).calls(handle.to(step)),
            ]
        } else {
            let toggle_labels = handle.to(|game| {
                game.coach.shows_labels ^= true;
                game.ask_for_labels();
            });
            vec![
                Button::text("Hint")
                    .with_icon(icons::HINT)
                    .enabled(self.table.move_question().is_none())
                    .calls(handle.to(Self::ask_for_hint)),
                Button::text("Outcomes")
                    .with_icon(icons::SELECT)
                    .pressed(self.coach.shows_labels)
                    .calls(toggle_labels),
            ]
        };
        group("controls", &buttons)
    }

    fn review_buttons(&self, shown: usize) -> Vec<Html> {
        let (handle, last) = (&self.handle, self.table.contest.moves().len());
        vec![
            group(
                "cluster",
                &[
                    Button::icon(icons::STEP_BACK, "Earlier move")
                        .enabled(shown > 0)
                        .calls(handle.to(|game| game.step_review(-1))),
                    Button::icon(icons::STEP, "Later move")
                        .enabled(shown < last)
                        .calls(handle.to(|game| game.step_review(1))),
                ],
            ),
            group(
                "controls",
                &[Button::text("Play from here")
                    .class("primary")
                    .enabled(shown < last || self.coach.mistake().is_some())
                    .calls(handle.to(Self::play_from_review))],
            ),
            Button::icon(icons::CLOSE, "End the review").calls(handle.to(Self::carry_on)),
        ]
    }

    fn score(&self) -> Html {
        let (score, [first, second]) =
            (self.table.contest.score(), self.table.setup.symbols.by_seat());
        paragraph(
            "score",
            &format!(
                "Wins: {first} {} · {second} {} · Draws: {}",
                score.wins[0], score.wins[1], score.draws
            ),
        )
    }
}
