//! What the browser keeps between visits, and the file that holds all of it.

pub(crate) mod kept_work;
pub(crate) mod progress;
pub(crate) mod record;
pub(crate) mod saved;
pub(crate) mod searches;
pub(crate) mod settings;
