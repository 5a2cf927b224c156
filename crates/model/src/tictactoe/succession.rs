//! The games that a new one has replaced, so that starting it can be undone.

use super::contest::Contest;

const MAX_EARLIER_GAMES: usize = 50;

#[derive(Default)]
pub struct Succession {
    earlier: Vec<Contest>,
    /// Those that undo has put aside.
    later: Vec<Contest>,
}

impl Succession {
    pub fn replace(&mut self, contest: &mut Contest, next: Contest) {
        if self.earlier.len() == MAX_EARLIER_GAMES {
            self.earlier.remove(0);
        }
        self.earlier.push(std::mem::replace(contest, next));
        self.later.clear();
    }

    pub fn earlier(&self) -> &[Contest] {
        &self.earlier
    }

    pub fn on_move(&mut self) {
        self.later.clear();
    }

    pub fn can_undo(&self, contest: &Contest) -> bool {
        contest.games().can_undo() || !self.earlier.is_empty()
    }

    pub fn can_redo(&self, contest: &Contest) -> bool {
        contest.games().can_redo() || !self.later.is_empty()
    }

    /// Takes back a move, or with none left, the start of the game.
    pub fn undo(&mut self, contest: &mut Contest) {
        if contest.games().can_undo() {
            contest.games_mut().undo();
        } else if let Some(earlier) = self.earlier.pop() {
            self.later.push(std::mem::replace(contest, earlier));
        }
    }

    pub fn redo(&mut self, contest: &mut Contest) {
        if contest.games().can_redo() {
            contest.games_mut().redo();
        } else if let Some(later) = self.later.pop() {
            self.earlier.push(std::mem::replace(contest, later));
        }
    }
}
