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
        /// The first generation with no cells, from the pattern's own on.
        at: u64,
    },
    /// It becomes periodic objects that never meet.
    Settles {
        /// The first generation that holds only those objects, from the pattern's own on.
        at: u64,
        /// Each kind of object, by catalogue name or else apgcode, and how many; commonest first.
        objects: Vec<(String, usize)>,
    },
    /// None of these was proved within the limits.
    Unknown,
    /// It travels, and leaves a trail in which some objects stay where they are.
    Puffer {
        /// The generations between repeats of the engine and what it leaves.
        period: u64,
        /// How far it moves to the right in that time.
        dx: i64,
        /// How far it moves down.
        dy: i64,
    },
    /// It travels, and leaves only spaceships.
    Rake {
        /// The generations between repeats of the engine and what it leaves.
        period: u64,
        /// How far it moves to the right in that time.
        dx: i64,
        /// How far it moves down.
        dy: i64,
    },
    /// The whole of it comes to repeat, and no census could be taken, as under a rule with more states.
    Cycles {
        /// The first generation that is repeated.
        at: u64,
        /// The generations between repeats, which is 1 if it is still.
        period: u64,
        /// How far it moves to the right in that time.
        dx: i64,
        /// How far it moves down.
        dy: i64,
    },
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
            &Self::Spaceship { period, dx, dy } => write_traveller(f, "spaceship", period, dx, dy),
            &Self::Puffer { period, dx, dy } => write_traveller(f, "puffer", period, dx, dy),
            &Self::Rake { period, dx, dy } => write_traveller(f, "rake", period, dx, dy),
            Self::Gun { period } => write!(f, "A gun of period {period}."),
            Self::Dies { at: 0 } => write!(f, "There are no live cells."),
            Self::Dies { at } => write!(f, "It dies at generation {at}."),
            Self::Settles { at, objects } => {
                let objects = list(&mut objects.iter().map(|(id, count)| (id.as_str(), *count)));
                match at {
                    0 => write!(f, "A collection of objects that never meet: {objects}."),
                    _ => write!(f, "It settles at generation {at} into {objects}."),
                }
            }
            &Self::Cycles { at, period, dx, dy } => {
                // The sentence for any periodic object begins with "A" or "An".
                let object = Self::periodic(period, dx, dy).to_string();
                write!(f, "From generation {at} it is a{}", object.trim_start_matches('A'))
            }
            Self::Unknown => write!(f, "Unknown: it was not seen to repeat, settle or die."),
        }
    }
}

/// Such as `6 × block, 2 × pond`.
pub(super) fn list(objects: &mut dyn Iterator<Item = (&str, usize)>) -> String {
    objects.map(|(id, count)| format!("{count} × {id}")).collect::<Vec<_>>().join(", ")
}

fn write_traveller(
    f: &mut fmt::Formatter<'_>,
    kind: &str,
    period: u64,
    dx: i64,
    dy: i64,
) -> fmt::Result {
    let (heading, speed) = (heading(dx, dy), speed(period, dx, dy));
    write!(f, "A {kind} of period {period}, moving {heading} at {speed}.")
}

fn heading(dx: i64, dy: i64) -> String {
    let way = |offset: i64, names: [&'static str; 2]| {
        (offset != 0).then(|| names[usize::from(offset > 0)])
    };
    let ways: Vec<_> =
        [way(dy, ["up", "down"]), way(dx, ["left", "right"])].into_iter().flatten().collect();
    ways.join(" and ")
}
