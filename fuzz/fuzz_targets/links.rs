//! A link that opens can be shared, and then opens the same.
#![no_main]

use gridplay_links::{Address, Challenge, HandIn, LifeLink, Query, Theme, TicTacToeLink};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = (HandIn::find_all(text), Challenge::from_code(text));
    if let Ok(challenge) = Challenge::of(&Query::parse(text)) {
        let _ = Challenge::from_code(&challenge.code());
    }
    let Ok(Address { query, .. }) = Address::parse(text) else { return };
    let _ = Theme::of(&query);
    if let Ok(link) = TicTacToeLink::of(&query) {
        assert_eq!(TicTacToeLink::of(&Query::parse(&link.query().to_string())), Ok(link));
    }
    if let Ok(link) = LifeLink::of(&query) {
        let again = LifeLink::of(&Query::parse(&link.query().to_string())).unwrap();
        // A zoom is rounded to three decimals.
        assert_eq!(LifeLink { zoom: link.zoom, ..again }, link);
    }
});
