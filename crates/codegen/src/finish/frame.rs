//! Allocates each bank, shares the VGPRs out among their uses, and lays out the stack frame.
//!
//! The frame holds, from its base up: incoming stack arguments, variables, spilled VGPRs, the VGPRs that the caller
//! wants back, and the old contents of the VGPRs whose lanes hold SGPRs.

use wavesmith_isa::{Feature, Inst, Op, Reg};

use super::budgets::{Budgets, fixed_regs, is_conventional, too_many};
use crate::Resources;
use crate::abi::{Clobbers, RETURN_ADDRESS, STACK_ALIGN};
use crate::error::Result;
use crate::lower::Setting;
use crate::mir::{Bank, Function, Kind};
use crate::regalloc::{self, Allocation, Budget, Liveness, Place, RegSet};

/// Four SGPRs that no convention preserves or passes anything in, kept for the code that is added after allocation.
pub const SPARE_SGPRS: Reg = Reg::sgpr(44);

/// For moves between slots and AGPRs.
const SPARE_VGPRS: u16 = 2;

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

    /// What the finished function needs, without its callees. Code added after allocation names SGPRs below `added_sgprs`.
    pub fn resources(&self, setting: &Setting, insts: &[Inst], added_sgprs: u16) -> Resources {
        let numbered = self.sgprs.used & RegSet::below(Reg::VCC.0);
        let saved_sgprs = self.saved_sgprs.last().map_or(0, |last| last.number() + 1);
        let mut vgprs = self.used_vgprs().end().max(setting.shader.vgprs).max(1);
        if setting.entry.item_ids_are_apart {
            vgprs = vgprs.max(setting.usage().last_item_id() as u16 + 1);
        }
        let shifts_by_last = |inst: &Inst| {
            matches!(inst.op, Op::v_lshlrev_b64 | Op::v_lshrrev_b64 | Op::v_ashrrev_i64)
                && inst.srcs[0].reg() == Reg::vgpr(vgprs - 1)
        };
        vgprs += u16::from(
            setting.target.has(Feature::SuspectedShiftAmountBug)
                && vgprs.is_multiple_of(8)
                && insts.iter().any(shifts_by_last),
        );
        Resources {
            vgprs: vgprs.into(),
            agprs: self.agpr_count().into(),
            sgprs: numbered.end().max(saved_sgprs).max(added_sgprs).into(),
            uses_vcc: self.sgprs.used != numbered,
            lds_bytes: 0,
            stack_bytes: self.frame_bytes,
            has_dynamic_stack: setting.usage().has_dynamic_stack,
            spilled_vgprs: self.vgprs.spilled.len() as u32,
            spilled_sgprs: self.sgprs.spilled.len() as u32,
        }
    }

    pub fn agpr_count(&self) -> u16 {
        self.slot_agprs.last().map_or(0, |last| last.number() + 1).max(self.agprs.used.end())
    }

    /// Those that are written in inactive lanes too.
    pub fn whole_vgprs(&self) -> impl Iterator<Item = Reg> {
        self.lane_vgprs.iter().copied().chain(self.whole.used.iter().map(Reg::vgpr))
    }
}

