//! The state of a tic-tac-toe game, and how each action changes it.

use gridplay_links::{GameKind, Query, Route, Snippet, TicTacToeLink};
use gridplay_protocol::tictactoe::Move;
use gridplay_tictactoe::minimax::Options;
use gridplay_tictactoe::{Puzzle, Shape, Square};
use gridplay_words::t;

use super::contest::Contest;
use super::questions::{Answer, Answered, Question, Questions};
use super::review::{self, ReviewState};
use super::tree::bookmark::{self, Bookmark};
use super::tree::{self, Tree};
use super::{coach, guarantee, history, puzzle, puzzle_progress, setup, words};
use crate::context::{Context, WorkerNews};
use crate::game::Game;
use crate::host::{Config, Effect, HostEvent, PageEffect, PageEvent};
use crate::library::{self, Library};
use crate::share::{self, Offer, Offering};
use crate::storage::StorageEvent;

/// The wait between the moves of a game that is being watched, or of a forced line.
const PACE_MS: f64 = 900.0;

/// A message in reply to a click.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aside {
    /// The click did nothing, for this reason.
    Refusal(&'static str),
    /// The click began a new game, which may have been a slip.
    NewGame,
}

impl Aside {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Refusal(reason) => reason,
            Self::NewGame => t!("tictactoe-undo-new-game"),
        }
    }
}

/// Everything that can happen to a game of tic-tac-toe.
#[derive(Clone, Debug, derive_more::From)]
pub enum Action {
    Host(HostEvent),
    Coach(coach::Action),
    Review(review::Action),
    Setup(setup::Action),
    Library(library::Action),
    Offer(share::Action),
    Answered(Answered),
    Tree(tree::Action),
    OpenTree,
    CloseTree,
    /// Closes the tree, and goes on from its chosen board.
    PlayFromTree,
    PointAt(Square),
    Undo,
    Redo,
    Rematch,
    /// Goes back to where the options began, for another try.
    Restart,
    OpenPuzzle(Puzzle),
    LeavePuzzles,
    /// For a game between computers.
    PlayOrPause,
    Step,
    CopyLink,
    Embed,
    DismissNotices,
}

pub struct TicTacToe {
    pub(super) cx: Context<Action>,
    pub(super) contest: Contest,
    pub(super) questions: Questions,
    pub(super) coach: coach::Coach,
    pub(super) review: Option<ReviewState>,
    /// While it is open, the game waits.
    pub(super) tree: Option<Tree>,
    /// Whether the options ask for the tree.
    pub(super) starts_with_tree: bool,
    bookmark: Bookmark,
    pub(super) judge: puzzle::Judge,
    pub(super) puzzles: puzzle_progress::PuzzleProgress,
    pub(super) history: history::GameHistory,
    pub(super) guarantee: guarantee::Guarantee,
    /// The game that the options describe. `failure` says why the options could not be used.
    link: TicTacToeLink,
    pub(super) failure: Option<String>,
    pub(super) form: setup::SetupForm,
    pub(super) library: Library,
    pub(super) offering: Offering<TicTacToeLink>,
    /// Whether the host's first options have been opened.
    pub(super) is_open: bool,
    pub(super) hides_controls: bool,
    /// Whether a game between computers waits to be stepped.
    pub(super) is_paused: bool,
    /// The presses of Step whose moves are still to come.
    steps_owed: u32,
    pub(super) aside: Option<Aside>,
}

impl Game for TicTacToe {
    const KIND: GameKind = GameKind::TicTacToe;
    type Action = Action;

    fn new(config: Config) -> Self {
        let mut cx = Context::new(config);
        Self {
            contest: Contest::new(TicTacToeLink::default(), cx.random_seed()),
            cx,
            questions: Questions::default(),
            coach: Default::default(),
            review: None,
            tree: None,
            starts_with_tree: false,
            bookmark: Bookmark::default(),
            judge: Default::default(),
            puzzles: Default::default(),
            history: Default::default(),
            guarantee: Default::default(),
            steps_owed: 0,
            link: TicTacToeLink::default(),
            failure: None,
            form: Default::default(),
            library: Library::new(t!("tictactoe-where-earlier-work-is")),
            offering: Offering::default(),
            is_open: false,
            hides_controls: false,
            is_paused: false,
            aside: None,
        }
    }

