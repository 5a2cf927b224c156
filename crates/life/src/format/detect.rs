//! Finds the pattern in a text, and its format.

use super::builder::PatternBuilder;
use super::error::{Cause, LocatedCause};
use super::search::{find, offset_in, strip_prefix};
use super::{apgcode, plaintext, rle};
use crate::text::excerpt;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Rle,
    Plaintext,
    Life105,
    Life106,
    Macrocell,
    MCell,
    Apgcode,
    Brackets,
}

/// Returns the format and the text for its reader. Prose above the pattern goes to `builder`.
pub(super) fn pattern_in<'a>(
    text: &'a str,
    builder: &mut PatternBuilder,
) -> Result<(Kind, &'a str), LocatedCause<'a>> {
    let start = text.trim_start();
    if ["<!doctype", "<html", "<?xml"].iter().any(|tag| strip_prefix(start, tag).is_some()) {
        return Err(Cause::WebPage.into());
    }
    let text = unfence(text, builder);
    match text.trim_start().chars().next() {
        None => return Err(Cause::Empty.into()),
        Some('<') => return Err(Cause::WebPage.into()),
        Some(_) => {}
    }
    let found = text.lines().find_map(|line| Some((declared_format(line.trim())?, line)));
    let (kind, first_line) = found.or_else(|| guess_format(text)).ok_or(Cause::Unrecognised)?;
    let (above, body) = text.split_at(offset_in(text, first_line));
    for line in above.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if kind == Kind::Rle && line.starts_with('#') {
            rle::read_hash_line(line, builder)?;
        } else if line.contains('$') && looks_like_cells(line) {
            return Err(Cause::Invalid("these cells lie above the start of the pattern").at(line));
        } else {
            builder.prose(line);
        }
    }
    Ok((kind, body))
}

/// The format that `line` declares.
fn declared_format(line: &str) -> Option<Kind> {
    const MARKS: [(&str, Kind); 4] = [
        ("[M2]", Kind::Macrocell),
        ("#Life 1.05", Kind::Life105),
        ("#Life 1.06", Kind::Life106),
        ("#MCell", Kind::MCell),
    ];
    let marked = MARKS.iter().find(|(mark, _)| strip_prefix(line, mark).is_some());
    marked.map(|&(_, kind)| kind).or_else(|| rle::is_header(line).then_some(Kind::Rle))
}

/// The first line that can only be cells, for the formats that have no mark.
fn guess_format(text: &str) -> Option<(Kind, &str)> {
    let mut has_prose = false;
    for line in text.lines() {
        let content = line.trim();
        let rest = &text[offset_in(text, line)..];
        let kind = match content.chars().next() {
            None | Some('#') => continue,
            Some('[')
                if content[1..]
                    .trim_start()
                    .chars()
                    .next()
                    .is_none_or(|next| "[]".contains(next)) =>
            {
                Kind::Brackets
            }
            _ if apgcode::is_code(content) => Kind::Apgcode,
            Some('!') if rest.trim() != "!" => Kind::Plaintext,
            // Under a title, one word such as "bob" is likelier prose than cells.
            _ if !looks_like_cells(content)
                || (has_prose && !content.contains(['$', '!', '.', '*', 'O'])) =>
            {
                has_prose = true;
                continue;
            }
            _ if plaintext::is_picture(rest) => Kind::Plaintext,
            _ if content.contains(['$', '!', 'b'])
                || content.contains(|c: char| c.is_ascii_digit()) =>
            {
                Kind::Rle
            }
            _ => Kind::Plaintext,
        };
        return Some((kind, line));
    }
    None
}

/// Whether `line` is RLE or a row of a picture, allowing for a typo, which its reader will report.
fn looks_like_cells(line: &str) -> bool {
    let cells = line.split_inclusive('!').next().unwrap_or(line);
    let symbols = cells.chars().filter(|c| !c.is_whitespace());
    let (mut all, mut fitting) = (0, 0);
    for symbol in symbols {
        all += 1;
        fitting += usize::from(symbol.is_ascii_digit() || "boBOA.*$!".contains(symbol));
    }
    let is_structured = cells.contains(['$', '.', '*']);
    let has_cells = cells.contains(['b', 'o', 'O', 'A', '.', '*', '$']) || cells == "!";
    has_cells && (fitting == all || (is_structured && fitting * 3 >= all * 2))
}

/// What the first forum or markdown fence encloses, or else all of `text`.
fn unfence<'a>(text: &'a str, builder: &mut PatternBuilder) -> &'a str {
    let Some((before, inside, close)) = find_fence(text) else { return text };
    let end = find(inside, close).unwrap_or(inside.len());
    let after = inside.get(end + close.len()..).unwrap_or("");
    if let Some(title) = before.lines().map(str::trim).rfind(|line| !line.is_empty()) {
        builder
            .notice(format!("The text above the code block was left out: “{}”.", excerpt(title)));
    }
    if find_fence(after).is_some() {
        builder.notice("There are several code blocks, and only the first was read.");
    }
    &inside[..end]
}

/// The text before a fence, the text after its opening, and the mark that will close it.
fn find_fence(text: &str) -> Option<(&str, &str, &'static str)> {
    if !text.contains('[') && !text.contains('`') && !text.contains('~') {
        return None;
    }
    // A comment may mention fences, and text after a finished pattern is comment too.
    let lines = text.lines().map(str::trim).filter(|line| !line.starts_with(['#', '!']));
    lines.take_while(|line| declared_format(line).is_none()).find_map(|line| {
        let (before, from_line) = text.split_at(offset_in(text, line));
        if let Some(tag) = find(line, "[code]").or_else(|| find(line, "[code=")) {
            let (_, inside) = from_line[tag..].split_once(']')?;
            return Some((&text[..before.len() + tag], inside, "[/code]"));
        }
        let fence = ["```", "~~~", "`"].into_iter().find(|fence| line.starts_with(fence))?;
        let label = line.trim_start_matches(['`', '~']);
        let is_label = label.trim().chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        let skipped = if is_label { line.len() } else { line.len() - label.len() };
        Some((before, &from_line[skipped..], fence))
    })
}
