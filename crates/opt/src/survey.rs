//! One scan that decides how much work a function needs.

use wavesmith_ir::{EntityRef, FunctionId, Intrinsic, Module, Op, Type};

#[derive(Default)]
pub struct Survey {
    pub has_allocas: bool,
    pub has_flat_accesses: bool,
    /// It holds something that any optimizer would have removed.
    pub looks_raw: bool,
}

impl Survey {
    pub fn of(module: &Module, id: FunctionId) -> Self {
        let body = &module.functions[id].body;
        let mut survey = Self::default();
        for inst in body.instructions() {
            let is_flat = |position| body.ty(body.operand(inst, position)) == Type::PTR_FLAT;
            match body.op(inst) {
                Op::Alloca { .. } => survey.has_allocas = true,
                Op::Load(_)
                    if let Op::GlobalAddress(id) = body.op(body.operand(inst, 0))
                        && module.globals[id].is_constant
                        && module.globals[id].linkage.is_local() =>
                {
                    survey.looks_raw = true
                }
                Op::Load(_) | Op::Store(_) | Op::AtomicRmw(..) | Op::CmpXchg(_) => {
                    survey.has_flat_accesses |= is_flat(0)
                }
                Op::Intrinsic(Intrinsic::Memset) => survey.has_flat_accesses |= is_flat(0),
                Op::Intrinsic(Intrinsic::Memcpy | Intrinsic::Memmove) => {
                    survey.has_flat_accesses |= is_flat(0) || is_flat(1)
                }
                Op::Branch => survey.looks_raw |= body.is_constant(body.operand(inst, 0)),
                _ => {}
            }
        }
        if body.blocks.len() > 1 {
            // A block whose only way in is a jump could have been part of the block before it.
            let mut ways_in = vec![0u8; body.blocks.len()];
            for data in body.blocks.values() {
                let weight = if data.successors.len() == 1 { 1 } else { 2 };
                data.successors.iter().for_each(|to| ways_in[to.index()] = ways_in[to.index()].saturating_add(weight));
            }
            survey.looks_raw |= ways_in.contains(&1);
        }
        survey
    }
}
