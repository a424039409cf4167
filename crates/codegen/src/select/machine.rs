//! Calls, inline assembly, and the instructions that lowering has already chosen.

use cranelift_entity::EntityRef;
use wavesmith_isa::{Detail, ImageArgs, Kinds, ModFlags, Mods, Op, OpFlags, Part, Reg, Unit};

use super::operands::Bus;
use super::{Selector, Staged};
use crate::banks::has_scalar_result;
use crate::lir::{Assembly, Call, Constraint, MachineOp, Val, Words};
use crate::mir::{Bank, Kind, Operand, Role};

/// The buffer loads that convert one to four channels.
pub const FORMATTED_LOADS: [[Op; 4]; 2] = {
    use Op::*;
    [
        [buffer_load_format_x, buffer_load_format_xy, buffer_load_format_xyz, buffer_load_format_xyzw],
        [tbuffer_load_format_x, tbuffer_load_format_xy, tbuffer_load_format_xyz, tbuffer_load_format_xyzw],
    ]
};

fn picks_part(mods: &Mods, source: usize) -> bool {
    mods.op_sel >> source & 1 != 0
        || mods.sdwa.is_some_and(|sdwa| sdwa.sources.get(source).is_some_and(|&part| part != Part::Dword))
}

impl Selector<'_> {
    /// The instruction that gives only the channels of a load that are used, and the results that it has.
    fn trim_channels(&self, val: Val, mut op: Op, mods: &mut Mods) -> (Op, Words) {
        let mut results: Words = val.parts(self.func[val].results.into()).collect();
        if !op.has(OpFlags::LOAD) || op.has(OpFlags::STORE) {
            return (op, results);
        }
        let status = mods.has(ModFlags::TFE | ModFlags::LWE).then(|| results.pop()).flatten();
        match op.info().detail {
            Detail::Image(args) if !args.intersects(ImageArgs::GATHER | ImageArgs::RAY) => {
                let channels_each = 1 + usize::from(mods.has(ModFlags::D16));
                let any_used = results.iter().any(|&part| self.uses.is_used(part));
                let is_kept = |part: Val| if any_used { self.uses.is_used(part) } else { part == val };
                let channels = (0..4).map(|channel| 1 << channel).filter(|bit| mods.dmask & bit != 0);
                mods.dmask = channels
                    .enumerate()
                    .filter(|(nth, _)| is_kept(val.part(nth / channels_each)))
                    .map(|(_, bit)| bit)
                    .sum();
                results.retain(|part| is_kept(*part));
            }
            Detail::Formatted { .. } => {
                if let Some(row) = FORMATTED_LOADS.iter().find(|row| row.contains(&op)) {
                    results.truncate(results.iter().rposition(|&part| self.uses.is_used(part)).unwrap_or(0) + 1);
                    op = row[results.len() - 1];
                }
            }
            _ => {}
        }
        results.extend(status);
        (op, results)
    }

    #[inline(never)]
    pub(super) fn machine(&mut self, val: Val, machine: &MachineOp) {
        let Some(op) = machine.op else { return };
        if op.unit() == Unit::Matrix {
            return self.matrix(val, op, machine);
        }
        let (mut args, mut mods) = (self.func.args(val), machine.mods);
        // Every lane of a scalar is the same, so reading one is no work.
        if matches!(op, Op::v_readfirstlane_b32 | Op::v_readlane_b32) && !self.operand(args[0]).has(Role::VECTOR) {
            self.homes[val.index()].operand = self.operand(args[0]);
            return;
        }
        if op == Op::v_writelane_b32 && self.shares_registers() {
            return self.write_active_lane(val);
        }
        let (op, mut results) = self.trim_channels(val, op, &mut mods);
        let info = op.info();
        if info.defs()[0].allows(Kinds::OPTIONAL) && !results.iter().any(|&part| self.uses.is_used(part)) {
            results.clear();
        }
        let bank = if has_scalar_result(op) { Bank::Sgpr } else { Bank::Vgpr };
        let mut staged: Staged = results.iter().map(|&part| self.define(part, 1, bank)[0]).collect();
        // The sources that are updated are the first results, each a group of its own.
        let (updated, mut start) = (op.updated_sources(), 0);
        for place in (0..8).filter(|place| updated >> place & 1 != 0) {
            staged[start].len = machine.sources[place];
            start += usize::from(machine.sources[place]);
        }
        staged.get_mut(start).into_iter().for_each(|first| first.len = (results.len() - start) as u8);
        // These may read a source again after they have begun to write.
        if machine.is_early
            || info.has(OpFlags::CROSS_LANE)
                && bank == Bank::Vgpr
                && info.tied().is_none()
                && !machine.keeps_old
                && updated == 0
                && info.unit.is_valu()
        {
            staged.iter_mut().for_each(|dword| dword.role |= Role::EARLY);
        }
        let mut bus = if info.unit.is_valu() { self.vector_bus(op, &mods, args) } else { Bus::unlimited() };
        let places = machine.sources.iter().rposition(|&dwords| dwords != 0).map_or(0, |last| last + 1);
        for (place, &dwords) in machine.sources[..places].iter().enumerate() {
            let vals = args.split_off(..usize::from(dwords)).unwrap_or_default();
            match info.srcs().get(place) {
                _ if vals.is_empty() => staged.push(Operand::ABSENT),
                // M0 does not count against the one scalar that older chips can read.
                _ if (op, place) == (Op::v_writelane_b32, 1)
                    && self.target.constant_bus_limit(op) == 1
                    && self.func.constant(vals[0]).is_none_or(|lane| lane > Val::LAST_SMALL) =>
                {
                    self.set_m0(vals[0]);
                    staged.push(Operand::physical(Reg::M0));
                }
                _ if info.tied() == Some(place) && !results.is_empty() || u32::from(updated) >> place & 1 != 0 => {
                    self.stage_tied(vals, &mut staged)
                }
                // A constant for a 16-bit source has no other part to pick.
                Some(spec)
                    if spec.ty.is_16_bit() && picks_part(&mods, place) && self.operand(vals[0]).is_constant() =>
                {
                    self.stage_group(vals, Bank::Vgpr, &mut staged)
                }
                Some(spec) if !mods.dpp.is_some() && info.tied() != Some(place) => {
                    self.stage_source(vals, spec, spec.ty, &mut bus, &mut staged)
                }
                _ => self.stage_group(vals, Bank::Vgpr, &mut staged),
            }
        }
        let m0 = machine.sets_m0.then(|| args.split_off_first()).flatten();
        if machine.keeps_old && args.iter().any(|&old| old != Val::UNDEF) {
            self.stage_tied(&args[..results.len()], &mut staged);
        }
        if machine.is_early
            && let Some(tied) = staged.iter().position(|operand| operand.has(Role::TIED))
        {
            self.copy_each(&mut staged[tied..][..results.len()]);
        }
        if let Some(&value) = m0 {
            self.set_m0(value);
        }
        self.push(Kind::Hardware(op), mods, &staged);
    }

    fn set_m0(&mut self, value: Val) {
        if self.m0.is_none_or(|known| self.operand(known) != self.operand(value)) {
            let source = self.scalar(value);
            self.emit(Op::s_mov_b32, &[&[Operand::physical(Reg::M0).with(Role::DEF), source]]);
            self.m0 = Some(value);
        }
    }

    /// Stages a source whose registers become the result's.
    fn stage_tied(&mut self, vals: &[Val], staged: &mut Staged) {
        let (start, mode) = (staged.len(), self.mode);
        self.mode.reads_whole = mode.writes_whole;
        self.stage_group(vals, Bank::Vgpr, staged);
        self.mode = mode;
        staged[start].role |= Role::TIED;
    }

    /// For a source that an early result overwrites, while another source may have the same value.
    fn copy_each(&mut self, group: &mut [Operand]) {
        for dword in group {
            let source = Operand { len: 1, role: dword.role - Role::TIED, ..*dword };
            dword.value = self.copy(source, dword.bank()).value;
        }
    }

    /// Values in the registers that a convention names.
    pub(super) fn stage_fixed(&mut self, vals: &[Val], regs: &[Reg], staged: &mut Staged) {
        for (&val, &reg) in vals.iter().zip(regs).filter(|&(&val, _)| val != Val::UNDEF) {
            let (operand, bank) = (self.operand(val), Bank::of(reg));
            staged.push(if operand.has(bank.flag()) { operand } else { self.copy(operand, bank) }.fixed(reg));
        }
    }

    #[inline(never)]
    pub(super) fn call(&mut self, val: Val, call: &Call) {
        let (callee, arguments) = self.func.args(val).split_at(2);
        let mut staged = Staged::new();
        for (part, &reg) in val.parts(call.results.len()).zip(&call.results) {
            staged.push(self.define(part, 1, Bank::Vgpr)[0].fixed(reg));
        }
        self.stage_group(callee, Bank::Sgpr, &mut staged);
        self.stage_fixed(arguments, &call.arguments, &mut staged);
        self.push(Kind::Call, Mods::default(), &staged);
        (self.scc, self.m0) = (None, None);
    }

    #[inline(never)]
    pub(super) fn assembly(&mut self, val: Val, assembly: &Assembly) {
        let constrain = |group: &mut [Operand], constraint: &Constraint| {
            for (offset, dword) in (0..).zip(group.iter_mut()) {
                dword.role.set(Role::EARLY, constraint.is_early);
                if constraint.reg.is_some() {
                    *dword = dword.fixed(constraint.reg.offset(offset));
                }
            }
            group[0].role.set(Role::TIED, constraint.is_tied);
        };
        let (mut staged, mut parts) = (Staged::new(), val.parts(self.func[val].results.into()));
        for output in &assembly.outputs {
            let mut group = self.fresh(output.bank, output.dwords.into());
            for (&dword, part) in group.iter().zip(parts.by_ref()) {
                self.homes[part.index()].operand = Operand { len: 1, ..dword };
            }
            constrain(&mut group, output);
            staged.extend(group.into_iter().map(|dword| dword.with(Role::DEF)));
        }
        let mut args = self.func.args(val);
        for input in &assembly.inputs {
            let (vals, start) = (args.split_off(..usize::from(input.dwords)).unwrap_or_default(), staged.len());
            self.stage_group(vals, input.bank, &mut staged);
            if (input.is_tied || input.reg.is_some()) && assembly.outputs.iter().any(|output| output.is_early) {
                self.copy_each(&mut staged[start..]);
            }
            constrain(&mut staged[start..], input);
        }
        let index = crate::lir::push(&mut self.out.assemblies, assembly.code.clone());
        self.push(Kind::Assembly(index), Mods::default(), &staged);
        (self.scc, self.m0) = (None, None);
    }
}
