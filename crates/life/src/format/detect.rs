//! Finds the pattern in a text, and its format.

use super::builder::PatternBuilder;
use super::error::{Cause, LocatedCause};
use super::fence::unfence;
use super::legend::Symbols;
use super::picture::{Picture, is_comment};
use super::rle_header::{Header, find_header, is_header};
use super::search::{offset_in, strip_prefix};
use super::{apgcode, dblife, forum, life, rle, script};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Rle,
    Picture { hash_is_cell: bool },
    Dblife,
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
    let declared = text.lines().find_map(|line| Some((declared_format(line.trim())?, line)));
    let one_row = (builder.has_states() && is_row_of_states(text)).then_some((Kind::Rle, text));
    let found = declared.or(one_row).or_else(|| undeclared_format(text));
    let (above, body) = text.split_at(found.map_or(text.len(), |(_, line)| offset_in(text, line)));
    if let Some(statement) =
        above.lines().chain(body.lines().take(1)).find(|line| script::is_statement(line))
    {
        return Err(Cause::Script.at(statement));
    }
    let undeclared = if declared.is_some() { above } else { text };
    if undeclared.contains('\\')
        && let Some(line) = undeclared.lines().find(|line| forum::is_maths(line))
    {
        return Err(Cause::Maths.at(line));
    }
    let (kind, _) = found.ok_or(Cause::Unrecognised)?;
    // Above a header, a picture in comments is only a comment.
    builder.may_lose_hash_cells = declared.is_none();
    read_above(above, kind, builder)?;
    builder.may_lose_hash_cells = true;
    // Only RLE marks its own end. The other formats that have a mark end at the next mark.
    if declared.is_some() && kind != Kind::Rle {
        let next = body.lines().skip(1).find(|line| declared_format(line.trim()).is_some());
        if let Some(next) = next {
            builder.notice_further_patterns();
            return Ok((kind, &body[..offset_in(body, next)]));
        }
    }
    Ok((kind, body))
}

/// Takes the comments and the prose above a pattern.
fn read_above<'a>(
    above: &'a str,
    kind: Kind,
    builder: &mut PatternBuilder,
) -> Result<(), LocatedCause<'a>> {
    // What shares a line with the header has lost its line breaks.
    let (whole_lines, mut joined) = above.rsplit_once('\n').unwrap_or(("", above));
    let unjoined = std::iter::from_fn(|| {
        let is_tag = |at: &usize| joined[at + 2..].starts_with(|c: char| c.is_ascii_alphabetic());
        let end = joined.match_indices(" #").map(|(at, _)| at).find(is_tag);
        let (line, rest) = joined.split_at(end.map_or(joined.len(), |space| space + 1));
        joined = rest;
        (!line.is_empty()).then_some(line)
    });
    for line in whole_lines.lines().chain(unjoined).map(str::trim).filter(|line| !line.is_empty()) {
        if kind == Kind::Rle && line.starts_with('#') {
            rle::read_hash_line(line, builder)?;
        } else if line.contains('$') && looks_like_cells(line) {
            return Err(Cause::Invalid("these cells lie above the start of the pattern").at(line));
        } else {
            if is_picture_row(line) {
                builder.notice("A picture above the pattern was left out.");
            }
            builder.prose(line);
        }
    }
    Ok(())
}

/// The format that `line` declares.
pub(super) fn declared_format(line: &str) -> Option<Kind> {
    const MARKS: [(&str, Kind); 4] = [
        ("[M2]", Kind::Macrocell),
        ("#Life 1.05", Kind::Life105),
        ("#Life 1.06", Kind::Life106),
        ("#MCell", Kind::MCell),
    ];
    // Every line of a large file comes here, and nearly all are turned away by their first byte.
    if !matches!(line.as_bytes(), [b'[' | b'#' | b'x' | b'X', ..]) {
        return None;
    }
    let marked = MARKS.iter().find(|(mark, _)| strip_prefix(line, mark).is_some());
    marked.map(|&(_, kind)| kind).or_else(|| is_header(line).then_some(Kind::Rle))
}

/// Whether `line`, which was passed over, belongs to a pattern.
pub(super) fn is_pattern(line: &str) -> bool {
    let line = line.trim();
    let is_counted = line.ends_with('!') && line.contains(|c: char| c.is_ascii_digit());
    let is_rle =
        (is_counted || line.contains('$')) && line.contains(['o', 'A']) && looks_like_cells(line);
    let has_cells = is_rle || is_picture_row(line) || apgcode::is_code(line);
    declared_format(line).is_some()
        || joined_header(line).is_some()
        || (has_cells && !line.starts_with('#'))
}

