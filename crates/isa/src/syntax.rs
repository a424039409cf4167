//! The assembly syntax that the printer and the parser share: LLVM's, with `v0.l` and `v0.h` for 16-bit operands
//! from gfx11 on.

use smallvec::{SmallVec, smallvec};

use crate::Generation::{self, Gfx9, Gfx10, Gfx11, Gfx12, Gfx94};
use crate::encode::{immediate_source, is_prefetch};
use crate::{Detail, Feature, Format, ModFlags, Op, OpFlags, Reloc, RowControl, Shape, Target, Type, Unit, slot};

/// What one comma-separated operand stands for.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Place {
    Def(usize),
    Src(usize),
    /// The register that a buffer or image instruction loads, stores, or both.
    Data,
    /// A scalar load's offset register, or its immediate offset if it has no register.
    ScalarOffset,
    /// The same two, each as an operand of its own.
    Offset,
    OffsetRegister,
    Immediate,
    /// `Mods::extra` as a number.
    Extra,
    BranchTarget,
    ExportTarget,
    Attribute,
    /// Which of an attribute's three parameters.
    Parameter,
}

/// The results and sources that have names, as the bits of a [`Shape`]. `returns` tells whether an atomic has a result.
#[inline]
pub(crate) fn named_places(op: Op, returns: bool, target: &Target) -> u8 {
    let (info, shape) = (op.info(), op.info().shape);
    let names_result = if info.has(OpFlags::WRITES_EXEC) && info.unit.is_valu() {
        target.has(Feature::CmpxWritesMask)
    } else {
        shape.named & 1 != 0 && (returns || shape.optional & 1 == 0)
    };
    u8::from(names_result) | shape.masks & 2 | shape.named & !3
}

/// Whether an operation's operands are just its [`named_places`], in their order.
#[inline]
pub(crate) fn has_only_named_places(op: Op, target: &Target) -> bool {
    match op.unit() {
        Unit::Salu => {
            matches!(op.code(target).format, Format::Sop1 | Format::Sop2 | Format::Sopc)
                && immediate_source(op).is_none()
        }
        unit => unit.is_valu() && !op.has(OpFlags::READS_M0),
    }
}

/// An operation's operands as they are written.
pub(crate) fn places(op: Op, returns: bool, target: &Target) -> SmallVec<[Place; 8]> {
    use Place::*;
    let (info, code, named) = (op.info(), op.code(target), named_places(op, returns, target));
    if code.format == Format::Sopp && !info.has(OpFlags::JUMPS) {
        return SmallVec::from_buf_and_len([Immediate; 8], usize::from(!takes_no_immediate(op)));
    }
    let mut places = SmallVec::new();
    for place in (0..Shape::SOURCES + 4).filter(|place| named >> place & 1 != 0) {
        places.push(place.checked_sub(Shape::SOURCES).map_or(Def(place), Src));
    }
    let srcs = places.iter().copied().filter(|place| matches!(place, Src(_)));
    let data = || {
        let source = if code.format == Format::Smem { 2 } else { slot::DATA };
        (info.defs()[0].exists() || info.srcs()[source].exists()).then_some(Data).into_iter()
    };
    match code.format {
        _ if info.has(OpFlags::JUMPS) => places.push(BranchTarget),
        Format::Sopk if matches!(op, Op::s_setreg_b32 | Op::s_setreg_imm32_b32) => return smallvec![Immediate, Src(0)],
        Format::Sopk => places.push(Immediate),
        _ if immediate_source(op).is_some() => places.push(Immediate),
        _ if is_prefetch(op) => {
            return srcs.filter(|&place| place == Src(0)).chain([Offset, OffsetRegister, Extra]).collect();
        }
        _ if matches!(op, Op::s_atc_probe | Op::s_atc_probe_buffer) => return smallvec![Extra, Src(0), ScalarOffset],
        Format::Smem if info.srcs()[0].exists() => return data().chain([Src(0), ScalarOffset]).collect(),
        Format::Mubuf | Format::Mtbuf | Format::Mimg => {
            return data().chain(srcs.filter(|&place| place != Src(slot::DATA))).collect();
        }
        Format::Exp => return [ExportTarget].into_iter().chain(srcs).collect(),
        _ if op == Op::lds_param_load => return smallvec![Def(0), Attribute],
        _ if op == Op::v_interp_mov_f32 => return smallvec![Def(0), Parameter, Attribute],
        _ if op.reads_attribute() => return [Def(0), Src(0), Attribute].into_iter().chain(srcs.skip(1)).collect(),
        _ if code.traits.contains(crate::Traits::EXCHANGED_DATA) => {
            places.retain(|place| *place != Src(slot::DATA));
            places.push(Src(slot::DATA));
        }
        _ => {}
    }
    places
}

