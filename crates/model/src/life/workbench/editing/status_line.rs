//! The status line: the pointer's cell, the scale, and the selection's place, size and population.

use gridplay_life::{Bounds, Region};
use gridplay_protocol::Error;
use gridplay_protocol::life::{Count, Revision};
use gridplay_words::{grouped, number, t};

use crate::context::Context;
use crate::life::board::RemoteBoard;
use crate::life::editor::{Editor, Tool};
use crate::text::counted;

#[derive(Clone, Debug)]
pub struct Counted(Result<u128, Error>);

#[derive(Default)]
pub struct StatusLine {
    /// The selection whose cells were last counted, and the board that it was on.
    requested: Option<(Region, Revision, u64)>,
    is_awaiting_reply: bool,
    population: Option<u128>,
}

impl StatusLine {
    /// The parts of the line. There are none while the line is hidden.
    pub fn parts(
        &self,
        selection: Option<Bounds>,
        editor: &Editor,
        zoom: f64,
        is_pinned: bool,
    ) -> Vec<String> {
        let in_hand = editor.hand().and_then(|hand| hand.cells()).map(|floating| floating.frame);
        let frame = in_hand.or(selection);
        if !is_pinned && frame.is_none() && editor.tool() != Tool::Select {
            return Vec::new();
        }
        let pointer = editor.pointed_at().map(|cell| format!("x {}, y {}", cell.x, cell.y));
        let selection = frame.map(|frame| {
            let (corner, width, height) =
                (frame.top_left(), grouped(frame.width()), grouped(frame.height()));
            let place = t!("status-selection", width, height, x = corner.x, y = corner.y);
            match self.population.filter(|_| in_hand.is_none()) {
                Some(cells) => [place, counted(cells, "cell")].join(t!("between-list-items")),
                None => place,
            }
        });
        pointer.into_iter().chain([scale(zoom)]).chain(selection).collect()
    }

    pub fn on_counted(&mut self, Counted(result): Counted) {
        (self.is_awaiting_reply, self.population) = (false, result.ok());
    }

    /// Requests a count of the selected cells. Counting copies the board, so this waits until play
    /// stops.
    pub fn settle(&mut self, board: &RemoteBoard, cx: &mut Context<impl From<Counted>>) {
        let Some(selection) = board.selection().filter(|_| !board.is_moving()) else {
            (self.requested, self.population) = (None, None);
            return;
        };
        let key = (selection.clone(), board.status().revision, board.status().generation);
        if !self.is_awaiting_reply && self.requested.as_ref() != Some(&key) {
            self.requested = Some(key);
            self.is_awaiting_reply = true;
            cx.try_request(Count(selection.clone()), Counted);
        }
    }
}

fn scale(zoom: f64) -> String {
    let rounded = |ratio: f64| ratio.round() as u128;
    if zoom >= 1.0 {
        t!("life-pixels-a-cell", count = number(rounded(zoom)))
    } else {
        t!("life-cells-a-pixel", count = number(rounded(1.0 / zoom)))
    }
}
