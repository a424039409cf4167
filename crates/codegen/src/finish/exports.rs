//! The cure for [`wavesmith_isa::Feature::ExportPriorityBug`].

use wavesmith_isa::{Inst, Op, Reg};

use super::Code;

const RAISED: i32 = 2;

/// A shader that exports runs at a raised priority, and drops it after each run of exports until those have begun.
pub fn lower_priority_after_exports(code: &mut Code) {
    let is_export = |index: usize| code.insts.get(index).is_some_and(|inst| inst.op == Op::exp);
    let mut added = Vec::new();
    for after in (1..=code.insts.len()).filter(|&after| is_export(after - 1) && !is_export(after)) {
        let wait = Inst::new(Op::s_waitcnt_expcnt, &[], &[Reg::NULL.into()]);
        let (nop, priority) = (Inst::with_imm(Op::s_nop, 0), |level: i32| Inst::with_imm(Op::s_setprio, level));
        added.extend([priority(0), wait, nop, nop, priority(RAISED)].map(|inst| (after as u32, inst)));
    }
    if !added.is_empty() {
        added.insert(0, (0, Inst::with_imm(Op::s_setprio, RAISED)));
        code.insert_ahead_of_labels(&added);
    }
}
