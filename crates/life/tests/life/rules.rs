use gridplay_life::Rule;
use proptest::prelude::*;

use crate::support::{GRIDS, RULES, seeded};

#[test]
fn every_spelling_comes_to_the_canonical_one() {
    for (spellings, canonical) in [
        (
            &[
                "b3/s23",
                "S23/B3",
                "B3S23",
                "s23b3",
                "B3/23",
                "23/3",
                "32/33",
                "B3 / S23",
                "23B3",
                "3S23",
                "23/3/2",
                "B3/S23/C2",
                "g2b3s23",
                "Life",
                "Conway's Life",
                "Conway’s Game of Life",
                "B3/S23:",
                "B3/S23:T0,0",
            ][..],
            "B3/S23",
        ),
        (
            &[
                "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA==",
            ],
            "B3/S23",
        ),
        (&["3/23"], "B23/S3"),
        (&["LeapLife", "leap life"], "B2n3/S23-q"),
        (&["DryLife"], "B37/S23"),
        (&["tlife", "2-i34qB3"], "B3/S2-i34q"),
        (&["2x2", "125/36/2"], "B36/S125"),
        (&["Day & Night", "Day_and_Night"], "B3678/S34678"),
        (&["3-4 Life:T9,9"], "B34/S34:T9,9"),
        (&["B2", "/2", "Seeds"], "B2/S"),
        (&["b2ceikn_s12", "B2-a/S1ce2"], "B2-a/S12"),
        (&["B3-aceij/S"], "B3knqry/S"),
        (&["34/2h"], "B2/S34H"),
        (&["B3/S23:t30"], "B3/S23:T30,30"),
        (&["B3/S23:K30,20"], "B3/S23:K30,20*"),
    ] {
        for spelling in spellings {
            assert_eq!(spelling.parse::<Rule>().unwrap().to_string(), canonical, "{spelling}");
        }
    }
}

#[test]
fn canonical_spellings_are_kept() {
    let on_grids =
        GRIDS.iter().filter(|&&grid| grid != "K31*+1,20").map(|grid| format!("B3/S23:{grid}"));
    for rule in RULES.map(str::to_owned).into_iter().chain(on_grids) {
        assert_eq!(rule.parse::<Rule>().unwrap().to_string(), rule);
    }
}

#[test]
fn a_refusal_quotes_the_rule_and_names_the_cause() {
    for (rule, cause) in [
        ("23", "unknown rule"),
        ("2b", "unknown rule"),
        ("Conway--", "unknown rule"),
        ("Banks-I", "unknown rule"),
        ("B9/S23", "only 8 neighbours"),
        ("B5/S2V", "only 4 neighbours"),
        ("B1a/S", "no arrangement “a” of 1"),
        ("MAPabc", "base64"),
        ("W111", "even number"),
        ("B3/S23:Q5", "one of P, T, K, C and S"),
        ("B3/S23:S4,5", "must be square"),
        ("B3/S23:K0,5", "unbounded side"),
        ("B3/S23:T5+1,5+1", "only one pair"),
        ("3D4,5/5", "command line"),
    ] {
        let message = rule.parse::<Rule>().unwrap_err().to_string();
        assert!(message.contains(rule) && message.contains(cause), "{message}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_parses_survives_being_written(text in "[BbS]?[0-9aceik-]{0,5}[/_]?[sSb]?[0-8nq]{0,4}[VHé]?(:[PTKCS][0-9*+,-]{0,7})?") {
        if let Ok(rule) = text.parse::<Rule>() {
            prop_assert_eq!(rule.to_string().parse(), Ok(rule));
        }
    }
}
