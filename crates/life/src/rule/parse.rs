//! Reads rule strings.

use std::str::FromStr;

use base64::Engine as _;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use super::names::rule_named;
use super::{CENTRE, Neighbourhood, Rule, RuleTable, hensel};
use crate::text::excerpt;

/// Why a rule string was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot use the rule “{rule}”: {cause}")]
pub struct RuleError {
    rule: String,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("unknown rule. Rules look like B3/S23; rule tables are not supported")]
    Unknown,
    #[error("it is a Generations rule, with more than two states, and those are not supported")]
    Generations,
    #[error("a cell has only {0} neighbours here")]
    TooManyNeighbours(u32),
    #[error("there is no arrangement “{1}” of {0} neighbours")]
    NoSuchLetter(u32, char),
    #[error("letters need the eight-cell neighbourhood")]
    LettersNeedMoore,
    #[error("MAP takes 86, 22 or 6 base64 characters")]
    BadMap,
    #[error("a Wolfram rule is an even number from 0 to 254")]
    BadWolfram,
    #[error("{0}")]
    BadGrid(&'static str),
    #[error("3D rules run on the command line, on cells given as [[layer row column] …]")]
    Cubic,
    #[error("a 3D rule lists survivals from 0 to 26, then births from 1 to 26, as in 3D4,5/5")]
    NotCubic,
}

impl RuleError {
    pub(crate) fn not_cubic(text: &str) -> Self {
        Self { rule: excerpt(text.trim()), cause: Cause::NotCubic }
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let compact: String = text.chars().filter(|c| !c.is_whitespace()).collect();
        parse(&compact).map_err(|cause| RuleError { rule: excerpt(text.trim()), cause })
    }
}

fn parse(text: &str) -> Result<Rule, Cause> {
    let (transitions, grid) = text.split_once(':').unwrap_or((text, ""));
    let lower = transitions.to_ascii_lowercase();
    let (table, neighbourhood) = if let Some(digits) = transitions.strip_prefix("MAP") {
        map(digits)?
    } else if lower.starts_with("3d") {
        return Err(Cause::Cubic);
    } else if let Some(number) = lower.strip_prefix('w').filter(|rest| is_number(rest)) {
        let even = number.parse().ok().filter(|number: &u8| number.is_multiple_of(2));
        (RuleTable::wolfram(even.ok_or(Cause::BadWolfram)?), Neighbourhood::Moore)
    } else {
        lists(rule_named(&lower).unwrap_or(&lower))?
    };
    let grid = super::grid::parse(grid).map_err(Cause::BadGrid)?;
    Ok(Rule { table, neighbourhood, grid })
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn map(digits: &str) -> Result<(RuleTable, Neighbourhood), Cause> {
    const LENIENT: GeneralPurposeConfig = GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent);
    let decoder = GeneralPurpose::new(&base64::alphabet::STANDARD, LENIENT);
    let bytes = decoder.decode(digits).map_err(|_| Cause::BadMap)?;
    let neighbourhood = match bytes.len() {
        64 => Neighbourhood::Moore,
        16 => Neighbourhood::Hexagonal,
        4 => Neighbourhood::VonNeumann,
        _ => return Err(Cause::BadMap),
    };
    let table = RuleTable::from_fn(|cells| {
        let index = neighbourhood.map_index(cells);
        bytes[index / 8] << (index % 8) & 0x80 != 0
    });
    Ok((table, neighbourhood))
}

/// Reads a list of births and one of survivals, in lower case.
fn lists(text: &str) -> Result<(RuleTable, Neighbourhood), Cause> {
    let (text, neighbourhood) = match (text.strip_suffix('v'), text.strip_suffix('h')) {
        (Some(rest), _) => (rest, Neighbourhood::VonNeumann),
        (_, Some(rest)) => (rest, Neighbourhood::Hexagonal),
        _ => (text, Neighbourhood::Moore),
    };
    let text = match split_states(text) {
        None => text,
        Some((lists, "2")) => lists,
        Some(_) => return Err(Cause::Generations),
    };
    let (births, survivals) = split_lists(text).ok_or(Cause::Unknown)?;
    let births = arrangements(births, neighbourhood)?;
    let survivals = arrangements(survivals, neighbourhood)?;
    let table = RuleTable::from_fn(|cells| {
        let list = if cells & CENTRE == 0 { &births } else { &survivals };
        list[cells & neighbourhood.mask()]
    });
    Ok((table, neighbourhood))
}

/// The lists and the number of states, if `text` is spelled as a Generations rule.
fn split_states(text: &str) -> Option<(&str, &str)> {
    let (lists, states) = match text.strip_prefix('g') {
        Some(rest) => rest.find('b').map(|births| (&rest[births..], &rest[..births]))?,
        None => text.rsplit_once('/').filter(|(lists, _)| lists.matches('/').count() == 1)?,
    };
    let states = states.trim_start_matches(['c', 'g']);
    is_number(states).then_some((lists, states))
}

/// Returns births, then survivals. Without a `b` or an `s` to say otherwise, survivals come first.
fn split_lists(text: &str) -> Option<(&str, &str)> {
    let (first, second) = text.split_once(['/', '_']).or_else(|| {
        let Some(rest) = text.strip_prefix(['b', 's']) else {
            // `23b3`. With no second list, as in `2b`, it is likelier a run of cells than a rule.
            let second = text.find(['b', 's']).filter(|&second| second + 1 < text.len())?;
            return text.starts_with(|c: char| c.is_ascii_digit()).then(|| text.split_at(second));
        };
        Some(text.split_at(rest.find(['b', 's']).map_or(text.len(), |second| second + 1)))
    })?;
    let births_first = first.starts_with('b') || second.starts_with('s');
    let (births, survivals) = if births_first { (first, second) } else { (second, first) };
    Some((
        births.strip_prefix('b').unwrap_or(births),
        survivals.strip_prefix('s').unwrap_or(survivals),
    ))
}

/// Marks each arrangement of neighbours that a list such as `2-a3ik4` includes.
fn arrangements(
    mut list: &str,
    neighbourhood: Neighbourhood,
) -> Result<[bool; RuleTable::SIZE], Cause> {
    let mut included = [false; RuleTable::SIZE];
    while let Some(digit) = list.chars().next() {
        let count = digit.to_digit(10).ok_or(Cause::Unknown)?;
        if count > neighbourhood.size() {
            return Err(Cause::TooManyNeighbours(neighbourhood.size()));
        }
        let rest = &list[1..];
        let (letters, after) =
            rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
        list = after;
        if !letters.is_empty() && neighbourhood != Neighbourhood::Moore {
            return Err(Cause::LettersNeedMoore);
        }
        let all_but = letters.is_empty() || letters.starts_with('-');
        let mut named = [false; RuleTable::SIZE];
        for letter in letters.strip_prefix('-').unwrap_or(letters).chars() {
            let shape = hensel::shapes(count).find(|&(name, _)| name == letter);
            let (_, shape) = shape.ok_or(if letter.is_ascii_lowercase() {
                Cause::NoSuchLetter(count, letter)
            } else {
                Cause::Unknown
            })?;
            for cells in hensel::symmetries(shape) {
                named[cells] = true;
            }
        }
        for cells in (0..RuleTable::SIZE).filter(|cells| cells.count_ones() == count) {
            included[cells] |= named[cells] != all_but;
        }
    }
    Ok(included)
}
