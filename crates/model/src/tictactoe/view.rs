//! What the components show: plain values, compared to decide what is rendered again.

use std::rc::Rc;

use gridplay_links::{Seat, Setup};
use gridplay_protocol::tictactoe::Mistake;
use gridplay_tictactoe::{Game, Level, Puzzle, Shape, Square, Value};
use gridplay_words::{sentences, t};

use super::ending::Ending;
use super::game::{Aside, TicTacToe, route_of};
use super::puzzle::PuzzleStatus;
use super::questions::Question;
use super::review::ReviewState;
use super::tree::view::TreeView;
use super::words;
use crate::library::Row;
use crate::notices::Notices;
use crate::share::OfferView;

/// The board, with the sentence over it and the buttons under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub notices: Notices,
    pub sentence: String,
    /// A hint, the answer to a click that did nothing, the coach's remark, or how a puzzle stands.
    pub aside: String,
    /// Whether the person is waiting for the computer.
    pub is_thinking: bool,
    /// A person has won, or has solved a puzzle.
    pub is_triumph: bool,
    pub board: BoardView,
    pub controls: Controls,
    /// While it is open, it takes the place of the board.
    pub tree: Option<TreeView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub shape: Shape,
    pub squares: Vec<SquareView>,
    /// An SVG path through each run of winning squares, where a square is one unit wide.
    pub strike: Option<String>,
    /// An SVG path along each line that the coach mentions.
    pub threats: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SquareView {
    pub square: Square,
    pub mark: Option<MarkView>,
    pub caption: Option<String>,
    /// Whether the caption is good news, bad news or neither.
    pub tone: Option<Value>,
    /// The square's description, for a screen reader.
    pub name: String,
    /// Whether the square is recommended, as a hint or as a better move.
    pub is_marked: bool,
    /// Its mark is part of a forced line, and was never played.
    pub is_imagined: bool,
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
    pub next: Next,
    /// The tree would give a puzzle away, unless a writer has asked for it.
    pub offers_tree: bool,
    /// It is empty in a puzzle.
    pub score: String,
    /// In a review, the moves to look at.
    pub bookmarks: Vec<Bookmark>,
    pub page_link: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// Outcomes would give a puzzle away, so there `shows_labels` is `None`.
    Playing {
        can_hint: bool,
        shows_labels: Option<bool>,
    },
    Watching {
        is_paused: bool,
    },
    Over {
        is_lost: bool,
    },
    /// `shows_reason` is `None` where there is no forced line to show.
    Reviewing {
        shown: usize,
        has_later: bool,
        shows_reason: Option<bool>,
    },
}

/// What the button after a game does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    Rematch,
    StartOver,
    TryAgain,
    Puzzle(Puzzle),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub moves: usize,
    pub label: String,
}

/// The choice of opponent, over the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opponents {
    /// `None` if no computer plays at a level.
    pub level: Option<Level>,
    pub suggestion: Option<Level>,
    pub is_unbeatable: bool,
    pub is_in_puzzle: bool,
    pub first_unsolved: Option<Puzzle>,
}

/// What is beside the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Sidebar {
    pub setup: Setup,
    /// Whether the top level is playing, and cannot be called Unbeatable.
    pub is_only_strongest: bool,
    /// Whether a change of set-up has just ended a game, which Undo would bring back.
    pub has_replaced_game: bool,
    /// For each puzzle of the course, whether it has been solved.
    pub solved: Vec<(Puzzle, bool)>,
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
        let TicTacToe { contest, judge, review, .. } = game;
        let (games, shape) = (contest.games(), contest.shape());
        let ending = Ending::of(contest, game.history.earlier());
        let is_unbeatable = contest.level() == Level::Unbeatable && game.guarantee.holds(contest);
        let [sentence, remark] =
            match (review, ending, judge.sentence(contest), contest.setup().puzzle) {
                (Some(review), ..) => review.sentences(games),
                _ if contest.awaited_puzzle().is_some() => {
                    [t!("tictactoe-making-a-puzzle").to_owned(), String::new()]
                }
                (_, Some(ending), ..) => {
                    [ending.sentence(is_unbeatable).to_owned(), words::status(contest)]
                }
                (_, _, Some(verdict), Some(puzzle)) => {
                    let is_open = judge.verdict(contest) == Some(PuzzleStatus::Open);
                    [
                        verdict,
                        if is_open {
                            words::status(contest)
                        } else {
                            t!("heading-as-sentence", heading = words::puzzle_title(puzzle, shape))
                        },
                    ]
                }
                (_, _, verdict, _) => [words::status(contest), verdict.unwrap_or_default()],
            };
        let hint = game
            .coach
            .hint()
            .map(|it| words::place(it, shape))
            .map(|(row, column)| t!("tictactoe-hint-square", row, column));
        let has_person_won =
            matches!(games.game(), Game::Won { by, .. } if !contest.is_computer(*by));
        let awaited = [Question::ComputerMove, Question::Hint, Question::Review, Question::Puzzle];
        game.is_open.then(|| Self {
            notices: game.cx.notices.clone(),
            sentence,
            aside: match game.aside.map(Aside::sentence) {
                Some(aside) if review.is_some() => sentences([&remark, aside]),
                aside => aside.map(str::to_owned).or(hint).unwrap_or(remark),
            },
            is_thinking: awaited.into_iter().any(|question| game.questions.is_open(question)),
            is_triumph: review.is_none()
                && (has_person_won || judge.verdict(contest) == Some(PuzzleStatus::Solved)),
            tree: game.tree.as_ref().map(TreeView::of),
            board: BoardView::of(game),
            controls: Controls::of(game, ending),
        })
    }
}

