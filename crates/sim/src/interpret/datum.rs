//! One lane's scalars, and how types break into them.

use std::rc::Rc;

use wavesmith_ir::eval::Format;
use wavesmith_ir::{AddressSpace, FloatKind, Type, TypeKind, Types};

/// How far compiled code may rightly differ from the bits that the interpreter has. Later variants say less.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Doubt {
    #[default]
    Exact,
    /// A float within this distance. Even at zero, a NaN's payload and a zero's sign are free.
    Near(f32),
    /// It depends on where the compiler puts stack slots, LDS variables or code. It still works as an address.
    Layout,
    Unknown,
    Poison,
}

impl Doubt {
    #[inline]
    pub fn or_worse(self, other: Self) -> Self {
        if other > self { other } else { self }
    }

    /// The doubt in something that was made from the bits rather than the number.
    #[inline]
    pub fn as_bits(self) -> Self {
        if let Self::Near(_) = self { Self::Unknown } else { self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Datum {
    pub bits: u128,
    pub doubt: Doubt,
}

impl Datum {
    pub const UNKNOWN: Self = Self { bits: 0, doubt: Doubt::Unknown };
    pub const POISON: Self = Self { bits: 0, doubt: Doubt::Poison };

    #[inline]
    pub fn exact(bits: impl Into<u128>) -> Self {
        Self { bits: bits.into(), doubt: Doubt::Exact }
    }

    /// The same datum, with the doubt of something else that it depends on.
    #[inline]
    pub fn depending_on(self, other: Self) -> Self {
        Self { doubt: self.doubt.or_worse(other.doubt.as_bits()), ..self }
    }
}

/// A scalar within a type, or 128 bits of a wider one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leaf {
    /// From the start of the whole value in memory.
    pub bit_offset: u64,
    pub format: Format,
    pub pointer: Option<AddressSpace>,
}

impl Leaf {
    pub const fn int(bit_offset: u64, bits: u32) -> Self {
        Self { bit_offset, format: Format { bits, float: None }, pointer: None }
    }

    /// The format that a [`Doubt::Near`] here speaks of. Shaders pass floats around as `i32`.
    pub fn inexact_kind(&self) -> Option<FloatKind> {
        self.format.float.or((self.format.bits == 32).then_some(FloatKind::Single))
    }
}

/// A value with more leaves than this is not interpreted.
const MOST_LEAVES: u64 = 1 << 16;

/// The leaves of each type, in order of offset.
#[derive(Default)]
pub struct Shapes {
    known: Vec<Option<Rc<[Leaf]>>>,
}

impl Shapes {
    /// `None` for a type that is too large.
    pub fn leaves(&mut self, types: &Types, ty: Type) -> Option<Rc<[Leaf]>> {
        self.known.resize(types.count(), None);
        if self.known[ty.index()].is_none() && leaf_count(types, ty) <= MOST_LEAVES {
            let mut leaves = Vec::new();
            collect_leaves(types, ty, 0, &mut leaves);
            self.known[ty.index()] = Some(leaves.into());
        }
        self.known[ty.index()].clone()
    }
}

pub fn leaf_count(types: &Types, ty: Type) -> u64 {
    match types.kind(ty) {
        TypeKind::Vector(element, _) | TypeKind::Array(element, _) => {
            leaf_count(types, element).saturating_mul(types.member_count(ty))
        }
        TypeKind::Struct { .. } => {
            types.fields(ty).iter().fold(0, |sum, &field| leaf_count(types, field).saturating_add(sum))
        }
        _ => types.bits(ty).div_ceil(128).into(),
    }
}

/// The position of a member's first leaf.
pub fn first_leaf(types: &Types, ty: Type, member: u64) -> usize {
    match types.kind(ty) {
        TypeKind::Struct { .. } => {
            types.fields(ty)[..member as usize].iter().map(|&field| leaf_count(types, field)).sum::<u64>() as usize
        }
        _ => (leaf_count(types, types.member(ty, 0)) * member) as usize,
    }
}

fn collect_leaves(types: &Types, ty: Type, bit_offset: u64, leaves: &mut Vec<Leaf>) {
    if types.is_vector(ty) || types.is_aggregate(ty) {
        for index in (0..types.member_count(ty)).take_while(|_| types.size(ty) > 0) {
            let offset = if types.is_vector(ty) {
                index * u64::from(types.scalar_bits(ty))
            } else {
                8 * types.member_offset(ty, index)
            };
            collect_leaves(types, types.member(ty, index), bit_offset + offset, leaves);
        }
        return;
    }
    leaves.extend((0..types.bits(ty)).step_by(128).map(|start| Leaf {
        bit_offset: bit_offset + u64::from(start),
        format: Format { bits: (types.bits(ty) - start).min(128), float: types.float_kind(ty) },
        pointer: types.address_space(ty),
    }));
}
