//! The gallery of rules: for each a pattern to start from, and a picture of where it leads.

use gridplay_life::{DEFAULT_MEMORY_LIMIT, Format, Pattern, Point, Universe, Viewport};
use gridplay_protocol::life::{RuleCard, Swatch};
use gridplay_protocol::{Error, geometry};

use crate::{engines, soups, swatches};
use Start::{Rle, Soup, ThinSoup};

/// In cells.
const PICTURE_SIDE: u16 = 38;
const MAX_SMALL_SIDE: i64 = 24;
const SOUP_SEED: u64 = 1970;

struct Entry {
    /// The page finds the rule's name and description by this.
    id: &'static str,
    rule: &'static str,
    start: Start,
    /// The generation that the picture is of.
    pictured_at: u64,
}

enum Start {
    Rle(&'static str),
    /// The side of its square.
    Soup(i64),
    /// With a quarter fewer cells.
    ThinSoup(i64),
}

const fn entry(id: &'static str, rule: &'static str, start: Start, pictured_at: u64) -> Entry {
    Entry { id, rule, start, pictured_at }
}

#[rustfmt::skip]
const FAMILIES: [(&str, &[Entry]); 5] = [
    ("two-states", &[
        entry("life", "B3/S23", Soup(32), 30),
        entry("highlife", "B36/S23", Rle("2b3o$bo2bo$o3bo$o2bo$3o!"), 36),
        entry("day-and-night", "B3678/S34678", Soup(96), 40),
        entry("seeds", "B2/S", Soup(5), 22),
        entry("without-death", "B3/S012345678", Soup(8), 45),
        entry("maze", "B3/S12345", Soup(10), 70),
        entry("replicator", "B1357/S1357", Rle("b2o$2o$bo!"), 12),
        entry("hexagonal", "B2o/S2m34H", Soup(48), 12),
        entry("rule-30", "W30", Rle("o!"), 18),
        entry("torus", "B3/S23:T64,64", Soup(64), 20),
    ]),
    ("marked", &[
        entry("history", "LifeHistory", Rle(".2A$2A$.A!"), 70),
        entry("super", "LifeSuper", Rle(".2I15.2K$2I15.2K$.I16.K!"), 32),
    ]),
    ("generations", &[
        entry("brain", "/2/3", Soup(24), 20),
        entry("star-wars", "345/2/4", Soup(48), 40),
        entry("fireworks", "2/13/21", Soup(4), 18),
    ]),
    ("larger", &[
        entry("bosco", "R5,C0,M1,S34..58,B34..45,NM:T192,192", ThinSoup(192), 5),
        entry("majority", "R4,C0,M1,S41..81,B41..81,NM:T128,128", Soup(128), 4),
    ]),
    ("tables", &[
        entry("wireworld", "WireWorld",
            Rle(".BA3C8.2C$C5.9C.8C$.5C8.2C3$.BA3C8.2C$C5.8C.9C$.5C8.2C!"), 9),
        entry("ant", "Langtons-Ant", Rle("B!"), 4000),
        entry("immigration", "Immigration", Soup(64), 12),
        entry("quadlife", "QuadLife", Soup(64), 12),
        entry("von-neumann", "JvN29", Rle("MIMpA3I$J2.L$N2.P$J3K2$MIIpA3I$J2.L$N2.L$JOKO!"), 9),
    ]),
];

pub fn list() -> Result<Vec<RuleCard>, Error> {
    let mut cards = Vec::new();
    for (family, entries) in FAMILIES {
        for entry in entries {
            cards.push(entry.card(family)?);
        }
    }
    Ok(cards)
}

impl Entry {
    fn pattern(&self) -> Result<Pattern, Error> {
        let body = if let Rle(body) = self.start { body } else { "!" };
        let text = format!("x = 0, y = 0, rule = {}\n{body}", self.rule);
        let mut pattern = text.parse::<Pattern>()?;
        if let Soup(side) | ThinSoup(side) = self.start {
            let corner = Point::new(-side / 2, -side / 2);
            let area = geometry::bounds_at(corner, side as u64, side as u64);
            pattern.cells = soups::fill(area, SOUP_SEED, &pattern, usize::MAX)?;
        }
        if let ThinSoup(_) = self.start {
            let mut random = fastrand::Rng::with_seed(SOUP_SEED);
            pattern.cells =
                pattern.cells.to_points().into_iter().filter(|_| random.u8(..4) > 0).collect();
        }
        pattern.comments = self.script().map(str::to_owned).into_iter().collect();
        Ok(pattern)
    }

