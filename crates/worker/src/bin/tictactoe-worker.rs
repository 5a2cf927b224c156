//! Tic-tac-toe's web worker: answers each question as it comes.

use gridplay_worker::protocol::{News, Report, Request};
use gridplay_worker::{Oracle, port};

fn main() {
    let mut oracle = Oracle::new(port::clock());
    port::open(move |Request { session, ticket, body }| {
        if let Some(question) = body {
            let answer = oracle.answer(&question).map_err(|failure| failure.to_string());
            port::send(&Report { session, news: News::Reply(ticket, answer) });
        }
    });
}
