//! `gridplay life run`

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridplay_life::{EngineKind, LIMIT, RunError, Universe, parse_generation};
use serde_json::{Value, json};

use super::files::{Destination, Source};
use super::{WORK_PER_SLICE, cubic, picture};
use crate::console::{Progress, say};

#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    pub source: Source,
    /// How far to run from the loaded generation: 1103, 1,000,000, 1e12 or 2^40
    #[arg(long, short, value_name = "N", default_value = "0", value_parser = parse_generation)]
    pub generations: u64,
    /// They all give the same cells
    #[arg(long, default_value = "auto", value_parser = engines())]
    pub engine: EngineKind,
    /// The most memory that the engine may take, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..=32_768))]
    memory: u32,
    #[command(flatten)]
    pub destination: Destination,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

fn engines() -> impl TypedValueParser<Value = EngineKind> {
    PossibleValuesParser::new(EngineKind::ALL.iter().map(|kind| kind.name()))
        .try_map(|name| EngineKind::named(&name).ok_or("unknown engine"))
}

impl Run {
    pub fn execute(self) -> Result<()> {
        if let Some(rule) = self.source.rule.as_deref().filter(|rule| cubic::is_cubic(rule)) {
            return cubic::run(&self, rule.parse()?);
        }
        let mut pattern = self.source.pattern()?;
        let target = pattern.generation + self.generations;
        ensure!(target <= LIMIT as u64, RunError::EndOfTime);
        let mut universe = Universe::with_engine(&pattern, self.engine, self.memory_limit())?;
        let outcome = run_with_progress(&mut universe, target);

        // A run that had to stop is still worth saving.
        if self.destination.is_given() {
            (pattern.cells, pattern.generation) = (universe.cells(), universe.generation());
            self.destination.write(&pattern)?;
        }
        outcome.with_context(|| format!("stopped at generation {}", universe.generation()))?;
        if self.json {
            say(summary(&mut universe))?;
        } else if !self.writes_to_standard_output() {
            say(description(&mut universe))?;
        }
        Ok(())
    }

    pub fn memory_limit(&self) -> usize {
        (self.memory as usize).saturating_mul(1 << 20)
    }

    pub fn writes_to_standard_output(&self) -> bool {
        self.destination.is_given() && self.destination.file().is_none()
    }
}

fn run_with_progress(universe: &mut Universe, target: u64) -> Result<(), RunError> {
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
