//! Appends instructions to a block, working out each result's type.
//!
//! Nothing is checked here; [`Module::verify`](crate::Module::verify) does that.

use smallvec::SmallVec;

use crate::{
    Access, AddressSpace, BinaryOp, Block, Body, CallSiteId, CastOp, Flags, FloatPredicate, IntPredicate, Intrinsic,
    Op, RmwOp, Type, Types, Value,
};

pub struct Builder<'a> {
    pub types: &'a mut Types,
    pub body: &'a mut Body,
    /// Where instructions go.
    pub block: Block,
}

impl<'a> Builder<'a> {
    pub fn new(types: &'a mut Types, body: &'a mut Body, block: Block) -> Self {
        Self { types, body, block }
    }

    #[inline]
    pub fn emit(&mut self, op: Op, ty: Type, flags: Flags, operands: &[Value]) -> Value {
        let inst = self.body.add(op, ty, flags, operands);
        self.body.blocks[self.block].insts.push(inst);
        inst
    }

    #[inline]
    fn plain(&mut self, op: Op, ty: Type, operands: &[Value]) -> Value {
        self.emit(op, ty, Flags::empty(), operands)
    }

    /// An integer constant, or a vector that repeats it. `number` is cut to the type's width.
    pub fn int(&mut self, ty: Type, number: u64) -> Value {
        let unused = 64u32.saturating_sub(self.types.scalar_bits(ty));
        self.body.splat(self.types, ty, number << unused >> unused)
    }

    #[inline]
    pub fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Value {
        self.plain(Op::Binary(op), self.body.ty(left), &[left, right])
    }

    pub fn fneg(&mut self, value: Value) -> Value {
        self.plain(Op::FNeg, self.body.ty(value), &[value])
    }

    pub fn freeze(&mut self, value: Value) -> Value {
        self.plain(Op::Freeze, self.body.ty(value), &[value])
    }

    #[inline]
    pub fn cast(&mut self, op: CastOp, value: Value, ty: Type) -> Value {
        self.plain(Op::Cast(op), ty, &[value])
    }

    /// Truncates or extends an integer to `ty`, if it is not of that type already.
    pub fn resize(&mut self, value: Value, ty: Type, is_signed: bool) -> Value {
        match self.types.bits(self.body.ty(value)).cmp(&self.types.bits(ty)) {
            std::cmp::Ordering::Equal => value,
            std::cmp::Ordering::Greater => self.cast(CastOp::Trunc, value, ty),
            std::cmp::Ordering::Less => self.cast(if is_signed { CastOp::SExt } else { CastOp::ZExt }, value, ty),
        }
    }

    /// The same bits as another scalar or vector type of the same width, pointers included.
    pub fn reinterpret(&mut self, mut value: Value, ty: Type) -> Value {
        if self.body.ty(value) == ty {
            return value;
        }
        let (from, to) = (self.pointers_as_ints(self.body.ty(value)), self.pointers_as_ints(ty));
        for (op, step) in [(CastOp::PtrToInt, from), (CastOp::Bitcast, to), (CastOp::IntToPtr, ty)] {
            if self.body.ty(value) != step {
                value = self.cast(op, value, step);
            }
        }
        value
    }

    fn pointers_as_ints(&mut self, ty: Type) -> Type {
        let Some(space) = self.types.address_space(ty) else { return ty };
        let int = self.types.int(space.pointer_bits());
        self.types.with_scalar(ty, int)
    }

    pub fn icmp(&mut self, predicate: IntPredicate, left: Value, right: Value) -> Value {
        let ty = self.types.with_scalar(self.body.ty(left), Type::I1);
        self.plain(Op::ICmp(predicate), ty, &[left, right])
    }

