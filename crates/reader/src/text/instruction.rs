//! Every instruction but calls. Typing rules are left to the verifier.

use smallvec::{SmallVec, smallvec};
use wavesmith_ir::{Access, AccessFlags, Flags, Op, Ordering, RmwOp, TailCall, Type, Value};

use super::Parser;
use super::constant::expression_op;
use super::cursor::{Parsed, fault};
use crate::{build, upgrade};

impl Parser<'_> {
    /// Reads an instruction up to its attachments, and gives its value.
    #[inline]
    pub(super) fn instruction(&mut self) -> Parsed<Value> {
        let before = self.cursor;
        let word = self.cursor.word();
        if let Some(op) = expression_op(word) {
            let flags = self.flags();
            let value = self.expression(op)?;
            self.body[value].flags = flags;
            return Ok(value);
        }
        match word {
            "load" => self.load(),
            "store" => self.store(),
            "br" => self.branch(),
            "phi" => self.phi(),
            "call" => self.call(TailCall::Unmarked),
            "tail" | "musttail" | "notail" => {
                self.cursor.expect_word("call")?;
                self.call(TailCall::from_keyword(word).unwrap_or_default())
            }
            "ret" => {
                let ty = self.ty()?;
                let value = if ty == Type::VOID { None } else { Some(self.value(ty)?) };
                Ok(self.builder().ret(value))
            }
            "unreachable" => Ok(self.builder().unreachable()),
            "switch" => self.switch(),
            "freeze" => self.typed_value().map(|value| self.builder().freeze(value)),
            "extractvalue" => self.extract_value(),
            "insertvalue" => self.insert_value(),
            "alloca" => self.alloca(),
            "atomicrmw" => self.atomic_rmw(),
            "cmpxchg" => self.cmpxchg(),
            "fence" => {
                let mut access = Access::aligned(1);
                self.scope_and_ordering(&mut access)?;
                Ok(self.builder().fence(access))
            }
            "va_arg" => {
                let list = self.typed_value()?;
                self.cursor.expect(b',')?;
                let ty = self.ty()?;
                Ok(self.builder().emit(Op::VaArg, ty, Flags::empty(), &[list]))
            }
            "invoke" => self.invoke(),
            "landingpad" => self.landing_pad(),
            "resume" => self.typed_value().map(|_| self.builder().unreachable()),
            "catchswitch" | "catchpad" | "catchret" | "cleanuppad" | "cleanupret" | "indirectbr" | "callbr" => {
                fault(before.position, format!("{word} is not supported on AMD GPUs"))
            }
            _ if before.at_label() || before.peek() == b'}' => {
                fault(before.position, "the block before this does not end in a terminator")
            }
            _ => before.expected("an instruction"),
        }
    }

    #[inline]
    fn next_typed_value(&mut self) -> Parsed<Value> {
        self.cursor.expect(b',')?;
        self.typed_value()
    }

    /// `type left, right`
    #[inline]
    fn value_pair(&mut self) -> Parsed<(Value, Value)> {
        let ty = self.ty()?;
        let left = self.value(ty)?;
        self.cursor.expect(b',')?;
        Ok((left, self.value(ty)?))
    }

    #[inline]
    fn expression(&mut self, op: Op) -> Parsed<Value> {
        match op {
            Op::Binary(op) => self.value_pair().map(|(left, right)| self.builder().binary(op, left, right)),
            Op::ICmp(_) => {
                let predicate = self.int_predicate()?;
                self.value_pair().map(|(left, right)| self.builder().icmp(predicate, left, right))
            }
            Op::FCmp(_) => {
                let predicate = self.float_predicate()?;
                self.value_pair().map(|(left, right)| self.builder().fcmp(predicate, left, right))
            }
            Op::Gep(_) => {
                let source = self.ty()?;
                let mut operands: SmallVec<[Value; 4]> = smallvec![self.next_typed_value()?];
                while self.cursor.eat_list_comma() {
                    operands.push(self.typed_value()?);
                }
                Ok(self.builder().gep(source, &operands))
            }
            _ => self.expression_of_typed_values(op),
        }
    }

    fn expression_of_typed_values(&mut self, op: Op) -> Parsed<Value> {
        let first = self.typed_value()?;
        match op {
            Op::FNeg => return Ok(self.builder().fneg(first)),
            Op::Cast(op) => {
                self.cursor.expect_word("to")?;
                return self.ty().map(|ty| self.builder().cast(op, first, ty));
            }
            _ => {}
        }
        let second = self.next_typed_value()?;
        if op == Op::ExtractElement {
            return Ok(self.builder().extract_element(first, second));
        }
        let third = self.next_typed_value()?;
        Ok(match op {
            Op::Select => self.builder().select(first, second, third),
            Op::InsertElement => self.builder().insert_element(first, second, third),
            _ => self.builder().shuffle(first, second, third),
        })
    }

    /// The indices of `extractvalue` or `insertvalue`, which must lead to a member of `ty`.
    fn member_path(&mut self, mut ty: Type) -> Parsed<SmallVec<[u32; 4]>> {
        let mut path = SmallVec::new();
        self.cursor.expect(b',')?;
        while path.is_empty() || self.cursor.eat_list_comma() {
            let start = self.cursor.position;
            let index: u32 = self.cursor.unsigned()?;
            ty = build::member_type(&self.module.types, ty, index).or_else(|message| fault(start, message))?;
            path.push(index);
        }
        Ok(path)
    }

    fn extract_value(&mut self) -> Parsed<Value> {
        let aggregate = self.typed_value()?;
        let path = self.member_path(self.body.ty(aggregate))?;
        Ok(path.iter().fold(aggregate, |outer, &index| self.builder().extract_value(outer, index)))
    }

    fn insert_value(&mut self) -> Parsed<Value> {
        let aggregate = self.typed_value()?;
        let member = self.next_typed_value()?;
        let path = self.member_path(self.body.ty(aggregate))?;
        Ok(build::insert_at_path(&mut self.builder(), aggregate, member, &path))
    }

    fn phi(&mut self) -> Parsed<Value> {
        let phi_start = self.cursor.position;
        let flags = self.flags();
        let ty = self.ty()?;
        let mut incoming = std::mem::take(&mut self.locals.incoming);
        incoming.clear();
        let mut has_entry = self.cursor.peek() == b'[';
        while has_entry {
            let start = self.cursor.position;
            self.cursor.expect(b'[')?;
            let value = self.value(ty)?;
            self.cursor.expect(b',')?;
            let block = self.block_reference()?;
            self.cursor.expect(b']')?;
            // LLVM repeats the entry of a predecessor with several edges here; we keep one.
            match self.locals.last_listed[block.as_u32() as usize].replace((phi_start, value)) {
                Some(listed) if listed == (phi_start, value) => {}
                Some((phi, _)) if phi == phi_start => return fault(start, "a phi has two values for one predecessor"),
                _ => incoming.push((block, value)),
            }
            has_entry = self.cursor.eat_list_comma();
        }
        let phi = self.builder().phi(ty, &incoming);
        self.body[phi].flags = flags;
        self.locals.incoming = incoming;
        Ok(phi)
    }

    fn branch(&mut self) -> Parsed<Value> {
        if self.cursor.peek() == b'l' {
            return self.label().map(|target| self.builder().jump(target));
        }
        let condition = self.typed_value()?;
        self.cursor.expect(b',')?;
        let if_true = self.label()?;
        self.cursor.expect(b',')?;
        self.label().map(|if_false| self.builder().branch(condition, if_true, if_false))
    }

    /// Nothing unwinds on a GPU. The edge that is never taken stays, so that the phis at its end are still right.
    fn invoke(&mut self) -> Parsed<Value> {
        let call = self.call(TailCall::Unmarked)?;
        self.cursor.expect_word("to")?;
        let normal = self.label()?;
        self.cursor.expect_word("unwind")?;
        let unwind = self.label()?;
        let always = self.body.constant(Type::I1, 1);
        self.builder().branch(always, normal, unwind);
        Ok(call)
    }

    fn landing_pad(&mut self) -> Parsed<Value> {
        let ty = self.ty()?;
        self.cursor.eat_word("cleanup");
        while self.cursor.eat_word("catch") || self.cursor.eat_word("filter") {
            self.typed_constant()?;
        }
        Ok(self.body.poison(ty))
    }

    fn switch(&mut self) -> Parsed<Value> {
        let value = self.typed_value()?;
        self.cursor.expect(b',')?;
        let default = self.label()?;
        self.cursor.expect(b'[')?;
        let mut cases = Vec::new();
        while !self.cursor.eat(b']') {
            let case = self.typed_constant()?;
            self.cursor.expect(b',')?;
            cases.push((case, self.label()?));
        }
        Ok(self.builder().switch(value, default, &cases))
    }

    fn alloca(&mut self) -> Parsed<Value> {
        let start = self.cursor.position;
        let _ = self.cursor.eat_word("inalloca") || self.cursor.eat_word("swifterror");
        let ty = self.ty()?;
        let mut count = self.body.constant(Type::I32, 1);
        let (mut align, mut space) = (self.module.types.preferred_align(ty), None);
        while self.cursor.eat_list_comma() {
            if self.cursor.eat_word("align") {
                align = self.cursor.alignment()?;
            } else if self.cursor.at_word("addrspace") {
                space = self.address_space()?;
            } else {
                count = self.typed_value()?;
            }
        }
        upgrade::build_alloca(&mut self.builder(), ty, count, align, space.unwrap_or_default())
            .map_or_else(|| fault(start, "an alloca must be in address space 5 or 0"), Ok)
    }

    /// The words before an access's operands. Also says whether `atomic` was among them.
    #[inline]
    fn access_prefix(&mut self) -> (Access, bool) {
        let mut access = Access::aligned(1);
        let is_atomic = self.cursor.eat_word("atomic");
        access.flags.set(AccessFlags::WEAK, self.cursor.eat_word("weak"));
        access.flags.set(AccessFlags::VOLATILE, self.cursor.eat_word("volatile"));
        (access, is_atomic)
    }

    fn ordering(&mut self) -> Parsed<Ordering> {
        self.cursor.keyword(Ordering::from_keyword).map_or_else(|| self.cursor.expected("a memory ordering"), Ok)
    }

    fn scope_and_ordering(&mut self, access: &mut Access) -> Parsed<()> {
        if self.cursor.eat_word("syncscope") {
            self.cursor.expect(b'(')?;
            let start = self.cursor.position;
            let name = self.cursor.raw_string()?;
            let Some((scope, is_one_space)) = upgrade::sync_scope(name) else {
                return fault(start, format!("the synchronization scope {name:?} does not exist on AMD GPUs"));
            };
            access.scope = scope;
            access.flags.set(AccessFlags::ONE_ADDRESS_SPACE, is_one_space);
            self.cursor.expect(b')')?;
        }
        access.ordering = self.ordering()?;
        Ok(())
    }

    /// The optional `, align N`.
    #[inline]
    fn access_alignment(&mut self, access: &mut Access, default: u64) -> Parsed<()> {
        let mut align = default;
        if self.cursor.eat_list_comma() {
            self.cursor.expect_word("align")?;
            align = self.cursor.alignment()?;
        }
        access.align_log2 = align.trailing_zeros() as u8;
        Ok(())
    }

    fn load(&mut self) -> Parsed<Value> {
        let (mut access, is_atomic) = self.access_prefix();
        let ty = self.ty()?;
        let pointer = self.next_typed_value()?;
        if is_atomic {
            self.scope_and_ordering(&mut access)?;
        }
        self.access_alignment(&mut access, self.module.types.align(ty))?;
        Ok(self.builder().load(ty, pointer, access))
    }

    fn store(&mut self) -> Parsed<Value> {
        let (mut access, is_atomic) = self.access_prefix();
        let value = self.typed_value()?;
        let pointer = self.next_typed_value()?;
        if is_atomic {
            self.scope_and_ordering(&mut access)?;
        }
        self.access_alignment(&mut access, self.module.types.align(self.body.ty(value)))?;
        Ok(self.builder().store(pointer, value, access))
    }

    /// An atomic with no stated alignment is aligned to its size.
    fn atomic_alignment(&mut self, access: &mut Access, value: Value) -> Parsed<()> {
        self.access_alignment(access, self.module.types.store_size(self.body.ty(value)).next_power_of_two())
    }

    #[inline(never)]
    fn atomic_rmw(&mut self) -> Parsed<Value> {
        let (mut access, _) = self.access_prefix();
        let Some(op) = self.cursor.keyword(RmwOp::from_keyword) else {
            return self.cursor.expected("an atomic operation");
        };
        let pointer = self.typed_value()?;
        let value = self.next_typed_value()?;
        self.scope_and_ordering(&mut access)?;
        self.atomic_alignment(&mut access, value)?;
        Ok(self.builder().atomic_rmw(op, pointer, value, access))
    }

    fn cmpxchg(&mut self) -> Parsed<Value> {
        let (mut access, _) = self.access_prefix();
        let pointer = self.typed_value()?;
        let expected = self.next_typed_value()?;
        let new = self.next_typed_value()?;
        self.scope_and_ordering(&mut access)?;
        access.failure_ordering = self.ordering()?;
        self.atomic_alignment(&mut access, new)?;
        Ok(self.builder().cmpxchg(pointer, expected, new, access))
    }
}
