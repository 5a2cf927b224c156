//! Writes a rule in its canonical spelling: the plainest notation that can express it.

use std::fmt;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::{CENTRE, Neighbourhood, Rule, RuleTable, hensel};

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(counts) = self.counts() {
            let (births, survivals) = (digits(counts.births), digits(counts.survivals));
            write!(f, "B{births}/S{survivals}{}", self.neighbourhood.suffix())?;
        } else if self.neighbourhood == Neighbourhood::Moore && is_isotropic(&self.table) {
            write!(f, "B{}/S{}", lettered(&self.table, 0), lettered(&self.table, CENTRE))?;
        } else if let Some(number) = self.wolfram_number() {
            write!(f, "W{number}")?;
        } else {
            write!(f, "MAP{}", self.map_digits())?;
        }
        self.grid.map_or(Ok(()), |grid| write!(f, ":{grid}"))
    }
}

impl Rule {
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

fn is_isotropic(table: &RuleTable) -> bool {
    (0..RuleTable::SIZE).all(|cells| {
        hensel::symmetries(cells).iter().all(|&image| table.get(image) == table.get(cells))
    })
}

fn lettered(table: &RuleTable, centre: usize) -> String {
    let mut list = String::new();
    for count in 0..=8 {
        let letters = |wanted: bool| -> String {
            let matching =
                hensel::shapes(count).filter(|(_, cells)| table.get(cells | centre) == wanted);
            matching.map(|(letter, _)| letter).collect()
        };
        let (present, absent) = (letters(true), letters(false));
        let is_listed = match count {
            0 => table.get(centre),
            8 => table.get(Neighbourhood::Moore.mask() | centre),
            _ => !present.is_empty(),
        };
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
