//! Constants. Their records are kept as they are, and each body makes values of those that it uses.

use smallvec::{SmallVec, smallvec};
use wavesmith_ir::{BinaryOp, CastOp, Flags, FloatPredicate, InlineAsm, IntPredicate, Op, Type, TypeKind, Value};

use super::stream::{Block, Fields, signed, text};
use super::{Read, Reader, Slot, damaged, entry};
use crate::{build, limits};

const SET_TYPE: u64 = 1;
const NULL: u64 = 2;
const UNDEF: u64 = 3;
const INTEGER: u64 = 4;
const WIDE_INTEGER: u64 = 5;
const FLOAT: u64 = 6;
const AGGREGATE: u64 = 7;
const STRING: u64 = 8;
const TERMINATED_STRING: u64 = 9;
const BINARY: u64 = 10;
const CAST: u64 = 11;
const OLD_GEP: u64 = 12;
const SELECT: u64 = 13;
const EXTRACT_ELEMENT: u64 = 14;
const INSERT_ELEMENT: u64 = 15;
const SHUFFLE: u64 = 16;
const COMPARE: u64 = 17;
const RESIZING_SHUFFLE: u64 = 19;
const OLD_INBOUNDS_GEP: u64 = 20;
const DATA: u64 = 22;
const OLD_RANGED_GEP: u64 = 24;
const NEGATE: u64 = 25;
const POISON: u64 = 26;
const DSO_LOCAL_EQUIVALENT: u64 = 27;
const NO_CFI: u64 = 29;
const INLINE_ASSEMBLY: u64 = 30;
const RANGED_GEP: u64 = 31;
const GEP: u64 = 32;

#[derive(Clone, Copy)]
pub struct Record {
    code: u64,
    pub ty: Type,
    /// In [`Reader::constant_fields`].
    start: usize,
    end: usize,
}

/// The flag that each bit of a field stands for, from the lowest.
fn flags_of(field: u64, meanings: &[Flags]) -> Flags {
    meanings.iter().enumerate().filter(|(bit, _)| field >> bit & 1 != 0).map(|(_, &flag)| flag).collect()
}

pub fn fast_math_flags(field: u64) -> Flags {
    use Flags as F;
    flags_of(field, &[F::FAST, F::NNAN, F::NINF, F::NSZ, F::ARCP, F::CONTRACT, F::AFN, F::REASSOC])
}

/// `inbounds` implies `nusw`, which text then leaves out.
pub fn gep_flags(field: u64) -> Flags {
    flags_of(field & !((field & 1) << 1), &[Flags::INBOUNDS, Flags::NUSW, Flags::NUW])
}

/// From the operation's number, and then its flags if it has any.
pub fn binary_op(number: u64, is_float: bool, fields: &mut Fields) -> Read<(BinaryOp, Flags)> {
    use BinaryOp::*;
    let op = match (number, is_float) {
        (_, false) => {
            *entry(&[Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, LShr, AShr, And, Or, Xor], number, "operation")?
        }
        (_, true) => *entry(&[FAdd, FSub, FMul, FDiv, FDiv, FRem, FRem], number, "operation")?,
    };
    let field = fields.optional().unwrap_or(0);
    let flags = match op {
        Add | Sub | Mul | Shl => flags_of(field, &[Flags::NUW, Flags::NSW]),
        Or => flags_of(field, &[Flags::DISJOINT]),
        _ if is_float => fast_math_flags(field),
        _ => flags_of(field, &[Flags::EXACT]),
    };
    Ok((op, flags))
}

pub fn cast_op(number: u64, field: u64) -> Read<(CastOp, Flags)> {
    use CastOp::*;
    const CASTS: [CastOp; 14] = [
        Trunc,
        ZExt,
        SExt,
        FpToUi,
        FpToSi,
        UiToFp,
        SiToFp,
        FpTrunc,
        FpExt,
        PtrToInt,
        IntToPtr,
        Bitcast,
        AddrSpaceCast,
        PtrToInt,
    ];
    Ok(match *entry(&CASTS, number, "cast")? {
        Trunc => (Trunc, flags_of(field, &[Flags::NUW, Flags::NSW])),
        op @ (FpTrunc | FpExt) => (op, fast_math_flags(field)),
        op => (op, flags_of(field, &[Flags::NNEG])),
    })
}

