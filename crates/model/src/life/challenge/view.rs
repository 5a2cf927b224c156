//! What a challenge shows.

use gridplay_picture::Outline;
use gridplay_words::{number, sentences, t};

use super::attempt::{Attempt, Given};
use super::feedback::Feedback;
use super::words;
use crate::scene::Camera;

/// A view with more squares across than this is hard to draw in on a phone.
const MAX_EASY_SIDE: u64 = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct AttemptView {
    pub title: String,
    /// The maker's words.
    pub text: String,
    /// What the judge asks.
    pub task: String,
    pub cells: CellButtons,
    /// Where the area and the place to reach are on the canvas.
    pub area: Option<Outline>,
    pub place: Option<Outline>,
    pub is_running: bool,
    /// The words on the buttons that not every challenge has.
    pub hint: Option<&'static str>,
    pub zoom: Option<&'static str>,
    pub feedback: Option<Feedback>,
    /// The generation, or the cells that have been used.
    pub count: String,
    /// The best score, and how to win the star.
    pub scores: String,
    /// Whether the best drawing is not the one on the board.
    pub can_show_best: bool,
}

/// A button over each square. During a run, the buttons still describe the drawing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellButtons {
    pub columns: usize,
    pub cells: Vec<CellView>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellView {
    /// The cell's description, for a screen reader.
    pub name: String,
    /// Its place among the live neighbours that are being counted.
    pub number: Option<usize>,
    pub has_ring: bool,
    pub is_wrong: bool,
    pub is_locked: bool,
}

impl CellView {
    /// A plain cell, whose name has each remark that is paired with `true`.
    pub(crate) fn named(
        cell: usize,
        columns: usize,
        is_alive: bool,
        remarks: &[(bool, &str)],
    ) -> Self {
        let place = t!("square-place", row = cell / columns + 1, column = cell % columns + 1);
        let mut words =
            vec![&*place, if is_alive { t!("square-alive") } else { t!("square-empty") }];
        words.extend(remarks.iter().filter(|it| it.0).map(|it| it.1));
        Self { name: words.join(t!("between-list-items")), ..Self::default() }
    }
}

impl AttemptView {
    pub(in crate::life) fn of(attempt: &Attempt, camera: &Camera, generation: u64) -> Self {
        let (challenge, is_running) = (&*attempt.challenge, attempt.run.is_some());
        let terms = challenge.terms();
        let used = attempt.standing.drawn.0.len() as u64;
        let count = if is_running {
            t!("challenges-generation", generation = number(generation))
        } else if words::has_no_limit(terms) {
            t!("challenges-cells-used", used = number(used))
        } else {
            t!("challenges-cells-used-of-limit", used, max_cells = number(terms.max_cells))
        };
        let is_wide = challenge.view.width().max(challenge.view.height()) > MAX_EASY_SIDE;
        let zoom =
            if attempt.is_zoomed { t!("challenges-zoom-out") } else { t!("challenges-zoom-in") };
        Self {
            title: challenge.title.clone(),
            text: challenge.text.clone(),
            task: words::task(challenge),
            cells: cells_of(attempt),
            area: Outline::of(terms.area, camera),
            place: terms.goal.place().and_then(|it| Outline::of(it, camera)),
            is_running,
            hint: hint_button(attempt),
            zoom: (is_wide && challenge.view != terms.area).then_some(zoom),
            feedback: attempt.feedback.clone(),
            count,
            scores: scores(attempt),
            can_show_best: attempt
                .standing
                .best_drawn
                .as_ref()
                .is_some_and(|it| *it != attempt.standing.drawn),
        }
    }
}

fn cells_of(attempt: &Attempt) -> CellButtons {
    let Given::Known(given) = &attempt.given else { return CellButtons::default() };
    let (area, is_running) = (attempt.area(), attempt.run.is_some());
    let key = attempt.challenge.key.as_ref().filter(|_| attempt.shows_key && !is_running);
    let columns = area.width() as usize;
    let cell = |cell: usize| {
        let is_alive = given.0.contains(&cell) || attempt.standing.drawn.0.contains(&cell);
        let (is_fixed, has_ring) =
            (!attempt.is_free(cell), key.is_some_and(|it| it.0.contains(&cell)));
        let view = CellView::named(
            cell,
            columns,
            is_alive,
            &[(is_fixed, t!("square-fixed")), (has_ring, t!("square-ringed"))],
        );
        CellView { is_locked: is_fixed && !is_running, has_ring, ..view }
    };
    CellButtons { columns, cells: (0..columns * area.height() as usize).map(cell).collect() }
}

fn hint_button(attempt: &Attempt) -> Option<&'static str> {
    let (standing, challenge) = (&attempt.standing, &*attempt.challenge);
    let risks_star =
        challenge.star.is_some() && !standing.is_helped && !standing.has_star(challenge);
    Some(match attempt.hint_count().checked_sub(attempt.next_hint + 1)? {
        0 if risks_star => t!("challenges-last-hint-no-star"),
        _ if attempt.next_hint > 0 => t!("challenges-next-hint"),
        _ => t!("challenges-hint"),
    })
}

fn scores(attempt: &Attempt) -> String {
    let (standing, challenge) = (&attempt.standing, &*attempt.challenge);
    let best = standing.best.map(|it| {
        t!("score-best", unit = words::unit(challenge.terms().score), score = number(it))
    });
    let star = match (standing.has_star(challenge), challenge.is_proved) {
        (true, true) => Some(t!("star-unbeatable").to_owned()),
        (true, false) => Some(t!("star-won").to_owned()),
        _ if standing.is_helped => challenge.star.map(|_| t!("star-given-up").to_owned()),
        _ => words::star_advice(challenge),
    };
    sentences(best.into_iter().chain(star))
}
