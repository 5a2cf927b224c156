//! A lesson or a challenge on paper, with its key on a page of its own.

use std::rc::Rc;

use gridplay_life::challenge::{Findings, Goal};
use gridplay_life::{Bounds, Point};
use gridplay_links::{Answer, Challenge};
use gridplay_protocol::Error;
use gridplay_protocol::life::{JudgeAnswers, Judged, ListGenerations, Solve};
use gridplay_words::{number, sentences, t};

use super::course::Question;
use super::diagram::{Diagram, Layout};
use super::lesson::OpenLesson;
use crate::context::{Context, JobId};
use crate::life::challenge::words;
use crate::text::explain;
use crate::tictactoe::lessons::Exercise;
use crate::tictactoe::lessons::view::Paper;

/// A challenge's sheet has blank grids for this many generations.
const WORKED_GENERATIONS: u64 = 5;
/// A grid of the key grows by up to this many squares on each side, to hold its cells.
const MAX_KEY_MARGIN: u32 = 40;

#[derive(Clone, Debug)]
pub enum Action {
    ShowKey(bool),
    Close,
    Listed(Part, Result<Vec<Vec<Point>>, Error>),
    Solved(Result<Findings, Error>),
    Judged(Result<Judged, Error>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Question,
    Key,
}

pub struct Worksheet {
    source: Source,
    board: String,
    layout: Layout,
    /// The answer that the key shows, and the generations that it shows of it.
    answer: Vec<Point>,
    generations: Vec<u64>,
    given: Vec<Point>,
    jobs: Vec<JobId>,
    has_begun_key: bool,
    pub(super) sheet: WorksheetView,
}

enum Source {
    Lesson {
        subject: Option<Point>,
    },
    /// With the learner's own right answer, in case no better one can be found.
    Challenge(Rc<Challenge>, Option<Answer>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WorksheetView {
    pub title: String,
    pub paragraphs: Vec<String>,
    /// Each with its caption. They are empty until the worker has listed the cells.
    pub grids: Vec<(String, Diagram)>,
    pub shows_key: bool,
    /// Whether to warn that the key counts as the last hint.
    pub key_costs_star: bool,
    pub key_text: String,
    pub key_grids: Vec<(String, Diagram)>,
    /// The boards of a step of “How a computer thinks”, which has no grids.
    pub boards: Option<Paper>,
}

fn caption(generation: u64) -> String {
    t!("teachers-generation", generation = number(generation))
}

impl Worksheet {
    pub fn of_lesson(open: &OpenLesson, cx: &mut Context<impl From<Action>>) -> Self {
        let (question, last) = match open.lesson.question {
            Question::Count => (t!("worksheet-neighbours"), 0),
            Question::LivesOrDies => (t!("worksheet-fate"), 1),
            Question::Birth => (t!("worksheet-birth"), 1),
            Question::Predict => (t!("worksheet-predict"), 1),
            Question::Watch(last) => (t!("worksheet-watch"), last),
        };
        let sheet = WorksheetView {
            title: open.lesson.title().to_owned(),
            paragraphs: vec![question.to_owned()],
            key_text: open.solution.clone(),
            ..WorksheetView::default()
        };
        let (source, cells) = (Source::Lesson { subject: open.subject() }, open.cells());
        Self::new(source, cells.rle(), cells.bounds(), last, sheet).begun(cx)
    }

    /// It needs nothing from a worker.
    pub fn of_exercise(exercise: &Exercise) -> Self {
        let paper = exercise.paper();
        let sheet = WorksheetView {
            title: exercise.step.title().to_owned(),
            paragraphs: vec![paper.task.to_owned()],
            key_text: paper.key_text.clone(),
            boards: Some(paper),
            ..WorksheetView::default()
        };
        let nowhere = Bounds::spanning(Point::default(), Point::default());
        Self {
            has_begun_key: true,
            ..Self::new(Source::Lesson { subject: None }, String::new(), nowhere, 0, sheet)
        }
    }

    pub fn of_challenge(
        challenge: Rc<Challenge>,
        own: Option<Answer>,
        key_costs_star: bool,
        is_hexagonal: bool,
        cx: &mut Context<impl From<Action>>,
    ) -> Self {
        let how = t!("worksheet-challenge");
        let paragraphs = [challenge.text.clone(), words::task(&challenge), how.to_owned()];
        let sheet = WorksheetView {
            title: challenge.title.clone(),
            paragraphs: paragraphs.into_iter().filter(|it| !it.is_empty()).collect(),
            key_costs_star,
            key_text: t!("worksheet-finding-key").to_owned(),
            ..WorksheetView::default()
        };
        // The later generations need room round the area.
        let margin = match challenge.terms().goal {
            Goal::Still => 0,
            Goal::Travels => 3,
            _ => 2,
        };
        let view = challenge.view.union(challenge.terms().area.with_margin(margin));
        let board = challenge.problem.board.clone();
        let plain =
            Self::new(Source::Challenge(challenge, own), board, view, WORKED_GENERATIONS, sheet);
        Self { layout: Layout { view, is_hexagonal }, ..plain }.begun(cx)
    }

    fn new(source: Source, board: String, view: Bounds, last: u64, sheet: WorksheetView) -> Self {
        let (answer, given, jobs, generations) =
            (Vec::new(), Vec::new(), Vec::new(), (0..=last).collect());
        let layout = Layout { view, is_hexagonal: false };
        Self {
            source,
            board,
            layout,
            answer,
            generations,
            given,
            jobs,
            has_begun_key: false,
            sheet,
        }
    }

    fn begun(mut self, cx: &mut Context<impl From<Action>>) -> Self {
        self.list(Part::Question, cx);
        self
    }

    fn list(&mut self, part: Part, cx: &mut Context<impl From<Action>>) {
        let request = ListGenerations {
            board: self.board.clone(),
            added: self.answer.clone(),
            view: self.layout.view.with_margin(MAX_KEY_MARGIN),
            generations: if part == Part::Key { self.generations.clone() } else { vec![0] },
        };
        self.jobs.push(cx.run_job(request, move |it| Action::Listed(part, it)));
    }

    pub fn cancel<A>(self, cx: &mut Context<A>) {
        self.jobs.into_iter().for_each(|job| cx.cancel_job(job));
    }

    pub fn handle(&mut self, action: Action, cx: &mut Context<impl From<Action>>) {
        match action {
            Action::Close => {}
            Action::ShowKey(shows_key) => {
                self.sheet.shows_key = shows_key;
                if !std::mem::replace(&mut self.has_begun_key, true) {
                    self.begin_key(cx);
                }
            }
            Action::Listed(part, Ok(lists)) => self.on_listed(part, lists),
            Action::Solved(Ok(Findings { best: Some((_, answer)), .. })) => self.judge(answer, cx),
            Action::Solved(Ok(_)) => match &self.source {
                Source::Challenge(challenge, Some(own)) => {
                    self.judge(own.points(challenge.terms().area), cx)
                }
                _ => {
                    self.sheet.key_text = t!("worksheet-no-key").to_owned();
                }
            },
            Action::Judged(Ok(judged)) => self.on_judged(&judged, cx),
            Action::Listed(_, Err(error))
            | Action::Solved(Err(error))
            | Action::Judged(Err(error)) => {
                if error != Error::Cancelled {
                    self.sheet.key_text = explain(&error);
                    cx.notices.report(&error);
                }
            }
        }
    }

    fn begin_key(&mut self, cx: &mut Context<impl From<Action>>) {
        match &self.source {
            Source::Lesson { .. } => self.list(Part::Key, cx),
            Source::Challenge(challenge, _) => match &challenge.key {
                Some(key) => self.judge(key.points(challenge.terms().area), cx),
                None => {
                    self.jobs.push(cx.run_job(Solve(challenge.problem.clone()), Action::Solved))
                }
            },
        }
    }

    fn judge(&mut self, answer: Vec<Point>, cx: &mut Context<impl From<Action>>) {
        if let Source::Challenge(challenge, _) = &self.source {
            let request = JudgeAnswers(challenge.problem.clone(), vec![answer.clone()]);
            self.jobs.push(cx.run_job(request, Action::Judged));
            self.answer = answer;
        }
    }

    fn on_judged(&mut self, judged: &Judged, cx: &mut Context<impl From<Action>>) {
        let (Source::Challenge(challenge, _), [Ok(judgement)]) =
            (&self.source, &judged.judgements[..])
        else {
            return;
        };
        let score =
            judgement.score.map(|it| words::score_sentence(challenge, it)).unwrap_or_default();
        let is_cut = judgement.outcome.generation().is_some_and(|it| it > MAX_KEY_MARGIN.into());
        let limit = if is_cut { t!("worksheet-key-is-cut") } else { "" };
        let account = words::account_of(&judgement.outcome);
        self.sheet.key_text = sentences([t!("worksheet-key-note"), &account, &score, limit]);
        self.generations
            .extend(judgement.outcome.generation().filter(|&it| it > WORKED_GENERATIONS));
        self.list(Part::Key, cx);
    }

    fn on_listed(&mut self, part: Part, lists: Vec<Vec<Point>>) {
        let mut lists = lists.into_iter();
        let start = lists.next().unwrap_or_default();
        if part == Part::Question {
            self.given = start;
        }
        let first = |added: &[Point]| match &self.source {
            Source::Lesson { subject } => Diagram::of_lesson(&self.given, *subject, self.layout),
            Source::Challenge(challenge, _) => {
                Diagram::of_answer(challenge, self.layout, &self.given, added)
            }
        };
        let captions = self.generations.iter().copied().map(caption);
        if part == Part::Question {
            let first = first(&[]);
            let blanks = std::iter::repeat(first.blank());
            self.sheet.grids = captions.zip([first].into_iter().chain(blanks)).collect();
        } else {
            let first = first(&self.answer);
            let place = match &self.source {
                Source::Challenge(challenge, _) => challenge.terms().goal.place(),
                Source::Lesson { .. } => None,
            };
            let later = lists.map(|cells| {
                let view = cells
                    .iter()
                    .map(|&it| Bounds::spanning(it, it))
                    .fold(self.layout.view, Bounds::union);
                Diagram::of_cells(&cells, place, Layout { view, ..self.layout })
            });
            self.sheet.key_grids = captions.zip([first].into_iter().chain(later)).collect();
        }
    }
}
