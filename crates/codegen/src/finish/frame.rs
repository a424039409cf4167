//! Shares out a function's registers, allocates both banks, and lays out its stack frame.
//!
//! The frame holds, from its base up: incoming stack arguments, variables, spilled VGPRs, the VGPRs that the caller
//! wants back, and the old contents of the VGPRs whose lanes hold SGPRs.

use wavesmith_ir::CallingConvention;
use wavesmith_isa::{Feature, Reg};

use crate::abi::{
    Clobbers, FIRST_CHAIN_VGPR, FRAME_POINTER, LIVE_LANES, RETURN_ADDRESS, STACK_ALIGN, STACK_POINTER, preserved_regs,
};
use crate::error::{Problem, Result};
use crate::lower::Setting;
use crate::mir::{Bank, Function, Kind, Operand, Role};
use crate::regalloc::{self, Allocation, Budget, Liveness, Place, RegSet};

/// Four SGPRs that no convention preserves or passes anything in, kept for the code that is added after allocation.
pub const SPARE_SGPRS: Reg = Reg::sgpr(44);

pub struct Allocated {
    pub sgprs: Allocation,
    pub vgprs: Allocation,
    pub whole: Allocation,
    pub agprs: Allocation,
    /// Their lanes hold spilled SGPRs, and then the saved ones.
    pub lane_vgprs: Vec<Reg>,
    /// They are the first slots for spilled VGPRs.
    pub slot_agprs: Vec<Reg>,
    /// For moves between slots.
    pub spare_vgprs: Vec<Reg>,
    pub saved_sgprs: Vec<Reg>,
    pub saved_vgprs: Vec<Reg>,
    pub spill_offset: u32,
    pub save_offset: u32,
    pub frame_bytes: u32,
}

impl Allocated {
    pub fn used_vgprs(&self) -> RegSet {
        self.vgprs.used | self.whole_vgprs().chain(self.spare_vgprs.iter().copied()).map(Reg::number).collect()
    }

    /// What the function overwrites, given what its callees do.
    pub fn clobbers(&self, [sgprs, vgprs]: Clobbers) -> Clobbers {
        let added =
            RegSet::range(SPARE_SGPRS.0..SPARE_SGPRS.0 + 4) | RegSet::range(RETURN_ADDRESS.0..RETURN_ADDRESS.0 + 2);
        [sgprs | self.sgprs.used | added, vgprs | self.used_vgprs()]
    }

    pub fn agpr_count(&self) -> u16 {
        self.slot_agprs.last().map_or(0, |last| last.number() + 1).max(self.agprs.used.end())
    }

    /// Those that are written in inactive lanes too.
    pub fn whole_vgprs(&self) -> impl Iterator<Item = Reg> {
        self.lane_vgprs.iter().copied().chain(self.whole.used.iter().map(Reg::vgpr))
    }
}

/// The registers of one bank that a convention names somewhere in the function.
fn fixed_regs(func: &Function, bank: Bank, counts: fn(Kind) -> bool) -> RegSet {
    let insts = func.insts.iter().filter(|inst| inst.roles.contains(Role::FIXED) && counts(inst.kind));
    let operands =
        insts.flat_map(|inst| func.operands(inst)).filter(|operand| operand.role.contains(Role::FIXED | bank.flag()));
    let run = |operand: &Operand| RegSet::range(operand.reg.number()..operand.reg.number() + u16::from(operand.len));
    operands.filter(|operand| operand.reg.is_some()).fold(RegSet::EMPTY, |set, operand| set | run(operand))
}

fn too_many(resource: &'static str, at_least: u32, limit: u32) -> Problem {
    Problem::OverLimit { resource, needed: at_least.max(limit + 1).into(), limit: limit.into() }
}

