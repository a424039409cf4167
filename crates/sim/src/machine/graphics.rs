//! Parameter loads, interpolation and exports.

use wavesmith_isa::{Inst, ModFlags, Mods, Op, Reg};

use super::fault::Stop;
use super::wave::{Wave, lanes_of};
use crate::memory::{JUNK, Memory};
use crate::numerics::{F16, Float, Rounding};
use crate::resource::pixel::{self, Vertex};

pub fn export(inst: &Inst, wave: &Wave, memory: &mut Memory) -> Result<u32, Stop> {
    if memory.is_bounded() {
        return Err(Stop::wrong("a kernel has nowhere to export to"));
    }
    for lane in lanes_of(wave.exec()) {
        let channels = inst.srcs.iter().map(|&src| (!src.is_none()).then(|| wave.read_dword(src, lane)));
        for (channel, value) in channels.chain([inst.mods.has(ModFlags::DONE).then_some(1)]).enumerate() {
            let address = pixel::export_address(inst.mods.imm as u32, lane, channel);
            value.map_or(Ok(()), |value| memory.write(address, &value.to_le_bytes()))?;
        }
    }
    Ok(1)
}

/// Both loads write every lane of a quad that has any on.
pub fn load_parameter(inst: &Inst, wave: &mut Wave, lds: &mut Memory) -> Result<u32, Stop> {
    const DWORD_TYPE: u32 = 2;
    let (m0, parameter) = (wave.scalar(Reg::M0, 1) as u32, inst.mods.imm as u32);
    if inst.op == Op::lds_direct_load && m0 >> 16 & 7 != DWORD_TYPE {
        return Err(Stop::unsupported("a direct load of less than a dword"));
    }
    for lane in lanes_of(pixel::whole_quads(wave.exec())) {
        let address = match inst.op {
            Op::lds_direct_load => Some(u64::from(m0 & 0xffff)),
            _ => Vertex::of_lane(lane).map(|vertex| vertex.address(m0, parameter / 4, parameter % 4, lane)),
        };
        let mut bytes = [JUNK; 4];
        address.map_or(Ok(()), |address| lds.read(address, &mut bytes))?;
        wave.set_vgpr(inst.defs[0], lane, u32::from_le_bytes(bytes));
    }
    Ok(1)
}

/// A step of interpolation takes its parameters from the other lanes of its quad, whether they are on or not.
pub fn interpolate(inst: &Inst, wave: &mut Wave) {
    let (name, mods) = (inst.op.name(), inst.mods);
    let (is_first_step, has_halves) = (name.contains("p10"), name.contains("f16"));
    let gives_half = has_halves && !is_first_step;
    let rounding = if name.contains("rtz") { Rounding::TowardZero } else { Rounding::from_mode(wave.mode.round_32) };
    let flushed = |bits: u32, keeps: u8| match wave.mode.denormals_32 & keeps {
        0 if !has_halves => f32::from_bits(bits).flushed().to_bits(),
        _ => bits,
    };
    let result = |lane: usize| {
        let first = lane & !3;
        let lanes = if is_first_step { [first + 1, lane, first] } else { [first + 2, lane, lane] };
        let operands = [0, 1, 2].map(|index| {
            let dword = wave.read_dword(inst.srcs[index], lanes[index]);
            let is_half = has_halves && (index == 0 || index == 2 && is_first_step);
            let bits = if is_half { pixel::half_parameter(dword, mods.op_sel >> index & 1 != 0) } else { dword };
            flushed(bits, 1) ^ u32::from(mods.neg >> index & 1) << 31
        });
        let clamped = |value: f64| if value.is_nan() { 0.0 } else { value.clamp(0.0, 1.0) };
        match flushed(pixel::interpolate(operands, rounding, gives_half), 2) {
            bits if !mods.has(ModFlags::CLAMP) => bits,
            bits if gives_half => F16::nearest(clamped(F16(bits as u16).widen())).0.into(),
            bits => (clamped(f32::from_bits(bits).into()) as f32).to_bits(),
        }
    };
    let results: Vec<(usize, u32)> = lanes_of(wave.exec()).map(|lane| (lane, result(lane))).collect();
    let shift = if gives_half && mods.op_sel & Mods::HIGH_RESULT != 0 { 16 } else { 0 };
    for (lane, bits) in results {
        let kept = if gives_half { wave.vgpr(inst.defs[0], lane) & 0xffff_0000 >> shift } else { 0 };
        wave.set_vgpr(inst.defs[0], lane, kept | bits << shift);
    }
}
