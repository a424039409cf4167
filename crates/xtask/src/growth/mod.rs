//! `cargo xtask growth`: how time and memory grow with a module, for wavesmith and for llc.

mod shapes;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::timing::{MOST_SECONDS, least_cost};

const SIZES: [usize; 3] = [1_000, 10_000, 100_000];
const RUNS: usize = 3;
const WRITE: &str = "--write";
/// The seconds and megabytes that a function of a million instructions may take.
const MILLION_LIMITS: [f64; 2] = [5.0, 1000.0];

/// The most that ten times the elements may cost.
const WORST_STEP: f64 = 12.0;

fn compile_cost(program: &[&str], input: &Path, runs: usize) -> Result<Option<[f64; 2]>> {
    let (output, flags) =
        (input.with_extension("o"), ["-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx1100", "-O2", "-filetype=obj"]);
    let words =
        program.iter().chain(&flags).map(OsStr::new).chain([input.as_os_str(), "-o".as_ref(), output.as_os_str()]);
    least_cost(&words.collect::<Vec<_>>(), runs)
}

fn input_path(name: &str, size: &str) -> PathBuf {
    Path::new("target/growth").join(format!("{name}-{size}.ll"))
}

/// In a process of its own, since this one's peak memory would count as that of every compiler that it starts.
pub fn write_input(name: &str, size: usize) -> Result<PathBuf> {
    let size = size.to_string();
    std::fs::create_dir_all("target/growth")?;
    let status = Command::new(std::env::current_exe()?).args(["growth", WRITE, name, &size]).status()?;
    ensure!(status.success(), "cannot write the input");
    Ok(input_path(name, &size))
}

/// The arguments are the wavesmith to run, `--llc` to run llc beside it, and the shapes, or none for all.
pub fn main(arguments: &[String]) -> Result<()> {
    if let [flag, name, size] = arguments
        && flag == WRITE
    {
        let (_, shape) = shapes::SHAPES.into_iter().find(|row| row.0 == name).context("there is no such shape")?;
        return Ok(std::fs::write(input_path(name, size), shape(size.parse()?))?);
    }
    let (binary, words) = arguments.split_first().context("usage: cargo xtask growth WAVESMITH [--llc] [SHAPE...]")?;
    let (flags, names): (Vec<&String>, Vec<&String>) = words.iter().partition(|word| *word == "--llc");
    let programs: [&[&str]; 2] = [&[binary, "compile"], &["llc-22"]];

    let mut too_steep = Vec::new();
    for (name, _) in
        shapes::SHAPES.into_iter().filter(|row| names.is_empty() || names.iter().any(|name| *name == row.0))
    {
        for (is_ours, program) in [true, false].into_iter().zip(programs).take(1 + flags.len()) {
            print!("{name:12} {:9}", if is_ours { "wavesmith" } else { "llc" });
            let mut costs = Vec::new();
            for size in SIZES {
                let runs = if is_ours { RUNS } else { 1 };
                let Some(cost @ [seconds, megabytes]) = compile_cost(program, &write_input(name, size)?, runs)? else {
                    print!("  failed, or took over {MOST_SECONDS} s");
                    break;
                };
                print!(" {seconds:8.3} s {megabytes:5.0} MB");
                costs.push(cost);
            }
            println!();
            let is_steep = costs.windows(2).any(|pair| (0..2).any(|kind| pair[1][kind] > WORST_STEP * pair[0][kind]));
            too_steep.extend((is_ours && (is_steep || costs.len() < SIZES.len())).then_some(name));
        }
    }

    if names.is_empty() {
        let [seconds, megabytes] = compile_cost(programs[0], &write_input(shapes::SHAPES[0].0, 1_000_000)?, 1)?
            .context("a million instructions fail")?;
        println!("a million instructions: {seconds:.3} s {megabytes:.0} MB");
        ensure!(seconds < MILLION_LIMITS[0] && megabytes < MILLION_LIMITS[1], "that is too much");
    }
    ensure!(too_steep.is_empty(), "these grow faster than their input: {}", too_steep.join(", "));
    Ok(())
}
