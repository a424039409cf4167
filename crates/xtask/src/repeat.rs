//! `cargo xtask repeat`: many compilations in one process must give the same bytes, in the same memory.

use anyhow::{Context as _, Result, ensure};
use wavesmith::{Context, FileType, Options};
use wavesmith_fuzz::{Features, Setup};

const THREADS: usize = 8;
const ROUNDS: usize = 10;
const CHIPS: [&str; 4] = ["gfx900", "gfx942", "gfx1100", "gfx1201"];
/// A multiple of the chips, so that each program always meets the same one.
const PROGRAMS: usize = 5 * CHIPS.len();
/// How much more memory the last round may end with than the first.
const SLACK: f64 = 1.1;

fn resident_megabytes() -> Result<f64> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let line =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("the kernel gives no resident size")?;
    Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1e3)
}

/// The shortest of ten programs for its chip that call nothing undefined, and so can be linked.
fn small_program(index: usize) -> String {
    let setup = Setup::plain(Options::for_chip(CHIPS[index % CHIPS.len()]));
    let programs = (index as u64..).step_by(PROGRAMS).map(|seed| setup.program(seed, Features::all()));
    let complete = programs.filter(|module| module.functions.values().all(|function| !function.is_declaration()));
    complete.take(10).map(|module| module.to_string()).min_by_key(String::len).expect("seeds have no end")
}

/// The argument is the number of compilations.
pub fn main(arguments: &[String]) -> Result<()> {
    let count: usize = arguments.first().map_or(Ok(100_000), |count| count.parse())?;
    let contexts =
        CHIPS.into_iter().map(|chip| Context::new(Options::for_chip(chip))).collect::<Result<Vec<_>, _>>()?;
    let texts: Vec<String> = (0..PROGRAMS).map(small_program).collect();
    let compile =
        |turn: usize| contexts[turn % CHIPS.len()].compile(&texts[turn % PROGRAMS])?.emit(FileType::CodeObject);
    let first = (0..PROGRAMS).map(compile).collect::<Result<Vec<_>, _>>()?;
    let (share, mut sizes) = (count.div_ceil(THREADS * ROUNDS), Vec::new());
    for _ in 0..ROUNDS {
        let agrees = |turn: usize| compile(turn).is_ok_and(|bytes| bytes == first[turn % PROGRAMS]);
        let all_agree = std::thread::scope(|scope| {
            let threads: Vec<_> =
                (0..THREADS).map(|start| scope.spawn(move || (start..start + share).all(agrees))).collect();
            threads.into_iter().all(|thread| thread.join().is_ok_and(|agrees| agrees))
        });
        ensure!(all_agree, "a compilation gave other bytes than the first");
        sizes.push(resident_megabytes()?);
    }
    println!(
        "{} compilations on {THREADS} threads agree. Megabytes after each tenth: {sizes:.1?}",
        share * THREADS * ROUNDS
    );
    ensure!(sizes[ROUNDS - 1] <= SLACK * sizes[0], "memory grows");
    Ok(())
}
