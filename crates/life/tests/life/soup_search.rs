//! Catagolue's soups, and the search of them.

use std::collections::BTreeMap;

use gridplay_life::{
    Analysis, Behaviour, Census, EngineKind, HashSoup, HashSymmetry, Pattern, Point, RunOptions,
    Searcher, SoupSearch, Turn,
};
use strum::VariantArray;

fn search(symmetry: &str) -> SoupSearch {
    SoupSearch { root: "gridplay_a".to_owned(), symmetry: symmetry.parse().unwrap() }
}

fn searcher(rule: &str, symmetry: &str) -> Searcher {
    Searcher::new(search(symmetry), &rule.parse().unwrap(), None).unwrap()
}

fn census(searcher: &mut Searcher, numbers: impl IntoIterator<Item = u64>) -> Census {
    for number in numbers {
        searcher.run(number);
    }
    searcher.take_census()
}

#[test]
fn a_soup_is_the_bits_of_its_seeds_hash() {
    // The SHA-256 of "abc" begins with BA 78 16 BF.
    let row = |symmetry: &str, y, width| {
        let cells =
            HashSoup { seed: "abc".to_owned(), symmetry: symmetry.parse().unwrap() }.cells();
        (0..width).fold(0, |bits, x| bits << 1 | u32::from(cells.state(Point::new(x, y))))
    };
    assert_eq!(
        [row("C1", 0, 16), row("C1", 1, 16), row("8x32", 0, 32)],
        [0xBA78, 0x16BF, 0xBA78_16BF]
    );
}

#[test]
fn each_soup_has_the_symmetry_and_the_centre_of_its_name() {
    for &symmetry in HashSymmetry::VARIANTS {
        let name = symmetry.to_string();
        let Some((group, kind)) = name.split_once('_') else { continue };
        let at_origin = |cells: gridplay_life::Cells| cells.placed_at(Point::default()).unwrap();
        let cells = at_origin(search(&name).soup(0).cells());
        let turns =
            std::iter::successors(Some(cells.clone()), |it| it.turned(Turn::Clockwise).ok())
                .take(4);
        let images = turns.flat_map(|it| [it.turned(Turn::FlipVertical).unwrap(), it]);
        assert_eq!(
            images.filter(|it| at_origin(it.clone()) == cells).count().to_string(),
            group[1..],
            "{name}"
        );
        let bounds = cells.bounds().unwrap();
        let sides_of_32 = [bounds.width(), bounds.height()].iter().filter(|&&it| it == 32).count();
        assert_eq!(
            sides_of_32,
            ["2", "4"].iter().position(|it| kind.ends_with(it)).map_or(0, |it| it + 1),
            "{name}"
        );
    }
}

#[test]
fn the_address_of_a_soup_opens_it() {
    let soup = search("D4_+1").soup(7);
    for path in ["D4_+1/gridplay_a7/b36s23", "D4_%2B1/gridplay_a7/b36s23/"] {
        let pattern: Pattern =
            format!("https://catagolue.hatsya.com/hashsoup/{path}\n").parse().unwrap();
        assert_eq!((pattern.cells, pattern.rule.to_string()), (soup.cells(), "B36/S23".to_owned()));
    }
    for (path, words) in [("G1/abc/b3s23", "symmetry"), ("C1", "cut short")] {
        let error =
            format!("https://catagolue.hatsya.com/hashsoup/{path}").parse::<Pattern>().unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn every_soup_leaves_what_identify_finds() {
    for (rule, symmetry, soups) in [
        ("B3/S23", "C1", 150),
        ("B3/S23", "D8_1", 60),
        ("B3/S23", "1x256", 20),
        ("B3/S2-i34q", "C1", 100),
        ("B3678/S34678", "C2_4", 60),
        ("B2-a/S12", "C1", 60),
        ("B0123478/S01234678", "C1", 30),
    ] {
        let mut searcher = searcher(rule, symmetry);
        for number in 0..soups {
            let found = census(&mut searcher, [number]);
            let verdict =
                Analysis::new(&search(symmetry).pattern(number, &rule.parse().unwrap()), None)
                    .finish();
            let (Behaviour::Settles { at } | Behaviour::Dies { at }) = verdict.behaviour else {
                assert_eq!(found.unsettled, [number], "{rule} {symmetry}: {verdict}");
                continue;
            };
            let expected: BTreeMap<_, _> =
                verdict.objects.iter().map(|it| (&it.name, it.count as u64)).collect();
            let counts = found
                .objects
                .iter()
                .map(|(code, find)| (find.name.as_ref().unwrap_or(code), find.count));
            assert_eq!(counts.collect::<BTreeMap<_, _>>(), expected, "{rule} {symmetry} {number}");
            assert_eq!(found.longest.iter().chain(&found.diehards).next().unwrap().generations, at);
        }
    }
}

#[test]
fn soup_406_leaves_five_gliders_and_seven_boats() {
    let found = census(&mut searcher("B3/S23", "C1"), [406]);
    assert_eq!([found.objects["xq4_153"].count, found.objects["xs5_253"].count], [5, 7]);
}

#[test]
fn the_census_is_the_same_however_the_soups_are_shared_out() {
    for rule in ["B3/S23", "B3/S2-i34q"] {
        let whole = census(&mut searcher(rule, "C1"), 0..600);
        let (mut merged, mut searchers) = (Census::default(), [0, 1].map(|_| searcher(rule, "C1")));
        for batch in (0..12).rev() {
            let searcher = &mut searchers[batch as usize % 2];
            searcher.set_records_to_beat(merged.records_to_beat());
            merged.merge(census(searcher, 50 * batch..50 * batch + 50));
        }
        assert_eq!((whole.soups, whole.longest.len()), (600, 10));
        assert_eq!(merged, whole);
    }
}

#[test]
fn a_soup_that_explodes_is_unsettled() {
    let found = census(&mut searcher("B2/S", "C1"), 0..2);
    assert_eq!((found.unsettled, found.objects.len()), (vec![0, 1], 0));
    assert_eq!(
        [(2, 2), (12, 11), (100, 80)]
            .map(|(soups, unsettled)| Census::is_explosive(soups, unsettled)),
        [false, true, false]
    );
}

#[test]
fn a_rule_that_cannot_be_searched_says_why() {
    for (rule, words) in
        [("/2/3", "two states"), ("B3/S23:T40,40", "bounded"), ("B2/S34H", "every direction")]
    {
        let error = SoupSearch::rule_for(&rule.parse().unwrap()).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
    assert_eq!(
        SoupSearch::rule_for(&"LifeHistory".parse().unwrap()).unwrap().to_string(),
        "B3/S23"
    );
}

#[test]
fn a_find_is_traced_to_where_it_forms() {
    let mut searcher = searcher("B3/S23", "C1");
    for (apgcode, find) in census(&mut searcher, 0..40).objects {
        let formation = searcher.trace(find.soup, &apgcode).unwrap();
        let options = RunOptions { engine: EngineKind::Sparse, ..RunOptions::default() };
        let mut universe = options.start(&search("C1").soup(find.soup).cells().into()).unwrap();
        universe.run_to(formation.generation).unwrap();
        let there = universe.cells().inside(formation.place);
        assert_eq!(there.bounds(), Some(formation.place), "{apgcode}");
    }
    assert_eq!(searcher.trace(0, "xp15_4r4z4r4"), None);
}