    fn update(&mut self, now: f64, action: Action) -> Vec<Effect> {
        self.cx.now = now;
        self.run(action);
        self.cx.take_effects()
    }
}

impl AsRef<Self> for TicTacToe {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl TicTacToe {
    /// Handles `action` and all that follows from it.
    pub(super) fn run(&mut self, action: Action) {
        let mut next = Some(action);
        while let Some(action) = next {
            self.handle(action);
            self.questions.settle(&self.contest, &mut self.cx);
            next = self.cx.next_follow_up();
        }
        if let Some(puzzle) = self.contest.setup().puzzle
            && self.judge.verdict(&self.contest) == Some(puzzle::PuzzleStatus::Solved)
        {
            self.puzzles.on_solved(puzzle, &mut self.cx);
        }
        if self.is_open {
            self.bookmark.set(self.tree.is_some() && self.review.is_none(), &mut self.cx);
        }
        self.offering.withdraw_if_stale(|| self.contest.link());
        self.cx.notices.set_warning(self.library.warning().or(self.puzzles.store.warning()));
        self.cx.guard_exit(self.library.is_behind());
    }

    /// Whether a person's move is still to be judged or answered.
    pub(super) fn is_thinking(&self) -> bool {
        self.questions.is_awaiting_reply() && !self.contest.is_watched()
    }

    fn handle(&mut self, action: Action) {
        match action {
            Action::Host(event) => self.on_host(event),
            Action::Coach(action) => {
                self.aside = None;
                self.coach.handle(action, &mut self.questions);
            }
            Action::Review(action) => self.on_review(action),
            Action::Setup(action) => match self.form.handle(action, &mut self.contest) {
                setup::Change::Nothing => {}
                // Refresh, because a review's sentences contain the symbols, and a requested move
                // used the old level.
                setup::Change::SameGame => self.on_change(),
                setup::Change::Rematch => self.start_game(self.contest.rematch()),
                setup::Change::NewGame(link) => self.start_match(link),
            },
            Action::Library(action) => {
                // Drop any requested move, which would otherwise be stored over the work that is
                // being opened.
                if let library::Action::Open(_) = action {
                    self.questions.forget();
                }
                self.library.handle(action, &mut self.cx);
            }
            Action::Answered(answered) => {
                if let Some(answer) = self.questions.on_answered(answered) {
                    self.on_answer(answer);
                }
            }
            Action::Tree(action) => {
                if self.tree.as_mut().is_some_and(|tree| tree.handle(action, &mut self.cx)) {
                    self.set_pace();
                }
            }
            Action::OpenTree => self.open_tree(self.contest.games().moves().len(), None),
            Action::CloseTree => {
                self.tree = None;
                // A review goes on where it was.
                if self.review.is_some() { self.set_pace() } else { self.refresh() }
            }
            Action::PlayFromTree => match self.tree.take().map(|tree| tree.chosen_line()) {
                Some(moves) if moves != self.contest.games().moves() => {
                    self.start_game(self.contest.replay(moves));
                    // Undo takes back those moves before it brings back the last game.
                    self.aside = None;
                }
                _ => self.refresh(),
            },
            Action::PointAt(square) => self.point_at(square),
            Action::Undo | Action::Redo => {
                if matches!(action, Action::Undo) {
                    self.history.undo(&mut self.contest);
                } else {
                    self.history.redo(&mut self.contest);
                }
                self.is_paused = true;
                self.steps_owed = 0;
                self.on_change();
            }
            Action::Rematch if self.contest.games().moves().is_empty() => {}
            Action::Rematch => self.start_game(self.contest.rematch()),
            Action::Restart => {
                // The page's link is that of the stored game, which includes its moves, so rewind
                // instead.
                if self.cx.capabilities.stores_work {
                    self.contest.games_mut().rewind(0);
                } else {
                    self.begin();
                }
                self.on_change();
                self.open_tree_if_asked();
            }
            Action::OpenPuzzle(puzzle) => {
                // The link that the match began from has none of its moves.
                if self.contest.setup().puzzle.is_none()
                    && self.contest.has_begun()
                    && !self.puzzles.way_back.is_empty()
                {
                    self.puzzles.way_back = self.contest.link().query();
                }
                let mut link = self.contest.new_match(self.contest.shape());
                link.setup.puzzle = Some(puzzle);
                self.go_to(puzzle_progress::link_to(puzzle, &self.contest), link);
            }
            Action::LeavePuzzles => {
                let mut link = self.contest.new_match(Shape::CLASSIC);
                link.setup.first = Default::default();
                self.go_to(self.puzzles.way_back.clone(), link);
            }
            Action::PlayOrPause => {
                self.is_paused = !self.is_paused;
                self.steps_owed = 0;
                // Stored work opens paused.
                if self.is_paused { self.on_change() } else { self.refresh() }
            }
            Action::Step if self.contest.is_computers_turn() => {
                self.is_paused = true;
                self.steps_owed += 1;
                self.set_pace();
                self.questions.request(Question::ComputerMove);
            }
            Action::Step => {}
            Action::CopyLink => {
                let link = self.contest.link();
                self.offering.offer_link(link.clone(), &route_of(&link), &mut self.cx);
            }
            Action::Embed => {
                let route = route_of(&self.contest.puzzle_link());
                let snippet = Snippet { route: &route, poster: Some(&self.contest.poster()) };
                let offer = Offer::embed(snippet, route.clone().into(), &self.cx.site);
                self.offering.set(self.contest.link(), offer);
            }
            Action::Offer(action) => self.offering.handle(action, &mut self.cx),
            Action::DismissNotices => self.cx.notices.clear(),
        }
    }

