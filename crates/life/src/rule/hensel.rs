//! Hensel's letters, which name the arrangements of each number of neighbours.

use super::neighbourhood::Neighbourhood;

/// One arrangement of each shape for 1 to 4 neighbours, in octal: each digit is a row.
#[rustfmt::skip]
const SHAPES: [&[(char, usize)]; 4] = [
    &[('c', 0o400), ('e', 0o200)],
    &[('a', 0o600), ('c', 0o500), ('e', 0o240), ('i', 0o050), ('k', 0o410), ('n', 0o104)],
    &[('a', 0o640), ('c', 0o504), ('e', 0o250), ('i', 0o700), ('j', 0o340), ('k', 0o214),
      ('n', 0o540), ('q', 0o304), ('r', 0o450), ('y', 0o414)],
    &[('a', 0o740), ('c', 0o505), ('e', 0o252), ('i', 0o550), ('j', 0o254), ('k', 0o614),
      ('n', 0o704), ('q', 0o314), ('r', 0o650), ('t', 0o454), ('w', 0o344), ('y', 0o514),
      ('z', 0o154)],
];

const RING: usize = Neighbourhood::Moore.mask();

/// The letters of `count` neighbours in alphabetical order, each with one of its arrangements.
pub(super) fn shapes(count: u32) -> impl Iterator<Item = (char, usize)> {
    let (listed, complement) = match count as usize {
        count @ 1..=4 => (SHAPES[count - 1], 0),
        count @ 5..=7 => (SHAPES[7 - count], RING),
        _ => (&[][..], 0),
    };
    listed.iter().map(move |&(letter, cells)| (letter, cells ^ complement))
}

/// Every rotation and reflection of a 3 × 3 square.
pub(super) fn symmetries(cells: usize) -> [usize; 8] {
    std::array::from_fn(|symmetry| {
        (0..9).filter(|bit| cells >> bit & 1 == 1).fold(0, |image, bit| {
            let (x, y) = if symmetry & 4 == 0 { (bit % 3, bit / 3) } else { (bit / 3, bit % 3) };
            let x = if symmetry & 1 == 0 { x } else { 2 - x };
            let y = if symmetry & 2 == 0 { y } else { 2 - y };
            image | 1 << (y * 3 + x)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_arrangement_has_exactly_one_letter() {
        for cells in (1..RING).filter(|cells| cells & !RING == 0) {
            let letters =
                shapes(cells.count_ones()).filter(|&(_, shape)| symmetries(shape).contains(&cells));
            assert_eq!(letters.count(), 1, "{cells:03o}");
        }
    }
}
