//! Finds rule tables on disk.

use std::cell::RefCell;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridplay_life::{FILE_SIZE_LIMIT, Pattern, RuleError, Table};

use crate::console::print_notice;

pub struct Tables {
    /// A table whose file was named. It comes before any other.
    given: Option<Table>,
    /// Where `NAME.rule` is looked for, in order.
    folders: Vec<PathBuf>,
    /// Why a file that was found is no table. The core asks only whether there is one.
    fault: RefCell<Option<anyhow::Error>>,
}

impl Tables {
    /// `rules` is a table's file, or a folder of them.
    pub fn new(pattern: &Path, rules: Option<&Path>) -> Result<Self> {
        let file = rules.filter(|path| !path.is_dir());
        let given =
            file.map(|path| read(path).with_context(|| format!("--rules {}", path.display())));
        let folders = pattern.parent().into_iter().chain(rules).map(Path::to_owned).collect();
        Ok(Self { given: given.transpose()?, folders, fault: RefCell::default() })
    }

    pub fn find(&self, name: &str) -> Option<Table> {
        if let Some(table) = self.given.as_ref().filter(|it| it.name().eq_ignore_ascii_case(name)) {
            return Some(table.clone());
        }
        let mut paths = self.folders.iter().map(|folder| folder.join(format!("{name}.rule")));
        let path = paths.find(|path| path.is_file())?;
        let table = read(&path).with_context(|| path.display().to_string());
        table.map_err(|fault| self.fault.replace(Some(fault))).ok()
    }

    /// The table on disk that has the name of the pattern's own, and another text.
    pub fn successor(&self, pattern: &Pattern) -> Option<Table> {
        let own = pattern.table.as_ref()?;
        self.find(own.name()).filter(|found| found != own)
    }

    /// `result`, unless it failed because of a faulty table.
    pub fn check<T, E>(&self, result: Result<T, E>) -> Result<Result<T, E>> {
        match self.fault.take() {
            Some(fault) if result.is_err() => return Err(fault),
            Some(fault) => print_notice(&format!("This table was passed over. {fault:#}")),
            None => {}
        }
        Ok(result)
    }
}

fn read(path: &Path) -> Result<Table> {
    let mut bytes = Vec::new();
    File::open(path)?.take(FILE_SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Table::read(&bytes)?)
}

/// What to add to `error`, if a table would mend it.
pub fn advice(error: Option<&RuleError>) -> &'static str {
    let advice = ". Put it beside the pattern, or give it or its folder with --rules";
    error.and_then(RuleError::missing_table).map_or("", |_| advice)
}
