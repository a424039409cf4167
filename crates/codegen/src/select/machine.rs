//! Calls, and the instructions that lowering has already chosen.

use cranelift_entity::EntityRef;
use wavesmith_isa::{Kinds, Mods, Op, OpFlags, Reg};

use super::operands::Bus;
use super::{Selector, Staged};
use crate::banks::has_scalar_result;
use crate::lir::{Call, MachineOp, Val};
use crate::mir::{Bank, Kind, Operand, Order, Role};

impl Selector<'_> {
    pub(super) fn machine(&mut self, val: Val, machine: &MachineOp) {
        let Some(op) = machine.op else { return self.push(Kind::Barrier, Mods::default(), machine.order, &[]) };
        let (info, mut args, count) = (op.info(), self.func.args(val), usize::from(self.func[val].results));
        // Every lane of a scalar is the same, so reading one is no work.
        if matches!(op, Op::v_readfirstlane_b32 | Op::v_readlane_b32) && !self.operand(args[0]).has(Role::VGPR) {
            self.homes[val.index()].operand = self.operand(args[0]);
            return;
        }
        let is_dropped =
            info.defs()[0].allows(Kinds::OPTIONAL) && !val.parts(count).any(|part| self.uses.is_used(part));
        let mut staged = match count {
            _ if is_dropped => Staged::new(),
            0 => Staged::new(),
            _ => self.define(val, count, if has_scalar_result(op) { Bank::Sgpr } else { Bank::Vgpr }),
        };
        let has_result = !staged.is_empty();
        // These may read a source again after they have begun to write.
        if info.has(OpFlags::CROSS_LANE)
            && !has_scalar_result(op)
            && info.tied().is_none()
            && !machine.keeps_old
            && info.unit.is_valu()
        {
            staged.iter_mut().for_each(|dword| dword.role |= Role::EARLY);
        }
        let mut bus = if info.unit.is_valu() { Bus::new(self.target.constant_bus_limit(op)) } else { Bus::unlimited() };
        let places = machine.sources.iter().rposition(|&dwords| dwords != 0).map_or(0, |last| last + 1);
        for (place, &dwords) in machine.sources[..places].iter().enumerate() {
            let (vals, start) = (args.split_off(..usize::from(dwords)).unwrap_or_default(), staged.len());
            match info.srcs().get(place) {
                _ if vals.is_empty() => staged.push(Operand::ABSENT),
                Some(spec) if !machine.mods.dpp.is_some() && info.tied() != Some(place) => {
                    self.stage_source(vals, spec, spec.ty, &mut bus, &mut staged)
                }
                _ => self.stage_group(vals, Bank::Vgpr, &mut staged),
            }
            staged[start].role.set(Role::TIED, has_result && info.tied() == Some(place));
        }
        let m0 = machine.sets_m0.then(|| args.split_off_first()).flatten();
        if machine.keeps_old && args.iter().any(|&old| old != Val::UNDEF) {
            let start = staged.len();
            self.stage_group(args, Bank::Vgpr, &mut staged);
            staged[start].role |= Role::TIED;
        }
        if let Some(&value) = m0 {
            let value = self.scalar(value);
            self.emit(Op::s_mov_b32, &[&[Operand::physical(Reg::M0).with(Role::DEF), value]]);
        }
        self.push(Kind::Hardware(op), machine.mods, machine.order, &staged);
    }

    /// Values in the registers that a convention names.
    pub(super) fn stage_fixed(&mut self, vals: &[Val], regs: &[Reg], staged: &mut Staged) {
        for (&val, &reg) in vals.iter().zip(regs).filter(|&(&val, _)| val != Val::UNDEF) {
            let (operand, bank) = (self.operand(val), Bank::of(reg));
            staged.push(if operand.has(bank.flag()) { operand } else { self.copy(operand, bank) }.fixed(reg));
        }
    }

    pub(super) fn call(&mut self, val: Val, call: &Call) {
        let (callee, arguments) = self.func.args(val).split_at(2);
        let mut staged = Staged::new();
        for (part, &reg) in val.parts(call.results.len()).zip(&call.results) {
            staged.push(self.define(part, 1, Bank::Vgpr)[0].fixed(reg));
        }
        self.stage_group(callee, Bank::Sgpr, &mut staged);
        self.stage_fixed(arguments, &call.arguments, &mut staged);
        self.push(Kind::Call, Mods::default(), Order::PINNED, &staged);
        self.scc = None;
    }
}
