//! Which registers of each bank a function may use, owes to its caller, and can count on across its calls.

use wavesmith_ir::CallingConvention;
use wavesmith_isa::{Feature, Reg};

use super::SPARE_SGPRS;
use crate::abi::{Clobbers, FIRST_CHAIN_VGPR, FRAME_POINTER, LIVE_LANES, STACK_POINTER, preserved_regs};
use crate::error::{Problem, Result};
use crate::lower::Setting;
use crate::mir::{Bank, Function, Kind, Operand, Role};
use crate::regalloc::{self, Allocation, Budget, Liveness, RegSet};

pub struct Budgets<'a> {
    pub setting: &'a Setting<'a>,
    pub liveness: Liveness,
    pub by_callees: Option<Clobbers>,
}

/// Whether a convention, or the programmer, has chosen an instruction's fixed registers.
pub fn is_conventional(kind: Kind) -> bool {
    matches!(kind, Kind::Entry | Kind::Call | Kind::Jump | Kind::Return | Kind::Assembly(_))
}

/// The registers of one bank that some kinds of instruction name.
pub fn fixed_regs(func: &Function, bank: Bank, counts: fn(Kind) -> bool) -> RegSet {
    let insts = func.insts.iter().filter(|inst| inst.roles.contains(Role::FIXED) && counts(inst.kind));
    let operands =
        insts.flat_map(|inst| func.operands(inst)).filter(|operand| operand.role.contains(Role::FIXED | bank.flag()));
    let run = |operand: &Operand| RegSet::range(operand.reg.number()..operand.reg.number() + u16::from(operand.len));
    operands.filter(|operand| operand.reg.is_some()).fold(RegSet::EMPTY, |set, operand| set | run(operand))
}

pub fn too_many(resource: &'static str, at_least: u32, limit: u32) -> Problem {
    Problem::OverLimit { resource, needed: at_least.max(limit + 1).into(), limit: limit.into() }
}

impl Budgets<'_> {
    /// Those that the caller wants back.
    pub fn owed(&self, bank: Bank) -> RegSet {
        match self.setting.function.convention {
            CallingConvention::ChainPreserve if bank == Bank::Vgpr => RegSet::range(FIRST_CHAIN_VGPR..256),
            _ if self.setting.is_entry() => RegSet::EMPTY,
            convention => preserved_regs(convention == CallingConvention::Gfx, bank, self.setting.target),
        }
    }

    /// Those that none of its calls overwrites.
    pub fn surviving(&self, bank: Bank) -> RegSet {
        let untouched = match (self.by_callees, bank) {
            (Some([sgprs, _]), Bank::Sgpr) => RegSet::below(Reg::VCC.0) - sgprs,
            (Some([_, vgprs]), Bank::Vgpr | Bank::Whole) => RegSet::range(0..256) - vgprs,
            _ => RegSet::EMPTY,
        };
        let preserved = |is_graphics| preserved_regs(is_graphics, bank, self.setting.target);
        untouched | preserved(false) & preserved(self.setting.usage().has_graphics_calls)
    }

    /// For a function that may use `all`, and the first `roomy_count` of those at no cost.
    pub fn budget(&self, bank: Bank, all: RegSet, roomy_count: u32) -> Budget {
        let (target, preserved) = (self.setting.target, self.surviving(bank));
        let tight = (all - self.owed(bank)).lowest(self.liveness.peak(bank).min(RegSet::CAPACITY.into()) as u16);
        let across_calls = if self.setting.usage().has_calls { all & preserved } else { RegSet::EMPTY };
        Budget {
            tight,
            roomy: tight | all & RegSet::below(roomy_count as u16) | across_calls,
            all,
            preserved,
            aligns_tuples: target.vgpr_alignment(2) > 1,
            avoids_sources: target.may_replay(),
            avoids_last_mask: bank == Bank::Sgpr && target.has(Feature::MaskWriteHazard) && !target.is_wave32(),
            pairs_results: bank == Bank::Vgpr && target.has(Feature::DualIssue) && target.is_wave32(),
        }
    }

    /// Also gives those that must be saved for the caller.
    pub fn allocate_sgprs(&self, func: &mut Function) -> Result<(Allocation, Vec<Reg>)> {
        let (setting, addressable) = (self.setting, self.setting.target.addressable_sgprs());
        let stack_regs = RegSet::range(STACK_POINTER.0..FRAME_POINTER.0 + 1);
        let mut all = RegSet::below(setting.options.stress.max_sgprs.unwrap_or(u32::MAX).min(addressable) as u16);
        all |= fixed_regs(func, Bank::Sgpr, is_conventional) & RegSet::below(Reg::VCC.0);
        all -= RegSet::range(SPARE_SGPRS.0..SPARE_SGPRS.0 + 4);
        let resource = setting.entry.scratch_resource;
        if resource.is_some() {
            all -= RegSet::range(resource.0..resource.0 + 4);
        }
        if func.start.tracks_live_lanes {
            all -= RegSet::range(LIVE_LANES.0..LIVE_LANES.0 + 2);
        }
        if !setting.is_entry() || setting.moves_stack_pointer() {
            all -= stack_regs;
        }
        let budget = self.budget(Bank::Sgpr, all, setting.roomy_sgprs());
        let sgprs = regalloc::allocate(func, &self.liveness, Bank::Sgpr, budget)
            .map_err(|lack| too_many("SGPRs at once", lack.needed, all.count().into()))?;
        let mut changed = sgprs.used;
        if setting.usage().has_calls {
            changed |= RegSet::below(addressable as u16) - budget.preserved - stack_regs;
        }
        if setting.moves_stack_pointer() {
            changed.insert(FRAME_POINTER.0);
        }
        Ok((sgprs, (changed & self.owed(Bank::Sgpr)).iter().map(Reg::sgpr).collect()))
    }

    /// `limit` is that of a shared file as a whole, and `most` that of the AGPRs alone.
    pub fn allocate_agprs(&self, func: &mut Function, limit: u32, most: u32) -> Result<Allocation> {
        let peak = self.liveness.peak(Bank::Agpr);
        if peak == 0 {
            return Ok(Allocation::default());
        }
        // One accumulator must fit, and the VGPRs get at least half of a shared file that is too small for both.
        let is_shared = self.setting.target.has(Feature::UnifiedVgprs);
        let for_vgprs = if is_shared { (self.liveness.peak(Bank::Vgpr) + 8).min(limit / 2) } else { 0 };
        let all =
            RegSet::below((limit - for_vgprs).min(most).max(32) as u16) | fixed_regs(func, Bank::Agpr, is_conventional);
        regalloc::allocate(func, &self.liveness, Bank::Agpr, self.budget(Bank::Agpr, all, peak))
            .map_err(|lack| too_many("AGPRs at once", lack.needed, all.count().into()))
    }
}
