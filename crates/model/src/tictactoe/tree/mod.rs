//! “Show its thinking”: the game tree, with a real search running through it.
//!
//! The tree on screen is only the boards that are open. Any board can be opened, whether or not the
//! search has been there, so a tree of any size can be explored branch by branch.

pub(super) mod bookmark;
mod camera;
mod layout;
pub mod view;
pub(super) mod words;

use std::collections::BTreeSet;
use std::rc::Rc;

use gridplay_protocol::tictactoe::{LabelSquares, Labels};
use gridplay_tictactoe::minimax::{Minimax, Node, Options, Step};
use gridplay_tictactoe::{Game, Position, Square};
use gridplay_words::t;

use self::camera::Camera;
pub use self::layout::{BOARD_SIZE, Branch, COLUMN_WIDTH, ROW_HEIGHT};
use crate::context::Context;
use crate::gestures::{self, Gesture, Gestures};
use crate::scene::Vec2;

/// A drawn position on 4 × 4, in which the move that a search to a depth of 6 picks loses.
pub const TOO_SHORT_SIGHTED: &str = "#/tictactoe?position=XO../..../.XX./XOO.&level=depth-6&tree";

/// The whole tree of 3 × 3 fits. A search that would hold more stops.
const MAX_NODES: usize = 1_000_000;
const MAX_OPEN_BOARDS: usize = 4000;
/// A search that is run to its end takes this many steps between two frames.
const STEPS_PER_SLICE: usize = 40_000;
const STEP_MS: f64 = 1500.0;
/// When the search leaves a branch with more positions than this, the branch is closed again.
const MAX_POSITIONS_LEFT_OPEN: u32 = 20;

#[derive(Clone, Debug)]
pub enum Action {
    SetOptions(Options),
    Step,
    PlayOrPause,
    Finish,
    Restart,
    Key(Key),
    Select(Vec<Square>),
    /// Opens or closes the chosen board.
    Toggle,
    /// Opens one more level of boards under the chosen one.
    OpenDeeper,
    /// Makes the chosen board the root.
    SearchFromHere,
    /// Makes the board before the root's last move the root.
    BackAMove,
    Pointer(gestures::Action),
    Zoom {
        doublings: f64,
        anchor: Option<Vec2>,
    },
    Resize(Vec2),
    /// What each move from this root really leads to.
    Labelled(Position, Labels),
}

/// The arrow keys move as the tree is drawn.
#[derive(Clone, Copy, Debug)]
pub enum Key {
    Parent,
    Child,
    Previous,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    Paused,
    Playing,
    /// As fast as it can go.
    Finishing,
    Ended,
    /// It has used up its budget.
    Stopped,
}

/// How the two marks are shown, X's first.
#[derive(Clone, Debug, PartialEq)]
pub struct Players {
    pub symbols: [String; 2],
    pub seats: [usize; 2],
}

pub struct Tree {
    /// The game's start, and the moves from there to the root.
    start: Position,
    line: Vec<Square>,
    root: Game,
    players: Rc<Players>,
    options: Options,
    search: Minimax,
    pace: Pace,
    last_step: Option<Step>,
    /// The counts of the searches that have ended at this root, so that they can be compared.
    counts: Vec<(Options, u64)>,
    truth: Option<Labels>,
    /// These two hold the moves from the root.
    open: BTreeSet<Vec<Square>>,
    chosen: Vec<Square>,
    /// Whether the search, and not a person, chose that board.
    is_following: bool,
    branches: Vec<Rc<Branch>>,
    camera: Camera,
    gestures: Gestures,
}

/// The game after `moves`, which are legal.
pub(super) fn after(game: &Game, moves: &[Square]) -> Game {
    let play = |game: Game, &square: &Square| {
        game.position().and_then(|it| it.play(square).ok()).unwrap_or(game)
    };
    moves.iter().fold(game.clone(), play)
}

impl Tree {
    pub fn new(start: Position, line: Vec<Square>, players: Players, options: Options) -> Self {
        let root = after(&Game::Open(start), &line);
        let mut tree = Self {
            search: Minimax::new(&root, options, usize::MAX),
            start,
            line,
            root,
            players: Rc::new(players),
            options,
            pace: Pace::Paused,
            last_step: None,
            counts: Vec::new(),
            truth: None,
            open: [Vec::new()].into(),
            chosen: Vec::new(),
            is_following: true,
            branches: Vec::new(),
            camera: Camera::default(),
            gestures: Gestures::default(),
        };
        tree.lay_out();
        tree
    }

    /// Runs the search to its end, with the root's moves and the answers to the first of them open.
    pub fn prove(&mut self, first: Option<Square>) {
        self.open.extend(first.map(|square| vec![square]));
        self.pace = Pace::Finishing;
        self.choose(first.into_iter().collect());
    }

