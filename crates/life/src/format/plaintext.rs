//! Plaintext (`.cells`): a picture in `.` and `O`, under comments that begin with `!`.

use super::builder::PatternBuilder;
use super::error::{Cause, LocatedCause};
use super::metadata;
use super::search::strip_prefix;
use crate::cells::Cells;
use crate::geometry::Point;
use crate::pattern::Pattern;

fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim_start().starts_with(['!', '#']))
}

pub(super) fn is_picture(text: &str) -> bool {
    rows(text).all(|row| row.trim().bytes().all(|byte| b".O*o".contains(&byte)))
}

pub(super) fn read<'a>(
    text: &'a str,
    builder: &mut PatternBuilder,
) -> Result<(), LocatedCause<'a>> {
    for line in text.lines().map(str::trim) {
        if let Some(name) = strip_prefix(line, "!Name:") {
            builder.name(name);
        } else if let Some(author) = strip_prefix(line, "!Author:") {
            builder.author(author);
        } else if let Some(comment) = line.strip_prefix('!') {
            builder.comment(comment);
        } else if line.starts_with('#') {
            builder.hash_line(line);
        }
    }
    // Where no dot marks a dead cell, spaces must, beyond the indentation that all rows share.
    let uses_dots = rows(text).any(|row| row.contains('.'));
    let indentation = |row: &str| row.len() - row.trim_start_matches([' ', '\t']).len();
    let margin =
        rows(text).filter(|row| !row.trim().is_empty()).map(indentation).min().unwrap_or(0);
    for (y, line) in (0..).zip(rows(text)) {
        let row = if uses_dots { line.trim() } else { line.get(margin..).unwrap_or("").trim_end() };
        if !uses_dots && row.contains(' ') {
            builder.notice("Spaces were taken as dead cells.");
        }
        let dead = if uses_dots { '.' } else { ' ' };
        read_row(row, Point::new(0, y), dead, builder).map_err(|cause| cause.at(line))?;
    }
    Ok(())
}

pub(super) fn read_row(
    row: &str,
    start: Point,
    dead: char,
    builder: &mut PatternBuilder,
) -> Result<(), Cause> {
    (start.x..).zip(row.chars()).try_for_each(|(x, symbol)| match symbol {
        'O' | '*' | 'o' => builder.add_run(x, start.y, 1),
        _ if symbol == dead => Ok(()),
        _ => Err(Cause::UnexpectedChar(symbol)),
    })
}

pub(super) fn write(pattern: &Pattern) -> String {
    let mut text = metadata::write(pattern, ["!Name: ", "!Author: ", "! "]);
    let rows = picture(&pattern.cells, [b'.', b'O']);
    text.extend(rows.iter().flat_map(|row| [row, "\n"]));
    if rows.is_empty() { text + ".\n" } else { text }
}

/// The rows of the cells' bounds, in these ASCII symbols for dead and alive.
pub(super) fn picture(cells: &Cells, [dead, alive]: [u8; 2]) -> Vec<String> {
    let Some(bounds) = cells.bounds() else { return Vec::new() };
    let mut rows = vec![vec![dead; bounds.width() as usize]; bounds.height() as usize];
    cells.visit_runs(|start, length| {
        rows[(start.y - bounds.top) as usize][(start.x - bounds.left) as usize..]
            [..length as usize]
            .fill(alive);
    });
    rows.into_iter().map(|row| row.into_iter().map(char::from).collect()).collect()
}
