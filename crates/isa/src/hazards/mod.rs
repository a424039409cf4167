//! Sequences that the hardware gets wrong unless software keeps them apart: each one's trigger, reach and cure.
//!
//! A target has a hazard if it has the [`Feature`](crate::Feature) of that name. Those that time alone cures are rows
//! of [`spacing`].

pub mod spacing;

use crate::{DepCounters, Format, Inst, Op, Target, Unit};

/// A vector ALU instruction reads a VGPR that a transcendental one has just written.
///
/// Cure: [`DepCounters::VALU_RESULTS`], or anything else that [`drains_valu_results`].
pub mod trans_use {
    /// It is safe once more than this many vector ALU instructions lie between the two,
    pub const VALU_REACH: u8 = 5;
    /// or more than this many transcendental ones.
    pub const TRANS_REACH: u8 = 1;
}

/// In wave64, a vector ALU instruction has two VGPR sources, of which one was written before a scalar write of EXEC and
/// the other after it.
///
/// Cure: [`DepCounters::VALU_RESULTS`], or anything else that [`drains_valu_results`].
pub mod partial_forwarding {
    /// It is safe once more than this many vector ALU instructions lie between the two writes,
    pub const BETWEEN_WRITES: u8 = 2;
    /// or more than this many between the second write and the read.
    pub const BEFORE_READ: u8 = 4;
}

/// In wave64, a vector ALU instruction reads an SGPR as a lane mask, either ALU overwrites it at any
/// later time, and it is read again.
///
/// Cure, after the overwrite: [`DepCounters::SALU_RESULTS`] if that was scalar, and otherwise
/// [`DepCounters::VALU_VCC_RESULTS`] or [`DepCounters::VALU_SGPR_RESULTS`].
pub mod mask_write {}

/// A `v_cmpx` is followed by a lane permutation with no vector ALU instruction between.
///
/// Cure: any vector ALU instruction but `v_nop`, such as a move of a register to itself.
pub mod cmpx_permlane {
    use crate::Op;

    pub fn is_permlane(op: Op) -> bool {
        matches!(op, Op::v_permlane16_b32 | Op::v_permlanex16_b32 | Op::v_permlane64_b32)
            || matches!(op, Op::v_permlane16_var_b32 | Op::v_permlanex16_var_b32)
    }
}

/// A matrix instruction's A, B or sparse index overlaps the result of the matrix instruction just before it.
///
/// Cure: one vector ALU instruction between them; `v_nop` will do.
pub mod wmma_overlap {}

/// A parameter load overwrites a VGPR that an unfinished vector ALU or memory instruction still has to read or write.
///
/// Cure: for the ALU, a `wait_vdst` of at most the number of vector ALU instructions since, or of 0 if one of them is
/// transcendental; for memory, [`DepCounters::MEMORY_SOURCES`], a vector ALU instruction or an export.
pub mod lds_direct {}

/// The message that gives back a wave's VGPRs directly follows some other instruction.
///
/// Cure: an `s_nop` just before it.
pub mod dealloc_vgprs {
    /// The immediate of that `s_sendmsg`.
    pub const MESSAGE: i32 = 3;

    #[inline]
    pub fn is_message(inst: &crate::Inst, target: &crate::Target) -> bool {
        inst.op == crate::Op::s_sendmsg && inst.mods.imm == MESSAGE && target.has(crate::Feature::DeallocVgprs)
    }
}

/// Where [instructions may be replayed](Target::may_replay), a run of two or more scalar memory instructions, or of
/// vector ones, writes a register that one of them reads. After a page fault the whole run starts again.
///
/// Cure: end the run with any other instruction, such as `s_nop`. A store must also not join a run that has results.
pub mod replay {
    /// LLVM looks no further back than this many instructions, so a checker that accepts its code cannot either.
    pub const CHECKED_REACH: u8 = 5;
}

/// A scalar ALU or scalar memory instruction overwrites an SGPR, M0 or EXEC that an earlier vector memory or LDS
/// instruction may still have to read.
///
/// Cure: [`DepCounters::MEMORY_SOURCES`], any vector ALU instruction, or `s_waitcnt 0`.
pub mod memory_to_scalar_write {}

/// A vector ALU instruction overwrites an SGPR that an unfinished scalar memory instruction reads.
///
/// Cure: a wait for `lgkmcnt(0)`, or a scalar ALU instruction such as `s_mov_b32 null, 0`.
pub mod scalar_load_to_vector_write {}

/// A vector ALU instruction writes EXEC after something other than the vector ALU has read it.
///
/// Cure: [`DepCounters::SALU_RESULTS`], or a vector ALU instruction that writes an SGPR.
pub mod cmpx_exec_read {}

/// An LDS access and a vector memory access, in either order, have a branch between them and no other access of either
/// kind. A load into LDS counts as the first kind, and a flat access as the second.
///
/// Cure: `s_waitcnt_vscnt null, 0`.
pub mod lds_branch_memory {}

/// The vector ALU has read either SGPR of an even-aligned pair, or VCC, at any time before; the register is then
/// written, and read again. A function must take it that its caller and its callees have read every SGPR.
///
/// Cure, between the write and the read: [`DepCounters::SALU_RESULTS`] if the scalar ALU wrote, whichever ALU
/// reads; [`DepCounters::VALU_SGPR_RESULTS`] or [`DepCounters::VALU_VCC_RESULTS`] if the vector ALU does both. A scalar
/// memory, buffer or image instruction cures all, and no hazard may be left open at a call or a return.
pub mod sgpr_read {}

/// Whether `inst` holds the wave until all earlier vector ALU results are written.
#[inline]
pub fn drains_valu_results(inst: &Inst, target: &Target) -> bool {
    match inst.op.unit() {
        Unit::Vmem | Unit::Export => true,
        Unit::Lds => inst.op.code(target).format == Format::Ds || inst.mods.extra == 0,
        _ => inst.op == Op::s_waitcnt_depctr && DepCounters(inst.mods.imm as u16).includes(DepCounters::VALU_RESULTS),
    }
}
