//! What each edit does to the document.

mod filling;
pub mod hand;
mod labels;
pub mod points;

use gridplay_life::{NamedFile, Region};
use gridplay_protocol::Error;
use gridplay_protocol::life::{self, AddTable, AddedTable, Annotate, Edit, Source};

use super::document::Document;
use super::files::open::Opened;
use super::files::{about, open};
use super::outbox::Outbox;

pub fn apply(edit: Edit, document: &mut Document, outbox: &mut Outbox) -> Result<(), Error> {
    match edit {
        Edit::Load { source, rule, comment } => {
            // Check the rule first. Otherwise a bad rule would be reported as bad states in the file.
            if let Some(rule) = &rule {
                document.tables.check(rule)?;
            }
            let Opened { mut pattern, mut notices, script, past, .. } =
                open::read(&source, rule.as_deref(), document)?;
            pattern.comments.extend(comment);
            let own_rule = pattern.rule.clone();
            if let Some(rule) = &rule {
                notices.extend(pattern.set_rule(document.tables.rule(rule, &pattern.rule)?));
            }
            document.load(pattern, past)?;
            open::remember_table(&own_rule, document);
            outbox.push(life::Event::Script(Box::new(script)));
            outbox.notify(notices);
        }
        Edit::Add { file, corner } => {
            let Opened { pattern, notices, .. } = open::read_cells(&Source::File(file), document)?;
            document.add(&pattern.cells.placed_at(corner)?)?;
            open::remember_table(&pattern.rule, document);
            outbox.notify(notices);
        }
        Edit::SetRule(ref text) | Edit::SetRuleOnGrid(ref text) | Edit::ImposeRule(ref text) => {
            let running = document.board().universe().rule();
            let mut rule = document.tables.rule(text, running)?;
            if let Edit::SetRuleOnGrid(_) = edit {
                rule = rule.or_grid_of(running)?;
            } else if let Edit::ImposeRule(_) = edit {
                document.confirm_rule(&rule);
            }
            outbox.notify(document.set_rule(rule)?);
        }
        Edit::SwitchRule(switch) => {
            if let Some(rule) = switch.applied_to(document.board().universe().rule()) {
                outbox.notify(document.set_rule(rule)?);
            }
        }
        Edit::Reset => document.reset()?,
        Edit::Toggle(cell, state) => document.toggle(cell, state)?,
        Edit::Stroke { from, to, state, continues, within } => {
            let line = Region::line(from, to);
            let cells = line.points().filter(|&cell| within.is_none_or(|it| it.contains(cell)));
            document.stroke(cells, state, continues)?;
        }
        Edit::SetPoints(points) => document.set_points(points)?,
        Edit::CancelStroke => document.cancel_stroke()?,
        Edit::Erase(rect) => document.erase(rect)?,
        Edit::ToggleRect { home, at } => document.toggle_rect(home, at)?,
        Edit::Paint(region, state) => document.paint(region.points(), state)?,
        Edit::Flood { cell, state, view } => filling::flood(cell, state, view, document)?,
        Edit::Delete => document.delete()?,
        Edit::Selected(change) => filling::change_selected(change, document)?,
        Edit::Label { cell, text, zoom } => {
            let comments =
                labels::comments_with(document.board().reset_point(), cell, &text, zoom)?;
            document.annotate(|pattern| pattern.comments.clone_from(&comments))?;
        }
        Edit::ZeroGeneration => document.zero_generation()?,
        Edit::Place(landing) => document.place(landing)?,
        Edit::CancelFloat => document.cancel_float()?,
        Edit::Undo => document.undo()?,
        Edit::Redo => document.redo()?,
    }
    outbox.notify(document.board_mut().dropped.take());
    Ok(())
}

pub fn add_table(
    AddTable(file): AddTable,
    document: &mut Document,
    outbox: &mut Outbox,
) -> Result<AddedTable, Error> {
    let (table, notices) = document.add_table(&file)?;
    outbox.notify(notices);
    let running = document.board().universe().rule().table();
    let is_running = running.is_some_and(|it| it.is_named(table.name()));
    Ok(AddedTable { file: NamedFile::of_table(&table), is_running })
}

pub fn annotate(
    Annotate(about): Annotate,
    document: &mut Document,
    outbox: &mut Outbox,
) -> Result<(), Error> {
    let before = about::of(document.board().reset_point()).comments;
    document.annotate(|pattern| about::apply(pattern, &about))?;
    let script = |comments: &str| {
        comments
            .find("[[")
            .zip(comments.rfind("]]"))
            .and_then(|(start, end)| comments.get(start..end).map(str::to_owned))
    };
    let is_new = script(&about.comments).is_some_and(|new| Some(new) != script(&before));
    outbox.notify(is_new.then(|| {
        "The script in the comments will run when the pattern is next opened.".to_owned()
    }));
    Ok(())
}
