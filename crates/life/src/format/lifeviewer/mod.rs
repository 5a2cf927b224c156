//! LifeViewer scripts: commands between `[[` and `]]` in a pattern's comments.
//!
//! A script's meaning depends on the file round it, but the script is saved again after the cells
//! have evolved. So reading makes two changes to the comments, which keep that meaning in any file:
//!
//! - Each `PASTE` that is run is moved outside the brackets, where no reader runs it again.
//! - A first line, the anchor, records where the script's coordinates and generations start.

mod clip;
mod paste;
mod words;

use super::builder::PatternBuilder;
use super::metadata::ANCHOR;
use super::numbers::{number, pair};
use crate::cells::geometry::{LIMIT, Point};
use crate::pattern::Pattern;
use words::Words;

const MAX_WORDS: usize = 100_000;

/// The LifeViewer script in a pattern's comments, for a program that shows the pattern.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ViewerScript {
    /// The first 100,000 words. Quoted text is one word, with its quotes, and `]]` ends each block.
    pub words: Vec<String>,
    /// The cell at the script's (0, 0), as in `LABEL 0 0`.
    pub origin: Point,
    /// The cell whose top left corner is in the middle of the view at `X 0 Y 0`.
    pub centre: Point,
    /// The generation that the script calls 0.
    pub generation: u64,
}

impl ViewerScript {
    /// Whether `comment` is the line that reading adds to record where a script is placed.
    pub fn is_anchor(comment: &str) -> bool {
        comment.starts_with(ANCHOR)
    }
}

impl Pattern {
    /// The LifeViewer script, which has no words if there is none.
    ///
    /// [`read`](Self::read) has already dealt with the commands that change cells.
    pub fn viewer_script(&self) -> ViewerScript {
        let text = self.comments.join("\n");
        let words = Words::of(&text).take(MAX_WORDS).map(str::to_owned).collect();
        ViewerScript { words, ..read_anchor(&self.comments).unwrap_or_default() }
    }
}

fn read_anchor(comments: &[String]) -> Option<ViewerScript> {
    let line = comments.iter().find_map(|line| line.strip_prefix(ANCHOR))?;
    let mut values = line.split(' ').step_by(2);
    Some(ViewerScript {
        words: Vec::new(),
        origin: pair(values.next()?).ok()?,
        centre: pair(values.next()?).ok()?,
        generation: number(&mut values).filter(|&generation| generation <= LIMIT as u64)?,
    })
}

/// Runs the commands that change cells, and adds the anchor line for the other commands.
pub(super) fn run(builder: &mut PatternBuilder) {
    if !builder.pattern.comments.iter().any(|line| line.contains("[[")) {
        return;
    }
    let text = builder.pattern.comments.join("\n");
    let (mut offset, mut previous, mut count) = (Point::default(), "", 0);
    for word in Words::of(&text) {
        match (previous, coordinate(word)) {
            ("XOFFSET", Some(x)) => offset.x = x,
            ("YOFFSET", Some(y)) => offset.y = y,
            _ => {}
        }
        previous = word;
        count += 1;
    }
    if count == 0 {
        return;
    }

    // LifeViewer moves the cells by the offset. We move the script's origin the other way instead.
    let origin = Point::new(-offset.x, -offset.y);
    let middle = middle(builder);
    // Far enough from the edge of space that no paste or offset can cross it.
    let [x, y] = [middle.x, middle.y].map(|place| place.clamp(-LIMIT / 2, LIMIT / 2));
    let middle = Point::new(x, y);
    let (centre, paste_origin) = if builder.pattern.rule.grid().is_some() {
        if offset != Point::default() {
            notice_not_run("XOFFSET or YOFFSET", builder);
        }
        (origin, Point::new(origin.x - middle.x, origin.y - middle.y))
    } else {
        (Point::new(origin.x + middle.x, origin.y + middle.y), origin)
    };
    let text = if count > MAX_WORDS {
        builder.notice("The script is too long, so its end and any PASTE were not run.");
        text
    } else {
        paste::run_all(&text, paste_origin, builder)
    };

    let Pattern { comments, generation, .. } = &mut builder.pattern;
    *comments = text.split('\n').map(str::to_owned).collect();
    if read_anchor(comments).is_none() {
        let (Point { x, y }, Point { x: across, y: down }) = (origin, centre);
        comments.retain(|line| !line.starts_with(ANCHOR));
        comments
            .insert(0, format!("{ANCHOR}{x},{y} centre {across},{down} generation {generation}"));
    }
}

/// Half the size of an RLE body or a picture, whatever a header says, or else the middle of the cells.
fn middle(builder: &PatternBuilder) -> Point {
    let half = |size: u64| (size / 2) as i64;
    match (builder.body_size, builder.pattern.cells.bounds()) {
        (Some([0, _]), _) | (None, None) => Point::default(),
        (Some([width, height]), _) => Point::new(half(width), half(height)),
        (None, Some(it)) => Point::new(it.left + half(it.width()), it.top + half(it.height())),
    }
}

/// A whole number small enough that sums of a few cannot overflow.
fn coordinate(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.unsigned_abs() <= u32::MAX.into())
}

fn notice_not_run(command: &str, builder: &mut PatternBuilder) {
    builder.notice(format!(
        "The script’s {command} was not run, so the cells may differ from LifeViewer’s."
    ));
}