/// The source that [`Place::Data`] stands for when it is not the result.
pub(crate) fn data_source(op: Op) -> usize {
    op.info().tied().unwrap_or(if op.unit() == Unit::Smem { 2 } else { slot::DATA })
}

fn takes_no_immediate(op: Op) -> bool {
    use Op::*;
    op.has(OpFlags::NO_FALLTHROUGH)
        || matches!(
            op,
            s_wait_idle | s_wakeup | s_ttracedata | s_icache_inv | s_barrier | s_barrier_leave | s_set_gpr_idx_off
        )
}

/// Whether the chip's assembler writes the operation as a plain one followed by `lds`.
pub(crate) fn has_lds_modifier(op: Op, target: &Target) -> bool {
    op.has(OpFlags::VIA_LDS) && op.code(target).has_variant_bit()
}

pub(crate) fn has_truth_table(op: Op) -> bool {
    matches!(op, Op::v_bitop3_b16 | Op::v_bitop3_b32)
}

/// How `Mods::op_sel` is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OpSelSyntax {
    /// A list with an entry for each source and a last one for the result, unless the registers' names say it all.
    SourcesAndResult,
    /// A list of this many entries.
    Sources(usize),
    SourceByte,
    ResultByte,
    IndexKey,
    /// `fi` and `bound_ctrl`.
    Switches,
}

pub(crate) fn op_sel_syntax(op: Op, target: &Target) -> OpSelSyntax {
    use Op::*;
    match op {
        v_permlane16_b32 | v_permlanex16_b32 | v_permlane16_var_b32 | v_permlanex16_var_b32 => OpSelSyntax::Sources(2),
        v_permlane16_swap_b32 | v_permlane32_swap_b32 => OpSelSyntax::Switches,
        v_cvt_f32_fp8 | v_cvt_f32_bf8 if target.generation() == Gfx12 => OpSelSyntax::SourceByte,
        v_cvt_sr_fp8_f32 | v_cvt_sr_bf8_f32 if target.generation() == Gfx12 => OpSelSyntax::ResultByte,
        _ if matches!(op.info().detail, Detail::Matrix(shape) if shape.sparse) => OpSelSyntax::IndexKey,
        _ if op.code(target).format == Format::Vop3p => OpSelSyntax::Sources(listed_sources(op)),
        _ => OpSelSyntax::SourcesAndResult,
    }
}

/// The middle of the names of an operation's temporal hints, and their ends.
pub(crate) fn temporal_names(op: Op) -> (&'static str, [&'static str; 8]) {
    match (op.has(OpFlags::ATOMIC), op.has(OpFlags::STORE)) {
        (true, _) => ("ATOMIC", ["RT", "RETURN", "NT", "NT_RETURN", "CASCADE_RT", "", "CASCADE_NT", ""]),
        (_, true) => ("STORE", ["RT", "NT", "HT", "WB", "NT_RT", "RT_NT", "NT_HT", "NT_WB"]),
        _ => ("LOAD", ["RT", "NT", "HT", "LU", "NT_RT", "RT_NT", "NT_HT", ""]),
    }
}

/// Packed operations list their negations after the operands; the others, `v_fma_mix` too, mark each operand.
pub(crate) fn lists_negations(op: Op, target: &Target) -> bool {
    op.code(target).format == Format::Vop3p && op.info().srcs()[0].ty != Type::Mixed
}

/// How many sources the lists of `op_sel` and its kin cover. In VOP3, the result's entry follows.
pub(crate) fn listed_sources(op: Op) -> usize {
    if op.reads_attribute() {
        return 3;
    }
    op.info().srcs().iter().take(3).filter(|operand| operand.exists() && operand.ty != Type::Mask).count()
}

/// In the order in which they are written, each with CDNA3's name for it if that differs.
pub(crate) const FLAG_NAMES: [(ModFlags, &str, &str); 19] = [
    (ModFlags::HIGH, "high", ""),
    (ModFlags::CLAMP, "clamp", ""),
    (ModFlags::IDXEN, "idxen", ""),
    (ModFlags::OFFEN, "offen", ""),
    (ModFlags::UNORM, "unorm", ""),
    (ModFlags::GLC, "glc", "sc0"),
    (ModFlags::SLC, "slc", "nt"),
    (ModFlags::DLC, "dlc", ""),
    (ModFlags::SC1, "scc", "sc1"),
    (ModFlags::R128, "r128", ""),
    (ModFlags::A16, "a16", ""),
    (ModFlags::TFE, "tfe", ""),
    (ModFlags::LWE, "lwe", ""),
    (ModFlags::D16, "d16", ""),
    (ModFlags::GDS, "gds", ""),
    (ModFlags::DONE, "done", ""),
    (ModFlags::COMPRESSED, "compr", ""),
    (ModFlags::VALID_MASK, "vm", ""),
    (ModFlags::ROW_EN, "row_en", ""),
];

