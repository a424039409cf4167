//! Helper lanes and inactive lanes.

use cranelift_entity::EntityRef;
use wavesmith_isa::{Mods, Op};

use super::{Selector, as_result};
use crate::abi::LIVE_LANES;
use crate::lir::Val;
use crate::mir::{Bank, Kind, Lanes, Operand, Role};

impl Selector<'_> {
    /// Copies some lanes of a value to a VGPR that is set aside.
    pub(super) fn share(&mut self, val: Val, lanes: Lanes) {
        // One that outlives a divergent loop has been started before it, and keeps the lanes of earlier trips.
        let started = self.shared.remove(&val);
        if started.is_none() && self.operand(val).has(Role::WHOLE) {
            return;
        }
        let (source, copy) = (self.readable(self.operand(val)), started.unwrap_or_else(|| self.temp_in(Bank::Whole)));
        self.mode.lanes = lanes;
        self.emit(
            Op::v_mov_b32,
            &[&[copy.with(Role::DEF), source], started.map(|old| old.with(Role::TIED)).as_slice()],
        );
        self.mode.lanes = Lanes::Active;
        self.shared.insert(val, copy);
    }

    /// Frees the VGPR that was set aside, unless more strict code reads it.
    pub(super) fn strict(&mut self, val: Val) {
        let source = self.operand(self.func.args(val)[0]);
        let is_kept = self.mode.writes_whole || !source.has(Role::WHOLE);
        self.homes[val.index()].operand = if is_kept { source } else { self.copy(source, Bank::Vgpr) };
    }

    pub(super) fn set_inactive(&mut self, val: Val) {
        let &[active, inactive] = self.func.args(val) else { unreachable!("it has two arguments") };
        if !self.mode.writes_whole {
            self.homes[val.index()].operand = self.in_bank(active, Bank::Vgpr);
            return;
        }
        let old = self.copy(self.operand(inactive), Bank::Whole);
        let (result, active) = (self.define(val, 1, Bank::Whole), self.readable(self.operand(active)));
        self.emit(Op::v_mov_b32, &[&result, &[active, old.with(Role::TIED)]]);
    }

    pub(super) fn end_helpers(&mut self) {
        let exec = self.exec();
        self.emit(self.mask_op(Op::s_and_b32), &[&as_result(&exec), &exec, &[Operand::physical(LIVE_LANES)]]);
        // The live lanes may all have returned.
        self.skip_to(self.plan.route(self.block).waiting);
    }

    #[inline(never)]
    pub(super) fn keep_live(&mut self, condition: Val) {
        let (dying, live) = (self.fresh_mask(), Operand::physical(LIVE_LANES));
        self.active_where(&as_result(&dying), condition, false);
        let operands = [&[live.with(Role::DEF), live], &dying[..]].concat();
        self.push(Kind::Hardware(self.mask_op(Op::s_and_not1_b32)), Mods::default(), &operands);
        self.push(Kind::EndIfDead, Mods::default(), &[]);
    }

    /// Whether a lane that is not active here may hold anything in an ordinary VGPR.
    pub(super) fn shares_registers(&self) -> bool {
        self.mode.lanes != Lanes::All && !(self.setting.is_entry() && self.plan.is_outermost(self.func, self.block))
    }

    /// `v_writelane` ignores EXEC, so where that would do harm its lane goes into a mask for a select.
    pub(super) fn write_active_lane(&mut self, val: Val) {
        let &[value, lane, old] = self.func.args(val) else { unreachable!("it has three arguments") };
        let (mask, lane, one) = (self.fresh_mask(), self.scalar(lane), self.mask_from(Operand::constant(1)));
        let one = [one[0], Operand::constant(0)];
        let shift = if self.target.is_wave32() { Op::s_lshl_b32 } else { Op::s_lshl_b64 };
        self.emit(shift, &[&as_result(&mask), &one[..mask.len()], &[lane]]);
        let (old, value) = (self.in_bank(old, Bank::Vgpr), self.in_bank(value, Bank::Vgpr));
        let result = self.define(val, 1, Bank::Vgpr);
        self.emit(Op::v_cndmask_b32, &[&result, &[old, value], &mask]);
    }
}
