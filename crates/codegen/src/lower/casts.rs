//! Conversions from one type to another.

use smallvec::smallvec;
use wavesmith_ir::{AddressSpace, CastOp, Flags, IntPredicate, Type, Value};

use super::arithmetic::format_of;
use super::{Lowering, Parts};
use crate::error::{Result, unsupported};
use crate::lir::{Float, FloatOp, Format, Traits, Val, Words};

impl Lowering<'_> {
    pub(super) fn cast(&mut self, inst: Value, op: CastOp) -> Result<()> {
        let (b, from, to) = (self.b, self.operand_type(inst, 0), self.body.ty(inst));
        let (from_bits, to_bits) = (self.types.scalar_bits(from), self.types.scalar_bits(to));
        self.part_count(to)?;
        match op {
            CastOp::Bitcast if from_bits == to_bits => {
                let span = self.span(self.body.operand(inst, 0))?;
                self.spans[inst.as_u32() as usize] = (span.start as u32, span.len() as u32);
                Ok(())
            }
            CastOp::Bitcast => {
                let parts = self.operand(inst, 0)?;
                self.set(inst, &self.of_bits(to, &self.to_bits(from, &parts)))
            }
            CastOp::Trunc | CastOp::ZExt | CastOp::SExt | CastOp::PtrToInt | CastOp::IntToPtr => {
                // Both extensions are right for a non-negative value, and a signed one sees through more index arithmetic.
                let is_either = self.body.flags(inst).contains(Flags::NNEG) && (from_bits, to_bits) == (32, 64);
                let is_signed_sum =
                    |value: Val| b.has(value, Traits::NO_SIGNED_WRAP) && !b.has(value, Traits::NO_UNSIGNED_WRAP);
                self.map(inst, |this, [value]| {
                    this.resize_integer(
                        value,
                        from_bits,
                        to_bits,
                        op == CastOp::SExt || is_either && is_signed_sum(value[0]),
                    )
                })
            }
            CastOp::FpTrunc | CastOp::FpExt => {
                let (from, to) = (self.float_kind(from)?, self.float_kind(to)?);
                self.map(inst, |this, [value]| this.of_float(to, this.to_float(from, value)))
            }
            CastOp::FpToUi | CastOp::FpToSi => {
                let (kind, count) = (self.float_kind(from)?, self.stride(to));
                self.map(inst, |this, [value]| {
                    this.narrow_result(
                        b.float_to_integer(this.to_float(kind, value), count, op == CastOp::FpToSi),
                        to_bits,
                    )
                })
            }
            CastOp::UiToFp | CastOp::SiToFp
                if from_bits > 32
                    && let Some(cast) = self.cast_from_same_float(inst, op) =>
            {
                // The integer only drops the fraction, and the sign of a zero.
                let format = format_of(self.float_kind(to)?);
                let whole =
                    |words| b.fadd(b.float_op(FloatOp::TRUNC, &[Float::new(format, words)]), b.float(format, 0.0));
                let floats = self.operand(cast, 0)?;
                let parts: Parts =
                    floats.chunks(self.stride(to)).flat_map(|words| Parts::from(whole(words).words())).collect();
                self.set(inst, &parts)
            }
            CastOp::UiToFp | CastOp::SiToFp => {
                let (kind, signed) = (self.float_kind(to)?, op == CastOp::SiToFp);
                // A bfloat must be rounded from something exact, or from something rounded to odd.
                let is_bfloat = kind.ty() == Type::BF16;
                let format = if !is_bfloat {
                    format_of(kind)
                } else if from_bits <= 24 {
                    Format::Single
                } else {
                    Format::Double
                };
                self.map(inst, |this, [value]| {
                    if from_bits == 1 && !is_bfloat {
                        let one = b.float(format, if signed { -1.0 } else { 1.0 });
                        return b.select_float(value[0], one, b.float(format, 0.0)).words().into();
                    }
                    let value = this.resize_integer(value, from_bits, from_bits.max(2), signed);
                    this.of_float(kind, b.integer_to_float(&value, from_bits.max(2), signed, format, is_bfloat))
                })
            }
            CastOp::AddrSpaceCast => self.cast_address_space(inst, true),
        }
    }

    /// The cast that `inst` undoes, if its integer comes from a float or double of the type that it gives.
    fn cast_from_same_float(&self, inst: Value, op: CastOp) -> Option<Value> {
        let (cast, ty) = (self.body.operands(inst)[0], self.body.ty(inst));
        let opposite = if op == CastOp::SiToFp { CastOp::FpToSi } else { CastOp::FpToUi };
        let is_match = self.body.op(cast) == wavesmith_ir::Op::Cast(opposite) && self.operand_type(cast, 0) == ty;
        (is_match && self.setting.rounds_to_nearest() && matches!(self.types.scalar_bits(ty), 32 | 64)).then_some(cast)
    }

    /// Turns the dword that stands for an `i1` result into a boolean.
    pub(super) fn narrow_result(&self, value: Words, bits: u32) -> Words {
        if bits == 1 { smallvec![self.b.low_bit(value[0])] } else { value }
    }

    pub(super) fn resize_integer(&self, value: &[Val], from_bits: u32, to_bits: u32, signed: bool) -> Words {
        let count = to_bits.div_ceil(32) as usize;
        match (from_bits, to_bits) {
            (1, 1) => value.into(),
            (1, _) => {
                let low = self.bool_to_dword(value[0], signed);
                (0..count).map(|index| if index == 0 || signed { low } else { Val::ZERO }).collect()
            }
            _ if to_bits <= from_bits => self.narrow_result(value[..count].into(), to_bits),
            _ => self.b.resize(value, from_bits, count, signed),
        }
    }

    pub(super) fn cast_address_space(&mut self, inst: Value, may_be_null: bool) -> Result<()> {
        use AddressSpace as Space;
        let space = |ty: Type| self.types.address_space(ty).unwrap_or_default();
        let (b, from, to) = (self.b, space(self.operand_type(inst, 0)), space(self.body.ty(inst)));
        let is_wide = |space: Space| space.pointer_bits() == 64;
        let high_bits = b.int(self.setting.attributes.address_high_bits);
        match (from, to) {
            _ if is_wide(from) && is_wide(to) => self.map(inst, |_, [pointer]| pointer.into()),
            (Space::LOCAL | Space::PRIVATE, Space::FLAT) => self.map(inst, |this, [pointer]| {
                let is_null = if may_be_null { b.compare(IntPredicate::Eq, pointer[0], u32::MAX) } else { Val::FALSE };
                b.select_words(is_null, &[Val::ZERO; 2], &[pointer[0], this.aperture(from)])
            }),
            (Space::FLAT, Space::LOCAL | Space::PRIVATE) => self.map(inst, |this, [pointer]| {
                let is_null = if may_be_null && pointer[1] != this.aperture(to) {
                    b.compare_words(IntPredicate::Eq, pointer, &[Val::ZERO; 2])
                } else {
                    Val::FALSE
                };
                smallvec![b.select(is_null, u32::MAX, pointer[0])]
            }),
            (Space::CONSTANT_32BIT, _) if is_wide(to) => {
                self.map(inst, |_, [pointer]| smallvec![pointer[0], high_bits])
            }
            (_, Space::CONSTANT_32BIT) if is_wide(from) => self.map(inst, |_, [pointer]| smallvec![pointer[0]]),
            (Space::BUFFER_RESOURCE, Space::BUFFER_FAT) => {
                self.map(inst, |_, [resource]| [&[Val::ZERO], resource].concat().into())
            }
            _ => unsupported(format_args!("a cast from address space {} to {}", from.0, to.0)),
        }
    }
}
