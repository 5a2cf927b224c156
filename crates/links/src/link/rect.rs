//! Rectangles of cells, written `left top width height`, and single cells.

use gridplay_life::{Bounds, LIMIT, Point};
use gridplay_protocol::geometry;

/// Reads `left top width height`.
pub fn parse_rect(text: &str) -> Result<Bounds, &'static str> {
    let [left, top, width, height] =
        whole_numbers(text).ok_or("use four whole numbers: left top width height")?;
    if width < 1 || height < 1 {
        return Err("the width and the height must be at least 1");
    }
    let space = -i128::from(LIMIT)..=i128::from(LIMIT);
    let last = |first: i128, length: i128| first.saturating_add(length - 1);
    if ![left, top, last(left, width), last(top, height)].iter().all(|it| space.contains(it)) {
        return Err("it must lie within 2^62 cells of the origin");
    }
    Ok(geometry::bounds_at(Point::new(left as i64, top as i64), width as u64, height as u64))
}

/// Reads the column or the row of a cell.
pub fn parse_coordinate(text: &str) -> Result<i64, &'static str> {
    let number = whole_numbers(text).filter(|[number]| number.abs() <= LIMIT.into());
    number.map(|[number]| number as i64).ok_or("use a whole number within 2^62 of zero")
}

/// Reads a line of `x,y` or `x,y,state` for each cell. A state that is left out is 1.
pub fn parse_points(text: &str) -> Result<Vec<(Point, u8)>, String> {
    let point = |line: &str| {
        let cell = |x, y| Ok::<_, &str>(Point::new(parse_coordinate(x)?, parse_coordinate(y)?));
        match line.split(',').collect::<Vec<_>>()[..] {
            [x, y] => Ok((cell(x, y)?, 1)),
            [x, y, state] => Ok((cell(x, y)?, crate::parse_state(state)?)),
            _ => Err("use [x, y] or [x, y, state]"),
        }
    };
    let describe = |line: &str, cause| format!("The point [{line:.40}] cannot be used: {cause}.");
    text.lines().map(|line| point(line).map_err(|cause| describe(line, cause))).collect()
}

/// Writes `left top width height`.
pub fn write_rect(rect: Bounds) -> String {
    let Point { x, y } = rect.top_left();
    format!("{x} {y} {} {}", rect.width(), rect.height())
}

/// Exactly `N` numbers. A plus parts them too, since that is how a form writes a space in a link.
pub(crate) fn whole_numbers<const N: usize>(text: &str) -> Option<[i128; N]> {
    let is_separator = |c: char| c.is_ascii_whitespace() || matches!(c, ',' | '+');
    let mut words = text.split(is_separator).filter(|word| !word.is_empty());
    let mut numbers = [0; N];
    for number in &mut numbers {
        let thousandths = crate::link::decimal::parse(words.next()?).filter(|it| it % 1000 == 0)?;
        *number = thousandths / 1000;
    }
    words.next().is_none().then_some(numbers)
}