impl BoardView {
    /// A board with X, O and nothing from the coach.
    pub(super) fn plain(game: &Game, latest: Option<Square>) -> Self {
        let view = |square| {
            let mark = game
                .board()
                .mark_at(square)
                .map(|it| MarkView { symbol: format!("{it:?}"), seat: it as usize });
            SquareView::new(game, square, mark, latest, &[])
        };
        let shape = game.board().shape();
        Self {
            shape,
            squares: shape.squares().map(view).collect(),
            strike: strike(game),
            threats: None,
        }
    }

    fn of(TicTacToe { contest, coach, review, .. }: &TicTacToe) -> Self {
        let (games, shape, review) = (contest.games(), contest.shape(), review.as_ref());
        let shown = review.map_or_else(|| games.game().clone(), |review| review.game(games));
        let latest = review.map_or(games.moves().last().copied(), |review| review.latest(games));
        let imagined = review.map_or(&[][..], ReviewState::demonstration);
        let mistake = review.and_then(ReviewState::mistake).filter(|_| imagined.is_empty());
        let view = |square: Square| {
            let mark = shown.board().mark_at(square).map(|mark| MarkView {
                symbol: games.symbol_of(mark).to_string(),
                seat: games.seat_of(mark),
            });
            let order = imagined.iter().position(|&it| it == square);
            let is_hinted = coach.hint() == Some(square);
            let is_better = mistake.is_some_and(|it| it.better.contains(&square));
            let is_plain_game = review.is_none() && contest.setup().goal.is_none();
            let label = coach.label_of(square).filter(|_| mark.is_none() && is_plain_game);
            let (label, value) = label.unzip();
            let advice = is_better
                .then_some(t!("caption-better"))
                .or(is_hinted.then_some(t!("caption-hint")));
            let value = if label.is_some() { value.flatten() } else { advice.map(|_| Value::Win) };
            let word = label.or(advice.map(str::to_owned));
            let caption = order.map(|index| (index + 1).to_string()).or(word);
            let remarks = [order.map(|_| t!("square-imagined")), caption.as_deref()];
            let plain = SquareView::new(&shown, square, mark, latest, &remarks);
            SquareView {
                caption,
                tone: value.filter(|_| order.is_none()),
                is_marked: is_better || is_hinted,
                is_imagined: order.is_some(),
                ..plain
            }
        };
        Self {
            shape,
            squares: shape.squares().map(view).collect(),
            strike: strike(&shown),
            threats: mistake.map(|it| {
                let ends = it.threat_ends.chunks_exact(2);
                ends.map(|ends| stroke(place(ends[0], shape), place(ends[1], shape))).collect()
            }),
        }
    }
}

impl SquareView {
    /// `remarks` are for a screen reader.
    fn new(
        game: &Game,
        square: Square,
        mark: Option<MarkView>,
        latest: Option<Square>,
        remarks: &[Option<&str>],
    ) -> Self {
        let has_won = matches!(game, Game::Won { line, .. } if line.contains(&square));
        let (row, column) = words::place(square, game.board().shape());
        let place = t!("square-place", row, column);
        let words = [place.as_str(), mark.as_ref().map_or(t!("square-empty"), |mark| &mark.symbol)]
            .into_iter();
        let words = words
            .chain(remarks.iter().copied().flatten())
            .chain(has_won.then_some(t!("square-in-line")));
        let (name, is_latest) =
            (words.collect::<Vec<_>>().join(t!("between-list-items")), latest == Some(square));
        Self {
            square,
            name,
            mark,
            caption: None,
            tone: None,
            is_marked: false,
            is_imagined: false,
            has_won,
            is_latest,
        }
    }
}

fn place(square: Square, shape: Shape) -> (i32, i32) {
    ((square.index() % shape.width()) as i32, (square.index() / shape.width()) as i32)
}

