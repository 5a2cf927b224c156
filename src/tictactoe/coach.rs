//! Hints, labels on the squares, and the review of a game.

use gridplay_tictactoe::{Game, Level, Mark};
use gridplay_worker::protocol::Answer;
use gridplay_worker::protocol::tictactoe::{Label, Mistake, Review, Topic};

use super::TicTacToe;

#[derive(Default)]
pub struct Coach {
    pub hint: Option<u8>,
    pub shows_labels: bool,
    pub labels: Vec<Label>,
    pub review: Option<Reviewing>,
}

pub struct Reviewing {
    /// How many moves the board shows.
    pub shown: usize,
    findings: Option<Review>,
}

impl Coach {
    pub fn forget(&mut self) {
        *self = Self { shows_labels: self.shows_labels, ..Self::default() };
    }

    /// The first mistake, while the review is showing it.
    pub fn mistake(&self) -> Option<&Mistake> {
        let review = self.review.as_ref()?;
        review
            .findings
            .as_ref()?
            .mistake
            .as_ref()
            .filter(|mistake| usize::from(mistake.index) + 1 == review.shown)
    }
}

impl TicTacToe {
    pub(super) fn ask_for_hint(&mut self) {
        self.ask(self.table.advice_question(Level::Unbeatable), |game, answer| {
            if let Answer::Squares(squares) = answer {
                (game.coach.hint, game.refusal) = (squares.first().copied(), String::new());
            }
        });
    }

    pub(super) fn ask_for_labels(&mut self) {
        let position = self.table.contest.game().position().filter(|_| self.coach.shows_labels);
        self.coach.labels.clear();
        self.ask(
            position.map(|position| self.table.question(position, Topic::Labels)),
            |game, answer| {
                if let (Answer::Labels(labels), true) = (answer, game.coach.shows_labels) {
                    game.coach.labels = labels;
                }
            },
        );
    }

    pub(super) fn begin_review(&mut self) {
        let contest = &self.table.contest;
        let moves = contest.moves().iter().map(|square| square.index() as u8).collect();
        let symbols = [Mark::X, Mark::O].map(|mark| contest.symbol_of(mark).to_string());
        self.coach.review = Some(Reviewing { shown: contest.moves().len(), findings: None });
        self.refusal.clear();
        self.ask(
            Some(self.table.question(self.table.setup.start, Topic::Review { moves, symbols })),
            |game, answer| {
                if let (Answer::Review(findings), Some(review)) = (answer, &mut game.coach.review) {
                    review.shown = findings
                        .mistake
                        .as_ref()
                        .map_or(review.shown, |mistake| usize::from(mistake.index) + 1);
                    review.findings = Some(findings);
                }
            },
        );
    }

    pub(super) fn step_review(&mut self, moves: isize) {
        self.refusal.clear();
        if let Some(review) = &mut self.coach.review {
            review.shown =
                review.shown.saturating_add_signed(moves).min(self.table.contest.moves().len());
        }
    }

    /// At the mistake, that is from just before it.
    pub(super) fn play_from_review(&mut self) {
        let shown = self.coach.review.as_ref().map_or(usize::MAX, |review| review.shown);
        let played = shown - usize::from(self.coach.mistake().is_some());
        self.change(&|table| table.contest.rewind(played));
    }

    /// The game on the board, which in a review is an earlier one.
    pub(super) fn shown_game(&self) -> &Game {
        let contest = &self.table.contest;
        self.coach
            .review
            .as_ref()
            .and_then(|review| contest.history().get(review.shown))
            .unwrap_or(contest.game())
    }

    pub(super) fn review_sentence(&self) -> Option<String> {
        let (review, contest, shape) =
            (self.coach.review.as_ref()?, &self.table.contest, self.table.shape());
        let Some(&square) =
            review.shown.checked_sub(1).and_then(|index| contest.moves().get(index))
        else {
            return Some("The start of the game.".to_owned());
        };
        let mover = contest.symbol_of(self.shown_game().board().mark_at(square)?);
        let remark = match (&review.findings, self.coach.mistake()) {
            (_, Some(mistake)) => {
                let better = mistake.better.first().and_then(|&index| shape.square(index.into()));
                format!(
                    "{}{}",
                    mistake.explanation,
                    better
                        .map(|square| format!(" Better was {}.", shape.name_of(square)))
                        .unwrap_or_default()
                )
            }
            (None, _) => "Looking for mistakes…".to_owned(),
            (Some(Review { is_complete: false, .. }), _) => {
                "The early moves on this board were too hard to judge in time.".to_owned()
            }
            (Some(Review { mistake: None, .. }), _) => {
                "Nobody threw away a win or a draw in this game.".to_owned()
            }
            (Some(Review { mistake: Some(mistake), .. }), _) => {
                format!("The first mistake is move {}.", mistake.index + 1)
            }
        };
        Some(format!("Move {}: {mover} took {}. {remark}", review.shown, shape.name_of(square)))
    }
}
