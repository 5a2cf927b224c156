//! What the components show: plain values, compared to decide what is rendered again.

use std::rc::Rc;

use gridplay_links::Setup;
use gridplay_tictactoe::{Game, Shape, Square};

use super::puzzle::Verdict;
use super::{TicTacToe, route_of};
use crate::Notices;
use crate::library::Row;
use crate::share::{OfferView, link_to};

/// The board, with the sentence over it and the buttons under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub notices: Notices,
    pub sentence: String,
    /// A hint, the answer to a click that did nothing, or how a puzzle stands.
    pub aside: String,
    pub board: Board,
    pub controls: Controls,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub shape: Shape,
    pub squares: Vec<SquareView>,
    /// An SVG path through each run of winning squares, where a square is one unit wide.
    pub strike: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SquareView {
    pub square: Square,
    pub mark: Option<MarkView>,
    pub caption: Option<String>,
    /// All of it in words, for a screen reader.
    pub name: String,
    pub is_marked: bool,
    pub has_won: bool,
    pub is_latest: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MarkView {
    pub symbol: String,
    pub seat: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Controls {
    pub phase: Phase,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Only Rematch is shown, and a way to stop what moves by itself.
    pub is_minimal: bool,
    /// In a puzzle, which has no score, whether the goal has been missed.
    pub is_missed: Option<bool>,
    pub score: String,
    pub page_link: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Playing { can_hint: bool, shows_labels: bool },
    Watching { is_paused: bool },
    Over,
    Reviewing { has_earlier: bool, has_later: bool, can_take_over: bool },
}

/// What is beside the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Sidebar {
    pub setup: Setup,
    pub is_unbeatable: bool,
    pub symbol_texts: [String; 2],
    pub symbol_problem: String,
    pub offer: OfferView,
    pub kept: Rc<[Row]>,
    /// The address of the whole app as one file.
    pub single_file: Option<String>,
}

impl Play {
    /// `None` until the game has been opened.
    pub fn of(game: &TicTacToe) -> Option<Self> {
        let (games, shape) = (game.contest.games(), game.contest.shape());
        let hint = game.coach.hint().map(|square| format!("Try {}.", shape.name_of(square)));
        game.is_open.then(|| Self {
            notices: game.cx.notices.clone(),
            sentence: game.coach.review_sentence(games).unwrap_or_else(|| games.status()),
            aside: game
                .refusal
                .clone()
                .or(hint)
                .or_else(|| game.puzzle.sentence(&game.contest))
                .unwrap_or_default(),
            board: Board {
                shape,
                squares: shape.squares().map(|square| SquareView::of(square, game)).collect(),
                strike: strike(game.coach.shown_game(games)),
            },
            controls: Controls::of(game),
        })
    }
}

impl SquareView {
    fn of(square: Square, TicTacToe { contest, coach, .. }: &TicTacToe) -> Self {
        let (games, mistake) = (contest.games(), coach.mistake());
        let shown = coach.shown_game(games);
        let mark = shown.board().mark_at(square).map(|mark| MarkView {
            symbol: games.symbol_of(mark).to_string(),
            seat: games.seat_of(mark),
        });
        let label = coach.label_of(square).map(|label| {
            label.outcome.map_or("not sure".to_owned(), |outcome| outcome.to_string())
        });
        let is_hinted = coach.hint() == Some(square);
        let caption = match mistake {
            Some(mistake) if mistake.better.contains(&square) => Some("better".to_owned()),
            _ => label.or(is_hinted.then(|| "hint".to_owned())),
        };
        let is_in_mistake = mistake.is_some_and(|mistake| mistake.squares.contains(&square));
        let has_won = matches!(shown, Game::Won { line, .. } if line.contains(&square));
        let played = coach.reviewed_moves().unwrap_or(games.moves().len());

        let place = contest.shape().name_of(square).replacen('r', "R", 1);
        let words = [
            Some(place.as_str()),
            Some(mark.as_ref().map_or("empty", |mark| &mark.symbol)),
            caption.as_deref(),
            is_in_mistake.then_some("marked"),
            has_won.then_some("in the winning line"),
        ];
        Self {
            square,
            name: words.into_iter().flatten().collect::<Vec<_>>().join(", "),
            mark,
            caption,
            is_marked: is_in_mistake || is_hinted,
            has_won,
            is_latest: games.moves()[..played].last() == Some(&square),
        }
    }
}

fn strike(game: &Game) -> Option<String> {
    let Game::Won { line, .. } = game else { return None };
    let shape = game.board().shape();
    let place = |square: &Square| {
        ((square.index() % shape.width()) as i32, (square.index() / shape.width()) as i32)
    };
    let places: Vec<_> = line.iter().map(place).collect();
    let reach = shape.line() as i32 - 1;
    let mut path = String::new();
    for &(x, y) in &places {
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            if (1..=reach).all(|step| places.contains(&(x + step * dx, y + step * dy))) {
                path += &format!("M{x}.5 {y}.5l{} {}", reach * dx, reach * dy);
            }
        }
    }
    Some(path)
}

impl Controls {
    fn of(game: &TicTacToe) -> Self {
        let TicTacToe { contest, coach, cx, .. } = game;
        let games = contest.games();
        let phase = if let Some(shown) = coach.reviewed_moves() {
            let has_later = shown < games.moves().len();
            let can_take_over = has_later || coach.mistake().is_some();
            Phase::Reviewing { has_earlier: shown > 0, has_later, can_take_over }
        } else if games.game().position().is_none() {
            Phase::Over
        } else if contest.is_watched() {
            Phase::Watching { is_paused: game.is_paused }
        } else {
            let can_hint = !contest.is_computers_turn();
            Phase::Playing { can_hint, shows_labels: coach.shows_labels() }
        };
        let page_link = || link_to(&cx.site, &route_of(&contest.link()));
        Self {
            phase,
            can_undo: games.can_undo(),
            can_redo: games.can_redo(),
            is_minimal: game.hides_controls,
            is_missed: game
                .puzzle
                .verdict(contest)
                .map(|it| matches!(it, Verdict::ThrownAway | Verdict::Failed)),
            score: contest.score_line(),
            page_link: cx.capabilities.links_to_page.then(page_link),
        }
    }
}

impl Sidebar {
    /// `None` in a game that may not be set up.
    pub fn of(game: &TicTacToe) -> Option<Self> {
        let setup = game.contest.setup();
        (game.is_open && game.cx.capabilities.may_edit).then(|| Self {
            setup: setup.clone(),
            is_unbeatable: game.contest.is_unbeatable(),
            symbol_texts: [0, 1].map(|seat| game.form.symbol_text(seat, &setup.symbols)),
            symbol_problem: game.form.problem().map(|it| it.to_string()).unwrap_or_default(),
            offer: game.offering.view(&game.cx.site),
            kept: game.library.rows(),
            single_file: game.cx.site.single_file(),
        })
    }
}
