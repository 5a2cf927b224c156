//! Cut, copy and paste.

use gridplay_protocol::life::{CopyCells, Source};

use super::board::Board;
use super::{Context, editor, loader, tables};
use crate::host::{ClipboardUse, Effect};

#[derive(Clone, Debug)]
pub enum Action {
    /// The selection, or with none the whole board.
    Copy,
    Cut,
    /// From the Paste button, which has to ask for the clipboard.
    Paste,
    /// From the browser's own paste or drop, which brings its text.
    PasteText(String),
    /// The worker's text of what was copied.
    Copied(String),
}

#[derive(Default)]
pub struct Clipboard {
    /// The last copy, for browsers that will not let the clipboard be read.
    copied: Option<String>,
}

impl Clipboard {
    pub fn handle(
        &mut self,
        action: Action,
        is_welcome: bool,
        board: &mut Board,
        cx: &mut Context,
    ) {
        match action {
            Action::Copy => cx.request(CopyCells { cuts: false }, Action::Copied),
            Action::Cut => {
                board.begin_change(board.change_of_selected(), cx);
                cx.request(CopyCells { cuts: true }, Action::Copied);
            }
            Action::Copied(text) => {
                self.copied = Some(text.clone());
                cx.effect(Effect::WriteClipboard(ClipboardUse::Cells, text));
            }
            Action::Paste => cx.effect(Effect::ReadClipboard),
            Action::PasteText(text) if is_table(&text) && !text.lines().any(begins_pattern) => {
                cx.follow_up(tables::Action::Add(text.into_bytes()));
            }
            // Someone who pastes on arriving has come to see that pattern, and not to add it to ours.
            Action::PasteText(text) if is_welcome && self.copied.is_none() => {
                cx.follow_up(loader::Action::Open(Source::File(text.into_bytes())));
            }
            // Cells that follow a table need its rule.
            Action::PasteText(text) if is_table(&text) => {
                cx.follow_up(loader::Action::Open(Source::File(text.into_bytes())));
            }
            Action::PasteText(text) => {
                cx.follow_up(editor::Action::Carry(Source::File(text.into_bytes())));
            }
        }
    }

    pub fn on_written(has_worked: bool, cx: &mut Context) {
        cx.notices.remark(if has_worked {
            "Copied as RLE."
        } else {
            "Copied for the Paste button only: the browser keeps its clipboard shut."
        });
    }

    pub fn on_read(&self, text: Option<String>, cx: &mut Context) {
        match text.or_else(|| self.copied.clone()) {
            Some(text) => cx.follow_up(Action::PasteText(text)),
            None => {
                cx.notices.remark("The browser keeps its clipboard shut. Press Ctrl+V to paste.")
            }
        }
    }
}

fn is_table(text: &str) -> bool {
    text.trim_start().starts_with("@RULE")
}

/// A pattern after a table has a header, or it would be read as more of the table.
fn begins_pattern(line: &str) -> bool {
    let line = line.replace(' ', "").to_ascii_lowercase();
    ["x=", "[m2]", "#life", "#mcell", "[code]x="].iter().any(|mark| line.starts_with(mark))
}
