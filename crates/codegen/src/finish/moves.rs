//! Parallel moves as instructions, spills and reloads included. None of them changes SCC.

use smallvec::SmallVec;
use wavesmith_isa::{Feature, Inst, Mods, Op, Reg, Src, slot};

use super::expand::Expander;
use super::frame::SPARE_SGPRS;
use crate::lir::Space;
use crate::mir::Bank;
use crate::regalloc::{Move, Place};
use crate::select::transfer_instruction;

/// The first two spare SGPRs hold a lane mask or an address while moves run.
const PARKED_SGPR: Reg = SPARE_SGPRS.offset(2);
const STAGING_SGPR: Reg = SPARE_SGPRS.offset(3);

impl Expander<'_> {
    pub(super) fn parallel_moves(&mut self, bank: Bank, moves: &[Move]) {
        if let [only] = moves {
            return self.single_move(bank, only.to, only.from);
        }
        let mut left: SmallVec<[(Place, Place); 16]> = moves.iter().map(|step| (step.to, step.from)).collect();
        while !left.is_empty() {
            let before = left.len();
            let mut next = 0;
            while let Some(&(to, from)) = left.get(next) {
                if to != from && left.iter().any(|&(_, source)| source == to) {
                    next += 1;
                    continue;
                }
                self.single_move(bank, to, from);
                left.remove(next);
            }
            if left.len() < before {
                continue;
            }
            // Only cycles remain. Put one value aside, or exchange two VGPRs.
            let (to, from) = left[0];
            let moved_to = match (bank, to, from) {
                (Bank::Vgpr | Bank::Whole, Place::Reg(first), Place::Reg(second)) => {
                    self.switch_to_lanes_of(bank);
                    self.emit(Op::v_swap_b32, &[first, second], &[second.into(), first.into()]);
                    left.remove(0);
                    from
                }
                _ => {
                    let parked = Place::Reg(if bank == Bank::Sgpr {
                        self.spare_sgpr(PARKED_SGPR)
                    } else {
                        self.allocated.spare_vgprs[0]
                    });
                    self.single_move(bank, parked, to);
                    parked
                }
            };
            left.iter_mut().filter(|step| step.1 == to).for_each(|step| step.1 = moved_to);
        }
    }

    pub(super) fn single_move(&mut self, bank: Bank, to: Place, from: Place) {
        let source = match from {
            _ if to == from => return,
            Place::Reg(reg) => Src::Reg(reg),
            Place::Constant(bits) => Src::Const(bits.into()),
            Place::Slot(_) => Src::None,
        };
        self.switch_to_lanes_of(bank);
        match (bank, to, from) {
            (_, Place::Reg(reg), Place::Slot(slot)) => self.access_slot(bank, reg, slot, false),
            (_, Place::Slot(slot), Place::Reg(reg)) => self.access_slot(bank, reg, slot, true),
            (Bank::Sgpr, Place::Reg(reg), _) => self.emit(Op::s_mov_b32, &[reg], &[source]),
            (_, Place::Reg(reg), _) => self.vector_move(reg, source),
            _ => {
                let staging = Place::Reg(if bank == Bank::Sgpr {
                    self.spare_sgpr(STAGING_SGPR)
                } else {
                    self.allocated.spare_vgprs[1]
                });
                self.single_move(bank, staging, from);
                self.single_move(bank, to, staging);
            }
        }
    }

    fn vector_move(&mut self, to: Reg, from: Src) {
        let op = match (to.is_agpr(), from.reg().is_agpr()) {
            (false, false) => Op::v_mov_b32,
            (false, true) => Op::v_accvgpr_read_b32,
            (true, false) => Op::v_accvgpr_write_b32,
            (true, true) if self.target.has_op(Op::v_accvgpr_mov_b32) => Op::v_accvgpr_mov_b32,
            (true, true) => {
                self.vector_move(self.allocated.spare_vgprs[1], from);
                return self.vector_move(to, self.allocated.spare_vgprs[1].into());
            }
        };
        self.emit(op, &[to], &[from]);
    }

    pub(super) fn access_slot(&mut self, bank: Bank, reg: Reg, slot: u32, stores: bool) {
        if bank != Bank::Sgpr {
            let slot = slot + if bank == Bank::Agpr { self.allocated.vgprs.slots } else { 0 };
            let holders = &self.allocated.slot_agprs;
            return match holders.get(slot as usize) {
                Some(&holder) if stores => self.vector_move(holder, reg.into()),
                Some(&holder) => self.vector_move(reg, holder.into()),
                None => self.access_stack(
                    reg,
                    self.frame_base,
                    self.allocated.spill_offset + 4 * (slot - holders.len() as u32),
                    stores,
                ),
            };
        }
        let lanes = self.target.wave_size();
        let (holder, lane) = (self.allocated.lane_vgprs[(slot / lanes) as usize], Src::Const((slot % lanes).into()));
        match stores {
            true => self.emit(Op::v_writelane_b32, &[holder], &[reg.into(), lane]),
            false => self.emit(Op::v_readlane_b32, &[reg], &[holder.into(), lane]),
        }
    }

    /// `base` is none for an entry function, whose frame starts at zero.
    pub(super) fn access_stack(&mut self, reg: Reg, mut base: Reg, mut offset: u32, stores: bool) {
        if reg.is_agpr() && !self.target.has(Feature::UnifiedVgprs) {
            let staging = self.allocated.spare_vgprs[1];
            stores.then(|| self.vector_move(staging, reg.into()));
            self.access_stack(staging, base, offset, stores);
            return if !stores { self.vector_move(reg, staging.into()) } else { Default::default() };
        }
        let space = Space::Private.reached_as(self.target);
        let needs_base = base.is_none() && space == Space::Private && !self.target.has(Feature::ScratchWithNoRegister);
        if needs_base || !self.target.offset_range(Space::Private.memory_kind(self.target)).contains(&(offset as i32)) {
            let (sum, flag, addend) =
                (self.spare_sgpr(STAGING_SGPR), PARKED_SGPR, Src::Const((offset * self.setting.stack_scale()).into()));
            if base.is_none() {
                self.emit(Op::s_mov_b32, &[sum], &[addend]);
            } else {
                self.emit(Op::s_cselect_b32, &[flag], &[Src::Const(1), Src::Const(0)]);
                self.emit(Op::s_add_i32, &[sum], &[base.into(), addend]);
                self.emit(Op::s_cmp_lg_u32, &[], &[flag.into(), Src::Const(0)]);
            }
            (base, offset) = (sum, 0);
        }
        let (result, data) = if stores { (Reg::NONE, reg) } else { (reg, Reg::NONE) };
        let place = match space {
            Space::Buffer => {
                [self.setting.entry.scratch_resource.into(), if base.is_some() { base.into() } else { Src::Const(0) }]
            }
            _ => [base.into(), Src::None],
        };
        let inst = Inst::new(
            transfer_instruction(space, stores, 4, false),
            &[result],
            &[Src::None, data.into(), place[0], place[1]],
        );
        let inst = inst.with_mods(Mods::imm(offset as i32));
        if !self.widen_last_access(&inst, stores) {
            self.code.insts.push(inst);
            self.last_stack_access = self.code.insts.len();
        }
    }

    /// Makes the stack access just before `next` do its work too, if the two are neighbours. Says whether it has.
    fn widen_last_access(&mut self, next: &Inst, stores: bool) -> bool {
        let is_in_line =
            self.last_stack_access == self.code.insts.len() && self.last_target as usize != self.last_stack_access;
        let Some(last) = self.code.insts.last_mut().filter(|_| is_in_line) else { return false };
        let data = |inst: &Inst| if stores { inst.srcs[slot::DATA].reg() } else { inst.defs[0] };
        let Some(dwords) =
            (1..4).find(|&dwords| last.op == transfer_instruction(Space::Private, stores, 4 * dwords, false))
        else {
            return false;
        };
        let follows = data(next) == data(last).offset(dwords.into())
            && next.mods.imm == last.mods.imm + 4 * i32::from(dwords)
            && next.srcs[slot::BASE] == last.srcs[slot::BASE]
            && u32::from(data(last).number()).is_multiple_of(self.target.vgpr_alignment(2));
        if follows {
            last.op = transfer_instruction(Space::Private, stores, 4 * dwords + 4, false);
        }
        follows
    }
}
