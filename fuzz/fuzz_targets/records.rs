//! Kept work that is read can be stored again.
#![no_main]

use gridplay_links::{Header, LifeLink, Record, SavedGame, TicTacToeLink};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(header) = Header::parse(text) {
        assert_eq!(Header::parse(&header.to_json()), Ok(header));
    }
    if let Ok(games) = SavedGame::read_file(text.as_bytes()) {
        assert_eq!(SavedGame::read_file(&SavedGame::write_file(games.clone())), Ok(games));
    }
    let Ok(record) = Record::parse(text) else { return };
    let again = Record::parse(&record.to_string()).unwrap();
    assert_eq!((again.time, &again.name), (record.time, &record.name));
    assert_eq!(LifeLink::of(&again.query), LifeLink::of(&record.query));
    assert_eq!(TicTacToeLink::of(&again.query), TicTacToeLink::of(&record.query));
});
