//! `gridplay life run` in three dimensions.

use anyhow::{Context, Result, ensure};
use gridplay_life::space::{CubicRule, Point3, SparseSet};
use gridplay_life::{Bounds, EngineKind, Point, RunError};
use serde_json::json;

use super::run_arguments::RunArguments;
use super::{picture, two_state_symbol};
use crate::console::{Progress, print_line};

/// While it is stepped, each live cell has up to 26 neighbours in a hash set.
const BYTES_PER_CELL: usize = 27 * 2 * size_of::<Point3>();
const MAX_PRINTED_LAYERS: usize = 60;

pub fn is_cubic(rule: &str) -> bool {
    rule.trim().to_ascii_uppercase().starts_with("3D")
}

pub fn run(options: &RunArguments, rule: CubicRule) -> Result<()> {
    ensure!(
        matches!(options.engine, EngineKind::Auto | EngineKind::Sparse),
        "three dimensions run on the sparse engine only"
    );
    ensure!(
        options.source.catalogue_entry().is_none(),
        "{}: this pattern of the catalogue is flat, and a rule in three dimensions needs a file",
        options.source.name()
    );
    let mut world =
        SparseSet::read(&options.source.bytes()?).with_context(|| options.source.name())?;
    let mut progress = Progress::start();
    for generation in 0..options.generations {
        if world.cells().len() > options.memory_limit() / BYTES_PER_CELL {
            return Err(RunError::OutOfMemory(options.memory_limit()))
                .context(format!("stopped at generation {generation}"));
        }
        let next = rule.step(&world);
        if next == world {
            break;
        }
        world = next;
        progress.show(generation as f64 / options.generations as f64, || {
            format!("generation {generation}")
        });
    }
    drop(progress);

    let mut cells: Vec<_> = world.cells().collect();
    cells.sort_unstable();
    if options.destination.is_given() {
        let triples: Vec<_> = cells
            .iter()
            .map(|cell| format!("[{} {} {}]", cell.layer, cell.row, cell.column))
            .collect();
        options.destination.write_text(&format!("[{}]\n", triples.join(" ")))?;
    }
    if options.json {
        let bounds = outline(&cells).map(|(face, front, back)| {
            json!({
                "left": face.top_left().x.to_string(),
                "top": face.top_left().y.to_string(),
                "width": face.width().to_string(),
                "height": face.height().to_string(),
                "front": front.to_string(),
                "depth": (back.abs_diff(front) + 1).to_string(),
            })
        });
        let (generation, population) = (options.generations.to_string(), cells.len().to_string());
        print_line(
            json!({ "rule": rule.to_string(), "generation": generation, "population": population, "bounds": bounds }),
        )?;
    } else if !options.writes_to_standard_output() {
        print_line(format!("Generation {}, population {}", options.generations, cells.len()))?;
        print_line(
            layers(&world, &cells)
                .unwrap_or_else(|| "Nothing small enough to print; --output saves it.".to_owned()),
        )?;
    }
    Ok(())
}

/// The rectangle that holds every layer of the sorted `cells`, and the first and last layers.
fn outline(cells: &[Point3]) -> Option<(Bounds, i64, i64)> {
    let (columns, rows) = (cells.iter().map(|cell| cell.column), cells.iter().map(|cell| cell.row));
    let first = Point::new(columns.clone().min()?, rows.clone().min()?);
    let last = Point::new(columns.max()?, rows.max()?);
    Some((Bounds::spanning(first, last), cells.first()?.layer, cells.last()?.layer))
}

fn layers(world: &SparseSet<Point3>, cells: &[Point3]) -> Option<String> {
    let (face, ..) = outline(cells)?;
    let layers = cells.chunk_by(|a, b| a.layer == b.layer).map(|slice| {
        let layer = slice[0].layer;
        let rows = picture(face, |Point { x, y }| {
            two_state_symbol(world.contains(Point3 { layer, row: y, column: x }))
        })?;
        Some(format!("Layer {layer}\n{rows}"))
    });
    let pictures: Vec<_> = layers.take(MAX_PRINTED_LAYERS + 1).collect::<Option<_>>()?;
    (pictures.len() <= MAX_PRINTED_LAYERS).then(|| pictures.join("\n"))
}
