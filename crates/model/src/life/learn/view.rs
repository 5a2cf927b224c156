//! What the Learn tab shows.

use std::rc::Rc;

use gridplay_links::Address;
use gridplay_words::{number, t};

use super::class::ClassView;
use super::course::{self, Course, LESSONS, Step};
use super::daily::Day;
use super::game::Learn;
use super::hand_out::HandOutView;
use super::lesson::LessonView;
use super::maker::MakerView;
use super::screen::{Screen, Subject};
use super::worksheet::WorksheetView;
use crate::life::camera::annotations::AnnotationsView;
use crate::life::challenge::view::AttemptView;
use crate::life::challenge::words;
use crate::notices::Notices;
use crate::tictactoe::lessons;
use crate::tictactoe::lessons::view::ExerciseView;

#[derive(Clone, Debug, PartialEq)]
pub struct LearnView {
    pub screen: ScreenView,
    /// A sentence for each rule of the board. It is empty until the first board has opened.
    pub rules: Vec<String>,
    pub hand_out: Option<HandOutView>,
    pub notices: Notices,
}

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum ScreenView {
    /// With a few words, if the wait may be noticed.
    Waiting(&'static str),
    Who {
        names: Vec<String>,
        is_for_hand_in: bool,
    },
    Refused(String),
    Step(StepView),
    Maker(MakerView, Option<AttemptView>),
    Class(Rc<ClassView>),
    Worksheet(WorksheetView),
}

#[derive(Clone, Debug, PartialEq)]
pub struct StepView {
    /// Such as “Lesson 2 of 9”.
    pub place: String,
    pub title: String,
    pub paragraphs: Vec<String>,
    pub marks: AnnotationsView,
    pub work: Work,
    /// `None` in an iframe that shows one challenge.
    pub onward: Option<Onward>,
}

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Work {
    Lesson(LessonView),
    Challenge(AttemptView),
    Thinking(ExerciseView),
    /// With what the learner has done.
    Finish(String),
}

/// The learner, and the ways on from a step.
#[derive(Clone, Debug, PartialEq)]
pub struct Onward {
    /// Empty for someone who has given no name. It is `None` where no name is asked for.
    pub learner: Option<String>,
    /// The place among `steps` of what is open, if it is in the course.
    pub index: Option<usize>,
    pub course: Course,
    pub steps: Vec<StepLink>,
    /// A line about the puzzle of the day, once it is solved.
    pub result: Option<String>,
    /// What the link on offer holds, if it is a hand-in.
    pub handed_in: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StepLink {
    pub title: String,
    pub address: String,
    pub is_done: bool,
    pub has_star: bool,
}

impl LearnView {
    pub fn of(learn: &Learn) -> Self {
        let life = &learn.life;
        let generation = life.board.status().generation;
        let view_of = |attempt| AttemptView::of(attempt, life.viewer.camera(), generation);
        let who =
            |is_for_hand_in| ScreenView::Who { names: learn.learners.names(), is_for_hand_in };
        let screen = match (&learn.worksheet, &learn.screen) {
            (Some(worksheet), _) => ScreenView::Worksheet(worksheet.sheet.clone()),
            _ if learn.needs_name => who(true),
            (_, Screen::Nothing) => ScreenView::Waiting(""),
            (_, Screen::AwaitingPuzzle(_)) => ScreenView::Waiting(t!("learn-making-the-puzzle")),
            (_, Screen::Who) => who(false),
            (_, Screen::Refused(cause)) => ScreenView::Refused(cause.clone()),
            (_, Screen::Class(class)) => ScreenView::Class(Rc::clone(class.view())),
            (_, Screen::Maker(maker)) => {
                let attempt = maker.attempt.as_ref().map(view_of);
                ScreenView::Maker(maker.view(&life.cx), attempt)
            }
            (_, Screen::Lesson(open)) => {
                let words = vec![open.lesson.text().to_owned()];
                step_view(learn, open.lesson.title(), words, Work::Lesson(LessonView::of(open)))
            }
            (_, Screen::Challenge(subject, attempt)) => {
                let view = view_of(attempt);
                // The course's own words say all that is asked.
                let task = (!matches!(subject, Subject::Course(_))).then(|| view.task.clone());
                let words = [view.text.clone()].into_iter().chain(task).filter(|it| !it.is_empty());
                step_view(learn, &attempt.challenge().title, words.collect(), Work::Challenge(view))
            }
            (_, Screen::Thinking(exercise)) => {
                let words = vec![exercise.step.text().to_owned()];
                step_view(learn, exercise.step.title(), words, Work::Thinking(exercise.view()))
            }
            (_, Screen::Finish(_)) => {
                let words = vec![t!("learn-finish-text").to_owned()];
                step_view(learn, t!("learn-finish-title"), words, Work::Finish(achievements(learn)))
            }
        };
        let (hand_out, notices) = (learn.hand_out.view(&life.cx), life.cx.notices.clone());
        let rules = match learn.screen.course() {
            Course::Life if life.board.rule().is_empty() && life.loader.is_opening() => Vec::new(),
            Course::Life => words::rules_of(&life.board),
            Course::Thinking => lessons::rules().map(str::to_owned).into(),
        };
        Self { screen, rules, hand_out, notices }
    }
}

fn step_view(learn: &Learn, title: &str, paragraphs: Vec<String>, work: Work) -> ScreenView {
    let (life, learners, status) = (&learn.life, &learn.learners, learn.life.board.status());
    let (course, steps) = (learn.screen.course(), learn.screen.course().steps());
    let index = steps.iter().position(|step| Some(step.id) == learn.screen.step());
    let link = |step: Step| {
        let (is_done, has_star) = match (&learn.screen, &step.challenge) {
            // The store knows a result before the learner has been told it.
            (Screen::Challenge(Subject::Course(id), attempt), Some(challenge))
                if *id == step.id =>
            {
                (attempt.standing().best.is_some(), attempt.standing().has_star(challenge))
            }
            (_, challenge) => {
                let has_star = challenge.as_ref().is_some_and(|it| learners.has_star(step.id, it));
                (learners.get(step.id).is_some(), has_star)
            }
        };
        StepLink {
            title: step.title,
            address: Address::in_learn("step", step.id).to_string(),
            is_done,
            has_star,
        }
    };
    let has_learners = life.cx.capabilities.has_learners;
    let onward = (has_learners || index.is_some()).then(|| Onward {
        learner: learners.name().filter(|_| has_learners).map(str::to_owned),
        index,
        course,
        steps: steps.into_iter().map(link).collect(),
        result: learn.result_line(),
        handed_in: learn.is_handing_in.then(|| match index {
            Some(_) => t!("learn-hand-in-of-course", title = course.title()),
            None => t!("learn-hand-in-of-challenge", title),
        }),
    });
    let marks = life.annotations.view(life.viewer.camera(), status.generation, status, None);
    ScreenView::Step(StepView {
        place: place_of(learn, index),
        title: title.to_owned(),
        paragraphs,
        marks,
        work,
        onward,
    })
}

fn place_of(learn: &Learn, index: Option<usize>) -> String {
    let (lessons, number) = (LESSONS.len(), index.unwrap_or(0) + 1);
    match &learn.screen {
        Screen::Lesson(_) => t!("learn-lesson-number", number, lessons),
        Screen::Challenge(Subject::Course(_), _) => {
            t!(
                "learn-challenge-number",
                number = number - lessons,
                count = course::challenges().count()
            )
        }
        Screen::Challenge(Subject::Daily(day), _) => {
            let today = Day::today(&learn.life.cx);
            match (*day == today, today.streak(&learn.learners)) {
                (true, 0) => t!("learn-todays-puzzle").to_owned(),
                (true, streak) => {
                    t!("learn-todays-puzzle-with-streak", streak = gridplay_words::number(streak))
                }
                (false, _) => t!("learn-another-days-puzzle").to_owned(),
            }
        }
        Screen::Thinking(_) => {
            t!(
                "learn-step-number",
                title = Course::Thinking.title(),
                number,
                count = lessons::STEPS.len()
            )
        }
        Screen::Finish(_) => t!("learn-finish-heading").to_owned(),
        _ => t!("learn-a-challenge-for-you").to_owned(),
    }
}

fn achievements(Learn { learners, .. }: &Learn) -> String {
    let lessons = LESSONS.iter().filter(|it| learners.get(it.id).is_some()).count();
    let solved = course::challenges().filter(|(id, _)| learners.get(id).is_some()).count();
    let stars = course::challenges().filter(|(id, it)| learners.has_star(id, it)).count();
    t!(
        "learn-finish-summary",
        lessons = number(lessons),
        solved = number(solved),
        stars = number(stars)
    )
}
