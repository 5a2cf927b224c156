use gridplay_life::{
    Analysis, Behaviour, Cells, EngineKind, Explanation, Pattern, Point, Turn, Verdict, catalogue,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{GRIDS, RULES, after, area, pattern, seeded, start, under};

/// The sentence, without any name from the catalogue.
fn verdict(pattern: &Pattern) -> String {
    let mut verdict = Analysis::new(pattern, None).finish();
    verdict.name = None;
    verdict.to_string()
}

/// The verdict, found in many small slices.
fn report(pattern: &Pattern) -> Verdict {
    let mut analysis = Analysis::new(pattern, None);
    loop {
        if let Some(verdict) = analysis.work(16_384) {
            return verdict.clone();
        }
    }
}

/// `pattern` as it would be saved after `generations`.
fn later(pattern: &Pattern, generations: u64) -> Pattern {
    let mut later = pattern.clone();
    later.cells = after(pattern, generations, EngineKind::Auto);
    later.generation += generations;
    later
}

fn with(pattern: &Pattern, name: &str, x: i64, y: i64) -> Pattern {
    pattern.cells.union(&classic(name).cells.moved(x, y).unwrap()).into()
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
        ("gosper-gun", "A gun of period 30. In each period it fires 1 × glider."),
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
    match Analysis::new(&with_block_ahead("glider"), None).finish().behaviour {
        Behaviour::Dies { at } | Behaviour::Settles { at } => assert!(at > 3500),
        other => panic!("{other:?}"),
    }
}

#[test]
fn what_was_so_from_the_start_is_not_said_to_happen_then() {
    let acorn = report(&later(&classic("acorn"), 10_000));
    assert!(acorn.already && matches!(acorn.behaviour, Behaviour::Settles { at: 10_000 }));
    assert!(acorn.to_string().starts_with("It has already settled, at or before generation 10000"));
    for (pattern, sentence) in [
        (later(&classic("diehard"), 200), "It has already died, at or before generation 200."),
        (later(&classic("diehard"), 129), "It dies at generation 130."),
        (Pattern::default(), "There are no live cells."),
        (
            with(&classic("glider"), "block", -9, -9),
            "A collection of objects that never meet: 1 × block, 1 × glider.",
        ),
    ] {
        let report = report(&pattern);
        assert_eq!(report.to_string(), sentence);
        assert_eq!(report.already, sentence.contains("already"));
    }
}

const FIRST_PUFFER: &str = "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$\
    3bo2bo13bo2bo$3bo2b2o11b2o2bo$2bo3b2o11b2o3bo!";
const SPACE_RAKE: &str = "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$\
    7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!";
/// It becomes the switch engine that sends gliders ahead of itself.
const GLIDER_MAKER: &str = "17b2o$17b2o5$bobo$o$bo2bo$3b3o!";

#[test]
fn puffers_and_rakes_are_recognised_with_what_they_leave() {
    for (pattern, period, distance, is_rake) in [
        (pattern(FIRST_PUFFER), 128, 64, false),
        (classic("puffer-train"), 140, 70, false),
        (classic("blinker-puffer"), 8, 4, false),
        (classic("block-layer"), 288, 24, false),
        (pattern(GLIDER_MAKER), 384, 32, false),
        (pattern(SPACE_RAKE), 20, 10, true),
    ] {
        let report = report(&pattern);
        let found = match report.behaviour {
            Behaviour::Puffer { period, dx, dy } => (period, dx.abs().max(dy.abs()), false),
            Behaviour::Rake { period, dx, dy } => (period, dx.abs().max(dy.abs()), true),
            _ => panic!("period {period}: {report}"),
        };
        assert_eq!(found, (period, distance, is_rake));

        // Long after the proof, each period still adds what it is said to. Three are
        // counted, so that any pulsar left over from the start is in the same phase.
        let [before, after] =
            [0, 3 * period].map(|it| later(&pattern, 100_000 + it).cells.population());
        let [min, max] = [0, 1].map(|end| -> u128 {
            report.objects.iter().map(|it| population_range(&it.id)[end] * it.count as u128).sum()
        });
        assert!(
            (3 * min..=3 * max).contains(&(after - before)),
            "{} cells: {report}",
            after - before
        );
    }
    assert_eq!(
        report(&pattern(SPACE_RAKE)).to_string(),
        "Space rake, a rake of period 20, moving right at c/2. In each period it leaves 1 × glider."
    );
}

#[test]
fn a_known_object_is_named_in_any_phase_and_orientation() {
    for name in ["eater", "mold", "koks-galaxy", "lwss", "loafer"] {
        let mut object = classic(name);
        for turn in [Turn::Clockwise, Turn::FlipVertical, Turn::Clockwise, Turn::Clockwise] {
            object = later(&object, 1);
            object.cells = object.cells.turned(turn).unwrap();
            assert_eq!(report(&object).name, classic(name).name);
        }
    }
    assert_eq!(report(&classic("block")).to_string(), "Block, a still life: it never changes.");
}

#[test]
fn a_periodic_object_has_the_figures_that_its_rule_allows() {
    let facts = |pattern: &Pattern| {
        let report = report(pattern);
        let values = report.facts().into_iter().take(4).map(|(_, value)| value);
        report.name.into_iter().chain(values).collect::<Vec<_>>().join("; ")
    };
    let under = |rule, name| under(rule, classic(name).cells);
    for (pattern, expected) in [
        (classic("lwss"), "Lightweight spaceship; xq4_6frc; 9–12; 5 × 4; 11"),
        (classic("pentadecathlon"), "Pentadecathlon; xp15_4r4z4r4; 12–40; 16 × 9; 22.4"),
        (under("B36/S23", "glider"), "Glider; xq4_153; 5; 3 × 3; 4"),
        (under("B3/S23:T10,10", "block"), "Block; xs4_33; 4; 2 × 2; 0"),
        (under("B3/S23:T10,10", "glider"), "Glider; xq4_153; 5; 3 × 3; 4"),
        (under("B3/S23H", "block"), "Block; 4; 2 × 2; 0"),
        (under("23/3/4", "block"), "Block; 4; 2 × 2; 0"),
        (pattern("x = 2, y = 2, rule = /2/3\n2A$2B!"), "4; 2 × 2; 6"),
        (with(&classic("block"), "block", 1 << 40, 0), "8; 1099511627778 × 2; 0; B/S3a"),
        (classic("gosper-gun"), "Gosper glider gun"),
    ] {
        assert_eq!(facts(&pattern), expected);
    }
}

#[test]
fn a_census_says_where_each_object_is_when_it_settles() {
    let (r_pentomino, settled) = (classic("r-pentomino"), later(&classic("r-pentomino"), 1103));
    let (objects, mut rest) = (report(&r_pentomino).objects, settled.cells.clone());
    assert_eq!((objects[0].name.as_str(), objects[0].count), ("Block", 8));
    for kind in objects {
        assert_eq!((kind.generation, kind.places.len()), (1103, kind.count));
        assert_eq!(report(&kind.cells.into()).name, Some(kind.name));
        for place in kind.places {
            assert_eq!(settled.cells.inside(place).bounds(), Some(place));
            rest = rest.outside(place);
        }
    }
    assert!(rest.is_empty());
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
        let Verdict { behaviour, objects, .. } = Analysis::new(&soup, None).finish();
        let (Behaviour::Settles { at } | Behaviour::Dies { at }) = behaviour else {
            panic!("seed {seed}: {behaviour:?}")
        };
        let [min, max] = [0, 1].map(|end| -> u128 {
            objects.iter().map(|it| population_range(&it.id)[end] * it.count as u128).sum()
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

#[test]
fn a_knightship_a_gun_and_a_rake_are_named_in_another_phase_and_orientation() {
    for (id, start) in [
        ("sir-robin", "Sir Robin, a spaceship of period 6"),
        (
            "gosper-gun",
            "Gosper glider gun, a gun of period 30. In each period it fires 1 × glider.",
        ),
        ("space-rake", "Space rake, a rake of period 20"),
    ] {
        let mut pattern = later(&classic(id), 77);
        pattern.cells = pattern.cells.turned(gridplay_life::Turn::Clockwise).unwrap();
        let sentence = report(&pattern).to_string();
        assert!(sentence.starts_with(start), "{sentence}");
    }
}

#[test]
fn an_object_has_a_mod_a_volatility_and_a_range_of_rules() {
    for (name, modulus, volatility) in
        [("glider", 2, None), ("blinker", 1, Some(80)), ("pulsar", 3, Some(73))]
    {
        let verdict = report(&classic(name));
        let found = verdict.rotor.map(|it| it.volatility_hundredths());
        assert_eq!((verdict.modulus, found), (Some(modulus), volatility), "{name}");
    }
    assert_eq!(report(&classic("glider")).rule_range.unwrap()[0], "B3aijn/S2ae3jnr");
}

#[test]
fn an_object_works_at_both_ends_of_its_range_and_not_one_step_outside() {
    for name in ["glider", "block", "toad", "lwss"] {
        let cells = classic(name).cells;
        let run = |rule: &str| {
            let phase = |generations| {
                crate::support::after(&under(rule, cells.clone()), generations, EngineKind::Sparse)
            };
            [1, 2, 3, 4].map(phase)
        };
        let range = report(&classic(name)).rule_range.unwrap();
        for (text, is_least) in range.iter().zip([true, false]) {
            assert!(run(text) == run("B3/S23"), "{name} under {text}");
            let rule: gridplay_life::Rule = text.parse().unwrap();
            let list = rule.arrangements().unwrap();
            for (index, is_birth) in
                (1..list.len()).flat_map(|index| [(index, true), (index, false)])
            {
                let mut list = list.clone();
                let own = &mut list[index];
                let switch = if is_birth { &mut own.gives_birth } else { &mut own.survives };
                if std::mem::replace(switch, !is_least) == is_least {
                    let other = rule.with_arrangements(&list).to_string();
                    assert!(run(&other) != run("B3/S23"), "{name} under {other}");
                }
            }
        }
    }
}
