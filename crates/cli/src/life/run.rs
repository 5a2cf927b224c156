//! `gridplay life run`

use anyhow::{Context, Result, ensure};
use gridplay_life::{LIMIT, RunError, Universe};
use serde_json::{Value, json};

use super::run_options::RunOptions;
use super::{WORK_PER_SLICE, cubic, picture};
use crate::console::{Progress, print_line};

pub fn run(options: &RunOptions) -> Result<()> {
    if let Some(rule) = options.source.rule.as_deref().filter(|rule| cubic::is_cubic(rule)) {
        return cubic::run(options, rule.parse()?);
    }
    let mut pattern = options.source.pattern()?;
    let target = pattern.generation + options.generations;
    ensure!(target <= LIMIT as u64, RunError::EndOfTime);
    let mut universe = Universe::with_engine(&pattern, options.engine, options.memory_limit())?;
    let outcome = run_with_progress(&mut universe, target);

    // A run that had to stop is still worth saving.
    if options.destination.is_given() {
        pattern.cells = universe.cells();
        pattern.generation = universe.generation();
        options.destination.write(&pattern)?;
    }
    outcome.with_context(|| format!("stopped at generation {}", universe.generation()))?;
    if options.json {
        print_line(summary(&mut universe))?;
    } else if !options.writes_to_standard_output() {
        print_line(description(&mut universe))?;
    }
    Ok(())
}

pub fn run_with_progress(universe: &mut Universe, target: u64) -> Result<(), RunError> {
    let (start, mut progress) = (universe.generation(), Progress::start());
    while universe.generation() < target {
        universe.work_towards(target, WORK_PER_SLICE)?;
        let share = (universe.generation() - start) as f64 / (target - start) as f64;
        progress
            .show(share, || format!("generation {}, {}", universe.generation(), universe.engine()));
    }
    Ok(())
}

fn summary(universe: &mut Universe) -> Value {
    json!({
        "rule": universe.rule().to_string(),
        "generation": universe.generation().to_string(),
        "population": universe.population().to_string(),
        "bounds": universe.bounds().map(|bounds| json!({
            "left": bounds.top_left().x.to_string(),
            "top": bounds.top_left().y.to_string(),
            "width": bounds.width().to_string(),
            "height": bounds.height().to_string(),
        })),
    })
}

fn description(universe: &mut Universe) -> String {
    let heading =
        format!("Generation {}, population {}", universe.generation(), universe.population());
    let Some(bounds) = universe.bounds() else { return heading };
    let cells = picture(bounds, |point| universe.is_alive(point)).unwrap_or_else(|| {
        format!(
            "{} × {} cells is too large to print; --output saves it.",
            bounds.width(),
            bounds.height()
        )
    });
    format!("{heading}\n{cells}")
}
