//! `cargo xtask growth`: how time and memory grow with a module, for wavesmith and for llc.

mod shapes;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

const SIZES: [usize; 3] = [1_000, 10_000, 100_000];
const RUNS: usize = 3;
const WRITE: &str = "--write";
/// The seconds and megabytes that a function of a million instructions may take.
const MILLION_LIMITS: [f64; 2] = [5.0, 1000.0];
const SECONDS: &str = "20";
/// The most that ten times the elements may cost.
const WORST_STEP: f64 = 12.0;

/// CPU seconds and megabytes, or `None` if it failed or ran out of time.
fn measure(program: &[&str], input: &Path) -> Result<Option<[f64; 2]>> {
    let mut command = Command::new("timeout");
    command.arg(SECONDS).args(program).args(["-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx1100", "-O2", "-filetype=obj"]);
    let run = command.arg(input).arg("-o").arg(input.with_extension("o")).stderr(Stdio::null()).spawn()?.wait4()?;
    Ok(run
        .status
        .success()
        .then(|| [(run.rusage.utime + run.rusage.stime).as_secs_f64(), run.rusage.maxrss as f64 / 1e6]))
}

/// The least of a few runs, since others on the machine only add.
fn least_cost(program: &[&str], input: &Path, runs: usize) -> Result<Option<[f64; 2]>> {
    let costs = (0..runs).map(|_| measure(program, input)).collect::<Result<Option<Vec<_>>>>()?;
    Ok(costs.and_then(|costs| costs.into_iter().reduce(|least, cost| [0, 1].map(|kind| least[kind].min(cost[kind])))))
}

fn input_path(name: &str, size: &str) -> PathBuf {
    Path::new("target/growth").join(format!("{name}-{size}.ll"))
}

/// In a process of its own, since this one's peak memory would count as that of every compiler that it starts.
fn write_input(name: &str, size: usize) -> Result<PathBuf> {
    let size = size.to_string();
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
    std::fs::create_dir_all("target/growth")?;
    let mut too_steep = Vec::new();
    for (name, _) in
        shapes::SHAPES.into_iter().filter(|row| names.is_empty() || names.iter().any(|name| *name == row.0))
    {
        for (is_ours, program) in [true, false].into_iter().zip(programs).take(1 + flags.len()) {
            print!("{name:12} {:9}", if is_ours { "wavesmith" } else { "llc" });
            let mut costs = Vec::new();
            for size in SIZES {
                let runs = if is_ours { RUNS } else { 1 };
                let Some(cost @ [seconds, megabytes]) = least_cost(program, &write_input(name, size)?, runs)? else {
                    print!("  failed, or took over {SECONDS} s");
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
        let [seconds, megabytes] = measure(programs[0], &write_input(shapes::SHAPES[0].0, 1_000_000)?)?
            .context("a million instructions fail")?;
        println!("a million instructions: {seconds:.3} s {megabytes:.0} MB");
        ensure!(seconds < MILLION_LIMITS[0] && megabytes < MILLION_LIMITS[1], "that is too much");
    }
    ensure!(too_steep.is_empty(), "these grow faster than their input: {}", too_steep.join(", "));
    Ok(())
}
