//! The Learn tab, as a learner uses it.

use gridplay_life::Bounds;
use gridplay_links::Query;
use gridplay_model::life::challenge::view::{AttemptView, CellButtons};
use gridplay_model::life::challenge::{Feedback, attempt};
use gridplay_model::life::editor;
use gridplay_model::life::learn::class::{self, ClassView};
use gridplay_model::life::learn::maker::{self, Field, MakerView};
use gridplay_model::life::learn::view::{LearnView, ScreenView, StepView, Work};
use gridplay_model::life::learn::worksheet::{self, WorksheetView};
use gridplay_model::life::learn::{Action, Choice, Learn, lesson};
use gridplay_model::life::workbench::sharing;
use gridplay_model::tictactoe::lessons::Input;
use gridplay_model::tictactoe::lessons::view::{ExerciseView, Picture};
use gridplay_model::{Capabilities, HostEvent};
use gridplay_protocol::life::Select;
use gridplay_worker::BoardServer;

use crate::browser::Browser;
use crate::life_rig::page;
use crate::rig::Rig;

pub type LearnRig = Rig<Learn, BoardServer>;

/// Noon on Thursday, 31 December 2026.
pub const NOW: f64 = 1_798_718_400_000.0;

impl LearnRig {
    pub fn open_in(storage: Browser, now: f64, options: &str) -> Self {
        let mut rig = Self::start_in(storage, now, Capabilities::LESSON, options, BoardServer::new);
        rig.settle();
        rig
    }

    /// With no name given.
    pub fn at(step: &str) -> Self {
        let mut rig = Self::open_in(Browser::default(), NOW, &format!("step={step}"));
        rig.say_name("");
        rig
    }

    pub fn say_name(&mut self, name: &str) {
        self.act(Choice::Name(name.to_owned()));
        self.settle();
    }

    pub fn go_to(&mut self, options: &str) {
        self.act(HostEvent::Open(Query::parse(options)));
        self.settle();
    }

    pub fn view(&self) -> LearnView {
        LearnView::of(&self.game)
    }

    pub fn page(&self) -> StepView {
        let ScreenView::Step(step) = self.view().screen else { panic!("{:?}", self.view()) };
        step
    }

    pub fn attempt(&self) -> Option<AttemptView> {
        match self.view().screen {
            ScreenView::Step(StepView { work: Work::Challenge(view), .. }) => Some(view),
            ScreenView::Maker(_, view) => view,
            _ => None,
        }
    }

    pub fn board(&self) -> (CellButtons, Option<Feedback>) {
        match (self.attempt(), self.view().screen) {
            (Some(view), _) => (view.cells, view.feedback),
            (_, ScreenView::Step(StepView { work: Work::Lesson(view), .. })) => {
                (view.cells, view.feedback)
            }
            (_, screen) => panic!("{screen:?}"),
        }
    }

    pub fn tally(&self) -> String {
        self.attempt().map(|view| format!("{}. {}", view.count, view.scores)).unwrap()
    }

    /// After a pause, so that it is no double tap.
    pub fn push(&mut self, input: attempt::Input) {
        self.wait(500.0);
        self.act(attempt::Action::Input(input));
    }

    pub fn answer_with(&mut self, input: lesson::Input) {
        self.act(lesson::Action::Input(input));
    }

    /// Taps each `O` of `rows`, from the top left of the board.
    pub fn tap(&mut self, rows: &str) {
        let columns = self.board().0.columns;
        for (y, row) in rows.split('/').enumerate() {
            for (x, _) in row.match_indices('O') {
                match self.attempt() {
                    Some(_) => {
                        self.act(attempt::Action::Input(attempt::Input::Tap(y * columns + x)))
                    }
                    None => self.answer_with(lesson::Input::Tap(y * columns + x)),
                }
            }
        }
    }

    /// What was said of the last answer, if it was right or wrong.
    pub fn verdict(&mut self) -> Result<String, String> {
        for _ in 0..600 {
            self.wait(100.0);
            match self.board().1 {
                Some(Feedback::Right(text) | Feedback::Star(text)) => return Ok(text),
                Some(Feedback::Wrong(text)) => return Err(text),
                _ => {}
            }
        }
        panic!("no verdict: {:?}", self.board().1)
    }

