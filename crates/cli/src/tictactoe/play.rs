//! `gridplay tictactoe play`: the prompt loop that drives a [`Match`].

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;
use gridplay_tictactoe::{Game, Mark, Match, Shape, Square};

use super::setup::Setup;
use super::{coach, drawing, puzzle};
use crate::console::{self, print_line, printable};

const MOVE_DELAY: Duration = Duration::from_millis(800);
const HELP: &str = "\
5, or 2 2    take a square, by its number or by its row and column
hint         suggest a move
labels       show what each square leads to
undo, redo   take a move back, or make it again
review       judge every move, and show the one that decided the game
retry N      play again from move N
rematch      start the next game
puzzle [N]   try puzzle N, or the next one
new OPTIONS  start a new match, such as: new --size 4x4 --level easy (see new --help)
quit         leave";
const WATCHING_HELP: &str =
    "Enter pauses, and then makes one move at a time. Type “go” to carry on.";

struct Session {
    setup: Setup,
    contest: Match,
    pace: Pace,
}

/// When the computer moves.
#[derive(Clone, Copy, PartialEq)]
enum Pace {
    Immediate,
    Delayed,
    OnRequest,
}

pub fn play(setup: &Setup) -> Result<()> {
    let mut session = Session::start(setup)?;
    // On a thread, so that a watched game can go on while nothing is typed.
    let (sender, input) = mpsc::sync_channel(0);
    thread::spawn(move || console::lines().try_for_each(|line| sender.send(line)));
    while let Some(line) = session.next_line(&input)? {
        if matches!(line.to_lowercase().as_str(), "quit" | "q" | "exit") {
            break;
        }
        session.handle_line(&line)?;
    }
    Ok(print_line("Thanks for playing!")?)
}

impl Session {
    fn start(setup: &Setup) -> Result<Self> {
        let session = Self {
            setup: setup.clone(),
            contest: setup.begin()?,
            pace: if setup.is_watched() { Pace::Delayed } else { Pace::Immediate },
        };
        let shape = session.contest.game().board().shape();
        print_line(format!(
            "Get {} in a row to win. Type a square’s number, or “help”.",
            shape.line()
        ))?;
        if let Some(puzzle) = setup.puzzle {
            print_line(format!("{puzzle}."))?;
        } else if shape.is_first_player_win() {
            print_line("On this board, whoever goes first can force a win.")?;
        }
        if setup.is_watched() {
            print_line(WATCHING_HELP)?;
        }
        session.show()?;
        Ok(session)
    }

    /// Lets the computer play until something is typed, or returns `None` at the end of input.
    fn next_line(&mut self, input: &Receiver<String>) -> Result<Option<String>> {
        let delay = if io::stdout().is_terminal() { MOVE_DELAY } else { Duration::ZERO };
        while self.pace != Pace::OnRequest && self.contest.game().position().is_some() {
            if self.pace == Pace::Delayed {
                match input.recv_timeout(delay) {
                    Ok(line) => return Ok(Some(line)),
                    Err(RecvTimeoutError::Disconnected) => thread::sleep(delay),
                    Err(RecvTimeoutError::Timeout) => {}
                }
            }
            if !self.contest.advance() {
                break;
            }
            self.show()?;
        }
        Ok(input.recv().ok())
    }

    fn handle_line(&mut self, line: &str) -> Result<()> {
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        let before = self.contest.game().clone();
        let answer = self.answer(&verb.to_lowercase(), rest, line);
        if *self.contest.game() != before
            && !["new", "puzzle"].contains(&verb.to_lowercase().as_str())
        {
            self.show()?;
        }
        answer.map_or(Ok(()), |answer| Ok(print_line(answer)?))
    }

