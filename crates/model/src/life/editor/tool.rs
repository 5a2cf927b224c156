//! The tools of the toolbar.

use gridplay_words::t;

/// What dragging does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Tool {
    #[default]
    Pan,
    Draw,
    Erase,
    Select,
    Why,
}

impl Tool {
    pub fn label(self) -> &'static str {
        match self {
            Self::Pan => t!("tool-pan"),
            Self::Draw => t!("tool-draw"),
            Self::Erase => t!("tool-erase"),
            Self::Select => t!("tool-select"),
            Self::Why => t!("tool-why"),
        }
    }
}
