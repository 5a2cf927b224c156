//! What this tab of the browser remembers of Learn over a reload: who is learning, how far a step has
//! come, and what a teacher has typed.

use gridplay_links::Query;

use crate::context::Context;
use crate::host::PageEffect;
use crate::storage::Slot;
use crate::tictactoe::lessons::Exercise;

pub const SLOT: Slot = Slot::Note("gridplay-learn-tab");

#[derive(Default)]
pub struct Note(Query);

impl Note {
    pub fn parse(text: &str) -> Self {
        Self(Query::parse(text))
    }

    /// An empty value removes its name. An iframe keeps the note only in memory.
    fn set<A>(&mut self, name: &str, value: &str, cx: &mut Context<A>) {
        if self.0.get(name).unwrap_or_default() != value {
            let mut change = Query::default();
            change.push(name, value);
            self.0 = std::mem::take(&mut self.0).with(&change);
            if cx.capabilities.has_learners {
                cx.effect(PageEffect::WriteText(SLOT, self.0.to_string()));
            }
        }
    }

    /// `None` if nobody has been asked yet. It is empty for a learner who gave no name.
    pub fn learner(&self) -> Option<&str> {
        self.0.get("learner")?.strip_prefix('=')
    }

    pub fn set_learner<A>(&mut self, name: Option<&str>, cx: &mut Context<A>) {
        self.set("learner", &name.map(|name| format!("={name}")).unwrap_or_default(), cx);
    }

    /// What was typed in the maker's form, if that was at this address.
    pub fn draft(&self, address: &Query) -> Option<Query> {
        let is_here = self.0.get("draft-of") == Some(&address.to_string());
        self.0.get("draft").filter(|_| is_here).map(Query::parse)
    }

    pub fn set_draft<A>(&mut self, address: &Query, draft: &Query, cx: &mut Context<A>) {
        self.set("draft", &draft.to_string(), cx);
        self.set("draft-of", &address.to_string(), cx);
    }

    /// The text in “Mark a class”.
    pub fn pasted(&self) -> &str {
        self.0.get("pasted").unwrap_or_default()
    }

    pub fn set_pasted<A>(&mut self, text: &str, cx: &mut Context<A>) {
        self.set("pasted", text, cx);
    }

    /// Takes `exercise` as far as it had come, if it is the step that was open.
    pub fn resume(&self, exercise: &mut Exercise) {
        let noted = self.0.get("work").and_then(|it| it.split_once(' '));
        if let Some((_, digits)) = noted.filter(|(step, _)| *step == exercise.step.id) {
            let work = digits.chars().filter_map(|it| Some(it.to_digit(10)? as usize));
            *exercise = Exercise::replayed(exercise.step, &work.collect::<Vec<_>>());
        }
    }

    /// It is noted as the step's id, and a digit for each pick.
    pub fn set_exercise<A>(&mut self, exercise: Option<&Exercise>, cx: &mut Context<A>) {
        let work = exercise.filter(|it| !it.work().is_empty()).map(|it| {
            let digits: String = it.work().iter().map(usize::to_string).collect();
            format!("{} {digits}", it.step.id)
        });
        self.set("work", &work.unwrap_or_default(), cx);
    }
}
