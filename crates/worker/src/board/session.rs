//! One game of Life on the page: carries out the requests about its own board, and describes that board.

use std::rc::Rc;

use gridplay_life::{Bundle, Format, Lattice};
use gridplay_protocol::life::{
    self, About, Activity, Control, Count, Edit, Partner, Picture, ReadCells, Render, Revision,
    Show, Status, TracedEdit,
};
use gridplay_protocol::{BoardCommand, Error, Event, RequestId, SessionId};

use super::document::Document;
use super::editing::{hand, points};
use super::files::{about, embed, export, pack, script};
use super::memory::MemoryShare;
use super::outbox::Outbox;
use super::playback::Playback;
use super::playback::death::Death;
use super::playback::stillness::Stillness;
use super::screen::Screen;
use super::{editing, explain};
use crate::server::{Clock, answer};

pub struct Session {
    id: SessionId,
    clock: Clock,
    pub document: Document,
    pub screen: Screen,
    pub outbox: Outbox,
    pub partner: Option<Partner>,
    pub last_request: RequestId,
    pub needs_status: bool,
    stillness: Stillness,
    death: Death,
    died_at: Option<u64>,
    memory: MemoryShare,
    /// What was last sent to the page.
    about: About,
    swatches: Rc<[life::Swatch]>,
    status: Status,
}

/// What a request has done to the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Nothing,
    /// It has other cells at the same generation.
    Edited,
    /// It has been given its first pattern.
    Opened,
    Reset,
    /// It has another pattern, or has been through Undo or Redo.
    Replaced,
}

impl Session {
    pub fn new(id: SessionId, clock: Clock) -> Self {
        Self {
            id,
            document: Document::new(clock.clone()),
            clock,
            screen: Screen::default(),
            outbox: Outbox::default(),
            partner: None,
            last_request: 0,
            needs_status: false,
            stillness: Stillness::default(),
            death: Death::default(),
            died_at: None,
            memory: MemoryShare::default(),
            about: About::default(),
            swatches: Rc::default(),
            status: Status::default(),
        }
    }

    pub fn id(&self) -> SessionId {
        self.id
    }

    pub fn handle(&mut self, id: Option<RequestId>, command: BoardCommand) -> Change {
        let before = self.revision_and_generation();
        let replacement = match &command {
            BoardCommand::Edit(edit) | BoardCommand::TracedEdit(TracedEdit(edit)) => match edit {
                Edit::Load { .. } if before.0 == 0 => Some(Change::Opened),
                Edit::Load { .. } | Edit::Undo | Edit::Redo => Some(Change::Replaced),
                Edit::Reset => Some(Change::Reset),
                _ => None,
            },
            _ => None,
        };
        let has_worked = self.carry_out(id, command);
        if let Some(change) = replacement.filter(|_| has_worked) {
            self.screen.on_new_board();
            return change;
        }
        if self.revision_and_generation() == before { Change::Nothing } else { Change::Edited }
    }

