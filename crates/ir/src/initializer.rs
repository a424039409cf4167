//! Lays constants out as the bytes that they have in memory.

use crate::{AddressSpace, Body, CastOp, GlobalId, Module, Op, Symbol, TypeKind, Value};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DataImage {
    /// Zero where a relocation applies or the contents are undefined.
    pub bytes: Vec<u8>,
    pub relocations: Vec<DataRelocation>,
}

/// The `size` bytes at `offset` hold the address of `symbol` plus `addend`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DataRelocation {
    pub offset: u64,
    pub size: u32,
    pub symbol: Symbol,
    pub addend: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    #[error("the initializer of @{0} holds a constant expression that no relocation can express")]
    Expression(String),
    #[error("@{0} is larger than the limit of 4 GiB")]
    TooLarge(String),
}

impl Module {
    /// The initial contents of a global. A declaration gives zeros.
    pub fn initializer_image(&self, id: GlobalId) -> Result<DataImage, LayoutError> {
        let global = &self.globals[id];
        let size = u32::try_from(self.types.size(global.ty)).map_err(|_| LayoutError::TooLarge(global.name.clone()))?;
        let mut image = DataImage { bytes: vec![0; size as usize], relocations: Vec::new() };
        if let Some(initializer) = global.initializer {
            self.lay_out(initializer, 0, &mut image).ok_or_else(|| LayoutError::Expression(global.name.clone()))?;
        }
        Ok(image)
    }

    fn lay_out(&self, constant: Value, bit_offset: u64, image: &mut DataImage) -> Option<()> {
        let (body, types) = (&self.constants, &self.types);
        let ty = body.ty(constant);
        match body.op(constant) {
            Op::Zero | Op::Undef | Op::Poison => {}
            Op::Const(_) => or_bits(&mut image.bytes, bit_offset, body.words(constant)?),
            Op::Aggregate => {
                for (index, &member) in (0..).zip(body.operands(constant)) {
                    let member_offset = match types.kind(ty) {
                        TypeKind::Vector(element, _) => index * u64::from(types.bits(element)),
                        _ => types.member_offset(ty, index) * 8,
                    };
                    self.lay_out(member, bit_offset + member_offset, image)?;
                }
            }
            Op::Cast(CastOp::Bitcast) => self.lay_out(body.operand(constant, 0), bit_offset, image)?,
            _ => match self.constant_address(body, constant)? {
                (Some(symbol), addend) => {
                    let bits = types.bits(ty);
                    let size = (matches!(bits, 32 | 64) && self.keeps_address(constant, bits)).then_some(bits / 8)?;
                    image.relocations.push(DataRelocation { offset: bit_offset / 8, size, symbol, addend });
                }
                (None, number) => or_bits(&mut image.bytes, bit_offset, &[number as u64]),
            },
        }
        Some(())
    }

    /// A scalar constant of `body` as an optional symbol plus a number, if it has that form.
    pub fn constant_address(&self, body: &Body, constant: Value) -> Option<(Option<Symbol>, i64)> {
        let (symbol, number) = self.unwrapped_address(body, constant)?;
        let unused = if symbol.is_some() { 0 } else { 64u32.saturating_sub(self.types.bits(body.ty(constant))) };
        Some((symbol, number & u64::MAX.unbounded_shr(unused) as i64))
    }

    /// Whether every step from a symbol to `constant` has at least this many bits.
    fn keeps_address(&self, constant: Value, bits: u32) -> bool {
        let body = &self.constants;
        let has_symbol = |&&part: &&Value| matches!(self.constant_address(body, part), Some((Some(_), _)));
        self.types.bits(body.ty(constant)) >= bits
            && body.operands(constant).iter().find(has_symbol).is_none_or(|&part| self.keeps_address(part, bits))
    }

    fn unwrapped_address(&self, body: &Body, constant: Value) -> Option<(Option<Symbol>, i64)> {
        use crate::BinaryOp::{Add, Sub};
        let operand = |index| self.constant_address(body, body.operand(constant, index));
        let space = |value| self.types.address_space(body.ty(value));
        match body.op(constant) {
            Op::Const(_) => Some((None, body.bits(constant)? as i64)),
            Op::Gep(_) => {
                let (symbol, base) = operand(0)?;
                Some((symbol, base.wrapping_add(body.gep_constant_offset(&self.types, constant)?)))
            }
            Op::Cast(CastOp::AddrSpaceCast) => {
                let (from, to) = (space(body.operand(constant, 0))?, space(constant)?);
                let is_plain = |space: AddressSpace| space.pointer_bits() == 64;
                match operand(0)? {
                    address if is_plain(from) && is_plain(to) => Some(address),
                    (None, bits) if bits as u64 == from.cast_null() => Some((None, to.cast_null() as i64)),
                    _ => None,
                }
            }
            Op::Cast(CastOp::Bitcast | CastOp::PtrToInt | CastOp::IntToPtr | CastOp::Trunc) => operand(0),
            Op::Binary(op @ (Add | Sub)) => match (op, operand(0)?, operand(1)?) {
                // A wider number would need the carry.
                (_, (_, left), (_, right))
                    if self.types.bits(body.ty(constant)) > 64
                        && (left < 0 || right < 0 || op == Sub && left < right) =>
                {
                    None
                }
                (Add, (symbol, left), (None, right)) | (Add, (None, left), (symbol, right)) => {
                    Some((symbol, left.wrapping_add(right)))
                }
                (Sub, (symbol, left), (None, right)) => Some((symbol, left.wrapping_sub(right))),
                (Sub, (first, left), (second, right)) if first == second => Some((None, left.wrapping_sub(right))),
                _ => None,
            },
            op => Some((Some(op.symbol()?), 0)),
        }
    }
}

fn or_bits(bytes: &mut [u8], bit_offset: u64, words: &[u64]) {
    for (index, &word) in words.iter().enumerate() {
        let shifted = (u128::from(word) << (bit_offset % 8)).to_le_bytes();
        let start = (bit_offset / 8) as usize + index * 8;
        bytes[start..].iter_mut().zip(&shifted[..9]).for_each(|(byte, bits)| *byte |= bits);
    }
}
