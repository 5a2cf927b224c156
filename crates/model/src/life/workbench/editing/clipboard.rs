//! Cut, copy and paste.

use gridplay_life::NamedFile;
use gridplay_links::Address;
use gridplay_protocol::life::{CopyCells, Source};
use gridplay_words::t;

use crate::context::Context;
use crate::host::{ClipboardUse, PageEffect};
use crate::life::workbench::files::tables;
use crate::life::{editor, loader};

#[derive(Clone, Debug)]
pub enum Action {
    /// Copies the selection, or the whole board if nothing is selected.
    Copy,
    Cut,
    /// From the Paste button, which has to ask for the clipboard.
    Paste,
    /// From the browser's own paste or drop, which brings its text.
    PasteText(String),
    /// Follows the opening of a paste, which clears the notices.
    ExplainTable,
    /// The worker's text of what was copied.
    Copied(String),
}

#[derive(Default)]
pub struct Clipboard {
    /// The last copy, for browsers that will not let the clipboard be read.
    copied: Option<String>,
}

impl Clipboard {
    pub fn handle<A>(&mut self, action: Action, is_welcome: bool, cx: &mut Context<A>)
    where
        A: From<Action> + From<tables::Action> + From<loader::Action> + From<editor::Action>,
    {
        match action {
            Action::Copy => cx.request(CopyCells { cuts: false }, Action::Copied),
            Action::Cut => {
                cx.notices.clear();
                cx.request(CopyCells { cuts: true }, Action::Copied);
            }
            Action::Copied(text) => {
                self.copied = Some(text.clone());
                cx.effect(PageEffect::WriteClipboard(ClipboardUse::Cells, text));
            }
            Action::ExplainTable => cx.notices.remark(t!("life-paste-brings-table")),
            Action::Paste => cx.effect(PageEffect::ReadClipboard),
            Action::PasteText(text) if is_table(&text) && !text.lines().any(begins_pattern) => {
                let file = NamedFile { name: String::new(), bytes: text.into_bytes() };
                cx.follow_up(tables::Action::Add(file));
            }
            // A link is followed. A pattern with a table needs the table's rule. Someone who pastes
            // onto the welcome pattern wants to see the pasted pattern alone.
            Action::PasteText(text)
                if Address::hash_in(text.as_bytes()).is_some()
                    || has_table(&text)
                    || is_welcome && self.copied.is_none() =>
            {
                let is_surprise = has_table(&text) && !is_welcome;
                cx.follow_up(loader::Action::Open(Source::Pasted(text)));
                if is_surprise {
                    cx.follow_up(Action::ExplainTable);
                }
            }
            Action::PasteText(text) => {
                cx.follow_up(editor::Action::Carry(Source::Pasted(text)));
            }
        }
    }

    pub fn on_written<A>(has_worked: bool, cx: &mut Context<A>) {
        cx.notices.remark(if has_worked {
            t!("life-copied-as-rle")
        } else {
            t!("life-copied-in-page-only")
        });
    }

    pub fn on_read(&self, text: Option<String>, cx: &mut Context<impl From<Action>>) {
        match text.or_else(|| self.copied.clone()) {
            Some(text) => cx.follow_up(Action::PasteText(text)),
            None => cx.notices.remark(t!("life-paste-refused")),
        }
    }
}

/// Whether a table comes before the pattern, as in a forum post. One that follows it was put there
/// by a program, as it is when cells are copied from another tab.
fn has_table(text: &str) -> bool {
    text.lines().take_while(|line| !begins_pattern(line)).any(|line| line.contains("@RULE "))
}

fn is_table(text: &str) -> bool {
    text.trim_start().starts_with("@RULE")
}

/// Whether `line` is a pattern's header. A pattern that follows a table must have one, or it would
/// be read as part of the table.
fn begins_pattern(line: &str) -> bool {
    let line = line.replace(' ', "").to_ascii_lowercase();
    ["x=", "[m2]", "#life", "#mcell", "[code]x="].iter().any(|mark| line.starts_with(mark))
}
