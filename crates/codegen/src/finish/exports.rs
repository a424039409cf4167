//! The cure for [`wavesmith_isa::Feature::ExportPriorityBug`].

use wavesmith_isa::{Inst, Op, Reg};

use super::Code;
use crate::lower::Setting;

const RAISED: i32 = 2;
const HIGHEST: i32 = 3;

/// A shader that may export runs at a raised priority, and drops it after each run of exports until those have begun.
#[inline(never)]
pub fn lower_priority_after_exports(code: &mut Code, setting: &Setting) {
    use wavesmith_ir::CallingConvention::{Compute, Kernel};
    let convention = setting.function.convention;
    if matches!(convention, Kernel | Compute) || crate::abi::is_chained(convention) {
        return;
    }
    for own in code.insts.iter_mut().filter(|inst| inst.op == Op::s_setprio) {
        own.mods.imm = (own.mods.imm + RAISED).min(HIGHEST);
    }
    let is_export = |index: usize| code.insts.get(index).is_some_and(|inst| inst.op == Op::exp);
    let mut added = Vec::new();
    for after in (1..=code.insts.len()).filter(|&after| is_export(after - 1) && !is_export(after)) {
        let wait = Inst::new(Op::s_waitcnt_expcnt, &[], &[Reg::NULL.into()]);
        let (nop, priority) = (Inst::with_imm(Op::s_nop, 0), |level: i32| Inst::with_imm(Op::s_setprio, level));
        added.extend([priority(0), wait, nop, nop, priority(RAISED)].map(|inst| (after as u32, inst)));
    }
    if setting.is_entry() && (!added.is_empty() || setting.usage().has_calls) {
        added.insert(0, (0, Inst::with_imm(Op::s_setprio, RAISED)));
    }
    code.insert_ahead_of_labels(&added);
}
