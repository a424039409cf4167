//! Tells the wave size of code that has no kernel descriptor, from how it uses EXEC.

use wavesmith_isa::{Feature, OpFlags, Reg, Target, Unit, decode};
use wavesmith_object::Image;

/// The sizes that the function at `entry` may have been made for, the chip's default first.
pub fn possible_targets(image: &Image, entry: u64, size: u64, default: Target) -> Vec<Target> {
    if !default.has(Feature::WorkgroupProcessors) {
        return vec![default];
    }
    let (wave32, bytes) = (default.with_wave_size(32), image.bytes_from(entry));
    let (mut rest, mut narrow) = (&bytes[..bytes.len().min(size as usize)], false);
    while let Some(decoded) = decode(rest, &wave32) {
        let inst = &decoded.inst;
        let ranges = inst.reads(&wave32).into_iter().chain(inst.writes(&wave32));
        if inst.op.unit() == Unit::Salu && ranges.into_iter().any(|range| range.contains(Reg::EXEC_HI)) {
            return vec![default.with_wave_size(64)];
        }
        narrow |= decoded.second.is_some() || inst.op.unit() == Unit::Salu && inst.op.has(OpFlags::WRITES_EXEC);
        rest = &rest[decoded.size as usize..];
    }
    let both = [default, default.with_wave_size(if default.is_wave32() { 64 } else { 32 })];
    if narrow { vec![wave32] } else { both.into() }
}
