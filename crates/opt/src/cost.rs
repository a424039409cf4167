//! Rough costs that the passes weigh their choices with.

use wavesmith_ir::{CastOp, Op, Value};

use crate::Editing;

impl Editing<'_> {
    /// How many 32-bit registers a value takes.
    pub fn registers(&self, value: Value) -> u32 {
        self.module.types.store_size(self.body.ty(value)).div_ceil(4).try_into().unwrap_or(u32::MAX)
    }

    /// Whether an instruction only renames registers, or ends up as a modifier or an offset of its users.
    pub fn is_free(&self, inst: Value) -> bool {
        let body = &*self.body;
        match (body.op(inst), body.operands(inst)) {
            (Op::ExtractElement | Op::InsertElement, &[.., index]) => body.is_constant(index),
            (Op::Gep(_), [_, indices @ ..]) => indices.iter().all(|&index| body.is_constant(index)),
            (Op::Cast(cast), _) => {
                matches!(cast, CastOp::Bitcast | CastOp::Trunc | CastOp::PtrToInt | CastOp::IntToPtr)
            }
            (op, _) => matches!(op, Op::Shuffle | Op::ExtractValue(_) | Op::InsertValue(_) | Op::FNeg | Op::Freeze),
        }
    }
}
