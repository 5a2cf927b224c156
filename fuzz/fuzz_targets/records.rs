//! A stored record that is read can be stored again.
#![no_main]

use gridplay_links::{LifeLink, Record, TicTacToeLink};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(record) = Record::parse(text) else { return };
    let again = Record::parse(&record.to_string()).unwrap();
    assert_eq!((again.time, &again.name), (record.time, &record.name));
    assert_eq!(LifeLink::of(&again.query), LifeLink::of(&record.query));
    assert_eq!(TicTacToeLink::of(&again.query), TicTacToeLink::of(&record.query));
});
