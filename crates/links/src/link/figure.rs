//! The options of a figure's marks, and of the steps of its tour.

use gridplay_life::{Bounds, parse_generation};
use gridplay_picture::{Colour, Mark, Track};
use gridplay_protocol::Speed;

use crate::link::decimal;
use crate::link::query::Query;
use crate::link::rect::{parse_rect, whole_numbers};

const MAX_FLIGHT_MS: i128 = 3_600_000;

/// An outline with a label.
#[derive(Clone, Debug, PartialEq)]
pub struct MarkOptions {
    /// Where and when it shows.
    pub mark: Mark,
    /// Whether it is a button that removes and restores its cells.
    pub is_toggle: bool,
}

/// A movement of the camera. What is `None` stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FlightOptions {
    /// The cells to show.
    pub view: Option<Bounds>,
    /// The speed of play on arrival.
    pub speed: Option<Speed>,
    /// The flight's duration. By default, a longer flight takes more time.
    pub milliseconds: Option<u32>,
}

/// One stop of a tour.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StepOptions {
    /// The generation to go to.
    pub generation: Option<u64>,
    /// How the camera gets there.
    pub flight: FlightOptions,
}

/// Reads a colour. The element has turned any colour that CSS knows into hex.
pub fn parse_colour(text: &str) -> Result<Colour, &'static str> {
    Colour::from_hex(text).ok_or("use a CSS colour")
}

impl MarkOptions {
    /// Reads a mark's attributes.
    pub fn of(query: &Query) -> Result<Self, String> {
        let from = query.read("from", parse_generation)?;
        let until = query.read("until", parse_generation)?;
        query.read("until", |_| if until < from { Err("it is before from") } else { Ok(()) })?;
        let mark = Mark {
            rect: query.require("rect", parse_rect)?,
            colour: query.read("color", parse_colour)?,
            from,
            until,
            track: query.read("track", |text| {
                track(text).ok_or("use three whole numbers, dx dy period, such as 1 1 4")
            })?,
            is_outlined: true,
        };
        Ok(Self { mark, is_toggle: query.flag("toggle")? == Some(true) })
    }
}

fn track(text: &str) -> Option<Track> {
    let [dx, dy, period] = whole_numbers(text)?;
    let period = period.try_into().ok().filter(|&period| period > 0)?;
    Some(Track { dx: dx.try_into().ok()?, dy: dy.try_into().ok()?, period })
}

impl FlightOptions {
    /// Reads `view`, `speed` and `seconds`.
    pub fn of(query: &Query) -> Result<Self, String> {
        let milliseconds = |text: &str| {
            let milliseconds = decimal::parse(text).filter(|it| (0..=MAX_FLIGHT_MS).contains(it));
            milliseconds.map(|it| it as u32).ok_or("use a number from 0 to 3600")
        };
        Ok(Self {
            view: query.read("view", parse_rect)?,
            speed: query.read("speed", str::parse)?,
            milliseconds: query.read("seconds", milliseconds)?,
        })
    }
}

impl StepOptions {
    /// Reads a step's attributes.
    pub fn of(query: &Query) -> Result<Self, String> {
        Ok(Self {
            generation: query.read("generation", parse_generation)?,
            flight: FlightOptions::of(query)?,
        })
    }
}
