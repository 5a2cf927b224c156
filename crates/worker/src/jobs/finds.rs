//! Shows what a soup search has found: a picture of an object, and the soup that made it.

use gridplay_life::{Bounds, Format, Formation, Pattern, Point, Rule, Searcher};
use gridplay_protocol::life::{DrawObjects, Outline, ShowSoup, Sight};
use gridplay_protocol::{Error, geometry};

use super::cards;
use crate::engines::COMPILER;

/// A soup plays at this rate, in steps long enough that it takes no more than so many of them.
const STEPS_PER_SECOND: u64 = 30;
const MAX_STEPS: u64 = 200;
/// A new object is shown about this large, but with no more than so many pixels to a cell.
const OBJECT_PIXELS: u64 = 150;
const MAX_ZOOM: u64 = 16;
/// How long a new object keeps its label, since it may fly away from under it.
const LABEL_GENERATIONS: u64 = 30;

pub fn draw(DrawObjects(apgcodes): DrawObjects) -> Vec<Outline> {
    let draw = |apgcode: &String| {
        let (path, side) = cards::outline(&apgcode.parse::<Pattern>().ok()?.cells);
        Some(Outline { path, side })
    };
    apgcodes.iter().map(|apgcode| draw(apgcode).unwrap_or_default()).collect()
}

/// The file directs its own camera with a LifeViewer script, so it plays the same from a link or a forum.
pub fn show(request: ShowSoup) -> Result<String, Error> {
    let ShowSoup { search, rule, number, sight, title, comment } = request;
    let rule: Rule = rule.parse()?;
    let mut pattern = search.pattern(number, &rule);
    let area = pattern.cells.bounds().ok_or(Error::NoLiveCells)?;
    pattern.cells = pattern.cells.placed_at(Point::default())?;
    let script = match sight {
        Sight::Object { apgcode, name } => {
            let formation = Searcher::new(search.clone(), &rule, COMPILER)?.trace(number, &apgcode);
            let formation = formation.ok_or(Error::NotInSoup)?;
            script_for(&formation, &name, area)
        }
        Sight::Lifespan(generation) => format!("ZOOM 3 {}", playing_to(generation)),
        Sight::Unsettled => format!("AUTOFIT GPS {STEPS_PER_SECOND}"),
    };
    pattern.name = Some(title);
    pattern.comments = vec![comment, format!("[[ AUTOSTART {script} ]]")];
    Ok(pattern.write(Format::Rle)?)
}

fn playing_to(generation: u64) -> String {
    format!(
        "GPS {STEPS_PER_SECOND} STEP {} STOP {}",
        generation.div_ceil(MAX_STEPS).max(1),
        generation.max(1)
    )
}

/// `soup` is the bounds of the soup. A label counts from its top left, and the camera from its middle.
fn script_for(Formation { generation, place }: &Formation, name: &str, soup: Bounds) -> String {
    let place = geometry::shifted_bounds(*place, soup.top_left(), Point::default());
    let Point { x, y } = geometry::middle(place);
    let zoom = (OBJECT_PIXELS / place.width().max(place.height())).clamp(1, MAX_ZOOM);
    let name = name.replace(['"', '[', ']'], "");
    let label = format!(
        "LABELT {generation} {} 0 LABEL {x} {} {zoom} \"{name}\"",
        generation + LABEL_GENERATIONS,
        place.top_left().y - 3
    );
    // The camera arrives early, to see the object form. After the stop, Play goes on slowly.
    let flight = format!(
        "T {} X {} Y {} ZOOM {zoom} T {} PAUSE 0.1 GPS 10 STEP 1",
        (generation * 3 / 4).max(1),
        x - soup.width() as i64 / 2,
        y - soup.height() as i64 / 2,
        generation + 1
    );
    format!("ZOOM 6 {} {label} {flight}", playing_to(*generation))
}
