//! What is asked of the worker. One question goes at a time, so that the worker is never left with a
//! queue of them about a position that has gone.

use std::collections::VecDeque;

use gridplay_protocol::Request;
use gridplay_protocol::tictactoe::{Label, LabelSquares, Move, Review, ReviewGame};
use gridplay_tictactoe::{Level, Mark};

use super::Context;
use super::contest::Contest;

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    ComputerMove,
    Hint,
    Labels,
    /// Whether a puzzle can still be solved.
    Goal,
    Review,
}

#[derive(Clone, Debug)]
pub enum Answer {
    ComputerMove(Move),
    Hint(Move),
    Labels(Vec<Label>),
    Goal(Vec<Label>),
    Review(Review),
}

#[derive(Clone, Debug)]
pub struct Answered {
    epoch: u32,
    /// `None` if the worker died.
    answer: Option<Answer>,
}

#[derive(Default)]
pub struct Questions {
    /// Goes up with each change to the game. An answer from an earlier epoch is dropped.
    epoch: u32,
    waiting: VecDeque<Question>,
    is_asking: bool,
}

impl Questions {
    pub fn ask(&mut self, question: Question) {
        if !self.waiting.contains(&question) {
            self.waiting.push_back(question);
        }
    }

    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    /// The game has changed, so nothing that has been asked still matters.
    pub fn forget(&mut self) {
        self.epoch += 1;
        self.waiting.clear();
    }

    pub fn on_answered(&mut self, Answered { epoch, answer }: Answered) -> Option<Answer> {
        self.is_asking = false;
        answer.filter(|_| epoch == self.epoch)
    }

    pub fn settle(&mut self, contest: &Contest, cx: &mut Context) {
        while !self.is_asking
            && let Some(question) = self.waiting.pop_front()
        {
            let games = contest.games();
            match question {
                Question::ComputerMove => {
                    self.send(contest.pick_move(contest.setup().level), Answer::ComputerMove, cx);
                }
                Question::Hint => self.send(contest.pick_move(Level::Unbeatable), Answer::Hint, cx),
                Question::Labels => {
                    self.send(games.game().position().map(LabelSquares), Answer::Labels, cx);
                }
                Question::Goal => {
                    self.send(games.game().position().map(LabelSquares), Answer::Goal, cx);
                }
                Question::Review => {
                    let review = ReviewGame {
                        start: contest.setup().start,
                        moves: games.moves().to_vec(),
                        symbols: [Mark::X, Mark::O].map(|mark| games.symbol_of(mark).to_string()),
                    };
                    self.send(Some(review), Answer::Review, cx);
                }
            }
        }
    }

    fn send<R: Request + 'static>(
        &mut self,
        request: Option<R>,
        answer: fn(R::Reply) -> Answer,
        cx: &mut Context,
    ) {
        if let Some(request) = request {
            let epoch = self.epoch;
            self.is_asking = true;
            cx.try_request(request, move |result| Answered {
                epoch,
                answer: result.ok().map(answer),
            });
        }
    }
}
