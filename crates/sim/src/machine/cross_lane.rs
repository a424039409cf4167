//! The vector operations that reach beyond a lane's own operands: into other lanes, or other registers.

use wavesmith_isa::{Format, Generation, Inst, ModFlags, Mods, Op, OpFlags, Reg, Src, Type};

use super::fault::Stop;
use super::graphics;
use super::scalar::move_indices;
use super::wave::{ROW, Wave, lanes_of};
use crate::numerics::{byte_differences, swizzle_source};

/// Gives each active lane its new value, if it has one, after all have been computed.
fn write_all(wave: &mut Wave, result: Reg, value: impl Fn(&Wave, usize) -> Option<u32>) {
    let mut values = [None; 2 * ROW];
    lanes_of(wave.exec()).for_each(|lane| values[lane] = value(wave, lane));
    for (lane, value) in values.into_iter().enumerate() {
        value.inspect(|&value| wave.set_vgpr(result, lane, value));
    }
}

pub fn execute(inst: &Inst, wave: &mut Wave) -> Result<(), Stop> {
    let (result, [a, b, c, _], exec) = (inst.defs[0], inst.srcs, wave.exec());
    let chosen_lane = |wave: &Wave| wave.read_dword(b, 0) as usize % wave.lanes();
    let if_active = |wave: &Wave, src: Src, lane: usize| (exec >> lane & 1 != 0).then(|| wave.read_dword(src, lane));
    // LDS permutations take a byte address. From RDNA1 to RDNA3.5 they stay within 32 lanes.
    let span =
        if matches!(wave.target.generation(), Generation::Gfx10 | Generation::Gfx11) { ROW } else { wave.lanes() };
    let addressed_lane = |wave: &Wave, lane: usize| {
        lane / span * span + wave.read_dword(a, lane).wrapping_add(inst.mods.imm as u32) as usize / 4 % span
    };
    match inst.op {
        Op::v_nop | Op::v_pipeflush | Op::v_clrexcp => {}
        Op::v_readfirstlane_b32 => {
            wave.set_scalar(result, 1, wave.read_dword(a, lanes_of(exec).next().unwrap_or(0)).into())
        }
        Op::v_readlane_b32 => wave.set_scalar(result, 1, wave.read_dword(a, chosen_lane(wave)).into()),
        Op::v_writelane_b32 => wave.set_vgpr(result, chosen_lane(wave), wave.read_dword(a, 0)),
        Op::v_permlane64_b32 if wave.target.is_wave32() => {}
        Op::v_permlane64_b32 => write_all(wave, result, |wave, lane| Some(wave.read_dword(a, lane ^ ROW))),
        Op::v_permlane16_swap_b32 | Op::v_permlane32_swap_b32 => swap_rows(inst, wave),
        Op::v_permlane16_b32 | Op::v_permlanex16_b32 | Op::v_permlane16_var_b32 | Op::v_permlanex16_var_b32 => {
            let other_row = if matches!(inst.op, Op::v_permlanex16_b32 | Op::v_permlanex16_var_b32) { 16 } else { 0 };
            let (fetch_inactive, bound_ctrl) = (inst.mods.op_sel & 1 != 0, inst.mods.op_sel & 2 != 0);
            write_all(wave, result, |wave, lane| {
                let select = match b.reg().is_vgpr() {
                    true => wave.read_dword(b, lane),
                    false => wave.read_dword(if lane & 8 == 0 { b } else { c }, 0) >> (4 * (lane & 7)),
                };
                let source = (lane & !15 ^ other_row) | select as usize & 15;
                if fetch_inactive {
                    Some(wave.read_dword(a, source))
                } else {
                    if_active(wave, a, source).or(bound_ctrl.then_some(0))
                }
            });
        }
        Op::ds_swizzle_b32 => {
            write_all(wave, result, |wave, lane| {
                if_active(wave, a, swizzle_source(inst.mods.imm as u16, lane)).or(Some(0))
            });
        }
        Op::ds_bpermute_b32 => {
            write_all(wave, result, |wave, lane| if_active(wave, b, addressed_lane(wave, lane)).or(Some(0)))
        }
        Op::ds_bpermute_fi_b32 => {
            write_all(wave, result, |wave, lane| Some(wave.read_dword(b, addressed_lane(wave, lane))))
        }
        Op::ds_permute_b32 => write_all(wave, result, |wave, lane| {
            let last_sender = lanes_of(exec).filter(|&sender| addressed_lane(wave, sender) == lane).last();
            Some(last_sender.map_or(0, |sender| wave.read_dword(b, sender)))
        }),
        Op::v_swap_b32 => swap(wave, [(result, 0), (a.reg(), 0)], u32::MAX),
        Op::v_swap_b16 => {
            let shift = |bit: u8| if inst.mods.op_sel & bit == 0 { 0 } else { 16 };
            swap(wave, [(result, shift(Mods::HIGH_RESULT)), (a.reg(), shift(1))], 0xffff);
        }
        op if op.code(&wave.target).format == Format::Vinterp => graphics::interpolate(inst, wave),
        Op::v_mqsad_u32_u8 => masked_quad_differences(inst, wave),
        op if op.has(OpFlags::INDEXED) && !inst.mods.dpp.is_some() => {
            let (from, to) = move_indices(op, wave);
            let source = if from == 0 { a } else { wave.indexed(a.reg(), from, 1)?.into() };
            let result = wave.indexed(result, to, 1)?;
            if op == Op::v_swaprel_b32 {
                swap(wave, [(result, 0), (source.reg(), 0)], u32::MAX);
            } else {
                write_all(wave, result, |wave, lane| Some(wave.read_dword(source, lane)));
            }
        }
        _ => return Err(Stop::unsupported("this instruction")),
    }
    Ok(())
}

