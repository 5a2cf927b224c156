//! Links and embeds, and the options that they carry.

pub(crate) mod controls;
pub(crate) mod decimal;
pub(crate) mod figure;
pub(crate) mod life;
pub(crate) mod query;
pub(crate) mod rect;
pub(crate) mod route;
pub(crate) mod snippet;
pub(crate) mod tictactoe;
