//! The rule tables that a session has been given.

use gridplay_life::{RuleError, Table};
use gridplay_protocol::Error;

use super::HAS_STATES;

/// The oldest goes after this many, since each may take megabytes.
const MAX_TABLES: usize = 16;

#[derive(Default)]
pub struct Tables(Vec<Table>);

impl Tables {
    /// Returns the table's name.
    pub fn read(&mut self, file: &[u8]) -> Result<String, Error> {
        if !HAS_STATES {
            return Err(Error::NeedsFullWorker);
        }
        let table = Table::read(file)?;
        let name = table.name().to_owned();
        self.add(table);
        Ok(name)
    }

    pub fn add(&mut self, table: Table) {
        self.0.retain(|known| !known.name().eq_ignore_ascii_case(table.name()));
        self.0.insert(0, table);
        self.0.truncate(MAX_TABLES);
    }

    pub fn find(&self, name: &str) -> Option<Table> {
        self.0.iter().find(|table| table.name().eq_ignore_ascii_case(name)).cloned()
    }
}

/// Why a pattern cannot be opened under its rule. `message` says so in full.
pub fn refusal(error: &RuleError, message: String) -> Error {
    match error.missing_table() {
        _ if !HAS_STATES => Error::NeedsFullWorker,
        Some(name) => Error::MissingTable(name.to_owned()),
        None => Error::BadRule(message),
    }
}