/// Exchanges the bits of `mask` at two places, each a register and a shift.
fn swap(wave: &mut Wave, places: [(Reg, u32); 2], mask: u32) {
    for lane in lanes_of(wave.exec()) {
        let old = places.map(|(reg, shift)| wave.vgpr(reg, lane) >> shift & mask);
        for ((reg, shift), new) in places.into_iter().zip([old[1], old[0]]) {
            wave.set_vgpr(reg, lane, wave.vgpr(reg, lane) & !(mask << shift) | new << shift);
        }
    }
}

/// Exchanges the odd rows of the first register with the even rows of the second, where a row is 16 or 32 lanes.
fn swap_rows(inst: &Inst, wave: &mut Wave) {
    let (row, exec) = (if inst.op == Op::v_permlane16_swap_b32 { 16 } else { 32 }, wave.exec());
    let (fetch_inactive, bound_ctrl) = (inst.mods.op_sel & 1 != 0, inst.mods.op_sel & 2 != 0);
    for even in (0..wave.lanes()).filter(|lane| lane & row == 0) {
        let places = [(inst.defs[0], even + row), (inst.defs[1], even)];
        let old = places.map(|(reg, lane)| (fetch_inactive || exec >> lane & 1 != 0).then(|| wave.vgpr(reg, lane)));
        for ((reg, lane), new) in
            places.into_iter().zip([old[1], old[0]]).filter(|((_, lane), _)| exec >> lane & 1 != 0)
        {
            new.or(bound_ctrl.then_some(0)).inspect(|&new| wave.set_vgpr(reg, lane, new));
        }
    }
}

/// The one ALU operation whose result has four dwords.
fn masked_quad_differences(inst: &Inst, wave: &mut Wave) {
    for lane in lanes_of(wave.exec()) {
        let (window, reference) = (wave.read(inst.srcs[0], 2, Type::B64, lane), wave.read_dword(inst.srcs[1], lane));
        let sums = [0, 1, 2, 3].map(|index| {
            let old = wave.vgpr(inst.srcs[2].reg().offset(index), lane);
            let differences = byte_differences((window >> (8 * index)) as u32, reference, true);
            if inst.mods.has(ModFlags::CLAMP) { old.saturating_add(differences) } else { old.wrapping_add(differences) }
        });
        (0..).zip(sums).for_each(|(index, sum)| wave.set_vgpr(inst.defs[0].offset(index), lane, sum));
    }
}
