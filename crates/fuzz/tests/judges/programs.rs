use std::ops::Range;

use wavesmith_fuzz::{Compiler, Features, Setup, Tally, generate, shrink};
use wavesmith_ir::{BinaryOp, Module, Op};

fn assert_programs_pass(compiler: Compiler, mcpu: &str, seeds: Range<u64>) {
    let (mut agreed, mut skipped) = (0, 0);
    for seed in seeds {
        let setup = Setup::for_seed(compiler, mcpu, seed);
        let tally = match setup.judge(&setup.program(seed, Features::all())) {
            Ok(tally) => tally,
            // llc crashes on a few valid programs.
            Err(failure) if failure.stage == "llc" => Tally { agreed: 0, skipped: 1 },
            Err(failure) => panic!("{failure}\nTo shrink it: cargo xtask fuzz --mcpu={mcpu} --seed={seed} --count=1"),
        };
        (agreed, skipped) = (agreed + tally.agreed, skipped + tally.skipped);
    }
    assert!(agreed >= 4 * skipped.max(1), "{agreed} functions agreed, but {skipped} were skipped");
}

macro_rules! programs {
    ($($name:ident: $compiler:ident, $mcpu:literal, $seeds:expr;)*) => {
        $(#[test]
        fn $name() {
            assert_programs_pass(Compiler::$compiler, $mcpu, $seeds);
        })*
    };
}

programs! {
    gcn5: Ours, "gfx900", 1000..1030;
    cdna1: Ours, "gfx908", 2000..2015;
    cdna2: Ours, "gfx90a", 3000..3015;
    cdna3: Ours, "gfx942", 4000..4030;
    cdna4: Ours, "gfx950", 5000..5015;
    rdna1: Ours, "gfx1010", 6000..6015;
    rdna2: Ours, "gfx1030", 7000..7030;
    rdna3: Ours, "gfx1100", 0..120;
    rdna4: Ours, "gfx1201", 8000..8030;
    // For seed 8, llc 22 is wrong with its 16-bit registers, and right without them.
    the_judges_accept_llcs_code: Llc, "gfx1100", 9..22;
    calls_to_and_from_llcs_code: Mixed, "gfx942", 100..120;
}

fn size(module: &Module) -> usize {
    module.functions.values().map(|function| function.body.instruction_count()).sum()
}

#[test]
fn a_seed_gives_one_valid_program_that_reads_back() {
    for seed in 0..50 {
        let module = generate(seed, Features::all());
        module.verify().unwrap();
        let text = module.to_string();
        assert_eq!(generate(seed, Features::all()).to_string(), text);
        assert_eq!(size(&wavesmith_reader::read(text.as_bytes(), "random.ll").unwrap()), size(&module));
    }
}

#[test]
fn shrinking_keeps_the_cause_and_little_else() {
    let multiplies = |module: &Module| {
        let mut bodies = module.functions.values().map(|function| &function.body);
        bodies.any(|body| body.instructions().any(|inst| body.op(inst) == Op::Binary(BinaryOp::FMul)))
    };
    let mut programs = (0..).map(|seed| {
        let mut module = generate(seed, Features::all());
        wavesmith_opt::tidy(&mut module);
        module
    });
    let large = programs.find(|module| multiplies(module) && size(module) > 200).unwrap();
    let small = shrink(large, multiplies);
    small.verify().unwrap();
    assert!(multiplies(&small) && size(&small) < 25, "{small}");
}