    /// Returns whether the request succeeded.
    fn carry_out(&mut self, id: Option<RequestId>, command: BoardCommand) -> bool {
        use BoardCommand as C;
        self.needs_status |= matches!(
            command,
            C::Edit(_)
                | C::TracedEdit(_)
                | C::AddTable(_)
                | C::Annotate(_)
                | C::Select(_)
                | C::Float(_)
                | C::CopyCells(_)
                | C::Control(_)
                | C::PackStarts(_)
                | C::PackPresent(_)
        );
        let Self { document, outbox, .. } = self;
        let reply = match command {
            C::Seek(_) | C::Transport(_) | C::SyncWith(_) => unreachable!("the group takes these"),
            C::TracedEdit(it) => answer(it, |TracedEdit(edit)| self.traced_edit(edit)),
            C::Edit(it) => answer(it, |it| self.edit(it)),
            C::Control(it) => answer(it, |it| self.control(it)),
            C::Show(it) => answer(it, |it| self.show(it)),
            C::AddTable(it) => answer(it, |it| editing::add_table(it, document, outbox)),
            C::Annotate(it) => answer(it, |it| editing::annotate(it, document, outbox)),
            C::Select(it) => answer(it, |it| document.select(it)),
            C::CheckPaste(it) => answer(it, |it| hand::check_paste(it, document)),
            C::Float(it) => answer(it, |it| hand::float(it, document, outbox)),
            C::CopyCells(it) => answer(it, |it| hand::copy(it, document)),
            C::Preview(it) => answer(it, |it| hand::preview(document, it)),
            C::Explain(it) => {
                answer(it, |it| Ok(explain::explain(it, document.board().universe())))
            }
            C::Examine(it) => {
                answer(it, |it| Ok(explain::examine(it, document.board().universe())))
            }
            C::Count(it) => {
                answer(it, |Count(region)| Ok(document.part(&region).live_cells().population()))
            }
            C::ReadCells(it) => answer(it, |ReadCells(rect)| {
                export::write(&document.part(&rect.into()), Format::Rle)
            }),
            C::ReadPoints(it) => answer(it, |it| points::read(it, document)),
            C::Export(it) => answer(it, |it| export::file(it, document, outbox)),
            C::Render(it) => answer(it, |Render(viewport)| {
                let shades = document.board_mut().render(viewport);
                Ok(Picture { viewport, shades, is_recentred: false })
            }),
            C::Pack(it) => answer(it, |it| Ok(pack::to_share(it, document)?.map(|it| it.1))),
            C::PackSelection(it) => answer(it, |it| pack::selection(it, document)),
            C::PackStarts(it) => answer(it, |it| pack::starts(it, document)),
            C::PackPresent(it) => answer(it, |it| Ok(pack::present(it, document))),
            C::TakeCopy(it) => answer(it, |it| export::take_copy(it, document)),
            C::PrepareEmbed(it) => answer(it, |it| embed::prepare(it, document)),
        };
        let has_worked = reply.is_ok();
        self.outbox.reply(id, reply);
        has_worked
    }

    fn revision_and_generation(&self) -> (Revision, u64) {
        (self.document.board().revision(), self.document.board().generation())
    }

    pub fn memory_used(&self) -> usize {
        self.document.board().universe().memory()
    }

    /// Limits the board to the memory that the other sessions leave. A running board that is over the
    /// new limit is rebuilt without its caches, which fails if it is still too large.
    pub fn share_memory(&mut self, used_by_others: usize, is_running: bool) -> Result<(), Error> {
        self.memory.used_by_others = used_by_others;
        let (limit, used) = (self.memory.limit(), self.memory_used());
        let board = self.document.board_mut();
        board.set_next_memory_limit(limit);
        if used_by_others > 0 && used > limit && is_running {
            board.set_memory_limit(limit)?;
        }
        Ok(())
    }

