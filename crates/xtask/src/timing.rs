//! What running another program costs.

use std::ffi::OsStr;
use std::process::{Command, Stdio};

use anyhow::Result;
use wait4::Wait4;

pub const MOST_SECONDS: u32 = 20;

/// CPU seconds and megabytes, or `None` if it failed or ran out of time.
fn measure(command: &mut Command) -> Result<Option<[f64; 2]>> {
    let run = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
    let seconds = (run.rusage.utime + run.rusage.stime).as_secs_f64();
    Ok(run.status.success().then_some([seconds, run.rusage.maxrss as f64 / 1e6]))
}

/// The least of a few runs, since others on the machine only add. Only the first has a time limit, which costs a process.
pub fn least_cost(words: &[impl AsRef<OsStr>], runs: usize) -> Result<Option<[f64; 2]>> {
    let first = measure(Command::new("timeout").arg(MOST_SECONDS.to_string()).args(words))?;
    let Some(mut least) = first else { return Ok(None) };
    for _ in 1..runs {
        let Some(cost) = measure(Command::new(&words[0]).args(&words[1..]))? else { return Ok(None) };
        least = [0, 1].map(|kind| least[kind].min(cost[kind]));
    }
    Ok(Some(least))
}
