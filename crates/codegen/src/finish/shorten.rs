//! Picks the shortest instruction that does the same, now that the registers are known.

use wavesmith_isa::{Feature, Form, Format, Inst, Mods, Op, Reg, Src, Target, Type, is_inline_constant};

#[inline(always)]
pub fn shorten(inst: &mut Inst, target: &Target) {
    let is_vgpr = |src: Src| src.reg().is_vgpr();
    if inst.mods.neg != 0 {
        subtract_instead(inst);
    }
    match inst.op.code(target).format {
        Format::Vop2 | Format::Vopc if !is_vgpr(inst.srcs[1]) && is_vgpr(inst.srcs[0]) => {
            *inst = inst.commuted().unwrap_or(*inst)
        }
        Format::Vop3 if matches!(inst.op, Op::v_fma_f32 | Op::v_mad_f32) && inst.mods.are_plain() => {
            shorten_fma(inst, target)
        }
        Format::Vop3
            if inst.op == Op::v_fma_f64
                && inst.mods.are_plain()
                && target.has_op(Op::v_fmac_f64)
                && inst.srcs[2].reg() == inst.defs[0]
                && is_vgpr(inst.srcs[1]) =>
        {
            inst.op = Op::v_fmac_f64
        }
        // This form is no larger. It is the one that LLVM picks, and the only one that tinygrad's emulator knows.
        Format::Smem if inst.srcs[1].reg().is_some() && inst.mods.imm == 0 && !target.has(Feature::NullRegister) => {
            inst.form = Form::Long
        }
        Format::Mimg => join_address(inst, target),
        Format::Sop1 | Format::Sop2 => use_immediate(inst),
        _ => {}
    }
}

/// One move for two that fill an aligned pair from another, or with a small constant.
pub fn joined_moves(first: &Inst, second: &Inst, target: &Target) -> Option<Inst> {
    let op = if second.op == Op::s_mov_b32 { Op::s_mov_b64 } else { Op::v_mov_b64 };
    let (low, high) = if first.defs[0] < second.defs[0] { (first, second) } else { (second, first) };
    let is_pair =
        |low: Reg, high: Reg| (low.is_sgpr() || low.is_vgpr()) && low.0.is_multiple_of(2) && high == low.offset(1);
    let has_wide_source = match (low.srcs[0], high.srcs[0]) {
        (Src::Reg(low), Src::Reg(high)) => is_pair(low, high),
        (Src::Const(0..=64), Src::Const(0)) => true,
        _ => false,
    };
    let is_plain = first.op == second.op && first.mods.are_plain() && target.has_op(op);
    (is_plain && has_wide_source && is_pair(low.defs[0], high.defs[0])).then_some(Inst { op, ..*low })
}

/// The parts of an image address need no names of their own if they turn out to be neighbours.
fn join_address(inst: &mut Inst, target: &Target) {
    // A ray's 16-bit directions are packed another way in one tuple.
    if matches!(inst.op, Op::image_bvh_intersect_ray | Op::image_bvh64_intersect_ray)
        && inst.mods.has(wavesmith_isa::ModFlags::A16)
    {
        return;
    }
    let mut next = inst.srcs[0].reg();
    let mut parts = inst.more_addresses.iter().take_while(|reg| reg.is_some()).enumerate();
    if parts.all(|(previous, &reg)| {
        next = next.offset(inst.image_address_part_dwords(previous, target).into());
        reg == next
    }) {
        inst.more_addresses.fill(Reg::NONE);
    }
}

/// A subtraction has a short encoding, and an addition with a modifier has not.
fn subtract_instead(inst: &mut Inst) {
    let ops = match inst.op {
        Op::v_add_f32 => [Op::v_subrev_f32, Op::v_sub_f32],
        Op::v_add_f16 => [Op::v_subrev_f16, Op::v_sub_f16],
        _ => return,
    };
    if let Some(&op) = ops.get(usize::from(inst.mods.neg) - 1) {
        (inst.op, inst.mods.neg) = (op, 0);
    }
}

fn shorten_fma(inst: &mut Inst, target: &Target) {
    let is_literal = |src: Src| matches!(src, Src::Const(bits) if !is_inline_constant(bits, Type::F32));
    let [mut a, mut b, c, _] = inst.srcs;
    if !b.reg().is_vgpr() {
        (a, b) = (b, a);
    }
    let [in_place, constant_addend, constant_factor] = if inst.op == Op::v_fma_f32 {
        [Op::v_fmac_f32, Op::v_fmaak_f32, Op::v_fmamk_f32]
    } else {
        [Op::v_mac_f32, Op::v_madak_f32, Op::v_madmk_f32]
    };
    let (op, srcs) = match () {
        () if !b.reg().is_vgpr() => return,
        () if c.reg() == inst.defs[0] => (in_place, [a, b, c]),
        () if is_literal(c) && !is_literal(a) => (constant_addend, [a, b, c]),
        () if is_literal(a) && c.reg().is_vgpr() => (constant_factor, [b, a, c]),
        () => return,
    };
    if target.has_op(op) {
        *inst = Inst::new(op, &inst.defs[..1], &srcs);
    }
}

/// A literal that fits in 16 bits can go in the instruction itself.
fn use_immediate(inst: &mut Inst) {
    let small = |src: Src| match src {
        Src::Const(bits) if !is_inline_constant(bits, Type::B32) => i16::try_from(bits as i32).ok(),
        _ => None,
    };
    let Some(imm) = small(inst.srcs[0]) else { return };
    let (op, source) = match inst.op {
        Op::s_mov_b32 => (Op::s_movk_i32, Src::None),
        Op::s_add_i32 if inst.srcs[1].reg() == inst.defs[0] => (Op::s_addk_i32, inst.srcs[1]),
        Op::s_mul_i32 if inst.srcs[1].reg() == inst.defs[0] => (Op::s_mulk_i32, inst.srcs[1]),
        _ => return,
    };
    *inst = Inst::new(op, &inst.defs[..1], &[source]).with_mods(Mods::imm(i32::from(imm as u16)));
}