    /// The moves from the start of the game to the chosen board.
    pub fn chosen_line(&self) -> Vec<Square> {
        [&self.line[..], &self.chosen].concat()
    }

    /// How long to wait before [`on_timer`](Self::on_timer).
    pub fn wait(&self) -> Option<f64> {
        match self.pace {
            Pace::Playing => Some(STEP_MS),
            Pace::Finishing => Some(0.0),
            Pace::Paused | Pace::Ended | Pace::Stopped => None,
        }
    }

    fn can_go_on(&self) -> bool {
        !matches!(self.pace, Pace::Ended | Pace::Stopped)
    }

    /// Returns whether the timer is to be set afresh.
    pub fn handle(&mut self, action: Action, cx: &mut Context<impl From<Action>>) -> bool {
        let pace = self.pace;
        match action {
            Action::SetOptions(options) => {
                let had_run = !matches!(self.pace, Pace::Paused | Pace::Playing);
                self.options = options;
                self.restart();
                // The point of a switch is to see the count change.
                if had_run {
                    self.pace = Pace::Finishing;
                }
            }
            Action::Step | Action::PlayOrPause | Action::Finish if !self.can_go_on() => {}
            Action::Step => {
                self.pace = Pace::Paused;
                self.step(cx);
            }
            Action::PlayOrPause if self.pace == Pace::Paused => {
                self.pace = Pace::Playing;
                self.step(cx);
            }
            Action::PlayOrPause => self.pace = Pace::Paused,
            Action::Finish => self.pace = Pace::Finishing,
            Action::Restart => {
                (self.open, self.chosen) = ([Vec::new()].into(), Vec::new());
                self.restart();
            }
            Action::Key(key) => self.on_key(key),
            Action::Select(path) => self.choose(path),
            Action::Toggle => self.toggle(cx),
            Action::OpenDeeper => self.open_deeper(cx),
            Action::SearchFromHere => self.move_root(self.chosen_line()),
            Action::BackAMove => {
                self.move_root(self.line[..self.line.len().saturating_sub(1)].to_vec())
            }
            Action::Pointer(action) => self.on_pointer(action, cx),
            Action::Zoom { doublings, anchor } => self.camera.zoom_by(doublings.exp2(), anchor),
            Action::Resize(size) => {
                self.camera.resize(size);
                self.reveal();
            }
            Action::Labelled(root, labels) => {
                self.truth = Some(labels).filter(|_| self.root == Game::Open(root));
            }
        }
        self.camera.keep_near(&self.branches);
        self.pace != pace
    }

    pub fn on_timer(&mut self, cx: &mut Context<impl From<Action>>) {
        match self.pace {
            Pace::Playing => self.step(cx),
            Pace::Finishing => {
                let was_following = self.is_following;
                (0..STEPS_PER_SLICE).all(|_| self.advance(cx));
                // A small board that is open may have just got its worth.
                self.lay_out();
                // The search ends at the root, so a view that went down with it comes back up.
                if was_following && self.pace == Pace::Ended {
                    self.chosen.clear();
                    self.reveal();
                }
            }
            Pace::Paused | Pace::Ended | Pace::Stopped => {}
        }
    }

    /// Takes one step of the search. Returns whether it can take another.
    fn advance(&mut self, cx: &mut Context<impl From<Action>>) -> bool {
        self.last_step = self.search.step();
        if self.search.root().has_worth() {
            self.pace = Pace::Ended;
            self.counts.retain(|(options, _)| *options != self.options);
            self.counts.push((self.options, self.search.positions()));
            self.is_following = true;
            if let Some(root) = self.root.position().filter(|_| self.search.root().worth.is_guess) {
                cx.request(LabelSquares(root), move |labels| Action::Labelled(root, labels));
            }
        } else if self.search.size() > MAX_NODES {
            self.pace = Pace::Stopped;
        }
        self.can_go_on()
    }

    /// Takes one step, and shows it.
    fn step(&mut self, cx: &mut Context<impl From<Action>>) {
        self.advance(cx);
        let path = self.search.path();
        if let Some(Step::Up(square)) = self.last_step {
            let left = [&path[..], &[square]].concat();
            if self.node(&left).is_some_and(|it| it.positions > MAX_POSITIONS_LEFT_OPEN) {
                self.open.retain(|it| !it.starts_with(&left));
            }
        }
        self.open.extend((0..path.len()).map(|length| path[..length].to_vec()));
        self.choose(path);
        self.is_following = true;
    }

    fn restart(&mut self) {
        self.search = Minimax::new(&self.root, self.options, usize::MAX);
        (self.pace, self.last_step, self.is_following) = (Pace::Paused, None, true);
        self.lay_out();
        self.reveal();
    }

