//! All that the page reads or writes as text.
//!
//! A link, the attributes of an embed and a [`SavedGame`] all carry the same [`Query`], which is
//! checked once to become a [`LifeLink`] or a [`TicTacToeLink`]. People keep these for years, so
//! every version in `tests/fixtures` must go on opening. Errors are the sentences that people see.

mod challenge;
mod link;
mod stored;

pub use challenge::{
    Answer, Challenge, ChallengeError, Damaged, HandIn, HandedAnswer, MAX_AREA_SIDE,
    MAX_GENERATIONS, explain_terms, parse_objects,
};
pub use link::controls::{Control, Controls};
pub use link::figure::{FlightOptions, MarkOptions, StepOptions, parse_colour};
pub use link::life::{Interaction, LifeLink, Origin, parse_state};
pub use link::query::{OptionError, Query};
pub use link::rect::{parse_coordinate, parse_points, parse_rect, write_rect};
pub use link::route::{Address, GameKind, Route, Tab, Theme};
pub use link::snippet::Snippet;
pub use link::tictactoe::{Goal, Seat, Setup, TicTacToeLink};
pub use stored::kept_work::KeptWork;
pub use stored::progress::Progress;
pub use stored::record::{Record, RecordError};
pub use stored::saved::{Files, Header, SaveKind, SavedGame};
pub use stored::searches::{KeptSearch, Searches};
pub use stored::settings::{Colours, GridLines, Settings};
