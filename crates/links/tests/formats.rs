//! The fixtures are what people have kept. They are added to, and never changed.
#![cfg(test)]

use gridplay_life::Pattern;
use gridplay_links::{
    Address, GameKind, Header, KeptWork, LifeLink, Origin, Query, Record, RecordError, Route,
    SaveKind, SavedGame, Seat, TicTacToeLink,
};
use gridplay_picture::Centre;
use gridplay_protocol::Speed;
use gridplay_tictactoe::{FirstMove, Level, Score};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const LIFE_1: &str = include_str!("fixtures/life-link-1.txt");
const TICTACTOE_1: &str = include_str!("fixtures/tictactoe-link-1.txt");
const KEPT_WORK_1: &str = include_str!("fixtures/kept-work-1.json");
const HEADER_1: &str = include_str!("fixtures/header-1.json");
const LIFE_2: &str = include_str!("fixtures/life-link-2.txt");
const KEPT_WORK_2: &str = include_str!("fixtures/kept-work-2.json");
const HEADER_2: &str = include_str!("fixtures/header-2.json");
const RECORD_1: &str = include_str!("fixtures/record-1.txt");

fn life(hash: &str) -> Result<(LifeLink, Option<Pattern>), String> {
    let link = LifeLink::of(&Address::parse(hash)?.query)?;
    let Some(Origin::Packed(bytes)) = &link.origin else { return Ok((link, None)) };
    let pattern =
        Pattern::read(bytes, Default::default()).map_err(|error| error.to_string())?.pattern;
    Ok((link, Some(pattern)))
}

fn tictactoe(hash: &str) -> Result<TicTacToeLink, String> {
    TicTacToeLink::of(&Address::parse(hash)?.query)
}

#[test]
fn a_life_link_of_version_1_opens_whole() {
    let (link, Some(pattern)) = life(LIFE_1).unwrap() else { panic!("no cells") };
    assert_eq!(link.centre, Some(Centre { x: 1_000_000_000_000_002_500, y: -1250 }));
    assert_eq!(
        (link.zoom, link.speed, link.follow == Some(true)),
        (Some(1.0 / 16.0), Some(Speed::Stride(10)), true)
    );
    assert_eq!(
        (pattern.generation, pattern.rule.to_string()),
        (4_000_000_000_000_004, "B36/S23".to_owned())
    );
    assert_eq!(
        (pattern.cells.population(), pattern.cells.bounds().unwrap().top_left().x),
        (5, 1_000_000_000_000_001)
    );
    assert_eq!(Route { game: GameKind::Life, query: link.query() }.to_string(), LIFE_1);
}

#[test]
fn a_life_link_of_version_2_has_a_start_and_a_generation() {
    let (link, Some(start)) = life(LIFE_2).unwrap() else { panic!("no cells") };
    assert_eq!((start.generation, start.cells.population(), link.generation), (4, 6, Some(12)));
    assert!(link.window.is_some());
    assert_eq!(Route { game: GameKind::Life, query: link.query() }.to_string(), LIFE_2);
}

#[test]
fn a_header_and_a_file_of_version_2_open_whole() {
    let work = KeptWork::read(KEPT_WORK_2.as_bytes()).unwrap();
    let named = work.games.iter().find(|game| game.header.name == "Mine").unwrap();
    assert_eq!(Header::parse(HEADER_2).as_ref(), Ok(&named.header));
    // Keys are stored, so the hash that makes them can never change.
    assert_eq!(named.key(), named.header.twin);
    let reset_point = Pattern::read(&named.files.reset_point, Default::default()).unwrap().pattern;
    assert_eq!((reset_point.generation, named.query().get("generation")), (0, Some("12")));
    assert_eq!(work.progress["learn"], "v=1&still=4");
    assert_eq!(KeptWork::read(&work.clone().write()), Ok(work));
}

