//! Encodes vector ALU instructions and pairs of them.

use super::{EncodeError, Encoded, Fields, memory};
use crate::{
    Code, Dpp, Feature, Form, Format, Generation, Inst, Kinds, ModFlags, Mods, Omod, Op, OpFlags, Reg, Sdwa, Src,
    Target, Traits, Type,
};

/// The source codes that announce a further dword.
pub(crate) const DPP_ROW: u32 = 250;
pub(crate) const DPP_OCTET: u32 = 233;
pub(crate) const SDWA: u32 = 249;

/// The first dwords of VOP3 and of VOP3P, without their fields.
#[inline]
pub(crate) fn long_tags(generation: Generation) -> (u32, u32) {
    if generation < Generation::Gfx10 { (0xd000_0000, 0xd380_0000) } else { (0xd400_0000, 0xcc00_0000) }
}

pub(crate) const VINTERP_TAG: u32 = 0xcd00_0000;
pub(crate) const DUAL_TAG: u32 = 0xc800_0000;

/// The opcode that an operation has in VOP3.
#[inline]
pub(crate) fn long_opcode(code: Code, generation: Generation) -> u16 {
    code.opcode
        + match (code.format, generation < Generation::Gfx10) {
            (Format::Vop2, _) => 256,
            (Format::Vop1, true) => 320,
            (Format::Vop1, false) => 384,
            (Format::Vintrp, true) => 0x270,
            (Format::Vintrp, false) => 0x200,
            _ => 0,
        }
}

/// The source in the 8-bit VGPR field of a short encoding. `v_fmamk` has its constant in between.
#[inline]
pub(crate) fn short_vgpr_source(op: Op) -> usize {
    if op.info().srcs()[1].kinds == Kinds::LITERAL { 2 } else { 1 }
}

/// Whether the 32-bit encoding (VOP1, VOP2, VOPC or VINTRP) can hold this instruction as it stands, with no SDWA.
#[inline(always)]
pub fn fits_short_form(inst: &Inst, target: &Target) -> bool {
    let (mods, shape, code) = (&inst.mods, inst.op.info().shape, inst.op.code(target));
    let modifiers_fit = mods.neg | mods.abs == 0 || matches!(mods.dpp, Dpp::Row { .. }) && (mods.neg | mods.abs) < 4;
    if !code.format.has_short_form()
        || !modifiers_fit
        || mods.has(ModFlags::CLAMP)
        || mods.omod != Omod::None
        || mods.sdwa.is_some()
        || matches!(code.format, Format::Vop2 | Format::Vopc) && !inst.srcs[short_vgpr_source(inst.op)].reg().is_vgpr()
    {
        return false;
    }
    shape.masks | shape.halves | mods.op_sel == 0 || masks_and_halves_fit(inst, target)
}

/// The top bit of a 16-bit operand's VGPR number picks the half, and masks are VCC by implication.
#[inline(never)]
fn masks_and_halves_fit(inst: &Inst, target: &Target) -> bool {
    let (mods, signature, has_halves) = (&inst.mods, inst.op.info().signature(), target.has(Feature::True16));
    let fits = |reg: Reg, ty: Type, high: bool| match ty {
        Type::Mask => reg == Reg::VCC || reg.is_none(),
        _ if has_halves && ty.is_16_bit() && reg.is_vgpr() => reg.number() < 128,
        _ => !high,
    };
    let source_fits =
        |index: usize| fits(inst.srcs[index].reg(), signature.srcs[index].ty, mods.op_sel >> index & 1 != 0);
    fits(inst.defs[0], signature.defs[0].ty, mods.op_sel & Mods::HIGH_RESULT != 0)
        && fits(inst.defs[1], signature.defs[1].ty, false)
        && source_fits(0)
        && source_fits(1)
        && source_fits(2)
}

/// Whether an instruction is encoded, and printed, in its 32-bit form.
#[inline(always)]
pub(crate) fn uses_short_form(inst: &Inst, target: &Target) -> bool {
    inst.form != Form::Long && fits_short_form(inst, target)
}

