//! Files that come together. One pattern opens with its tables, and several are offered as a list.

use std::rc::Rc;

use gridplay_life::NamedFile;
use gridplay_protocol::Error;
use gridplay_protocol::life::{SortFiles, SortedFiles, Source};
use gridplay_words::t;

use super::tables;
use crate::context::Context;
use crate::life::workbench::panel::{self, Tab};
use crate::life::{editor, loader};

#[derive(Clone, Debug)]
pub enum Action {
    Receive(Vec<NamedFile>),
    Sorted(Result<SortedFiles, Error>),
    /// Opens the listed pattern with this index.
    Open(usize),
    /// Adds it to the board.
    Carry(usize),
    CloseList,
}

#[derive(Default)]
pub struct Inbox {
    patterns: Vec<NamedFile>,
    names: Rc<[String]>,
}

impl Inbox {
    /// The patterns that are offered.
    pub fn names(&self) -> Rc<[String]> {
        Rc::clone(&self.names)
    }

    pub fn handle<A>(&mut self, action: Action, cx: &mut Context<A>)
    where
        A: From<Action> + From<tables::Action> + From<panel::Action>,
        A: From<loader::Action> + From<editor::Action>,
    {
        let source = |index: usize| self.patterns.get(index).cloned().map(Source::Named);
        match action {
            Action::Receive(files) => match <[_; 1]>::try_from(files) {
                Ok([file]) if file.is_table() => cx.follow_up(tables::Action::Add(file)),
                Ok([file]) if !file.is_zip() => {
                    cx.follow_up(loader::Action::Open(Source::Named(file)))
                }
                files => {
                    cx.notices.clear();
                    cx.notices.remark(t!("files-opening"));
                    cx.try_request(
                        SortFiles(files.map_or_else(|all| all, Vec::from)),
                        Action::Sorted,
                    );
                }
            },
            Action::Sorted(result) => {
                cx.notices.clear();
                match result {
                    Ok(sorted) if sorted == SortedFiles::default() => {
                        cx.notices.fail(t!("files-nothing-found"))
                    }
                    Ok(sorted) => self.offer(sorted, cx),
                    Err(error) => cx.notices.report(&error),
                }
            }
            Action::Open(index) => {
                source(index).into_iter().for_each(|it| cx.follow_up(loader::Action::Open(it)))
            }
            Action::Carry(index) => {
                source(index).into_iter().for_each(|it| cx.follow_up(editor::Action::Carry(it)))
            }
            Action::CloseList => *self = Self::default(),
        }
    }

    fn offer<A>(
        &mut self,
        SortedFiles { patterns, tables, faults }: SortedFiles,
        cx: &mut Context<A>,
    ) where
        A: From<tables::Action> + From<panel::Action> + From<loader::Action>,
    {
        let has_patterns = !patterns.is_empty();
        cx.follow_up(tables::Action::Receive { tables, faults, has_patterns });
        match <[_; 1]>::try_from(patterns) {
            Ok([file]) => cx.follow_up(loader::Action::Open(Source::Named(file))),
            Err(patterns) if has_patterns => {
                self.names = patterns.iter().map(|file| file.name.clone()).collect();
                self.patterns = patterns;
                cx.follow_up(panel::Action::Show(Tab::Patterns));
            }
            Err(_) => {}
        }
    }
}
