//! Writes a rule in its canonical spelling: the plainest notation that can express it.

use std::fmt;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::{CENTRE, Family, Neighbourhood, Rule, RuleTable, hensel};

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = self.neighbourhood.suffix();
        match (self.family(), self.lists()) {
            (Family::Larger(text) | Family::Table(text), _) => f.write_str(text),
            (Family::Generations { states }, Some([births, survivals])) => {
                write!(f, "{survivals}/{births}/{states}{suffix}")
            }
            (Family::Generations { states }, None) => {
                write!(f, "MAP{}/{states}", self.map_digits())
            }
            (Family::Marked(_), _) if self.table == Self::default().table => f.write_str("Life"),
            (_, Some([births, survivals])) => write!(f, "B{births}/S{survivals}{suffix}"),
            (_, None) => match self.wolfram_number() {
                Some(number) => write!(f, "W{number}"),
                None => write!(f, "MAP{}", self.map_digits()),
            },
        }?;
        self.marking().map_or(Ok(()), |marking| marking.fmt(f))?;
        self.grid.map_or(Ok(()), |grid| write!(f, ":{grid}"))
    }
}

impl Rule {
    /// The births and the survivals, if digits and letters can give them.
    fn lists(&self) -> Option<[String; 2]> {
        let (table, near) = (&self.table, self.neighbourhood);
        if let Some(counts) = table.counts(near) {
            return Some([counts.births, counts.survivals].map(digits));
        }
        (near != Neighbourhood::VonNeumann && is_isotropic(table, near))
            .then(|| [0, CENTRE].map(|centre| lettered(table, centre, near)))
    }

    fn wolfram_number(&self) -> Option<u8> {
        let number = (1..8).map(|above| u8::from(self.table.get(above << 6)) << above).sum();
        (self.neighbourhood == Neighbourhood::Moore && RuleTable::wolfram(number) == self.table)
            .then_some(number)
    }

    fn map_digits(&self) -> String {
        let mut bytes = vec![0; (1 << self.neighbourhood.map_order().len()) / 8];
        for cells in (0..RuleTable::SIZE).filter(|&cells| self.table.get(cells)) {
            let index = self.neighbourhood.map_index(cells);
            bytes[index / 8] |= 0x80 >> (index % 8);
        }
        STANDARD_NO_PAD.encode(bytes)
    }
}

fn digit(count: u32) -> char {
    char::from(b'0' + count as u8)
}

fn digits(list: u16) -> String {
    (0..=8).filter(|count| list >> count & 1 == 1).map(digit).collect()
}

fn is_isotropic(table: &RuleTable, near: Neighbourhood) -> bool {
    (0..RuleTable::SIZE).all(|cells| {
        hensel::symmetries(cells, near).all(|image| table.get(image) == table.get(cells))
    })
}

fn lettered(table: &RuleTable, centre: usize, near: Neighbourhood) -> String {
    let mut list = String::new();
    for count in 0..=near.size() {
        let letters = |wanted: bool| -> String {
            let matching = hensel::shapes(count, near)
                .filter(|(_, cells)| table.get(cells | centre) == wanted);
            matching.map(|(letter, _)| letter).collect()
        };
        let (present, absent) = (letters(true), letters(false));
        let has_count = |cells: &usize| cells & !near.mask() == 0 && cells.count_ones() == count;
        let is_listed =
            (0..RuleTable::SIZE).filter(has_count).any(|cells| table.get(cells | centre));
        if is_listed {
            list.push(digit(count));
            if absent.len() + 1 < present.len() && !absent.is_empty() {
                list.push('-');
                list.push_str(&absent);
            } else if !absent.is_empty() {
                list.push_str(&present);
            }
        }
    }
    list
}
