//! What a pattern turned out to be.

use std::fmt;

use crate::speed::speed;

/// What a pattern is. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It never changes.
    StillLife,
    /// It repeats in place.
    Oscillator {
        /// The generations between repeats.
        period: u64,
    },
    /// It repeats elsewhere.
    Spaceship {
        /// The generations between repeats.
        period: u64,
        /// How far it moves to the right in that time.
        dx: i64,
        /// How far it moves down.
        dy: i64,
    },
    /// It stays in place and sends out spaceships for ever.
    Gun {
        /// The generations between shots.
        period: u64,
    },
    /// Nothing is left.
    Dies {
        /// The first generation with no cells.
        at: u64,
    },
    /// It becomes periodic objects that never meet.
    Settles {
        /// The first generation that holds only those objects.
        at: u64,
        /// Each kind of object, by catalogue name or else apgcode, and how many; commonest first.
        objects: Vec<(String, usize)>,
    },
    /// None of these was proved within the limits.
    Unknown,
}

impl Verdict {
    pub(super) fn periodic(period: u64, dx: i64, dy: i64) -> Self {
        match (period, dx, dy) {
            (1, 0, 0) => Self::StillLife,
            (_, 0, 0) => Self::Oscillator { period },
            _ => Self::Spaceship { period, dx, dy },
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::StillLife => write!(f, "A still life: it never changes."),
            Self::Oscillator { period } => write!(f, "An oscillator of period {period}."),
            &Self::Spaceship { period, dx, dy } => {
                write!(
                    f,
                    "A spaceship of period {period}, moving {} at {}.",
                    heading(dx, dy),
                    speed(period, dx, dy)
                )
            }
            Self::Gun { period } => write!(f, "A gun of period {period}."),
            Self::Dies { at } => write!(f, "It dies at generation {at}."),
            Self::Settles { at, objects } => {
                let counts: Vec<_> =
                    objects.iter().map(|(name, count)| format!("{count} × {name}")).collect();
                write!(f, "It settles at generation {at} into {}.", counts.join(", "))
            }
            Self::Unknown => write!(f, "Unknown: it was not seen to repeat, settle or die."),
        }
    }
}

fn heading(dx: i64, dy: i64) -> String {
    let way = |offset: i64, names: [&'static str; 2]| {
        (offset != 0).then(|| names[usize::from(offset > 0)])
    };
    let ways: Vec<_> =
        [way(dy, ["up", "down"]), way(dx, ["left", "right"])].into_iter().flatten().collect();
    ways.join(" and ")
}
