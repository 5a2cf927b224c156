//! The ways in which a pattern can behave.

use crate::speed::speed;

/// What a pattern does for the rest of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Behaviour {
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
        /// The first generation with no cells. It is never earlier than the pattern's own generation.
        at: u64,
    },
    /// It becomes periodic objects that never meet.
    Settles {
        /// The first generation that holds only those objects. It is never earlier than the
        /// pattern's own generation.
        at: u64,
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
    /// The whole pattern falls into a cycle, but it could not be split into objects. That is so under
    /// a rule with more states, for example.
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

impl Behaviour {
    /// What a pattern is that returns to its shape after `period`, moved by `dx` and `dy`.
    pub fn periodic(period: u64, dx: i64, dy: i64) -> Self {
        match (period, dx, dy) {
            (1, 0, 0) => Self::StillLife,
            (_, 0, 0) => Self::Oscillator { period },
            _ => Self::Spaceship { period, dx, dy },
        }
    }

    /// What such a pattern is called, such as `an oscillator of period 2`.
    pub(super) fn noun_phrase(self) -> Option<String> {
        let traveller = |noun: &str, period, dx, dy| {
            let (heading, speed) = (heading(dx, dy), speed(period, dx, dy));
            format!("a {noun} of period {period}, moving {heading} at {speed}")
        };
        Some(match self {
            Self::StillLife => "a still life: it never changes".to_owned(),
            Self::Oscillator { period } => format!("an oscillator of period {period}"),
            Self::Spaceship { period, dx, dy } => traveller("spaceship", period, dx, dy),
            Self::Puffer { period, dx, dy } => traveller("puffer", period, dx, dy),
            Self::Rake { period, dx, dy } => traveller("rake", period, dx, dy),
            Self::Gun { period } => format!("a gun of period {period}"),
            Self::Cycles { period, dx, dy, .. } => Self::periodic(period, dx, dy).noun_phrase()?,
            Self::Dies { .. } | Self::Settles { .. } | Self::Unknown => return None,
        })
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