fn stroke((x, y): (i32, i32), (to_x, to_y): (i32, i32)) -> String {
    format!("M{x}.5 {y}.5L{to_x}.5 {to_y}.5")
}

fn strike(game: &Game) -> Option<String> {
    let Game::Won { line, .. } = game else { return None };
    let shape = game.board().shape();
    let places: Vec<_> = line.iter().map(|&square| place(square, shape)).collect();
    let reach = shape.line() as i32 - 1;
    let mut path = String::new();
    for &(x, y) in &places {
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            if (1..=reach).all(|step| places.contains(&(x + step * dx, y + step * dy))) {
                path += &stroke((x, y), (x + reach * dx, y + reach * dy));
            }
        }
    }
    Some(path)
}

impl Controls {
    fn of(game: &TicTacToe, ending: Option<Ending>) -> Self {
        let TicTacToe { contest, coach, review, cx, .. } = game;
        let (games, verdict) = (contest.games(), game.judge.verdict(contest));
        let phase = if let Some(review) = review {
            Phase::Reviewing {
                shown: review.shown(),
                has_later: review.shown() < games.moves().len(),
                shows_reason: review.has_reason().then(|| !review.demonstration().is_empty()),
            }
        } else if games.game().position().is_none() {
            Phase::Over { is_lost: matches!(ending, Some(Ending::Lost { .. })) }
        } else if contest.is_watched() {
            Phase::Watching { is_paused: game.is_paused }
        } else {
            let shows_labels = verdict.is_none().then_some(coach.shows_labels());
            Phase::Playing { can_hint: !contest.is_computers_turn(), shows_labels }
        };
        let bookmark = |mistake: &Mistake| {
            let mover = games.history()[mistake.index].position()?.to_move();
            let (count, player) = (mistake.index + 1, games.symbol_of(mover));
            let label = if mistake.is_missed_win {
                t!("review-chance-heading", count, player)
            } else {
                t!("review-mistake-heading", count, player)
            };
            Some(Bookmark { moves: mistake.index + 1, label })
        };
        let page_link = || cx.site.link_in_language(route_of(&contest.link()));
        Self {
            phase,
            can_undo: game.history.can_undo(contest),
            can_redo: game.history.can_redo(contest),
            is_minimal: game.hides_controls,
            offers_tree: game.starts_with_tree || cx.capabilities.is_full_page && verdict.is_none(),
            next: match (verdict, contest.setup().puzzle) {
                (None, None) => Next::Rematch,
                (Some(PuzzleStatus::Solved), Some(puzzle)) => Next::Puzzle(puzzle.next()),
                (Some(PuzzleStatus::ThrownAway | PuzzleStatus::Failed), _) => Next::TryAgain,
                _ => Next::StartOver,
            },
            score: if verdict.is_none() { contest.score_line() } else { String::new() },
            bookmarks: review.iter().flat_map(ReviewState::mistakes).filter_map(bookmark).collect(),
            page_link: cx.capabilities.links_to_page.then(page_link),
        }
    }
}

impl Opponents {
    pub fn of(TicTacToe { contest, guarantee, puzzles, history, review, .. }: &TicTacToe) -> Self {
        let Setup { seats, level, puzzle, .. } = contest.setup();
        Self {
            level: (seats.contains(&Seat::Computer) && puzzle.is_none()).then_some(*level),
            suggestion: match Ending::of(contest, history.earlier()) {
                Some(Ending::Lost { suggestion }) if review.is_none() => suggestion,
                _ => None,
            },
            is_unbeatable: guarantee.holds(contest),
            is_in_puzzle: puzzle.is_some(),
            first_unsolved: puzzles.first_unsolved(),
        }
    }
}

impl Sidebar {
    /// `None` in a game that may not be set up.
    pub fn of(game: &TicTacToe) -> Option<Self> {
        let (setup, opponents) = (game.contest.setup(), Opponents::of(game));
        (game.is_open && game.cx.capabilities.is_full_page).then(|| Self {
            setup: setup.clone(),
            is_only_strongest: opponents.level == Some(Level::Unbeatable)
                && !opponents.is_unbeatable,
            has_replaced_game: game.aside == Some(Aside::NewGame),
            solved: (1..=Puzzle::COURSE_LENGTH)
                .filter_map(Puzzle::numbered)
                .map(|puzzle| (puzzle, game.puzzles.is_solved(puzzle)))
                .collect(),
            symbol_texts: [0, 1].map(|seat| game.form.symbol_text(seat, &setup.symbols)),
            symbol_problem: game
                .form
                .problem()
                .map(words::symbol_error)
                .unwrap_or_default()
                .to_owned(),
            offer: game.offering.view(&game.cx.site),
            kept: game.library.rows(),
            single_file: game.cx.site.single_file(),
        })
    }
}
