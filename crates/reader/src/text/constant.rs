//! Operands: local names, aggregates, addresses and constant expressions.

use smallvec::{SmallVec, smallvec};
use wavesmith_ir::{BinaryOp, CastOp, Flags, FloatPredicate, IntPredicate, Op, Type, TypeKind, Value};

use super::cursor::{Name, Parsed, fault, unescape};
use super::{GlobalName, Parser};
use crate::build;

impl<'a> Parser<'a> {
    #[inline]
    pub(super) fn typed_value(&mut self) -> Parsed<Value> {
        let ty = self.ty()?;
        self.value(ty)
    }

    #[inline(never)]
    pub(super) fn value(&mut self, ty: Type) -> Parsed<Value> {
        if self.cursor.peek() != b'%' {
            return self.constant(ty);
        }
        self.known_local(ty).map_or_else(|| self.local(ty), Ok)
    }

    pub(super) fn typed_constant(&mut self) -> Parsed<Value> {
        let ty = self.ty()?;
        self.constant(ty)
    }

    #[inline(never)]
    pub(super) fn constant(&mut self, ty: Type) -> Parsed<Value> {
        match (self.cursor.peek(), self.module.types.kind(ty)) {
            (b'0'..=b'9' | b'-', TypeKind::Int(bits)) => self.integer(ty, bits),
            _ => self.other_constant(ty),
        }
    }

    #[inline(never)]
    fn other_constant(&mut self, ty: Type) -> Parsed<Value> {
        let start = self.cursor.position;
        let value = match (self.cursor.peek(), self.module.types.kind(ty)) {
            (b'0'..=b'9' | b'-' | b'+', TypeKind::Float(kind)) => return self.float(kind),
            (_, TypeKind::Void | TypeKind::Label) => return fault(start, "no value has this type"),
            (_, TypeKind::Metadata) => return self.metadata_argument(),
            (b'@', _) => {
                let name = self.cursor.name()?;
                return self.symbol_address(name, Some(ty), start);
            }
            (b'<' | b'[' | b'{', _) => return self.nested(|parser| parser.aggregate(ty)),
            (b'c', _) if self.cursor.peek_at(1) == b'"' => self.byte_string()?,
            _ => self.keyword_constant(ty)?,
        };
        self.require_type(value, ty, start)
    }

    #[inline]
    pub(super) fn require_type(&self, value: Value, expected: Type, start: usize) -> Parsed<Value> {
        if self.body.ty(value) == expected {
            Ok(value)
        } else {
            self.type_mismatch(self.body.ty(value), expected, start)
        }
    }

    #[cold]
    pub(super) fn type_mismatch<T>(&self, found: Type, expected: Type, start: usize) -> Parsed<T> {
        let [found, expected] = [found, expected].map(|ty| self.module.types.describe(ty));
        fault(start, format!("this value has the type {found}, but {expected} is expected"))
    }

    /// A symbol's address. With no expected type, it has the symbol's own.
    pub(super) fn symbol_address(&mut self, name: Name<'a>, expected: Option<Type>, start: usize) -> Parsed<Value> {
        match self.globals.get(&name) {
            Some(&GlobalName::Symbol(symbol)) => {
                let space = self.module.symbol_address_space(symbol);
                let ty = self.module.types.pointer(space);
                let address = self.body.address(symbol, ty);
                self.require_type(address, expected.unwrap_or(ty), start)
            }
            _ if matches!(name, Name::Text(text) if text.starts_with("llvm.")) => {
                fault(start, "an intrinsic has no address")
            }
            _ if self.symbols_are_known => fault(start, format!("@{name} is not defined")),
            _ => {
                self.met_unknown_symbol = true;
                Ok(self.body.poison(expected.unwrap_or(Type::PTR_FLAT)))
            }
        }
    }

    fn aggregate(&mut self, ty: Type) -> Parsed<Value> {
        let start = self.cursor.position;
        let (open, close): (&[u8], &[u8]) = match self.module.types.kind(ty) {
            TypeKind::Vector(..) => (b"<", b">"),
            TypeKind::Array(..) => (b"[", b"]"),
            TypeKind::Struct { packed: false } => (b"{", b"}"),
            TypeKind::Struct { packed: true } => (b"<{", b"}>"),
            _ => return self.expected_constant(ty),
        };
        open.iter().try_for_each(|&bracket| self.cursor.expect(bracket))?;
        let (base, expected_count) = (self.values.len(), self.module.types.member_count(ty));
        let mut count = 0;
        while self.cursor.next_item(close[0], count == 0)? {
            let member_start = self.cursor.position;
            let member = self.typed_constant()?;
            if count < expected_count {
                self.require_type(member, self.module.types.member(ty, count), member_start)?;
            }
            self.values.push(member);
            count += 1;
        }
        close[1..].iter().try_for_each(|&bracket| self.cursor.expect(bracket))?;
        if count != expected_count {
            return fault(start, format!("this constant has {count} members, but its type has {expected_count}"));
        }
        let value = self.body.aggregate(ty, &self.values[base..]);
        self.values.truncate(base);
        Ok(value)
    }

    fn byte_string(&mut self) -> Parsed<Value> {
        self.cursor.position += 1;
        let bytes = unescape(self.cursor.raw_string()?);
        let members: Vec<Value> = bytes.iter().map(|&byte| self.body.constant(Type::I8, byte.into())).collect();
        let ty = self.module.types.array(Type::I8, bytes.len() as u64);
        Ok(self.body.aggregate(ty, &members))
    }

