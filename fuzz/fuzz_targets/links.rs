//! A link that opens can be shared, and then opens the same.
#![no_main]

use gridplay_links::{LifeLink, Query, Route, Theme, TicTacToeLink};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(Route { query, .. }) = Route::parse(text) else { return };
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
