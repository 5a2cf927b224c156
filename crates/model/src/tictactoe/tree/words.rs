//! What the tree says: a label for each board, and one plain sentence for each step.

use gridplay_tictactoe::minimax::{Node, Status, Step, Worth};
use gridplay_tictactoe::{Game, Mark, Square, Value};
use gridplay_words::{number, sentences, t};

use super::{Branch, Pace, Players, Tree, after};
use crate::tictactoe::words::{place, prospect_variables};

impl Players {
    pub fn name(&self, mark: Mark) -> &str {
        &self.symbols[mark as usize]
    }

    /// “X wins”, “draw” or “O wins”, for a value for X.
    pub fn result(&self, value: Value) -> String {
        match value {
            Value::Win => t!("score-wins", player = self.name(Mark::X)),
            Value::Draw => t!("score-draw").to_owned(),
            Value::Loss => t!("score-wins", player = self.name(Mark::O)),
        }
    }

    fn worth(&self, Worth { least, most, is_guess }: Worth) -> String {
        match (least, most) {
            (Value::Loss, Value::Win) => t!("score-unknown").to_owned(),
            (Value::Draw, Value::Draw) if is_guess => t!("score-no-win-in-sight").to_owned(),
            _ if least == most => self.result(least),
            _ => {
                let stopped = self.name(if most == Value::Draw { Mark::X } else { Mark::O });
                if is_guess {
                    t!("score-no-win-seen", player = stopped)
                } else {
                    t!("score-cannot-win", player = stopped)
                }
            }
        }
    }

    /// The seat of the player who is known to win from this board.
    pub fn winner_seat(&self, branch: &Branch) -> Option<usize> {
        let worth = branch.node.filter(Node::has_worth)?.worth;
        [Mark::X, Mark::O]
            .into_iter()
            .find(|&it| worth.sure_for(it) == Value::Win)
            .map(|it| self.seats[it as usize])
    }

    /// The few words under a board.
    pub fn label(&self, branch: &Branch) -> String {
        let Some(node) = branch.node.filter(|it| it.status != Status::Waiting) else {
            return match branch.game {
                Game::Won { by, .. } if branch.is_unseen => {
                    t!("label-unseen-win", player = self.name(by))
                }
                _ if branch.is_unseen => t!("label-unseen").to_owned(),
                _ => String::new(),
            };
        };
        match node.status {
            Status::Waiting | Status::Open => "…".to_owned(),
            Status::Pruned => t!("label-pruned").to_owned(),
            Status::TooFar => t!("label-too-far").to_owned(),
            Status::Mirror => t!("label-mirror").to_owned(),
            Status::Remembered => format!("↺ {}", self.worth(node.worth)),
            Status::Ended | Status::Searched => self.worth(node.worth),
        }
    }

    /// The board in words, for a screen reader.
    pub fn describe(&self, game: &Game, last: Option<Square>) -> String {
        let (board, shape) = (game.board(), game.board().shape());
        let square = |it| board.mark_at(it).map_or(t!("square-empty"), |mark| self.name(mark));
        let squares: Vec<_> = shape.squares().map(square).collect();
        let rows: Vec<_> = squares.chunks(shape.width()).map(|row| row.join(" ")).collect();
        let last = last.and_then(|it| Some((self.name(board.mark_at(it)?), place(it, shape))));
        let last = last.map(|(player, (row, column))| t!("review-takes", player, row, column));
        sentences([
            last.unwrap_or_default(),
            t!("board-rows", rows = rows.join(t!("between-board-rows"))),
        ])
    }
}

/// What a player can get, as a variable.
fn gain(value: Value, is_guess: bool) -> &'static str {
    match value {
        Value::Win => "win",
        Value::Draw if is_guess => "safe",
        Value::Draw => "draw",
        Value::Loss => "loss",
    }
}

impl Tree {
    /// What the search has just done, or else what is known of the chosen board.
    pub(super) fn sentence(&self) -> String {
        match (self.pace, self.last_step) {
            (Pace::Finishing, _) => t!("tree-searching").to_owned(),
            _ if !self.is_following => {
                self.branch(&self.chosen).map(|it| self.account_of(it)).unwrap_or_default()
            }
            (Pace::Ended, _) => self.conclusion(),
            (Pace::Stopped, _) => t!("tree-too-large").to_owned(),
            (_, Some(step)) => self.tell(step).unwrap_or_default(),
            (_, None) => match self.root.position() {
                Some(it) => t!("tree-introduction", player = self.players.name(it.to_move())),
                None => t!("tree-game-over").to_owned(),
            },
        }
    }

