//! Pointer arithmetic in the shape that memory instructions take: a base, a 32-bit offset and a constant.
//!
//! An index is taken apart as far as its arithmetic cannot wrap. Its constants go to the instruction, its small terms
//! to the offset, and the rest to the base, where the scalar unit adds those that are uniform. Terms are added in the
//! order of their blocks, so neighbouring accesses share nearly all of their address, and loops can hoist most of it.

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

struct Term {
    val: Val,
    scale: i64,
}

type Terms = smallvec::SmallVec<[Term; 6]>;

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
                // Setting bits that are known to be zero is a sum that cannot carry.
                Kind::Alu(Op::v_or_b32, _)
                    if let Some((other, bits)) = func.match_with_constant(value, Op::v_or_b32)
                        && bits.unbounded_shr(func.low_zeros(other).min(31)) == 0 =>
                {
                    return Shape::Sum(func.args(value)[0], other);
                }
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

    /// Takes back the promises by which an index that holds `value` could be taken apart inexactly.
    pub(super) fn keep_whole(&self, value: Val) {
        let (func, mut pending) = (&mut *self.func_mut(), vec![(value, DEPTH)]);
        while let Some((value, depth)) = pending.pop() {
            // A later fold may cancel any arithmetic, and bring back its operand.
            if matches!(func[value].kind, Kind::Add64 | Kind::Alu(..)) && !func.has(value, Traits::BOOL) {
                func[value].traits -= Traits::NO_SIGNED_WRAP | Traits::NO_UNSIGNED_WRAP;
                pending.extend(func.args(value).iter().filter(|_| depth > 0).map(|&arg| (arg, depth - 1)));
            }
        }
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
            && (self.varies(offset) || self.max(offset) >> 31 == 0)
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
        let mut terms = Terms::new();
        address.constant = address.constant.wrapping_add(self.split_term(term, signed, scale, depth, &mut terms));
        if terms.len() > 1 {
            let func = self.func();
            terms.sort_by_key(|term| (func[term.val].block, func.has(term.val, Traits::VARIES), term.val));
        }
        for Term { val, scale } in terms {
            let is_direct = if signed { i32::try_from(scale).is_ok() } else { u32::try_from(scale).is_ok() };
            if self.reach(val, signed, scale).is_some_and(|reach| reach <= u32::MAX - self.max(address.offset)) {
                address.offset = self.add(address.offset, self.mul(val, scale as u32));
            } else if is_direct && scale != 1 && (self.varies(val) || self.varies(address.base[0])) {
                let op = if signed { Op::v_mad_i64_i32 } else { Op::v_mad_u64_u32 };
                let sum = self.alu(op, &[val, self.int(scale as u32), address.base[0], address.base[1]]);
                address.base = [sum, sum.part(1)];
            } else if is_direct && scale.count_ones() > 1 {
                address.base = self.multiply_add(val, self.int(scale as u32), address.base, signed);
            } else {
                let product = self.mul_words(&self.resize(&[val], 32, 2, signed), &self.long(scale), 2);
                address.base = self.add64(address.base, [product[0], product[1]]);
            }
        }
    }

    /// The most that a term adds, if it is never negative and fits in a dword.
    #[inline]
    fn reach(&self, term: Val, signed: bool, scale: i64) -> Option<u32> {
        let max = Some(self.max(term)).filter(|max| !signed || max >> 31 == 0)?;
        u32::try_from(scale).ok()?.checked_mul(max)
    }

    /// Lists the terms of `term * scale` that are better added one by one, and returns the constant among them.
    fn split_term(&self, term: Val, signed: bool, scale: i64, depth: u32, terms: &mut Terms) -> i64 {
        let widen = |bits: u32| if signed { i64::from(bits as i32) } else { i64::from(bits) };
        let start = terms.len();
        let constant = match self.shape(term, Some(signed)) {
            Shape::Constant(bits) => return widen(bits).wrapping_mul(scale),
            Shape::Sum(first, second) if depth > 0 => {
                let constant = self.split_term(first, signed, scale, depth - 1, terms);
                constant.wrapping_add(self.split_term(second, signed, scale, depth - 1, terms))
            }
            Shape::Multiple(inner, factor) if depth > 0 => {
                return self.split_term(inner, signed, scale.wrapping_mul(widen(factor)), depth - 1, terms);
            }
            _ => 0,
        };
        // A sum stays whole unless a constant comes out of it, or its large terms are cheap or known earlier.
        let large = terms[start..].iter().filter(|term| self.reach(term.val, signed, term.scale).is_none());
        let block = |term: &Term| self.func()[term.val].block;
        let (count, varies, latest) = large.fold((0, false, 0), |(count, varies, latest), term| {
            (count + 1, varies || self.varies(term.val), block(term).max(latest))
        });
        let can_hoist = terms[start..].iter().any(|term| block(term) > latest);
        let gains = self.reach(term, signed, scale).is_none() && (!varies && count < 2 || can_hoist);
        if constant == 0 && (terms.len() == start || !gains && (count > 0 || terms.len() - start > 3)) {
            terms.truncate(start);
            terms.push(Term { val: term, scale });
        }
        constant
    }

    /// Adds an index of one dword, with its sign, times `scale`.
    pub fn add_signed_index(&self, address: &mut Address, index: Val, scale: i64) {
        self.add_term(address, index, true, scale, DEPTH);
    }
}