pub fn comparison(predicate: u64, field: u64) -> Read<(Op, Flags)> {
    match (IntPredicate::from_code(predicate), FloatPredicate::from_code(predicate)) {
        (Some(predicate), _) => Ok((Op::ICmp(predicate), flags_of(field, &[Flags::SAMESIGN]))),
        (_, Some(predicate)) => Ok((Op::FCmp(predicate), fast_math_flags(field))),
        _ => damaged("a comparison has an unknown predicate"),
    }
}

impl Reader<'_> {
    pub(super) fn note_constants(&mut self, mut block: Block) -> Read<()> {
        let mut ty = Type::I32;
        while let Some(code) = block.next_record()? {
            if code == SET_TYPE {
                ty = self.ty(Fields(&block.operands).take()?)?;
                continue;
            }
            let start = self.constant_fields.len();
            self.constant_fields.extend(&block.operands);
            self.slots.push(Slot::Constant(Record { code, ty, start, end: self.constant_fields.len() }));
        }
        Ok(())
    }

    /// The value with this number, in the body being read. It must have been defined.
    #[inline]
    pub(super) fn value(&mut self, number: u64) -> Read<Value> {
        match (*entry(&self.slots, number, "value")?, self.made.get(number as usize)) {
            (Slot::Local(value), _) => Ok(value),
            (_, Some(&Some((body, value)))) if body == self.body_number => Ok(value),
            (slot, _) => self.make_value(number as usize, slot),
        }
    }

    #[inline(never)]
    fn make_value(&mut self, number: usize, slot: Slot) -> Read<Value> {
        let value = match slot {
            Slot::Symbol(symbol) => {
                let space = self.module.symbol_address_space(symbol);
                self.body.address(symbol, self.module.types.pointer(space))
            }
            Slot::Constant(_) if self.depth == limits::NESTING => return Err("constants are nested too deeply".into()),
            Slot::Constant(record) => {
                self.depth += 1;
                let value = self.constant(record);
                self.depth -= 1;
                value?
            }
            _ => return Err("an intrinsic can only be called".into()),
        };
        self.made.resize(self.made.len().max(number + 1), None);
        self.made[number] = Some((self.body_number, value));
        Ok(value)
    }

    /// The assembly that a callee stands for, if it is any.
    pub(super) fn inline_assembly(&self, record: Record) -> Read<Option<InlineAsm>> {
        if record.code != INLINE_ASSEMBLY {
            return Ok(None);
        }
        let mut fields = Fields(&self.constant_fields[record.start..record.end]);
        let (_signature, has_side_effects) = (fields.take()?, fields.take()? & 1 != 0);
        let (text, constraints) = (text(fields.counted()?), text(fields.counted()?));
        Ok(Some(InlineAsm { text, constraints, has_side_effects, is_convergent: false }))
    }

    /// The bits of a scalar constant, if they fit.
    pub(super) fn scalar_bits(&self, Record { code, ty, start, end }: Record) -> Option<u64> {
        let unused = 64u32.checked_sub(self.module.types.scalar_bits(ty)).filter(|&unused| unused < 64)?;
        match (code, &self.constant_fields[start..end]) {
            (NULL, _) => Some(0),
            (INTEGER, &[field]) => Some((signed(field) as u64) << unused >> unused),
            (FLOAT, &[field]) => Some(field << unused >> unused),
            _ => None,
        }
    }

    fn constant(&mut self, record: Record) -> Read<Value> {
        let (Record { code, ty, .. }, types) = (record, &self.module.types);
        let fields: SmallVec<[u64; 8]> = SmallVec::from_slice(&self.constant_fields[record.start..record.end]);
        let members: Vec<Value> = match code {
            NULL if types.is_sized(ty) => return Ok(self.body.zero(types, ty)),
            UNDEF => return Ok(self.body.undef(ty)),
            NULL | POISON => return Ok(self.body.poison(ty)),
            INTEGER | WIDE_INTEGER | FLOAT => {
                let scalar = self.scalar(record, &fields)?;
                if !self.module.types.is_vector(ty) {
                    return Ok(scalar);
                }
                vec![scalar; self.module.types.element_count(ty) as usize]
            }
            AGGREGATE => fields.iter().map(|&number| self.value(number)).collect::<Read<_>>()?,
            STRING | TERMINATED_STRING | DATA => {
                let element = match types.kind(ty) {
                    TypeKind::Array(element, _) | TypeKind::Vector(element, _)
                        if (1..=64).contains(&types.bits(element)) =>
                    {
                        element
                    }
                    _ => return damaged("a run of numbers has the wrong type"),
                };
                let (mask, end) = (u64::MAX >> (64 - types.bits(element)), (code == TERMINATED_STRING).then_some(0));
                fields.iter().copied().chain(end).map(|bits| self.body.constant(element, bits & mask)).collect()
            }
            DSO_LOCAL_EQUIVALENT | NO_CFI if fields.len() == 2 => return self.value(fields[1]),
            _ => return self.expression(code, ty, Fields(&fields)),
        };
        let types = &self.module.types;
        let fits = |(index, &member): (u64, &Value)| self.body.ty(member) == types.member(ty, index);
        if !types.is_sized(ty) || types.member_count(ty) != members.len() as u64 || !(0..).zip(&members).all(fits) {
            return damaged("a constant's members do not fit its type");
        }
        Ok(self.body.aggregate(ty, &members))
    }

    fn scalar(&mut self, record: Record, fields: &[u64]) -> Read<Value> {
        let types = &self.module.types;
        let (ty, bits) = (types.scalar(record.ty), types.scalar_bits(record.ty));
        if fields.is_empty() || if record.code == FLOAT { types.float_kind(ty).is_none() } else { !types.is_int(ty) } {
            return damaged("a number has the wrong type");
        }
        let word = |index: usize| match (record.code, fields.get(index)) {
            (FLOAT, Some(&field)) => field,
            (_, Some(&field)) => signed(field) as u64,
            (INTEGER, None) => (signed(fields[0]) >> 63) as u64,
            (_, None) => 0,
        };
        let mut words: SmallVec<[u64; 2]> = (0..bits.div_ceil(64) as usize).map(word).collect();
        words.last_mut().into_iter().for_each(|last| *last &= u64::MAX >> (bits.next_multiple_of(64) - bits));
        Ok(self.body.constant_from_words(ty, &words))
    }

    fn expression(&mut self, code: u64, ty: Type, mut fields: Fields) -> Read<Value> {
        let is_float = self.module.types.float_kind(ty).is_some();
        let plain = |op: Op| (op, Flags::empty());
        let ((op, flags), numbers): (_, SmallVec<[u64; 4]>) = match (code, fields.0) {
            (BINARY, &[op, left, right, ref rest @ ..]) => {
                let (op, flags) = binary_op(op, is_float, &mut Fields(rest))?;
                ((Op::Binary(op), flags), smallvec![left, right])
            }
            (CAST, &[op, _, source]) => (plain(Op::Cast(cast_op(op, 0)?.0)), smallvec![source]),
            (NEGATE, &[_, source]) => (plain(Op::FNeg), smallvec![source]),
            (SELECT, &[condition, if_true, if_false]) => (plain(Op::Select), smallvec![condition, if_true, if_false]),
            (EXTRACT_ELEMENT, &[_, vector, _, index]) => (plain(Op::ExtractElement), smallvec![vector, index]),
            (INSERT_ELEMENT, &[vector, element, _, index]) => {
                (plain(Op::InsertElement), smallvec![vector, element, index])
            }
            (SHUFFLE | RESIZING_SHUFFLE, &[.., first, second, mask]) => {
                (plain(Op::Shuffle), smallvec![first, second, mask])
            }
            (COMPARE, &[_, left, right, predicate]) => (comparison(predicate, 0)?, smallvec![left, right]),
            (OLD_GEP | OLD_INBOUNDS_GEP | OLD_RANGED_GEP | RANGED_GEP | GEP, _) => {
                let source = self.ty(fields.take()?)?;
                let flags = match code {
                    GEP | RANGED_GEP => fields.take()?,
                    OLD_RANGED_GEP => fields.take()? & 1,
                    _ => (code == OLD_INBOUNDS_GEP).into(),
                };
                if code == RANGED_GEP {
                    fields.take().and_then(|width| fields.range(width))?;
                }
                ((Op::Gep(source), gep_flags(flags)), fields.0.chunks_exact(2).map(|pair| pair[1]).collect())
            }
            _ => return Err(format!("the constant with code {code} is malformed, or is not supported on AMD GPUs")),
        };
        let operands = numbers.iter().map(|&number| self.value(number)).collect::<Read<SmallVec<[Value; 4]>>>()?;
        if operands.is_empty() || !operands.iter().all(|&operand| self.body.is_constant(operand)) {
            return damaged("a constant's operands are not constants");
        }
        let ty =
            if code == CAST { ty } else { build::expression_type(&mut self.module.types, &self.body, op, &operands) };
        let value = self.body.compound_constant(op, ty, flags, &operands);
        build::finish_expression(&self.module, &self.body, value)
    }
}