    fn on_answer(&mut self, answer: Answer) {
        match answer {
            Answer::ComputerMove(picked) => self.on_computer_move(picked),
            Answer::Hint(hint) => self.coach.on_hint(hint.square),
            Answer::Labels(labels) => self.coach.on_labels(labels, &mut self.questions),
            Answer::Goal(question, is_in_reach) => {
                if let Some(failure) =
                    self.judge.on_judged(question, is_in_reach != Some(false), &self.contest)
                {
                    self.cx.notices.fail(&failure);
                }
            }
            Answer::Safety(mark, Some(true)) => self.guarantee.record(&self.contest, mark),
            Answer::Safety(..) => {}
            Answer::Puzzle(Some(start)) => {
                self.contest.set_puzzle(start);
                self.refresh();
                self.open_tree_if_asked();
            }
            Answer::Puzzle(None) => self.cx.notices.fail(t!("puzzle-took-too-long")),
            Answer::Review(findings) => {
                if let Some(review) = &mut self.review {
                    review.on_findings(findings);
                }
            }
        }
    }

    fn on_review(&mut self, action: review::Action) {
        self.aside = None;
        match (action, &mut self.review) {
            (review::Action::Begin, _) => {
                self.review = Some(ReviewState::new(self.contest.games()));
                self.questions.request(Question::Review);
            }
            (review::Action::Show(moves), Some(review)) => review.show(moves, self.contest.games()),
            (review::Action::ToggleReason, Some(review)) => review.toggle_reason(),
            (review::Action::PlayFromHere, Some(review)) => {
                let moves = review.takeover(&self.contest);
                if self.contest.has_beaten_computer() {
                    self.start_game(
                        self.contest.replay(self.contest.games().moves()[..moves].to_vec()),
                    );
                } else {
                    self.contest.games_mut().rewind(moves);
                    self.on_change();
                }
            }
            (review::Action::OpenTree, Some(review)) => {
                let first = review.mistake().and_then(|it| it.forced_line.first().copied());
                if let Some((moves, length)) = review.forced_line_start() {
                    // On a large board, looking any further than the win would use up the budget.
                    let depth = (self.contest.shape() != Shape::CLASSIC).then_some(length as u8);
                    let options =
                        Options { depth, pruning: true, ordering: true, ..Options::default() };
                    self.open_tree(moves, Some(options));
                    self.tree.iter_mut().for_each(|tree| tree.prove(first));
                }
            }
            (review::Action::End, _) | (_, None) => self.review = None,
        }
        self.set_pace();
    }

    /// Opens the tree at the board after this many moves. By default it searches as the opponent does.
    fn open_tree(&mut self, moves: usize, options: Option<Options>) {
        let (contest, depth) = (&self.contest, self.contest.level().depth());
        let options = options.unwrap_or(Options { depth, ..Options::default() });
        let line = contest.games().moves()[..moves].to_vec();
        self.tree = Some(Tree::new(contest.setup().start, line, contest.players(), options));
        if self.review.is_none() {
            self.questions.forget();
        }
        self.set_pace();
    }

