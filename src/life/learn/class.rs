//! A class's answers, ranked.

use gridplay_model::life::learn::Action;
use gridplay_model::life::learn::class::{self, ClassView, Row, Table, Total};
use gridplay_model::text::counted;
use gridplay_words::{grouped, number, sentences, t};
use yew::prelude::*;

use super::parts::{Heading, diagram, link};
use crate::ui::widgets::{Button, live, making, paragraph, row, text_area};

pub fn screen(view: &ClassView, on_action: &Callback<Action>) -> Html {
    let status = match (view.is_marking, view.learners) {
        (true, _) => t!("teachers-running-every-answer").to_owned(),
        (false, 0) => String::new(),
        (false, count) => t!("teachers-handed-in", count = number(count)),
    };
    html! {
        <div class="sheet wide class">
            <Heading title={t!("teachers-mark-a-class")} />
            <div class="section off-paper">
                { paragraph("advice", t!("teachers-marking-introduction")) }
                { text_area(t!("teachers-links-from-your-class"), &view.pasted, making(on_action, class::Action::Paste)) }
                { row(&[
                    Button::text(t!("teachers-save-as-csv")).enabled(view.learners > 0).sends(on_action, class::Action::SaveCsv),
                    link("#/learn?make", t!("teachers-make-a-challenge")),
                    link("#/learn", t!("teachers-go-to-the-lessons")),
                ]) }
            </div>
            { live("advice", &status) }
            <div role="alert">{ for view.faults.iter().map(|fault| paragraph("problem", fault)) }</div>
            if !view.totals.is_empty() { { totals(&view.totals) } }
            { for view.tables.iter().map(ranking) }
        </div>
    }
}

fn table(
    title: &str,
    note: &str,
    headings: &[&'static str],
    rows: impl Iterator<Item = Html>,
) -> Html {
    html! {
        <table>
            <caption><bdi>{ title }</bdi>{ " " }<small>{ note }</small></caption>
            <thead><tr>{ for headings.iter().map(|heading| html! { <th scope="col">{ *heading }</th> }) }</tr></thead>
            <tbody>{ for rows }</tbody>
        </table>
    }
}

fn totals(totals: &[Total]) -> Html {
    let line = |Total { rank, name, lessons, solved, firsts }: &Total| {
        let lessons = lessons.map_or("–".to_owned(), grouped);
        html! { <tr><td>{ rank }</td><th scope="row"><bdi>{ name }</bdi></th><td>{ solved }</td><td>{ firsts }</td><td>{ lessons }</td></tr> }
    };
    let note = t!("teachers-self-reported-note");
    table(
        t!("teachers-all-challenges"),
        note,
        &[
            t!("teachers-rank"),
            t!("teachers-name"),
            t!("teachers-solved"),
            t!("teachers-top-scores"),
            t!("teachers-lessons"),
        ],
        totals.iter().map(line),
    )
}

fn ranking(Table { title, task, unit, rows }: &Table) -> Html {
    let line = |row: &Row| {
        let score =
            row.score.map_or(t!("teachers-not-solved").to_owned(), |score| counted(score, unit));
        let hints = (row.hints > 0).then(|| t!("teachers-hints-used", hints = number(row.hints)));
        html! {
            <tr>
                <td>{ row.rank.map_or("–".to_owned(), |it| it.to_string()) }</td>
                <th scope="row"><bdi>{ &row.name }</bdi></th>
                <td><b>{ score }</b>{ " " }<small>{ sentences([&row.account, &hints.unwrap_or_default()]) }</small></td>
                <td>{ row.diagram.as_ref().map(|it| diagram(it, t!("teachers-answer-label", name = row.name))) }</td>
            </tr>
        }
    };
    table(
        title,
        task,
        &[t!("teachers-rank"), t!("teachers-name"), t!("teachers-result"), t!("teachers-answer")],
        rows.iter().map(line),
    )
}
