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

/// Defines an enum of commands for each worker, [`Reply`], and [`Request`] for each row.
macro_rules! requests {
    ($($commands:ident in $module:ident { $($request:ident -> $reply:ty,)* })*) => {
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
                impl From<$module::$request> for $commands {
                    fn from(request: $module::$request) -> Self {
                        Self::$request(request)
                    }
                }

                impl Request for $module::$request {
                    type Command = $commands;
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
    LifeCommand in life {
        Edit -> (),
        Select -> (),
        Float -> life::Floating,
        CopyCells -> String,
        Seek -> (),
        Control -> (),
        Show -> (),
        Explain -> life::Explanation,
        Export -> life::File,
        Pack -> Option<life::Packed>,
        ListCatalogue -> Vec<life::Card>,
        Identify -> life::Verdict,
        RecordGif -> life::File,
    }
    TicTacToeCommand in tictactoe {
        PickMove -> tictactoe::Move,
        LabelSquares -> Vec<tictactoe::Label>,
        ReviewGame -> tictactoe::Review,
    }
}
