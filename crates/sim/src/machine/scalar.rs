//! The scalar ALU.

use wavesmith_isa::{Detail, Format, Inst, Op, OpFlags, Outcomes, Reg};

use super::control::{hardware_register, set_hardware_register};
use super::fault::Stop;
use super::wave::Wave;

pub fn source(inst: &Inst, index: usize, wave: &Wave) -> u64 {
    let operand = &inst.op.info().srcs()[index];
    let dwords = operand.dwords(&wave.target);
    let value = wave.read(inst.srcs[index], dwords, operand.ty, 0);
    if dwords == 2 { value } else { value & u64::from(u32::MAX) }
}

fn sign_extended(value: u64, bits: u32) -> i64 {
    (value << (64 - bits)) as i64 >> (64 - bits)
}

/// The place of a bit that may not exist, where -1 stands for none.
fn place_or_none(place: u32, bits: u32) -> u64 {
    if place < bits { place.into() } else { u32::MAX.into() }
}

fn bit_field(value: u64, control: u64, bits: u32, signed: bool) -> u64 {
    let (offset, width) = (control as u32 & (bits - 1), (control as u32 >> 16 & 127).min(bits));
    match (width, signed) {
        (0, _) => 0,
        (_, true) => sign_extended((sign_extended(value, bits) >> offset) as u64, width) as u64,
        (_, false) => value >> offset & u64::MAX >> (64 - width),
    }
}

/// The bitwise operations, and their forms that combine a source with EXEC.
fn bitwise(op: Op, a: u64, b: u64) -> Option<u64> {
    use Op::*;
    Some(match op {
        s_and_b32 | s_and_b64 | s_and_saveexec_b32 | s_and_saveexec_b64 => a & b,
        s_or_b32 | s_or_b64 | s_or_saveexec_b32 | s_or_saveexec_b64 => a | b,
        s_xor_b32 | s_xor_b64 | s_xor_saveexec_b32 | s_xor_saveexec_b64 => a ^ b,
        s_nand_b32 | s_nand_b64 | s_nand_saveexec_b32 | s_nand_saveexec_b64 => !(a & b),
        s_nor_b32 | s_nor_b64 | s_nor_saveexec_b32 | s_nor_saveexec_b64 => !(a | b),
        s_xnor_b32 | s_xnor_b64 | s_xnor_saveexec_b32 | s_xnor_saveexec_b64 => !(a ^ b),
        s_and_not1_b32 | s_and_not1_b64 | s_and_not1_saveexec_b32 | s_and_not1_saveexec_b64 => a & !b,
        s_or_not1_b32 | s_or_not1_b64 | s_or_not1_saveexec_b32 | s_or_not1_saveexec_b64 => a | !b,
        s_and_not0_saveexec_b32 | s_and_not0_saveexec_b64 | s_and_not0_wrexec_b32 | s_and_not0_wrexec_b64 => !a & b,
        s_and_not1_wrexec_b32 | s_and_not1_wrexec_b64 => a & !b,
        s_or_not0_saveexec_b32 | s_or_not0_saveexec_b64 => !a | b,
        s_not_b32 | s_not_b64 => !a,
        _ => return None,
    })
}

