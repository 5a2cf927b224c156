//! Numbers to three decimal places, held as thousandths.
//!
//! A float could not hold a coordinate of 2^62 exactly.

pub fn parse(text: &str) -> Option<i128> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let (units, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let are_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let is_number = are_digits(units)
        && are_digits(decimals)
        && units.len() <= 20
        && !matches!(digits, "" | ".");
    let thousandths = units.bytes().chain(decimals.bytes().chain([b'0'; 3]).take(3));
    is_number
        .then(|| sign * thousandths.fold(0, |value, digit| value * 10 + i128::from(digit - b'0')))
}

pub fn write(thousandths: i128) -> String {
    let (sign, size) = (if thousandths < 0 { "-" } else { "" }, thousandths.unsigned_abs());
    let text = format!("{sign}{}.{:03}", size / 1000, size % 1000);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
