//! Pointer arithmetic in the shape that memory instructions take: a base, a 32-bit offset and a constant.
//!
//! An index is taken apart as far as its arithmetic cannot wrap. Its uniform terms go to the base, where the scalar
//! unit adds them; its small divergent terms go to the offset; its constants go to the instruction. Neighbouring
//! accesses thus share nearly all of their address.

use wavesmith_isa::Op;

use super::{Builder, Kind, Traits, Val};

/// `base + offset + constant`, where the offset is unsigned.
#[derive(Clone, Copy, Debug)]
pub struct Address {
    pub base: [Val; 2],
    pub offset: Val,
    pub constant: i64,
}

/// How many operations deep an index is searched.
const DEPTH: u32 = 6;

/// One step of taking a dword apart.
enum Shape {
    Constant(u32),
    Sum(Val, Val),
    Multiple(Val, u32),
    Opaque,
}

impl Builder<'_> {
    /// With `extension`, only operations that commute with a signed or unsigned widening are seen through.
    #[inline]
    fn shape(&self, value: Val, extension: Option<bool>) -> Shape {
        let func = self.func();
        let node = &func[value];
        let (op, &[first, second]) = (
            match node.kind {
                Kind::Const(bits) => return Shape::Constant(bits),
                Kind::Alu(op @ (Op::v_add_nc_u32 | Op::v_mul_lo_u32 | Op::v_lshlrev_b32), super::AluMods::NONE) => op,
                _ => return Shape::Opaque,
            },
            func.args(value),
        ) else {
            return Shape::Opaque;
        };
        let (shape, bound) = match (op, func.constant(first)) {
            (Op::v_add_nc_u32, _) => {
                (Shape::Sum(first, second), u64::from(func[first].max) + u64::from(func[second].max))
            }
            (Op::v_mul_lo_u32, Some(factor)) => {
                (Shape::Multiple(second, factor), u64::from(func[second].max) * u64::from(factor))
            }
            (Op::v_lshlrev_b32, Some(count @ ..31)) => {
                (Shape::Multiple(second, 1 << count), u64::from(func[second].max) << count)
            }
            _ => return Shape::Opaque,
        };
        let is_exact = match extension {
            None => true,
            Some(true) => bound >> 31 == 0 || node.traits.contains(Traits::NO_SIGNED_WRAP),
            Some(false) => bound >> 32 == 0 || node.traits.contains(Traits::NO_UNSIGNED_WRAP),
        };
        if is_exact { shape } else { Shape::Opaque }
    }

    /// Splits a dword into a variable part and a constant, both modulo `2^32`.
    pub fn split_constant(&self, value: Val) -> (Val, u32) {
        self.split_constant_within(value, 3)
    }

    fn split_constant_within(&self, value: Val, depth: u32) -> (Val, u32) {
        match self.shape(value, None) {
            Shape::Constant(bits) => (Val::ZERO, bits),
            Shape::Sum(first, second) if depth > 0 => {
                match (self.split_constant_within(first, depth - 1), self.split_constant_within(second, depth - 1)) {
                    ((_, 0), (_, 0)) => (value, 0),
                    ((first, one), (second, other)) => (self.add(first, second), one.wrapping_add(other)),
                }
            }
            Shape::Multiple(inner, factor) if depth > 0 => match self.split_constant_within(inner, depth - 1) {
                (_, 0) => (value, 0),
                (inner, constant) => (self.mul(inner, factor), constant.wrapping_mul(factor)),
            },
            _ => (value, 0),
        }
    }

    /// Takes apart a pointer that [`Self::pointer`] made, or any other.
    pub fn address(&self, pointer: [Val; 2]) -> Address {
        let mut address = Address { base: pointer, offset: Val::ZERO, constant: 0 };
        if let Some((inner, addend)) = self.match_add64(pointer)
            && let Some(constant) = self.constant_words(&addend)
        {
            (address.base, address.constant) = (inner, constant as i64);
        }
        if let Some((inner, [offset, Val::ZERO])) = self.match_add64(address.base)
            && self.varies(offset)
        {
            (address.base, address.offset) = (inner, offset);
        }
        address
    }

    pub fn pointer(&self, address: Address) -> [Val; 2] {
        self.add64(self.add64(address.base, [address.offset, Val::ZERO]), self.long(address.constant))
    }

    pub fn long(&self, value: i64) -> [Val; 2] {
        [self.int(value as u32), self.int((value >> 32) as u32)]
    }

    /// Adds a 64-bit index times `scale`.
    pub fn add_index(&self, address: &mut Address, index: [Val; 2], scale: i64) {
        self.add_long_term(address, index, scale, DEPTH);
    }

    fn add_long_term(&self, address: &mut Address, index: [Val; 2], scale: i64, depth: u32) {
        if let Some(constant) = self.constant_words(&index) {
            address.constant = address.constant.wrapping_add((constant as i64).wrapping_mul(scale));
        } else if index[1] == Val::ZERO || self.is_sign_extension(&index) {
            self.add_term(address, index[0], index[1] != Val::ZERO, scale, depth);
        } else if let Some((first, second)) = self.match_add64(index)
            && depth > 0
            && (self.varies(index[0]) || self.constant_words(&second).is_some())
        {
            self.add_long_term(address, first, scale, depth - 1);
            self.add_long_term(address, second, scale, depth - 1);
        } else {
            let product = self.mul_words(&index, &self.long(scale), 2);
            address.base = self.add64(address.base, [product[0], product[1]]);
        }
    }

    /// Adds a dword, widened by its sign or by zeros, times `scale`.
    fn add_term(&self, address: &mut Address, term: Val, signed: bool, scale: i64, depth: u32) {
        let widen = |bits: u32| if signed { i64::from(bits as i32) } else { i64::from(bits) };
        let signed_max = if signed && !self.is_non_negative(term) { u64::MAX } else { self.max(term).into() };
        let reach = u64::try_from(scale).ok().and_then(|scale| signed_max.checked_mul(scale));
        let is_small = reach.is_some_and(|reach| reach <= u64::from(u32::MAX - self.max(address.offset)));
        let is_worth_splitting = |term: Val| !is_small && self.varies(term) || self.has_constant_term(term, signed, 2);
        match self.shape(term, Some(signed)) {
            Shape::Constant(bits) => address.constant = address.constant.wrapping_add(widen(bits).wrapping_mul(scale)),
            Shape::Sum(first, second) if depth > 0 && is_worth_splitting(term) => {
                self.add_term(address, first, signed, scale, depth - 1);
                self.add_term(address, second, signed, scale, depth - 1);
            }
            Shape::Multiple(inner, factor) if depth > 0 && (!is_small || is_worth_splitting(term)) => {
                self.add_term(address, inner, signed, scale.wrapping_mul(widen(factor)), depth - 1);
            }
            _ if is_small && self.varies(term) => {
                address.offset = self.add(address.offset, self.mul(term, scale as u32))
            }
            _ => {
                let is_direct = if signed { i32::try_from(scale).is_ok() } else { u32::try_from(scale).is_ok() };
                address.base = if is_direct && scale.count_ones() > 1 {
                    self.multiply_add(term, self.int(scale as u32), address.base, signed)
                } else {
                    let product = self.mul_words(&self.resize(&[term], 32, 2, signed), &self.long(scale), 2);
                    self.add64(address.base, [product[0], product[1]])
                };
            }
        }
    }

    fn has_constant_term(&self, term: Val, signed: bool, depth: u32) -> bool {
        match self.shape(term, Some(signed)) {
            Shape::Constant(_) => true,
            Shape::Sum(first, second) if depth > 0 => {
                [first, second].iter().any(|&part| self.has_constant_term(part, signed, depth - 1))
            }
            Shape::Multiple(inner, _) if depth > 0 => self.has_constant_term(inner, signed, depth - 1),
            _ => false,
        }
    }

    /// Adds an index of one dword, with its sign, times `scale`.
    pub fn add_signed_index(&self, address: &mut Address, index: Val, scale: i64) {
        self.add_term(address, index, true, scale, DEPTH);
    }
}
