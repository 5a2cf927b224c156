//! Finds rule tables on disk.

use std::cell::RefCell;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridplay_life::{FILE_SIZE_LIMIT, RuleError, Table};

/// The folders in which `NAME.rule` is looked for, in order.
pub struct Tables {
    folders: Vec<PathBuf>,
    /// Why a file that was found is no table. The core asks only whether there is one.
    fault: RefCell<Option<anyhow::Error>>,
}

impl Tables {
    pub fn new(pattern: &Path, given: Option<&Path>) -> Result<Self> {
        if let Some(folder) = given {
            ensure!(folder.is_dir(), "--rules {}: there is no such folder", folder.display());
        }
        let folders = pattern.parent().into_iter().chain(given).map(Path::to_owned).collect();
        Ok(Self { folders, fault: RefCell::default() })
    }

    pub fn find(&self, name: &str) -> Option<Table> {
        let mut paths = self.folders.iter().map(|folder| folder.join(format!("{name}.rule")));
        let path = paths.find(|path| path.is_file())?;
        let table = read(&path).with_context(|| path.display().to_string());
        table.map_err(|fault| self.fault.replace(Some(fault))).ok()
    }

    /// `result`, unless a faulty table lies behind it.
    pub fn check<T, E>(&self, result: Result<T, E>) -> Result<Result<T, E>> {
        self.fault.take().map_or(Ok(result), Err)
    }
}

fn read(path: &Path) -> Result<Table> {
    let mut bytes = Vec::new();
    File::open(path)?.take(FILE_SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Table::read(&bytes)?)
}

/// What to add to `error`, if a table would mend it.
pub fn advice(error: Option<&RuleError>) -> &'static str {
    let advice = ". Put it beside the pattern, or name its folder with --rules";
    error.and_then(RuleError::missing_table).map_or("", |_| advice)
}
