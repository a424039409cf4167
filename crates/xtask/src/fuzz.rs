//! `cargo xtask fuzz`: runs any number of random programs, and keeps a shrunk copy of each that fails.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result, bail};
use wavesmith::Stress;
use wavesmith_fuzz::{Compiler, Failure, Features, Setup, Tally};

const USAGE: &str = "usage: cargo xtask fuzz [flags]
  --count=N          how many programs (default 1000)
  --seed=N           the first seed (default 0)
  --mcpu=CHIP        default gfx1100
  --compiler=NAME    ours (default), llc, opt-llc for our optimizer before llc, or mixed for calls between the two
  --without=A,B      features that no program gets, such as INT128,CALLS
  --one-trial        judge each by one trial rather than four
  --max-failures=N   stop after this many (default 10)
  --no-shrink        keep failing programs whole
  --out=DIR          where they go (default target/fuzz)
  --threads=N        by default, one for each core";

struct Run {
    seeds: std::ops::Range<u64>,
    mcpu: String,
    compiler: Compiler,
    features: Features,
    max_failures: u64,
    has_one_trial: bool,
    shrinks: bool,
    folder: PathBuf,
    threads: usize,
}

impl Run {
    fn from_flags(flags: &[String]) -> Result<Self> {
        let (mut first, mut count) = (0u64, 1000);
        let mut run = Self {
            seeds: 0..0,
            mcpu: "gfx1100".into(),
            compiler: Compiler::Ours,
            features: Features::all(),
            max_failures: 10,
            has_one_trial: false,
            shrinks: true,
            folder: "target/fuzz".into(),
            threads: std::thread::available_parallelism().map_or(1, usize::from),
        };
        for flag in flags {
            let not_a_number = || format!("{flag} needs a number");
            match flag.split_once('=').unwrap_or((flag, "")) {
                ("--count", value) => count = value.parse().with_context(not_a_number)?,
                ("--seed", value) => first = value.parse().with_context(not_a_number)?,
                ("--max-failures", value) => run.max_failures = value.parse().with_context(not_a_number)?,
                ("--threads", value) => run.threads = value.parse().with_context(not_a_number)?,
                ("--mcpu", value) => run.mcpu = value.into(),
                ("--out", value) => run.folder = value.into(),
                ("--one-trial", "") => run.has_one_trial = true,
                ("--no-shrink", "") => run.shrinks = false,
                ("--compiler", "ours") => run.compiler = Compiler::Ours,
                ("--compiler", "llc") => run.compiler = Compiler::Llc,
                ("--compiler", "opt-llc") => run.compiler = Compiler::OurOptimizerThenLlc,
                ("--compiler", "mixed") => run.compiler = Compiler::Mixed,
                ("--without", names) => {
                    for name in names.split(',') {
                        run.features -=
                            Features::from_name(name).with_context(|| format!("no feature is named {name}"))?;
                    }
                }
                _ => bail!("unknown flag {flag}\n{USAGE}"),
            }
        }
        Ok(Self { seeds: first..first.saturating_add(count), ..run })
    }

    fn keep(&self, seed: u64, setup: &Setup, mut failure: Failure) -> Result<()> {
        let mut module = setup.program(seed, self.features);
        if self.shrinks {
            module = setup.shrink(module, &failure);
            failure = setup.judge(&module).err().unwrap_or(failure);
        }
        let (path, options) = (self.folder.join(format!("seed{seed}.ll")), &setup.options);
        let Stress { max_vgprs, max_sgprs, branch_reach, waits_at_once } = options.stress;
        let limits = [("vgprs", max_vgprs), ("sgprs", max_sgprs), ("branch-reach", branch_reach)];
        let mut flags = format!("-O{} -mcpu={} -mattr={}", 2 * u8::from(options.optimize), self.mcpu, options.mattr);
        flags.extend(limits.iter().filter_map(|(name, limit)| Some(format!(" -stress-{name}={}", (*limit)?))));
        flags.extend(waits_at_once.then_some(" -stress-waits"));
        flags.extend(setup.only_trial.map(|seed| format!(" --seed={seed}")));
        let apart = if setup.compiles_apart {
            "\n; Each function was compiled alone, and the objects were linked."
        } else {
            ""
        };
        let header = format!("; wavesmith verify {flags}{apart}\n; {failure}");
        std::fs::create_dir_all(&self.folder)?;
        std::fs::write(&path, format!("{header}\n{module}"))
            .with_context(|| format!("cannot write {}", path.display()))?;
        println!("{}: {failure}", path.display());
        Ok(())
    }
}

pub fn main(flags: &[String]) -> Result<()> {
    if flags.iter().any(|flag| flag == "--help") {
        println!("{USAGE}");
        return Ok(());
    }
    let run = Run::from_flags(flags)?;
    // A panic is reported once, as its program's failure, rather than at every step of shrinking.
    std::panic::set_hook(Box::new(|_| {}));
    let (seeds, failures) = (Mutex::new(run.seeds.clone()), AtomicU64::new(0));
    let next_seed = || seeds.lock().ok()?.next().filter(|_| failures.load(Ordering::Relaxed) < run.max_failures);
    let work = || -> Result<Vec<Tally>> {
        let mut tallies = Vec::new();
        while let Some(seed) = next_seed() {
            let only_trial = run.has_one_trial.then_some(seed);
            let setup = Setup { only_trial, ..Setup::for_seed(run.compiler, &run.mcpu, seed) };
            match std::panic::catch_unwind(|| setup.judge(&setup.program(seed, run.features))) {
                Ok(Ok(tally)) => tallies.push(tally),
                Ok(Err(failure)) => {
                    failures.fetch_add(1, Ordering::Relaxed);
                    run.keep(seed, &setup, failure)?;
                }
                Err(panic) => bail!("the judges panicked on seed {seed}: {:?}", panic.downcast_ref::<String>()),
            }
        }
        Ok(tallies)
    };
    let tallies = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..run.threads.max(1)).map(|_| scope.spawn(work)).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().ok().context("a judge panicked while shrinking")?)
            .collect::<Result<Vec<_>>>()
    })?;
    let tallies = tallies.concat();
    let (agreed, skipped) = tallies.iter().fold((0, 0), |sum, tally| (sum.0 + tally.agreed, sum.1 + tally.skipped));
    println!("{} programs passed: {agreed} functions agreed and {skipped} were skipped", tallies.len());
    match failures.into_inner() {
        0 => Ok(()),
        count => bail!("{count} programs failed"),
    }
}
