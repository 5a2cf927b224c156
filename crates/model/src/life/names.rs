//! The names of the best-known patterns in the page's language.

use gridplay_words::by_id;

/// The id and the name in the catalogue of each pattern that has a message.
const TRANSLATED: [(&str, &str); 24] = [
    ("block", "Block"),
    ("blinker", "Blinker"),
    ("beehive", "Beehive"),
    ("glider", "Glider"),
    ("loaf", "Loaf"),
    ("boat", "Boat"),
    ("ship", "Ship"),
    ("tub", "Tub"),
    ("pond", "Pond"),
    ("long-boat", "Long boat"),
    ("barge", "Barge"),
    ("toad", "Toad"),
    ("beacon", "Beacon"),
    ("pulsar", "Pulsar"),
    ("pentadecathlon", "Pentadecathlon"),
    ("traffic-light", "Traffic light"),
    ("honey-farm", "Honey farm"),
    ("eater", "Eater"),
    ("lwss", "Lightweight spaceship"),
    ("mwss", "Middleweight spaceship"),
    ("hwss", "Heavyweight spaceship"),
    ("r-pentomino", "R-pentomino"),
    ("acorn", "Acorn"),
    ("gosper-gun", "Gosper glider gun"),
];

/// The name to show for the pattern that the catalogue calls `name`.
pub fn of_name(name: &str) -> &str {
    TRANSLATED.iter().find(|it| it.1 == name).map_or(name, |(id, _)| by_id!("pattern-{id}"))
}

/// The same for an id or an apgcode, in small letters.
pub fn of_id(id: &str) -> String {
    let is_translated = TRANSLATED.iter().any(|it| it.0 == id);
    if is_translated { by_id!("pattern-{id}").to_lowercase() } else { id.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_in_the_catalogue_under_its_english_name() {
        for (id, name) in TRANSLATED {
            let entry = gridplay_life::catalogue::find(id).unwrap();
            assert_eq!((entry.id(), entry.name(), of_name(name)), (id, name, name));
        }
    }
}