    /// Draws `rows` on a clear board, runs it, and returns to the drawing.
    pub fn run(&mut self, rows: &str) -> Result<String, String> {
        self.push(attempt::Input::Clear);
        self.tap(rows);
        self.run_drawing()
    }

    pub fn run_drawing(&mut self) -> Result<String, String> {
        self.push(attempt::Input::RunOrStop);
        let verdict = self.verdict();
        self.push(attempt::Input::RunOrStop);
        verdict
    }

    /// Asks for every hint, and taps the rings that the last one shows.
    pub fn copy_key(&mut self) {
        self.push(attempt::Input::Clear);
        (0..3).for_each(|_| self.push(attempt::Input::Hint));
        for (square, _) in self.board().0.cells.iter().enumerate().filter(|it| it.1.has_ring) {
            self.act(attempt::Action::Input(attempt::Input::Tap(square)));
        }
    }

    pub fn done(&self) -> Vec<String> {
        let steps = self.page().onward.unwrap().steps.into_iter();
        steps.filter(|step| step.is_done).map(|step| step.title).collect()
    }

    pub fn numbers_shown(&self) -> usize {
        self.board().0.cells.iter().filter(|cell| cell.number.is_some()).count()
    }

    pub fn exercise(&self) -> ExerciseView {
        let Work::Thinking(view) = self.page().work else { panic!("{:?}", self.page()) };
        view
    }

    /// Plays well, game after game, until the computer walks into a fork.
    pub fn beat_the_computer(&mut self) {
        for _ in 0..200 {
            let Picture::Board(board) = self.exercise().picture else { panic!() };
            let marks: String = board
                .squares
                .iter()
                .map(|it| it.mark.as_ref().map_or(".", |it| &it.symbol))
                .collect();
            let game = gridplay_tictactoe::Game::parse(board.shape, &marks).unwrap();
            match (game.position(), self.exercise().feedback) {
                (Some(position), _) => self.act(Input::Pick(
                    gridplay_tictactoe::minimax::best_moves(&position, 6)[0].index(),
                )),
                (None, Some(Feedback::Right(_))) => return,
                (None, _) => self.act(Input::StartAgain),
            }
        }
        panic!("it was never beaten");
    }

    /// The form, as Share opens it for a board with this pattern.
    pub fn making(rle: &str, area: Option<Bounds>) -> Self {
        let mut life = page(rle);
        life.act(editor::Action::Select(
            area.map_or(Select::Nothing, |it| Select::Within(it.into())),
        ));
        life.act(sharing::Action::MakeChallenge);
        life.settle();
        let mut rig = Self::open_in(Browser::default(), NOW, &life.address.query.to_string());
        rig.address = life.address;
        rig
    }

    pub fn form(&self) -> MakerView {
        let ScreenView::Maker(form, _) = self.view().screen else { panic!("{:?}", self.view()) };
        form
    }

    pub fn fill(&mut self, field: Field, text: &str) -> String {
        self.act(maker::Action::Set(field, text.to_owned()));
        self.settle();
        self.form().verdict.text().to_owned()
    }

    pub fn copied(&mut self, action: Action) -> Option<String> {
        self.clipboard = None;
        self.act(action);
        self.clipboard.take()
    }

    pub fn mark(&mut self, text: &str) -> ClassView {
        self.go_to("class");
        self.act(class::Action::Paste(text.to_owned()));
        self.settle();
        self.class()
    }

    pub fn class(&self) -> ClassView {
        let ScreenView::Class(class) = self.view().screen else { panic!("{:?}", self.view()) };
        ClassView::clone(&class)
    }

    pub fn sheet_with_key(&mut self) -> WorksheetView {
        self.act(Action::OpenWorksheet);
        self.act(worksheet::Action::ShowKey(true));
        self.settle();
        let ScreenView::Worksheet(sheet) = self.view().screen else { panic!("{:?}", self.view()) };
        self.act(worksheet::Action::Close);
        sheet
    }
}
