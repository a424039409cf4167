//! `wavesmith check`.

use wavesmith_object::Image;

use crate::cli::flags::Flags;
use crate::cli::{Failure, Outcome, files};

pub const USAGE: &str = "\
usage: wavesmith check OBJECT [--wave=32|64]

Checks every path of every function for missing waits, hazards, register counts and operand limits.
Exits with status 3 if the code is at fault.

  wavesmith check kernel.hsaco

  --wave=32|64   the wave size of code that has no kernel descriptor; by default, what its use of EXEC shows
";

const MAX_LISTED_FAULTS: usize = 20;

/// The object named on the command line, and the wave size if that is given too.
pub fn image_and_wave_size(mut flags: Flags) -> Outcome<(Image, Option<u32>)> {
    let wave_size = flags.choice("wave", &[("32", 32), ("64", 64)])?;
    Ok((files::read_image(&flags.operand("object")?)?, wave_size))
}

pub fn main(flags: Flags) -> Outcome {
    let (image, wave_size) = image_and_wave_size(flags)?;
    let report = wavesmith_sim::check::check(&image, wave_size);
    if report.faults.is_empty() {
        return files::print(&format!("ok: {} instructions in {} functions\n", report.instructions, report.functions));
    }
    let mut lines: Vec<String> = report.faults.iter().take(MAX_LISTED_FAULTS).map(ToString::to_string).collect();
    if report.faults.len() > lines.len() {
        lines.push(format!("and {} more", report.faults.len() - lines.len()));
    }
    Err(Failure::CodeAtFault(lines.join("\n")))
}
