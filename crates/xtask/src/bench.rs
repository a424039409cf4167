//! `cargo xtask bench`: how long each pass takes for an IR instruction.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use wavesmith::{FileType, Input, Options};
use wavesmith_fuzz::{Features, Setup};

const ROUNDS: usize = 5;
const GENERATED_PROGRAMS: u64 = 100;

/// The arguments are `--mcpu=CHIP` and the files to compile. Without files, it takes random programs.
pub fn main(arguments: &[String]) -> Result<()> {
    let (flags, paths): (Vec<_>, Vec<_>) = arguments.iter().partition(|word| word.starts_with("--"));
    let mcpu = flags
        .last()
        .map_or(Some("gfx1100"), |flag| flag.strip_prefix("--mcpu="))
        .context("the only flag is --mcpu=CHIP")?;
    let read = |path: &&String| std::fs::read(path).with_context(|| format!("cannot read {path}"));
    let mut sources = paths.iter().map(read).collect::<Result<Vec<_>>>()?;
    let options = Options { mcpu: Some(mcpu.into()), times_passes: true, ..Options::default() };
    if sources.is_empty() {
        let setup = Setup::plain(options.clone());
        let features = Features::all() - Features::IMAGES - Features::SHADERS;
        sources.extend((0..GENERATED_PROGRAMS).map(|seed| setup.program(seed, features).to_string().into_bytes()));
    }
    let (mut instructions, mut totals) = (0, Vec::<(&str, Duration)>::new());
    for bytes in &sources {
        let module = wavesmith::read(&[Input { name: "input", bytes }], &options, &mut Vec::new())?;
        instructions += module.functions.values().map(|function| function.body.instruction_count()).sum::<usize>();
        let rounds = (0..ROUNDS).map(|_| time_passes(bytes, &options)).collect::<Result<Vec<_>>>()?;
        let fastest = rounds.into_iter().min_by_key(|times| times.iter().map(|row| row.1).sum::<Duration>());
        for (pass, time) in fastest.into_iter().flatten() {
            match totals.iter_mut().find(|row| row.0 == pass) {
                Some(row) => row.1 += time,
                None => totals.push((pass, time)),
            }
        }
    }
    totals.push(("total", totals.iter().map(|row| row.1).sum()));
    println!("{} modules, {instructions} instructions; nanoseconds an instruction:", sources.len());
    totals.iter().for_each(|(pass, time)| println!("{:>8}  {pass}", time.as_nanos() / instructions.max(1) as u128));
    Ok(())
}

fn time_passes(source: &[u8], options: &Options) -> Result<Vec<(&'static str, Duration)>> {
    let mut compilation = wavesmith::compile(source, "input", options)?;
    let start = Instant::now();
    compilation.emit(FileType::Object)?;
    compilation.pass_times.push(("emit", start.elapsed()));
    Ok(compilation.pass_times)
}