pub fn allocate(
    func: &mut Function,
    setting: &Setting,
    by_callees: Option<Clobbers>,
    variable_bytes: u32,
) -> Result<Allocated> {
    let (target, usage, stress) = (setting.target, setting.usage(), &setting.options.stress);
    let liveness = Liveness::new(func);
    let owed = |bank: Bank| match setting.function.convention {
        CallingConvention::ChainPreserve if bank == Bank::Vgpr => RegSet::range(FIRST_CHAIN_VGPR..256),
        _ if setting.is_entry() => RegSet::EMPTY,
        convention => preserved_regs(convention == CallingConvention::Gfx, bank),
    };
    let surviving = |bank: Bank| {
        let untouched = match (by_callees, bank) {
            (Some([sgprs, _]), Bank::Sgpr) => RegSet::below(Reg::VCC.0) - sgprs,
            (Some([_, vgprs]), Bank::Vgpr | Bank::Whole) => RegSet::range(0..256) - vgprs,
            _ => RegSet::EMPTY,
        };
        untouched | preserved_regs(false, bank) & preserved_regs(usage.has_graphics_calls, bank)
    };
    let budget = |bank: Bank, all: RegSet, roomy_count: u32| {
        let tight = (all - owed(bank)).lowest(liveness.peak(bank).min(RegSet::CAPACITY.into()) as u16);
        let roomy = tight
            | all & RegSet::below(roomy_count as u16)
            | if usage.has_calls { all & surviving(bank) } else { RegSet::EMPTY };
        Budget {
            tight,
            roomy,
            all,
            preserved: surviving(bank),
            aligns_tuples: target.vgpr_alignment(2) > 1,
            avoids_sources: target.may_replay(),
            avoids_last_mask: bank == Bank::Sgpr && target.has(Feature::MaskWriteHazard) && !target.is_wave32(),
            pairs_results: bank == Bank::Vgpr && target.has(Feature::DualIssue) && target.is_wave32(),
        }
    };
    let conventional =
        |kind: Kind| matches!(kind, Kind::Entry | Kind::Call | Kind::Jump | Kind::Return | Kind::Assembly(_));

    let mut all = RegSet::below(stress.max_sgprs.unwrap_or(u32::MAX).min(target.addressable_sgprs()) as u16);
    all |= fixed_regs(func, Bank::Sgpr, conventional) & RegSet::below(Reg::VCC.0);
    all -= RegSet::range(SPARE_SGPRS.0..SPARE_SGPRS.0 + 4);
    let resource = setting.entry.scratch_resource;
    if resource.is_some() {
        all -= RegSet::range(resource.0..resource.0 + 4);
    }
    if func.start.tracks_live_lanes {
        all -= RegSet::range(LIVE_LANES.0..LIVE_LANES.0 + 2);
    }
    if !setting.is_entry() || setting.moves_stack_pointer() {
        all -= RegSet::range(STACK_POINTER.0..FRAME_POINTER.0 + 1);
    }
    let sgprs = regalloc::allocate(func, &liveness, Bank::Sgpr, budget(Bank::Sgpr, all, setting.roomy_sgprs()));
    let sgprs = sgprs.map_err(|lack| too_many("SGPRs at once", lack.needed, all.count().into()))?;
    let mut changed = sgprs.used;
    if usage.has_calls {
        changed |= RegSet::below(target.addressable_sgprs() as u16)
            - surviving(Bank::Sgpr)
            - RegSet::range(STACK_POINTER.0..FRAME_POINTER.0 + 1);
    }
    if setting.moves_stack_pointer() {
        changed.insert(FRAME_POINTER.0);
    }
    let saved_sgprs: Vec<Reg> = (changed & owed(Bank::Sgpr)).iter().map(Reg::sgpr).collect();

    // The reserved VGPRs are kept out at the top, and afterwards take the lowest that turned out to be free.
    let lane_count = (sgprs.slots + saved_sgprs.len() as u32).div_ceil(target.wave_size()) as u16;
    let fixed = fixed_regs(func, Bank::Vgpr, conventional);
    let mut limit = setting.attributes.max_vgprs.min(stress.max_vgprs.unwrap_or(u32::MAX));
    let is_shared = target.has(Feature::UnifiedVgprs);
    let (most_vgprs, most_agprs) = match is_shared && (usage.has_calls || !setting.function.convention.is_entry()) {
        true => setting.attributes.split_across_calls(target),
        false => (target.addressable_vgprs(), target.addressable_agprs()),
    };
    let mut agprs = Allocation::default();
    if liveness.peak(Bank::Agpr) > 0 {
        // One accumulator must fit, and the VGPRs get at least half of a shared file that is too small for both.
        let for_vgprs = if is_shared { (liveness.peak(Bank::Vgpr) + 8).min(limit / 2) } else { 0 };
        let all = RegSet::below((limit - for_vgprs).min(most_agprs).max(32) as u16)
            | fixed_regs(func, Bank::Agpr, conventional);
        agprs = regalloc::allocate(func, &liveness, Bank::Agpr, budget(Bank::Agpr, all, liveness.peak(Bank::Agpr)))
            .map_err(|lack| too_many("AGPRs at once", lack.needed, all.count().into()))?;
    }
    let total = limit;
    limit = most_vgprs.min(if is_shared { limit.saturating_sub(agprs.used.end().into()) & !3 } else { limit });
    // Below the count that costs any occupancy, the spare registers come on top of a limit.
    let free_of_charge = target.max_vector_registers_for_waves(target.max_waves()).min(limit + 2).min(most_vgprs);
    let mut usable =
        RegSet::below(if stress.max_vgprs.is_some() { limit } else { limit.max(free_of_charge) } as u16) | fixed;
    if usage.has_calls {
        usable |= (surviving(Bank::Vgpr) - fixed).lowest(lane_count + 2 * liveness.peak(Bank::Whole).min(64) as u16);
    }
    let mut for_lanes = (if usage.has_calls { usable & surviving(Bank::Vgpr) } else { usable }) - fixed;
    let mut whole = Allocation::default();
    if liveness.peak(Bank::Whole) > 0 {
        let all = for_lanes.lowest(for_lanes.count().saturating_sub(lane_count));
        let budget = Budget { preserved: all, ..budget(Bank::Whole, all, limit) };
        let allocation = regalloc::allocate(func, &liveness, Bank::Whole, budget).ok();
        whole = allocation
            .filter(|whole| whole.slots == 0)
            .ok_or_else(|| too_many("VGPRs for whole waves", liveness.peak(Bank::Whole), all.count().into()))?;
        (usable, for_lanes) = (usable - whole.used, for_lanes - whole.used);
    }
    let highest = |set: RegSet, count: u16| set - set.lowest(set.count().saturating_sub(count));
    let mut all = usable - highest(for_lanes, lane_count);
    all -= highest(all - fixed, 2);
    let agpr_share = if is_shared { u32::from(agprs.used.end()) } else { 0 };
    let needed = liveness.peak(Bank::Vgpr) + u32::from(lane_count + whole.used.count()) + agpr_share;
    let roomy = setting
        .vgprs_at_same_occupancy(needed)
        .max(target.max_vector_registers_for_waves(target.waves_for_vgprs(needed)));
    let roomy = roomy.saturating_sub(u32::from(lane_count) + agpr_share).min(limit);
    let vgprs = regalloc::allocate(func, &liveness, Bank::Vgpr, budget(Bank::Vgpr, all, roomy));
    let vgprs = vgprs.map_err(|lack| {
        too_many("VGPRs at once", lack.needed + u32::from(lane_count + whole.used.count()) + 2, limit)
    })?;
    let lanes = (for_lanes - vgprs.used).lowest(lane_count);
    let needs_spare = !agprs.moves.is_empty()
        || agprs.used != RegSet::EMPTY && !is_shared
        || vgprs.moves.iter().any(|step| matches!(step.to, Place::Slot(_)) && step.phase != regalloc::Phase::After);
    let spare = (usable - vgprs.used - lanes).lowest(if needs_spare { 2 } else { 0 });
    if lanes.count() < lane_count || needs_spare && spare.count() < 2 {
        return Err(too_many(
            "VGPRs at once",
            u32::from(vgprs.used.count() + lane_count + whole.used.count()) + 2,
            limit,
        ));
    }
    let saved = ((vgprs.used | spare) & owed(Bank::Vgpr))
        - fixed_regs(func, Bank::Vgpr, |kind| matches!(kind, Kind::Return | Kind::Jump));

    // The first slots are in whatever AGPRs are left. A call may overwrite those, and a caller may want them back.
    let vgpr_share =
        if is_shared { u32::from((vgprs.used | whole.used | lanes | spare).end()).next_multiple_of(4) } else { 0 };
    let free_agprs =
        RegSet::below(total.saturating_sub(vgpr_share).min(most_agprs) as u16) - agprs.used - owed(Bank::Agpr);
    let slot_agprs = free_agprs.lowest(if usage.has_calls { 0 } else { vgprs.slots.min(256) as u16 });
    let saved_agprs = agprs.used & owed(Bank::Agpr);

    let spill_offset = variable_bytes.next_multiple_of(4);
    let save_offset = spill_offset + 4 * (vgprs.slots - u32::from(slot_agprs.count()) + agprs.slots);
    let whole_count = if setting.function.convention.is_entry() { 0 } else { lane_count + whole.used.count() };
    let end = save_offset + 4 * u32::from(saved.count() + saved_agprs.count() + whole_count);
    let regs = |set: RegSet| set.iter().map(Reg::vgpr).collect();
    Ok(Allocated {
        sgprs,
        vgprs,
        whole,
        agprs,
        slot_agprs: slot_agprs.iter().map(Reg::agpr).collect(),
        lane_vgprs: regs(lanes),
        spare_vgprs: regs(spare),
        saved_sgprs,
        saved_vgprs: saved.iter().map(Reg::vgpr).chain(saved_agprs.iter().map(Reg::agpr)).collect(),
        spill_offset,
        save_offset,
        frame_bytes: if setting.moves_stack_pointer() { end.next_multiple_of(STACK_ALIGN) } else { end },
    })
}
