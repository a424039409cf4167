//! The hazards on scalar registers of RDNA1 and RDNA4, and RDNA1's between LDS and memory.

use wavesmith_isa::{Counter, DepCounters, Feature, Format, Inst, Op, OpFlags, Reg, RegRange, Target, Unit};

use super::{ALLOCATED, Cure, VCC, all_bits, leaves};

const EXEC: u128 = 3 << Reg::EXEC.0;
const EVEN: u128 = u128::MAX / 3;

/// The last LDS or memory access, and whether a branch has come since.
const AFTER_LDS: u8 = 1;
const AFTER_MEMORY: u8 = 2;
const BRANCHED: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Recent {
    /// RDNA4: the pairs that the vector ALU has read, and of those the registers that each ALU has written since.
    read_pairs: u128,
    scalar_writes: u128,
    vector_writes: u128,
    /// RDNA1: what vector and scalar memory instructions may still have to read.
    memory_sources: u128,
    scalar_load_sources: u128,
    has_read_exec: bool,
    accesses: u8,
}

impl Recent {
    pub fn after_unknown_code() -> Self {
        Self { read_pairs: ALLOCATED, accesses: (AFTER_LDS | AFTER_MEMORY) << BRANCHED, ..Self::default() }
    }

    #[inline]
    pub fn step(&mut self, inst: &Inst, reads: &[RegRange], writes: &[RegRange], target: &Target, cure: &mut Cure) {
        let (reads, writes) = (all_bits(reads), all_bits(writes));
        if target.has(Feature::SgprReadHazard) {
            self.sgpr_read(inst, reads & ALLOCATED, writes, target, cure);
        } else {
            self.early_overwrites(inst, reads, writes, target, cure);
            if target.has(Feature::LdsBranchMemoryHazard) {
                self.lds_branch_memory(inst, cure);
            }
        }
    }

    #[inline]
    fn sgpr_read(&mut self, inst: &Inst, reads: u128, writes: u128, target: &Target, cure: &mut Cure) {
        let unit = inst.op.unit();
        if unit == Unit::Smem || matches!(inst.op.code(target).format, Format::Mubuf | Format::Mtbuf | Format::Mimg) {
            (self.scalar_writes, self.vector_writes) = (0, 0);
        }
        let exposed = if leaves(inst) {
            ALLOCATED
        } else if unit.is_valu() {
            reads
        } else {
            0
        };
        if self.scalar_writes & if matches!(unit, Unit::Salu | Unit::Branch) { reads | exposed } else { exposed } != 0 {
            (cure.counters, self.scalar_writes) = (cure.counters & DepCounters::SALU_RESULTS, 0);
        }
        for (registers, wait) in [(VCC, DepCounters::VALU_VCC_RESULTS), (!VCC, DepCounters::VALU_SGPR_RESULTS)] {
            if self.vector_writes & exposed & registers != 0 {
                (cure.counters, self.vector_writes) = (cure.counters & wait, self.vector_writes & !registers);
            }
        }
        if unit.is_valu() {
            let pairs = (reads | reads >> 1) & EVEN;
            self.read_pairs |= pairs | pairs << 1;
            self.vector_writes |= writes & self.read_pairs;
        } else if unit == Unit::Salu {
            self.scalar_writes |= writes & self.read_pairs;
        } else if inst.op == Op::s_swappc_b64 {
            (self.read_pairs, self.scalar_writes) = (ALLOCATED, 0);
        }
    }

    fn early_overwrites(&mut self, inst: &Inst, reads: u128, writes: u128, target: &Target, cure: &mut Cure) {
        let unit = inst.op.unit();
        if unit.is_valu() {
            cure.has_scalar_nop =
                writes & self.scalar_load_sources != 0 && target.has(Feature::ScalarLoadToVectorWriteHazard);
            if writes & EXEC != 0 && self.has_read_exec && target.has(Feature::CmpxExecReadHazard) {
                cure.counters = cure.counters & DepCounters::SALU_RESULTS;
            }
            self.has_read_exec &= writes == 0;
        } else {
            self.has_read_exec |= reads & EXEC != 0;
        }
        let overwrites = matches!(unit, Unit::Salu | Unit::Smem) && writes & self.memory_sources != 0
            || leaves(inst) && self.memory_sources != 0;
        if overwrites {
            cure.counters = cure.counters & DepCounters::MEMORY_SOURCES;
        }
        if overwrites || unit.is_valu() {
            self.memory_sources = 0;
        }
        if unit == Unit::Salu || cure.has_scalar_nop || inst.waits_for(target).get(Counter::Lgkm) == Some(0) {
            self.scalar_load_sources = 0;
        }
        match unit {
            Unit::Vmem | Unit::Lds => self.memory_sources |= reads,
            Unit::Smem => self.scalar_load_sources |= reads,
            _ => {}
        }
    }

    fn lds_branch_memory(&mut self, inst: &Inst, cure: &mut Cure) {
        let (own, other) = match inst.op.unit() {
            Unit::Lds => (AFTER_LDS, AFTER_MEMORY),
            Unit::Vmem if inst.op.has(OpFlags::VIA_LDS) => (AFTER_LDS, AFTER_MEMORY),
            Unit::Vmem => (AFTER_MEMORY, AFTER_LDS),
            _ if inst.op == Op::s_swappc_b64 => return self.accesses = Self::after_unknown_code().accesses,
            Unit::Branch => {
                return self.accesses =
                    (self.accesses | self.accesses << BRANCHED) & (AFTER_LDS | AFTER_MEMORY) << BRANCHED;
            }
            _ => return,
        };
        cure.waits_for_stores = std::mem::replace(&mut self.accesses, own) & other << BRANCHED != 0;
    }

    pub fn merge(&mut self, other: &Self) -> bool {
        let before = *self;
        self.read_pairs |= other.read_pairs;
        self.scalar_writes |= other.scalar_writes;
        self.vector_writes |= other.vector_writes;
        self.memory_sources |= other.memory_sources;
        self.scalar_load_sources |= other.scalar_load_sources;
        self.has_read_exec |= other.has_read_exec;
        self.accesses |= other.accesses;
        before != *self
    }
}
