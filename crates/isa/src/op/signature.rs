//! The operands that an operation takes.

use bitflags::bitflags;

use crate::Target;

/// How an operand's bits are read, which decides what an inline constant or a literal means there.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Type {
    /// No operand in this place.
    None,
    B16,
    F16,
    BF16,
    B32,
    F32,
    /// A literal is zero-extended.
    B64,
    /// A literal is sign-extended.
    I64,
    /// A literal gives the high half.
    F64,
    B16x2,
    /// An inline float fills the low half only.
    F16x2,
    BF16x2,
    /// A pair in which an inline float fills both halves.
    F16Splat,
    /// Two dwords. An inline constant or a literal fills the low one only.
    F32x2,
    /// An f32, or an f16 where [`crate::Mods::mix_f16`] says so.
    Mixed,
    /// One bit a lane.
    Mask,
    /// Data, a descriptor or a matrix of more than two dwords.
    Tuple,
}

impl Type {
    /// Takes half of a register.
    #[inline]
    pub fn is_16_bit(self) -> bool {
        matches!(self, Type::B16 | Type::F16 | Type::BF16)
    }

    #[inline]
    pub fn is_64_bit(self) -> bool {
        matches!(self, Type::B64 | Type::I64 | Type::F64)
    }

    pub fn is_float(self) -> bool {
        use Type::*;
        matches!(self, F16 | BF16 | F32 | F64 | F16x2 | BF16x2 | F16Splat | F32x2 | Mixed)
    }
}

bitflags! {
    /// What may stand in an operand's place, in the operation's most general encoding.
    #[derive(Clone, Copy, PartialEq, Eq, Debug)]
    pub struct Kinds: u8 {
        const VGPR = 1 << 0;
        /// An SGPR or a special scalar register.
        const SGPR = 1 << 1;
        const INLINE = 1 << 2;
        const LITERAL = 1 << 3;
        /// Takes `neg` and `abs`, or `neg` and `neg_hi` in a packed operation.
        const MODIFIERS = 1 << 4;
        /// May be left out.
        const OPTIONAL = 1 << 5;
        const AGPR = 1 << 6;
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Operand {
    pub ty: Type,
    pub kinds: Kinds,
    /// In wave32 and in wave64, then the same on gfx12.
    pub(super) dwords: [u8; 4],
}

impl Operand {
    #[inline]
    pub fn exists(&self) -> bool {
        self.ty != Type::None
    }

    /// The usual width. Addresses and image data vary with the instruction: see [`crate::Inst::src_dwords`].
    #[inline]
    pub fn dwords(&self, target: &Target) -> u8 {
        self.dwords[target.width_column()]
    }

    /// Whether any of `kinds` may stand here.
    #[inline]
    pub fn allows(&self, kinds: Kinds) -> bool {
        self.kinds.intersects(kinds)
    }
}

/// The operands, placed as [`crate::Inst`] places them.
#[derive(Debug)]
pub struct Signature {
    pub defs: [Operand; 2],
    pub srcs: [Operand; 4],
    pub(super) tied: Option<u8>,
}

/// An operand in the table's shorthand, with a letter of `kinds` for each of the [`Kinds`] in their order.
pub(super) const fn operand(ty: Type, dwords: [u8; 4], kinds: &str) -> Operand {
    Operand { ty, kinds: Kinds::from_bits_retain(super::letter_bits(kinds, b"vsilm?a")), dwords }
}

pub(super) const NO: Operand = operand(Type::None, [0; 4], "?");