#[test]
fn a_tictactoe_link_of_version_1_opens_whole() {
    let link = tictactoe(TICTACTOE_1).unwrap();
    assert_eq!(
        (link.setup.seats, link.setup.level, link.setup.first),
        ([Seat::Computer, Seat::Person], Level::Medium, FirstMove::Alternate)
    );
    assert_eq!(
        (link.moves[1].index(), link.score, link.seed),
        (12, Score { wins: [2, 1], draws: 5 }, Some(7))
    );
    assert_eq!(link.setup.symbols.by_seat()[1].as_str(), "🐶");
    assert_eq!(Route { game: GameKind::TicTacToe, query: link.query() }.to_string(), TICTACTOE_1);
}

#[test]
fn a_record_of_version_1_opens_whole() {
    let record = Record::parse(RECORD_1).unwrap();
    assert_eq!((record.time, record.name.as_str()), (1_798_156_800_000, "My glider"));
    assert_eq!(record.query, Address::parse(LIFE_1).unwrap().query);
}

#[test]
fn a_record_becomes_a_saved_game_whole_even_if_its_cells_are_damaged() {
    for text in [RECORD_1.to_owned(), format!("{RECORD_1}*")] {
        let record = Record::parse(&text).unwrap();
        let saved = SavedGame::from_record(GameKind::Life, SaveKind::Named, record.clone());
        assert_eq!(
            (saved.query(), saved.header.name, saved.header.time),
            (record.query, record.name, record.time)
        );
    }
}

#[test]
fn a_header_and_a_file_of_version_1_open_whole() {
    let games = KeptWork::read(KEPT_WORK_1.as_bytes()).unwrap().games;
    assert_eq!(games[0].query(), Address::parse(LIFE_1).unwrap().query);
    assert_eq!(games[1].query(), Address::parse(TICTACTOE_1).unwrap().query);
    assert_eq!(
        (games[0].header.kind, games[1].header.game),
        (SaveKind::Named, GameKind::TicTacToe)
    );
    assert_eq!(Header::parse(HEADER_1).as_ref(), Ok(&games[0].header));
    assert_eq!(Header::parse(&games[1].header.to_json()).as_ref(), Ok(&games[1].header));
    let work = KeptWork { games, ..KeptWork::default() };
    assert_eq!(KeptWork::read(&work.clone().write()), Ok(work));
}