    /// Runs a command, and returns any message to print after the board.
    fn answer(&mut self, verb: &str, rest: &str, line: &str) -> Option<String> {
        let (learner, contest) = (self.learner(), &mut self.contest);
        match (verb, self.pace) {
            ("help" | "?", _) => return Some(HELP.to_owned()),
            ("hint", _) => return Some(coach::hint(contest)),
            ("labels", _) => return Some(coach::labels(contest)),
            ("review", _) => return Some(coach::review(contest, learner)),
            ("undo", _) if !contest.can_undo() => {
                return Some("There is no move to take back.".to_owned());
            }
            ("redo", _) if !contest.can_redo() => {
                return Some("There is no move to make again.".to_owned());
            }
            ("undo", pace) => {
                contest.undo();
                self.pace = if pace == Pace::Immediate { pace } else { Pace::OnRequest };
            }
            ("redo", _) => contest.redo(),
            ("rematch", _) => contest.rematch(),
            ("retry", _) => match rest.trim().parse::<usize>() {
                Ok(number) if (1..=contest.moves().len()).contains(&number) => {
                    contest.rewind(number - 1)
                }
                _ => return Some("Say which move to play again, such as “retry 2”.".to_owned()),
            },
            ("new" | "puzzle", _) => {
                let next = self.setup.puzzle.map_or(1, |puzzle| puzzle.next().number());
                let options = match (verb, rest.trim()) {
                    ("puzzle", "") => format!("--puzzle {next}"),
                    ("puzzle", number) => format!("--puzzle {number}"),
                    (_, options) => options.to_owned(),
                };
                let words = options.split_whitespace().map(printable);
                match Setup::try_parse_from(words)
                    .map_err(Into::into)
                    .and_then(|setup| Self::start(&setup))
                {
                    Ok(session) => *self = session,
                    Err(error) => return Some(error.to_string()),
                }
            }
            ("" | "pause", Pace::Delayed) => {
                self.pace = Pace::OnRequest;
                return Some(WATCHING_HELP.to_owned());
            }
            ("" | "step", Pace::OnRequest) => drop(contest.advance()),
            ("go", Pace::OnRequest) => self.pace = Pace::Delayed,
            _ => {
                let shape = contest.game().board().shape();
                return match square(shape, line) {
                    Some(square) => {
                        contest.point_at(square).err().map(|refusal| refusal.to_string())
                    }
                    None => Some(format!(
                        "Type the number of an empty square, from 1 to {}, or “help”.",
                        shape.area()
                    )),
                };
            }
        }
        None
    }

    /// The person's mark, in a game against the computer.
    fn learner(&self) -> Option<Mark> {
        let seat = self.setup.learner_seat()?;
        [Mark::X, Mark::O].into_iter().find(|&mark| self.contest.seat_of(mark) == seat)
    }

    fn cheer(&self) -> Option<&'static str> {
        let (learner, game) = (self.learner()?, self.contest.game());
        Some(match game {
            Game::Won { by, .. } if *by == learner => "You win!",
            Game::Won { .. } => "Good try! The review shows what happened.",
            _ if self.setup.is_unbeatable(game.board().shape()) => {
                "Nobody can do better against Unbeatable."
            }
            _ => "Well defended!",
        })
    }

    fn show(&self) -> io::Result<()> {
        let contest = &self.contest;
        let line = if let Game::Won { line, .. } = contest.game() { line.as_slice() } else { &[] };
        print_line(format!(
            "\n{}\n{}",
            drawing::numbered(contest, contest.game().board(), line),
            contest.status()
        ))?;
        if let Some(puzzle) = self.setup.puzzle {
            return puzzle::verdict(puzzle, contest).map_or(Ok(()), print_line);
        }
        if contest.game().position().is_none() {
            self.cheer().map_or(Ok(()), print_line)?;
            let score = contest.score();
            let [x, o] = [Mark::X, Mark::O].map(|mark| {
                format!("{} {}", contest.symbol_of(mark), score.wins[contest.seat_of(mark)])
            });
            print_line(format!(
                "Score: {x}, {o}, draws {}. Type “rematch”, “review” or “quit”.",
                score.draws
            ))?;
        }
        Ok(())
    }
}

/// A square by its number, or by its row and column, all counting from 1.
fn square(shape: Shape, line: &str) -> Option<Square> {
    let numbers = line.split([' ', ',']).filter(|word| !word.is_empty());
    let numbers: Vec<_> =
        numbers.map(|word| word.parse::<usize>().ok()?.checked_sub(1)).collect::<Option<_>>()?;
    match numbers[..] {
        [index] => shape.square(index),
        [row, column] if row < shape.height() && column < shape.width() => {
            shape.square(row * shape.width() + column)
        }
        _ => None,
    }
}
