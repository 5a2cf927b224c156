//! Codes of challenges and of answers.
#![cfg(test)]

use gridplay_life::challenge::{Goal, Score};
use gridplay_links::{Address, Challenge, Damaged, HandIn, HandedAnswer, Progress, Query};
use proptest::prelude::*;

const OPTIONS: &str = "board=2o%242o!&area=-2 -2 6 6&cells=2&goal=becomes&objects=4 beehives&at-least=3&within=100&title=Bees %26 <b>&text=Zzz&hints=One%0ATwo&star=2&proved";

fn hand_in(name: &str) -> HandIn {
    let answer = HandedAnswer {
        challenge: "still".to_owned(),
        answer: "s0.1.7.8".parse().unwrap(),
        hints: 1,
    };
    HandIn { name: name.to_owned(), lessons: Some(9), answers: vec![answer] }
}

#[test]
fn a_challenge_of_version_1_opens_whole() {
    let challenge = Challenge::from_code(include_str!("fixtures/challenge-1.txt")).unwrap();
    assert_eq!(Ok(&challenge), Challenge::of(&Query::parse(OPTIONS)).as_ref());
    let terms = challenge.terms();
    assert_eq!(terms.goal, Goal::Becomes(vec![("beehives".to_owned(), 4)]));
    assert_eq!(
        (terms.max_cells, terms.at_least, terms.generations, terms.score),
        (2, 3, 100, Score::FewestCells)
    );
    assert_eq!(
        (&*challenge.title, challenge.hints.len(), challenge.star),
        ("Bees & <b>", 2, Some(2))
    );
    // Progress is kept under the id.
    assert_eq!(challenge.id(), "0e74e49ee566bf3c");
    assert_eq!(Challenge::from_code(&challenge.code()), Ok(challenge));
}

#[test]
fn a_hand_in_of_version_1_opens_whole() {
    assert_eq!(HandIn::find_all(include_str!("fixtures/hand-in-1.txt")), [Ok(hand_in("Zoë K."))]);
}

#[test]
fn progress_of_version_2_opens_whole() {
    let text = include_str!("fixtures/progress-2.txt").trim();
    let (progress, key) = (Progress::parse(text).unwrap(), Progress::key_of("zoë"));
    assert_eq!(progress.text(&format!("{key}:name")), Some("Zoë"));
    assert_eq!((progress.get(&format!("{key}:still")), &*progress.to_string()), (Some(4), text));
}

#[test]
fn a_challenge_past_a_limit_is_refused_by_name() {
    for (option, cause) in [
        ("area=0 0 21 5", "at most 20 squares"),
        ("cells=401", "1 to 400"),
        ("within=10001", "1 to 10,000"),
        ("within=1e30", "1 to 10,000"),
        ("view=0 0 900 9", "200 × 200"),
        ("goal=reaches&place=4000000 0 1 1", "200 × 200"),
    ] {
        let code = Challenge::pack(&Query::parse(&format!("{OPTIONS}&{option}")));
        assert!(Challenge::from_code(&code).unwrap_err().contains(cause), "{option}");
    }
    let bomb = Challenge::pack(&Query::parse(&format!("{OPTIONS}&x={}", "a".repeat(300_000))));
    assert!(Challenge::from_code(&bomb).unwrap_err().contains("more than a challenge may"));
    assert!(Challenge::from_code("c2.abc").unwrap_err().contains("newer version"));
}

#[test]
fn a_code_that_is_cut_or_changed_never_opens_as_something_else() {
    let code = include_str!("fixtures/challenge-1.txt").trim();
    let whole = Challenge::from_code(code).unwrap();
    for at in code.find("c1.").unwrap()..code.len() {
        for damaged in [
            code[..at].to_owned(),
            format!("{}{}", &code[..at], &code[at + 1..]),
            format!("{}Q{}", &code[..at], &code[at + 1..]),
        ] {
            assert!(Challenge::from_code(&damaged).ok().is_none_or(|it| it == whole), "{damaged}");
        }
    }
}

#[test]
fn hand_ins_are_found_in_mail_and_a_damaged_one_is_named() {
    let link = |name| {
        format!(
            "https://gridplay2.example.org/{}",
            Address::in_learn("answers", &hand_in(name).code())
        )
    };
    let (wrapped, cut) = (link("小明"), link("Łucja Żółć"));
    let (start, end) = wrapped.split_at(wrapped.len() - 20);
    let text = format!(
        "Here is mine: <{}>. Bye!\r\n> {start}\r\n> {end}\r\n{}\n{} thanks\n#/learn?answers=grid\ngridplay7.Eve.x",
        link("Ann"),
        &cut[..cut.len() - 9],
        hand_in("Dee").code(),
    );
    let damaged =
        |line, name: &str, is_newer| Err(Damaged { line, name: name.to_owned(), is_newer });
    let expected = [
        Ok(hand_in("Ann")),
        Ok(hand_in("小明")),
        damaged(4, "Łucja Żółć", false),
        Ok(hand_in("Dee")),
        damaged(6, "", false),
        damaged(7, "Eve", true),
    ];
    assert_eq!(HandIn::find_all(&text), expected);
}

proptest! {
    #[test]
    fn any_name_comes_back_from_any_text(name in "\\PC{1,50}", before in "[ -~]{0,20}", after in "\\PC{0,20}") {
        let sent = hand_in(&HandIn::tidy_name(&name));
        let link = Address::in_learn("answers", &sent.code());
        let text = format!("{before} {link} {after}");
        prop_assert!(HandIn::find_all(&text).contains(&Ok(sent)));
    }
}
