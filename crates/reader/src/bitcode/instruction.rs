//! Instruction records. Typing rules are left to the verifier.

use smallvec::SmallVec;
use wavesmith_ir::{Access, AccessFlags, AddressSpace, CallSite, Flags, Op, Ordering, RmwOp, TailCall, Type, Value};

use super::constants::{binary_op, cast_op, comparison, fast_math_flags, gep_flags};
use super::stream::{Fields, signed};
use super::{Read, Reader, Slot, alignment, damaged, entry, symbols};
use crate::build::{self, Call, Callee};
use crate::metadata::Metadata;
use crate::upgrade::{self, Builtin};

const BINARY: u64 = 2;
const CAST: u64 = 3;
const EXTRACT_ELEMENT: u64 = 6;
const INSERT_ELEMENT: u64 = 7;
const SHUFFLE: u64 = 8;
const RETURN: u64 = 10;
const BRANCH: u64 = 11;
const SWITCH: u64 = 12;
const INVOKE: u64 = 13;
const UNREACHABLE: u64 = 15;
const PHI: u64 = 16;
const ALLOCA: u64 = 19;
const LOAD: u64 = 20;
const VA_ARG: u64 = 23;
const EXTRACT_VALUE: u64 = 26;
const INSERT_VALUE: u64 = 27;
const COMPARE: u64 = 28;
const SELECT: u64 = 29;
const CALL: u64 = 34;
const FENCE: u64 = 36;
const RESUME: u64 = 39;
const ATOMIC_LOAD: u64 = 41;
const GEP: u64 = 43;
const STORE: u64 = 44;
const ATOMIC_STORE: u64 = 45;
const COMPARE_AND_SWAP: u64 = 46;
const LANDING_PAD: u64 = 47;
const NEGATE: u64 = 56;
const FREEZE: u64 = 58;
const READ_MODIFY_WRITE: u64 = 59;

