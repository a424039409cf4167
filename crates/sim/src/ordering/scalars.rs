//! Follows the errata of RDNA1 and RDNA4 that last until something cures them. [`wavesmith_isa::hazards`] has each one's
//! trigger and cure.

use wavesmith_isa::{Counter, DepCounters, Feature, Format, Op, OpFlags, Reg, RegRange, Target, Unit};

use super::{Access, Footprint, Violation};

/// A bit for each scalar register up to EXEC.
type Scalars = u128;

const EXEC: Scalars = 3 << Reg::EXEC.0;
const VCC: Scalars = 3 << Reg::VCC.0;
const SGPRS_AND_VCC: Scalars = (1 << Reg::TTMP0.0) - 1;

pub fn scalars(accesses: &[Access]) -> Scalars {
    let bits =
        |range: RegRange| if range.first <= Reg::EXEC_HI { ((1 << range.dwords) - 1) << range.first.0 } else { 0 };
    accesses.iter().fold(0, |all, access| all | bits(access.range))
}

/// The sets that make up the state. Where paths meet, each is the union.
#[derive(Clone, Copy)]
enum Set {
    ReadByMemory,
    ReadByScalarMemory,
    /// EXEC, if something other than the vector ALU has read it.
    ReadOutsideValu,
    /// A bit for LDS and one for other vector memory: which has been used, and which before a branch.
    Accessed,
    AccessedBeforeBranch,
    /// Whole pairs.
    ReadByValu,
    WrittenBySalu,
    WrittenByValu,
}

#[derive(Clone, Default)]
pub struct ScalarHazards([Scalars; Set::WrittenByValu as usize + 1]);

impl std::ops::Index<Set> for ScalarHazards {
    type Output = Scalars;

    fn index(&self, set: Set) -> &Scalars {
        &self.0[set as usize]
    }
}

impl std::ops::IndexMut<Set> for ScalarHazards {
    fn index_mut(&mut self, set: Set) -> &mut Scalars {
        &mut self.0[set as usize]
    }
}

/// Complains of the first register of `clash`, if there is one.
fn refuse(clash: Scalars, verb: &str, rest: &str) -> Result<(), Violation> {
    if clash == 0 {
        return Ok(());
    }
    Err(Violation { complaint: format!("hazard: {verb} {}{rest}", Reg(clash.trailing_zeros() as u16)), after: None })
}

impl ScalarHazards {
    /// The state where unknown code has just run.
    pub fn after_unknown_code() -> ScalarHazards {
        let mut hazards = ScalarHazards::default();
        hazards[Set::ReadByValu] = SGPRS_AND_VCC;
        hazards
    }

    pub fn join(&mut self, other: &ScalarHazards) -> bool {
        let before = self.0;
        self.0.iter_mut().zip(other.0).for_each(|(ours, theirs)| *ours |= theirs);
        self.0 != before
    }

    #[inline]
    pub fn is_concerned(next: &Footprint, target: &Target) -> bool {
        let is_on_vgprs = next.unit == Unit::Valu && next.scalar_reads & SGPRS_AND_VCC | next.scalar_writes == 0;
        target.has(Feature::MemoryToScalarWriteHazard) || target.has(Feature::SgprReadHazard) && !is_on_vgprs
    }

    #[inline(never)]
    pub fn issue(&mut self, next: &Footprint, target: &Target) -> Result<(), Violation> {
        if target.has(Feature::SgprReadHazard) {
            return self.sgpr_read(next, target);
        }
        let verdicts = [
            target.has(Feature::LdsBranchMemoryHazard).then(|| self.lds_branch_memory(next)),
            target.has(Feature::MemoryToScalarWriteHazard).then(|| self.memory_to_scalar_write(next)),
            target.has(Feature::ScalarLoadToVectorWriteHazard).then(|| self.scalar_load_to_vector_write(next)),
            target.has(Feature::CmpxExecReadHazard).then(|| self.cmpx_exec_read(next)),
        ];
        verdicts.into_iter().flatten().collect()
    }

    fn memory_to_scalar_write(&mut self, next: &Footprint) -> Result<(), Violation> {
        let waits_for_all = next.inst().op == Op::s_waitcnt && next.inst().mods.imm == 0;
        if next.unit.is_valu() || waits_for_all || next.waits_on(DepCounters::MEMORY_SOURCES) {
            self[Set::ReadByMemory] = 0;
        } else if matches!(next.unit, Unit::Vmem | Unit::Lds) {
            self[Set::ReadByMemory] |= next.scalar_reads;
        } else {
            // As in LLVM, only a named result counts.
            let unnamed = if next.inst().op.has(OpFlags::WRITES_EXEC) { EXEC } else { 0 };
            let clash = self[Set::ReadByMemory] & next.scalar_writes & !unnamed;
            return refuse(clash, "overwrites", ", which a memory instruction may not have read, with no vm_vsrc(0)");
        }
        Ok(())
    }

