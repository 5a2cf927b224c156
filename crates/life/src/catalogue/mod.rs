//! Classic patterns of Conway's Life. A test runs each one and checks what is claimed of it.
//!
//! ```
//! let gun = gridplay_life::catalogue::find("Gosper gun").unwrap();
//! assert_eq!(gun.pattern().cells.population(), 36);
//! ```

mod entries;

use crate::pattern::Pattern;
use crate::speed::speed;

/// One classic pattern.
#[derive(Debug)]
pub struct Entry {
    id: &'static str,
    name: &'static str,
    pub(crate) claim: Claim,
    discoverer: Option<&'static str>,
    description: &'static str,
    /// In any format that [`Pattern`] reads.
    cells: &'static str,
}

/// A speed is so many `cells` in each `period`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Claim {
    StillLife,
    Oscillator { period: u64 },
    Spaceship { period: u64, cells: u64 },
    Gun { period: u64 },
    Puffer { period: u64, cells: u64 },
    Methuselah { lifespan: u64 },
}

/// Every entry, grouped by kind.
pub fn entries() -> &'static [Entry] {
    entries::ALL
}

/// The entry with this id or name. Case, spaces and punctuation do not matter.
pub fn find(name: &str) -> Option<&'static Entry> {
    let letters = |text: &str| -> String {
        text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
    };
    entries().iter().find(|entry| [entry.id, entry.name].map(letters).contains(&letters(name)))
}

impl Entry {
    /// The name for links and commands, which never changes: `gosper-gun`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The name for people: `Gosper glider gun`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Who found it, where that is known.
    pub fn discoverer(&self) -> Option<&'static str> {
        self.discoverer
    }

    /// One sentence about it.
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// What it is, in a few words: `Gun, period 30`.
    pub fn kind(&self) -> String {
        match self.claim {
            Claim::StillLife => "Still life".to_owned(),
            Claim::Oscillator { period } => format!("Oscillator, period {period}"),
            Claim::Spaceship { period, cells } => {
                format!("Spaceship, {}", speed(period, cells as i64, 0))
            }
            Claim::Gun { period } => format!("Gun, period {period}"),
            Claim::Puffer { period, cells } => {
                format!("Puffer, {}", speed(period, cells as i64, 0))
            }
            Claim::Methuselah { lifespan } => format!("Methuselah, {lifespan} generations"),
        }
    }

    /// The cells at the origin, with the name, the discoverer and the description.
    pub fn pattern(&self) -> Pattern {
        Pattern {
            name: Some(self.name.to_owned()),
            author: self.discoverer.map(str::to_owned),
            comments: vec![self.description.to_owned()],
            ..self.cells.parse().unwrap_or_else(|_| unreachable!("a test reads every entry"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Analysis, Bounds, Point, Universe, Verdict};

    /// A puffer's head comes back further on, while its trail keeps growing.
    fn assert_puffs(pattern: &Pattern, period: u64, cells: u64) {
        let mut universe = Universe::new(pattern).unwrap();
        let [before, after] = [0, period].map(|extra| {
            universe.run_to(6000 + extra).unwrap();
            universe.cells()
        });
        let (distance, bounds) = (cells as i64, before.bounds().unwrap());
        let head_returns = Point::default().around().into_iter().any(|way| {
            let tip = before
                .to_points()
                .into_iter()
                .max_by_key(|cell| cell.x * way.x + cell.y * way.y)
                .unwrap();
            let head = Bounds::spanning(
                Point::new(tip.x - 12, tip.y - 12),
                Point::new(tip.x + 12, tip.y + 12),
            );
            let moved_back = after.moved(-way.x * distance, -way.y * distance).unwrap();
            moved_back.inside(head) == before.inside(head) && before.inside(head).population() > 9
        });
        assert!(head_returns && bounds.width().max(bounds.height()) > 400, "{:?}", pattern.name);
        assert!(after.population() > before.population(), "{:?}", pattern.name);
    }

    #[test]
    fn every_entry_does_what_is_claimed() {
        assert!(entries().len() >= 40);
        for entry in entries() {
            assert!(
                [entry.id, entry.name].iter().all(|name| std::ptr::eq(find(name).unwrap(), entry))
            );
            if let Claim::Puffer { period, cells } = entry.claim {
                assert_puffs(&entry.pattern(), period, cells);
                continue;
            }
            let found = match Analysis::new(&entry.pattern()).finish() {
                Verdict::StillLife => Claim::StillLife,
                Verdict::Oscillator { period } => Claim::Oscillator { period },
                Verdict::Spaceship { period, dx, dy } => {
                    Claim::Spaceship { period, cells: dx.abs().max(dy.abs()) as u64 }
                }
                Verdict::Gun { period } => Claim::Gun { period },
                Verdict::Dies { at } | Verdict::Settles { at, .. } => {
                    Claim::Methuselah { lifespan: at }
                }
                Verdict::Unknown => panic!("{} is unknown", entry.id),
            };
            assert_eq!(found, entry.claim, "{}", entry.id);
        }
    }
}
