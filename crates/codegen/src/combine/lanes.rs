//! Lets an operation read its first source from another lane by itself.

use wavesmith_isa::Op::{self, *};
use wavesmith_isa::{Dpp, Format, Mods, RowControl, Traits};

use super::{Args, Combiner};
use crate::lir::{Kind, MachineOp, Val, push};
use crate::mir::Lanes;

/// The first source with which an operation gives its second.
fn identity(op: Op) -> Option<u32> {
    match op {
        v_add_nc_u32 | v_or_b32 | v_xor_b32 | v_max_u32 => Some(0),
        v_and_b32 | v_min_u32 => Some(u32::MAX),
        v_min_i32 => Some(i32::MAX as u32),
        v_max_i32 => Some(1 << 31),
        _ => None,
    }
}

/// How many nodes before a strict one are searched for lane moves.
const STRICT_SEARCH: usize = 24;

impl Combiner<'_> {
    /// What feeds a strict node runs on whole quads at least.
    #[inline(never)]
    pub(super) fn before_strict(&mut self, strict: Val, lanes: Lanes) {
        let mut feeders = self.func.copy_args(strict);
        for next in 0..STRICT_SEARCH {
            let Some(&val) = feeders.get(next) else { break };
            if matches!(self.func[val].kind, Kind::Alu(..)) || self.lane_move(val).is_some() {
                feeders.extend_from_slice(self.func.args(val));
            }
        }
        feeders.retain(|val| self.func[*val].block == self.block);
        self.drop_old_values(&feeders, lanes);
    }

    /// So does the start of a shader, up to the last node that needs its helpers.
    #[inline(never)]
    pub(super) fn before_helpers_end(&mut self, position: u32) {
        if self.block == 0 && self.func.start.enables_helpers {
            let earlier = self.func.blocks[0].nodes[..position as usize].iter().rev().copied();
            let nodes: Args = earlier.take_while(|&node| self.func[node].kind != Kind::NeedsHelpers).collect();
            self.drop_old_values(&nodes, Lanes::Quads);
        }
    }

    /// A move whose sources are all among the `lanes` that `nodes` run on has no use for its old value.
    fn drop_old_values(&mut self, nodes: &[Val], lanes: Lanes) {
        for &val in nodes {
            if let Some(Dpp::Row { control, row_mask: 15, bank_mask: 15, .. }) = self.lane_move(val)
                && (control.0 <= RowControl::quad_perm([3; 4]).0
                    || lanes == Lanes::All && matches!(control, RowControl::MIRROR | RowControl::HALF_MIRROR))
                && self.uses.is_used(val)
                // Any other old value would no longer be computed in those lanes.
                && let &[source, old] = self.func.args(val)
                && (old == source || self.func.constant(old).is_some())
            {
                self.rewrite(val, self.func[val].kind, &[source, Val::UNDEF]);
            }
        }
        for &val in nodes {
            if self.uses.is_used(val) {
                self.absorb_lane_move(val);
            }
        }
    }

    fn lane_move(&self, val: Val) -> Option<Dpp> {
        let machine = self.func.machine_op(val).filter(|machine| machine.op == Some(v_mov_b32))?;
        Some(machine.mods.dpp).filter(|dpp| dpp.is_some())
    }

    pub(super) fn absorb_lane_move(&mut self, val: Val) {
        let (Kind::Alu(op, mods), &[left, right]) = (self.func[val].kind, self.func.args(val)) else { return };
        if op.code(self.target).format != Format::Vop2
            || !self.target.allows(op, Traits::DPP)
            || self.func[val].results != 1
            || mods.op_sel != 0
            || mods.clamps()
        {
            return;
        }
        for (moved, other, op) in [(left, right, Some(op)), (right, left, op.info().commuted)] {
            let dpp = self.lane_move(moved).filter(|_| self.is_absorbable(moved) && self.is_vector(other));
            let (Some(op), Some(dpp), &[source, old]) = (op, dpp, self.func.args(moved)) else { continue };
            let writes_all = matches!(dpp, Dpp::Row { row_mask: 15, bank_mask: 15, bound_ctrl: true, .. });
            let keeps_other = !writes_all && old != Val::UNDEF;
            let mut mods = Mods { dpp, ..mods.into() };
            if keeps_other && (identity(op).is_none() || identity(op) != self.func.constant(old))
                || !matches!(dpp, Dpp::Row { .. })
                || op.misplaces_dpp()
            {
                continue;
            }
            if moved != left {
                mods.swap_first_sources();
            }
            let machine =
                MachineOp { keeps_old: keeps_other, ..MachineOp::new(op, &[1, 1]).with_mods(mods).divergent() };
            let args: Args = [source, other].into_iter().chain(keeps_other.then_some(other)).collect();
            let index = push(&mut self.func.machine_ops, machine);
            return self.rewrite(val, Kind::Machine(index), &args);
        }
    }
}