    /// A LifeViewer script for the pattern. A small pattern will grow, so the view is made to follow it.
    /// One whose picture is of a late generation is slow to develop, so it is also played faster.
    fn script(&self) -> Option<&str> {
        let is_small = match self.start {
            Rle(_) => !["WireWorld", "JvN29"].contains(&self.rule),
            Soup(side) | ThinSoup(side) => side <= MAX_SMALL_SIDE,
        };
        is_small.then_some(if self.pictured_at > 1000 {
            "[[ AUTOFIT GPS 60 STEP 8 ]]"
        } else {
            "[[ AUTOFIT ]]"
        })
    }

    fn card(&self, family: &str) -> Result<RuleCard, Error> {
        let pattern = self.pattern()?;
        let mut universe = engines::start(&pattern, DEFAULT_MEMORY_LIMIT)?;
        universe.run_to(self.pictured_at)?;
        Ok(RuleCard {
            id: self.id.to_owned(),
            family: family.to_owned(),
            rule: self.rule.to_owned(),
            file: pattern.write(Format::Rle)?,
            layers: layers(&mut universe),
            side: PICTURE_SIDE.into(),
        })
    }
}

fn layers(universe: &mut Universe) -> Vec<(Swatch, String)> {
    let Point { x, y } = universe.bounds().map(geometry::middle).unwrap_or_default();
    let (side, half) = (PICTURE_SIDE, i64::from(PICTURE_SIDE / 2));
    let viewport = Viewport { left: x - half, top: y - half, width: side, height: side, scale: 0 };
    let mut swatches = swatches::of(universe);
    swatches.resize(swatches.len().max(1), Swatch::default());
    let mut paths = vec![String::new(); swatches.len()];
    for (y, row) in universe.render_states(viewport).chunks(side.into()).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            if let Some(index) = usize::from(run[0]).checked_sub(1) {
                paths[index] += &format!("M{x} {y}h{0}v1h-{0}z", run.len());
            }
            x += run.len();
        }
    }
    swatches.into_iter().zip(paths).filter(|(_, path)| !path.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_card_has_a_picture_and_opens_a_pattern_that_lasts_under_its_rule() {
        for card in list().unwrap() {
            let pattern = card.file.parse::<Pattern>().unwrap();
            assert_eq!(pattern.rule.to_string(), card.rule);
            let mut universe = engines::start(&pattern, DEFAULT_MEMORY_LIMIT).unwrap();
            universe.run_to(100).unwrap();
            assert!(!card.layers.is_empty() && universe.tally().population > 0, "{}", card.id);
        }
    }

    #[test]
    fn one_diode_lets_electrons_pass_and_the_other_does_not() {
        let card = list().unwrap().into_iter().find(|card| card.rule == "WireWorld").unwrap();
        let mut universe =
            engines::start(&card.file.parse().unwrap(), DEFAULT_MEMORY_LIMIT).unwrap();
        let mut arrivals = [0; 2];
        for generation in 0..120 {
            universe.run_to(generation).unwrap();
            for (count, y) in arrivals.iter_mut().zip([1, 6]) {
                *count += u32::from(universe.state(Point::new(22, y)) == 1);
            }
        }
        assert!(arrivals[0] > 5 && arrivals[1] == 0, "{arrivals:?}");
    }
}
