//! `cargo xtask repeat`: many compilations in one process must give the same bytes, in the same memory.

use anyhow::{Context as _, Result, ensure};
use wavesmith::{Context, FileType, Options};
use wavesmith_fuzz::{Features, generate};

const THREADS: usize = 8;
const ROUNDS: usize = 10;
const CHIPS: [&str; 4] = ["gfx900", "gfx942", "gfx1100", "gfx1201"];
const PROGRAMS: usize = 20;
/// How much more memory the last round may end with than the first.
const SLACK: f64 = 1.1;

fn resident_megabytes() -> Result<f64> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let line =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("the kernel gives no resident size")?;
    Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1e3)
}

/// The argument is the number of compilations.
pub fn main(arguments: &[String]) -> Result<()> {
    let count: usize = arguments.first().map_or(Ok(100_000), |count| count.parse())?;
    let contexts =
        CHIPS.into_iter().map(|chip| Context::new(Options::for_chip(chip))).collect::<Result<Vec<_>, _>>()?;
    let portable = Features::all()
        - Features::IMAGES
        - Features::SHADERS
        - Features::ROW_PERMUTES
        - Features::HALF_SWAPS
        - Features::MFMA;
    let mut texts: Vec<String> = (0..10 * PROGRAMS as u64).map(|seed| generate(seed, portable).to_string()).collect();
    texts.sort_by_key(String::len);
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