    #[cold]
    fn expected_constant(&self, ty: Type) -> Parsed<Value> {
        self.cursor.expected(&format!("a value of type {}", self.module.types.describe(ty)))
    }

    fn keyword_constant(&mut self, ty: Type) -> Parsed<Value> {
        let (start, word) = (self.cursor.position, self.cursor.peek_word());
        let value = match (word, self.module.types.kind(ty)) {
            ("poison", _) | ("none", TypeKind::Token) => self.body.poison(ty),
            ("undef", _) => self.body.undef(ty),
            ("zeroinitializer", _) | ("null", TypeKind::Pointer(_)) => self.body.zero(&self.module.types, ty),
            ("true" | "false", _) => self.body.constant(Type::I1, (word == "true").into()),
            ("splat", TypeKind::Vector(element_type, count)) => {
                self.cursor.advance(word.len());
                self.cursor.expect(b'(')?;
                let element = self.nested(Self::typed_constant)?;
                self.require_type(element, element_type, start)?;
                self.cursor.expect(b')')?;
                let members: SmallVec<[Value; 32]> = smallvec![element; count as usize];
                return Ok(self.body.aggregate(ty, &members));
            }
            ("dso_local_equivalent" | "no_cfi", _) => {
                self.cursor.advance(word.len());
                return self.nested(|parser| parser.constant(ty));
            }
            ("blockaddress" | "ptrauth", _) => return fault(start, format!("{word} is not supported on AMD GPUs")),
            (_, TypeKind::Float(kind)) if word.starts_with("f0x") => return self.float(kind),
            (_, TypeKind::Int(bits)) if word.starts_with("u0x") || word.starts_with("s0x") => {
                return self.wide_integer(ty, bits);
            }
            _ => return self.constant_expression()?.map_or_else(|| self.expected_constant(ty), Ok),
        };
        self.cursor.advance(word.len());
        Ok(value)
    }

    /// A constant expression, which carries its own type. `None` if none starts here.
    pub(super) fn constant_expression(&mut self) -> Parsed<Option<Value>> {
        let start = self.cursor.position;
        let Some(op) = self.cursor.keyword(expression_op) else { return Ok(None) };
        let value = self.nested(|parser| parser.expression_operands(op))?;
        build::finish_expression(&self.module, &self.body, value).map(Some).or_else(|message| fault(start, message))
    }

    fn expression_operands(&mut self, mut op: Op) -> Parsed<Value> {
        let flags = self.flags();
        match op {
            Op::ICmp(_) => op = Op::ICmp(self.int_predicate()?),
            Op::FCmp(_) => op = Op::FCmp(self.float_predicate()?),
            Op::Gep(_) if self.cursor.eat_word("inrange") => self.cursor.skip_group()?,
            _ => {}
        }
        self.cursor.expect(b'(')?;
        if let Op::Gep(source) = &mut op {
            *source = self.ty()?;
            self.cursor.expect(b',')?;
        }
        let mut operands: SmallVec<[Value; 4]> = smallvec![self.typed_constant()?];
        while self.cursor.eat(b',') {
            self.cursor.eat_word("inrange");
            operands.push(self.typed_constant()?);
        }
        let ty = match op {
            Op::Cast(_) => self.cursor.expect_word("to").and_then(|()| self.ty())?,
            _ => build::expression_type(&mut self.module.types, &self.body, op, &operands),
        };
        self.cursor.expect(b')')?;
        Ok(self.body.compound_constant(op, ty, flags, &operands))
    }

    /// The flags after an opcode. Those that mean nothing for the operation are harmless, so all are taken anywhere.
    #[inline(always)]
    pub(super) fn flags(&mut self) -> Flags {
        if self.may_be_at_flag() { self.present_flags() } else { Flags::empty() }
    }

    /// The first two letters tell most types from flags without reading the word.
    #[inline(always)]
    fn may_be_at_flag(&self) -> bool {
        matches!(
            self.cursor.rest(),
            [b'n' | b'a' | b'c' | b'e' | b'r' | b's', ..] | [b'i', b'n', ..] | [b'd', b'i', ..] | [b'f', b'a', ..]
        )
    }

    fn present_flags(&mut self) -> Flags {
        let mut flags = Flags::empty();
        while self.may_be_at_flag()
            && let Some(flag) = self.cursor.keyword(Flags::from_keyword)
        {
            flags |= flag;
        }
        flags
    }

    pub(super) fn int_predicate(&mut self) -> Parsed<IntPredicate> {
        self.cursor.keyword(IntPredicate::from_keyword).map_or_else(|| self.cursor.expected("an integer predicate"), Ok)
    }

    pub(super) fn float_predicate(&mut self) -> Parsed<FloatPredicate> {
        self.cursor.keyword(FloatPredicate::from_keyword).map_or_else(|| self.cursor.expected("a float predicate"), Ok)
    }
}

/// The operations that may be constant expressions. Predicates and source types are filled in later.
#[inline]
pub(super) fn expression_op(word: &str) -> Option<Op> {
    Some(match word {
        "getelementptr" => Op::Gep(Type::VOID),
        "icmp" => Op::ICmp(IntPredicate::Eq),
        "fcmp" => Op::FCmp(FloatPredicate::False),
        "select" => Op::Select,
        "fneg" => Op::FNeg,
        "extractelement" => Op::ExtractElement,
        "insertelement" => Op::InsertElement,
        "shufflevector" => Op::Shuffle,
        "ptrtoaddr" => Op::Cast(CastOp::PtrToInt),
        _ => return BinaryOp::from_keyword(word).map(Op::Binary).or_else(|| CastOp::from_keyword(word).map(Op::Cast)),
    })
}
