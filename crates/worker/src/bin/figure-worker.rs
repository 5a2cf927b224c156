//! Life's web worker for figures, which is a smaller download.

use gridplay_worker::{LifeServer, port};

fn main() {
    port::serve(LifeServer::without_workbench(port::clock()));
}
