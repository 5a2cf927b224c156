//! Tic-tac-toe's web worker.

use gridplay_worker::{TicTacToeServer, port};

fn main() {
    port::serve(TicTacToeServer::new(port::clock()));
}
