//! The hazards of gfx11 and later that come from forwarding results inside the vector ALU.

use smallvec::SmallVec;
use wavesmith_isa::hazards::{drains_valu_results, partial_forwarding, trans_use};
use wavesmith_isa::{DepCounters, Feature, Format, Inst, Op, OpFlags, Reg, RegRange, Target, Type, Unit};

use super::{ALLOCATED, Cure, VCC, all_bits, leaves, scalar_bits};

/// A recent result of the vector ALU.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Written {
    regs: RegRange,
    unit: Unit,
    /// How many vector, transcendental and EXEC-writing instructions have come since.
    valus: u8,
    transcendentals: u8,
    exec_writes: u8,
}

impl Written {
    #[inline]
    fn is_among(&self, reads: &[RegRange]) -> bool {
        reads.iter().any(|regs| regs.overlaps(self.regs))
    }

    fn is_last_matrix(&self) -> bool {
        self.unit == Unit::Matrix && self.valus == 0
    }
}

#[derive(Clone, Debug, Default)]
pub struct Recent {
    results: SmallVec<[Written; 6]>,
    /// Further results, which no write to EXEC has followed yet and which are kept apart so that they need no aging.
    /// Each is at its instruction's count of `valus`, modulo the length.
    plain: [RegRange; FORWARDING_REACH as usize + 1],
    valus: usize,
    /// The SGPRs that the vector ALU may still be reading as lane masks.
    masks: u128,
    /// Those that the scalar and the vector ALU have overwritten since.
    overwritten: [u128; 2],
    /// A memory instruction may not have read its VGPRs yet.
    follows_memory: bool,
}

const FORWARDING_REACH: u8 = partial_forwarding::BETWEEN_WRITES + 1 + partial_forwarding::BEFORE_READ;

impl Recent {
    fn all_results(&self) -> impl Iterator<Item = Written> + Clone {
        let plain = (0..=FORWARDING_REACH).map(|valus| {
            let regs = self.plain[self.valus.wrapping_sub(valus.into()) % self.plain.len()];
            Written { regs, unit: Unit::Valu, valus, transcendentals: 0, exec_writes: 0 }
        });
        self.results.iter().copied().chain(plain.filter(|result| result.regs.dwords != 0))
    }

    #[inline]
    pub fn step(&mut self, inst: &Inst, reads: &[RegRange], writes: &[RegRange], target: &Target, cure: &mut Cure) {
        let (unit, is_wave64) = (inst.op.unit(), !target.is_wave32());
        if leaves(inst) || unit.is_valu() && self.results.iter().any(|result| result.is_among(reads)) {
            self.cure_results(inst, reads, target, cure);
        }
        if cure.counters.includes(DepCounters::VALU_RESULTS) || !unit.is_valu() && drains_valu_results(inst, target) {
            self.results.retain(|result| result.is_last_matrix());
            self.plain = Default::default();
        }
        // Whatever last touched the register that a parameter load writes, this is enough.
        if self.follows_memory && inst.op.code(target).format == Format::Ldsdir && target.has(Feature::LdsDirectHazard)
        {
            cure.counters = cure.counters & DepCounters::MEMORY_SOURCES;
        }
        self.follows_memory = match inst.op.code(target).format {
            Format::Ldsdir => false,
            _ => matches!(unit, Unit::Vmem | Unit::Lds) || self.follows_memory && !unit.is_valu(),
        };
        if unit.is_valu() {
            if !self.results.is_empty() {
                self.age(unit == Unit::Transcendental, is_wave64);
            }
            self.valus += 1;
            let newest = self.valus % self.plain.len();
            self.plain[newest].dwords = 0;
            let is_tracked = match unit {
                Unit::Transcendental if target.has(Feature::TransUseHazard) => true,
                Unit::Matrix if target.has(Feature::WmmaOverlapHazard) => true,
                _ => is_wave64 && target.has(Feature::PartialForwardingHazard),
            };
            for &regs in writes.iter().filter(|regs| is_tracked && regs.first.is_vgpr()) {
                // Only the last write to a register is forwarded. A swap's two writes may not be at one time.
                if inst.op != Op::v_swap_b32 && !self.results.is_empty() {
                    self.results
                        .retain(|older| older.exec_writes == 0 || (older.regs, older.unit) != (regs, Unit::Valu));
                }
                if unit == Unit::Valu && self.plain[newest].dwords == 0 {
                    self.plain[newest] = regs;
                } else {
                    self.results.push(Written { regs, unit, valus: 0, transcendentals: 0, exec_writes: 0 });
                }
            }
        } else if is_wave64 && writes.iter().any(|regs| regs.first.0 & !1 == Reg::EXEC.0) {
            self.note_exec_write();
        }
        if is_wave64 && target.has(Feature::MaskWriteHazard) {
            self.track_masks(inst, reads, writes, cure);
        }
    }

