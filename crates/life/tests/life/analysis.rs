use gridplay_life::{Analysis, Cells, EngineKind, Explanation, Pattern, Point, Verdict, catalogue};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{GRIDS, RULES, after, area, pattern, seeded, start, under};

fn verdict(pattern: &Pattern) -> String {
    Analysis::new(pattern).finish().to_string()
}

fn classic(name: &str) -> Pattern {
    catalogue::find(name).unwrap().pattern()
}

#[test]
fn the_classics_are_recognised() {
    for (name, sentence) in [
        ("pentadecathlon", "An oscillator of period 15."),
        ("lwss", "A spaceship of period 4, moving right at c/2."),
        ("weekender", "A spaceship of period 7, moving up at 2c/7."),
        ("gosper-gun", "A gun of period 30."),
        ("diehard", "It dies at generation 130."),
        ("pi-heptomino", "It settles at generation 173 into 6 × block, 5 × blinker, 2 × pond."),
        (
            "r-pentomino",
            "It settles at generation 1103 into 8 × block, 6 × glider, 4 × beehive, 4 × blinker, 1 × boat, 1 × loaf, 1 × ship.",
        ),
    ] {
        assert_eq!(verdict(&classic(name)), sentence);
    }
    let acorn = verdict(&classic("acorn"));
    assert!(acorn.contains("generation 5206") && acorn.contains("13 × glider"), "{acorn}");
}

#[test]
fn an_object_that_the_catalogue_lacks_is_named_by_apgcode() {
    let hook_and_spark = pattern("o$3o$3bo$2bo$2b2o9$o!");
    assert_eq!(verdict(&hook_and_spark), "It settles at generation 1 into 1 × xs8_32qk.");
}

#[test]
fn a_distant_collision_is_waited_for() {
    let with_block_ahead = |name| {
        Pattern::from(classic(name).cells.union(&classic("block").cells.moved(900, 900).unwrap()))
    };
    match Analysis::new(&with_block_ahead("glider")).finish() {
        Verdict::Dies { at } | Verdict::Settles { at, .. } => assert!(at > 3500),
        other => panic!("{other}"),
    }
}

#[test]
fn a_puffer_is_no_gun() {
    // Its population grows by a fixed amount in each period, as a gun's does.
    let puffer = classic("blinker-puffer");
    let [first, second, third] = [800, 808, 816]
        .map(|generation| after(&puffer, generation, EngineKind::Tiles).population());
    assert!(second > first && third - second == second - first);
    assert_eq!(Analysis::new(&puffer).finish(), Verdict::Unknown);
}

#[test]
fn on_a_torus_a_glider_is_an_oscillator() {
    assert_eq!(
        verdict(&under("B3/S23:T10,10", classic("glider").cells)),
        "An oscillator of period 40."
    );
}

#[test]
fn why_names_the_rule_at_work() {
    let universe = start(&pattern("3o$3o5$3o!"), EngineKind::Auto);
    for (x, y, words) in [
        (0, 6, "underpopulation"),
        (1, 6, "survival"),
        (1, 0, "overpopulation"),
        (1, 7, "birth"),
        (0, 7, "stays empty"),
    ] {
        assert!(Explanation::of(&universe, Point::new(x, y)).to_string().contains(words));
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_world_of_actors_agrees_with_the_sparse_set(rule in select(&RULES[..]), grid in select(&GRIDS[..]), is_open: bool, seed: u64) {
        let mut given = under(&format!("{rule}:{}", if is_open { "" } else { grid }), Cells::soup(area(-17, -12, 34, 24), seed).unwrap());
        given.generation = seed % 2;
        let universe = start(&given, EngineKind::Sparse);
        let everywhere = (-20..20).flat_map(|y| (-20..20).map(move |x| Point::new(x, y)));
        let answers: Cells = everywhere.filter(|&cell| Explanation::of(&universe, cell).will_live()).collect();
        prop_assert_eq!(answers, after(&given, 1, EngineKind::Sparse));
    }
}

/// The least and the greatest population, over all phases, of the object that a census calls `name`.
fn population_range(name: &str) -> [u128; 2] {
    let object = catalogue::find(name).map_or_else(|| pattern(name), catalogue::Entry::pattern);
    let mut populations: Vec<_> =
        (0..30).map(|phase| after(&object, phase, EngineKind::Tiles).population()).collect();
    populations.sort_unstable();
    [populations[0], populations[populations.len() - 1]]
}

#[test]
fn a_census_adds_up_to_what_is_there() {
    let mut exact_totals = 0;
    for seed in 0..48 {
        let soup = Pattern::from(Cells::soup(area(0, 0, 12, 12), seed).unwrap());
        let (at, objects) = match Analysis::new(&soup).finish() {
            Verdict::Settles { at, objects } => (at, objects),
            Verdict::Dies { at } => (at, Vec::new()),
            other => panic!("seed {seed}: {other}"),
        };
        let [min, max] = [0, 1].map(|end| -> u128 {
            objects.iter().map(|(name, count)| population_range(name)[end] * *count as u128).sum()
        });
        for generation in [at, at + 1, at + 1000] {
            let population = after(&soup, generation, EngineKind::Tiles).population();
            assert!(
                (min..=max).contains(&population),
                "seed {seed}: {population} cells, {objects:?}"
            );
        }
        exact_totals += usize::from(min == max && max > 0);
    }
    assert!(exact_totals >= 30, "only {exact_totals} soups had an exact total to check");
}
