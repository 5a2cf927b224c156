//! Going back through a game with the coach.

use gridplay_protocol::tictactoe::{Mistake, Review};
use gridplay_tictactoe::{Game, Match, Square};
use gridplay_words::{sentences, t};

use super::contest::Contest;
use super::words;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Begin,
    /// Shows the board after this many moves.
    Show(usize),
    /// Starts or ends the playing of the forced line.
    ToggleReason,
    /// Takes over, on a person's turn.
    PlayFromHere,
    /// Opens the game tree, to show that every defence loses.
    OpenTree,
    End,
}

pub struct ReviewState {
    /// How many of the game's moves are on the board.
    shown: usize,
    findings: Option<Review>,
    /// How many moves of the forced line are on the board, while that is being played.
    demonstrated: Option<usize>,
}

impl ReviewState {
    pub fn new(games: &Match) -> Self {
        Self { shown: games.moves().len(), findings: None, demonstrated: None }
    }

    pub fn on_findings(&mut self, findings: Review) {
        self.shown = findings.decisive.map_or(self.shown, |index| index + 1);
        self.findings = Some(findings);
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn show(&mut self, moves: usize, games: &Match) {
        self.shown = moves.min(games.moves().len());
        self.demonstrated = None;
    }

    pub fn mistakes(&self) -> &[Mistake] {
        self.findings.as_ref().map_or(&[], |findings| &findings.mistakes)
    }

    /// The mistake that the last shown move made, if any.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistakes().iter().find(|mistake| mistake.index + 1 == self.shown)
    }

    pub fn has_reason(&self) -> bool {
        self.mistake().is_some_and(|mistake| !mistake.forced_line.is_empty())
    }

    /// How many of the game's moves lead to the forced line, and how long that is.
    pub fn forced_line_start(&self) -> Option<(usize, usize)> {
        let mistake = self.mistake().filter(|it| !it.forced_line.is_empty())?;
        Some((self.shown - usize::from(mistake.is_missed_win), mistake.forced_line.len()))
    }

    pub fn toggle_reason(&mut self) {
        self.demonstrated = (self.demonstrated.is_none() && self.has_reason()).then_some(1);
    }

    /// The moves of the forced line that are on the board.
    pub fn demonstration(&self) -> &[Square] {
        self.mistake().map_or(&[], |it| &it.forced_line[..self.demonstrated.unwrap_or(0)])
    }

    pub fn is_demonstrating(&self) -> bool {
        self.demonstrated.zip(self.mistake()).is_some_and(|(done, it)| done < it.forced_line.len())
    }

    pub fn on_timer(&mut self) {
        if self.is_demonstrating() {
            self.demonstrated = self.demonstrated.map(|done| done + 1);
        }
    }

    /// What is on the board.
    pub fn game(&self, games: &Match) -> Game {
        let replaces_move =
            self.demonstrated.and(self.mistake()).is_some_and(|it| it.is_missed_win);
        let start = games.history()[self.shown - usize::from(replaces_move)].clone();
        self.demonstration().iter().fold(start, |game, &square| {
            game.position().and_then(|position| position.play(square).ok()).unwrap_or(game)
        })
    }

    pub fn latest(&self, games: &Match) -> Option<Square> {
        self.demonstration().last().or(games.moves()[..self.shown].last()).copied()
    }

    /// How many moves to keep so that it is a person's turn. At a mistake, the person gets to
    /// replay that move.
    pub fn takeover(&self, contest: &Contest) -> usize {
        let history = contest.games().history();
        let has_person = |moves: &usize| {
            let position = history.get(*moves).and_then(Game::position);
            position.is_some_and(|it| contest.is_watched() || !contest.is_computer(it.to_move()))
        };
        let before = self.shown.saturating_sub(1);
        let first = if self.mistake().is_some() { before } else { self.shown };
        [first, self.shown, before, before.saturating_sub(1), 1]
            .into_iter()
            .find(has_person)
            .unwrap_or(0)
    }

    /// The move, and what the coach says of it.
    pub fn sentences(&self, games: &Match) -> [String; 2] {
        let (game, latest) = (self.game(games), self.latest(games));
        let board = game.board();
        let Some((square, mark)) = latest.and_then(|it| Some((it, board.mark_at(it)?))) else {
            return [t!("review-start").to_owned(), String::new()];
        };
        let (player, (row, column)) = (games.symbol_of(mark), words::place(square, board.shape()));
        if self.demonstrated.is_some() {
            let is_missed_win = self.mistake().is_some_and(|it| it.is_missed_win);
            let heading = if is_missed_win { t!("review-better-line") } else { t!("review-why") };
            let step = if self.is_demonstrating() {
                t!("review-takes", player, row, column)
            } else {
                t!("review-takes-and-wins", player, row, column)
            };
            return [heading.to_owned(), step];
        }
        let remark = match (&self.findings, self.mistake().and_then(|it| it.better.first())) {
            (None, _) => t!("review-working").to_owned(),
            (Some(findings), better) => {
                let remark = findings.remarks.get(self.shown - 1);
                let remark =
                    remark.map(|&it| words::remark(it, player, games.symbol_of(mark.other())));
                let more = match better.map(|&it| words::place(it, board.shape())) {
                    Some((row, column)) => t!("review-better-square", row, column),
                    None if findings.is_complete && findings.mistakes.is_empty() => {
                        t!("review-no-mistakes").to_owned()
                    }
                    None => String::new(),
                };
                sentences([remark.unwrap_or_default(), more])
            }
        };
        let count = self.shown;
        [t!("review-move", count, player, row, column), remark]
    }
}
