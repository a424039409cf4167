//! `wavesmith check`.

use wavesmith_isa::Target;
use wavesmith_object::Image;

use crate::flags::Flags;
use crate::{Failure, Outcome, files};

pub const USAGE: &str = "\
usage: wavesmith check OBJECT [--wave=32|64]

Checks every path of every function for missing waits, hazards, register counts and operand limits.
Exits with status 3 if the code is at fault.

  --wave=32|64   the wave size of an object that has no kernel descriptor to tell it
";

const MAX_LISTED_FAULTS: usize = 20;

/// The object named on the command line, and the target of its code.
pub fn image_and_target(mut flags: Flags) -> Outcome<(Image, Target)> {
    let wave_size = flags.choice("wave", &[("32", 32), ("64", 64)])?;
    let image = files::read_image(&flags.operand("object")?)?;
    let target = wave_size.map_or(image.target, |lanes| image.target.with_wave_size(lanes));
    Ok((image, target))
}

pub fn main(flags: Flags) -> Outcome {
    let (image, target) = image_and_target(flags)?;
    let report = wavesmith_sim::check::check(&image, target);
    if report.faults.is_empty() {
        return files::print(&format!("ok: {} instructions in {} functions\n", report.instructions, report.functions));
    }
    let mut lines: Vec<String> = report.faults.iter().take(MAX_LISTED_FAULTS).map(ToString::to_string).collect();
    if report.faults.len() > lines.len() {
        lines.push(format!("and {} more", report.faults.len() - lines.len()));
    }
    Err(Failure::CodeAtFault(lines.join("\n")))
}
