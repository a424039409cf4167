//! The two other forms of a value beside its parts: its bits as memory holds them, and its dwords as registers do.

use smallvec::smallvec;
use wavesmith_ir::{Type, TypeKind};

use super::{Lowering, MAX_PARTS, Parts};
use crate::error::{Result, within_limit};
use crate::lir::{Traits, Val};

impl Lowering<'_> {
    /// How many parts each element of a scalar or vector has.
    #[inline]
    pub(super) fn stride(&self, ty: Type) -> usize {
        self.types.scalar_bits(ty).div_ceil(32) as usize
    }

    pub(super) fn part_count(&self, ty: Type) -> Result<usize> {
        let count = self.types.dwords(ty);
        within_limit("dwords for one value", count, MAX_PARTS).map(|()| count as usize)
    }

    /// Where a member's parts are among those of a vector, array or struct.
    pub(super) fn member_span(&self, ty: Type, index: u64) -> std::ops::Range<usize> {
        let len = self.types.dwords(self.types.member(ty, index));
        let start = match self.types.kind(ty) {
            TypeKind::Struct { .. } => {
                self.types.fields(ty)[..index as usize].iter().map(|&field| self.types.dwords(field)).sum()
            }
            _ => index * len,
        };
        start as usize..(start + len) as usize
    }

    /// Visits the scalars and vectors that make up a type, each with its offset in memory.
    pub(super) fn for_each_leaf(&self, ty: Type, offset: u64, visit: &mut impl FnMut(Type, u64)) {
        if !self.types.is_aggregate(ty) {
            return visit(ty, offset);
        }
        if self.types.dwords(ty) != 0 {
            for index in 0..self.types.member_count(ty) {
                self.for_each_leaf(self.types.member(ty, index), offset + self.types.member_offset(ty, index), visit);
            }
        }
    }

    pub(super) fn bool_to_dword(&self, value: Val, signed: bool) -> Val {
        self.b.select(value, if signed { u32::MAX } else { 1 }, 0)
    }

    /// The bits of a scalar or vector, lowest first, with junk above the last.
    pub(super) fn to_bits(&self, ty: Type, parts: &[Val]) -> Parts {
        let (b, bits) = (self.b, self.types.scalar_bits(ty));
        match bits {
            _ if bits.is_multiple_of(32) || bits > 1 && !self.types.is_vector(ty) => Parts::from_slice(parts),
            16 => {
                parts.chunks(2).map(|pair| b.pack_halves(pair[0], pair.get(1).copied().unwrap_or(Val::UNDEF))).collect()
            }
            8 => parts.chunks(4).map(|bytes| if let [only] = *bytes { only } else { b.pack_bytes(bytes) }).collect(),
            _ => {
                let mut words: Parts = smallvec![Val::ZERO; self.types.bits(ty).div_ceil(32) as usize];
                for (start, element) in (0..).step_by(bits as usize).zip(parts.chunks(self.stride(ty))) {
                    if bits == 1 {
                        words[start as usize / 32] =
                            b.or(words[start as usize / 32], b.select(element[0], 1 << (start % 32), 0));
                    } else {
                        b.deposit_bits(&mut words, start, element, bits);
                    }
                }
                words
            }
        }
    }

    #[inline]
    pub(super) fn of_bits(&self, ty: Type, words: &[Val]) -> Parts {
        match self.types.scalar_bits(ty).is_multiple_of(32) {
            true => Parts::from_slice(&words[..self.types.dwords(ty) as usize]),
            false => self.unpack(ty, words),
        }
    }

    fn unpack(&self, ty: Type, words: &[Val]) -> Parts {
        let (b, bits, count) = (self.b, self.types.scalar_bits(ty), self.types.element_count(ty));
        let word = |index: u32| words[(index * bits / 32) as usize];
        match bits {
            1 => (0..count).map(|index| b.is_nonzero(b.and(word(index), 1 << (index % 32)))).collect(),
            8 | 16 => (0..count).map(|index| self.subword(word(index), index * bits % 32)).collect(),
            _ => (0..count).flat_map(|index| b.extract_bits(words, index * bits, bits)).collect(),
        }
    }

    /// The bits of `word` from `start` up.
    pub(super) fn subword(&self, word: Val, start: u32) -> Val {
        match (self.b.match_alu(word, wavesmith_isa::Op::v_perm_b32), start) {
            _ if word == Val::UNDEF => word,
            (Some([high, _, selector]), 16) if self.b.constant(selector) == Some(crate::lir::PACK_LOW_HALVES) => high,
            _ => self.b.lshr(word, start),
        }
    }

    fn is_packed(&self, ty: Type) -> bool {
        self.types.scalar_bits(ty) == 16 && self.types.is_vector(ty)
    }

    /// As the parts, but with 16-bit vector elements in pairs.
    pub(super) fn to_registers(&self, ty: Type, mut parts: &[Val]) -> Parts {
        if !self.types.is_aggregate(ty) {
            return if self.is_packed(ty) { self.to_bits(ty, parts) } else { Parts::from_slice(parts) };
        }
        let mut registers = Parts::new();
        self.for_each_leaf(ty, 0, &mut |leaf, _| {
            let own = parts.split_off(..self.types.dwords(leaf) as usize).unwrap_or_default();
            registers.extend(self.to_registers(leaf, own));
        });
        registers
    }

    /// Takes as many of `registers` as the type needs.
    pub(super) fn of_registers(&self, ty: Type, registers: &mut &[Val]) -> Parts {
        let mut parts = Parts::new();
        self.for_each_leaf(ty, 0, &mut |leaf, _| {
            let own = registers.split_off(..crate::abi::register_dwords(self.types, leaf) as usize).unwrap_or_default();
            if self.is_packed(leaf) { parts.extend(self.of_bits(leaf, own)) } else { parts.extend_from_slice(own) }
        });
        parts
    }

    /// For each register of a value, [`Traits::BOOL`] if it is a boolean.
    pub(super) fn register_sorts(&self, ty: Type) -> smallvec::SmallVec<[Traits; 16]> {
        let mut sorts = smallvec::SmallVec::new();
        self.for_each_leaf(ty, 0, &mut |leaf, _| {
            let sort = if self.types.scalar(leaf) == Type::I1 { Traits::BOOL } else { Traits::empty() };
            sorts.extend(std::iter::repeat_n(sort, crate::abi::register_dwords(self.types, leaf) as usize));
        });
        sorts
    }

    /// The registers of a value, with booleans as 0 and 1.
    pub(super) fn to_dwords(&self, ty: Type, parts: &[Val]) -> Parts {
        let registers = self.to_registers(ty, parts).into_iter().zip(self.register_sorts(ty));
        registers.map(|(value, sort)| if sort.is_empty() { value } else { self.bool_to_dword(value, false) }).collect()
    }

    pub(super) fn of_dwords(&self, ty: Type, dwords: &[Val]) -> Parts {
        let sorted = dwords.iter().zip(self.register_sorts(ty));
        let registers: Parts =
            sorted.map(|(&dword, sort)| if sort.is_empty() { dword } else { self.b.low_bit(dword) }).collect();
        self.of_registers(ty, &mut &registers[..])
    }
}