/// Without a rule that has those states, such a word is likelier a title.
fn is_row_of_states(text: &str) -> bool {
    let is_item = |byte| matches!(byte, b'0'..=b'9' | b'.' | b'A'..=b'X' | b'p'..=b'y');
    text.trim().strip_suffix('!').is_some_and(|row| row.bytes().all(is_item))
}

fn is_picture_row(line: &str) -> bool {
    let mut symbols = Symbols::default();
    line.len() >= 3 && !line.starts_with('#') && symbols.add(line) && symbols.are_known()
}

/// The rest of `line` from an RLE header, if the line break before that was lost.
fn joined_header(line: &str) -> Option<&str> {
    let rest = find_header(line).filter(|_| !line.trim_start().starts_with('!'))?;
    Header::read(rest).ok()?.cells.is_none_or(looks_like_cells).then_some(rest)
}

/// The format and the first line of a pattern that no line declares.
fn undeclared_format(text: &str) -> Option<(Kind, &str)> {
    let guessed = guess_format(text);
    match guessed {
        Some((Kind::Picture { .. }, first_row)) if text.lines().any(life::is_directive) => {
            let is_first =
                |line: &&str| is_comment(line, false) || line.as_ptr() == first_row.as_ptr();
            Some((Kind::Life105, text.lines().find(is_first)?))
        }
        // A comment above sound cells of another kind may quote a header.
        Some((kind, line)) if kind != Kind::Rle && joined_header(line).is_none() => guessed,
        _ => {
            let end = guessed.map_or(text.len(), |(_, line)| offset_in(text, line) + line.len());
            text[..end].lines().find_map(joined_header).map(|rest| (Kind::Rle, rest)).or(guessed)
        }
    }
}

/// The first line that can only be cells, for the formats that have no mark.
fn guess_format(text: &str) -> Option<(Kind, &str)> {
    let picture = Picture::ending(text);
    let picture_kind = Kind::Picture { hash_is_cell: picture.hash_is_cell };
    let mut prose_lines = 0;
    for line in text.lines() {
        let content = line.trim();
        let start = offset_in(text, line);
        let rest = &text[start..];
        let is_unusual_picture = start == picture.start && picture.is_unusual();
        let kind = match content.chars().next() {
            _ if is_unusual_picture && picture.is_convincing(prose_lines) => picture_kind,
            _ if is_unusual_picture && picture.row_count > 1 => return None,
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
            _ if dblife::is_cursor_command(content) => Kind::Dblife,
            Some('!') if dblife::is_dblife(rest) => Kind::Dblife,
            Some('!') if rest.trim() != "!" => picture_kind,
            // Under a title, one word such as "bob" is likelier prose than cells.
            _ if !looks_like_cells(content)
                || (prose_lines > 0 && !content.contains(['$', '!', '.', '*', 'O'])) =>
            {
                prose_lines += 1;
                continue;
            }
            _ if start >= picture.start => picture_kind,
            _ if content.contains(['$', '!', 'b'])
                || content.contains(|c: char| c.is_ascii_digit()) =>
            {
                Kind::Rle
            }
            _ => picture_kind,
        };
        return Some((kind, line));
    }
    None
}

/// Whether `line` is RLE or a row of a picture, allowing for a typo, which its reader will report.
fn looks_like_cells(line: &str) -> bool {
    let cells = line.split_inclusive('!').next().unwrap_or(line);
    let symbols = cells.chars().filter(|&c| !c.is_whitespace() && c != '\\');
    let (mut all, mut fitting) = (0, 0);
    let may_have_states = cells.contains('$') && !cells.contains(' ');
    for symbol in symbols {
        all += 1;
        fitting += usize::from(
            symbol.is_ascii_digit()
                || "boBOA.*$!".contains(symbol)
                || (may_have_states && symbol.is_ascii_uppercase()),
        );
    }
    let is_structured = cells.contains(['$', '.', '*']);
    let has_cells = cells.contains(['b', 'o', 'O', 'A', '.', '*', '$']) || cells == "!";
    has_cells && (fitting == all || (is_structured && fitting * 3 >= all * 2))
}