    fn traced_edit(&mut self, edit: Edit) -> Result<(), Error> {
        let trace = points::Trace::before(&edit, &mut self.document);
        self.edit(edit)?;
        if let Some(changes) = trace.changes(&mut self.document) {
            self.outbox.push(life::Event::Changed(changes));
        }
        Ok(())
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Error> {
        let may_change_rule = matches!(
            edit,
            Edit::Load { .. } | Edit::SetRule(_) | Edit::SetRuleOnGrid(_) | Edit::ImposeRule(_)
        );
        editing::apply(edit, &mut self.document, &mut self.outbox)?;
        if may_change_rule
            && self.document.board().universe().rule().lattice() == Lattice::Triangular
        {
            let notice = "This rule’s cells are triangles, and they are drawn as squares.";
            self.outbox.notify(Some(notice.to_owned()));
        }
        Ok(())
    }

    fn control(&mut self, control: Control) -> Result<(), Error> {
        match control {
            Control::SetEngine(engine) => self.document.board_mut().set_engine(engine)?,
            Control::SetMemoryLimit { bytes } => {
                let share = MemoryShare { total: bytes as usize, ..self.memory };
                self.document.board_mut().set_memory_limit(share.limit())?;
                self.memory = share;
            }
            Control::KeepDrawings => self.document.starts.keep_drawings(),
            Control::SetKeptTables(files) => {
                self.document.tables.set_source(Bundle::of_loose(files))
            }
            Control::JoinPlayToLastStep => self.document.join_travel_to_last_step(),
            Control::ReportStatus => {}
        }
        Ok(())
    }

    fn show(&mut self, show: Show) -> Result<(), Error> {
        match show {
            Show::View(view) => self.screen.set_view(view),
            Show::Ack => self.screen.on_ack(),
        }
        Ok(())
    }

    /// The generation in which the last cell died, if the board has reached it.
    pub fn check_death(&mut self, is_seeking: bool) -> Option<u64> {
        let is_settled = !is_seeking && !self.document.is_floating();
        let board = self.document.board_mut();
        let population = is_settled.then(|| board.live_population());
        self.died_at = population.and_then(|population| self.death.check(board, population));
        self.died_at
    }

    /// The events that describe the board. Unless it `is_level` with the boards that it is in sync
    /// with, they describe it as it was when it last was.
    pub fn describe(&mut self, playback: &Playback, is_level: bool) -> Vec<Event> {
        let (activity, speed) = (playback.activity(), playback.speed());
        let mut events = Vec::new();
        let board = self.document.board();
        let about = about::of(board.reset_point());
        if about != self.about {
            self.about = about.clone();
            let labels = script::read(board.reset_point(), &mut Vec::new()).labels;
            events.push(life::Event::About(about, labels));
        }
        if *board.swatches() != self.swatches {
            self.swatches = Rc::clone(board.swatches());
            events.push(life::Event::Swatches(self.swatches.to_vec()));
        }
        let status = if is_level {
            self.status(playback)
        } else {
            Status { last_request: self.last_request, activity, speed, ..self.status.clone() }
        };
        if std::mem::replace(&mut self.status, status).rule != self.status.rule {
            let switches = self.document.board().universe().rule().arrangements();
            events.push(life::Event::Switches(switches.unwrap_or_default()));
        }
        events.push(life::Event::Status(Box::new(self.status.clone())));
        events.into_iter().map(Event::Life).collect()
    }

    fn status(&mut self, playback: &Playback) -> Status {
        let (tally, activity) = (self.document.tally(), playback.activity());
        let population = tally.population;
        if !playback.is_seeking() {
            self.stillness.check(self.document.board_mut(), population, &self.clock);
        }
        let board = self.document.board();
        let rule = board.universe().rule();
        let marks = rule.marking().map(|marking| life::Marks {
            kind: marking.to_string(),
            plain_rule: tally.rule.to_string(),
            live_bounds: tally.bounds,
        });
        Status {
            last_request: self.last_request,
            revision: board.revision(),
            start: self.document.start_id(),
            has_unpacked_drawing: self.document.starts.has_unpacked(),
            is_slow_to_replay: board.is_slow_to_replay(),
            generation: board.generation(),
            population,
            bounds: if marks.is_some() { board.universe().bounds() } else { tally.bounds },
            rule: rule.to_string(),
            marks,
            states: tally.states,
            grid: rule.grid().map(|grid| grid.bounds()),
            is_hexagonal: board.universe().rule().lattice() == Lattice::Hexagonal,
            engine: board.universe().engine(),
            memory_bytes: board.universe().memory() as u32,
            activity,
            speed: playback.speed(),
            loop_at: playback.loop_at(),
            is_still: self.stillness.is_still(board),
            died_at: self.died_at.filter(|&it| it <= board.generation()),
            is_calmed: self.screen.is_calmed() && activity != Activity::Paused,
            timeline: board.span(),
            can_undo: self.document.can_undo(),
            can_redo: self.document.can_redo(),
            selection: self.document.selection().cloned(),
            is_floating: self.document.is_floating(),
            removed: board.toggles().homes(),
        }
    }
}