pub(crate) const PART_NAMES: [&str; 7] = ["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD"];
pub(crate) const REST_NAMES: [&str; 3] = ["UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE"];
pub(crate) const SCOPE_NAMES: [&str; 4] = ["SCOPE_CU", "SCOPE_SE", "SCOPE_DEV", "SCOPE_SYS"];
pub(crate) const PARAMETER_NAMES: [&str; 3] = ["p10", "p20", "p0"];
pub(crate) const OMOD_NAMES: [&str; 4] = ["", "mul:2", "mul:4", "div:2"];
pub(crate) const DIM_NAMES: [&str; 8] = ["1D", "2D", "3D", "CUBE", "1D_ARRAY", "2D_ARRAY", "2D_MSAA", "2D_MSAA_ARRAY"];
pub(crate) const INLINE_FLOAT_NAMES: [&str; 8] = ["0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0"];

/// The families of row control that take a number, and the control of number 0.
pub(crate) const ROW_CONTROL_NAMES: [(&str, u16); 6] = [
    ("row_shl", 0x100),
    ("row_shr", 0x110),
    ("row_ror", 0x120),
    ("row_share", 0x150),
    ("row_xmask", 0x160),
    ("row_newbcast", 0x150),
];

pub(crate) const FIXED_ROW_CONTROLS: [(&str, RowControl); 8] = [
    ("row_mirror", RowControl::MIRROR),
    ("row_half_mirror", RowControl::HALF_MIRROR),
    ("wave_shl:1", RowControl::WAVE_SHIFT_LEFT),
    ("wave_rol:1", RowControl::WAVE_ROTATE_LEFT),
    ("wave_shr:1", RowControl::WAVE_SHIFT_RIGHT),
    ("wave_ror:1", RowControl::WAVE_ROTATE_RIGHT),
    ("row_bcast:15", RowControl::BROADCAST_15),
    ("row_bcast:31", RowControl::BROADCAST_31),
];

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
pub(crate) const EXPORT_TARGETS: [(&str, i32, i32); 7] = [
    ("mrtz", 8, 0),
    ("mrt", 0, 8),
    ("pos", 12, 5),
    ("prim", 20, 0),
    ("null", 9, 0),
    ("param", 32, 32),
    ("dual_src_blend", 21, 2),
];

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