    fn scalar_load_to_vector_write(&mut self, next: &Footprint) -> Result<(), Violation> {
        if next.unit == Unit::Salu || next.waits.get(Counter::Lgkm) == Some(0) {
            self[Set::ReadByScalarMemory] = 0;
        } else if next.unit == Unit::Smem {
            self[Set::ReadByScalarMemory] |= next.scalar_reads;
        }
        let clash = if next.unit.is_valu() { self[Set::ReadByScalarMemory] & next.scalar_writes } else { 0 };
        refuse(clash, "overwrites", ", which a scalar load may not have read")
    }

    fn cmpx_exec_read(&mut self, next: &Footprint) -> Result<(), Violation> {
        let clash = if next.unit.is_valu() { self[Set::ReadOutsideValu] & next.scalar_writes } else { 0 };
        if next.waits_on(DepCounters::SALU_RESULTS) || next.unit.is_valu() && next.scalar_writes != 0 {
            self[Set::ReadOutsideValu] = 0;
        } else if !next.unit.is_valu() {
            self[Set::ReadOutsideValu] |= next.scalar_reads & EXEC;
        }
        refuse(clash, "overwrites", ", which may not have been read, with no sa_sdst(0)")
    }

    fn lds_branch_memory(&mut self, next: &Footprint) -> Result<(), Violation> {
        let kind = match next.unit {
            Unit::Lds => 1,
            Unit::Vmem if next.inst().op.has(OpFlags::VIA_LDS) => 1,
            Unit::Vmem => 2,
            _ => 0,
        };
        let clashes = kind != 0 && self[Set::AccessedBeforeBranch] & !kind != 0;
        if kind != 0 || next.waits.get(Counter::Vs) == Some(0) {
            (self[Set::Accessed], self[Set::AccessedBeforeBranch]) = (kind, 0);
        } else if next.inst().op.has(OpFlags::JUMPS) {
            self[Set::AccessedBeforeBranch] |= self[Set::Accessed];
        }
        let complaint = "hazard: a branch lies between LDS and other memory accesses, with no s_waitcnt_vscnt";
        if clashes { Err(Violation { complaint: complaint.into(), after: None }) } else { Ok(()) }
    }

    fn sgpr_read(&mut self, next: &Footprint, target: &Target) -> Result<(), Violation> {
        let (reads, writes, op) =
            (next.scalar_reads & SGPRS_AND_VCC, next.scalar_writes & self[Set::ReadByValu], next.inst().op);
        let unsettled = |this: &Self| {
            refuse(reads & this[Set::WrittenBySalu], "reads", " with no sa_sdst(0) since the scalar ALU wrote it")
        };
        let mut verdict = Ok(());
        match next.unit {
            Unit::Control if op == Op::s_waitcnt_depctr => {
                let cured = |wait: DepCounters, registers: Scalars| if next.waits_on(wait) { registers } else { 0 };
                self[Set::WrittenBySalu] &= !cured(DepCounters::SALU_RESULTS, !0);
                self[Set::WrittenByValu] &=
                    !cured(DepCounters::VALU_SGPR_RESULTS, !VCC) & !cured(DepCounters::VALU_VCC_RESULTS, VCC);
            }
            Unit::Smem | Unit::Vmem
                if !matches!(op.code(target).format, Format::Flat | Format::Global | Format::Scratch) =>
            {
                (self[Set::WrittenBySalu], self[Set::WrittenByValu]) = (0, 0);
            }
            Unit::Salu | Unit::Branch => {
                verdict = unsettled(self);
                // The scalar ALU waits for the vector ALU by itself.
                let tracked = reads & self[Set::ReadByValu];
                self[Set::WrittenByValu] &=
                    if tracked & !VCC != 0 { VCC } else { !0 } & if tracked & VCC != 0 { !VCC } else { !0 };
                self[Set::WrittenByValu] &= !(writes & VCC);
                self[Set::WrittenBySalu] |= writes;
                if op == Op::s_swappc_b64 {
                    *self = ScalarHazards::after_unknown_code();
                }
            }
            unit if unit.is_valu() => {
                verdict = unsettled(self).and(refuse(
                    reads & self[Set::WrittenByValu],
                    "reads",
                    " with no va_sdst(0) or va_vcc(0) since it was written",
                ));
                const EVEN: Scalars = Scalars::MAX / 3;
                self[Set::ReadByValu] |= ((reads | reads >> 1) & EVEN) * 3;
                let writes = next.scalar_writes & self[Set::ReadByValu];
                self[Set::WrittenBySalu] &= !(writes & VCC);
                self[Set::WrittenByValu] |= writes;
            }
            _ => {}
        }
        verdict
    }
}
