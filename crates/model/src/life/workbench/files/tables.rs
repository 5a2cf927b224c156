//! Rule tables that a person gives, and the pattern that may be waiting for one.
//!
//! The browser keeps them, except a table with the name of one that is built in. Kept boards and
//! links name such a table without holding it, so they would silently run the other.

use gridplay_life::{NamedFile, Rule, Table};
use gridplay_links::SavedGame;
use gridplay_protocol::Error;
use gridplay_protocol::life::{AddTable, AddedTable, Source, Status};
use gridplay_words::{number, t};

use crate::context::Context;
use crate::library;
use crate::life::loader::{self, Loader};
use crate::storage::StorageRequest;

#[derive(Clone, Debug)]
pub enum Action {
    /// One table, which a board that runs an older one of its name takes at once.
    Add(NamedFile),
    /// The worker's answer.
    Added(NamedFile, Result<AddedTable, Error>),
    /// The tables among several files. See [`gridplay_protocol::life::SortedFiles`].
    Receive {
        tables: Vec<NamedFile>,
        faults: Vec<(String, String)>,
        has_patterns: bool,
    },
    /// Shows messages that opening a pattern would otherwise have cleared.
    Tell {
        remarks: Vec<String>,
        fault: Option<String>,
    },
    Remove(Vec<String>),
}

#[derive(Default)]
pub struct Tables {
    /// The name of a missing rule table, and the last pattern that was refused because it needs
    /// that table.
    waiting: Option<(String, Source)>,
    /// The faulty tables that were given last.
    faults: Vec<(String, String)>,
}

impl Tables {
    pub fn handle<A>(
        &mut self,
        action: Action,
        loader: &mut Loader,
        rule: &str,
        cx: &mut Context<A>,
    ) where
        A: From<Action> + From<loader::Action>,
    {
        match action {
            Action::Add(file) | Action::Added(file, Err(Error::Interrupted)) => {
                cx.notices.clear();
                cx.try_request(AddTable(file.clone()), |result| Action::Added(file, result));
            }
            Action::Added(_, Err(error)) => cx.notices.fail(&loader::table_failure(&error)),
            Action::Added(_, Ok(AddedTable { file, is_running })) => {
                let name = file.stem().to_owned();
                if Table::is_built_in_name(&name) {
                    loader.remember_table(file);
                } else {
                    keep(vec![file], loader, cx);
                }
                if !self.resume_for(&name, cx) && !is_running {
                    cx.notices.remark(&t!("table-ready", name));
                }
            }
            Action::Receive { tables, faults, has_patterns } => {
                self.faults = faults;
                self.receive(tables, has_patterns, loader, rule, cx);
            }
            Action::Tell { remarks, fault } => {
                remarks.iter().for_each(|remark| cx.notices.remark(remark));
                fault.iter().for_each(|it| {
                    cx.notices.fail(&format!("The rule table cannot be used: {it}."))
                });
            }
            Action::Remove(names) => {
                let mut kept = loader.kept_tables().to_vec();
                kept.retain(|file| !names.iter().any(|name| name == file.stem()));
                loader.set_kept_tables(kept, cx);
                let keys = names.iter().map(|name| SavedGame::key_of_table(name)).collect();
                library::request(StorageRequest::Delete { keys }, cx);
            }
        }
    }

    fn receive<A>(
        &mut self,
        tables: Vec<NamedFile>,
        has_patterns: bool,
        loader: &mut Loader,
        rule: &str,
        cx: &mut Context<A>,
    ) where
        A: From<Action> + From<loader::Action>,
    {
        // A whole folder of Golly's has tables of our own names, which nobody means to replace.
        let is_meant = has_patterns || tables.len() == 1;
        let running = rule.parse::<Rule>().err();
        let running = running.as_ref().and_then(|error| error.missing_table());
        let (mut kept, mut remarks) = (Vec::new(), Vec::new());
        for file in tables {
            let (name, is_built_in) = (file.stem(), Table::is_built_in_name(file.stem()));
            let is_running = running.is_some_and(|it| it.eq_ignore_ascii_case(name));
            if is_built_in && is_meant || is_running && !has_patterns {
                cx.send(AddTable(file.clone()));
            }
            let is_older =
                |old: &NamedFile| old.name.eq_ignore_ascii_case(&file.name) && *old != file;
            if loader.kept_tables().iter().any(is_older) {
                remarks.push(t!("table-replaced", name));
            }
            match is_built_in {
                true if is_meant => loader.remember_table(file),
                true => {}
                false => kept.push(file),
            }
        }
        let names: Vec<_> = kept.iter().map(|file| file.stem().to_owned()).collect();
        keep(kept, loader, cx);
        if !has_patterns && !names.iter().any(|name| self.resume_for(name, cx)) {
            remarks.push(t!("kept-tables", count = number(names.len())));
        }
        if let more @ 1.. = self.faults.len().saturating_sub(1) {
            remarks.push(t!("kept-other-tables-unusable", count = number(more)));
        }
        cx.follow_up(Action::Tell { remarks, fault: self.faults.first().map(|it| it.1.clone()) });
    }

    /// Takes the tables that storage has.
    pub fn on_read<A>(entries: Vec<SavedGame>, loader: &mut Loader, cx: &mut Context<A>) {
        let file = |SavedGame { header, files }| NamedFile {
            name: format!("{}.rule", header.name),
            bytes: files.start.to_vec(),
        };
        offer(entries.into_iter().map(file).collect(), loader, cx);
    }

    pub fn on_load(
        &mut self,
        source: &Source,
        result: &Result<(), Error>,
        status: &Status,
        cx: &mut Context<impl From<Action> + From<loader::Action>>,
    ) {
        match result {
            Err(Error::MissingTable(name)) => {
                self.waiting = Some((name.clone(), source.clone()));
                let fault = self.faults.iter().find(|(stem, _)| stem.eq_ignore_ascii_case(name));
                cx.follow_up(Action::Tell {
                    remarks: Vec::new(),
                    fault: fault.map(|it| it.1.clone()),
                });
            }
            Err(_) => {}
            // A table that came as text has opened as an empty board under its rule.
            Ok(()) if status.bounds.is_none() && self.resume_for(&status.rule, cx) => {}
            Ok(()) => self.waiting = None,
        }
    }

    /// Opens the pattern that waits for this table, and returns whether there was one.
    fn resume_for(&mut self, table: &str, cx: &mut Context<impl From<loader::Action>>) -> bool {
        let waiting = self.waiting.take_if(|(name, _)| name.eq_ignore_ascii_case(table));
        waiting.map(|(_, source)| cx.follow_up(loader::Action::Open(source))).is_some()
    }
}

fn keep<A>(files: Vec<NamedFile>, loader: &mut Loader, cx: &mut Context<A>) {
    if !files.is_empty() {
        let entry = |file: &NamedFile| SavedGame::of_table(file.stem(), &file.bytes, cx.now as u64);
        library::request(StorageRequest::KeepTables(files.iter().map(entry).collect()), cx);
        offer(files, loader, cx);
    }
}

/// Lets rules name `files`, in place of any tables of the same names.
fn offer<A>(mut files: Vec<NamedFile>, loader: &mut Loader, cx: &mut Context<A>) {
    files.extend_from_slice(loader.kept_tables());
    files.sort_by_cached_key(|file| file.name.to_ascii_lowercase());
    files.dedup_by(|old, new| old.name.eq_ignore_ascii_case(&new.name));
    loader.set_kept_tables(files, cx);
}
