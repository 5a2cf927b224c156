use gridplay_tictactoe::{Game, Mark, Refusal, Shape, ShapeError, Symbol, SymbolError, Symbols};

use crate::{classic, indices, shape, square};

#[test]
fn the_classic_game_can_go_255_168_ways() {
    fn count(game: &Game, tally: &mut [u32; 3]) {
        match game {
            Game::Open(position) => {
                position.moves().for_each(|square| count(&position.play(square).unwrap(), tally))
            }
            Game::Won { by, .. } => tally[*by as usize] += 1,
            Game::Drawn(_) => tally[2] += 1,
        }
    }
    let mut tally = [0; 3];
    count(&Game::new(Shape::CLASSIC), &mut tally);
    assert_eq!(tally, [131_184, 77_904, 46_080]);
}

#[test]
fn a_win_names_the_winner_and_the_line() {
    let given = classic(
        "X O .
         O X .
         . . .",
    );
    let Ok(Game::Won { by, line, .. }) = given.play(square(8)) else { panic!("X has not won") };
    assert_eq!((by, indices(&line)), (Mark::X, vec![0, 4, 8]));
    assert_eq!(given.play(square(1)), Err(Refusal::Taken));
    assert_eq!(given.play(square(9)), Err(Refusal::OffTheBoard));
}

#[test]
fn a_line_does_not_wrap_round_the_edge() {
    assert!(Game::parse(shape(4, 3, 3), "..XX X... OO..").unwrap().position().is_some());
}

#[test]
fn an_impossible_position_is_refused_with_the_reason() {
    for (size, board, reason) in [
        ("3x3", "XX. ... ...", "2 X and 0 O"),
        ("3x3", "O.. ... ...", "0 X and 1 O"),
        ("3x3", "XXX OOO ...", "after X had already won"),
        ("3x3", "OOO XX. XX.", "after O had already won"),
        ("4x4", "XXX. OO.O XXX. O.O.", "after X had already won"),
        ("3x3", "X", "has 1 squares"),
        ("3x3", "XO? ... ...", "not '?'"),
    ] {
        let message =
            Game::parse(Shape::parse(size, Some(3)).unwrap(), board).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn boards_are_3_to_7_a_side_with_a_line_that_fits() {
    assert_eq!(Shape::parse("4x4", None), Ok(shape(4, 4, 4)));
    assert_eq!(Shape::parse("3×7", Some(5)), Ok(shape(3, 7, 5)));
    for size in ["2x3", "8", "x", "259x3", "-3x3"] {
        assert_eq!(Shape::parse(size, Some(3)), Err(ShapeError::Size));
    }
    for (size, line) in [("3x3", 4), ("7x7", 6), ("7x7", 2)] {
        assert_eq!(Shape::parse(size, Some(line)), Err(ShapeError::Line));
    }
}

#[test]
fn a_symbol_is_one_visible_character() {
    for text in ["x", "é", "e\u{301}", "字", "👩‍👩‍👧‍👦", "🇳🇿", "👍🏽", "<"]
    {
        assert_eq!(text.parse::<Symbol>().unwrap().as_str(), text);
    }
    for text in
        ["", " ", "\u{A0}", "\u{200B}", "\u{200D}", "\u{301}", "\u{1B}", "\u{3164}", "\u{202E}"]
    {
        assert_eq!(text.parse::<Symbol>(), Err(SymbolError::Blank), "{text:?}");
    }
    assert_eq!("ab".parse::<Symbol>(), Err(SymbolError::Several));
    assert_eq!("❤\u{FE0F} ❤".parse::<Symbols>(), Err(SymbolError::Taken));
}