impl Reader<'_> {
    #[inline]
    fn typed_value(&mut self, fields: &mut Fields) -> Read<Value> {
        self.typed(fields).and_then(|operand| self.operand(operand))
    }

    #[inline]
    fn value_of_type(&mut self, fields: &mut Fields, ty: Type) -> Read<Value> {
        self.operand((self.number_at(fields.take()?), ty))
    }

    /// Two values of one type.
    #[inline]
    fn pair(&mut self, fields: &mut Fields) -> Read<(Value, Value)> {
        let first = self.typed_value(fields)?;
        Ok((first, self.value_of_type(fields, self.body.ty(first))?))
    }

    #[inline]
    pub(super) fn instruction(&mut self, code: u64, mut fields: Fields) -> Read<Value> {
        let fields = &mut fields;
        let (value, flags) = match code {
            BINARY => {
                let (left, right) = self.pair(fields)?;
                let is_float = self.module.types.float_kind(self.body.ty(left)).is_some();
                let (op, flags) = binary_op(fields.take()?, is_float, fields)?;
                (self.builder().binary(op, left, right), flags)
            }
            CAST => {
                let (source, ty) = (self.typed_value(fields)?, self.ty(fields.take()?)?);
                let (op, flags) = cast_op(fields.take()?, fields.optional().unwrap_or(0))?;
                (self.builder().cast(op, source, ty), flags)
            }
            COMPARE => {
                let (left, right) = self.pair(fields)?;
                let (op, flags) = comparison(fields.take()?, fields.optional().unwrap_or(0))?;
                let ty = self.module.types.with_scalar(self.body.ty(left), Type::I1);
                (self.builder().emit(op, ty, flags, &[left, right]), flags)
            }
            NEGATE => {
                let source = self.typed_value(fields)?;
                (self.builder().fneg(source), fast_math_flags(fields.0.get(1).copied().unwrap_or(0)))
            }
            SELECT => {
                let if_true = self.typed(fields)?;
                let if_false = (self.number_at(fields.take()?), if_true.1);
                let (condition, if_true, if_false) =
                    (self.typed_value(fields)?, self.operand(if_true)?, self.operand(if_false)?);
                (self.builder().select(condition, if_true, if_false), fast_math_flags(fields.optional().unwrap_or(0)))
            }
            GEP => {
                let (flags, source) = (gep_flags(fields.take()?), self.ty(fields.take()?)?);
                let mut operands = SmallVec::<[Value; 4]>::new();
                while operands.is_empty() || !fields.0.is_empty() {
                    operands.push(self.typed_value(fields)?);
                }
                (self.builder().gep(source, &operands), flags)
            }
            PHI => self.phi(fields)?,
            CALL | INVOKE => return self.call(code, fields),
            LOAD | ATOMIC_LOAD | STORE | ATOMIC_STORE | COMPARE_AND_SWAP | READ_MODIFY_WRITE | FENCE => {
                return self.access(code, fields);
            }
            RETURN | BRANCH | SWITCH | UNREACHABLE | RESUME => return self.terminator(code, fields),
            _ => return self.instruction_without_flags(code, fields),
        };
        self.body[value].flags = flags;
        Ok(value)
    }

    fn instruction_without_flags(&mut self, code: u64, fields: &mut Fields) -> Read<Value> {
        Ok(match code {
            EXTRACT_ELEMENT => {
                let (vector, index) = (self.typed_value(fields)?, self.typed_value(fields)?);
                self.builder().extract_element(vector, index)
            }
            INSERT_ELEMENT => {
                let vector = self.typed_value(fields)?;
                let element = self.value_of_type(fields, self.module.types.scalar(self.body.ty(vector)))?;
                self.typed_value(fields).map(|index| self.builder().insert_element(vector, element, index))?
            }
            SHUFFLE => {
                let ((first, second), mask) = (self.pair(fields)?, self.typed_value(fields)?);
                self.builder().shuffle(first, second, mask)
            }
            EXTRACT_VALUE => {
                let aggregate = self.typed_value(fields)?;
                let path = self.member_path(aggregate, fields)?;
                path.iter().fold(aggregate, |outer, &index| self.builder().extract_value(outer, index))
            }
            INSERT_VALUE => {
                let (aggregate, member) = (self.typed_value(fields)?, self.typed_value(fields)?);
                let path = self.member_path(aggregate, fields)?;
                build::insert_at_path(&mut self.builder(), aggregate, member, &path)
            }
            FREEZE => self.typed_value(fields).map(|source| self.builder().freeze(source))?,
            ALLOCA => self.alloca(fields)?,
            VA_ARG => {
                let list_type = self.ty(fields.take()?)?;
                let (list, ty) = (self.value_of_type(fields, list_type)?, self.ty(fields.take()?)?);
                self.builder().emit(Op::VaArg, ty, Flags::empty(), &[list])
            }
            LANDING_PAD => self.ty(fields.take()?).map(|ty| self.body.poison(ty))?,
            _ => return Err(format!("the instruction with code {code} is not supported on AMD GPUs")),
        })
    }

    fn member_path(&self, aggregate: Value, fields: &Fields) -> Read<SmallVec<[u32; 4]>> {
        let path: SmallVec<[u32; 4]> = fields.0.iter().map(|&index| index as u32).collect();
        path.iter()
            .try_fold(self.body.ty(aggregate), |ty, &index| build::member_type(&self.module.types, ty, index))?;
        if path.is_empty() { damaged("a member has no index") } else { Ok(path) }
    }

    fn phi(&mut self, fields: &mut Fields) -> Read<(Value, Flags)> {
        let (ty, mut incoming) = (self.ty(fields.take()?)?, SmallVec::<[_; 4]>::new());
        let (entries, flags) = fields.0.as_chunks();
        for &[distance, block] in entries {
            let (value, block) = (self.operand((self.number_at(signed(distance) as u64), ty))?, self.block_at(block)?);
            incoming.extend(self.lists_first(block).then_some((block, value)));
        }
        Ok((self.builder().phi(ty, &incoming), fast_math_flags(flags.first().copied().unwrap_or(0))))
    }

    fn terminator(&mut self, code: u64, fields: &mut Fields) -> Read<Value> {
        Ok(match (code, fields.0) {
            (RETURN, []) => self.builder().ret(None),
            (RETURN, _) => self.typed_value(fields).map(|value| self.builder().ret(Some(value)))?,
            (BRANCH, &[target]) => self.block_at(target).map(|target| self.builder().jump(target))?,
            (BRANCH, &[if_true, if_false, condition]) => {
                let condition = self.operand((self.number_at(condition), Type::I1))?;
                let (if_true, if_false) = (self.block_at(if_true)?, self.block_at(if_false)?);
                self.builder().branch(condition, if_true, if_false)
            }
            (SWITCH, &[ty, value, default, ref cases @ ..]) => {
                let (value, default) = (self.operand((self.number_at(value), self.ty(ty)?))?, self.block_at(default)?);
                let cases =
                    cases.as_chunks().0.iter().map(|&[case, block]| Ok((self.value(case)?, self.block_at(block)?)));
                let cases = cases.collect::<Read<Vec<_>>>()?;
                self.builder().switch(value, default, &cases)
            }
            (UNREACHABLE | RESUME, _) => self.builder().unreachable(),
            _ => return damaged("a branch is malformed"),
        })
    }

    fn alloca(&mut self, fields: &mut Fields) -> Read<Value> {
        let (ty, _count_type, count, packed) =
            (self.ty(fields.take()?)?, fields.take()?, fields.take()?, fields.take()?);
        let space = AddressSpace(fields.optional().map_or(self.stack_space, |space| space as u32));
        let align = alignment(packed & 31 | (packed >> 8 & 7) << 5)?.unwrap_or(self.module.types.align(ty));
        let count = self.value(count)?;
        upgrade::build_alloca(&mut self.builder(), ty, count, align, space)
            .ok_or_else(|| "an alloca must be in address space 5 or 0".into())
    }

    fn ordering_and_scope(&self, fields: &mut Fields, access: &mut Access) -> Read<()> {
        access.ordering = *entry(Ordering::ALL, fields.take()?, "ordering")?;
        let name = entry(&self.sync_scopes, fields.take()?, "scope")?;
        let (scope, is_one_space) = upgrade::sync_scope(name)
            .ok_or_else(|| format!("the synchronization scope {name:?} does not exist on AMD GPUs"))?;
        access.scope = scope;
        access.flags.set(AccessFlags::ONE_ADDRESS_SPACE, is_one_space);
        Ok(())
    }

    /// An alignment, whether the access is volatile, and if it is atomic its ordering and scope.
    fn plain_access(&self, fields: &mut Fields, ty: Type, is_atomic: bool) -> Read<Access> {
        let mut access = Access::aligned(alignment(fields.take()?)?.unwrap_or(self.module.types.align(ty)));
        access.flags.set(AccessFlags::VOLATILE, fields.take()? != 0);
        if is_atomic {
            self.ordering_and_scope(fields, &mut access)?;
        }
        Ok(access)
    }

    fn access(&mut self, code: u64, fields: &mut Fields) -> Read<Value> {
        use RmwOp::*;
        const OPERATIONS: [RmwOp; 21] = [
            Exchange,
            Add,
            Sub,
            And,
            Nand,
            Or,
            Xor,
            SMax,
            SMin,
            UMax,
            UMin,
            FAdd,
            FSub,
            FMax,
            FMin,
            IncrementWrap,
            DecrementWrap,
            SubIfNoBorrow,
            SubSaturate,
            FMaximum,
            FMinimum,
        ];
        let mut access = Access::aligned(1);
        if code == FENCE {
            return self.ordering_and_scope(fields, &mut access).map(|()| self.builder().fence(access));
        }
        let pointer = self.typed(fields)?;
        if matches!(code, STORE | ATOMIC_STORE) {
            let (value, pointer) = (self.typed_value(fields)?, self.operand(pointer)?);
            let access = self.plain_access(fields, self.body.ty(value), code == ATOMIC_STORE)?;
            return Ok(self.builder().store(pointer, value, access));
        }
        let pointer = self.operand(pointer)?;
        if matches!(code, LOAD | ATOMIC_LOAD) {
            let ty = self.ty(fields.take()?)?;
            return self
                .plain_access(fields, ty, code == ATOMIC_LOAD)
                .map(|access| self.builder().load(ty, pointer, access));
        }
        let (value, is_swap) = (self.typed_value(fields)?, code == COMPARE_AND_SWAP);
        let new_or_op = fields.take()?;
        access.flags.set(AccessFlags::VOLATILE, fields.take()? != 0);
        self.ordering_and_scope(fields, &mut access)?;
        if is_swap {
            access.failure_ordering = *entry(Ordering::ALL, fields.take()?, "ordering")?;
            access.flags.set(AccessFlags::WEAK, fields.take()? != 0);
        }
        access.align_log2 = alignment(fields.take()?)?.unwrap_or(1).trailing_zeros() as u8;
        if is_swap {
            let new = self.operand((self.number_at(new_or_op), self.body.ty(value)))?;
            return Ok(self.builder().cmpxchg(pointer, value, new, access));
        }
        entry(&OPERATIONS, new_or_op, "atomic operation")
            .map(|&op| self.builder().atomic_rmw(op, pointer, value, access))
    }

    fn callee(&mut self, fields: &mut Fields) -> Read<Callee> {
        let operand = self.typed(fields)?;
        match self.slots.get(operand.0 as usize) {
            Some(&Slot::Intrinsic(index)) => {
                let (name, meaning) = &mut self.intrinsics[index];
                *meaning = meaning.or_else(|| Builtin::named(name, &mut self.module.strings));
                meaning.map(Callee::Builtin).ok_or_else(|| format!("the intrinsic {name} is not supported"))
            }
            Some(&Slot::Constant(record)) if let Some(assembly) = self.inline_assembly(record)? => {
                Ok(Callee::Assembly(assembly))
            }
            _ => self.operand(operand).map(Callee::Pointer),
        }
    }

    fn call(&mut self, code: u64, fields: &mut Fields) -> Read<Value> {
        const HAS_FLAGS: u64 = 1 << 17;
        const TAIL_CALLS: [(u64, TailCall); 3] =
            [(1 << 14, TailCall::Required), (1 << 16, TailCall::Forbidden), (1, TailCall::Allowed)];
        let (list, packed) = (self.attributes.list(fields.take()?)?, fields.take()?);
        let (packed, targets) =
            if code == INVOKE { (packed % 1024 * 2, Some([fields.take()?, fields.take()?])) } else { (packed, None) };
        let flags = fast_math_flags(if packed & HAS_FLAGS != 0 { fields.take()? } else { 0 });
        let (signature, callee) = (self.types.signature(fields.take()?)?, self.callee(fields)?);
        let mut arguments = SmallVec::<[Value; 16]>::new();
        for &ty in &signature.params {
            arguments.push(match ty {
                Type::METADATA => {
                    self.item(self.number_at(fields.take()?)).and_then(|item| self.argument_from(item))?
                }
                _ => self.value_of_type(fields, ty)?,
            });
        }
        while !fields.0.is_empty() {
            arguments.push(self.typed_value(fields)?);
        }
        let site = match callee {
            Callee::Builtin(_) => None,
            _ => Some(CallSite {
                convention: symbols::convention(packed / 2 % 1024)?,
                tail: TAIL_CALLS.iter().find(|row| packed & row.0 != 0).map_or(TailCall::Unmarked, |row| row.1),
                attributes: list.function.clone(),
                fixed_arguments: signature.is_variadic.then_some(signature.params.len() as u32),
                ..CallSite::default()
            }),
        };
        let (ty, return_attributes) = (signature.result, list.result);
        let call = Call { callee, ty, flags, arguments: &arguments, attributes: &list.params, return_attributes };
        let call = call.build(&mut self.module, &mut self.body, self.block, site)?;
        // Nothing unwinds on a GPU. The edge that is never taken stays, so that the phis at its end are still right.
        if let Some([normal, unwind]) = targets {
            let (normal, unwind, always) =
                (self.block_at(normal)?, self.block_at(unwind)?, self.body.constant(Type::I1, 1));
            self.builder().branch(always, normal, unwind);
        }
        Ok(call)
    }
}
