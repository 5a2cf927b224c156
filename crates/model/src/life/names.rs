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

/// The title of the pattern that the catalogue calls `name`.
pub fn of_name(name: &str) -> String {
    let Some((id, _)) = TRANSLATED.iter().find(|it| it.1 == name) else { return name.to_owned() };
    let mut letters = of_id(id).chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The name of the pattern with this id or apgcode, as it is written within a sentence.
pub fn of_id(id: &str) -> &str {
    if TRANSLATED.iter().any(|it| it.0 == id) { by_id!("pattern-{id}") } else { id }
}

/// The id of a pattern that has a message, from its English id or name as a teacher may type it: in
/// any case, and perhaps in the plural.
pub fn id_of_typed(typed: &str) -> Option<&'static str> {
    let letters = |text: &str| text.to_lowercase().replace([' ', '-'], "");
    let typed = letters(typed);
    let is_typed = |name| matches!(typed.strip_prefix(&letters(name)), Some("" | "s" | "es"));
    TRANSLATED.iter().find(|(id, name)| is_typed(id) || is_typed(name)).map(|it| it.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_in_the_catalogue_under_its_english_name() {
        for (id, name) in TRANSLATED {
            let entry = gridplay_life::catalogue::find(id).unwrap();
            assert_eq!((entry.id(), entry.name(), &*of_name(name)), (id, name, name));
        }
    }

    #[test]
    fn a_person_keeps_a_capital_within_a_sentence() {
        assert_eq!(
            ["gosper-gun", "lwss"].map(of_id),
            ["Gosper glider gun", "lightweight spaceship"]
        );
    }

    #[test]
    fn a_typed_name_may_be_in_the_plural() {
        let typed = ["Long Boats", "boat", "LWSSes", "boathouse"];
        assert_eq!(typed.map(id_of_typed), [Some("long-boat"), Some("boat"), Some("lwss"), None]);
    }
}
