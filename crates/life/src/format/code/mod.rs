//! Patterns as people copy them from programs and from JSON: a matrix, a list of coordinates, a list
//! of strings that are rows, or one string that holds a pattern in any other format.
//!
//! No language is parsed. The first literal that has the shape of a pattern is read, and nothing is run.

mod list;
mod rows;
mod tokens;

use super::builder::PatternBuilder;
use super::error::{Cause, LocatedCause};
use super::input::clues::is_pattern;
use super::input::script;
use super::picture::plaintext;
use super::search::offset_in;
use crate::cells::geometry::LIMIT;
use crate::space::{Point3, SparseSet};
use list::List;
use rows::Row;
use tokens::{Token, Tokens};

const PAIRS: &str =
    "[row column]; cells with three coordinates need a 3D rule, on the command line";
/// What is alive in a matrix that is meant to be shown as an image.
const WHITE: i128 = 255;

enum Literal<'a> {
    List(List<'a>),
    Text(&'a str),
}

impl<'a> Literal<'a> {
    fn first_in(text: &'a str) -> Option<Result<Self, LocatedCause<'a>>> {
        let quoted = |token| match token {
            Token::Quoted(text) if unescaped(text).lines().any(is_pattern) => {
                Some(Self::Text(text))
            }
            _ => None,
        };
        let list = List::first_in(text).map(|list| list.map(Self::List));
        list.or_else(|| Tokens(text).find_map(quoted).map(Ok))
    }

    /// The whole lines of `text` above the literal, and those below it.
    fn surroundings(&self, text: &'a str) -> [&'a str; 2] {
        let (Self::List(List { text: own, .. }) | Self::Text(own)) = self;
        let (before, rest) = text.split_at(offset_in(text, own));
        let above = before.rsplit_once('\n').map_or("", |(lines, _)| lines);
        [above, rest[own.len()..].split_once('\n').map_or("", |(_, lines)| lines)]
    }
}

fn unescaped(text: &str) -> String {
    text.replace("\\r", "").replace("\\n", "\n")
}

/// Whether the pattern in `text` is a literal, and not one in another format with brackets near it.
pub(super) fn has_pattern(text: &str) -> bool {
    let is_other = |line: &str| is_pattern(line) && !line.contains(['"', '\'']);
    match Literal::first_in(text) {
        Some(Ok(literal)) => {
            !literal.surroundings(text)[0].lines().any(is_other)
                && (matches!(literal, Literal::List(_)) && !text.contains('$')
                    || !literal.surroundings(text)[1].lines().any(is_other))
        }
        Some(Err(_)) => !text.lines().any(is_other),
        None => false,
    }
}

/// Whether `text` begins with a row in brackets, such as `[true, false]`.
pub(super) fn begins_with_row(text: &str) -> bool {
    let (mut tokens, mut row) = (Tokens(text), Row::default());
    tokens.next() == Some(Token::Open('['))
        && row.read(&mut tokens, true).is_ok()
        && (row.is_of_states || row.has_axes || row.numbers.is_empty() && row.width() > 1)
}

pub(super) fn read<'a>(
    text: &'a str,
    builder: &mut PatternBuilder,
) -> Result<(), LocatedCause<'a>> {
    let literal = Literal::first_in(text).ok_or(Cause::Unrecognised)??;
    let [above, below] = literal.surroundings(text);
    read_fields(text, builder);
    for line in above.lines().chain(below.lines()).map(str::trim) {
        let is_code = line.contains(|c| "=()[]{};:\"".contains(c)) || script::is_statement(line);
        let is_title = !is_code && !line.is_empty() && offset_in(text, line) < above.len();
        if line.starts_with(['#', '!']) || is_title {
            builder.prose(line);
        }
    }
    let (Literal::List(List { text: own, .. }) | Literal::Text(own)) = literal;
    let after = &text[offset_in(text, own) + own.len()..];
    if List::first_in(after).is_some() || Literal::first_in(below).is_some() {
        builder.notice_further_patterns();
    }
    match literal {
        Literal::Text(own) => super::read_text(unescaped(own).trim_matches('\n'), builder)
            .map_err(|error| error.cause.at(own)),
        Literal::List(list) if list.shape.is_pairs() => read_pairs(&list, builder),
        Literal::List(list) if list.shape.has_symbols => read_picture(&list, builder),
        Literal::List(list) => read_matrix(&list, builder),
    }
}

