//! Every language has every message, with the English variables, and the code uses them all.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use gridplay_words::{ENGLISH, LANGUAGES, choose, grouped, number, set_language, t};

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    paths.flat_map(|it| if it.is_dir() { files_under(&it) } else { vec![it] }).collect()
}

fn read_all(folder: &str, extension: &str) -> String {
    let files = files_under(&Path::new("../..").join(folder));
    let files = files.iter().filter(|it| it.extension() == Some(extension.as_ref()));
    files.map(|it| fs::read_to_string(it).unwrap() + "\n").collect()
}

fn source_of(tag: &str) -> String {
    read_all(&format!("languages/{tag}"), "ftl")
}

fn add_variables(pattern: &Pattern<&str>, all: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::Placeable { expression: Expression::Inline(it) } => (it, &[][..]),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                (selector, &variants[..])
            }
            PatternElement::TextElement { .. } => continue,
        };
        if let InlineExpression::VariableReference { id } = inline {
            all.insert(id.name.to_owned());
        }
        variants.iter().for_each(|it| add_variables(&it.value, all));
    }
}

/// The variables of each message.
fn messages(tag: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (source, mut messages) = (source_of(tag), BTreeMap::new());
    let resource = fluent_syntax::parser::parse(&*source).unwrap_or_else(|(_, faults)| {
        let near = |at: usize| source[at..].lines().next();
        panic!(
            "{tag}: {:?}",
            Vec::from_iter(
                faults
                    .iter()
                    .map(|it| (&it.kind, near(it.slice.as_ref().map_or(0, |it| it.start))))
            )
        )
    });
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let (id, mut variables) = (message.id.name, BTreeSet::new());
            add_variables(&message.value.unwrap(), &mut variables);
            assert!(messages.insert(id.to_owned(), variables).is_none(), "{tag} has {id} twice");
        }
    }
    messages
}

#[test]
fn each_language_has_just_the_english_messages_with_their_variables() {
    let english = messages(ENGLISH);
    for (tag, _) in LANGUAGES {
        let own = messages(tag);
        let differs = |id: &&String| english.get(*id) != own.get(*id);
        let faults: BTreeSet<_> = english.keys().chain(own.keys()).filter(differs).collect();
        assert!(
            faults.is_empty(),
            "in {tag} these are missing, unknown or have other variables: {faults:?}"
        );
    }
}

/// Each call of the macro: its id, and the names of its variables.
fn calls<'a>(code: &'a str, opening: &str) -> Vec<(&'a str, BTreeSet<String>)> {
    let call = |(start, _): (usize, &str)| {
        (!code[..start].ends_with(|c: char| c.is_alphanumeric())).then_some(())?;
        let (id, rest) =
            code[start + opening.len()..].trim_start().strip_prefix('"')?.split_once('"')?;
        let (mut depth, mut names) = (0, BTreeSet::new());
        for (index, c) in rest.char_indices() {
            match c {
                '(' | '[' | '{' => depth += 1,
                ')' if depth == 0 => break,
                ')' | ']' | '}' => depth -= 1,
                ',' if depth == 0 => {
                    let name = rest[index + 1..]
                        .trim_start()
                        .split(|c: char| !c.is_alphanumeric() && c != '_')
                        .next();
                    names.extend(name.filter(|it| !it.is_empty()).map(str::to_owned));
                }
                _ => {}
            }
        }
        Some((id, names))
    };
    code.match_indices(opening).filter_map(call).collect()
}

#[test]
fn the_code_uses_every_message_and_gives_it_its_variables() {
    let code = ["src", "crates/links/src", "crates/model/src", "crates/words/src"]
        .map(|it| read_all(it, "rs"))
        .concat();
    let code: String = code
        .lines()
        .filter(|it| !it.trim_start().starts_with("//"))
        .flat_map(|it| [it, "\n"])
        .collect();
    let (english, mut used) = (messages(ENGLISH), BTreeSet::from(["language-name"]));
    for (id, variables) in calls(&code, "t!(") {
        assert_eq!(english.get(id), Some(&variables), "{id}");
        used.insert(id);
    }
    // A family's ids are made as the program runs, so its pattern stands for all that fit it.
    let mut families: Vec<_> = calls(&code, "by_id!(").into_iter().map(|it| it.0).collect();
    families.push("count-{unit}");
    let fits = |id: &str, family: &str| {
        let mut parts = family.split(['{', '}']).step_by(2);
        id.starts_with(parts.next().unwrap()) && parts.all(|part| id.contains(part))
    };
    let is_used = |id: &str| used.contains(id) || families.iter().any(|family| fits(id, family));
    assert_eq!(Vec::from_iter(english.keys().filter(|id| !is_used(id))), [""; 0]);
}

#[test]
fn plurals_and_numbers_follow_the_language() {
    let cells = || {
        [1_u32, 2, 5, 22, 1024, 549_946].map(|it| t!("count-cell", count = number(it))).join("; ")
    };
    assert_eq!(cells(), "1 cell; 2 cells; 5 cells; 22 cells; 1,024 cells; 549,946 cells");
    set_language("pl", source_of("pl"));
    assert_eq!(
        cells(),
        "1 komórka; 2 komórki; 5 komórek; 22 komórki; 1024 komórki; 549\u{A0}946 komórek"
    );
    assert_eq!(
        t!("count-cell", count = number(u64::MAX)),
        format!("{} komórek", grouped(u64::MAX))
    );
}

#[test]
fn a_message_that_is_missing_or_broken_is_in_english() {
    set_language("es", "tab-life = Vida\ntab-learn = { $nothing }\ncount-cell = { oops".to_owned());
    assert_eq!(
        [t!("tab-life"), t!("tab-learn"), t!("tab-tictactoe")],
        ["Vida", "Learn", "Tic-tac-toe"]
    );
    assert_eq!(t!("count-cell", count = number(2_u8)), "2 cells");
}

#[test]
fn the_first_wish_that_can_be_met_is_chosen() {
    assert_eq!(choose(["fr", "es-MX", "en"]), Some("es"));
    assert_eq!(
        [choose(["zh-CN"]), choose(["EN_gb"]), choose(["tlh"])],
        [Some("zh-Hans"), Some("en"), None]
    );
}
