//! Why a request failed.

use gridplay_life::challenge::TermsError;
use gridplay_life::{ReadError, RuleError, RunError, SearchError, WriteError};
use serde::{Deserialize, Serialize};

/// The page puts it into words. A `String` in a variant is a core's own account of the cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Error {
    Cancelled,
    Unreadable(String),
    Unwritable(String),
    BadRule(String),
    CannotRun(String),
    Stopped {
        generation: u64,
        cause: Box<Error>,
    },
    NotInCatalogue(String),
    NothingSelected,
    NoLiveCells,
    NotInSoup,
    WouldDie,
    WouldLeaveGrid,
    NoEarlierGeneration,
    NotEnclosed,
    OddGeneration,
    BadLabel(String),
    FirstGeneration,
    BeforeTimeline {
        first: u64,
    },
    TooLargeToExport,
    BeforeStart {
        generation: u64,
        first: u64,
    },
    AlreadyPast {
        until: u64,
        present: u64,
    },
    TooManyPoints(u128),
    NoSuchState {
        state: u8,
        last: u16,
    },
    OffGrid {
        x: i64,
        y: i64,
    },
    MissingTable(String),
    WouldLoseStates,
    TooLargeForChallenge,
    BadTerms(TermsError),

    // The page reports the rest itself, when there is no worker to do so.
    /// The worker died while it was carrying out this request.
    Crashed,
    /// The worker died of something else. The request may be sent again.
    Interrupted,
    KeepsCrashing,
    NotFetched(String),
    NotStarted,
    WorkersForbidden,
    OutOfDate,
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        match error.rule_error().map(RuleError::missing_table) {
            Some(Some(name)) => Self::MissingTable(name.to_owned()),
            Some(None) => Self::BadRule(error.to_string()),
            None => Self::Unreadable(error.to_string()),
        }
    }
}

impl From<WriteError> for Error {
    fn from(error: WriteError) -> Self {
        Self::Unwritable(error.to_string())
    }
}

impl From<RuleError> for Error {
    fn from(error: RuleError) -> Self {
        match error.missing_table() {
            Some(name) => Self::MissingTable(name.to_owned()),
            None => Self::BadRule(error.to_string()),
        }
    }
}

impl From<RunError> for Error {
    fn from(error: RunError) -> Self {
        Self::CannotRun(error.to_string())
    }
}

impl From<SearchError> for Error {
    fn from(error: SearchError) -> Self {
        Self::BadRule(error.to_string())
    }
}
