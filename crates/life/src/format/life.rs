//! Life 1.05, which places pictures, and Life 1.06, which lists cells.

use super::builder::PatternBuilder;
use super::error::{Cause, LocatedCause};
use super::numbers::pair;
use super::plaintext::read_row;
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::rule::Rule;

/// Takes the `#` lines that both versions have, and hands the others to `read_line`.
fn read_lines<'a>(
    text: &'a str,
    builder: &mut PatternBuilder,
    mut read_line: impl FnMut(&str, &mut PatternBuilder) -> Result<(), Cause>,
) -> Result<(), LocatedCause<'a>> {
    for line in text.lines().skip(1).map(str::trim).filter(|line| !line.is_empty()) {
        let outcome = match line.split_at_checked(2) {
            Some(("#N", "")) => {
                builder.pattern.rule = Rule::default();
                Ok(())
            }
            Some(("#R", rule)) => builder.rule(rule),
            Some(("#P", _)) => read_line(line, builder),
            _ if line.starts_with('#') => {
                builder.hash_line(line);
                Ok(())
            }
            _ => read_line(line, builder),
        };
        outcome.map_err(|cause| cause.at(line))?;
    }
    Ok(())
}

pub(super) fn read_pictures<'a>(
    text: &'a str,
    builder: &mut PatternBuilder,
) -> Result<(), LocatedCause<'a>> {
    let mut row = Point::default();
    read_lines(text, builder, |line, builder| {
        match line.strip_prefix("#P") {
            Some("") => row = Point::default(),
            Some(corner) => row = pair(corner)?,
            None => {
                read_row(line, row, '.', builder)?;
                row.y += 1;
            }
        }
        Ok(())
    })
}

pub(super) fn read_list<'a>(
    text: &'a str,
    builder: &mut PatternBuilder,
) -> Result<(), LocatedCause<'a>> {
    read_lines(text, builder, |line, builder| {
        pair(line).and_then(|cell| builder.add_run(cell.x, cell.y, 1))
    })
}

pub(super) fn write(pattern: &Pattern) -> String {
    let mut text = "#Life 1.06\n".to_owned();
    pattern.cells.visit_runs(|start, length| {
        text.extend((0..length as i64).map(|offset| format!("{} {}\n", start.x + offset, start.y)));
    });
    text
}
