//! Parameter loads, interpolation and exports.

use wavesmith_isa::{Inst, ModFlags, Mods, Op, Reg, Src};

use super::fault::Stop;
use super::wave::{Wave, lanes_of};
use crate::memory::{JUNK, Memory};
use crate::numerics::{F16, Float, Rounding};
use crate::resource::pixel::{self, Vertex};

pub fn export(inst: &Inst, wave: &Wave, memory: &mut Memory) -> Result<u32, Stop> {
    if memory.is_bounded() {
        return Err(Stop::wrong("a kernel has nowhere to export to"));
    }
    let either = |pair: [Src; 2]| if pair[0].is_none() { pair[1] } else { pair[0] };
    let [x, y, z, w] = inst.srcs;
    let srcs = if inst.mods.has(ModFlags::COMPRESSED) {
        [either([x, y]), either([z, w]), Src::None, Src::None]
    } else {
        inst.srcs
    };
    for lane in lanes_of(wave.exec()) {
        let channels = srcs.iter().map(|&src| (!src.is_none()).then(|| wave.read_dword(src, lane)));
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

/// An operand of a step of interpolation, as a float.
type Term = u32;

fn flushed(bits: Term, keeps: u8, inst: &Inst, wave: &Wave) -> Term {
    match wave.mode.denormals_32 & keeps {
        0 if !inst.op.name().contains("f16") => f32::from_bits(bits).flushed().to_bits(),
        _ => bits,
    }
}

fn modified(bits: Term, inst: &Inst, source: usize) -> Term {
    bits & !(u32::from(inst.mods.abs >> source & 1) << 31) ^ u32::from(inst.mods.neg >> source & 1) << 31
}

/// Works out `slope * weight + start` from each lane's terms, and writes it.
fn finish_step(inst: &Inst, terms: Vec<(usize, [Term; 3])>, wave: &mut Wave) {
    let gives_half = inst.op.info().defs()[0].ty.is_16_bit();
    let rounding =
        if inst.op.name().contains("rtz") { Rounding::TowardZero } else { Rounding::from_mode(wave.mode.round_32) };
    let clamped = |value: f64| if value.is_nan() { 0.0 } else { value.clamp(0.0, 1.0) };
    let shift = if gives_half && inst.mods.op_sel & Mods::HIGH_RESULT != 0 { 16 } else { 0 };
    for (lane, terms) in terms {
        let bits = pixel::interpolate(terms.map(|term| flushed(term, 1, inst, wave)), rounding, gives_half);
        let bits = match flushed(bits, 2, inst, wave) {
            bits if !inst.mods.has(ModFlags::CLAMP) => bits,
            bits if gives_half => F16::nearest(clamped(F16(bits as u16).widen())).0.into(),
            bits => (clamped(f32::from_bits(bits).into()) as f32).to_bits(),
        };
        let keeps = gives_half && wave.target.keeps_other_half(inst.op);
        let kept = if keeps { wave.vgpr(inst.defs[0], lane) & 0xffff_0000 >> shift } else { 0 };
        wave.set_vgpr(inst.defs[0], lane, kept | bits << shift);
    }
}

/// From gfx11 on, a step takes its parameters from the other lanes of its quad, whether they are on or not.
pub fn interpolate(inst: &Inst, wave: &mut Wave) {
    let (is_first_step, has_halves) = (inst.op.name().contains("p10"), inst.op.name().contains("f16"));
    let terms = |lane: usize| {
        let first = lane & !3;
        let lanes = if is_first_step { [first + 1, lane, first] } else { [first + 2, lane, lane] };
        [0, 1, 2].map(|index| {
            let dword = wave.read_dword(inst.srcs[index], lanes[index]);
            let is_half = has_halves && (index == 0 || index == 2 && is_first_step);
            modified(
                if is_half { pixel::half_parameter(dword, inst.mods.op_sel >> index & 1 != 0) } else { dword },
                inst,
                index,
            )
        })
    };
    finish_step(inst, lanes_of(wave.exec()).map(|lane| (lane, terms(lane))).collect(), wave);
}

/// Before gfx11, a step reads its parameters from LDS itself.
pub fn interpolate_from_lds(inst: &Inst, wave: &mut Wave, lds: &mut Memory) -> Result<u32, Stop> {
    let (m0, attribute, mut terms) = (wave.scalar(Reg::M0, 1) as u32, inst.mods.imm as u32, Vec::new());
    let widened = |dword: u32| match inst.op.name().contains("f16") {
        true => pixel::half_parameter(dword, inst.mods.has(ModFlags::HIGH)),
        false => dword,
    };
    for lane in lanes_of(wave.exec()) {
        let mut parameter = |vertex: Vertex| {
            let mut bytes = [0; 4];
            lds.read(vertex.address(m0, attribute / 4, attribute % 4, lane), &mut bytes)
                .map(|()| widened(u32::from_le_bytes(bytes)))
        };
        let [weight, second] = [0, 1].map(|index| wave.read_dword(inst.srcs[index], lane));
        let (slope, start) = match inst.op {
            Op::v_interp_mov_f32 => {
                let vertex =
                    Vertex::of_selector(inst.mods.extra.into()).ok_or_else(|| Stop::wrong("no such parameter"))?;
                wave.set_vgpr(inst.defs[0], lane, parameter(vertex)?);
                continue;
            }
            Op::v_interp_p1_f32 | Op::v_interp_p1ll_f16 => (Vertex::P10, parameter(Vertex::P0)?),
            Op::v_interp_p1lv_f16 => (Vertex::P10, widened(second)),
            _ => (Vertex::P20, second),
        };
        terms.push((lane, [parameter(slope)?, modified(weight, inst, 0), modified(start, inst, 1)]));
    }
    finish_step(inst, terms, wave);
    Ok(0)
}
