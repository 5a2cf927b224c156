//! Work as earlier releases kept it in local storage: four lines, which are the version, the time,
//! the name and a query.

use crate::link::query::Query;

const VERSION: u32 = 1;

/// One stored game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// When it was written, in milliseconds since 1970.
    pub time: u64,
    /// What to call it in a list.
    pub name: String,
    /// The same as a link to it would hold.
    pub query: Query,
}

/// Why stored text is not a record. It is left in place either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// A later release wrote it.
    Newer,
    /// No release wrote it.
    Damaged,
}

impl Record {
    /// Reads the four lines.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let mut lines = text.splitn(4, '\n');
        let mut line = || lines.next().ok_or(RecordError::Damaged);
        match line()?.parse() {
            Ok(VERSION) => Ok(Self {
                time: line()?.parse().map_err(|_| RecordError::Damaged)?,
                name: line()?.to_owned(),
                query: Some(Query::parse(line()?))
                    .filter(|query| query.is_shared(1) == Ok(true))
                    .ok_or(RecordError::Damaged)?,
            }),
            Ok(2..) => Err(RecordError::Newer),
            _ => Err(RecordError::Damaged),
        }
    }
}
