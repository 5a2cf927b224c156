//! How fast a universe plays.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// It is written in links and attributes as `15`, `2^10` or `max`, and ordered as the ladder is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Speed {
    /// Single generations, from 1 to 60 a second.
    PerSecond(u8),
    /// The longest stride that keeps the picture moving.
    Max,
    /// 2^n generations at a time, up to 60 times a second.
    Stride(u8),
}

impl Speed {
    const MAX_STRIDE_LOG: u8 = 48;

    /// The speeds on offer, slowest first.
    pub fn ladder() -> impl Iterator<Item = Self> {
        let strides = (1..=12).chain((16..=Self::MAX_STRIDE_LOG).step_by(4)).map(Self::Stride);
        [1, 2, 4, 8, 15, 30, 60].map(Self::PerSecond).into_iter().chain([Self::Max]).chain(strides)
    }

    /// The next speed up the ladder, which this one need not be on.
    #[must_use]
    pub fn faster(self) -> Self {
        Self::ladder().find(|speed| *speed > self).unwrap_or(self)
    }

    /// The next speed down the ladder.
    #[must_use]
    pub fn slower(self) -> Self {
        Self::ladder().filter(|speed| *speed < self).last().unwrap_or(self)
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
            |digits: &str, max| digits.parse().ok().filter(|number| (1..=max).contains(number));
        let speed = match text.strip_prefix("2^") {
            Some(log) => up_to(log, Self::MAX_STRIDE_LOG).map(Self::Stride),
            None if text == "max" => Some(Self::Max),
            None => up_to(text, 60).map(Self::PerSecond),
        };
        speed.ok_or("use 1 to 60 generations a second, a step from 2^1 to 2^48, or max")
    }
}

#[cfg(test)]
mod tests {
    use super::Speed::{Max, PerSecond, Stride};

    #[test]
    fn a_speed_between_rungs_steps_to_its_neighbours() {
        assert_eq!([Stride(14).slower(), Stride(14).faster()], [Stride(12), Stride(16)]);
        assert_eq!(
            [PerSecond(45).slower(), PerSecond(45).faster()],
            [PerSecond(30), PerSecond(60)]
        );
        assert_eq!([Max.slower(), Max.faster()], [PerSecond(60), Stride(1)]);
        assert_eq!([PerSecond(1).slower(), Stride(48).faster()], [PerSecond(1), Stride(48)]);
    }
}
