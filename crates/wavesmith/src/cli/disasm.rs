//! `wavesmith disasm`.

use std::fmt::{self, Write};

use wavesmith_isa::{Decoded, Op, decode};
use wavesmith_object::{Image, LoadedKernel, SectionKind, Segment};
use wavesmith_sim::check::possible_targets;
use wavesmith_sim::memory::IMAGE_BASE;

use crate::cli::flags::Flags;
use crate::cli::{Outcome, check, files};

pub const USAGE: &str = "\
usage: wavesmith disasm OBJECT [--wave=32|64]

Prints an object's code, with each instruction's address and encoding. A relocatable object is shown as linked.

  wavesmith disasm kernel.hsaco

  --wave=32|64   the wave size of code that has no kernel descriptor; by default, what its use of EXEC shows
";

/// A formatter would pad with one call for each space.
const TEXT_COLUMN: &str = "                                                            ";

pub fn main(flags: Flags) -> Outcome {
    let (image, wave_size) = check::image_and_wave_size(flags)?;
    let mut text = format!("; {}\n", image.abi.full_target_id(&image.target));
    for segment in image.segments.iter().filter(|segment| segment.kind == SectionKind::Code) {
        print_segment(&image, segment, wave_size, &mut text)?;
    }
    files::print(&text)
}

fn print_resources(kernel: &LoadedKernel, out: &mut String) -> fmt::Result {
    let (descriptor, lanes) = (&kernel.descriptor, kernel.target.wave_size());
    write!(out, "; kernel, wave{lanes}, {} VGPRs, {} bytes of LDS, ", descriptor.vgprs, descriptor.lds_bytes)?;
    let stack = if descriptor.dynamic_stack { " and a dynamic stack" } else { "" };
    writeln!(out, "{} of scratch{stack}, {} of arguments", descriptor.scratch_bytes, descriptor.kernarg_bytes)
}

fn print_segment(image: &Image, segment: &Segment, wave_size: Option<u32>, out: &mut String) -> fmt::Result {
    let mut functions = image.functions_in(segment.address..).peekable();
    let (mut offset, mut function_end, mut code_start, mut target) = (0, 0, 0, image.target);
    while offset < segment.bytes.len() {
        let (address, rest) = (segment.address + offset as u64, &segment.bytes[offset..]);
        while let Some(function) = functions.next_if(|function| function.address <= address) {
            out.push('\n');
            if let Some(kernel) = image.kernel_at(function.address) {
                target = kernel.target;
                print_resources(kernel, out)?;
            } else {
                target = wave_size
                    .map_or_else(|| possible_targets(image, function)[0], |lanes| target.with_wave_size(lanes));
            }
            code_start = image.code_of(function);
            writeln!(out, "{}:", function.name.escape_debug())?;
            function_end = if function.size == 0 { u64::MAX } else { function.address + function.size };
        }
        let decoded = decode(rest, &target).filter(|_| address >= code_start);
        let bytes = &rest[..decoded.map_or(rest.len().min(4), |decoded| decoded.size as usize)];
        offset += bytes.len();
        let words = bytes
            .chunks(4)
            .map(|word| (word.iter().rfold(0u32, |bits, &byte| bits << 8 | u32::from(byte)), 2 * word.len()));
        let is_padding = |decoded: Decoded| matches!(decoded.inst.op, Op::s_nop | Op::s_code_end);
        if address >= function_end && decoded.is_some_and(is_padding) {
            continue;
        }
        out.push('\t');
        let column_end = out.len() + TEXT_COLUMN.len();
        match (&decoded, words.clone().next().unwrap_or_default()) {
            (Some(decoded), _) => decoded.display(&target).write(out),
            (None, (word, 8)) => write!(out, ".long 0x{word:08x}"),
            (None, (word, digits)) => write!(out, "; cut short: 0x{word:0digits$x}"),
        }?;
        out.push_str(&TEXT_COLUMN[..column_end.saturating_sub(out.len())]);
        write!(out, " ; {:x}:", address - IMAGE_BASE)?;
        words.into_iter().try_for_each(|(word, digits)| write!(out, " {word:0digits$x}"))?;
        match decoded.and_then(|decoded| decoded.branch_target(address)) {
            Some(destination) => writeln!(out, " <{}>", image.describe(destination))?,
            None => out.push('\n'),
        }
    }
    Ok(())
}