    fn tell(&self, step: Step) -> Option<String> {
        let (path, players) = (self.search.path(), &self.players);
        let (game, node) = (after(&self.root, &path), self.node(&path)?);
        let (shape, mover) = (game.board().shape(), game.position().map(|it| it.to_move()));
        Some(match step {
            Step::Down => {
                let &square = path.last()?;
                let (player, (row, column)) =
                    (players.name(game.board().mark_at(square)?), place(square, shape));
                t!("tree-trying-move", player, row, column)
            }
            Step::Scored => self.reason_for(node, &game),
            Step::Pruned(_) => self.reason_for_pruning(node, mover?),
            Step::Up(square) => {
                let score = players.worth(self.node(&[&path[..], &[square]].concat())?.worth);
                let best = gain(node.worth.sure_for(mover?), node.worth.is_guess);
                t!("tree-passed-up", score, player = players.name(mover?), best)
            }
            Step::Mirrored(square) => {
                let (row, column) = place(square, shape);
                t!("tree-skipping-mirror", row, column)
            }
        })
    }

    fn reason_for(&self, node: &Node, game: &Game) -> String {
        let (players, worth) = (&self.players, self.players.worth(node.worth));
        match (node.status, game) {
            (Status::Waiting, _) => t!("tree-not-reached").to_owned(),
            (Status::Open, _) => t!("tree-in-progress").to_owned(),
            (Status::Pruned, _) => t!("tree-not-needed").to_owned(),
            (Status::Mirror, _) => t!("tree-mirrored", worth),
            (Status::Remembered, _) => t!("tree-remembered", worth),
            (Status::TooFar, _) => t!("tree-depth-limit").to_owned(),
            (_, Game::Won { by, .. }) => {
                t!("tree-won", player = players.name(*by), worth)
            }
            (_, Game::Drawn(_)) => t!("tree-drawn").to_owned(),
            (_, Game::Open(position)) => {
                match self.search.children(node).last().map(|it| it.status) {
                    Some(Status::Pruned) => self.reason_for_pruning(node, position.to_move()),
                    _ => t!(
                        "tree-all-moves-weighed",
                        player = players.name(position.to_move()),
                        worth
                    ),
                }
            }
        }
    }

    fn reason_for_pruning(&self, node: &Node, mover: Mark) -> String {
        let (own, other) = (self.players.name(mover), self.players.name(mover.other()));
        match node.worth.sure_for(mover) {
            Value::Win => t!("tree-pruned-by-win", own),
            _ if node.worth.is_guess => t!("tree-pruned-by-safe-move", other),
            _ => t!("tree-pruned-by-draw", other, own),
        }
    }

    fn account_of(&self, branch: &Branch) -> String {
        let above = (0..branch.path.len())
            .rev()
            .find_map(|length| Some((self.node(&branch.path[..length])?, length)));
        let account = match (branch.node, above) {
            (Some(Node { status: Status::Pruned, .. }), Some((parent, length))) => sentences([
                t!("tree-never-looked-at"),
                &self.reason_for(parent, &after(&self.root, &branch.path[..length])),
            ]),
            (Some(node), _) if node.status == Status::Searched => sentences([
                self.reason_for(&node, &branch.game),
                t!("tree-cost", positions = number(node.positions)),
            ]),
            (Some(node), _) => self.reason_for(&node, &branch.game),
            (None, Some((Node { status: Status::TooFar, .. }, _))) => {
                t!("tree-beyond-depth-limit").to_owned()
            }
            (None, _) if branch.is_unseen => t!("tree-not-needed").to_owned(),
            (None, _) => t!("tree-not-reached").to_owned(),
        };
        let truth = if let [square] = branch.path[..] { self.truth_of(square) } else { None };
        sentences([account, truth.unwrap_or_default()])
    }

    /// What a search to the end knows of a move from the root, if a shorter search only guessed.
    fn truth_of(&self, square: Square) -> Option<String> {
        let (value, moves) =
            prospect_variables((*self.truth.as_ref()?.prospects.get(square.index())?)?);
        let player = self.players.name(self.root.position()?.to_move());
        self.node(&[square])?.worth.is_guess.then(|| t!("tree-truth", player, value, moves))
    }

    fn conclusion(&self) -> String {
        let (root, positions) = (self.search.root(), self.search.positions());
        let pick = |mover| Some((mover, self.search.best_child(root, mover)?.square?));
        let Some((mover, square)) = self.root.position().and_then(|it| pick(it.to_move())) else {
            return self.reason_for(root, &self.root);
        };
        let (player, opponent) = (self.players.name(mover), self.players.name(mover.other()));
        let (row, column) = place(square, self.root.board().shape());
        let verdict = match root.worth.sure_for(mover) {
            Value::Win => t!("tree-result-win", player, row, column),
            Value::Draw if root.worth.is_guess => t!("tree-result-safe", player, row, column),
            Value::Draw => t!("tree-result-draw", player, row, column),
            Value::Loss => t!("tree-result-loss", opponent, player),
        };
        let advice = (self.options == Default::default() && self.counts.len() == 1)
            .then(|| t!("tree-try-pruning").to_owned());
        let truth = self.truth_of(square).filter(|_| root.worth.sure_for(mover) == Value::Draw);
        sentences([
            t!("tree-done", positions = number(positions)),
            verdict,
            truth.or(advice).unwrap_or_default(),
        ])
    }
}
