//! All that a person edits: the board, the selection and any cells in hand, with their history.
//!
//! Invariant: lifted cells are never lost. They are off the board only while a [`Step::Move`] is
//! open, every other edit puts them back first, and [`Document::whole`] includes them.

pub mod board;
pub mod clip;
pub mod hand;
mod history;
mod phase;
mod selection;
pub mod starts;
mod tables;
mod timeline;
pub mod toggles;

use gridplay_life::{
    Bounds, Cells, NamedFile, Pattern, Point, Region, Rule, RunError, Table, Tables, Tally,
    catalogue,
};
use gridplay_protocol::Error;
use gridplay_protocol::life::{Floating, Landing, PasteMode, Revision, Select, StartId};

use crate::server::Clock;
use board::{Board, Past};
use clip::Clip;
use hand::{Hand, Lifted};
use history::{History, Step, UndoState};
use phase::{TRAIL, without_trail};
use starts::{Start, Starts};

pub struct Document {
    board: Board,
    selection: Option<Region>,
    hand: Option<Hand>,
    history: History,
    pub starts: Starts,
    pub tables: Tables,
    /// The last rule that was refused because states would be lost, and the cells that it was for.
    lossy_rule: Option<(Rule, Revision)>,
}

impl Document {
    pub fn new(clock: Clock) -> Self {
        Self {
            board: Board::new(clock),
            selection: None,
            hand: None,
            history: History::default(),
            starts: Starts::default(),
            tables: Tables::default(),
            lossy_rule: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// For running and measuring. Edits go through the document, so that they can be undone.
    pub fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    pub fn selection(&self) -> Option<&Region> {
        self.selection.as_ref()
    }

    pub fn is_floating(&self) -> bool {
        self.hand.is_some()
    }

    pub fn hand(&mut self) -> Result<&mut Hand, Error> {
        self.hand.as_mut().ok_or(Error::Cancelled)
    }

    pub fn can_undo(&self) -> bool {
        self.history.past().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.future().is_some()
    }

    /// The population includes any lifted cells, since they will return to the board.
    pub fn tally(&mut self) -> Tally {
        let mut tally = self.board.tally();
        if let Some(lifted) = self.lifted() {
            let mut part = self.board.blank();
            part.cells = lifted.clip.cells.clone();
            tally.population += part.live_cells().population();
        }
        tally
    }

    /// The board, with any lifted cells where they were.
    pub fn whole(&mut self) -> Pattern {
        let mut pattern = self.board.pattern();
        if let Some(lifted) = self.lifted() {
            pattern.cells = pattern.rule.merge(&pattern.cells, &lifted.clip.cells);
        }
        pattern
    }

    /// While cells are lifted, this is the start from before they were.
    pub fn start(&mut self) -> Start {
        match self.before_lift() {
            Some(before) => Start { generation: self.board.generation(), ..before.board.start() },
            None => self.board.start(),
        }
    }

    pub fn start_id(&self) -> StartId {
        self.before_lift().map_or(self.board.start_id(), |before| before.board.start_id())
    }

    fn before_lift(&self) -> Option<&UndoState> {
        self.lifted().and(self.history.past())
    }

    /// The selected cells, without the pattern's name and comments. With no selection, the whole pattern.
    pub fn selected_or_whole(&mut self) -> Pattern {
        match self.selection.clone() {
            Some(selection) => self.part(&selection),
            None => self.whole(),
        }
    }

    /// The cells in `region`, under the same rule and at the same generation.
    pub fn part(&mut self, region: &Region) -> Pattern {
        let whole = self.whole();
        Pattern {
            cells: region.inside(&whole.cells),
            generation: whole.generation,
            ..self.board.blank()
        }
    }

    pub fn select(&mut self, select: Select) -> Result<(), Error> {
        self.cancel_float()?;
        self.selection = match select {
            Select::Nothing => None,
            Select::All => self.board.universe().bounds().map(Region::from),
            Select::Within(region) => Some(region),
            Select::Object { cell, besides } => {
                let object = selection::object_at(cell, &self.board.pattern())?;
                besides.into_iter().chain(object).reduce(|first, second| first.union(&second))
            }
            Select::Shrink => {
                let region = self.selection.as_ref().ok_or(Error::NothingSelected)?;
                let board = self.board.pattern().cells;
                let cells = region.inside(&board);
                let frame = cells.bounds().ok_or(Error::NoLiveCells)?;
                selection::round(&Clip { cells, frame }, &region.outside(&board))
                    .or(Some(region.clone()))
            }
        };
        Ok(())
    }

    pub fn load(&mut self, pattern: Pattern, past: Past) -> Result<(), Error> {
        // Undo should not return to the empty board that a session begins with.
        if self.board.revision() == 0 && !self.can_redo() {
            self.board.load(pattern, past)?;
            self.history = History::default();
        } else {
            self.edit(|board| board.load(pattern, past))?;
        }
        self.selection = None;
        self.hand = None;
        Ok(())
    }

    pub fn reset(&mut self) -> Result<(), Error> {
        self.put_back()?;
        let is_reset = self.board.is_at_reset_point() && self.board.toggles().homes().is_empty();
        if is_reset { Ok(()) } else { self.edit(Board::reset) }
    }

    /// Returns to the reset point if an edit has cut `generation` off from the timeline.
    pub fn make_reachable(&mut self, generation: u64) -> Result<(), Error> {
        if generation < self.board.span().first {
            self.edit(Board::return_to_reset_point)
        } else {
            Ok(())
        }
    }

    pub fn add(&mut self, cells: &Cells) -> Result<(), Error> {
        self.edit(|board| {
            let mut pattern = board.pattern();
            pattern.cells = pattern.rule.merge(&pattern.cells, cells);
            board.revise(pattern)
        })
    }

    pub fn erase(&mut self, rect: Bounds) -> Result<(), Error> {
        self.edit(|board| {
            let mut pattern = board.pattern();
            pattern.cells = pattern.cells.outside(rect);
            board.revise(pattern)
        })
    }

    pub fn paint(&mut self, cells: impl Iterator<Item = Point>, state: u8) -> Result<(), Error> {
        self.edit(|board| {
            board.draw(cells.map(|cell| (cell, state)));
            Ok(())
        })
    }

    /// Refuses all of `points` if the rule has no room for one of them.
    pub fn set_points(&mut self, points: Vec<(Point, u8)>) -> Result<(), Error> {
        let rule = self.board.universe().rule();
        for &(cell @ Point { x, y }, state) in &points {
            if u16::from(state) >= rule.states() {
                return Err(Error::NoSuchState { state, last: rule.states() - 1 });
            } else if state > 0 && rule.grid().is_some_and(|grid| !grid.bounds().contains(cell)) {
                return Err(Error::OffGrid { x, y });
            }
        }
        self.edit(|board| {
            board.draw(points.into_iter());
            Ok(())
        })
    }

    pub fn zero_generation(&mut self) -> Result<(), Error> {
        self.put_back()?;
        match self.board.generation() {
            0 => Ok(()),
            odd if odd % self.board.universe().rule().phase_count() != 0 => {
                Err(Error::OddGeneration)
            }
            _ => self.edit(|board| {
                let pattern = board.pattern();
                board.start_from(Pattern { generation: 0, ..pattern })
            }),
        }
    }

    pub fn toggle_rect(&mut self, home: Bounds, at: Bounds) -> Result<(), Error> {
        self.edit(|board| board.toggle_rect(home, at))
    }

    /// Adds a file to the known tables, and returns the table and any notices. If the board is
    /// running an older table of that name, the board switches to the new table, unless
    /// the new table has fewer states.
    pub fn add_table(&mut self, file: &NamedFile) -> Result<(Table, Vec<String>), Error> {
        let (table, notice) = tables::add(file, &mut self.tables)?;
        let (name, mut notices) = (table.name(), Vec::from_iter(notice));
        let running = self.board.universe().rule();
        if self.tables.replacement_for(running).is_some_and(|it| it == table) {
            notices.push(if table.states() < running.states() {
                format!(
                    "The new table {name} has fewer states. To run it here, press Use under Rules."
                )
            } else {
                let rule = running.with_table(table.clone());
                self.edit(|board| board.set_rule(rule))?;
                format!("The board now runs the new table {name}.")
            });
        }
        Ok((table, notices))
    }

    /// Returns a notice if the rule has no room for some of the cells.
    pub fn set_rule(&mut self, rule: Rule) -> Result<Option<String>, Error> {
        self.put_back()?;
        if rule == *self.board.universe().rule() {
            return Ok(None);
        }
        let is_lossy = self.board.pattern().set_rule(rule.unbounded()).is_some();
        let request = (rule.clone(), self.board.revision());
        if is_lossy && self.lossy_rule.replace(request.clone()) != Some(request) {
            return Err(Error::WouldLoseStates);
        }
        self.lossy_rule = None;
        self.edit(|board| board.set_rule(rule))
    }

    /// Lets [`set_rule`](Self::set_rule) take `rule` at once, even if states are lost.
    pub fn confirm_rule(&mut self, rule: &Rule) {
        self.lossy_rule = Some((rule.clone(), self.board.revision()));
    }

    pub fn toggle(&mut self, cell: Point, state: u8) -> Result<(), Error> {
        self.put_back()?;
        let state = if self.board.universe().state(cell) == state { 0 } else { state };
        self.paint([cell].into_iter(), state)
    }

    pub fn stroke(
        &mut self,
        cells: impl Iterator<Item = Point>,
        state: u8,
        continues: bool,
    ) -> Result<(), Error> {
        self.put_back()?;
        if !(continues && self.history.is_open(Step::Stroke)) {
            self.open_step(Step::Stroke);
        }
        self.board.draw(cells.map(|cell| (cell, state)));
        Ok(())
    }

    pub fn cancel_stroke(&mut self) -> Result<(), Error> {
        if self.history.is_open(Step::Stroke) { self.abort_step() } else { Ok(()) }
    }

    /// Replaces the board's cells with what `make` makes of the selection and those cells.
    pub fn change_selected(
        &mut self,
        make: impl FnOnce(&Region, &Cells) -> Result<Cells, RunError>,
    ) -> Result<(), Error> {
        self.put_back()?;
        let region = self.selection.clone().ok_or(Error::NothingSelected)?;
        self.edit(|board| {
            let mut pattern = board.pattern();
            pattern.cells = make(&region, &pattern.cells)?;
            board.revise(pattern)
        })
    }

    pub fn annotate(&mut self, change: impl Fn(&mut Pattern)) -> Result<(), Error> {
        self.edit(|board| {
            board.annotate(change);
            Ok(())
        })
    }

    /// Deletes the cells in hand, or else the selected ones.
    pub fn delete(&mut self) -> Result<(), Error> {
        match &self.hand {
            None => self.change_selected(|region, cells| Ok(region.outside(cells))),
            Some(Hand { lifted: None, .. }) => self.cancel_float(),
            Some(Hand { clip, .. }) => {
                self.end_move(&Clip { cells: Cells::default(), frame: clip.frame }, PasteMode::Or)
            }
        }
    }

    pub fn paste(&mut self, cells: &Cells) -> Result<Floating, Error> {
        let clip = Clip::centred(cells)?;
        let floating = clip.floating()?;
        // A selection could not be seen while the pattern is in hand.
        self.select(Select::Nothing)?;
        self.hand = Some(Hand::new(clip, None));
        Ok(floating)
    }

    pub fn lift(&mut self, leaves_trail: bool) -> Result<Floating, Error> {
        self.cancel_float()?;
        let region = self.selection.as_ref().ok_or(Error::NothingSelected)?;
        let Pattern { cells, rule, .. } = self.board.pattern();
        let mut clip = Clip { cells: region.inside(&cells), frame: region.bounds() };
        let mut rest = region.outside(&cells);
        if leaves_trail && rule.marking().is_some() {
            rest =
                rest.union(&clip.cells.map_states(|state| if state == TRAIL { state } else { 0 }));
            clip.cells = without_trail(&clip.cells);
        }
        let floating = clip.floating()?;
        let before = self.undo_state();
        self.board.lift(rest)?;
        self.history.push(before, Some(Step::Move), self.board.past_memory_limit());
        let (revision, generation) = (self.board.revision(), self.board.generation());
        self.hand = Some(Hand::new(clip.clone(), Some(Lifted { clip, revision, generation })));
        Ok(floating)
    }

    /// If the cells cannot go there, they leave the hand as if it had been cancelled.
    pub fn place(&mut self, landing: Landing) -> Result<(), Error> {
        let Some(hand) = &self.hand else { return Ok(()) };
        let result = hand.landed(landing, self.board.universe().rule()).and_then(|clip| match self
            .lifted()
        {
            Some(lifted) if lifted.clip == clip && landing.mode == PasteMode::Or => self.put_back(),
            Some(_) => self.end_move(&clip, landing.mode),
            None => self.edit(|board| {
                put(board, &clip, landing.mode)?;
                forget_first_piece(board);
                Ok(())
            }),
        });
        self.cancel_float()?;
        result
    }

    pub fn cancel_float(&mut self) -> Result<(), Error> {
        self.put_back()?;
        self.hand = None;
        Ok(())
    }

    /// Call before the board moves through time.
    pub fn begin_travel(&mut self) {
        if !self.history.is_open(Step::Travel) && !self.history.is_open(Step::Move) {
            self.open_step(Step::Travel);
        }
    }

    pub fn join_travel_to_last_step(&mut self) {
        self.history.reopen(Step::Travel);
    }

    pub fn undo(&mut self) -> Result<(), Error> {
        if self.lifted().is_some() {
            return self.abort_move();
        }
        let Some(past) = self.history.past().cloned() else { return Ok(()) };
        let present = self.undo_state();
        self.restore(&past)?;
        self.history.undo(present);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Error> {
        let Some(future) = self.history.future().cloned() else { return Ok(()) };
        let present = self.undo_state();
        self.restore(&future)?;
        self.history.redo(present);
        Ok(())
    }

    /// Makes a change that is one step of undo.
    fn edit<T>(
        &mut self,
        change: impl FnOnce(&mut Board) -> Result<T, RunError>,
    ) -> Result<T, Error> {
        self.put_back()?;
        let before = self.undo_state();
        let value = change(&mut self.board)?;
        self.history.push(before, None, self.board.past_memory_limit());
        Ok(value)
    }

    fn lifted(&self) -> Option<&Lifted> {
        self.hand.as_ref()?.lifted.as_ref()
    }

    fn put_back(&mut self) -> Result<(), Error> {
        let Some(lifted) = self.lifted() else { return Ok(()) };
        if lifted.revision == self.board.revision() && lifted.generation == self.board.generation()
        {
            self.abort_move()
        } else {
            self.end_move(&lifted.clip.clone(), PasteMode::Or)
        }
    }

    fn end_move(&mut self, clip: &Clip, mode: PasteMode) -> Result<(), Error> {
        let others = self.board.pattern().live_cells();
        put(&mut self.board, clip, mode)?;
        self.history.close_step();
        self.selection = selection::round(clip, &others);
        self.hand = None;
        Ok(())
    }

    fn abort_move(&mut self) -> Result<(), Error> {
        self.abort_step()?;
        self.hand = None;
        Ok(())
    }

    fn open_step(&mut self, step: Step) {
        let before = self.undo_state();
        self.history.push(before, Some(step), self.board.past_memory_limit());
    }

    fn abort_step(&mut self) -> Result<(), Error> {
        if let Some(before) = self.history.past().cloned() {
            self.restore(&before)?;
        }
        self.history.abort_step();
        Ok(())
    }

    /// Every change begins with this, so it is also where a drawing is noted before it is left.
    fn undo_state(&mut self) -> UndoState {
        let board = self.board.state();
        self.starts.note(board.start());
        UndoState { board, selection: self.selection.clone() }
    }

    fn restore(&mut self, state: &UndoState) -> Result<(), RunError> {
        self.board.restore(&state.board)?;
        self.selection = state.selection.clone();
        Ok(())
    }
}

fn put(board: &mut Board, clip: &Clip, mode: PasteMode) -> Result<(), RunError> {
    let mut pattern = board.pattern();
    pattern.cells = hand::pasted(&pattern, clip, mode);
    board.revise(pattern)
}

/// A pattern of the catalogue that has had another added to it is no longer that pattern.
fn forget_first_piece(board: &mut Board) {
    let Pattern { name, author, .. } = board.reset_point();
    let entry = name.as_deref().and_then(catalogue::find);
    if let Some(entry) = entry
        .filter(|it| Some(it.name()) == name.as_deref() && it.discoverer() == author.as_deref())
    {
        board.annotate(|pattern| {
            (pattern.name, pattern.author) = (None, None);
            pattern.comments.retain(|line| line != entry.description());
        });
    }
}