/// A number, its name, and the first and last generations on all of whose chips the assembler knows it.
pub(crate) type Named = (i32, &'static str, Generation, Generation);

pub(crate) const MESSAGE_NAMES: &[Named] = &[
    (1, "MSG_INTERRUPT", Gfx9, Gfx12),
    (2, "MSG_HS_TESSFACTOR", Gfx11, Gfx12),
    (3, "MSG_DEALLOC_VGPRS", Gfx11, Gfx12),
    (4, "MSG_SAVEWAVE", Gfx9, Gfx10),
    (5, "MSG_STALL_WAVE_GEN", Gfx9, Gfx11),
    (6, "MSG_HALT_WAVES", Gfx9, Gfx11),
    (7, "MSG_ORDERED_PS_DONE", Gfx9, Gfx10),
    (8, "MSG_EARLY_PRIM_DEALLOC", Gfx9, Gfx9),
    (9, "MSG_GS_ALLOC_REQ", Gfx9, Gfx12),
    (10, "MSG_GET_DOORBELL", Gfx9, Gfx10),
    (11, "MSG_GET_DDID", Gfx10, Gfx10),
    (128, "MSG_RTN_GET_DOORBELL", Gfx11, Gfx12),
    (129, "MSG_RTN_GET_DDID", Gfx11, Gfx12),
    (130, "MSG_RTN_GET_TMA", Gfx11, Gfx12),
    (131, "MSG_RTN_GET_REALTIME", Gfx11, Gfx12),
    (132, "MSG_RTN_SAVE_WAVE", Gfx11, Gfx12),
    (133, "MSG_RTN_GET_TBA", Gfx11, Gfx12),
    (134, "MSG_RTN_GET_TBA_TO_PC", Gfx11, Gfx12),
    (135, "MSG_RTN_GET_SE_AID_ID", Gfx12, Gfx12),
];

/// The messages that take an operation, and those operations. They are printed as numbers.
pub(crate) const MESSAGES_WITH_OPERATIONS: [(i32, &str); 3] = [(2, "MSG_GS"), (3, "MSG_GS_DONE"), (15, "MSG_SYSMSG")];
pub(crate) const MESSAGE_OPERATIONS: [(i32, &str); 8] = [
    (0, "GS_OP_NOP"),
    (1, "GS_OP_CUT"),
    (2, "GS_OP_EMIT"),
    (3, "GS_OP_EMIT_CUT"),
    (1, "SYSMSG_OP_ECC_ERR_INTERRUPT"),
    (2, "SYSMSG_OP_REG_RD"),
    (3, "SYSMSG_OP_HOST_TRAP_ACK"),
    (4, "SYSMSG_OP_TTRACE_PC"),
];

/// After `HW_REG_`, and on gfx12 an optional `WAVE_`.
pub(crate) const HARDWARE_REGISTER_NAMES: &[Named] = &[
    (1, "MODE", Gfx9, Gfx12),
    (2, "STATUS", Gfx9, Gfx12),
    (3, "TRAPSTS", Gfx9, Gfx11),
    (4, "HW_ID", Gfx9, Gfx94),
    (4, "STATE_PRIV", Gfx12, Gfx12),
    (5, "GPR_ALLOC", Gfx9, Gfx12),
    (6, "LDS_ALLOC", Gfx9, Gfx12),
    (7, "IB_STS", Gfx9, Gfx12),
    (15, "SH_MEM_BASES", Gfx9, Gfx11),
    (16, "TBA_LO", Gfx9, Gfx10),
    (17, "TBA_HI", Gfx9, Gfx10),
    (17, "EXCP_FLAG_PRIV", Gfx12, Gfx12),
    (18, "TMA_LO", Gfx9, Gfx10),
    (18, "EXCP_FLAG_USER", Gfx12, Gfx12),
    (19, "TMA_HI", Gfx9, Gfx10),
    (19, "TRAP_CTRL", Gfx12, Gfx12),
    (20, "XCC_ID", Gfx94, Gfx94),
    (20, "FLAT_SCR_LO", Gfx10, Gfx11),
    (20, "SCRATCH_BASE_LO", Gfx12, Gfx12),
    (21, "FLAT_SCR_HI", Gfx10, Gfx11),
    (21, "SCRATCH_BASE_HI", Gfx12, Gfx12),
    (23, "HW_ID1", Gfx10, Gfx12),
    (24, "HW_ID2", Gfx10, Gfx12),
    (25, "POPS_PACKER", Gfx10, Gfx10),
    (28, "IB_STS2", Gfx11, Gfx11),
    (29, "SHADER_CYCLES", Gfx11, Gfx11),
    (29, "SHADER_CYCLES_LO", Gfx12, Gfx12),
    (30, "SHADER_CYCLES_HI", Gfx12, Gfx12),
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

impl Op {
    /// Whether it had `op_sel` before gfx11 gave that to every 16-bit operation.
    pub fn has_plain_op_sel(self) -> bool {
        self.code_in(crate::Generation::Gfx10).traits.contains(crate::Traits::OP_SEL)
    }
}

impl crate::Inst {
    /// Whether LLVM's assembler has a way to write it.
    #[inline]
    pub fn has_spelling(&self, target: &Target) -> bool {
        let info = self.op.info();
        info.shape.takes_one_vgpr(Shape::SOURCES) && info.shape.halves | self.mods.temporal == 0
            || self.has_unusual_spelling(target)
    }

    fn has_unusual_spelling(&self, target: &Target) -> bool {
        let info = self.op.info();
        let is_gather = matches!(info.detail, Detail::Image(args) if args.contains(crate::ImageArgs::GATHER));
        // It takes every literal of a mixed operation for a half.
        let is_wide = |src: &crate::Src| matches!(*src, crate::Src::Const(bits) if !crate::is_inline_constant(bits, crate::Type::F32) && bits > 0xffff);
        match () {
            // It has no gather with three result registers.
            () if is_gather && self.def_dwords(0, target) == 3 => false,
            () if self.mods.temporal != 0 => !temporal_names(self.op).1[usize::from(self.mods.temporal & 7)].is_empty(),
            () if info.srcs()[0].ty == crate::Type::Mixed => !self.srcs.iter().any(is_wide),
            () if target.has(crate::Feature::HalfSyntax) || !target.has(crate::Feature::True16) => true,
            () => {
                !matches!(self.op, Op::v_mov_b16 | Op::v_swap_b16)
                    && (self.mods.op_sel == 0 || info.shape.halves == 0 || self.op.has_plain_op_sel())
            }
        }
    }
}

/// Whether `dst_sel` and `dst_unused` apply.
pub(crate) fn has_sdwa_result(op: Op) -> bool {
    use Op::*;
    let is_compare = matches!(op.info().defs()[0].ty, crate::Type::Mask | crate::Type::None);
    !is_compare && !matches!(op, v_cvt_f32_fp8 | v_cvt_f32_bf8 | v_cvt_pk_f32_fp8 | v_cvt_pk_f32_bf8)
}
