//! What makes the stack grow: arrays of variable size, recursion and variadic arguments.

use wavesmith_ir::{BinaryOp, Block, CastOp, Flags, FunctionId, Intrinsic, Op, Type, Value};

use super::memory::Array;
use super::values::Known;
use super::{Features, Generator};

/// What every call of a variadic function passes after the dots.
pub const EXTRA_ARGUMENTS: [Type; 4] = [Type::I32, Type::F64, Type::I64, Type::F32];

impl Generator {
    /// An `alloca` in the entry block.
    pub(super) fn stack_slot(&mut self, ty: Type) -> Value {
        let one = self.number(1);
        let slot = self.build().alloca(ty, one, 16);
        self.body.blocks[self.block].insts.pop();
        self.body.blocks[Block::ENTRY].insts.insert(0, slot);
        slot
    }

    /// A region with an array whose size may differ by lane. A jump out of it leaves the array allocated.
    pub(super) fn dynamic_array(&mut self) {
        let mark = self.rng.bool().then(|| self.build().intrinsic(Intrinsic::StackSave, Type::PTR_PRIVATE, &[]));
        let (extra, align) = (self.multiple(1, 8), self.any_of(&[16, 16, 64]));
        let count = self.with_constant(BinaryOp::Add, extra, 8);
        let base = self.build().alloca(Type::I32, count, align);
        self.fill(base, 32);
        self.arrays.push(Array::writable(base, 32));
        self.region();
        self.load();
        self.arrays.pop();
        if let Some(mark) = mark {
            self.build().intrinsic(Intrinsic::StackRestore, Type::VOID, &[mark]);
        }
    }

    /// Calls the function itself, unless the low bits of `fuel` are zero. The call gets less.
    pub(super) fn recurse(&mut self, id: FunctionId, fuel: Value) {
        let (left, zero) = (self.with_constant(BinaryOp::And, fuel, 3), self.number(0));
        let goes_deeper = self.build().icmp(wavesmith_ir::IntPredicate::Ne, left, zero);
        self.only_if(goes_deeper, |this| {
            let less = this.with_constant(BinaryOp::Sub, left, 1);
            this.call(id, Some(less));
        });
    }

    pub(super) fn read_extra_arguments(&mut self) {
        let one = self.number(1);
        let mut list = self.build().alloca(Type::PTR_FLAT, one, 8);
        if self.has(Features::FLAT) {
            list = self.build().cast(CastOp::AddrSpaceCast, list, Type::PTR_FLAT);
        }
        self.build().intrinsic(Intrinsic::VaStart, Type::VOID, &[list]);
        for ty in EXTRA_ARGUMENTS {
            let value = self.build().emit(Op::VaArg, ty, Flags::empty(), &[list]);
            self.store_result(value);
            self.pool.push(Known { value, is_uniform: false });
        }
        self.build().intrinsic(Intrinsic::VaEnd, Type::VOID, &[list]);
    }
}
