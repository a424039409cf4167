//! The assembly syntax that the printer and the parser share: LLVM's, with `v0.l` and `v0.h` for 16-bit operands.

use crate::{Format, Kinds, ModFlags, Op, OpFlags, Reloc, Target, Type, Unit, slot};

/// What one comma-separated operand stands for.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Place {
    Def(usize),
    Src(usize),
    /// The register that a buffer or image instruction loads, stores, or both.
    Data,
    /// A scalar load's offset register, or its immediate offset if it has no register.
    ScalarOffset,
    Immediate,
    /// `Mods::extra` as a number.
    Extra,
    BranchTarget,
    ExportTarget,
    Attribute,
}

/// An operation's operands as they are written. `returns` tells whether an atomic has a result.
pub(crate) fn places(op: Op, returns: bool, target: &Target) -> Vec<Place> {
    use Place::*;
    let info = op.info();
    let is_named = |index: usize| info.defs()[index].exists() && (index == 0 || info.defs()[1].ty == Type::Mask);
    let defs = (0..2).filter(|&index| is_named(index) && (returns || !info.defs()[0].allows(Kinds::OPTIONAL))).map(Def);
    let srcs = (0..4).filter(|&index| info.srcs()[index].exists() && info.tied() != Some(index)).map(Src);
    let registers = defs.chain(srcs.clone());
    match op.code(target).format {
        _ if info.has(OpFlags::JUMPS) => registers.chain([BranchTarget]).collect(),
        Format::Sopk if matches!(op, Op::s_setreg_b32 | Op::s_setreg_imm32_b32) => vec![Immediate, Src(0)],
        Format::Sopp if takes_no_immediate(op) => vec![],
        Format::Sopk | Format::Sopp => registers.chain([Immediate]).collect(),
        Format::Sop1 if info.unit == Unit::Control => vec![Def(0), Immediate],
        Format::Smem if info.srcs()[0].exists() => vec![if is_named(0) { Def(0) } else { Extra }, Src(0), ScalarOffset],
        Format::Mubuf | Format::Mtbuf | Format::Mimg if info.srcs()[slot::BASE].exists() => {
            [Data].into_iter().chain(srcs.filter(|&place| place != Src(slot::DATA))).collect()
        }
        Format::Exp => [ExportTarget].into_iter().chain(srcs).collect(),
        _ if op == Op::lds_param_load => vec![Def(0), Attribute],
        _ => registers.collect(),
    }
}

fn takes_no_immediate(op: Op) -> bool {
    op.has(OpFlags::NO_FALLTHROUGH)
        || matches!(op, Op::s_wait_idle | Op::s_wakeup | Op::s_ttracedata | Op::s_icache_inv | Op::s_barrier)
}

/// Packed operations list their negations after the operands; the others, `v_fma_mix` too, mark each operand.
pub(crate) fn lists_negations(op: Op, target: &Target) -> bool {
    op.code(target).format == Format::Vop3p && op.info().srcs()[0].ty != Type::Mixed
}

/// How many sources the lists of `op_sel` and its kin cover. In VOP3, the result's entry follows.
pub(crate) fn listed_sources(op: Op) -> usize {
    op.info().srcs().iter().take(3).filter(|operand| operand.exists() && operand.ty != Type::Mask).count()
}

/// In the order in which they are written.
pub(crate) const FLAG_NAMES: [(ModFlags, &str); 14] = [
    (ModFlags::IDXEN, "idxen"),
    (ModFlags::OFFEN, "offen"),
    (ModFlags::UNORM, "unorm"),
    (ModFlags::GLC, "glc"),
    (ModFlags::SLC, "slc"),
    (ModFlags::DLC, "dlc"),
    (ModFlags::R128, "r128"),
    (ModFlags::A16, "a16"),
    (ModFlags::TFE, "tfe"),
    (ModFlags::LWE, "lwe"),
    (ModFlags::D16, "d16"),
    (ModFlags::GDS, "gds"),
    (ModFlags::DONE, "done"),
    (ModFlags::ROW_EN, "row_en"),
];

pub(crate) const OMOD_NAMES: [&str; 4] = ["", "mul:2", "mul:4", "div:2"];
pub(crate) const DIM_NAMES: [&str; 8] = ["1D", "2D", "3D", "CUBE", "1D_ARRAY", "2D_ARRAY", "2D_MSAA", "2D_MSAA_ARRAY"];
pub(crate) const INLINE_FLOAT_NAMES: [&str; 8] = ["0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0"];

