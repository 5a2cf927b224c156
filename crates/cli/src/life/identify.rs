//! `gridplay life identify`

use anyhow::Result;
use gridplay_life::{Analysis, Pattern, Report, Verdict};
use serde_json::{Map, Value, json};

use super::WORK_PER_SLICE;
use crate::console::{Progress, print_line};

pub fn identify(pattern: &Pattern, as_json: bool) -> Result<()> {
    let (mut analysis, mut progress) = (Analysis::new(pattern), Progress::start());
    let report = loop {
        analysis.work(WORK_PER_SLICE);
        match analysis.report() {
            Some(report) => break report,
            None => progress.show(analysis.progress().into(), || "watching".to_owned()),
        }
    };
    drop(progress);
    if as_json {
        return Ok(print_line(summary(report))?);
    }
    print_line(report)?;
    for (label, value) in report.facts() {
        print_line(format_args!("{label}: {value}"))?;
    }
    Ok(())
}

fn summary(report: &Report) -> Value {
    let mut summary = verdict_fields(report);
    let population = report.population.as_ref();
    let optional = [
        ("already", report.already.then_some(json!(true))),
        ("name", report.name.as_ref().map(|name| json!(name))),
        ("apgcode", report.apgcode.as_ref().map(|code| json!(code))),
        ("population", population.map(|it| json!({ "min": it.start(), "max": it.end() }))),
        ("box", report.bounding_box.map(size)),
        ("heat", report.heat_tenths.map(|tenths| json!(tenths as f64 / 10.0))),
    ];
    for (field, value) in optional {
        if let Some(value) = value {
            summary[field] = value;
        }
    }
    summary
}

fn size((width, height): (u64, u64)) -> Value {
    json!({ "width": width.to_string(), "height": height.to_string() })
}

fn verdict_fields(report: &Report) -> Value {
    let objects: Map<_, _> =
        report.objects.iter().map(|kind| (kind.id.clone(), kind.count.into())).collect();
    match report.verdict {
        Verdict::StillLife => json!({ "kind": "still-life", "period": 1 }),
        Verdict::Oscillator { period } => json!({ "kind": "oscillator", "period": period }),
        Verdict::Spaceship { period, dx, dy } => {
            json!({ "kind": "spaceship", "period": period, "dx": dx, "dy": dy })
        }
        Verdict::Gun { period } => json!({ "kind": "gun", "period": period }),
        Verdict::Puffer { period, dx, dy } => {
            json!({ "kind": "puffer", "period": period, "dx": dx, "dy": dy, "leaves": objects })
        }
        Verdict::Rake { period, dx, dy } => {
            json!({ "kind": "rake", "period": period, "dx": dx, "dy": dy, "leaves": objects })
        }
        Verdict::Dies { at } => json!({ "kind": "dies", "at": at.to_string() }),
        Verdict::Settles { at, .. } => {
            json!({ "kind": "settles", "at": at.to_string(), "objects": objects })
        }
        Verdict::Cycles { at, period, dx, dy } => {
            json!({ "kind": "cycles", "at": at.to_string(), "period": period, "dx": dx, "dy": dy })
        }
        _ => json!({ "kind": "unknown" }),
    }
}