    fn move_root(&mut self, line: Vec<Square>) {
        let camera = self.camera;
        *self = Self {
            camera,
            ..Self::new(self.start, line, Players::clone(&self.players), self.options)
        };
        self.camera.centre_on_root(&self.branches);
    }

    /// The search's node for the board after `path`, if it has one.
    fn node(&self, path: &[Square]) -> Option<&Node> {
        let child = |node, square: &Square| {
            self.search.children(node).iter().find(|it| it.square == Some(*square))
        };
        path.iter().try_fold(self.search.root(), child)
    }

    fn branch(&self, path: &[Square]) -> Option<&Rc<Branch>> {
        self.branches.iter().find(|branch| branch.path == path)
    }

    /// Places the open boards, and moves the camera so that the chosen one stays where it is on screen.
    fn lay_out(&mut self) {
        let before = self.branch(&self.chosen).map(|it| it.place);
        self.branches = layout::branches(&self.root, &self.search, &self.open);
        if let Some((before, now)) = before.zip(self.branch(&self.chosen)) {
            self.camera.shift(now.place - before);
        }
    }

    fn reveal(&mut self) {
        if let Some(place) = self.branch(&self.chosen).map(|it| it.place) {
            self.camera.reveal(place);
        }
    }

    fn choose(&mut self, path: Vec<Square>) {
        (self.chosen, self.is_following) = (path, false);
        self.lay_out();
        if self.branch(&self.chosen).is_none() {
            self.chosen.clear();
        }
        self.reveal();
    }

    fn toggle<A>(&mut self, cx: &mut Context<A>) {
        if self.open.remove(&self.chosen) {
            self.lay_out();
        } else {
            self.open_all(vec![self.chosen.clone()], cx);
        }
    }

    fn open_deeper<A>(&mut self, cx: &mut Context<A>) {
        let closed = self
            .branches
            .iter()
            .filter(|it| it.is_open == Some(false) && it.path.starts_with(&self.chosen));
        let depth = closed.clone().map(|it| it.path.len()).min();
        self.open_all(
            closed.filter(|it| Some(it.path.len()) == depth).map(|it| it.path.clone()).collect(),
            cx,
        );
    }

    fn open_all<A>(&mut self, paths: Vec<Vec<Square>>, cx: &mut Context<A>) {
        let moves = |path: &Vec<Square>| {
            after(&self.root, path).position().map_or(0, |it| it.moves().count())
        };
        if self.branches.len() + paths.iter().map(moves).sum::<usize>() > MAX_OPEN_BOARDS {
            return cx.notices.remark(t!("tree-too-many-boards"));
        }
        self.open.extend(paths);
        self.lay_out();
        if let Some(place) = self.branch(&self.chosen).map(|it| it.place) {
            self.camera.reveal(place + Vec2::new(0.0, ROW_HEIGHT));
            self.camera.reveal(place);
        }
    }

    fn on_key(&mut self, key: Key) {
        let depth = self.chosen.len();
        if let Key::Child = key {
            self.open.extend((self.branches.len() < MAX_OPEN_BOARDS).then(|| self.chosen.clone()));
            self.lay_out();
        }
        let index = self.branches.iter().position(|it| it.path == self.chosen).unwrap_or(0);
        let (before, rest) = self.branches.split_at(index);
        let next = match key {
            Key::Parent => before.iter().rfind(|it| it.path.len() < depth),
            Key::Child => rest.get(1).filter(|it| it.path.len() > depth),
            Key::Previous => before.iter().rfind(|it| it.path.len() == depth),
            Key::Next => rest.iter().skip(1).find(|it| it.path.len() == depth),
        };
        if let Some(path) = next.map(|it| it.path.clone()) {
            self.choose(path);
        }
    }

    fn on_pointer<A>(&mut self, action: gestures::Action, cx: &mut Context<A>) {
        match self.gestures.handle(action, cx.now, |_| f64::MAX) {
            Some(Gesture::Tap { pointer, is_second: false }) => {
                let place = self.camera.place_at(pointer.place);
                if let Some(branch) = self.branches.iter().find(|it| it.covers(place)).cloned() {
                    // A tap opens a board. It closes only the board that is chosen already.
                    let toggles = branch.is_open == Some(false) || branch.path == self.chosen;
                    self.choose(branch.path.clone());
                    if toggles && branch.is_open.is_some() {
                        self.toggle(cx);
                    }
                }
            }
            Some(Gesture::Drag { from, to, .. }) => self.camera.pan(to.place - from),
            Some(Gesture::Pan { from, to, zoom }) => {
                self.camera.pan(to - from);
                self.camera.zoom_by(zoom, Some(to));
            }
            _ => {}
        }
    }
}