/// The `op_sel_hi` of a packed operation with no modifiers.
#[inline]
pub(crate) fn usual_op_sel_hi(op: Op) -> u8 {
    if op.info().srcs()[0].ty == Type::Mixed { 0 } else { 7 }
}

#[inline(never)]
fn check_modifiers(inst: &Inst, code: Code, short: bool) -> Result<(), EncodeError> {
    let (mods, info) = (&inst.mods, inst.op.info());
    let lacks = |traits: Traits| !code.traits.contains(traits);
    let unmodifiable =
        |index: usize| (mods.neg | mods.abs) >> index & 1 != 0 && !info.srcs()[index].allows(Kinds::MODIFIERS);
    // SDWA has a clamp bit for every operation.
    let wrong = mods.neg | mods.abs != 0 && (0..4).any(unmodifiable)
        || mods.has(ModFlags::CLAMP) && lacks(Traits::CLAMP) && mods.sdwa.is_none()
        || mods.omod != Omod::None && lacks(Traits::OMOD)
        || mods.dpp.is_some() && lacks(if short { Traits::DPP } else { Traits::LONG_DPP })
        || mods.sdwa.is_some() && (lacks(Traits::SDWA) || mods.dpp.is_some() || mods.op_sel != 0)
        || mods.op_sel != 0 && !short && lacks(Traits::OP_SEL) && inst.op.updated_sources() == 0
        || mods.op_sel_hi_flip != 0 && code.format != Format::Vop3p;
    if wrong { Err(EncodeError::BadModifier) } else { Ok(()) }
}

/// Moves the first source into a DPP dword, and leaves the code that announces it.
fn dpp_word(inst: &Inst, src0: &mut u32, short: bool, target: &Target) -> Result<u32, EncodeError> {
    let mods = &inst.mods;
    let from_vgpr = |index: usize| inst.srcs[index].is_none() || inst.srcs[index].reg().is_vgpr();
    let is_wide = inst.src_dwords(0, target) > 1 || inst.defs[0].is_vgpr() && inst.def_dwords(0, target) > 1;
    let (announcement, word) = match mods.dpp {
        _ if !from_vgpr(0) || !from_vgpr(1) && !target.has(Feature::ScalarDppSource) => {
            return Err(EncodeError::BadModifier);
        }
        Dpp::Row { control, row_mask, bank_mask, bound_ctrl, fetch_inactive }
            if target.has_row_control(control)
                && row_mask | bank_mask < 16
                && (!fetch_inactive || target.has(Feature::OctetDpp))
                && (!is_wide || control.0 >> 4 == 0x15) =>
        {
            let (neg, abs) = if short { (u32::from(mods.neg), u32::from(mods.abs)) } else { (0, 0) };
            let modifiers = neg & 1 | (abs & 1) << 1 | (neg & 2) << 1 | (abs & 2) << 2;
            let masks = u32::from(row_mask) << 28 | u32::from(bank_mask) << 24;
            let switches = u32::from(bound_ctrl) << 19 | u32::from(fetch_inactive) << 18;
            (DPP_ROW, masks | modifiers << 20 | switches | u32::from(control.0) << 8)
        }
        Dpp::Octet { selects: [low, middle, high], fetch_inactive } if target.has(Feature::OctetDpp) => {
            (DPP_OCTET + u32::from(fetch_inactive), u32::from_le_bytes([0, low, middle, high]))
        }
        _ => return Err(EncodeError::BadModifier),
    };
    Ok(word | std::mem::replace(src0, announcement) & 0xff)
}