#[test]
fn a_file_of_kept_work_survives_an_editor_but_not_a_cut() {
    let read = |text: &str| KeptWork::read(text.as_bytes());
    let edited = format!("\u{FEFF}{}\r\n", KEPT_WORK_1.replace('\n', "\r\n"));
    assert!(KeptWork::is_file(edited.as_bytes()) && read(&edited) == read(KEPT_WORK_1));
    assert_eq!(read(&KEPT_WORK_1[..400]), Err(RecordError::Damaged));
    assert_eq!(read(r#"{"version": 3, "entries": 7}"#), Err(RecordError::Newer));
}

#[test]
fn a_plus_in_a_typed_pattern_is_a_space_except_in_a_shifted_grid() {
    for (typed, meant) in [
        ("x=3,y=1,rule=B3/S23:T30+5,20%0A3o!", "x=3,y=1,rule=B3/S23:T30+5,20\n3o!"),
        (
            "x+=+3,+y+=+1,+rule+=+B3/S23:K30*+1,20%0A3o!",
            "x = 3, y = 1, rule = B3/S23:K30*+1,20\n3o!",
        ),
        ("rule+%3D+B3%2FS23%3AT30%2C20%2B5+3o!", "rule = B3/S23:T30,20+5 3o!"),
        ("%23Life+1.06%0A1+2", "#Life 1.06\n1 2"),
    ] {
        assert_eq!(Query::parse(&format!("rle={typed}")).get("rle"), Some(meant));
    }
}

#[test]
fn a_link_cut_anywhere_in_its_options_says_so() {
    for end in "#/life?v".len()..LIFE_1.len() {
        assert!(life(&LIFE_1[..end]).unwrap_err().contains("cut short"), "{end}");
    }
    for end in "#/tictactoe?v".len()..TICTACTOE_1.len() {
        assert!(tictactoe(&TICTACTOE_1[..end]).unwrap_err().contains("cut short"), "{end}");
    }
}

#[test]
fn what_a_later_release_wrote_is_told_from_damage() {
    assert!(life(&LIFE_1.replace("v=1", "v=3")).unwrap_err().contains("newer version"));
    assert_eq!(Record::parse("2\nanything"), Err(RecordError::Newer));
    assert_eq!(Record::parse("{\"half\":"), Err(RecordError::Damaged));
}

#[test]
fn routes_can_be_typed_by_hand() {
    assert_eq!(
        life("#/life?rle=x+%3D+1%0Ao!").unwrap().0.origin,
        Some(Origin::Text("x = 1\no!".to_owned()))
    );
    assert_eq!(
        life("#/life?rule=B3/S23:T30+5,20").unwrap().0.rule.unwrap().to_string(),
        "B3/S23:T30+5,20"
    );
    assert_eq!(
        tictactoe("#/tictactoe?size=4x4&line=3").unwrap().setup.start.board().shape().line(),
        3
    );
    assert_eq!(
        tictactoe("#/tictactoe?position=X../.../...").unwrap().setup.seats,
        [Seat::Computer, Seat::Person]
    );
    assert_eq!(Address::parse("#/life&embed").unwrap().query.flag("embed"), Ok(Some(true)));
}

#[test]
fn a_bad_option_is_named() {
    for option in [
        "speed=fast",
        "zoom=0",
        "zoom=1/0",
        "x=1e99",
        "loop=-1",
        "autoplay=maybe",
        "view=1+2+3",
        "view=0,0,0,5",
        "view=0+0+1.5+2",
        "view=4611686018427387904,0,2,1",
        "interactive=yes",
        "generation=soon",
        "window=0x5",
    ] {
        let name = option.split_once('=').unwrap().0;
        assert!(
            life(&format!("#/life?{option}"))
                .unwrap_err()
                .starts_with(&format!("The option {name}="))
        );
    }
    for option in [
        "size=9x9",
        "line=4",
        "players=me",
        "level=hard",
        "symbols=XX",
        "position=XXX",
        "moves=0-0",
    ] {
        let name = option.split_once('=').unwrap().0;
        assert!(
            tictactoe(&format!("#/tictactoe?{option}"))
                .unwrap_err()
                .starts_with(&format!("The option {name}="))
        );
    }
    assert!(life(&format!("#/life?rle={}", "o".repeat(1_000_000))).unwrap_err().contains("limit"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_life_link_round_trips(text in ".*", x in -(1i128 << 71)..1 << 71, log in -50..=6, autoplay: Option<bool>) {
        let link = LifeLink { origin: Some(Origin::Text(text)), centre: Some(Centre { x, y: -x }), zoom: Some(2f64.powi(log)), autoplay, ..LifeLink::default() };
        prop_assert_eq!(LifeLink::of(&Query::parse(&link.query().to_string())), Ok(link));
    }
}

#[test]
fn settings_1_open_and_a_bad_one_costs_only_itself() {
    use gridplay_links::{Colours, GridLines, Settings, Theme};

    let text = include_str!("fixtures/settings-1.txt").trim();
    let (theme, colours, grid) = (Theme::Dark, Colours::Contrast, GridLines::Tenths);
    let settings = Settings { theme, colours, grid, shows_status_line: true };
    assert_eq!((Settings::parse(text), settings.to_string().as_str()), (settings, text));
    let unknown = Settings::parse(&text.replace("contrast", "tartan"));
    assert_eq!(unknown, Settings { colours: Colours::Warm, ..settings });
}

#[test]
fn soup_searches_of_version_1_open() {
    use gridplay_links::{RecordError, Searches};

    let text = include_str!("fixtures/searches-1.json").trim();
    let searches = Searches::parse(text).unwrap();
    assert_eq!(
        (searches.searches[0].census.objects["xs4_33"].count, searches.to_string()),
        (9, text.to_owned())
    );
    assert_eq!(Searches::parse(r#"{"version":2}"#), Err(RecordError::Newer));
    assert_eq!(Searches::parse(&text[..50]), Err(RecordError::Damaged));
}
