//! Sequences that the hardware gets wrong unless software keeps them apart: each one's trigger, reach and cure.
//!
//! The names are LLVM's. A target has a hazard if it has the [`Feature`](crate::Feature) of that name.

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

/// In wave64, a vector ALU instruction reads two VGPRs, of which one was written before a scalar write of EXEC and
/// the other after it.
///
/// Cure: [`DepCounters::VALU_RESULTS`], or anything else that [`drains_valu_results`].
pub mod partial_forwarding {
    /// It is safe once more than this many vector ALU instructions lie between the two writes,
    pub const BETWEEN_WRITES: u8 = 2;
    /// or more than this many between the second write and the read.
    pub const BEFORE_READ: u8 = 4;
}

/// In wave64, a vector ALU instruction reads an SGPR as a lane mask, a scalar one overwrites it, and it is read again.
///
/// Cure: [`DepCounters::SALU_RESULTS`] after the overwrite. There is no hazard if a vector ALU instruction reads some
/// other SGPR or a literal between the mask's use and the overwrite.
pub mod mask_write {}

/// A `v_cmpx` is followed by a lane permutation with no vector ALU instruction between.
///
/// Cure: any vector ALU instruction but `v_nop`, such as a move of a register to itself.
pub mod cmpx_permlane {
    use crate::Op;

    pub fn is_permlane(op: Op) -> bool {
        matches!(op, Op::v_permlane16_b32 | Op::v_permlanex16_b32 | Op::v_permlane64_b32)
    }
}

/// A matrix instruction's A or B overlaps the result of the matrix instruction just before it.
///
/// Cure: one vector ALU instruction between them; `v_nop` will do.
pub mod wmma_overlap {}

/// A parameter load overwrites a VGPR that an unfinished vector ALU or memory instruction still has to read or write.
///
/// Cure: for the ALU, a `wait_vdst` of at most the number of vector ALU instructions since, or of 0 if one of them is
/// transcendental; for memory, [`DepCounters::MEMORY_SOURCES`], a vector ALU instruction or an export.
pub mod lds_direct {
    /// The `wait_vdst` that does not wait.
    pub const VALU_REACH: u8 = 15;
}

/// The message that gives back a wave's VGPRs directly follows some other instruction.
///
/// Cure: an `s_nop` just before it.
pub mod dealloc_vgprs {
    /// The immediate of that `s_sendmsg`.
    pub const MESSAGE: i32 = 3;
}

/// Whether `inst` holds the wave until all earlier vector ALU results are written.
#[inline]
pub fn drains_valu_results(inst: &Inst, target: &Target) -> bool {
    match inst.op.unit() {
        Unit::Vmem | Unit::Export => true,
        Unit::Lds => inst.op.code(target).format == Format::Ds || inst.mods.extra == 0,
        _ => inst.op == Op::s_waitcnt_depctr && DepCounters(inst.mods.imm as u16).includes(DepCounters::VALU_RESULTS),
    }
}
