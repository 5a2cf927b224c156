//! The only parts of the panel that are rendered as the board runs. Each reads the [`RunProgress`] context.

use std::cmp::Reverse;

use gridplay_model::life::stage::Sample;
use gridplay_model::life::workbench::Action;
use gridplay_model::life::workbench::job;
use gridplay_model::life::workbench::view::RunProgress;
use gridplay_protocol::life::{Seek, Span};
use gridplay_words::{number, t};
use yew::prelude::*;

use crate::life::bar::timeline;
use crate::ui::props::ViewProps;
use crate::ui::widgets::{self, Button, group, paragraph, row};

const GRAPH_WIDTH: u128 = 300;
const GRAPH_HEIGHT: u128 = 80;

#[component]
pub fn JobProgress(ViewProps { on_action, .. }: &ViewProps<(), Action>) -> Html {
    let Some(percent) = use_context::<RunProgress>().and_then(|progress| progress.job_percent)
    else {
        return Html::default();
    };
    let stop = Button::text(t!("panel-stop")).sends(on_action, job::Stop);
    row(&[widgets::progress(t!("panel-working"), percent), stop])
}

#[component]
pub fn Timeline(ViewProps { on_action, .. }: &ViewProps<(), Action>) -> Html {
    let RunProgress { generation, timeline: reach @ Span { first, last }, .. } =
        use_context().unwrap_or_default();
    let span = t!("panel-timeline-range", first = number(first), last = number(last));
    group("section", &[timeline(reach, generation, Seek::To, on_action), paragraph("note", &span)])
}

#[component]
pub fn Graph() -> Html {
    let RunProgress { samples, .. } = use_context().unwrap_or_default();
    let [Sample { generation: first, .. }, .., Sample { generation: last, .. }] = samples[..]
    else {
        return paragraph("note", t!("panel-graph-empty"));
    };
    let highest = samples.iter().min_by_key(|sample| Reverse(sample.population));
    let Sample { generation: peak_at, population: peak } = *highest.unwrap_or(&samples[0]);
    let point = |sample: &Sample| {
        let x = u128::from(sample.generation - first) * GRAPH_WIDTH / u128::from(last - first);
        let height = (sample.population as f64 / peak.max(1) as f64 * GRAPH_HEIGHT as f64) as u128;
        format!("{x},{} ", GRAPH_HEIGHT - height)
    };
    let caption = t!(
        "panel-graph-summary",
        first = number(first),
        last = number(last),
        peak = number(peak),
        peak_at = number(peak_at)
    );
    html! {
        <>
            <svg class="graph" viewBox="-2 -4 304 88" role="img" aria-label={t!("panel-population-graph")}>
                <polyline points={samples.iter().map(point).collect::<String>()} />
            </svg>
            { paragraph("note", &caption) }
        </>
    }
}