/// The same for SDWA, which leaves the second source in its 8-bit field whatever its kind.
fn sdwa_word(inst: &Inst, sdwa: Sdwa, format: Format, def: u32, srcs: &mut [u32; 4]) -> Result<u32, EncodeError> {
    let (mods, info) = (&inst.mods, inst.op.info());
    let carries = [inst.defs[1], if info.srcs()[2].ty == Type::Mask { inst.srcs[2].reg() } else { Reg::NONE }];
    if carries.iter().any(|&reg| reg.is_some() && reg != Reg::VCC) {
        return Err(EncodeError::NotShort);
    }
    let source = |index: usize| {
        let bit = |bits: u8, place: u32| u32::from(bits >> index & 1) << place;
        let is_scalar = u32::from(srcs[index] < 256) << 7;
        let fields =
            sdwa.sources[index] as u32 | bit(sdwa.sign_extend, 3) | bit(mods.neg, 4) | bit(mods.abs, 5) | is_scalar;
        if inst.srcs[index].is_none() { 0 } else { fields << (16 + 8 * index) }
    };
    let result = match format {
        Format::Vopc if mods.has(ModFlags::CLAMP) => return Err(EncodeError::BadModifier),
        Format::Vopc if inst.defs[0] == Reg::VCC || inst.defs[0].is_none() => 0,
        Format::Vopc => def | 1 << 7,
        _ => {
            sdwa.result as u32
                | (sdwa.rest as u32) << 3
                | u32::from(mods.has(ModFlags::CLAMP)) << 5
                | (mods.omod as u32) << 6
        }
    };
    let word = source(0) | source(1) | result << 8;
    Ok(word | std::mem::replace(&mut srcs[0], SDWA) & 0xff)
}

