//! What the best-known patterns and random soups are called in the page's language.

use gridplay_life::{HashSoup, Soup};
use gridplay_protocol::life::Source;
use gridplay_words::{by_id, number, t};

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

/// Such as “2 blocks”. `typed` is a name from the catalogue, as a teacher has typed it.
pub fn of_several(typed: &str, count: u64) -> String {
    let (kind, name) = match id_of_english(typed) {
        Some(id) => (id, of_id(id).to_owned()),
        None => ("other", typed.replace('-', " ")),
    };
    t!("objects-named", kind, name, count = number(count))
}

/// The catalogue's name for a pattern that a teacher has named in the page's language. Any other name
/// stays as it is.
pub fn in_english(typed: &str) -> &str {
    if id_of_english(typed).is_some() {
        return typed;
    }
    // These counts give the singular, and each plural that the languages have.
    let forms =
        |id: &str| [1, 2, 5].map(|count| of_several(id, count).replace(&count.to_string(), ""));
    let is_typed =
        |id: &&str| spells(typed, of_id(id)) || forms(id).iter().any(|it| spells(typed, it));
    TRANSLATED.iter().map(|it| it.0).find(is_typed).unwrap_or(typed)
}

fn id_of_english(typed: &str) -> Option<&'static str> {
    TRANSLATED.iter().find(|(id, name)| spells(typed, id) || spells(typed, name)).map(|it| it.0)
}

/// Case, spaces, punctuation and a plural in “s” do not matter.
fn spells(typed: &str, name: &str) -> bool {
    let letters = |text: &str| text.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    matches!(letters(typed).strip_prefix(&letters(name)), Some("" | "s" | "es"))
}

/// A sentence that says how to make the same soup again, if `source` is a soup.
pub fn recipe_of(source: &Source) -> Option<String> {
    match *source {
        Source::Soup(soup @ Soup { width, seed, .. }) if soup == Soup::new(width, width, seed) => {
            Some(t!("soup-recipe-usual", width, seed))
        }
        Source::Soup(Soup { width, height, seed, density, symmetry }) => {
            Some(t!("soup-recipe", width, height, density, symmetry, seed))
        }
        Source::HashSoup(ref soup) => Some(hash_soup_recipe(soup)),
        _ => None,
    }
}

pub fn hash_soup_recipe(soup: &HashSoup) -> String {
    t!("soup-recipe-catagolue", seed = soup.seed_for_comment(), symmetry = soup.symmetry)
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
    fn a_teacher_may_name_objects_in_the_pages_language() {
        let source = [
            include_str!("../../../../languages/pl/objects.ftl"),
            include_str!("../../../../languages/pl/challenges.ftl"),
        ];
        gridplay_words::set_language("pl", source.concat());
        let typed = ["Ul", "bloki", "szybowców", "ropucha", "blocks", "snark"];
        assert_eq!(
            typed.map(in_english),
            ["beehive", "block", "glider", "toad", "blocks", "snark"]
        );
        assert_eq!([of_several("toads", 2), of_several("block", 5)], ["2 × ropucha", "5 bloków"]);
    }

    #[test]
    fn a_typed_name_may_be_in_the_plural() {
        let typed = ["Long Boats", "boat", "LWSSes", "boathouse"];
        assert_eq!(typed.map(id_of_english), [Some("long-boat"), Some("boat"), Some("lwss"), None]);
    }
}
