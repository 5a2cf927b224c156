//! How fast a universe plays.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// It is written in links and attributes as `15`, `2^10` or `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    /// Single generations, from 1 to 60 a second.
    PerSecond(u8),
    /// 2^n generations at a time, up to 60 times a second.
    Stride(u8),
    /// The longest stride that keeps the picture moving.
    Max,
}

impl Speed {
    const LONGEST_STRIDE: u8 = 48;

    /// The speeds on offer, slowest first.
    pub fn ladder() -> impl Iterator<Item = Self> {
        let strides = (1..=12).chain((16..=Self::LONGEST_STRIDE).step_by(4)).map(Self::Stride);
        [1, 2, 4, 8, 15, 30, 60].map(Self::PerSecond).into_iter().chain([Self::Max]).chain(strides)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::PerSecond(15)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PerSecond(rate) => write!(f, "{rate}"),
            Self::Stride(log) => write!(f, "2^{log}"),
            Self::Max => f.write_str("max"),
        }
    }
}

impl FromStr for Speed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let up_to =
            |digits: &str, most| digits.parse().ok().filter(|number| (1..=most).contains(number));
        let speed = match text.strip_prefix("2^") {
            Some(log) => up_to(log, Self::LONGEST_STRIDE).map(Self::Stride),
            None if text == "max" => Some(Self::Max),
            None => up_to(text, 60).map(Self::PerSecond),
        };
        speed.ok_or("use 1 to 60 generations a second, a step from 2^1 to 2^48, or max")
    }
}