/// Takes the name and the rule from fields such as `"rule": "B36/S23"`.
fn read_fields(text: &str, builder: &mut PatternBuilder) {
    let mut last = [Token::RowEnd; 2];
    for token in Tokens(text) {
        if let ([Token::Word(key) | Token::Quoted(key), Token::Binding], Token::Quoted(value)) =
            (last, token)
        {
            match key.to_ascii_lowercase().as_str() {
                "name" => builder.name(value),
                "rule" | "rules" | "rulestring" => builder.rule_line(value),
                _ => {}
            }
        }
        last = [last[1], token];
    }
}

fn coordinates<const N: usize>(
    row: &Row,
    expected: &'static str,
) -> Result<Option<[i64; N]>, Cause> {
    match <[i128; N]>::try_from(&row.numbers[..]) {
        Ok(all) if all.iter().any(|it| it.unsigned_abs() > LIMIT as u128) => Err(Cause::TooFarOut),
        Ok(all) => Ok(Some(all.map(|it| it as i64))),
        Err(_) if row.width() == 0 => Ok(None),
        Err(_) => Err(Cause::Expected(expected)),
    }
}

fn read_pairs<'a>(list: &List<'a>, builder: &mut PatternBuilder) -> Result<(), LocatedCause<'a>> {
    if !list.may_be_ours() && !list.shape.has_axes {
        builder.notice("The numbers were read as [row column] pairs, one for each live cell.");
    }
    list.visit(&mut |row| {
        coordinates(row, PAIRS)?.map_or(Ok(()), |[y, x]| builder.add_run(x, y, 1))
    })
}

fn read_picture<'a>(list: &List<'a>, builder: &mut PatternBuilder) -> Result<(), LocatedCause<'a>> {
    let mut picture = String::new();
    list.visit(&mut |row| {
        picture.extend([&row.symbols, "\n"]);
        Ok(())
    })?;
    plaintext::read(&picture, true, builder).map_err(LocatedCause::unlocated)
}

fn read_matrix<'a>(list: &List<'a>, builder: &mut PatternBuilder) -> Result<(), LocatedCause<'a>> {
    let [least, most] = list.shape.values.unwrap_or([1; 2]);
    let is_image = [least, most] == [WHITE; 2] && !builder.has_states();
    let is_of_states = least > 0 && (most == 1 || is_image || builder.has_states());
    let is_narrow = list.shape.widths.is_some_and(|[_, widest]| widest <= 3);
    let is_triples = list.shape.widths == Some([3, 3]) && list.may_be_ours();
    if is_triples || is_narrow && !is_of_states {
        return list.visit(&mut |row| coordinates::<2>(row, PAIRS).map(drop));
    }
    if list.shape.is_wrapped() {
        return Err(Cause::Expected("rows of one length, or brackets round each row").at(list.text));
    }
    let mut y = -1;
    list.visit(&mut |row| {
        y += 1;
        (0..).zip(&row.numbers).filter(|(_, value)| **value != 0).try_for_each(|(x, &value)| {
            let state = u32::try_from(value).or(Err(Cause::Expected("0 or 1 for each cell")))?;
            let state = if is_image { 1 } else { builder.state(state)? };
            if state == 0 { Ok(()) } else { builder.add_states(x, y, 1, state) }
        })
    })
}

pub(super) fn read_triples(text: &str) -> Result<SparseSet<Point3>, LocatedCause<'_>> {
    let mut cells = Vec::new();
    List::first_in(text).ok_or(Cause::Unrecognised)??.visit(&mut |row| {
        let cell = coordinates(row, "[layer row column]")?;
        cells.extend(cell.map(|[layer, row, column]| Point3 { layer, row, column }));
        Ok(())
    })?;
    Ok(cells.into_iter().collect())
}
