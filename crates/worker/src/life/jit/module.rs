//! A circuit as a WebAssembly module.
//!
//! It imports the worker's memory, and exports one function, which takes the address of the vectors.
//! Each gate is a local, and the browser's compiler gives them registers and drops the unused.

use wasm_encoder::{
    CodeSection, ExportKind, ExportSection, Function, FunctionSection, ImportSection, MemArg,
    MemoryType, Module, TypeSection, ValType,
};

use super::circuit::Gate;

/// The module and the field of the import, and the name of the export.
pub const NAME: &str = "rule";

pub fn of(gates: &[Gate]) -> Vec<u8> {
    let mut types = TypeSection::new();
    types.ty().function([ValType::I32], []);
    let memory = MemoryType {
        minimum: 1,
        maximum: None,
        memory64: false,
        shared: false,
        page_size_log2: None,
    };
    let mut module = Module::new();
    module.section(&types);
    module.section(ImportSection::new().import(NAME, NAME, memory));
    module.section(FunctionSection::new().function(0));
    module.section(ExportSection::new().export(NAME, ExportKind::Func, 0));
    module.section(CodeSection::new().function(&function(gates)));
    module.finish()
}

fn function(gates: &[Gate]) -> Function {
    const ADDRESS: u32 = 0;
    let local = |wire: usize| wire as u32 + 1;
    let vector = |index: usize| MemArg {
        offset: 16 * index as u64,
        align: 2,
        target: Default::default(),
        ordering: None,
    };
    let mut function = Function::new([(gates.len() as u32, ValType::V128)]);
    let code = &mut function.instructions();
    for (wire, &gate) in gates.iter().enumerate() {
        if let Gate::And(a, b) | Gate::AndNot(a, b) | Gate::Or(a, b) | Gate::Xor(a, b) = gate {
            code.local_get(local(a)).local_get(local(b));
        }
        match gate {
            Gate::Constant(is_set) => code.v128_const(-i128::from(is_set)),
            Gate::Load(index) => code.local_get(ADDRESS).v128_load(vector(index)),
            Gate::And(..) => code.v128_and(),
            Gate::AndNot(..) => code.v128_andnot(),
            Gate::Or(..) => code.v128_or(),
            Gate::Xor(..) => code.v128_xor(),
            Gate::Store(index, value) => {
                code.local_get(ADDRESS).local_get(local(value)).v128_store(vector(index));
                continue;
            }
        }
        .local_set(local(wire));
    }
    code.end();
    function
}

#[cfg(test)]
mod tests {
    use wasmi::{Engine, Linker, Memory, MemoryType, Store};

    use super::super::{RuleTable, circuit};
    use super::*;

    const ADDRESS: usize = 64;

    /// Runs the rule's module on a memory that holds `bytes`, and returns the memory.
    fn run(rule: &RuleTable, bytes: &[u8]) -> Vec<u8> {
        let engine = Engine::default();
        let (mut store, mut linker) = (Store::new(&engine, ()), Linker::new(&engine));
        let memory = Memory::new(&mut store, MemoryType::new(1, None)).unwrap();
        memory.write(&mut store, 0, bytes).unwrap();
        linker.define(NAME, NAME, memory).unwrap();
        let module = wasmi::Module::new(&engine, of(&circuit::of(rule))).unwrap();
        let instance = linker.instantiate_and_start(&mut store, &module).unwrap();
        let step = instance.get_typed_func::<i32, ()>(&store, NAME).unwrap();
        step.call(&mut store, ADDRESS as i32).unwrap();
        memory.data(&store)[..bytes.len()].to_vec()
    }

    /// Totalistic over some of the neighbours, with up to half of its answers flipped.
    fn random_rule(random: &mut fastrand::Rng) -> RuleTable {
        let counted =
            [0o757, 0o656 & !0o020, 0o252, random.usize(..512) & !0o020][random.usize(..4)];
        let (lists, flips) = (random.u32(..), [0, 2, 16, 128][random.usize(..4)]);
        let flipped: RuleTable = std::array::from_fn(|_| random.u8(..) < flips);
        std::array::from_fn(|cells| {
            let class = 2 * (cells & counted).count_ones() + (cells as u32 >> 4 & 1);
            (lists >> class & 1 == 1) != flipped[cells & (counted | 0o020)]
        })
    }

    #[test]
    fn the_module_follows_its_rule_and_writes_only_its_output() {
        let mut random = fastrand::Rng::with_seed(1);
        for trial in 0..120 {
            let rule = random_rule(&mut random);
            // Thin and thick cells too, so that every count comes up.
            let mut byte = |at: usize| {
                let (a, b) = (random.u8(..), random.u8(..));
                [a, a & b, a | b, a][at % 4]
            };
            let mut expected: Vec<_> = (0..1024).map(&mut byte).collect();
            let memory = run(&rule, &expected);
            for (stripe, bit) in (0..8).flat_map(|stripe| (0..128).map(move |bit| (stripe, bit))) {
                let at = |vector: usize| ADDRESS + 16 * vector + bit / 8;
                let cell = |place: usize| {
                    expected[at(3 * (stripe + 2 - place / 3) + place % 3)] >> (bit % 8) & 1
                };
                let next =
                    rule[(0..9).map(|place| usize::from(cell(place)) << place).sum::<usize>()];
                let byte = &mut expected[at(30 + stripe)];
                *byte = *byte & !(1 << (bit % 8)) | u8::from(next) << (bit % 8);
            }
            assert_eq!(memory, expected, "trial {trial}");
        }
    }
}