pub fn allocate(
    func: &mut Function,
    setting: &Setting,
    by_callees: Option<Clobbers>,
    variable_bytes: u32,
) -> Result<Allocated> {
    let (target, usage, stress) = (setting.target, setting.usage(), &setting.options.stress);
    let budgets = Budgets { liveness: Liveness::new(func), setting, by_callees };
    let liveness = &budgets.liveness;
    let (sgprs, saved_sgprs) = budgets.allocate_sgprs(func)?;

    // The reserved VGPRs are kept out at the top, and afterwards take the lowest that turned out to be free.
    let lane_count = (sgprs.slots + saved_sgprs.len() as u32).div_ceil(target.wave_size()) as u16;
    let fixed = fixed_regs(func, Bank::Vgpr, is_conventional);
    let mut limit = setting.attributes.max_vgprs.min(stress.max_vgprs.unwrap_or(u32::MAX));
    let is_shared = target.has(Feature::UnifiedVgprs);
    let (most_vgprs, most_agprs) = match is_shared && (usage.has_calls || !setting.function.convention.is_entry()) {
        true => setting.attributes.split_across_calls(target),
        false => (target.addressable_vgprs(), target.addressable_agprs()),
    };
    let agprs = budgets.allocate_agprs(func, limit, most_agprs)?;
    let total = limit;
    limit = most_vgprs.min(if is_shared { limit.saturating_sub(agprs.used.end().into()) & !3 } else { limit });
    // Below the count that costs any occupancy, the spare registers come on top of a limit.
    let free_of_charge =
        target.max_vector_registers_for_waves(target.max_waves()).min(limit + u32::from(SPARE_VGPRS)).min(most_vgprs);
    let mut usable =
        RegSet::below(if stress.max_vgprs.is_some() { limit } else { limit.max(free_of_charge) } as u16) | fixed;
    if usage.has_calls {
        usable |=
            (budgets.surviving(Bank::Vgpr) - fixed).lowest(lane_count + 2 * liveness.peak(Bank::Whole).min(64) as u16);
    }
    let mut for_lanes = (if usage.has_calls { usable & budgets.surviving(Bank::Vgpr) } else { usable }) - fixed;
    let mut whole = Allocation::default();
    if liveness.peak(Bank::Whole) > 0 {
        let all = for_lanes.lowest(for_lanes.count().saturating_sub(lane_count));
        let budget = Budget { preserved: all, ..budgets.budget(Bank::Whole, all, limit) };
        let allocation = regalloc::allocate(func, liveness, Bank::Whole, budget).ok();
        whole = allocation
            .filter(|whole| whole.slots == 0)
            .ok_or_else(|| too_many("VGPRs for whole waves", liveness.peak(Bank::Whole), all.count().into()))?;
        (usable, for_lanes) = (usable - whole.used, for_lanes - whole.used);
    }
    let highest = |set: RegSet, count: u16| set - set.lowest(set.count().saturating_sub(count));
    let mut all = usable - highest(for_lanes, lane_count);
    all -= highest(all - fixed, SPARE_VGPRS);
    let agpr_share = if is_shared { u32::from(agprs.used.end()) } else { 0 };
    let reserved = u32::from(lane_count + whole.used.count());
    let too_few = |used: u32| too_many("VGPRs at once", used + reserved + u32::from(SPARE_VGPRS), limit);
    let needed = liveness.peak(Bank::Vgpr) + reserved + agpr_share;
    let roomy = setting
        .vgprs_at_same_occupancy(needed)
        .max(target.max_vector_registers_for_waves(target.waves_for_vgprs(needed)));
    let roomy = roomy.saturating_sub(u32::from(lane_count) + agpr_share).min(limit);
    let vgprs = regalloc::allocate(func, liveness, Bank::Vgpr, budgets.budget(Bank::Vgpr, all, roomy));
    let vgprs = vgprs.map_err(|lack| too_few(lack.needed))?;
    let lanes = (for_lanes - vgprs.used).lowest(lane_count);
    let needs_spare = !agprs.moves.is_empty()
        || agprs.used != RegSet::EMPTY && !is_shared
        || vgprs.moves.iter().any(|step| matches!(step.to, Place::Slot(_)) && step.phase != regalloc::Phase::After);
    let spare = (usable - vgprs.used - lanes).lowest(if needs_spare { SPARE_VGPRS } else { 0 });
    if lanes.count() < lane_count || needs_spare && spare.count() < SPARE_VGPRS {
        return Err(too_few(vgprs.used.count().into()));
    }
    let saved = ((vgprs.used | spare) & budgets.owed(Bank::Vgpr))
        - fixed_regs(func, Bank::Vgpr, |kind| matches!(kind, Kind::Return | Kind::Jump));

    // The first slots are in whatever AGPRs are left. A call may overwrite those, and a caller may want them back.
    let vgpr_share =
        if is_shared { u32::from((vgprs.used | whole.used | lanes | spare).end()).next_multiple_of(4) } else { 0 };
    let free_agprs =
        RegSet::below(total.saturating_sub(vgpr_share).min(most_agprs) as u16) - agprs.used - budgets.owed(Bank::Agpr);
    let slot_agprs = free_agprs.lowest(if usage.has_calls { 0 } else { vgprs.slots.min(256) as u16 });
    let saved_agprs = agprs.used & budgets.owed(Bank::Agpr);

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
