//! What each edit does to the document.

use gridplay_protocol::life::{self, Edit, Source};
use gridplay_protocol::{Error, Event};

use super::document::Document;
use super::files::{self, Opened};
use super::floating::Clip;
use crate::outbox::Outbox;

pub fn apply(edit: Edit, document: &mut Document, outbox: &mut Outbox) -> Result<(), Error> {
    match edit {
        Edit::Load { source, rule } => {
            let rule = rule.as_deref().map(str::parse).transpose()?;
            let Opened { mut pattern, mut notices, script } =
                files::read(&source, document.board())?;
            notices.extend(rule.and_then(|rule| pattern.set_rule(rule)));
            document.load(pattern)?;
            outbox.push(Event::Life(life::Event::Script(Box::new(script))));
            outbox.notify(notices);
        }
        Edit::Add { file, corner } => {
            let Opened { pattern, notices, .. } =
                files::read(&Source::File(file), document.board())?;
            document.add(&pattern.cells.placed_at(corner)?)?;
            outbox.notify(notices);
        }
        Edit::SetRule(rule) => outbox.notify(document.set_rule(rule.parse()?)?),
        Edit::Reset => document.reset()?,
        Edit::Toggle(cell) => document.toggle(cell)?,
        Edit::Stroke { from, to, is_alive, continues } => {
            document.stroke(from, to, is_alive, continues)?;
        }
        Edit::CancelStroke => document.cancel_stroke()?,
        Edit::Erase(rect) => document.erase(rect)?,
        Edit::ToggleRect { home, at } => document.toggle_rect(home, at)?,
        Edit::DeleteSelection => document.delete_selected()?,
        Edit::FillSelection { seed } => {
            let limit = document.board().memory_limit();
            document.replace_selected(|Clip { frame, .. }| {
                Ok(Clip { cells: files::soup(frame, seed, limit)?, frame })
            })?;
        }
        Edit::TurnSelection(turn) => document.replace_selected(|clip| clip.turned(turn))?,
        Edit::Place { from, to } => document.place(from, to)?,
        Edit::CancelFloat => document.cancel_float()?,
        Edit::Undo => document.undo()?,
        Edit::Redo => document.redo()?,
    }
    Ok(())
}
