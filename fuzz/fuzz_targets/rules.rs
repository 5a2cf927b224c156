//! A rule's canonical spelling is the same rule.
#![no_main]

use gridplay_life::space::CubicRule;
use gridplay_life::{Rule, parse_generation};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(rule) = text.parse::<Rule>() {
        assert_eq!(rule.to_string().parse(), Ok(rule));
    }
    if let Ok(rule) = text.parse::<CubicRule>() {
        assert_eq!(rule.to_string().parse(), Ok(rule));
    }
    let _ = parse_generation(text);
});