    fn open_tree_if_asked(&mut self) {
        if self.starts_with_tree && self.contest.awaited_puzzle().is_none() {
            self.open_tree(self.contest.games().moves().len(), None);
        }
    }

    fn on_host(&mut self, event: HostEvent) {
        let cx = &mut self.cx;
        match event {
            HostEvent::Open(query) => {
                if !self.library.is_on(&query) {
                    cx.notices.clear();
                    self.questions.forget();
                    self.puzzles.on_open(&query, cx);
                    self.bookmark.on_link(&query, cx);
                    if let Some(opening) = self.library.resume(query, cx) {
                        self.open(&opening.query, opening.entry.is_some());
                    }
                }
            }
            HostEvent::Page(event) => self.on_page(event),
            HostEvent::Environment(environment) => {
                let before = std::mem::replace(&mut cx.environment, environment);
                if before.is_in_sight != environment.is_in_sight {
                    self.set_pace();
                }
            }
            HostEvent::Worker(worker, event) => {
                if let Some(WorkerNews::Restarted) = self.cx.on_worker(worker, event) {
                    self.refresh();
                }
            }
            HostEvent::Timer => {
                match (&mut self.tree, &mut self.review) {
                    (Some(tree), _) => tree.on_timer(cx),
                    (None, Some(review)) => review.on_timer(),
                    (None, None) => return self.questions.request(Question::ComputerMove),
                }
                self.set_pace();
            }
            // Tic-tac-toe has no canvas, and its element takes the calls first.
            HostEvent::Element(_)
            | HostEvent::Fetched { .. }
            | HostEvent::Look(_)
            | HostEvent::Frame(_) => {}
        }
    }

    fn on_page(&mut self, event: PageEvent) {
        let (cx, progress) = (&mut self.cx, &mut self.puzzles.store);
        match event {
            PageEvent::Storage(event) => {
                // A file that was added, in either game, may have brought solved puzzles.
                if let StorageEvent::Changed = *event {
                    progress.refresh(cx);
                }
                let has_gone = matches!(*event, StorageEvent::Switched(None));
                if let Some(opening) = self.library.on_event(*event, cx) {
                    self.open(&opening.query, opening.entry.is_some());
                } else if has_gone {
                    self.refresh();
                }
            }
            PageEvent::TextRead(bookmark::NOTE, text) => self.bookmark.on_read(text),
            PageEvent::TextRefused(bookmark::NOTE) => {}
            PageEvent::TextRead(_, stored) => progress.on_read(stored.as_deref(), cx),
            PageEvent::TextRefused(_) => progress.on_refused(),
            PageEvent::ClipboardWritten { has_worked, .. } => self.offering.on_copied(has_worked),
            PageEvent::Leaving | PageEvent::ClipboardRead(_) => {}
        }
    }

    fn open(&mut self, query: &Query, is_stored: bool) {
        self.starts_with_tree = false;
        match TicTacToeLink::of(query).and_then(|link| Ok((link, query.flag("tree")?))) {
            Ok((link, tree)) => {
                self.starts_with_tree = tree == Some(true);
                self.hides_controls = link.hides_controls && self.cx.capabilities.may_hide_controls;
                self.link = link;
                self.failure = None;
                self.begin();
            }
            Err(failure) => {
                self.cx.notices.fail(&failure);
                self.failure = Some(failure);
                // If it was stored work that would not open, nothing may overwrite it.
                self.library.set_aside();
            }
        }
        let is_first = !std::mem::replace(&mut self.is_open, true);
        self.is_paused = is_stored || self.cx.environment.prefers_reduced_motion;
        self.form = Default::default();
        self.refresh();
        if is_first && self.bookmark.was_open() && self.contest.setup().puzzle.is_none() {
            self.open_tree(self.contest.games().moves().len(), None);
        } else {
            self.open_tree_if_asked();
        }
    }

    fn begin(&mut self) {
        self.contest = Contest::new(self.link.clone(), self.cx.random_seed());
        self.judge = Default::default();
        self.history = Default::default();
        self.steps_owed = 0;
    }

