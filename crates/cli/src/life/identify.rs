//! `gridplay life identify`

use anyhow::Result;
use gridplay_life::{Analysis, Pattern, Verdict};
use serde_json::{Map, Value, json};

use super::WORK_PER_SLICE;
use crate::console::{Progress, print_line};

pub fn identify(pattern: &Pattern, as_json: bool) -> Result<()> {
    let (mut analysis, mut progress) = (Analysis::new(pattern), Progress::start());
    let verdict = loop {
        match analysis.work(WORK_PER_SLICE) {
            Some(verdict) => break verdict,
            None => progress.show(analysis.progress().into(), || "watching".to_owned()),
        }
    };
    drop(progress);
    Ok(if as_json { print_line(summary(verdict)) } else { print_line(verdict) }?)
}

fn summary(verdict: Verdict) -> Value {
    match verdict {
        Verdict::StillLife => json!({ "kind": "still-life", "period": 1 }),
        Verdict::Oscillator { period } => json!({ "kind": "oscillator", "period": period }),
        Verdict::Spaceship { period, dx, dy } => {
            json!({ "kind": "spaceship", "period": period, "dx": dx, "dy": dy })
        }
        Verdict::Gun { period } => json!({ "kind": "gun", "period": period }),
        Verdict::Dies { at } => json!({ "kind": "dies", "at": at.to_string() }),
        Verdict::Settles { at, objects } => {
            let objects: Map<_, _> =
                objects.into_iter().map(|(name, count)| (name, count.into())).collect();
            json!({ "kind": "settles", "at": at.to_string(), "objects": objects })
        }
        _ => json!({ "kind": "unknown" }),
    }
}
