//! What is said to a person when a game against the computer is over.

use gridplay_tictactoe::{Game, Level};
use gridplay_words::t;

use super::contest::Contest;

/// After this many losses in a row, an easier level is suggested.
const LOSSES_BEFORE_SUGGESTION: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Won,
    Drawn,
    Lost { suggestion: Option<Level> },
}

impl Ending {
    /// `earlier` are the games before this one. A puzzle has its own verdict instead.
    pub fn of(contest: &Contest, earlier: &[Contest]) -> Option<Self> {
        let learner = contest.learner().filter(|_| contest.setup().goal.is_none())?;
        Some(match contest.games().game() {
            Game::Open(_) => return None,
            Game::Drawn(_) => Self::Drawn,
            Game::Won { by, .. } if *by == learner => Self::Won,
            Game::Won { .. } => {
                let finished =
                    earlier.iter().rev().filter(|it| it.games().game().position().is_none());
                let is_like_loss = |it: &&Contest| {
                    it.level() == contest.level()
                        && matches!(Self::of(it, &[]), Some(Self::Lost { .. }))
                };
                let losses = 1 + finished.take_while(is_like_loss).count();
                let easier = Level::GRADED
                    .windows(2)
                    .find(|pair| pair[1] == contest.level())
                    .map(|pair| pair[0]);
                Self::Lost { suggestion: easier.filter(|_| losses >= LOSSES_BEFORE_SUGGESTION) }
            }
        })
    }

    pub fn sentence(self, is_unbeatable: bool) -> &'static str {
        match self {
            Self::Won => t!("tictactoe-you-win"),
            Self::Drawn if is_unbeatable => t!("coach-draw-against-unbeatable"),
            Self::Drawn => t!("coach-draw"),
            Self::Lost { suggestion: Some(Level::Easy) } => {
                t!("coach-try-easy")
            }
            Self::Lost { suggestion: Some(_) } => {
                t!("coach-try-medium")
            }
            Self::Lost { .. } => t!("coach-try-review"),
        }
    }
}
