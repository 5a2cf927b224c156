//! The option `controls`: which controls a Life figure has.

use std::fmt;

use strum::{Display, EnumString, VariantArray};

use crate::link::query::Query;

/// One control that a writer may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "each is named as the option spells it")]
pub enum Control {
    Play,
    Step,
    Back,
    Reset,
    Speed,
    Zoom,
    Timeline,
    Rule,
    States,
    Readout,
    Link,
}

/// A figure's controls.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Controls {
    /// The usual bar.
    #[default]
    Usual,
    /// `false`: only Play, which lies over the cells and shows when it is looked for.
    Hidden,
    /// Just these. The list is empty for `none`.
    Chosen(Vec<Control>),
}

impl Controls {
    pub(crate) fn of(query: &Query) -> Result<Self, String> {
        if query.get("controls").map(str::trim) == Some("none") {
            return Ok(Self::Chosen(Vec::new()));
        }
        if let Ok(is_shown) = query.flag("controls") {
            return Ok(if is_shown == Some(false) { Self::Hidden } else { Self::Usual });
        }
        let chosen = query.require("controls", |text| {
            let words = text.split([' ', '\n', '\t', ',', '+']).filter(|word| !word.is_empty());
            let control = |word: &str| {
                word.parse().map_err(|_| {
                    let all = Self::Chosen(Control::VARIANTS.to_vec());
                    format!("there is no control “{word:.20}”. Use false, none, or some of: {all}")
                })
            };
            words.map(control).collect::<Result<_, _>>()
        })?;
        Ok(Self::Chosen(chosen))
    }

    /// Whether `control` is one of them.
    pub fn has(&self, control: Control) -> bool {
        use Control::{Play, Rule, States, Timeline, Zoom};
        match self {
            Self::Usual => !matches!(control, Zoom | Timeline | Rule | States),
            Self::Hidden => control == Play,
            Self::Chosen(list) => list.contains(&control),
        }
    }
}

impl fmt::Display for Controls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usual => f.write_str("true"),
            Self::Hidden => f.write_str("false"),
            Self::Chosen(list) if list.is_empty() => f.write_str("none"),
            Self::Chosen(list) => {
                f.write_str(&list.iter().map(Control::to_string).collect::<Vec<_>>().join(" "))
            }
        }
    }
}
