//! Copying, cutting and pasting, and what is done with cells in hand.

use gridplay_life::{Format, Pattern};
use gridplay_protocol::Error;
use gridplay_protocol::life::{
    CheckPaste, CopyCells, Float, Floating, Picture, Preview, Previewed,
};

use crate::board::document::clip::Clip;
use crate::board::document::{Document, hand};
use crate::board::files::{export, open};
use crate::board::outbox::Outbox;
use crate::engines::{self, WORK_PER_CALL};

pub fn copy(CopyCells { cuts }: CopyCells, document: &mut Document) -> Result<String, Error> {
    let pattern = match document.hand().map(|hand| hand.clip.cells.clone()) {
        Ok(cells) => Pattern { cells, ..alone(document) },
        Err(_) if cuts && document.selection().is_none() => return Err(Error::NothingSelected),
        Err(_) => document.selected_or_whole(),
    };
    let text = export::write(&pattern, Format::Rle)?;
    if cuts {
        document.delete()?;
    }
    Ok(text)
}

pub fn check_paste(CheckPaste(source): CheckPaste, document: &mut Document) -> Result<(), Error> {
    Clip::centred(&open::read_cells(&source, document)?.pattern.cells).map(drop)
}

pub fn float(
    float: Float,
    document: &mut Document,
    outbox: &mut Outbox,
) -> Result<Floating, Error> {
    match float {
        Float::Paste(source) => {
            // Drop the old cells first. If the paste is refused, a `Place` that is already on its
            // way must not put them down.
            document.cancel_float()?;
            let open::Opened { pattern, notices, names_rule, .. } =
                open::read_cells(&source, document)?;
            let floating = document.paste(&pattern.cells)?;
            open::remember_table(&pattern.rule, document);
            let running = document.board().universe().rule();
            outbox.notify(notices);
            // Marks and a grid that only the board has make no difference to the pattern.
            let (plain, meant) = (running.without_marks(), pattern.rule.without_marks());
            let is_alike =
                [plain.unbounded(), plain].iter().any(|it| it.to_string() == meant.to_string());
            outbox.notify((names_rule && !is_alike).then(|| {
                format!("This pattern is for {}, but the board runs {running}. “Open instead” uses its own rule.", pattern.rule)
            }));
            Ok(floating)
        }
        Float::Lift { leaves_trail } => document.lift(leaves_trail),
        Float::Adjust(adjust) => {
            let alone = alone(document);
            document.hand()?.adjust(adjust, alone)
        }
    }
}

/// No cells, under the board's rule on the open plane, since cells in hand are not yet in their place.
fn alone(document: &Document) -> Pattern {
    let board = document.board();
    Pattern { generation: board.generation(), ..board.universe().rule().unbounded().into() }
}

/// Runs a copy of the board with the cells in hand placed on it.
pub fn preview(document: &mut Document, request: Preview) -> Result<Previewed, Error> {
    let Preview { landing, generations, viewport } = request;
    let mut pattern = document.board_mut().pattern();
    let clip = document.hand()?.landed(landing, &pattern.rule)?;
    pattern.cells = hand::pasted(&pattern, &clip, landing.mode);
    let mut copy = engines::start(&pattern, document.board().memory_limit())?;
    copy.work_towards(pattern.generation + u64::from(generations), WORK_PER_CALL)?;
    Ok(Previewed {
        generations: copy.generation() - pattern.generation,
        population: copy.tally().population,
        picture: Picture { viewport, shades: copy.render(viewport), is_recentred: false },
    })
}
