//! Life 1.05, which places pictures, and Life 1.06, which lists cells.

use super::draft::Draft;
use super::error::{Cause, Fault};
use super::numbers::pair;
use super::plaintext::read_row;
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::rule::Rule;

/// Takes the `#` lines that both versions have, and hands the others to `read_line`.
fn read_lines<'a>(
    text: &'a str,
    draft: &mut Draft,
    mut read_line: impl FnMut(&str, &mut Draft) -> Result<(), Cause>,
) -> Result<(), Fault<'a>> {
    for line in text.lines().skip(1).map(str::trim).filter(|line| !line.is_empty()) {
        let outcome = match line.split_at_checked(2) {
            Some(("#N", "")) => {
                draft.pattern.rule = Rule::default();
                Ok(())
            }
            Some(("#R", rule)) => draft.rule(rule),
            Some(("#P", _)) => read_line(line, draft),
            _ if line.starts_with('#') => {
                draft.remark(line);
                Ok(())
            }
            _ => read_line(line, draft),
        };
        outcome.map_err(|cause| cause.at(line))?;
    }
    Ok(())
}

pub(super) fn read_pictures<'a>(text: &'a str, draft: &mut Draft) -> Result<(), Fault<'a>> {
    let mut row = Point::default();
    read_lines(text, draft, |line, draft| {
        match line.strip_prefix("#P") {
            Some("") => row = Point::default(),
            Some(corner) => row = pair(corner)?,
            None => {
                read_row(line, row, '.', draft)?;
                row.y += 1;
            }
        }
        Ok(())
    })
}

pub(super) fn read_list<'a>(text: &'a str, draft: &mut Draft) -> Result<(), Fault<'a>> {
    read_lines(text, draft, |line, draft| {
        pair(line).and_then(|cell| draft.add_run(cell.x, cell.y, 1))
    })
}

pub(super) fn write(pattern: &Pattern) -> String {
    let mut text = "#Life 1.06\n".to_owned();
    pattern.cells.visit_runs(|start, length| {
        text.extend((0..length as i64).map(|offset| format!("{} {}\n", start.x + offset, start.y)));
    });
    text
}
