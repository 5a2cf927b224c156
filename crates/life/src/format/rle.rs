//! Run-length encoding, with Golly's `#CXRLE` line.

use std::fmt::Write;

use super::builder::PatternBuilder;
use super::error::{Cause, LocatedCause};
use super::metadata;
use super::numbers::pair;
use super::runs::Runs;
use super::search::{offset_in, strip_prefix};
use crate::geometry::{Bounds, Point};
use crate::pattern::Pattern;

const LINE_LENGTH: usize = 70;

pub(super) fn is_header(line: &str) -> bool {
    strip_prefix(line, "x").is_some_and(|rest| rest.trim_start().starts_with('='))
}

/// Takes a `#` line above the body.
pub(super) fn read_hash_line<'a>(
    line: &'a str,
    builder: &mut PatternBuilder,
) -> Result<(), LocatedCause<'a>> {
    let outcome = if let Some(fields) = strip_prefix(line, "#CXRLE") {
        fields.split_whitespace().try_for_each(|field| {
            if let Some(position) = strip_prefix(field, "Pos=") {
                builder.origin = Some(pair(position)?);
            }
            strip_prefix(field, "Gen=").map_or(Ok(()), |number| builder.generation(number))
        })
    } else {
        match line.split_at_checked(3) {
            Some(("#r ", rule)) => builder.rule(rule),
            Some(("#P " | "#R ", rest)) if pair(rest).is_ok() => {
                builder.notice(format!(
                    "The position in the {} line was ignored, as Golly ignores it.",
                    &line[..2]
                ));
                Ok(())
            }
            Some(("#R ", rule)) if builder.rule(rule).is_ok() => Ok(()),
            _ => {
                builder.hash_line(line);
                Ok(())
            }
        }
    };
    outcome.map_err(|cause| cause.at(line))
}

pub(super) fn read<'a>(
    text: &'a str,
    builder: &mut PatternBuilder,
) -> Result<(), LocatedCause<'a>> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let mut header = Header::default();
    if let Some(line) = lines.next_if(|line| is_header(line)) {
        header = Header::read(line).map_err(|cause| cause.at(line))?;
    }
    while let Some(line) = lines.next_if(|line| line.starts_with('#')) {
        read_hash_line(line, builder)?;
    }
    if let Some(rule) = header.rule {
        builder.rule(rule).map_err(|cause| cause.at(rule))?;
    }

    let mut runs = Runs::from(builder.origin.unwrap_or_else(|| header.origin(builder)));
    let (mut last_line, mut ending) = (text, None);
    for line in header.cells.into_iter().chain(&mut lines) {
        last_line = line;
        if line.starts_with('#') {
            builder.hash_line(line);
        } else if let Some(rest) = runs.read(line, builder).map_err(|cause| cause.at(line))? {
            ending = Some(rest.trim());
            break;
        }
    }
    runs.finish().map_err(|cause| cause.at(last_line))?;
    let Some(ending) = ending else {
        builder.notice("The pattern has no closing “!”, so it may be cut short.");
        return Ok(());
    };
    for line in [ending].into_iter().filter(|rest| !rest.is_empty()).chain(lines) {
        if is_header(line) {
            builder.notice("There are several patterns, and only the first was read.");
            break;
        }
        builder.hash_line(line);
    }
    Ok(())
}

#[derive(Default)]
struct Header<'a> {
    size: [i64; 2],
    rule: Option<&'a str>,
    /// The body, if the line break before it was lost, as it is in a chat or an address bar.
    cells: Option<&'a str>,
}

impl<'a> Header<'a> {
    fn read(line: &'a str) -> Result<Self, Cause> {
        let field = |text: &'a str, name: &str| {
            let value = strip_prefix(text.trim_start_matches([' ', '\t', ',']), name)?;
            Some(value.trim_start().strip_prefix('=')?.trim_start())
        };
        let mut header = Self::default();
        let mut rest = line;
        for (name, size) in ["x", "y"].into_iter().zip(&mut header.size) {
            let value = field(rest, name)
                .ok_or(Cause::Expected("a header such as “x = 3, y = 3, rule = B3/S23”"))?;
            let (digits, after) = value.split_at(
                value.find(|c: char| !c.is_ascii_digit() && c != '-').unwrap_or(value.len()),
            );
            rest = after;
            // The size is only a hint, and often a wrong one.
            *size = digits.parse().unwrap_or(0);
        }
        if let Some(rule) = field(rest, "rule") {
            let is_cells = |word: &&str| word.contains(['$', '!']);
            let end = rule
                .split_whitespace()
                .skip(1)
                .find(is_cells)
                .map_or(rule.len(), |word| offset_in(rule, word));
            header.rule =
                Some(rule[..end].trim_end_matches([' ', ','])).filter(|rule| !rule.is_empty());
            rest = &rule[end..];
        }
        header.cells = Some(rest.trim_matches([' ', '\t', ','])).filter(|cells| !cells.is_empty());
        Ok(header)
    }

    /// Where the body starts when nothing says: at the origin, or in the middle of a bounded grid.
    fn origin(&self, builder: &PatternBuilder) -> Point {
        let Some(grid) = builder.pattern.rule.grid() else { return Point::default() };
        let ([width, height], (grid_width, grid_height)) = (self.size, grid.size());
        let fits = |size: i64, room: i64| size > 0 && (room == 0 || size <= room);
        if fits(width, grid_width) && fits(height, grid_height) {
            Point::new(-(width / 2), -(height / 2))
        } else {
            Point::new(-(grid_width / 2), -(grid_height / 2))
        }
    }
}

pub(super) fn write(pattern: &Pattern) -> String {
    let bounds = pattern.cells.bounds();
    let corner = bounds.map_or(Point::default(), Bounds::top_left);
    let mut text = String::new();
    if corner != Point::default() || pattern.generation != 0 || pattern.rule.grid().is_some() {
        // Golly reads this line only when it comes first.
        text = format!("#CXRLE Pos={},{}", corner.x, corner.y);
        text += &if pattern.generation == 0 {
            "\n".to_owned()
        } else {
            format!(" Gen={}\n", pattern.generation)
        };
    }
    text += &metadata::write(pattern, ["#N ", "#O ", "#C "]);
    let (width, height) = bounds.map_or((0, 0), |bounds| (bounds.width(), bounds.height()));
    text += &format!("x = {width}, y = {height}, rule = {}\n", pattern.rule);

    let mut body = Body { line_start: text.len(), text };
    let mut next = corner;
    pattern.cells.visit_runs(|start, length| {
        if start.y != next.y {
            body.push(start.y.abs_diff(next.y), '$');
            next.x = corner.x;
        }
        body.push(start.x.abs_diff(next.x), 'b');
        body.push(length, 'o');
        next = Point::new(start.x.saturating_add_unsigned(length), start.y);
    });
    body.push(1, '!');
    body.text + "\n"
}

struct Body {
    text: String,
    line_start: usize,
}

impl Body {
    fn push(&mut self, count: u64, tag: char) {
        let item_start = self.text.len();
        match count {
            0 => return,
            1 => {}
            2..=9 => self.text.push(char::from(b'0' + count as u8)),
            _ => write!(self.text, "{count}").expect("writing to a String cannot fail"),
        }
        self.text.push(tag);
        if self.text.len() - self.line_start > LINE_LENGTH {
            self.text.insert(item_start, '\n');
            self.line_start = item_start + 1;
        }
    }
}
