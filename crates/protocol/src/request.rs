//! The table of requests and their replies.

use serde::{Deserialize, Serialize};

use crate::{life, tictactoe};

/// Something to ask of a worker.
pub trait Request: Sized {
    /// The set of requests that this one's worker takes.
    type Command: From<Self> + Serialize;
    type Reply;

    fn wrap_reply(reply: Self::Reply) -> Reply;

    /// `None` if it is the reply to another type of request.
    fn unwrap_reply(reply: Reply) -> Option<Self::Reply>;
}

#[derive(Debug, Serialize, Deserialize, derive_more::From)]
pub enum LifeCommand {
    Board(BoardCommand),
    /// Only the full page sends these.
    Workbench(WorkbenchCommand),
}

/// Defines an enum for each group of commands, [`Reply`], and [`Request`] for each row.
macro_rules! requests {
    ($($commands:ident of $worker:ident in $module:ident { $($request:ident -> $reply:ty,)* })*) => {
        /// The reply to any request, as it travels.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum Reply {
            $($($request($reply),)*)*
        }

        $(
            #[derive(Debug, Serialize, Deserialize)]
            pub enum $commands {
                $($request($module::$request),)*
            }

            $(
                impl From<$module::$request> for $worker {
                    fn from(request: $module::$request) -> Self {
                        $commands::$request(request).into()
                    }
                }

                impl Request for $module::$request {
                    type Command = $worker;
                    type Reply = $reply;

                    fn wrap_reply(reply: $reply) -> Reply {
                        Reply::$request(reply)
                    }

                    fn unwrap_reply(reply: Reply) -> Option<$reply> {
                        if let Reply::$request(reply) = reply { Some(reply) } else { None }
                    }
                }
            )*
        )*
    };
}

requests! {
    BoardCommand of LifeCommand in life {
        Edit -> (),
        Select -> (),
        Seek -> (),
        Control -> (),
        Show -> (),
        Explain -> life::Explanation,
        Count -> u128,
        ReadCells -> String,
        Pack -> Option<life::Packed>,
    }
    WorkbenchCommand of LifeCommand in life {
        Float -> life::Floating,
        CopyCells -> String,
        Export -> life::File,
        ListCatalogue -> Vec<life::Card>,
        Animate -> life::Animation,
        Describe -> life::Preview,
        Identify -> life::Verdict,
        Examine -> Vec<life::Fate>,
        Foretell -> life::Destiny,
        RecordGif -> life::File,
        PrepareEmbed -> Option<Box<life::Embedding>>,
    }
    TicTacToeCommand of TicTacToeCommand in tictactoe {
        PickMove -> tictactoe::Move,
        LabelSquares -> Vec<tictactoe::Label>,
        ReviewGame -> tictactoe::Review,
    }
}
