//! The empty 4 × 4 solved by our search and by the `minimax` crate, each from a new table.

use std::hint::black_box;
use std::time::{Duration, Instant};

use gridplay_tictactoe::{Game, Outcome, Shape, Solver};
use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};

const LINES: [u16; 10] =
    [0x000F, 0x00F0, 0x0F00, 0xF000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248];

/// Bitboards, so that the peer is not held back by its game.
#[derive(Clone, Copy, Default)]
struct Marks {
    to_move: u16,
    just_moved: u16,
}

struct FourByFour;

impl minimax::Game for FourByFour {
    type S = Marks;
    type M = u16;

    fn generate_moves(marks: &Marks, moves: &mut Vec<u16>) -> Option<Winner> {
        moves.extend(
            (0..16)
                .map(|square| 1 << square)
                .filter(|bit| (marks.to_move | marks.just_moved) & bit == 0),
        );
        Self::get_winner(marks)
    }

    fn apply(marks: &mut Marks, bit: u16) -> Option<Marks> {
        Some(Marks { to_move: marks.just_moved, just_moved: marks.to_move | bit })
    }

    fn get_winner(marks: &Marks) -> Option<Winner> {
        if LINES.iter().any(|line| line & !marks.just_moved == 0) {
            return Some(Winner::PlayerJustMoved);
        }
        (marks.to_move | marks.just_moved == u16::MAX).then_some(Winner::Draw)
    }

    fn zobrist_hash(marks: &Marks) -> u64 {
        let mixed = (1 << 32 | u64::from(marks.to_move) << 16 | u64::from(marks.just_moved))
            .wrapping_mul(0x9E37_79B9_7F4A_7C15);
        mixed ^ mixed >> 32
    }
}

impl Evaluator for FourByFour {
    type G = Self;

    fn evaluate(&self, _: &Marks) -> Evaluation {
        0
    }
}

fn median(run: impl Fn()) -> Duration {
    let mut times = [(); 11].map(|()| {
        let started = Instant::now();
        run();
        started.elapsed()
    });
    times.sort();
    times[times.len() / 2]
}

fn main() {
    let shape = Shape::new(4, 4, 4).expect("4 × 4 is a board");
    let ours = median(|| {
        let solution = Game::new(black_box(shape))
            .position()
            .and_then(|start| Solver::new(shape).solve(&start, &mut || false));
        assert_eq!(solution.map(|solution| solution.outcome), Some(Outcome::Draw));
    });
    // The peer gets the best of these settings.
    let settings = [IterativeOptions::new(), IterativeOptions::new().with_double_step_increment()];
    let peer = settings
        .into_iter()
        .flat_map(|options| [20, 24].map(|log| options.with_table_byte_size(1 << log)))
        .map(|options| {
            median(|| {
                let mut search = IterativeSearch::new(FourByFour, options);
                search.set_max_depth(16);
                assert!(search.choose_move(&Marks::default()).is_some());
            })
        });
    let peer = peer.min().unwrap_or_default();
    println!(
        "\nThe empty 4 × 4: {ours:.2?}, against {peer:.2?} for minimax: {:.0} times as fast.",
        peer.div_duration_f64(ours)
    );
}
