//! The table of requests, with the worker that takes each one and the type of its reply.

use gridplay_tictactoe::Position;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::codec::{decode, encode};
use crate::{life, tictactoe};

/// The workers. Each displays as the start of the name of its program's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum WorkerKind {
    /// Holds the boards of Life, and edits and runs them.
    Board,
    /// Does long work on copies of boards, so that no board has to wait for it.
    Job,
    /// One of the further job workers that a soup search has to itself.
    #[strum(to_string = "job")]
    Searcher(u8),
    TicTacToe,
}

impl WorkerKind {
    /// Whether it starts with its first request, and holds nothing that a restart would have to restore.
    pub fn runs_jobs(self) -> bool {
        matches!(self, Self::Job | Self::Searcher(_))
    }
}

/// Something to ask of a worker.
pub trait Request: Sized {
    const WORKER: WorkerKind;
    /// The enum of all the requests that the same worker takes.
    type Command: From<Self> + Serialize;
    type Reply: Serialize + DeserializeOwned;
}

/// An encoded reply. The sender of the request knows which type to decode it as.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reply(#[serde(with = "serde_bytes")] Vec<u8>);

impl Reply {
    pub fn of<R: Request>(reply: R::Reply) -> Self {
        Self(encode(&reply))
    }

    /// `None` if the bytes are not a reply to `R`, as when they come from another build.
    pub fn to<R: Request>(self) -> Option<R::Reply> {
        decode(&self.0)
    }
}

/// Defines an enum of commands for each worker, and implements [`Request`] for each row.
macro_rules! requests {
    ($($commands:ident of $worker:ident in $module:ident { $($request:ident -> $reply:ty,)* })*) => {
        $(
            #[derive(Debug, Serialize, Deserialize, derive_more::From)]
            pub enum $commands {
                $($request($module::$request),)*
            }

            $(
                impl Request for $module::$request {
                    const WORKER: WorkerKind = WorkerKind::$worker;
                    type Command = $commands;
                    type Reply = $reply;
                }
            )*
        )*
    };
}

requests! {
    BoardCommand of Board in life {
        Edit -> (),
        TracedEdit -> (),
        AddTable -> life::AddedTable,
        Annotate -> (),
        Select -> (),
        CheckPaste -> (),
        Float -> life::Floating,
        Preview -> life::Previewed,
        CopyCells -> String,
        Seek -> (),
        Transport -> (),
        SyncWith -> (),
        Control -> (),
        Show -> (),
        Explain -> life::Explanation,
        Examine -> Vec<life::CellOutcome>,
        Count -> u128,
        ReadCells -> String,
        ReadPoints -> Vec<(gridplay_life::Point, u8)>,
        Export -> life::File,
        Render -> life::Picture,
        Pack -> Option<life::PackedStart>,
        PackSelection -> Option<life::PackedStart>,
        PackStarts -> life::PackedStarts,
        PackPresent -> Option<life::File>,
        PrepareEmbed -> Option<Box<life::Embedding>>,
        TakeCopy -> life::BoardCopy,
    }
    JobCommand of Job in life {
        Identify -> life::Verdict,
        GiveCells -> life::Given,
        JudgeAnswers -> life::Judged,
        Solve -> gridplay_life::challenge::Findings,
        SetPuzzle -> life::Puzzle,
        ListGenerations -> Vec<Vec<gridplay_life::Point>>,
        Survey -> Vec<(u64, u128)>,
        CountPopulations -> Vec<u128>,
        RecordGif -> life::File,
        ListCatalogue -> Vec<life::Card>,
        ListRules -> Vec<life::RuleCard>,
        Animate -> life::Animation,
        Describe -> life::Overview,
        SortFiles -> life::SortedFiles,
        SearchSoups -> gridplay_life::Census,
        ShowSoup -> String,
        DrawObjects -> Vec<life::Outline>,
        Cancel -> (),
    }
    TicTacToeCommand of TicTacToe in tictactoe {
        PickMove -> tictactoe::Move,
        Secures -> Option<bool>,
        LabelSquares -> tictactoe::Labels,
        MakePuzzle -> Option<Position>,
        ReviewGame -> tictactoe::Review,
    }
}