    #[inline(never)]
    fn note_exec_write(&mut self) {
        let followed =
            |result: Written| Written { exec_writes: (result.exec_writes + 1).min(FORWARDING_REACH), ..result };
        (self.results, self.plain) = (self.all_results().map(followed).collect(), Default::default());
    }

    #[inline(never)]
    fn cure_results(&self, inst: &Inst, reads: &[RegRange], target: &Target, cure: &mut Cure) {
        let unit = inst.op.unit();
        let read = self.all_results().filter(|result| result.is_among(reads));
        let is_fresh_transcendental = |result: Written| {
            result.unit == Unit::Transcendental
                && result.valus <= trans_use::VALU_REACH
                && result.transcendentals <= trans_use::TRANS_REACH
        };
        let straddles_exec_write = |later: Written| {
            later.valus <= partial_forwarding::BEFORE_READ
                && read
                    .clone()
                    .any(|earlier| earlier.exec_writes > later.exec_writes || earlier.exec_writes == FORWARDING_REACH)
        };
        let drains = if leaves(inst) {
            self.all_results().any(|result| result.unit != Unit::Valu || !target.is_wave32())
        } else {
            read.clone().any(|result| is_fresh_transcendental(result) || straddles_exec_write(result))
        };
        if unit == Unit::Matrix {
            let factors = &reads[..if inst.op.info().tied().is_some() { 3 } else { 2 }];
            cure.has_nop = self.results.iter().any(|result| result.is_last_matrix() && result.is_among(factors));
        }
        if drains {
            cure.counters = cure.counters & DepCounters::VALU_RESULTS;
        }
    }

    fn age(&mut self, is_transcendental: bool, is_wave64: bool) {
        let (results, mut kept) = (self.results.as_mut_slice(), 0);
        for index in 0..results.len() {
            let old = results[index];
            let reach = if is_wave64 {
                FORWARDING_REACH
            } else {
                trans_use::VALU_REACH * u8::from(old.unit == Unit::Transcendental)
            };
            results[kept] = Written {
                valus: old.valus + 1,
                transcendentals: old.transcendentals + u8::from(is_transcendental && old.unit == Unit::Transcendental),
                ..old
            };
            kept += usize::from(old.valus < reach);
        }
        self.results.truncate(kept);
    }

    fn track_masks(&mut self, inst: &Inst, reads: &[RegRange], writes: &[RegRange], cure: &mut Cure) {
        let info = inst.op.info();
        let is_alu = info.unit.is_valu() || info.unit == Unit::Salu;
        let exposed = match () {
            () if self.overwritten == [0; 2] => 0,
            () if leaves(inst) => ALLOCATED,
            () if is_alu => all_bits(reads) & ALLOCATED,
            () => 0,
        };
        let cures = [
            (0, ALLOCATED, DepCounters::SALU_RESULTS),
            (1, VCC, DepCounters::VALU_VCC_RESULTS),
            (1, !VCC, DepCounters::VALU_SGPR_RESULTS),
        ];
        for (writer, registers, wait) in cures.into_iter().filter(|_| exposed != 0) {
            if self.overwritten[writer] & registers & exposed != 0 {
                cure.counters = cure.counters & wait;
                self.overwritten[writer] &= !registers;
            }
        }
        let writes = all_bits(writes);
        if is_alu && writes & self.masks != 0 {
            self.overwritten[usize::from(info.unit.is_valu())] |= writes & ALLOCATED;
        }
        self.masks &= !writes;
        if info.unit.is_valu() && (info.shape.has_mask_source() || info.has(OpFlags::READS_VCC)) {
            let named =
                info.srcs().iter().zip(inst.srcs).filter(|(spec, _)| spec.ty == Type::Mask).map(|(_, src)| src.reg());
            named
                .chain(info.has(OpFlags::READS_VCC).then_some(Reg::VCC))
                .for_each(|reg| self.masks |= scalar_bits(RegRange::new(reg, 2)) & ALLOCATED);
        }
    }

    /// Takes in what another path has done, and says whether that is anything new.
    pub fn merge(&mut self, other: &Self) -> bool {
        let before = (self.results.len(), self.masks, self.overwritten, self.follows_memory);
        for result in other.all_results() {
            if self.all_results().all(|known| known != result) {
                self.results.push(result);
            }
        }
        self.masks |= other.masks;
        self.follows_memory |= other.follows_memory;
        self.overwritten = [0, 1].map(|writer| self.overwritten[writer] | other.overwritten[writer]);
        before != (self.results.len(), self.masks, self.overwritten, self.follows_memory)
    }
}