    /// Navigates to `query`, so that each puzzle has its own address and its own kept work. If the
    /// host stores nothing or the address is already `query`, it starts `link` in place.
    fn go_to(&mut self, query: Query, link: TicTacToeLink) {
        if self.cx.capabilities.stores_work && !self.library.is_on(&query) {
            self.cx.effect(PageEffect::Navigate(
                Route { game: GameKind::TicTacToe, query }.to_string(),
            ));
        } else {
            self.start_match(link);
        }
    }

    /// Starts a new match. The present match stays in the list if it has begun.
    fn start_match(&mut self, link: TicTacToeLink) {
        if self.contest.has_begun() && self.contest.setup().puzzle.is_none() {
            self.library.set_aside();
        }
        self.is_paused = self.cx.environment.prefers_reduced_motion;
        self.start_game(link);
    }

    fn start_game(&mut self, link: TicTacToeLink) {
        let games = self.contest.games();
        let is_abandoned = games.can_undo() && games.game().position().is_some()
            || self.aside == Some(Aside::NewGame);
        let is_puzzle = self.contest.setup().puzzle.or(link.setup.puzzle).is_some();
        self.history.replace(&mut self.contest, Contest::new(link, 0));
        self.steps_owed = 0;
        self.on_change();
        if is_abandoned && !is_puzzle {
            self.aside = Some(Aside::NewGame);
        }
    }

    fn point_at(&mut self, square: Square) {
        let refusal = if self.review.is_some() {
            t!("review-cannot-move")
        } else if self.contest.awaited_puzzle().is_some() {
            t!("puzzle-not-ready")
        } else if let Err(refusal) = self.contest.games_mut().point_at(square) {
            words::refusal(refusal)
        } else {
            self.history.on_move();
            return self.on_change();
        };
        self.aside = Some(Aside::Refusal(refusal));
    }

    fn on_computer_move(&mut self, Move { square, is_safe, .. }: Move) {
        self.contest.play_for_computer(square);
        self.steps_owed = self.steps_owed.saturating_sub(1);
        if let Some(mark) = self.contest.games().game().board().mark_at(square).filter(|_| is_safe)
        {
            self.guarantee.record(&self.contest, mark);
        }
        if self.contest.games().can_undo() {
            self.on_change();
        } else {
            // A computer's opening move is not worth storing, and the message about the new game
            // stays.
            let aside = self.aside.take().filter(|&it| it == Aside::NewGame);
            self.refresh();
            self.aside = aside;
        }
    }

    /// The game has changed in a way that is worth keeping.
    fn on_change(&mut self) {
        self.library.keep_in_place(self.contest.saved_game(self.cx.now as u64), &mut self.cx);
        self.refresh();
    }

    /// Drops the hints, labels and review of the last position, and requests whatever the new
    /// position needs.
    fn refresh(&mut self) {
        self.questions.forget();
        self.coach.forget();
        (self.review, self.tree, self.aside) = (None, None, None);
        self.set_pace();
        if self.contest.awaited_puzzle().is_some() {
            return self.questions.request(Question::Puzzle);
        }
        let doubts = self.judge.open_questions(&self.contest);
        doubts.into_iter().for_each(|it| self.questions.request(Question::Goal(it)));
        if self.contest.is_computers_turn() && (!self.contest.is_watched() || self.steps_owed > 0) {
            return self.questions.request(Question::ComputerMove);
        }
        // Only the full page shows the level's name, which depends on these proofs.
        if self.cx.capabilities.is_full_page && self.contest.setup().puzzle.is_none() {
            self.guarantee
                .in_doubt(&self.contest)
                .for_each(|it| self.questions.request(Question::Safety(it)));
        }
        // Outcomes would give a puzzle away.
        if self.contest.setup().goal.is_none() {
            self.coach.ask_for_labels(&mut self.questions);
        }
    }

    fn set_pace(&mut self) {
        let is_moving = match &self.review {
            Some(review) => review.is_demonstrating(),
            None => {
                self.contest.is_watched() && self.contest.is_computers_turn() && !self.is_paused
            }
        };
        let wait = self.tree.as_ref().map_or(is_moving.then_some(PACE_MS), Tree::wait);
        self.cx.effect(Effect::SetTimer(wait.filter(|_| self.cx.environment.is_in_sight)));
    }
}

pub(super) fn route_of(link: &TicTacToeLink) -> Route {
    Route { game: GameKind::TicTacToe, query: link.query() }
}
