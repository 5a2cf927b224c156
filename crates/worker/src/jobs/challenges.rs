//! Judges answers, solves challenges, and sets the puzzle of the day.

use gridplay_life::challenge::{Findings, GoalKind, Judge, PuzzleSetter, Solver};
use gridplay_life::{Format, Lattice, Pattern, Point, ReadOptions, Universe};
use gridplay_protocol::Error;
use gridplay_protocol::life::{
    GiveCells, Given, JudgeAnswers, Judged, ListGenerations, MAX_CHALLENGE_SIDE, MAX_GIVEN_CELLS,
    Problem, Puzzle, SetPuzzle, Solve,
};

use super::task::Task;
use crate::copy;
use crate::engines::{self, COMPILER, WORK_PER_SLICE};

/// The most answers that are tried, with a plain run for each and with a census. Either takes
/// something like a minute under Conway's rule.
const MAX_RUNS: u64 = 20_000_000;
const MAX_CENSUSES: u64 = 100_000;
const MEMORY_LIMIT: usize = 256 << 20;

fn read(board: &str) -> Result<Pattern, Error> {
    let options = ReadOptions { compiler: COMPILER, ..ReadOptions::default() };
    within_limits(Pattern::read(board.as_bytes(), options)?.pattern)
}

fn within_limits(pattern: Pattern) -> Result<Pattern, Error> {
    let side = pattern.cells.bounds().map_or(0, |it| it.width().max(it.height()));
    let fits = pattern.cells.population() <= MAX_GIVEN_CELLS && side <= MAX_CHALLENGE_SIDE;
    fits.then_some(pattern).ok_or(Error::TooLargeForChallenge)
}

fn judge_of(given: &Pattern, problem: &Problem) -> Result<Judge, Error> {
    Judge::new(given, &problem.terms, COMPILER).map_err(Error::BadTerms)
}

pub fn give_cells(GiveCells(copy): GiveCells) -> Result<Given, Error> {
    let pattern = within_limits(copy::unpack(&copy)?)?;
    if !pattern.generation.is_multiple_of(pattern.rule.phase_count()) {
        return Err(Error::OddGeneration);
    }
    let (bounds, grid) = (pattern.cells.bounds(), pattern.rule.grid().map(|it| it.bounds()));
    Ok(Given { board: Pattern { generation: 0, ..pattern }.write(Format::Rle)?, bounds, grid })
}

pub struct Marking {
    judge: Judge,
    answers: Vec<Vec<Point>>,
    judged: Judged,
}

impl Task for Marking {
    type Request = JudgeAnswers;

    fn start(JudgeAnswers(problem, answers): JudgeAnswers) -> Result<Self, Error> {
        let given = read(&problem.board)?;
        let judged = Judged {
            is_hexagonal: given.rule.lattice() == Lattice::Hexagonal,
            given: given.live_cells().to_points(),
            judgements: Vec::new(),
        };
        Ok(Self { judge: judge_of(&given, &problem)?, answers, judged })
    }

    fn work(&mut self) -> Result<Option<Judged>, Error> {
        let Some(answer) = self.answers.get(self.judged.judgements.len()) else {
            return Ok(Some(self.judged.clone()));
        };
        self.judged.judgements.push(self.judge.judge(answer));
        Ok(None)
    }

    fn progress(&self) -> f32 {
        self.judged.judgements.len() as f32 / self.answers.len().max(1) as f32
    }
}

pub struct Solving {
    solver: Solver,
    max_answers: u64,
}

impl Task for Solving {
    type Request = Solve;

    fn start(Solve(problem): Solve) -> Result<Self, Error> {
        let solver = Solver::new(judge_of(&read(&problem.board)?, &problem)?);
        let needs_census = GoalKind::from(&problem.terms.goal).needs_census();
        Ok(Self { solver, max_answers: if needs_census { MAX_CENSUSES } else { MAX_RUNS } })
    }

    fn work(&mut self) -> Result<Option<Findings>, Error> {
        let is_done = self.solver.findings().answers > self.max_answers
            || self.solver.work(WORK_PER_SLICE, |_, _| {});
        Ok(is_done.then(|| self.solver.findings().clone()))
    }

    fn progress(&self) -> f32 {
        let Findings { tried, answers, .. } = *self.solver.findings();
        tried as f32 / answers as f32
    }
}

impl Task for PuzzleSetter {
    type Request = SetPuzzle;

    fn start(SetPuzzle(day): SetPuzzle) -> Result<Self, Error> {
        Ok(Self::new(day))
    }

    fn work(&mut self) -> Result<Option<Puzzle>, Error> {
        let Some(puzzle) = self.try_draft() else { return Ok(None) };
        let problem = Problem { board: puzzle.given.write(Format::Rle)?, terms: puzzle.terms };
        Ok(Some(Puzzle { problem, findings: puzzle.findings }))
    }

    /// Any draft may be the last.
    fn progress(&self) -> f32 {
        0.0
    }
}

pub struct GenerationLister {
    universe: Universe,
    request: ListGenerations,
    lists: Vec<Vec<Point>>,
}

impl Task for GenerationLister {
    type Request = ListGenerations;

    fn start(request: ListGenerations) -> Result<Self, Error> {
        let given = read(&request.board)?;
        let cells = given.cells.union(&request.added.iter().copied().collect());
        let pattern = Pattern { cells, generation: 0, ..given };
        Ok(Self { universe: engines::start(&pattern, MEMORY_LIMIT)?, request, lists: Vec::new() })
    }

    fn work(&mut self) -> Result<Option<Vec<Vec<Point>>>, Error> {
        let Some(&next) = self.request.generations.get(self.lists.len()) else {
            return Ok(Some(std::mem::take(&mut self.lists)));
        };
        self.universe.work_towards(next, WORK_PER_SLICE)?;
        if self.universe.generation() >= next {
            self.lists.push(self.universe.live_cells().inside(self.request.view).to_points());
        }
        Ok(None)
    }

    fn progress(&self) -> f32 {
        self.lists.len() as f32 / self.request.generations.len().max(1) as f32
    }
}