#[inline(always)]
pub(super) fn encode(inst: &Inst, code: Code, fields: Fields, target: &Target) -> Result<Encoded, EncodeError> {
    let (mods, info) = (&inst.mods, inst.op.info());
    let short = mods.sdwa.is_some() || uses_short_form(inst, target);
    if !mods.are_plain() {
        check_modifiers(inst, code, short)?;
    }
    if !short && (inst.form == Form::Short || code.traits.contains(Traits::SHORT_ONLY)) {
        return Err(EncodeError::NotShort);
    }
    if info.has(OpFlags::WRITES_EXEC) && inst.defs[0].is_some() != target.has(Feature::CmpxWritesMask) {
        return Err(EncodeError::BadResult(0));
    }
    if inst.op == Op::v_accvgpr_write_b32 && inst.srcs[0].reg().is_scalar() && !target.has(Feature::UnifiedVgprs) {
        return Err(EncodeError::BadSource(0));
    }
    let Fields { defs: [mut def, carry], mut srcs, .. } = fields;
    let mut op_sel = u32::from(mods.op_sel);
    if let Some(tied) = info.tied() {
        srcs[tied] = 0;
        op_sel &= !(u32::from(info.srcs()[tied].ty.is_16_bit()) << tied & 7);
    }
    if short && op_sel != 0 {
        def |= (op_sel & 8) << 4;
        (0..3).for_each(|index| srcs[index] |= (op_sel >> index & 1) << 7);
    }
    let mut last = fields.literal_word();
    if last.is_some() && (mods.dpp.is_some() || mods.sdwa.is_some() || !short && !target.has(Feature::LongFormLiteral))
    {
        return Err(EncodeError::NoRoomForLiteral);
    } else if let Some(sdwa) = mods.sdwa {
        last = Some(sdwa_word(inst, sdwa, code.format, def, &mut srcs)?);
    } else if mods.dpp.is_some() {
        last = Some(dpp_word(inst, &mut srcs[0], short, target)?);
    }
    let opcode = u32::from(code.opcode);
    if short {
        let vgpr = srcs[short_vgpr_source(inst.op)] & 0xff;
        let word = match code.format {
            Format::Vintrp => return memory::encode(inst, code, &fields, target),
            Format::Vop1 => 0x7e00_0000 | def << 17 | opcode << 9,
            Format::Vopc => 0x7c00_0000 | opcode << 17 | vgpr << 9,
            _ => opcode << 25 | def << 17 | vgpr << 9,
        };
        return Ok(Encoded::new([word | srcs[0]]).followed_by(last));
    }
    // The bits that hold modifiers: 7 of the first dword from bit 8, and 5 of the second from bit 27.
    let (neg, abs, omod) = (u32::from(mods.neg), u32::from(mods.abs), mods.omod as u32);
    let (vop3, vop3p) = long_tags(target.generation());
    let (start, low, high) = match code.format {
        Format::Vop3p => {
            let op_sel_hi = u32::from(usual_op_sel_hi(inst.op) ^ mods.op_sel_hi_flip);
            (vop3p | opcode << 16, (op_sel_hi & 4) << 4 | (op_sel & 7) << 3 | abs, neg << 2 | op_sel_hi & 3)
        }
        Format::Mfma => {
            let (low, high) = matrix_modifiers(inst, target)?;
            (vop3p | opcode << 16, low, high)
        }
        Format::Vinterp if mods.extra > 7 => return Err(EncodeError::BadImmediate),
        Format::Vinterp => (VINTERP_TAG | opcode << 16, op_sel << 3 | u32::from(mods.extra), neg << 2),
        _ => {
            let start = vop3 | u32::from(long_opcode(code, target.generation())) << 16;
            match inst.op {
                // A carry out takes the bits of `abs` and `op_sel`.
                _ if info.defs()[1].ty == Type::Mask && abs | op_sel != 0 => return Err(EncodeError::BadModifier),
                _ if info.defs()[1].ty == Type::Mask => (start, carry, neg << 2 | omod),
                Op::v_bitop3_b16 | Op::v_bitop3_b32 => {
                    let table = u32::from(u8::try_from(mods.imm).map_err(|_| EncodeError::BadImmediate)?);
                    (start, op_sel << 3 | table >> 3 & 7, (table & 7) << 2 | table >> 6)
                }
                op if op.reads_attribute() => {
                    let attribute = u32::from(u8::try_from(mods.imm).map_err(|_| EncodeError::BadImmediate)?);
                    let first = attribute >> 2 | (attribute & 3) << 6 | u32::from(mods.has(ModFlags::HIGH)) << 8;
                    srcs = [first, srcs[0] | u32::from(mods.extra), srcs[1], 0];
                    (start, op_sel << 3 | abs << 1, neg << 3 | omod)
                }
                _ => (start, op_sel << 3 | abs, neg << 2 | omod),
            }
        }
    };
    if info.has(OpFlags::WRITES_EXEC) && inst.defs[0].is_none() {
        def = Reg::EXEC.0.into();
    }
    let first = start | u32::from(mods.has(ModFlags::CLAMP)) << 15 | low << 8 | def;
    Ok(Encoded::new([first, high << 27 | srcs[2] << 18 | srcs[1] << 9 | srcs[0]]).followed_by(last))
}

/// A matrix operation's controls, and which of its operands are AGPRs.
fn matrix_modifiers(inst: &Inst, target: &Target) -> Result<(u32, u32), EncodeError> {
    let (control, in_agprs) = (inst.mods.matrix, inst.defs[0].is_agpr());
    let addend = inst.srcs[inst.op.info().tied().unwrap_or(2)].reg();
    if addend.is_some() && addend.is_agpr() != in_agprs || !in_agprs && !target.has(Feature::UnifiedVgprs) {
        return Err(EncodeError::BadResult(0));
    }
    if control.cbsz > 7 || control.abid > 15 || control.blgp > 7 {
        return Err(EncodeError::BadModifier);
    }
    let low =
        u32::from(in_agprs && target.has(Feature::UnifiedVgprs)) << 7 | u32::from(control.abid << 3 | control.cbsz);
    let factor = |index: usize| u32::from(inst.srcs[index].reg().is_agpr()) << index;
    Ok((low, u32::from(control.blgp) << 2 | factor(0) | factor(1)))
}