/// The families of row control that take a number, and the control of number 0.
pub(crate) const ROW_CONTROL_NAMES: [(&str, u16); 5] =
    [("row_shl", 0x100), ("row_shr", 0x110), ("row_ror", 0x120), ("row_share", 0x150), ("row_xmask", 0x160)];

pub(crate) const RELOC_SUFFIXES: [(Reloc, &str); 7] = [
    (Reloc::Abs32, ""),
    (Reloc::Abs32Lo, "@abs32@lo"),
    (Reloc::Abs32Hi, "@abs32@hi"),
    (Reloc::Rel32Lo, "@rel32@lo"),
    (Reloc::Rel32Hi, "@rel32@hi"),
    (Reloc::GotPcRel32Lo, "@gotpcrel32@lo"),
    (Reloc::GotPcRel32Hi, "@gotpcrel32@hi"),
];

/// A name, its first target number, and how many numbered targets share it (0 for a name with no number).
pub(crate) const EXPORT_TARGETS: [(&str, i32, i32); 5] =
    [("mrtz", 8, 0), ("mrt", 0, 8), ("pos", 12, 5), ("prim", 20, 0), ("dual_src_blend", 21, 2)];

pub(crate) const DELAY_DEPENDENCY_NAMES: [&str; 12] = [
    "NO_DEP",
    "VALU_DEP_1",
    "VALU_DEP_2",
    "VALU_DEP_3",
    "VALU_DEP_4",
    "TRANS32_DEP_1",
    "TRANS32_DEP_2",
    "TRANS32_DEP_3",
    "FMA_ACCUM_CYCLE_1",
    "SALU_CYCLE_1",
    "SALU_CYCLE_2",
    "SALU_CYCLE_3",
];
pub(crate) const DELAY_SKIP_NAMES: [&str; 6] = ["SAME", "NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"];

/// The fields of `s_delay_alu`: name, first bit, mask, and the names of the values.
pub(crate) const DELAY_FIELDS: [(&str, u32, i32, &[&str]); 3] = [
    ("instid0", 0, 15, &DELAY_DEPENDENCY_NAMES),
    ("instskip", 4, 7, &DELAY_SKIP_NAMES),
    ("instid1", 7, 15, &DELAY_DEPENDENCY_NAMES),
];

pub(crate) const MESSAGE_NAMES: [(i32, &str); 11] = [
    (1, "MSG_INTERRUPT"),
    (2, "MSG_HS_TESSFACTOR"),
    (3, "MSG_DEALLOC_VGPRS"),
    (5, "MSG_STALL_WAVE_GEN"),
    (6, "MSG_HALT_WAVES"),
    (9, "MSG_GS_ALLOC_REQ"),
    (128, "MSG_RTN_GET_DOORBELL"),
    (129, "MSG_RTN_GET_DDID"),
    (130, "MSG_RTN_GET_TMA"),
    (131, "MSG_RTN_GET_REALTIME"),
    (133, "MSG_RTN_GET_TBA"),
];

pub(crate) const HARDWARE_REGISTER_NAMES: [(i32, &str); 12] = [
    (1, "HW_REG_MODE"),
    (2, "HW_REG_STATUS"),
    (3, "HW_REG_TRAPSTS"),
    (5, "HW_REG_GPR_ALLOC"),
    (6, "HW_REG_LDS_ALLOC"),
    (7, "HW_REG_IB_STS"),
    (15, "HW_REG_SH_MEM_BASES"),
    (20, "HW_REG_FLAT_SCR_LO"),
    (21, "HW_REG_FLAT_SCR_HI"),
    (23, "HW_REG_HW_ID1"),
    (24, "HW_REG_HW_ID2"),
    (29, "HW_REG_SHADER_CYCLES"),
];

/// The fields of `s_waitcnt_depctr`: name, first bit and mask.
pub(crate) const DEPENDENCY_FIELDS: [(&str, u32, u8); 7] = [
    ("depctr_hold_cnt", 7, 1),
    ("depctr_sa_sdst", 0, 1),
    ("depctr_va_vdst", 12, 15),
    ("depctr_va_sdst", 9, 7),
    ("depctr_va_ssrc", 8, 1),
    ("depctr_va_vcc", 1, 1),
    ("depctr_vm_vsrc", 2, 7),
];
