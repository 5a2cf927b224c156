//! The model joined to its real supervisor and worker, on a fake clock.
#![cfg(test)]

mod editing;
mod figures;
mod keeping;
mod keys;
mod life_rig;
mod random_actions;
mod rig;
mod supervisor;
mod tictactoe;
mod time;
mod viewing;
