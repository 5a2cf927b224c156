//! Hints, labels on the squares, and the review of a game.

use gridplay_protocol::tictactoe::{Label, Mistake, Review};
use gridplay_tictactoe::{Game, Match, Square};

use super::questions::{Answer, Question, Questions};

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Hint,
    ToggleLabels,
    BeginReview,
    /// Shows this many moves more, or fewer.
    StepReview(isize),
    EndReview,
}

#[derive(Default)]
pub struct Coach {
    hint: Option<Square>,
    shows_labels: bool,
    labels: Vec<Label>,
    review: Option<Reviewing>,
}

struct Reviewing {
    /// How many moves the board shows.
    shown: usize,
    findings: Option<Review>,
}

impl Coach {
    pub fn hint(&self) -> Option<Square> {
        self.hint
    }

    pub fn shows_labels(&self) -> bool {
        self.shows_labels
    }

    pub fn label_of(&self, square: Square) -> Option<&Label> {
        self.labels.iter().find(|label| label.square == square).filter(|_| self.shows_labels)
    }

    /// How many moves the board shows, during a review.
    pub fn reviewed_moves(&self) -> Option<usize> {
        self.review.as_ref().map(|review| review.shown)
    }

    /// The first mistake, while the review is showing it.
    pub fn mistake(&self) -> Option<&Mistake> {
        let review = self.review.as_ref()?;
        let mistake = review.findings.as_ref()?.mistake.as_ref()?;
        (mistake.index + 1 == review.shown).then_some(mistake)
    }

    /// The game on the board, which in a review is an earlier one.
    pub fn shown_game<'a>(&self, games: &'a Match) -> &'a Game {
        self.reviewed_moves().and_then(|shown| games.history().get(shown)).unwrap_or(games.game())
    }

    /// The game has changed, and what was said about it no longer holds.
    pub fn forget(&mut self) {
        *self = Self { shows_labels: self.shows_labels, ..Self::default() };
    }

    pub fn handle(&mut self, action: Action, games: &Match, questions: &mut Questions) {
        let played = games.moves().len();
        match action {
            Action::Hint => questions.ask(Question::Hint),
            Action::ToggleLabels => {
                self.shows_labels = !self.shows_labels;
                if self.shows_labels {
                    questions.ask(Question::Labels);
                }
            }
            Action::BeginReview => {
                self.review = Some(Reviewing { shown: played, findings: None });
                questions.ask(Question::Review);
            }
            Action::StepReview(moves) => {
                if let Some(review) = &mut self.review {
                    review.shown = review.shown.saturating_add_signed(moves).min(played);
                }
            }
            Action::EndReview => self.review = None,
        }
    }

    pub fn on_answer(&mut self, answer: Answer) {
        match (answer, &mut self.review) {
            (Answer::Hint(hint), _) => self.hint = Some(hint.0),
            (Answer::Labels(labels), _) => self.labels = labels,
            (Answer::Review(findings), Some(review)) => {
                review.shown = findings.mistake.as_ref().map_or(review.shown, |it| it.index + 1);
                review.findings = Some(findings);
            }
            _ => {}
        }
    }

    pub fn review_sentence(&self, games: &Match) -> Option<String> {
        let review = self.review.as_ref()?;
        let Some(&square) = games.moves()[..review.shown].last() else {
            return Some("The start of the game.".to_owned());
        };
        let board = self.shown_game(games).board();
        let (shape, mover) = (board.shape(), games.symbol_of(board.mark_at(square)?));
        let remark = match (&review.findings, self.mistake()) {
            (_, Some(mistake)) => match mistake.better.first() {
                Some(&better) => {
                    format!("{} Better was {}.", mistake.explanation, shape.name_of(better))
                }
                None => mistake.explanation.clone(),
            },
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
