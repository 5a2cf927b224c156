//! Reads rule strings.

use std::str::FromStr;

use base64::Engine as _;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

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

const NAMES: [(&str, &str); 11] = [
    ("life", "b3/s23"),
    ("conway", "b3/s23"),
    ("conway'slife", "b3/s23"),
    ("highlife", "b36/s23"),
    ("day&night", "b3678/s34678"),
    ("dayandnight", "b3678/s34678"),
    ("seeds", "b2/s"),
    ("lifewithoutdeath", "b3/s012345678"),
    ("maze", "b3/s12345"),
    ("replicator", "b1357/s1357"),
    ("diamoeba", "b35678/s5678"),
];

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
        let named = NAMES.iter().find(|(name, _)| *name == lower);
        lists(named.map_or(&lower, |(_, rule)| rule))?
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
    if is_generations(text) {
        return Err(Cause::Generations);
    }
    let (births, survivals) = split_lists(text).ok_or(Cause::Unknown)?;
    let births = arrangements(births, neighbourhood)?;
    let survivals = arrangements(survivals, neighbourhood)?;
    let table = RuleTable::from_fn(|cells| {
        let list = if cells & CENTRE == 0 { &births } else { &survivals };
        list[cells & neighbourhood.mask()]
    });
    Ok((table, neighbourhood))
}

fn is_generations(text: &str) -> bool {
    let last_is_states = |last: &str| is_number(last.trim_start_matches(['c', 'g']));
    let states_first = text.strip_prefix('g').and_then(|rest| rest.split_once('b'));
    text.splitn(3, '/').nth(2).is_some_and(last_is_states)
        || states_first.is_some_and(|(states, _)| is_number(states))
}

/// Returns births, then survivals. Without a `b` or an `s` to say otherwise, survivals come first.
fn split_lists(text: &str) -> Option<(&str, &str)> {
    let (first, second) = text.split_once(['/', '_']).or_else(|| {
        let rest = text.strip_prefix(['b', 's'])?;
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