/// The scalar registers that a dual-issue pair reads, as the constant bus counts them.
fn scalar_registers_of_pair(first: &Inst, second: &Inst) -> usize {
    let regs = [first.srcs[0].reg(), first.srcs[2].reg(), second.srcs[0].reg(), second.srcs[2].reg()];
    let counts = |index: usize| regs[index].is_scalar() && regs[index] != Reg::NULL;
    (0..regs.len()).filter(|&index| counts(index) && !regs[..index].contains(&regs[index])).count()
}

/// A scaled matrix operation is the instruction that loads its scales, then the plain one with `abid` set.
fn encode_scaled_matrix(scales: &Inst, matrix: &Inst, target: &Target) -> Result<Encoded, EncodeError> {
    if !matrix.op.takes_scales() {
        return Err(EncodeError::BadPair);
    }
    let mut matrix = *matrix;
    matrix.mods.matrix.abid = 1;
    let (scales, matrix) = (super::encode(scales, target)?, super::encode(&matrix, target)?);
    // LLVM clears the third source's `op_sel_hi` here.
    Ok(Encoded::new([scales.words[0] & !(1 << 14), scales.words[1], matrix.words[0], matrix.words[1]]))
}

/// Encodes a pair, whatever the two instructions' `form`.
pub fn encode_dual(first: &Inst, second: &Inst, target: &Target) -> Result<Encoded, EncodeError> {
    if first.op == Op::v_mfma_ld_scale_b32 {
        return encode_scaled_matrix(first, second, target);
    }
    let (Some(first_opcode @ 0..16), Some(second_opcode)) = (first.op.code(target).dual, second.op.code(target).dual)
    else {
        return Err(EncodeError::BadPair);
    };
    let plain = |inst: &Inst| {
        let vgpr = inst.srcs[short_vgpr_source(inst.op)];
        inst.mods.are_plain()
            && (vgpr.is_none() || vgpr.reg().is_vgpr())
            && (inst.op.info().srcs()[2].ty != Type::Mask || inst.srcs[2].reg() == Reg::VCC)
    };
    // Each of the three source ports reads a bank of VGPRs once: four banks for the first two, two for the third.
    let port = |inst: &Inst, index: usize| {
        if inst.op.info().tied() == Some(index) { inst.defs[0] } else { inst.srcs[index].reg() }
    };
    let clashes = |(index, banks): (usize, u16)| {
        let (a, b) = (port(first, index), port(second, index));
        let is_shared = a == b && index < 2 && target.has(Feature::SharedDualSources);
        a.is_vgpr() && b.is_vgpr() && a.0 % banks == b.0 % banks && !is_shared
    };
    let ports_are_free = target.has(Feature::SharedDualSources) && [first.op, second.op] == [Op::v_mov_b32; 2];
    if !(target.has(Feature::DualIssue) && target.is_wave32() && plain(first) && plain(second))
        || first.defs[0].0 % 2 == second.defs[0].0 % 2
        || !ports_are_free && [4, 4, 2].into_iter().enumerate().any(clashes)
    {
        return Err(EncodeError::BadPair);
    }
    let x = Fields::of(first, target, Src::None)?;
    let y = Fields::of(second, target, x.literal)?;
    if scalar_registers_of_pair(first, second) + usize::from(!y.literal.is_none()) > 2 {
        return Err(EncodeError::BadPair);
    }
    let sources = |inst: &Inst, fields: &Fields| (fields.srcs[short_vgpr_source(inst.op)] & 0xff) << 9 | fields.srcs[0];
    let opcodes = u32::from(first_opcode) << 22 | u32::from(second_opcode) << 17;
    let results = x.defs[0] << 24 | y.defs[0] >> 1 << 17;
    let words = [DUAL_TAG | opcodes | sources(first, &x), results | sources(second, &y)];
    Ok(Encoded::new(words).followed_by(y.literal_word()))
}

/// Whether the hardware can hold the two as a pair, in this order. That they are independent is the caller's concern.
pub fn can_dual_issue(first: &Inst, second: &Inst, target: &Target) -> bool {
    encode_dual(first, second, target).is_ok()
}
