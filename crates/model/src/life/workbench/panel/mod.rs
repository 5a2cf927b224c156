//! The side panel: which tab is open, and what has been typed for each.

pub mod about;
pub mod explorer;
pub mod gallery;
pub mod graph;
pub mod rule_gallery;
pub mod soups;
pub mod time;
pub mod verdict;

use gridplay_protocol::life::Edit;
use gridplay_words::t;

use crate::context::Context;
use crate::host::Effect;
use crate::life::board::RemoteBoard;
use crate::life::editor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Patterns,
    Edit,
    Explore,
    Rules,
    Settings,
    Share,
    Kept,
    Search,
    Keys,
    About,
}

#[derive(Clone, Debug)]
pub enum Action {
    Show(Tab),
    Close,
    /// Closes the panel, or opens it on Patterns. Share has its own button, so from there it goes to Patterns.
    Toggle,
    TypeLabel(String),
    PlaceLabel,
    TypeRule(String),
    UseTypedRule,
    UseRule(String),
    /// Uses the rule of a card in the gallery, on the present grid.
    ApplyCard(String),
}

#[derive(Default)]
pub struct Panel {
    tab: Option<Tab>,
    label_text: String,
    typed_rule: Option<TypedRule>,
}

/// The text in the rule's field, and the rule that was in force when it was typed. The text is
/// dropped when the rule changes.
struct TypedRule {
    text: String,
    over: String,
}

impl Panel {
    pub fn label_text(&self) -> &str {
        &self.label_text
    }

    pub fn tab(&self) -> Option<Tab> {
        self.tab
    }

    pub fn typed_rule(&self) -> Option<&str> {
        self.typed_rule.as_ref().map(|typed| typed.text.as_str())
    }

    pub fn handle(
        &mut self,
        action: Action,
        board: &mut RemoteBoard,
        cx: &mut Context<impl From<Action> + From<editor::Action>>,
    ) {
        match action {
            Action::Toggle if self.tab.is_none_or(|tab| tab == Tab::Share) => {
                self.tab = Some(Tab::Patterns)
            }
            Action::Show(tab) => self.tab = Some(tab),
            Action::Close | Action::Toggle => {
                self.tab = None;
                cx.effect(Effect::FocusCanvas);
            }
            Action::TypeRule(text) => {
                self.typed_rule = Some(TypedRule { text, over: board.rule().to_owned() });
            }
            Action::UseTypedRule => {
                let rule = self.typed_rule().unwrap_or(board.rule()).to_owned();
                board.edit(Edit::SetRule(rule), cx);
            }
            Action::UseRule(rule) => {
                self.typed_rule = None;
                board.set_rule(rule, cx);
            }
            Action::ApplyCard(rule) => {
                self.typed_rule = None;
                board.edit(Edit::SetRuleOnGrid(rule), cx);
            }
            Action::TypeLabel(text) => self.label_text = text,
            Action::PlaceLabel if self.label_text.trim().is_empty() => {
                cx.notices.fail(t!("label-needs-words"));
            }
            Action::PlaceLabel => {
                cx.notices.clear();
                cx.follow_up(editor::Action::AimLabel(std::mem::take(&mut self.label_text)));
                cx.effect(Effect::FocusCanvas);
            }
        }
    }

    pub fn settle(&mut self, board: &RemoteBoard) {
        self.typed_rule.take_if(|typed| typed.over != board.rule());
    }
}
