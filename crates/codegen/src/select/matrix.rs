//! Matrix instructions, whose accumulators may be in either vector bank.

use wavesmith_isa::{Feature, Kinds, Op};

use super::Selector;

use crate::lir::{MachineOp, Val};
use crate::mir::{Bank, Kind, Operand, Role};

impl Selector<'_> {
    #[inline(never)]
    pub(super) fn matrix(&mut self, val: Val, op: Op, machine: &MachineOp) {
        let (info, bank, mut args) = (op.info(), self.bank(val), self.func.args(val));
        let mut staged = self.define(val, self.func[val].results.into(), bank);
        let (results, mut is_in_place) = (staged.len(), false);
        for (place, &dwords) in machine.sources.iter().enumerate().take_while(|&(_, &dwords)| dwords > 0) {
            let (vals, start) = (args.split_off(..dwords.into()).unwrap_or_default(), staged.len());
            if place == info.tied().unwrap_or(2) {
                // The half of a register that a 16-bit result leaves alone must come from the accumulator.
                let must_tie =
                    info.tied().is_some() || matches!(op, Op::v_wmma_f16_16x16x16_f16 | Op::v_wmma_bf16_16x16x16_bf16);
                let is_zero =
                    vals.iter().all(|&val| val == Val::ZERO) && !self.target.has(Feature::MatrixInlineConstantBug);
                if is_zero && !must_tie {
                    staged.push(self.operand(Val::ZERO));
                    continue;
                }
                let is_shared = vals.iter().all(|&val| {
                    self.uses.count(val) > 1 && self.operand(val).has(bank.flag()) && self.func[val].block != self.block
                });
                self.stage_group(vals, bank, &mut staged);
                is_in_place = must_tie || !is_shared || self.func[vals[0]].kind == crate::lir::Kind::Param;
                // A result in the accumulator's place may not overlap a factor.
                for dword in
                    (start..staged.len()).filter(|_| is_in_place && self.target.has(Feature::WmmaOverlapHazard))
                {
                    let old = staged[dword];
                    if staged[results..start]
                        .iter()
                        .any(|factor| (factor.value, factor.bank()) == (old.value, old.bank()))
                    {
                        staged[dword] = Operand { len: old.len, ..self.copy(Operand { len: 1, ..old }, bank) };
                    }
                }
                staged[start].role.set(Role::TIED, is_in_place);
            } else {
                // Scales go in VGPRs too: an inline constant would be read as a float.
                let in_agprs = place < 2
                    && info.srcs()[place].allows(Kinds::AGPR)
                    && vals.iter().all(|&val| self.operand(val).has(Role::AGPR));
                self.stage_group(vals, if in_agprs { Bank::Agpr } else { Bank::Vgpr }, &mut staged);
            }
        }
        staged[..results].iter_mut().for_each(|dword| dword.role.set(Role::EARLY, !is_in_place));
        self.push(Kind::Hardware(op), machine.mods, &staged);
    }
}