    pub fn fcmp(&mut self, predicate: FloatPredicate, left: Value, right: Value) -> Value {
        let ty = self.types.with_scalar(self.body.ty(left), Type::I1);
        self.plain(Op::FCmp(predicate), ty, &[left, right])
    }

    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.plain(Op::Select, self.body.ty(if_true), &[condition, if_true, if_false])
    }

    /// `operands` are the base and then the indices.
    pub fn gep(&mut self, source: Type, operands: &[Value]) -> Value {
        let ty = self.body.gep_type(self.types, operands);
        self.plain(Op::Gep(source), ty, operands)
    }

    pub fn extract_element(&mut self, vector: Value, index: Value) -> Value {
        self.plain(Op::ExtractElement, self.types.scalar(self.body.ty(vector)), &[vector, index])
    }

    pub fn insert_element(&mut self, vector: Value, element: Value, index: Value) -> Value {
        self.plain(Op::InsertElement, self.body.ty(vector), &[vector, element, index])
    }

    pub fn shuffle(&mut self, first: Value, second: Value, mask: Value) -> Value {
        let ty = self.types.with_scalar(self.body.ty(mask), self.types.scalar(self.body.ty(first)));
        self.plain(Op::Shuffle, ty, &[first, second, mask])
    }

    /// A constant mask for [`Self::shuffle`].
    pub fn shuffle_mask(&mut self, indices: impl IntoIterator<Item = u32>) -> Value {
        let members: SmallVec<[Value; 16]> =
            indices.into_iter().map(|index| self.body.constant(Type::I32, index.into())).collect();
        let ty = self.types.vector(Type::I32, members.len() as u32);
        self.body.aggregate(ty, &members)
    }

    pub fn extract_value(&mut self, aggregate: Value, index: u32) -> Value {
        self.plain(Op::ExtractValue(index), self.types.member(self.body.ty(aggregate), index.into()), &[aggregate])
    }

    pub fn insert_value(&mut self, aggregate: Value, member: Value, index: u32) -> Value {
        self.plain(Op::InsertValue(index), self.body.ty(aggregate), &[aggregate, member])
    }

    /// The block must hold nothing but phis so far.
    pub fn phi(&mut self, ty: Type, incoming: &[(Block, Value)]) -> Value {
        let phi = self.body.add_phi(ty, incoming);
        self.body.blocks[self.block].insts.push(phi);
        phi
    }

    /// Room on the stack for `count` values of `ty`.
    pub fn alloca(&mut self, ty: Type, count: Value, align: u64) -> Value {
        let pointer = self.types.pointer(AddressSpace::PRIVATE);
        self.plain(Op::Alloca { ty, align_log2: align.trailing_zeros() as u8 }, pointer, &[count])
    }

    pub fn load(&mut self, ty: Type, pointer: Value, access: Access) -> Value {
        self.plain(Op::Load(access), ty, &[pointer])
    }

    pub fn store(&mut self, pointer: Value, value: Value, access: Access) -> Value {
        self.plain(Op::Store(access), Type::VOID, &[pointer, value])
    }

    pub fn atomic_rmw(&mut self, op: RmwOp, pointer: Value, value: Value, access: Access) -> Value {
        self.plain(Op::AtomicRmw(op, access), self.body.ty(value), &[pointer, value])
    }

    pub fn cmpxchg(&mut self, pointer: Value, expected: Value, new: Value, access: Access) -> Value {
        let ty = self.types.structure(&[self.body.ty(new), Type::I1], false);
        self.plain(Op::CmpXchg(access), ty, &[pointer, expected, new])
    }

    pub fn fence(&mut self, access: Access) -> Value {
        self.plain(Op::Fence(access), Type::VOID, &[])
    }

    pub fn call(&mut self, site: CallSiteId, ty: Type, callee: Value, arguments: &[Value]) -> Value {
        let operands: SmallVec<[Value; 8]> = arguments.iter().copied().chain([callee]).collect();
        self.plain(Op::Call(site), ty, &operands)
    }

    #[inline]
    pub fn intrinsic(&mut self, intrinsic: Intrinsic, ty: Type, arguments: &[Value]) -> Value {
        self.plain(Op::Intrinsic(intrinsic), ty, arguments)
    }

    fn terminate(&mut self, op: Op, operands: &[Value], successors: &[Block]) -> Value {
        self.body.blocks[self.block].successors = SmallVec::from_slice(successors);
        self.plain(op, Type::VOID, operands)
    }

    pub fn jump(&mut self, target: Block) -> Value {
        self.terminate(Op::Jump, &[], &[target])
    }

    pub fn branch(&mut self, condition: Value, if_true: Block, if_false: Block) -> Value {
        self.terminate(Op::Branch, &[condition], &[if_true, if_false])
    }

    pub fn switch(&mut self, value: Value, default: Block, cases: &[(Value, Block)]) -> Value {
        let (operands, successors): (Vec<_>, Vec<_>) = [(value, default)].iter().chain(cases).copied().unzip();
        self.terminate(Op::Switch, &operands, &successors)
    }

    pub fn ret(&mut self, value: Option<Value>) -> Value {
        self.terminate(Op::Return, value.as_slice(), &[])
    }

    pub fn unreachable(&mut self) -> Value {
        self.terminate(Op::Unreachable, &[], &[])
    }
}

impl Body {
    /// The type of a `getelementptr` with these operands: the base's, as a vector if any of them is one.
    pub fn gep_type(&self, types: &mut Types, operands: &[Value]) -> Type {
        let base = self.ty(operands[0]);
        match operands.iter().map(|&operand| self.ty(operand)).find(|&ty| types.is_vector(ty)) {
            Some(shape) => types.with_scalar(shape, types.scalar(base)),
            None => base,
        }
    }
}
