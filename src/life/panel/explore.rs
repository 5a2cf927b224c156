//! The Explore tab: what the pattern is, and where it goes.

use gridplay_worker::protocol::life::Command;
use yew::prelude::*;

use crate::life::Life;
use crate::ui::grouped;
use crate::ui::widgets::{self, Button, checkbox, live, paragraph, row, section};

/// A shorter timeline has a step for each generation.
const MOST_TIMELINE_STEPS: u64 = 1000;

impl Life {
    pub(super) fn explore_tab(&self) -> Vec<Html> {
        let handle = &self.handle;
        let identify =
            if self.tools.selection.is_some() { "Identify the selection" } else { "Identify" };
        let field = widgets::text_field(
            "Go to generation",
            &self.panel.generation_text,
            "1103, 1e12 or 2^40",
            handle.taking(|life, text| life.panel.generation_text = text),
        );
        let switch = |label, is_on, set: fn(&mut Self, bool)| {
            checkbox(
                label,
                is_on,
                handle.taking(move |life, is_on| {
                    set(life, is_on);
                    life.look();
                }),
            )
        };
        vec![
            section(
                "What is it?",
                &[
                    row(&[Button::text(identify).calls(handle.to(Self::identify))]),
                    self.job_progress(),
                    live("verdict", &self.panel.verdict),
                ],
            ),
            section(
                "Time",
                &[widgets::form(field, "Go", handle.to(Self::go_to_typed)), self.timeline()],
            ),
            section("Population", &[self.graph.view()]),
            section(
                "View",
                &[
                    switch("Follow the pattern", self.sight.follows, |life, is_on| {
                        life.sight.follows = is_on
                    }),
                    switch(
                        "Colour newborn cells and trails",
                        self.sight.shows_trails,
                        |life, is_on| life.sight.shows_trails = is_on,
                    ),
                ],
            ),
        ]
    }

    pub(super) fn job_progress(&self) -> Html {
        let Some(done) = self.status.job_progress else { return Html::default() };
        row(&[
            widgets::progress("Working", done),
            Button::text("Stop").calls(self.handle.to(|life| life.tell(Command::CancelJob))),
        ])
    }

    fn timeline(&self) -> Html {
        let (first, last) = self.status.timeline;
        let steps = (last - first).clamp(1, MOST_TIMELINE_STEPS);
        let scale = move |value: u64, from: u64, to: u64| {
            (u128::from(value) * u128::from(to)).div_ceil(u128::from(from).max(1)) as u64
        };
        let scrub = self.handle.taking(move |life, step: String| {
            life.change(Command::GoTo(
                first + scale(step.parse().unwrap_or(0), steps, last - first),
            ));
        });
        let step = (u128::from(self.status.generation - first) * u128::from(steps)
            / u128::from(last - first).max(1)) as u64;
        widgets::group(
            "section",
            &[
                widgets::slider(
                    "Timeline",
                    step,
                    steps,
                    format!("Generation {}", grouped(self.status.generation)),
                    scrub,
                ),
                paragraph(
                    "note",
                    &format!(
                        "From generation {}, when it was opened or last changed, to {}.",
                        grouped(first),
                        grouped(last)
                    ),
                ),
            ],
        )
    }
}
