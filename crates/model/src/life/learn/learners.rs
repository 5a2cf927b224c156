//! Who is learning, and each learner's progress.
//!
//! All learners share one stored [`Progress`](gridplay_links::Progress). Each name in it begins with
//! its learner's key and a colon. The names with no key are those of whoever gives no name.

use gridplay_links::{Answer, Challenge, HandIn, Progress};

use crate::context::Context;
use crate::life::challenge::attempt::{Attempt, Event, Standing};
use crate::progress_store::{Better, ProgressStore};

/// An answer to “Who is learning?”, or a change of mind.
#[derive(Clone, Debug)]
pub enum Choice {
    /// An empty name goes on without one.
    Name(String),
    AskAgain,
    /// Erases the present learner's progress.
    StartAgain,
    /// Erases every name and all progress.
    RemoveEveryone,
}

pub struct Learners {
    pub store: ProgressStore,
    /// `None` until someone has said who they are.
    name: Option<String>,
}

/// What the names of this learner's progress begin with. Capitals make no difference.
fn prefix_of(name: &str) -> String {
    if name.is_empty() {
        String::new()
    } else {
        format!("{}:", Progress::key_of(&name.to_lowercase()))
    }
}

fn is_owned_by(entry: &str, prefix: &str) -> bool {
    entry.strip_prefix(prefix).is_some_and(|rest| !rest.contains(':'))
}

impl Learners {
    pub fn new() -> Self {
        Self { store: ProgressStore::new("learn"), name: None }
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Everyone who has given a name, in alphabetical order.
    pub fn names(&self) -> Vec<String> {
        let entries = self.store.progress().entries().filter(|(entry, _)| entry.ends_with(":name"));
        let mut names: Vec<_> = entries.map(|(_, name)| name.to_owned()).collect();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    pub fn choose<A>(&mut self, choice: Choice, cx: &mut Context<A>) {
        match choice {
            Choice::Name(name) => self.set_name(&HandIn::tidy_name(&name), cx),
            Choice::AskAgain => self.name = None,
            Choice::StartAgain => {
                let (prefix, name) = (self.entry(""), self.entry("name"));
                let keep = move |it: &str| {
                    (it == name || !is_owned_by(it, &prefix)).then(|| it.to_owned())
                };
                self.store.change(move |progress| progress.rename(&keep), cx);
            }
            Choice::RemoveEveryone => {
                self.name = None;
                self.store.change(|progress| progress.rename(&|_| None), cx);
            }
        }
    }

    fn set_name<A>(&mut self, name: &str, cx: &mut Context<A>) {
        self.name = Some(name.to_owned());
        if let Some(known) = self.text("name") {
            self.name = Some(known.to_owned());
        } else if !name.is_empty() {
            let (prefix, name) = (prefix_of(name), name.to_owned());
            let add = move |progress: &mut Progress| {
                // What was done before anyone had a name is the first learner's.
                if progress.entries().all(|(entry, _)| is_owned_by(entry, "")) {
                    // Hints for a challenge that nobody solved were as likely a teacher's look at the key.
                    let before = progress.clone();
                    let is_peek = |entry: &str| {
                        let id = entry.strip_suffix(".helped").or(entry.strip_suffix(".hints"));
                        id.is_some_and(|id| before.get(id).is_none())
                    };
                    progress.rename(&|entry| {
                        Some(format!("{}{entry}", if is_peek(entry) { "" } else { &prefix }))
                    });
                }
                progress.set_text(&format!("{prefix}name"), &name);
            };
            self.store.change(add, cx);
        }
    }

    /// Gives a name to the learner who has been working without one. Progress that the name has
    /// already is kept.
    pub fn claim<A>(&mut self, name: &str, cx: &mut Context<A>) {
        self.set_name(&HandIn::tidy_name(name), cx);
        let prefix = self.entry("");
        let own = move |it: &str| {
            Some(if is_owned_by(it, "") { format!("{prefix}{it}") } else { it.to_owned() })
        };
        self.store.change(move |progress| progress.rename(&own), cx);
    }

    fn entry(&self, name: &str) -> String {
        prefix_of(self.name().unwrap_or_default()) + name
    }

    pub fn get(&self, name: &str) -> Option<u64> {
        self.store.get(&self.entry(name))
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.store.progress().text(&self.entry(name))
    }

    pub fn record<A>(&mut self, name: &str, number: u64, better: Better, cx: &mut Context<A>) {
        self.store.record(self.entry(name), number, better, cx);
    }

    /// `which` is `cells` for the last drawing, `answer` for the last right one, or `best`.
    pub fn answer(&self, id: &str, which: &str) -> Option<Answer> {
        self.text(&format!("{id}.{which}"))?.parse().ok()
    }

    /// The answer with the best score. Version 1 of progress kept only the last right one.
    pub fn best_answer(&self, id: &str) -> Option<Answer> {
        self.answer(id, "best").or_else(|| self.answer(id, "answer"))
    }

    pub fn standing(&self, id: &str) -> Standing {
        Standing {
            drawn: self.answer(id, "cells").unwrap_or_default(),
            best: self.get(id),
            best_drawn: self.best_answer(id),
            hints: self.get(&format!("{id}.hints")).unwrap_or(0) as usize,
            is_helped: self.get(&format!("{id}.helped")).is_some(),
        }
    }

    pub fn has_star(&self, id: &str, challenge: &Challenge) -> bool {
        self.get(id).is_some() && self.standing(id).has_star(challenge)
    }

    /// Keeps a drawing or another answer. See [`answer`](Self::answer) for `which`.
    pub fn keep_answer<A>(&mut self, id: &str, which: &str, answer: &Answer, cx: &mut Context<A>) {
        let (entry, text) = (self.entry(&format!("{id}.{which}")), answer.to_string());
        self.store.change(move |progress| progress.set_text(&entry, &text), cx);
    }

    /// Keeps what has just happened in the challenge with this id.
    pub fn note<A>(&mut self, id: &str, event: Event, attempt: &Attempt, cx: &mut Context<A>) {
        let Standing { drawn, hints, is_helped, .. } = attempt.standing();
        match event {
            Event::Scored(score) => {
                let kind = attempt.challenge().terms().score;
                if self.get(id).is_none_or(|best| !kind.beats(best, score)) {
                    self.keep_answer(id, "best", drawn, cx);
                }
                self.keep_answer(id, "answer", drawn, cx);
                self.record(
                    id,
                    score,
                    if kind.prefers_less() { Better::Lower } else { Better::Higher },
                    cx,
                );
                self.record(&format!("{id}.time"), cx.now as u64, Better::Newer, cx);
            }
            Event::Hinted => {
                self.record(&format!("{id}.hints"), *hints as u64, Better::Higher, cx);
                if *is_helped {
                    self.record(&format!("{id}.helped"), 1, Better::Newer, cx);
                }
            }
            Event::Ran | Event::Solved(_) => {}
        }
    }
}