pub fn execute(inst: &Inst, wave: &mut Wave) -> Result<(), Stop> {
    use Op::*;
    let info = inst.op.info();
    let dwords = info.defs()[0].dwords(&wave.target);
    let bits = 32 * u32::from(info.srcs()[0].dwords(&wave.target).max(dwords).max(1));
    let (a, mut b) = (source(inst, 0, wave), source(inst, 1, wave));
    if inst.op.code(&wave.target).format == Format::Sopk {
        let unsigned = matches!(info.detail, Detail::Compare { signed: false, .. });
        b = if unsigned { inst.mods.imm as u16 as u32 } else { inst.mods.imm as i16 as u32 }.into();
    } else if info.has(OpFlags::WRITES_EXEC) {
        b = wave.scalar(Reg::EXEC, dwords);
    }
    let (signed_a, signed_b) = (sign_extended(a, bits), sign_extended(b, bits));
    if let Detail::Compare { true_for, signed } = info.detail {
        let order = if signed { signed_a.cmp(&signed_b) } else { a.cmp(&b) };
        wave.set_scc(
            true_for.contains([Outcomes::LESS, Outcomes::EQUAL, Outcomes::GREATER][(order as i8 + 1) as usize]),
        );
        return Ok(());
    }
    if info.has(OpFlags::INDEXED) {
        return move_indexed(inst, dwords, wave);
    }
    let (scc, shift) = (wave.scc(), b as u32 & (bits - 1));
    let carrying = |sum: u64| (sum, Some(sum >> 32 != 0));
    let overflowing = |sum: i64| (sum as u64, Some(i32::try_from(sum).is_err()));
    let first_if = |first: bool| (if first { a } else { b }, Some(first));
    let quads = |each: fn(u32) -> u64| (0..bits / 4).filter(|quad| a >> (4 * quad) & 15 != 0).map(each).sum();
    // Where no condition is given, an operation that writes SCC sets it if its result is not zero.
    let (value, condition): (u64, Option<bool>) = match inst.op {
        s_add_u32 => carrying(a + b),
        s_addc_u32 => carrying(a + b + u64::from(scc)),
        s_sub_u32 => carrying(a.wrapping_sub(b)),
        s_subb_u32 => carrying(a.wrapping_sub(b + u64::from(scc))),
        s_lshl1_add_u32 => carrying((a << 1) + b),
        s_lshl2_add_u32 => carrying((a << 2) + b),
        s_lshl3_add_u32 => carrying((a << 3) + b),
        s_lshl4_add_u32 => carrying((a << 4) + b),
        s_add_i32 | s_addk_i32 => overflowing(signed_a + signed_b),
        s_sub_i32 => overflowing(signed_a - signed_b),
        s_min_i32 => first_if(signed_a < signed_b),
        s_min_u32 => first_if(a < b),
        s_max_i32 => first_if(signed_a > signed_b),
        s_max_u32 => first_if(a > b),
        s_bitcmp0_b32 | s_bitcmp0_b64 => (0, Some(a >> shift & 1 == 0)),
        s_bitcmp1_b32 | s_bitcmp1_b64 => (0, Some(a >> shift & 1 == 1)),
        s_set_gpr_idx_on | s_set_gpr_idx_idx => {
            let modes = if inst.op == s_set_gpr_idx_on {
                (inst.mods.imm as u64) << 12
            } else {
                wave.scalar(Reg::M0, 1) & 0xf000
            };
            wave.set_scalar(Reg::M0, 1, wave.scalar(Reg::M0, 1) & !0xf0ff | modes | a & 0xff);
            wave.is_indexing |= inst.op == s_set_gpr_idx_on;
            return Ok(());
        }
        s_setreg_b32 | s_setreg_imm32_b32 => return set_hardware_register(inst.mods.imm, a as u32, wave),
        op => {
            let value = match op {
                s_mov_b32 | s_mov_b64 => a,
                s_movk_i32 => b,
                s_cselect_b32 | s_cselect_b64 | s_cmov_b32 | s_cmov_b64 => first_if(scc).0,
                s_cmovk_i32 => first_if(!scc).0,
                s_mul_i32 | s_mulk_i32 => a * b,
                s_add_nc_u64 => a.wrapping_add(b),
                s_sub_nc_u64 => a.wrapping_sub(b),
                s_mul_u64 => a.wrapping_mul(b),
                s_ff0_i32_b32 | s_ff0_i32_b64 => place_or_none(a.trailing_ones(), bits),
                s_mul_hi_u32 => (a * b) >> 32,
                s_mul_hi_i32 => ((signed_a * signed_b) >> 32) as u64,
                s_abs_i32 => signed_a.unsigned_abs(),
                s_absdiff_i32 => (a.wrapping_sub(b) as i32).unsigned_abs().into(),
                s_lshl_b32 | s_lshl_b64 => a << shift,
                s_lshr_b32 | s_lshr_b64 => a >> shift,
                s_ashr_i32 | s_ashr_i64 => (signed_a >> shift) as u64,
                s_bfm_b32 | s_bfm_b64 => ((1 << (a as u32 & (bits - 1))) - 1) << shift,
                s_bfe_u32 | s_bfe_u64 => bit_field(a, b, bits, false),
                s_bfe_i32 | s_bfe_i64 => bit_field(a, b, bits, true),
                s_brev_b32 | s_brev_b64 => a.reverse_bits() >> (64 - bits),
                s_bcnt1_i32_b32 | s_bcnt1_i32_b64 => a.count_ones().into(),
                s_bcnt0_i32_b32 | s_bcnt0_i32_b64 => (bits - a.count_ones()).into(),
                s_ctz_i32_b32 | s_ctz_i32_b64 => place_or_none(a.trailing_zeros(), bits),
                s_clz_i32_u32 | s_clz_i32_u64 => place_or_none(a.leading_zeros() - (64 - bits), bits),
                s_cls_i32 | s_cls_i32_i64 => {
                    place_or_none((signed_a ^ signed_a >> 63).leading_zeros() - (64 - bits), bits)
                }
                s_sext_i32_i8 => a as i8 as u64,
                s_sext_i32_i16 => a as i16 as u64,
                s_bitset0_b32 | s_bitset0_b64 => b & !(1 << (a as u32 & (bits - 1))),
                s_bitset1_b32 | s_bitset1_b64 => b | 1 << (a as u32 & (bits - 1)),
                s_bitreplicate_b64_b32 => (0..32).map(|bit| ((a >> bit & 1) * 3) << (2 * bit)).sum(),
                s_quadmask_b32 | s_quadmask_b64 => quads(|quad| 1 << quad),
                s_wqm_b32 | s_wqm_b64 => quads(|quad| 15 << (4 * quad)),
                s_pack_ll_b32_b16 => a & 0xffff | b << 16,
                s_pack_lh_b32_b16 => a & 0xffff | b >> 16 << 16,
                s_pack_hl_b32_b16 => a >> 16 | b << 16,
                s_pack_hh_b32_b16 => a >> 16 | b >> 16 << 16,
                s_getpc_b64 => wave.pc,
                s_getreg_b32 => hardware_register(inst.mods.imm, wave)?.into(),
                _ => bitwise(op, a, b).ok_or_else(|| Stop::unsupported("this instruction"))?,
            };
            (value, None)
        }
    };
    let value = if dwords == 2 { value } else { value & u64::from(u32::MAX) };
    if info.has(OpFlags::WRITES_SCC) {
        wave.set_scc(condition.unwrap_or(value != 0));
    }
    let saves_exec = info.has(OpFlags::WRITES_EXEC)
        && !matches!(
            inst.op,
            s_and_not0_wrexec_b32 | s_and_not0_wrexec_b64 | s_and_not1_wrexec_b32 | s_and_not1_wrexec_b64
        );
    wave.set_scalar(inst.defs[0], dwords, if saves_exec { b } else { value });
    if info.has(OpFlags::WRITES_EXEC) {
        wave.set_scalar(Reg::EXEC, dwords, value);
    }
    Ok(())
}

/// What M0 adds to the source and to the result of an indexed move.
pub fn move_indices(op: Op, wave: &Wave) -> (u32, u32) {
    let m0 = wave.scalar(Reg::M0, 1) as u32;
    match op {
        Op::s_movrels_b32 | Op::s_movrels_b64 | Op::v_movrels_b32 => (m0, 0),
        Op::s_movreld_b32 | Op::s_movreld_b64 | Op::v_movreld_b32 => (0, m0),
        Op::v_movrelsd_b32 => (m0, m0),
        _ => (m0 & 0x3ff, m0 >> 16 & 0x3ff),
    }
}

fn move_indexed(inst: &Inst, dwords: u8, wave: &mut Wave) -> Result<(), Stop> {
    let (from, to) = move_indices(inst.op, wave);
    let value = match from {
        0 => source(inst, 0, wave),
        _ => wave.scalar(wave.indexed(inst.srcs[0].reg(), from, dwords)?, dwords),
    };
    let result = if to == 0 { inst.defs[0] } else { wave.indexed(inst.defs[0], to, dwords)? };
    wave.set_scalar(result, dwords, value);
    Ok(())
}
