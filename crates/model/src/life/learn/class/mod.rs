//! A class's answers, as a teacher pastes them. Each is run again by the judge.

mod csv;
pub(super) mod inbox;
mod ranking;

use std::rc::Rc;

use gridplay_links::{Challenge, Damaged, HandIn, HandedAnswer};
use gridplay_protocol::Error;
use gridplay_protocol::life::{JudgeAnswers, Judged};
use gridplay_words::{number, t};

pub use self::ranking::{Row, Table, Total};
use super::course;
use crate::context::{Context, JobId};
use crate::host::PageEffect;
use crate::text::explain;
use crate::tictactoe::lessons;

#[derive(Clone, Debug)]
pub enum Action {
    Paste(String),
    /// For the challenge at this index, in the round with this number.
    Judged(u32, usize, Result<Judged, Error>),
    SaveCsv,
}

#[derive(Default)]
pub struct Class {
    /// A random number for each text that is marked, so that a reply about an earlier one is dropped.
    round: u32,
    hand_ins: Vec<HandIn>,
    piles: Vec<Pile>,
    view: Rc<ClassView>,
}

/// All the answers to one challenge.
struct Pile {
    id: String,
    challenge: Rc<Challenge>,
    /// Each with its learner's name.
    answers: Vec<(String, HandedAnswer)>,
    job: Option<JobId>,
    judged: Option<Judged>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassView {
    pub pasted: String,
    /// A sentence about each code that does not count.
    pub faults: Vec<String>,
    pub is_marking: bool,
    /// How many different names have been handed in.
    pub learners: usize,
    /// Empty if there is only one challenge and no course.
    pub totals: Vec<Total>,
    pub tables: Vec<Table>,
}

impl Class {
    pub fn view(&self) -> &Rc<ClassView> {
        &self.view
    }

    pub fn handle(&mut self, action: Action, cx: &mut Context<impl From<Action>>) {
        match action {
            Action::Paste(text) => self.mark(text, cx),
            Action::Judged(round, index, judged) if round == self.round => {
                let Some(pile) = self.piles.get_mut(index) else { return };
                pile.job = None;
                match judged {
                    Ok(judged) => pile.judged = Some(judged),
                    Err(error) => {
                        let names: Vec<_> = pile.answers.iter().map(|(name, _)| &**name).collect();
                        let (title, names) =
                            (&pile.challenge.title, names.join(t!("between-list-items")));
                        let fault = t!("class-not-marked", title, names, cause = explain(&error));
                        Rc::make_mut(&mut self.view).faults.push(fault);
                    }
                }
            }
            Action::Judged(..) => {}
            Action::SaveCsv => {
                let name = "gridplay-class.csv".to_owned();
                return cx.effect(PageEffect::Download { name, bytes: csv::write(&self.view) });
            }
        }
        let view = Rc::make_mut(&mut self.view);
        view.is_marking = self.piles.iter().any(|pile| pile.job.is_some());
        if !view.is_marking {
            view.tables = ranking::tables(&self.piles);
            view.tables.extend(ranking::thinking(&self.hand_ins));
            view.totals = ranking::totals(&self.hand_ins, &view.tables);
            view.learners = view.totals.len();
            if view.tables.len() == 1 && self.hand_ins.iter().all(|it| it.lessons.is_none()) {
                view.totals.clear();
            }
        }
    }

    fn mark(&mut self, pasted: String, cx: &mut Context<impl From<Action>>) {
        self.piles.drain(..).filter_map(|pile| pile.job).for_each(|job| cx.cancel_job(job));
        (self.round, self.hand_ins) = (cx.random_seed(), Vec::new());
        let mut faults = Vec::new();
        for found in HandIn::find_all(&pasted) {
            match found {
                Ok(hand_in) => {
                    let name = &hand_in.name;
                    let refusals = hand_in.answers.iter().filter_map(|it| self.add(name, it).err());
                    faults.extend(refusals.map(|cause| t!("class-answer-refused", name, cause)));
                    self.hand_ins.push(hand_in);
                }
                Err(damaged) => faults.push(describe(&damaged)),
            }
        }
        if faults.is_empty() && self.hand_ins.is_empty() && !pasted.trim().is_empty() {
            faults.push(t!("class-no-answers").to_owned());
        }
        for (index, pile) in self.piles.iter_mut().enumerate() {
            let (area, round) = (pile.challenge.terms().area, self.round);
            let answers = pile.answers.iter().map(|(_, it)| it.answer.points(area)).collect();
            let request = JudgeAnswers(pile.challenge.problem.clone(), answers);
            pile.job = Some(cx.run_job(request, move |it| Action::Judged(round, index, it)));
        }
        self.view = Rc::new(ClassView { pasted, faults, ..ClassView::default() });
    }

    fn add(&mut self, name: &str, answer: &HandedAnswer) -> Result<(), String> {
        if lessons::STEPS.iter().any(|step| step.id == answer.challenge) {
            return Ok(());
        }
        let challenge = match course::challenges().find(|(id, _)| *id == answer.challenge) {
            Some((_, challenge)) => challenge,
            None => Rc::new(Challenge::from_code(&answer.challenge)?),
        };
        let id = challenge.id();
        let index = self.piles.iter().position(|pile| pile.id == id).unwrap_or_else(|| {
            self.piles.push(Pile { id, challenge, answers: Vec::new(), job: None, judged: None });
            self.piles.len() - 1
        });
        // A reply often quotes the message that it answers.
        let answers = &mut self.piles[index].answers;
        if !answers.iter().any(|(other, it)| other == name && it.answer == answer.answer) {
            answers.push((name.to_owned(), answer.clone()));
        }
        Ok(())
    }
}

fn describe(Damaged { line, name, is_newer }: &Damaged) -> String {
    let (name, line) = (if name.is_empty() { t!("class-nameless") } else { name }, number(*line));
    if *is_newer { t!("class-newer", name, line) } else { t!("class-damaged", name, line) }
}
