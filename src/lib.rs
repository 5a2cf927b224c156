//! The browser's side of the model: the components that show the model, and the code that carries
//! out its effects. `bin/` builds three programs from this crate: the whole page, and each game's
//! figure.

mod browser;
mod driver;
mod environment;
mod figure;
mod frame;
mod life;
mod page;
mod painter;
mod storage;
mod tictactoe;
mod ui;

pub use figure::{COMMON_STYLES, Figure, Host, prepare};
pub use page::start_page;
