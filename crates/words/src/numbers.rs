//! Whole numbers, with their digits grouped as the language groups them.

use fluent_bundle::FluentValue;

use crate::{Argument, t};

/// A variable that a message can choose a plural by.
#[derive(Clone, Copy)]
pub struct Number(u128);

/// Makes a variable of a count.
pub fn number(count: impl TryInto<u128>) -> Number {
    Number(count.try_into().unwrap_or(0))
}

impl Argument for &Number {
    /// Fluent's numbers are floats, so one that they would round goes as text, and takes the default form.
    fn value(&self) -> FluentValue<'static> {
        if self.0 < 1 << 53 { (self.0 as f64).into() } else { grouped(self.0).into() }
    }
}

pub(crate) fn write<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(grouped(number.value as u128))
}

/// Such as `1,024` in English, or `10 240` in Polish.
pub fn grouped(number: impl Into<u128>) -> String {
    let mut text = number.into().to_string();
    if text.len() >= t!("fewest-grouped-digits").parse().unwrap_or(4) {
        for index in (1..text.len()).rev().skip(2).step_by(3) {
            text.insert_str(index, t!("between-digit-groups"));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_from_the_right() {
        assert_eq!(
            [0u64, 999, 1000, 123_456, 1_234_567].map(grouped),
            ["0", "999", "1,000", "123,456", "1,234,567"]
        );
    }
}
