//! Whatever is read can be run, and written to files that read back the same.
#![no_main]

use gridplay_life::space::{Point3, SparseSet};
use gridplay_life::{EngineKind, Format, Pattern, Universe};

const MEMORY: usize = 1 << 20;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = SparseSet::<Point3>::read(bytes);
    let Ok(pattern) = Pattern::read_within(bytes, MEMORY).map(|reading| reading.pattern) else {
        return;
    };
    let is_small = pattern.cells.population() < 10_000;
    for format in [Format::Macrocell].into_iter().chain(is_small.then_some(Format::Rle)) {
        let again: Pattern = pattern.write(format).unwrap().parse().unwrap();
        assert_eq!(
            (&again.cells, again.rule, again.generation),
            (&pattern.cells, pattern.rule, pattern.generation)
        );
    }
    if let Ok(mut universe) = Universe::with_engine(&pattern, EngineKind::Auto, MEMORY) {
        let _ = universe.work_towards(pattern.generation + 3, 1000);
    }
});
